"""Azul's part of a score sheet, which holds each round's new wall tiles and filled floor spaces.

This module is a `games.Scorer`. The engine does the scoring.
"""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from azul_aurum.azul.board import FLOOR_SIZE, Board, make_board
from azul_aurum.azul.game import end_reason
from azul_aurum.azul.rules import FACTORIES, FACTORY_SIZE, SIZE, TILES_PER_COLOUR, Rules
from azul_aurum.azul.scoring import Result, RoundResult, RoundScore, score_game, score_round
from azul_aurum.azul.tiles import ALL_TILES, COLOURS, TILE_WORDS, colour_name, tiles_name
from azul_aurum.azul.wall import Wall, printed_column
from azul_aurum.core.errors import InvalidInput, Problems
from azul_aurum.core.language import _
from azul_aurum.core.text import list_of, quoted, tidy, whole_number

FIELDS: tuple[str, ...] = ("tiles", "floor")


class PlacedTile(NamedTuple):
    """A tile that went on the wall."""

    row: int
    colour: str
    column: int


class PlayerRound(NamedTuple):
    """What is entered for one player's round: their new wall tiles, and how many floor spaces are filled."""

    tiles: tuple[PlacedTile, ...] = ()
    floor: int = 0


def side_names(names: Sequence[str]) -> list[str]:
    return list(names)


def read_entry(fields: Mapping[str, object], players: int, rules: Rules) -> PlayerRound:
    problems, tiles, floor = Problems(), [], 0
    with problems.at("tiles"):
        given = fields.get("tiles", "")
        texts = [given] if isinstance(given, str) else problems.few(list_of(given))
        text = TILE_WORDS.in_notation(" ".join(map(tidy, texts)))
        for word in problems.few(re.findall(r"[0-9]\s*[A-Z](?:\s*>\s*[0-9])?|[^\s,;./-]+", text)):
            with problems.at("tiles"):
                tiles.append(_read_tile(word, grey=rules.wall == "grey"))
    for row, count in Counter(tile.row for tile in tiles).items():
        if count > 1:
            problems.add(_("Wall row {row} can gain only one tile in a round.", row=row + 1))
    with problems.at("floor"):
        floor = whole_number(fields.get("floor", 0), 0, FLOOR_SIZE)
    problems.check()
    return PlayerRound(tuple(sorted(tiles)), floor)


def _read_tile(word: str, *, grey: bool) -> PlacedTile:
    found = re.fullmatch(rf"([1-5])\s*([{COLOURS}])(?:\s*>\s*([1-5]))?", word)
    if not found or (grey and not found[3]):
        raise InvalidInput(
            _(
                "Cannot read {text}. Write the row and the colour, like 2R; on the grey wall add the column: 2R>4.",
                text=quoted(word),
            )
        )
    row, colour = int(found[1]) - 1, found[2]
    return PlacedTile(row, colour, int(found[3]) - 1 if found[3] else printed_column(row, colour))


def write_entry(entry: PlayerRound, rules: Rules) -> dict[str, object]:
    grey = rules.wall == "grey"
    tiles = [f"{row + 1}{colour}" + (f">{column + 1}" if grey else "") for row, colour, column in entry.tiles]
    return {"tiles": " ".join(tiles), "floor": entry.floor}


def score_entry(board: Board, entry: PlayerRound) -> RoundScore:
    """Score one player's entry, on a board that has nothing on its lines or floor."""
    problems, lines = Problems(), [""] * SIZE
    for row, colour, _column in entry.tiles:
        lines[row] = colour * (row + 1)
        if row not in board.open_lines(colour):
            problems.add(_("Wall row {row} already has {colour}.", row=row + 1, colour=colour_name(colour)))
    problems.check()
    # The floor charges by the space, so any tile stands in for those that fell.
    board = make_board(board.wall, tuple(lines), COLOURS[0] * entry.floor, board.score)
    score = score_round(board, columns={tile.row: tile.column for tile in entry.tiles})
    for step in score.steps:
        if step.tile is None:
            raise InvalidInput(
                _(
                    "Wall row {row} has no space that can take {colour}.",
                    row=step.line + 1,
                    colour=colour_name(step.colour),
                )
            )
    return score


