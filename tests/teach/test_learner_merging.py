"""A learner's totals past the last 500 answers, and the joining of their files of either format."""

import json
from dataclasses import replace
from itertools import permutations
from random import Random

import pytest

from azul_aurum import InvalidInput, aurum, load, teach
from azul_aurum.records.files import MAX_BYTES
from azul_aurum.teach.learning import answer_log, answers
from azul_aurum.teach.learning.answer_log import MAX_ANSWERS, Mark
from azul_aurum.teach.learning.answers import MAX_NOTATION, Answered
from azul_aurum.teach.learning.learner import (
    from_stored,
    learner_from,
    merged,
    record_visit,
    to_stored,
    totals,
)
from azul_aurum.teach.learning.progress import MAX_NAME, MissedWin, Recorded, Visit
from tests.games import DATA

OLD = DATA / "learners_1"
FLOORS = {"MBB": 4, "RRKW": 6, "BBYYR": 8, "MKKWWB": 11}
WRONG = [Answered("azul", "floor", f"floor={floor} score=20", "", (str(len(floor)),)) for floor in FLOORS]
RIGHT = [each._replace(given=(str(cost),)) for each, cost in zip(WRONG, FLOORS.values(), strict=True)]
OTHER = Answered("aurum", "points", "bid=3 tricks=3", "", ("6",))


def drilled(learner, given):
    for answer in given:
        learner = record_visit(
            learner, Visit("mine.ipynb", "drill 1", "tried"), answer, right=answer.is_right
        )
    return learner


def answered(learner, answer, widget="predict 1"):
    return record_visit(
        learner, Visit("mine.ipynb", widget, "tried", True, answer), answer, right=answer.is_right
    )


def reopened(learner):
    return learner_from(learner.to_bytes())


@pytest.fixture(scope="module")
def full():
    return drilled(teach.Learner("Ann"), [OTHER] * MAX_ANSWERS)


def test_totals_go_on_past_the_last_500_answers(full):
    learner = drilled(drilled(full, WRONG), [OTHER] * 600)
    assert totals(learner) == (1104, 1100)
    assert reopened(learner) == learner
    assert (len(learner.rows), learner.rows[-1]["number"]) == (500, 1104)


def test_no_step_is_forgotten_for_being_old():
    learner = teach.Learner()
    for number in range(450):
        visit = Visit("mine.ipynb", f"ask {number}", "mastered", True, recorded=Recorded("?", "a", True))
        learner = record_visit(learner, visit, None, right=True)
    assert totals(reopened(learner)) == (450, 450)


@pytest.mark.parametrize("since", [0, 300, 600])
def test_ones_own_older_file_changes_nothing(full, since):
    older = drilled(full, WRONG)
    now = answered(drilled(older, RIGHT * 2 + [OTHER] * since), OTHER)
    assert (older.mistakes, now.mistakes) == (("flat-floor",), ())
    assert merged(now, reopened(older)) == now == merged(older, reopened(now))


def test_two_devices_that_both_went_on_are_joined_in_the_order_of_their_answers(full):
    phone = drilled(full, [OTHER] * 520 + WRONG)
    laptop = drilled(full, RIGHT * 2 + [OTHER] * 10)
    for here, there in permutations([phone, laptop]):
        both = merged(here, reopened(there))
        assert (totals(both), both.mistakes) == ((1042, 1038), ())
        assert merged(merged(both, here), there) == both


def test_a_step_that_was_answered_on_two_devices_counts_its_first_answer_only():
    start = teach.Learner()
    phone, laptop = answered(start, WRONG[0]), answered(start, RIGHT[0])
    for here, there in permutations([phone, laptop]):
        both = merged(merged(here, reopened(there)), laptop)
        assert (totals(both), both.visits[0].is_right) == ((1, 0), False)


def test_a_clock_that_is_put_back_loses_and_reorders_nothing(monkeypatch):
    before = drilled(teach.Learner(), WRONG)
    monkeypatch.setattr(answer_log.time, "time_ns", lambda: 0)
    monkeypatch.setattr(answer_log, "SystemRandom", lambda rng=Random(1): rng)  # noqa: B008
    both = merged(drilled(before, RIGHT), drilled(before, RIGHT))
    assert (totals(both), both.answers[:4], both.mistakes) == ((12, 8), tuple(WRONG), ())


