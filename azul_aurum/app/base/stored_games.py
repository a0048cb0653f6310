"""The games in a snapshot. Undo's history holds one game at many lengths, so each game is stored only once."""

from typing import Any

from azul_aurum.app.base.snapshots import Data
from azul_aurum.core.errors import Problems
from azul_aurum.core.protocol import Game
from azul_aurum.records import Record
from azul_aurum.records.files import FORMAT
from azul_aurum.records.games import read_set_up
from azul_aurum.records.record import read_record


class GameWriter:
    """Collects the games that a snapshot refers to."""

    def __init__(self) -> None:
        self._games: list[Record] = []

    def refer_to(self, record: Record) -> Data:
        """Return which game a record is, how far it has got, and who is playing it."""
        return {
            "game": self._number(record),
            "length": record.length,
            "names": record.given_names,
            "seats": record.seats,
        }

    def games(self) -> list[Data]:
        """Return each game as a saved game, with the seed of its later deals. Call this last."""
        return [{"format": FORMAT, **game.to_data(), "seed": game.first.seed} for game in self._games]

    def _number(self, record: Record) -> int:
        for number, game in enumerate(self._games):
            if game.goes_on_from(record):
                return number
            if record.goes_on_from(game):
                self._games[number] = record
                return number
        self._games.append(record)
        return len(self._games) - 1


class GameReader:
    """Reads what a GameWriter wrote."""

    def __init__(self, games: list[Data], first: Game | None) -> None:
        """`first` is the position that the call gave. It knows of earlier tricks, which its notation does not."""
        self._games = [
            read_record(game, seed=int(game["seed"]), first=_by_rules_of(game, first)) for game in games
        ]

    def record(self, data: Data) -> Record:
        game = self._games[int(data["game"])].up_to(int(data["length"]))
        return game.with_names(data["names"]).with_seats(data["seats"])


def _by_rules_of(game: Data, first: Any) -> Game | None:
    """Return the call's position under a stored game's rules, since the defaults may have changed meanwhile."""
    _kind, table = read_set_up(game, Problems())
    return first._replace(rules=table.rules) if first and table and table.name == first.name else None
