"""A topic to drill, and its seeded questions for where there is no learner to adapt to, as on paper."""

from random import Random
from typing import NamedTuple

from azul_aurum.core.chance import seed_from, shuffled
from azul_aurum.core.language import _
from azul_aurum.teach.exercises.model import Question
from azul_aurum.teach.exercises.syllabus import DrillTarget, Syllabus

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

    def question(self, number: int) -> Question:
        """Question 0, 1, 2 ... of a fixed series, which sets each of the topic's traps in turn."""
        rng = Random(seed_from(self.game, self.topic, self.seed, number))
        rng.random()  # Printed keys depend on the place in this stream.
        targets = self.syllabus.topics[self.topic].targets
        lap, place = divmod(number, len(targets))
        target = shuffled(targets, Random(seed_from(self.topic, self.seed, lap)))[place]
        position, move = self._find(target, rng)
        return self.syllabus.kinds[target.kind].ask(position, move)._replace(game=self.game, kind=target.kind)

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
                if own:
                    return position, move
