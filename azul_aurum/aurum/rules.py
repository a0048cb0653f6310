"""The options, and the numbers that shape a match."""

from dataclasses import dataclass

from azul_aurum.core.errors import Problems
from azul_aurum.core.text import instance_of, one_of, yes_or_no
from azul_aurum.core.values import Word

HAND_SIZE = 12
NUGGETS_TO_WIN = 2
SIDES = {3: ((0,), (1,), (2,)), 4: ((0, 2), (1, 3))}
"""The seats of each side, for each number of players. A seat's side is `seat % len(sides)`."""
GOLD_POINTS = (0, 1, 1, 1, 2, 2, 2, 3, 3)
"""What a gold card scores, indexed by its rank."""
MAX_TRICKS = 17
"""The most tricks that any deal allows. Only a game for three can have so many."""
OVERBID = ("tricks", "bid")
TEAM_GOLD = ("swap", "bid", "trade")
TEAM_MOVES = {"swap": "swap", "bid": "fund", "trade": "trade"}
"""The kind of move that each value of `team_gold` allows."""


class Phase(Word):
    """What a match is waiting for."""

    BID = "bid"
    CHANGE = "change"
    FUNDED = "funded"
    """The partner has paid, and this seat must lay a new bid."""
    GIVE = "give"
    """The partner has offered a trade."""
    PLAY = "play"
    DEAL = "deal"
    OVER = "over"


# Looking a member up on its class is too slow for the hot path.
BID, CHANGE, FUNDED, GIVE, PLAY, DEAL, OVER = Phase


@dataclass(frozen=True, kw_only=True)
class Rules:
    """The options of a match.

    `overbid` is what beating the bid scores: the "tricks" won, or the "bid" as in the boxed game.
    `team_gold` is what a gold can do for a partner. With "swap", you swap a card in your hand for their bid card.
    The others are house rules: with "bid" they choose their own new bid, and with "trade" you trade hand cards.
    `starting_gold` is whether everyone starts each round with a gold 0.

    >>> aurum.score_side(bid=3, tricks=5, rules=aurum.Rules(overbid="bid")).total
    3
    """

    overbid: str = "tricks"
    """What beating the bid scores: the "tricks" won, or the "bid" as in the boxed game."""
    team_gold: str = "swap"
    """What a gold can do for a partner: "swap" their bid card, make them "bid" again, or "trade" a card."""
    starting_gold: bool = True
    """Whether everyone starts each round with a gold 0."""

    def __post_init__(self) -> None:
        problems = Problems()
        for name, choices in (("overbid", OVERBID), ("team_gold", TEAM_GOLD)):
            with problems.at(name):
                object.__setattr__(self, name, one_of(getattr(self, name), choices))
        with problems.at():
            object.__setattr__(self, "starting_gold", yes_or_no(self.starting_gold, "starting_gold"))
        problems.check()


def rules_or_default(rules: Rules | None) -> Rules:
    return Rules() if rules is None else instance_of(rules, Rules, "aurum.Rules")


def players_of(sides: int) -> int:
    """Return the number of players in a game that has this many sides."""
    return next(players for players, seats in SIDES.items() if len(seats) == sides)


def partner_of(seat: int, players: int) -> int | None:
    return (seat + 2) % 4 if players == 4 else None


def side_of(seat: int, players: int) -> int:
    return seat % len(SIDES[players])
