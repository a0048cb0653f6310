"""The browser host's Python, in a worker. It answers the page's requests one at a time, and knows no widget by name.

A request names a lesson, a widget's place in it and an action. Each brings all that is needed to answer it, so the
page can end a worker that hangs and put the next request to a new one.
"""

import ast
import json
import time
from base64 import b64decode, b64encode
from collections import Counter
from collections.abc import Callable
from contextlib import redirect_stdout
from typing import Any

from azul_aurum.app.controller import Cancelled, Controller, Done, Event, Progress, Work
from azul_aurum.app.keeping import LEARNER, KeptLearner, Place
from azul_aurum.app.screen import Copy, Field, File, PictureDownload, Remark, Row, Screen
from azul_aurum.app.session import Session
from azul_aurum.core.language import _, set_language
from azul_aurum.draw import svg
from azul_aurum.web import sharing
from azul_aurum.web.shelf import BrowserShelf, Storage
from azul_aurum.web.unsent import UnsentWork
from azul_aurum.web.views import SHARE, view
from azul_aurum.widgets.hosting import host_in_browser

Message = dict[str, Any]


class Widget:
    """Each action may return more for the reply."""

    def __init__(self, session: Session) -> None:
        self.session = session
        self._ended: tuple[tuple[Work[Any], Progress] | None, Done] | None = None
        """Work that has been run, while the page waits for as long as it should seem to take."""
        self._link: tuple[object, Row] = None, ()
        """A link, and the state that it is for."""
        self._shown: Screen | None = None

    def send(self, event: Event, address: str, place: int) -> Message:
        session = self.session
        screen = session.screen()
        control = screen.controls().get(event.control)
        if isinstance(control, PictureDownload):
            # Without matplotlib, the page turns SVG into the other formats.
            return _download(File(control.file_name, svg.to_file(control.picture().sheet()), "image/svg+xml"))
        if event.control == SHARE and screen.share:
            link = f"{address}&{sharing.write(screen.share.make(), place)}"
            self._link = session.controller.state, _link_row(link)
            return {"reveal": "link copy"}
        return _download(session.send(event))

    def work(self, progress: Progress) -> Message:
        began, run = time.monotonic(), self.session.begin_work(progress)
        if not (run and (running := self.session.running)):
            return {}
        done = run()
        if isinstance(done.result, Cancelled):
            # It gave way to a click. If it is still due after that, it starts again.
            self.session.stop_work()
            return {}
        self._ended = running, done
        return {"wait": 0 if done.stopped else running[0].seconds(done.result) - (time.monotonic() - began)}

    def finish(self) -> Message:
        if self._ended and self._ended[0] is self.session.running:
            return _download(self.session.end_work(self._ended[1]))
        return {}

    def stop(self) -> None:
        """After its work hung the last worker."""
        if work := self.session.controller.work():
            self.session.send(Done(work.key, stopped=True))

    def is_due(self) -> bool:
        """Whether it has work to begin. Drops any that is no longer wanted."""
        work, running = self.session.controller.work(), self.session.running
        if running and not (work and work.key == running[0].key):
            self.session.stop_work()
        return bool(work) and not self.session.running

    def view(self) -> Message:
        screen, (state, row) = self.session.screen(), self._link
        if state is self.session.controller.state:
            screen = screen._replace(form=(*screen.form, row))
        before, self._shown = self._shown, screen
        with self.session.guard():
            return view(self.session, screen, before)
        return view(self.session, self.session.screen()._replace(picture=None))


def _link_row(link: str) -> Row:
    return (
        Remark("link about", _("Whoever opens this link gets their own copy of this, as it is now.")),
        Field("link text", _("Link"), value=link, holds="line"),
        Copy("link copy", _("Copy the link"), text=link),
    )


def _download(file: File | None) -> Message:
    if not file:
        return {}
    return {"file": {"name": file.name, "mime": file.mime, "content": b64encode(file.content).decode()}}


class Lesson:
    """A notebook, whose cells are run in order, as far as a widget is asked for."""

    def __init__(self, given: Message, storage: Storage, learner: KeptLearner) -> None:
        self.id, self._path, self._cells = given["id"], given["path"], given["cells"]
        self._storage, self._learner = storage, learner
        self._calls = Counter[str]()
        self._names: dict[str, object] = {"__name__": "__main__", "display": self._display}
        self._shown: list[list[Widget]] = []
        self._errors: list[str] = []
        set_language(given["language"])
        host_in_browser(self._session)

    def widget(self, cell: int, number: int) -> Widget:
        while len(self._shown) <= cell:
            self._run(self._cells[len(self._shown)])
        if number >= len(self._shown[cell]):
            raise LookupError("\n".join(self._errors))
        return self._shown[cell][number]

    def _run(self, code: str) -> None:
        """The page has all else that a cell shows. One that needs a library fails here, and the next may not care."""
        self._shown.append([])
        try:
            body = ast.parse(code).body
            last = body.pop() if body and isinstance(body[-1], ast.Expr) else None
            with redirect_stdout(None):
                exec(compile(ast.Module(body, []), "<cell>", "exec"), self._names)
                if isinstance(last, ast.Expr):
                    self._display(eval(compile(ast.Expression(last.value), "<cell>", "eval"), self._names))
        except Exception as error:
            self._errors.append(f"{type(error).__name__}: {error}")

    def _display(self, *things: object) -> None:
        self._shown[-1] += [Widget(thing) for thing in things if isinstance(thing, Session)]

    def _session(self, controller: Controller[Any], call: str) -> Session:
        shelf = BrowserShelf(self._storage, self._path, call, self._calls[call])
        self._calls[call] += 1
        return Session(controller, shelf, Place(self._path, call, self._learner))


class Browser:
    def __init__(self, show: Callable[[float], object], interrupted: Callable[[], bool]) -> None:
        """During work, `show` hears how far it is, and `interrupted` says whether a request is waiting."""
        self._show, self._interrupted = show, interrupted
        self._storage = Storage()
        self._learner = KeptLearner(BrowserShelf(self._storage, *LEARNER))
        self._unsent = UnsentWork(self._storage, self._learner)
        self._lesson: Lesson | None = None

    def answer(self, text: str) -> str:
        request = json.loads(text)
        self._storage.texts |= request["stored"]
        if not self._lesson or self._lesson.id != request["lesson"]["id"]:
            self._lesson = Lesson(request["lesson"], self._storage, self._learner)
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
        return json.dumps({**reply, "stored": self._storage.take_written()})

    def _act(self, widget: Widget, request: Message) -> Message:
        match request["action"]:
            case "event":
                value = b64decode(request["file"]) if "file" in request else request["value"]
                event = Event(request["control"], value, request["context"])
                return widget.send(event, request["address"], request["number"])
            case "work":
                return widget.work(Progress(self._show, self._interrupted))
            case "finish":
                return widget.finish()
            case "stop":
                widget.stop()
            case "open":
                widget.session.open_link(sharing.read(request["shared"]))
            case "show":
                widget.session.send(Event(""))
        return {}
