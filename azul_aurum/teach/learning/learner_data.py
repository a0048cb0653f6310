"""The parts of a learner as plain JSON data. The keys here are the file's format, so they must never change."""

import json
from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from itertools import accumulate, pairwise
from typing import Any, cast

from azul_aurum.core.errors import InvalidInput, Problems
from azul_aurum.core.language import _, get_language
from azul_aurum.core.text import instance_of, list_of, mapping_of, one_of, quoted, whole_number, yes_or_no
from azul_aurum.records.files import read_keys
from azul_aurum.records.steps_v1 import step_id_of_widget
from azul_aurum.records.upgrading import upgrade_position
from azul_aurum.teach.learning.answer_log import AnswerLog, Mark
from azul_aurum.teach.learning.answers import Answered, answer_to, cached_question
from azul_aurum.teach.learning.progress import (
    LEVELS,
    MOST_MISSES,
    MOST_STEPS,
    Level,
    MissedWin,
    Recorded,
    StepSeen,
    Visit,
    first_and_round,
    with_short_texts,
)

FORMAT = 2
_LARGEST = 2**53
"""The largest time or digest. Any program that reads JSON keeps numbers up to this exact."""
_WHOLE_GAME_KINDS = ("left_over", "partner", "next_start")
"""The questions whose position is a whole game of Aurum. Format 1 wrote those under another default partner rule."""


def write_answer(answer: Answered, time: int = 0) -> dict[str, object]:
    data = {
        "game": answer.game,
        "kind": answer.kind,
        "position": answer.position,
        "move": answer.move,
        "given": list(answer.given),
    }
    return {**data, "time": time} if time else {**data}


def write_visit(visit: Visit) -> dict[str, object]:
    first, recorded = visit.first, visit.recorded
    optional = {
        "answered": visit.answered,
        "time": visit.time,
        "first": first and write_answer(first),
        "recorded": recorded
        and {"question": recorded.question, "given": recorded.given, "right": recorded.right},
        "misses": visit.misses,
        "step": visit.step.id
        and {"id": visit.step.id, "number": visit.step.number, "heading": visit.step.heading},
    }
    data = {"lesson": visit.lesson, "widget": visit.widget, "level": visit.level}
    return data | {key: value for key, value in optional.items() if value}


def write_missed(missed: MissedWin) -> dict[str, object]:
    return {"game": missed.game, "position": missed.position, "move": missed.move}


def write_marks(marks: Sequence[Mark]) -> dict[str, object]:
    """Write each time as the gap since the one before, which is half as long. There may be many thousands."""

    def gaps(right: bool) -> list[int]:
        times = [mark.time for mark in marks if mark.time and mark.right == right]
        return [later - earlier for earlier, later in pairwise([0, *times])]

    untimed = [[mark.digest, mark.right] for mark in marks if not mark.time]
    return {"right": gaps(True), "wrong": gaps(False), "untimed": untimed}


def read_marks(given: object) -> tuple[Mark, ...]:
    fields, marks = read_fields(given, (), ("right", "wrong", "untimed")), []
    for entry in list_of(fields.get("untimed", [])):
        match entry:
            case [digest, bool(right)]:
                marks.append(Mark(right, digest=_large_number(digest)))
            case _other:
                raise InvalidInput(_("{value} is not a mark.", value=quoted(entry)))
    for key in ("right", "wrong"):
        times = accumulate(map(_large_number, list_of(fields.get(key, []))))
        marks += (Mark(key == "right", time) for time in times)
    return tuple(sorted(marks, key=lambda mark: mark.time))


def log_of(answers: Iterable[tuple[Answered, int]], earlier: tuple[Mark, ...]) -> AnswerLog:
    """Make a log from answers and their times, which are 0 where they are not known."""
    in_order = sorted(answers, key=lambda pair: pair[1])
    times = tuple(time for _answer, time in in_order if time)
    return AnswerLog(tuple(answer for answer, _time in in_order), times, earlier)


def _position_today(kind: str, position: str, version: int) -> str:
    """Return notation that means today what a question's position meant in that version of the format."""
    return upgrade_position(position) if version == 1 and kind in _WHOLE_GAME_KINDS else position


