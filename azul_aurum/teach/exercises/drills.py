"""Endless seeded questions on one topic."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from azul_aurum.core.chance import pick, seed_from, shuffled
from azul_aurum.core.language import _
from azul_aurum.teach.exercises.model import Question
from azul_aurum.teach.exercises.syllabus import DrillTarget, Syllabus

LEAN = 0.6
"""The share of questions that go back to a learner's own mistakes."""
_PATIENCE = 200
"""How many positions to try for one on which no other mistake gives the same answer."""


class Drill(NamedTuple):
    game: str
    topic: str
    seed: int
    syllabus: Syllabus

    @property
    def title(self) -> str:
        return _(self.syllabus.topics[self.topic].title)

    def question(self, number: int, made: Sequence[tuple[str, str]] = ()) -> Question:
        """Question 0, 1, 2 ... It leans towards `made`: a (kind, mistake id) for each time that one was made."""
        rng = Random(seed_from(self.game, self.topic, self.seed, number))
        return self._find(self._aim(number, made, rng), rng)

    def _aim(self, number: int, made: Sequence[tuple[str, str]], rng: Random) -> DrillTarget:
        targets = self.syllabus.topics[self.topic].targets
        weak = [DrillTarget(*pair) for pair in made]
        if rng.random() < LEAN and weak:
            return pick(weak, rng)
        lap, place = divmod(number, len(targets))
        return shuffled(targets, Random(seed_from(self.topic, self.seed, lap)))[place]

    def _find(self, aim: DrillTarget, rng: Random) -> Question:
        kind, tried = self.syllabus.kinds[aim.kind], 0
        while True:
            for position, move in shuffled(kind.source(rng), rng):
                if not self.syllabus.topics[self.topic].allows(position):
                    continue
                question, tried = kind.ask(position, move), tried + 1
                fits = [
                    question.diagnose(s.answer) for s in question.wrong_answers if s.mistake.id == aim.mistake
                ]
                if any(len(wrong_answers) == 1 or tried > _PATIENCE for wrong_answers in fits):
                    return question._replace(game=self.game, kind=aim.kind, position=position)
