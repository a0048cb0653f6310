"""Clicks to an Azul move: tiles and then a line or the floor, or on the grey wall a square."""

from functools import partial

from azul_aurum.app.base.screen import Button, Screen, Spots
from azul_aurum.app.play.table_state import ClickResult, Picked
from azul_aurum.azul import Game, Move, WallMove, spots, words
from azul_aurum.azul.rules import SIZE
from azul_aurum.azul.tiles import MARKER, colour_name, tiles_name
from azul_aurum.core.errors import IllegalMove
from azul_aurum.core.language import _, sentences
from azul_aurum.core.overlays import split_seat


def path(game: Game, move: Move | WallMove) -> Picked:
    if isinstance(move, WallMove):
        return (spots.square(move.line, move.column, game.to_move),)
    return spots.tiles(move.factory, move.colour), spots.line(move.line, game.to_move)


def placings(game: Game, picked: Picked) -> dict[str, Move | WallMove]:
    """By spot, the moves that one more click would make."""
    paths = ((path(game, move), move) for move in game.legal_moves())
    return {keys[-1]: move for keys, move in paths if keys[:-1] == picked}


def clickable(game: Game) -> frozenset[str]:
    if game.phase == "tile":
        return frozenset(spots.square(*divmod(at, SIZE), game.to_move) for at in range(SIZE * SIZE))
    lines = (spots.line(line, seat) for seat in range(game.players) for line in (*range(SIZE), None))
    return frozenset({MARKER, *lines, *(path(game, move)[0] for move in game.legal_moves())})


def offer(game: Game, picked: Picked, player: str) -> Screen:
    on_click = partial(_click, game, picked, player)
    screen = Screen(
        spots=Spots(clickable(game), on_click, frozenset(placings(game, picked)), frozenset(picked))
    )
    if game.phase == "tile":
        board = game.boards[game.to_move or 0]
        line = board.full_lines[0]
        prompt = _(
            "{player}: click a lit square in row {line} for your {colour} tile.",
            player=player,
            line=line + 1,
            colour=colour_name(board.lines[line][0]),
        )
        return screen._replace(message=prompt)
    if not (picked and (tiles := spots.read_tiles(picked[0]))):
        return screen._replace(
            message=_("Your turn, {player}: click a tile to take all of its colour.", player=player)
        )
    (factory, colour), preview = tiles, game.preview(Move(*tiles, None))
    prompt = sentences(
        _(
            "You picked {tiles} from {source}.",
            tiles=tiles_name(colour, preview.taken),
            source=words.source_name(factory),
        ),
        _("The first-player marker comes too, and goes on your floor.") if preview.marker else "",
        _("Click a lit line or the floor.")
        if len(screen.spots.lit) > 1
        else _("No line can take that colour, so click the floor."),
    )
    return screen._replace(message=prompt).with_rows(
        actions=(Button("put back", _("Put back"), on_click=ClickResult),)
    )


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
        raise IllegalMove(
            "other-board", _("That is not your board. It is the turn of {player}.", player=player)
        )
    if spots.read_tiles(part):
        return ClickResult((spot,))
    if square := spots.read_square(part):
        return ClickResult(move=WallMove(*square))
    if picked and (tiles := spots.read_tiles(picked[0])):
        return ClickResult(move=Move(*tiles, spots.read_line(part)))
    raise IllegalMove("pick-first", _("First choose the tiles that you want to take."))
