"""`azul-aurum present`"""

import argparse
import socket
import sys
from collections.abc import Mapping
from contextlib import ExitStack
from tempfile import TemporaryDirectory

from azul_aurum.classroom import lessons as course
from azul_aurum.classroom import network
from azul_aurum.classroom.lessons import Lesson
from azul_aurum.classroom.runner import Runner
from azul_aurum.core.errors import InvalidInput, Problems
from azul_aurum.core.language import _, sentences
from azul_aurum.core.text import quoted, whole_number
from azul_aurum.storage.class_file import CLASS, SETTINGS, Settings

SEATS = 200
MOST_SEATS = 500
CELL_SECONDS = 120
_USUAL_PORT = 8866


def add_arguments(parser: argparse.ArgumentParser) -> None:
    course.add_arguments(parser)
    parser.add_argument(
        "--share", action="store_true", help=_("Let pupils on your network open the lessons too.")
    )
    parser.add_argument(
        "--class",
        dest="class_name",
        metavar="NAME",
        help=_("With --share: the class to teach, which is made if it is new. The default is the last one."),
    )
    parser.add_argument(
        "--new-class",
        action="store_true",
        help=_("With --share: begin an empty class, with a new address. The class that it replaces is kept."),
    )
    parser.add_argument(
        "--teacher-link",
        action="store_true",
        help=_("With --share: also print the teacher's secret address. Keep it off the projector."),
    )
    parser.add_argument(
        "--address", help=_("With --share: this computer's address to listen on, if the wrong one is picked.")
    )
    parser.add_argument(
        "--seats",
        metavar="N",
        help=_("With --share: how many people can be in at once. The default is {n}.", n=SEATS),
    )
    parser.add_argument(
        "--base-url",
        default="/",
        metavar="URL",
        help=_("Behind a proxy: the address that visitors use, such as https://school.example/azul/."),
    )
    network.add_server_arguments(parser)


def run(args: argparse.Namespace) -> int:
    seats, base = _check_options(args), network.Base.parse(args.base_url)
    # nbformat imports jsonschema, which would spend over a second on this optional checker of web addresses.
    sys.modules.setdefault("rfc3987_syntax", None)  # type: ignore[arg-type]
    with ExitStack() as held:
        # The cells work in an empty folder, well away from the teacher's files.
        folder = held.enter_context(TemporaryDirectory(prefix="azul-aurum-", ignore_cleanup_errors=True))
        runner = held.enter_context(Runner(folder, patience=CELL_SECONDS))
        runner.import_ahead("azul_aurum.classroom.present.recording")
        lessons = course.choose_lessons(args.dir, args.lessons, args.lang, shared=args.share, live=True)
        if args.share:
            _teach(args, lessons, runner, base, seats, held)
        else:
            _show_alone(args, lessons, runner, base, held)
    print(_("The lessons are closed."))
    return 0


def _check_options(args: argparse.Namespace) -> int:
    """Refuse any that make no sense. Return the number of seats."""
    problems, seats = Problems(), SEATS
    given = {
        "--class": args.class_name is not None,
        "--new-class": args.new_class,
        "--teacher-link": args.teacher_link,
        "--address": args.address is not None,
        "--seats": args.seats is not None,
    }
    for option in given:
        if given[option] and not args.share:
            problems.add(_("{option} needs --share.", option=option))
    with problems.at("--seats"):
        seats = whole_number(seats if args.seats is None else args.seats, 1, MOST_SEATS)
    problems.check()
    return seats


def _listen(address: str, port: str | None, usual: int, held: ExitStack) -> tuple[list[socket.socket], int]:
    sockets = [held.enter_context(each) for each in network.listen(address, port, usual=usual)]
    return sockets, sockets[0].getsockname()[1]


def _root(base: network.Base, address: str, port: int) -> str:
    """Return the address that visitors use. Behind a proxy, also say where the proxy should pass them on to."""
    direct = network.url(address, port, base.path)
    if base.origin:
        print(_("Have the proxy pass its requests on to {address}", address=direct))
    return base.origin + base.path if base.origin else direct


