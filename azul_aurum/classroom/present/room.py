"""Who has which kernel: a seat for each visitor's lesson, and a cap on seats."""

import asyncio
import logging
import os
import time
import uuid
from collections.abc import AsyncIterator, Callable
from contextlib import ExitStack, asynccontextmanager
from dataclasses import dataclass, field
from typing import Any, NamedTuple, Self

from nbformat import NotebookNode
from nbformat.v4 import new_code_cell

from azul_aurum.classroom.lessons import Lesson
from azul_aurum.classroom.notebooks import course_code
from azul_aurum.classroom.present.pages import Output, for_the_page
from azul_aurum.classroom.running import LESSON, VISITOR, Runner, bare_environment, error_text, shown
from azul_aurum.core.language import _, speaking
from azul_aurum.widgets.hosting import PUPIL, ROLE, TEACHER

GRACE = 15  # seconds for which a page that was left may still turn out to be reloading
ASLEEP = 120  # seconds of silence, after which a seat goes to someone who is waiting for one
TEACHERS_LESSONS = 4  # that the teacher can keep open, none of which takes a seat
PATIENCE = 120  # seconds, after which a cell is stopped

log = logging.getLogger(__name__)


class Limits(NamedTuple):
    seats: int
    each: int  # lessons that one visitor can keep open
    idle: float  # seconds without a click, after which a lesson is closed

    @classmethod
    def alone(cls) -> Self:
        return cls(seats=8, each=8, idle=12 * 3600)

    @classmethod
    def shared(cls, seats: int, idle: float) -> Self:
        return cls(seats=seats, each=1, idle=idle)


@dataclass(eq=False)
class Kernel:
    id: str = field(default_factory=lambda: str(uuid.uuid4()))
    runs: set[asyncio.Task[bool]] = field(default_factory=set)  # of lessons, which take turns by the lock
    lock: asyncio.Lock = field(default_factory=asyncio.Lock)


@dataclass(eq=False)
class Seat:
    visitor: str
    lesson: Lesson
    kernel: Kernel
    heard: float  # when its page last spoke
    used: float  # when its visitor last did anything
    id: str = field(default_factory=lambda: str(uuid.uuid4()))  # which its page takes for its kernel's
    left: bool = False
    cells_run: int = 0
    outputs: list[list[Output]] = field(default_factory=list)  # of each cell
    sockets: list[Any] = field(default_factory=list)  # of its pages
    ready: asyncio.Task[bool] = field(init=False)  # whether the lesson ran to its end

    @property
    def can_pass_on_kernel(self) -> bool:
        """We know what the course's code leaves behind, and can undo it. Other code might leave anything."""
        return course_code().issuperset(self.lesson.code)


def _cells_to_run(lesson: Lesson) -> dict[str, NotebookNode]:
    """Copies of its code cells, by the words that tell its author where each is."""
    return {
        _(
            "{lesson}, step {step}, cell {cell}",
            lesson=lesson.path,
            step=step,
            cell=cell.metadata.get("number", number),
        ): new_code_cell(cell.source)
        for step, cells in enumerate(lesson.steps, 1)
        for number, cell in enumerate(cells, 1)
        if cell.cell_type == "code"
    }


