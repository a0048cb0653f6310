"""Score a position or a saved game as lines of plain text, and as data for JSON."""

import re
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from azul_aurum.aurum.cards import CARD_WORDS
from azul_aurum.azul.tiles import TILE_WORDS
from azul_aurum.core.errors import InvalidInput
from azul_aurum.core.language import _
from azul_aurum.core.text import tidy, width_of
from azul_aurum.records import Record, ScoreSheet
from azul_aurum.records.games import AURUM, AZUL, GameKind, kind_of
from azul_aurum.teach.lab.aurum.round import RoundScenario, side_items
from azul_aurum.teach.lab.aurum.trick import TrickScenario
from azul_aurum.teach.lab.azul.board import BoardScenario
from azul_aurum.teach.lab.items import Item, is_blank
from azul_aurum.teach.lab.standings import Standings, standings

ScenarioKind = type[BoardScenario | RoundScenario | TrickScenario]


class ScoreText(NamedTuple):
    """An itemised score, as lines for a person and as facts for a program."""

    lines: list[str]
    facts: Mapping[str, object]


def scenario_kind(text: str) -> ScenarioKind | None:
    """Return the kind of scenario that text mostly looks like, so that a mistake in it gets that kind's message."""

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


def score_scenario(text: str, form: ScenarioKind, named: GameKind | None) -> ScoreText:
    """Score a board, a trick or a round. Refuse it if it is not of the game that was `named`."""
    kind = AZUL if form is BoardScenario else AURUM
    _check_game(kind, named)
    scenario = form.parse(text)
    if isinstance(scenario, RoundScenario) and len(scenario.sides) > 1:
        table = _sides_table(map(side_items, scenario.sides, scenario.names))
    else:
        table = [] if isinstance(scenario, TrickScenario) else _table(scenario.items())
    remarks = [] if isinstance(scenario, BoardScenario) else scenario.lines()
    return ScoreText(table + remarks, {"game": kind.name, "scenario": str(scenario), **scenario.facts()})


def _check_game(found: GameKind, named: GameKind | None) -> None:
    if named and named is not found:
        raise InvalidInput(
            _("You asked for {named}, but this is {found}.", found=_(found.title), named=_(named.title))
        )


def score_saved(opened: Record | ScoreSheet, named: GameKind | None) -> ScoreText:
    """Score every round of a saved game or score sheet. Refuse it if it is not of the game that was `named`."""
    game = standings(opened)
    _check_game(kind_of(game.game), named)
    return _whole_game(game)


def _whole_game(game: Standings) -> ScoreText:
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
    return ScoreText([*lines, game.verdict()], facts)


def _sides_table(sides: Iterable[Sequence[Item]]) -> list[str]:
    """Return lines with each side's total first, since indented lines seem to belong to the name above them."""
    return _table([item for *items, total in sides for item in (total, *items)])


def _table(items: Sequence[Item]) -> list[str]:
    shown = [item for item in items if not is_blank(item)]
    labels = [item.label if item.is_total else f"  {item.label}" for item in shown]
    width = max(map(width_of, labels))
    return [
        f"{label}{' ' * (width - width_of(label))} {item.figure:>4}  {item.why}".rstrip()
        for label, item in zip(labels, shown, strict=True)
    ]
