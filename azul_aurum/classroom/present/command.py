"""`azul-aurum present`"""

import argparse
import secrets
from contextlib import ExitStack

from azul_aurum.classroom import lessons as course
from azul_aurum.classroom import network
from azul_aurum.core.errors import InvalidInput, Problems
from azul_aurum.core.language import _
from azul_aurum.core.text import whole_number

SEATS = 30
IDLE_MINUTES = 30
# Some pupils will type the token, so it is short, and has no letters that look alike. Ten give 49 bits.
_TOKEN_LETTERS = "abcdefghjkmnpqrstuvwxyz23456789"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    course.add_arguments(parser)
    parser.add_argument(
        "--share", action="store_true", help=_("Let pupils on your network open the lessons too.")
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
    network.add_server_arguments(parser)


def _read_limits(args: argparse.Namespace) -> tuple[int, int]:
    problems, seats, minutes = Problems(), SEATS, IDLE_MINUTES
    for name in ("address", "seats", "idle"):
        if getattr(args, name) is not None and not args.share:
            problems.add(_("{option} needs --share.", option=f"--{name}"))
    with problems.at("--seats"):
        seats = whole_number(seats if args.seats is None else args.seats, 1, 200)
    with problems.at("--idle"):
        minutes = whole_number(minutes if args.idle is None else args.idle, 1, 24 * 60)
    problems.check()
    return seats, minutes


def _addresses(args: argparse.Namespace) -> tuple[str, list[str]]:
    """The address to listen on, and those that pupils might reach, the likeliest first."""
    if not args.share:
        return network.LOOPBACK, [network.LOOPBACK]
    if args.address and args.address not in network.EVERYWHERE:
        return args.address, [args.address]
    if not (found := network.local_addresses()):
        raise InvalidInput(_("This computer is not on a network. Join your pupils' Wi-Fi, and try again."))
    return args.address or found[0], found


def run(args: argparse.Namespace) -> int:
    seats, minutes = _read_limits(args)
    lessons = course.choose_lessons(args.dir, args.lessons, args.lang)
    address, (shown, *others) = _addresses(args)
    with ExitStack() as stack:
        sockets = [stack.enter_context(each) for each in network.listen(address, args.port, usual=8866)]
        token = "".join(secrets.choice(_TOKEN_LETTERS) for _letter in range(10))
        url = network.url(shown, sockets[0].getsockname()[1], f"/?token={token}")

        from azul_aurum.classroom.present.room import Limits
        from azul_aurum.classroom.present.server import serve

        def announce() -> None:
            if args.share:
                _invite(url, seats, others)
            else:
                network.announce(url)
            if not args.no_browser:
                network.open_browser(url.replace("/?", "/join?") if args.share else url)

        limits = Limits.shared(seats, minutes * 60) if args.share else Limits.alone()
        serve(lessons, limits, sockets, token=token, invitation=url if args.share else "", on_ready=announce)
    print(_("The lessons are closed."))
    return 0


def _invite(url: str, seats: int, others: list[str]) -> None:
    import segno

    segno.make_qr(url).terminal(compact=True, border=2)
    print(_("Pupils on the same network can scan this code, or go to this address (seats: {n}):", n=seats))
    print(f"\n    {url}\n")
    for address in others:
        print(_("If they cannot reach it, start again with: {option}", option=f"--address {address}"))
    print(_("Keep this window open. To stop, press Ctrl+C here."))
