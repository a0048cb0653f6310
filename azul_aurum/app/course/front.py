"""The controller of `widgets.front_page`: the front page itself, and the pages that it leads to.

Each page is a step of the first notebook. So each has an address, the browser's Back works between them, and a
site can show them all before Python has started.
"""

from azul_aurum.app.base.abilities import Outcome
from azul_aurum.app.base.controller import Controller
from azul_aurum.app.base.controls import Row
from azul_aurum.app.base.screen import Rows, Screen
from azul_aurum.app.base.static_copy import StaticSection
from azul_aurum.app.course import home, paths, your_progress
from azul_aurum.app.course.progress import CourseProgress
from azul_aurum.app.course.your_progress import LearnerState
from azul_aurum.core.language import _
from azul_aurum.records.games import GAMES
from azul_aurum.teach.learning.learner import Learner

HOME, LABS, PROGRESS = "home", "labs", "progress"
PAGES = (HOME, *GAMES, LABS, PROGRESS)


class FrontController(Controller[LearnerState]):
    """Shows one of `PAGES` for the present learner."""

    layout = "front"
    stored = False

    def __init__(self, page: str = HOME, *, in_class: bool = False) -> None:
        """A pupil who is `in_class` cannot open or clear progress, since that would take back first answers."""
        super().__init__(LearnerState())
        self.page, self.in_class = page, in_class

    def pages_shown(self) -> list[str]:
        """Return its own page. The front page also shows any page that a teacher's first notebook has no step for."""
        if self.page != HOME:
            return [self.page]
        return [HOME, *(page for page in PAGES[1:] if not paths.step_of_page(page))]

    def show(self, state: LearnerState) -> Screen:
        progress, pages = CourseProgress(state.learner), self.pages_shown()
        rows = Rows(form=tuple(row for page in pages for row in _lists(page, progress)))
        if self.page == HOME:
            rows = rows._replace(top=home.continue_row(progress), tools=home.other_pages_row())
        elif self.page == PROGRESS:
            rows = rows._replace(top=your_progress.practise_row(progress))
        if PROGRESS in pages:
            rows = rows._replace(files=your_progress.files_row(state, in_class=self.in_class))
        return Screen(rows=rows, rules=tuple(GAMES) if self.page == HOME else ())

    def with_learner(self, state: LearnerState, learner: Learner) -> LearnerState:
        if state.newcomer:
            # The news stands only if they have indeed taken over.
            return LearnerState(learner, news=state.news if learner != state.learner else "")
        return state if learner == state.learner else LearnerState(learner)

    def outcome(self, before: LearnerState, state: LearnerState) -> Outcome:
        return Outcome("", learner=state.learner, newcomer=state.newcomer)

    def static_sections(self) -> list[StaticSection]:
        if self.page == PROGRESS:
            return [
                StaticSection("", (Screen(message=_("This copy of the lessons does not save progress.")),))
            ]
        screen = self.show(self.start).without(PROGRESS).with_rows(files=())
        return [StaticSection("", (screen._replace(layout=self.layout),))]


def _lists(page: str, progress: CourseProgress) -> tuple[Row, ...]:
    """Return a page's cards and lists."""
    if page == HOME:
        return paths.teachers_lessons(progress), *(home.game_card(kind, progress) for kind in GAMES.values())
    if page == LABS:
        return paths.all_labs()
    if page == PROGRESS:
        return tuple(your_progress.game_card(kind, progress) for kind in GAMES.values())
    return paths.game_path(page, progress)
