"""Split the difference between two Aurum moves into the points for tricks and for gold, of each side.

Each move is played out on the same deals, all of which fit what its player can see. In a solved position, its one
line of play takes their place. The words for a part come from the cards on show and in the player's own hand.
"""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import starmap
from random import Random
from statistics import fmean
from typing import NamedTuple

from azul_aurum.aurum import Card, Game, Move, View, spots, words
from azul_aurum.aurum.cards import GOLDS, card_name
from azul_aurum.aurum.moves import PASS
from azul_aurum.aurum.rules import BID, PLAY, side_of
from azul_aurum.aurum.scoring import RoundResult
from azul_aurum.aurum.tricks import Trick, judge_trick, playable
from azul_aurum.bots.aurum.greedy import HIGH_RANK
from azul_aurum.bots.aurum.search import play_out
from azul_aurum.core.language import N_, _, both, ngettext, sentences
from azul_aurum.teach.coach.findings import Findings, Pulse, play_moves
from azul_aurum.teach.coach.model import Cause, CauseKind, Fact, cause_of, saying

DEALS = 120

_LIKELY_LOWEST = 4
"""A card above this rank seldom stays the lowest while two more are to come."""

KINDS = {
    "bidding": CauseKind(N_("A bid that does not fit your hand"), "aurum/09", "count-your-high-cards"),
    "tricks": CauseKind(N_("Missing tricks that your bid needed"), "aurum/02", "win-it"),
    "too many": CauseKind(N_("Winning more tricks than you bid"), "aurum/09", "stay-on-your-bid"),
    "changing": CauseKind(
        N_("Keeping or changing a bid at the wrong time"), "aurum/09", "spend-gold-to-save-a-bid"
    ),
    "gold won": CauseKind(N_("Missing the chance of a gold"), "aurum/09", "lose-a-trick-for-gold"),
    "gold spent": CauseKind(N_("Spending gold for too little"), "aurum/09", "keep-gold-that-wins-nothing"),
    "timing": CauseKind(N_("Ending the round at the wrong moment"), "aurum/09", "stop-while-you-are-ahead"),
    "spoiling": CauseKind(N_("Letting rivals have what they need"), "aurum/09", "spoil-their-bid"),
}


class _Averages(NamedTuple):
    """How a round ends on average, for the mover's side and for whichever rival does best."""

    bid_points: float
    gold_points: float
    tricks: float
    short: float
    over: float
    """The shares of the rounds in which the side wins fewer tricks than its bid, and more."""
    rivals_bid_points: float
    rivals_gold_points: float
    rivals_short: float
    rivals_over: float
    rival: float
    """The side that most often does best among the rivals."""


class _Outcome(NamedTuple):
    move: Move
    end: _Averages


def _averaged(results: Sequence[RoundResult], side: int) -> _Averages:
    rows, rivals = [], Counter[int]()
    for result in results:
        rival = max(
            (each for each in range(len(result.sides)) if each != side), key=result.points.__getitem__
        )
        own, other = result.sides[side], result.sides[rival]
        rivals[rival] += 1
        rows.append(
            (own.bid_points, own.gold_points, own.tricks, own.tricks < own.bid, own.tricks > own.bid)
            + (other.bid_points, other.gold_points, other.tricks < other.bid, other.tricks > other.bid)
        )
    return _Averages._make([*map(fmean, zip(*rows, strict=True)), rivals.most_common(1)[0][0]])


def look_ahead(game: Game, findings: Findings, others: Sequence[str], pulse: Pulse) -> Findings:
    view, rng, averages = game.view(game.to_move or 0), Random(1), []
    deals = [view.sample(rng) for _deal in range(DEALS)]
    for move in (findings.best, *others):
        pulse()
        results = [play_out(deal, game.read_move(move))[0] for deal in deals]
        averages.append((move, tuple(_averaged(results, view.side))))
    return replace(findings, averages=tuple(averages))


