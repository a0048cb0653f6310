"""The story of a finished game, which is told from its scores alone."""

import pytest

from azul_aurum import Record, aurum, azul
from azul_aurum.teach.lab.standings import standings
from tests.games import played_out

ROW = "wall=xxxx./...../...../...../..... lines=W/./././."
COLOUR = "wall=xxxx./x..../.x.../..x../...x. lines=W/./././."


@pytest.mark.parametrize(
    ("position", "story"),
    [
        (
            f"centre=R | {COLOUR} floor=M score=41 | score=47",
            "Ann trailed 44 to 47, and won with 1 complete row and 1 complete colour. It ended 56 to 47.",
        ),
        (
            f"centre=R | {ROW} floor=M score=7 | score=10",
            "Ann drew level at 10, and won with 1 complete row. It ended 12 to 10.",
        ),
        (f"centre=R | {ROW} floor=M score=20 | score=10", "Ann led after every round. It ended 25 to 10."),
    ],
)
def test_an_azul_story_says_how_the_winner_got_ahead(position, story):
    record = Record.start(azul.Game.parse(position), names=["Ann", "Bo"]).play("CRF")
    assert standings(record).reason() == story


def test_a_comeback_names_the_round_after_which_the_winner_stayed_ahead():
    comebacks = 0
    for seed in range(12):
        scores = standings(played_out(azul.Game.new(2, seed), seed))
        if "went ahead" in (story := scores.reason()):
            comebacks += 1
            (winner,), number = scores.winners, int(story.split("in round ")[1].split(".")[0])
            leads = [each.result.scores[winner] - each.result.scores[1 - winner] for each in scores.rounds]
            assert leads[number - 2] <= 0 < min(leads[number - 1 :])
    assert comebacks


def test_an_aurum_story_gives_the_course_of_the_match_and_the_last_rounds_points():
    for seed in range(8):
        scores = standings(played_out(aurum.Game.new(4, seed), seed))
        story, last = scores.reason(), scores.rounds[-1].result
        if last.decided_by == "points" and len(scores.winners) == 1:
            assert story.endswith(f"won the last round, {max(last.points)} to {min(last.points)}.")
            assert ("won every round" in story) == (len(scores.rounds) == 2)
            assert ("fell behind" in story) == (scores.winners[0] not in scores.rounds[0].result.winners)
