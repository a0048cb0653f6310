"""Azul's part of the coach: what a move does for its player and to the others. `model.Coach` explains each function."""

from collections.abc import Iterator, Sequence
from random import Random

from azul_aurum import bots
from azul_aurum.azul import Board, Game, Move, View, WallMove, score_bonus, score_tile, spots, words
from azul_aurum.azul.board import floor_points, put_tiles
from azul_aurum.azul.rules import COLOUR_BONUS, COLUMN_BONUS, ROW_BONUS
from azul_aurum.azul.scoring import LineStep, tile_line
from azul_aurum.azul.tiles import colour_name, tiles_name
from azul_aurum.azul.tilings import tilings
from azul_aurum.bots.azul.ending import heaps
from azul_aurum.bots.azul.value import Judge, fitted_weights
from azul_aurum.bots.solver import POINT
from azul_aurum.core.language import N_, _, mid_sentence, ngettext, signed
from azul_aurum.core.overlays import Scene
from azul_aurum.teach.coach.model import Coach, Figure, Lesson
from azul_aurum.teach.retelling import table_summary

EFFORT = 24_000
# A smaller pile than this is no threat worth a sentence.
_PILE = 3

_WALL = N_("With the better move, the wall scores {better} for {player} instead of {played}.")
_FLOOR = N_("With the better move, the floor comes to {better} for {player} instead of {played}.")
_BONUSES = N_("With the better move, the bonuses come to {better} for {player} instead of {played}.")


def describe(view: View, move: Move | WallMove, player: str) -> str:
    return words.describe_move(view.sample(Random(0)), move, player)


def move_spots(move: Move | WallMove, seat: int) -> tuple[str, ...]:
    if isinstance(move, WallMove):
        return (spots.square(move.line, move.column, seat),)
    return spots.tiles(move.factory, move.colour), spots.line(move.line, seat)


def effect(view: View, move: Move | WallMove) -> object:
    """Return what a move comes to. The same move from two factories with the same tiles is counted as one."""
    if isinstance(move, Move) and move.factory is not None:
        return view.factories[move.factory], move.colour, move.line
    return move


def idea(view: View, move: Move | WallMove) -> object:
    """Return which tiles a move takes, whichever line they go on."""
    return effect(view, move._replace(line=None) if isinstance(move, Move) else move)


def price(view: View, move: Move | WallMove) -> int:
    """Return the points that a move costs on the floor."""
    return -view.preview(move).cost if isinstance(move, Move) else 0


def reasons(view: View, move: Move | WallMove, names: Sequence[str], solved: bool) -> Iterator[str]:
    """Yield sentences that say what a move achieves and what it costs."""
    if isinstance(move, WallMove):
        yield from _column(view.board, move)
        return
    preview = view.preview(move)
    # Without a dealer, a round's last move leaves an empty table instead of a made-up deal.
    after = view.sample(Random(0)).with_dealer(manual=True).play(move)
    if move.line is not None:
        yield from _line(preview.board, move.line, _on_table(after, move.colour))
    elif not view.board.open_lines(move.colour):
        yield _("No line can take {colour}.", colour=colour_name(move.colour))
    else:
        yield _("Leaves the lines free for other tiles.")
    if preview.marker:
        yield _("Takes the first-player marker, and so starts any next round.")
    for seat, board in enumerate(view.boards):
        if seat != view.seat:
            yield from _denied(board, move.colour, _on_table(view, move.colour), preview.taken, names[seat])
    if after.phase == "take":
        assert after.to_move is not None
        for seat in (after.to_move, view.seat):
            yield _worst_pile(after.boards[seat], after.centre, names[seat])
    else:
        yield _("Takes the last tiles, which ends the round.")


def _on_table(table: Game | View, colour: str) -> int:
    return (table.centre + "".join(table.factories)).count(colour)


def _line(board: Board, line: int, left: int) -> Iterator[str]:
    """Say what a line is worth once the move's tiles are on it. `left` of its colour are still on the table."""
    colour, missing = board.lines[line][0], line + 1 - len(board.lines[line])
    if missing:
        yield ngettext(
            "Line {line} then needs {n} more tile, with {left} of that colour left on the table.",
            "Line {line} then needs {n} more tiles, with {left} of that colour left on the table.",
            missing,
            line=line + 1,
            left=left,
        )
        squares = [score_tile(board.wall, line, at).points for at in board.wall.columns_for(line, colour)]
        if not squares:
            yield _no_square(line, colour)
        elif max(squares) > 1:
            yield _("As the wall stands, that line is worth {points} points.", points=max(squares))
        return
    steps = [step for way in tilings(board) for step in way.steps if step.line == line]
    step = max(steps, key=lambda step: step.tile.points if step.tile else 0)
    if step.tile is None:
        yield words.describe_step(step)
    elif board.wall.grey:
        yield ngettext(
            "Finishes line {line} for {n} point on its best square.",
            "Finishes line {line} for {n} points on its best square.",
            step.tile.points,
            line=line + 1,
        )
    else:
        yield ngettext(
            "Finishes line {line} for {n} point.",
            "Finishes line {line} for {n} points.",
            step.tile.points,
            line=line + 1,
        )
    yield from _bonuses(step)


