"""A learner, and the file that they hand in."""

import re
import uuid
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import NamedTuple, cast

from azul_aurum.core.chance import seed_from
from azul_aurum.core.errors import InvalidInput, Problems, refusing_at
from azul_aurum.core.language import _, get_language
from azul_aurum.core.text import instance_of, list_of, one_of, quoted, whole_number, yes_or_no
from azul_aurum.records.files import FilePath, encode, read_keys, write_file
from azul_aurum.records.games import check_names
from azul_aurum.records.loading import LEARNER, read_kind
from azul_aurum.teach.exercises.making import SYLLABUSES, drill
from azul_aurum.teach.exercises.model import Question
from azul_aurum.teach.exercises.syllabus import mistakes_of
from azul_aurum.teach.learning import choosing
from azul_aurum.teach.learning.answers import Answered, answer_to, posed
from azul_aurum.teach.learning.diagnosis import beliefs
from azul_aurum.teach.learning.progress import LEVELS, Level, MissedWin, Recorded, Visit, with_visits

MAX_ANSWERS = 500
MAX_VISITS = 400
MAX_MISSED = 40
"""Older ones are let go."""
_MOST_MISSES = 99
MAX_NAME = 120
"""Of a lesson or a widget, in bytes."""
MAX_RECORDED = 300
"""Of a teacher's question or an answer to it, in bytes."""


class Weighed(NamedTuple):
    """What some answers were found to show. It is saved with them, or a report on 300 files would take a minute."""

    check: int = 0
    mistakes: tuple[str, ...] = ()


@dataclass(frozen=True)
class Learner:
    """Someone who answers questions. Give only a `name`. It never changes: `answer` returns the next one.

    >>> ann = teach.Learner(name="Ann")
    >>> question = ann.next_question("azul", "floor", seed=1)
    >>> ann.answer(question, question.answer).mistakes
    ()
    """

    name: str = ""
    answers: tuple[Answered, ...] = field(default=(), kw_only=True)
    visits: tuple[Visit, ...] = field(default=(), kw_only=True)
    missed: tuple[MissedWin, ...] = field(default=(), kw_only=True)
    """They stay on this device: the file leaves them out."""
    id: str = field(default_factory=lambda: uuid.uuid4().hex, kw_only=True)
    """Random, so that two learners of the same name can be told apart."""
    weighed: Weighed = field(default=Weighed(), kw_only=True, compare=False)

    def __post_init__(self) -> None:
        object.__setattr__(self, "name", "".join(check_names([self.name], 1)))

    def __repr__(self) -> str:
        return f"Learner(name={self.name!r}, answers={len(self.answers)}, mistakes={self.mistakes})"

    def next_question(self, game: str, topic: str, *, seed: int | None = None) -> Question:
        """The question on a `game` ("azul" or "aurum") that best settles what is still in doubt.

        `topic` is one that `widgets.drill` lists. The same `seed` and the same answers give the same question.

        >>> teach.Learner().next_question("aurum", "points", seed=1).kind
        'points'
        """
        asked = drill(game, topic, seed=seed)
        return choosing.next_question(self.answers, asked.game, asked.topic, asked.seed)

    def answer(self, question: Question, given: object) -> "Learner":
        """The learner after answering a `question`. What is `given` is a number, or a choice's key, or several keys.

        >>> teach.Learner(name="Ann").answer(teach.question("azul", "floor", "floor=MBB"), 3)
        Learner(name='Ann', answers=1, mistakes=())
        """
        return caught_up(replace(self, answers=(*self.answers, answer_to(question, given))[-MAX_ANSWERS:]))

    @property
    def mistakes(self) -> tuple[str, ...]:
        """The ids of the mistakes that we are sure of, likeliest first."""
        if self.weighed.check == seed_from(*self.answers):
            return self.weighed.mistakes
        chances = {mistake: each.chances[mistake] for each in beliefs(self.answers) for mistake in each.named}
        return tuple(sorted(chances, key=lambda mistake: (-chances[mistake], mistake)))

    @property
    def rows(self) -> list[dict[str, object]]:
        """A row for each answer, oldest first, for `pandas.DataFrame` or `csv.DictWriter`.

        `given` and `answer` are text, as people read them. `fits` has the ids of the mistakes that would give it.

        >>> question = teach.question("azul", "floor", "floor=MBB score=20")
        >>> [(row["given"], row["answer"], row["right"]) for row in teach.Learner().answer(question, 3).rows]
        [('3', '4', False)]
        """
        return [
            {
                "name": self.name,
                "number": number,
                "game": each.game,
                "kind": each.kind,
                "position": each.position,
                "move": each.move,
                "given": each.question.show(each.answer),
                "answer": each.question.show(each.question.answer),
                "right": each.is_right,
                "fits": " ".join(wrong.mistake.id for wrong in each.question.diagnose(each.answer)),
            }
            for number, each in enumerate(self.answers, 1)
        ]

    def to_bytes(self) -> bytes:
        answers = [each._asdict() for each in self.answers]
        steps = list(map(_written, self.visits))
        return encode(
            {
                "kind": LEARNER,
                "id": self.id,
                "name": self.name,
                "answers": answers,
                "steps": steps,
                "weighed": Weighed(seed_from(*self.answers), self.mistakes)._asdict(),
            }
        )

    def save(self, path: FilePath) -> None:
        """Write the answers to `path`, for `load` or a class's report to open.

        >>> teach.Learner(name="Ann").save("ann.json")
        """
        write_file(path, self.to_bytes())


