"""A learner, and the file that they hand in."""

import re
import uuid
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import cast

from azul_aurum.core.errors import InvalidInput, Problems, refusing_at
from azul_aurum.core.language import _
from azul_aurum.core.text import instance_of, list_of, one_of, quoted, yes_or_no
from azul_aurum.records.files import FilePath, encode, read_keys, write_file
from azul_aurum.records.games import check_names
from azul_aurum.records.loading import LEARNER
from azul_aurum.teach.exercises.making import drill, predict
from azul_aurum.teach.exercises.model import Question
from azul_aurum.teach.learning import choosing
from azul_aurum.teach.learning.answers import Answered, answer_to
from azul_aurum.teach.learning.diagnosis import beliefs
from azul_aurum.teach.learning.progress import LEVELS, Level, Visit, with_visits

MAX_ANSWERS = 1000
MAX_VISITS = 400
"""Older ones are let go."""
MAX_NAME = 80
"""Of a lesson or a widget, in bytes."""


@dataclass(frozen=True)
class Learner:
    """Someone who answers questions. It is immutable, and all that it believes follows from its answers."""

    name: str = ""
    answers: tuple[Answered, ...] = field(default=(), kw_only=True)
    visits: tuple[Visit, ...] = field(default=(), kw_only=True)
    id: str = field(default_factory=lambda: uuid.uuid4().hex, kw_only=True)
    """Random, so that two learners of the same name can be told apart."""

    def __post_init__(self) -> None:
        object.__setattr__(self, "name", "".join(check_names([self.name], 1)))

    def __repr__(self) -> str:
        return f"Learner(name={self.name!r}, answers={len(self.answers)}, mistakes={self.mistakes})"

    def next_question(self, game: str, topic: str, *, seed: int | None = None) -> Question:
        """The question on a drill's topic that best settles what is still in doubt."""
        asked = drill(game, topic, seed=seed)
        return choosing.next_question(self.answers, asked.game, asked.topic, asked.seed)

    def answer(self, question: Question, given: object) -> "Learner":
        """The learner after giving a number, or one or more of the question's choices."""
        return _weighed(replace(self, answers=(*self.answers, answer_to(question, given))[-MAX_ANSWERS:]))

    @property
    def mistakes(self) -> tuple[str, ...]:
        """The ids of the mistakes that we are sure of, likeliest first."""
        chances = {mistake: each.chances[mistake] for each in beliefs(self.answers) for mistake in each.named}
        return tuple(sorted(chances, key=lambda mistake: (-chances[mistake], mistake)))

    def to_bytes(self) -> bytes:
        answers = [each._asdict() for each in self.answers]
        steps = [each._asdict() for each in self.visits]
        return encode({"kind": LEARNER, "id": self.id, "name": self.name, "answers": answers, "steps": steps})

    def save(self, path: FilePath) -> None:
        """Write a file that `load` opens."""
        write_file(path, self.to_bytes())


def _weighed(learner: Learner) -> Learner:
    """Weighs the answers as they arrive, so that choosing a question never has a backlog."""
    beliefs(learner.answers)
    return learner


def visited(learner: Learner, visit: Visit, answer: Answered | None) -> Learner:
    """After using a widget. An answer counts unless the widget's question had been answered or given away."""
    visit = visit._replace(lesson=_short(visit.lesson))
    spent = any(
        each.answered for each in learner.visits if (each.lesson, each.widget) == (visit.lesson, visit.widget)
    )
    answers = (*learner.answers, answer) if answer and not spent else learner.answers
    visits = with_visits(learner.visits, [visit])
    return replace(learner, answers=answers[-MAX_ANSWERS:], visits=visits[-MAX_VISITS:])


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
        name=learner.name or other.name,
        answers=tuple(answers[-MAX_ANSWERS:]),
        visits=visits[-MAX_VISITS:],
    )


def read_learner(data: Mapping[str, object]) -> Learner:
    """From a file's JSON. Every question is set again, and every answer checked against it."""
    problems, answers = Problems(), []
    data = _fields(data, ("id", "answers"), ("name", "steps"))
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
    return _weighed(Learner(name, answers=tuple(answers), visits=visits, id=id))


def _read_answer(entry: object) -> Answered:
    fields = _fields(entry, ("game", "kind", "position", "given"), ("move",))
    game, kind, position, move = (
        instance_of(fields.get(key, ""), str, _("text")) for key in ("game", "kind", "position", "move")
    )
    return answer_to(predict(game, kind, position, move=move), fields["given"])


def _read_visit(entry: object) -> Visit:
    fields = _fields(entry, ("lesson", "widget", "level"), ("answered",))
    lesson, widget = (_short(instance_of(fields[key], str, _("text"))) for key in ("lesson", "widget"))
    level = cast("Level", one_of(fields["level"], LEVELS[1:]))
    return Visit(lesson, widget, level, yes_or_no(fields.get("answered", False), "answered"))


def _short(name: str) -> str:
    return name.encode(errors="replace")[-MAX_NAME:].decode(errors="ignore")


def _fields(given: object, needed: tuple[str, ...], optional: tuple[str, ...]) -> dict[str, object]:
    problems = Problems()
    fields = read_keys(given, needed + optional, problems)
    problems.add(
        *(_("The field {name} is missing.", name=quoted(key)) for key in needed if key not in fields)
    )
    problems.check()
    return fields
