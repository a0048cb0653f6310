"""Do the widgets' slow work in other processes, so that the server goes on answering clicks."""

import asyncio
import multiprocessing
import os
import pickle
from collections.abc import Callable, MutableSequence
from typing import Any

from pebble import ProcessExpired, ProcessPool

from azul_aurum.app.base.controller import Cancelled, Done, Progress, Work
from azul_aurum.bots.processes import close_pool, make_pool
from azul_aurum.classroom.priority import give_way_to_server
from azul_aurum.core.errors import InvalidInput
from azul_aurum.core.language import _, speaking

MOVE_SECONDS = 30
WORK_SECONDS = 300
"""The longest that a bot's move, and any other piece of work, may take."""
_TURN_SECONDS = 1
"""How long a match keeps a worker before others get their turn."""
_SECONDS_TO_OBEY = 3
"""How long work that is no longer wanted has to stop, before its worker is ended."""
_IDLE_SECONDS = 45
"""How long a pool is kept with nothing to do. Starting it again takes under a second."""
_LOOK_SECONDS = 0.2

# In a worker: for each of its pool's slots, how far that work has got, and whether it should stop.
_shares: MutableSequence[float] = []
_stops: MutableSequence[int] = []


def _set_up_worker(shares: MutableSequence[float], stops: MutableSequence[int], is_urgent: bool) -> None:
    global _shares, _stops
    _shares, _stops = shares, stops
    give_way_to_server(to_all=not is_urgent)


def _do_work(pickled: bytes, language: str, slot: int, others_waiting: int) -> bytes:
    """Run one piece of work, in a worker. It travels pickled, so that a fault in that cannot break the pool."""

    def show(share: float) -> None:
        _shares[slot] = share

    progress = Progress(show, lambda: bool(_stops[slot]), _TURN_SECONDS, others_waiting)
    with speaking(language):
        return pickle.dumps(pickle.loads(pickled)(progress))


class _Queue:
    """A pool of workers, and the work that waits for one, first come first served."""

    def __init__(self, size: int, *, is_urgent: bool = True) -> None:
        self._size, self._is_urgent = size, is_urgent
        self._resting: asyncio.TimerHandle | None = None
        self._shares = multiprocessing.RawArray("d", size)
        self._stops = multiprocessing.RawArray("b", size)
        self._pool: ProcessPool | None = None
        self._waiting = 0
        self._free_slots = asyncio.Queue[int]()
        for slot in range(size):
            self._free_slots.put_nowait(slot)

    async def run(
        self, run: Callable[[Progress], Any], progress: Progress, language: str, seconds: int
    ) -> Any:
        """Return the work's result. Raises Cancelled if it is stopped before it has one."""
        self._waiting += 1
        try:
            slot = await self._wait_for_slot(progress)
        finally:
            self._waiting -= 1
        try:
            return await self._run_in(slot, pickle.dumps(run), progress, language, seconds)
        finally:
            self._free_slots.put_nowait(slot)
            if self._resting:
                self._resting.cancel()
            self._resting = asyncio.get_running_loop().call_later(_IDLE_SECONDS, self._rest)

    def _rest(self) -> None:
        """Give the workers' memory back, unless one is still busy."""
        if self._pool and self._free_slots.qsize() == self._size:
            asyncio.get_running_loop().run_in_executor(None, close_pool, self._pool)
            self._pool = None

    async def _wait_for_slot(self, progress: Progress) -> int:
        waiting = asyncio.create_task(self._free_slots.get())
        while not (await asyncio.wait([waiting], timeout=_LOOK_SECONDS))[0]:
            if progress.stopped:
                waiting.cancel()
                raise Cancelled
        return waiting.result()

    async def _run_in(self, slot: int, run: bytes, progress: Progress, language: str, seconds: int) -> Any:
        if not (self._pool and self._pool.active):
            self._pool = make_pool(self._size, _set_up_worker, self._shares, self._stops, self._is_urgent)
        self._shares[slot], self._stops[slot] = 0, progress.stopped
        arguments = run, language, slot, self._waiting
        running = asyncio.wrap_future(self._pool.schedule(_do_work, arguments, timeout=seconds))
        looks_since_stop = 0
        try:
            while not (await asyncio.wait([running], timeout=_LOOK_SECONDS))[0]:
                if self._shares[slot]:
                    progress.show(self._shares[slot])
                if progress.stopped:
                    self._stops[slot] = True
                    looks_since_stop += 1
                if looks_since_stop * _LOOK_SECONDS > _SECONDS_TO_OBEY:
                    raise Cancelled
            return pickle.loads(running.result())
        finally:
            running.cancel()  # If it is still under way, this ends its worker.

    def close(self) -> None:
        if self._pool:
            close_pool(self._pool)


class Workers:
    """Three queues, so that nobody's quick work waits behind work that may be endless."""

    def __init__(self) -> None:
        size = max(2, min(6, (os.cpu_count() or 2) // 2))
        self._moves = _Queue(size)
        """For the moves of our own bots."""
        self._thinking = _Queue(2)
        """For hints, reviews and the like."""
        self._matches = _Queue(size, is_urgent=False)
        """For matches, work that can wait, and the moves of a notebook's own bots."""

    async def do(self, work: Work[Any], progress: Progress, language: str, *, has_own_bot: bool) -> Done:
        """Do a piece of work, and return the event that hands it back. Any failure is in that event."""
        if work.run is None:
            return Done(work.key)
        if work.partial or work.can_wait or (has_own_bot and not work.visible):
            queue = self._matches
        else:
            queue = self._thinking if work.visible else self._moves
        seconds = WORK_SECONDS if work.visible else MOVE_SECONDS
        with speaking(language):
            try:
                return Done(work.key, await queue.run(work.run, progress, language, seconds))
            except TimeoutError:
                failure: Exception = InvalidInput(
                    _("That took more than {seconds} seconds, so it was stopped.", seconds=seconds)
                )
            except ProcessExpired:
                failure = InvalidInput(_("Python itself stopped while it was working on that."))
            except Exception as error:
                failure = error
        return Done(work.key, failure, stopped=True)

    async def close(self) -> None:
        queues = self._moves, self._thinking, self._matches
        await asyncio.gather(*(asyncio.to_thread(queue.close) for queue in queues))
