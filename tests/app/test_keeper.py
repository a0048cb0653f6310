"""The score keeper."""

import json
import re
from random import Random

import pytest

from azul_aurum import ScoreSheet, aurum, azul, load, widgets
from azul_aurum.app.labs.keeper import state as keeper_state
from azul_aurum.app.session import AGAIN, Session
from azul_aurum.records.loading import from_bytes
from tests.games import DATA
from tests.user import User


class Scorer(User):
    """Someone who has answered the keeper's first questions: the usual players, and the online game's rules."""

    def __init__(self, game, **options):
        super().__init__(widgets.score_keeper(game, **options))
        self.press_if_offered("start", "online")

    def press_if_offered(self, *names):
        for name in names:
            self.press(*[name] * self.offers(name))

    def tap(self, spot):
        """Click a spot, after opening its side's tab."""
        self.press_if_offered("next round")
        if spot not in self.screen.spots.clickable:
            self.click(f"{spot[0]}:tab")
        self.click(spot)

    def enter(self, *spots):
        for spot in spots:
            self.tap(spot)
            assert self.screen.tone != "bad", self.message

    def go_to_last_side(self):
        while self.offers("next side"):
            self.press("next side")

    def finish(self):
        self.press_if_offered("next round")
        self.go_to_last_side()
        self.press("finish")

    def correct(self, number):
        self.press_if_offered("scores")
        self.set("correct", number - 1)

    def change(self, name, value):
        """Use a control of the page of players and rules."""
        self.press_if_offered("players and rules")
        self.set(name, value)

    @property
    def past_games(self):
        return self.screen.dialog.rows.answers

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
        user.finish()
    assert (user.screen.heading, user.screen.tone) == ("Zoë wins with 64 points.", "plain")
    assert user.message == f"Zoë led after every round. It ended 64 to {sorted(saved.scores)[-2]}."
    assert user.rows[0] == ("6", "12", "28", "44", "58", "+6", "64")
    assert from_bytes(user.download("save").content) == saved


def test_an_earlier_round_is_corrected_while_the_next_is_half_entered():
    user = Scorer("azul")
    user.enter("1:wall 1,1")
    user.finish()
    user.enter("1:wall 1,3")
    user.click("1:wall 1,1")
    assert "came in round 1" in user.message
    user.correct(1)
    user.click("1:wall 1,3")
    assert user.message == "That does not fit with round 2. Correct that round first."
    user.enter("1:wall 1,2")
    user.press("scores")
    user.finish()
    assert user.rows == [("1", "3"), ("0", "0")]


def test_a_grey_tile_steps_past_the_colours_that_a_later_round_has():
    user = grey("1B>1", "1Y>2", "1R>3")
    user.correct(2)
    user.enter("1:wall 1,2")
    assert user.message.startswith("A colour was skipped, because round 3 has it.")
    seen = [user.tiles()[1]]
    for _ in range(3):
        user.enter("1:wall 1,2")
        seen.append(user.tiles()[1])
    assert seen == ["1K>2", "1W>2", "", "1Y>2"]


def test_two_grey_rounds_can_swap_their_colours():
    user = grey("1B>1", "1Y>2", "1R>3")
    for index, spot, clicks in ((2, "1:wall 1,3", 1), (1, "1:wall 1,2", 1), (2, "1:wall 1,3", 3)):
        user.correct(index + 1)
        user.enter(*[spot] * clicks)
    assert user.tiles() == ["1B>1", "1R>2", "1Y>3"]


def test_a_grey_tile_steps_past_a_colour_that_the_bag_has_run_out_of():
    sheet = ScoreSheet.new("azul", rules=azul.Rules(wall="grey"))
    user = Scorer(sheet.enter([{"tiles": "5B>1 4B>2"}, {"tiles": "5B>1 3B>2"}]))
    user.enter("2:wall 4,4")
    user.finish()
    assert user.sheet.written()[1][1]["tiles"] == "4Y>4"


