"""Choosing which of the drills' questions go on a worksheet."""

from collections.abc import Container, Iterator, Sequence
from itertools import cycle, islice
from math import ceil
from random import Random
from typing import NamedTuple

from azul_aurum.core.chance import seed_from, seed_or_random, shuffled
from azul_aurum.core.language import N_
from azul_aurum.teach.exercises import making
from azul_aurum.teach.exercises.making import SYLLABUSES
from azul_aurum.teach.exercises.model import Answer, Question
from azul_aurum.teach.exercises.syllabus import DrillTarget
from azul_aurum.teach.learning.traps import own_targets, traps
from azul_aurum.teach.odds.marking import KIND as ODDS
from azul_aurum.teach.odds.practice import practice_question

LENGTH = 10
MAX_LENGTH = 40
MAX_VERSIONS = 10
_NEIGHBOURS = 3
"""How many of the versions just before it a version tries not to share an answer with."""
TOPIC_TITLES = {
    game: {**{name: topic.title for name, topic in syllabus.topics.items()}, ODDS: N_("Probability")}
    for game, syllabus in SYLLABUSES.items()
}
"""Each game's topics, with their titles as catalogue entries. Probability is asked only if it is chosen."""


def fresh_seed() -> int:
    """Return a random seed that is short enough to copy from a printed answer key."""
    return seed_or_random(None) % 100_000


class WorksheetPlan(NamedTuple):
    """The worksheet that a teacher asked for. Empty `topics` means all those about the rules."""

    game: str
    topics: tuple[str, ...]
    length: int
    versions: int
    paper: str
    seed: int

    def questions(self, version: int) -> Iterator[Question]:
        """Yield the questions of one version, counted from 0."""
        return self._ask(version, list(self._replace(versions=version).sheets()))

    def sheets(self) -> Iterator[list[Question]]:
        """Yield each version's questions."""
        made: list[list[Question]] = []
        for version in range(self.versions):
            made.append(list(self._ask(version, made)))
            yield made[-1]

    def _ask(self, version: int, earlier: Sequence[Sequence[Question]]) -> Iterator[Question]:
        """Yield a version's questions. Each is of the same kind as its neighbours', but has another answer."""
        on_this_sheet = set[tuple[str, str]]()
        on_others = {(question.kind, question.position) for sheet in earlier for question in sheet}
        for number, (topic, target) in enumerate(self._targets()):
            taken = [sheet[number].answer for sheet in earlier[-_NEIGHBOURS:]]
            faults: list[tuple[tuple[bool, int], Question]] = []
            rng = Random(seed_from(self.seed, version, number))
            for position, move in self._candidates(topic, target, on_others, rng):
                question = making.question(self.game, target.kind, position, move=move)
                faults.append(
                    (((target.kind, position) in on_this_sheet, _nearness(question, taken)), question)
                )
                if faults[-1][0] == (False, 0):
                    break
            question = min(faults, key=lambda pair: pair[0])[1]
            on_this_sheet.add((question.kind, question.position))
            yield question
        yield from self._odds_questions(version, earlier)

    @property
    def _odds_count(self) -> int:
        return ceil(self.length / len(self.topics)) if ODDS in self.topics else 0

    def _odds_questions(self, version: int, earlier: Sequence[Sequence[Question]]) -> Iterator[Question]:
        """Yield the questions of chance that end a version, from the easiest to the hardest."""
        count, answers = self._odds_count, set[Answer]()
        for number in range(count):
            rng = Random(seed_from(self.seed, version, ODDS, number))
            taken = [sheet[number - count].answer for sheet in earlier[-_NEIGHBOURS:]]
            tries = (practice_question(self.game, number / count, rng) for _try in range(8))
            question = min(tries, key=lambda each: (each.answer in answers, _nearness(each, taken)))
            answers.add(question.answer)
            yield question

    def _candidates(
        self, topic: str, target: DrillTarget, used: Container[tuple[str, str]], rng: Random
    ) -> Iterator[tuple[str, str]]:
        """Yield the (position, move) pairs that set this trap, with any that are `used` last.

        Then yield the topic's others of the same kind, since some traps always have the same answer.
        """
        found = traps(self.game, topic)
        others = [
            each for other in found if other.kind == target.kind and other != target for each in found[other]
        ]
        for pairs in (found[target], others):
            yield from sorted(shuffled(pairs, rng), key=lambda pair: (target.kind, pair[0]) in used)

    def _targets(self) -> list[tuple[str, DrillTarget]]:
        """Return the topic and the trap of each question, in the order of the course.

        The kinds of question take turns, and so do the mistakes within a kind.
        """
        syllabus, rng = SYLLABUSES[self.game], Random(seed_from(self.game, self.seed))
        by_kind: dict[str, dict[DrillTarget, str]] = {}
        for name in syllabus.topics:
            for target in own_targets(self.game, name) if name in self.topics or not self.topics else ():
                by_kind.setdefault(target.kind, {}).setdefault(target, name)
        # Kinds with more mistakes to practise come first, so they get the odd questions.
        kinds = sorted(shuffled(by_kind.values(), rng), key=len, reverse=True)
        turns = cycle([cycle(shuffled(targets.items(), rng)) for targets in kinds])
        chosen = [
            (topic, target) for target, topic in map(next, islice(turns, self.length - self._odds_count))
        ]
        return sorted(chosen, key=lambda pair: list(syllabus.kinds).index(pair[1].kind))


def _nearness(question: Question, taken: Sequence[Answer]) -> int:
    """Return how lately another version had this answer: higher is later, and 0 is not at all.

    With two choices, only the last version's answer can be avoided.
    """
    recent = taken[1 - len(question.choices) :] if question.choices and not question.many else taken
    return max((place for place, answer in enumerate(recent, 1) if answer == question.answer), default=0)
