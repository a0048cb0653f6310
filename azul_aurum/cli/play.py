"""`azul-aurum play`: host a table for friends' phones."""

import argparse

from azul_aurum.classroom import network
from azul_aurum.classroom.present.launch import Options, launch
from azul_aurum.cli import options
from azul_aurum.core.errors import refusing_at
from azul_aurum.core.language import _
from azul_aurum.records.games import kind_of


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "game",
        nargs="?",
        default="azul",
        metavar="GAME",
        help=_("The game that a new table is set to: azul or aurum. The first to sit down can change it."),
    )
    options.add_network_arguments(parser)
    options.add_server_arguments(parser)


def run(args: argparse.Namespace) -> int:
    with refusing_at("GAME"):
        game = kind_of(args.game).name
    launch(
        Options(
            language=args.lang,
            share=True,
            game_to_host=game,
            address=args.address,
            seats=options.read_seats(args),
            base=network.Base.parse(args.base_url),
            port=args.port,
            open_browser=not args.no_browser,
        )
    )
    print(_("The table is closed. A game under way will be there when you start again."))
    return 0
