"""The position lab: real games are copied by clicking, and tables are analysed without being touched."""

from fractions import Fraction
from math import comb
from random import Random

import pytest

from azul_aurum import InvalidInput, aurum, azul, set_language, teach, widgets
from azul_aurum.teach.lab.aurum.draft import TableDraft as AurumDraft
from azul_aurum.teach.lab.azul.draft import TableDraft as AzulDraft
from azul_aurum.teach.odds.model import percent
from tests.app.tables import aurum_table, azul_table
from tests.games import played_out
from tests.labs import lab_text as line
from tests.user import User

MID_TRICK = "trick=C7 S4 | hand=B2 B9 C5 P3 P8 Z6 bid=Z4 won=2 | bid=B3 won=1 | bid=P2 won=1 | bid=S5 won=1"


def lab(game, position=None):
    return User(widgets.position_lab(game, position))


def whole(user, module):
    return module.Game.parse(line(user, "copy filled"))


def copy_azul(user, game):
    """As the lab's messages say to."""
    user.set("players", game.players)
    user.set("wall", game.rules.wall)
    user.set("turn", game.to_move)
    user.click(*(f"brush {tile}" for tile in "".join(game.factories)), "centre")
    user.click(*(f"brush {tile}" for tile in game.centre))
    for seat, board in enumerate(game.boards):
        user.press(f"part {seat}")
        for at, tile in enumerate(board.wall.squares):
            if tile != ".":
                user.click(*[f"brush {tile}"][: board.wall.grey], f"wall {at // 5 + 1},{at % 5 + 1}")
        for row, tiles in enumerate(board.lines, 1):
            if tiles:
                user.click(f"brush {tiles[0]}", f"line {row} space {len(tiles)}")
        for space, tile in enumerate(board.floor, 1):
            user.click(f"brush {tile}", f"floor space {space}")
        user.set(f"score {seat}", board.score)


@pytest.mark.parametrize(
    ("players", "wall", "moves"), [(2, "coloured", 26), (3, "grey", 24), (4, "coloured", 22)]
)
def test_a_real_azul_table_is_copied_by_clicking(players, wall, moves):
    game = played_out(azul.Game.new(players, 1, rules=azul.Rules(wall=wall)), moves=moves).game
    assert (game.phase, game.round > 1) == ("take", True)
    copy_azul(user := lab("azul"), game)
    copied = whole(user, azul)
    assert (copied.boards, copied.centre, copied.to_move) == (game.boards, game.centre, game.to_move)
    assert sorted(copied.factories) == sorted(game.factories)
    assert f"guessed the rest: round {copied.round}" in user.message
    user.set("round", game.round)
    assert len(whole(user, azul).bag) == len(game.bag)
    user.press("part lid")
    for colour in "BYRKW":
        user.set(f"lid {colour}", game.lid.count(colour))
    assert "guessed the rest" not in user.message
    assert whole(user, azul).bag == game.bag


def test_what_is_unsaid_in_azul_is_filled_in_and_named():
    user = lab("azul", "factories=RR | wall=...../...../x..../...../.....")
    assert user.message.endswith("Player 1 to move, 2 tiles on the factories, round 2, 35 tiles in the lid.")
    assert len(whole(user, azul).factories[0]) == 4
    user.press("clear")
    assert "a random deal" in user.message
    assert all(whole(user, azul).factories)


@pytest.mark.parametrize(
    ("game", "text", "why", "mend"),
    [
        ("azul", "factories=BBBB/YYYY/RRRR/KKKK centre=WWWW", "centre can hold 3", ["CW"]),
        ("azul", "centre=W | wall=xxxxx/...../...../...../.....", "row is complete", ["CW"]),
        ("aurum", "| bid=B1 won=9 | won=9", "18 tricks", ["won 1"]),
        ("aurum", "played=B1 B2 B3 B4 | won=0", "need 48 more cards, but only 46", ["won 1"]),
    ],
)
def test_an_impossible_position_says_why_and_is_kept_to_be_mended(game, text, why, mend):
    user = lab(game, text)
    before = line(user)
    for view in "edit", "coach", "odds", "score", "play":
        user.press(f"go {view}")
        assert (why in user.message, user.screen.tone, line(user)) == (True, "bad", before)
    user.click(*mend)
    assert user.screen.tone == "plain"


