"""The one lesson page of `present`, `export` and `site`, and the templates of their other pages."""

from collections.abc import Callable, Iterable, Mapping
from itertools import count, groupby
from pathlib import Path
from typing import NamedTuple

import jinja2
from nbformat import NotebookNode

from azul_aurum.app.course.contents import START, in_order, packaged
from azul_aurum.app.course.notebook_steps import AS_SAVED, OPENING
from azul_aurum.classroom.cell_html import Address, as_saved, code, prose
from azul_aurum.classroom.lessons import Lesson
from azul_aurum.core.language import LANGUAGES, _, get_language, pgettext, speaking
from azul_aurum.frontend import FRONTEND
from azul_aurum.records.games import GAMES

STATIC = FRONTEND / "page"
STYLES = sorted(sheet.name for sheet in STATIC.glob("*.css"))

_templates = jinja2.Environment(
    loader=jinja2.FileSystemLoader(FRONTEND / "templates"),
    autoescape=True,
    undefined=jinja2.StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)


class _Cell(NamedTuple):
    prose: str
    slot: int | None = None
    """A code cell's number."""
    outputs: str = ""


def render(template: str, /, **values: object) -> str:
    """A whole page needs `title`, `static` (the address of our files) and `mode` ("live" or "still")."""
    return _templates.get_template(template).render({"language": get_language(), "styles": STYLES, **values})


def _in_course_order(lessons: Iterable[Lesson]) -> list[Lesson]:
    """The course's own lessons change places among themselves. Any others stay where they are."""
    given, order = list(lessons), in_order(packaged("en").lessons)
    own = iter(
        sorted((each for each in given if each.name in order), key=lambda each: order.index(each.name))
    )
    return [next(own) if each.name in order else each for each in given]


def menu(lessons: Iterable[Lesson], address: Address) -> list[tuple[str, list[tuple[str, str]]]]:
    """Each folder's heading, with the address and title of its lessons."""
    names = {name: _(game.title) for name, game in GAMES.items()} | {"classroom": _("For the classroom")}
    return [
        (
            "" if folder in LANGUAGES else names.get(folder, folder),
            [(address(lesson), lesson.title) for lesson in group],
        )
        for folder, group in groupby(_in_course_order(lessons), lambda lesson: Path(lesson.path).parent.name)
    ]


def _own_name(language: str) -> str:
    with speaking(language):
        return pgettext("this language's own name", "English")


def _words() -> dict[str, str]:
    return {
        "lessons": _("Lessons"),
        "steps": _("Steps"),
        "back": _("Back"),
        "next": _("Next page"),  # A walk-through on the page has a Next of its own.
        "onward": _("Next lesson"),
        "finish": pgettext("a lesson", "Finish"),
        "finished": _("You have reached the end of this lesson."),
        "close": _("Close"),
    }


def lesson_html(
    template: str,
    lesson: Lesson,
    lessons: Mapping[str, Lesson],
    address: Address,
    outputs: Callable[[NotebookNode], str] = lambda cell: "",
    /,
    **values: object,
) -> str:
    """The template is lesson.html, or one that extends it."""
    slots = count()

    def on_page(cell: NotebookNode) -> _Cell:
        if cell.cell_type == "markdown":
            return _Cell(prose(cell, lesson, lessons, address))
        if cell.cell_type == AS_SAVED:
            return _Cell(as_saved(cell))
        return _Cell(code(cell), next(slots), outputs(cell))

    steps = [[on_page(cell) for cell in step if cell.cell_type != "raw"] for step in lesson.steps]
    course = _in_course_order(other for other in lessons.values() if other.language == lesson.language)
    later = course[course.index(lesson) + 1 :] if lesson in course else []
    twins = [other for other in lessons.values() if other.name == lesson.name and other not in course]
    return render(
        template,
        title=lesson.title,
        steps=steps,
        step_ids=[step.id for step in lesson.outline] or [OPENING],
        here=address(lesson),
        onward=(later[0].title, address(later[0])) if later and lesson.name != START else None,
        twins=[(twin.language, _own_name(twin.language), address(twin)) for twin in twins],
        menu=menu(course, address),
        words=_words(),
        **values,
    )
