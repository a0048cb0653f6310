"""One page's WebSocket: its requests, their replies, and the news that the server sends unasked.

A request is JSON with a `number` that counts up, an `action`, and what that action needs. It names a lesson, a widget
and a control, and nothing in it is ever run. A page sends one at a time, and sends it again after losing its
connection. So each reply waits until the change is on the disk, and no number is applied twice.
"""

import asyncio
import json
import time
from base64 import b64decode
from contextlib import suppress
from typing import Any, TypeVar

from aiohttp import WSMsgType, web

from azul_aurum.app.base.controller import Event
from azul_aurum.classroom.present import class_news
from azul_aurum.classroom.present.access import Caller
from azul_aurum.classroom.present.open_lesson import OpenLesson, Position, Surroundings
from azul_aurum.classroom.present.room import Room, TurnedAway
from azul_aurum.classroom.present.runs import code_version
from azul_aurum.classroom.present.visitors import Pupil
from azul_aurum.core.errors import InvalidInput
from azul_aurum.core.language import LANGUAGES, speaking
from azul_aurum.web.page_widget import Message

MOST_BYTES = 3_000_000
"""The size of the largest request: a file of 1 MB with a few small ones, twice put into base 64."""
_PING_SECONDS = 20
_SIGN_OF_LIFE_SECONDS = 5
"""The longest that a page hears nothing. A browser hides pings from a page, so it needs a message."""
_SEND_SECONDS = 30
"""How long a page may leave what it is sent unread."""
_FOLLOW_SECONDS = 0.25
"""The least time between two updates from the class."""

T = TypeVar("T")


class BadRequest(Exception):
    """No page of ours would send this, so its connection is closed."""


def _field(request: Message, name: str, kind: type[T]) -> T:
    if type(value := request.get(name)) is not kind:
        raise BadRequest
    return value


