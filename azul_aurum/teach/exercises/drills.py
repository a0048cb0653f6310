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
        target = self._target(number, made, rng)
        position, move = self._find(target, rng)
        return self.syllabus.kinds[target.kind].ask(position, move)._replace(game=self.game, kind=target.kind)

    def _target(self, number: int, made: Sequence[tuple[str, str]], rng: Random) -> DrillTarget:
        targets = self.syllabus.topics[self.topic].targets
        kinds = {target.kind for target in targets}
        weak = [DrillTarget(kind, mistake) for kind, mistake in made if kind in kinds]
        if rng.random() < LEAN and weak:
            return pick(weak, rng)
        lap, place = divmod(number, len(targets))
        return shuffled(targets, Random(seed_from(self.topic, self.seed, lap)))[place]

    def _find(self, target: DrillTarget, rng: Random) -> tuple[str, str]:
        kind, topic, tried = self.syllabus.kinds[target.kind], self.syllabus.topics[self.topic], 0
        assert kind.procedure
        while True:
            for position, move in shuffled(kind.source(rng), rng):
                if not topic.allows(position):
                    continue
                wrong, tried = kind.procedure.wrong_answers(kind.case(position, move)), tried + 1
                own = {each.answer for each in wrong if each.mistake.id == target.mistake}
                others = topic.told_apart - {target.mistake}
                if tried <= _PATIENCE:
                    own -= {each.answer for each in wrong if each.mistake.id in others}
                # A mistake from outside the topic may never show in it.
                if own or (tried > 2 * _PATIENCE and target not in topic.targets):
                    return position, move
