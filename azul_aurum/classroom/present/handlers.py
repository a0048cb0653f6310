"""All that a visitor can ask for: a lesson's page, their own seat, and their own kernel's widgets."""

import asyncio
from base64 import b64decode
from contextlib import suppress
from pathlib import Path
from typing import Any

from jupyter_server.base.handlers import JupyterHandler
from jupyter_server.services.kernels.websocket import KernelWebsocketHandler
from tornado.web import HTTPError, RequestHandler, StaticFileHandler
from tornado.websocket import WebSocketClosedError

from azul_aurum.classroom.lessons import Lesson, as_last_saved
from azul_aurum.classroom.present import pages, voila
from azul_aurum.classroom.present.attendance import Attendance
from azul_aurum.classroom.present.room import Room, Seat
from azul_aurum.classroom.present.visitors import Pupil, is_teacher
from azul_aurum.core.language import speaking
from azul_aurum.widgets.hosting import TEACHER

_MOST_SOCKETS = 8  # to one kernel


def _visitor(handler: RequestHandler) -> str:
    """Empty for the owner, whose work is the same in every browser and in JupyterLab."""
    if handler.current_user is None:
        raise HTTPError(403)
    if not handler.settings["invitation"]:
        return ""
    return TEACHER if is_teacher(handler) else Pupil.of(handler).id


def _own_seat(handler: RequestHandler, seat_id: str) -> Seat:
    room: Room = handler.settings["room"]
    if seat := room.find(_visitor(handler), seat_id):
        return seat
    raise HTTPError(404)


async def _running_seat(handler: RequestHandler, seat_id: str) -> Seat:
    """Once its lesson has run. Until then, the kernel's messages would hold the lesson's code."""
    seat = _own_seat(handler, seat_id)
    await asyncio.wait([seat.ready])
    if not await handler.settings["room"].is_working(seat):
        raise HTTPError(404)
    return seat


class OwnFiles(StaticFileHandler):
    def set_extra_headers(self, path: str) -> None:
        self.set_header("Cache-Control", "no-cache")  # They change with an upgrade, at the same address.


class Guarded(JupyterHandler):
    """Needs the token, or the cookie that the token earns."""

    async def prepare(self, **options: Any) -> None:
        await super().prepare(**options)
        self.set_header("Cache-Control", "no-store")
        self.room: Room = self.settings["room"]
        self.attendance: Attendance | None = self.settings["attendance"]
        self.visitor = _visitor(self)
        self.lessons: dict[str, Lesson] = {
            path: lesson
            for path, lesson in self.settings["lessons"].items()
            if self.visitor == TEACHER or not lesson.for_teacher
        }

    def get_login_url(self) -> str:
        raise HTTPError(403)  # There is no form to log in with, only the address.

    def lesson(self, path: str) -> Lesson:
        if self.visitor == TEACHER and path in pages.registers():
            return pages.registers()[path]
        if path not in self.lessons:
            raise HTTPError(404)
        return self.lessons[path]

    async def report(self, seat: Seat, *, outputs: bool) -> None:
        answer: dict[str, object] = {"kernel": seat.id, "room": self.room.id, "state": "preparing"}
        if not seat.ready.done():
            answer["progress"] = seat.cells_run / max(1, len(seat.lesson.code))
        elif await self.room.is_working(seat):
            answer |= {"state": "ready", "connected": bool(seat.sockets), "outputs": outputs and seat.outputs}
        else:
            answer["state"] = "stopped" if seat in self.room.seats else "closed"
            self.room.release(seat)
        self.finish(answer)

    def write_error(self, status_code: int, **_details: Any) -> None:
        self.finish(pages.error_page(self.base_url, status_code, shared=bool(self.settings["invitation"])))


class Missing(Guarded):
    async def prepare(self, **options: Any) -> None:
        await super().prepare(**options)
        raise HTTPError(404)


class Door(Guarded):
    def get(self) -> None:
        self.redirect(pages.address(self.base_url, next(iter(self.lessons.values()))))


class Join(Guarded):
    def get(self) -> None:
        if not self.settings["invitation"]:
            raise HTTPError(404)
        self.finish(pages.join_page(self.base_url, self.settings["invitation"]))


