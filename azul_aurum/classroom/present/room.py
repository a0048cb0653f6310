"""Who has which kernel: a seat for each visitor's lesson, a cap on seats, and spare kernels kept warm."""

import asyncio
import logging
import os
import time
import uuid
from collections.abc import Callable, Coroutine
from dataclasses import dataclass, field
from typing import Any, NamedTuple, Self

from azul_aurum.classroom.lessons import Lesson
from azul_aurum.classroom.present.running import WARM_UP, Output, run_cells

GRACE = 15  # seconds for which a page that was left may still turn out to be reloading
ASLEEP = 120  # seconds of silence, after which a seat goes to someone who is waiting for one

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


@dataclass(eq=False)
class Seat:
    visitor: str
    lesson: Lesson
    kernel: Kernel
    heard: float  # when its page last spoke
    used: float  # when its visitor last did anything
    left: bool = False
    outputs: list[list[Output]] = field(default_factory=list)  # of the cells that have run so far
    ready: asyncio.Task[None] = field(init=False)


class Room:
    """Seats are counted without awaiting anything, so a crowd arriving at once cannot overrun the cap."""

    def __init__(self, manager: Any, limits: Limits, *, clock: Callable[[], float] = time.monotonic) -> None:
        self.manager, self.limits, self.clock = manager, limits, clock
        self.seats: list[Seat] = []
        self._spares: list[Kernel] = []
        self._expected_until = clock() + limits.idle
        self._closing: set[asyncio.Task[None]] = set()
        # With a queue, the first of a crowd get in quickly, and the last no later.
        self._turns = asyncio.Semaphore(os.cpu_count() or 2)

    def find(self, visitor: str, kernel_id: str) -> Seat | None:
        return next((s for s in self.seats if (s.visitor, s.kernel.id) == (visitor, kernel_id)), None)

    def take(self, visitor: str, lesson: Lesson) -> Seat | None:
        """The visitor's seat for this lesson, as they left it or new. None if the class is full."""
        theirs = [seat for seat in self.seats if seat.visitor == visitor]
        if same := next((seat for seat in theirs if seat.lesson is lesson), None):
            self.hear(same, used=True)
            return same
        full = len(self.seats) >= self.limits.seats
        if full or len(theirs) >= self.limits.each:
            asleep = [seat for seat in self.seats if self.clock() - seat.heard > ASLEEP]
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
            self._in_background(self._stop_kernel(seat.kernel, seat.ready))

    def tidy(self) -> None:
        """Close the lessons that nobody is using, and keep spare kernels only while people may come."""
        now = self.clock()
        for seat in list(self.seats):
            if now - seat.used > self.limits.idle or (seat.left and now - seat.heard > GRACE):
                self.release(seat)
        wanted = min(self.limits.spares, self.limits.seats - len(self.seats))
        if not self.seats and now >= self._expected_until:
            wanted = 0
        while len(self._spares) > wanted:
            self._in_background(self._stop_kernel(self._spares.pop()))
        busy = [seat.ready for seat in self.seats] + [spare.warm for spare in self._spares]
        if len(self._spares) < wanted and all(task.done() for task in busy):
            self._spares.append(self._start_kernel())

    async def close(self) -> None:
        for seat in list(self.seats):
            self.release(seat)
        self._expected_until = 0
        self.tidy()
        await asyncio.gather(*self._closing)

    def _in_background(self, work: Coroutine[None, None, None]) -> None:
        task = asyncio.create_task(work)
        self._closing.add(task)
        task.add_done_callback(self._closing.discard)

    def _start_kernel(self) -> Kernel:
        kernel = Kernel()
        kernel.warm = asyncio.create_task(self._warm_up(kernel))
        return kernel

    async def _warm_up(self, kernel: Kernel) -> None:
        async with self._turns:
            starting = asyncio.ensure_future(self.manager.start_kernel(kernel_id=kernel.id))
            try:
                await asyncio.shield(starting)
            finally:
                await starting  # A process that is half started could not be stopped.
            async for _outputs in run_cells(self.manager.get_kernel(kernel.id), [WARM_UP]):
                pass

    async def _run_lesson(self, seat: Seat) -> None:
        await asyncio.shield(seat.kernel.warm)
        async for outputs in run_cells(self.manager.get_kernel(seat.kernel.id), seat.lesson.code):
            seat.outputs.append(outputs)
            for fault in (output["fault"] for output in outputs if "fault" in output):
                log.error("%s: %s", seat.lesson.path, fault)

    async def _stop_kernel(self, kernel: Kernel, *work: asyncio.Task[None]) -> None:
        kernel.warm.cancel()
        await asyncio.gather(kernel.warm, *work, return_exceptions=True)
        if kernel.id in self.manager:
            await self.manager.shutdown_kernel(kernel.id, now=True)