@pytest.mark.parametrize(
    ("game", "text", "clicks", "why"),
    [
        ("azul", "lid=" + "B" * 20, ["brush B"], "21 blue tiles"),
        ("aurum", "trick=C7", ["deck C2"], "each metal may appear only once"),
        ("aurum", "players=4", ["deck G3"], "Gold cannot lead"),
    ],
)
def test_a_piece_that_cannot_go_there_is_refused(game, text, clicks, why):
    user = lab(game, text)
    user.press(*["part trick"][: game == "aurum"])
    before = line(user)
    user.click(*clicks)
    assert (why in user.message, line(user)) == (True, before)


def test_the_japanese_tab_names_the_factories_and_not_their_number():
    set_language("ja")
    assert lab("azul").screen.rows.tabs[0].label == "工房"


def test_there_is_one_marker_and_it_moves():
    user = lab("azul", "centre=B | floor=MR")
    user.press("part 1")
    user.click("brush M", "floor space 1")
    assert ([board.floor for board in whole(user, azul).boards], whole(user, azul).marker) == (["R", "M"], 1)
    user.click("floor space 1")
    assert whole(user, azul).marker is None


@pytest.mark.parametrize("players", [3, 4])
def test_a_real_aurum_hand_is_copied_by_clicking(players):
    turns = played_out(aurum.Game.new(players, 2), moves=60).turns
    game = next(g for g, *_ in turns if sum(g.won) >= 3 and len(g.trick) == 2)
    user = lab("aurum")
    user.set("players", players)
    for seat in range(players):
        user.press(f"part {seat}")
        user.click(
            *(f"deck {card}" for card in (game.bids[seat], *game.hands[seat] * (seat == game.to_move)))
        )
        user.click("deck G0", *(f"deck {card}" for card in game.gold[seat]), f"won {game.won[seat]}")
    user.press("part trick")
    user.click(*(f"deck {card}" for card in game.trick))
    copied = whole(user, aurum)
    for name in "bids", "gold", "won", "trick", "leader", "to_move", "supply":
        assert getattr(copied, name) == getattr(game, name)
    assert copied.legal_moves() == game.legal_moves()
    assert "random hand cards" in user.message


def test_a_card_clicked_again_goes_back_and_one_from_elsewhere_moves():
    user = lab("aurum", "trick=C7 G2 S4 | hand=B2 B9 bid=Z4 gold=G1 won=3 | bid=P5")
    user.click("deck B2", "deck P5", "deck G1", "deck G1")
    user.press("part trick")
    user.click("trick 2")
    assert line(user).startswith("players=4 trick=C7 | hand=B9 P5 bid=Z4 won=3 | hand=. |")


def test_a_hand_without_a_bid_is_next_to_bid():
    user = lab("aurum")
    user.click("hand", "deck B2", "deck C9")
    user.press("part 3")
    user.click("deck S4")
    game = whole(user, aurum)
    assert (game.phase, game.to_move, game.first_player) == ("bid", 0, 3)
    assert ([len(hand) for hand in game.hands], len(game.face_up)) == ([12, 12, 12, 11], 2)


@pytest.mark.parametrize(("players", "team_gold"), [(3, "bid"), (4, "bid"), (4, "trade")])
def test_an_aurum_draft_holds_all_that_its_seat_sees_and_nothing_else(players, team_gold):
    rng = Random(0)
    record = played_out(aurum.Game.new(players, 3, rules=aurum.Rules(team_gold=team_gold)), moves=45)
    for number, (game, _move, _after) in enumerate(record.turns):
        view = game.view(seat := number % players)
        text = str(AurumDraft.from_game(game, [seat]))
        assert str(AurumDraft.from_game(view.sample(rng), [seat])) == text
        again = AurumDraft.parse(text).filled().game.view(seat)
        for name in "phase", "to_move", "hand", "hand_sizes", "bids", "has_bid", "unseen", "supply", "round":
            assert getattr(again, name) == getattr(view, name), (name, text)
        assert str(AurumDraft.parse(str(AurumDraft.from_game(game, range(players)))).filled().game) == str(
            game
        )


