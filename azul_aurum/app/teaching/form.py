"""The report on a pile of handed-in files, for a teacher who has no terminal."""

import json
from base64 import b64decode
from dataclasses import dataclass

from azul_aurum.app import snapshots
from azul_aurum.app.controller import Controller, Fold
from azul_aurum.app.screen import Button, Control, Menu, Remark, Row, Screen, Upload
from azul_aurum.app.teaching import reports
from azul_aurum.app.teaching.overview import (
    Overview,
    common_in_words,
    key_to_signs,
    legend,
    lesson_title,
    no_mistakes,
    once_each,
)
from azul_aurum.core.errors import InvalidInput
from azul_aurum.core.language import _, paragraphs
from azul_aurum.core.text import quoted
from azul_aurum.teach.learning.learner import Learner, learner_from

MOST_FILES = 2000
_MOST_NAMED = 50
"""Of the files that were left out."""


@dataclass(frozen=True)
class ReportState:
    learners: tuple[Learner, ...] = ()
    skipped: tuple[str, ...] = ()
    """A sentence for each file. This state is never stored, so it meets only one language."""
    lesson: str = ""
    """The one whose steps are on show, if any."""


def check_pile(files: int) -> None:
    if files > MOST_FILES:
        raise InvalidInput(_("That is too many files for one report. The limit is {most}.", most=MOST_FILES))


def handed_in(content: bytes) -> Learner:
    """Why a photograph or an essay is not JSON would be no help to a teacher."""
    if content.startswith(b"PK") and b".json" in content:
        raise InvalidInput(_("It is a zip file. Unzip it, and use the files that are inside."))
    if not content:
        raise InvalidInput(_("It is empty, or it is a folder, whose files you need instead."))
    if b'"format"' not in content.replace(b"\0", b"").lower():
        raise InvalidInput(_("It is not a file that Hand in makes."))
    return learner_from(content)


def skipping(file: object, cause: InvalidInput) -> str:
    return _("{file} was left out. {cause}", file=file, cause=cause.problems[0])


def overview_screen(overview: Overview, lesson: str) -> Screen:
    """With a menu named "lesson", which chooses between the totals and one lesson's steps."""
    options = {"": _("Totals and mistakes")} | {each: lesson_title(each) for each in overview.lessons()}
    common: list[Control] = [
        each.step.link(f"common {number}", common_in_words(each))
        if each.step
        else Remark(f"common text {number}", common_in_words(each))
        for number, each in enumerate(overview.commonest())
    ]
    sheet, key = overview.summary(), Row()
    if lesson and lesson in options:
        columns = overview.columns(lesson)
        sheet, key = (
            overview.grid(lesson, columns),
            (Remark("key", paragraphs(legend(columns), key_to_signs())),),
        )
    return Screen(
        sheet=sheet,
        answers=(Remark("commonest", _("The commonest mistakes") if common else no_mistakes()), *common),
        tools=(Menu("lesson", _("Show"), value=lesson if lesson in options else "", options=options), *key),
    )


class ReportController(Controller[ReportState]):
    layout = "report"
    stored = False

    def __init__(self) -> None:
        super().__init__(ReportState())

    def show(self, state: ReportState) -> Screen:
        overview, count = Overview(state.learners), len(state.learners)
        screen = overview_screen(overview, state.lesson) if count else Screen()
        said = (
            _("Pupils: {count}", count=count)
            if count
            else _("Drop your pupils' files here. They are not kept.")
        )
        return screen._replace(
            message=paragraphs(said, *state.skipped),
            tone="bad" if state.skipped else "plain",
            actions=(
                Upload("add", _("Choose files"), many=True),
                *reports.downloads(lambda: overview, state.skipped, enabled=bool(count)),
                Button("clear", _("Empty the report"), bool(count or state.skipped)),
            ),
        )

    def after(self, state: ReportState, control: str, value: str) -> ReportState:
        return ReportState(state.learners, state.skipped, value) if control == "lesson" else self.start

    def opened(self, state: ReportState, content: bytes) -> ReportState:
        with snapshots.checked():
            files = [(str(name), b64decode(text)) for name, text in json.loads(content)]
        check_pile(len(files) + len(state.learners))
        learners, skipped = list(state.learners), list(state.skipped)
        for name, file in files:
            try:
                learners.append(handed_in(file))
            except InvalidInput as cause:
                skipped.append(skipping(quoted(name), cause))
        return ReportState(
            tuple(once_each(learners)), tuple(dict.fromkeys(skipped))[-_MOST_NAMED:], state.lesson
        )

    def unfolded(self) -> list[Fold]:
        return [
            Fold(
                "",
                (Screen(status=_("In the live lessons, a form here makes a report from handed-in files.")),),
            )
        ]
