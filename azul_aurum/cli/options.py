"""The options that several commands share: which lessons to use, and where to serve them."""

import argparse

from azul_aurum.core.language import _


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
