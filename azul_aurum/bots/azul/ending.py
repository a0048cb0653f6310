"""Solving the last round of a two-player game.

A move changes only the table and one board. A round has millions of positions but few tables and boards, so the engine
is asked about each of those once, and a state is one table with two boards.
"""

from collections.abc import Hashable, Iterator
from dataclasses import dataclass, field
from operator import itemgetter
from typing import NamedTuple

from azul_aurum.azul import Board, Game, Move, Wall, score_bonus
from azul_aurum.azul.board import floor_points, make_board, put_tiles
from azul_aurum.azul.rules import LAST_ROUND
from azul_aurum.azul.scoring import after_floor
from azul_aurum.azul.tilings import tilings
from azul_aurum.bots.azul.value import Judge, fitted_weights
from azul_aurum.bots.solver import INFINITY, POINT, Solver

MOST_HEAPS = 8


def heaps(game: Game) -> int:
    """Count the heaps that are left to take. A heap is one colour in one factory or in the centre."""
    return sum(len(set(tiles)) for tiles in (game.centre, *game.factories))


def in_reach(game: Game) -> bool:
    """Return whether the position can be solved: two players, few heaps left, and a round that can be the last.

    That is round `LAST_ROUND`, or one in which a line that is already full can complete a row.
    """
    if game.players != 2 or heaps(game) > MOST_HEAPS:
        return False
    return game.round >= LAST_ROUND or any(
        way.after.wall.has_full_row for board in game.boards for way in tilings(board)
    )


def solver(game: Game) -> "AzulSolver | None":
    return AzulSolver(game) if in_reach(game) else None


class _Take(NamedTuple):
    """The tiles that one move takes, and whether the marker comes with them."""

    tiles: str
    marker: bool


@dataclass(eq=False, slots=True)
class _TilesOnOffer:
    """The tiles on offer, as their number of heaps and each way to take one, with the table that it leaves."""

    heaps: int
    takes: "list[tuple[_Take, _TilesOnOffer]]"


@dataclass(eq=False, slots=True)
class _Player:
    """One player's board and marker."""

    board: Board
    marker: bool
    worth: int
    """The final score if the game ends with no more tiles taken, in hundredths, plus one for each complete row."""
    ends: bool
    """Whether it completes a row however it is tiled."""
    placings: "dict[_Take, list[_Player]]" = field(default_factory=dict)


class _Tiling(NamedTuple):
    """What one way of tiling a board gives: its points, its fallen tiles, and the wall's bonus and complete rows."""

    points: int
    fallen: int
    bonus: int
    rows: int


_State = tuple[_TilesOnOffer, int, _Player, _Player]
"""The table, the seat to move, its board and the other."""


class AzulSolver(Solver[Game, _State]):
    """The solver for the last round of a two-player Azul game."""

    def __init__(self, start: Game, limit: int = INFINITY) -> None:
        super().__init__(start, limit)
        self._judge = Judge(start, fitted_weights(start.rules.wall))
        self._tables: dict[Hashable, _TilesOnOffer] = {}
        self._players: dict[Hashable, _Player] = {}
        self._tilings: dict[Hashable, list[_Tiling]] = {}

    def state(self, game: Game) -> _State | int:
        seat = game.to_move or 0
        starter = game.first_player if game.to_move is None else game.marker
        mover, other = (self._player(game.boards[each], each == starter) for each in (seat, 1 - seat))
        return (self._table(game), seat, mover, other) if heaps(game) else self._end(seat, mover, other)

    def about(self, state: _State) -> tuple[Hashable, int]:
        return state, state[1]

    def following(self, state: _State) -> Iterator[_State | int]:
        table, seat, mover, other = state
        options = []
        for take, left in table.takes:
            players = self._placings(mover, take)
            if left.heaps < 2 and (other.ends or (mover.ends and not mover.board.wall.grey)):
                # The mover has no other turn and cannot keep the game going, so only the score counts.
                players = players[:1]
            options += [(player.worth, left, player) for player in players]
        options.sort(key=itemgetter(0), reverse=True)
        for _worth, left, player in options:
            yield (left, 1 - seat, other, player) if left.heaps else self._end(seat, player, other)

    def _end(self, seat: int, own: _Player, other: _Player) -> int:
        """Return the value once all tiles are taken. `own` is this seat's board."""
        if own.ends or other.ends or self._judge.last_round:
            return own.worth - other.worth if seat == self.seat else other.worth - own.worth
        # On the grey wall a tile from a higher line can block the row, and then the game goes on.
        self.exact = False
        first, second = (other, own) if seat else (own, other)
        starter = 0 if first.marker else 1 if second.marker else self.start.first_player
        replies = [way.tiled for way in tilings(second.board)]
        lead = max(
            min(self._judge.lead((way.tiled, reply), starter, 0) for reply in replies)
            for way in tilings(first.board)
        )
        return -lead if self.seat else lead

    def _table(self, game: Game) -> _TilesOnOffer:
        key = game.centre, game.marker is None, *sorted(game.factories)
        if key not in self._tables:
            count, takes = heaps(game), dict[tuple[_Take, _TilesOnOffer], None]()
            for factory, tiles in ((None, game.centre), *enumerate(game.factories)):
                for colour in dict.fromkeys(tiles):
                    take = _Take(colour * tiles.count(colour), factory is None and game.marker is None)
                    left = (
                        self._table(game.play(Move(factory, colour, None)))
                        if count > 1
                        else _TilesOnOffer(0, [])
                    )
                    takes[take, left] = None
            self._tables[key] = _TilesOnOffer(count, list(takes))
        return self._tables[key]

    def _placings(self, player: _Player, take: _Take) -> list[_Player]:
        """Return the player after each way of placing these tiles, best first."""
        if take not in player.placings:
            lines = (*player.board.open_lines(take.tiles[0]), None)
            boards = (put_tiles(player.board, take.tiles, line, take.marker)[0] for line in lines)
            players = [self._player(board, player.marker or take.marker) for board in boards]
            player.placings[take] = sorted(players, key=lambda each: -each.worth)
        return player.placings[take]

    def _player(self, board: Board, marker: bool) -> _Player:
        wall, lines, floor, score, _mask = board
        key = wall, lines, len(floor), score, marker
        if key not in self._players:
            ways = self._tiled(
                wall, tuple([tiles if len(tiles) > n else "" for n, tiles in enumerate(lines)])
            )
            worth = max(
                POINT * (after_floor(score + way.points, floor_points(len(floor) + way.fallen)) + way.bonus)
                + way.rows
                for way in ways
            )
            self._players[key] = _Player(board, marker, worth, all(way.rows for way in ways))
        return self._players[key]

    def _tiled(self, wall: Wall, full: tuple[str, ...]) -> list[_Tiling]:
        if (wall, full) not in self._tilings:
            boards = [way.tiled for way in tilings(make_board(wall, full))]
            self._tilings[wall, full] = [
                _Tiling(each.score, len(each.floor), score_bonus(each.wall).total, len(each.wall.full_rows))
                for each in boards
            ]
        return self._tilings[wall, full]
