"""The teacher's form for the roll: renaming and removing pupils, and giving a returning pupil their earlier work."""

from dataclasses import dataclass, replace

from azul_aurum.app.base.abilities import Outcome
from azul_aurum.app.base.controller import Controller
from azul_aurum.app.base.screen import Button, Control, Field, Menu, Remark, Row, Rows, Screen
from azul_aurum.app.teaching.live_class import LiveClass, Member
from azul_aurum.app.teaching.register import distinct_names
from azul_aurum.core.language import _
from azul_aurum.records.games import check_names
from azul_aurum.teach.learning.learner import Learner

Pair = tuple[Member, Member]
"""A newcomer, and an earlier pupil who may be the same person."""


@dataclass(frozen=True)
class RollState:
    members: tuple[Member, ...] = ()
    chosen: int = 0
    """The number of the pupil who is being edited, or 0."""
    absent: tuple[Member, ...] = ()
    """Those whom the chosen pupil might be."""
    same_as: int = 0
    """The number of the one that the teacher has picked among them, or 0."""
    suggested: tuple[Pair, ...] = ()
    """The pairs who have the same name."""
    edited: Member | None = None
    merging: Pair | None = None
    """These two are what the last event asks of the class."""

    def member(self, number: int | str) -> Member | None:
        return next((each for each in self.members if str(each.number) == str(number)), None)

    @property
    def questions(self) -> tuple[Pair, ...]:
        """The pairs about whom the teacher is asked."""
        chosen, earlier = self.member(self.chosen), self.member(self.same_as)
        picked = [(chosen, earlier)] if chosen and earlier in self.absent else []
        return tuple(dict.fromkeys([*self.suggested, *picked]))


class RollController(Controller[RollState]):
    layout = "report"
    stored = False

    def __init__(self, live: LiveClass) -> None:
        super().__init__(RollState())
        self.live = live

    def with_learner(self, state: RollState, learner: Learner) -> RollState:
        members = tuple(self.live.members.values())
        returning = (each for each in members if each.may_be_returning and not each.is_removed)
        suggested = tuple(
            (each, earlier) for each in returning for earlier in self.live.absent_namesakes(each)
        )
        state = replace(state, members=members, suggested=suggested, edited=None, merging=None)
        chosen = state.member(state.chosen)
        return replace(state, absent=tuple(self.live.absent_before(chosen)) if chosen else ())

    def show(self, state: RollState) -> Screen:
        names = distinct_names(list(state.members))
        chosen = state.member(state.chosen)
        return Screen(
            context=f"{state.chosen} {chosen and chosen.is_removed}",
            rows=Rows(
                form=(*(_question(state, pair, names) for pair in state.questions), _editing(state, names))
            ),
        )

    def outcome(self, before: RollState, state: RollState) -> Outcome:
        def tell_the_class() -> None:
            if state.edited:
                self.live.set_member(state.edited)
            if state.merging:
                self.live.merge(*state.merging)

        return Outcome("", then=tell_the_class)


def _answer_name(answer: str, pair: Pair) -> str:
    return f"{answer} {pair[0].number} {pair[1].number}"


def _question(state: RollState, pair: Pair, names: dict[str, str]) -> Row:
    newcomer, earlier = (names[member.id] for member in pair)
    question = _(
        "Is {newcomer} the same pupil as {earlier}, who is away? If so, they get that earlier work. "
        "This cannot be undone.",
        newcomer=newcomer,
        earlier=earlier,
    )
    return (
        Remark(_answer_name("question", pair), question),
        Button(
            _answer_name("yes", pair),
            _("Yes, the same pupil"),
            primary=True,
            on_click=lambda: replace(state, merging=pair, chosen=0, same_as=0),
        ),
        Button(
            _answer_name("no", pair),
            _("No, someone else"),
            on_click=lambda: replace(state, edited=pair[0]._replace(may_be_returning=False), same_as=0),
        ),
    )


def _renamed(member: Member, typed: str) -> Member:
    name = "".join(check_names([typed], 1))
    return member._replace(name=name or member.name, has_joined=True)


def _editing(state: RollState, names: dict[str, str]) -> Row:
    def options(members: tuple[Member, ...]) -> dict[str, str]:
        return {"": "", **{str(each.number): names[each.id] for each in members}}

    chosen = state.member(state.chosen)
    value = str(chosen.number) if chosen else ""
    row: list[Control] = [
        Menu(
            "pupil",
            _("Rename or remove"),
            value=value,
            options=options(state.members),
            on_change=lambda number: replace(state, chosen=int(number or 0), same_as=0),
        )
    ]
    if chosen:
        row.append(
            Field(
                "name",
                _("Name"),
                value=chosen.name,
                on_change=lambda name: replace(state, edited=_renamed(chosen, name)),
            )
        )
        row.append(
            Button(
                "remove",
                _("Let back in") if chosen.is_removed else _("Remove from the class"),
                on_click=lambda: replace(state, edited=chosen._replace(is_removed=not chosen.is_removed)),
            )
        )
    if chosen and state.absent:
        value = str(state.same_as) if state.member(state.same_as) in state.absent else ""
        row.append(
            Menu(
                "same as",
                _("Was here before as"),
                value=value,
                options=options(state.absent),
                on_change=lambda number: replace(state, same_as=int(number or 0)),
            )
        )
    return tuple(row)
