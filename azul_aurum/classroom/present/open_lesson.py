"""One lesson as one page has it open: its widgets, their slow work, and what the page has not yet been sent."""

import asyncio
import time
from collections.abc import Callable
from contextlib import nullcontext
from typing import Any, NamedTuple

from azul_aurum.app.base.abilities import HasValue
from azul_aurum.app.base.controller import Controller, Event, Progress
from azul_aurum.app.base.storage import Place
from azul_aurum.app.course.contents import packaged_names
from azul_aurum.app.course.homework import HomeworkController
from azul_aurum.app.session import Session
from azul_aurum.app.teaching.in_class import for_pupil, for_teacher
from azul_aurum.classroom.lessons import Lesson
from azul_aurum.classroom.present.runs import Recipe, Run, code_version
from azul_aurum.classroom.present.shared_class import SharedClass
from azul_aurum.classroom.present.visitors import Pupil, Visitor
from azul_aurum.classroom.present.workers import Workers
from azul_aurum.core.language import speaking
from azul_aurum.storage.notebook_files import public_name
from azul_aurum.teach.learning.progress import StepSeen
from azul_aurum.web import share_links
from azul_aurum.web.page_widget import Message, PageWidget, download
from azul_aurum.widgets.hosting import Host, using_host

Position = tuple[int, int]
"""Which of the lesson's code cells a widget is in, and which of that cell's widgets it is."""
_HIDDEN_KEPT = 1
"""How many widgets that are no longer on show a pupil's page keeps. Each takes up to half a megabyte."""


class Surroundings(NamedTuple):
    """What a page's widgets need of the server."""

    visitor: Visitor
    live: SharedClass | None
    workers: Workers
    wake: Callable[[], None]
    """Says that there is news for the page."""


