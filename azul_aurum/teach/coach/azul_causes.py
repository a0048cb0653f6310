"""Split the difference between two Azul moves into facts about the two ways in which their round then ends.

A board at a round's end is worth its score and its bonuses, and what the strong bot expects of its wall and its
unfinished lines. Each of those is a cause, for the mover and for the strongest rival. A sentence says "should" unless
the move itself makes it so.
"""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from azul_aurum.azul import Board, Game, Move, score_bonus, spots
from azul_aurum.azul.board import NO_LINES
from azul_aurum.azul.rules import SIZE
from azul_aurum.azul.scoring import RoundScore, TileScore
from azul_aurum.azul.tiles import MARKER, colour_name, tiles_name
from azul_aurum.azul.wall import EMPTY
from azul_aurum.bots.azul import features
from azul_aurum.bots.azul.value import Judge, fitted_weights
from azul_aurum.bots.solver import POINT
from azul_aurum.core.language import N_, _, mid_sentence, ngettext
from azul_aurum.core.values import replaced
from azul_aurum.teach.coach.findings import Line, play_moves
from azul_aurum.teach.coach.model import Cause, CauseKind, Fact, cause_of, saying

KINDS = {
    "points": CauseKind(N_("Missing points on the wall"), "azul/05", "grow-a-cluster"),
    "floor": CauseKind(N_("Tiles on your floor"), "azul/05", "the-first-trap-too-many-tiles"),
    "trapped": CauseKind(N_("Being left with a pile that does not fit"), "azul/05", "leave-them-a-pile"),
    "bonus": CauseKind(N_("Missing a bonus"), "azul/04", "the-bonuses"),
    "wall later": CauseKind(N_("A wall that is hard to build on"), "azul/05", "begin-in-the-middle"),
    "lines later": CauseKind(
        N_("Lines that are badly set for the next round"), "azul/05", "short-lines-first"
    ),
    "marker": CauseKind(N_("Not starting the next round"), "azul/02", "from-the-centre"),
    "denying": CauseKind(N_("Leaving a rival what they need"), "azul/05", "take-what-they-need"),
    "forcing": CauseKind(N_("Letting a rival escape the floor"), "azul/05", "leave-them-a-pile"),
    "ending": CauseKind(N_("The timing of the game's end"), "azul/04", "what-ends-the-game"),
}


class _Ending(NamedTuple):
    """How a round ends after one move."""

    line: Line
    after_move: Game
    end: Game

    def score(self, seat: int) -> RoundScore:
        assert self.end.last_round
        return self.end.last_round.boards[seat]

    def tiles(self, seat: int) -> dict[int, TileScore]:
        """Return the tiles that a seat puts on its wall, by row."""
        return {tile.row: tile for tile in self.score(seat).tiles}

    def points(self, seat: int, row: int) -> int:
        return tile.points if (tile := self.tiles(seat).get(row)) else 0


def between(game: Game, better: Line, worse: Line, names: Sequence[str]) -> list[Cause]:
    """Return the parts of the difference between two lines of play from a position."""
    endings = [_Ending(line, play_moves(game, line[:1]), play_moves(game, line)) for line in (better, worse)]
    return _Comparison(game, endings[0], endings[1], names).causes()


