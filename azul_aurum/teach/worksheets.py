"""Which of the drills' questions go on a worksheet."""

from collections.abc import Iterator
from itertools import cycle, islice
from random import Random
from typing import NamedTuple

from azul_aurum.core.chance import seed_from, seed_or_random, shuffled
from azul_aurum.teach.exercises.making import SYLLABUSES, drill
from azul_aurum.teach.exercises.model import Question
from azul_aurum.teach.exercises.syllabus import DrillTarget

LENGTH = 10
MAX_LENGTH = 40
MAX_VERSIONS = 10
_TRIES = 20
"""How often to draw again for a question that is not on the sheet already."""


def fresh_seed() -> int:
    """Short enough to copy from a printed key."""
    return seed_or_random(None) % 100_000


class WorksheetPlan(NamedTuple):
    """What the teacher asked for. No topics means all of them."""

    game: str
    topics: tuple[str, ...]
    length: int
    versions: int
    paper: str
    seed: int
    distinct: bool = False
    """Whether the versions must have different answers at each number."""

    @property
    def command(self) -> str:
        topics = f" --topics {','.join(self.topics)}" if self.topics else ""
        return f"azul-aurum worksheet {self.game}{topics} --count {self.length} --seed {self.seed}"

    def questions(self, version: int) -> Iterator[Question]:
        """Every version sets the same trap at the same number, on a position of its own."""
        syllabus, seen = SYLLABUSES[self.game], set()
        for number, (topic, target) in enumerate(self._targets()):
            narrowed = syllabus._replace(topics={topic: syllabus.topics[topic]._replace(targets=(target,))})
            source = drill(self.game, topic, seed=seed_from(self.seed, version, number))
            for question in map(source._replace(syllabus=narrowed).question, range(_TRIES)):
                if (question.text, question.position) not in seen:
                    break
            seen.add((question.text, question.position))
            yield question

    def _targets(self) -> list[tuple[str, DrillTarget]]:
        """The kinds of question take turns, and so do the mistakes within a kind. The course gives the order."""
        syllabus, rng = SYLLABUSES[self.game], Random(seed_from(self.game, self.seed))
        by_kind: dict[str, dict[DrillTarget, str]] = {}
        for name, topic in syllabus.topics.items():
            for target in topic.targets if name in self.topics or not self.topics else ():
                by_kind.setdefault(target.kind, {}).setdefault(target, name)
        # Kinds with more mistakes to practise come first, so they get the odd questions.
        kinds = sorted(shuffled(by_kind.values(), rng), key=len, reverse=True)
        turns = cycle([cycle(shuffled(targets.items(), rng)) for targets in kinds])
        chosen = [(topic, target) for target, topic in map(next, islice(turns, self.length))]
        return sorted(chosen, key=lambda pair: list(syllabus.kinds).index(pair[1].kind))
