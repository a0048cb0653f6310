"""Keeping score at a real table. A sheet holds what was entered; every total is worked out from that."""

from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass, replace
from typing import Any

from azul_aurum.core.errors import InvalidInput, Problems, with_place
from azul_aurum.core.language import _
from azul_aurum.core.text import list_of, one_of, whole_number
from azul_aurum.records.files import FilePath, encode, read_keys, write_file
from azul_aurum.records.games import GAMES, Rules, Scorer, check_names, read_set_up, shown_names

KIND = "scoresheet"
MAX_ROUNDS = 30


@dataclass(frozen=True)
class ScoreSheet:
    """A real table's scores. Get one from `new` or `load`. A side is a player or, in Aurum for four, a team.

    Its `results` itemise each round, as a game's `last_round` does.

    >>> ScoreSheet.new("azul").enter([{"tiles": "1B 2W"}, {"tiles": "3R"}]).scores
    (3, 1)
    """

    name: str
    """The name of the game: "azul" or "aurum"."""
    players: int
    rules: Any
    given_names: tuple[str, ...]
    entries: tuple[tuple[Any, ...], ...] = ()
    """What was entered for each round, with an entry for each side."""
    results: tuple[Any, ...] = ()
    """Each round itemised. If a correction ends the game sooner, later entries are kept but have no result."""

    @staticmethod
    def new(
        game: str,
        *,
        players: int | None = None,
        rules: Rules | None = None,
        names: Sequence[str] | None = None,
    ) -> "ScoreSheet":
        """Start an empty sheet for a `game` of "azul" (2 to 4 `players`) or "aurum" (3 or 4).

        `rules` is that game's `Rules`, and `names` has one for each seat.

        >>> ScoreSheet.new("aurum", names=["Ann", "Bo", "Cy", "Di"]).sides
        ('Ann & Cy', 'Bo & Di')
        """
        kind = GAMES[one_of(game, GAMES)]
        if players is None:
            players = len(list_of(names)) if names else kind.game.new(manual=True).players
        table = kind.new(players, 0, 0, rules, manual=True)
        return ScoreSheet(kind.name, table.players, table.rules, ()).with_names(names)

    @property
    def names(self) -> tuple[str, ...]:
        """Each seat's name. One that was given none is called "Player 2", and so on."""
        return shown_names(self.given_names)

    @property
    def sides(self) -> tuple[str, ...]:
        """The name of each side."""
        return tuple(self._scorer.side_names(self.names))

    @property
    def totals(self) -> tuple[tuple[int, ...], ...]:
        """Each side's running total after each round: Azul's points, with bonuses at the end, or Aurum's nuggets."""
        return tuple(self._scorer.totals(self.results[: at + 1]) for at in range(len(self.results)))

    @property
    def rows(self) -> list[dict[str, object]]:
        """A row for each side in each round, for `pandas.DataFrame` or `csv.DictWriter`.

        It has what was entered, the round's `points` without Azul's bonuses, and the running `total`.

        >>> sheet = ScoreSheet.new("azul", names=["Ann", "Bo"]).enter([{"tiles": "1B 2W", "floor": 1}, {}])
        >>> sheet.rows[0]
        {'round': 1, 'side': 'Ann', 'tiles': '1B 2W', 'floor': 1, 'points': 2, 'total': 2}
        """
        rounds = zip(self.written(), self.results, self.totals, strict=False)
        return [
            {"round": number, "side": side, **entry, "points": points, "total": total}
            for number, (entries, result, totals) in enumerate(rounds, 1)
            for side, entry, points, total in zip(self.sides, entries, result.points, totals, strict=True)
        ]

    @property
    def scores(self) -> tuple[int, ...]:
        """Each seat's total so far, like a game's `scores`."""
        latest = self._scorer.totals(self.results) if self.results else (0,)
        return tuple(latest[seat % len(latest)] for seat in range(self.players))

    @property
    def winners(self) -> tuple[int, ...]:
        """The seats of the winners. It is empty until the game is over."""
        sides = self._scorer.winners(self.results)
        return tuple(seat for seat in range(self.players) if seat % len(self.sides) in sides)

    @property
    def is_over(self) -> bool:
        """Whether someone has won."""
        return bool(self.winners)

    @property
    def warnings(self) -> tuple[str, ...]:
        """What is impossible in the rounds of a saved sheet, until they are corrected."""
        found = self._overcounts(self.entries)
        return tuple(with_place(_round_name(at), problem) for at in found for problem in found[at])

    def enter(self, sides: Sequence[Mapping[str, object]], *, index: int | None = None) -> "ScoreSheet":
        """Return a new sheet with one more round, or with the round at `index`, from 0, corrected.

        `sides` has a dict for each. Azul's is like {"tiles": "1B 2W", "floor": 2}: each new tile's row and colour
        ("2W>4" with its column on the grey wall), and the floor's filled spaces. Aurum's is as below.

        >>> sides = [{"bid": 3, "tricks": 5, "gold": "G2 G7"}, {"bid": 4, "tricks": 4}]
        >>> ScoreSheet.new("aurum").enter(sides).totals
        ((1, 0),)
        """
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

    def with_entries(self, entries: Sequence[object], index: int) -> "ScoreSheet":
        """Do as `enter` does, for entries that have been read already. An index past the end adds a round."""
        sides = [self._scorer.write_entry(entry, self.rules) for entry in entries]
        return self.enter(sides, index=index if index < len(self.entries) else None)

    def with_names(self, names: object) -> "ScoreSheet":
        return replace(self, given_names=check_names(names, self.players) or ("",) * self.players)

    def with_rounds(self, rounds: Sequence[object], *, saved: bool = False) -> "ScoreSheet":
        """Return the sheet with these rounds in place of its own, all checked and scored.

        Rounds that were `saved` in a file are accepted even if they need more tiles or cards than the game has.
        """
        if len(rounds) > MAX_ROUNDS:
            raise InvalidInput(_("A score sheet has at most {most} rounds.", most=MAX_ROUNDS))
        scorer, problems = self._scorer, Problems()
        entries: list[tuple[object, ...]] = []
        results: list[object] = []
        for at, given in enumerate(rounds):
            with problems.at(_round_name(at)):
                entries.append(self._read_round(given))
                if not scorer.winners(results):
                    results.append(scorer.score_entries(results, entries[-1], self.sides, self.rules))
        if not saved and len(entries) == len(rounds):
            self._note_new_overcounts(entries, problems)
        problems.check()
        return replace(self, entries=tuple(entries), results=tuple(results))

    def written(self) -> list[list[dict[str, object]]]:
        """Return the entries in the form that `enter` takes."""
        write = self._scorer.write_entry
        return [[write(entry, self.rules) for entry in sides] for sides in self.entries]

    def save(self, path: FilePath) -> None:
        """Write the sheet as JSON to `path`, for `load` or the score keeper to open.

        >>> ScoreSheet.new("azul").save("sheet.json")
        """
        write_file(path, self.to_bytes())

    def to_bytes(self) -> bytes:
        names = {"names": self.given_names} if any(self.given_names) else {}
        table = {"kind": KIND, "game": self.name, "rules": asdict(self.rules), "players": self.players}
        return encode({**table, **names, "rounds": [{"sides": sides} for sides in self.written()]})

    @property
    def _scorer(self) -> Scorer[Any, Any, Any]:
        return GAMES[self.name].scorer

    def _overcounts(self, rounds: Sequence[Sequence[object]]) -> dict[int, list[str]]:
        """Return the problems of each impossible round, by its index. It is not held against the later rounds."""
        earlier: list[Sequence[object]] = []
        found = {}
        for at, entries in enumerate(rounds):
            if problems := self._scorer.overcounts(earlier, entries, self.rules):
                found[at] = problems
            earlier.append(() if problems else entries)
        return found

    def _note_new_overcounts(self, rounds: Sequence[Sequence[object]], problems: Problems) -> None:
        """Note the problems of any round that these entries would make impossible.

        A sheet that was opened with warnings has to be mended one click at a time. On such a sheet, a round that was
        impossible already, or that has not been changed, is let through.
        """
        found = self._overcounts(rounds)
        warned = found and self._overcounts(self.entries)
        for at in found:
            untouched = at < len(self.entries) and rounds[at] == self.entries[at]
            if not (warned and (at in warned or untouched)):
                problems.add(*(with_place(_round_name(at), problem) for problem in found[at]))

    def _read_round(self, given: object) -> tuple[object, ...]:
        sides = list_of(given)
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
                entries.append(self._read_side(side))
        problems.check()
        return tuple(entries)

    def _read_side(self, given: object) -> object:
        problems = Problems()
        # A misspelt "floor" or "gold" would otherwise change a score in silence.
        fields = read_keys(given, self._scorer.FIELDS, problems, only=True)
        with problems.at():
            filled = {name: value for name, value in fields.items() if value is not None}
            entry = self._scorer.read_entry(filled, self.players, self.rules)
        problems.check()
        return entry

    def __repr__(self) -> str:
        return f"<ScoreSheet for {self.name}, {len(self.results)} rounds: {self.scores}>"


def _round_name(index: int) -> str:
    return _("round {number}", number=index + 1)


def read_sheet(data: Mapping[str, object]) -> ScoreSheet:
    problems, rounds = Problems(), []
    kind, table = read_set_up(data, problems)
    if table:
        with problems.at("names"):
            sheet = ScoreSheet(kind.name, table.players, table.rules, ()).with_names(data.get("names"))
    with problems.at("rounds"):
        for entry in problems.few(list_of(data["rounds"])):
            rounds.append(read_keys(entry, ["sides"], problems).get("sides", []))
    problems.check()
    return sheet.with_rounds(rounds, saved=True)
