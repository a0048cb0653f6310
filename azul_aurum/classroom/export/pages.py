"""Write the offline copy: a page for each lesson, a list of them, and their pictures."""

import base64
import posixpath
import tempfile
from collections.abc import Mapping
from functools import partial
from pathlib import Path, PurePosixPath
from urllib.parse import quote

from nbformat import NotebookNode
from nbformat.v4 import new_code_cell

from azul_aurum.app.course import on_show
from azul_aurum.app.course.contents import START
from azul_aurum.classroom.cell_html import output_html
from azul_aurum.classroom.export.folder import store_picture, write
from azul_aurum.classroom.image_tags import Attributes, image_tag, replace_images
from azul_aurum.classroom.lessons import Lesson, course_on_show, for_reader
from azul_aurum.classroom.page import SCRIPTS, STYLES, lesson_html, menu, render
from azul_aurum.classroom.runner import Runner
from azul_aurum.core.errors import Problems
from azul_aurum.core.language import _, speaking
from azul_aurum.frontend import FRONTEND

INDEX = "index.html"
_PNG_ADDRESS = "data:image/png;base64,"
_SHOW_OUTLINE = (
    '__import__("importlib").import_module("azul_aurum.app.course.on_show").show_json({outline!a})'
)
_BEGIN_LESSON = """%reset -f
__import__("azul_aurum").set_language({language!r})
__import__("importlib").import_module({module!r}).install_widget_display(*{settings!a})"""


def file_of(lesson: Lesson) -> str:
    """Return the path of a lesson's page within the copy."""
    # Under a folder of its own, so that no lesson can take the name of one of our files.
    return f"lessons/{PurePosixPath(lesson.path).with_suffix('.html')}"


def root_from(lesson: Lesson) -> str:
    """Return the relative path from a lesson's page to the top of the copy."""
    return "../" * file_of(lesson).count("/")


def address_from(lesson: Lesson, other: Lesson) -> str:
    """Return the relative address by which one lesson's page links to another's."""
    return quote(posixpath.relpath(file_of(other), posixpath.dirname(file_of(lesson))))


class OfflineCopyWriter:
    """Runs the lessons and writes their pages. `SiteWriter` extends it to make the pages live."""

    widget_html_module = "azul_aurum.classroom.export.widget_html"
    """The module that turns widgets into HTML, in the process that runs the cells."""
    static = "page/"
    """The folder of the page's own style sheets and scripts."""

    def __init__(self, folder: Path, lessons: Mapping[str, Lesson]) -> None:
        self.folder, self.lessons = folder, lessons
        self.outline = on_show.to_json(partial(course_on_show, list(lessons.values())))
        self.unlisted: list[Lesson] = []
        """Pages that are written too, but are in no menu."""

    def write(self) -> None:
        self.write_static()
        problems = Problems()
        # The cells work in an empty folder, as they do in `present`.
        with tempfile.TemporaryDirectory(prefix="azul-aurum-") as empty, Runner(empty) as runner:
            runner.run_all([new_code_cell(_SHOW_OUTLINE.format(outline=self.outline))])
            pages = [*self.lessons.values(), *self.unlisted]
            for number, lesson in enumerate(pages, 1):
                count, title = len(pages), lesson.title
                print(_("Lesson {number} of {count}: {title}", number=number, count=count, title=title))
                with problems.at(lesson.path):
                    self._write_lesson(lesson, runner)
                problems.check()
        self.write_index("contents.html")

    def write_static(self) -> None:
        names = [posixpath.normpath(f"page/{name}") for name in (*STYLES, *SCRIPTS)]
        write(self.folder, {name: (FRONTEND / name).read_bytes() for name in names})

    def write_index(self, template: str, **values: object) -> None:
        menus = {}
        for language in dict.fromkeys(lesson.language for lesson in self.lessons.values()):
            with speaking(language):
                course = [lesson for lesson in self.lessons.values() if lesson.language == language]
                front = [lesson for lesson in course if lesson.name == START]
                menus[language] = menu(front or course, lambda lesson: quote(file_of(lesson)))
        about = _(
            "Learn two board games, step by step. Think about each question before you unfold its answer."
        )
        first = next(iter(self.lessons.values()))
        front_page = quote(file_of(first)) if first.name == START else ""
        values |= {"title": _("Azul and Aurum"), "about": about, "menus": menus, "front_page": front_page}
        write(self.folder, {INDEX: render(template, mode="still", static=self.static, **values).encode()})

    def addresses(self, lesson: Lesson) -> dict[str, str]:
        """Return the address of each lesson that this one's widgets may link to, by name."""
        linked = for_reader(self.lessons.values(), lesson.language)
        return {name: address_from(lesson, other) for name, other in linked.items()}

    def outputs(self, cell: NotebookNode) -> str:
        return "".join(map(output_html, cell.outputs))

    def page(self, lesson: Lesson, template: str = "lesson.html", /, **values: object) -> str:
        values |= {"mode": "still", "static": root_from(lesson) + self.static}
        return lesson_html(
            template, lesson, self.lessons, partial(address_from, lesson), self.outputs, **values
        )

    def _write_lesson(self, lesson: Lesson, runner: Runner) -> None:
        def move_to_file(image: Attributes) -> str | None:
            """Move a PNG that the page holds into a file of its own."""
            source = image.get("src", "")
            if not source.startswith(_PNG_ADDRESS):
                return None
            try:
                content = base64.b64decode(source.removeprefix(_PNG_ADDRESS), validate=True)
            except ValueError:
                return None
            return image_tag({**image, "src": root + store_picture(self.folder, content, "png")})

        root = root_from(lesson)
        # One process runs all the lessons, so it first forgets the one before.
        settings = str(self.folder.absolute()), root, self.addresses(lesson), lesson.name
        begin = new_code_cell(
            _BEGIN_LESSON.format(language=lesson.language, module=self.widget_html_module, settings=settings)
        )
        runner.run_all([begin, *(cell for step in lesson.steps for cell in step)])
        with speaking(lesson.language):
            page = self.page(lesson)
        write(self.folder, {file_of(lesson): replace_images(page, move_to_file).encode()})