@pytest.mark.parametrize("wall", ["coloured", "grey"])
def test_an_azul_draft_is_the_position_that_it_was_taken_from(wall):
    for game, _move, _after in played_out(azul.Game.new(3, 1, rules=azul.Rules(wall=wall)), moves=50).turns:
        filled = AzulDraft.parse(str(AzulDraft.from_game(game))).filled()
        assert (filled.game.boards, filled.game.bag, filled.guesses) == (game.boards, game.bag, ())
        assert filled.game.legal_moves() == game.legal_moves()


def test_the_odds_of_a_card_count_every_card_that_was_not_given():
    user = lab("aurum", MID_TRICK)
    user.press("go odds")
    # One opponent follows, with 6 of the 38 cards not given. Phosphorus 9 and 10, and zinc 9 and 10, beat B9.
    chance = 1 - Fraction(comb(34, 6), comb(38, 6))
    rows = {name: rest for name, *rest in user.screen.sheet.rows}
    assert rows["bismuth 9"] == [percent(chance), str(chance)]
    assert (rows["bismuth 2"][0], "copper 5" in rows) == ("too low", False)


def test_the_odds_of_a_deal_come_from_the_bag_before_it():
    user = lab("azul", "round=5 bag=BBBYYYRRRK")
    user.press("go odds")
    for menu, value in ("factories", "no"), ("at least", 2), ("colour", "R"):
        user.set(menu, value)
    odds = teach.deal_odds(azul.Game.parse("phase=deal bag=BBBYYYRRRK"), "R", at_least=2, factories="no")
    assert odds.question == user.screen.heading
    assert percent(odds.chance) in user.message


@pytest.mark.parametrize(("game", "text"), [("azul", "factories=RRBK/WWYB | score=3"), ("aurum", MID_TRICK)])
def test_the_coach_the_labs_and_playing_on_leave_the_draft_alone(game, text):
    user = lab(game, text)
    before = line(user)
    user.press("go coach")
    assert user.screen.heading.startswith(("Take the", "Play "))
    assert user.screen.notes[0].verdict == "Best"
    assert "guessed the rest" in user.message
    user.press("go score")
    user.set("scoring", 1)
    user.press("clear", "go play")
    user.click(*{"azul": ["1R", "1:line 2"], "aurum": ["B9"]}[game])
    played = user.screen.picture
    user.press("go edit")
    assert line(user) == before
    user.press("go play")
    assert user.screen.picture == played
    user.press("analyse")
    assert line(user) != before
    user.press("undo")
    assert line(user) == before


@pytest.mark.parametrize(
    "make",
    [azul_table, aurum_table, lambda: User(widgets.replay(played_out(aurum.Game.new(seed=1), moves=9)))],
)
def test_a_game_is_analysed_and_come_back_to_untouched(make):
    user, friend = make(), make()
    screen, record = user.screen, user.widget.record
    user.press("analyse")
    taken = line(user)
    friend.session.open_link(user.screen.share.link())
    assert line(friend) == taken
    user.press("clear", "go play", "back to game")
    assert (user.screen._replace(share=None), user.widget.record) == (screen._replace(share=None), record)


def test_the_lab_gets_only_the_hands_that_the_table_shows():
    def hands(user):
        user.press("analyse")
        given = [len(hand) for hand in AurumDraft.parse(line(user)).table.hands]
        user.press("back to game")
        return given

    user = aurum_table(*["person"] * 3)
    assert hands(user) == [0, 0, 0]
    user.press("show")
    assert hands(user) == [12, 0, 0]
    user.set("open hands", "yes")
    assert hands(user) == [12, 12, 12]
    assert hands(aurum_table("greedy", "person", "greedy")) == [0, 12, 0]


@pytest.mark.parametrize(
    ("game", "position", "why"),
    [
        ("chess", None, "game: "),
        ("azul", aurum.Game.new(), "azul.Game"),
        ("aurum", "played=B1 | hand=B1", "B1 appears 2 times"),
        ("aurum", "cards=7/7", "cards: This game has 4 players, not 2"),
    ],
)
def test_bad_arguments_are_named(game, position, why):
    with pytest.raises(InvalidInput, match=why):
        widgets.position_lab(game, position)
