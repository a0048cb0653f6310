"""What every built-in bot promises, in both games."""

import os
import subprocess
import sys
from itertools import islice
from random import Random

import pytest

from azul_aurum import IllegalMove, InvalidInput, aurum, azul, bots
from azul_aurum.bots.players import hurried

GREY = azul.Rules(wall="grey")
STARTS = {
    "azul 2": azul.Game.new(2, seed=1),
    "azul 3 grey": azul.Game.new(3, seed=2, rules=GREY),
    "azul 4": azul.Game.new(4, seed=3, first_player=2),
    "aurum 3": aurum.Game.new(3, seed=4, rules=aurum.Rules(starting_gold=False)),
    "aurum 4": aurum.Game.new(4, seed=5),
    "aurum 4 trade": aurum.Game.new(4, seed=6, rules=aurum.Rules(team_gold="trade", overbid="bid")),
}
every_start = pytest.mark.parametrize("start", STARTS.values(), ids=STARTS)


def positions(game, name="random"):
    bot, rng = bots.make(game.name, name), Random(0)
    while not game.is_over:
        yield game
        game = game.play(bot(game.view(game.to_move), rng))


def of_each_phase(start):
    """Random play reaches the rare phases. Positions with a choice, early and late."""
    by_phase = {}
    for game in positions(start):
        if len(game.legal_moves()) > 1:
            by_phase.setdefault(game.phase, []).append(game)
    return [game for games in by_phase.values() for game in games[:: len(games) // 3 + 1] + games[-1:]]


class OnlyRandom(Random):
    """Python keeps only `random()` the same from one version to the next."""

    def getrandbits(self, bits):
        raise AssertionError("used something other than random()")


@every_start
def test_every_bot_gives_a_legal_move_in_every_phase_and_the_same_one_again(start):
    for name in ("random", "gentle", "greedy", "strong"):
        bot = bots.make(start.name, name, effort=100 if name == "strong" else None)
        for game in of_each_phase(start):
            view = game.view(game.to_move)
            move = bot(view, OnlyRandom(1))
            assert move in game.legal_moves()
            assert move == bot(view, Random(1))


@every_start
def test_evaluate_values_every_legal_move_once_best_first(start):
    for game in of_each_phase(start):
        moves, values = zip(*bots.evaluate(game.view(game.to_move), OnlyRandom(1), effort=1), strict=True)
        assert sorted(map(str, moves)) == sorted(map(str, game.legal_moves()))
        assert list(values) == sorted(values, reverse=True)
        assert all(-200 < value < 200 for value in values)


def test_games_do_not_depend_on_hash_order_and_load_no_heavy_library():
    code = """
import random, sys
from azul_aurum import aurum, azul, bots
for game in azul.Game.new(seed=1, rules=azul.Rules(wall="grey")), aurum.Game.new(seed=1):
    bot, rng = bots.make(game.name, "strong", effort=60), random.Random(1)
    while game.round == 1:
        game = game.play(bot(game.view(game.to_move), rng))
    print(game, bots.evaluate(game.view(game.to_move), rng, effort=60))
assert not {"joblib", "tqdm", "numpy"} & set(sys.modules)
"""
    first, second = (
        subprocess.check_output([sys.executable, "-c", code], env={**os.environ, "PYTHONHASHSEED": seed})
        for seed in "12"
    )
    assert b"round=2" in first
    assert first == second


@pytest.mark.parametrize("start", [STARTS["aurum 3"], STARTS["aurum 4 trade"]])
def test_other_hands_do_not_change_an_aurum_bots_opinion(start):
    for game in islice(positions(start), 0, 40, 8):
        view = game.view(game.to_move)
        twin = view.sample(Random(9))
        assert twin.hands != game.hands
        ours, theirs = (bots.evaluate(v, Random(1), effort=1) for v in (view, twin.view(view.seat)))
        assert ours == theirs


@pytest.mark.parametrize(
    ("game", "better", "worse", "games", "least"),
    [
        ("azul", "greedy", "random", 10, 1.0),
        ("aurum", "greedy", "random", 40, 0.85),
        ("azul", "gentle", "random", 6, 1.0),
        ("azul", "greedy", "gentle", 6, 0.8),
        ("aurum", "gentle", "random", 20, 0.8),
        ("aurum", "greedy", "gentle", 40, 0.65),
        ("azul", bots.make("azul", "strong", effort=100), "greedy", 12, 0.75),
        ("aurum", bots.make("aurum", "strong", effort=800), "greedy", 6, 0.65),
    ],
)
def test_the_better_bot_wins(game, better, worse, games, least):
    result = bots.match(game, [better, worse], games=games, workers=1, progress=False)
    assert result.standings[0].win_rate >= least


def test_a_seat_that_is_not_to_move_has_nothing_to_choose():
    view = STARTS["azul 2"].view(1)
    assert bots.evaluate(view, Random(1)) == []
    with pytest.raises(IllegalMove, match="not to move"):
        bots.make("azul", "greedy")(view, Random(1))


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: bots.make("chess", "best"), r"(?s)azul or aurum.*random, gentle, greedy or strong"),
        (lambda: bots.make("azul", "strong", effort=0), "effort: Expected a whole number"),
        (lambda: bots.make("azul", "greedy", effort=5), "Only the strong bot"),
        (lambda: bots.make("azul", "random")(STARTS["aurum 4"].view(0), Random()), "azul.View"),
        (lambda: bots.make("azul", "random")(STARTS["azul 2"].view(0), 1), "random.Random"),
        (lambda: bots.evaluate(STARTS["azul 2"], Random()), "Expected a view"),
        (lambda: bots.evaluate(STARTS["azul 2"].view(0), Random(), effort="lots"), "effort"),
    ],
)
def test_bad_input_is_named(call, message):
    with pytest.raises(InvalidInput, match=message):
        call()


def test_only_the_usual_strong_bot_thinks_less_while_others_wait():
    strong = bots.make("azul", "strong")
    assert [hurried(strong, waiting).effort for waiting in (0, 1, 3, 30)] == [None, 4000, 2000, 1000]
    for other in bots.make("azul", "greedy"), bots.make("azul", "strong", effort=50_000), min:
        assert hurried(other, 30) is other
