"""All that the server holds: the lessons on show, the class if there is one, and who has which page open."""

import asyncio
import time
from collections import defaultdict
from collections.abc import Callable

from azul_aurum.app.teaching.live_class import Presence
from azul_aurum.classroom.present.access import Caller
from azul_aurum.classroom.present.library import Library
from azul_aurum.classroom.present.open_lesson import OpenLesson
from azul_aurum.classroom.present.shared_class import SharedClass
from azul_aurum.classroom.present.visitors import MOST_PAGES, Owner, Pupil, Visitor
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

    def __init__(self, id: str, browser: Caller, visitor: Visitor) -> None:
        self.id, self.browser, self.visitor = id, browser, visitor
        self.lesson: OpenLesson | None = None
        self.hang_up: Callable[[str], None] | None = None
        """Ends its connection, and tells the page why. None while it has no connection."""
        self.has_news = asyncio.Event()
        self.is_behind_the_class = False
        self.expiry: asyncio.TimerHandle | None = None

    def tell_of_the_class(self) -> None:
        self.is_behind_the_class = True
        self.has_news.set()


class Room:
    def __init__(self, library: Library, live: SharedClass | None, seats: int) -> None:
        self.library, self.live, self.seats = library, live, seats
        self.workers = Workers()
        self.owner = Owner()
        self._pupils: dict[str, Pupil] = {}
        self._pages = defaultdict[str, dict[str, Tab]](dict)
        """By visitor's id, and then by page's id, the longest unused first."""
        if live:
            live.presence = self._presence
            live.on_change, live.on_answer, live.on_merge = (
                self._class_changed,
                self._tell_teacher,
                self._merged,
            )

    def enter(self, browser: Caller, page_id: str, hang_up: Callable[[str], None]) -> Tab:
        """Give a new connection its page. Raises TurnedAway."""
        visitor = self._pupil_at(self.live, browser) if self.live and not browser.is_teacher else self.owner
        pages = self._pages[visitor.id]
        page = pages.pop(page_id, None) or Tab(page_id, browser, visitor)
        if page.hang_up:
            page.hang_up("")
        if page.expiry:
            page.expiry.cancel()
        if page.lesson:
            page.lesson.lose_touch()
        pages[page_id], page.hang_up = page, hang_up
        if len(pages) > MOST_PAGES:
            self._close(min(pages.values(), key=lambda each: bool(each.hang_up)), "crowded")
        self._tell_teacher()
        return page

    def leave(self, page: Tab, hang_up: Callable[[str], None]) -> None:
        """Note that a connection has ended, unless another has taken its place."""
        if page.hang_up is hang_up:
            page.hang_up = None
            if page.lesson:
                page.lesson.lose_touch()
            page.expiry = asyncio.get_running_loop().call_later(LINGER_SECONDS, self._close, page, "")
            self._tell_teacher()

    def hand_over(self, page: Tab, place: int) -> None:
        """Give a device to another of its pupils. Its pages then come back as that pupil's."""
        assert self.live
        self.live.switch_pupil(page.browser.device, place)
        for each in list(self._pages[page.visitor.id].values()):
            if each.browser == page.browser:
                self._close(each, "")

    async def close(self) -> None:
        for page in [page for pages in self._pages.values() for page in pages.values()]:
            self._close(page, "")
        await self.workers.close()
        self.owner.file.close()

    def _pupil_at(self, live: SharedClass, browser: Caller) -> Pupil:
        id = live.device(browser.device).current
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
        return any(page.hang_up for page in self._pages.get(visitor, {}).values())

    def _presence(self, pupil: str) -> Presence:
        if not self._is_here(pupil):
            return "away"
        return "quiet" if time.monotonic() - self._pupils[pupil].clicked_at > QUIET_SECONDS else "busy"

    def _close(self, page: Tab, reason: str) -> None:
        hang_up, page.hang_up = page.hang_up, None
        if hang_up:
            hang_up(reason)
        if page.expiry:
            page.expiry.cancel()
        if page.lesson:
            page.lesson.close()
        pages = self._pages[page.visitor.id]
        del pages[page.id]
        if not pages:
            del self._pages[page.visitor.id]
            self._pupils.pop(page.visitor.id, None)
        self._tell_teacher()

    def _close_pages_of(self, pupil: str, reason: str) -> None:
        for page in list(self._pages.get(pupil, {}).values()):
            self._close(page, reason)

    def _class_changed(self, pupil: str | None) -> None:
        assert self.live
        if pupil and self.live.members[pupil].is_removed:
            self._close_pages_of(pupil, "removed")
        for pages in [self._pages.get(pupil, {})] if pupil else self._pages.values():
            for page in pages.values():
                page.tell_of_the_class()
        self._tell_teacher()

    def _merged(self, newcomer: str, earlier: str) -> None:
        self._close_pages_of(newcomer, "")
        self._close_pages_of(earlier, "")

    def _tell_teacher(self) -> None:
        for page in self._pages.get(self.owner.id, {}).values() if self.live else ():
            page.tell_of_the_class()