def test_any_swapping_of_files_counts_each_answer_once(monkeypatch):
    monkeypatch.setattr(answer_log, "MAX_ANSWERS", 8)
    rng = Random(1)
    for _history in range(30):
        files = [teach.Learner(answers=tuple(rng.choices(RIGHT, k=8)))]
        devices, given = files * 3, [True] * 8
        for _step in range(30):
            number = rng.randrange(3)
            if rng.random() < 0.4:
                devices[number] = merged(devices[number], rng.choice(files))
            else:
                new = rng.choices(RIGHT + WRONG, k=rng.randrange(7))
                devices[number] = drilled(devices[number], new)
                given += [each.is_right for each in new]
            files.append(from_stored(to_stored(devices[number])))
        assert totals(merged(merged(devices[0], devices[1]), devices[2])) == (len(given), sum(given))


def test_two_full_files_of_format_1_are_joined_in_their_order():
    older, later = load(OLD / "mistaken.json"), load(OLD / "mended.json")
    assert (older.mistakes, later.mistakes) == (("flat-floor",), ())
    for here, there in permutations([older, later]):
        both = merged(here, there)
        assert (both.answers, totals(both), both.mistakes) == (later.answers, (600, 596), ())
        assert merged(merged(both, older), later) == both


@pytest.mark.parametrize("since", [10, 520])
def test_a_full_file_of_format_1_brings_nothing_back_after_the_upgrade(since):
    now = reopened(drilled(load(OLD / "mended.json"), [OTHER] * since))
    assert merged(now, load(OLD / "mended.json")) == now
    both = merged(now, load(OLD / "mistaken.json"))
    assert (both.answers, totals(both)) == (now.answers, (600 + since, 596 + since))


def test_a_file_of_format_1_with_nothing_in_common_counts_as_the_older():
    now = load(OLD / "mended.json")
    both = merged(now, teach.Learner(answers=tuple(WRONG * 2)))
    assert (both.answers, both.mistakes) == (now.answers, ())


def test_two_devices_that_both_went_on_in_format_1_count_their_start_once():
    phone, laptop = (teach.Learner(answers=(*WRONG, *more)) for more in ([OTHER] * 3, RIGHT * 2))
    both = merged(laptop, phone)
    assert (totals(both), both.mistakes) == ((15, 11), ())


def test_format_1_is_marked_as_its_release_marked_it():
    then = json.loads((OLD / "every_kind_marks.json").read_bytes())
    learner = load(OLD / "every_kind.json")
    stored = from_stored(json.loads((OLD / "every_kind.json").read_bytes()))
    assert learner == stored == reopened(learner)
    assert [{key: row[key] for key in then[0]} for row in learner.rows] == then
    assert [visit.is_right for visit in learner.visits] == [row["right"] for row in then]
    assert aurum.Game.parse(learner.answers[-1].position).rules.team_gold == "bid"


def test_a_store_is_read_whole_without_setting_a_question(full, monkeypatch):
    learner = replace(answered(full, WRONG[0]), missed=(MissedWin("azul", "factories=RRRR", "1R3"),))
    text = json.dumps(to_stored(learner))
    answers.cached_question.cache_clear()
    monkeypatch.delattr(answers.making, "question")
    assert from_stored(json.loads(text)) == learner


def test_a_file_holds_years_of_work_and_one_too_large_to_open_is_not_written(monkeypatch):
    monkeypatch.setattr(teach.Learner, "mistakes", ())
    longest, name, now = WRONG[0]._replace(position="x" * MAX_NOTATION), "x" * MAX_NAME, 18 * 10**14
    visit = Visit(name, name, "mastered", True, longest, misses=99, time=now)
    learner = teach.Learner(answers=(longest,) * 500, times=(now,) * 500, visits=(visit,) * 400)
    assert len(learner.to_bytes()) < MAX_BYTES
    marks = tuple(Mark(True, now + number * 30_000_000) for number in range(100_000))
    assert len(replace(load(OLD / "every_kind.json"), earlier=marks[:80_000]).to_bytes()) < MAX_BYTES
    with pytest.raises(InvalidInput, match="too much for one file"):
        teach.Learner(earlier=marks).to_bytes()
