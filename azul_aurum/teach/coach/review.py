"""How a game went for one seat, and which of its moves cost most."""

from collections.abc import Callable
from typing import NamedTuple

from azul_aurum.core.protocol import Game, Move, View
from azul_aurum.records import Record
from azul_aurum.records.games import kind_of
from azul_aurum.records.record import Turn
from azul_aurum.teach.coach.hints import CLOSE, Values, coach_for, estimate

COSTLIEST = 3
# The worst of many quick estimates is often only the unluckiest, so this many get a long second look.
_SECOND_LOOKS = 6


class Decision(NamedTuple):
    """A turn on which there was a choice."""

    game: Game
    move: Move
    values: Values

    @property
    def view(self) -> View:
        assert self.game.to_move is not None
        return self.game.view(self.game.to_move)

    @property
    def lead(self) -> float:
        return self.values[self.move]

    @property
    def loss(self) -> float:
        return max(self.values.values()) - self.lead


class Review(NamedTuple):
    seat: int
    decisions: tuple[Decision, ...]
    costliest: tuple[int, ...]
    """Places in `decisions`, worst first. Fewer than three if fewer moves clearly lost points."""


def open_turns(record: Record) -> list[Turn]:
    """The turns that had a choice, but for those of a round whose hands are still secret."""
    game = record.game
    secret = game.round if kind_of(game).secret_hands and not game.is_over else None
    return [
        turn for turn in record.turns if turn.before.round != secret and len(turn.before.legal_moves()) > 1
    ]


def review(record: Record, seat: int, progress: Callable[[int, int], None]) -> Review:
    turns = [turn for turn in open_turns(record) if turn.before.to_move == seat]
    # The second looks take about as long as all the first ones.
    total, decisions = 2 * len(turns) * _SECOND_LOOKS, list[Decision]()
    for game, move, _after in turns:
        progress(len(decisions) * _SECOND_LOOKS, total)
        decisions.append(Decision(game, move, estimate(game.view(seat), quickly=True)))
    suspects = _worst_first(decisions, CLOSE / 2)[:_SECOND_LOOKS]
    for count, at in enumerate(suspects):
        progress(total // 2 + count * len(turns), total)
        decisions[at] = decisions[at]._replace(values=estimate(decisions[at].view))
    suspects.sort(key=lambda at: -decisions[at].loss)
    costliest = [at for at in suspects if decisions[at].loss >= CLOSE]
    return Review(seat, tuple(decisions), tuple(costliest[:COSTLIEST]))


def _worst_first(decisions: list[Decision], least: float) -> list[int]:
    """Keeping a bad bid trick after trick is one mistake, so it counts once a round."""
    found: dict[object, int] = {}
    for at, decision in sorted(enumerate(decisions), key=lambda pair: -pair[1].loss):
        if decision.loss >= least:
            recurs = decision.move == coach_for(decision.game).recurring
            found.setdefault((decision.move, decision.game.round) if recurs else at, at)
    return list(found.values())
