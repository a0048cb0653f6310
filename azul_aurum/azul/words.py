"""Azul's moves and scores as sentences, shared by tables, lessons and labs."""

from collections.abc import Sequence

from azul_aurum.azul.game import Game, Preview
from azul_aurum.azul.moves import Move, WallMove
from azul_aurum.azul.rules import LAST_ROUND
from azul_aurum.azul.scoring import Bonus, LineStep, Result, RoundScore, TileScore
from azul_aurum.azul.tiles import colour_name, tiles_name
from azul_aurum.core.language import _, both, is_you, ngettext, sentences, signed


def source_name(factory: int | None) -> str:
    return _("the centre") if factory is None else _("factory {number}", number=factory + 1)


def line_name(line: int | None) -> str:
    return _("the floor") if line is None else _("line {line}", line=line + 1)


def describe_move(game: Game, move: Move | WallMove, player: str) -> str:
    """Say what a player does with a move, and what falls to the floor. The move must be legal in `game`."""
    if isinstance(move, Move):
        preview = game.preview(move)
        fall = describe_fall(preview) if preview.cost or preview.marker else ""
        return sentences(describe_take(game, move, player), fall)
    line, column = move.line + 1, move.column + 1
    if is_you(player):
        return _("You put line {line}'s tile in column {column}.", line=line, column=column)
    return _("{player} puts line {line}'s tile in column {column}.", player=player, line=line, column=column)


def describe_take(game: Game, move: Move, player: str) -> str:
    """Say which tiles a player takes, and where they go."""
    tiles = tiles_name(move.colour, game.preview(move).taken)
    source, line = source_name(move.factory), line_name(move.line)
    if is_you(player):
        return _("You take {tiles} from {source} to {line}.", tiles=tiles, source=source, line=line)
    return _(
        "{player} takes {tiles} from {source} to {line}.",
        player=player,
        tiles=tiles,
        source=source,
        line=line,
    )


def describe_fall(preview: Preview) -> str:
    """Say what a move puts on the floor, and what that costs."""
    fallen, cost = preview.on_floor + preview.to_lid, signed(preview.cost)
    if not fallen:
        return (
            _("The marker goes on the floor: {cost}.", cost=cost)
            if preview.marker
            else _("Nothing falls to the floor.")
        )
    if preview.marker:
        return ngettext(
            "The marker and {n} tile go on the floor: {cost}.",
            "The marker and {n} tiles go on the floor: {cost}.",
            fallen,
            cost=cost,
        )
    return ngettext(
        "{n} tile goes on the floor: {cost}.", "{n} tiles go on the floor: {cost}.", fallen, cost=cost
    )


def describe_tile(tile: TileScore) -> str:
    across, down, points = len(tile.across), len(tile.down), tile.points
    if across > 1 and down > 1:
        return _(
            "It makes a run of {across} across and a run of {down} down: {points} points.",
            across=across,
            down=down,
            points=points,
        )
    if across > 1:
        return _("It makes a run of {across} across: {points} points.", across=across, points=points)
    if down > 1:
        return _("It makes a run of {down} down: {points} points.", down=down, points=points)
    return _("It touches no other tile: 1 point.")


def describe_step(step: LineStep) -> str:
    line, colour = step.line + 1, colour_name(step.colour)
    if step.tile is None:
        return _(
            "Wall row {line} has no space that can take {colour}, so the whole line falls to the floor.",
            line=line,
            colour=colour,
        )
    return sentences(
        _("Line {line} is full, so one {colour} tile moves to the wall.", line=line, colour=colour),
        describe_tile(step.tile),
    )


def describe_floor(score: RoundScore) -> str:
    spaces = len(score.tiled.floor)
    if not spaces:
        return _("The floor is empty, so it costs nothing.")
    cost = ngettext(
        "{n} floor space is filled: {cost}.",
        "{n} floor spaces are filled: {cost}.",
        spaces,
        cost=signed(score.floor),
    )
    if score.forgiven:
        return sentences(cost, _("A score never goes below 0, so it stops there."))
    return sentences(
        cost, _("The score goes from {before} to {after}.", before=score.tiled.score, after=score.score)
    )


def bonus_items(bonus: Bonus) -> list[tuple[str, int]]:
    """Return a name and the points for each kind of bonus that was earned."""
    names = (
        ngettext("{n} complete row", "{n} complete rows", len(bonus.rows)),
        ngettext("{n} complete column", "{n} complete columns", len(bonus.columns)),
        ngettext("{n} complete colour", "{n} complete colours", len(bonus.colours)),
    )
    return [(name, points) for name, points in zip(names, bonus.points, strict=True) if points]


def describe_bonus(bonus: Bonus) -> str:
    items = [_("{item} ({points})", item=name, points=signed(points)) for name, points in bonus_items(bonus)]
    return (
        _("Bonuses: {items}.", items=both(items))
        if items
        else _("No row, column or colour is complete, so there is no bonus.")
    )


def describe_ending(result: Result) -> str:
    if result.reason == "row":
        return _("A wall row is complete, so the game ends.")
    if result.reason == "no-tiles":
        return _("No tile is left to deal, so the game ends.")
    return _("No row was completed in {rounds} rounds, so the game ends.", rounds=LAST_ROUND)


def describe_winners(result: Result, names: Sequence[str]) -> str:
    winners, first = both(names[seat] for seat in result.winners), result.winners[0]
    points, rows = result.scores[first], len(result.bonuses[first].rows)
    if len(result.tied) == 1 and is_you(winners):
        return ngettext("You win with {n} point.", "You win with {n} points.", points)
    if len(result.tied) == 1:
        return ngettext(
            "{player} wins with {n} point.", "{player} wins with {n} points.", points, player=winners
        )
    tie = _(
        "{players} are tied on {points}, so complete rows decide.",
        players=both(names[seat] for seat in result.tied),
        points=points,
    )
    if is_you(winners):
        return sentences(tie, _("You have the most complete rows ({rows}), so you win.", rows=rows))
    if len(result.winners) == 1:
        return sentences(
            tie, _("{player} has the most complete rows ({rows}), and wins.", player=winners, rows=rows)
        )
    return sentences(
        tie, _("{players} have the same number ({rows}), so they share the win.", players=winners, rows=rows)
    )
