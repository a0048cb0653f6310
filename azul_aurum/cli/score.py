"""`azul-aurum score`: print the itemised score of a position or a saved game."""

import argparse
import json
import os
import re
import sys
from collections.abc import Sequence
from contextlib import suppress

from azul_aurum.classroom.score_text import ScoreText, scenario_kind, score_saved, score_scenario
from azul_aurum.core.errors import InvalidInput
from azul_aurum.core.language import _
from azul_aurum.core.text import quoted
from azul_aurum.records.files import MAX_BYTES, read_file, read_text
from azul_aurum.records.games import GameKind, kind_of
from azul_aurum.records.loading import from_bytes

EXAMPLES = (
    'azul "wall=BY.K./...../...../...../..... lines=W/RR/./KK/. floor=MY score=12"',
    'aurum "B10 C3 S10 Z3"',
    'aurum "bid=3 tricks=5 gold=G2 G7 | bid=4 tricks=4"',
    "game.json",
)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "words",
        nargs="*",
        metavar="[azul|aurum] TEXT|FILE",
        help=_("A position as text, or a saved game or score sheet. Give - to read standard input."),
    )
    parser.add_argument("--json", action="store_true", help=_("Answer in JSON, for another program to read."))
    parser.formatter_class = argparse.RawDescriptionHelpFormatter
    parser.epilog = _examples()


def run(args: argparse.Namespace) -> int:
    score = _score(args.words)
    # Not every console has a real minus sign.
    print(json.dumps(score.facts, indent=2) if args.json else "\n".join(score.lines).replace("−", "-"))
    return 0


def _examples() -> str:
    return "\n".join([_("Examples:"), *(f"  azul-aurum score {example}" for example in EXAMPLES)])


def _score(words: Sequence[str]) -> ScoreText:
    """Score the text or the file that the words give. The first word may name the game."""
    kind = None
    with suppress(InvalidInput, IndexError):
        kind, words = kind_of(words[0]), words[1:]
    text = " ".join(words).strip()
    if text == "-" or _is_path(text):
        content = sys.stdin.buffer.read(MAX_BYTES + 1) if text == "-" else read_file(text)
        if text.lower().endswith(".json") or read_text(content).lstrip()[:1] in ("{", "["):
            return _score_file(content, kind)
        text = read_text(content).strip()
    if not text:
        raise InvalidInput(_("There is nothing to score."), _examples())
    if (form := scenario_kind(text)) is None:
        raise InvalidInput(_("{text} is neither a position nor a file.", text=quoted(text)), _examples())
    return score_scenario(text, form, kind)


def _is_path(text: str) -> bool:
    """Return whether text names a file, or was meant to. A wall has slashes too, and so may a trick."""
    # Unlike Path's, these two never raise.
    if os.path.isfile(text) or os.path.islink(text):  # noqa: PTH113, PTH114
        return True
    if re.search(r"^~|\.(json|txt)$", text, re.IGNORECASE):
        return True
    return bool(re.search(r"[/\\]|\w\.\w", text)) and not scenario_kind(text)


def _score_file(content: bytes, kind: GameKind | None) -> ScoreText:
    opened = from_bytes(content)
    score = score_saved(opened, kind)
    for warning in opened.warnings:
        print(_("Warning: {problem}", problem=warning), file=sys.stderr)
    return score