def _step_of_format_1(lesson: str, widget: str) -> StepSeen:
    """Return the step that had this widget in release 2.0, whose progress named no steps."""
    return StepSeen(step_id_of_widget(lesson, first_and_round(widget)[0]))


# A file may have been edited, so each of its parts is checked.


def read_answer(entry: object, version: int) -> tuple[Answered, int]:
    """Return an answer and its time. Its question is set again, and what could not answer it is refused."""
    fields = dict(mapping_of(entry))
    time = _large_number(fields.pop("time", 0))
    return _checked_answer(json.dumps(fields), version), time


@lru_cache(maxsize=8192)
def _checked_answer(text: str, version: int) -> Answered:
    """Read an answer from its JSON. A class gives the same answers many times over."""
    fields = read_fields(json.loads(text), ("game", "kind", "position", "given"), ("move",))
    game, kind, position, move = (_text(fields.get(key, "")) for key in ("game", "kind", "position", "move"))
    position = _position_today(kind, position, version)
    return answer_to(cached_question(game, kind, position, move, get_language()), fields["given"])


def read_visit(entry: object, version: int) -> Visit:
    optional = ("answered", "time", "first", "recorded", "misses", "step")
    fields = read_fields(entry, ("lesson", "widget", "level"), optional)
    level = cast("Level", one_of(fields["level"], LEVELS[1:]))
    first = read_answer(fields["first"], version)[0] if fields.get("first") else None
    recorded = None
    if fields.get("recorded"):
        parts = read_fields(fields["recorded"], ("question", "given", "right"), ())
        right = yes_or_no(parts["right"], "right")
        recorded = Recorded(_text(parts["question"]), _text(parts["given"]), right)
    answered = yes_or_no(fields.get("answered", False), "answered") or bool(first or recorded)
    misses, time = whole_number(fields.get("misses", 0), 0, MOST_MISSES), _large_number(fields.get("time", 0))
    lesson, widget = _text(fields["lesson"]), _text(fields["widget"])
    step = _step_of_format_1(lesson, widget) if version == 1 else StepSeen()
    if "step" in fields:
        parts = read_fields(fields["step"], ("id", "number", "heading"), ())
        step = StepSeen(
            _text(parts["id"]), whole_number(parts["number"], 0, MOST_STEPS), _text(parts["heading"])
        )
    return with_short_texts(Visit(lesson, widget, level, answered, first, recorded, misses, time, step))


def read_fields(given: object, needed: tuple[str, ...], optional: tuple[str, ...]) -> dict[str, object]:
    problems = Problems()
    fields = read_keys(given, needed + optional, problems)
    problems.add(
        *(_("The field {name} is missing.", name=quoted(key)) for key in needed if key not in fields)
    )
    problems.check()
    return fields


def _text(value: object) -> str:
    return instance_of(value, str, _("text"))


def _large_number(value: object) -> int:
    return value if type(value) is int and 0 <= value <= _LARGEST else whole_number(value, 0, _LARGEST)


# Only this program writes a store, so its parts are taken as they are. That is many times quicker.


def stored_answer(data: Mapping[str, Any], version: int) -> Answered:
    position = _position_today(data["kind"], data["position"], version)
    return Answered(data["game"], data["kind"], position, data["move"], tuple(data["given"]))


def stored_visit(data: Mapping[str, Any], version: int) -> Visit:
    first, recorded = data.get("first"), data.get("recorded")
    return Visit(
        data["lesson"],
        data["widget"],
        data["level"],
        data.get("answered", False),
        stored_answer(first, version) if first else None,
        Recorded(recorded["question"], recorded["given"], recorded["right"]) if recorded else None,
        data.get("misses", 0),
        data.get("time", 0),
        _step_of_format_1(data["lesson"], data["widget"])
        if version == 1
        else StepSeen(**data.get("step", {})),
    )


def stored_missed(data: Mapping[str, Any], version: int) -> MissedWin:
    position = upgrade_position(data["position"]) if version == 1 else data["position"]
    return MissedWin(data["game"], position, data["move"])
