"""Who has which kernel: a seat for each visitor's lesson, a cap on seats, and spare kernels kept warm."""

import asyncio
import logging
import os
import time
import uuid
from collections.abc import Callable, Coroutine
from dataclasses import dataclass, field
from typing import Any, NamedTuple, Self

from nbformat.v4 import new_code_cell

from azul_aurum.classroom.lessons import Lesson
from azul_aurum.classroom.present.pages import Output, for_the_page
from azul_aurum.classroom.running import LESSON, VISITOR, Runner, bare_environment, shown
from azul_aurum.core.language import speaking
from azul_aurum.widgets.hosting import PUPIL, ROLE, TEACHER

GRACE = 15  # seconds for which a page that was left may still turn out to be reloading
ASLEEP = 120  # seconds of silence, after which a seat goes to someone who is waiting for one
TEACHERS_LESSONS = 4  # that the teacher can keep open, none of which takes a seat
PATIENCE = 120  # seconds, after which a cell is stopped
_TO_DRAW = (
    3  # seconds for which a new spare kernel leaves the processors to a page that has just got its lesson
)

log = logging.getLogger(__name__)


class Limits(NamedTuple):
    seats: int
    each: int  # lessons that one visitor can keep open
    spares: int
    idle: float  # seconds without a click, after which a lesson is closed

    @classmethod
    def alone(cls) -> Self:
        return cls(seats=8, each=8, spares=1, idle=12 * 3600)

    @classmethod
    def shared(cls, seats: int, idle: float) -> Self:
        return cls(seats=seats, each=1, spares=4, idle=idle)


@dataclass(eq=False)
class Kernel:
    id: str = field(default_factory=lambda: str(uuid.uuid4()))
    warm: asyncio.Task[None] = field(init=False)
    runner: Runner | None = None


@dataclass(eq=False)
class Seat:
    visitor: str
    lesson: Lesson
    kernel: Kernel
    heard: float  # when its page last spoke
    used: float  # when its visitor last did anything
    left: bool = False
    cells_run: int = 0
    outputs: list[list[Output]] = field(default_factory=list)  # of each cell
    sockets: list[Any] = field(default_factory=list)  # of its pages
    ready: asyncio.Task[bool] = field(init=False)  # whether the lesson ran to its end


