"""Retelling an Azul round: what is said must lead to the scores that are shown."""

import re
from random import Random

import pytest

from azul_aurum import azul
from azul_aurum.core.overlays import Scene
from azul_aurum.draw.pictures import scene_picture
from azul_aurum.teach.retelling import table_steps, table_summary

NAMES = ["Ann", "Bo", "Cy"]


def round_ends(wall, seed):
    game, rng = azul.Game.new(3, seed, rules=azul.Rules(wall=wall)), Random(seed)
    while not game.is_over:
        before, game = game, game.play(rng.choice(game.legal_moves()))
        if game.last_round is not before.last_round:
            yield before, game


@pytest.mark.parametrize("wall", ["coloured", "grey"])
@pytest.mark.parametrize("seed", range(3))
def test_every_summary_adds_up_from_the_old_score_to_the_new(wall, seed):
    scores = (0, 0, 0)
    ends = list(round_ends(wall, seed))
    for _before, after in ends:
        text, marks = table_summary(after, range(3), NAMES)
        for line, old, new in zip(text.split("\n"), scores, after.scores, strict=True):
            bare = re.sub(r"\(.*?\)| ", "", line).replace("−", "-")
            *terms, total = map(int, re.findall(r"-?\d+", bare))
            terms = terms or [total]
            assert (terms[0], sum(terms), total) == (old, new, new)
        scores = after.scores
    for scene in (Scene(after, marks), *(step.scene for step in table_steps(*ends[-1], NAMES))):
        assert scene.overlays.spots() <= scene_picture(scene).spots
    assert scene.subject.scores == after.scores


def test_a_summary_names_the_stop_at_0_and_each_bonus():
    game = azul.Game.parse(
        "centre=W | wall=xxxx./...../...../...../..... floor=M score=31 | lines=B/./././. floor=RRR score=1"
    )
    assert table_summary(game.play("CW1"), [0, 1], NAMES)[0].split("\n") == [
        "Ann: 31 + 5 (wall) − 1 (floor) + 2 (1 complete row) = 37",
        "Bo: 1 + 1 (wall) − 4 (floor) + 2 (a score stops at 0) = 0",
    ]


def test_a_marker_taken_by_the_last_move_has_left_the_centre():
    game = azul.Game.parse("centre=W")
    first, *rest = table_steps(game, game.play("CW1"), NAMES)
    assert first.scene.subject.marker == 0
    assert [step.scene.subject.scores[0] for step in rest] == [1, 0]