def caught_up(learner: Learner) -> Learner:
    """Weighs the answers as they arrive, so that choosing a question never has a backlog."""
    beliefs(learner.answers)
    return learner


def visited(learner: Learner, visit: Visit, answer: Answered | None, *, right: bool | None) -> Learner:
    """After using a widget. An answer counts unless the widget's question had been answered or given away."""
    visit = _fitted(visit)
    same = (each for each in learner.visits if (each.lesson, each.widget) == (visit.lesson, visit.widget))
    earlier = next(same, Visit(visit.lesson, visit.widget))
    answers = (*learner.answers, answer) if answer and not earlier.answered else learner.answers
    misses = 0 if right else min(earlier.misses + (right is False), _MOST_MISSES)
    visits = with_visits(learner.visits, [visit._replace(misses=misses)])
    return replace(learner, answers=answers[-MAX_ANSWERS:], visits=visits[-MAX_VISITS:])


def with_missed(learner: Learner, missed: tuple[MissedWin, ...]) -> Learner:
    return replace(learner, missed=tuple(dict.fromkeys((*learner.missed, *missed)))[-MAX_MISSED:])


def merged(learner: Learner, other: Learner) -> Learner:
    """With all that the other has done too. Answers that both have count once."""
    shared, answers = Counter(learner.answers), list(learner.answers)
    for answer in other.answers:
        shared[answer] -= 1
        if shared[answer] < 0:
            answers.append(answer)
    visits = with_visits(learner.visits, other.visits)
    return replace(
        learner,
        name=other.name or learner.name,
        weighed=other.weighed,
        answers=tuple(answers[-MAX_ANSWERS:]),
        visits=visits[-MAX_VISITS:],
    )


def learner_from(content: bytes) -> Learner:
    kind, data = read_kind(content)
    if kind != LEARNER:
        raise InvalidInput(
            _("This file holds a game or a score sheet, not progress. Open it at a table or in the keeper.")
        )
    return read_learner(data)


