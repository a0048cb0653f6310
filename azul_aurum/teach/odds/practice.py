"""Random questions of chance that can be worked out by hand, for a worksheet."""

from random import Random

from azul_aurum import aurum, azul
from azul_aurum.aurum.cards import write_cards
from azul_aurum.aurum.tricks import judge_trick
from azul_aurum.azul.tiles import COLOURS
from azul_aurum.core.chance import pick, shuffled
from azul_aurum.teach.exercises.model import Question
from azul_aurum.teach.odds.cards import CardOdds, card_odds
from azul_aurum.teach.odds.marking import question_about
from azul_aurum.teach.odds.model import Odds
from azul_aurum.teach.odds.tiles import tile_odds

_DRAWS = ((1, 1), (2, 2), (1, 2), (3, 3), (1, 3))
"""How many of a colour are wanted among how many tiles, from the easiest question to the hardest."""


def practice_question(game: str, hardness: float, rng: Random) -> Question:
    """Return a question about a game. `hardness` is from 0 up to, but not including, 1."""
    if game == "azul":
        odds, position = _from_a_bag(*_DRAWS[int(hardness * len(_DRAWS))], rng)
    else:
        odds, position = _from_a_deal(1 + int(hardness * 2), rng)
    return question_about(odds)._replace(game=game, position=position)


def _from_a_bag(at_least: int, among: int, rng: Random) -> tuple[Odds, str]:
    wanted = pick(COLOURS, rng)
    bag = "".join(colour * pick(range(3, 7) if colour == wanted else range(1, 5), rng) for colour in COLOURS)
    position = f"phase=deal bag={bag}"
    return tile_odds(azul.Game.parse(position), wanted, at_least=at_least, among=among), position


def _from_a_deal(threats: int, rng: Random) -> tuple[Odds, str]:
    """Return the end of a round in which the card to play can be beaten by so many unseen cards."""
    while True:
        size, dealt = pick(range(2, 6), rng), aurum.Game.new(4, seed=pick(range(10**9), rng)).hands
        hands = [shuffled(hand, rng) for hand in dealt]
        position = " ".join(f"| hand={write_cards(hand[1:][:size])} bid={hand[0]}" for hand in hands)
        game = aurum.Game.parse(position)
        for _earlier_player in range(pick(range(3), rng)):
            if plays := [move for move in game.legal_moves() if move.card]:
                game = game.play(pick(plays, rng))
        cards = [move.card for move in game.legal_moves() if move.card]
        highest = max(cards, key=lambda card: card.rank, default=None)
        if (
            highest
            and game.to_move is not None
            and judge_trick((*game.trick, highest), ()).winner == len(game.trick)
        ):
            odds = card_odds(game.view(game.to_move), highest)
            if isinstance(odds, CardOdds) and len(odds.threats) == threats and odds.method:
                return odds, str(game)
