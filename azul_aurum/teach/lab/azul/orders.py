"""The orders of placing a wall's tiles that score most and fewest points.

A round tiles the wall a row at a time from the top, so the search takes one step for each row of each round.
Before a step it knows the best score for every set of tiles that could be on the wall by then. It tries them all,
so the answers are exact. A score is one byte, and a run of bytes read as one integer is added or compared at once.
"""

from collections.abc import Callable, Iterator
from functools import cache, lru_cache, reduce
from math import prod
from typing import NamedTuple

from azul_aurum.azul.rules import SIZE
from azul_aurum.azul.scoring import TileScore, score_bonus, score_tile
from azul_aurum.azul.tiles import COLOURS
from azul_aurum.azul.wall import EMPTY, Wall
from azul_aurum.core.errors import InvalidInput, Problems
from azul_aurum.core.language import _, ngettext
from azul_aurum.core.text import whole_number

MOST_ROUNDS = 10
# In bytes of memory, and roughly in time. Only a nearly full wall over many rounds comes near it.
_BUDGET = 120_000_000

Progress = Callable[[int, int], None]
RowSets = list[list[int]]
"""The sets of each row's tiles that may be on the wall, as bit masks.

A step's scores have an axis for each row: its own row varies fastest, then those below, then those above.
"""


class PlacingOrder(NamedTuple):
    """One way to build a wall: the tiles that are placed in each round, with their scores."""

    rounds: tuple[tuple[TileScore, ...], ...]

    @property
    def points(self) -> int:
        return sum(tile.points for tiles in self.rounds for tile in tiles)


class Extremes(NamedTuple):
    """The highest- and lowest-scoring ways to build a wall, and its end bonus."""

    most: PlacingOrder
    fewest: PlacingOrder
    bonus: int

    def judge(self, claim: int) -> str:
        """Say whether a claimed final score, bonuses included, can be right."""
        high, low = self.most.points + self.bonus, self.fewest.points + self.bonus
        if claim > high:
            return _("{claim} is too high: no order scores more than {most}.", claim=claim, most=high)
        if claim < self.bonus:
            return _("{claim} is too low: the bonuses alone make {bonus}.", claim=claim, bonus=self.bonus)
        if claim < low:
            return ngettext(
                "{claim} can be right only if the floor cost at least {n} point.",
                "{claim} can be right only if the floor cost at least {n} points.",
                low - claim,
                claim=claim,
            )
        return _(
            "{claim} can be right, if the floor cost no more than {spare}.", claim=claim, spare=high - claim
        )


def assumptions(rounds: int) -> str:
    """Say what the two orders take for granted."""
    return ngettext(
        "These are the best and the worst order for building this wall in {n} round, with nothing on the floor.",
        "These are the best and the worst order for building this wall in {n} rounds, with nothing on the floor.",
        rounds,
    )


@lru_cache(maxsize=64)
def effort(wall: Wall, rounds: int) -> int:
    """Return how many scores the search would keep, which measures its memory and its time."""
    return sum(map(_size, _stages(wall, rounds)))


def possible_rounds(wall: Wall) -> range:
    """Return the lengths of game to offer: from the fewest rounds that can build the wall to the most we can search."""
    fewest = max(1, *(mask.bit_count() for mask in _masks(wall)))
    most = MOST_ROUNDS
    while effort(wall, most) > _BUDGET:
        most -= 1
    return range(fewest, most + 1)


def extremes(wall: Wall, rounds: int, progress: Progress = lambda done, total: None) -> Extremes:
    """Find the orders of building a wall in this many rounds that score most and fewest points.

    `progress` is called after each step, and may raise an exception to stop the search.
    """
    problems, allowed = Problems(), possible_rounds(wall)
    if not wall.tiles:
        raise InvalidInput(_("The wall is empty. Put some tiles on it first."))
    with problems.at("rounds"):
        rounds = whole_number(rounds, allowed[0], allowed[-1])
    problems.check()
    stages = list(_stages(wall, rounds))
    most = _search(wall, stages, lambda done, total: progress(done, 2 * total), most=True)
    fewest = _search(wall, stages, lambda done, total: progress(total + done, 2 * total), most=False)
    return Extremes(most, fewest, score_bonus(wall).total)


def _masks(wall: Wall) -> list[int]:
    """Return each row's tiles as a bit mask."""
    return [sum(1 << c for c in range(SIZE) if wall.at(row, c) != EMPTY) for row in range(SIZE)]


def _bits(mask: int) -> list[int]:
    return [bit for bit in range(SIZE) if mask >> bit & 1]


def _size(stage: RowSets) -> int:
    return prod(map(len, stage))