def _bonuses(step: LineStep) -> Iterator[str]:
    before, after = score_bonus(step.before.wall), score_bonus(step.after.wall)
    if after.columns != before.columns:
        yield _("Completes a column: {bonus} at the end.", bonus=signed(COLUMN_BONUS))
    if after.colours != before.colours:
        yield _("Completes a colour: {bonus} at the end.", bonus=signed(COLOUR_BONUS))
    if after.rows != before.rows:
        yield _("Completes a row: {bonus}, and the game ends with this round.", bonus=signed(ROW_BONUS))


def _denied(board: Board, colour: str, offered: int, taken: int, player: str) -> Iterator[str]:
    """Say which of a rival's lines can no longer be finished this round, once these tiles are taken."""
    for line, tiles in enumerate(board.lines):
        if colour in tiles and offered - taken < line + 1 - len(tiles) <= offered:
            yield _(
                "Leaves too few {colour} tiles for {player} to finish line {line} this round.",
                colour=colour_name(colour),
                player=mid_sentence(player),
                line=line + 1,
            )


def _worst_pile(board: Board, centre: str, player: str) -> str:
    """Say which pile in the centre would cost this board most, even in its best place.

    A small pile counts only if it is the centre's only one. Returns "" if the cost is under 2 points.
    """
    costs = {
        colour: max(
            floor_points(len(put_tiles(board, colour * centre.count(colour), line, False)[0].floor))
            for line in (*board.open_lines(colour), None)
        )
        - floor_points(len(board.floor))
        for colour in dict.fromkeys(centre)
        if centre.count(colour) >= _PILE or not centre.strip(colour)
    }
    colour = min(costs, key=costs.__getitem__, default=None)
    if colour is None or costs[colour] > -2:
        return ""
    tiles, cost = tiles_name(colour, centre.count(colour)), signed(costs[colour])
    if board.open_lines(colour):
        return _(
            "Leaves {tiles} in the centre, too many for {player}. Taking them means {cost}.",
            tiles=tiles,
            player=mid_sentence(player),
            cost=cost,
        )
    return _(
        "Leaves {tiles} in the centre, with no line for {player} to put them on. Taking them means {cost}.",
        tiles=tiles,
        player=mid_sentence(player),
        cost=cost,
    )


def _column(board: Board, move: WallMove) -> Iterator[str]:
    step = tile_line(board, *move)
    assert step.tile
    yield words.describe_tile(step.tile)
    yield from _bonuses(step)
    for line, tiles in enumerate(step.after.lines):
        if (
            tiles
            and board.wall.columns_for(line, tiles[0])
            and not step.after.wall.columns_for(line, tiles[0])
        ):
            yield _no_square(line, tiles[0])


def _no_square(line: int, colour: str) -> str:
    return _(
        "Wall row {line} then has no square for the {colour} on line {line}.",
        line=line + 1,
        colour=colour_name(colour),
    )


def figures(game: Game, end: Game, names: Sequence[str]) -> Iterator[Figure]:
    """Yield the figures that compare the mover's round with that of the rival who has most points."""
    assert end.last_round
    seat = game.to_move or 0
    rival = max((other for other in range(game.players) if other != seat), key=game.scores.__getitem__)
    for who, sign, on_wall, on_floor in (
        (seat, 1, "grow-a-cluster", "the-first-trap-too-many-tiles"),
        (rival, -1, "take-what-they-need", "leave-them-a-pile"),
    ):
        score, player = end.last_round.boards[who], names[who]
        wall, bonus = sum(tile.points for tile in score.tiles), score_bonus(score.after.wall).total
        yield Figure(player, _("wall"), wall, sign, _WALL, ("azul/05", on_wall))
        yield Figure(player, _("floor"), score.floor, sign, _FLOOR, ("azul/05", on_floor), score.forgiven)
        yield Figure(player, _("a score stops at 0"), score.forgiven, is_rare=True)
        yield Figure(player, _("bonuses"), bonus, sign, _BONUSES, ("azul/04", "the-bonuses"))
        yield Figure(player, _("Total"), score.score + bonus)


def outlook(game: Game, end: Game) -> float:
    """Estimate the mover's lead, in points, once the round has reached `end`."""
    return (
        Judge(game, fitted_weights(game.rules.wall)).lead(end.boards, end.first_player, game.to_move or 0)
        / POINT
    )


def lesson(view: View, played: Move | WallMove, better: Move | WallMove) -> Lesson:
    if isinstance(played, WallMove):
        return "azul/07", "the-grey-wall"
    if price(view, played) <= price(view, better):
        return "azul/05", "short-lines-first"
    if view.board.open_lines(played.colour):
        return "azul/05", "the-first-trap-too-many-tiles"
    return "azul/05", "the-second-trap-it-is-already-on-your-wall"


def last_scene(before: Game, end: Game) -> Scene:
    return Scene(end, table_summary(end, range(end.players), [""] * end.players)[1])


COACH = Coach(
    effort=EFFORT,
    player=bots.make("azul", "strong", effort=600),
    describe=describe,
    reasons=reasons,
    spots=move_spots,
    effect=effect,
    idea=idea,
    price=price,
    figures=figures,
    outlook=outlook,
    lesson=lesson,
    last_scene=last_scene,
    size=heaps,
    puzzle_sizes=(range(3, 5), range(4, 7), range(7, 9)),
)
