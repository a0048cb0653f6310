"""Which of the drills' questions go on a worksheet."""

from collections.abc import Iterator, Sequence
from itertools import cycle, islice
from random import Random

from azul_aurum.core.chance import seed_from, shuffled
from azul_aurum.teach.exercises.making import SYLLABUSES, drill
from azul_aurum.teach.exercises.model import Question
from azul_aurum.teach.exercises.syllabus import DrillTarget

_TRIES = 20
"""How often to draw again for a question that is not on the sheet already."""


def _aims(game: str, topics: Sequence[str], count: int, seed: int) -> list[tuple[str, DrillTarget]]:
    """The kinds of question take turns, and so do the mistakes within a kind. The course gives the order."""
    syllabus, rng = SYLLABUSES[game], Random(seed_from(game, seed))
    by_kind: dict[str, dict[DrillTarget, str]] = {}
    for name, topic in syllabus.topics.items():
        for aim in topic.targets if name in topics or not topics else ():
            by_kind.setdefault(aim.kind, {}).setdefault(aim, name)
    # Kinds with more mistakes to practise come first, so they get the odd questions.
    kinds = sorted(shuffled(by_kind.values(), rng), key=len, reverse=True)
    turns = cycle([cycle(shuffled(targets.items(), rng)) for targets in kinds])
    chosen = [(topic, aim) for aim, topic in map(next, islice(turns, count))]
    return sorted(chosen, key=lambda pair: list(syllabus.kinds).index(pair[1].kind))


def questions(game: str, topics: Sequence[str], count: int, seed: int, version: int) -> Iterator[Question]:
    """Every version sets the same trap at the same number, on a position of its own."""
    syllabus, seen = SYLLABUSES[game], set()
    for number, (topic, aim) in enumerate(_aims(game, topics, count, seed)):
        narrowed = syllabus._replace(topics={topic: syllabus.topics[topic]._replace(targets=(aim,))})
        source = drill(game, topic, seed=seed_from(seed, version, number))._replace(syllabus=narrowed)
        for question in map(source.question, range(_TRIES)):
            if (question.text, question.position) not in seen:
                break
        seen.add((question.text, question.position))
        yield question
