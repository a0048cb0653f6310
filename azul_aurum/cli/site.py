"""`azul-aurum site`"""

import argparse
import asyncio
import mimetypes
import signal
import socket
from contextlib import ExitStack, suppress
from pathlib import Path
from urllib.parse import urlsplit

from tornado.httpserver import HTTPServer
from tornado.web import Application, StaticFileHandler

from azul_aurum.classroom import lessons as course
from azul_aurum.classroom import network
from azul_aurum.classroom.export.folder import claimed
from azul_aurum.classroom.site import runtime
from azul_aurum.cli import export
from azul_aurum.core.errors import Problems
from azul_aurum.core.language import _
from azul_aurum.records.files import user_path

_USUAL_PORT = 8000


def add_arguments(parser: argparse.ArgumentParser) -> None:
    export.add_arguments(parser)
    parser.add_argument(
        "--pyodide",
        metavar="DIR",
        help=_("Take Python for the browser from this copy of Pyodide, not from npm."),
    )
    parser.add_argument(
        "--cdn",
        action="store_true",
        help=_("Have visitors load Python from Pyodide's own CDN, which is another host. This needs no npm."),
    )
    parser.add_argument("--serve", action="store_true", help=_("Then show the site, on this computer only."))
    network.add_server_arguments(parser)


def _check(args: argparse.Namespace) -> None:
    problems = Problems()
    if args.cdn and args.pyodide is not None:
        problems.add(_("Give --pyodide or --cdn, not both."))
    for option, given in {"--port": args.port is not None, "--no-browser": args.no_browser}.items():
        if given and not args.serve:
            problems.add(_("{option} needs --serve.", option=option))
    problems.check()


def _build(args: argparse.Namespace, folder: Path) -> None:
    from azul_aurum.classroom.site.pages import SiteWriter

    lessons = course.lessons_to_publish(args.dir, args.lessons, args.lang)
    with claimed(folder) as draft:
        if args.cdn:
            pyodide = None
        else:
            pyodide = runtime.fetch() if args.pyodide is None else runtime.read(user_path(args.pyodide))
        SiteWriter(draft, course.in_one_language(lessons) if args.lang_given else lessons, pyodide).write()
    print(_("Done. To publish the site, put all of {path} on any web server.", path=folder))
    if args.cdn:
        print(_("This site loads Python from another host, {host}.", host=urlsplit(runtime.CDN).hostname))


async def _serve(folder: Path, sockets: list[socket.socket], *, open_browser: bool) -> None:
    mimetypes.add_type("text/javascript", ".js")  # Windows' registry may call it plain text.
    files = ("/(.*)", StaticFileHandler, {"path": str(folder), "default_filename": "index.html"})
    HTTPServer(Application([files], log_function=lambda _request: None)).add_sockets(sockets)
    url = network.url(network.LOOPBACK, sockets[0].getsockname()[1], "/")
    network.announce(url)
    if open_browser:
        network.open_browser(url)
    await asyncio.Event().wait()


def run(args: argparse.Namespace) -> int:
    _check(args)
    folder = user_path(args.folder)
    with ExitStack() as stack:
        # A port that is in use is better known before the build than after it.
        listening = network.listen(network.LOOPBACK, args.port, usual=_USUAL_PORT) if args.serve else []
        sockets = [stack.enter_context(each) for each in listening]
        _build(args, folder)
        if args.serve:
            # A shell starts a background job with this signal ignored.
            signal.signal(signal.SIGINT, signal.default_int_handler)
            with suppress(KeyboardInterrupt):
                asyncio.run(_serve(folder, sockets, open_browser=not args.no_browser))
    return 0
