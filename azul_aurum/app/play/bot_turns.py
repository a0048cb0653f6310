"""A bot's turn at a table, as slow work: it seems to think, its move is shown, and then the move is made."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import partial
from random import Random

from azul_aurum import bots
from azul_aurum.app.base.controller import Progress, Work
from azul_aurum.app.play.games import parts_of
from azul_aurum.app.play.table_state import TableState
from azul_aurum.bots.players import hurried
from azul_aurum.bots.referee import checked_move
from azul_aurum.core.chance import seed_from
from azul_aurum.core.protocol import Bot, Game, Move

PACES = {"slow": 2.0, "normal": 1.0, "fast": 0.35, "instant": 0.0}
"""The seconds that one beat lasts at each pace. A bot's move takes a beat or two."""


def bot_turn(
    state: TableState, own_bots: Mapping[str, Bot], play: Callable[[Move], TableState]
) -> Work[TableState] | None:
    """Return the next part of a bot's turn, or None if no bot should move now. `play` makes its move."""
    game, beat = state.game, PACES[state.pace]
    if game.to_move in (None, *state.people) or state.paused or state.bots_paused:
        return None
    stopped = replace(state, bots_paused=True, bot_move="")

    def thinking_seconds(move: Move) -> float:
        return parts_of(game).table.beats(state, move)[0] * beat

    def showing_seconds(move: Move) -> float:
        return parts_of(game).table.beats(state, move)[1] * beat

    if state.bot_move:
        shown = game.read_move(state.bot_move)
        return Work(
            (game, shown),
            None,
            lambda _nothing: play(shown),
            stopped,
            visible=False,
            seconds=lambda _nothing: showing_seconds(shown),
        )
    name = state.record.seats[game.to_move]
    bot = own_bots[name] if name in own_bots else bots.make(game.name, name)
    return Work(
        (game, name),
        partial(_choose_move, bot, name, game, seed_from(state.bot_seed, len(state.record.turns))),
        lambda move: replace(state, bot_move=str(move)) if showing_seconds(move) else play(move),
        stopped,
        visible=False,
        seconds=thinking_seconds,
    )


def _choose_move(bot: Bot, name: str, game: Game, seed: int, progress: Progress) -> Move:
    return checked_move(hurried(bot, progress.others_waiting), name, game, Random(seed))
