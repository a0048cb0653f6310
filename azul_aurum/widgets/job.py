"""Long work with a progress bar and Cancel."""

import asyncio
import threading
from collections.abc import Callable
from typing import Any, TypeVar

import ipywidgets

from azul_aurum.core.language import _
from azul_aurum.widgets.base import Widget
from azul_aurum.widgets.controls import set_visible

T = TypeVar("T")
Progress = Callable[[int, int], None]


class Cancelled(Exception):
    """Raised inside the work, by its progress callback, once Cancel is pressed."""


class Job(ipywidgets.Box):  # type: ignore[misc]
    """Hidden until it runs. Put it among a widget's children."""

    def __init__(self, widget: Widget) -> None:
        self._widget = widget
        self._stop: threading.Event | None = None
        self.bar = ipywidgets.FloatProgress(max=1, description=_("Working…"))
        super().__init__([self.bar, widget.button(_("Cancel"), self.cancel)])
        self.add_class("aa-flow")
        set_visible(self, False)

    @property
    def running(self) -> bool:
        return self._stop is not None

    def start(self, work: Callable[[Progress], T], done: Callable[[T], Any]) -> None:
        """Runs `work(progress)` in a thread, in place of any earlier work, then `done(result)` and a redraw."""
        self.cancel()
        stop = self._stop = threading.Event()
        self.bar.value = 0
        set_visible(self, True)
        self._widget.spawn(self._run(work, done, stop))

    def cancel(self) -> None:
        if self._stop:
            self._stop.set()
        self._stop = None
        set_visible(self, False)

    async def _run(
        self, work: Callable[[Progress], T], done: Callable[[T], Any], stop: threading.Event
    ) -> None:
        loop = asyncio.get_running_loop()

        def progress(count: int, total: int) -> None:
            if stop.is_set():
                raise Cancelled
            loop.call_soon_threadsafe(setattr, self.bar, "value", round(count / max(1, total), 2))

        try:
            result = await asyncio.to_thread(work, progress)
        except Cancelled:
            return
        finally:
            wanted = not stop.is_set()
            stop.set()
            if wanted:
                self.cancel()
        if wanted:
            with self._widget.guard():
                done(result)
