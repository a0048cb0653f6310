from collections import Counter
from random import Random

import pytest
from hypothesis import given, settings

from azul_aurum import IllegalMove, InvalidInput, aurum
from azul_aurum.aurum.cards import DECKS, SUPPLIES, write_cards
from tests.games import after, recorded, records

parse = aurum.Game.parse
TEAMS = "| hand=B4 C9 bid=B2 gold=G0 | hand=C6 B7 bid=C1 | hand=P3 S4 bid=P5 | hand=Z8 Z2 bid=S1"


def moves(game):
    return list(map(str, game.legal_moves()))


@pytest.mark.parametrize(
    "saved", recorded("aurum") + recorded("aurum_swap"), ids=lambda saved: f"{saved['players']}p"
)
def test_recorded_matches_score_the_same(saved):
    # The matches in format 1 leave out team_gold when it is "bid".
    rules = aurum.Rules(**{"team_gold": "bid"} | saved["rules"])
    game = aurum.Game.new(saved["players"], first_player=saved["first_player"], rules=rules, manual=True)
    for entry in saved["rounds"]:
        game = after(game.deal(entry["hands"]), ",".join(entry["moves"]))
        assert (list(game.last_round.points), list(game.scores)) == (entry["points"], entry["scores"])
    assert game.is_over


@settings(max_examples=40)
@given(records("aurum", whole=True))
def test_no_card_is_lost_or_doubled(record):
    for game, _move, _after in record.turns:
        held = [card for cards in game.hands + game.gold for card in cards]
        past = [card for trick in game.tricks for card in trick.cards if not card.is_gold]
        cards = [*held, *past, *game.trick, *game.supply, *game.face_up, *filter(None, game.bids)]
        assert Counter(card for card in cards if card.rank) == Counter(
            DECKS[game.players] + SUPPLIES[game.players]
        )
        assert sum(game.won) == len(game.tricks)


@settings(max_examples=25)
@given(records("aurum", whole=True))
def test_memory_is_true_and_samples_fit_at_every_turn(record):
    rng = Random(1)
    for game, _move, _after in record.turns:
        view = game.view(rng.randrange(game.players))
        sample = view.sample(rng)
        assert sample.view(view.seat) == view
        for card, seats in view.known:
            assert all(any(card in world.hands[seat] for seat in seats) for world in (game, sample))


def test_gold_played_returns_to_the_supply_only_after_the_trick():
    game = after(parse("| hand=B4 bid=B1 | gold=G4 bid=B2 | hand=C6 bid=B3"), "B4,G4,C6")
    assert (game.won, game.leader, game.gold) == ((0, 1, 0), 0, ((), (), ()))
    assert aurum.Card.parse("G4") in game.supply


def test_partners_pool_tricks_and_gold_and_the_higher_bid_counts():
    game = parse("| bid=B2 won=2 gold=G0 G3 | bid=C1 | bid=P5 won=3 gold=G7 | bid=S1").play("pass")
    assert (game.last_round.points, game.scores, game.round, game.to_move) == ((14, 0), (1, 0, 1, 0), 2, 1)


def test_a_pass_is_allowed_with_gold_and_voids_the_trick():
    game = parse("trick=B4 G7 | bid=B1 | bid=B2 | hand=B9 gold=G1 bid=B3")
    assert moves(game) == ["G1", "pass"]
    assert game.play("pass").last_round.points == (0, 0, 1)


def test_a_leader_with_only_gold_must_pass():
    assert moves(parse("| bid=B1 gold=G5 | bid=B2 | bid=B3")) == ["pass"]


def test_sides_that_reach_two_nuggets_together_share_the_win():
    game = parse("round=3 | bid=B1 won=1 nuggets=1 | bid=C1 won=1 nuggets=1 | bid=B3").play("pass")
    assert (game.is_over, game.winners) == (True, (0, 1))


@pytest.mark.parametrize(
    ("move", "rule", "message"),
    [
        ("B7", "must-not-follow", "bismuth 4 is already in the trick"),
        ("pass", "must-play", "You can play copper 6"),
        ("Z8", "not-held", "do not hold zinc 8"),
        ("keep", "wrong-phase", "only between tricks"),
    ],
)
def test_a_refusal_names_its_rule(move, rule, message):
    with pytest.raises(IllegalMove, match=message) as refusal:
        parse(TEAMS).play("B4").play(move)
    assert refusal.value.rule == rule


def test_a_swap_makes_your_card_your_partners_bid_and_gives_you_theirs():
    game = parse("phase=change | hand=S4 bid=C2 gold=G0 | hand=C6 bid=C1 | hand=P3 bid=B6 gold=G2 | bid=S1")
    assert moves(game) == ["keep", "rebid G0 S4", "swap G0 S4"]
    game = game.play("swap G0 S4")
    assert (write_cards(game.bids), game.view(0).side_bids[0]) == ("C2 C1 S4 S1", 4)
    assert (write_cards(game.hands[0]), game.gold[0], write_cards(game.hands[2])) == ("B6", (), "P3")
    assert (game.phase, game.to_move) == ("change", 2)
    for watcher in (1, 2, 3):
        assert [(str(card), seats) for card, seats in game.view(watcher).known] == [("B6", (0,))]
    game = game.play("swap G2 P3")
    assert [(str(card), seats) for card, seats in game.view(1).known] == [("B6", (0,)), ("C2", (2,))]


