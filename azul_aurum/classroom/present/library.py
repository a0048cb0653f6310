"""The lessons on show: who may open which, as each was last saved, and what its cells showed."""

import asyncio
from collections.abc import Mapping, Sequence

from nbformat.v4 import new_code_cell, new_markdown_cell

from azul_aurum.app.course import contents
from azul_aurum.classroom.lessons import Lesson, as_last_saved, course_on_show
from azul_aurum.classroom.notebooks import START
from azul_aurum.classroom.present import together_page
from azul_aurum.classroom.present.runs import PLACE, CellResult, Recipe, Run, Runs
from azul_aurum.core.language import LANGUAGES, _, speaking


def class_page_path(language: str) -> str:
    """The teacher's own page lies beside the front page, for the sake of its links."""
    return f"{language}/class"


def _class_page(language: str) -> Lesson:
    with speaking(language):
        title = _("Your class")
        text = f"## {title}\n\n" + _("This page shows names, so keep it off the projector.")
    cells = [new_markdown_cell(text), new_code_cell()]
    return Lesson(class_page_path(language), language, title, [cells], START, for_teacher=True)


class Library:
    def __init__(
        self,
        lessons: Mapping[str, Lesson],
        runs: Runs,
        class_widgets: Sequence[Recipe] = (),
        lobby: Recipe | None = None,
    ) -> None:
        """In a shared class, `class_widgets` are those of the teacher's own page, and there is a `lobby`."""
        self._lessons, self._runs = dict(lessons), runs
        self._show_outline()
        self._own_pages: dict[str, tuple[Lesson, asyncio.Future[Run]]] = {}
        for language in LANGUAGES:
            self._add_own_page(_class_page(language), class_widgets)
            self._add_own_page(together_page.page(language), [lobby] if lobby else [])

    def _add_own_page(self, page: Lesson, widgets: Sequence[Recipe]) -> None:
        if widgets:
            run = asyncio.Future[Run]()
            run.set_result([CellResult(PLACE * len(widgets), tuple(widgets))])
            self._own_pages[page.path] = page, run

    def lessons(self, *, for_pupil: bool) -> dict[str, Lesson]:
        """Return the lessons that are listed, by path. The first is the one to open."""
        listed = {path: each for path, each in self._lessons.items() if not (for_pupil and each.for_teacher)}
        return listed | {path: page for path, (page, _run) in self._own_pages.items() if not page.for_teacher}

    def find(self, path: str, *, for_pupil: bool) -> Lesson | None:
        lesson = self._own_pages[path][0] if path in self._own_pages else self._lessons.get(path)
        return None if lesson and for_pupil and lesson.for_teacher else lesson

    def read_again(self, lesson: Lesson) -> Lesson:
        """Return a lesson with any edits that have been saved since."""
        # The front page and the teacher's page list the steps of all the other lessons.
        paths = list(self._lessons) if lesson.key == START or lesson.name == START else [lesson.path]
        for path in filter(self._lessons.__contains__, paths):
            if (saved := as_last_saved(self._lessons[path])) is not self._lessons[path]:
                self._lessons[path] = saved
                self._show_outline()
        return self._lessons.get(lesson.path, lesson)

    def _show_outline(self) -> None:
        contents.show_lessons(lambda language: course_on_show(self._lessons.values(), language))

    def run_of(self, lesson: Lesson) -> asyncio.Future[Run]:
        return self._own_pages[lesson.path][1] if lesson.path in self._own_pages else self._runs.of(lesson)
