"""Shared tables: sitting down, playing from separate devices, leaving, and what each device may be sent."""

import json
import re
from dataclasses import replace
from itertools import product
from random import Random

import pytest

from azul_aurum import aurum, set_language
from azul_aurum.app.base.controller import SPOT, Event
from azul_aurum.app.base.controls import YES
from azul_aurum.app.together import table as shared
from azul_aurum.app.together.data import read_shared_table, write_shared_table
from azul_aurum.aurum.cards import card_name
from azul_aurum.core import chance
from azul_aurum.records.loading import from_bytes
from tests.app.together import Party

NAMES = "Ann", "Bo", "Cy", "Di"
GOLD_EACH = (
    "trick=C6 P2 S7 | hand=B4 C9 bid=B2 gold=G0 | hand=C7 S8 bid=C1 gold=G0 | hand=P3 S4 bid=P5 gold=G0 "
    "| hand=Z8 Z2 B9 bid=S1 gold=G0"
)


@pytest.fixture(autouse=True)
def repeatable_luck(monkeypatch):
    rng = Random(0)
    monkeypatch.setattr(chance, "SystemRandom", lambda: rng)
    monkeypatch.setattr(shared, "Random", lambda: rng)


def started(game, people, **choices):
    party = Party(game)
    guests = party.seat(*NAMES[:people], tutor=choices.pop("tutor", False))
    party.lobby.put(replace(party.table, choices=replace(party.table.choices, **choices)))
    party.tell_everyone()
    guests[0].press("start")
    return party, sorted(guests, key=lambda guest: party.table.seats.index(guest.id))


def take_a_step(guest, rng):
    """Do one thing that the screen invites, and return whether there was one."""
    screen = guest.screen
    buttons = "tutor skip", "tutor go ahead", "tutor ok", "play raised", "skip", "go on", "fund"
    if name := next(filter(guest.offers, buttons), None):
        guest.press(name)
    elif guest.offers("pass") and (rng.random() < 0.5 or not screen.spots.lit):
        guest.press("pass")
    elif guest.offers("wait"):
        return rng.random() < 0.2 and (guest.press("wait") or True)
    elif screen.spots.lit:
        guest.click(
            rng.choice(
                sorted(spot for spot in screen.spots.lit if "floor" not in spot) or [*screen.spots.lit]
            )
        )
    elif guest.party.game.name == "azul" and guest.party.table.awaited() == [
        guest.party.table.guest(guest.id)
    ]:
        guest.click(rng.choice(sorted(spot for spot in screen.spots.clickable if len(spot) == 2)))
    else:
        return False
    assert guest.screen.tone != "bad", guest.message
    return True


def play_until(party, guests, is_done, seed=0):
    rng = Random(seed)
    while not is_done():
        moved = [take_a_step(guest, rng) for guest in guests if not is_done()]
        assert is_done() or party.tick() or any(moved), [guest.message for guest in guests]


def test_friends_sit_down_and_only_the_first_chooses_and_starts():
    party = Party("azul")
    ann, bo = party.seat("Ann", "Bo")
    assert bo.screen.heading == "Ann and Bo"
    assert not bo.offers("start")
    bo.send(Event("start"))
    bo.send(Event("game", "aurum"))
    assert (party.table.moment, party.table.choices.game) == (None, "azul")
    ann.set("game", "aurum")
    ann.set("partner", "bot")
    ann.press("options")
    ann.set("hints", YES)
    ann.set("open hands", YES)
    ann.set("rule overbid", "bid")
    assert bo.screen.heading == "Ann & Bot play against Bo & Bot."
    assert re.search(
        "Hints are allowed. All hands lie face up.*boxed rule", bo.control("choices").label, re.S
    )
    ann.press("start")
    assert party.table.moment.record.seats == ("person", "person", "greedy", "greedy")
    assert party.game.rules.overbid == "bid"
    assert "hint" in bo.screen.controls()
    assert "undo" not in bo.screen.controls()


@pytest.mark.parametrize(
    ("name", "why"),
    [
        (" ", "Type your name"),
        ("ａｎｎ", "Someone at this table"),
        ("あなた", "own screen"),
        ("x" * 41, "40"),
    ],
)
def test_a_name_must_tell_a_guest_from_the_others(name, why):
    party = Party()
    party.seat("Ann")
    late = party.arrive("late")
    late.set("name", name)
    late.press("sit")
    assert why in late.message
    assert len(party.table.guests) == 1


def test_a_fifth_guest_and_a_latecomer_get_another_table_and_never_a_seat_in_use():
    party, _guests = started("aurum", 2)
    party.seat("Cy", "Di", "Ed", "Flo", "Gus")
    assert [[each.name for each in table.guests] for table in party.lobby.in_use()] == [
        ["Ann", "Bo"],
        ["Cy", "Di", "Ed", "Flo"],
        ["Gus"],
    ]