def test_a_round_cannot_use_more_tiles_than_were_dealt():
    user = Scorer("azul")
    user.enter(*(f"1:wall {row},1" for row in range(1, 6)), "2:wall 5,2")
    user.tap("2:wall 1,1")
    assert "need 21 tiles, but the players can have only 20" in user.message


def test_a_correction_reopens_a_match_that_was_over():
    user = Scorer(load(DATA / "aurum_sheet_format_1.json"))
    assert "The match goes to 太郎 & West" in user.screen.heading
    user.correct(2)
    user.enter("1:tricks 5")
    user.press("scores")
    assert "The match goes to Zoë & North" in user.screen.heading
    assert "1 later round is kept" in user.message
    user.press("undo")
    assert user.rows == [("9 (nugget)", "1", "8", "1"), ("7", "5 (nugget)", "8 (nugget)", "2")]


@pytest.mark.parametrize("finished", [False, True])
def test_a_round_past_the_end_never_blocks_a_correction(finished):
    rounds = [[{"tiles": tile}, {}] for tile in ("1B", "1Y", "1R", "1K", "2B")]
    user = Scorer(ScoreSheet.new("azul").with_rounds(rounds))
    user.enter("1:wall 3,3")
    if finished:
        user.finish()
    user.correct(5)
    user.enter("1:wall 1,5", "1:wall 3,3")
    assert (user.sheet.is_over, len(user.sheet.results)) == (True, 5)
    user.enter("1:wall 1,5")
    assert user.message.startswith("What was entered from round 6 on no longer fits, and was removed.")
    assert user.tiles() == ["1B", "1Y", "1R", "1K", "2B 3B"]
    user.press("undo", "undo", "undo", "scores")
    if not finished:
        user.finish()
    assert user.tiles()[4:] == ["2B", "3B"]


def test_an_aurum_round_without_tricks_is_finished_only_after_a_warning():
    user = Scorer("aurum")
    user.go_to_last_side()
    assert not user.offers("finish")
    user.enter("2:bid 3")
    assert user.message.startswith("No tricks have been entered for this round.")
    assert user.control("finish").label == "Finish it anyway"
    assert "nugget" not in user.screen.picture.alt.split("\n")[0]
    user.enter("2:tricks 3")
    assert user.control("finish").label == "Finish round"
    user.finish()
    assert user.message.startswith("The nugget goes to Player 2 & Player 4")


def test_gold_is_counted_against_the_box_and_the_rules():
    user = Scorer(ScoreSheet.new("aurum", players=3, rules=aurum.Rules(starting_gold=False)))
    user.click("1:gold 0")
    assert "G0 is not used" in user.message
    user.enter("1:gold 3", "2:gold 3")
    user.tap("3:gold 3")
    assert user.message == "Every gold 3 is already held. Take one from another side first."
    user.enter("1:gold 3", "3:gold 3", "1:tricks 1")
    user.finish()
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
    user.correct(1)
    assert problem in user.message
    for spot in clicks:
        assert "could not happen" in user.message
        user.enter(spot)
    assert "could not happen" not in user.message


def test_a_name_is_no_step_to_undo_and_leaves_the_scores():
    user = Scorer("azul")
    user.enter("1:wall 1,1")
    user.finish()
    for text in ("<", "<b>", "<b> $x$ "):
        user.change("name 0", text)
    user.press("start")
    assert user.screen.sheet.rows == (("<b> $x$", "1"), ("Player 2", "0"))
    user.press("undo", "undo")
    assert (user.sheet.names[0], user.sheet.entries, user.offers("undo")) == ("<b> $x$", (), False)


def test_a_shared_name_is_pointed_out():
    user = Scorer("azul", names=["Ann", "ann"])
    user.press("players and rules")
    assert user.message == "Two players are called “Ann”. Change one of the names."


def test_the_picture_has_names_in_any_script():
    user = Scorer("azul", names=["민준", "سلمى", "अनु"])
    drawn = {getattr(stroke, "text", "") for stroke in user.screen.picture.sheet().strokes}
    assert drawn >= {"민준", "سلمى", "अनु"}


