"""`azul-aurum worksheet`: write a PDF of questions, with its answer key."""

import argparse

from azul_aurum.classroom.paper.worksheet import make
from azul_aurum.cli import paper_options
from azul_aurum.core.errors import Problems
from azul_aurum.core.language import _
from azul_aurum.core.text import one_of, tidy, whole_number
from azul_aurum.records.files import write_file
from azul_aurum.teach.worksheets import (
    LENGTH,
    MAX_LENGTH,
    MAX_VERSIONS,
    TOPIC_TITLES,
    WorksheetPlan,
    fresh_seed,
)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    paper_options.add_arguments(parser)
    parser.add_argument(
        "--topics",
        nargs="+",
        action="extend",
        default=[],
        metavar="TOPIC",
        help=_("Ask only about these topics, from the list below. The default is all of them."),
    )
    parser.add_argument(
        "--count", default=LENGTH, metavar="N", help=_("How many questions. The default is {n}.", n=LENGTH)
    )
    parser.add_argument(
        "--versions", default=1, metavar="N", help=_("How many versions, so that neighbours cannot copy.")
    )
    parser.add_argument(
        "--seed", metavar="N", help=_("A whole number. The same seed gives the same questions again.")
    )
    parser.formatter_class = argparse.RawDescriptionHelpFormatter
    parser.epilog = "\n\n".join(
        "\n".join(
            [
                _("Topics for {game}:", game=game),
                *(f"  {name:<10}{_(title)}" for name, title in topics.items()),
            ]
        )
        for game, topics in TOPIC_TITLES.items()
    )


def run(args: argparse.Namespace) -> int:
    problems = Problems()
    game, paper, path = paper_options.read(args, "worksheet", problems)
    topics, length, versions, seed = [], LENGTH, 1, fresh_seed()
    for word in tidy(" ".join(args.topics)).lower().replace(",", " ").split() if game else ():
        with problems.at("--topics"):
            topics.append(one_of(word, TOPIC_TITLES[game]))
    with problems.at("--count"):
        length = whole_number(args.count, 1, MAX_LENGTH)
    with problems.at("--versions"):
        versions = whole_number(args.versions, 1, MAX_VERSIONS)
    with problems.at("--seed"):
        seed = whole_number(seed if args.seed is None else args.seed, -(10**18), 10**18)
    problems.check()
    sheet = make(WorksheetPlan(game, tuple(dict.fromkeys(topics)), length, versions, paper, seed))
    write_file(path, sheet.content)
    print(_("Wrote {path}, with seed {seed}.", path=path, seed=seed), *sheet.guide, sep="\n")
    return 0
