"""Mistakes about a round's result: the team's bid, a side's points and the nugget.

The case that these steps work on is the list of the sides that are on show.
"""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from azul_aurum.aurum.cards import Card
from azul_aurum.aurum.scoring import SideScore, award_nugget, side_bid
from azul_aurum.core.language import N_, signed
from azul_aurum.core.overlays import Overlays, of_seat
from azul_aurum.teach.exercises.model import keys
from azul_aurum.teach.exercises.procedures import Method, Procedure, ProcedureStep, with_question_marks


class Side(NamedTuple):
    """One side, and its spots in the picture. `bids` has a card for each partner that the text mentions."""

    number: int
    bids: tuple[Card, ...]
    score: SideScore

    @property
    def bid_spot(self) -> str:
        return str(max(self.bids, key=lambda card: card.rank))

    @property
    def gold_spots(self) -> tuple[str, ...]:
        """The spots of the side's gold cards. They are named by place, because a side may hold two equal golds."""
        return tuple(of_seat(self.number, f"gold {place + 1}") for place in range(len(self.score.gold)))

    def on_tricks(self, points: int) -> Overlays:
        """Return marks that light the bid and the tricks won, and label those with their points."""
        won = of_seat(self.number, "won")
        return Overlays(highlight=(self.bid_spot, won), labels=((won, signed(points)),))

    def on_gold(self, figures: Iterable[int]) -> Overlays:
        """Return marks that label each gold card with a figure."""
        return Overlays(labels=tuple(zip(self.gold_spots, map(signed, figures), strict=True)))


Sides = Sequence[Side]


def _richest(tied: Sides) -> Sides:
    best = max(max(side.score.gold, default=()) for side in tied)
    return [side for side in tied if max(side.score.gold, default=()) == best]


def _exact(tied: Sides) -> Sides:
    return [side for side in tied if side.score.exact]


TEAM_BID = ProcedureStep[Sides, Callable[[Sequence[int]], int]](side_bid)
EXACT = ProcedureStep[Sides, Callable[[SideScore], int]](lambda score: score.bid_points)
SHORT = ProcedureStep[Sides, Callable[[SideScore], int]](lambda score: score.bid_points)
OVER = ProcedureStep[Sides, Callable[[SideScore], int]](lambda score: score.bid_points)
GOLD = ProcedureStep[Sides, Callable[[SideScore], int]](lambda score: score.gold_points)
EXACT_TIE_BREAK = ProcedureStep[Sides, Callable[[Sides], Sides]](
    lambda tied: exact if len(exact := _exact(tied)) == 1 else tied
)
GOLD_TIE_BREAK = ProcedureStep[Sides, Callable[[Sides], Sides]](_richest)


def _as_bid(side: Side, method: Method) -> Side:
    """Return the side with the bid that this method makes of its bid cards."""
    bid = TEAM_BID.by(method)([card.rank for card in side.bids])
    return side if bid == side.score.bid else side._replace(score=side.score._replace(bid=bid))


def _for_tricks(score: SideScore, method: Method) -> int:
    step = EXACT if score.exact else SHORT if score.tricks < score.bid else OVER
    return step.by(method)(score)


def _points(side: Side, method: Method) -> int:
    score = _as_bid(side, method).score
    return _for_tricks(score, method) + GOLD.by(method)(score)


def _nugget(sides: Sides, method: Method) -> frozenset[str]:
    points = [_points(side, method) for side in sides]
    tied = [_as_bid(side, method) for side in sides if points[side.number] == max(points)]
    return keys(*(side.number for side in GOLD_TIE_BREAK.by(method)(EXACT_TIE_BREAK.by(method)(tied))))


def totals(sides: Sides, method: Method) -> Overlays:
    """Return marks that label each side with the points that this method gives it."""
    return Overlays(
        labels=tuple((of_seat(side.number, "total"), str(_points(side, method))) for side in sides)
    )


def _tied(sides: Sides) -> Sides:
    return [sides[number] for number in award_nugget([side.score for side in sides]).tied]


def _lit(sides: Sides, cards: Iterable[str], ahead: Sides) -> Overlays:
    """Return marks that show everyone's points, and light some cards and the points of the sides `ahead`."""
    return totals(sides, {})._replace(highlight=(*cards, *(of_seat(side.number, "total") for side in ahead)))


def exact_bids(sides: Sides) -> Overlays:
    exact = _exact(_tied(sides))
    return _lit(sides, (side.bid_spot for side in exact), exact)


def highest_golds(sides: Sides) -> Overlays:
    tied = _tied(sides)
    return _lit(sides, (side.gold_spots[-1] for side in tied if side.score.gold), _richest(tied))


def _sharing(sides: Sides, method: Method) -> Overlays:
    return _lit(sides, (), [side for side in sides if str(side.number) in _nugget(sides, method)])


def _wrong_points(sides: Sides, method: Method) -> Overlays:
    return with_question_marks(sides[0].on_tricks(_for_tricks(_as_bid(sides[0], method).score, method)))


def _lower_card(sides: Sides, method: Method) -> Overlays:
    return Overlays(wrong=tuple(str(card) for card in sides[0].bids if str(card) != sides[0].bid_spot))


def _ranks(score: SideScore) -> list[int]:
    return [card.rank for card in score.gold]


_POINTS = {"points": ("points", "scoring")}
_NUGGETS = {"nugget": ("nuggets", "scoring")}

