"""The lessons on show and their steps, for the front page, links and reports.

A host says which notebooks it shows, with `show_lessons`. The package's own stand in for any that it does not.
One process shows one set of lessons, whoever is looking at them.
"""

import json
from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

from azul_aurum.app.base.controls import Link
from azul_aurum.app.course.notebook_steps import OPENING
from azul_aurum.app.course.outline import LessonStep, Steps, WidgetCall, read_lesson
from azul_aurum.core.errors import IllegalMove, InvalidInput
from azul_aurum.core.language import LANGUAGES, get_language
from azul_aurum.records.games import GAMES
from azul_aurum.teach.exercises import making
from azul_aurum.teach.exercises.syllabus import mistakes_of
from azul_aurum.teach.learning.progress import first_and_round
from azul_aurum.teach.learning.traps import traps

START = "00_start.ipynb"
"""The notebook that holds the front page."""
TOGETHER = "together"
"""The server's own page that holds the lobby and the shared tables."""
TEACHERS_GUIDE = "classroom/03_teachers_guide.ipynb"

Lessons = Mapping[str, Steps]
"""Lessons by their paths within a language's folder, such as "azul/01_setup.ipynb"."""


class Course(NamedTuple):
    """All the lessons of one language."""

    lessons: Lessons
    front: Steps = ()
    """The steps of the notebook that holds the front page, if it is on show."""
    own: frozenset[str] = frozenset()
    """The names of the lessons that a teacher added."""
    absent: frozenset[str] = frozenset()
    """The names of the package's lessons that the host does not show."""


def course_dir() -> Path:
    """Return the folder that holds `en` and `ja`: beside the package in a checkout, inside it in a wheel."""
    package = Path(__file__).resolve().parents[2]
    inside = package / "notebooks"
    return inside if inside.is_dir() else package.parent / "notebooks"


@cache
def packaged_names() -> list[str]:
    """Return the names of the package's own lessons. The front page is not one."""
    files = (course_dir() / "en").glob("[!.]*/*.ipynb")
    return sorted(f"{file.parent.name}/{file.name}" for file in files)


@cache
def _packaged_lesson(language: str, name: str) -> Steps:
    return read_lesson(course_dir() / language / name, name).outline


def packaged(language: str) -> Course:
    """Return the course as it comes with the package."""
    ours = {name: _packaged_lesson(language, name) for name in packaged_names()}
    return Course(ours, _packaged_lesson(language, START))


def course_of(shown: Lessons, language: str) -> Course:
    """Return the course in which these lessons take the place of the package's, or are added to them."""
    front = shown.get(START, ())
    shown = {name: steps for name, steps in shown.items() if steps and name != START}
    ours = {name: shown.get(name) or _packaged_lesson(language, name) for name in packaged_names()}
    own, absent = frozenset(shown.keys() - ours.keys()), frozenset(ours.keys() - shown.keys())
    return Course(ours | shown, front, own, absent)


_reader: Callable[[str], Course] = packaged
_identifier: Callable[[WidgetCall], str] | None = None


def show_lessons(read: Callable[[str], Course]) -> None:
    """From now on, get each language's course from `read`. It is called when that course is first needed."""
    global _reader
    _reader = read
    _read.cache_clear()


def identify_widgets_with(identify: Callable[[WidgetCall], str]) -> None:
    """Set the function that `identity_of` calls. It belongs to `widgets`, which this layer cannot import."""
    global _identifier
    _identifier = identify


@cache
def _read(language: str) -> Course:
    return _reader(language)


def current() -> Course:
    """Return the course on show, in the present language."""
    return _read(get_language())


def lessons() -> Lessons:
    return current().lessons


def lesson_named(name: str) -> str:
    """Return the lesson that a learner's progress names. It may call a teacher's own by its file's name alone."""
    if name in lessons():
        return name
    same = [own for own in current().own if Path(own).name == name]
    return same[0] if len(same) == 1 else name


def has_step(lesson: str, step_id: str) -> bool:
    """Return whether a lesson has this step in any language, since a teacher may have changed only one."""
    return any(step.id == step_id for each in LANGUAGES for step in _read(each).lessons.get(lesson, ()))


def identity_of(call: WidgetCall) -> str:
    """Return the name under which a widget's progress is stored, or "" if its arguments have to be computed."""
    return _identifier(call) if _identifier else ""


