"""All that a browser can ask for: a lesson's page, our own files, and one socket."""

import asyncio

from aiohttp import web
from aiohttp.typedefs import Handler

from azul_aurum.classroom.present import together_page
from azul_aurum.classroom.present.access import Access, Caller
from azul_aurum.classroom.present.assets import Assets, Body
from azul_aurum.classroom.present.connection import Connection
from azul_aurum.classroom.present.pages import Role, ServedPages
from azul_aurum.classroom.present.room import Room
from azul_aurum.core.language import LANGUAGES

_RUN_SECONDS = 2
"""How long a lesson's page waits for its cells, before it is sent without them."""
_SAFETY = {"Content-Security-Policy": "frame-ancestors 'self'", "X-Content-Type-Options": "nosniff"}


def _respond(
    request: web.Request, body: Body, *, status: int = 200, caching: str = "no-store"
) -> web.Response:
    headers = {**_SAFETY, "Cache-Control": caching, "Vary": "Accept-Encoding"}
    content, is_text = body.content, body.content_type.startswith("text/")
    if is_text and "gzip" in request.headers.get("Accept-Encoding", ""):
        content, headers["Content-Encoding"] = body.compressed, "gzip"
    charset = "utf-8" if is_text else None
    return web.Response(
        body=content, status=status, headers=headers, content_type=body.content_type, charset=charset
    )


def _redirect(address: str) -> web.Response:
    return web.Response(status=302, headers={"Location": address, "Cache-Control": "no-store"})


class Routes:
    """The handlers for the server's addresses."""

    def __init__(self, room: Room, access: Access, base: str, invitation: str) -> None:
        """`base` is the path that we are served under. In a shared class, `invitation` is the pupils' address."""
        self._room, self._access, self._base = room, access, base
        self._assets = Assets()
        self._pages = ServedPages(self._assets, base, invitation)

    def application(self) -> web.Application:
        """Make the aiohttp application. Every route is a GET, so any post is refused, wherever it comes from."""
        application, base = web.Application(middlewares=[self._explain_refusals]), self._base
        application.add_routes(
            [
                web.get(base, self._door),
                web.get(f"{base}join", self._invitation),
                web.get(f"{base}teacher", self._teachers_door),
                web.get(f"{base}lessons/{{path:.+}}", self._lesson),
                web.get(f"{base}static/{{version}}/{{name:.+}}", self._asset),
                web.get(f"{base}socket", self._socket),
                *([web.get(base[:-1], self._door)] if base != "/" else []),
            ]
        )
        return application

    @web.middleware
    async def _explain_refusals(self, request: web.Request, handler: Handler) -> web.StreamResponse:
        try:
            return await handler(request)
        except (web.HTTPForbidden, web.HTTPNotFound) as refusal:
            return _respond(request, self._pages.error(refusal.status), status=refusal.status)

    def _caller(self, request: web.Request) -> Caller:
        """Return the browser that is asking, or refuse one that has neither a cookie nor the token."""
        if caller := self._access.known(request):
            return caller
        if self._room.live and (old := self._access.known_to_version_2(request)):
            self._room.live.resume(old[0].device, old[1])
            return old[0]
        if caller := self._access.admitted(request):
            return caller
        raise web.HTTPForbidden

    def _role(self, caller: Caller) -> Role:
        if not self._room.live:
            return "owner"
        if not self._room.live.is_class:
            return "guest"
        return "teacher" if caller.is_teacher else "pupil"

    def _lobby_for(self, request: web.Request) -> web.Response:
        """Send a browser to the lobby, in its own language if we have that."""
        wanted = request.headers.get("Accept-Language", "")[:2]
        first = next(iter(self._room.library.lessons(for_pupil=True).values()))
        return _redirect(
            f"{self._base}lessons/{together_page.path(wanted if wanted in LANGUAGES else first.language)}"
        )

    def _welcome(self, caller: Caller, response: web.Response) -> web.Response:
        self._access.remember(caller, response)
        return response

    async def _door(self, request: web.Request) -> web.Response:
        caller = self._caller(request)
        if self._role(caller) == "guest":
            return self._welcome(caller, self._lobby_for(request))
        lessons = self._room.library.lessons(for_pupil=self._role(caller) == "pupil")
        return self._welcome(caller, _redirect(self._pages.address(next(iter(lessons.values())))))

    async def _teachers_door(self, request: web.Request) -> web.Response:
        """Exchange the teacher's secret for a cookie at once, so that it never stays in the address bar."""
        if not (self._room.live and self._access.has_teachers_secret(request)):
            raise web.HTTPForbidden
        first_page = _redirect(f"{self._base}join") if self._room.live.is_class else self._lobby_for(request)
        return self._welcome(Caller("teacher", is_teacher=True), first_page)

    async def _invitation(self, request: web.Request) -> web.Response:
        caller = self._caller(request)
        if not self._room.live:
            raise web.HTTPNotFound
        return self._welcome(
            caller, _respond(request, self._pages.invitation(is_class=self._room.live.is_class))
        )

    async def _lesson(self, request: web.Request) -> web.Response:
        caller, library = self._caller(request), self._room.library
        role = self._role(caller)
        for_pupil = role in ("pupil", "guest")
        lesson = library.find(request.match_info["path"], for_pupil=for_pupil)
        if not lesson:
            raise web.HTTPNotFound
        lesson = library.read_again(lesson)
        await asyncio.wait([running := library.run_of(lesson)], timeout=_RUN_SECONDS)
        run = running.result() if running.done() and not running.cancelled() else None
        page = self._pages.lesson(lesson, library.lessons(for_pupil=for_pupil), run, role)
        return self._welcome(caller, _respond(request, page))

    async def _asset(self, request: web.Request) -> web.Response:
        is_current = request.match_info["version"] == self._assets.version
        if not (is_current and (body := await self._assets.get(request.match_info["name"]))):
            raise web.HTTPNotFound
        return _respond(request, body, caching="max-age=31536000, immutable")

    async def _socket(self, request: web.Request) -> web.StreamResponse:
        if not self._access.is_from_our_page(request):
            raise web.HTTPForbidden
        if caller := self._access.known(request):
            connection = Connection(self._room, caller, request, self._assets.version)
            await connection.serve()
            return connection.socket
        # A browser tells a page nothing about a refused socket, so this one opens just to say why.
        socket = web.WebSocketResponse(max_msg_size=1, timeout=1)
        await socket.prepare(request)
        await socket.send_json({"notice": "moved"})
        await socket.close()
        return socket
