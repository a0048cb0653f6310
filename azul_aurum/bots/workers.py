"""Play a match's games in this process, or share them out among worker processes.

Each match has a pool of its own and closes it at the end, so no worker holds old code, and a bot that hangs is stopped.
"""

import pickle
import signal
import sys
from collections import deque
from collections.abc import Generator
from concurrent.futures import Future, wait
from contextlib import ExitStack, suppress
from typing import TYPE_CHECKING, NamedTuple

from azul_aurum.bots.pickling import pickle_with_own_code
from azul_aurum.bots.referee import BotError, Fixture
from azul_aurum.bots.results import GameOutcome
from azul_aurum.core.language import get_language, use_language

if TYPE_CHECKING:
    from multiprocessing.connection import Connection

PATIENCE = 0.1
"""Seconds between two looks at whether the match was cancelled."""
_GAMES_AHEAD = 16
"""How many games are queued for each of several workers, so that none is idle while another has a long game."""

Event = GameOutcome | BotError | None
"""The end of a game, or None when there is nothing new."""


def play_here(fixture: Fixture, numbers: range) -> Generator[Event, None, None]:
    """Yield the games' ends in order, playing them in this process."""
    for number in numbers:
        for event in fixture.play(number):
            yield None if isinstance(event, str) else event


def play_apart(fixture: Fixture, numbers: range, count: int) -> Generator[Event, None, None]:
    """Yield the games' ends in order, from `count` workers, or from this process if no worker can play them."""
    if count > 1:
        # Several workers stop at a game that changes a bot or kills its worker.
        # No earlier game did, so a lone worker can take over from there.
        numbers = yield from _play_in_pool(fixture, numbers, count)
    if numbers:
        numbers = yield from _play_in_pool(fixture, numbers, 1)
    yield from play_here(fixture, numbers)


def _play_in_pool(fixture: Fixture, numbers: range, count: int) -> Generator[Event, None, range]:
    """Yield the games' ends in order, and return the numbers of those that these workers could not play."""
    with ExitStack() as stack:
        try:
            pool = _MatchPool(fixture, numbers, count, stack)
        except Exception:
            return numbers  # A bot cannot be pickled, or this Python cannot start processes, as in a browser.
        for at, number in enumerate(numbers):
            if end := (yield from pool.next_game()):
                yield end
            elif count == 1 and pool.workers_loaded:
                yield fixture.fault(number, pool.moves)
                break
            else:
                return numbers[at:]
    return range(0)


class _Started(NamedTuple):
    """What a worker reports first."""

    has_bots: bool


class _MatchPool:
    """A pool that plays one match's games, and what its workers have reported. It lives as long as `stack`."""

    def __init__(self, fixture: Fixture, numbers: range, count: int, stack: ExitStack) -> None:
        # Imported here, since a site has neither.
        from multiprocessing import Pipe

        from azul_aurum.bots.processes import close_pool, make_pool

        self.workers_loaded = 0
        self.moves: list[str] = []
        """The moves so far of a lone worker's game, which show where it died."""
        self._count, self._workers_started = count, 0
        self._reports, to_parent = map(stack.enter_context, Pipe(duplex=False))
        job = pickle_with_own_code(fixture), get_language(), count == 1, to_parent
        self._pool = make_pool(count, _set_up_worker, *job, in_users_program=True)
        stack.callback(close_pool, self._pool)
        self._unqueued = iter(numbers)
        self._queued = deque[Future[Event]]()
        # A lone worker gets one game at a time, so that the moves that it reports are all of that game.
        for _ in range(1 if count == 1 else count * _GAMES_AHEAD):
            self._queue_game()

    def next_game(self) -> Generator[None, None, Event]:
        """Yield None until the next game ends. Return its end, or None if the workers could not play it."""
        if not self._queued:
            self.moves.clear()
            with suppress(RuntimeError):  # The pool has broken.
                self._queue_game()
        if not self._queued:
            return None
        game = self._queued.popleft()
        while True:
            wait([game], PATIENCE)
            is_done = game.done()
            self._read_reports()
            if is_done:
                break
            # Pebble replaces a worker that exits with status 0, but never ends that worker's task.
            if self._workers_started > self._count:
                return None
            yield None
        if self._count > 1:
            with suppress(RuntimeError):
                self._queue_game()
        return None if game.exception() else game.result()

    def _queue_game(self) -> None:
        if (number := next(self._unqueued, None)) is not None:
            self._queued.append(self._pool.schedule(_play_game, (number,)))

    def _read_reports(self) -> None:
        while self._reports.poll():
            report = self._reports.recv()
            if isinstance(report, _Started):
                self._workers_started += 1
                self.workers_loaded += report.has_bots
            else:
                self.moves.append(report)


class _Job(NamedTuple):
    """What a worker knows of its match."""

    fixture: Fixture
    first_state: object
    is_alone: bool
    to_parent: "Connection"


_job: _Job | None = None
"""This worker's match, or None if it could not load the bots."""


def _set_up_worker(pickled: bytes, language: str, is_alone: bool, to_parent: "Connection") -> None:
    global _job
    # Pebble's own handler is Python code, which cannot run while a bot is stuck in one huge sum.
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    sys.stdout = sys.stderr  # It is written line by line, so what a bot prints outlives its worker.
    use_language(language)
    with suppress(Exception):
        fixture = pickle.loads(pickled)
        _job = _Job(fixture, _state(fixture), is_alone, to_parent)
    to_parent.send(_Started(has_bots=_job is not None))


def _play_game(number: int) -> Event:
    """Play one game in a worker. Return None if it has no bots, or is one of several and its bots have changed."""
    if _job is None:
        return None
    for event in _job.fixture.play(number):
        if isinstance(event, str):
            if _job.is_alone:
                _job.to_parent.send(event)
        elif _job.is_alone or isinstance(event, BotError) or _state(_job.fixture) == _job.first_state:
            return event
    return None


def _state(fixture: Fixture) -> object:
    """Return a value that stays equal for as long as the bots have not changed."""
    import cloudpickle

    with suppress(Exception):
        return cloudpickle.dumps(fixture)
    return object()
