"""A form that makes worksheets and table aids, for teachers who would rather not use a terminal."""

from functools import partial
from typing import Any

import ipywidgets

from azul_aurum.classroom.paper.aid import table_aid
from azul_aurum.classroom.paper.worksheet import Worksheet, make
from azul_aurum.core.chance import seed_or_random
from azul_aurum.core.errors import Problems
from azul_aurum.core.language import _, game_titles, sentences
from azul_aurum.core.text import one_of
from azul_aurum.draw.layout import FORMATS
from azul_aurum.draw.pictures import scene_picture
from azul_aurum.teach.exercises.making import TOPICS
from azul_aurum.teach.worksheets import LENGTH, MAX_VERSIONS, WorksheetPlan, fresh_seed
from azul_aurum.widgets.base import Widget
from azul_aurum.widgets.controls import column, flow, split
from azul_aurum.widgets.job import Job
from azul_aurum.widgets.screen import Action, Screen

_LENGTHS = (4, 6, 8, 10, 12, 16, 20, 30)


class Form:
    def __init__(self, order: WorksheetPlan) -> None:
        self.order, self.news = order, ""

    def choose(self, **changes: Any) -> None:
        self.order, self.news = self.order._replace(**changes), ""

    def click(self, spot: str) -> None:
        """Nothing in the picture is clickable."""

    def press(self, action: str) -> None:
        self.choose(seed=fresh_seed())

    def screen(self) -> Screen:
        order = self.order
        first = next(order.questions(0))
        actions = (
            Action("worksheet", _("Download the worksheet"), primary=True),
            Action("other", _("Other questions")),
            Action("aid", _("Download the table aid")),
        )
        return Screen(
            scene_picture(first.scene),
            _("Question 1: {question}", question=first.text),
            self.news or _("Choose what goes on the worksheet. Its answer key comes after the questions."),
            "good" if self.news else "plain",
            actions,
        )


class WorksheetMaker(Widget):
    controller: Form

    def __init__(self, form: Form) -> None:
        super().__init__(form)
        self.job, order = Job(self), form.order

        def menu(label: str, field: str, options: Any) -> Any:
            control = ipywidgets.Dropdown(description=label, options=options, value=getattr(order, field))
            return self.watch(control, partial(self._choose, field))

        self.menus = {
            "game": menu(_("Game"), "game", [(title, game) for game, title in game_titles().items()]),
            "topics": menu(_("Topic"), "topics", self._topics()),
            "length": menu(_("Questions"), "length", _LENGTHS),
            "versions": menu(_("Versions"), "versions", range(1, MAX_VERSIONS + 1)),
            "paper": menu(_("Paper"), "paper", [("A4", "a4"), (_("US Letter"), "letter")]),
        }
        controls = column(self.message, flow(*self.menus.values()), self.actions, self.job)
        self.add_class("aa-beside")
        self.children = [split(column(self.heading, self.stage), controls)]
        self.refresh()

    def _topics(self) -> tuple[tuple[str, tuple[str, ...]], ...]:
        topics = TOPICS[self.controller.order.game].items()
        return (_("All topics"), ()), *((_(topic.title), (name,)) for name, topic in topics)

    def _choose(self, field: str, value: object) -> None:
        self.controller.choose(**{field: value}, **({"topics": ()} if field == "game" else {}))

    def update(self, screen: Screen) -> None:
        menu = self.menus["topics"]
        if menu.options != self._topics():
            menu.options = self._topics()
        menu.value = self.controller.order.topics

    def press(self, action: str) -> None:
        with self.guard():
            order = self.controller.order
            if action == "worksheet":
                name = f"{order.game}-worksheet-{order.seed}.pdf"
                self.job.start(partial(make, order), partial(self._deliver, name))
            elif action == "aid":
                self._deliver(f"{order.game}-aid.pdf", Worksheet(table_aid(order.game, order.paper), []))
            else:
                self.controller.press(action)

    def _deliver(self, name: str, sheet: Worksheet) -> None:
        self.stage.download(name, sheet.content, FORMATS["pdf"])
        self.controller.news = sentences(_("Look for {file} in your downloads.", file=name), *sheet.guide)


def worksheet_maker(game: str = "azul", *, seed: int | None = None) -> Widget:
    """A form that downloads a worksheet with its answer key, or a game's one-page table aid."""
    problems = Problems()
    with problems.at("game"):
        game = one_of(game, TOPICS)
    problems.check()
    seed = fresh_seed() if seed is None else seed_or_random(seed)
    return WorksheetMaker(Form(WorksheetPlan(game, (), LENGTH, 1, "a4", seed)))
