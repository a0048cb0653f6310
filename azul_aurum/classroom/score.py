"""`azul-aurum score`: a lab's itemised answer, in a terminal."""

import argparse
import json
import re
import sys
import unicodedata
from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

from azul_aurum.core.errors import InvalidInput
from azul_aurum.core.language import _
from azul_aurum.core.text import MAX_TEXT, quoted, tidy
from azul_aurum.records.files import MAX_BYTES, read_file, read_text
from azul_aurum.records.games import GAMES
from azul_aurum.records.loading import from_bytes
from azul_aurum.teach.lab.aurum.round import RoundScenario
from azul_aurum.teach.lab.aurum.trick import TrickScenario
from azul_aurum.teach.lab.azul.board import BoardScenario
from azul_aurum.teach.lab.items import Item, is_blank
from azul_aurum.teach.lab.standings import Standings, standings

EXAMPLES = (
    'azul "wall=BY.K./...../...../...../..... lines=W/RR/./KK/. floor=MY score=12"',
    'aurum "B10 C3 S10 Z3"',
    'aurum "bid=3 tricks=5 gold=G2 G7 | bid=4 tricks=4"',
    "game.json",
)


class Answer(NamedTuple):
    lines: list[str]
    facts: dict[str, Any]


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "words",
        nargs="*",
        metavar="[azul|aurum] TEXT|FILE",
        help=_("A lab's line of text, or the file of a saved game or score sheet. - reads standard input."),
    )
    parser.add_argument("--json", action="store_true", help=_("Answer in JSON, for another program to read."))
    parser.formatter_class = argparse.RawDescriptionHelpFormatter
    parser.epilog = _examples()
    # People put --json between the game and the text, which plain parsing refuses.
    parser.parse_args = parser.parse_intermixed_args  # type: ignore[method-assign]


def run(args: argparse.Namespace) -> int:
    answer = _answer(args.words)
    # Not every console has a real minus sign.
    print(json.dumps(answer.facts, indent=2) if args.json else "\n".join(answer.lines).replace("−", "-"))
    return 0


def _examples() -> str:
    return "\n".join([_("Examples:"), *(f"  azul-aurum score {example}" for example in EXAMPLES)])


def _answer(words: Sequence[str]) -> Answer:
    game = tidy(words[0]).lower() if words and tidy(words[0]).lower() in GAMES else None
    text = " ".join(words[bool(game) :]).strip()
    if text == "-" or _is_file(text):
        content = sys.stdin.buffer.read(MAX_BYTES + 1) if text == "-" else read_file(text)
        if text.lower().endswith(".json") or read_text(content).lstrip()[:1] in ("{", "["):
            return _whole_game(standings(from_bytes(content)))
        text = read_text(content).strip()
    if not text:
        raise InvalidInput(_("There is nothing to score."), _examples())
    return _scenario(text, game)


def _is_file(text: str) -> bool:
    try:
        return text.lower().endswith(".json") or (len(text) < MAX_TEXT and Path(text).is_file())
    except OSError:
        return False


def _scenario(text: str, game: str | None) -> Answer:
    tidied = tidy(text)
    is_round = re.search(r"\b(BID|TRICKS|GOLD)\s*=", tidied)
    is_trick = re.match(r"[A-Z]\s*[0-9]|(TRICK|SUPPLY)\s*=", tidied)
    if not (game or is_round or is_trick or re.search(r"[=/\n]|^[X.]+$", tidied)):
        raise InvalidInput(_("{text} is neither a position nor a file.", text=quoted(text)), _examples())
    if game == "azul" or not (game or is_round or is_trick):
        board = BoardScenario.parse(text)
        return Answer(_table(board.items()), {"game": "azul", "scenario": str(board), **board.facts()})
    scenario = RoundScenario.parse(text) if is_round else TrickScenario.parse(text)
    table = _table(scenario.items()) if isinstance(scenario, RoundScenario) else []
    return Answer(table + scenario.lines(), {"game": "aurum", "scenario": str(scenario), **scenario.facts()})


def _whole_game(game: Standings) -> Answer:
    lines, rounds = [], []
    for index, scored in enumerate(game.rounds):
        sides = game.items(index)
        table = _table([item for side in sides for item in side])
        lines += [_("Round {number}", number=scored.number), *table, *game.remarks(index), ""]
        points = [{item.key: item.points for item in side} for side in sides]
        rounds.append({"round": scored.number, "sides": points, "totals": scored.totals})
    facts = {
        "game": game.game,
        "sides": game.sides,
        "rounds": rounds,
        "totals": game.totals,
        "winners": [side + 1 for side in game.winners],
    }
    return Answer([*lines, game.verdict()], facts)


def _table(items: Sequence[Item]) -> list[str]:
    shown = [item for item in items if not is_blank(item)]
    labels = [item.label if item.is_total else f"  {item.label}" for item in shown]
    width = max(map(_width, labels))
    return [
        f"{label}{' ' * (width - _width(label))} {item.figure:>4}  {item.why}".rstrip()
        for label, item in zip(labels, shown, strict=True)
    ]


def _width(text: str) -> int:
    return sum(2 if unicodedata.east_asian_width(letter) in "WF" else 1 for letter in text)
