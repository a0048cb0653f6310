"""Deciding whether a learner has mastered a drill's topic, and which mistakes the drill should still test."""

from collections.abc import Sequence
from typing import NamedTuple

from azul_aurum.teach.exercises.making import SYLLABUSES
from azul_aurum.teach.learning.answers import Answered
from azul_aurum.teach.learning.diagnosis import belief, recent_answers
from azul_aurum.teach.learning.skills import skills
from azul_aurum.teach.learning.streaks import ends_in_complete_streak
from azul_aurum.teach.learning.traps import own_mistakes, traps

CLEARED = 0.02
"""Below this chance, a mistake is no longer in doubt."""
SUSPECTED = 0.1
"""The chance from which a topic follows up even a fault that is not its own."""
NEARLY_SURE = 0.85
"""The chance from which, until a mistake is named, every rival is followed up, since any may hold it back."""
FEWEST_ANSWERS = 4


def mistakes_to_test(answers: Sequence[Answered], game: str, topic: str) -> dict[str, float]:
    """Return the chance of each mistake that a drill on this topic should test.

    Those are the topic's own mistakes, and any other that its questions can show and that the answers give cause to
    suspect.
    """
    beliefs = {kind: belief(skills(game)[kind], answers) for kind in SYLLABUSES[game].topics[topic].kinds}
    unsettled = any(
        beliefs[kind].chances[mistake] >= NEARLY_SURE and mistake not in beliefs[kind].named
        for kind, mistake in traps(game, topic)
    )
    return {
        mistake: chance
        for kind, mistake in traps(game, topic)
        if (chance := beliefs[kind].chances[mistake]) >= (CLEARED if unsettled else SUSPECTED)
        or mistake in own_mistakes(game, topic) | beliefs[kind].named
    }


class Mastery(NamedTuple):
    """Where a learner stands in a topic. If it has no mistakes and is not mastered, the topic is still in doubt."""

    answered: int
    mistakes: tuple[str, ...]
    """The ids of the mistakes that we are sure of, likeliest first."""
    mastered: bool


def topic_mastery(answers: Sequence[Answered], game: str, topic: str) -> Mastery:
    """Say whether these answers master a topic, and which of its mistakes they show."""
    kinds = SYLLABUSES[game].topics[topic].kinds
    own = [each for each in answers if each.game == game and each.kind in kinds]
    if ends_in_complete_streak(recent_answers(answers, game), game, topic):
        return Mastery(len(own), (), mastered=True)
    chances = mistakes_to_test(answers, game, topic)
    named, unlisted = set[str](), 0.0
    for skill in dict.fromkeys(skills(game)[kind] for kind in kinds):
        believed = belief(skill, answers)
        named |= believed.named
        if all(len(each.question.choices) == 2 for each in reversed(own) if each.kind in skill.kinds):
            # With two choices an unlisted rule is usually right too, so right answers could never rule it out.
            continue
        steps = {None, *(fault.step for fault in skill.faults if fault.mistake in chances)}
        faults = zip(skill.faults, believed.faults, strict=True)
        unlisted = max(unlisted, sum(p for fault, p in faults if not fault.listed and fault.step in steps))
    sure = tuple(sorted(filter(named.__contains__, chances), key=lambda mistake: -chances[mistake]))
    clear = not sure and max(chances.values()) < CLEARED and unlisted < SUSPECTED
    return Mastery(len(own), sure, clear and len(own) >= FEWEST_ANSWERS and own[-1].is_right)
