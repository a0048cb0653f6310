"""The options that several commands share: which lessons to use, and where to serve them."""

import argparse

from azul_aurum.core.errors import refusing_at
from azul_aurum.core.language import _
from azul_aurum.core.text import whole_number

SEATS = 200
MOST_SEATS = 500


def add_lesson_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "lessons",
        nargs="*",
        default=[],
        metavar="LESSON",
        help=_("Only these lessons or folders, such as azul/00 or aurum. The default is all of them."),
    )
    parser.add_argument(
        "--dir", help=_("Use the notebooks in this folder, such as lessons that you changed.")
    )


def add_server_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--port", help=_("The port to use. The default is the first free one."))
    parser.add_argument("--no-browser", action="store_true", help=_("Print the address, but do not open it."))


def add_network_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--address", help=_("Which of this computer's addresses to share, if others cannot connect.")
    )
    parser.add_argument(
        "--seats", metavar="N", help=_("How many people can be in at once. The default is {n}.", n=SEATS)
    )
    parser.add_argument(
        "--base-url",
        default="/",
        metavar="URL",
        help=_("Behind a proxy: the address that visitors use, such as https://school.example/azul/."),
    )


def read_seats(args: argparse.Namespace) -> int:
    with refusing_at("--seats"):
        return whole_number(SEATS if args.seats is None else args.seats, 1, MOST_SEATS)
