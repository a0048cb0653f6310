"""Judging Aurum moves by playing the round out on deals that fit the view."""

from collections import Counter
from collections.abc import Callable, Sequence
from random import Random

from azul_aurum.aurum import Game, Move, View
from azul_aurum.aurum.moves import KEEP
from azul_aurum.aurum.scoring import RoundResult
from azul_aurum.bots.aurum.ending import AurumSolver, lead
from azul_aurum.bots.aurum.greedy import LATE, change_of_bid, rule_of_thumb
from azul_aurum.bots.solver import SearchLimitReached, points

EFFORT = 5_000
# What a round's nugget is worth to the bot, in points, beside the lead itself.
_NUGGET = 6
# With more cards than this in hand, the bot saves its gold for a change that it can judge better.
_EARLY = 6
# With no more unseen cards than this, few deals fit the view, and so many samples meet most of them.
FEW_UNSEEN, _SAMPLES = 5, 48
# One of the solver's positions takes as long as this many in a play-out.
_SOLVING = 2


def play_out(game: Game, move: Move) -> tuple[RoundResult, int]:
    """Play a move, and then the rest of the round by the rules of thumb.

    Returns the round's result, and how many positions that took.
    """
    positions = 1
    while move.kind != "pass":
        game = game.play(move)
        if game.phase == "change":
            game = _skip_keeps(game)
        seat = game.to_move
        assert seat is not None
        move = rule_of_thumb(game, seat, game.hands[seat])
        positions += 1
    return game.standing(), positions


def _skip_keeps(game: Game) -> Game:
    """Go straight to the next seat that would change a bid, or to the trick. Nearly half of all moves are "keep"."""
    hands, players = game.hands, len(game.hands)
    assert game.to_move is not None
    for place in range((game.to_move - game.leader) % players, players):
        seat = (game.leader + place) % players
        if len(hands[seat]) <= LATE and game.gold[seat] and change_of_bid(game, seat, hands[seat]) != KEEP:
            return game.ask_from(place)
    return game.ask_from(players)


def _lead_and_nugget(result: RoundResult, side: int) -> int:
    return lead(result, side) + _NUGGET * (side in result.winners)


class MoveComparison:
    """A comparison of moves with the rule of thumb's own move, made by playing each out on the same random deals."""

    def __init__(self, view: View, rng: Random, worth: Callable[[RoundResult, int], int]) -> None:
        self.view, self.rng, self.worth = view, rng, worth
        self.usual = rule_of_thumb(view, view.seat, view.hand)
        self.deals = self.positions = self.usual_total = 0
        self.gains: dict[Move, int] = {}

    def run(self, moves: Sequence[Move], until: int) -> None:
        """Try the moves on at least one more deal, and go on `until` this many positions have been played in all.

        Moves may drop out from one call to the next, but may not join.
        """
        side = self.view.side
        while True:
            game, worths = self.view.sample(self.rng), {}
            for move in dict.fromkeys((self.usual, *moves)):
                result, positions = play_out(game, move)
                worths[move] = self.worth(result, side)
                self.gains[move] = self.gains.get(move, 0) + worths[move] - worths[self.usual]
                self.positions += positions
            self.deals += 1
            self.usual_total += worths[self.usual]
            if self.positions >= until:
                return

    def gain(self, move: Move) -> float:
        """Estimate how much better a move is than the usual one.

        A few deals prove little, and less the more cards are left, so the estimate leans towards a small loss.
        """
        if move == self.usual:
            return 0.0
        doubt = len(self.view.hand)
        expected = -1 - move.gold.points if move.gold else -0.5
        return (self.gains[move] + doubt * expected) / (self.deals + doubt)


def evaluate(view: View, rng: Random, effort: int, pulse: Callable[[], object]) -> list[tuple[Move, float]]:
    """Estimate the side's lead in this round after each legal move."""
    moves, trials = view.legal_moves(), MoveComparison(view, rng, lead)
    while trials.positions < effort:
        pulse()
        trials.run(moves, 0)
    return [(move, trials.usual_total / trials.deals + trials.gain(move)) for move in moves]


def choose(view: View, rng: Random, effort: int) -> Move:
    """Choose the strong bot's move: by solving possible deals if few cards are unseen, and otherwise by play-outs."""
    if len(view.unseen) <= FEW_UNSEEN:
        move, visits = _solve_deals(view, rng, effort // _SOLVING)
        if move:
            return move
        effort -= visits * _SOLVING
    return _try_deals(view, rng, effort)


def _solve_deals(view: View, rng: Random, limit: int) -> tuple[Move | None, int]:
    """Solve deals that fit the view, and return the best move over them all, with the positions that it took.

    The move is None if the search would go past the limit.
    """
    deals = Counter(view.sample(rng)._replace(seed=0, manual=True) for _sample in range(_SAMPLES))
    ending, totals = AurumSolver(next(iter(deals))), dict.fromkeys(view.legal_moves(), 0)
    for number, (game, count) in enumerate(deals.items(), 1):
        # It gives up as soon as it falls behind, while there is effort left for play-outs.
        ending.limit = limit * (number + 1) // (len(deals) + 1)
        try:
            values = ending.values(game)
        except SearchLimitReached:
            return None, ending.visits
        for move in totals:
            totals[move] += count * (points(values[move]) + _NUGGET * (values[move] >= 0))
    return max(totals, key=totals.__getitem__), ending.visits


def _try_deals(view: View, rng: Random, effort: int) -> Move:
    """Choose a move by play-outs, in stages. Each stage gets an equal share of the effort, and drops the worse half."""
    trials = MoveComparison(view, rng, _lead_and_nugget)
    moves = _candidates(view, trials.usual)
    stages = (len(moves) - 1).bit_length()
    for stage in range(1, stages + 1):
        trials.run(moves, effort * stage // stages)
        moves = sorted(moves, key=trials.gain, reverse=True)[: (len(moves) + 1) // 2]
        if trials.deals >= 16 and all(trials.gain(m) < -1.5 for m in moves if m != trials.usual):
            break
    return max([trials.usual, *moves], key=trials.gain)


def _candidates(view: View, usual: Move) -> list[Move]:
    moves = list(view.legal_moves())
    if view.phase == "change":
        if len(view.hand) > _EARLY:
            return [usual]
        return [move for move in moves if move.gold in (None, view.gold[view.seat][0])]
    return moves