class Connection:
    """Answers one tab's requests and sends it news, until its socket closes."""

    def __init__(self, room: Room, caller: Caller, request: web.Request, version: str) -> None:
        """`version` is that of our scripts. A page with any other loads itself again."""
        self._room, self._caller, self._request, self._version = room, caller, request, version
        language = request.query.get("lang", "")
        self._language = language if language in LANGUAGES else "en"
        # We answer pings ourselves, so that a flood of them waits its turn like any other.
        self.socket = web.WebSocketResponse(
            heartbeat=_PING_SECONDS, autoping=False, max_msg_size=MOST_BYTES, timeout=1
        )
        self._ended = asyncio.Future[str]()
        self._sending = asyncio.Lock()
        """Held from making a message until it has gone, since each view leaves out what the one before held."""
        self._last_about: Message = {}

    async def serve(self) -> None:
        """Answer the page until either side hangs up."""
        await self.socket.prepare(self._request)
        hang_up = self._hang_up
        try:
            with speaking(self._language):
                self._tab = self._room.enter(self._caller, self._request.query.get("page", "")[:40], hang_up)
        except TurnedAway as refusal:
            await self._say_goodbye(refusal.args[0])
            return
        tasks = [asyncio.create_task(self._answer_requests()), asyncio.create_task(self._send_news())]
        try:
            endings: list[asyncio.Future[Any]] = [*tasks, self._ended]
            await asyncio.wait(endings, return_when=asyncio.FIRST_COMPLETED)
        finally:
            self._room.leave(self._tab, hang_up)
            for task in tasks:
                task.cancel()
        results = await asyncio.gather(*tasks, return_exceptions=True)
        await self._say_goodbye(self._ended.result() if self._ended.done() else "")
        for result in results:
            if isinstance(result, Exception) and not isinstance(result, BadRequest | OSError):
                raise result

    def _hang_up(self, reason: str) -> None:
        if not self._ended.done():
            self._ended.set_result(reason)

    async def _say_goodbye(self, reason: str) -> None:
        with suppress(OSError):
            async with asyncio.timeout(1):
                if reason:
                    await self.socket.send_json({"notice": reason})
                await self.socket.close()
        # A page that does not read would keep a closed connection open for as long as we had more to send.
        if self._request.transport:
            self._request.transport.abort()

    async def _send(self, message: Message) -> None:
        if self._room.live:
            await self._room.live.saver.wait_until_saved()
        if "view" in message:
            with speaking(self._language):
                of_class = self._room.live.saver.warning() if self._room.live else ""
                message["warning"] = of_class or self._tab.visitor.warning()
        async with asyncio.timeout(_SEND_SECONDS):
            await self.socket.send_str(json.dumps(message, separators=(",", ":")))

    async def _send_news(self) -> None:
        tab = self._tab
        while not self._ended.done():
            async with self._sending:
                async with self._room.turn_to_draw():
                    began, is_behind = time.monotonic(), tab.is_behind_the_class
                    news = self._take_news()
                    busy = time.monotonic() - began
                for message in news:
                    await self._send(message)
            if is_behind:
                # The teacher's view of a large class takes a while to make, and must not crowd out the pupils.
                await asyncio.sleep(min(max(_FOLLOW_SECONDS, 20 * busy), _SIGN_OF_LIFE_SECONDS))
            await self._wait_for_news()

    def _take_news(self) -> list[Message]:
        """Bring the page's widgets up to date, and return all that the page has yet to hear."""
        tab = self._tab
        tab.has_news.clear()
        with tab.visitor.being_served():
            if (tab.is_behind_the_class or tab.is_behind_its_table) and tab.lesson:
                tab.lesson.follow_the_class()
            tab.is_behind_the_class = tab.is_behind_its_table = False
            return [*self._news_of_class(), *(tab.lesson.take_news() if tab.lesson else ())]

    async def _wait_for_news(self) -> None:
        tab = self._tab
        while not tab.has_news.is_set():
            try:
                await asyncio.wait_for(tab.has_news.wait(), _SIGN_OF_LIFE_SECONDS)
            except TimeoutError:
                await self.socket.send_str("{}")
                if self._caller.is_teacher:
                    tab.tell_of_the_class()  # Pupils go quiet without doing anything.

    def _news_of_class(self) -> list[Message]:
        """Return who the page is for and where the class is called to, if that is not what it last heard."""
        with speaking(self._language):
            about = {"version": self._version, **class_news.about(self._room, self._tab)}
        is_new, self._last_about = about != self._last_about, about
        return [{"about": about}] if is_new else []

    async def _answer_requests(self) -> None:
        visitor = self._tab.visitor
        async for message in self.socket:
            await visitor.wait_for_turn()
            if message.type is WSMsgType.TEXT:
                await self._answer(message.data)
            elif message.type in (WSMsgType.PING, WSMsgType.PONG):
                with visitor.being_served():
                    pass
                if message.type is WSMsgType.PING:
                    await self.socket.pong(message.data)
            else:
                return

    async def _answer(self, text: str) -> None:
        tab = self._tab
        with tab.visitor.being_served():
            try:
                request = json.loads(text)
            except (ValueError, RecursionError):
                raise BadRequest from None
        if not isinstance(request, dict):
            raise BadRequest
        number = _field(request, "number", int)
        lesson = await self._open(_field(request, "lesson", str), _field(request, "version", str))
        async with self._sending:
            async with self._room.turn_to_draw():
                if self._ended.done():
                    return
                with tab.visitor.being_served(), speaking(self._language):
                    is_new = number > tab.visitor.receipts.get(tab.id, 0)
                    tab.visitor.note_request(tab.id, max(number, tab.visitor.receipts.get(tab.id, 0)))
                    reply = self._act(lesson, request, is_new=is_new) if lesson else {"is_stale": True}
            await self._send({**reply, "number": number})

    async def _open(self, path: str, version: str) -> OpenLesson | None:
        """Return the lesson that a page shows, once its cells have run. None means that the page is out of date."""
        tab, library = self._tab, self._room.library
        if tab.lesson and (tab.lesson.lesson.path, tab.lesson.version) == (path, version):
            return tab.lesson
        lesson = library.find(path, for_pupil=isinstance(tab.visitor, Pupil))
        if not lesson:
            return None
        await asyncio.wait([run := library.run_of(lesson)])
        if run.cancelled() or version != code_version(lesson):
            return None
        if tab.lesson:
            tab.lesson.close()
        around = Surroundings(tab.visitor, self._room.live, self._room.workers, tab.has_news.set)
        tab.lesson, self._language = OpenLesson(lesson, run.result(), around), lesson.language
        return tab.lesson

    def _act(self, lesson: OpenLesson, request: Message, *, is_new: bool) -> Message:
        """Do what a request asks. One that is not `is_new` was done before, and only its reply was lost."""
        tab, live = self._tab, self._room.live
        is_pupil = isinstance(tab.visitor, Pupil)
        match request.get("action"):
            case "watch":
                lesson.watch({_position(lesson, each) for each in _field(request, "places", list)})
            case "event" if is_new:
                tab.visitor.clicked_at = time.monotonic()
                return lesson.send(_position(lesson, request.get("place")), _event(request))
            case "open" if is_new:
                return lesson.open_link(
                    _position(lesson, request.get("place")), _field(request, "shared", str)
                )
            case "show" | "event" | "open":
                return lesson.show(_position(lesson, request.get("place")))
            case _any if not is_new:
                pass
            case "afresh" if not is_pupil:
                lesson.start_afresh()
            case "bring" if live and live.is_class and not is_pupil and not lesson.lesson.for_teacher:
                live.bring_everyone(lesson.lesson.path, _field(request, "step", str))
            case "join" if live and is_pupil:
                try:
                    live.join(tab.visitor.id, _field(request, "name", str))
                except InvalidInput as refusal:
                    return {"refusal": str(refusal)}
            case "hand over" if is_pupil:
                self._room.hand_over(tab, _field(request, "to", int))
            case _other:
                raise BadRequest
        return {}


def _position(lesson: OpenLesson, given: Any) -> Position:
    for position in lesson.positions():
        if given == list(position):
            return position
    raise BadRequest


def _event(request: Message) -> Event:
    context = None if request.get("context") is None else _field(request, "context", str)
    if "file" not in request:
        return Event(_field(request, "control", str), _field(request, "value", str), context)
    try:
        return Event(_field(request, "control", str), b64decode(_field(request, "file", str)), context)
    except ValueError:
        raise BadRequest from None
