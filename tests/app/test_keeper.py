"""The score keeper."""

import json
import re
from random import Random

import pytest

from azul_aurum import ScoreSheet, aurum, azul, load, widgets
from azul_aurum.app.labs import keeper_state
from azul_aurum.app.session import AGAIN, Session
from azul_aurum.records.loading import from_bytes
from tests.games import DATA
from tests.user import User


class Scorer(User):
    def __init__(self, game, **options):
        super().__init__(widgets.score_keeper(game, **options))

    def enter(self, *spots):
        for spot in spots:
            self.click(spot)
            assert self.screen.tone != "bad", self.message

    @property
    def sheet(self):
        return self.controller.state.history.now.sheet

    @property
    def rows(self):
        return [row[1:] for row in self.screen.sheet.rows]

    def tiles(self):
        """The first player's, by round."""
        return [sides[0]["tiles"] for sides in self.sheet.written()]


def sheet_file(game, players, *rounds):
    data = {"format": 1, "kind": "scoresheet", "game": game, "players": players}
    return json.dumps({**data, "rounds": [{"sides": sides} for sides in rounds]}).encode()


def grey(*tiles):
    sheet = ScoreSheet.new("azul", rules=azul.Rules(wall="grey"))
    return Scorer(sheet.with_rounds([[{"tiles": each}, {}] for each in tiles]))


def test_a_whole_game_of_azul_by_clicks_makes_the_saved_sheet():
    saved = load(DATA / "azul_sheet_format_1.json")
    user = Scorer("azul", names=saved.names)
    for entries in saved.entries:
        for seat, entry in enumerate(entries, 1):
            user.enter(*(f"{seat}:wall {tile.row + 1},{tile.column + 1}" for tile in entry.tiles))
            user.enter(f"{seat}:floor {entry.floor}")
        user.press("finish")
    assert user.message.endswith("Zoë wins with 64 points.")
    assert "Zoë: 64 44 before, wall +20, floor −6, bonuses +6" in user.screen.picture.alt
    assert user.rows[0] == ("6", "12", "28", "44", "58", "+6", "64")
    assert from_bytes(user.download("save").content) == saved


def test_an_earlier_round_is_corrected_while_the_next_is_half_entered():
    user = Scorer("azul")
    user.enter("1:wall 1,1")
    user.press("finish")
    user.enter("1:wall 1,3")
    user.click("1:wall 1,1")
    assert "came in round 1" in user.message
    user.press("round 0")
    user.click("1:wall 1,3")
    assert user.message == "That clashes with round 2. Open that round, and change it there first."
    user.enter("1:wall 1,2")
    user.press("latest", "finish")
    assert user.rows == [("1", "3"), ("0", "0")]


def test_a_grey_tile_steps_past_the_colours_that_a_later_round_has():
    user = grey("1B>1", "1Y>2", "1R>3")
    user.press("round 1")
    user.enter("1:wall 1,2")
    assert user.message.startswith(
        "A colour was skipped, as it clashes with round 3. To use it, change it there"
    )
    seen = [user.tiles()[1]]
    for _ in range(3):
        user.enter("1:wall 1,2")
        seen.append(user.tiles()[1])
    assert seen == ["1K>2", "1W>2", "", "1Y>2"]


def test_two_grey_rounds_can_swap_their_colours():
    user = grey("1B>1", "1Y>2", "1R>3")
    for index, spot, clicks in ((2, "1:wall 1,3", 1), (1, "1:wall 1,2", 1), (2, "1:wall 1,3", 3)):
        user.press(f"round {index}")
        user.enter(*[spot] * clicks)
    assert user.tiles() == ["1B>1", "1R>2", "1Y>3"]


def test_a_grey_tile_steps_past_a_colour_that_the_bag_has_run_out_of():
    sheet = ScoreSheet.new("azul", rules=azul.Rules(wall="grey"))
    user = Scorer(sheet.enter([{"tiles": "5B>1 4B>2"}, {"tiles": "5B>1 3B>2"}]))
    user.enter("2:wall 4,4")
    user.press("finish")
    assert user.sheet.written()[1][1]["tiles"] == "4Y>4"


def test_a_round_cannot_use_more_tiles_than_were_dealt():
    user = Scorer("azul")
    user.enter(*(f"1:wall {row},1" for row in range(1, 6)), "2:wall 5,2")
    user.click("2:wall 1,1")
    assert "need 21 tiles, but the players can have only 20" in user.message


