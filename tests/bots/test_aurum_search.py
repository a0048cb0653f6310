from random import Random

import pytest

from azul_aurum import aurum, bots
from azul_aurum.bots.aurum.search import play_out


def greedy_round(game):
    """Every position of one round, and then its end."""
    game = game.with_dealer(manual=True)
    while game.to_move is not None:
        yield game
        game = game.play(bots.make("aurum", "greedy")(game.view(game.to_move), Random(0)))
    yield game


@pytest.mark.parametrize("players", [3, 4])
def test_a_play_out_is_the_round_that_greedy_bots_play_from_their_views(players):
    for seed in range(15):
        start, *_middle, end = greedy_round(aurum.Game.new(players, seed=seed))
        first = bots.make("aurum", "greedy")(start.view(0), Random(0))
        assert play_out(start, first)[0] == end.last_round


def test_greedy_bids_more_with_a_better_hand():
    hands = {"B1 C2 P3 S4 Z5 B6 C7 B2 C1 P1 S2 Z3": [], "B1 C2 P3 S4 Z5 B6 C7 B10 C10 P10 S9 Z9": []}
    deck = [f"{metal}{rank}" for metal in "BCPSZ" for rank in range(1, 11)]
    for hand, bids in hands.items():
        rest = [card for card in deck if card not in hand.split()]
        game = aurum.Game.new(manual=True).deal([hand, *(" ".join(rest[n::3][:12]) for n in range(3))])
        bids.append(bots.make("aurum", "greedy")(game.view(0), Random(0)).card.rank)
    weak, strong = hands.values()
    assert weak < strong


@pytest.mark.parametrize("name", ["greedy", "strong"])
@pytest.mark.parametrize(
    ("mine", "partners", "move"), [("P2", "C9", "swap G0 B4"), ("P9", "C2", "rebid G0 B4")]
)
def test_a_bot_replaces_whichever_of_the_teams_bid_cards_is_out_of_reach(name, mine, partners, move):
    game = aurum.Game.parse(
        f"phase=change | hand=B4 bid={mine} gold=G0 won=2 | bid=S5 won=3 | bid={partners} won=2 | bid=B5 won=3"
    )
    assert str(bots.make("aurum", name)(game.view(0), Random(0))) == move


def test_a_pass_is_worth_exactly_the_lead_that_it_leaves():
    for seed in range(5):
        *_before, last, end = greedy_round(aurum.Game.new(seed=seed))
        view, points = last.view(last.to_move), end.last_round.points
        values = {str(move): value for move, value in bots.evaluate(view, Random(1), effort=50)}
        assert values["pass"] == points[view.side] - points[1 - view.side]