class Room:
    """Seats are counted without awaiting anything, so a crowd arriving at once cannot overrun the cap."""

    def __init__(self, manager: Any, limits: Limits, *, clock: Callable[[], float] = time.monotonic) -> None:
        self.manager, self.limits, self.clock = manager, limits, clock
        self.id = uuid.uuid4().hex  # by which a page can tell that the server has restarted
        self.seats: list[Seat] = []
        self._spares: list[Kernel] = []
        self._expected_until = clock() + limits.idle
        self._drawing_until = clock()
        self._closing: set[asyncio.Task[None]] = set()
        # With a queue, the first of a crowd get in quickly, and the last no later.
        self._turns = asyncio.Semaphore(os.cpu_count() or 2)

    @property
    def _counted(self) -> list[Seat]:
        return [seat for seat in self.seats if seat.visitor != TEACHER]

    def find(self, visitor: str, kernel_id: str) -> Seat | None:
        return next((seat for seat in self.seats_of(visitor) if seat.kernel.id == kernel_id), None)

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
            if not (theirs or asleep):
                return None
            self.release(min(theirs or asleep, key=lambda seat: (not seat.left, seat.used)))
        kernel = self._spares.pop(0) if self._spares else self._start_kernel()
        seat = Seat(visitor, lesson, kernel, heard=self.clock(), used=self.clock())
        seat.ready = asyncio.create_task(self._run_lesson(seat))
        self.seats.append(seat)
        self._expected_until = 0
        return seat

    def hear(self, seat: Seat, *, used: bool) -> None:
        seat.heard, seat.left = self.clock(), False
        if used:
            seat.used = seat.heard

    def leave(self, seat: Seat) -> None:
        seat.heard, seat.left = self.clock(), True

    def release(self, seat: Seat) -> None:
        if seat in self.seats:
            self.seats.remove(seat)
            seat.ready.cancel()
            for socket in list(seat.sockets):
                socket.close()
            self._in_background(self._stop_kernel(seat.kernel, seat.ready))

    def sweep(self) -> None:
        """Close the lessons that nobody is using, and keep spare kernels only while people may come."""
        now = self.clock()
        for seat in list(self.seats):
            if now - seat.used > self.limits.idle or (seat.left and now - seat.heard > GRACE):
                self.release(seat)
        wanted = min(self.limits.spares, self.limits.seats - len(self._counted))
        if not self.seats and now >= self._expected_until:
            wanted = 0
        while len(self._spares) > wanted:
            self._in_background(self._stop_kernel(self._spares.pop()))
        busy = [seat.ready for seat in self.seats] + [spare.warm for spare in self._spares]
        if len(self._spares) < wanted and now >= self._drawing_until and all(task.done() for task in busy):
            self._spares.append(self._start_kernel())

    async def close(self) -> None:
        for seat in list(self.seats):
            self.release(seat)
        self._expected_until = 0
        self.sweep()
        await asyncio.gather(*self._closing)

    def _in_background(self, work: Coroutine[None, None, None]) -> None:
        task = asyncio.create_task(work)
        self._closing.add(task)
        task.add_done_callback(self._closing.discard)

    def _start_kernel(self) -> Kernel:
        kernel = Kernel()
        kernel.warm = asyncio.create_task(self._warm_up(kernel))
        return kernel

    async def _is_alive(self, kernel: Kernel) -> bool:
        return kernel.id in self.manager and bool(await self.manager.get_kernel(kernel.id).is_alive())

    async def _warm_up(self, kernel: Kernel) -> None:
        async with self._turns:
            starting = asyncio.ensure_future(
                self.manager.start_kernel(kernel_id=kernel.id, path="", env=bare_environment())
            )
            try:
                await asyncio.shield(starting)
            finally:
                await starting  # A process that is half started could not be stopped.
            kernel.runner = Runner(self.manager.get_kernel(kernel.id), patience=PATIENCE)
            await kernel.runner.connect()

    async def _live_runner(self, kernel: Kernel) -> Runner:
        """A kernel that failed to start, or died while it was a spare, is replaced under the same id."""
        await asyncio.wait([kernel.warm])
        if kernel.warm.exception() or not await self._is_alive(kernel):
            kernel.warm = asyncio.create_task(self._replace(kernel))
            await asyncio.shield(kernel.warm)
        assert kernel.runner
        return kernel.runner

    async def _replace(self, kernel: Kernel) -> None:
        await self._shut_down(kernel)
        await self._warm_up(kernel)

    async def _run_lesson(self, seat: Seat) -> bool:
        lesson, cells = seat.lesson, [new_code_cell(source) for source in seat.lesson.code]
        variables = {LESSON: lesson.key, VISITOR: seat.visitor, ROLE: PUPIL if seat.visitor else ""}
        if seat.visitor == TEACHER:
            variables |= {VISITOR: "", ROLE: TEACHER}
        try:
            with speaking(lesson.language):
                runner = await self._live_runner(seat.kernel)
                await runner.run(
                    new_code_cell(f"__import__('os').environ.update({variables!a})"), counted=False
                )
                for cell in cells:
                    await runner.run(cell)
                    seat.cells_run += 1
                runner.close()
                seat.outputs = [[for_the_page(output) for output in shown(cell)] for cell in cells]
        except Exception as error:
            log.error("%s: %s", lesson.path, error)
            return False
        for fault in (output["fault"] for outputs in seat.outputs for output in outputs if "fault" in output):
            log.error("%s: %s", lesson.path, fault)
        self._drawing_until = self.clock() + _TO_DRAW
        return True

    async def _stop_kernel(self, kernel: Kernel, *work: asyncio.Task[bool]) -> None:
        kernel.warm.cancel()
        await asyncio.gather(kernel.warm, *work, return_exceptions=True)
        await self._shut_down(kernel)

    async def _shut_down(self, kernel: Kernel) -> None:
        if kernel.runner:
            kernel.runner.close()
        if kernel.id in self.manager:
            await self.manager.shutdown_kernel(kernel.id, now=True)
