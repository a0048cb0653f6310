"""Games for tests: recorded ones, and Hypothesis strategies for both games under every option."""

import json
from pathlib import Path
from random import Random

from hypothesis import strategies as st

from azul_aurum import Record, aurum, azul
from azul_aurum.core.chance import pick

DATA = Path(__file__).parent / "data"
MODULES = {"azul": azul, "aurum": aurum}
PLAYERS = {"azul": st.integers(2, 4), "aurum": st.integers(3, 4)}
RULES = {
    "azul": st.builds(azul.Rules, wall=st.sampled_from(["coloured", "grey"])),
    "aurum": st.builds(
        aurum.Rules,
        overbid=st.sampled_from(["tricks", "bid"]),
        team_gold=st.sampled_from(["swap", "bid", "trade"]),
        starting_gold=st.booleans(),
    ),
}


def recorded(name):
    return [json.loads(line) for line in (DATA / f"{name}_games.jsonl").read_text().splitlines()]


def played_out(game, seed=0, moves=10_000):
    record, rng = Record.start(game), Random(seed)
    for _ in range(moves):
        if record.game.to_move is None:
            break
        record = record.play(pick(record.game.legal_moves(), rng))
    return record


def after(game, moves):
    for move in moves.split(","):
        game = game.play(move)
    return game


@st.composite
def records(draw, name, whole=False):
    players, seed = draw(PLAYERS[name]), draw(st.integers(0, 10**6))
    game = MODULES[name].Game.new(players, seed, seed % players, draw(RULES[name]))
    return played_out(game, seed, 10_000 if whole else Random(seed).randrange(160))


def positions(name):
    return records(name).map(lambda record: record.game)