def test_a_card_that_goes_round_by_the_bids_is_remembered_in_its_last_hand():
    game = parse("phase=change | hand=S4 bid=C2 gold=G0 | bid=C1 | hand=P3 bid=B6 gold=G2 | bid=S1")
    game = after(game, "swap G0 S4,rebid G2 P3")
    assert [(str(card), seats) for card, seats in game.view(1).known] == [("B6", (0,)), ("S4", (2,))]


def test_a_swap_needs_a_card_in_your_own_hand_but_none_in_your_partners():
    game = parse("phase=change | hand=S4 bid=C2 gold=G0 | bid=C1 | bid=B6 gold=G2 | bid=S1")
    assert "swap G0 S4" in moves(game) == moves(game.view(0))
    assert game.play("keep").phase == "play"


@pytest.mark.parametrize(
    ("position", "move", "rule", "message"),
    [
        (TEAMS, "swap G0 S4", "not-held", "do not hold silver 4"),
        (TEAMS, "swap G1 B4", "not-held", "do not hold gold 1"),
        (TEAMS, "swap G0 G0", "metal-only", "cannot use gold"),
        (TEAMS, "fund G0", "no-team-move", "team_gold=bid"),
        ("team_gold=bid" + TEAMS, "swap G0 B4", "no-team-move", "team_gold=swap"),
        ("| hand=B4 bid=B2 gold=G0 | bid=C1 | bid=P5", "swap G0 B4", "no-team-move", "four players"),
    ],
)
def test_a_refused_swap_says_why(position, move, rule, message):
    with pytest.raises(IllegalMove, match=message) as refusal:
        parse("phase=change " + position).play(move)
    assert refusal.value.rule == rule


@pytest.mark.parametrize("typed", ["SWAP g0 b4", "swap gold 0 bismuth 4", "入れ替え G0 B4"])
def test_a_swap_is_read_as_people_type_it(typed):
    assert str(parse(TEAMS).read_move(typed)) == "swap G0 B4"


def test_funding_makes_the_partner_change_bid_and_keeps_their_own_turn():
    game = parse("phase=change team_gold=bid " + TEAMS.replace("bid=P5", "bid=P5 gold=G2"))
    assert moves(game) == ["keep", "rebid G0 B4", "rebid G0 C9", "fund G0"]
    game = game.play("fund G0")
    assert (game.to_move, moves(game)) == (2, ["bid P3", "bid S4"])
    game = game.play("bid S4")
    assert (game.phase, game.to_move, write_cards(game.hands[2])) == ("change", 2, "P3 P5")
    assert [(str(card), seats) for card, seats in game.view(1).known] == [("P5", (2,))]


def test_a_trade_is_seen_only_by_the_partners_and_only_once_it_is_made():
    start = parse("phase=change team_gold=trade " + TEAMS)
    one, other = start.play("trade G0 B4"), start.play("trade G0 C9")
    assert [one.view(seat) == other.view(seat) for seat in range(4)] == [False, True, True, True]
    one, other = one.play("give P3"), other.play("give S4")
    assert [one.view(seat) == other.view(seat) for seat in range(4)] == [False, True, False, True]
    assert [(str(card), seats) for card, seats in one.view(0).known] == [("B4", (2,))]


def test_three_players_bid_face_down_and_four_face_up():
    for players, hidden in ((3, True), (4, False)):
        game = aurum.Game.new(players, seed=1)
        one, other = (game.play(move) for move in game.legal_moves()[:2])
        assert (one.view(1) == other.view(1)) == hidden


def test_a_faulty_deal_names_every_problem():
    hands = aurum.Game.new(3, seed=1).as_dealt()
    with pytest.raises(InvalidInput) as error:
        aurum.Game.new(3, manual=True).deal([hands[0], hands[0].split()[0] + " Z1", "G1"])
    for part in (
        "Player 2: A hand is dealt 12 cards, not 2",
        "Player 3: Only metals",
        "appears 2 times",
        "Z1 is not used",
    ):
        assert part in str(error.value)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("turn=3 " + TEAMS, "cannot be the turn of Player 3"),
        ("trick=S2 S3 " + TEAMS, "silver 2 is already in the trick"),
        ("trick=B4 " + TEAMS, "B4 appears 2 times"),
        ("trick=B4 | hand=C1 | hand=C2 | hand=C3", "Give every player a bid"),
        ("| nuggets=1 | | |", "Partners share"),
        ("phase=give " + TEAMS, "offer"),
    ],
)
def test_impossible_positions_are_refused(text, message):
    with pytest.raises(InvalidInput, match=message):
        parse(text)


def test_unknown_options_are_refused():
    with pytest.raises(InvalidInput, match="overbid: Expected tricks or bid"):
        aurum.Rules(overbid="double")
