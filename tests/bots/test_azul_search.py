from itertools import islice
from random import Random

import numpy as np
import pytest

from azul_aurum import azul, bots
from azul_aurum.bots.azul import value as azul_value
from azul_aurum.bots.azul.ending import in_reach
from azul_aurum.bots.azul.features import CELLS, MARKER, MOST_TO_GO, cell, wall_facts
from azul_aurum.bots.azul.value import Judge, fitted_weights
from azul_aurum.bots.solver import POINT
from scripts import fit_azul


def positions(seed, players=2, wall="coloured"):
    game, rng = azul.Game.new(players, seed=seed, rules=azul.Rules(wall=wall)), Random(seed)
    while not game.is_over:
        yield game
        game = game.play(bots.make("azul", "greedy")(game.view(game.to_move), rng))


def endings(seed, players):
    """The first position of each round with at most three heaps left to take."""
    found = {}
    for game in positions(seed, players):
        if sum(len(set(tiles)) for tiles in (game.centre, *game.factories)) <= 3:
            found.setdefault(game.round, game.with_dealer(manual=True))
    return found.values()


def minimax(game, seat, judge):
    """Every move, with the engine scoring the round."""
    if game.is_over:
        worths = [POINT * s + len(b.wall.full_rows) for s, b in zip(game.scores, game.boards, strict=True)]
        return worths.pop(seat) - max(worths)
    if game.needs_deal:
        return judge.lead(game.boards, game.first_player, seat)
    values = [minimax(game.play(move), seat, judge) for move in game.legal_moves()]
    return max(values) if game.to_move == seat else min(values)


@pytest.mark.parametrize(("seed", "players"), [(1, 2), (2, 2), (3, 2), (4, 3), (5, 4)])
def test_near_a_rounds_end_the_search_agrees_with_trying_everything(seed, players):
    for game in endings(seed, players):
        seat, judge = game.to_move, Judge(game, fitted_weights("coloured"))
        truth = {move: minimax(game.play(move), seat, judge) / POINT for move in game.legal_moves()}
        found = dict(bots.evaluate(game.view(seat), Random(1), effort=100_000))
        assert found == {move: round(lead) if in_reach(game) else lead for move, lead in truth.items()}
        assert truth[bots.make("azul", "strong")(game.view(seat), Random(1))] == max(truth.values())


def test_it_leaves_the_rival_a_heap_that_fits_nowhere():
    game = azul.Game.parse(
        "centre=BBBBBBY turn=1 | lines=./././K/. floor=M score=20 | lines=W/W/K/K/K score=20"
    )
    assert bots.make("azul", "strong")(game.view(0), Random(1)).colour == "Y"


def test_equal_factories_get_equal_values():
    game = azul.Game.new(manual=True).deal(["BBYW", "RRKK", "BBYW", "YYYW", "KKKW"])
    values = {str(move): value for move, value in bots.evaluate(game.view(0), Random(1), effort=300)}
    assert values["1B2"] == values["3B2"] > values["1BF"]


def test_on_the_grey_wall_it_puts_a_tile_beside_the_others():
    start = azul.Game.parse(
        "centre=B turn=1 | side=grey wall=...../YRK../RKW../...../..... floor=M | side=grey", seed=1
    )
    game = start.play("CB1")
    assert game.phase == "tile"
    for name in ("greedy", "strong"):
        assert bots.make("azul", name)(game.view(0), Random(1)).column in (0, 1, 2)


def test_a_grey_row_that_can_never_be_finished_does_not_end_the_game():
    assert wall_facts(azul.Wall.parse("BYRK./...../...../...../.....", grey=True)).to_go == 1
    stuck = wall_facts(azul.Wall.parse("BYRK./....W/...../...../.....", grey=True))
    assert stuck.to_go == 4
    assert cell("stuck", 0, 0) in stuck.cells


@pytest.mark.parametrize("wall", ["coloured", "grey"])
def test_the_script_fits_the_same_sum_that_the_bot_uses(wall):
    weights = fitted_weights(wall)
    assert np.shape(weights) == (MOST_TO_GO, CELLS)
    ends = (game.with_dealer(manual=True).play(game.legal_moves()[0]) for game in positions(1, wall=wall))
    between = list(islice((game for game in ends if game.needs_deal), 4))
    assert between
    for game in between:
        stage, cells, lead = fit_azul.describe(game)
        expected = POINT * lead + np.dot(weights[stage], cells)
        assert Judge(game, weights).lead(game.boards, game.first_player, 0) == expected


def test_the_fit_finds_a_planted_weight():
    games = []
    for number in range(200):
        cells = np.zeros(CELLS, np.int8)
        cells[MARKER] = 1 if number % 2 else -1
        games.append(fit_azul.Played([fit_azul.Position(0, cells, 7)], (27 + 3 * int(cells[MARKER]), 20)))
    first = fit_azul.hand_set()
    assert fit_azul.fit([games], first, first)[0][MARKER] == pytest.approx(3 * POINT, abs=1)


def test_the_script_writes_the_file_that_the_bot_reads():
    walls = {wall: fitted_weights(wall) for wall in ("coloured", "grey")}
    assert fit_azul.as_text(walls) == azul_value.WEIGHTS_FILE.read_text(encoding="utf-8")
