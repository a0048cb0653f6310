"""All that a visitor can ask for: a lesson's page, their own seat, and their own kernel's widgets."""

import asyncio
from typing import Any

from jupyter_server.base.handlers import JupyterHandler
from tornado.web import HTTPError, RequestHandler
from voila.tornado.kernel_websocket_handler import VoilaKernelWebsocketHandler

from azul_aurum.classroom.lessons import Lesson
from azul_aurum.classroom.present import pages
from azul_aurum.classroom.present.room import Room, Seat


def _own_seat(handler: RequestHandler, kernel_id: str) -> Seat:
    room: Room = handler.settings["room"]
    if handler.current_user is None:
        raise HTTPError(403)
    if seat := room.find(handler.current_user.username, kernel_id):
        return seat
    raise HTTPError(404)


async def _is_alive(room: Room, seat: Seat) -> bool:
    return seat in room.seats and bool(await room.manager.get_kernel(seat.kernel.id).is_alive())


class Guarded(JupyterHandler):
    """Needs the token, or the cookie that the token earns. The cookie also tells visitors apart."""

    async def prepare(self, **options: Any) -> None:
        await super().prepare(**options)
        self.set_header("Cache-Control", "no-store")
        self.room: Room = self.settings["room"]
        self.lessons: dict[str, Lesson] = self.settings["lessons"]
        if self.current_user is None:
            raise HTTPError(403)

    def get_login_url(self) -> str:
        raise HTTPError(403)  # There is no form to log in with, only the address.

    def lesson(self, path: str) -> Lesson:
        if path not in self.lessons:
            raise HTTPError(404)
        return self.lessons[path]

    def write_error(self, status_code: int, **_details: Any) -> None:
        self.finish(pages.error_page(status_code))


class Missing(Guarded):
    async def prepare(self, **options: Any) -> None:
        await super().prepare(**options)
        raise HTTPError(404)


class Door(Guarded):
    def get(self) -> None:
        self.redirect(pages.address(next(iter(self.lessons.values()))))


class Join(Guarded):
    def get(self) -> None:
        if not self.settings["invitation"]:
            raise HTTPError(404)
        self.finish(pages.join_page(self.settings["invitation"]))


class LessonPage(Guarded):
    def get(self, path: str) -> None:
        self.xsrf_token  # noqa: B018 - reading it sets the cookie that the page's own requests must quote
        config, shared = self.settings["page_config"], bool(self.settings["invitation"])
        self.finish(pages.lesson_page(self.lesson(path), self.lessons, config=config, shared=shared))

    async def post(self, path: str) -> None:
        """Take a seat. The page asks again until its lesson has run, and a link's preview never asks."""
        seat = self.room.take(self.current_user.username, self.lesson(path))
        if seat is None:
            self.finish({"state": "full"})
            return
        await asyncio.wait([seat.ready], timeout=0.5)
        answer: dict[str, object] = {"kernel": seat.kernel.id, "state": "preparing"}
        if not seat.ready.done():
            answer["progress"] = len(seat.outputs) / max(1, len(seat.lesson.code))
        elif seat.ready.cancelled() or seat.ready.exception() or not await _is_alive(self.room, seat):
            if not seat.ready.cancelled():
                self.log.error("%s: %r", path, seat.ready.exception() or "the kernel stopped")
            self.room.release(seat)
            answer["state"] = "closed"
        else:
            answer |= {"state": "ready", "outputs": seat.outputs}
        self.finish(answer)


class Pulse(Guarded):
    async def post(self, kernel_id: str) -> None:
        seat = _own_seat(self, kernel_id)
        self.room.hear(seat, used=self.get_argument("used", "") == "true")
        if not await _is_alive(self.room, seat):
            self.room.release(seat)
            raise HTTPError(404)
        self.finish({"connected": self.room.manager.kernel_model(kernel_id)["connections"] > 0})


class Leave(Guarded):
    """Voilà's page asks for a shutdown when it is left. We wait a little, in case it is a reload."""

    def post(self, kernel_id: str) -> None:
        self.room.leave(_own_seat(self, kernel_id))


class KernelModel(Guarded):
    def get(self, kernel_id: str) -> None:
        _own_seat(self, kernel_id)
        self.finish(self.room.manager.kernel_model(kernel_id))


class KernelChannels(VoilaKernelWebsocketHandler):  # type: ignore[misc]
    async def get(self, kernel_id: str) -> None:
        _own_seat(self, kernel_id)
        await super().get(kernel_id)

    def write_error(self, status_code: int, **_details: Any) -> None:
        self.finish()  # Jupyter's error page needs files that we do not serve, and no socket shows a page.
