"""The thin view over a controller, and the one place where exceptions are caught."""

import asyncio
import logging
import threading
from collections.abc import Callable, Coroutine, Iterator
from contextlib import contextmanager
from typing import Any

import ipywidgets

from azul_aurum.core.errors import IllegalMove, InvalidInput
from azul_aurum.core.language import _
from azul_aurum.draw.layout import png_bundle
from azul_aurum.widgets import markup
from azul_aurum.widgets.controls import ActionBar, close_all, column, split
from azul_aurum.widgets.screen import Controller, Screen
from azul_aurum.widgets.stage import Stage
from azul_aurum.widgets.still import digest, still

log = logging.getLogger("azul_aurum")


class Widget(ipywidgets.VBox):  # type: ignore[misc]
    """Shows `controller.screen()`, and again after everything that the user does.

    A subclass makes its other controls, wires them with `button`, `watch` or `guarded`, and then calls
    `arrange`. It overrides `update` to keep them in step.
    """

    def __init__(self, controller: Controller) -> None:
        super().__init__()
        self.add_class("aa-widget")
        self.controller: Any = controller
        self.heading, self.message, self.sheet = ipywidgets.HTML(), ipywidgets.HTML(), ipywidgets.HTML()
        self.stage = Stage(self.click)
        self.actions = ActionBar(self.press)
        self.screen = Screen()
        """What is on show now."""
        # JupyterLab delivers clicks on one thread while a task that a cell started runs on another.
        self._lock = threading.RLock()
        self._updating = False
        self._tasks: set[asyncio.Task[None]] = set()
        self._parts = (self.heading, self.message, self.sheet, self.stage, self.actions)

    def arrange(self, *more: Any, beside: bool = False) -> None:
        """The usual parts and then `more`, under the picture or beside it. Or set `children` and `refresh`."""
        if beside:
            self.children = [
                split(self.stage, column(self.heading, self.message, self.sheet, self.actions, *more))
            ]
        else:
            self.add_class("aa-steady")
            self.children = [self.heading, self.message, self.stage, self.actions, self.sheet, *more]
        self.refresh()

    def click(self, spot: str) -> None:
        with self.guard():
            self.controller.click(spot)

    def press(self, action: str) -> None:
        with self.guard():
            self.controller.press(action)

    @contextmanager
    def guard(self) -> Iterator[None]:
        """Make a change, then redraw. A refusal becomes the message; anything else is shown as a fault."""
        with self._lock:
            try:
                refusal = ""
                try:
                    yield
                except (IllegalMove, InvalidInput) as error:
                    refusal = str(error)
                self.refresh(refusal)
            except Exception as error:
                self._show_fault(error)

    def guarded(self, handler: Callable[..., object]) -> Callable[..., None]:
        def run(*arguments: Any) -> None:
            with self.guard():
                handler(*arguments)

        return run

    def button(self, label: str, handler: Callable[[], object], *, primary: bool = False) -> Any:
        button = ipywidgets.Button(description=label, button_style="primary" if primary else "")
        button.on_click(self.guarded(lambda _button: handler()))
        return button

    def watch(self, control: Any, handler: Callable[[Any], object]) -> Any:
        """Calls `handler(value)` when the user, but not `update`, changes the control. Returns the control."""

        def changed(change: Any) -> None:
            with self._lock:
                if not self._updating:
                    self.guarded(handler)(change["new"])

        control.observe(changed, "value")
        return control

    def refresh(self, refusal: str = "") -> None:
        with self._lock:
            screen = self.compose()
            self.screen = screen = screen._replace(message=refusal, tone="bad") if refusal else screen
            self.stage.show(screen)
            self.heading.value = markup.block(screen.heading, "aa-heading")
            self.message.value = markup.block(screen.message, f"aa-message aa-{screen.tone}")
            self.sheet.value = markup.table(screen.sheet)
            self.actions.show(screen.actions)
            self._updating = True
            try:
                self.update(screen)
            finally:
                self._updating = False
            self.settled()

    def compose(self) -> Screen:
        """What to show. A subclass may add to the controller's screen."""
        screen: Screen = self.controller.screen()
        return screen

    def update(self, screen: Screen) -> None:
        """Bring a subclass's own controls into step."""

    def settled(self) -> None:
        """Called when a redraw is complete: the place to start work that it made due."""

    def hidden(self) -> object:
        """What a notebook check should notice although the first screen does not show it, such as an answer."""
        return ""

    def spawn(self, work: Coroutine[Any, Any, None]) -> None:
        """Run in the background; with no event loop, as in a script, run now. Change state under `guard`."""

        async def watched() -> None:
            try:
                await work
            except (IllegalMove, InvalidInput) as refusal:
                self.refresh(str(refusal))
            except Exception as error:
                self._show_fault(error)

        try:
            task = asyncio.get_running_loop().create_task(watched())
        except RuntimeError:
            asyncio.run(watched())
        else:
            self._tasks.add(task)
            task.add_done_callback(self._tasks.discard)

    def close(self) -> None:
        if self.comm is None:
            return
        for task in list(self._tasks):
            if not task.get_loop().is_closed():
                task.get_loop().call_soon_threadsafe(task.cancel)
        for part in (*self._parts, self):
            close_all(part)

    def _show_fault(self, error: Exception) -> None:
        log.error("A widget failed", exc_info=error)
        text = _(
            "Something went wrong in the program, not in what you did: {error}",
            error=f"{type(error).__name__}: {error}",
        )
        self.message.value = markup.block(text, "aa-message aa-fault")

    def __repr__(self) -> str:
        return f"<{type(self).__name__} {digest(self.screen, self.hidden())}>"

    def _repr_mimebundle_(self, **options: Any) -> tuple[dict[str, Any], dict[str, Any]]:
        data, metadata = png_bundle(still(self.screen), repr(self))
        view = {"version_major": 2, "version_minor": 0, "model_id": self.model_id}
        return {**data, "application/vnd.jupyter.widget-view+json": view}, metadata
