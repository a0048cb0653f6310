"""Keeping score at a real table. A sheet holds what was entered; every total is worked out from that."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from azul_aurum.core.errors import InvalidInput, Problems
from azul_aurum.core.language import _, either, player_name
from azul_aurum.core.text import list_of, one_of, quoted, whole_number
from azul_aurum.records import aurum_sheet, azul_sheet
from azul_aurum.records.files import FilePath, encode, write_file
from azul_aurum.records.games import GAMES, check_names, mapping_of, read_game_kind, read_rules, write_rules

KIND = "scoresheet"
MAX_ROUNDS = 30

_SCORERS: dict[str, Any] = {"azul": azul_sheet, "aurum": aurum_sheet}


@dataclass(frozen=True)
class ScoreSheet:
    """Immutable: `enter` returns a new sheet. A side is a player or, in Aurum for four, a team."""

    name: str
    """"azul" or "aurum"."""
    players: int
    rules: Any
    given_names: tuple[str, ...]
    entries: tuple[tuple[Any, ...], ...] = ()
    """By round and side."""
    results: tuple[Any, ...] = ()
    """Each round itemised. If a correction ends the game sooner, later entries are kept but have no result."""

    @staticmethod
    def new(
        game: str, *, players: int | None = None, rules: Any = None, names: Sequence[str] | None = None
    ) -> "ScoreSheet":
        name = one_of(game, GAMES)
        if players is None and names:
            players = len(list_of(names))
        seats = {} if players is None else {"players": players}
        table = GAMES[name].game.new(**seats, seed=0, first_player=0, rules=rules, manual=True)
        return ScoreSheet(name, table.players, table.rules, ()).with_names(names)

    @property
    def names(self) -> tuple[str, ...]:
        """By seat; "Player 2" and so on where none was given."""
        return tuple(name or player_name(seat) for seat, name in enumerate(self.given_names))

    @property
    def sides(self) -> tuple[str, ...]:
        """Their names."""
        return tuple(_SCORERS[self.name].side_names(self.names))

    @property
    def totals(self) -> tuple[tuple[int, ...], ...]:
        """By round and side, the running total: Azul's points, with bonuses at the end, or Aurum's nuggets."""
        return tuple(_SCORERS[self.name].totals(self.results[: at + 1]) for at in range(len(self.results)))

    @property
    def scores(self) -> tuple[int, ...]:
        """By seat, as in a game."""
        latest = _SCORERS[self.name].totals(self.results) if self.results else (0,)
        return tuple(latest[seat % len(latest)] for seat in range(self.players))

    @property
    def winners(self) -> tuple[int, ...]:
        """Seats, as in a game; empty until it is over."""
        sides = _SCORERS[self.name].winners(self.results)
        return tuple(seat for seat in range(self.players) if seat % len(self.sides) in sides)

    @property
    def is_over(self) -> bool:
        return bool(self.winners)

    def enter(self, sides: Sequence[Mapping[str, Any]], *, index: int | None = None) -> "ScoreSheet":
        """Add a round, with a mapping for each side, or correct the round at `index`."""
        rounds: list[object] = list(self.written())
        if index is not None and rounds:
            rounds[whole_number(index, 0, len(rounds) - 1)] = sides
        elif index is not None:
            raise InvalidInput(_("The sheet has no round to correct yet."))
        elif self.is_over:
            raise InvalidInput(_("The game was already over."))
        else:
            rounds.append(sides)
        return self.with_rounds(rounds)

    def with_entries(self, entries: Sequence[Any], index: int) -> "ScoreSheet":
        """As `enter`, for entries that have been read already. An index past the end adds a round."""
        sides = [_SCORERS[self.name].write_entry(entry, self.rules) for entry in entries]
        return self.enter(sides, index=index if index < len(self.entries) else None)

    def with_names(self, names: Sequence[str] | None) -> "ScoreSheet":
        return replace(self, given_names=check_names(names, self.players) or ("",) * self.players)

    def with_rounds(self, rounds: Sequence[object]) -> "ScoreSheet":
        """The same table with other entries, all checked and scored."""
        if len(rounds) > MAX_ROUNDS:
            raise InvalidInput(_("A score sheet has at most {most} rounds.", most=MAX_ROUNDS))
        scorer, problems = _SCORERS[self.name], Problems()
        entries: list[tuple[Any, ...]] = []
        results: list[Any] = []
        for number, given in enumerate(rounds, 1):
            with problems.at(_("round {number}", number=number)):
                entries.append(self._read_round(given))
                if not scorer.winners(results):
                    results.append(scorer.score_entries(results, entries[-1], self.sides, self.rules))
        problems.check()
        return replace(self, entries=tuple(entries), results=tuple(results))

    def written(self) -> list[list[dict[str, Any]]]:
        """The entries, as `enter` takes them."""
        write = _SCORERS[self.name].write_entry
        return [[write(entry, self.rules) for entry in sides] for sides in self.entries]

    def save(self, path: FilePath) -> None:
        write_file(path, self.to_bytes())

    def to_bytes(self) -> bytes:
        names = {"names": self.given_names} if any(self.given_names) else {}
        table = {"kind": KIND, "game": self.name, "rules": write_rules(self.rules), "players": self.players}
        return encode({**table, **names, "rounds": [{"sides": sides} for sides in self.written()]})

    def _read_round(self, given: object) -> tuple[Any, ...]:
        scorer, sides = _SCORERS[self.name], list_of(given)
        if len(sides) != len(self.sides):
            raise InvalidInput(
                _(
                    "A round needs an entry for each of {sides} sides, not {count}.",
                    sides=len(self.sides),
                    count=len(sides),
                )
            )
        problems, entries = Problems(), []
        for name, side in zip(self.sides, sides, strict=True):
            with problems.at(name):
                entries.append(_read_side(scorer, mapping_of(side), self))
        problems.check()
        return tuple(entries)

    def __repr__(self) -> str:
        return f"<ScoreSheet for {self.name}, {len(self.results)} rounds: {self.scores}>"


def _read_side(scorer: Any, fields: Mapping[str, Any], sheet: ScoreSheet) -> Any:
    problems = Problems()
    # A misspelt "floor" or "gold" would otherwise change a score in silence.
    for name in fields:
        if name not in scorer.FIELDS:
            problems.add(
                _("There is no field {name}. Use {names}.", name=quoted(name), names=either(scorer.FIELDS))
            )
    with problems.at():
        given = {name: value for name, value in fields.items() if value is not None}
        entry = scorer.read_entry(given, sheet.players, sheet.rules)
    problems.check()
    return entry


def read_sheet(data: Mapping[str, Any]) -> ScoreSheet:
    kind, problems = read_game_kind(data), Problems()
    rules = sheet = None
    with problems.at("rules"):
        rules = read_rules(kind, {} if data.get("rules") is None else data["rules"])
    with problems.at():
        sheet = ScoreSheet.new(data["game"], players=data["players"], rules=rules)
    with problems.at("names"):
        sheet = sheet and sheet.with_names(data.get("names"))
    with problems.at("rounds"):
        rounds = [mapping_of(entry).get("sides", []) for entry in list_of(data["rounds"])]
    problems.check()
    assert sheet
    return sheet.with_rounds(rounds)
