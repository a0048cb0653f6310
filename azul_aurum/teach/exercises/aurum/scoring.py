"""Questions on a round's result: the team's bid, a side's points and the nugget."""

from collections.abc import Sequence

from azul_aurum.aurum import words
from azul_aurum.aurum.rules import OVERBID
from azul_aurum.aurum.scoring import SideScore, award_nugget
from azul_aurum.core.errors import InvalidInput
from azul_aurum.core.language import _, labelled, paragraphs, player_name, sentences
from azul_aurum.core.overlays import Overlays, Scene, of_seat
from azul_aurum.teach.exercises.aurum import positions
from azul_aurum.teach.exercises.aurum.mistakes import rounds
from azul_aurum.teach.exercises.aurum.mistakes.rounds import Side, Sides
from azul_aurum.teach.exercises.model import Choice, Question, Step, keys
from azul_aurum.teach.exercises.subjects import CardGroup, CardGroups, ShownCard
from azul_aurum.teach.exercises.syllabus import QuestionKind
from azul_aurum.teach.lab.aurum.round import read_round, side_names


def read_sides(position: str) -> Sides:
    scenario, bids = read_round(position, tricks="0")
    return [Side(number, bids[number], score) for number, score in enumerate(scenario.sides)]


def _need(fits: bool, example: str) -> None:
    """Refuse a position that does not fit the question, giving an example of one that does."""
    if not fits:
        raise InvalidInput(_("This question needs a position like {example}", example=example))


def _groups(side: Side, name: str = "") -> tuple[CardGroup, ...]:
    score, small = side.score, bool(name)
    return (
        CardGroup(
            _("{side}: bid", side=name) if name else _("Bid"),
            tuple(ShownCard(card, str(card)) for card in side.bids),
            small,
        ),
        CardGroup(
            _("Tricks won: {count}", count=score.tricks),
            (ShownCard(None, ""),) * score.tricks,
            small=True,
            spot=of_seat(side.number, "won"),
        ),
        CardGroup(_("Gold held"), tuple(map(ShownCard, score.gold, side.gold_spots)), small),
    )


def _team_bid(side: Side, picture: CardGroups) -> Step:
    caption = _("The higher card is the team's bid: {bid}.", bid=side.score.bid)
    return Step(caption, Scene(picture, Overlays(highlight=(side.bid_spot,))))


def bid(sides: Sides) -> Question:
    side = sides[0]
    _need(len(sides) == 1 and len(side.bids) == 2, "bid=C2 S5")
    laid = [ShownCard(card, str(card), player_name(2 * n)) for n, card in enumerate(side.bids)]
    picture = CardGroups(((CardGroup(_("The partners' bid cards"), tuple(laid)),),))
    return Question(
        _("These two players are partners. How many tricks has their team bid?"),
        Scene(picture),
        side.score.bid,
        _("Only one of the two cards counts."),
        (_team_bid(side, picture),),
    )


def rule_in_force(scores: Sequence[SideScore]) -> str:
    """Name the over-bid rule if it changes a score, so that the other rule is never a trap."""
    if all(score.total == score.other_rule.total for score in scores):
        return ""
    if scores[0].overbid == OVERBID[0]:
        return _("Score extra tricks by the online game's rule: 1 point for each trick.")
    return _("Use the boxed rule.")


def describe_total(score: SideScore) -> str:
    return _(
        "{tricks} for tricks and {gold} for gold make {total}.",
        tricks=score.bid_points,
        gold=score.gold_points,
        total=score.total,
    )


def points(sides: Sides) -> Question:
    _need(len(sides) == 1, "bid=3 tricks=3 gold=G2")
    side, score = sides[0], sides[0].score
    laid, won, held = _groups(side)
    picture = CardGroups(((laid, held) if held.cards else (laid,), (won,)))
    tricks, gold = side.on_tricks(score.bid_points), side.on_gold(card.points for card in score.gold)
    working = [_team_bid(side, picture)] if len(side.bids) > 1 else []
    working.append(Step(words.describe_bid_points(score), Scene(picture, tricks)))
    if score.gold:
        working.append(Step(words.describe_gold_points(score), Scene(picture, gold)))
        working.append(Step(describe_total(score), Scene(picture, tricks.plus(gold))))
    if len(side.bids) > 1:
        text = _("The round is over. How many points does your team score?")
    else:
        text = _("The round is over. How many points do you score?")
    return Question(
        sentences(text, rule_in_force([score])),
        Scene(picture),
        score.total,
        _("Compare the tricks won with the bid: too few, exact or too many? Then add the stars on the gold."),
        tuple(working),
    )


POINTS = QuestionKind(read_sides, points, rounds.POINTS, positions.sides)


def describe_side(score: SideScore) -> tuple[str, ...]:
    return words.describe_bid_points(score), words.describe_gold_points(score), describe_total(score)


def nugget(sides: Sides) -> Question:
    _need(len(sides) > 1, "bid=3 tricks=3 gold=G2 | bid=2 tricks=4")
    result, names = award_nugget([side.score for side in sides]), side_names(len(sides))
    picture = CardGroups(
        tuple(
            (*_groups(side, names[n]), CardGroup(_("Points"), (), small=True, spot=of_seat(n, "total")))
            for n, side in enumerate(sides)
        )
    )
    totals = rounds.totals(sides, {})
    working = [
        Step(
            labelled(names[n], paragraphs(*describe_side(score))),
            Scene(picture, Overlays(highlight=(of_seat(n, "total"),), labels=totals.labels[: n + 1])),
        )
        for n, score in enumerate(result.sides)
    ]
    # The sentences come in the order of the steps: points, exact bids, gold.
    marks = totals, rounds.exact_bids(sides), rounds.highest_golds(sides)
    for caption, lit in zip(words.describe_nugget(result, names), marks, strict=False):
        working.append(Step(caption, Scene(picture, lit)))
    other = words.describe_other_nugget(result, names)
    working[-1] = working[-1]._replace(caption=paragraphs(working[-1].caption, other))
    return Question(
        sentences(_("The round is over. Who takes a nugget?"), rule_in_force(result.sides)),
        Scene(picture),
        keys(*result.winners),
        _(
            "Work out each side's points. In a tie, did just one make its bid exactly? If not, compare their best gold."
        ),
        tuple(working),
        choices=tuple(Choice(str(n), name) for n, name in enumerate(names)),
        many=True,
    )
