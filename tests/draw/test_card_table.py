"""Aurum's table: who sits where, and that nothing on it moves during a round."""

from dataclasses import replace

import pytest

from azul_aurum import aurum
from azul_aurum.aurum.view import room_view
from azul_aurum.draw import Picture
from azul_aurum.draw.aurum.table import table_rows
from azul_aurum.draw.marks import boxes
from azul_aurum.draw.sketch import FINGER, WIDEST, Text
from tests.games import played_out

NAMES = ("Ann", "Bo", "Cy", "Di")


def drawn(view, **options):
    return Picture(table_rows(view, NAMES[: view.players], **options))


def first_round(players, seed):
    turns = played_out(aurum.Game.new(players, seed), moves=120).turns
    return [turn.before for turn in turns if turn.before.round == 1]


@pytest.mark.parametrize("seat", range(4))
def test_you_are_at_the_bottom_your_partner_is_opposite_and_play_goes_clockwise(seat):
    game = aurum.Game.parse("leader=2 trick=C4 S9 B2 | hand=Z1 bid=B1 | bid=C1 | bid=P1 | bid=S1")
    sheet = drawn(game.view(seat)).sheet()
    for spot_of in (lambda n: f"{n + 1}:bid", lambda n: f"trick {(n - 1) % 4 + 1}"):
        you, left, partner, right = (boxes(sheet, spot_of((seat + n) % 4))[0].middle for n in range(4))
        assert you[1] > left[1] == right[1] > partner[1]
        assert left[0] < min(you[0], partner[0]) <= max(you[0], partner[0]) < right[0]
    for place, tag in enumerate(["1st", "2nd", "3rd", "4th"]):
        [text] = [each for each in sheet.strokes if isinstance(each, Text) and each.text == tag]
        assert boxes(sheet, f"trick {place + 1}")[0].grown(5).holds((text.x, text.y))


@pytest.mark.parametrize("players", [3, 4])
@pytest.mark.parametrize("is_open", [False, True])
def test_the_table_keeps_its_size_and_a_played_card_moves_no_other(players, is_open):
    games, sizes, before, old_bid = first_round(players, 5), set(), {}, None
    for game in games:
        picture = drawn(game.view(0), open_hands=game.hands if is_open else ())
        room = drawn(room_view(game), open_hands=game.hands if is_open else (), show_hand=False)
        sizes |= {tuple((p.sketch.width, p.sketch.height) for p in each.panels) for each in (picture, room)}
        sheet = picture.sheet()
        now = {card: boxes(sheet, str(card))[0] for card in game.hands[0]}
        if now.keys() <= before.keys() and old_bid in (None, game.bids[0]):
            assert now.items() <= before.items()
        before, old_bid = now, game.bids[0]
    assert len(sizes) == 1
    assert len(before) < 6


def test_the_table_and_the_whole_hand_fit_a_small_phone():
    picture = drawn(aurum.Game.new(4, seed=1).view(0))
    assert max(panel.sketch.width for panel in picture.panels) <= WIDEST
    assert sum(panel.sketch.height + 2 for panel in picture.panels) <= 470


@pytest.mark.parametrize("golds", range(1, 10))
def test_a_finger_can_hit_every_card_however_much_gold_is_held(golds):
    view = aurum.Game.new(4, seed=1).view(0)
    gold = aurum.Cards.parse("G0 G1 G2 G3 G4 G5 G6 G7 G8")[:golds]
    view = replace(view, hand=aurum.Cards(view.hand[: 13 - golds]), gold=(tuple(gold), (), (), ()))
    reaches = {spot.name: spot.reach or spot.box for p in drawn(view).panels for spot in p.sketch.spots}
    for name in [*map(str, view.hand), *(f"1:{card}" for card in gold), "1:bid", "3:bid"]:
        assert min(reaches[name].width, reaches[name].height) >= FINGER
