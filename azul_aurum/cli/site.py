"""`azul-aurum site`: write the course as a website."""

import argparse
from contextlib import ExitStack
from pathlib import Path
from urllib.parse import urlsplit

from azul_aurum.classroom import network
from azul_aurum.classroom.export.folder import all_or_nothing
from azul_aurum.classroom.lessons import in_one_language, lessons_to_publish
from azul_aurum.classroom.site import runtime
from azul_aurum.classroom.site.preview import preview
from azul_aurum.cli import export, options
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
    parser.add_argument(
        "--serve", action="store_true", help=_("After making the site, open it on this computer.")
    )
    options.add_server_arguments(parser)


def _check_options(args: argparse.Namespace) -> None:
    problems = Problems()
    if args.cdn and args.pyodide is not None:
        problems.add(_("Give --pyodide or --cdn, not both."))
    for option, given in {"--port": args.port is not None, "--no-browser": args.no_browser}.items():
        if given and not args.serve:
            problems.add(_("{option} needs --serve.", option=option))
    problems.check()


def _build(args: argparse.Namespace, folder: Path) -> None:
    from azul_aurum.classroom.site.pages import SiteWriter  # Slow, and --help does not need it.

    lessons = lessons_to_publish(args.dir, args.lessons, args.lang)
    with all_or_nothing(folder) as draft:
        if args.cdn:
            pyodide = None
        else:
            pyodide = runtime.fetch() if args.pyodide is None else runtime.read(user_path(args.pyodide))
        SiteWriter(draft, in_one_language(lessons) if args.lang_given else lessons, pyodide).write()
    print(_("Done. To publish the site, put all of {path} on any web server.", path=folder))
    if args.cdn:
        print(_("This site loads Python from another host, {host}.", host=urlsplit(runtime.CDN).hostname))


def run(args: argparse.Namespace) -> int:
    _check_options(args)
    folder = user_path(args.folder)
    with ExitStack() as stack:
        # Take the port first, so that one that is in use is reported before the long build.
        listening = network.listen(network.LOOPBACK, args.port, usual=_USUAL_PORT) if args.serve else []
        sockets = [stack.enter_context(each) for each in listening]
        _build(args, folder)
        if args.serve:
            preview(folder, sockets, open_browser=not args.no_browser)
    return 0
