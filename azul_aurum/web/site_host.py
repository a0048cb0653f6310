"""Answer a site's requests, in Pyodide inside the browser's worker.

A request names a lesson, a widget's place in it and an action. Each brings all that is needed to answer it, so the
page can end a worker that hangs and send the next request to a new one.
"""

import ast
import json
import time
from base64 import b64decode
from collections import Counter
from collections.abc import Callable
from contextlib import redirect_stdout
from pathlib import Path
from typing import Any

from azul_aurum.app.base.controller import Cancelled, Controller, Done, Event, Progress, Work
from azul_aurum.app.base.storage import Place, StoredLearner
from azul_aurum.app.course import contents, on_show
from azul_aurum.app.course.homework import HomeworkController
from azul_aurum.app.session import Session
from azul_aurum.core.lazy import import_all_of
from azul_aurum.core.settings import set_language
from azul_aurum.storage.in_memory import MemoryStore, TextsInMemory
from azul_aurum.teach.learning.progress import StepSeen
from azul_aurum.web import share_links
from azul_aurum.web.page_widget import Message, PageWidget, download
from azul_aurum.web.unsent import UnsentWork
from azul_aurum.widgets.hosting import host_in_browser

SITE_OUTLINE = Path(__file__).with_name("outline.json")
"""The outline of a site's lessons. Only a site's own copy of the package has this file."""


class SiteWidget(PageWidget):
    """A widget on a site, where the page asks for its slow work, and where a link can share it."""

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._held_result: tuple[tuple[Work[Any], Progress] | None, Done] | None = None
        """Finished work whose result is held back, since a bot's move must not seem instant."""

    def take_address(self, address: str, place: int) -> None:
        """Learn where this widget is, so that Share can offer a link to it."""
        self.session.make_link = lambda content: f"{address}&{share_links.write(content, place)}"
        if isinstance(self.session.controller, HomeworkController):
            self.session.controller.make_link = self.session.make_link

    def work(self, progress: Progress) -> Message:
        """Run the slow work that is due. The reply says how long the page should wait before it asks to `finish`."""
        began, run = time.monotonic(), self.session.begin_work(progress)
        if not (run and (running := self.session.running)):
            return {}
        done = run()
        if isinstance(done.result, Cancelled):
            # It gave way to a click. If it is still due after that, it starts again.
            self.session.stop_work()
            return {}
        self._held_result = running, done
        return {"wait": 0 if done.stopped else running[0].seconds(done.result) - (time.monotonic() - began)}

    def finish(self) -> Message:
        """Apply the result of the work that was run, unless it is no longer wanted."""
        if self._held_result and self._held_result[0] is self.session.running:
            return download(self.session.end_work(self._held_result[1]))
        return {}

    def stop(self) -> None:
        """Mark the work that is due as stopped. The page asks for this after that work hung the last worker."""
        if work := self.session.views.work():
            self.session.send(Done(work.key, stopped=True))

    def is_due(self) -> bool:
        """Return whether there is work to begin, and drop any running work that is no longer wanted."""
        work, running = self.session.views.work(), self.session.running
        if running and not (work and work.key == running[0].key):
            self.session.stop_work()
        return bool(work) and not self.session.running