class _Comparison:
    def __init__(self, game: Game, better: _Ending, worse: _Ending, names: Sequence[str]) -> None:
        self.game, self.better, self.worse = game, better, worse
        self.me, self.judge = game.to_move or 0, Judge(game, fitted_weights(game.rules.wall))
        walls = [board.wall for each in (better, worse) if not each.end.is_over for board in each.end.boards]
        self.to_go = max(1, min((features.wall_facts(wall).to_go for wall in walls), default=1))
        """The likeliest number of rounds to come, in a line that does not end the game."""
        others = (seat for seat in range(game.players) if seat != self.me)
        self.rival = max(others, key=partial(self._worth, worse))
        self.rivals_name = mid_sentence(names[self.rival])

    def causes(self) -> list[Cause]:
        me, rival = self.me, self.rival
        floor = self._difference(partial(_floor, seat=me))
        price = -self._difference(self._price)
        # The moves' own prices count for no more than the floors differ in the end.
        floor_now = min(price, floor, key=abs) if price * floor > 0 else 0
        causes = [
            self._cause("points", self._difference(partial(_wall, seat=me)), self._scoring),
            self._cause("floor", floor_now, self._floor_now),
            self._cause("trapped", floor - floor_now, self._floor_later),
            self._cause("bonus", self._difference(partial(_bonus, seat=me)), self._own_bonus),
            self._cause("forcing", -self._difference(partial(_floor, seat=rival)), self._forcing),
            self._cause("denying", -self._difference(partial(_bonus, seat=rival)), self._rivals_bonus),
        ]
        denied = -self._difference(partial(_wall, seat=rival))
        if self.better.end.is_over != self.worse.end.is_over:
            later = self._difference(lambda each: self._later(each, me) - self._later(each, rival))
            return [
                *causes,
                self._cause("denying", denied, self._denying),
                self._cause("ending", later, self._ending),
            ]
        # A tile that a rival does not get takes with it all that they would have built on it.
        denied -= self._difference(partial(self._wall_later, seat=rival))
        return [
            *causes,
            self._cause("denying", denied, self._denying),
            self._cause("wall later", self._difference(partial(self._wall_later, seat=me)), self._building),
            self._cause(
                "lines later", self._difference(partial(self._lines_later, seat=me)), self._own_lines
            ),
            self._cause(
                "denying", -self._difference(partial(self._lines_later, seat=rival)), self._rivals_lines
            ),
            self._cause("marker", self._difference(self._lead_from_start), self._marker),
        ]

    def _difference(self, value: Callable[[_Ending], float]) -> float:
        return value(self.better) - value(self.worse)

    def _cause(self, kind: str, points: float, fact: Callable[[_Ending, _Ending], Fact | None]) -> Cause:
        return cause_of(kind, points, fact, self.better, self.worse)

    # What each ending is worth, in points.

    def _worth(self, ending: _Ending, seat: int) -> float:
        return ending.score(seat).score + _bonus(ending, seat) + self._later(ending, seat)

    def _later(self, ending: _Ending, seat: int) -> float:
        return self._wall_later(ending, seat) + self._lines_later(ending, seat) + self._start(ending, seat)

    def _wall_later(self, ending: _Ending, seat: int) -> float:
        if ending.end.is_over:
            return 0
        return self.judge.prospects(ending.end.boards[seat].wall, NO_LINES, self.to_go) / POINT - _bonus(
            ending, seat
        )

    def _lines_later(self, ending: _Ending, seat: int) -> float:
        board = ending.end.boards[seat]
        return 0 if ending.end.is_over else self._worth_over(board, NO_LINES)

    def _worth_over(self, board: Board, lines: tuple[str, ...]) -> float:
        """Return how much more a board promises with its own lines than with these."""
        prospects = partial(self.judge.prospects, board.wall, to_go=self.to_go)
        return (prospects(board.lines) - prospects(lines)) / POINT

    def _start(self, ending: _Ending, seat: int) -> float:
        starts = not ending.end.is_over and ending.end.first_player == seat
        return self.judge.weights[self.to_go - 1][features.MARKER] / POINT if starts else 0

    def _lead_from_start(self, ending: _Ending) -> float:
        return self._start(ending, self.me) - self._start(ending, self.rival)

    def _price(self, ending: _Ending) -> int:
        move = self.game.read_move(ending.line[0])
        return -self.game.preview(move).cost if isinstance(move, Move) else 0

    # The fact behind each part. Each is given the ending that the part favours, and then the other.

    def _scoring(self, good: _Ending, bad: _Ending) -> Fact:
        row = max(range(SIZE), key=lambda row: good.points(self.me, row) - bad.points(self.me, row))
        tile, move = good.tiles(self.me)[row], self.game.read_move(good.line[0])
        shown = spots.line(row, self.me), spots.square(row, tile.column, self.me)
        if not isinstance(move, Move):
            return partial(_say_scores, tile.points, row, is_sure=True), shown[1:]
        is_sure = _fills(self.game, move, row)
        if row in self.game.boards[self.me].full_lines:
            return saying(N_("{move} should add to what line {line} scores."), line=row + 1), shown
        return partial(_say_scores, tile.points, row, is_sure=is_sure), shown

    def _floor_now(self, good: _Ending, bad: _Ending) -> Fact:
        is_clean = not self._price(good)
        text = N_("{move} puts nothing on the floor.") if is_clean else N_("{move} puts less on the floor.")
        return saying(text), (spots.line(None, self.me),)

    def _floor_later(self, good: _Ending, bad: _Ending) -> Fact | None:
        if not (pile := self._costliest_take(bad, self.me)):
            return None
        tiles = tiles_name(*pile)
        return (
            saying(N_("{move} should avoid being left with {tiles} for the floor."), tiles=tiles),
            (spots.line(None, self.me), *self._on_offer(pile[0])),
        )

    def _forcing(self, good: _Ending, bad: _Ending) -> Fact | None:
        if not (pile := self._costliest_take(good, self.rival)):
            return None
        values = {"player": self.rivals_name, "tiles": tiles_name(*pile)}
        return (
            saying(N_("{move} should leave {player} with {tiles} for the floor."), **values),
            (spots.line(None, self.rival), *self._on_offer(pile[0])),
        )

    def _costliest_take(self, ending: _Ending, seat: int) -> tuple[str, int] | None:
        """Return the colour and number of the most tiles that one later move of a line drops on a seat's floor."""
        game, piles = ending.after_move, []
        for move in map(game.read_move, ending.line[1:]):
            if game.to_move == seat and isinstance(move, Move) and (preview := game.preview(move)).on_floor:
                piles.append((move.colour, preview.on_floor + preview.to_lid))
            game = game.play(move)
        return max(piles, key=lambda pile: pile[1], default=None)

    def _on_offer(self, colour: str) -> tuple[str, ...]:
        sources = (*enumerate(self.game.factories), (None, self.game.centre))
        return tuple(spots.tiles(number, colour) for number, tiles in sources if colour in tiles)

    def _denying(self, good: _Ending, bad: _Ending) -> Fact | None:
        rival, player = self.rival, self.rivals_name
        lost = [row for row in bad.tiles(rival) if bad.tiles(rival)[row] != good.tiles(rival).get(row)]
        if not lost:
            return None
        row = max(lost, key=lambda row: bad.points(rival, row) - good.points(rival, row))
        shown, values = (spots.line(row, rival),), {"player": player, "line": row + 1}
        if row in good.tiles(rival):
            return saying(N_("{move} should leave {player} less from line {line}."), **values), shown
        tiles, after = self.game.boards[rival].lines[row], good.after_move
        left = (after.centre + "".join(after.factories)).count(tiles[0]) if tiles else SIZE
        if len(tiles) + left <= row:
            return saying(N_("{move} stops {player} from finishing line {line}."), **values), shown
        if after.to_move == rival and any(_fills(after, move, row) for move in after.legal_moves()):
            return saying(N_("{move} should leave {player} too busy to fill line {line}."), **values), shown
        return saying(N_("{move} should keep {player} from filling line {line}."), **values), shown

    def _own_bonus(self, good: _Ending, bad: _Ending) -> Fact:
        what, shown = _extra_bonus(good, bad, self.me)
        return saying(N_("{move} should complete {what}, for its bonus."), what=what), shown

    def _rivals_bonus(self, good: _Ending, bad: _Ending) -> Fact:
        what, shown = _extra_bonus(bad, good, self.rival)
        values = {"player": self.rivals_name, "what": what}
        return saying(N_("{move} should keep {player} from completing {what}."), **values), shown

    def _building(self, good: _Ending, bad: _Ending) -> Fact | None:
        wall, other = good.end.boards[self.me].wall, bad.end.boards[self.me].wall
        new = [each for each in good.tiles(self.me).values() if other.row(each.row)[each.column] == EMPTY]
        if not new:
            return None

        def in_column(tile: TileScore) -> int:
            return SIZE - wall.column(tile.column).count(EMPTY)

        def of_colour(tile: TileScore) -> int:
            return wall.squares.count(wall.row(tile.row)[tile.column])

        tile = max(new, key=lambda tile: (max(in_column(tile), of_colour(tile)), tile.row))
        shown, count = (spots.square(tile.row, tile.column, self.me),), max(in_column(tile), of_colour(tile))
        colour = wall.row(tile.row)[tile.column]
        what = _column_name(tile.column) if in_column(tile) == count else _colour_name(colour)
        if _fills(self.game, self.game.read_move(good.line[0]), tile.row):
            if count < 3:
                text = N_("{move} finishes line {line}, whose wall tile is well placed to build on.")
            else:
                text = N_("{move} finishes line {line}, bringing {what} to {n} of 5, towards a bonus.")
        elif count < 3:
            text = N_(
                "{move} should let a later turn fill line {line} with {colour}, a good tile to build on."
            )
        else:
            text = N_("{move} should let a later turn fill line {line}, bringing {what} to {n} of 5.")
        return saying(text, line=tile.row + 1, what=what, n=count, colour=colour_name(colour)), shown

    def _line_that_differs(self, good: _Ending, bad: _Ending, seat: int) -> tuple[int, bool]:
        """Return the line that most favours one ending over another, and whether that is by the tiles that it has."""

        def worth(ending: _Ending, line: int) -> float:
            board = ending.end.boards[seat]
            return self._worth_over(board, replaced(board.lines, line, ""))

        line = max(range(SIZE), key=lambda line: worth(good, line) - worth(bad, line))
        return line, worth(good, line) > max(0, -worth(bad, line))

    def _own_lines(self, good: _Ending, bad: _Ending) -> Fact | None:
        line, has_tiles = self._line_that_differs(good, bad, self.me)
        shown, tiles = (spots.line(line, self.me),), good.end.boards[self.me].lines[line]
        if has_tiles:
            values = {"line": line + 1, "tiles": tiles_name(tiles[0], len(tiles))}
            return saying(N_("{move} should leave {tiles} on line {line}, for next round."), **values), shown
        if tiles or not bad.end.boards[self.me].lines[line]:
            return None
        if line in good.tiles(self.me):
            return saying(N_("{move} should clear line {line}, ready for next round."), line=line + 1), shown
        return saying(N_("{move} should leave line {line} free for next round."), line=line + 1), shown

    def _rivals_lines(self, good: _Ending, bad: _Ending) -> Fact | None:
        line, has_tiles = self._line_that_differs(bad, good, self.rival)
        shown, values = (spots.line(line, self.rival),), {"player": self.rivals_name, "line": line + 1}
        if has_tiles:
            return saying(N_("{move} should deny {player} a good start on line {line}."), **values), shown
        if not good.end.boards[self.rival].lines[line]:
            return None
        return saying(N_("{move} should leave {player} stuck on line {line}."), **values), shown

    def _marker(self, good: _Ending, bad: _Ending) -> Fact | None:
        if good.end.first_player != self.me:
            return None
        if MARKER in good.after_move.boards[self.me].floor:
            return saying(N_("{move} takes the marker, and the next round's first turn.")), (MARKER,)
        return saying(N_("{move} should win the marker, and the next round's first turn.")), (MARKER,)

    def _ending(self, good: _Ending, bad: _Ending) -> Fact:
        over = (good if good.end.is_over else bad).end
        rows = tuple(
            spots.line(row, seat) for seat, each in enumerate(over.boards) for row in each.wall.full_rows
        )
        if good.end.is_over:
            return saying(
                N_("{move} should end the game, before {player} can gain."), player=self.rivals_name
            ), rows
        return saying(N_("{move} should keep the game going, with more to gain.")), rows


