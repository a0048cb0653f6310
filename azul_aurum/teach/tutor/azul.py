"""Azul's part of the tutor. `tips.Tutor` explains each function."""

from collections.abc import Iterator
from functools import partial

from azul_aurum.azul import Board, Game, Move, View, WallMove, spots, words
from azul_aurum.azul.rules import FACTORY_SIZE, SIZE
from azul_aurum.azul.tiles import MARKER, colour_name, tiles_name
from azul_aurum.azul.wall import EMPTY
from azul_aurum.core.language import _, ngettext, sentences
from azul_aurum.core.overlays import Overlays
from azul_aurum.records.games import AZUL
from azul_aurum.teach.tutor.tips import OwnScore, Situation, Tip, Tutor, gist, joined, rule_tip

_tip = partial(rule_tip, AZUL)


def _lit(*names: str) -> Overlays:
    return Overlays(highlight=names)


def _wall_row(row: int, seat: int) -> Overlays:
    return Overlays(runs=((spots.square(row, 0, seat), spots.square(row, SIZE - 1, seat)),))


def needed(situation: Situation) -> Iterator[Tip]:
    view: View = situation.view
    if view.phase == "tile":
        yield _tip("tile-points", "both-ways")
        yield _tip("grey-wall")
    elif situation.picked and (tiles := spots.read_tiles(situation.picked[0])):
        yield from _choosing_a_line(view, tiles[1])
    else:
        yield from _choosing_tiles(view)


def _basics(view: View) -> Iterator[Tip]:
    lines = spots.line(0, view.seat), spots.line(SIZE - 1, view.seat)
    yield _tip("overview", "tiling", marks=Overlays(runs=(lines,)))
    factories = (spots.source(number) for number, tiles in enumerate(view.factories) if tiles)
    yield _tip("take", marks=_lit(*factories))


def _choosing_tiles(view: View) -> Iterator[Tip]:
    yield from _basics(view)
    if view.centre:
        yield _tip("centre", marks=_lit(spots.CENTRE))
        if view.marker is None:
            yield _tip("marker", marks=_lit(MARKER))
    if (fullest := _fullest_row(view))[0] >= SIZE - 1:
        yield _ending(*fullest[1:])


def _choosing_a_line(view: View, colour: str) -> Iterator[Tip]:
    yield _tip("one-line", "line-colour")
    yield _tip("overflow", "floor", marks=_lit(spots.line(None, view.seat)))
    wall = view.board.wall
    if rows := [row for row in range(SIZE) if colour in wall.row(row)]:
        square = spots.square(rows[0], wall.row(rows[0]).index(colour), view.seat)
        marks = Overlays(highlight=(square,), wrong=(spots.line(rows[0], view.seat),))
        yield _tip("wall-colour", marks=marks, line=rows[0] + 1, colour=colour_name(colour))


def _fullest_row(view: View) -> tuple[int, int, int]:
    """Return how many tiles the fullest wall row at the table has, which row it is, and whose."""
    return max(
        (SIZE - board.wall.row(row).count(EMPTY), row, seat)
        for seat, board in enumerate(view.boards)
        for row in range(SIZE)
    )


def _ending(row: int, seat: int) -> Tip:
    return _tip("game-end", marks=_wall_row(row, seat))


def news(situation: Situation) -> Iterator[Tip]:
    view: View = situation.view
    board = view.board
    if view.phase != "take":
        return
    if view.round == 1 and not any(board.lines) and not board.floor:
        # Someone who is waiting for their first turn can hear the basics, but no news would make sense yet.
        yield from [] if situation.is_choosing else [joined(*_basics(view))]
        return
    for before, move, _after in situation.latest_turns:
        if before.round == view.round and isinstance(move, Move):
            yield from _what_fell(before, move, situation.names[before.to_move])
        elif before.round != view.round and len(before.bag) < len(view.factories) * FACTORY_SIZE:
            yield _tip("empty-bag", marks=_lit("bag", "lid"))
    if board.full_lines:
        line = board.full_lines[0]
        yield _tip("round-end", marks=_lit(spots.line(line, view.seat)), line=line + 1)
    if view.round > 1:
        yield from _later_rounds(view, board)