class RunningLesson:
    """The open lesson. Its cells are run in order, as far as the widget that is asked for."""

    def __init__(self, given: Message, memory: TextsInMemory, learner: StoredLearner) -> None:
        self.id, self._path, self._cells = given["id"], given["path"], given["cells"]
        self._memory, self._learner = memory, learner
        self._step_ids: list[str] = given.get("steps", [])
        """The id of the step that each cell is in."""
        self._calls = Counter[str]()
        self._namespace: dict[str, object] = {"__name__": "__main__", "display": self._display}
        self._widgets_by_cell: list[list[SiteWidget]] = []
        self._errors: list[str] = []
        set_language(given["language"])
        host_in_browser(self._make_session)

    def widget(self, cell: int, number: int) -> SiteWidget:
        """Return one of a cell's widgets. Raises LookupError, with the cells' errors, if there is none."""
        while len(self._widgets_by_cell) <= cell:
            self._run(self._cells[len(self._widgets_by_cell)])
        if number >= len(self._widgets_by_cell[cell]):
            raise LookupError("\n".join(self._errors))
        return self._widgets_by_cell[cell][number]

    def _run(self, code: str) -> None:
        """Run a cell, and collect its widgets. The page already has its other outputs.

        A cell that needs a missing library fails here, but later cells may not depend on it, so its error is only
        noted.
        """
        self._widgets_by_cell.append([])
        try:
            body = ast.parse(code).body
            last = body.pop() if body and isinstance(body[-1], ast.Expr) else None
            with redirect_stdout(None):
                exec(compile(ast.Module(body, []), "<cell>", "exec"), self._namespace)
                if isinstance(last, ast.Expr):
                    self._display(
                        eval(compile(ast.Expression(last.value), "<cell>", "eval"), self._namespace)
                    )
        except Exception as error:
            self._errors.append(f"{type(error).__name__}: {error}")

    def _display(self, *things: object) -> None:
        self._widgets_by_cell[-1] += [SiteWidget(thing) for thing in things if isinstance(thing, Session)]

    def _make_session(self, controller: Controller[Any], call: str) -> Session:
        store = MemoryStore(self._memory, self._path, call, self._calls[call])
        self._calls[call] += 1
        return Session(controller, store, Place(self._path, call, self._learner, self._running_step()))

    def _running_step(self) -> StepSeen:
        step_id = self._step_ids[len(self._widgets_by_cell) - 1] if self._step_ids else ""
        steps = contents.lessons().get(self._path, ())
        return next((step.seen for step in steps if step.id == step_id), StepSeen())


class SiteHost:
    """The object that `frontend/host/worker.js` sends each request to."""

    def __init__(self, show: Callable[[float], object], interrupted: Callable[[], bool]) -> None:
        """During slow work, `show` is told the progress, and `interrupted` says whether a request is waiting."""
        self._show_progress, self._interrupted = show, interrupted
        if SITE_OUTLINE.exists():
            on_show.show_json(SITE_OUTLINE.read_text(encoding="utf-8"))
        self._memory = TextsInMemory()
        self._learner = self._memory.learner()
        self._unsent = UnsentWork(self._memory, self._learner)
        self._lesson: RunningLesson | None = None

    def import_other_widgets(self) -> None:
        """Import the controllers that the first page did not need, so that the next page opens at once."""
        import_all_of("azul_aurum.app")

    def answer(self, text: str) -> str:
        """Take a request as JSON, and return the reply as JSON. Each has the `stored` texts that the other lacks."""
        request = json.loads(text)
        self._memory.texts |= request["stored"]
        if not self._lesson or self._lesson.id != request["lesson"]["id"]:
            self._lesson = RunningLesson(request["lesson"], self._memory, self._learner)
        reply: Message = {}
        try:
            widget = self._lesson.widget(*request["place"])
        except LookupError as error:
            reply["error"] = str(error)
        else:
            with widget.session.guard():
                reply = self._act(widget, request)
            if "file" in reply:
                self._unsent.note_download(b64decode(reply["file"]["content"]))
            reply["due"] = widget.is_due()
            if request["action"] != "work":
                reply["view"] = widget.view()
                reply["unsent"] = self._unsent.needs_reminder(widget.session.screen())
        return json.dumps({**reply, "stored": self._memory.take_written()})

    def _act(self, widget: SiteWidget, request: Message) -> Message:
        match request["action"]:
            case "event":
                if "address" in request:
                    widget.take_address(request["address"], request["number"])
                value = b64decode(request["file"]) if "file" in request else request["value"]
                return widget.send(Event(request["control"], value, request["context"]))
            case "work":
                return widget.work(Progress(self._show_progress, self._interrupted))
            case "finish":
                return widget.finish()
            case "stop":
                widget.stop()
            case "open":
                widget.session.open_link(share_links.read(request["shared"]))
            case "show":
                widget.session.send(Event(""))
        return {}
