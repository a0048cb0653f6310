"""The ten-minute lessons are as short as they say, and are enough to sit down and play."""

import re

import pytest

from azul_aurum.app.course import contents
from azul_aurum.aurum.tricks import blocker, judge_trick
from tests.notebooks import prose
from tests.notebooks.learner import Pupil, run_exercises, sources

LESSON = "{}/00_in_ten_minutes.ipynb"
DEEDS = {"choose a bid", "hold back a barred metal", "meet equal ranks", "take gold", "swap a bid"}
MISTAKES = {
    "azul": {
        *("mixes-colours", "ignores-wall", "flat-floor", "free-marker", "first-free-square"),
        *("empty-direction", "across-gap", "once-in-cross", "mixed-bonuses"),
    },
    "aurum": {
        *("winner-leads", "follows-suit", "gold-no-trump", "gold-forced"),
        *("no-double", "doubles-over", "gold-by-rank", "adds-bids"),
    },
}
"""Wrong rules that would spoil a first game. Someone who holds one must get a question of the lesson wrong."""
FACTS = [
    ("hands stay secret", "手札は見せません"),
    ("face down until all are laid", "全員が置くまで入札を伏せます"),
    ("rank is how many tricks you aim to win", "ランクが、目標のトリック数"),
    ("with the next player starting", "次の人から始めます"),
    ("2 nuggets win the match", "2個集めたら勝ち"),
]


def plain(markdown):
    return re.sub(r"\*\*|\]\(.*?\)", "", prose.CHECK.sub("", markdown))


def deeds_of_a_move(game, move):
    done = {"bid": {"choose a bid"}, "rebid": {"swap a bid"}}.get(move.kind, set())
    if move.kind != "play":
        return done
    if any(blocker(game.trick, card) for card in game.hands[game.to_move]):
        done.add("hold back a barred metal")
    if any(card.rank == move.card.rank for card in game.trick):
        done.add("meet equal ranks")
    if len(game.trick) == game.players - 1:
        trick = judge_trick((*game.trick, move.card), game.supply, game.leader)
        if trick.gold and trick.seat(trick.lowest) == game.to_move:
            done.add("take gold")
    return done


def solutions(challenge, game):
    """For each way to the goal, what the learner does by choice. A forced move teaches nothing."""
    if challenge.reached(game) or (challenge.goal.then and game != challenge.start):
        yield set()  # a guided round may go any way after its first move
        return
    if challenge.finished(game):
        return
    moves = game.legal_moves()
    for move in moves:
        for later in solutions(challenge, challenge.respond(game, move).game):
            yield later | (deeds_of_a_move(game, move) if len(moves) > 1 else set())


def pupils(game):
    """One for each widget of the lesson but its closing drill."""
    *exercises, _drill = run_exercises("en/" + LESSON.format(game))
    return [Pupil(widget) for _cell, widget in exercises]


@pytest.mark.parametrize("language", ["en", "ja"])
@pytest.mark.parametrize("game", ["azul", "aurum"])
def test_a_lesson_takes_ten_minutes_with_its_closing_pages_and_its_drill(game, language):
    steps = contents.packaged(language).lessons[LESSON.format(game)]
    assert 8 * 60 < sum(step.seconds for step in steps) <= 10 * 60


def test_no_way_through_aurums_challenges_skips_a_thing_that_players_must_do():
    challenges = [pupil.challenge for pupil in pupils("aurum") if pupil.challenge]
    done = [set.intersection(*solutions(challenge, challenge.start)) for challenge in challenges]
    assert set().union(*done) == DEEDS


@pytest.mark.parametrize("game", ["azul", "aurum"])
def test_the_questions_catch_the_mistakes_that_would_spoil_a_first_game(game):
    questions = [pupil.question for pupil in pupils(game) if pupil.question]
    caught = {wrong.mistake.id for question in questions for wrong in question.wrong_answers}
    assert caught >= MISTAKES[game]


def test_aurum_teaches_the_pass_before_any_exercise_ends_with_one():
    steps = contents.packaged("en").lessons[LESSON.format("aurum")]
    whole_rounds = [
        step.number
        for step in steps
        if step.call == "challenge" and step.widgets[0].arguments[1] in ("points", "round")
    ]
    assert contents.step("aurum/00", "a-pass-ends-the-round").number < min(whole_rounds)


@pytest.mark.parametrize("language", ["en", "ja"])
def test_aurum_says_what_the_exercises_cannot_show(language):
    text = plain("\n".join(sources(f"{language}/{LESSON.format('aurum')}", "markdown")))
    assert [fact for fact in FACTS if fact[language == "ja"] not in text] == []