class LessonPage(Guarded):
    def get(self, path: str) -> None:
        if (cell := self.get_argument("picture", None)) is not None:
            self._send_picture(self.lesson(path), cell)
            return
        self.xsrf_token  # noqa: B018 - reading it sets the cookie that the page's own requests must quote
        if path in self.lessons:
            self.settings["lessons"][path] = self.lessons[path] = as_last_saved(self.lessons[path])
        lesson, learner, member = self.lesson(path), None, None
        if self.attendance and self.visitor != TEACHER:
            (learner := Pupil.of(self)).remember(self)
            member = self.attendance.live.roll.now().find(self.visitor)
        # MathJax is slow to load, and is only for formulas in HTML outputs, which the course does not have.
        own = Path(lesson.key).is_absolute() or any("$" in source for source in lesson.code)
        config = voila.page_config(self.base_url, mathjax=own)
        self.finish(
            pages.lesson_page(
                lesson,
                self.lessons,
                base=self.base_url,
                config=config,
                learner=learner,
                joining=bool(learner) and not (member and member.joined),
                teaching=self.visitor == TEACHER,
            )
        )

    def _send_picture(self, lesson: Lesson, cell: str) -> None:
        if not (picture := pages.saved_pictures(lesson).get(cell)):
            raise HTTPError(404)
        self.set_header("Content-Type", "image/png")
        self.finish(b64decode(picture.data["image/png"]))

    async def post(self, path: str) -> None:
        """Take a seat. A link's preview never asks for one."""
        lesson, attendance = self.lesson(path), self.visitor != TEACHER and self.attendance
        with speaking(lesson.language):
            is_on_roll = not attendance or attendance.member(self.visitor)
        if attendance and attendance.is_removed(self.visitor):
            self.finish({"state": "removed"})
        elif is_on_roll and (seat := self.room.take(self.visitor, lesson)):
            await self.report(seat, outputs=True)
        else:
            self.finish({"state": "full"})


class ChangeLearner(Guarded):
    def post(self, number: str) -> None:
        learner = Pupil.of(self)
        if self.visitor in ("", TEACHER) or int(number) not in learner.choices:
            raise HTTPError(404)
        if int(number) != learner.number:
            for seat in self.room.seats_of(self.visitor):
                self.room.release(seat)
        Pupil(learner.browser, int(number), max(int(number), learner.known)).remember(self)
        self.finish({"state": "changed"})


class Pulse(Guarded):
    """How a seat stands. It never takes one, so two pages of one visitor cannot fight over it."""

    async def post(self, seat_id: str) -> None:
        if self.get_argument("room", self.room.id) != self.room.id:
            self.finish({"state": "stopped"})  # with the server that gave the seat
            return
        seat = _own_seat(self, seat_id)
        self.room.hear(seat, used=self.get_argument("used", "") == "true" or self.visitor == TEACHER)
        await asyncio.wait([seat.ready], timeout=0.5)
        await self.report(seat, outputs=self.get_argument("outputs", "") == "true")


class Leave(Guarded):
    """A page asks for a shutdown when it is left. We wait a little, in case it is a reload."""

    def post(self, seat_id: str) -> None:
        self.room.leave(_own_seat(self, seat_id))


class KernelModel(Guarded):
    """The front end loads while the lesson runs, and then waits for this answer."""

    async def get(self, seat_id: str) -> None:
        seat = await _running_seat(self, seat_id)
        self.finish(self.room.manager.kernel_model(seat.kernel.id) | {"id": seat.id})


_Channels: Any = KernelWebsocketHandler  # It has no annotations.


class KernelChannels(_Channels):  # type: ignore[misc]
    connection: object = None  # Jupyter's, from `pre_get` until the socket closes

    @property
    def _is_seated(self) -> bool:
        """Afterwards the kernel may be running another lesson, whose code would be in its messages."""
        return self.seat in self.settings["room"].seats

    async def get(self, seat_id: str) -> None:
        self.seat = await _running_seat(self, seat_id)
        await super().get(self.seat.kernel.id)

    async def pre_get(self) -> None:
        await super().pre_get()
        if self.connection is None:  # The page went while Jupyter waited for the kernel.
            raise HTTPError(410)

    async def open(self, kernel_id: str) -> None:
        self.seat.sockets.append(self)
        if len(self.seat.sockets) > _MOST_SOCKETS:
            self.seat.sockets.pop(0).close()
        await super().open(kernel_id)

    def on_message(self, message: str | bytes) -> None:
        if not self._is_seated:
            self.close()
            return
        # Jupyter believes the count of parts that begins a frame, and a wild one would stall the whole server.
        if isinstance(message, bytes):
            v1 = self.selected_subprotocol is not None
            if (int.from_bytes(message[:8], "little") if v1 else int.from_bytes(message[:4], "big")) > 1000:
                self.close()
                return
        super().on_message(message)

    def write_message(self, message: str | bytes, binary: bool = False) -> None:
        """A page that has gone is no news, and must not fill the teacher's terminal."""
        if not self._is_seated:
            self.close()
            return
        with suppress(WebSocketClosedError):
            super().write_message(message, binary).add_done_callback(
                lambda sent: sent.cancelled() or sent.exception()
            )

    def on_close(self) -> None:
        if self.connection is None:  # It never opened.
            return
        if self in self.seat.sockets:
            self.seat.sockets.remove(self)
        super().on_close()

    def write_error(self, status_code: int, **_details: Any) -> None:
        self.finish()  # Jupyter's error page needs files that we do not serve, and no socket shows a page.
