"""`azul-aurum`: copy the lessons, and open them in JupyterLab."""

import argparse

from azul_aurum.classroom import network
from azul_aurum.classroom.jupyterlab.launch import launch
from azul_aurum.classroom.user_copy import DEFAULT_DIR
from azul_aurum.cli import options
from azul_aurum.core.language import _
from azul_aurum.records.files import user_path

_USUAL_PORT = 8888


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.epilog = _("Other options are passed on to JupyterLab.")
    parser.add_argument(
        "--dir",
        default=DEFAULT_DIR,
        help=_("The folder for your copy of the lessons. The default is {folder}.", folder=DEFAULT_DIR),
    )
    options.add_server_arguments(parser)


def run(args: argparse.Namespace) -> int:
    folder = user_path(args.dir).resolve()
    port = network.free_port(network.LOOPBACK, args.port, usual=_USUAL_PORT)
    launch(folder, port, args.lang, args.rest, open_browser=not args.no_browser)
    return 0