def _stages(wall: Wall, rounds: int) -> Iterator[RowSets]:
    """Yield the sets of tiles that each row may have, before the first step and after each one."""
    stage = [[0]] * SIZE
    yield stage
    for done in range(1, rounds + 1):
        for row, mask in enumerate(_masks(wall)):
            least, most = mask.bit_count() - (rounds - done), done if done == rounds else min(done, SIZE - 1)
            sets = [
                part for part in range(mask + 1) if not part & ~mask and least <= part.bit_count() <= most
            ]
            stage = [*stage[:row], sets, *stage[row + 1 :]]
            yield stage


@cache
def _points(row: int, column: int, across: int) -> bytes:
    """Return a table for `bytes.translate`, from the mask of a column's tiles to what a new tile scores there.

    `across` is the mask of the tiles already in its row.
    """
    points = bytearray(256)
    for down in range(2**SIZE):
        squares = [EMPTY] * SIZE**2
        for at in [row * SIZE + c for c in _bits(across)] + [r * SIZE + column for r in _bits(down)]:
            squares[at] = COLOURS[0]
        points[down] = score_tile(Wall("".join(squares)), row, column).points
    return bytes(points)


def _search(wall: Wall, stages: list[RowSets], progress: Progress, *, most: bool) -> PlacingOrder:
    best, work, done = [bytes(1)], sum(map(_size, stages[1:])), 0
    for step in range(len(stages) - 1):
        best.append(_step(best[-1], stages[step], stages[step + 1], step % SIZE, most))
        done += len(best[-1])
        progress(done, work)
    return _replay(wall, _trace(best, stages))


def _axes(row: int) -> list[int]:
    return [(row + later) % SIZE for later in range(SIZE)]


def _step(before: bytes, old: RowSets, new: RowSets, row: int, most: bool) -> bytes:
    """Return the best scores after one row has had its chance to gain a tile."""
    stride = len(old[row])
    size = len(before) // stride
    scores = {tiles: int.from_bytes(before[at::stride]) for at, tiles in enumerate(old[row])}
    top_bits = int.from_bytes(b"\x80" * size)

    @cache
    def gains(column: int, points: bytes) -> int:
        downs = bytes(1)
        for other in _axes(row)[1:]:
            filled = downs.translate(bytes(down | 1 << other for down in range(256)))
            downs = b"".join(filled if tiles >> column & 1 else downs for tiles in old[other])
        return int.from_bytes(downs.translate(points))

    def better(one: int, other: int) -> int:
        # Two scores for the same tiles are less than 128 apart, so no byte borrows from its neighbour.
        gaps = one + top_bits - other
        ahead = gaps & top_bits
        leads = gaps & (ahead - (ahead >> 7))
        return other + leads if most else one - leads

    def ways(tiles: int) -> Iterator[int]:
        if tiles in scores:
            yield scores[tiles]
        for column in _bits(tiles):
            if (rest := tiles ^ 1 << column) in scores:
                yield scores[rest] + gains(column, _points(row, column, rest))

    return b"".join(reduce(better, ways(tiles)).to_bytes(size) for tiles in new[row])


def _trace(best: list[bytes], stages: list[RowSets]) -> list[int | None]:
    """Walk back from the finished wall to find the column, if any, that each step filled."""

    def score(step: int, sets: list[int]) -> int | None:
        at = 0
        for row in reversed(_axes(step % SIZE)):
            if sets[row] not in (known := stages[step][row]):
                return None
            at = at * len(known) + known.index(sets[row])
        return best[step][at]

    sets = [known[0] for known in stages[-1]]
    columns: list[int | None] = []
    for step in reversed(range(len(stages) - 1)):
        row, target = step % SIZE, score(step + 1, sets)
        columns.insert(0, None)
        if score(step, sets) == target:
            continue
        for column in _bits(sets[row]):
            rest = [*sets[:row], sets[row] ^ 1 << column, *sets[row + 1 :]]
            down = sum((tiles >> column & 1) << other for other, tiles in enumerate(rest))
            earlier = score(step, rest)
            if earlier is not None and earlier + _points(row, column, rest[row])[down] == target:
                columns[0], sets = column, rest
                break
    return columns


def _replay(wall: Wall, columns: list[int | None]) -> PlacingOrder:
    built, rounds = Wall(grey=wall.grey), []
    for start in range(0, len(columns), SIZE):
        tiles = []
        for row, column in enumerate(columns[start : start + SIZE]):
            if column is not None:
                tiles.append(score_tile(built, row, column))
                built = built.with_tile(row, column, wall.at(row, column))
        rounds.append(tuple(tiles))
    return PlacingOrder(tuple(rounds))