def test_a_correction_reopens_a_match_that_was_over():
    user = Scorer(load(DATA / "aurum_sheet_format_1.json"))
    assert "The match goes to 太郎 & West" in user.message
    user.press("round 1")
    user.enter("1:tricks 5")
    assert "The match goes to Zoë & North" in user.message
    assert "1 later round is kept" in user.message
    user.press("undo")
    assert user.rows == [("9 (nugget)", "1", "8", "1"), ("7", "5 (nugget)", "8 (nugget)", "2")]


@pytest.mark.parametrize("finished", [False, True])
def test_a_round_past_the_end_never_blocks_a_correction(finished):
    rounds = [[{"tiles": tile}, {}] for tile in ("1B", "1Y", "1R", "1K", "2B")]
    user = Scorer(ScoreSheet.new("azul").with_rounds(rounds))
    user.enter("1:wall 3,3")
    user.press(*["finish"] * finished, "round 4")
    user.enter("1:wall 1,5", "1:wall 3,3")
    assert (user.sheet.is_over, user.offers("round 5")) == (True, False)
    user.enter("1:wall 1,5")
    assert user.message.startswith("What was entered from round 6 on no longer fits, and was removed.")
    assert user.tiles() == ["1B", "1Y", "1R", "1K", "2B 3B"]
    user.press("undo", "undo", "undo", "round 5")
    user.press(*["finish"] * (not finished))
    assert user.tiles()[4:] == ["2B", "3B"]


def test_an_aurum_round_without_tricks_is_finished_only_after_a_warning():
    user = Scorer("aurum")
    assert not user.offers("finish")
    user.enter("1:bid 3")
    assert user.message.startswith("No tricks have been entered for this round.")
    assert user.control("finish").label == "Finish it anyway"
    assert "nugget" not in user.screen.picture.alt.split("\n")[0]
    user.enter("1:tricks 3")
    assert user.message.startswith("The nugget goes to Player 1 & Player 3")
    assert user.control("finish").label == "Finish round 1"


def test_gold_is_counted_against_the_box_and_the_rules():
    user = Scorer(ScoreSheet.new("aurum", players=3, rules=aurum.Rules(starting_gold=False)))
    user.click("1:gold 0")
    assert "G0 is not used" in user.message
    user.enter("1:gold 3", "2:gold 3")
    user.click("3:gold 3")
    assert user.message == "Every gold 3 is already held. Take one from another side first."
    user.enter("1:gold 3", "3:gold 3", "1:tricks 1")
    user.press("finish")
    assert [side["gold"] for side in user.sheet.written()[0]] == ["", "G3", "G3"]


@pytest.mark.parametrize(
    ("content", "problem", "clicks"),
    [
        (
            sheet_file("azul", 2, [{"tiles": "1B 2B 3B 4B 5B"}, {"tiles": "1R 2R 3R 4R 5R"}]),
            "round 1: These lines and floors need 30 tiles",
            ["1:wall 5,5", "1:wall 4,4", "1:wall 3,3"],
        ),
        (
            sheet_file("aurum", 3, [{"bid": 1, "tricks": 12}] * 3),
            "round 1: That makes 36 tricks in all",
            ["1:bid 2", "1:tricks 2", "2:tricks 8", "3:tricks 3"],
        ),
    ],
    ids=["azul", "aurum"],
)
def test_an_impossible_sheet_has_a_warning_until_it_is_mended_click_by_click(content, problem, clicks):
    user = Scorer("azul")
    user.set("open", content)
    user.controller.restore(user.controller.snapshot())
    user.press("round 0")
    assert problem in user.control("warning").label
    for spot in clicks:
        assert user.offers("warning")
        user.enter(spot)
    assert not user.offers("warning")


def test_a_name_is_no_step_to_undo_and_leaves_the_scores():
    user = Scorer("azul")
    user.enter("1:wall 1,1")
    user.press("finish")
    for text in ("<", "<b>", "<b> $x$ "):
        user.set("name 0", text)
    assert user.screen.sheet.rows == (("<b> $x$", "1"), ("Player 2", "0"))
    user.press("undo", "undo")
    assert (user.control("name 0").value, user.sheet.entries, user.offers("undo")) == ("<b> $x$", (), False)


