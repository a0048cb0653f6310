"""The columns of a report on one lesson: one for each step that can be right or wrong, in the notebook's order."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from azul_aurum.app.course import contents
from azul_aurum.app.course.outline import LessonStep
from azul_aurum.core.language import N_, _
from azul_aurum.teach.learning.progress import StepSeen, Visit, first_and_round, part_name

_CALLS = {"challenge": N_("A challenge"), "drill": N_("A drill")}
_ANY_CALL = N_("An exercise")
_MARKED = ("predict", "ask", "challenge", "drill", "ready", "odds")
"""The widgets that can be right or wrong. A walk-through, a game or a lab cannot."""


def is_marked(widget: str) -> bool:
    """Return whether a widget, given by its call or its identity, can be right or wrong."""
    return widget.partition(" ")[0] in _MARKED


class Column(NamedTuple):
    widget: str
    """The widget's identity, or "" if nobody has been to its step."""
    number: str
    title: str
    step: int = 0
    """A number that the columns of one step share."""
    out_of: int = 0
    """How many exercises its step has. It is 0 if the column does not count towards the lesson's mark."""


def lesson_columns(lesson: str, visits: Sequence[tuple[int, Visit]], *, is_on_show: bool) -> list[Column]:
    """Return a lesson's columns. Each visit comes with its place in its pupil's way through the lesson.

    `is_on_show` says that we have the very notebooks that the pupils use, so a step that they lack was removed.
    Otherwise such a step is put where the pupils saw it.
    """
    in_order, seen, asked = _widgets_as_met(visits), defaultdict[str, set[StepSeen]](set), dict[str, str]()
    for _place, visit in visits:
        seen[first_and_round(visit.widget)[0]].add(visit.step)
        asked[visit.widget] = asked.get(visit.widget) or visit.asked

    steps: list[LessonStep | None] = list(contents.lessons().get(lesson, ()))
    takes_more_steps = not (is_on_show and steps)
    widgets_by_step, added, others = defaultdict[str, list[str]](list), dict[str, StepSeen](), []
    for widget in in_order:
        ids = {step.id for each in seen[widget] for step in contents.steps_of_visit(lesson, each.id, widget)}
        step = max(seen[widget], key=lambda each: (each.number, each))
        if not ids and step.number and (takes_more_steps or contents.has_step(lesson, step.id)):
            ids, added[step.id] = {step.id}, step
        for step_id in ids:
            widgets_by_step[step_id].append(widget)
        if not ids:
            call = _CALLS.get(widget.partition(" ")[0], _ANY_CALL)
            others.append((widget, step.heading or asked.get(widget) or _(call)))
    for step in sorted(added.values(), key=lambda each: each.number):
        steps += [None] * (step.number - 1 - len(steps))
        steps.insert(step.number - 1, LessonStep(lesson, step.id, step.number, step.heading, ""))

    columns = [
        column
        for number, each in enumerate(steps, 1)
        if each
        for column in _step_columns(each, number, widgets_by_step[each.id])
    ]
    for number, (widget, title) in enumerate(others, 1):
        old = Column(widget, _("Old {number}", number=number), title)
        columns.append(old if steps else Column(widget, str(number), title, number, 1))
    return list(_with_repeats(columns, list(asked)))


def _widgets_as_met(visits: Sequence[tuple[int, Visit]]) -> list[str]:
    """Return the visited widgets, in the order in which most pupils met them."""
    places = defaultdict[str, list[int]](list)
    for place, visit in visits:
        places[first_and_round(visit.widget)[0]].append(place)
    return sorted(places, key=lambda widget: (sum(places[widget]) / len(places[widget]), widget))


def _step_columns(step: LessonStep, number: int, widgets: list[str]) -> Iterator[Column]:
    """Yield a step's column. It has more if it has several widgets, or if its question has been changed."""
    calls = [call for call in step.widgets if is_marked(call.name)]
    if len(widgets) > 1 or len(calls) > 1:
        written = [each for each in map(contents.identity_of, calls) if each]
        widgets = list(dict.fromkeys([*written, *widgets]))
    if calls and not widgets:
        widgets = [""]
    for part, widget in enumerate(widgets, 1):
        yield Column(
            widget,
            str(number) if part == 1 else f"{number} ({part})",
            step.heading,
            number,
            len(calls) or len(widgets),
        )


def _with_repeats(columns: list[Column], visited: list[str]) -> Iterator[Column]:
    """Yield each column, and after it one for each question that a teacher asked in its place."""
    rounds = defaultdict[str, list[int]](list)
    for widget, number in sorted(map(first_and_round, visited)):
        rounds[widget].append(number)
    for column in columns:
        yield column
        for each in filter(None, rounds[column.widget]):
            yield Column(column.widget + part_name(each), f"{column.number}.{each + 1}", _("Asked again"))
