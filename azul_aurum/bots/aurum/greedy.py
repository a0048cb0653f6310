"""The Aurum bots that bid from their hand and play towards their bid, by rules of thumb."""

from collections.abc import Sequence
from random import Random

from azul_aurum.aurum import Card, Game, Move, View
from azul_aurum.aurum.cards import GOLD
from azul_aurum.aurum.moves import KEEP, PASS, PLAYS
from azul_aurum.aurum.scoring import side_bid
from azul_aurum.aurum.tricks import judge_trick, playable
from azul_aurum.core.chance import pick

Table = Game | View
"""A position or a view. The strong bot plays whole games by these same rules, which read only what the seat can see."""

Hand = Sequence[Card]

# By number of players: the lowest rank that usually wins a trick.
HIGH_RANK = {3: 8, 4: 9}
# With more cards than this in hand, it is too early to tell that a bid is wrong.
LATE = 5
# How often the gentle bot makes any move at all, as long as it is legal.
_CARELESS = 0.2


def greedy(view: View, rng: Random) -> Move:
    return rule_of_thumb(view, view.seat, view.hand)


def gentle(view: View, rng: Random) -> Move:
    """Choose a move as the greedy bot does, but now and then be careless with cards and gold.

    Its first bid is sound.
    """
    careless = view.phase != "bid" and rng.random() < _CARELESS
    return pick(view.legal_moves(), rng) if careless else greedy(view, rng)


def rule_of_thumb(table: Table, seat: int, hand: Hand) -> Move:
    """Choose a seat's move without looking ahead."""
    phase = table.phase
    if phase == "play":
        return _play(table, seat, hand)
    if phase == "change":
        return change_of_bid(table, seat, hand)
    if phase == "give":
        return Move("give", _nearest(hand, 5))
    return Move("bid", _nearest(hand, likely_tricks(table, seat, hand)))


def _bid_and_tricks(table: Table, seat: int) -> tuple[int, int]:
    bids, won = table.bids, table.won
    mine, partner = bids[seat], bids[seat - 2]
    assert mine
    if len(won) == 3 or not partner:
        return mine.rank, won[seat]
    return side_bid((mine.rank, partner.rank)), won[seat] + won[seat - 2]


def likely_tricks(table: Table, seat: int, hand: Hand) -> int:
    """Make a cautious guess at how many tricks the side will have by the round's end."""
    won = table.won
    high = HIGH_RANK[len(won)]
    strong = len([card for card in hand if card.rank >= high])
    if len(won) == 3:
        return won[seat] + (2 * strong + len(hand) // 3) // 3
    return won[seat] + won[seat - 2] + (2 * strong + len(hand)) // 4


def _nearest(hand: Hand, rank: int) -> Card:
    """Return the card whose rank is nearest. Too high a bid scores nothing, so a miss upwards counts for more."""
    return min(hand, key=lambda card: 3 * (card.rank - rank) if card.rank > rank else 2 * (rank - card.rank))


def change_of_bid(table: Table, seat: int, hand: Hand) -> Move:
    """Pay, late in the round, to move a bid that is already beaten or out of reach.

    The team's bid is its higher card, so when the partner's card is the one that is too high, only a swap helps.
    """
    if not 0 < len(hand) <= LATE:
        return KEEP
    bid, tricks = _bid_and_tricks(table, seat)
    reach = tricks + (len(hand) + 1) // 2
    if tricks <= bid <= reach:
        return KEEP
    card, coin = _nearest(hand, likely_tricks(table, seat, hand)), table.gold[seat][0]
    mine, partner = table.bids[seat], table.bids[seat - 2] if len(table.won) == 4 else None
    if tricks <= (side_bid((card.rank, partner.rank)) if partner else card.rank) <= reach:
        return Move("rebid", card, coin)
    can_swap = partner and table.rules.team_gold == "swap"
    if mine and can_swap and tricks <= side_bid((card.rank, mine.rank)) <= reach:
        return Move("swap", card, coin)
    return KEEP


def _play(table: Table, seat: int, hand: Hand) -> Move:
    trick, players = table.trick, len(table.won)
    bid, tricks = _bid_and_tricks(table, seat)
    gold = table.gold[seat] if trick else ()
    metals = sorted(playable(trick, hand), key=_rank)
    if not metals:
        return PLAYS[gold[0]] if gold and tricks < bid else PASS
    wants_trick = tricks < bid or (tricks > bid and table.rules.overbid == "tricks")
    low, top = metals[0], metals[-1]
    if not trick:
        return PLAYS[top if wants_trick and top.rank >= HIGH_RANK[players] else low]
    place = judge_trick(trick, ()).winner
    ahead, last = trick[place], len(trick) == players - 1
    trumped = ahead.suit == GOLD
    if not wants_trick:
        losers = [card for card in metals if trumped or card.rank < ahead.rank]
        return PLAYS[losers[-1] if losers else low]
    if players == 4 and place == len(trick) - 2 and (last or trumped or ahead.rank >= HIGH_RANK[players]):
        return PLAYS[low]
    if not trumped and top.rank >= ahead.rank:
        if last:
            return PLAYS[next(card for card in metals if card.rank >= ahead.rank)]
        if top.rank >= HIGH_RANK[players] - 1:
            return PLAYS[top]
    if 3 * (bid - tricks) >= len(hand):
        for coin in gold:
            if not trumped or coin.rank >= ahead.rank:
                return PLAYS[coin]
    return PLAYS[low]


def _rank(card: Card) -> int:
    return card.rank
