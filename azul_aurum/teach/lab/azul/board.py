"""An Azul scenario: one board, itemised."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from azul_aurum.azul import rules, spots, words
from azul_aurum.azul.board import Board, read_board
from azul_aurum.azul.scoring import (
    Bonus,
    LineStep,
    RoundScore,
    TileScore,
    score_bonus,
    score_tile,
)
from azul_aurum.azul.tiles import COLOURS, colour_name
from azul_aurum.azul.tilings import tilings
from azul_aurum.azul.wall import EMPTY, Wall, square_name
from azul_aurum.core.errors import InvalidInput, Problems
from azul_aurum.core.language import _, ngettext, sentences, signed
from azul_aurum.core.overlays import Overlays
from azul_aurum.core.text import quoted, tidy
from azul_aurum.teach.lab.items import Item
from azul_aurum.teach.retelling import floor_marks, line_marks

Columns = tuple[tuple[int, int], ...]

_COLUMNS = re.compile(r"\bCOLUMNS\s*=([^A-Z]*)")


class BoardScenario(NamedTuple):
    """One Azul board to be scored, with any columns that were chosen for it on the grey wall."""

    board: Board
    columns: Columns = ()
    """Pairs of a line and its column. A full line that is not here takes the column that scores most."""

    @staticmethod
    def parse(text: str) -> "BoardScenario":
        """Read a board's text, which may also have `columns=2>4 3>1`, or the text of a wall alone."""
        tidied, problems = tidy(text), Problems()
        with problems.at():
            board = read_board(_COLUMNS.sub("", tidied) if "=" in tidied else f"WALL={tidied}")
        with problems.at("columns"):
            columns = _read_columns(" ".join(_COLUMNS.findall(tidied)))
        problems.check()
        scenario = BoardScenario(board, columns)
        with problems.at("columns"):
            for line, _column in columns:
                if line not in board.full_lines:
                    raise InvalidInput(_("Line {line} is not full, so it needs no column.", line=line + 1))
            scenario.score()
        problems.check()
        return scenario

    def score(self) -> RoundScore:
        return _best_round(self)

    def items(self) -> list[Item]:
        """Return every item that a board's score can have, in scoring order. Those that this one lacks are blank."""
        score = self.score()
        bonus = score_bonus(score.after.wall)
        steps = {step.line: step for step in score.steps}
        items = [Item("start", _("Score before the round"), self.board.score, is_total=True)]
        items += [_line_item(line, steps.get(line)) for line in range(rules.SIZE)]
        spaces = len(score.tiled.floor)
        floor = ngettext("{n} space is filled.", "{n} spaces are filled.", spaces) if spaces else ""
        costs = " ".join(signed(-cost) for cost in rules.FLOOR_COSTS[:spaces])
        stop = _("A score never goes below 0.") if score.forgiven else ""
        return [
            *items,
            Item("floor", _("Floor"), score.floor, floor, working=costs),
            Item("stop", _("Stop at 0"), score.forgiven, stop, working=stop),
            Item("round", _("Score after the round"), score.score, is_total=True),
            *bonus_items(bonus),
            Item("final", _("If the game ended now"), score.score + bonus.total, is_total=True),
        ]

    def summary(self) -> tuple[Item, ...]:
        """Return the score as ten items that every board has: the five lines, and then the sum."""
        items, score = {item.key: item for item in self.items()}, self.score()
        lines = [items[spots.line(line)] for line in range(rules.SIZE)]
        points, bonus = [tile.points for tile in score.tiles], score_bonus(score.after.wall)
        why = _("Each full line moves one tile to the wall.") if points else ""
        added = " + ".join(map(str, points)) if len(points) > 1 else ""
        bonuses = " ".join(signed(each) for each in bonus.points if each)
        return (
            *(line if line.why else line._replace(working=_("not full")) for line in lines),
            items["start"],
            Item("wall", _("Wall"), sum(points), why, working=added),
            items["floor"],
            items["round"]._replace(why=items["stop"].why, working=items["stop"].why),
            items["final"]._replace(
                why=words.describe_bonus(bonus),
                working=_("with bonuses {points}", points=bonuses) if bonuses else _("no bonus yet"),
            ),
        )

    def overlays(self, key: str) -> Overlays:
        """Return the marks for the item with this key, with the tiles placed by then as ghosts. "" marks every tile."""
        score, marks = self.score(), Overlays()
        if key == "start":
            return Overlays(highlight=(spots.SCORE,))
        for step in score.steps:
            line = spots.line(step.line)
            if tile := step.tile:
                marks = marks.plus(Overlays(ghosts=((spots.square(tile.row, tile.column), step.colour),)))
                if key in (line, "", "wall", "round"):
                    marks = marks.plus(line_marks(step))
            if key == line:
                return marks.plus(Overlays(highlight=(line,)))
        if key in (*Bonus._fields, "final"):
            bonus = score_bonus(score.after.wall)
            lit = Bonus(
                bonus.rows if key in ("rows", "final") else (),
                bonus.columns if key in ("columns", "final") else (),
                bonus.colours if key in ("colours", "final") else (),
            )
            return marks.plus(spots.bonus_overlays(score.after.wall, lit))
        return marks.plus(floor_marks(score, lit=key in ("floor", "stop")))

    def facts(self) -> dict[str, object]:
        """Return the score as JSON data, for `azul-aurum score --json`."""
        score = self.score()
        bonus = score_bonus(score.after.wall)
        tiles = [
            {
                "row": tile.row + 1,
                "column": tile.column + 1,
                "colour": score.after.wall.at(tile.row, tile.column),
                "across": len(tile.across),
                "down": len(tile.down),
                "points": tile.points,
            }
            for tile in score.tiles
        ]
        return {
            "start": self.board.score,
            "tiles": tiles,
            "floor": score.floor,
            "forgiven": score.forgiven,
            "score": score.score,
            "bonus": {**dict(zip(Bonus._fields, bonus.points, strict=True)), "total": bonus.total},
            "final": score.score + bonus.total,
        }

    def __str__(self) -> str:
        columns = " ".join(f"{line + 1}>{column + 1}" for line, column in self.columns)
        return f"{self.board} columns={columns}" if columns else str(self.board)


