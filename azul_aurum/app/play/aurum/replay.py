"""How a saved match of Aurum is replayed. Nothing is secret in a game that has been played."""

from collections.abc import Sequence
from dataclasses import replace

from azul_aurum.aurum import Game, Move, spots, words
from azul_aurum.aurum.moves import KEEP
from azul_aurum.core.language import sentences
from azul_aurum.core.overlays import Overlays
from azul_aurum.draw.aurum.table import bottom_seat, table_rows
from azul_aurum.draw.layout import Panel
from azul_aurum.records import Record

describe = words.describe_move


def counts(move: Move) -> bool:
    """Return whether a replay stops at this move. Most moves only keep a bid, and are passed over."""
    return move != KEEP


def rows(record: Record, marks: Overlays) -> tuple[list[list[Panel]], Overlays]:
    """Return the table at the record's last position with every hand open, and the marks to draw on it."""
    game: Game = record.game
    if game.is_over:
        # The cards stay as they lay at the last pass, with the new nuggets.
        game = record.undo().game._replace(scores=game.scores)
    elif game.tricks and not game.trick:
        marks = marks.plus(spots.trick_overlays(game.tricks[-1])._replace(highlight=()))
    view = replace(game.view(bottom_seat(record.names)), bids=game.bids)
    return table_rows(view, record.names, open_hands=game.hands, last_trick=not game.trick), marks


def outcome(before: Game, game: Game, names: Sequence[str]) -> str:
    """Say how the trick or round ended, if one did between these two positions."""
    if game.last_round and (game.is_over or game.round != before.round):
        return sentences(*words.describe_nugget(game.last_round, words.side_names(names)))
    return words.describe_trick(game.tricks[-1], names) if len(game.tricks) > len(before.tricks) else ""
