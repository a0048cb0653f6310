"""What the labs share: a scenario with undo, views of it, a menu of ready ones, and its line of text."""

from collections import deque
from collections.abc import Callable
from typing import Any, ClassVar, Generic, TypeVar

import ipywidgets

from azul_aurum.core.errors import Problems
from azul_aurum.core.language import _
from azul_aurum.core.text import one_of
from azul_aurum.widgets.base import Widget
from azul_aurum.widgets.controls import ActionBar, flow
from azul_aurum.widgets.saving import Copy, picture_buttons
from azul_aurum.widgets.screen import Action, Screen

T = TypeVar("T")

UNDO_STEPS = 200


class Bench(Generic[T]):
    """A lab's controller. A subclass adds `screen` and `click`."""

    kind: ClassVar[Any]
    views: ClassVar[dict[str, str]] = {"score": ""}
    ready: ClassVar[dict[str, str]]
    """Titles and their scenarios."""

    def __init__(self, text: str | None, show: str = "score") -> None:
        problems = Problems()
        with problems.at("show"):
            self.view = one_of(show, self.views)
        problems.check()
        given = next(iter(self.ready.values())) if text is None else str(text)
        self.scenario: T = self.kind.parse(given)
        self.earlier: deque[T] = deque(maxlen=UNDO_STEPS)
        self.changed()

    def read(self, text: str) -> None:
        self.change(self.kind.parse(text))

    def change(self, scenario: T) -> None:
        if scenario != self.scenario:
            self.earlier.append(self.scenario)
            self.scenario = scenario
            self.changed()

    def changed(self) -> None:
        """Forget whatever belonged to the scenario before."""

    def press(self, action: str) -> None:
        if action in self.views:
            self.view = action
        elif action == "undo" and self.earlier:
            self.scenario = self.earlier.pop()
            self.changed()

    def undo_action(self) -> Action:
        return Action("undo", _("Undo"), bool(self.earlier))


class Field(ipywidgets.Text):  # type: ignore[misc]
    """Text that takes effect as it is typed, and is not rewritten under the typist's fingers."""

    def __init__(
        self, widget: Widget, label: str, read: Callable[[], str], write: Callable[[str], object]
    ) -> None:
        super().__init__(read(), description=label)
        self._read, self._write = read, write
        self._known: str | None = read()
        self._typing = False
        widget.watch(self, self._typed)

    def _typed(self, text: str) -> None:
        self._typing, self._known = True, None
        self._write(text)
        self._known = self._read()

    def follow(self) -> None:
        """Text that was refused stays only until the user does something else."""
        if not self._typing and self._known != self._read():
            self.value = self._known = self._read()
        self._typing = False


class Lab(Widget):
    """Everything that can change in height lies under the picture, so that a click never moves its target."""

    def __init__(self, controller: Any, stem: str) -> None:
        super().__init__(controller)
        self.add_class("aa-steady").add_class("aa-lab")
        self.tabs = ActionBar(self.press)
        titles = [(_("Choose…"), ""), *((_(title), title) for title in controller.ready)]
        self.menu = ipywidgets.Dropdown(options=titles, description=_("Example"))
        self.watch(self.menu, lambda title: title and controller.read(controller.ready[title]))
        self._examples = {str(controller.kind.parse(text)): title for title, text in controller.ready.items()}
        self.line = ipywidgets.Text(description=_("As text"), continuous_update=False).add_class("aa-line")
        self.watch(self.line, self._pasted)
        self._faulty: object = None
        self.copy = Copy(label=_("Copy"), done=_("Copied"))
        self._take_away = flow(self.line, self.copy, picture_buttons(self, stem))

    def lay_out(self, *controls: Any) -> None:
        top, middle = flow(self.tabs, self.menu), flow(self.actions, *controls)
        self.children = [top, self.stage, self.message, middle, self._take_away]
        self.refresh()

    def update(self, screen: Screen) -> None:
        bench = self.controller
        views = bench.views.items() if len(bench.views) > 1 else ()
        self.tabs.show(Action(view, _(title), primary=view == bench.view) for view, title in views)
        self.copy.text = text = str(bench.scenario)
        self.menu.value = self._examples.get(text, "")
        # Text that was refused stays, to be mended, until the position changes.
        if self._faulty != bench.scenario:
            self.line.value, self._faulty = text, None

    def hidden(self) -> object:
        return str(self.controller.scenario)

    def _pasted(self, text: str) -> None:
        self._faulty = self.controller.scenario
        self.controller.read(text)
        self._faulty = None