class OpenLesson:
    """Builds each widget when its step is first shown. Only those on show get on with slow work."""

    def __init__(self, lesson: Lesson, run: Run, around: Surroundings) -> None:
        self.lesson, self.version = lesson, code_version(lesson)
        self._run, self._around = run, around
        self._widgets: dict[Position, PageWidget] = {}
        """The one that was shown longest ago comes first."""
        self._on_show: set[Position] = set()
        self._news: dict[Position, Message] = {}
        self._tasks: set[asyncio.Task[None]] = set()
        self._drawn: set[Position] = set()
        """The widgets whose last view the page is known to have."""

    def positions(self) -> list[Position]:
        return [(cell, number) for cell, each in enumerate(self._run) for number in range(len(each.widgets))]

    def watch(self, positions: set[Position]) -> None:
        """Note which widgets are on show. A pupil's older ones are let go, and come back from the store."""
        self._on_show = positions
        for position in self._widgets.keys() - positions:
            session = self._widgets[position].session
            if session.running and session.running[0].can_wait:
                session.stop_work()
        for position in positions & self._widgets.keys():
            self._widgets[position] = self._widgets.pop(position)
        if isinstance(self._around.visitor, Pupil):
            hidden = [each for each in self._widgets if each not in positions]
            for position in hidden[:-_HIDDEN_KEPT]:
                if self._widgets[position].session.controller.stored:
                    self._widgets.pop(position).session.stop_work()
                    self._news.pop(position, None)
                    self._drawn.discard(position)

    def lose_touch(self) -> None:
        """Note that the page's connection has ended, and that the last views may never have reached it."""
        self._on_show, self._drawn = set(), set()

    def show(self, position: Position) -> Message:
        """Return a widget's whole view, brought up to date with what is stored."""
        self._drawn.discard(position)
        return self.send(position, Event(""))

    def send(self, position: Position, event: Event) -> Message:
        """Apply an event, and return the reply."""
        widget, reply = self._widget(position), Message()
        with widget.session.guard():
            reply = widget.send(event)
        self._begin_work(position)
        return {**self._news.pop(position, {}), **reply, "view": self._view(position)}

    def start_afresh(self) -> None:
        """Put every widget back to its start. Each offers to undo that."""
        for position in self.positions():
            self._widget(position).session.start_again()
            self._begin_work(position)
            self._tell(position, {"view": None})

    def open_link(self, position: Position, shared: str) -> Message:
        """Open what the end of an address holds, such as a homework, in a widget."""
        session = self._widget(position).session
        with session.guard():
            session.open_link(share_links.read(shared))
        return self.show(position)

    def follow_the_class(self) -> None:
        """Bring the widgets on show up to date with the class's answers and the teacher's orders."""
        for position in self._on_show & self._widgets.keys():
            if self._widgets[position].session.refresh():
                self._news.setdefault(position, {})["view"] = None
                self._begin_work(position)

    def take_news(self) -> list[Message]:
        """Return a message for each widget on show that has changed by itself."""
        news = []
        for position in self._on_show & self._news.keys():
            message = self._news.pop(position)
            if "view" in message:
                message["view"] = self._view(position)
            news.append({**message, "lesson": self.lesson.path, "place": position})
        return news

    def close(self) -> None:
        for widget in self._widgets.values():
            widget.session.stop_work()

    def _recipe(self, position: Position) -> Recipe:
        return self._run[position[0]].widgets[position[1]]

    def _step_of(self, position: Position) -> StepSeen:
        steps = zip(self.lesson.outline, self.lesson.steps, strict=False)
        by_cell = [step.seen for step, cells in steps for cell in cells if cell.cell_type == "code"]
        return by_cell[position[0]] if by_cell else StepSeen()

    def _widget(self, position: Position) -> PageWidget:
        if position not in self._widgets:
            recipe, is_pupil = self._recipe(position), isinstance(self._around.visitor, Pupil)
            host = Host(
                lambda controller, call: self._session(controller, call, position),
                for_pupil=is_pupil,
                has_lobby=bool(self._around.live),
                visitor=self._around.visitor.id,
            )
            with using_host(host), speaking(self.lesson.language):
                self._widgets[position] = PageWidget(recipe.make())
        return self._widgets[position]

    def _session(self, controller: Controller[Any], call: str, position: Position) -> Session:
        visitor, live, recipe = self._around.visitor, self._around.live, self._recipe(position)
        if recipe.value is not None and isinstance(controller, HasValue):
            controller.start = controller.with_value(controller.start, recipe.value)
            controller.become(controller.start)
        name = self.lesson.name if self.lesson.name in packaged_names() else public_name(self.lesson.key)
        place = Place(name, call, visitor.learner, self._step_of(position))
        store = visitor.store(self.lesson, call, recipe.occurrence)
        if live and isinstance(controller, HomeworkController):
            address = f"{live.invitation}#{place.step.id}"
            controller.make_link = lambda content: f"{address}&{share_links.write(content, 0)}"
        if live and live.is_class:
            return (for_pupil if isinstance(visitor, Pupil) else for_teacher)(controller, store, place, live)
        return Session(controller, store, place)

    def _view(self, position: Position) -> Message:
        """Return a widget's view, without the images that the page has already. They are most of its size."""
        view = self._widgets[position].view(only_new_images=position in self._drawn)
        self._drawn.add(position)
        return view

    def _tell(self, position: Position, news: Message) -> None:
        """A "view" in the news is filled in when it is sent, so that a slow page gets only the latest."""
        self._news.setdefault(position, {}).update(news)
        self._around.wake()

    def _begin_work(self, position: Position) -> None:
        session = self._widgets[position].session
        if position not in self._on_show:
            return
        if session.begin_work(Progress(lambda share: self._tell(position, {"share": share}))):
            task = asyncio.create_task(self._work(position, session, session.running))
            self._tasks.add(task)
            task.add_done_callback(self._tasks.discard)

    async def _work(self, position: Position, session: Session, running: Any) -> None:
        (work, progress), visitor, began = running, self._around.visitor, time.monotonic()
        await visitor.wait_for_turn()
        # Work that can wait must not hold up anything else that the visitor asks for.
        async with nullcontext() if work.can_wait else visitor.turn_at_workers:
            if session.running is not running:
                return
            has_own_bot = self._recipe(position).has_own_bot
            done = await self._around.workers.do(
                work, progress, session.controller.language, has_own_bot=has_own_bot
            )
        if not done.stopped:
            await asyncio.sleep(work.seconds(done.result) - (time.monotonic() - began))
        if session.running is running:
            with visitor.being_served():
                self._tell(position, {**download(session.end_work(done)), "view": None})
                self._begin_work(position)
