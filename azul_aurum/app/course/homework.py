"""Homework: a teacher chooses lessons and gets a link, and whoever opens that link sees just those lessons."""

import json
from dataclasses import dataclass, replace
from functools import partial

from azul_aurum.app.base import snapshots
from azul_aurum.app.base.abilities import Outcome
from azul_aurum.app.base.actions import Close, Open
from azul_aurum.app.base.controller import Controller
from azul_aurum.app.base.controls import Button, Choices, Copy, Field, Remark, Row, Switch, tool
from azul_aurum.app.base.screen import Rows, Screen, Share
from azul_aurum.app.base.sharing import MakeLink
from azul_aurum.app.base.snapshots import Data, texts
from azul_aurum.app.base.static_copy import StaticSection
from azul_aurum.app.course import contents, paths
from azul_aurum.app.course.outline import Steps
from azul_aurum.app.course.progress import CourseProgress, has_exercises
from azul_aurum.core.errors import InvalidInput
from azul_aurum.core.language import _, ngettext
from azul_aurum.draw.layout import Picture
from azul_aurum.draw.qr import qr_panel
from azul_aurum.records.games import GAMES
from azul_aurum.teach.learning.learner import Learner

HOMEWORK = "homework"
VERSION = 1
"""The version of what a homework's link holds."""
MOST_LESSONS = 20
_OTHER = "other"


@dataclass(frozen=True)
class HomeworkState:
    lessons: tuple[str, ...] = ()
    learner: Learner | None = None
    typed_name: str = ""


class HomeworkController(Controller[HomeworkState]):
    """Shows the lessons of the homework that was last opened on this device, and how far the learner has got."""

    layout = "front"

    def __init__(self, *, for_pupil: bool = False) -> None:
        """A pupil of a shared class has a name already, and is not offered the teacher's form."""
        super().__init__(HomeworkState())
        self._for_pupil = for_pupil
        self.make_link: MakeLink | None = None
        """Set by a host whose address pupils can reach."""

    def with_learner(self, state: HomeworkState, learner: Learner) -> HomeworkState:
        return replace(state, learner=learner, typed_name="")

    def outcome(self, before: HomeworkState, state: HomeworkState) -> Outcome:
        named = state.typed_name and state.learner and replace(state.learner, name=state.typed_name)
        return Outcome("", learner=named or None)

    def opened(self, state: HomeworkState, content: bytes) -> HomeworkState:
        with snapshots.checked():
            data = json.loads(content)
            if data["homework"] > VERSION:
                raise InvalidInput(
                    _("This link is from a newer version of the course, so it cannot be opened here.")
                )
            return replace(state, lessons=texts(data["lessons"])[:MOST_LESSONS])

    def afresh(self, state: HomeworkState) -> HomeworkState:
        return state

    def lessons_left(self, state: HomeworkState) -> int:
        progress = CourseProgress(state.learner or Learner())
        return sum(
            bool(progress.exercises_left(steps)) for steps in _settable() if steps[0].lesson in state.lessons
        )

    def show(self, state: HomeworkState) -> Screen:
        set_some = tool(
            "set homework", _("Set homework"), on_click=lambda: Open(HomeworkForm(self.make_link))
        )
        if not state.lessons:
            none = Remark("greeting", _("There is no homework here yet. Open the link from your teacher."))
            return Screen(rows=Rows(top=(none,), tools=() if self._for_pupil else (set_some,)))
        if left := self.lessons_left(state):
            said = ngettext("You have {n} lesson left to do.", "You have {n} lessons left to do.", left)
        else:
            said = _("All done! Now choose Hand in.")
        return Screen(
            rows=Rows(
                top=(Remark("greeting", said),),
                form=(_lesson_links(state), self._name_field(state)),
                tools=() if self._for_pupil else (set_some,),
            )
        )

    def _name_field(self, state: HomeworkState) -> Row:
        if self._for_pupil or (state.learner and state.learner.name):
            return ()

        def take(name: str) -> HomeworkState:
            return replace(state, typed_name=Learner(name).name)

        return (Field("your name", _("Your name"), value="", holds="line", on_change=take),)

    def to_data(self, state: HomeworkState) -> Data:
        return {"kind": HOMEWORK, "lessons": state.lessons}

    def from_data(self, data: Data) -> HomeworkState:
        return HomeworkState(texts(data["lessons"]))

    def static_sections(self) -> list[StaticSection]:
        return [StaticSection("", (Screen(message=_("This copy of the lessons does not save progress.")),))]


