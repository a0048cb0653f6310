"""Which of the drills' questions go on a worksheet."""

from collections.abc import Iterator, Sequence
from itertools import cycle, islice
from random import Random
from typing import NamedTuple

from azul_aurum.core.chance import seed_from, seed_or_random, shuffled
from azul_aurum.teach.exercises.making import SYLLABUSES, drill
from azul_aurum.teach.exercises.model import Answer, Question
from azul_aurum.teach.exercises.syllabus import DrillTarget

LENGTH = 10
MAX_LENGTH = 40
MAX_VERSIONS = 10
_TRIES = 20
"""How often to draw again for a question that is not on the sheet already."""
_SAME_TRAP = 4
"""How often to draw for another answer, before setting another trap: some always have the same answer."""
_NEIGHBOURS = 3
"""How many versions in a row before it, at most, a version must differ from."""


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
    """Whether neighbouring versions have different answers at each number. The first is the same either way."""

    @property
    def command(self) -> str:
        """It makes the same questions again."""
        words = ["azul-aurum worksheet", self.game]
        if self.topics:
            words.append(f"--topics {','.join(self.topics)}")
        words.append(f"--count {self.length} --seed {self.seed}")
        if self.versions > 1:
            words.append(f"--versions {self.versions}")
        if self.distinct:
            words.append("--distinct")
        return " ".join(words)

    def questions(self, version: int) -> Iterator[Question]:
        return self._ask(version, list(self._replace(versions=version).sheets()) if self.distinct else [])

    def sheets(self) -> Iterator[list[Question]]:
        """Each version's questions."""
        made: list[list[Question]] = []
        for version in range(self.versions):
            made.append(list(self._ask(version, made if self.distinct else [])))
            yield made[-1]

    def _ask(self, version: int, earlier: Sequence[Sequence[Question]]) -> Iterator[Question]:
        """Every version asks the same kind of question at the same number, on a position of its own."""
        seen = set()
        for number, (topic, target) in enumerate(self._targets()):
            taken = [sheet[number].answer for sheet in earlier[-_NEIGHBOURS:]]
            drawn = []
            for question in self._draws(topic, target, seed_from(self.seed, version, number), bool(taken)):
                drawn.append(
                    (((question.text, question.position) in seen, _nearness(question, taken)), question)
                )
                if drawn[-1][0] == (False, 0):
                    break
            # Of equally good ones, the last.
            question = min(reversed(drawn), key=lambda pair: pair[0])[1]
            seen.add((question.text, question.position))
            yield question

    def _draws(self, name: str, target: DrillTarget, seed: int, any_trap: bool) -> Iterator[Question]:
        source = drill(self.game, name, seed=seed)
        topic = source.syllabus.topics[name]
        alike = tuple(other for other in topic.targets if other.kind == target.kind)
        for attempt in range(_TRIES):
            narrowed = topic._replace(targets=alike if any_trap and attempt >= _SAME_TRAP else (target,))
            syllabus = source.syllabus._replace(topics={name: narrowed})
            yield source._replace(syllabus=syllabus).question(attempt)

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


def _nearness(question: Question, taken: Sequence[Answer]) -> int:
    """How lately another version had this answer, or 0. With two choices, only the last can be avoided."""
    recent = taken[1 - len(question.choices) :] if question.choices and not question.many else taken
    return max((place for place, answer in enumerate(recent, 1) if answer == question.answer), default=0)
