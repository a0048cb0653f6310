"""Read the arguments of a table's call: who sits there, and the game that they start from."""

from collections.abc import Sequence
from typing import Any

from azul_aurum.app.play.table_state import PERSON
from azul_aurum.bots.players import NAMES, bot_name
from azul_aurum.core.errors import InvalidInput, Problems
from azul_aurum.core.language import _, player_name
from azul_aurum.core.protocol import Bot
from azul_aurum.core.text import instance_of, list_of, one_of
from azul_aurum.records import Record
from azul_aurum.records.games import MAX_NAME, GameKind


def name_bot(bot: Bot, own: dict[str, Bot], label: str = "") -> str:
    """Add a user's bot to `own`, and return a name for it that menus, snapshots and saved games can hold."""
    name = base = " ".join((label or bot_name(bot)).split())[: MAX_NAME - 4].strip()
    copy = 1
    while name in ("", PERSON, *NAMES) or own.setdefault(name, bot) is not bot:
        copy += 1
        name = f"{base} {copy}".strip()
    return name


def read_seats(given: Sequence[str | Bot], own: dict[str, Bot]) -> list[str]:
    """Return "person" or a bot's name for each seat. The user's own bots are added to `own`."""
    problems, seats = Problems(), []
    for number, seat in enumerate(list_of(given)):
        with problems.at(player_name(number)):
            seats.append(name_bot(seat, own) if callable(seat) else one_of(seat, (PERSON, *NAMES)))
    problems.check()
    return seats


def read_start(kind: GameKind, given: Any, seed: int, players: int) -> Record:
    """Return the game to start from, which is `given` as a record, a position or a position's text."""
    first = kind.game.parse(given, seed=seed) if isinstance(given, str) else given
    instance_of(first.game if isinstance(first, Record) else first, kind.game, f"{kind.name}.Game")
    record = first if isinstance(first, Record) else Record.start(first)
    if record.game.players != players:
        raise InvalidInput(
            _("This game has {players} players, not {count}.", players=record.game.players, count=players)
        )
    return record
