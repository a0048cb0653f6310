"""A widget that reports on the files that pupils handed in, for a teacher who does not use a terminal."""

import json
from base64 import b64decode
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial

from azul_aurum.app.base import snapshots
from azul_aurum.app.base.actions import Open
from azul_aurum.app.base.controller import Controller
from azul_aurum.app.base.controls import Button, Control, Menu, Remark, Row, Upload
from azul_aurum.app.base.dialogs import confirm
from azul_aurum.app.base.screen import Rows, Screen
from azul_aurum.app.base.static_copy import StaticSection
from azul_aurum.app.teaching import reports
from azul_aurum.app.teaching.marks import about_marks
from azul_aurum.app.teaching.overview import (
    Overview,
    common_in_words,
    key_to_signs,
    legend,
    lesson_title,
    no_mistakes,
)
from azul_aurum.app.teaching.pile import check_pile, handed_in, is_system_name, once_each, skipping
from azul_aurum.core.errors import InvalidInput
from azul_aurum.core.language import _, paragraphs
from azul_aurum.core.text import quoted
from azul_aurum.teach.learning.learner import Learner

MARKS = "/marks"
"""The choice of every lesson's mark. No lesson has this name."""
_MOST_NAMED = 10
"""How many of the files that were left out are named on screen. The downloaded report names them all."""


@dataclass(frozen=True)
class ReportState:
    files: tuple[Learner, ...] = ()
    skipped: tuple[str, ...] = ()
    """A sentence for each file that was left out. This state is never stored, so it may hold translated text."""
    lesson: str = ""
    """The lesson whose steps are on show, if any."""


def overview_screen(overview: Overview, lesson: str, choose_lesson: Callable[[str], object]) -> Screen:
    """Return a class's results. The menu "lesson" chooses the totals, the marks or one lesson's steps."""
    options = {"": _("Totals and mistakes"), MARKS: _("Marks")} | {
        each: lesson_title(each) for each in overview.lessons()
    }
    common: list[Control] = [
        each.step.link(f"common {number}", common_in_words(each))
        if each.step
        else Remark(f"common text {number}", common_in_words(each))
        for number, each in enumerate(overview.commonest())
    ]
    common = common or [Remark("no mistakes", no_mistakes())]
    sheet, key = overview.summary(), Row()
    if lesson == MARKS:
        sheet, key = overview.marks(), (Remark("key", about_marks()),)
    elif lesson and lesson in options:
        columns = overview.columns(lesson)
        sheet, key = (
            overview.grid(lesson, columns),
            (Remark("key", paragraphs(key_to_signs(), legend(columns))),),
        )
    return Screen(
        sheet=sheet,
        rows=Rows(
            answers=(
                Remark("commonest", _("The commonest mistakes"), style="heading"),
                *common,
            ),
            tools=(
                Menu(
                    "lesson",
                    _("Show"),
                    value=lesson if lesson in options else "",
                    options=options,
                    on_change=choose_lesson,
                ),
            ),
            help=key,
        ),
    )


class ReportController(Controller[ReportState]):
    layout = "report"
    stored = False

    def __init__(self) -> None:
        super().__init__(ReportState())

    def show(self, state: ReportState) -> Screen:
        overview = Overview(once_each(state.files))
        count, warnings = len(overview.pupils), [*overview.warnings(), *state.skipped[-_MOST_NAMED:]]
        if (more := len(state.skipped) - _MOST_NAMED) > 0:
            warnings.append(_("Other files left out: {count}. The downloaded report names them.", count=more))
        screen = (
            overview_screen(overview, state.lesson, lambda lesson: replace(state, lesson=lesson))
            if count
            else Screen()
        )
        add = Upload("add", _("Choose files"), many=True, on_change=partial(self.add_files, state))
        empty = Button("clear", _("Empty the report…"), on_click=self._confirm_emptying)
        prompt = Remark("prompt", _("Drop your pupils' files here, or choose them. They are not kept."))
        return screen._replace(
            message=paragraphs(_("Pupils: {count}", count=count) if count else "", *warnings),
            tone="bad" if warnings else "plain",
        ).with_rows(
            top=(prompt, add, *([empty] if count or state.skipped else [])),
            form=(reports.downloads(lambda: overview, state.skipped, enabled=True),) if count else (),
        )

    def _confirm_emptying(self) -> Open:
        details = _("Your pupils' files stay on your computer, so you can add them again.")
        return confirm(_("Empty the report?"), details, _("Empty the report"), lambda: self.start)

    def add_files(self, state: ReportState, content: bytes) -> ReportState:
        with snapshots.checked():
            files = [(str(name), b64decode(text)) for name, text in json.loads(content)]
        check_pile(len(files) + len(state.files))
        learners, skipped = list(state.files), list(state.skipped)
        for name, file in files:
            try:
                learners.append(handed_in(file))
            except InvalidInput as cause:
                if not is_system_name(name):
                    skipped.append(skipping(quoted(name), cause))
        return ReportState(tuple(dict.fromkeys(learners)), tuple(dict.fromkeys(skipped)), state.lesson)

    def static_sections(self) -> list[StaticSection]:
        return [
            StaticSection(
                "",
                (Screen(status=_("In the live lessons, a form here makes a report from handed-in files.")),),
            )
        ]
