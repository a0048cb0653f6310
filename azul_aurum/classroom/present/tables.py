"""Keep the shared tables going, whichever pages are open: their bots' moves, their pauses, and who is at them."""

import asyncio
import logging
import time
from collections.abc import Callable, Hashable

from azul_aurum.app.base.controller import Progress, Work
from azul_aurum.app.together.lobby import Lobby
from azul_aurum.app.together.table import SharedTable
from azul_aurum.classroom.present.workers import Workers

log = logging.getLogger("azul_aurum")

GRACE_SECONDS = 8
"""How long someone who has lost their connection still counts as here, so that a reload disturbs nobody."""
_RETRY_SECONDS = 2


class TableKeeper:
    """Does each table's due work, one piece at a time, and tells the lobby who is here."""

    def __init__(
        self,
        lobby: Lobby,
        workers: Workers,
        is_connected: Callable[[str], bool],
        tell: Callable[[set[str]], None],
    ) -> None:
        """`tell` is given the guests whose table has changed. Spectators and the lobby hear of every change."""
        self._lobby, self._workers, self._is_connected, self._tell = lobby, workers, is_connected, tell
        self._running: dict[int, tuple[Hashable, asyncio.Task[None]]] = {}
        self._left_at: dict[str, float] = {}
        lobby.is_here = self._is_here

    def table_changed(self, before: SharedTable | None, table: SharedTable) -> None:
        self._tell({guest.id for guest in (*(before.guests if before else ()), *table.guests)})
        self._begin_work(table.number)

    def guest_came(self, guest: str) -> None:
        if table := self._lobby.table_of(guest):
            # After a restart, the others are probably just about to connect too.
            for other in table.guests:
                if other.id not in self._left_at:
                    self.guest_left(other.id)
            self._presence_changed(guest)

    def guest_left(self, guest: str) -> None:
        self._left_at[guest] = time.monotonic()
        asyncio.get_running_loop().call_later(GRACE_SECONDS + 0.1, self._presence_changed, guest)

    def close(self) -> None:
        self._lobby.is_here = lambda guest: False
        for _key, task in self._running.values():
            task.cancel()

    def _is_here(self, guest: str) -> bool:
        has_just_left = guest in self._left_at and time.monotonic() - self._left_at[guest] < GRACE_SECONDS
        return has_just_left or self._is_connected(guest)

    def _presence_changed(self, guest: str) -> None:
        if table := self._lobby.table_of(guest):
            self.table_changed(table, table)

    def _due(self, number: int) -> Work[SharedTable] | None:
        table = self._lobby.tables.get(number)
        return self._lobby.due(table) if table else None

    def _begin_work(self, number: int) -> None:
        """Begin a table's due work, in place of any that is no longer due."""
        work, running = self._due(number), self._running.get(number)
        if running and work and running[0] == work.key:
            return
        if running:
            self._running.pop(number)[1].cancel()
        if work:
            self._running[number] = work.key, asyncio.create_task(self._do(number, work))

    async def _do(self, number: int, work: Work[SharedTable]) -> None:
        began = time.monotonic()
        # If this task is cancelled, the worker must still finish, or its process would be ended.
        done = await asyncio.shield(self._workers.do(work, Progress(), "en", has_own_bot=False))
        seconds = _RETRY_SECONDS if done.stopped else work.seconds(done.result)
        await asyncio.sleep(seconds - (time.monotonic() - began))
        del self._running[number]
        if done.stopped:
            log.error("A bot at a shared table failed, and will try again: %s", done.result)
        # The table may have changed in some other way meanwhile, so the result goes to the work as it is now.
        elif (now := self._due(number)) and now.key == work.key:
            table = now.done(done.result)
            assert isinstance(table, SharedTable)
            self._lobby.put(table)
        self._begin_work(number)
