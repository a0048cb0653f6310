"""Twelve right answers in a row master any topic, whatever came before."""

import pytest

from azul_aurum import teach
from azul_aurum.teach.exercises.making import SYLLABUSES
from azul_aurum.teach.learning.answers import answer_to
from azul_aurum.teach.learning.topics import topic_mastery
from azul_aurum.teach.learning.traps import traps


def answered(learner, game, topic, count, *, seed=1, mistake=""):
    """Answer a drill's questions rightly, but for one mistake."""
    for _ in range(count):
        question = learner.next_question(game, topic, seed=seed)
        wrong = [each.answer for each in question.wrong_answers if each.mistake.id == mistake]
        learner = learner.answer(question, (*wrong, question.answer)[0])
    return learner


def until_mastered(learner, game, topic):
    for count in range(1, 13):
        learner = answered(learner, game, topic, 1)
        if topic_mastery(learner.answers, game, topic).mastered:
            return learner, count
    raise AssertionError("the drill does not end")


def with_every_mistake(game, topic):
    """Return a learner who has fallen into each of the topic's traps three times."""
    answers = []
    for (kind, mistake), found in traps(game, topic).items():
        for position, move in found[-3:]:
            question = teach.question(game, kind, position, move=move)
            wrong = next(each for each in question.wrong_answers if each.mistake.id == mistake)
            answers.append(answer_to(question, wrong.answer))
    return teach.Learner(answers=tuple(answers))


def test_one_wrong_yes_or_no_does_not_hold_a_drill_back():
    question = teach.question("azul", "ending", "wall=.xxx./.x.x./..x../..x../..x.. lines=./YY/././.")
    _learner, count = until_mastered(teach.Learner().answer(question, "yes"), "azul", "ending")
    assert count <= until_mastered(teach.Learner(), "azul", "ending")[1] + 2 < 12


@pytest.mark.parametrize(
    ("game", "topic"), [(g, topic) for g in SYLLABUSES for topic in SYLLABUSES[g].topics]
)
def test_a_streak_outweighs_every_mistake_at_once_but_only_after_testing_each(game, topic):
    before = with_every_mistake(game, topic)
    learner, count = until_mastered(before, game, topic)
    shown = {wrong.mistake.id for each in learner.answers[-count:] for wrong in each.question.wrong_answers}
    assert shown >= set(before.mistakes) & {mistake for _kind, mistake in traps(game, topic)}
    assert learner.mistakes == ()


def test_a_streak_in_part_of_a_topic_neither_masters_it_nor_forgives_the_rest():
    learner = answered(teach.Learner(), "azul", "tiles", 5, mistake="across-gap")
    learner = answered(learner, "azul", "floor", 15)
    assert topic_mastery(learner.answers, "azul", "scoring")[1:] == (("across-gap",), False)


def test_a_slip_after_a_streak_does_not_bring_old_mistakes_back():
    learner = answered(with_every_mistake("azul", "taking"), "azul", "taking", 12)
    question = learner.next_question("azul", "taking", seed=1)
    learner = learner.answer(question, question.wrong_answers[0].answer)
    assert topic_mastery(learner.answers, "azul", "taking")[1:] == ((), False)