def steps_of_visit(lesson: str, step_id: str, widget: str) -> list[LessonStep]:
    """Return the step that some progress is for, and any other step of its lesson with the very same widget.

    Release 2.0 noted no step, and a teacher may have moved the widget to another. Then the widget is looked for.
    """
    steps = [step for step in lessons().get(lesson_named(lesson), ()) if step.widgets or step.id == step_id]
    named = [step for step in steps if step.id == step_id]
    if named and (calls := named[0].widgets):
        is_known = all(call.is_known for call in calls)
        return named + [step for step in steps if is_known and step.widgets == calls and step.id != step_id]
    wanted = first_and_round(widget)[0]
    return [step for step in steps if wanted in map(identity_of, step.widgets)] or named


def notebooks_of(game: str, among: Lessons | None = None) -> list[Steps]:
    """Return a game's notebooks in order. Its check comes second, since the first lesson is enough to pass it."""
    first, *rest = (steps for lesson, steps in (among or lessons()).items() if lesson.startswith(f"{game}/"))
    return [first, *sorted(rest, key=lambda steps: (not is_check(steps), steps[0].lesson))]


def is_check(steps: Steps) -> bool:
    """Return whether a lesson is a game's "Ready to play?" check."""
    return any(step.call == "ready" for step in steps)


def minutes_of(steps: Steps) -> int:
    """Estimate how many minutes a whole lesson takes a beginner. `duration.py` has the method."""
    return max(1, round(sum(step.seconds for step in steps) / 60))


def front_step_for(lesson: str) -> str:
    """Return the id of the step of `START` that lists a lesson, which is where closing the lesson leads."""
    folder = lesson.partition("/")[0]
    if folder in GAMES:
        return folder
    return "labs" if lesson in packaged_names() and lesson != TEACHERS_GUIDE else OPENING


def in_order(among: Lessons) -> list[str]:
    """Return the names of these lessons, in the order in which they are meant to be taken."""
    by_game = (steps[0].lesson for game in GAMES for steps in notebooks_of(game, among))
    return list(dict.fromkeys([*by_game, *among]))


def step_that_teaches(mistake: str) -> LessonStep | None:
    """Return the first step that would catch a mistake, in the lessons that take one rule at a time, or a drill."""
    for game in GAMES:
        if mistake in mistakes_of(making.SYLLABUSES[game].kinds):
            asking = (step for steps in notebooks_of(game)[1:] for step in steps if _catches(step, mistake))
            drilling = (
                step
                for step in drill_steps(game)
                if any(trap.mistake == mistake for trap in traps(game, step.topic))
            )
            return next(asking, None) or next(drilling, None)
    return None


def _catches(step: LessonStep, mistake: str) -> bool:
    questions = (call for call in step.widgets if call.name == "predict" and call.is_known)
    return any(
        mistake in _mistakes_caught_by(json.dumps([call.arguments, call.keywords])) for call in questions
    )


@lru_cache(maxsize=256)
def _mistakes_caught_by(call: str) -> set[str]:
    """Return the ids of the mistakes that get a question wrong, given the arguments of `predict` as JSON."""
    arguments, keywords = json.loads(call)
    with suppress(InvalidInput, IllegalMove, TypeError):
        return {wrong.mistake.id for wrong in making.question(*arguments, **keywords).wrong_answers}
    return set()


def first_step_with(game: str, call: str) -> LessonStep:
    """Return a game's first step with this widget. If a teacher has removed them all, return the first lesson."""
    steps = [step for steps in notebooks_of(game) for step in steps]
    return next((step for step in steps if step.call == call), steps[0])


def drill_steps(game: str) -> list[LessonStep]:
    """Return one drill for each topic: the last, which is in the lesson that teaches it in full."""
    steps = (step for steps in notebooks_of(game) for step in steps)
    return list({step.topic: step for step in steps if step.topic in making.SYLLABUSES[game].topics}.values())


def step(lesson: str, step_id: str = "") -> LessonStep:
    """Return a step of the lesson whose path starts so, such as "azul/03", or its opening if the step is gone."""
    steps = next(steps for path, steps in lessons().items() if path.startswith(lesson))
    return next((each for each in steps if each.id == step_id), steps[0])


def link(name: str, lesson: str, step_id: str = "", label: str = "") -> Link:
    """Return a link to a step. Without a label, it gives the titles of the lesson and the step."""
    return step(lesson, step_id).link(name, label)
