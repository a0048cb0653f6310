"""Working out a chance: reading the answer, naming wrong methods, pooling a class, and the worksheet."""

from fractions import Fraction

import pytest

from azul_aurum import InvalidInput, aurum, azul, teach, widgets
from azul_aurum.app.base.storage import Place, StoredLearner
from azul_aurum.app.exercises.odds import OddsController
from azul_aurum.app.teaching.in_class import for_pupil, for_teacher
from azul_aurum.app.teaching.live_class import LiveClass
from azul_aurum.app.teaching.overview import result
from azul_aurum.teach.odds.marking import question_about, read_chance
from azul_aurum.teach.worksheets import WorksheetPlan
from tests.app.devices import Device, Store
from tests.user import User

FULL_BAG = azul.Game.new(manual=True)
SOME_RED = teach.tile_odds(FULL_BAG, "R", at_least=1, among=4)
TWO_RED = teach.tile_odds(FULL_BAG, "R", at_least=2, among=2)
TABLE = "| hand=S7,C2,B3 bid=B2 | hand=P9,S9,C5 bid=C3 | hand=B4,C1,B8 bid=P2 | hand=Z3,Z6,P1 bid=S1"


@pytest.mark.parametrize(
    "typed",
    [
        "19/495",
        " 38 / 990 ",
        "0.038",
        ".0384",
        "0,0384",
        "3.8%",
        "3.84 %",
        "3.83%",
        "３．８％",
        "495分の19",
        "19 in 495",
    ],
)
def test_a_chance_is_read_as_people_type_it(typed):
    assert read_chance(typed, question_about(TWO_RED)) == Fraction(19, 495)


@pytest.mark.parametrize(
    ("typed", "said"),
    [
        ("60", "add %"),
        ("0.6", "one more digit"),
        ("", "Write a fraction"),
        ("1/0", "Write a fraction"),
        ("9" * 5000, "Write a"),
    ],
)
def test_an_unclear_answer_is_refused_with_the_reason(typed, said):
    with pytest.raises(InvalidInput, match=said):
        read_chance(typed, question_about(SOME_RED))


@pytest.mark.parametrize(
    ("odds", "typed", "mistake"),
    [
        (SOME_RED, "4/5", "odds/adds"),
        (SOME_RED, "59%", "odds/puts-back"),
        (SOME_RED, "0.403", "odds/opposite"),
        (TWO_RED, "1/25", "odds/puts-back"),
        (TWO_RED, "40%", "odds/adds"),
        (teach.tile_odds(FULL_BAG, at_least=4, among=4), "1/125", "odds/puts-back"),
        (teach.card_odds(aurum.Game.parse(TABLE).view(0), "S7"), "4/3", "odds/adds"),
        (teach.card_odds(aurum.Game.parse(TABLE).view(0), "S7"), "8/9", "odds/puts-back"),
    ],
)
def test_the_usual_wrong_methods_are_named(odds, typed, mistake):
    question = question_about(odds)
    assert [wrong.mistake.id for wrong in question.diagnose(read_chance(typed, question))] == [mistake]


def answer(user, typed):
    user.set("chance", typed)
    user.press("check")


@pytest.mark.parametrize(
    ("answers", "reported"), [(["59.7%"], "right"), (["80%", "60%"], "wrong, then right"), (["1/2"], "wrong")]
)
def test_the_first_answer_is_marked_for_the_report(answers, reported):
    device = Device()
    user = device.open("mine.ipynb", lambda: widgets.odds(SOME_RED))
    user.press("guess 4", "try 100", "exact")
    assert "59.7" not in user.message
    answer(user, "most")
    for typed in answers:
        answer(user, typed)
    assert user.message.startswith("Well done!") == reported.endswith("right")
    assert result(device.learner.visits[0])[1] == reported


def test_a_chance_that_takes_a_computer_is_shown_and_counts_as_finished():
    device = Device()
    user = device.open("mine.ipynb", lambda: widgets.odds(teach.deal_odds(FULL_BAG, at_least=3)))
    user.press("guess 2", "exact")
    assert (user.offers("chance"), device.learner.visits[0].level) == (False, "mastered")


def test_the_projector_pools_the_tries_and_gives_nothing_away_until_reveal():
    live = LiveClass()

    def opened(make, seed):
        place = Place("mine.ipynb", "odds 1", StoredLearner(Store([]), Store([])))
        return User(make(OddsController(SOME_RED, seed), Store([]), place, live))

    teacher, pupils = opened(for_teacher, 0), [opened(for_pupil, seed) for seed in (1, 2, 2)]
    for pupil, guess in zip(pupils, (4, 5, 5), strict=True):
        pupil.press(f"guess {guess}", "try 10000")
    teacher.session.refresh()
    hits = sum(pupil.controller.state.tally.hits for pupil in pupils[:2])
    assert (teacher.screen.status, f"{hits:,} of 20,000 tries" in teacher.message) == (
        "3 of 3 have guessed.",
        True,
    )
    assert "exact" not in teacher.screen.picture.alt
    assert teacher.controller.state.tally.shares[-1] == (20_000, pytest.approx(hits / 20_000))
    teacher.press("reveal")
    assert "50% to 70% (pupils: 1)" in teacher.screen.picture.alt
    assert "70% to 90% (pupils: 2)" in teacher.screen.picture.alt


@pytest.mark.parametrize("game", ["azul", "aurum"])
def test_a_worksheet_on_odds_has_answers_that_random_tries_confirm(game):
    first, second = WorksheetPlan(game, ("odds",), 6, 2, "a4", 1).sheets()
    assert len({each.position for each in first}) == 6
    assert all(one.answer != other.answer for one, other in zip(first, second, strict=True))
    for question in first:
        odds = question.scene.subject.odds
        assert odds.method
        assert abs(odds.simulate(1000) - question.answer) < 0.06


def test_odds_share_a_worksheet_with_other_topics_only_when_chosen():
    def kinds(*topics):
        return [each.kind for each in WorksheetPlan("azul", topics, 6, 1, "a4", 1).questions(0)]

    assert (kinds("floor", "odds").count("odds"), len(kinds("floor", "odds")), kinds().count("odds")) == (
        3,
        6,
        0,
    )