class Room:
    """Seats are counted without awaiting anything, so a crowd arriving at once cannot overrun the cap."""

    def __init__(self, manager: Any, limits: Limits, *, clock: Callable[[], float] = time.monotonic) -> None:
        self.manager, self.limits, self.clock = manager, limits, clock
        self.id = uuid.uuid4().hex  # by which a page can tell that the server has restarted
        self.seats: list[Seat] = []
        self._closing: set[asyncio.Task[None]] = set()
        # With a queue, the first of a crowd get in quickly, and the last no later.
        self._turns = asyncio.Semaphore(2 * (os.cpu_count() or 1))

    @property
    def _counted(self) -> list[Seat]:
        return [seat for seat in self.seats if seat.visitor != TEACHER]

    def find(self, visitor: str, seat_id: str) -> Seat | None:
        return next((seat for seat in self.seats_of(visitor) if seat.id == seat_id), None)

    def seats_of(self, visitor: str) -> list[Seat]:
        return [seat for seat in self.seats if seat.visitor == visitor]

    async def is_working(self, seat: Seat) -> bool:
        """Of a seat that is no longer being prepared."""
        return seat in self.seats and seat.ready.result() and await self._is_alive(seat.kernel)

    def take(self, visitor: str, lesson: Lesson) -> Seat | None:
        """The visitor's seat for this lesson, as they left it or new. None if the class is full."""
        theirs = self.seats_of(visitor)
        if same := next((seat for seat in theirs if seat.lesson is lesson), None):
            self.hear(same, used=True)
            return same
        full = visitor != TEACHER and len(self._counted) >= self.limits.seats
        if full or len(theirs) >= (TEACHERS_LESSONS if visitor == TEACHER else self.limits.each):
            asleep = [seat for seat in self._counted if self.clock() - seat.heard > ASLEEP]
            if not (to_close := theirs or asleep):
                return None
        else:
            to_close = [seat for seat in theirs if seat.left and seat.can_pass_on_kernel]
        kernel = Kernel()
        if old := min(to_close, key=lambda seat: (not seat.left, seat.used), default=None):
            if old.visitor == visitor and old.can_pass_on_kernel:
                self._vacate(old)
                kernel = old.kernel
            else:
                self.release(old)
        seat = Seat(visitor, lesson, kernel, heard=self.clock(), used=self.clock())
        seat.ready = asyncio.create_task(self._run_lesson(seat))
        kernel.runs.add(seat.ready)
        seat.ready.add_done_callback(kernel.runs.discard)
        self.seats.append(seat)
        return seat

    def hear(self, seat: Seat, *, used: bool) -> None:
        seat.heard, seat.left = self.clock(), False
        if used:
            seat.used = seat.heard

    def leave(self, seat: Seat) -> None:
        seat.heard, seat.left = self.clock(), True

    def release(self, seat: Seat) -> None:
        if seat in self.seats:
            self._vacate(seat)
            for run in seat.kernel.runs:
                run.cancel()
            closing = asyncio.create_task(self._stop_kernel(seat.kernel))
            self._closing.add(closing)
            closing.add_done_callback(self._closing.discard)

    def sweep(self) -> None:
        """Close the lessons that nobody is using."""
        now = self.clock()
        for seat in list(self.seats):
            if now - seat.used > self.limits.idle or (seat.left and now - seat.heard > GRACE):
                self.release(seat)

    async def close(self) -> None:
        for seat in list(self.seats):
            self.release(seat)
        await asyncio.gather(*self._closing)

    def _vacate(self, seat: Seat) -> None:
        self.seats.remove(seat)
        for socket in list(seat.sockets):
            socket.close()

    async def _is_alive(self, kernel: Kernel) -> bool:
        return kernel.id in self.manager and bool(await self.manager.get_kernel(kernel.id).is_alive())

    @asynccontextmanager
    async def _runner(self, kernel: Kernel) -> AsyncIterator[Runner]:
        """Starts the kernel, if it is new or has died."""
        with ExitStack() as stack:
            async with self._turns:
                if not await self._is_alive(kernel):
                    starting = asyncio.ensure_future(self._start_kernel(kernel))
                    try:
                        await asyncio.shield(starting)
                    finally:
                        await starting  # A process that is half started could not be stopped.
                runner = Runner(self.manager.get_kernel(kernel.id), patience=PATIENCE)
                stack.callback(runner.close)
                await runner.connect()
            yield runner

    async def _run_lesson(self, seat: Seat) -> bool:
        lesson, place = seat.lesson, seat.lesson.path
        variables = {LESSON: lesson.key, VISITOR: seat.visitor, ROLE: PUPIL if seat.visitor else ""}
        if seat.visitor == TEACHER:
            variables |= {VISITOR: "", ROLE: TEACHER}
        begin = f"__import__('azul_aurum').classroom.warm_up.begin_lesson(get_ipython(), {variables!a})"
        try:
            with speaking(lesson.language):
                cells = _cells_to_run(lesson)
                async with seat.kernel.lock, self._runner(seat.kernel) as runner:
                    await runner.run(opening := new_code_cell(begin), counted=False)
                    if errors := [each for each in opening.outputs if each.output_type == "error"]:
                        raise RuntimeError(error_text(errors[0]))
                    for place, cell in cells.items():  # noqa: B007 - a failure names it
                        if seat not in self.seats:
                            return False  # Its visitor has moved on, and the kernel is wanted.
                        await runner.run(cell)
                        seat.cells_run += 1
                seat.outputs = [
                    [for_the_page(output, place) for output in shown(cell)] for place, cell in cells.items()
                ]
        except Exception as error:
            log.error("%s: %s", place, error)
            return False
        for fault in (output["fault"] for outputs in seat.outputs for output in outputs if "fault" in output):
            log.error("%s", fault)
        return True

    async def _start_kernel(self, kernel: Kernel) -> None:
        await self._shut_down(kernel)
        await self.manager.start_kernel(kernel_id=kernel.id, path="", env=bare_environment())

    async def _stop_kernel(self, kernel: Kernel) -> None:
        await asyncio.gather(*kernel.runs, return_exceptions=True)
        await self._shut_down(kernel)

    async def _shut_down(self, kernel: Kernel) -> None:
        if kernel.id in self.manager:
            await self.manager.shutdown_kernel(kernel.id, now=True)
