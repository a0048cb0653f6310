from random import Random

import pytest

from azul_aurum import InvalidInput, aurum, azul
from azul_aurum.bots.referee import checked_move

AZUL, AURUM = azul.Game.new(seed=1), aurum.Game.new(seed=1)


@pytest.mark.parametrize("game", [AZUL, AURUM])
@pytest.mark.parametrize("write", [str, lambda move: move])
def test_a_bot_gets_its_view_and_may_answer_in_notation(game, write):
    def bot(view, rng):
        assert view == game.view(game.to_move)
        return write(view.legal_moves()[-1])

    assert checked_move(bot, "mine", game, Random(0)) == game.legal_moves()[-1]


@pytest.mark.parametrize(
    ("game", "answer"),
    [
        (AZUL, azul.Move(0, "red", 0)),
        (AZUL, azul.Move("1", "R", 0)),
        (AZUL, azul.Move(0, AZUL.factories[0][0], -1)),
        (AZUL, azul.WallMove(None, 2)),
        (AZUL, AURUM.legal_moves()[0]),
        (AZUL, [azul.Move("1", "R", 0)]),
        (AURUM, aurum.Move("bid", str(AURUM.hands[0][0]))),
        (AURUM, aurum.Move(3)),
        (AURUM, 7),
    ],
    ids=lambda value: type(value).__name__,
)
def test_a_malformed_move_is_explained(game, answer):
    with pytest.raises(InvalidInput, match=r"cannot be played.\nReturn one of the moves"):
        checked_move(lambda view, rng: answer, "mine", game, Random(0))
