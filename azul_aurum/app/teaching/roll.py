"""The teacher's dialogs for the roll: rename or remove a pupil, or give a returning pupil their earlier work."""

from dataclasses import dataclass, replace
from functools import partial

from azul_aurum.app.base.actions import Close, Open
from azul_aurum.app.base.controller import Controller
from azul_aurum.app.base.controls import Button, Field, Menu, Remark, Row, tool
from azul_aurum.app.base.dialogs import open_dialog
from azul_aurum.app.base.screen import Rows, Screen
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
    namesakes: tuple[Pair, ...] = ()
    """The newcomers who gave the name of a pupil who is away."""


class RollController(Controller[RollState]):
    """Offers the dialogs. Their actions change the class itself, which the state then follows."""

    layout = "report"
    stored = False

    def __init__(self, live: LiveClass) -> None:
        super().__init__(RollState())
        self.live = live

    def with_learner(self, state: RollState, learner: Learner) -> RollState:
        members = tuple(self.live.members.values())
        returning = (each for each in members if each.may_be_returning and not each.is_removed)
        pairs = ((each, earlier) for each in returning for earlier in self.live.absent_namesakes(each))
        return RollState(members, tuple(pairs))

    def show(self, state: RollState) -> Screen:
        edit = tool(
            "edit pupils",
            _("Rename or remove a pupil…"),
            bool(state.members),
            on_click=lambda: Open(PupilDialog(self.live)),
        )
        return Screen(rows=Rows(tools=(edit,), form=tuple(map(self._namesake_row, state.namesakes))))

    def _namesake_row(self, pair: Pair) -> Row:
        key = f"{pair[0].number} {pair[1].number}"
        return (
            Remark(f"namesake {key}", _("{name} may have been here before.", name=pair[0].name)),
            tool(f"check {key}", _("Check who it is…"), on_click=partial(_ask_if_same, self.live, *pair)),
        )


@dataclass(frozen=True)
class PupilState:
    members: tuple[Member, ...]
    chosen_id: str = ""


class PupilDialog(Controller[PupilState]):
    """A dialog in which the teacher chooses a pupil and changes their entry. Each change applies at once."""

    layout = "dialog"
    stored = False

    def __init__(self, live: LiveClass) -> None:
        super().__init__(PupilState(tuple(live.members.values())))
        self.live = live

    def with_learner(self, state: PupilState, learner: Learner) -> PupilState:
        return replace(state, members=tuple(self.live.members.values()))

    def show(self, state: PupilState) -> Screen:
        chosen = next((each for each in state.members if each.id == state.chosen_id), None)
        # A pupil's id must not reach a page, so the menu goes by their numbers.
        ids = {str(each.number): each.id for each in state.members}
        pupil = Menu(
            "pupil",
            _("Pupil"),
            value=str(chosen.number) if chosen else "",
            options=self._options(list(state.members)),
            on_change=lambda number: replace(state, chosen_id=ids.get(number, "")),
        )

        def remove_or_let_in() -> None:
            if chosen:
                self.live.set_member(chosen._replace(is_removed=not chosen.is_removed))

        done = tool("done", _("Done"), primary=True, on_click=Close)
        remove = Button(
            "remove",
            _("Let back in") if chosen and chosen.is_removed else _("Remove from the class"),
            bool(chosen),
            on_click=remove_or_let_in,
        )
        return Screen(
            heading=_("Rename or remove a pupil"),
            context=f"{chosen and chosen.number} {chosen and chosen.is_removed}",
            rows=Rows(form=((pupil, *self._fields(chosen)),), actions=(remove, done)),
        )

    def _fields(self, chosen: Member | None) -> Row:
        def rename(typed: str) -> None:
            if chosen:
                name = "".join(check_names([typed], 1)) or chosen.name
                self.live.set_member(chosen._replace(name=name, has_joined=True))

        absent = {str(each.number): each for each in self.live.absent_before(chosen)} if chosen else {}
        return (
            Field("name", _("Name"), bool(chosen), value=chosen.name if chosen else "", on_change=rename),
            Menu(
                "same as",
                _("Was here before as"),
                bool(absent),
                value="",
                options=self._options(list(absent.values())),
                on_change=lambda number: (
                    _ask_if_same(self.live, chosen, absent[number]) if chosen and number else None
                ),
            ),
        )

    def _options(self, members: list[Member]) -> dict[str, str]:
        names = distinct_names(list(self.live.members.values()))
        return {"": _("Choose…"), **{str(each.number): names.get(each.id, each.name) for each in members}}


def _ask_if_same(live: LiveClass, newcomer: Member, earlier: Member) -> Open:
    """Ask whether two entries are one pupil, and join them if they are."""

    def answer(*, is_same: bool) -> Close:
        # The roll may have changed while the question was open.
        now, earlier_now = live.members.get(newcomer.id), live.members.get(earlier.id)
        if now and is_same and earlier_now in live.absent_before(now):
            live.merge(now, live.members[earlier.id])
        elif now and not is_same:
            live.set_member(now._replace(may_be_returning=False))
        return Close()

    names = distinct_names([*{**live.members, newcomer.id: newcomer, earlier.id: earlier}.values()])
    no = Button("different", _("No, someone else"), on_click=partial(answer, is_same=False))
    yes = Button("same", _("Yes, the same pupil"), primary=True, on_click=partial(answer, is_same=True))
    question = _(
        "Is {newcomer} the same pupil as {earlier}?", newcomer=names[newcomer.id], earlier=names[earlier.id]
    )
    details = _("If so, they get that earlier work. This cannot be undone.")
    return open_dialog(Screen(heading=question, message=details, rows=Rows(actions=(no, yes))))
