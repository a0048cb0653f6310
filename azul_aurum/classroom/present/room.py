"""All that the server holds: the lessons on show, the class if there is one, and who has which page open."""

import asyncio
import time
from collections import defaultdict
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager

from azul_aurum.app.course.contents import TOGETHER
from azul_aurum.app.teaching.live_class import Presence
from azul_aurum.classroom.present.access import Caller
from azul_aurum.classroom.present.library import Library
from azul_aurum.classroom.present.open_lesson import OpenLesson
from azul_aurum.classroom.present.shared_class import SharedClass
from azul_aurum.classroom.present.tables import TableKeeper
from azul_aurum.classroom.present.visitors import MOST_TABS, Owner, Pupil, Visitor
from azul_aurum.classroom.present.workers import Workers
from azul_aurum.storage.database import FAILURES

QUIET_SECONDS = 120
"""How long a pupil goes without a click before the teacher is told."""
LINGER_SECONDS = 120
"""How long a page that has lost its connection is kept, with whatever it had open or half chosen."""


class TurnedAway(Exception):
    """A page cannot come in. Its argument names the notice that the page shows meanwhile."""


class Tab:
    """One tab of a browser. It outlives its connection for a while, so that it can carry on over another."""

    def __init__(self, id: str, caller: Caller, visitor: Visitor) -> None:
        self.id, self.caller, self.visitor = id, caller, visitor
        self.lesson: OpenLesson | None = None
        self.hang_up: Callable[[str], None] | None = None
        """Ends its connection, and tells the page why. None while it has no connection."""
        self.has_news = asyncio.Event()
        self.is_behind_the_class = False
        self.is_behind_its_table = False
        """Unlike news of the class, news of a guest's own table is sent without delay."""
        self.expiry: asyncio.TimerHandle | None = None

    def tell_of_the_class(self) -> None:
        self.is_behind_the_class = True
        self.has_news.set()


