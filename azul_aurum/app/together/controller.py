"""The page at which people play together: the lobby, a table that is filling up, and then its game.

Unlike other controllers' actions, these change the lobby at once, since it holds the only copy of each table. The
server runs one action at a time, after bringing the state up to date, so no two guests' changes can cross.
"""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from azul_aurum.app.base.actions import Open
from azul_aurum.app.base.controller import Controller, Work
from azul_aurum.app.base.controls import Button, Control, Field, Menu, Row, tool
from azul_aurum.app.base.dialogs import confirm
from azul_aurum.app.base.past_games import FinishedGame
from azul_aurum.app.base.screen import Rows, Screen
from azul_aurum.app.base.snapshots import Data
from azul_aurum.app.play import tutor
from azul_aurum.app.together import waiting_room
from azul_aurum.app.together.class_game import ClassView
from azul_aurum.app.together.desk import Classroom, Desk
from azul_aurum.app.together.game import SeatView, moment_of
from azul_aurum.app.together.lobby import Lobby
from azul_aurum.app.together.state import GuestState, HalfDone, ListedTable
from azul_aurum.app.together.table import Choices, SharedTable
from azul_aurum.core.language import _, labelled, listed, paragraphs
from azul_aurum.draw.covers import cover_panel
from azul_aurum.draw.layout import Panel, Picture
from azul_aurum.records.games import GAMES
from azul_aurum.teach.learning.learner import Learner


