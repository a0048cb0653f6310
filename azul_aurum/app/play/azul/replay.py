"""Azul's part of a replay. `parts.ReplayLook` describes each function."""

from collections.abc import Sequence

from azul_aurum.azul import Game, Move, WallMove, words
from azul_aurum.core.language import _, paragraphs
from azul_aurum.core.overlays import Overlays
from azul_aurum.draw.layout import Panel
from azul_aurum.draw.pictures import panel_rows
from azul_aurum.records import Record
from azul_aurum.teach.retelling import table_summary

describe = words.describe_move


def counts(move: Move | WallMove) -> bool:
    return True


def rows(record: Record, marks: Overlays) -> tuple[list[list[Panel]], Overlays]:
    game: Game = record.game
    if record.length and record.undo().game.last_round != game.last_round:
        scored = table_summary(game, range(game.players), record.names)[1]
        marks = marks.plus(scored._replace(highlight=()))
    return panel_rows(game, record.names, marks), marks


def outcome(before: Game, game: Game, names: Sequence[str]) -> str:
    if game.round == before.round and not game.is_over:
        return ""
    sums, _marks = table_summary(game, range(game.players), names)
    return paragraphs(_("Round {number} is scored.", number=before.round), sums)