TEAM_BID.mistake(
    "adds-bids",
    N_("Adds partners' bids"),
    N_("{answer} is what you would get if the team's bid were its two cards added together."),
    N_("You are adding the partners' bid cards together."),
    N_("The higher card alone is the team's bid."),
    sum,
    picture=_lower_card,
    drills={"bid": ["bids"], **_POINTS},
)
TEAM_BID.mistake(
    "lower-bid",
    N_("Takes the lower bid"),
    N_("{answer} is what you would get if the lower card were the team's bid."),
    N_("You are taking the lower of the partners' cards as the bid."),
    N_("Of the partners' two cards, the higher is the bid."),
    min,
    picture=_lower_card,
    drills={"bid": ["bids"], **_POINTS},
)
EXACT.mistake(
    "no-double",
    N_("Forgets to double"),
    N_("{answer} is what you would get if you did not double."),
    N_("You are scoring an exact bid without doubling it."),
    N_("Exactly the bid scores twice the tricks."),
    lambda score: score.tricks,
    drills=_POINTS,
)
SHORT.mistake(
    "scores-short",
    N_("Scores tricks when short of the bid"),
    N_("{answer} is what you would get if you counted tricks that fall short of the bid."),
    N_("You are scoring tricks that fall short of the bid."),
    N_("With fewer tricks than the bid, the tricks score nothing."),
    lambda score: score.tricks,
    drills=_POINTS,
)
OVER.mistake(
    "doubles-over",
    N_("Doubles when over the bid"),
    N_("{answer} is what you would get if you doubled after winning too many tricks."),
    N_("You are doubling after winning too many tricks."),
    N_("Only an exact bid is doubled."),
    lambda score: 2 * score.tricks,
    lambda score: 2 * score.bid,
    drills=_POINTS,
)
OTHER_OVERBID = OVER.mistake(
    "other-overbid",
    N_("Uses the other rule for extra tricks"),
    N_("That is what you would get if you used the other rule for winning too many tricks."),
    N_("You are using the other rule for winning too many tricks."),
    N_("The online game scores the tricks won, and the boxed game scores the bid."),
    lambda score: score.other_rule.bid_points,
    drills=_POINTS | _NUGGETS,
)
OVER.mistake(
    "exact-only",
    N_("Scores only an exact bid"),
    N_("{answer} is what you would get if tricks scored only when the bid is exact."),
    N_("You are scoring nothing for tricks unless the bid is exact."),
    N_("Too many tricks still score. They just are not doubled."),
    lambda score: 0,
    drills=_POINTS,
)
GOLD.mistake(
    "gold-by-rank",
    N_("Scores gold by its rank"),
    N_("{answer} is what you would get if you added the ranks of the gold."),
    N_("You are scoring gold by its rank."),
    N_("A gold scores a point for each star. Its big number is not its score."),
    lambda score: sum(_ranks(score)),
    picture=lambda sides, method: with_question_marks(sides[0].on_gold(_ranks(sides[0].score))),
    drills=_POINTS,
)
GOLD.mistake(
    "forgets-gold",
    N_("Forgets the gold"),
    N_("{answer} is what you would get if you scored the tricks alone."),
    N_("You are leaving the gold out of the score."),
    N_("Gold that is still held scores too, even after a missed bid."),
    lambda score: 0,
    picture=lambda sides, method: Overlays(highlight=sides[0].gold_spots),
    drills=_POINTS,
)
GOLD.mistake(
    "gold-needs-bid",
    N_("Scores no gold after a missed bid"),
    N_("{answer} is what you would get if gold scored nothing after a missed bid."),
    N_("You are scoring nothing for gold after a missed bid."),
    N_("Gold always scores, even when you miss your bid."),
    lambda score: score.gold_points if score.tricks >= score.bid else 0,
    lambda score: score.gold_points if score.exact else 0,
    picture=lambda sides, method: Overlays(highlight=sides[0].gold_spots),
    drills=_POINTS,
)
EXACT_TIE_BREAK.mistake(
    "skips-exact",
    N_("Forgets exact bids in a tie"),
    N_("That is what you would get if you went straight to the highest gold."),
    N_("You are settling ties without looking for an exact bid."),
    N_("First see whether just one of the tied sides made its bid exactly."),
    lambda tied: tied,
    picture=lambda sides, method: highest_golds(sides),
    drills=_NUGGETS,
)
GOLD_TIE_BREAK.mistake(
    "skips-gold",
    N_("Forgets gold in a tie"),
    N_("That is what you would get if you did not compare their gold."),
    N_("You are settling ties without comparing gold."),
    N_("If exact bids do not decide a tie, the tied side with the highest gold card wins."),
    lambda tied: tied,
    lambda tied: _exact(tied) or tied,
    picture=_sharing,
    drills=_NUGGETS,
)

BID = Procedure(lambda sides, method: _as_bid(sides[0], method).score.bid, TEAM_BID)
POINTS = Procedure(
    lambda sides, method: _points(sides[0], method), TEAM_BID, EXACT, SHORT, OVER, GOLD, picture=_wrong_points
)
# Nearly any error in the points can move a nugget, so one answer is no evidence of which.
NUGGET = Procedure(
    _nugget,
    EXACT_TIE_BREAK,
    OTHER_OVERBID,
    GOLD_TIE_BREAK,
    picture=lambda sides, method: with_question_marks(totals(sides, method)),
)
