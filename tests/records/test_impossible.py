"""What the box and the deal allow: typed input is held to it, and a saved file opens with a warning."""

import json
import warnings
from random import Random

import pytest

from azul_aurum import InvalidInput, Record, ScoreSheet, aurum, azul, load
from azul_aurum.aurum.rules import MAX_TRICKS
from azul_aurum.aurum.scoring import too_many_tricks
from azul_aurum.core.chance import pick
from azul_aurum.records.loading import from_bytes
from azul_aurum.records.record import read_record
from azul_aurum.teach.exercises.aurum.tricks import read_turn
from azul_aurum.teach.lab.aurum.round import RoundScenario
from azul_aurum.teach.lab.aurum.trick import TrickScenario
from tests.games import DATA, played_out

NINES = "| bid=B1 won=9 hand=B5 | bid=B2 won=9 hand=C5 | bid=B3 won=9 hand=P5"
FULL_HANDS = str(played_out(aurum.Game.new(3, seed=1), moves=3).game)
BLUES, REDS = {"tiles": "1B 2B 3B 4B 5B"}, {"tiles": "1R 2R 3R 4R 5R"}


def sheet_file(game, *rounds, players=2):
    data = {"format": 1, "kind": "scoresheet", "game": game, "players": players}
    return json.dumps({**data, "rounds": [{"sides": sides} for sides in rounds]}).encode()


def entered(game, *rounds, **options):
    sheet = ScoreSheet.new(game, **options)
    for sides in rounds:
        sheet = sheet.enter(sides)
    return sheet


def tricks(*counts):
    return [{"bid": 1, "tricks": count} for count in counts]


IMPOSSIBLE_POSITIONS = [
    (aurum, NINES, "27 tricks in all, but the cards allow at most 16"),
    (aurum, FULL_HANDS + " won=1", "1 trick in all, but the cards allow at most 0"),
    (aurum, FULL_HANDS + " G4", "hold 40 cards"),
    (aurum, "| bid=B1 gold=G0 G0 G0 | bid=B2 | bid=B3", "Player 1: Each player starts with one gold 0"),
    (aurum, "trick=C4 G0 | bid=B1 | bid=B2 gold=G0 | bid=B3", "Player 2: Each player starts with one"),
    (aurum, "| bid=B1 won=1 gold=G1 G2 | bid=B2 gold=G0 | bid=B3", "Tricks won: 1. Golds taken: 2"),
    (azul, "factories=BBBB/YYYY/RRRR/KKKK/. centre=WWWW", "centre can hold 3 tiles, not 4"),
    (azul, "centre=B | score=10000", "past the limit"),
]


@pytest.mark.parametrize(("module", "text", "cause"), IMPOSSIBLE_POSITIONS)
def test_an_impossible_position_is_refused_but_a_game_saved_from_it_plays_on(module, text, cause, tmp_path):
    with pytest.raises(InvalidInput, match=cause):
        module.Game.parse(text)
    name, players = ("azul", 2) if module is azul else ("aurum", 3)
    data = {"format": 1, "game": name, "players": players, "start": text, "rounds": [{"moves": []}]}
    (tmp_path / "game.json").write_text(json.dumps(data))
    with pytest.warns(UserWarning, match=cause):
        record = load(tmp_path / "game.json")
    while not record.game.is_over:
        record = record.play(record.game.legal_moves()[0])
    for again in from_bytes(record.to_bytes()), read_record(record.to_data(), seed=1, first=record.first):
        assert (again.warnings, again.game.scores) == (record.warnings, record.game.scores)
    assert len(record.warnings) == 1


@pytest.mark.parametrize(
    ("players", "starting_gold", "most"), [(3, True, 17), (3, False, 16), (4, True, 15), (4, False, 14)]
)
def test_the_most_tricks_that_a_deal_allows(players, starting_gold, most):
    options = {"players": players, "rules": aurum.Rules(starting_gold=starting_gold)}
    others = [0] * (5 - players)
    assert entered("aurum", tricks(most, *others), **options).warnings == ()
    with pytest.raises(InvalidInput, match=f"at most {most}"):
        entered("aurum", tricks(most, 1, *others[1:]), **options)
    assert too_many_tricks(MAX_TRICKS + 1, 0, players, options["rules"])


@pytest.mark.parametrize("players", [3, 4])
def test_the_longest_real_rounds_are_possible(players):
    """Players who play every gold at once, and never spend one on a bid, make the most tricks."""
    longest = 0
    for seed in range(60):
        game, rng = aurum.Game.new(players, seed), Random(seed)
        while game.round == 1:
            assert game.overcounts() == []
            longest, moves = max(longest, sum(game.won)), game.legal_moves()
            wanted = [move for move in moves if move.kind == "keep" or (move.card and move.card.is_gold)]
            game = game.play(pick(wanted or moves, rng))
    assert longest >= {3: 14, 4: 13}[players]


