"""Start the server, and stop it cleanly at Ctrl+C."""

import asyncio
import logging
import signal
import socket
import sys
from collections.abc import Callable, Mapping
from contextlib import AsyncExitStack, suppress
from typing import NamedTuple

from aiohttp import web
from aiohttp.http import HttpProcessingError

from azul_aurum.classroom.lessons import Lesson
from azul_aurum.classroom.network import Base
from azul_aurum.classroom.present import class_page, garbage, together_page
from azul_aurum.classroom.present.access import Access
from azul_aurum.classroom.present.library import Library
from azul_aurum.classroom.present.room import Room
from azul_aurum.classroom.present.routes import Routes
from azul_aurum.classroom.present.runs import Runs
from azul_aurum.classroom.present.shared_class import SharedClass
from azul_aurum.classroom.runner import Runner
from azul_aurum.core.lazy import import_all_of
from azul_aurum.storage.class_file import Settings
from azul_aurum.teach.learning.learner import totals

_OPEN_FILES = 10_240
"""Enough for 500 browsers that each open six connections and a socket. It is the most that macOS always allows."""
_IDLE_SECONDS = 30
"""How long a connection may go without finishing a request."""


class Plan(NamedTuple):
    """What to serve, and to whom."""

    lessons: Mapping[str, Lesson]
    runner: Runner
    """For the lessons' cells."""
    settings: Settings
    base: Base
    live: SharedClass | None = None
    seats: int = 0
    invitation: str = ""
    """The pupils' address."""


def serve(plan: Plan, sockets: list[socket.socket], on_ready: Callable[[], None]) -> None:
    """Serve until Ctrl+C."""
    logging.basicConfig(level=logging.ERROR, format="%(message)s")
    # Whatever else on the network sends us nonsense, it must not fill the teacher's terminal.
    logging.getLogger("aiohttp.server").addFilter(_is_our_fault)
    _allow_many_connections()
    # The thread that writes to the disk needs only moments, and replies wait for it.
    sys.setswitchinterval(0.0002)
    asyncio.run(_serve(plan, sockets, on_ready))


def _is_our_fault(record: logging.LogRecord) -> bool:
    return not (record.exc_info and isinstance(record.exc_info[1], HttpProcessingError | ConnectionError))


def _allow_many_connections() -> None:
    """macOS gives a process only 256 open files, unless it asks for more."""
    if sys.platform != "win32":
        import resource

        now, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = _OPEN_FILES if most == resource.RLIM_INFINITY else min(_OPEN_FILES, most)
        if 0 <= now < wanted:
            with suppress(ValueError, OSError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, most))


async def _mark_answers_ahead(live: SharedClass) -> None:
    """Mark the class's stored answers between requests. The marks are cached, so the teacher's page opens at once."""
    for learner in list(live.learners.values()):
        totals(learner)
        await asyncio.sleep(0)


async def _serve(plan: Plan, sockets: list[socket.socket], on_ready: Callable[[], None]) -> None:
    stop, loop, live = asyncio.Event(), asyncio.get_running_loop(), plan.live
    for name in ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK"):
        if hasattr(signal, name):
            signal.signal(getattr(signal, name), lambda *_details: loop.call_soon_threadsafe(stop.set))
    import_all_of("azul_aurum.app")  # An import during a lesson would hold up the whole class.
    # At the end, these are undone from the last to the first.
    async with AsyncExitStack() as ending:
        ending.callback(asyncio.create_task(garbage.keep_collecting()).cancel)
        if live:
            live.invitation = plan.invitation
            ending.push_async_callback(live.saver.close, asyncio.create_task(live.saver.keep_saving()))
            ending.callback(asyncio.create_task(_mark_answers_ahead(live)).cancel)
        runs = Runs(plan.runner)
        ending.push_async_callback(runs.close)
        if not live or live.is_class:
            ending.callback(asyncio.create_task(runs.run_ahead(plan.lessons.values())).cancel)
        class_widgets = class_page.recipes(live) if live and live.is_class else ()
        library = Library(
            plan.lessons, runs, class_widgets, together_page.recipe(live, plan.invitation) if live else None
        )
        room = Room(library, live, plan.seats)
        access = Access(plan.settings, plan.base, live.id if live else f"port-{plan.settings.port}")
        application = Routes(room, access, plan.base.path, plan.invitation).application()
        runner = web.AppRunner(
            application, access_log=None, keepalive_timeout=_IDLE_SECONDS, shutdown_timeout=1
        )
        await runner.setup()
        ending.push_async_callback(runner.cleanup)
        ending.push_async_callback(room.close)
        for each in sockets:
            await (site := web.SockSite(runner, each, backlog=1024)).start()
            ending.push_async_callback(site.stop)
        on_ready()
        await stop.wait()