def boards_after(results: Sequence[RoundResult], players: int, rules: Rules) -> tuple[Board, ...]:
    if results:
        return tuple(score.after for score in results[-1].boards)
    return (make_board(Wall(grey=rules.wall == "grey")),) * players


def score_entries(
    earlier: Sequence[RoundResult], entries: Sequence[PlayerRound], sides: Sequence[str], rules: Rules
) -> RoundResult:
    problems, scores = Problems(), []
    for board, entry, name in zip(boards_after(earlier, len(sides), rules), entries, sides, strict=True):
        with problems.at(name):
            scores.append(score_entry(board, entry))
    problems.check()
    return RoundResult(len(earlier) + 1, tuple(scores))


def overcounts(
    earlier: Sequence[Sequence[PlayerRound]], entries: Sequence[PlayerRound], rules: Rules
) -> list[str]:
    """Report any tiles that the round could not have supplied.

    An incomplete round is allowed, because the score keeper checks it after every tap.
    """
    dealt, found = FACTORIES[len(entries)] * FACTORY_SIZE, []
    # Tiles that earlier rounds did not need may have waited on lines, one short of full.
    waiting = (
        sum(map(_room_to_wait, earlier[-1] or [PlayerRound()] * len(entries), entries)) if earlier else 0
    )
    if earlier and rules.wall == "grey":
        waiting += sum(entry.floor for entry in entries)  # A line with no free square falls to the floor.
    most = dealt + min(waiting, sum(dealt - _fewest_tiles(sides) for sides in earlier))
    if (needed := _fewest_tiles(entries)) > most:
        found.append(
            _(
                "These lines and floors need {count} tiles, but the players can have only {most} in this round.",
                count=needed,
                most=most,
            )
        )
    # A full line leaves one tile on the wall. Its others come back only once the first bag has been dealt.
    first_bag = (len(earlier) + 1) * dealt <= len(ALL_TILES)
    placed = [tile for sides in earlier for entry in sides for tile in entry.tiles]
    used = "".join(tile.colour * (tile.row + 1 if first_bag else 1) for tile in placed)
    used += "".join(tile.colour * (tile.row + 1) for entry in entries for tile in entry.tiles)
    for colour, count in Counter(used).items():
        if count > TILES_PER_COLOUR:
            found.append(
                _(
                    "Up to here the lines need {tiles}, but the bag can have given only {most}.",
                    tiles=tiles_name(colour, count),
                    most=TILES_PER_COLOUR,
                )
            )
    return found


def _fewest_tiles(entries: Sequence[PlayerRound]) -> int:
    """Return the fewest tiles that could fill these lines and floors. One floor space may hold the marker."""
    floors = sum(entry.floor for entry in entries)
    return sum(tile.row + 1 for entry in entries for tile in entry.tiles) + max(floors - 1, 0)


def _room_to_wait(before: PlayerRound, entry: PlayerRound) -> int:
    """Return how many tiles of this entry's lines could have been left there by the round before."""
    emptied = {tile.row for tile in before.tiles}
    return sum(tile.row for tile in entry.tiles if tile.row not in emptied)


def ending(results: Sequence[RoundResult]) -> Result | None:
    """Return the game's result if the last of these rounds ended it, or else None."""
    boards = [score.after for score in results[-1].boards] if results else []
    # A sheet cannot see the bag, so it takes it that tiles are left.
    reason = end_reason(boards, ALL_TILES, len(results))
    return score_game(boards, reason) if reason else None


def totals(results: Sequence[RoundResult]) -> tuple[int, ...]:
    """Return each player's score after the last of these rounds, with the bonuses if it ended the game."""
    end = ending(results)
    return end.scores if end else results[-1].scores


def winners(results: Sequence[RoundResult]) -> tuple[int, ...]:
    end = ending(results)
    return end.winners if end else ()
