"""Turn clicks into an Azul move: first the tiles and then a line or the floor, or a square of the grey wall."""

from functools import partial

from azul_aurum.app.base.controls import Button
from azul_aurum.app.base.screen import Screen, Spots
from azul_aurum.app.play.table_state import ClickResult, Picked
from azul_aurum.azul import Game, Move, WallMove, spots
from azul_aurum.azul.rules import SIZE
from azul_aurum.azul.tiles import MARKER, colour_name, tiles_name
from azul_aurum.core.errors import IllegalMove
from azul_aurum.core.language import _, is_you, sentences
from azul_aurum.core.overlays import split_seat


def path(game: Game, move: Move | WallMove) -> Picked:
    """Return the spots to click for a move, in order."""
    if isinstance(move, WallMove):
        return (spots.square(move.line, move.column, game.to_move),)
    return spots.tiles(move.factory, move.colour), spots.line(move.line, game.to_move)


def placings(game: Game, picked: Picked) -> dict[str, Move | WallMove]:
    """Return each spot that would finish a move, with that move."""
    if game.phase == "tile":
        return {path(game, move)[0]: move for move in game.legal_moves()}
    tiles = spots.read_tiles(picked[0]) if picked else None
    return {path(game, move)[1]: move for move in game.legal_moves() if move[:2] == tiles}


def clickable(game: Game) -> frozenset[str]:
    """Return every spot that answers a click, even if only to say why it cannot be chosen."""
    if game.phase == "tile":
        return frozenset(spots.square(*divmod(at, SIZE), game.to_move) for at in range(SIZE * SIZE))
    lines = (spots.line(line, seat) for seat in range(game.players) for line in (*range(SIZE), None))
    heaps = {move[:2] for move in game.legal_moves()}
    return frozenset({MARKER, *lines, *(spots.tiles(*heap) for heap in heaps)})


def offer(game: Game, picked: Picked, player: str) -> Screen:
    """Return the prompt and the spots for a player's next click, without a picture."""
    on_click = partial(_click, game, picked, player)
    lit = frozenset(placings(game, picked))
    screen = Screen(spots=Spots(clickable(game), on_click, lit, frozenset(picked)))
    turn = _("Your turn.") if is_you(player) else _("Your turn, {player}.", player=player)
    if game.phase == "tile":
        board = game.boards[game.to_move or 0]
        line = board.full_lines[0]
        prompt = _(
            "Choose a lit square in row {line} for your {colour} tile.",
            line=line + 1,
            colour=colour_name(board.lines[line][0]),
        )
        return screen._replace(message=sentences(turn, prompt))
    if not (picked and (source_and_colour := spots.read_tiles(picked[0]))):
        return screen._replace(message=sentences(turn, _("Choose a colour to take.")))
    move = Move(*source_and_colour, None)
    preview = game.preview(move)
    tiles = tiles_name(move.colour, preview.taken)
    prompt = sentences(
        _("Choose a line for {tiles}.", tiles=tiles)
        if len(lit) > 1
        else _("No line can take {tiles}, so choose the floor.", tiles=tiles),
        _("The first-player marker goes on your floor.") if preview.marker else "",
    )
    put_back = Button("put back", _("Put back"), on_click=ClickResult)
    return screen._replace(message=prompt).with_actions(put_back)


def _click(game: Game, picked: Picked, player: str, spot: str) -> ClickResult:
    owner, part = split_seat(spot)
    if spot in picked:
        return ClickResult()
    if part == MARKER:
        raise IllegalMove(
            "marker",
            _("The marker cannot be taken alone. It comes with the first tiles taken from the centre."),
        )
    if owner not in (None, game.to_move):
        whose_turn = "" if is_you(player) else _("It is {player}'s turn.", player=player)
        raise IllegalMove("other-board", sentences(_("That is not your board."), whose_turn))
    if spots.read_tiles(part):
        return ClickResult((spot,))
    if square := spots.read_square(part):
        return ClickResult(move=WallMove(*square))
    if picked and (tiles := spots.read_tiles(picked[0])):
        return ClickResult(move=Move(*tiles, spots.read_line(part)))
    raise IllegalMove("pick-first", _("First choose the tiles that you want to take."))