def read_learner(data: Mapping[str, object]) -> Learner:
    """From a file's JSON. Every question is set again, and every answer checked against it."""
    problems, answers = Problems(), []
    data = _fields(data, ("id", "answers"), ("name", "steps", "weighed"))
    if not (isinstance(id := data["id"], str) and re.fullmatch("[0-9a-f]{32}", id)):
        raise InvalidInput(_("A learner's id is 32 letters and digits, unlike {value}.", value=quoted(id)))
    with refusing_at("answers"):
        entries = list_of(data["answers"])
    if len(entries) > MAX_ANSWERS:
        raise InvalidInput(
            _("The file has {count} answers. The limit is {most}.", count=len(entries), most=MAX_ANSWERS)
        )
    for number, entry in enumerate(entries, 1):
        with problems.at(_("Answer {number}", number=number)):
            answers.append(_read_answer(entry))
    with problems.at("steps"):
        visits = with_visits((), map(_read_visit, list_of(data.get("steps", []))[-MAX_VISITS:]))
    with problems.at("name"):
        name = "".join(check_names([data.get("name", "")], 1))
    problems.check()
    return Learner(
        name, answers=tuple(answers), visits=visits, id=id, weighed=_read_weighed(data.get("weighed"))
    )


def _read_answer(entry: object) -> Answered:
    fields = _fields(entry, ("game", "kind", "position", "given"), ("move",))
    game, kind, position, move = (
        instance_of(fields.get(key, ""), str, _("text")) for key in ("game", "kind", "position", "move")
    )
    return answer_to(posed(game, kind, position, move, get_language()), fields["given"])


def _read_weighed(entry: object) -> Weighed:
    """Anything amiss only means that the answers are weighed again."""
    known = [mistake for syllabus in SYLLABUSES.values() for mistake in mistakes_of(syllabus.kinds)]
    match entry:
        case {"check": int(check), "mistakes": list(mistakes)} if all(each in known for each in mistakes):
            return Weighed(check, tuple(dict.fromkeys(mistakes)))
    return Weighed()


def _written(visit: Visit) -> dict[str, object]:
    parts = visit._asdict() | {
        name: part._asdict() for name in ("first", "recorded") if (part := getattr(visit, name))
    }
    return {name: part for name, part in parts.items() if part or name in ("lesson", "widget")}


def _read_visit(entry: object) -> Visit:
    fields = _fields(entry, ("lesson", "widget", "level"), ("answered", "first", "recorded", "misses"))
    lesson, widget = (instance_of(fields[key], str, _("text")) for key in ("lesson", "widget"))
    level = cast("Level", one_of(fields["level"], LEVELS[1:]))
    first, recorded = _read_answer(fields["first"]) if fields.get("first") else None, None
    if fields.get("recorded"):
        parts = _fields(fields["recorded"], Recorded._fields, ())
        question, given = (instance_of(parts[key], str, _("text")) for key in ("question", "given"))
        recorded = Recorded(question, given, yes_or_no(parts["right"], "right"))
    answered = yes_or_no(fields.get("answered", False), "answered") or bool(first or recorded)
    misses = whole_number(fields.get("misses", 0), 0, _MOST_MISSES)
    return _fitted(Visit(lesson, widget, level, answered, first, recorded, misses))


def _fitted(visit: Visit) -> Visit:
    """With its texts cut short, so that the fullest file is still under the limit on files."""

    def cut(text: str, most: int) -> str:
        return " ".join(text.split()).encode(errors="replace")[:most].decode(errors="ignore").strip()

    if recorded := visit.recorded:
        recorded = Recorded(
            cut(recorded.question, MAX_RECORDED), cut(recorded.given, MAX_RECORDED), recorded.right
        )
    return visit._replace(
        lesson=cut(visit.lesson, MAX_NAME), widget=cut(visit.widget, MAX_NAME), recorded=recorded
    )


def _fields(given: object, needed: tuple[str, ...], optional: tuple[str, ...]) -> dict[str, object]:
    problems = Problems()
    fields = read_keys(given, needed + optional, problems)
    problems.add(
        *(_("The field {name} is missing.", name=quoted(key)) for key in needed if key not in fields)
    )
    problems.check()
    return fields
