"""A refusal advises only what may be done in that very position, and leaves out nothing that must be done."""

import re
from random import Random

import pytest

from azul_aurum import IllegalMove, aurum, azul
from azul_aurum.app.play.aurum import clicks
from azul_aurum.aurum.cards import DECKS, GOLDS, card_name, suit_name
from azul_aurum.azul.tiles import COLOURS, colour_name
from tests.games import played_out

ADVICE = re.compile(r"(You can play|You have no card|Keep your bid|Lay a card|Give a card).*")


def refusals(game, tries):
    legal = set(map(str, game.legal_moves()))
    for move in tries:
        if str(game.read_move(move)) not in legal:
            with pytest.raises(IllegalMove) as refusal:
                game.play(move)
            yield move, str(refusal.value)


def cards_named(advice, hand):
    """A metal without a rank stands for every card of it in the hand."""
    named = {card for card in DECKS[4] + GOLDS if re.search(rf"{card_name(card)}\b", advice)}
    return named | {card for card in hand if re.search(rf"{suit_name(card.suit)}(?! \d)", advice)}


@pytest.mark.parametrize(("players", "team_gold"), [(3, "swap"), (4, "swap"), (4, "bid"), (4, "trade")])
def test_aurum_advises_exactly_the_legal_moves(players, team_gold):
    rng, seen = Random(1), set()
    for game, _move, _after in played_out(
        aurum.Game.new(players, 2, 0, aurum.Rules(team_gold=team_gold))
    ).turns:
        hand, moves = game.hands[game.to_move], game.legal_moves()
        kinds, cards = {move.kind for move in moves}, [*hand[:4], *rng.sample(DECKS[4], 2), GOLDS[0]]
        tries = ["pass", "keep", "fund G0", *map(str, cards), f"bid {cards[0]}", f"swap G1 {cards[0]}"]
        for _move, message in refusals(game, tries):
            advice = ADVICE.search(message)[0]
            if game.phase == "play":
                assert cards_named(advice, hand) == {move.card for move in moves if move.card}
            else:
                assert cards_named(advice, hand) == {move.gold for move in moves if move.gold}
            for word, kind in (("pass", "pass"), ("Keep", "keep"), ("Lay", "bid"), ("Give", "give")):
                assert (word in advice) == (kind in kinds)
            assert ("change it" in advice) == ("rebid" in kinds)
            seen.add(advice.split()[1])
    assert seen >= {"can", "have", "your", "a"}


@pytest.mark.parametrize(
    ("mine", "advice"),
    [
        ("hand=C5 gold=G2", "You can play gold 2, or pass to end the round."),
        ("hand=C5", "You have no card that you may play, so you must pass."),
        ("hand=C5 B4 P7", "You can play bismuth 4 or phosphorus 7."),
        ("hand=C5 B4 B5 P7 P8 gold=G0", "You can play bismuth, phosphorus or gold 0."),
    ],
)
def test_a_repeated_metal_is_refused_with_what_may_be_played_instead(mine, advice):
    with pytest.raises(IllegalMove) as refusal:
        aurum.Game.parse(f"leader=2 trick=C8 S3 | {mine} bid=P3 | bid=S4 | bid=C4").play("C5")
    assert str(refusal.value).endswith(f"each metal may appear only once. {advice}")


def test_nobody_with_an_empty_hand_is_told_to_use_a_card_from_it():
    game = aurum.Game.parse("team_gold=bid phase=change | bid=B2 gold=G0 | bid=C1 | hand=P3 bid=P5 | bid=S1")
    [(_move, refusal)] = refusals(game, ["pass"])
    assert refusal.endswith("your bid, or spend gold 0 to make your partner bid again.")
    assert clicks.offer(game, (), "Ann").spots.lit == {"3:bid"}
    assert clicks.offer(game, ("3:bid",), "Ann").message.endswith("your partner must choose a new bid.")
    [(_move, refusal)] = refusals(aurum.Game.parse("| bid=B2 gold=G0 | bid=C1 | bid=P5"), ["G0"])
    assert refusal == "Gold cannot lead a trick. You have no card that you may play, so you must pass."


@pytest.mark.parametrize("wall", ["coloured", "grey"])
def test_azul_advises_exactly_the_legal_moves(wall):
    rng, seen = Random(1), set()
    for game, _move, _after in played_out(azul.Game.new(2, 3, 0, azul.Rules(wall=wall))).turns:
        moves = game.legal_moves()
        if game.phase == "tile":
            tries = [azul.WallMove(moves[0].line, column) for column in range(5)]
        else:
            tries = [azul.Move(rng.choice(moves).factory, rng.choice(COLOURS), line) for line in range(5)]
        for move, message in refusals(game, tries):
            advice = message.rpartition(". ")[2]
            numbers = {int(number) - 1 for number in re.findall(r"\d", advice)}
            if game.phase == "tile":
                assert numbers == {each.column for each in moves}
            elif advice.startswith("You can take"):
                named = {colour for colour in COLOURS if colour_name(colour) in advice}
                assert named == {each.colour for each in moves if each.factory == move.factory}
            else:
                assert numbers | {None} == {each.line for each in moves if each[:2] == move[:2]}
                assert "floor" in advice
            seen.add(advice.split()[0])
    assert seen >= {"You", "Put", "No", *["Choose"] * (wall == "grey")}