def heat_map(wall: Wall) -> list[TileScore]:
    """Return what the next tile would score on each empty square that some colour can fill."""
    return [
        score_tile(wall, row, column)
        for row in range(rules.SIZE)
        for column in range(rules.SIZE)
        if wall.at(row, column) == EMPTY and any(column in wall.columns_for(row, c) for c in COLOURS)
    ]


def _read_columns(text: str) -> Columns:
    problems, columns = Problems(), {}
    for word in re.findall(r"[0-9]\s*>\s*[0-9]|[^\s,;]+", text):
        found = re.fullmatch(r"([1-5])\s*>\s*([1-5])", word)
        if not found:
            problems.add(_("Cannot read {text}. Write the line and its column, like 2>4.", text=quoted(word)))
        elif int(found[1]) - 1 in columns:
            problems.add(_("Line {line} is given twice.", line=found[1]))
        else:
            columns[int(found[1]) - 1] = int(found[2]) - 1
    problems.check()
    return tuple(sorted(columns.items()))


@lru_cache(maxsize=16)
def _best_round(scenario: BoardScenario) -> RoundScore:
    return max(tilings(scenario.board, dict(scenario.columns)), key=_points_then_bonus)


def _points_then_bonus(score: RoundScore) -> tuple[int, int]:
    return score.tiled.score + score.floor, score_bonus(score.after.wall).total


def _line_item(line: int, step: LineStep | None) -> Item:
    item = Item(spots.line(line), _("Line {line}", line=line + 1), 0)
    if step is None:
        return item
    if (tile := step.tile) is None:
        return item._replace(why=words.describe_step(step), working=_("falls to the floor"))
    place = _(
        "The {colour} tile goes to {square}.",
        colour=colour_name(step.colour),
        square=square_name(tile.row, tile.column),
    )
    across, down = len(tile.across), len(tile.down)
    runs = [_("{count} across", count=across)] if across > 1 else []
    runs += [_("{count} down", count=down)] if down > 1 else []
    why = sentences(place, words.describe_tile(tile))
    return item._replace(points=tile.points, why=why, working=" + ".join(runs) or _("on its own"))


def bonus_items(bonus: Bonus) -> Iterator[Item]:
    labels = (_("Row bonus"), _("Column bonus"), _("Colour bonus"))
    counted = iter(words.bonus_items(bonus))
    for key, label, points in zip(Bonus._fields, labels, bonus.points, strict=True):
        why = next(counted)[0] if points else ""
        yield Item(key, label, points, why, working=why)