def between(game: Game, findings: Findings, better: str, worse: str, names: Sequence[str]) -> list[Cause]:
    view = game.view(game.to_move or 0)

    def outcome(move: str) -> _Outcome:
        if not findings.exact:
            return _Outcome(game.read_move(move), _Averages._make(dict(findings.averages)[move]))
        result = play_moves(game, findings.line(move)).last_round
        assert result
        return _Outcome(game.read_move(move), _averaged([result], view.side))

    good, bad, facts = outcome(better), outcome(worse), _Facts(view, words.side_names(names))
    difference = _Averages._make(one - other for one, other in zip(good.end, bad.end, strict=True))
    spent = _gold_cost(bad.move) - _gold_cost(good.move)
    # Gold that is kept now may be spent later, so keeping it counts for no more than it brings in the end.
    kept = min(spent, difference.gold_points, key=abs) if spent * difference.gold_points > 0 else 0
    # Gold that one side takes is gold that another cannot.
    gold_won = difference.gold_points - kept - difference.rivals_gold_points
    for_bid, spoiled = difference.bid_points, -difference.rivals_bid_points
    if view.phase != PLAY:
        # A bid does nothing to the rivals by itself, but only through the tricks that are then played for.
        for_bid, spoiled = for_bid + spoiled, 0
    parts: list[tuple[str, float, Callable[[_Outcome, _Outcome], Fact | None]]] = [
        (_kind_of_bid_part(view, good, bad), for_bid, facts.own_bid),
        ("gold spent", kept, facts.gold_kept),
        ("gold won", gold_won, facts.gold_won),
        ("spoiling", spoiled, facts.rivals_bid),
    ]
    is_about_passing = PASS in (good.move, bad.move)
    return [
        cause_of("timing" if is_about_passing else kind, points, fact, good, bad)
        for kind, points, fact in parts
    ]


def _gold_cost(move: Move) -> int:
    return sum(card.points for card in (move.card, move.gold) if card)


def _avoids_going_over(good: _Outcome, bad: _Outcome) -> bool:
    return bad.end.over - good.end.over > max(0, bad.end.short - good.end.short)


def _kind_of_bid_part(view: View, good: _Outcome, bad: _Outcome) -> str:
    if view.phase != PLAY:
        return "bidding" if view.phase == BID else "changing"
    return "too many" if _avoids_going_over(good, bad) else "tricks"


def _high_cards(view: View) -> list[Card]:
    return [card for card in view.hand if card.rank >= HIGH_RANK[view.players]]


def _count_of(rank: int, count: int) -> str:
    """Return words such as "three 10s". The count is a word, since "3 10s" is hard to read."""
    phrases = N_("one {rank}"), N_("two {rank}s"), N_("three {rank}s"), N_("four {rank}s"), N_("five {rank}s")
    return _(phrases[count - 1], rank=rank)


def about_hand(view: View) -> str:
    """Say which cards of a hand are likely to win tricks."""
    counts = sorted(Counter(card.rank for card in _high_cards(view)).items(), reverse=True)
    if not counts:
        return _("The hand has nothing above {rank}.", rank=max(card.rank for card in view.hand))
    cards = both(_count_of(rank, count) for rank, count in counts)
    return _("The hand's likely winners are {cards}.", cards=cards)


def _with_card(view: View, move: Move) -> Trick | None:
    """Return the trick as it stands once a move's card is in it, if the move plays one."""
    is_play = move.kind == "play" and move.card
    return judge_trick((*view.trick, move.card), view.supply, view.leader) if is_play and move.card else None


def _is_sure_to_win(view: View, trick: Trick) -> bool:
    """Return whether the card just played wins its trick, whatever the later players hold."""
    place = len(view.trick)
    later = [(view.leader + each) % view.players for each in range(place + 1, view.players)]
    threats = [
        *playable(trick.cards, view.unseen if later else ()),
        *(g for s in later for g in view.gold[s]),
    ]
    return trick.winner == place and all(
        judge_trick((*trick.cards, card), ()).winner == place for card in threats
    )


def plain_merit(view: View, move: Move, it: str) -> str:
    """Say what a card is sure to win, or may."""
    if not (trick := _with_card(view, move)):
        return ""
    if _is_sure_to_win(view, trick):
        return _("{move} is sure to win this trick.", move=it)
    return _say_takes_gold(view, trick, it) if trick.gold and trick.lowest == len(view.trick) else ""


def _say_takes_gold(view: View, trick: Trick, it: str) -> str:
    assert trick.gold
    if len(trick.cards) == view.players:
        return _("{move} is the lowest metal, and takes {gold}.", move=it, gold=card_name(trick.gold))
    if trick.gold.rank > _LIKELY_LOWEST and view.players - len(trick.cards) > 1:
        return _(
            "{move} has a small chance of {gold}, if nobody plays lower.", move=it, gold=card_name(trick.gold)
        )
    return _("{move} takes {gold} if it stays the lowest metal.", move=it, gold=card_name(trick.gold))