def _settable() -> list[Steps]:
    """Return the lessons on show that can be finished, in order."""
    lessons = contents.lessons()
    names = (name for name in contents.in_order(lessons) if name != contents.TEACHERS_GUIDE)
    return [lessons[name] for name in names if paths.is_on_show(name) and has_exercises(lessons[name])]


def _lesson_links(state: HomeworkState) -> Row:
    progress = CourseProgress(state.learner or Learner())
    lessons = [steps for steps in _settable() if steps[0].lesson in state.lessons]
    to_do = next((steps for steps in lessons if progress.exercises_left(steps)), None)
    links = (
        replace(
            paths.lesson_link(steps, progress, _group_of(steps[0].lesson).replace(_OTHER, "")),
            label=steps[0].heading,
            primary=steps == to_do,
            style="path-stop",
        )
        for steps in lessons
    )
    if missing := len(set(state.lessons)) - len(lessons):
        text = ngettext(
            "{n} more lesson was set, but is not here. Tell your teacher.",
            "{n} more lessons were set, but are not here. Tell your teacher.",
            missing,
        )
        return *links, Remark("missing", text)
    return tuple(links)


def _group_of(lesson: str) -> str:
    folder = lesson.partition("/")[0]
    return folder if folder in GAMES else _OTHER


@dataclass(frozen=True)
class FormState:
    group: str = "azul"
    chosen: frozenset[str] = frozenset()
    link: str = ""
    """The link, once it has been made and while it is on show."""


class HomeworkForm(Controller[FormState]):
    """A view in which a teacher chooses lessons, and then gets their link and its QR code."""

    layout = "setup"
    stored = False

    def __init__(self, make_link: MakeLink | None) -> None:
        super().__init__(FormState())
        self._make_link = make_link

    def show(self, state: FormState) -> Screen:
        screen = Screen(status=_("Set homework"), context=f"form {bool(state.link)}")
        close = Button("close form", _("Close"), on_click=Close)
        if not self._make_link:
            how = _(
                "A link needs an address that your pupils can reach. "
                "Open this page on your own site, or with “azul-aurum present --share”."
            )
            return screen._replace(message=how).with_actions(close)
        if state.link:
            return _with_link(screen, state).with_actions(close)
        count = len(state.chosen)
        make = partial(_with_new_link, state, self._make_link)
        return screen._replace(
            message=ngettext("You have chosen {n} lesson.", "You have chosen {n} lessons.", count),
            rows=Rows(
                answers=_lesson_switches(state),
                actions=(
                    close,
                    Button("make link", _("Make the link"), bool(count), primary=True, on_click=make),
                ),
            ),
        )


def _lesson_switches(state: FormState) -> Row:
    def switch(lesson: str, is_on: bool) -> FormState:
        if is_on and len(state.chosen) >= MOST_LESSONS:
            raise InvalidInput(_("One homework can have at most {most} lessons.", most=MOST_LESSONS))
        return replace(state, chosen=state.chosen | {lesson} if is_on else state.chosen - {lesson})

    groups = Choices(
        "group",
        _("Lessons"),
        value=state.group,
        options={**{name: _(kind.title) for name, kind in GAMES.items()}, _OTHER: _("Others")},
        on_change=lambda group: replace(state, group=group),
    )
    openings = (steps[0] for steps in _settable() if _group_of(steps[0].lesson) == state.group)
    return groups, *(
        Switch(
            f"set {each.lesson}",
            each.heading,
            value=each.lesson in state.chosen,
            on_change=partial(switch, each.lesson),
        )
        for each in openings
    )


def _with_new_link(state: FormState, make_link: MakeLink) -> FormState:
    content = json.dumps({"homework": VERSION, "lessons": sorted(state.chosen)}, separators=(",", ":"))
    return replace(state, link=make_link(content.encode()))


def _with_link(screen: Screen, state: FormState) -> Screen:
    return screen._replace(
        picture=Picture([[qr_panel(state.link)]]),
        message=_("Show your pupils this code, or send them the link."),
        share=Share("homework"),
        rows=Rows(
            answers=(
                Field("link text", _("Link"), value=state.link, holds="line", on_change=lambda _text: None),
                Copy("link copy", _("Copy the link"), text=state.link),
            ),
            actions=(Button("change", _("Change"), on_click=lambda: replace(state, link="")),),
        ),
    )
