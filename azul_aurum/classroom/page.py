"""The one lesson page of `present`, `export` and `site`, and the templates of their other pages."""

from collections.abc import Callable, Iterable, Mapping
from itertools import count, groupby
from pathlib import Path
from typing import NamedTuple

import jinja2
from nbformat import NotebookNode

from azul_aurum.app.course.contents import START, front_step_for, in_order, packaged
from azul_aurum.app.course.notebook_steps import AS_SAVED, OPENING, tags_of
from azul_aurum.classroom.cell_html import Address, as_saved, code, prose
from azul_aurum.classroom.lessons import Lesson
from azul_aurum.core.language import LANGUAGES, _, get_language, pgettext, speaking
from azul_aurum.frontend import FRONTEND
from azul_aurum.frontend.joining import ALL_STYLES, joined_script, joined_styles
from azul_aurum.records.games import GAMES

WHOLE_SCREEN = "whole-screen"
"""The tag on a step whose widget fills the window. Its text is then behind a help button."""
STYLES = [
    *(f"../board/{name}.css" for name in ("tokens", "controls", "layout-front")),
    *sorted(sheet.name for sheet in FRONTEND.glob("page/*.css")),
]
"""The style sheets that a page needs even with no live widget, as paths from the folder `page`."""
SCRIPTS = ["main-button.js", "steps.js"]
"""The scripts that it needs, in order."""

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
    """The cell's number among the code cells, if it is one."""
    outputs: str = ""


class _Step(NamedTuple):
    id: str
    heading: str
    cells: list[_Cell]
    is_whole_screen: bool


def live_page_files(*scripts: str) -> dict[str, bytes]:
    """Return a live page's style sheet and scripts, by path. `scripts` has the paths of the host's own."""
    paths = (*(f"page/{name}" for name in SCRIPTS), *scripts)
    return {f"page/{ALL_STYLES}": joined_styles(), **{path: joined_script(path).encode() for path in paths}}


def render(template: str, /, **values: object) -> str:
    """Fill in a template.

    A whole page needs `title`, `static` (the address of the folder `page`) and `mode` ("live" or "still").
    """
    usual = {"language": get_language(), "styles": STYLES, "scripts": SCRIPTS}
    return _templates.get_template(template).render(usual | values)


def _in_course_order(lessons: Iterable[Lesson]) -> list[Lesson]:
    """Sort the course's own lessons into the order of learning. A teacher's lessons keep their places."""
    given, order = list(lessons), in_order(packaged("en").lessons)
    own = iter(
        sorted((each for each in given if each.name in order), key=lambda each: order.index(each.name))
    )
    return [next(own) if each.name in order else each for each in given]


def menu(lessons: Iterable[Lesson], address: Address) -> list[tuple[str, list[tuple[str, str]]]]:
    """Return each folder's heading, with the address and title of its lessons."""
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


def _frame_of(lesson: Lesson) -> str:
    """Return which bars a page has: a lesson's, the front page's, or those of a page that has no steps."""
    if lesson.name == START and any(step.call == "front_page" for step in lesson.outline):
        return "front"
    return "lesson" if lesson.outline else "page"


def _way_out(lesson: Lesson, front: Lesson | None) -> str:
    """Return the id of the front page's step that closing a lesson leads to. A teacher's may have only its opening."""
    wanted = front_step_for(lesson.name)
    return wanted if front and any(step.id == wanted for step in front.outline) else OPENING


def _words() -> dict[str, str]:
    return {
        "leave": pgettext("a lesson", "Leave"),
        "menu": _("Menu"),
        "help": _("Help"),
        "close": _("Close"),
        "restart": _("Start this step again"),
        "steps": _("Steps"),
        "opening": pgettext("a lesson", "Start"),
        "all_lessons": _("All lessons"),
        "back": _("Back"),
        "skip": _("Skip"),
        "next_picture": _("Next"),
        "next_step": pgettext("a lesson", "Continue"),
        "finish": pgettext("a lesson", "Finish"),
        "finished": _("You have reached the end of this lesson."),
        "onward": _("Next lesson"),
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
    """Return a lesson's page. The template is lesson.html, or one that extends it."""
    slots = count()

    def on_page(cell: NotebookNode) -> _Cell:
        if cell.cell_type == "markdown":
            return _Cell(prose(cell, lesson, lessons, address))
        if cell.cell_type == AS_SAVED:
            return _Cell(as_saved(cell))
        return _Cell(code(cell), next(slots), outputs(cell))

    names = [(step.id, step.heading) for step in lesson.outline] or [(OPENING, lesson.title)]
    steps = [
        _Step(
            step_id,
            heading,
            [on_page(cell) for cell in cells if cell.cell_type != "raw"],
            any(WHOLE_SCREEN in tags_of(cell) for cell in cells),
        )
        for (step_id, heading), cells in zip(names, lesson.steps, strict=True)
    ]
    course = _in_course_order(other for other in lessons.values() if other.language == lesson.language)
    later = [each for each in course[course.index(lesson) + 1 :] if each.folder] if lesson in course else []
    twins = [other for other in lessons.values() if other.name == lesson.name and other not in course]
    front = next((other for other in course if _frame_of(other) == "front"), None)
    return render(
        template,
        title=lesson.title,
        steps=steps,
        frame=_frame_of(lesson),
        front_page=address(front) if front else "",
        front_step=_way_out(lesson, front),
        here=address(lesson),
        onward=(later[0].title, address(later[0])) if later and _frame_of(lesson) != "front" else None,
        twins=[(twin.language, _own_name(twin.language), address(twin)) for twin in twins],
        menu=menu(course, address),
        words=_words(),
        **values,
    )