def test_a_shared_name_is_pointed_out():
    user = Scorer("azul", names=["Ann", "ann"])
    assert user.control("same name").label == "Two players are called “Ann”. Change one of the names."


def test_the_picture_has_names_in_any_script():
    user = Scorer("azul", names=["민준", "سلمى", "अनु"])
    drawn = {getattr(stroke, "text", "") for stroke in user.screen.picture.sheet().strokes}
    assert drawn >= {"민준", "سلمى", "अनु"}


@pytest.mark.parametrize(
    ("control", "value"),
    [("players", 3), ("rule wall", "grey"), ("new", ""), ("open", ScoreSheet.new("aurum").to_bytes())],
    ids=["players", "wall", "new", "open"],
)
def test_a_sheet_that_is_put_away_says_so_beside_the_menus_and_comes_back(control, value):
    user = Scorer("azul")
    user.enter("1:wall 1,1")
    before = user.screen
    user.set(control, value)
    user.set("players", 4)
    assert "The sheet that you had before is under Past games." in [
        each.label for each in user.screen.rows.top
    ]
    user.press("bring back")
    assert user.screen == before


def test_nothing_is_lost_to_a_faulty_file_and_a_good_one_brings_its_table():
    saved = load(DATA / "azul_sheet_format_1.json")
    user = Scorer(saved)
    user.set("open", b"{")
    assert (user.screen.tone, user.sheet) == ("bad", saved)
    user.set("open", (DATA / "aurum_sheet_format_1.json").read_bytes())
    assert [user.control(name).value for name in ("players", "rule overbid", "name 3")] == [
        "4",
        "bid",
        "West",
    ]
    user.press("undo")
    assert (user.sheet, user.control("players").value) == (saved, "2")


def test_the_saved_picture_has_the_score_table_and_the_winner(monkeypatch):
    monkeypatch.setattr("azul_aurum.draw.layout.Picture.to_bytes", lambda picture, kind: picture.alt.encode())
    words = Scorer(load(DATA / "azul_sheet_format_1.json")).download("png").content.decode()
    assert "Bonuses" in words
    assert "Zoë wins with 64 points." in words


@pytest.mark.parametrize("rules", [azul.Rules(wall="grey"), aurum.Rules()], ids=["azul", "aurum"])
def test_after_any_clicks_the_sheet_is_possible_and_saves_and_opens(rules):
    game = "azul" if isinstance(rules, azul.Rules) else "aurum"
    user, rng = Scorer(ScoreSheet.new(game, players=3, rules=rules)), Random(3)
    for _ in range(80):
        buttons = [each.name for each in user.screen.rows.actions + user.screen.rows.tabs if each.enabled]
        if rng.random() < 0.3:
            user.press(rng.choice([name for name in buttons if name not in ("new", "set-up")]))
        else:
            user.click(rng.choice(sorted(user.screen.spots.clickable)))
        assert (from_bytes(user.sheet.to_bytes()), user.sheet.warnings) == (user.sheet, ())
    assert user.sheet.results


def test_an_azul_round_takes_a_tap_a_tile_one_a_floor_and_one_to_finish():
    user = Scorer("azul", players=4)
    tiles = ["1:wall 1,1", "1:wall 2,1", "2:wall 3,5", "4:wall 5,2"]
    user.enter(*tiles, "1:floor 1", "2:floor 7", "3:floor 2")
    user.press("finish")
    assert [(side["tiles"], side["floor"]) for side in user.sheet.written()[0]] == [
        ("1B 2W", 1), ("3R", 7), ("", 2), ("5R", 0),
    ]  # fmt: skip
    assert user.control("finish").label == "Finish round 2"


@pytest.mark.parametrize("players", [3, 4])
def test_an_aurum_side_takes_a_tap_for_bid_and_tricks_and_one_a_gold(players):
    user = Scorer("aurum", players=players)
    user.enter("1:bid 9", "1:tricks 10", "1:gold 0", "1:gold 2", "1:gold 2", "1:gold 7")
    user.press("finish")
    assert user.sheet.written()[0][0] == {"bid": 9, "tricks": 10, "gold": "G0 G2 G2 G7"}


def test_each_tile_shows_its_points_as_it_is_tapped_and_the_bonuses_stand_beside_the_score():
    def texts():
        return [getattr(stroke, "text", "") for stroke in user.screen.picture.panels[0].sketch.strokes]

    user = Scorer(ScoreSheet.new("azul").enter([{"tiles": "1B 2W 3K"}, {}]))
    user.enter("1:wall 4,1")
    assert {"+4", "10", "bonuses to come 0"} <= set(texts())
    user.enter("1:wall 5,1")
    assert {"+4", "+5", "15", "bonuses to come +7"} <= set(texts())


