"""The offline copy's files: a page for each lesson, a list of them, and their pictures."""

import base64
import hashlib
import posixpath
import re
import tempfile
from collections.abc import Callable, Mapping
from pathlib import Path, PurePosixPath
from urllib.parse import quote

import jinja2
from nbformat.v4 import new_code_cell

from azul_aurum.classroom.lessons import Lesson
from azul_aurum.classroom.prose import code, menu, output_html, prose
from azul_aurum.classroom.running import Runner, own_kernel, shown
from azul_aurum.core.errors import Problems
from azul_aurum.core.language import _, get_language

INDEX = "index.html"
_TEMPLATE = Path(__file__).with_name("template")
_templates = jinja2.Environment(
    loader=jinja2.FileSystemLoader(_TEMPLATE), autoescape=True, undefined=jinja2.StrictUndefined
)
_PICTURE = re.compile(r'src="data:image/png;base64,([A-Za-z0-9+/]+=*)"')
_BEGIN = """%reset -f
__import__("azul_aurum").set_language({language!r})
__import__("importlib").import_module("azul_aurum.classroom.export.showing").take_over()"""


def _file(lesson: Lesson) -> str:
    # Under a folder of its own, so that no lesson can take the name of one of our files.
    return f"lessons/{PurePosixPath(lesson.path).with_suffix('.html')}"


class _Site:
    def __init__(self, lessons: Mapping[str, Lesson]) -> None:
        self.lessons = lessons
        self.files = {name: (_TEMPLATE / name).read_bytes() for name in ("course.css", "steps.js")}

    def add_page(self, file: str, template: str, **values: object) -> None:
        root = "../" * file.count("/")

        def set_apart(found: re.Match[str]) -> str:
            """A picture that many steps show is stored once."""
            content = base64.b64decode(found[1])
            name = f"pictures/{hashlib.sha256(content).hexdigest()[:16]}.png"
            self.files[name] = content
            return f'src="{root}{name}"'

        page = _templates.get_template(template).render(language=get_language(), root=root, **values)
        self.files[file] = _PICTURE.sub(set_apart, page).encode()

    def add_lesson(self, lesson: Lesson, kernel: Runner) -> None:
        def address(other: Lesson) -> str:
            return quote(posixpath.relpath(_file(other), posixpath.dirname(_file(lesson))))

        # One kernel runs all the lessons, so it first forgets the one before.
        begin = new_code_cell(_BEGIN.format(language=lesson.language))
        kernel.run_all([begin, *(cell for step in lesson.steps for cell in step)])
        steps = [
            [
                prose(cell, lesson, self.lessons, address)
                if cell.cell_type == "markdown"
                else code(cell) + "".join(map(output_html, shown(cell)))
                for cell in step
                if cell.cell_type != "raw"
            ]
            for step in lesson.steps
        ]
        order = [None, *self.lessons.values(), None]
        place = order.index(lesson)
        self.add_page(
            _file(lesson),
            "lesson.html",
            title=lesson.title,
            contents=_("All lessons"),
            steps=steps,
            address=address,
            before=order[place - 1],
            after=order[place + 1],
        )


def build(lessons: Mapping[str, Lesson], on_lesson: Callable[[Lesson], None]) -> dict[str, bytes]:
    """Each file's content, by its path."""
    site, problems = _Site(lessons), Problems()
    # The kernel works in an empty folder, as it does on the projector.
    with tempfile.TemporaryDirectory(prefix="azul-aurum-") as folder, own_kernel(folder) as kernel:
        for lesson in lessons.values():
            on_lesson(lesson)
            with problems.at(lesson.path):
                site.add_lesson(lesson, kernel)
            problems.check()
    site.add_page(
        INDEX,
        "index.html",
        title=_("Azul and Aurum"),
        about=_(
            "Learn two board games, step by step. Think about each question before you unfold its answer."
        ),
        menu=menu(lessons.values(), lambda lesson: quote(_file(lesson))),
    )
    return site.files
