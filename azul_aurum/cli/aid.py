"""`azul-aurum aid`: write a game's rules as a one-page PDF."""

import argparse

from azul_aurum.classroom.paper.table_aid import table_aid
from azul_aurum.cli import paper_options
from azul_aurum.core.errors import Problems
from azul_aurum.core.language import _
from azul_aurum.records.files import write_file

add_arguments = paper_options.add_arguments


def run(args: argparse.Namespace) -> int:
    problems = Problems()
    game, paper, path = paper_options.read(args, "aid", problems)
    problems.check()
    write_file(path, table_aid(game, paper))
    print(_("Wrote {path}.", path=path))
    return 0