class _Facts:
    """The fact behind each part. Each method is given the outcome that the part favours, and then the other."""

    def __init__(self, view: View, sides: Sequence[str]) -> None:
        self.view, self.sides = view, sides
        self.bid, self.won = view.side_bids[view.side] or 0, view.side_tricks[view.side]
        self.own_bids = self._bids_of(view.side)

    def _bids_of(self, side: int) -> tuple[str, ...]:
        return tuple(spots.bid(seat) for seat in self.view.sides[side])

    def _held(self, card: Card) -> tuple[str, ...]:
        return (spots.held(card, self.view.seat),)

    def _bid_after(self, move: Move) -> int:
        """Return the side's bid after a move. Any deal that fits the view gives the same."""
        after = self.view.sample(Random(0)).play(move).view(self.view.seat)
        return after.side_bids[self.view.side] or 0

    def _is_ahead(self, move: Move) -> bool:
        """Return whether the mover's side has the best card in the trick after a move."""
        trick = _with_card(self.view, move)
        winner = (self.view.leader + trick.winner) % self.view.players if trick else None
        return winner is not None and side_of(winner, self.view.players) == self.view.side

    def own_bid(self, good: _Outcome, bad: _Outcome) -> Fact | None:
        if self.view.phase != PLAY:
            return self._choice_of_bid(good, bad)
        if good.move == PASS:
            text = N_("{move} ends the round on {won} tricks, for a bid of {bid}.")
            return saying(text, won=self.won, bid=self.bid), self.own_bids
        return self._staying_on_bid(good, bad) if _avoids_going_over(good, bad) else self._winning(good, bad)

    def _choice_of_bid(self, good: _Outcome, bad: _Outcome) -> Fact | None:
        bid, other = self._bid_after(good.move), self._bid_after(bad.move)
        high = tuple(map(str, _high_cards(self.view)))
        if bid == other:
            if bad.move.gold and not good.move.gold:
                return self._card_kept(bad.move.gold)
            if good.move.card and self.view.phase != BID:
                text = N_("{move} leaves the bid at {bid}, and trades {card} for a card that plays better.")
                return saying(text, bid=bid, card=card_name(good.move.card)), self._held(good.move.card)
            return self._card_kept(bad.move.card)
        if self.view.phase == BID:
            if bid < other:
                text = N_("{move} bids {bid}, which is easier to make than {other}.")
            else:
                text = N_("{move} bids {bid}, which should score more than a bid of {other}.")
            say = saying(text, bid=bid, other=other)
            return lambda it: sentences(say(it), about_hand(self.view)), high
        if bid == self.won:
            return saying(N_("{move} matches the {won} tricks won so far."), won=self.won), self.own_bids
        if other < self.won < bid:
            text = N_("{move} can still be exact, but a bid of {other} is already beaten.")
            return saying(text, other=other), self.own_bids
        if abs(bid - good.end.tricks) > abs(other - bad.end.tricks) + 0.5:
            return self._card_kept(bad.move.gold or bad.move.card)
        text = N_("{move} aims for {bid}, with {won} won and about {tricks} likely in all.")
        return saying(text, bid=bid, won=self.won, tricks=round(good.end.tricks)), self.own_bids + high

    def _card_kept(self, card: Card | None) -> Fact | None:
        if not card:
            return None
        return saying(N_("{move} saves {card} for later."), card=card_name(card)), self._held(card)

    def _fights_for_trick(self, good: Move, bad: Move) -> bool:
        """Return whether one move is ahead in the trick with a stronger card, when the other is not sure to win it."""
        trick, other = _with_card(self.view, good), _with_card(self.view, bad)
        is_ahead = trick and trick.winner == len(self.view.trick)
        return bool(
            is_ahead
            and _strength(good) > _strength(bad)
            and not (other and _is_sure_to_win(self.view, other))
        )

    def _winning(self, good: _Outcome, bad: _Outcome) -> Fact | None:
        trick, needed = _with_card(self.view, good.move), self.bid - self.won
        if not (trick and self._fights_for_trick(good.move, bad.move)):
            is_saved = _strength(bad.move) > _strength(good.move)
            return self._card_kept(bad.move.card) if is_saved else self._length_of_round(good, bad)
        if needed <= 0:
            text = N_("{move} goes for one more trick, which scores.")
        elif _is_sure_to_win(self.view, trick):
            text = N_("{move} is sure to win this trick, and the bid needs {n} more.")
        else:
            text = N_("{move} has a better chance at this trick, and the bid needs {n} more.")
        return saying(text, n=needed), self.own_bids

    def _length_of_round(self, good: _Outcome, bad: _Outcome) -> Fact | None:
        """Return the fact when a move changes how soon its player runs out of metals that fit, and so must pass."""
        card, other = good.move.card, bad.move.card
        if not other:
            return saying(N_("{move} keeps the round going.")), self.own_bids
        if self._is_last_of_its_metal(other):
            text = N_("{move} keeps {card}, the hand's last of that metal, to go on playing.")
            return saying(text, card=card_name(other)), self._held(other)
        if card and self._is_last_of_its_metal(card):
            text = N_("{move} uses the hand's last of a metal, so a pass can come sooner.")
            return saying(text), self._held(card)
        return None

    def _is_last_of_its_metal(self, card: Card) -> bool:
        return sum(each.suit == card.suit for each in self.view.hand) == 1

    def _staying_on_bid(self, good: _Outcome, bad: _Outcome) -> Fact | None:
        if _strength(good.move) < _strength(bad.move) and self._is_ahead(bad.move):
            text = N_("{move} tries to lose this trick, so as not to go over the bid of {bid}.")
            return saying(text, bid=self.bid), self.own_bids
        if bad.move.card and _strength(good.move) > _strength(bad.move):
            if self.view.trick and self._is_ahead(good.move):
                return self._card_kept(bad.move.card)
            return saying(N_("{move} gets rid of a card that could win a trick too many.")), self.own_bids
        return self._length_of_round(good, bad)

    def gold_kept(self, good: _Outcome, bad: _Outcome) -> Fact:
        gold = next(card for card in (bad.move.gold, bad.move.card) if card and card.is_gold)

        def say(it: str) -> str:
            return ngettext(
                "{move} keeps {gold}, which scores {n} point.",
                "{move} keeps {gold}, which scores {n} points.",
                gold.points,
                move=it,
                gold=card_name(gold),
            )

        return say, self._held(gold)

    def gold_won(self, good: _Outcome, bad: _Outcome) -> Fact | None:
        view, other = self.view, bad.move.card
        trick, others_trick = _with_card(view, good.move), _with_card(view, bad.move)
        if trick and trick.gold and trick.lowest == len(view.trick):
            return lambda it: _say_takes_gold(view, trick, it), (spots.in_supply(trick.gold),)
        if (
            trick
            and others_trick
            and others_trick.gold
            and trick.lowest == len(view.trick) != others_trick.lowest
        ):
            text = N_("{move} is the lowest metal so far, which keeps {gold} in the supply.")
            return saying(text, gold=card_name(others_trick.gold)), (spots.in_supply(others_trick.gold),)
        if other and not other.is_gold and other.rank < len(GOLDS) and GOLDS[other.rank] in view.supply:
            text, gold = N_("{move} keeps {card}, which may earn {gold} later."), GOLDS[other.rank]
            return saying(text, card=card_name(other), gold=card_name(gold)), (
                str(other),
                spots.in_supply(gold),
            )
        if good.move == PASS:
            return saying(N_("{move} ends the round before more gold changes hands.")), (spots.SUPPLY,)
        held = [(gold, seat) for seat in view.sides[view.side] for gold in view.gold[seat]]
        if bad.end.gold_points < min(good.end.gold_points, sum(gold.points for gold, _seat in held)):
            return saying(N_("{move} should avoid having to spend gold later.")), tuple(
                starmap(spots.held, held)
            )
        if bad.move == PASS:
            return saying(N_("{move} plays on, while there is gold to earn.")), (spots.SUPPLY,)
        return None

    def rivals_bid(self, good: _Outcome, bad: _Outcome) -> Fact | None:
        side = int(bad.end.rival)
        bid, won = self.view.side_bids[side] or 0, self.view.side_tricks[side]
        goes_over = good.end.rivals_over - bad.end.rivals_over > max(
            0, good.end.rivals_short - bad.end.rivals_short
        )
        is_weaker = _strength(good.move) < _strength(bad.move)
        if good.move == PASS:
            text = N_("{move} ends the round with {side} on {won} of {bid}.")
        elif goes_over and not won and bid <= 2:
            text = N_("{move} may push {side} over their low bid of {bid}.")
        elif goes_over and won >= bid - 2:
            text = N_("{move} should make {side} win too many, with {won} of {bid} already.")
        elif goes_over:
            return self._length_of_round(good, bad)
        elif self._fights_for_trick(good.move, bad.move) and self.won == self.bid:
            text = N_(
                "{move} risks an exact bid, to fight {side} for this trick, with {won} of their {bid} won."
            )
        elif self._fights_for_trick(good.move, bad.move):
            text = N_("{move} fights {side} for this trick, with {won} of their {bid} won.")
        elif is_weaker and bad.move.card:
            text = N_("{move} saves a higher card to take a later trick from {side}.")
        else:
            return self._length_of_round(good, bad)
        return saying(
            text, side=words.named_in_sentence(self.sides, [side]), won=won, bid=bid
        ), self._bids_of(side)


def _strength(move: Move) -> tuple[bool, int]:
    return (move.card.is_gold, move.card.rank) if move.card else (False, 0)