@pytest.mark.parametrize(
    ("attempt", "cause"),
    [
        (lambda: aurum.score_side(3, 18), "from 0 to 17"),
        (lambda: aurum.score_side(3, 3, "G0 G0 G0"), "one gold 0"),
        (lambda: aurum.score_side(3, 3, "G0", aurum.Rules(starting_gold=False)), "G0 is not used"),
        (lambda: aurum.score_round([aurum.score_side(3, 8)] * 2), "16 tricks"),
        (
            lambda: aurum.score_round([aurum.score_side(1, 1, gold) for gold in ("8", "", "")]),
            "G8 is not used",
        ),
        (lambda: aurum.resolve_trick("B1 C2 P3", supply="G0"), "never in the supply"),
        (lambda: TrickScenario.parse("players=3 B1 C3 S9 supply=G8"), "G8 is not used"),
        (lambda: TrickScenario.parse("players=3 B1 Z3"), "Z3 is not used"),
        (lambda: RoundScenario.parse("bid=1 tricks=1 gold=G0 G1 | bid=1 tricks=0 gold=G2"), "Golds taken: 2"),
        (lambda: read_turn("hand=B4 P9 gold=G0 G0"), "one gold 0"),
        (lambda: read_turn("hand=B1 B2 B3 B4 B5 B6 B7 C1 C2 C3 C4 C5 C6"), "12 cards, not 13"),
        (lambda: RoundScenario.parse("bid=3 tricks=18"), "from 0 to 17"),
        (lambda: RoundScenario.parse("bid=3 tricks=6 | bid=3 tricks=6 | bid=3 tricks=6"), "18 tricks"),
        (lambda: entered("azul", [BLUES, REDS]), "round 1: .* need 30 tiles, .* only 20"),
        (lambda: entered("azul", [BLUES, {"floor": 7}]), "need 21 tiles"),
        (lambda: entered("azul", [BLUES, BLUES, {}, {}], players=4), "30 blue tiles"),
        (lambda: entered("azul", [BLUES, {}], [{}, BLUES]), "round 2: .*30 blue tiles"),
        (
            lambda: entered("azul", [{"floor": 7}, {"floor": 7}], [BLUES, REDS]),
            "round 2: .* 30 tiles, .* only 27",
        ),
        (lambda: entered("azul", [{"tiles": "5Y 4Y"}, {"tiles": "5K 4K"}], [BLUES, REDS]), "only 22"),
        (lambda: entered("azul", [{}, {}], [BLUES, REDS]).enter([{"floor": 7}] * 2, index=0), "round 2: "),
    ],
)
def test_impossible_scores_are_refused(attempt, cause):
    with pytest.raises(InvalidInput, match=cause):
        attempt()


def test_three_cards_from_the_game_for_four_are_answered_with_a_warning():
    with pytest.warns(UserWarning, match="three has no bismuth 10 or zinc 3"):
        assert aurum.resolve_trick("B10 C4 Z3").winner == 0
    assert "three has no zinc 3" in TrickScenario.parse("B1 C4 Z3").lines()[-1]
    assert len(TrickScenario.parse("B1 C4 S3").lines()) == 2
    assert str(TrickScenario.parse("B1 Z4 S3 C2").resized(3)) == "B1 players=3"


def test_the_marker_and_tiles_that_waited_on_lines_are_allowed_for():
    assert entered("azul", [BLUES, {"floor": 6}]).scores == (5, 0)
    assert entered("azul", [{}, {}], [BLUES, REDS]).scores == (5, 5)


def test_an_impossible_sheet_opens_goes_on_and_is_mended_a_tile_at_a_time():
    sheet = from_bytes(sheet_file("azul", [BLUES, REDS]))
    warning = "round 1: These lines and floors need 30 tiles, but the players can have only 20 in this round."
    assert (sheet.scores, sheet.warnings) == ((5, 5), (warning,))
    sheet = from_bytes(sheet.enter([{"tiles": "1Y"}, {"tiles": "1B"}]).with_names(["A", "B"]).to_bytes())
    with pytest.raises(InvalidInput, match="round 3"):
        sheet.enter([{"tiles": "2K 3K 4K 5K", "floor": 7}, {"tiles": "2W 3W 4W 5W", "floor": 7}])
    left = []
    for _tile in range(3):
        blues, reds = sheet.entries[0]
        sheet = sheet.with_entries([blues, reds._replace(tiles=reds.tiles[:-1])], 0)
        left.append(len(sheet.warnings))
    assert left == [1, 1, 0]


def test_an_aurum_sheet_with_too_many_tricks_opens_with_a_warning(tmp_path):
    (tmp_path / "sheet.json").write_bytes(sheet_file("aurum", tricks(20, 0), players=4))
    with pytest.warns(UserWarning, match="round 1: That makes 20 tricks"):
        sheet = load(tmp_path / "sheet.json")
    assert sheet.enter(tricks(5, 4)).is_over
    assert sheet.enter(tricks(19, 0), index=0).enter(tricks(9, 0), index=0).warnings == ()


@pytest.mark.parametrize("path", sorted(DATA.glob("*_format_1.json")), ids=lambda path: path.stem)
def test_a_sound_file_has_no_warning(path):
    with warnings.catch_warnings(action="error"):
        assert load(path).warnings == ()


@pytest.mark.parametrize(
    "text",
    [
        "centre=B | score=999 lines=Y/./././.",
        "centre=B | score=9999 lines=Y/./././.",
        "round=4 | bid=B1 won=1 | bid=B2 | bid=B3",
    ],
)
def test_a_game_that_plays_past_a_limit_is_saved_and_opened(text):
    game = (aurum if "bid" in text else azul).Game.parse(text)
    record = Record.start(game.play(game.legal_moves()[-1]))
    assert str(from_bytes(record.to_bytes()).game) == str(record.game)
