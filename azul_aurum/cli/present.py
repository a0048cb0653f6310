"""`azul-aurum present`: show the lessons without code, alone or to a class."""

import argparse

from azul_aurum.classroom import network
from azul_aurum.classroom.present.launch import Options, launch
from azul_aurum.cli import options
from azul_aurum.core.errors import Problems
from azul_aurum.core.language import _


def add_arguments(parser: argparse.ArgumentParser) -> None:
    options.add_lesson_arguments(parser)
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
    options.add_network_arguments(parser)
    options.add_server_arguments(parser)


def run(args: argparse.Namespace) -> int:
    launch(
        Options(
            folder=args.dir,
            lessons=args.lessons,
            language=args.lang,
            share=args.share,
            class_name=args.class_name,
            new_class=args.new_class,
            teacher_link=args.teacher_link,
            address=args.address,
            seats=_check_options(args),
            base=network.Base.parse(args.base_url),
            port=args.port,
            open_browser=not args.no_browser,
        )
    )
    print(_("The lessons are closed."))
    return 0


def _check_options(args: argparse.Namespace) -> int:
    """Refuse options that make no sense, and return the number of seats."""
    problems = Problems()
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
    with problems.at():
        seats = options.read_seats(args)
    problems.check()
    return seats