def _show_alone(
    args: argparse.Namespace,
    lessons: Mapping[str, Lesson],
    runner: Runner,
    base: network.Base,
    held: ExitStack,
) -> None:
    # Slow to import, and --help does not need it.
    from azul_aurum.classroom.present.server import Plan, serve

    sockets, port = _listen(network.LOOPBACK, args.port, _USUAL_PORT, held)
    settings = Settings.new("", port)
    url = f"{_root(base, network.LOOPBACK, port)}?token={settings.token}"

    def announce() -> None:
        network.announce(url)
        if not args.no_browser:
            network.open_browser(url)

    serve(Plan(lessons, runner, settings, base), sockets, announce)


def _teach(
    args: argparse.Namespace,
    lessons: Mapping[str, Lesson],
    runner: Runner,
    base: network.Base,
    seats: int,
    held: ExitStack,
) -> None:
    from azul_aurum.classroom.present.server import Plan, serve
    from azul_aurum.classroom.present.shared_class import SharedClass
    from azul_aurum.storage.classes import Classes, explaining_failures
    from azul_aurum.storage.data_folder import data_folder

    address, (shown, *others) = _addresses(args, base)
    classes = Classes(data_folder())
    sockets: list[socket.socket] = []

    def take_port(usual: int) -> tuple[int, str]:
        found, port = _listen(address, args.port, usual or _USUAL_PORT, held)
        sockets.extend(found)
        return port, _root(base, shown, port)

    file, settings, earlier = held.enter_context(
        classes.open_for_teaching(args.class_name, take_port, new=args.new_class)
    )
    with explaining_failures(file.path):
        live = SharedClass(settings.name, file)
    live.saver.put(CLASS, SETTINGS, settings.to_text())
    url = f"{settings.address}?token={settings.token}"
    own = f"{settings.address}teacher?key={settings.teacher_secret}"
    notes = [
        _about_class(settings, earlier),
        *(_("{file} is damaged, so its class is not listed.", file=path) for path in classes.damaged),
        *(
            _("If they cannot reach it, start again with: {option}", option=f"--address {each}")
            for each in others
        ),
    ]

    def announce() -> None:
        _invite(url, seats, notes, own if args.teacher_link else "")
        if not args.no_browser:
            network.open_browser(own)

    serve(Plan(lessons, runner, settings, base, live, seats, url), sockets, announce)


def _addresses(args: argparse.Namespace, base: network.Base) -> tuple[str, list[str]]:
    """Return the address to listen on, and those that pupils might reach, the likeliest first."""
    if base.origin and not args.address:
        return network.LOOPBACK, [network.LOOPBACK]
    if args.address and args.address not in network.EVERYWHERE:
        return args.address, [args.address]
    if not (found := network.local_addresses()):
        raise InvalidInput(_("This computer is not on a network. Join your pupils' Wi-Fi, and try again."))
    return args.address or found[0], found


def _about_class(settings: Settings, earlier: Settings | None) -> str:
    """`earlier` is how the class was when it was last taught, unless it is new."""
    name = quoted(settings.name)
    if not earlier:
        return _("This is a new class, {name}.", name=name)
    has_moved = earlier.port != settings.port or earlier.address not in ("", settings.address)
    return sentences(
        _("The class {name} carries on. To teach another, add --class and its name.", name=name),
        _("Its address has changed, so pupils must scan the code again.") if has_moved else "",
    )


def _invite(url: str, seats: int, notes: list[str], own: str) -> None:
    import segno

    segno.make_qr(url).terminal(compact=True, border=2)
    print(_("Pupils on the same network can scan this code, or go to this address (seats: {n}):", n=seats))
    print(f"\n    {url}\n")
    for note in notes:
        print(note)
    if own:
        print(_("This address is yours alone. It opens the teacher's views, so do not show it to pupils:"))
        print(f"\n    {own}\n")
    else:
        print(_("To open the teacher's views in another browser, start again with --teacher-link."))
    print(_("Keep this window open. To stop, press Ctrl+C here."))