def test_one_tap_raises_a_card_and_a_second_plays_it():
    party, guests = started("aurum", 4, position=GOLD_EACH)
    di = guests[3]
    di.click("Z8")
    assert di.message == "Choose zinc 8 again, if you are sure."
    di.click("Z2")
    assert not party.game.tricks
    di.click("Z2")
    assert str(party.game.tricks[0]) == "C6 P2 S7 Z2"
    assert guests[0].message.startswith("Bo wins the trick")
    assert guests[2].message.startswith("You win the trick")


def test_a_guest_cannot_move_for_another_seat():
    for game, spots in ("aurum", ["Z8", "Z8", "B4", "B4"]), ("azul", ["1R", "1:line 3", "2:line 3"]):
        position = GOLD_EACH if game == "aurum" else "factories=RRRY/BBKW turn=4 | | | |"
        party, guests = started(game, 4, position=position)
        watcher = party.arrive("watcher")
        watcher.press("watch 1")
        for device, spot in product((guests[0], watcher), spots):
            device.send(Event(SPOT, spot))
        assert party.table.moment.record.length == 0


def test_nobody_is_asked_between_tricks_unless_they_ask_to_change_a_bid():
    party, (ann, cy, bo, di) = started("aurum", 4, position=GOLD_EACH)
    di.click("Z2", "Z2")
    assert all(each.screen.timing.countdown for each in (ann, cy, bo, di))
    ann.press("wait")
    assert party.tick()
    assert ann.message.endswith("Choose a card as your new bid. It costs your gold 0.")
    ann.click("C9", "C9")
    # After a change, the later seats have the pause again.
    assert [each.offers("wait") for each in (ann, cy, bo, di)] == [False, True, True, False]
    party.settle()
    moves = [str(turn.move) for turn in party.table.moment.record.turns]
    assert moves == ["Z2", "keep", "rebid G0 C9", "keep", "keep"]
    assert di.message.endswith("You lead. Choose any metal.")


def test_three_players_bid_at_the_same_time_and_unseen():
    party, guests = started("aurum", 3, players=3)
    first = party.game.to_move
    in_order = [guests[(first + step) % 3] for step in range(3)]
    cards = [str(party.game.hands[(first + step) % 3][0]) for step in range(3)]
    context = in_order[1].screen.context
    in_order[2].click(cards[2], cards[2])
    assert in_order[2].message.startswith("Your bid is")
    in_order[0].click(cards[0], cards[0])
    for _tap in range(2):
        in_order[1].send(Event(SPOT, cards[1], context))
    assert [str(turn.move) for turn in party.table.moment.record.turns][:3] == [
        f"bid {card}" for card in cards
    ]


def test_the_others_can_hand_a_seat_to_a_bot_and_its_owner_can_take_it_back():
    party, (ann, _bo, _cy, di) = started("aurum", 4, position=GOLD_EACH)
    assert not ann.offers("hand to bot")
    party.away.add(di.id)
    party.tell_everyone()
    assert ann.message == "Waiting for Di, who is not connected."
    ann.press("hand to bot")
    assert party.tick()
    assert party.game.tricks
    party.away.clear()
    assert di.message == "A bot is playing for you."
    di.press("take back")
    assert party.table.moment.record.seats == ("person",) * 4


def test_a_seat_can_go_to_a_bot_once_the_table_has_waited_a_long_time():
    party, (ann, *_others, di) = started("aurum", 4, position=GOLD_EACH)
    assert party.tick(patiently=True)
    assert ann.offers("hand to bot")
    assert not di.offers("hand to bot")


def test_leaving_asks_first_and_does_not_take_back_a_move_made_meanwhile():
    party, (ann, *_others, di) = started("aurum", 4, position=GOLD_EACH)
    ann.press("leave")
    di.click("Z2", "Z2")
    ann.press("dialog yes")
    assert party.game.tricks
    assert party.table.moment.record.seats[0] == "greedy"
    assert ann.offers("sit")


@pytest.mark.parametrize(
    ("people", "players", "wall"), [(2, 2, "coloured"), (1, 3, "grey"), (3, 4, "coloured")]
)
def test_a_game_of_azul_ends_with_a_review_and_a_rematch(people, players, wall):
    boards = " | wall=BYRK./...../...../...../..... lines=W/./././." + " |" * (players - 1)
    position = f"side={wall} round=4 factories=RRRY/BBKW/YYKK{boards}"
    party, guests = started("azul", people, players=players, position=position, tutor=True)
    play_until(party, guests, lambda: all(each.offers("rematch") for each in guests))
    guests[-1].press("review")
    assert guests[-1].control("whose").value == str(people - 1)
    guests[-1].press("leave review")
    for guest in guests:
        assert not party.tick()
        guest.press("rematch")
    assert party.tick()
    assert not party.game.is_over


def test_a_round_waits_until_everyone_here_has_seen_its_scores():
    party, guests = started("azul", 3, position="factories=RRRR | | |")
    guests[0].click("1R", "1:line 4")
    guests[0].press("skip")
    guests[1].press("next")
    assert guests[0].message == "Waiting for Bo and Cy…"
    assert guests[1].message != guests[2].message
    guests[1].press("skip")
    assert not party.tick()
    party.away.add(guests[2].id)
    assert party.tick()
    assert guests[0].message.startswith("Round 2 begins.")


