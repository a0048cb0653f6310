"""A learner, and the file that they hand in."""

import re
import unicodedata
import uuid
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

from azul_aurum.core.chance import seed_from
from azul_aurum.core.errors import InvalidInput, Problems, refusing_at
from azul_aurum.core.language import _
from azul_aurum.core.text import list_of, quoted, whole_number
from azul_aurum.records.files import MAX_BYTES, FilePath, encode, write_file
from azul_aurum.records.games import check_names
from azul_aurum.records.loading import LEARNER, read_kind
from azul_aurum.teach.exercises.making import SYLLABUSES, drill
from azul_aurum.teach.exercises.model import Question
from azul_aurum.teach.exercises.syllabus import mistakes_of
from azul_aurum.teach.learning import choosing, learner_data
from azul_aurum.teach.learning.answer_log import MAX_ANSWERS, AnswerLog, Mark
from azul_aurum.teach.learning.answers import Answered, answer_to
from azul_aurum.teach.learning.diagnosis import beliefs, named_mistakes
from azul_aurum.teach.learning.learner_data import FORMAT
from azul_aurum.teach.learning.progress import MOST_MISSES, MissedWin, Visit, with_short_texts, with_visits

MAX_MISSED = 40
"""How many missed wins are kept as puzzles. They are not marks, so older ones are let go."""


class KnownMistakes(NamedTuple):
    """The mistakes that a learner's answers were found to show.

    They are saved with the answers, or a report on 300 files would take a minute. `check` is a digest of those answers,
    which tells whether the mistakes are up to date.
    """

    check: int = 0
    mistakes: tuple[str, ...] = ()


@dataclass(frozen=True)
class Learner:
    """Someone who answers questions. Give only a `name`. A learner never changes: `answer` returns a new one.

    >>> ann = teach.Learner(name="Ann")
    >>> question = ann.next_question("azul", "floor", seed=1)
    >>> ann.answer(question, question.answer).mistakes
    ()
    """

    name: str = ""
    answers: tuple[Answered, ...] = field(default=(), kw_only=True)
    times: tuple[int, ...] = field(default=(), kw_only=True)
    earlier: tuple[Mark, ...] = field(default=(), kw_only=True)
    """The marks of the older answers. With the two fields above, it makes up an `AnswerLog`."""
    visits: tuple[Visit, ...] = field(default=(), kw_only=True)
    missed: tuple[MissedWin, ...] = field(default=(), kw_only=True)
    """The wins that the learner missed in games. They stay on this device: the file leaves them out."""
    id: str = field(default_factory=lambda: uuid.uuid4().hex, kw_only=True)
    """A random id, so that two learners of the same name can be told apart."""
    known_mistakes: KnownMistakes = field(default=KnownMistakes(), kw_only=True, compare=False)

    def __post_init__(self) -> None:
        object.__setattr__(self, "name", "".join(check_names([self.name], 1)))

    def __repr__(self) -> str:
        count = len(self.earlier) + len(self.answers)
        return f"Learner(name={self.name!r}, answers={count}, mistakes={self.mistakes})"

    @property
    def log(self) -> AnswerLog:
        return AnswerLog(self.answers, self.times, self.earlier)

    def next_question(self, game: str, topic: str, *, seed: int | None = None) -> Question:
        """Choose the question on a `game` ("azul" or "aurum") that should tell most about the learner's mistakes.

        `topic` is one that `widgets.drill` lists. The same `seed` and the same answers give the same question.

        >>> teach.Learner().next_question("aurum", "points", seed=1).kind
        'points'
        """
        asked = drill(game, topic, seed=seed)
        return choosing.next_question(self.answers, asked.game, asked.topic, asked.seed)

    def answer(self, question: Question, given: object) -> "Learner":
        """Return the learner after answering a `question`. `given` is a number, a choice's key, or several keys.

        >>> teach.Learner(name="Ann").answer(teach.question("azul", "floor", "floor=MBB"), 3)
        Learner(name='Ann', answers=1, mistakes=())
        """
        log = self.log.with_answer(answer_to(question, given), self.log.next_time())
        return cache_beliefs(with_log(self, log))

    @property
    def mistakes(self) -> tuple[str, ...]:
        """The ids of the mistakes that we are sure of, likeliest first."""
        if self.known_mistakes.check == seed_from(*self.answers):
            return self.known_mistakes.mistakes
        return named_mistakes(self.answers)

    @property
    def rows(self) -> list[dict[str, object]]:
        """A row for each of the last 500 answers, oldest first, for `pandas.DataFrame` or `csv.DictWriter`.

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
            for number, each in enumerate(self.answers, len(self.earlier) + 1)
        ]

    def to_bytes(self) -> bytes:
        """Return the learner's file. One that would be too large to open again is refused."""
        content = encode(_to_data(with_known_mistakes(self)))
        if len(content) > MAX_BYTES:
            raise InvalidInput(_("This progress is over 1 MB, which is too much for one file."))
        return content

    def save(self, path: FilePath) -> None:
        """Write the answers to `path`, for `load` or a class's report to open.

        >>> teach.Learner(name="Ann").save("ann.json")
        """
        write_file(path, self.to_bytes())


