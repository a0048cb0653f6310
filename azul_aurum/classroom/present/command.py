"""`azul-aurum present`"""

import argparse
import socket
from contextlib import ExitStack

from azul_aurum.classroom import lessons as course
from azul_aurum.classroom import network
from azul_aurum.classroom.present import entrance as stored
from azul_aurum.classroom.present.entrance import Entrance
from azul_aurum.core.errors import InvalidInput, Problems
from azul_aurum.core.language import _
from azul_aurum.core.text import whole_number

SEATS = 30
IDLE_MINUTES = 30
_USUAL_PORT = 8866


def add_arguments(parser: argparse.ArgumentParser) -> None:
    course.add_arguments(parser)
    parser.add_argument(
        "--share", action="store_true", help=_("Let pupils on your network open the lessons too.")
    )
    parser.add_argument(
        "--new-class",
        action="store_true",
        default=None,
        help=_(
            "With --share: begin an empty class, with a new address. Otherwise the last class carries on."
        ),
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
        "--idle",
        metavar="MINUTES",
        help=_(
            "With --share: close a lesson that is left alone this long. The default is {n}.", n=IDLE_MINUTES
        ),
    )
    parser.add_argument(
        "--base-url",
        default="/",
        metavar="URL",
        help=_("Behind a proxy: the address that visitors use, such as https://school.example/azul/."),
    )
    network.add_server_arguments(parser)


def _read_limits(args: argparse.Namespace) -> tuple[int, int]:
    problems, seats, minutes = Problems(), SEATS, IDLE_MINUTES
    for name in ("new-class", "address", "seats", "idle"):
        if getattr(args, name.replace("-", "_")) is not None and not args.share:
            problems.add(_("{option} needs --share.", option=f"--{name}"))
    with problems.at("--seats"):
        seats = whole_number(seats if args.seats is None else args.seats, 1, 200)
    with problems.at("--idle"):
        minutes = whole_number(minutes if args.idle is None else args.idle, 1, 24 * 60)
    problems.check()
    return seats, minutes


def _addresses(args: argparse.Namespace, base: network.Base) -> tuple[str, list[str]]:
    """The address to listen on, and those that pupils might reach, the likeliest first."""
    if not args.share or (base.origin and not args.address):
        return network.LOOPBACK, [network.LOOPBACK]
    if args.address and args.address not in network.EVERYWHERE:
        return args.address, [args.address]
    if not (found := network.local_addresses()):
        raise InvalidInput(_("This computer is not on a network. Join your pupils' Wi-Fi, and try again."))
    return args.address or found[0], found


def _open_class(
    args: argparse.Namespace, address: str
) -> tuple[list[socket.socket], Entrance, list[str], bool]:
    """Listen where the last class did. Also returns what the teacher should be told, and whether it is a new class."""
    from azul_aurum.widgets.data_folder import data_folder

    notes, last = Problems(), None
    with notes.at():
        last = stored.load(data_folder())
    # A new class keeps the port too, so that pages of the old one can be told to scan again.
    sockets = network.listen(address, args.port, usual=last.port if last else _USUAL_PORT)
    port = sockets[0].getsockname()[1]
    entrance = last._replace(port=port) if last and not args.new_class else Entrance.new(port)
    if last and not args.new_class:
        notes.add(
            _("The last class carries on. For an empty one with a new address, add --new-class.")
            if entrance == last
            else _(
                "The last class carries on, but not on port {port}. Pupils must scan the code again.",
                port=last.port,
            )
        )
    with notes.at():
        stored.save(data_folder(), entrance)
    return sockets, entrance, notes.found, bool(args.new_class) or not last


def run(args: argparse.Namespace) -> int:
    seats, minutes = _read_limits(args)
    base = network.Base.parse(args.base_url)
    lessons = course.choose_lessons(args.dir, args.lessons, args.lang, shared=args.share, live=True)
    address, (shown, *others) = _addresses(args, base)
    if args.share:
        sockets, entrance, notes, new_class = _open_class(args, address)
    else:
        sockets, notes, new_class = network.listen(address, args.port, usual=_USUAL_PORT), [], False
        entrance = Entrance.new(sockets[0].getsockname()[1])
    direct = network.url(shown, entrance.port, base.path)
    url = f"{base.origin + base.path if base.origin else direct}?token={entrance.token}"
    own = url.replace("/?", "/teacher?") + f"&key={entrance.teacher_secret}" if args.share else url
    with ExitStack() as stack:
        for each in sockets:
            stack.enter_context(each)

        from azul_aurum.classroom.present.room import Limits
        from azul_aurum.classroom.present.server import serve

        def announce() -> None:
            if base.origin:
                print(_("Have the proxy pass its requests on to {address}", address=direct))
            if args.share:
                _invite(url, own, seats, others, notes)
            else:
                network.announce(url)
            if not args.no_browser:
                network.open_browser(own)

        limits = Limits.shared(seats, minutes * 60) if args.share else Limits.alone()
        serve(
            lessons,
            limits,
            sockets,
            entrance=entrance,
            invitation=url if args.share else "",
            on_ready=announce,
            new_class=new_class,
            base=base,
        )
    print(_("The lessons are closed."))
    return 0


def _invite(url: str, own: str, seats: int, others: list[str], notes: list[str]) -> None:
    import segno

    segno.make_qr(url).terminal(compact=True, border=2)
    print(_("Pupils on the same network can scan this code, or go to this address (seats: {n}):", n=seats))
    print(f"\n    {url}\n")
    for note in notes:
        print(note)
    for address in others:
        print(_("If they cannot reach it, start again with: {option}", option=f"--address {address}"))
    print(_("This address is yours alone. It opens the teacher's views, so do not show it to pupils:"))
    print(f"\n    {own}\n")
    print(_("Keep this window open. To stop, press Ctrl+C here."))
