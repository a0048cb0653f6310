from collections import Counter
from contextlib import suppress
from fractions import Fraction
from itertools import combinations, permutations
from math import comb, sqrt
from random import Random

import pytest

from azul_aurum import IllegalMove, InvalidInput, aurum, azul, teach
from azul_aurum.teach.odds.model import percent

FULL = azul.Game.new(manual=True)


def near(odds, tries=3000):
    chance = float(odds.chance)
    return abs(odds.simulate(tries) - chance) <= 4 * sqrt(chance * (1 - chance) / tries)


def test_a_first_factory_of_one_colour():
    odds = teach.tile_odds(FULL, at_least=4)
    assert odds.chance == Fraction(323, 52283)
    assert "19/99 × 18/98 × 17/97" in repr(odds)


@pytest.mark.parametrize("colour", [None, "B", "r", "W"])
@pytest.mark.parametrize(("at_least", "among"), [(1, 1), (1, 4), (2, 4), (4, 4), (3, 7), (2, 10)])
def test_tile_odds_equal_a_count_of_every_handful(colour, at_least, among):
    bag = "BBBBBYYRRK"
    colours = colour.upper() if colour else "BYRKW"
    hits = [max(map(tiles.count, colours)) >= at_least for tiles in combinations(bag, among)]
    odds = teach.tile_odds(azul.Game.parse(f"phase=deal bag={bag}"), colour, at_least=at_least, among=among)
    assert odds.chance == Fraction(sum(hits), len(hits))
    assert near(odds, 500)
    assert odds.working


def test_the_bag_empties_before_the_lid_is_poured():
    odds = teach.tile_odds(azul.Game.parse("phase=deal bag=RRR"), "R", at_least=4)
    assert odds.chance == Fraction(17, 97)
    assert near(odds)


def happens(deal, colour, at_least, factories):
    having = [max(map(tiles.count, colour or "BYRKW")) >= at_least for tiles in deal]
    return {"some": any(having), "no": not any(having), "every": all(having)}[factories]


DEAL_QUESTIONS = [
    (colour, at_least, factories)
    for colour in (None, "B", "R")
    for at_least in (1, 2, 3, 4)
    for factories in ("some", "no", "every")
]


@pytest.mark.parametrize(
    ("bag", "lid", "factories"),
    [
        ("BBBBYYRRK", "WW", 2),
        ("BBBYYRRK", "BW", 2),
        ("BBBYRR", "BBRKW", 2),
        ("BYRK", "BBBRRWW", 2),
        ("BR", "BBBRRYY", 2),
        ("", "BBBRRYYK", 2),
        ("BBBYR", "BRRYY", 3),
        ("BBR", "BR", 3),
    ],
)
def test_deal_odds_equal_a_count_of_every_order(bag, lid, factories):
    game = FULL._replace(bag=bag, lid=lid, factories=("",) * factories)
    rows = ["".join(first + then) for first in set(permutations(bag)) for then in set(permutations(lid))]
    deals = Counter(
        tuple("".join(sorted(row[at : at + 4])) for at in range(0, 4 * factories, 4)) for row in rows
    )
    for colour, at_least, which in DEAL_QUESTIONS:
        hits = sum(count for deal, count in deals.items() if happens(deal, colour, at_least, which))
        odds = teach.deal_odds(game, colour, at_least=at_least, factories=which)
        assert odds.chance == Fraction(hits, len(rows)), odds.question
        assert odds.working


@pytest.mark.parametrize("text", ["players=2", "players=3 bag=BBBBBBYYRRRKW", "players=4 bag=RRRRRRRBBY"])
def test_deal_odds_agree_with_the_games_own_deals(text):
    game, tries = azul.Game.parse(f"phase=deal {text}"), 1000
    deals = [game.with_dealer(manual=False, seed=seed).factories for seed in range(tries)]
    for asked in (None, 3, "some"), (None, 2, "every"), ("R", 2, "no"), ("B", 1, "every"), ("B", 3, "some"):
        odds = teach.deal_odds(game, asked[0], at_least=asked[1], factories=asked[2])
        share, chance = sum(happens(deal, *asked) for deal in deals) / tries, float(odds.chance)
        assert abs(share - chance) <= 4 * sqrt(chance * (1 - chance) / tries)
        assert near(odds, 300)


def test_no_factory_has_blue():
    odds = teach.deal_odds(FULL, "blue", factories="No")
    assert odds.chance == Fraction(comb(80, 20), comb(100, 20))
    assert "80/100 × 79/99 × … × 61/81" in repr(odds)
    with pytest.raises(InvalidInput, match=r"at_least: .* 1 to 4.*\nfactories: .*some, no or every"):
        teach.deal_odds(FULL, at_least=5, factories="most")


def test_a_card_is_beaten_unless_the_partner_holds_every_danger():
    game = aurum.Game.parse(
        "| hand=S7,C2,B3 bid=B2 | hand=P9,S9,C5 bid=C3 | hand=B4,C1,B8 bid=P2 | hand=Z3,Z6,P1 bid=S1"
    )
    assert teach.card_odds(game.view(0), "S7").chance == 1 - Fraction(3, 9) * Fraction(2, 8)


@pytest.mark.parametrize(("players", "team_gold"), [(3, "bid"), (4, "bid"), (4, "trade")])
def test_card_odds_agree_with_sampled_deals_in_real_play(players, team_gold):
    rng, questions = Random(2), []
    for seed in range(4):
        game = aurum.Game.new(players=players, seed=seed, rules=aurum.Rules(team_gold=team_gold))
        while not game.is_over:
            moves = game.legal_moves()
            for card in (move.card for move in moves if move.kind == "play"):
                with suppress(InvalidInput):  # the card is beaten already
                    questions.append(teach.card_odds(game.view(game.to_move), card))
            game = game.play(rng.choice(moves))
    uncertain = [odds for odds in questions if 0.02 < odds.chance < 0.98]
    assert all(near(odds, 400) for odds in rng.sample(uncertain, 10))


def test_a_seed_repeats_its_simulation():
    odds = teach.tile_odds(FULL, "R")
    assert odds.simulate(500, seed=1) == odds.simulate(500, seed=1) != odds.simulate(500, seed=2)


def test_numbers_too_long_to_read_are_left_out():
    assert repr(teach.tile_odds(FULL, "B", at_least=5, among=20)).splitlines()[1:] == [
        "The number of ways to pick 20 of 100 tiles has 21 digits.",
        "All are equally likely, and the computer counts those that fit the question.",
        "The exact fraction is too long to read. It comes to 36.5%.",
    ]


def test_a_near_certainty_is_not_shown_as_a_certainty():
    assert [percent(p) for p in (0, 1e-6, 0.5, 1 - 1e-6, 1)] == [
        "0%",
        "under 0.01%",
        "50%",
        "over 99.99%",
        "100%",
    ]


def test_a_bad_question_names_every_problem():
    with pytest.raises(InvalidInput, match=r"(?s)colour.*among"):
        teach.tile_odds(FULL, "Q", among=101)
    game = aurum.Game.parse("| hand=S8 bid=B2 | hand=P9 bid=C3 | hand=B4 bid=P2")
    with pytest.raises(IllegalMove):
        teach.card_odds(game.view(0), "P9")