def hidden_from(seat, game):
    """Return the cards that a seat has no way to place. A spectator's seat is None."""
    hands = (card for other, hand in enumerate(game.hands) if other != seat for card in hand)
    face_down = (bid for other, bid in enumerate(game.bids) if bid and other != seat)
    hidden = {*hands, *(face_down if game.players == 3 and game.phase == "bid" else ())}
    seen = {card for card, _seats, watchers in game.glimpses if seat in watchers or len(watchers) == 4}
    return hidden - seen


def cards_named_in(text):
    # A shape's outline, as in "C12 4", is no card.
    text = re.sub(r' d=\\"[^"]*"', "", text)
    return set(re.findall(r"\b(?:[BCPSZ]|[a-z]+ )\d+\b", text))


@pytest.mark.parametrize(
    ("people", "players", "team_gold"), [(3, 3, "swap"), (4, 4, "swap"), (3, 4, "trade"), (2, 4, "bid")]
)
def test_no_hidden_card_is_ever_sent_to_a_seat_or_a_spectator(people, players, team_gold):
    party, guests = started(
        "aurum", people, players=players, hints=True, tutor=people == 3, rules=(("team_gold", team_gold),)
    )
    watcher, checked = party.arrive("watcher"), []
    watcher.press("watch 1")
    earlier_screen = {}

    def check():
        table, record = party.table, party.table.moment.record
        for device in party.devices:
            seat = table.seats.index(device.id) if table.guest(device.id) else None
            if earlier_screen.get(device.id) is device.controller.screen():
                continue
            earlier_screen[device.id], text = device.controller.screen(), device.sent()
            # Between rounds, the cards on show are those of the round that has ended.
            game = record.undo().game if table.is_between_rounds or table.is_over else record.game
            if game.round == record.game.round and not game.bids.count(None) and game.round > 1:
                game = record.game
            secrets = {name for card in hidden_from(seat, game) for name in (str(card), card_name(card))}
            assert not cards_named_in(text) & secrets, (seat, device.message)
            assert str(record.game.seed) not in text
            assert "id-of-" not in text
            checked.append(cards_named_in(text))

    party.on_change = check
    play_until(
        party, guests, lambda: party.game.is_over or (party.game.round == 2 and party.game.tricks), people
    )
    assert sum(map(bool, checked)) > 100


def test_a_hint_and_its_details_name_no_hidden_card():
    party, guests = started("aurum", 4, position=GOLD_EACH, hints=True)
    guests[3].press("hint", "details")
    secrets = {name for card in hidden_from(3, party.game) for name in (str(card), card_name(card))}
    assert guests[3].screen.notes
    assert not cards_named_in(guests[3].sent()) & secrets
    assert not guests[3].offers("show line")
    assert not started("aurum", 4, position=GOLD_EACH)[1][3].offers("hint")


def test_a_spectator_sees_no_hand_even_in_a_teaching_game():
    party, guests = started("aurum", 4, position=GOLD_EACH, open_hands=True)
    watcher = party.arrive("watcher")
    watcher.press("watch 1")
    assert "Z8" in guests[0].screen.picture.spots
    assert not {"Z8", "zinc 8", "B4", "bismuth 4"} & cards_named_in(watcher.sent())


def test_a_saved_game_has_only_the_rounds_that_have_ended_and_each_round_has_its_own_seed():
    party, guests = started("aurum", 3, players=3)
    assert not guests[0].offers("save")
    first = party.table.moment.record
    assert aurum.Game.new(3, first.game.seed).hands != first.game.hands
    play_until(party, guests, lambda: party.game.round == 2)
    assert party.game.seed != first.game.seed
    assert party.game.seed.bit_length() > 100
    content = guests[0].download("save").content
    assert len(json.loads(content)["rounds"]) == 1
    assert "seed" not in json.loads(content)
    saved = from_bytes(content)
    assert saved.game.scores == party.game.scores
    assert saved.game.hands != party.game.hands


def test_a_stored_table_comes_back_at_any_moment():
    party, guests = started("aurum", 3, players=3)

    def check():
        back = read_shared_table(json.loads(json.dumps(write_shared_table(party.table))))
        assert str(back.moment.record.game) == str(party.game)
        assert replace(back, moment=replace(back.moment, record=party.table.moment.record)) == party.table

    party.on_change = check
    play_until(party, guests, lambda: len(party.game.tricks) == 2)


def test_each_device_has_its_own_language_and_tutor():
    party = Party()
    (ann,), chika = party.seat("Ann"), party.arrive("chika", "ja")
    chika.set("name", "ちか")
    chika.press("sit")
    set_language("en")
    ann.press("start")
    assert ann.screen.tone == "plain"
    assert chika.screen.tone == "tutor"
    assert "トリック" in chika.message