def _wall(ending: _Ending, seat: int) -> int:
    return sum(tile.points for tile in ending.score(seat).tiles)


def _floor(ending: _Ending, seat: int) -> int:
    """Return the points that a seat really pays for its floor, as 0 or less."""
    return ending.score(seat).floor + ending.score(seat).forgiven


def _bonus(ending: _Ending, seat: int) -> int:
    return score_bonus(ending.score(seat).after.wall).total


def _fills(game: Game, move: object, line: int) -> bool:
    return isinstance(move, Move) and move.line == line and line in game.preview(move).board.full_lines


def _say_scores(points: int, row: int, it: str, *, is_sure: bool) -> str:
    if is_sure:
        return _("{move} scores {n} on line {line}.", move=it, n=points, line=row + 1)
    return ngettext(
        "{move} should get line {line} filled, for {n} point.",
        "{move} should get line {line} filled, for {n} points.",
        points,
        move=it,
        line=row + 1,
    )


def _column_name(column: int) -> str:
    return _("column {column}", column=column + 1)


def _colour_name(colour: str) -> str:
    return _("the {colour} set", colour=colour_name(colour))


def _extra_bonus(richer: _Ending, poorer: _Ending, seat: int) -> tuple[str, tuple[str, ...]]:
    """Return the name and the squares of the largest bonus that a seat has in one ending, and not in the other."""
    wall = richer.score(seat).after.wall
    has, had = score_bonus(wall), score_bonus(poorer.score(seat).after.wall)
    if colours := [each for each in has.colours if each not in had.colours]:
        squares = (divmod(at, SIZE) for at, colour in enumerate(wall.squares) if colour == colours[0])
        return _colour_name(colours[0]), tuple(spots.square(row, column, seat) for row, column in squares)
    if columns := [each for each in has.columns if each not in had.columns]:
        return _column_name(columns[0]), tuple(spots.square(row, columns[0], seat) for row in range(SIZE))
    row = next(each for each in has.rows if each not in had.rows)
    return _("row {row}", row=row + 1), tuple(spots.square(row, column, seat) for column in range(SIZE))
