"""Voilà, with our template, and with only the routes that a lesson needs."""

import asyncio
import logging
import signal
import socket
import sys
import tempfile
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from tornado.httpserver import HTTPServer
from tornado.web import Application, StaticFileHandler
from traitlets.config import Config
from voila.app import Voila
from voila.configuration import VoilaConfiguration
from voila.utils import get_page_config

from azul_aurum.classroom.kernels import OwnKernelSpecs
from azul_aurum.classroom.lessons import Lesson
from azul_aurum.classroom.present import handlers, pages
from azul_aurum.classroom.present.room import Limits, Room

# Without execute_request among them, a visitor can work the widgets but run no code.
WIDGET_MESSAGES = ["comm_open", "comm_close", "comm_msg", "comm_info_request", "kernel_info_request"]
_VOILAS_OWN_FILES = ("/voila/static/", "/voila/labextensions/", "/voila/api/themes/")
_EXTENSIONS = ["anywidget", "@jupyter-widgets/jupyterlab-manager", "@voila-dashboards/widgets-manager8"]
_KERNEL = r"(?P<kernel_id>[0-9a-f-]{36})"


def _voila(folder: str, token: str) -> Any:
    """Made without `initialize`, which would read the user's own Voilà settings and might loosen ours."""
    config = {
        "VoilaConfiguration": {
            "kernel_spec_manager_class": OwnKernelSpecs,
            "extension_allowlist": _EXTENSIONS,
        },
        "KernelManager": {"autorestart": False},
        # A page that comes back asks for its widgets afresh, so it needs no old messages.
        "MappingKernelManager": {"buffer_offline_messages": False, "root_dir": folder},
    }
    voila = Voila(
        config=Config(config), root_dir=folder, connection_dir=folder, token=token, log_level=logging.ERROR
    )
    voila.voila_configuration = VoilaConfiguration(parent=voila)
    voila.setup_template_dirs()
    return voila


def _application(voila: Any, limits: Limits, **ours: Any) -> Application:
    settings = voila.init_settings()
    voila.kernel_manager.allowed_message_types = WIDGET_MESSAGES
    page_config = get_page_config("/", settings, voila.log, voila.voila_configuration)
    routes = [route for route in voila.init_handlers() if route[0].startswith(_VOILAS_OWN_FILES)]
    routes += [
        (r"/", handlers.Door),
        (r"/join", handlers.Join),
        (r"/lessons/(.+)", handlers.LessonPage),
        (r"/template/(.+)", StaticFileHandler, {"path": str(pages.TEMPLATE / "static")}),
        (rf"/pulse/{_KERNEL}", handlers.Pulse),
        (rf"/voila/api/shutdown/{_KERNEL}", handlers.Leave),
        (rf"/api/kernels/{_KERNEL}", handlers.KernelModel),
        (rf"/api/kernels/{_KERNEL}/channels", handlers.KernelChannels),
    ]
    return Application(
        routes,
        default_handler_class=handlers.Missing,
        log_function=lambda _request: None,
        room=Room(voila.kernel_manager, limits),
        page_config=page_config,
        **settings | ours,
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
            room.tidy()
            with suppress(TimeoutError):
                await asyncio.wait_for(stop.wait(), 1)
    finally:
        server.stop()
        await server.close_all_connections()
        await room.close()


def serve(
    lessons: dict[str, Lesson],
    limits: Limits,
    sockets: list[socket.socket],
    *,
    token: str,
    invitation: str,
    on_ready: Callable[[], None],
) -> None:
    """Until Ctrl+C. Kernels work in an empty folder, well away from the teacher's files."""
    logging.getLogger("tornado").setLevel(logging.ERROR)

    async def main(folder: str) -> None:
        application = _application(_voila(folder, token), limits, lessons=lessons, invitation=invitation)
        await _run(application, sockets, on_ready)

    # Windows' usual event loop cannot watch the kernels' sockets.
    loop = asyncio.SelectorEventLoop if sys.platform == "win32" else None
    with (
        tempfile.TemporaryDirectory(prefix="azul-aurum-", ignore_cleanup_errors=True) as folder,
        asyncio.Runner(loop_factory=loop) as runner,
    ):
        runner.run(main(folder))
