"""Show a session in a notebook with ipywidgets: draw its screens, deliver its events and run its slow work."""

import asyncio
import threading
import time
from collections.abc import Callable
from contextvars import copy_context
from typing import Any
from weakref import WeakSet

import ipywidgets
import traitlets

from azul_aurum.app.base.abilities import FollowsPastGames, hidden_answer
from azul_aurum.app.base.actions import File
from azul_aurum.app.base.controller import Done, Event, Progress, Work
from azul_aurum.app.base.screen import Screen
from azul_aurum.app.course.handing_in import shows_learners_work
from azul_aurum.app.session import Session
from azul_aurum.core.errors import InvalidInput
from azul_aurum.core.language import _, speaking
from azul_aurum.draw.layout import png_bundle
from azul_aurum.frontend.scene import digest, named_rows
from azul_aurum.widgets.board import BoardWidget
from azul_aurum.widgets.controls import Controls
from azul_aurum.widgets.still_picture import still

_ABOVE = ("top", "tabs")
# JupyterLab delivers clicks on one thread while a task that a cell started runs on another.
# Linked widgets call each other, so they all share one lock.
_lock = threading.RLock()
_exercises: "WeakSet[Widget]" = WeakSet()
"""The widgets that show a learner's own work."""
_lists_of_games: "WeakSet[Widget]" = WeakSet()


def _refresh_lists_of_games() -> None:
    """Show a game that has just ended, or been reviewed, in any list of past games on the page."""
    for each in list(_lists_of_games):
        if each.comm and each.session.refresh():
            each._draw(None)


class Widget(ipywidgets.VBox):  # type: ignore[misc]
    """The ipywidget that a public call returns. It draws the session's screen again after every event."""

    children: tuple[ipywidgets.Widget, ...]

    def __init__(self, session: Session) -> None:
        self.session = session
        self._tasks: set[asyncio.Task[None]] = set()
        self._cell_context = copy_context()
        super().__init__()
        self._controls = Controls(self._from_control, session.place.lesson if session.place else "")
        self._board = BoardWidget(session, self.deliver, self._controls.layout)
        screen = self.screen
        self._grid = ipywidgets.Box(
            self._arranged_parts(screen), layout=self._controls.layout, _dom_classes=["aa-grid"]
        )
        with self.hold_sync():
            self._show_frame(screen)
        if session.place and shows_learners_work(session.controller):
            _exercises.add(self)
        if isinstance(session.controller, FollowsPastGames):
            _lists_of_games.add(self)
        self._begin_work()

    def __getattr__(self, name: str) -> Any:
        if name != "session" and name in self.session.controller.offers:
            return getattr(self.session, name)
        raise AttributeError(f"This widget has no attribute {name!r}")

    @property
    def screen(self) -> Screen:
        return self.session.screen()

    def deliver(self, event: Event) -> None:
        """Apply an event, draw the result, and begin any slow work that is then due."""
        with _lock:
            learner_id = self._learner_id()
            file = self.session.send(event)
            self._draw(file, event.control)
            self._begin_work()
            self._publish_value()
            _refresh_lists_of_games()
            if event.control and self._learner_id() != learner_id:
                # The other exercises on the page must not go on showing the last person's answers.
                for other in [each for each in _exercises if each is not self and each.comm]:
                    other.deliver(Event(""))

    def _learner_id(self) -> str:
        """Return the id of the learner who is using the device."""
        return self.session.place.learner.value.id if self.session.place else ""

    def close(self) -> None:
        if self.comm is not None:
            self.session.stop_work()
            for part in (self._board, self._controls, self._grid):
                part.close()
            self.layout.close()
        super().close()

    def _from_control(self, name: str, value: str) -> None:
        self.deliver(Event(name, value, self._board.take_seen()))

    def _arranged_parts(self, screen: Screen, source: str = "") -> tuple[ipywidgets.Widget, ...]:
        """Update the stock controls, and return their rows and the board in order from the top."""
        with speaking(self.session.controller.language):
            rows = self._controls.show(named_rows(screen), source)
        above = [rows.pop(name) for name in _ABOVE if name in rows]
        return (*above, self._board, *rows.values())

    def _show_frame(self, screen: Screen) -> None:
        self._dom_classes = ("aa-widget", f"aa-{screen.layout}")
        self.children = (self._grid, *self._controls.overlay(has_dialog=bool(screen.dialog)))

    def _draw(self, file: File | None, source: str = "") -> None:
        with self.session.guard():
            screen = self.screen
            self._board.show(screen)
            self._grid.children = self._arranged_parts(screen, source)
            self._show_frame(screen)
            if file:
                self._board.download(file)
            return
        # Drawing failed, and the guard has put the fault in the screen's message. Show that without the picture.
        self._board.show(self.screen._replace(picture=None))

    def _begin_work(self) -> None:
        try:
            loop = asyncio.get_running_loop()
        except RuntimeError:
            # There is no event loop in a script, so do the work at once.
            while run := self.session.begin_work():
                self._draw(self.session.end_work(run()))
            return
        if run := self.session.begin_work(Progress(self._controls.show_progress)):
            task = loop.create_task(self._work(run, self.session.running))
            self._tasks.add(task)
            task.add_done_callback(self._tasks.discard)

    async def _work(self, run: Callable[[], Done], running: tuple[Work[object], Progress] | None) -> None:
        began = time.monotonic()
        done = await asyncio.to_thread(run)
        if running and not done.stopped:
            await asyncio.sleep(running[0].seconds(done.result) - (time.monotonic() - began))
        with _lock:
            if self.session.running is running:
                self._draw(self.session.end_work(done))
                self._begin_work()
                _refresh_lists_of_games()
                # An observer's plot needs a click's or a cell's context to reach its Output, and the click is over.
                self._cell_context.copy().run(self._publish_value)

    def _publish_value(self) -> None:
        """Tell any observers that the value may have changed. Only a `ValueWidget` has one."""

    def __repr__(self) -> str:
        with speaking(self.session.controller.language):
            return f"<Widget {digest(self.screen, hidden_answer(self.session.controller))}>"

    def _repr_mimebundle_(self, **options: object) -> tuple[dict[str, Any], dict[str, Any]]:
        view = {"version_major": 2, "version_minor": 0, "model_id": self.model_id}
        with speaking(self.session.controller.language):
            data, metadata = png_bundle(still(self.screen), repr(self))
        return {**data, "application/vnd.jupyter.widget-view+json": view}, metadata


class ValueWidget(Widget, ipywidgets.ValueWidget):  # type: ignore[misc]
    """A table or a lab. Its `value` stays in the kernel, since a position may hold secrets."""

    value: Any = traitlets.TraitType(None)  # Unlike traitlets.Any, this validates None too.

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        if (first := session.value) is not None:
            self.value = first

    @traitlets.validate("value")
    def _validate_value(self, proposal: Any) -> object:
        """Give a new `value` to the session, which checks it, and return it in the session's own form."""
        with _lock:
            given, now = proposal.value, self.session.value
            if now is not None and type(given) is type(now) and given == now:
                return now
            self.session.value = given
            self._draw(None)
            self._begin_work()
            return self.session.value

    def _publish_value(self) -> None:
        if (now := self.session.value) is None or now == self.value:
            return
        with self.session.guard():
            try:
                self.value = now
                return
            except Exception as error:
                # Jupyter would drop it, and the user would wonder why their plot stands still.
                cause = f"{type(error).__name__}: {error}"
                raise InvalidInput(
                    _("Your code that follows this widget failed: {error}", error=cause)
                ) from error
        self._draw(None)
