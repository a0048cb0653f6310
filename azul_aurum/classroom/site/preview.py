"""Serve a finished site on this computer, so that its maker can try it."""

import asyncio
import mimetypes
import signal
import socket
from contextlib import suppress
from pathlib import Path

from tornado.httpserver import HTTPServer
from tornado.web import Application, StaticFileHandler

from azul_aurum.classroom import network


async def _serve(folder: Path, sockets: list[socket.socket], *, open_browser: bool) -> None:
    mimetypes.add_type("text/javascript", ".js")  # Windows' registry may call it plain text.
    files = ("/(.*)", StaticFileHandler, {"path": str(folder), "default_filename": "index.html"})
    HTTPServer(Application([files], log_function=lambda _request: None)).add_sockets(sockets)
    url = network.url(network.LOOPBACK, sockets[0].getsockname()[1], "/")
    network.announce(url)
    if open_browser:
        network.open_browser(url)
    await asyncio.Event().wait()


def preview(folder: Path, sockets: list[socket.socket], *, open_browser: bool) -> None:
    """Serve the folder until Ctrl+C."""
    # A shell starts a background job with this signal ignored.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    with suppress(KeyboardInterrupt):
        asyncio.run(_serve(folder, sockets, open_browser=open_browser))
