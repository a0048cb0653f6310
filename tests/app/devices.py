"""Someone's browser or computer, on which the course's steps share one store."""

from collections import defaultdict

from azul_aurum import set_language, widgets
from azul_aurum.app.base.storage import LEARNER, PAST_GAMES, Place, StoredLearner
from azul_aurum.app.course import contents
from azul_aurum.app.course.notebook_steps import split_into_steps
from azul_aurum.app.session import Session
from azul_aurum.teach.learning.progress import StepSeen
from azul_aurum.widgets import hosting
from tests.notebooks.learner import Pupil, read, run_cell


class Store:
    def __init__(self, versions):
        self.versions, self.seen = versions, 0

    def newer(self):
        seen, self.seen = self.seen, len(self.versions)
        return self.versions[-1] if seen < self.seen else None

    def put(self, text):
        if self.seen == len(self.versions):
            self.versions.append(text)
            self.seen += 1
        return ""

    def set_aside(self):
        self.versions[-1] = ""


class Device:
    """Each page that it opens has only the stores in common with the others, as kernels have."""

    def __init__(self, make_session=Session):
        self.stores, self.make_session = defaultdict(list), make_session

    @property
    def learner(self):
        return self.kept().now()

    def kept(self):
        return StoredLearner(Store(self.stores[LEARNER]), Store(self.stores[PAST_GAMES]))

    def open(self, lesson, make, step=None):
        kept = self.kept()

        def session(controller, call):
            place = Place(lesson, call, kept, step.seen if step else StepSeen())
            return self.make_session(controller, Store(self.stores[lesson, call]), place)

        hosting.host_in_browser(session)
        try:
            return Pupil(make())
        finally:
            hosting.host_in_browser(None)

    def front(self, page="home"):
        return self.open(contents.START, lambda: widgets.front_page(page))

    def progress(self):
        return self.front("progress")

    def lesson_link(self, lesson):
        """Return a lesson's link on its game's path."""
        return self.front(contents.front_step_for(lesson)).control(f"lesson {lesson}")

    def step(self, step, language="en"):
        set_language(language)
        cell = split_into_steps(read(f"{language}/{step.lesson}").cells)[step.number - 1][-1]
        return self.open(step.lesson, lambda: run_cell(cell.source, {"widgets": widgets}), step)

    def master(self, step):
        pupil = self.step(step)
        if pupil.only_watches:
            return pupil.page_through()
        for _question in range(40):
            pupil.attempt(rightly=True)
            if not pupil.offers("onward"):
                return None
            pupil.press("onward")
            if not pupil.question or pupil.screen.heading.startswith("You have learned this"):
                return None
        raise AssertionError("it never ends")