def _what_fell(before: Game, move: Move, player: str) -> Iterator[Tip]:
    """Yield a tip on each reason for which a move put something on the floor."""
    preview = before.preview(move)
    taking = Tip((), words.describe_take(before, move, player), _lit(spots.line(None, before.to_move)))
    if preview.to_lid:
        yield joined(taking, _tip("full-floor", key="saw full-floor"))
    if move.line is None:
        yield joined(taking, _tip("choose-floor", key="saw choose-floor"))
    elif preview.on_floor:
        why = ngettext(
            "{n} tile does not fit there, so it falls to the floor and will cost points.",
            "{n} tiles do not fit there, so they fall to the floor and will cost points.",
            preview.on_floor + preview.to_lid,
        )
        yield joined(taking, Tip(("saw overflow",), why))
    if preview.marker:
        yield joined(
            taking,
            Tip(("saw marker",), _("That was the first take from the centre, so the marker comes too.")),
        )


def _later_rounds(view: View, board: Board) -> Iterator[Tip]:
    is_new_round = all(view.factories)
    if is_new_round and (waiting := [line for line, tiles in enumerate(board.lines) if tiles]):
        yield _tip("unfinished", marks=_lit(*(spots.line(line, view.seat) for line in waiting)))
    colours = [tiles[0] for tiles in board.lines if tiles]
    if twice := [line for line, tiles in enumerate(board.lines) if tiles and colours.count(tiles[0]) > 1]:
        yield _tip("two-lines", marks=_lit(*(spots.line(line, view.seat) for line in twice)))
    yield _ending(*_fullest_row(view)[1:])
    column = spots.square(0, 2, view.seat), spots.square(SIZE - 1, 2, view.seat)
    yield _tip("bonuses", marks=_wall_row(0, view.seat).plus(Overlays(runs=(column,))))


def accident(view: View, move: Move | WallMove) -> Tip | None:
    if isinstance(move, WallMove):
        return None
    preview, floor = view.preview(move), _lit(spots.line(None, view.seat))
    fallen = preview.on_floor + preview.to_lid
    cost = ngettext("That costs you {n} point.", "That costs you {n} points.", -preview.cost)
    if move.line is None and view.board.open_lines(move.colour) and preview.cost:
        text = _("A line could take {tiles}, but you chose the floor.", tiles=tiles_name(move.colour, fallen))
        return Tip(("warning choose-floor",), sentences(text, cost), floor)
    if fallen > 1 and any(view.preview(str(other)).cost > preview.cost for other in view.legal_moves()):
        text = _("{tiles} will not fit, and will fall to your floor.", tiles=tiles_name(move.colour, fallen))
        return Tip(("warning overflow",), sentences(text, cost), floor)
    return None


def own_score(view: View) -> OwnScore | None:
    assert view.last_round
    score = view.last_round.boards[view.seat]
    # On the grey wall, each tile was scored as its square was chosen.
    board = score.tiled if score.before.wall.grey else score.before
    if not (board.full_lines or board.floor):
        return None
    tips = []
    if board.full_lines:
        squares = (spots.square(tile.row, tile.column) for tile in score.tiles)
        tips.append(_tip("tile-points", "both-ways", marks=_lit(*squares)))
    if score.forgiven:
        tips.append(Tip(("zero",), gist(AZUL, "zero")))
    return OwnScore(str(board), tuple(tips))


TUTOR = Tutor(
    needed=needed,
    news=news,
    accident=accident,
    own_score=own_score,
    score_kind="round",
    score_topic="scoring",
    rules_shown_by={
        "centre": ("take", "centre"),
        "lines": ("one-line", "line-colour", "wall-colour", "two-lines"),
        "falls": ("overflow",),
        "tile": ("tile-points", "both-ways"),
        "floor": ("floor",),
        "round": ("overview", "tiling", "round-end", "unfinished", "tile-points", "both-ways", "floor"),
        "refill": ("empty-bag",),
        "ending": ("game-end",),
        "bonus": ("bonuses",),
        "winner": ("winner",),
    },
    rare_rules=lambda view: ("choose-floor", "two-lines", "zero", "full-floor", "empty-bag", "winner"),
)
