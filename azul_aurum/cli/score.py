"""`azul-aurum score`: a lab's itemised answer, in a terminal."""

import argparse
import json
import os
import re
import sys
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from typing import NamedTuple

from azul_aurum.aurum.cards import CARD_WORDS
from azul_aurum.azul.tiles import TILE_WORDS
from azul_aurum.core.errors import InvalidInput
from azul_aurum.core.language import _
from azul_aurum.core.text import quoted, tidy, width_of
from azul_aurum.records.files import MAX_BYTES, read_file, read_text
from azul_aurum.records.games import AURUM, AZUL, GameKind, kind_of
from azul_aurum.records.loading import from_bytes
from azul_aurum.teach.lab.aurum.round import RoundScenario, side_items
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
    facts: Mapping[str, object]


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


def run(args: argparse.Namespace) -> int:
    answer = _answer(args.words)
    # Not every console has a real minus sign.
    print(json.dumps(answer.facts, indent=2) if args.json else "\n".join(answer.lines).replace("−", "-"))
    return 0


def _examples() -> str:
    return "\n".join([_("Examples:"), *(f"  azul-aurum score {example}" for example in EXAMPLES)])


def _answer(words: Sequence[str]) -> Answer:
    kind = None
    with suppress(InvalidInput, IndexError):
        kind, words = kind_of(words[0]), words[1:]
    text = " ".join(words).strip()
    if text == "-" or _is_path(text):
        content = sys.stdin.buffer.read(MAX_BYTES + 1) if text == "-" else read_file(text)
        if text.lower().endswith(".json") or read_text(content).lstrip()[:1] in ("{", "["):
            return _saved(content, kind)
        text = read_text(content).strip()
    if not text:
        raise InvalidInput(_("There is nothing to score."), _examples())
    return _scenario(text, kind)


def _is_path(text: str) -> bool:
    """Whether it names a file or was meant to. A wall has slashes too, and so may a trick."""
    # Unlike Path's, these two never raise.
    if os.path.isfile(text) or os.path.islink(text):  # noqa: PTH113, PTH114
        return True
    if re.search(r"^~|\.(json|txt)$", text, re.IGNORECASE):
        return True
    return bool(re.search(r"[/\\]|\w\.\w", text)) and not _meant_as(text)


def _meant_as(text: str) -> type[BoardScenario | RoundScenario | TrickScenario] | None:
    """What the text mostly looks like, so that a mistake in it gets that scenario's own message."""

    def mostly(pattern: str, within: str) -> bool:
        return len(re.sub(pattern, "", within)) < len(within) / 3

    if re.search(r"\b(BID|TRICKS|GOLD)\s*=", tidied := tidy(text)):
        return RoundScenario
    cards = r"PLAYERS\s*=\s*\S*|[A-Z]\s*-?[0-9]+|[\s,]"
    if re.search(r"\b(TRICK|SUPPLY)\s*=", tidied) or mostly(cards, CARD_WORDS.in_notation(text)):
        return TrickScenario
    squares = TILE_WORDS.in_notation(text)
    is_wall = mostly(r"[BYRKWX._/\s-]", squares) and (len(squares) > 15 or "..." in squares)
    return BoardScenario if is_wall or "=" in tidied or tidied == "." else None


def _scenario(text: str, named: GameKind | None) -> Answer:
    if (form := _meant_as(text)) is None:
        raise InvalidInput(_("{text} is neither a position nor a file.", text=quoted(text)), _examples())
    kind = AZUL if form is BoardScenario else AURUM
    _check_game(kind, named)
    scenario = form.parse(text)
    if isinstance(scenario, RoundScenario) and len(scenario.sides) > 1:
        table = _sides_table(map(side_items, scenario.sides, scenario.names))
    else:
        table = [] if isinstance(scenario, TrickScenario) else _table(scenario.items())
    remarks = [] if isinstance(scenario, BoardScenario) else scenario.lines()
    return Answer(table + remarks, {"game": kind.name, "scenario": str(scenario), **scenario.facts()})


def _check_game(found: GameKind, named: GameKind | None) -> None:
    if named and named is not found:
        raise InvalidInput(
            _("You asked for {named}, but this is {found}.", found=_(found.title), named=_(named.title))
        )


def _saved(content: bytes, kind: GameKind | None) -> Answer:
    opened = from_bytes(content)
    game = standings(opened)
    _check_game(kind_of(game.game), kind)
    for warning in opened.warnings:
        print(_("Warning: {problem}", problem=warning), file=sys.stderr)
    return _whole_game(game)


def _whole_game(game: Standings) -> Answer:
    lines, rounds = [], []
    for index, scored in enumerate(game.rounds):
        sides = game.items(index)
        lines += [_("Round {number}", number=scored.number), *_sides_table(sides), *game.remarks(index), ""]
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


def _sides_table(sides: Iterable[Sequence[Item]]) -> list[str]:
    """Each side's total above its items, since indented lines seem to belong to the name before them."""
    return _table([item for *items, total in sides for item in (total, *items)])


def _table(items: Sequence[Item]) -> list[str]:
    shown = [item for item in items if not is_blank(item)]
    labels = [item.label if item.is_total else f"  {item.label}" for item in shown]
    width = max(map(width_of, labels))
    return [
        f"{label}{' ' * (width - width_of(label))} {item.figure:>4}  {item.why}".rstrip()
        for label, item in zip(labels, shown, strict=True)
    ]
