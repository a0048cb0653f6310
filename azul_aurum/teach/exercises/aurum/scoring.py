"""Questions on a round's result: the team's bid, a side's points and the nugget."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from azul_aurum.aurum import words
from azul_aurum.aurum.cards import DECKS, METALS, Card, check_box
from azul_aurum.aurum.rules import OVERBID, Rules
from azul_aurum.aurum.scoring import SideScore, score_round, score_side, side_bid
from azul_aurum.core.errors import InvalidInput, Problems
from azul_aurum.core.language import _, player_name, sentences, signed
from azul_aurum.core.overlays import Overlays, Pairs, Scene, of_seat
from azul_aurum.core.text import read_fields, read_word, tidy, whole_number
from azul_aurum.teach.exercises.aurum import mistakes
from azul_aurum.teach.exercises.model import (
    Choice,
    Mistake,
    Question,
    Step,
    WrongAnswer,
    differing,
    keys,
    paragraphs,
    with_question_marks,
)
from azul_aurum.teach.exercises.subjects import CardGroup, CardGroups, Laid

_FIELDS = ("bid", "tricks", "gold", "overbid")


class Side(NamedTuple):
    """`bids` has a card for each partner that the text mentions."""

    bids: tuple[Card, ...]
    score: SideScore


def _bid_cards(text: str, spare: list[Card]) -> tuple[Card, ...]:
    """Cards as written; a bare rank gets a metal that has not been used."""
    cards = []
    for word in text.replace(",", " ").split():
        if word[0].isalpha():
            cards.append(Card.parse(word))
        else:
            rank = whole_number(word, 1, DECKS[4][-1].rank)
            cards.append(next((card for card in spare if card.rank == rank), Card(METALS[0], rank)))
        spare[:] = sorted(
            (card for card in spare if card not in cards), key=lambda c: c.suit == cards[-1].suit
        )
    if not 1 <= len(cards) <= 2 or any(card.is_gold for card in cards):
        raise InvalidInput(_("Give one bid, like bid=3, or one for each partner, like bid=C2 S5."))
    return tuple(cards)


def _sides(position: str, counts: Sequence[int]) -> list[Side]:
    problems, spare, sides = Problems(), list(DECKS[4]), []
    parts = [read_fields(part, _FIELDS, problems) for part in tidy(position).split("|")]
    options = {name: value for fields in parts for name, value in fields.items()}
    rules = Rules(overbid=read_word(options, "overbid", OVERBID, problems))
    for fields in parts:
        if set(fields) != {"overbid"}:
            with problems.at():
                bids = _bid_cards(fields.get("bid", ""), spare)
                bid = side_bid(card.rank for card in bids)
                tricks = whole_number(fields.get("tricks", 0), 0, 999)
                sides.append(Side(bids, score_side(bid, tricks, fields.get("gold", ""), rules)))
    check_box([card for side in sides for card in side.bids], 4, problems)
    problems.check()
    if len(sides) not in counts:
        example = " | ".join(["bid=3 tricks=3 gold=G2", "bid=2 tricks=4"][: counts[0]])
        raise InvalidInput(_("This question needs a position like {example}", example=example))
    return sides


def _gold_spots(side: Side, seat: int) -> list[str]:
    """By place, because a side may hold two equal golds."""
    return [of_seat(seat, f"gold {place + 1}") for place in range(len(side.score.gold))]


def _groups(side: Side, seat: int, name: str = "") -> tuple[CardGroup, ...]:
    score, small = side.score, bool(name)
    return (
        CardGroup(
            _("{side}: bid", side=name) if name else _("Bid"),
            tuple(Laid(card, str(card)) for card in side.bids),
            small,
        ),
        CardGroup(
            _("Tricks won: {count}", count=score.tricks),
            (Laid(None, ""),) * score.tricks,
            small=True,
            spot=of_seat(seat, "won"),
        ),
        CardGroup(_("Gold held"), tuple(map(Laid, score.gold, _gold_spots(side, seat))), small),
    )


def _alone(side: Side) -> CardGroups:
    bid, won, gold = _groups(side, 0)
    return CardGroups(((bid, gold) if gold.cards else (bid,), (won,)))


def _on_gold(side: Side, figures: Iterable[int]) -> Overlays:
    return Overlays(labels=tuple(zip(_gold_spots(side, 0), map(signed, figures), strict=True)))


def _counting_bid(side: Side) -> str:
    return str(max(side.bids, key=lambda card: card.rank))


def _team_bid(side: Side, picture: CardGroups) -> Step:
    caption = _("The higher card is the team's bid: {bid}.", bid=side.score.bid)
    return Step(caption, Scene(picture, Overlays(highlight=(_counting_bid(side),))))


def _added(side: Side, picture: CardGroups) -> Scene:
    return Scene(
        picture, Overlays(wrong=tuple(str(card) for card in side.bids if str(card) != _counting_bid(side)))
    )


def bid(position: str) -> Question:
    (side,) = _sides(position, [1])
    if len(side.bids) != 2:
        raise InvalidInput(_("This question needs a position like {example}", example="bid=C2 S5"))
    laid = [Laid(card, str(card), player_name(2 * n)) for n, card in enumerate(side.bids)]
    picture = CardGroups(((CardGroup(_("The partners' bid cards"), tuple(laid)),),))
    slip = WrongAnswer(mistakes.ADDS_BIDS, sum(card.rank for card in side.bids), _added(side, picture))
    return Question(
        _("These two players are partners. How many tricks has their team bid?"),
        Scene(picture),
        side.score.bid,
        _("Only one of the two cards counts."),
        (_team_bid(side, picture),),
        differing(side.score.bid, [slip]),
    )


def _rule_in_force(scores: Sequence[SideScore]) -> str:
    """Said only where it matters, so that the other rule is never a trap."""
    if all(score.total == score.other_rule.total for score in scores):
        return ""
    if scores[0].overbid == OVERBID[0]:
        return _("Use the online rule.")
    return _("Use the boxed rule.")


def _points_wrong_answers(side: Side, picture: CardGroups) -> Iterator[WrongAnswer]:
    score, won = side.score, of_seat(0, "won")

    def for_tricks(mistake: Mistake, points: int) -> WrongAnswer:
        marks = Overlays(highlight=(_counting_bid(side), won), labels=((won, signed(points)),))
        return WrongAnswer(mistake, points + score.gold_points, with_question_marks(Scene(picture, marks)))

    yield WrongAnswer(
        mistakes.ADDS_BIDS, score._replace(bid=sum(c.rank for c in side.bids)).total, _added(side, picture)
    )
    if score.exact:
        yield for_tricks(mistakes.NO_DOUBLE, score.tricks)
    elif score.tricks < score.bid:
        yield for_tricks(mistakes.SCORES_SHORT, score.tricks)
    else:
        yield for_tricks(mistakes.DOUBLES_OVER, 2 * score.tricks)
        yield for_tricks(mistakes.DOUBLES_OVER, 2 * score.bid)
        yield for_tricks(mistakes.OTHER_OVERBID, score.other_rule.bid_points)
    ranks = [card.rank for card in score.gold]
    by_rank = with_question_marks(Scene(picture, _on_gold(side, ranks)))
    yield WrongAnswer(mistakes.GOLD_BY_RANK, score.bid_points + sum(ranks), by_rank)
    yield WrongAnswer(
        mistakes.FORGETS_GOLD, score.bid_points, Scene(picture, Overlays(tuple(_gold_spots(side, 0))))
    )


def points(position: str) -> Question:
    (side,) = _sides(position, [1])
    score, picture, won = side.score, _alone(side), of_seat(0, "won")
    tricks = Overlays(highlight=(_counting_bid(side), won), labels=((won, signed(score.bid_points)),))
    gold = _on_gold(side, [card.points for card in score.gold])
    total = _(
        "{tricks} for tricks and {gold} for gold make {total}.",
        tricks=score.bid_points,
        gold=score.gold_points,
        total=score.total,
    )
    steps = [Step(words.describe_bid_points(score), Scene(picture, tricks))]
    if score.gold:
        steps.append(Step(words.describe_gold_points(score), Scene(picture, gold)))
        steps.append(Step(total, Scene(picture, tricks.plus(gold))))
    steps[-1] = steps[-1]._replace(caption=paragraphs(steps[-1].caption, words.describe_other_rule(score)))
    working = [_team_bid(side, picture)] * (len(side.bids) > 1) + steps
    if len(side.bids) > 1:
        text = _("The round is over. How many points does this team score?")
    else:
        text = _("The round is over. How many points does this player score?")
    return Question(
        sentences(text, _rule_in_force([score])),
        Scene(picture),
        score.total,
        _(
            "Compare the tricks won with the bid: too few, exact or too many? Then add the points on the gold."
        ),
        tuple(working),
        differing(score.total, _points_wrong_answers(side, picture)),
    )


def nugget(position: str) -> Question:
    sides = _sides(position, [2, 3])
    result = score_round([side.score for side in sides])
    names = [
        _("Team {number}", number=n + 1) if len(sides) == 2 else player_name(n) for n in range(len(sides))
    ]
    rows = [_groups(side, n, names[n]) for n, side in enumerate(sides)]
    picture = CardGroups(
        tuple(
            (*row, CardGroup(_("Points"), (), small=True, spot=of_seat(n, "total")))
            for n, row in enumerate(rows)
        )
    )

    def totalled(points: Sequence[int]) -> Pairs:
        return tuple((of_seat(n, "total"), str(total)) for n, total in enumerate(points))

    totals = totalled(result.points)
    exact = tuple(_counting_bid(sides[n]) for n in result.tied if result.sides[n].exact)
    best = tuple(
        max(zip(result.sides[n].gold, _gold_spots(sides[n], n), strict=True))[1]
        for n in result.tied
        if result.sides[n].gold
    )
    working = [
        Step(
            paragraphs(
                words.describe_bid_points(score),
                words.describe_gold_points(score),
                _("Total for {side}: {total}.", side=names[n], total=score.total),
            ),
            Scene(picture, Overlays(highlight=(of_seat(n, "total"),), labels=totals[: n + 1])),
        )
        for n, score in enumerate(result.sides)
    ]
    # The sentences come in the order of the steps: points, exact bids, gold.
    for caption, lit in zip(words.describe_nugget(result, names), ((), exact, best), strict=False):
        working.append(Step(caption, Scene(picture, Overlays(highlight=lit, labels=totals))))
    other = words.describe_other_nugget(result, names)
    working[-1] = working[-1]._replace(caption=paragraphs(working[-1].caption, other))
    top = {n: max((card.rank for card in result.sides[n].gold), default=-1) for n in result.tied}
    otherwise = Scene(picture, Overlays(labels=totalled(result.other_rule.points)))
    richest = [n for n in result.tied if top[n] == max(top.values())]
    wrong_answers = [
        WrongAnswer(mistakes.SKIPS_EXACT, keys(*richest), Scene(picture, Overlays(exact, labels=totals))),
        WrongAnswer(mistakes.OTHER_OVERBID, keys(*result.other_rule.winners), with_question_marks(otherwise)),
    ]
    if result.decided_by in ("gold", "shared"):
        scene = Scene(picture, Overlays(best, labels=totals))
        made = [n for n in result.tied if result.sides[n].exact]
        wrong_answers += [
            WrongAnswer(mistakes.SKIPS_GOLD, keys(*shared), scene) for shared in (result.tied, made) if shared
        ]
    return Question(
        sentences(_("The round is over. Who takes a nugget?"), _rule_in_force(result.sides)),
        Scene(picture),
        keys(*result.winners),
        _(
            "Work out each side's points. In a tie, look for a single exact bid, and then for the highest gold."
        ),
        tuple(working),
        differing(keys(*result.winners), wrong_answers),
        tuple(Choice(str(n), name) for n, name in enumerate(names)),
        many=True,
    )
