"""All the shared tables of one server, and what each does by itself: bots' moves, pauses and rematches."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from itertools import count

from azul_aurum.app.base.controller import Work
from azul_aurum.app.play import turns
from azul_aurum.app.play.bot_turns import bot_turn
from azul_aurum.app.together.table import Choices, Guest, SharedTable
from azul_aurum.core.chance import secret_seed

PATIENCE_SECONDS = 60
"""How long a table waits for someone who is still connected, before the others may hand their seat to a bot."""


class Lobby:
    """The tables in memory. The server stores each change, tells the pages, and does the work that is `due`."""

    def __init__(self, usual_game: str = "azul") -> None:
        self.usual_game = usual_game
        self.tables: dict[int, SharedTable] = {}
        self.is_here: Callable[[str], bool] = lambda guest: True
        self.on_change: Callable[[SharedTable | None, SharedTable], None] = lambda before, table: None

    def table_of(self, guest: str) -> SharedTable | None:
        return next((table for table in self.tables.values() if table.guest(guest)), None)

    def class_game(self) -> SharedTable | None:
        """Return the table at which the whole class plays against the bot, if there is one."""
        return next((table for table in self.tables.values() if table.vote), None)

    def present_at(self, table: SharedTable) -> list[Guest]:
        return [each for each in table.guests if self.is_here(each.id)]

    def in_use(self) -> list[SharedTable]:
        """Return the tables at which somebody is present, in order."""
        return [table for _number, table in sorted(self.tables.items()) if self.present_at(table)]

    def new_table(self, choices: Choices) -> SharedTable:
        """Return an empty table with the lowest free number. It is not in the lobby until it is `put` there."""
        return SharedTable(next(number for number in count(1) if number not in self.tables), (), choices)

    def put(self, table: SharedTable) -> None:
        """Take a table's new state. One that has no guests is cleared away."""
        before = self.tables.pop(table.number, None)
        if table.guests:
            self.tables[table.number] = table
        self.on_change(before, table)

    def replace_all(self, tables: list[SharedTable]) -> None:
        for table in list(self.tables.values()):
            self.put(replace(table, guests=()))
        for table in tables:
            self.put(table)

    def change(self, number: int, make: Callable[[SharedTable], SharedTable]) -> None:
        """Change a table as it is now, if it is still there. If `make` refuses, nothing changes."""
        if (table := self.tables.get(number)) and (changed := make(table)) is not table:
            self.put(changed)

    def leave(self, guest: str) -> None:
        if table := self.table_of(guest):
            self.put(table.left_by(guest))

    def due(self, table: SharedTable) -> Work[SharedTable] | None:
        """Return what a table should do next by itself. While all its guests are away, it does nothing."""
        present = {each.id for each in self.present_at(table)}
        if not (table.moment and present):
            return None
        if table.is_over:
            return _at_once(table, "rematch", table.started) if present <= table.want_rematch else None
        state = table.state()
        if table.is_between_rounds and not present & {each.id for each in table.awaited()}:
            return _at_once(table, "next round", partial(_next_round, table))
        if table.awaited():
            return None if table.is_overdue else _growing_impatient(table)
        # A bot's choices must give nothing away, so its seed is as secret as a deal's.
        state = replace(state, bot_seed=secret_seed())
        work = turns.timed_pause(state) or bot_turn(state, {}, partial(turns.play, state))
        return work.within(table.with_state) if work else None


def _next_round(table: SharedTable) -> SharedTable:
    return table.with_state(turns.play_forced_moves(table.state().with_pauses(0)))


def _at_once(table: SharedTable, what: str, make: Callable[[], SharedTable]) -> Work[SharedTable]:
    return Work((table.game_id, what), None, lambda _nothing: make(), table, visible=False)


def _growing_impatient(table: SharedTable) -> Work[SharedTable]:
    assert table.moment
    return Work(
        (table.game_id, table.moment.record.length, table.moment.pauses, "waiting"),
        None,
        lambda _nothing: replace(table, is_overdue=True),
        table,
        visible=False,
        seconds=lambda _nothing: PATIENCE_SECONDS,
    )
