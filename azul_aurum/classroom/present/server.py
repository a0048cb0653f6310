"""A server with only the routes that a lesson needs."""

import asyncio
import logging
import re
import signal
import socket
import sys
import tempfile
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, nullcontext, suppress
from typing import Any

from jupyter_server.auth import AllowAllAuthorizer
from jupyter_server.services.kernels.connection.channels import ZMQChannelsWebsocketConnection
from jupyter_server.services.kernels.kernelmanager import AsyncMappingKernelManager, ServerKernelManager
from tornado.httpserver import HTTPServer
from tornado.web import Application
from traitlets.config import Config

from azul_aurum.classroom.forking import ForkingProvisioner, Template, can_fork
from azul_aurum.classroom.kernels import OwnKernelSpecs, pin_data_folder
from azul_aurum.classroom.lessons import Lesson
from azul_aurum.classroom.network import Base
from azul_aurum.classroom.page import STATIC
from azul_aurum.classroom.present import class_handlers, handlers, voila
from azul_aurum.classroom.present.attendance import Attendance
from azul_aurum.classroom.present.entrance import Entrance
from azul_aurum.classroom.present.room import Limits, Room
from azul_aurum.classroom.present.visitors import Browsers
from azul_aurum.widgets.shared_class import open_class

# Without execute_request among them, a visitor can work the widgets but run no code.
WIDGET_MESSAGES = ["comm_open", "comm_close", "comm_msg", "comm_info_request", "kernel_info_request"]
_LONGEST_SOCKET = 100  # characters in the path of one
_SEAT = r"(?P<seat_id>[0-9a-f-]{36})"
_ROUTES: list[Any] = [
    (r"/?", handlers.Door),
    (r"/join", handlers.Join),
    (r"/teacher", class_handlers.TeacherDoor),
    (r"/class/name", class_handlers.Name),
    (r"/class/bring", class_handlers.Bring),
    (r"/class/news", class_handlers.News),
    (r"/lessons/(.+)", handlers.LessonPage),
    (r"/learner/([0-9]{1,3})", handlers.ChangeLearner),
    (r"/static/(.+)", handlers.OwnFiles, {"path": str(STATIC)}),
    (rf"/pulse/{_SEAT}", handlers.Pulse),
    (rf"/voila/api/shutdown/{_SEAT}", handlers.Leave),
    (rf"/api/kernels/{_SEAT}", handlers.KernelModel),
    (rf"/api/kernels/{_SEAT}/channels", handlers.KernelChannels),
]


class _Kernel(ServerKernelManager):
    parent: Any

    async def start_kernel(self, *args: Any, **options: Any) -> None:  # type: ignore[override]
        if template := self.parent.template:
            self.provisioner = ForkingProvisioner(
                kernel_id=options["kernel_id"], kernel_spec=self.kernel_spec, parent=self
            )
            self.provisioner.template = template
            # Ports are chosen before a kernel takes them, and in a crowd another may take one first.
            if len(address := f"{self.parent.connection_dir}/{options['kernel_id'][:8]}") < _LONGEST_SOCKET:
                self.transport, self.ip, self.cache_ports = "ipc", address, False
        # One file of history would have a whole class waiting for each other.
        await super().start_kernel(*args, extra_arguments=["--HistoryManager.enabled=False"], **options)


@contextmanager
def _kernels(folder: str, *, shared: bool) -> Iterator[AsyncMappingKernelManager]:
    """None of the user's Jupyter settings is read, as they might loosen ours."""
    pin_data_folder()
    manager: Any = AsyncMappingKernelManager(
        config=Config({"KernelManager": {"autorestart": False}}),
        kernel_manager_class=f"{__name__}._Kernel",
        kernel_spec_manager=OwnKernelSpecs(),
        root_dir=folder,
        connection_dir=folder,
        allowed_message_types=WIDGET_MESSAGES,
        allow_tracebacks=False,  # They quote the lesson's code.
        # A page that comes back asks for its widgets afresh, so it needs no old messages.
        buffer_offline_messages=False,
    )
    with closing(Template(folder, for_class=shared)) if can_fork() else nullcontext() as manager.template:
        yield manager


def _application(
    room: Room,
    lessons: dict[str, Lesson],
    entrance: Entrance,
    invitation: str,
    *,
    new_class: bool,
    base: Base,
) -> Application:
    cookies: dict[str, Any] = {"path": base.path} | (
        {"secure": True} if base.origin.startswith("https:") else {}
    )
    browsers = Browsers(entrance.token, cookies, shared=bool(invitation))
    routes = [(re.escape(base.path[:-1]) + path, *rest) for path, *rest in (*_ROUTES, *voila.routes())]
    return Application(
        routes,
        base_url=base.path,
        allow_origin=base.origin,  # A proxy may give its own name for us as the host.
        xsrf_cookie_kwargs=cookies,
        default_handler_class=handlers.Missing,
        log_function=lambda _request: None,
        allow_remote_access=True,
        cookie_secret=entrance.cookie_secret,
        identity_provider=browsers,
        authorizer=AllowAllAuthorizer(identity_provider=browsers),
        kernel_manager=room.manager,
        kernel_websocket_connection_class=ZMQChannelsWebsocketConnection,
        room=room,
        lessons=lessons,
        invitation=invitation,
        teacher_secret=entrance.teacher_secret,
        attendance=Attendance(open_class(), room, new=new_class) if invitation else None,
    )


async def _run(application: Application, sockets: list[socket.socket], on_ready: Callable[[], None]) -> None:
    stop, loop = asyncio.Event(), asyncio.get_running_loop()
    for name in ("SIGINT", "SIGTERM", "SIGHUP"):
        if hasattr(signal, name):
            signal.signal(getattr(signal, name), lambda *_: loop.call_soon_threadsafe(stop.set))
    room: Room = application.settings["room"]
    # Files are uploaded through the widgets' socket, so no request has a body to speak of.
    server = HTTPServer(application, max_body_size=10_000)
    server.add_sockets(sockets)
    try:
        on_ready()
        while not stop.is_set():
            room.sweep()
            if attendance := application.settings["attendance"]:
                attendance.sweep()
            with suppress(TimeoutError):
                await asyncio.wait_for(stop.wait(), 0.5)
    finally:
        server.stop()
        await server.close_all_connections()
        await room.close()


def serve(
    lessons: dict[str, Lesson],
    limits: Limits,
    sockets: list[socket.socket],
    *,
    entrance: Entrance,
    invitation: str,
    on_ready: Callable[[], None],
    base: Base,
    new_class: bool = False,
) -> None:
    """Until Ctrl+C. Kernels work in an empty folder, well away from the teacher's files."""
    logging.basicConfig(level=logging.ERROR, format="%(message)s")

    async def main(folder: str) -> None:
        with _kernels(folder, shared=bool(invitation)) as kernels:
            application = _application(
                Room(kernels, limits), lessons, entrance, invitation, new_class=new_class, base=base
            )
            await _run(application, sockets, on_ready)

    # Windows' usual event loop cannot watch the kernels' sockets.
    loop = asyncio.SelectorEventLoop if sys.platform == "win32" else None
    with (
        tempfile.TemporaryDirectory(prefix="azul-aurum-", ignore_cleanup_errors=True) as folder,
        asyncio.Runner(loop_factory=loop) as runner,
    ):
        runner.run(main(folder))