def plain_name(name: str) -> str:
    """Return a name without its capitals and spaces, which do not make it someone else's."""
    return "".join(unicodedata.normalize("NFKC", name).casefold().split())


def names_differ(one: str, other: str) -> bool:
    """Return whether both names are given, and may be two people's."""
    return bool(one and other) and plain_name(one) != plain_name(other)


def cache_beliefs(learner: Learner) -> Learner:
    """Work out and cache what the answers show, and return the same learner.

    Doing this as each answer arrives keeps the choice of the next question quick.
    """
    beliefs(learner.answers)
    return learner


def with_known_mistakes(learner: Learner) -> Learner:
    """Return the learner with their mistakes worked out, so that whoever reads them next need not do that."""
    return replace(learner, known_mistakes=KnownMistakes(seed_from(*learner.answers), learner.mistakes))


def with_log(learner: Learner, log: AnswerLog) -> Learner:
    return replace(learner, answers=log.answers, times=log.times, earlier=log.earlier)


def totals(learner: Learner) -> tuple[int, int]:
    """Count all the answers that the learner has ever given, and the right ones among them."""
    marks = [
        *(mark.right for mark in learner.earlier),
        *(answer.is_right for answer in learner.answers),
        *(visit.recorded.right for visit in learner.visits if visit.recorded),
    ]
    return len(marks), sum(marks)


def record_visit(learner: Learner, visit: Visit, answer: Answered | None, *, right: bool | None) -> Learner:
    """Return the learner with one use of a widget recorded.

    The answer counts only if the widget's question had not already been answered or given away.
    """
    visit, log = with_short_texts(visit), learner.log
    same = (each for each in learner.visits if (each.lesson, each.widget) == (visit.lesson, visit.widget))
    earlier, time = next(same, Visit(visit.lesson, visit.widget)), log.next_time()
    if earlier.answered:
        time = earlier.time
    elif answer:
        log = log.with_answer(answer, time)
    misses = 0 if right else min(earlier.misses + (right is False), MOST_MISSES)
    visit = visit._replace(misses=misses, time=time if visit.answered else 0)
    return replace(with_log(learner, log), visits=with_visits(learner.visits, [visit]))


def with_missed(learner: Learner, missed: tuple[MissedWin, ...]) -> Learner:
    """Return the learner with these missed wins added. Only the latest `MAX_MISSED` are kept."""
    return replace(learner, missed=tuple(dict.fromkeys((*learner.missed, *missed)))[-MAX_MISSED:])