@pytest.mark.parametrize(
    ("control", "value"),
    [("players", 3), ("rule wall", "grey"), ("new game", ""), ("open", ScoreSheet.new("aurum").to_bytes())],
    ids=["players", "wall", "new", "open"],
)
def test_a_sheet_that_is_put_away_says_so_and_comes_back(control, value):
    user = Scorer("azul")
    user.enter("1:wall 1,1")
    before = user.screen
    user.change(control, value)
    user.press_if_offered("players and rules")
    assert "Your unfinished game is now under Past games." in user.message
    user.set("players", 3)
    user.press("undo")
    assert user.screen == before


def test_nothing_is_lost_to_a_faulty_file_and_a_good_one_brings_its_table():
    saved = load(DATA / "azul_sheet_format_1.json")
    user = Scorer(saved)
    user.set("open", b"{")
    assert (user.screen.tone, user.sheet) == ("bad", saved)
    user.set("open", (DATA / "aurum_sheet_format_1.json").read_bytes())
    assert (user.sheet.players, user.sheet.rules.overbid, user.sheet.names[3]) == (4, "bid", "West")
    user.press("undo")
    assert user.sheet == saved


def test_the_saved_picture_has_the_score_table_and_the_winner(monkeypatch):
    monkeypatch.setattr("azul_aurum.draw.layout.Picture.to_bytes", lambda picture, kind: picture.alt.encode())
    user = Scorer(load(DATA / "azul_sheet_format_1.json"))
    user.press("share")
    words = user.download("png").content.decode()
    assert "Bonuses" in words
    assert "Zoë wins with 64 points." in words


@pytest.mark.parametrize("rules", [azul.Rules(wall="grey"), aurum.Rules()], ids=["azul", "aurum"])
def test_after_any_clicks_the_sheet_is_possible_and_saves_and_opens(rules):
    game = "azul" if isinstance(rules, azul.Rules) else "aurum"
    user, rng = Scorer(ScoreSheet.new(game, players=3, rules=rules)), Random(3)
    for _ in range(80):
        if user.offers("new"):
            user.press("undo")
        elif not user.screen.spots.clickable or rng.random() < 0.3:
            user.press(
                rng.choice([each.name for each in user.screen.rows.actions if each.enabled] or ["undo"])
            )
        else:
            user.click(rng.choice(sorted(user.screen.spots.clickable)))
        assert (from_bytes(user.sheet.to_bytes()), user.sheet.warnings) == (user.sheet, ())
    assert user.sheet.results


def test_an_azul_round_takes_a_tap_for_each_tile_floor_and_player():
    user = Scorer("azul", players=4)
    for spots in (
        ["1:wall 1,1", "1:wall 2,1", "1:floor 1"],
        ["2:wall 3,5", "2:floor 7"],
        ["3:floor 2"],
        ["4:wall 5,2"],
    ):
        user.click(*spots)
        (main,) = user.screen.rows.actions
        user.press(main.name)
    assert [(side["tiles"], side["floor"]) for side in user.sheet.written()[0]] == [
        ("1B 2W", 1), ("3R", 7), ("", 2), ("5R", 0),
    ]  # fmt: skip
    assert (user.screen.status, user.offers("next round")) == ("After round 1", True)


@pytest.mark.parametrize("players", [3, 4])
def test_an_aurum_side_takes_a_tap_for_bid_and_tricks_and_one_a_gold(players):
    user = Scorer("aurum", players=players)
    user.enter("1:bid 9", "1:tricks 10", "1:gold 0", "1:gold 2", "1:gold 2", "1:gold 7")
    user.finish()
    assert user.sheet.written()[0][0] == {"bid": 9, "tricks": 10, "gold": "G0 G2 G2 G7"}


def test_each_tile_shows_its_points_as_it_is_tapped_and_the_bonuses_are_foretold():
    def texts():
        return [getattr(stroke, "text", "") for stroke in user.screen.picture.panels[0].sketch.strokes]

    user = Scorer(ScoreSheet.new("azul").enter([{"tiles": "1B 2W 3K"}, {}]))
    user.enter("1:wall 4,1")
    assert {"+4", "10"} <= set(texts())
    assert user.message == "Player 1 scores 4 points on the wall."
    user.enter("1:wall 5,1")
    assert {"+4", "+5", "15"} <= set(texts())
    assert user.message.endswith("Bonuses will add 7 at the end.")


