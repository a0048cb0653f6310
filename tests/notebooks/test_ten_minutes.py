"""The ten-minute lessons are as short as they say, and Aurum's is enough to sit down and play."""

import re

import pytest

from azul_aurum.app.course.notebook_steps import split_into_steps
from azul_aurum.aurum.tricks import blocker, judge_trick
from tests.notebooks import prose
from tests.notebooks.learner import Pupil, read, run_exercises, sources

AURUM = "en/aurum/00_in_ten_minutes.ipynb"
WORDS_A_MINUTE, SECONDS_A_CLICK = 200, 3
DEEDS = {
    "choose a bid",
    "hold back a barred metal",
    "meet equal ranks",
    "take gold",
    "find it gone",
    "trump",
    "swap a bid",
    "pass",
    "score",
}
FACTS = [
    ("Hands stay secret, even from partners", "手札は味方にも見せません"),
    ("cannot play your partner's gold", "味方の金を出すことはできません"),
    ("swap your hand card with your partner's bid card", "味方の入札カードを自分の手札1枚と入れ替える"),
    ("face down until all are laid", "全員が置いてから一斉に表に"),
    ("all gold goes back", "金カードもすべて戻します"),
    ("just one won exactly their bid", "入札ぴったりが1人だけ"),
    ("highest rank of gold", "最大ランクの金"),
    ("they take one each", "それぞれが取ります"),
    ("first to 2 nuggets wins", "先に金塊を2個"),
    ("together share the win", "ともに勝ち"),
]


def plain(markdown):
    return re.sub(r"\*\*|\]\(.*?\)", "", prose.CHECK.sub("", markdown))


def deeds_of_a_move(game, move):
    done = {"bid": {"choose a bid"}, "rebid": {"swap a bid"}, "pass": {"pass"}}.get(move.kind, set())
    if move.kind != "play":
        return done
    if any(blocker(game.trick, card) for card in game.hands[game.to_move]):
        done.add("hold back a barred metal")
    if any(card.rank == move.card.rank for card in game.trick):
        done.add("meet equal ranks")
    if move.card.is_gold:
        done.add("trump")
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


def deeds(pupil):
    done = set()
    if challenge := pupil.challenge:
        done = set.intersection(*solutions(challenge, challenge.start))
        pupil.play(challenge.best)
    if question := pupil.question:
        if question.kind == "points":
            done.add("score")
        if question.kind == "prize" and "supply had no gold" in question.working[-1].caption:
            done.add("find it gone")
    return done


def test_no_way_through_aurum_skips_a_thing_that_players_must_do():
    *exercises, _drill = run_exercises(AURUM)
    assert set().union(*(deeds(Pupil(widget)) for _cell, widget in exercises)) == DEEDS


@pytest.mark.parametrize("language", ["en", "ja"])
def test_aurum_says_what_the_exercises_cannot_show(language):
    text = plain("\n".join(sources(language + AURUM.removeprefix("en"), "markdown")))
    assert [fact for fact in FACTS if fact[language == "ja"] not in text] == []


class Reader(Pupil):
    """Counts clicks, and reads each line of a widget the first time that it is shown."""

    def __init__(self, widget, seen):
        super().__init__(widget)
        self.clicks, self.seen = 0, seen
        self.look()

    def look(self):
        self.seen.update((self.screen.heading, *self.message.splitlines()))

    def send(self, event):
        super().send(event)
        self.clicks += 1
        self.look()


@pytest.mark.parametrize("game", ["azul", "aurum"])
def test_a_lesson_takes_ten_minutes_before_its_rare_cases_and_its_drill(game):
    name, seen, clicks = f"en/{game}/00_in_ten_minutes.ipynb", set(), 0
    for _cell, widget in run_exercises(name)[:-1]:
        reader = Reader(widget, seen)
        reader.page_through() if reader.only_watches else reader.attempt(rightly=True)
        clicks += reader.clicks
    told = [plain(step[0].source) for step in split_into_steps(read(name).cells)[:-2]]
    words = sum(len(text.split()) for text in (*told, *seen))
    assert 5 < words / WORDS_A_MINUTE + (clicks + len(told)) * SECONDS_A_CLICK / 60 <= 10
