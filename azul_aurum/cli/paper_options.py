"""The options that the printing commands share."""

import argparse
import os
from pathlib import Path

from azul_aurum.classroom.paper.pages import PAPERS
from azul_aurum.core.errors import InvalidInput, Problems
from azul_aurum.core.language import _
from azul_aurum.core.text import one_of
from azul_aurum.records.files import user_path
from azul_aurum.records.games import GAMES


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("game", metavar="azul|aurum", help=_("The game."))
    parser.add_argument(
        "--out", metavar="FILE.pdf", help=_("The file to write. The default is named after the game.")
    )
    parser.add_argument("--force", action="store_true", help=_("Replace the file if it exists."))
    parser.add_argument(
        "--paper", default="a4", metavar="|".join(PAPERS), help=_("The paper size. The default is A4.")
    )


def _output_path(name: str, force: bool) -> Path:
    path = user_path(name)
    if path.suffix.lower() != ".pdf":
        raise InvalidInput(_("The file's name must end in .pdf, like {example}.", example="class-3b.pdf"))
    if os.path.lexists(path) and not force:
        raise InvalidInput(
            _(
                "{path} exists already. Choose another name with --out, or add --force to replace it.",
                path=path,
            )
        )
    return path


def read(args: argparse.Namespace, stem: str, problems: Problems) -> tuple[str, str, Path]:
    """Return the game, the paper size and the file to write. They mean nothing until `problems` has been checked."""
    game, paper, path = "", "", Path()
    with problems.at():
        game = one_of(args.game, GAMES)
    with problems.at("--paper"):
        paper = one_of(args.paper, PAPERS)
    with problems.at():
        path = _output_path(f"{game}-{stem}.pdf" if args.out is None else args.out, args.force)
    return game, paper, path