def test_a_rematch_keeps_the_table_and_lists_the_game_that_was_played():
    saved = load(DATA / "aurum_sheet_format_1.json")
    user = Scorer(saved)
    assert (user.control("new").label, user.screen.awake) == ("Play again", False)
    user.press("new")
    assert (user.sheet.names, user.sheet.rules, user.sheet.entries) == (saved.names, saved.rules, ())
    assert user.screen.awake
    user.enter("1:tricks 1")
    user.finish()
    user.press("past games")
    assert user.control("game 0").label == "Won by 太郎 & West · Zoë & North: 1, 太郎 & West: 2"
    user.press("game 0")
    assert user.sheet == saved
    user.press("past games")
    (waiting,) = user.past_games
    assert re.fullmatch(r"[-0-9]{10} · Not finished · Zoë & North: 1, 太郎 & West: 0", waiting.label)


def test_a_game_is_always_in_hand_or_listed_once_until_it_is_deleted():
    def games():
        state = user.controller.state
        return sorted(page.draft for page in (state.game, *state.past) if page.draft)

    user, rng = Scorer("azul"), Random(0)
    for square in ("1,1", "2,2", "3,3"):
        user.enter(f"1:wall {square}")
        user.press("new game", "start")
    three = games()
    for _ in range(12):
        user.press("past games")
        user.press(rng.choice(user.past_games).name, *["undo"] * (rng.random() < 0.4))
        assert games() == three
    user.press("past games")
    user.press(user.past_games[0].name, "delete")
    assert user.message == "The game was deleted. Undo brings it back."
    assert len(games()) == 2
    user.press("undo")
    assert games() == three


def test_only_the_latest_games_are_kept(monkeypatch):
    monkeypatch.setattr(keeper_state, "MOST_PAST", 2)
    user = Scorer("azul")
    for _ in range(3):
        user.enter("1:wall 1,1")
        user.press("new game", "start")
    user.press("past games")
    assert [button.name for button in user.past_games] == ["game 2", "game 1"]


def test_names_come_back_with_their_seats():
    user = Scorer("azul", names=["Ann", "Bo", "Cy", "Di"])
    user.change("players", 2)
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
    user.change("name 0", "Ann")
    user.press("start")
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


def test_aurums_edition_is_asked_once_and_remembered():
    user = User(widgets.score_keeper("aurum"))
    user.press("start")
    assert "The rulebook in the box gives you 3 points. The online game gives you 5." in user.message
    user.press("boxed")
    back = Scorer("aurum")
    back.controller.restore(user.controller.snapshot())
    back.enter("1:bid 3", "1:tricks 9", "2:bid 4", "2:tricks 4")
    back.finish()
    assert back.message == "The nugget goes to Player 2 & Player 4, with the most points (8)."
    back.press("new game")
    back.set("players", 3)
    back.press("start")
    assert (back.offers("boxed"), back.sheet.rules.overbid) == (False, "bid")


def test_another_edition_scores_the_finished_rounds_again():
    user = Scorer("aurum")
    user.enter("1:bid 3", "1:tricks 9", "2:bid 4", "2:tricks 4")
    user.finish()
    user.change("overbid", "bid")
    assert user.sheet.totals == ((0, 1),)
    user.press("undo")
    assert user.sheet.totals == ((1, 0),)


def test_undo_opens_the_side_that_it_changes():
    user = Scorer("azul", players=3)
    user.enter("2:wall 1,1")
    user.press("next side", "undo")
    assert "2:wall 1,1" in user.screen.spots.clickable


def test_more_gold_than_tricks_could_earn_is_queried():
    user = Scorer("aurum")
    user.enter("1:tricks 1", "1:gold 3", "2:gold 5")
    assert user.control("finish").label == "Finish it anyway"
    user.enter("2:tricks 1")
    assert user.control("finish").label == "Finish round"