class TogetherController(Controller[GuestState]):
    """Shows one guest the lobby, or the table that they sit at or watch."""

    layout = "setup"

    def __init__(
        self, lobby: Lobby, me: str, *, invitation: Panel | None = None, classroom: Classroom | None = None
    ) -> None:
        """`me` is the guest's id.

        The host's own screen has an `invitation` to show, and watches the first game. A teacher's has a `classroom`.
        """
        super().__init__(GuestState())
        self._lobby, self._me, self._invitation = lobby, me, invitation
        self._classroom, self._learner = classroom, Learner()
        self.fixed_name: Callable[[], str] = lambda: ""
        """Returns the name that the guest must use, as a pupil does who has joined a class."""
        self.on_sitting: Callable[[str], None] = lambda name: None

    def with_learner(self, state: GuestState, learner: Learner) -> GuestState:
        self._learner = learner
        return self._caught_up(state)

    def finished_game(self, state: GuestState) -> FinishedGame | None:
        table = state.table
        if not (table and table.moment and table.is_over and table.guest(self._me)):
            return None
        return FinishedGame(table.moment.record, table.seats.index(self._me))

    def _caught_up(self, state: GuestState) -> GuestState:
        """Return the state with its table as the lobby has it now."""
        lobby = self._lobby
        table = lobby.class_game() or lobby.table_of(self._me) or lobby.tables.get(state.watching)
        if self._classroom:
            state = replace(state, pupils_here=len(self._classroom.pupils_here()))
        if not table and self._invitation:
            table = next((each for each in lobby.in_use() if each.game_id not in ("", state.game_left)), None)
        if not table:
            tables = tuple(map(_listed, lobby.in_use()))
            name = self.fixed_name() or state.name
            return replace(state, table=None, away=frozenset(), listed=tables, name=name, watching=0)
        game = table.choices.game
        own_tutor = tutor.with_learner(state.tutor(game), game, self._learner)
        if table.game_id != state.game_id:
            own_tutor = replace(own_tutor, scored_at=0, given_in_a_row=0)
        moment = moment_of(table, self._me) if table.moment else ""
        if moment != state.half_done.moment:
            state, own_tutor = (
                replace(state, half_done=HalfDone(moment)),
                replace(own_tutor, doubtful_move=""),
            )
        return replace(
            state,
            table=table,
            away=frozenset(each.id for each in table.guests if not lobby.is_here(each.id)),
            listed=(),
            game_id=table.game_id,
            tutors={**state.tutors, game: own_tutor},
        )

    def _change(self, state: GuestState, make: Callable[[SharedTable], SharedTable]) -> GuestState:
        assert state.table
        self._lobby.change(state.table.number, make)
        return self._caught_up(state)

    def show(self, state: GuestState) -> Screen:
        if not (table := state.table):
            if self._classroom:
                return Desk(self._lobby, self._me, self._classroom, self._caught_up).show(state)
            return self._door(state)
        if table.moment:
            screen = self._view(state).show()
        else:
            screen = waiting_room.show(state, self._me, self._change)
            if self._invitation and screen.picture:
                screen = screen._replace(picture=Picture([[self._invitation]]))
        if table.vote and not table.guest(self._me):
            return screen
        if table.guest(self._me):
            label = _("End the class's game") if table.vote else _("Leave the table")
            way_out = tool("leave", label, on_click=partial(self._ask_to_leave, state))
        else:
            not_watching = replace(state, watching=0, game_left=table.game_id)
            way_out = tool("leave", _("Stop watching"), on_click=partial(self._caught_up, not_watching))
        return screen.with_rows(more=(*screen.rows.more, way_out))

    def due(self, state: GuestState) -> Work[GuestState] | None:
        return self._view(state).due() if state.half_done.hint and state.table else None

    def _view(self, state: GuestState) -> SeatView:
        view = ClassView if state.table and state.table.vote else SeatView
        return view(state, self._me, self._change)

    def afresh(self, state: GuestState) -> GuestState:
        return state

    def _door(self, state: GuestState) -> Screen:
        """Return the screen of someone who has no table yet."""
        with_room = [each for each in state.listed if each.has_room]
        numbers = [*(each.number for each in with_room), 0]
        number = state.chosen_table if state.chosen_table in numbers else numbers[0]
        name = Field(
            "name",
            _("Your name"),
            not self.fixed_name(),
            value=state.name,
            on_change=lambda text: replace(state, name=text),
            style="sends-form",
        )
        controls: list[Control] = [name]
        if with_room:
            options = {str(each.number): _describe(each) for each in with_room} | {"0": _("A new table")}
            controls.append(
                Menu(
                    "table",
                    _("Sit with"),
                    value=str(number),
                    options=options,
                    on_change=lambda chosen: replace(state, chosen_table=int(chosen)),
                )
            )
        game = next((each.game for each in with_room if each.number == number), self._lobby.usual_game)
        sit = tool("sit", _("Sit down"), primary=True, on_click=partial(self._sit_down, state, number or 0))
        return Screen(
            Picture([[self._invitation or cover_panel(GAMES[game])]]),
            heading=_("Scan the code with your phone to join.") if self._invitation else "",
            status=_("Play together"),
            message=_("You need not know the rules. A tutor explains them as you play."),
            context="door",
            rows=Rows(answers=tuple(controls), actions=(sit,), more=self._tables_to_watch(state)),
        )

    def _tables_to_watch(self, state: GuestState) -> Row:
        def watch(number: int) -> GuestState:
            return self._caught_up(replace(state, watching=number))

        return tuple(
            Button(
                f"watch {each.number}",
                paragraphs(_("Watch table {number}", number=each.number), _describe(each)),
                on_click=partial(watch, each.number),
            )
            for each in state.listed
            if each.has_started
        )

    def _sit_down(self, state: GuestState, number: int) -> GuestState:
        table = (
            self._lobby.tables[number] if number else self._lobby.new_table(Choices(self._lobby.usual_game))
        )
        table = table.joined_by(self._me, state.name)
        self._lobby.put(table)
        self.on_sitting(table.guests[-1].name)
        return self._caught_up(replace(state, watching=0, chosen_table=None, shows_options=False))

    def _ask_to_leave(self, state: GuestState) -> GuestState | Open:
        def leave() -> GuestState:
            self._lobby.leave(self._me)
            return self._caught_up(state)

        assert state.table
        if not state.table.moment or state.table.is_over:
            return leave()
        if state.table.vote:
            return confirm(
                _("End the class's game?"), _("It is not finished, and will not be kept."), _("End it"), leave
            )
        if len(state.table.guests) > 1:
            details = _("A bot will take your seat, and you cannot have it back.")
        else:
            details = _("You are the last one here, so the game will end.")
        return confirm(_("Leave the table?"), details, _("Leave"), leave)

    def to_data(self, state: GuestState) -> Data:
        return {
            "kind": "together",
            "name": state.name,
            "tutors": {game: tutor.write_tutor(each) for game, each in state.tutors.items()},
            "watching": state.watching,
            "game_id": state.game_id,
        }

    def from_data(self, data: Data) -> GuestState:
        tutors = {str(game): tutor.read_tutor(each) for game, each in data["tutors"].items()}
        return self._caught_up(
            GuestState(str(data["name"]), tutors, int(data["watching"]), str(data["game_id"]))
        )


def _listed(table: SharedTable) -> ListedTable:
    names = tuple(each.name for each in table.guests)
    entry = ListedTable(table.number, table.choices.game, names, table.has_room, bool(table.moment))
    if not table.moment:
        return entry
    record = table.moment.record
    scores = tuple(zip(record.given_names, record.game.scores, strict=True))
    return entry._replace(round=0 if table.is_over else record.game.round, scores=scores)


def _describe(table: ListedTable) -> str:
    return labelled(_(GAMES[table.game].title), listed(table.names))
