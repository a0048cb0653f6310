"""The live class, for the teacher's eyes alone: who is where, who seems stuck, and what each gets wrong."""

from collections import Counter, defaultdict
from dataclasses import dataclass, replace

from azul_aurum.app.base.abilities import Outcome
from azul_aurum.app.base.controller import Controller
from azul_aurum.app.base.controls import Link
from azul_aurum.app.base.screen import Screen
from azul_aurum.app.course import contents
from azul_aurum.app.course.notebook_steps import OPENING
from azul_aurum.app.teaching import reports
from azul_aurum.app.teaching.form import overview_screen
from azul_aurum.app.teaching.live_class import LiveClass, Member, Presence
from azul_aurum.app.teaching.overview import Overview, lesson_title, mistakes_in_words
from azul_aurum.core.language import _, both, labelled, paragraphs
from azul_aurum.records.games import MAX_NAME
from azul_aurum.teach.learning.learner import Learner
from azul_aurum.teach.learning.progress import first_and_round

STUCK_MISSES = 2
"""How many misses in a row, at an exercise that is not yet mastered, make a pupil seem stuck."""


@dataclass(frozen=True)
class RegisterState:
    pupils: tuple[tuple[Member, Learner, Presence], ...] = ()
    lesson: str | None = None
    """The lesson that the teacher has chosen. Until then, the one that most pupils are in is shown."""


def distinct_names(members: list[Member]) -> dict[str, str]:
    """Return each pupil's name by id. Where two have one name, their numbers on the roll tell them apart."""
    counts = Counter(member.name for member in members)
    return {
        member.id: member.name
        if member.name and counts[member.name] == 1
        else _("{name} (no. {number})", name=member.name or _("No name"), number=member.number)
        for member in members
    }


def named_learners(live: LiveClass) -> list[Learner]:
    """Return the class's learners, each under the name that the teacher knows them by."""
    names = distinct_names(list(live.members.values()))
    return [_renamed(learner, names[member.id]) for member, learner in live.pupils()]


class RegisterController(Controller[RegisterState]):
    layout = "report"
    stored = False

    def __init__(self, live: LiveClass) -> None:
        super().__init__(RegisterState())
        self.live = live

    def with_learner(self, state: RegisterState, learner: Learner) -> RegisterState:
        members = [member for member, _learner in self.live.pupils()]
        pupils = zip(members, named_learners(self.live), map(self.live.presence_of, members), strict=True)
        return replace(state, pupils=tuple(pupils))

    def show(self, state: RegisterState) -> Screen:
        learners = [learner for _member, learner, _presence in state.pupils]
        overview = Overview(learners, is_on_show=True)
        latest = Counter(
            contents.lesson_named(learner.visits[-1].lesson) for learner in learners if learner.visits
        )
        lesson = max(latest, key=latest.__getitem__, default="") if state.lesson is None else state.lesson
        screen = overview_screen(overview, lesson, lambda chosen: replace(state, lesson=chosen))
        away = [learner.name for _member, learner, presence in state.pupils if presence == "away"]
        names_by_step = defaultdict[str, list[str]](list)
        for _member, learner, presence in state.pupils:
            names_by_step[self._stuck_at(learner, presence)].append(learner.name)
        stuck = [labelled(step, both(names)) for step, names in names_by_step.items() if step]
        if lesson in overview.lessons() and screen.sheet:
            rows = zip(screen.sheet.rows, map(mistakes_in_words, overview.pupils), strict=True)
            header = (*screen.sheet.header, _("Mistakes"))
            screen = screen._replace(
                sheet=screen.sheet._replace(header=header, rows=tuple((*row, words) for row, words in rows))
            )
        return screen._replace(
            heading=_(
                "In the lessons now: {count} of {size}", count=len(learners) - len(away), size=len(learners)
            ),
            message=paragraphs(_("These pupils seem stuck:"), *stuck) if stuck else _("Nobody seems stuck."),
            status=_("Away: {names}", names=both(away)) if away else "",
        ).with_rows(
            top=(
                Link(
                    "class games", _("Play as a class"), lesson=contents.TOGETHER, step=OPENING, primary=True
                ),
            ),
            form=(reports.downloads(lambda: overview, enabled=bool(learners)),),
        )

    def outcome(self, before: RegisterState, state: RegisterState) -> Outcome:
        return Outcome("")

    def _stuck_at(self, learner: Learner, presence: Presence) -> str:
        """Name a pupil's exercise if they keep missing it or have gone quiet at it, and are not waiting for Reveal."""
        if presence == "away" or not learner.visits or (visit := learner.visits[-1]).level == "mastered":
            return ""
        if visit.misses < STUCK_MISSES and presence != "quiet":
            return ""
        widget = first_and_round(visit.widget)[0]
        steps = contents.steps_of_visit(visit.lesson, visit.step.id, widget)
        if (steps and not steps[0].exercises) or (
            visit.answered and self.live.poll(visit.lesson, widget).is_held
        ):
            return ""
        return steps[0].title if steps else lesson_title(visit.lesson)


def _renamed(learner: Learner, name: str) -> Learner:
    """Return the learner under a name, cut in the middle if its number has made it too long."""
    fitted = name if len(name) <= MAX_NAME else f"{name[: MAX_NAME - 13]}…{name[-12:]}"
    return replace(learner, name=fitted)