class Room:
    """Lets tabs in, gives each its visitor, and tells them when the class changes."""

    def __init__(self, library: Library, live: SharedClass | None, seats: int) -> None:
        self.library, self.live, self.seats = library, live, seats
        self.workers = Workers()
        self.owner = Owner()
        self._pupils: dict[str, Pupil] = {}
        self._tabs = defaultdict[str, dict[str, Tab]](dict)
        """By visitor's id, and then by page's id, the longest unused first."""
        self._turns = asyncio.Lock()
        self._keeper = live and TableKeeper(live.lobby, self.workers, self._is_here, self._table_changed)
        if live and self._keeper:
            live.on_table_change = self._keeper.table_changed
            live.presence = self._presence
            live.on_change, live.on_answer, live.on_merge = (
                self._class_changed,
                self._tell_teacher,
                self._merged,
            )

    @asynccontextmanager
    async def turn_to_draw(self) -> AsyncIterator[None]:
        """Let one page at a time have its screens made, in the order of asking.

        A finished message needs several passes of the event loop to be saved, compressed and sent. If each pass also
        made every screen that was asked for, the earliest messages would wait for all the later ones.
        """
        async with self._turns:
            await asyncio.sleep(0)
            yield

    def enter(self, caller: Caller, tab_id: str, hang_up: Callable[[str], None]) -> Tab:
        """Give a new connection its page. Raises TurnedAway."""
        visitor = self._pupil_at(self.live, caller) if self.live and not caller.is_teacher else self.owner
        tabs = self._tabs[visitor.id]
        tab = tabs.pop(tab_id, None) or Tab(tab_id, caller, visitor)
        if tab.hang_up:
            tab.hang_up("")
        if tab.expiry:
            tab.expiry.cancel()
        if tab.lesson:
            tab.lesson.lose_touch()
        tabs[tab_id], tab.hang_up = tab, hang_up
        if len(tabs) > MOST_TABS:
            self._close(min(tabs.values(), key=lambda each: bool(each.hang_up)), "crowded")
        if self._keeper:
            self._keeper.guest_came(visitor.id)
        self._tell_teacher()
        return tab

    def leave(self, tab: Tab, hang_up: Callable[[str], None]) -> None:
        """Note that a connection has ended, unless another has taken its place."""
        if tab.hang_up is hang_up:
            tab.hang_up = None
            if tab.lesson:
                tab.lesson.lose_touch()
            tab.expiry = asyncio.get_running_loop().call_later(LINGER_SECONDS, self._close, tab, "")
            self._note_leaving(tab)

    def hand_over(self, tab: Tab, place: int) -> None:
        """Give a device to another of its pupils. Its pages then come back as that pupil's."""
        assert self.live
        self.live.switch_pupil(tab.caller.device, place)
        for each in list(self._tabs[tab.visitor.id].values()):
            if each.caller == tab.caller:
                self._close(each, "")

    async def close(self) -> None:
        for tab in [tab for tabs in self._tabs.values() for tab in tabs.values()]:
            self._close(tab, "")
        if self._keeper:
            self._keeper.close()
        await self.workers.close()
        self.owner.file.close()

    def _pupil_at(self, live: SharedClass, caller: Caller) -> Pupil:
        id = live.device(caller.device).current
        if id in live.members and live.members[id].is_removed:
            raise TurnedAway("removed")
        if not self._is_here(id) and sum(map(self._is_here, self._pupils)) >= self.seats:
            raise TurnedAway("full")
        if not live.enrol(id):
            raise TurnedAway("roll-full")
        if id not in self._pupils:
            try:
                self._pupils[id] = Pupil(id, live)
            except FAILURES:
                raise TurnedAway("unreadable") from None
        return self._pupils[id]

    def _is_here(self, visitor: str) -> bool:
        return any(tab.hang_up for tab in self._tabs.get(visitor, {}).values())

    def _presence(self, pupil: str) -> Presence:
        if not self._is_here(pupil):
            return "away"
        return "quiet" if time.monotonic() - self._pupils[pupil].clicked_at > QUIET_SECONDS else "busy"

    def _close(self, tab: Tab, reason: str) -> None:
        hang_up, tab.hang_up = tab.hang_up, None
        if hang_up:
            hang_up(reason)
        if tab.expiry:
            tab.expiry.cancel()
        if tab.lesson:
            tab.lesson.close()
        tabs = self._tabs[tab.visitor.id]
        del tabs[tab.id]
        if not tabs:
            del self._tabs[tab.visitor.id]
            self._pupils.pop(tab.visitor.id, None)
        if hang_up:
            self._note_leaving(tab)

    def _note_leaving(self, tab: Tab) -> None:
        if self._keeper:
            self._keeper.guest_left(tab.visitor.id)
        self._tell_teacher()

    def _table_changed(self, guests: set[str]) -> None:
        """Tell a table's guests at once. Those who watch a table, or look for one, hear a little later."""
        assert self.live
        seated = {guest.id for table in self.live.lobby.tables.values() for guest in table.guests}
        for visitor in guests | (self._tabs.keys() - seated):
            for tab in self._tabs.get(visitor, {}).values():
                if not (tab.lesson and tab.lesson.lesson.key == TOGETHER):
                    continue
                if visitor in guests:
                    tab.is_behind_its_table = True
                    tab.has_news.set()
                else:
                    tab.tell_of_the_class()

    def _close_tabs_of(self, pupil: str, reason: str) -> None:
        for tab in list(self._tabs.get(pupil, {}).values()):
            self._close(tab, reason)

    def _class_changed(self, pupil: str | None) -> None:
        assert self.live
        if pupil and self.live.members[pupil].is_removed:
            self.live.lobby.leave(pupil)
            self._close_tabs_of(pupil, "removed")
        for tabs in [self._tabs.get(pupil, {})] if pupil else self._tabs.values():
            for tab in tabs.values():
                tab.tell_of_the_class()
        self._tell_teacher()

    def _merged(self, newcomer: str, earlier: str) -> None:
        self._close_tabs_of(newcomer, "")
        self._close_tabs_of(earlier, "")

    def _tell_teacher(self) -> None:
        for tab in self._tabs.get(self.owner.id, {}).values() if self.live else ():
            tab.tell_of_the_class()
