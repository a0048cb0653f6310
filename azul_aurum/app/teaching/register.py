"""The live class, for the teacher's eyes alone: who is where, who seems stuck, and what each gets wrong."""

from collections import defaultdict
from dataclasses import dataclass, field, replace

from azul_aurum.app import course
from azul_aurum.app.controller import Controller, Fold, Outcome
from azul_aurum.app.screen import Button, Field, Menu, Row, Screen
from azul_aurum.app.teaching import reports
from azul_aurum.app.teaching.form import overview_screen
from azul_aurum.app.teaching.live_class import LiveClass, Member, Orders, first_and_round
from azul_aurum.app.teaching.overview import Overview, lesson_title, mistakes_in_words
from azul_aurum.core.language import _, both, labelled, paragraphs
from azul_aurum.records.games import check_names
from azul_aurum.teach.learning.learner import Learner

STUCK_MISSES = 2
"""In a row, at an exercise that is not yet mastered."""


@dataclass(frozen=True)
class RegisterState:
    pupils: tuple[tuple[Member, Learner], ...] = ()
    orders: Orders = field(default_factory=Orders)
    lesson: str | None = None
    """None until the teacher chooses, for whichever most pupils are in."""
    pupil: str = ""


class RegisterController(Controller[RegisterState]):
    layout = "report"
    stored = False

    def __init__(self, live: LiveClass) -> None:
        super().__init__(RegisterState())
        self.live = live

    def knowing(self, state: RegisterState, learner: Learner) -> RegisterState:
        pupils = tuple((each, self.live.learner_of(each)) for each in self.live.roll.now().members)
        return replace(state, pupils=pupils, orders=self.live.orders.now())

    def show(self, state: RegisterState) -> Screen:
        pupils = [
            (member, replace(learner, name=state.orders.name_of(member)))
            for member, learner in state.pupils
            if member.id not in state.orders.removed
        ]
        overview = Overview(learner for _member, learner in pupils)
        latest = [learner.visits[-1].lesson for _member, learner in pupils if learner.visits]
        lesson = max(latest, key=latest.count, default="") if state.lesson is None else state.lesson
        screen = overview_screen(overview, lesson)
        away = [learner.name for member, learner in pupils if member.presence == "away"]
        at = defaultdict[str, list[str]](list)
        for member, learner in pupils:
            at[_stuck_at(member, learner, state.orders)].append(learner.name)
        stuck = [labelled(step, both(names)) for step, names in at.items() if step]
        if lesson in overview.lessons() and screen.sheet:
            rows = zip(screen.sheet.rows, map(mistakes_in_words, overview.pupils), strict=True)
            header = (*screen.sheet.header, _("Mistakes"))
            screen = screen._replace(
                sheet=screen.sheet._replace(header=header, rows=tuple((*row, words) for row, words in rows))
            )
        return screen._replace(
            heading=_(
                "In the lessons now: {count} of {size}", count=len(pupils) - len(away), size=len(pupils)
            ),
            message=paragraphs(_("These pupils seem stuck:"), *stuck) if stuck else _("Nobody seems stuck."),
            status=_("Away: {names}", names=both(away)) if away else "",
            context=f"{state.pupil in state.orders.removed}",
            form=(_editing(state), reports.downloads(lambda: overview, enabled=bool(pupils))),
        )

    def after(self, state: RegisterState, control: str, value: str) -> RegisterState:
        orders = state.orders
        match control:
            case "lesson":
                return replace(state, lesson=value)
            case "pupil":
                return replace(state, pupil=_ids(state).get(value, ""))
            case "name":
                names = dict(orders.names) | {state.pupil: "".join(check_names([value], 1))}
                return replace(state, orders=replace(orders, names=tuple(names.items())))
        return replace(
            state, orders=replace(orders, removed=tuple(sorted({*orders.removed} ^ {state.pupil})))
        )

    def outcome(self, before: RegisterState, state: RegisterState) -> Outcome:
        names, removed = state.orders.names, state.orders.removed
        return Outcome(
            "", then=lambda: self.live.orders.change(lambda now: replace(now, names=names, removed=removed))
        )

    def unfolded(self) -> list[Fold]:
        return self.still(self.start)


def _stuck_at(member: Member, learner: Learner, orders: Orders) -> str:
    """Their exercise, if they keep missing it or have gone quiet at it, and are not waiting for Reveal."""
    if member.presence == "away" or not learner.visits or (visit := learner.visits[-1]).level == "mastered":
        return ""
    if visit.misses < STUCK_MISSES and member.presence != "quiet":
        return ""
    widget = first_and_round(visit.widget)[0]
    steps = [step for step in course.lessons().get(visit.lesson, ()) if step.widget == widget]
    if (steps and not steps[0].exercise) or (visit.answered and orders.poll(visit.lesson, widget).is_held):
        return ""
    return steps[0].title if steps else lesson_title(visit.lesson)


def _ids(state: RegisterState) -> dict[str, str]:
    """By their place on the roll, since an id is what a pupil's cookie holds."""
    return {str(place): member.id for place, (member, _learner) in enumerate(state.pupils)}


def _editing(state: RegisterState) -> Row:
    names = {
        str(place): state.orders.name_of(member) for place, (member, _learner) in enumerate(state.pupils)
    }
    chosen = next((place for place, id in _ids(state).items() if id == state.pupil), "")
    menu = Menu("pupil", _("Rename or remove"), value=chosen, options={"": "", **names})
    if not chosen:
        return (menu,)
    label = _("Let back in") if state.pupil in state.orders.removed else _("Remove from the class")
    return menu, Field("name", _("Name"), value=names[chosen]), Button("remove", label)
