"""Sharing a match's games out among processes.

Each match starts its own and kills them at its end, so none holds old code, and a bot that hangs is stopped.
They are plain subprocesses: forking is unsafe beside threads, and `multiprocessing` would run again any
script that lacks a `__main__` guard.
"""

import os
import pickle
import signal
import subprocess
import sys
import sysconfig
from collections.abc import Generator, Iterator
from contextlib import ExitStack, suppress
from pathlib import Path
from queue import Empty, SimpleQueue
from threading import Lock, Thread

from azul_aurum.bots.referee import BotError, Fixture
from azul_aurum.bots.results import Outcome
from azul_aurum.core.language import get_language
from azul_aurum.core.settings import set_language

PATIENCE = 0.1
"""Seconds between two looks at whether the match was cancelled."""

# Besides moves, outcomes and errors, a worker's messages are these.
_READY, _GONE = range(2)
# cloudpickle has one list of the modules to copy, for all threads.
_PACKING = Lock()

Message = str | int | Outcome | BotError
Event = Outcome | BotError | None
"""The end of a game, or None when there is nothing new."""


def play_here(fixture: Fixture, numbers: range) -> Generator[Event, None, None]:
    for number in numbers:
        for event in fixture.play(number):
            yield None if isinstance(event, str) else event


def play_apart(fixture: Fixture, numbers: range, count: int) -> Generator[Event, None, None]:
    """The games in order, from `count` workers, or from this process if the bots cannot be sent to any."""
    with ExitStack() as stack:
        try:
            packed = pickle_with_own_code(fixture)
            workers = [_start(packed, numbers[n::count], stack, alone=count == 1) for n in range(count)]
        except Exception:
            workers = []
        ready = bool(workers)
        for messages in workers:
            ready &= (yield from _next(messages)) == _READY
        for at, number in enumerate(numbers if ready else ()):
            moves: list[str] = []
            while isinstance(message := (yield from _next(workers[at % count])), str):
                moves.append(message)
                yield None
            if message == _GONE and count > 1:
                # This game changed a bot or killed its worker. No earlier one did, so a lone worker can take over.
                stack.close()
                yield from play_apart(fixture, numbers[at:], 1)
                return
            yield fixture.fault(number, moves) if isinstance(message, int) else message
    if not ready:
        yield from play_here(fixture, numbers)


def _next(messages: SimpleQueue[Message]) -> Generator[None, None, Message]:
    while True:
        try:
            return messages.get(timeout=PATIENCE)
        except Empty:
            yield None


def pickle_with_own_code(value: object) -> bytes:
    """Pickle a value for another process. The user's own modules go with it as they are now, not as their files are."""
    import cloudpickle

    with _PACKING, ExitStack() as stack:
        for name in set(_own_modules()) - cloudpickle.list_registry_pickle_by_value():
            cloudpickle.register_pickle_by_value(sys.modules[name])
            stack.callback(cloudpickle.unregister_pickle_by_value, sys.modules[name])
        return bytes(cloudpickle.dumps(value))


def _own_modules() -> Iterator[str]:
    """The names of those loaded from source that is neither installed nor this package's."""
    homes = sysconfig.get_path("stdlib") + os.sep, str(Path(__file__).parent.parent) + os.sep
    for name, module in sys.modules.copy().items():
        file = str(getattr(module, "__file__", ""))
        installed = file.startswith(homes) or f"-packages{os.sep}" in file
        if file.endswith(".py") and not installed and name == module.__name__:
            yield name


def _start(packed: bytes, numbers: range, stack: ExitStack, *, alone: bool) -> SimpleQueue[Message]:
    """A worker that lives as long as `stack`."""
    process = subprocess.Popen(
        [sys.executable, "-P", "-u", "-c", f"from {__name__} import serve; serve()"],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        env={**os.environ, "PYTHONPATH": os.pathsep.join(map(str, sys.path))},
    )
    stack.callback(process.wait)
    stack.callback(process.kill)
    messages, job = SimpleQueue[Message](), (packed, numbers, alone, get_language())

    def listen() -> None:
        assert process.stdin
        assert process.stdout
        with suppress(Exception), process.stdin, process.stdout:
            pickle.dump(job, process.stdin)
            process.stdin.flush()
            while True:
                messages.put(pickle.load(process.stdout))
        messages.put(_GONE)

    Thread(target=listen, daemon=True).start()
    return messages


def _work(packed: bytes, numbers: range, alone: bool, language: str) -> Iterator[Message]:
    """A lone worker tells each move, to show where it died. One of several stops if a game changes a bot."""
    set_language(language)
    try:
        fixture = pickle.loads(packed)
    except Exception:
        return
    before = _state(fixture)
    yield _READY
    for number in numbers:
        for event in fixture.play(number):
            if not alone and isinstance(event, Outcome) and _state(fixture) != before:
                return
            if alone or not isinstance(event, str):
                yield event


def _state(fixture: Fixture) -> object:
    """Equal for as long as the bots have not changed."""
    import cloudpickle

    with suppress(Exception):
        return cloudpickle.dumps(fixture)
    return object()


def serve() -> None:
    """A worker's whole life."""
    # Ctrl+C is for the process that started this one. The pipes are moved out of reach of `print` and `input`.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    job, orders, replies = pickle.load(sys.stdin.buffer), os.dup(0), os.fdopen(os.dup(1), "wb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)

    def end_with_parent() -> None:
        os.read(orders, 1)
        os._exit(0)

    Thread(target=end_with_parent, daemon=True).start()
    with suppress(BrokenPipeError), replies:
        for message in _work(*job):
            pickle.dump(message, replies)
            replies.flush()
