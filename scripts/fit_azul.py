"""Fit the strong Azul bot's weights from self-play, and write azul_aurum/bots/azul/weights.json.

    python scripts/fit_azul.py

Each generation plays two-player games with the weights so far, then fits new ones by least squares: a
position between rounds should be worth what the positions after it turned out to be worth.
"""

import argparse
import json
import re
import time
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from azul_aurum import azul
from azul_aurum.bots.azul.features import (
    CELLS,
    MARKER,
    MOST_TO_GO,
    TABLES,
    cell,
    line_cells,
    next_supply,
    wall_facts,
)
from azul_aurum.bots.azul.search import WIN, best_move
from azul_aurum.bots.azul.value import WEIGHTS_FILE, Judge, Weights
from azul_aurum.bots.solver import POINT
from azul_aurum.core.chance import seed_from

Array = NDArray[np.float64]

# For each generation, the number of games and the search's effort.
PLANS = {
    "coloured": [(400, 1), (800, 1), (1500, 100), (2500, 100)],
    "grey": [(300, 1), (600, 1)],
}
# How much of a target is the later rounds' result, and not the estimate one round on.
FORESIGHT = 0.3
# How much a generation's games count, compared with the next one's.
FADE = 0.7
# Penalties on a change from the first weights: its size, a step to its neighbour, and a bend across three.
SIZE_PENALTY, STEP_PENALTY, BEND_PENALTY = 0.5, 30.0, 300.0


class Position(NamedTuple):
    """A position between rounds: the first seat's features less the second's, and its lead in points and bonuses."""

    stage: int
    cells: NDArray[np.int8]
    lead: int


class Played(NamedTuple):
    """One game of self-play: its positions between rounds, and its final scores."""

    positions: list[Position]
    scores: tuple[int, ...]


def hand_set() -> Weights:
    """Return weights that a player might choose. They start the first generation, and are the benchmark's baseline."""
    weights = [0] * CELLS
    weights[MARKER] = POINT
    for row in range(1, 5):
        for lacks in range(1, row + 1):
            weights[cell("line", row - 1, lacks - 1)] = (
                2 * POINT * (row + 1 - lacks) // (row + 1) - POINT // 2
            )
    for table, bonus in (("column", azul.rules.COLUMN_BONUS), ("colour", azul.rules.COLOUR_BONUS)):
        for squares in range(1, 6):
            for tiles in range(TABLES[table][1]):
                for name in (table, f"slow {table}"):
                    weights[cell(name, squares - 1, tiles)] = POINT * bonus * (5 - squares) ** 2 // 40
    return [weights] * MOST_TO_GO


def describe(game: azul.Game) -> Position:
    cells, lead = np.zeros(CELLS, np.int8), 0
    walls = [wall_facts(board.wall) for board in game.boards]
    for sign, board, facts in zip((1, -1), game.boards, walls, strict=True):
        np.add.at(cells, [*facts.cells, *line_cells(board.wall, board.lines, next_supply(game))], sign)
        lead += sign * (board.score + facts.bonus)
    cells[MARKER] = 1 - 2 * game.first_player
    return Position(min(facts.to_go for facts in walls) - 1, cells, lead)


def self_play(wall: str, weights: Weights, effort: int, seed: int) -> Played:
    game = azul.Game.new(seed=seed, rules=azul.Rules(wall=wall)).with_dealer(manual=True)
    positions: list[Position] = []
    while True:
        judge = Judge(game, weights, win=WIN)
        while game.to_move is not None:
            game = game.play(best_move(game, judge, effort))
        if game.is_over:
            return Played(positions, game.scores)
        positions.append(describe(game))
        game = game.with_dealer(manual=False).with_dealer(manual=True)


def penalties() -> Array:
    """Return the penalty matrix that keeps neighbouring cells alike, so that a rare cell borrows from common ones."""
    total = SIZE_PENALTY * np.eye(CELLS)
    for name, (height, width) in TABLES.items():
        start = cell(name, 0, 0)
        grid = np.eye(height * width).reshape(height, width, -1)
        for order, axis, penalty in ((1, 0, STEP_PENALTY), (1, 1, STEP_PENALTY), (2, 1, BEND_PENALTY)):
            rows = np.diff(grid, order, axis).reshape(-1, height * width)
            total[start : start + height * width, start : start + height * width] += penalty * rows.T @ rows
    return total


def fit(generations: Sequence[Sequence[Played]], start: Weights, first: Weights) -> Weights:
    """Return weights fitted to the games so far. The last stage is fitted first, since earlier targets depend on it."""
    weights, penalty = np.array(start) / POINT, penalties()
    for stage in (0, *range(MOST_TO_GO)):
        rows, targets, shares = [], [], []
        for age, games in enumerate(reversed(generations)):
            for positions, scores in games:
                target = float(scores[0] - scores[1])
                for at, cells, lead in reversed(positions):
                    if at == stage:
                        rows.append(cells)
                        targets.append(target - lead)
                        shares.append(FADE**age)
                    target = FORESIGHT * target + (1 - FORESIGHT) * (lead + weights[at] @ cells)
        features = np.array(rows, np.float64).reshape(-1, CELLS)
        weighted = features.T * shares
        pull = penalty @ first[stage] / POINT
        weights[stage] = np.linalg.solve(weighted @ features + penalty, weighted @ targets + pull)
    return [[round(POINT * weight) for weight in stage] for stage in weights]


def train(wall: str, first: Weights, scale: float) -> Weights:
    weights = first
    generations: list[list[Played]] = []
    for number, (count, effort) in enumerate(PLANS[wall], 1):
        seeds = [seed_from("fit", wall, number, game) for game in range(max(1, round(count * scale)))]
        generations.append([self_play(wall, weights, effort, seed) for seed in seeds])
        weights = fit(generations, weights, first)
        mean = np.mean([game.scores for game in generations[-1]])
        print(
            f"{wall} {number}: {len(seeds)} games, mean score {mean:.1f}, {time.process_time():.0f} CPU s so far"
        )
    return weights


def as_text(walls: dict[str, Weights]) -> str:
    """Return the weights as JSON, with one table on each line."""
    tables = {
        wall: [
            {
                name: [list(stage[cell(name, row, 0) :][:width]) for row in range(height)]
                for name, (height, width) in TABLES.items()
            }
            for stage in weights
        ]
        for wall, weights in walls.items()
    }
    return re.sub(r'"[a-z ]+":', r"\n\g<0>", json.dumps(tables, separators=(",", ":"))) + "\n"


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description="Fit the strong Azul bot's weights from self-play.")
    parser.add_argument("--out", type=Path, default=WEIGHTS_FILE)
    parser.add_argument("--scale", type=float, default=1.0, help="multiplies the number of games")
    args = parser.parse_args(arguments)
    coloured = train("coloured", hand_set(), args.scale)
    grey = train("grey", coloured, args.scale)
    args.out.write_text(as_text({"coloured": coloured, "grey": grey}), encoding="utf-8")


if __name__ == "__main__":
    main()
