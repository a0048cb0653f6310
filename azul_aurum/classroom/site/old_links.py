"""Make links that were shared from release 2.0 open on a new site, though their step may have moved or gone."""

from collections.abc import Iterator, Mapping

from nbformat.v4 import new_code_cell, new_markdown_cell

from azul_aurum.app.course.notebook_steps import STEP_ID, split_into_steps
from azul_aurum.app.course.outline import outline_of
from azul_aurum.classroom.export.pages import address_from
from azul_aurum.classroom.lessons import Lesson
from azul_aurum.classroom.page import WHOLE_SCREEN
from azul_aurum.core.language import LANGUAGES, _, speaking
from azul_aurum.records.steps_v1 import old_lessons
from azul_aurum.storage.migrations.links_v1 import LinkedStep, linked_steps

_SPARE = "shared_links.ipynb"
"""The name of the page that has a widget for each step that is gone."""


class OldLinks:
    """Finds where each step that release 2.0 could link to is now, and makes pages for those that are gone."""

    def __init__(self, lessons: Mapping[str, Lesson]) -> None:
        self._lessons = list(lessons.values())
        self._gone_lessons = [page for language in LANGUAGES for page in self._pages_for_gone(language)]
        self._spares = {language: page for language in LANGUAGES if (page := self._spare_page(language))}

    def extra_pages(self) -> list[Lesson]:
        return [*self._gone_lessons, *self._spares.values()]

    def addresses(self, lesson: Lesson) -> dict[str, str]:
        """Return where this lesson's links now lead: by their steps' old numbers, and by the ids of any that left."""
        addresses = {}
        for step in linked_steps(lesson.name):
            owner = self._lesson_with(lesson, step)
            if owner is lesson:
                addresses[str(step.number)] = f"#{step.id}"
            else:
                page, step_id = (
                    (owner, step.id) if owner else (self._spares[lesson.language], _spare_id(lesson, step))
                )
                addresses[str(step.number)] = addresses[step.id] = f"{address_from(lesson, page)}#{step_id}"
        return addresses

    def _lesson_with(self, lesson: Lesson, step: LinkedStep) -> Lesson | None:
        """Return the lesson that has the step now. Ids repeat between the games, so it must be of the same game."""
        game = lesson.name.partition("/")[0]
        same_game = (
            each
            for each in self._lessons
            if each.language == lesson.language and each.name.startswith(f"{game}/")
        )
        for other in (lesson, *same_game):
            if any((each.id, each.call) == (step.id, step.call) for each in other.outline):
                return other
        return None

    def _pages_for_gone(self, language: str) -> Iterator[Lesson]:
        """Yield a page at the address of each lesson that has been taken out of this copy of the course."""
        paths = {f"{language}/{name}": name for name in old_lessons() if linked_steps(name)}
        ours = (each for each in self._lessons if each.path.removeprefix(f"{language}/") in old_lessons())
        folder = next((each.folder for each in ours if each.path.startswith(f"{language}/")), None)
        for path, name in paths.items():
            if folder and not (folder / path).exists():
                with speaking(language):
                    text = _("This lesson is no longer here. The menu lists the others.")
                    page = _page(language, name, text, {})
                yield page

    def _spare_page(self, language: str) -> Lesson | None:
        code = {
            _spare_id(lesson, step): step.code
            for lesson in (*self._lessons, *self._gone_lessons)
            for step in linked_steps(lesson.name)
            if lesson.language == language and not self._lesson_with(lesson, step)
        }
        with speaking(language):
            return _page(language, _SPARE, _("Links from earlier lessons open here."), code) if code else None


def _spare_id(lesson: Lesson, step: LinkedStep) -> str:
    return f"{lesson.name.partition('/')[0]}-{step.call}"


def _page(language: str, name: str, text: str, code_by_step: Mapping[str, str]) -> Lesson:
    """Make a lesson with no notebook. Its cells have fixed ids, so that a site's version stays the same."""
    title = _("A shared link")
    cells = [new_markdown_cell(f"# {title}\n\n{text}", id="opening")]
    for step_id, code in code_by_step.items():
        tags = [WHOLE_SCREEN] if step_id.endswith(("_table", "replay")) else []
        cells += [
            new_markdown_cell(f"## {title}", id=step_id, metadata={STEP_ID: step_id, "tags": tags}),
            new_code_cell(f"from azul_aurum import widgets\n\n{code}", id=f"{step_id}-code"),
        ]
    steps = split_into_steps(cells)
    return Lesson(f"{language}/{name}", language, title, steps, name, outline=outline_of(name, steps))