def merged(learner: Learner, other: Learner) -> Learner:
    """Return the learner with all that the other has done too. An older copy of the learner changes nothing."""
    ours = {(visit.lesson, visit.widget): visit for visit in learner.visits}
    is_later = other.times[-1:] > learner.times[-1:]
    new_visits, second_tries = [], set[int]()
    for visit in other.visits:
        own = ours.get((visit.lesson, visit.widget))
        if (
            is_later
            or not own
            or with_visits([own], [visit._replace(misses=own.misses, step=own.step)]) != (own,)
        ):
            new_visits.append(visit)
        # If a step was answered on two devices, only the first answer counts.
        if own and own.answered and visit.answered and own.time != visit.time:
            second_tries.add(max(own.time, visit.time))
    log = learner.log.joined(other.log, leaving_out=second_tries)
    return replace(
        with_log(learner, log),
        name=learner.name or other.name,
        known_mistakes=other.known_mistakes if log.answers == other.answers else learner.known_mistakes,
        visits=with_visits(learner.visits, new_visits),
    )


def _to_data(learner: Learner) -> dict[str, object]:
    return {
        "format": FORMAT,
        "kind": LEARNER,
        "id": learner.id,
        "name": learner.name,
        "answers": list(map(learner_data.write_answer, learner.answers, learner.log.answer_times())),
        "earlier": learner_data.write_marks(learner.earlier),
        "steps": list(map(learner_data.write_visit, learner.visits)),
        "weighed": {"check": learner.known_mistakes.check, "mistakes": list(learner.known_mistakes.mistakes)},
    }


def to_stored(learner: Learner) -> dict[str, object]:
    """Return the learner as plain JSON data for a store: what their file holds, and their missed wins."""
    return {**_to_data(learner), "missed": list(map(learner_data.write_missed, learner.missed))}


def from_stored(data: Mapping[str, Any]) -> Learner:
    """Read what `to_stored` gave, or format 1 of it. No question is set again, so this is quick but trusts the data."""
    version = whole_number(data["format"], 1, FORMAT)
    answers = ((learner_data.stored_answer(each, version), each.get("time", 0)) for each in data["answers"])
    learner = Learner(
        data["name"],
        visits=tuple(learner_data.stored_visit(each, version) for each in data["steps"]),
        missed=tuple(learner_data.stored_missed(each, version) for each in data.get("missed", ())),
        id=data["id"],
        known_mistakes=_read_known_mistakes(data.get("weighed")),
    )
    return with_log(learner, learner_data.log_of(answers, learner_data.read_marks(data.get("earlier", {}))))


def learner_from(content: bytes) -> Learner:
    """Read a learner from the bytes of their file, and refuse any other kind of file."""
    kind, data = read_kind(content)
    if kind != LEARNER:
        raise InvalidInput(
            _(
                "This file holds a game or a score sheet, not progress. Open it at a table, or in the score keeper."
            )
        )
    return read_learner(data)


def read_learner(data: Mapping[str, object]) -> Learner:
    """Read a file's JSON, of format 1 or 2. Every question is set again, and every answer is checked against it."""
    problems, answers = Problems(), []
    data = learner_data.read_fields(
        data, ("format", "id", "answers"), ("name", "earlier", "steps", "weighed")
    )
    version = whole_number(data["format"], 1, FORMAT)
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
            answers.append(learner_data.read_answer(entry, version))
    with problems.at("earlier"):
        earlier = learner_data.read_marks(data.get("earlier", {}))
    with problems.at("steps"):
        steps = list_of(data.get("steps", []))
        visits = with_visits((), (learner_data.read_visit(step, version) for step in steps))
    with problems.at("name"):
        name = "".join(check_names([data.get("name", "")], 1))
    problems.check()
    learner = Learner(name, visits=visits, id=id, known_mistakes=_read_known_mistakes(data.get("weighed")))
    return with_log(learner, learner_data.log_of(answers, earlier))


def _read_known_mistakes(entry: object) -> KnownMistakes:
    """Read the mistakes that were saved. Anything amiss only means that the mistakes are worked out again."""
    known = [mistake for syllabus in SYLLABUSES.values() for mistake in mistakes_of(syllabus.kinds)]
    match entry:
        case {"check": int(check), "mistakes": list(mistakes)} if all(each in known for each in mistakes):
            return KnownMistakes(check, tuple(dict.fromkeys(mistakes)))
    return KnownMistakes()
