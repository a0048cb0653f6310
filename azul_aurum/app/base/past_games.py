"""The finished games that are kept for a device, from every table, with what their reviews found."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from datetime import date
from typing import NamedTuple

from azul_aurum.app.base.snapshots import Data, int_or_none, texts
from azul_aurum.core.chance import seed_from
from azul_aurum.records import Record
from azul_aurum.records.files import FORMAT
from azul_aurum.records.record import read_record

VERSION = 1
MOST_GAMES = 200
"""Once there are this many, no more are kept until some are deleted. None is ever dropped to make room."""
_DELETED_REMEMBERED = 50


class FinishedGame(NamedTuple):
    record: Record
    seat: int | None
    """The seat of the device's one person, or None if several played on it."""


class ReviewedGame(NamedTuple):
    record: Record
    seat: int
    costs: Mapping[str, int]
    """The points that the seat's costliest moves lost, by the kind of each one's main cause."""


@dataclass(frozen=True)
class PastGame:
    """One finished game. All but its `saved` game is there so that a list need not play each game again."""

    id: str
    day: str
    saved: Data = field(compare=False)
    seat: int | None
    scores: tuple[int, ...]
    winners: tuple[int, ...]
    costs: Mapping[str, int] | None = None
    """What its review found, or None if it has not had one."""

    @property
    def game(self) -> str:
        return str(self.saved["game"])

    @property
    def seats(self) -> tuple[str, ...]:
        return texts(self.saved["seats"])

    @property
    def given_names(self) -> tuple[str, ...]:
        return texts(self.saved.get("names") or [""] * len(self.seats))

    def record(self) -> Record:
        return read_record(self.saved)


def id_of(record: Record) -> str:
    """Return a digest of a game's deals and moves, whoever played them."""
    data = record.to_data()
    return f"{seed_from(data['rules'], data.get('start'), data['rounds']):012x}"


@dataclass(frozen=True)
class PastGames:
    games: tuple[PastGame, ...] = ()
    """The latest first."""
    deleted: tuple[str, ...] = ()
    """The ids of the last few that were deleted, so that a table which still shows one does not put it back."""

    @property
    def is_full(self) -> bool:
        return len(self.games) >= MOST_GAMES

    def knows(self, id: str) -> bool:
        return id in self.deleted or any(each.id == id for each in self.games)

    def with_game(self, finished: FinishedGame) -> "PastGames":
        record, id = finished.record, id_of(finished.record)
        if self.is_full or self.knows(id):
            return self
        saved, end = {"format": FORMAT, **record.to_data()}, record.game
        game = PastGame(id, date.today().isoformat(), saved, finished.seat, end.scores, end.winners)
        return replace(self, games=(game, *self.games))

    def with_review(self, reviewed: ReviewedGame) -> "PastGames":
        """Note what a review found, if it was of the device's own player in one of these games."""
        own = id_of(reviewed.record), reviewed.seat
        games = (
            replace(each, costs=reviewed.costs) if (each.id, each.seat) == own else each
            for each in self.games
        )
        return replace(self, games=tuple(games))

    def without(self, id: str) -> "PastGames":
        games = tuple(each for each in self.games if each.id != id)
        return PastGames(games, (*self.deleted, id)[-_DELETED_REMEMBERED:])

    def to_data(self) -> Data:
        games = [
            {
                "id": each.id,
                "day": each.day,
                "saved": each.saved,
                "seat": each.seat,
                "scores": each.scores,
                "winners": each.winners,
                "costs": each.costs,
            }
            for each in self.games
        ]
        return {"format": VERSION, "games": games, "deleted": self.deleted}

    @staticmethod
    def from_data(data: Data) -> "PastGames":
        if data["format"] != VERSION:
            raise ValueError("another version")
        games = (
            PastGame(
                str(each["id"]),
                str(each["day"]),
                dict(each["saved"]),
                int_or_none(each["seat"]),
                tuple(each["scores"]),
                tuple(each["winners"]),
                each["costs"],
            )
            for each in data["games"]
        )
        return PastGames(tuple(games), texts(data["deleted"]))
