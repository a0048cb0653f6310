from random import Random

import pytest

from azul_aurum import aurum, azul, bots
from azul_aurum.bots.aurum import ending as aurum_ending
from azul_aurum.bots.azul import ending as azul_ending
from azul_aurum.bots.solver import SearchLimitReached, points
from tests.bots.minimax import every_move, minimax, self_play

# Line 2 completes a row in column 5, unless the white from line 1 is put there first.
BLOCKABLE = (
    "centre=WK | side=grey wall=...../BYRK./...../...../..... lines=./WW/././. floor=M | side=grey score=30"
)


def last_round(seed, most, wall="coloured"):
    games = self_play(azul.Game.new(seed=seed, rules=azul.Rules(wall=wall)))
    return [game for game in games if azul_ending.heaps(game) <= most and azul_ending.in_reach(game)]


def check(solver):
    game = solver.start
    truth, values = every_move(game), solver.values(game)
    assert solver.exact
    assert {move: (points(value), (value > 0) - (value < 0)) for move, value in values.items()} == truth
    for move in solver.line(game):
        game = game.play(move)
    assert minimax(game, solver.seat) == max(truth.values())
    return truth


@pytest.mark.parametrize("wall", ["coloured", "grey"])
def test_azul_agrees_with_plain_minimax_on_every_move(wall):
    games = [game for seed in range(3) for game in last_round(seed, 4 if wall == "coloured" else 3, wall)]
    assert len(games) > 8
    assert wall == "coloured" or any(game.phase == "tile" for game in games)
    for game in games:
        truth, view = check(azul_ending.AzulSolver(game)), game.view(game.to_move)
        assert dict(bots.evaluate(view, Random(0), effort=1)) == {
            move: each[0] for move, each in truth.items()
        }
        assert truth[bots.make("azul", "strong")(view, Random(0))] == max(truth.values())


def test_at_eight_heaps_each_value_follows_from_the_replies():
    game = next(game for seed in range(20) for game in last_round(seed, 8) if azul_ending.heaps(game) == 8)
    values = bots.evaluate(game.view(game.to_move), Random(0))
    assert {move for move, _lead in values} == set(game.legal_moves())
    for move, lead in values[::5]:
        after = game.play(move)
        assert bots.evaluate(after.view(after.to_move), Random(0))[0][1] == -lead


def test_a_grey_row_that_its_owner_can_block_is_only_estimated():
    game = azul.Game.parse(BLOCKABLE)
    assert None in every_move(game.with_dealer(manual=True)).values()
    solver = azul_ending.solver(game)
    solver.values(solver.start)
    assert not solver.exact
    assert azul_ending.solver(azul.Game.parse(BLOCKABLE.replace("...../BYRK", "....W/BYRK"))) is None


def test_the_thirtieth_round_is_the_last_without_a_row():
    check(azul_ending.solver(azul.Game.parse("round=30 centre=RRK | score=3 | score=4")))


def test_only_a_last_round_between_two_is_solved():
    ending = "centre=RRK | wall=xxxx./...../...../...../..... lines=W/./././. |"
    assert azul_ending.solver(azul.Game.parse(ending))
    for other in (f"{ending} |", ending.replace("W/", "./"), f"factories=BYRK/BYRK {ending}"):
        assert azul_ending.solver(azul.Game.parse(other)) is None


@pytest.mark.parametrize(
    ("players", "rules"),
    [
        (3, {}),
        (4, {}),
        (4, {"team_gold": "bid"}),
        (4, {"team_gold": "trade", "overbid": "bid"}),
        (3, {"starting_gold": False}),
    ],
)
def test_aurum_agrees_with_plain_minimax_on_every_move(players, rules):
    starts = (aurum.Game.new(players, seed, rules=aurum.Rules(**rules)) for seed in range(12))
    games = [game for start in starts for game in self_play(start) if aurum_ending.cards_left(game) <= 8]
    assert len(games) > 5
    for game in games[:12]:
        check(aurum_ending.AurumSolver(game))


def test_a_solver_stops_at_its_limit():
    game = next(game for game in self_play(aurum.Game.new(seed=0)) if aurum_ending.solver(game))
    with pytest.raises(SearchLimitReached):
        aurum_ending.AurumSolver(game, 50).values(game)


def test_the_strong_bot_sees_a_reply_that_the_rules_of_thumb_miss():
    games = (game for seed in range(40) for game in self_play(aurum.Game.new(3, seed)))
    checked = 0
    for game in games:
        view = game.view(game.to_move)
        # With one other hand left, the view says all.
        if (
            sorted(view.hand_sizes[: view.seat] + view.hand_sizes[view.seat + 1 :])[0] == 0
            and aurum_ending.cards_left(game) <= 8
        ):
            truth = every_move(game)
            if truth[bots.make("aurum", "greedy")(view, Random(0))][0] < max(truth.values())[0]:
                checked += 1
                assert truth[bots.make("aurum", "strong")(view, Random(0))][0] == max(truth.values())[0]
    assert checked