def test_a_rematch_keeps_the_table_and_lists_the_game_that_was_played():
    saved = load(DATA / "aurum_sheet_format_1.json")
    user = Scorer(saved)
    assert (user.control("new").label, user.screen.awake) == ("Rematch", False)
    user.press("new")
    assert (user.sheet.names, user.sheet.rules, user.sheet.entries) == (saved.names, saved.rules, ())
    assert user.screen.awake
    user.enter("1:tricks 1")
    user.press("finish", "past games")
    assert user.control("game 0").label == "Won by 太郎 & West · Zoë & North: 1, 太郎 & West: 2"
    user.press("game 0")
    assert user.sheet == saved
    user.press("past games")
    (waiting,) = user.screen.rows.tools
    assert re.fullmatch(r"[-0-9]{10} · Not finished · Zoë & North: 1, 太郎 & West: 0", waiting.label)


def test_a_game_is_always_in_hand_or_listed_once_until_it_is_deleted():
    def games():
        state = user.controller.state
        return sorted(page.draft for page in (state.page, *state.past) if page.draft)

    user, rng = Scorer("azul"), Random(0)
    for square in ("1,1", "2,2", "3,3"):
        user.enter(f"1:wall {square}")
        user.press("new")
    three = games()
    for _ in range(12):
        user.press("past games")
        user.press(rng.choice(user.screen.rows.tools).name, *["undo"] * (rng.random() < 0.4))
        assert games() == three
    user.press("past games")
    user.press(user.screen.rows.tools[0].name, "delete")
    assert len(games()) == 2
    user.press("undo")
    assert games() == three


def test_only_the_latest_games_are_kept(monkeypatch):
    monkeypatch.setattr(keeper_state, "MOST_PAST", 2)
    user = Scorer("azul")
    for _ in range(3):
        user.enter("1:wall 1,1")
        user.press("new")
    user.press("past games")
    assert [button.name for button in user.screen.rows.tools] == ["game 2", "game 1"]


def test_names_come_back_with_their_seats():
    user = Scorer("azul", names=["Ann", "Bo", "Cy", "Di"])
    user.set("players", 2)
    user.set("name 0", "Al")
    user.set("players", 4)
    assert user.sheet.names == ("Al", "Bo", "Cy", "Di")


def test_start_again_keeps_the_names_and_the_past_games():
    class Store:
        text = None

        def newer(self):
            text, self.text = self.text, None
            return text

        def put(self, text):
            self.last = text
            return ""

    store, user = Store(), Scorer("azul")
    user.session.saved.store = store
    user.set("name 0", "Ann")
    user.enter("1:wall 1,1")
    store.text = store.last
    back = User(Session(Scorer("azul").controller, store))
    back.press(AGAIN)
    assert (back.control("name 0").value, back.offers("past games"), back.offers("finish")) == (
        "Ann",
        True,
        False,
    )


@pytest.mark.parametrize(
    ("game", "players", "facts"),
    [
        ("azul", 2, ["5 factories", "20 of each"]),
        ("azul", 4, ["9 factories"]),
        ("aurum", 3, ["plays alone", "phosphorus and silver.", "1 to 9", "5, 6, 7.", "12 metals"]),
        ("aurum", 4, ["two teams", "silver and zinc.", "1 to 10", "6, 7, 8."]),
    ],
)
def test_the_set_up_for_this_many_players_is_one_tap_away(game, players, facts):
    user = Scorer(game, players=players)
    before = user.screen
    user.press("set-up")
    assert [fact for fact in facts if fact not in user.message] == []
    assert user.screen.picture
    user.press("back")
    assert user.screen == before


def test_the_way_back_from_the_set_up_stands_out_more_than_the_next_page():
    user = Scorer("aurum")
    user.press("set-up")
    assert user.screen.is_under_way


def test_more_gold_than_tricks_could_earn_is_queried():
    user = Scorer("aurum")
    user.enter("1:tricks 1", "1:gold 3", "2:gold 5")
    assert user.control("finish").label == "Finish it anyway"
    user.enter("2:tricks 1")
    assert user.control("finish").label == "Finish round 1"
