"""Aurum's part of the coach: what a move does, as far as its player can know. `model.Coach` explains each function."""

from collections.abc import Iterator, Sequence
from random import Random

from azul_aurum import bots
from azul_aurum.aurum import Card, Game, Move, View, score_side, spots, words
from azul_aurum.aurum.cards import card_name
from azul_aurum.aurum.moves import KEEP
from azul_aurum.aurum.rules import side_of
from azul_aurum.aurum.tricks import judge_trick, playable
from azul_aurum.bots.aurum.ending import cards_left
from azul_aurum.bots.aurum.search import play_out
from azul_aurum.core.language import N_, _, labelled, mid_sentence, ngettext, sentences
from azul_aurum.core.overlays import Scene
from azul_aurum.teach.coach.model import Coach, Figure, Lesson

EFFORT = 60_000
TRIAL_DEALS = 100

_TRICKS = N_("With the better move, tricks score {better} for {player} instead of {played}.")
_GOLD = N_("With the better move, gold scores {better} for {player} instead of {played}.")


def describe(view: View, move: Move, player: str) -> str:
    return words.describe_move(view.sample(Random(0)), move, player)


def move_spots(move: Move, seat: int) -> tuple[str, ...]:
    card = move.card or move.gold
    return (spots.held(card, seat),) if card else ()


def effect(view: View, move: Move) -> object:
    """Return what a move comes to. Changes of bid that differ only in the gold that pays are counted as the same."""
    return move.kind, move.card


def price(view: View, move: Move) -> int:
    """Return the points of the gold that a move gives up."""
    return sum(card.points for card in (move.card, move.gold) if card)


def reasons(view: View, move: Move, names: Sequence[str], solved: bool) -> Iterator[str]:
    """Yield sentences that say what a move achieves and what it costs."""
    # Any deal that fits the view will do for facts about what lies face up.
    game = view.sample(Random(0))
    if move.kind == "pass":
        yield from _passing(game, view.side, names)
        return
    after = game.play(move).view(view.seat)
    if move.kind == "play":
        assert move.card
        yield from _playing(view, move.card, names, solved)
    elif move.kind in ("bid", "rebid", "swap", "keep"):
        yield from _bidding(view, after, move)
    for card in (move.card, move.gold):
        if card and card.is_gold:
            yield ngettext(
                "Gives up {gold}, which scores {n} point if kept.",
                "Gives up {gold}, which scores {n} points if kept.",
                card.points,
                gold=card_name(card),
            )
    if not solved:
        yield from _trials(view, move, after.side_bids[view.side])


def _passing(game: Game, side: int, names: Sequence[str]) -> Iterator[str]:
    result = game.standing()
    sides, score = words.side_names(names), result.sides[side]
    yield labelled(
        sides[side], sentences(words.describe_bid_points(score), words.describe_gold_points(score))
    )
    yield from words.describe_nugget(result, sides)


def _tally(view: View, won: int, bid: int | None) -> str:
    if view.players == 4:
        return _("Tricks won by the team: {won}, for a bid of {bid}.", won=won, bid=bid)
    return _("Tricks won: {won}, for a bid of {bid}.", won=won, bid=bid)


def _bidding(view: View, after: View, move: Move) -> Iterator[str]:
    bid, won = after.side_bids[view.side], view.side_tricks[view.side]
    assert bid
    if move.kind == "swap" and move.card and bid != move.card.rank:
        yield _("The player's own bid card is higher, so the team's bid is {bid}.", bid=bid)
    elif move.card and bid != move.card.rank:
        yield _("The partner's card is higher, so the team's bid is {bid}.", bid=bid)
    elif won <= bid:
        points = score_side(bid, bid).bid_points
        yield _("A bid of {bid} scores {points} if it is made exactly.", bid=bid, points=points)
    if view.phase != "bid":
        yield sentences(_tally(view, won, bid), _("Cards in hand: {cards}.", cards=len(after.hand)))
    if won > bid:
        yield _("A bid of {bid} is already beaten, so only a later change of bid can be exact.", bid=bid)


def _playing(view: View, card: Card, names: Sequence[str], solved: bool) -> Iterator[str]:
    cards = (*view.trick, card)
    trick, place, last = judge_trick(cards, view.supply), len(view.trick), len(cards) == view.players
    winner = (view.leader + trick.winner) % view.players
    bid, won = view.side_bids[view.side], view.side_tricks[view.side]
    if last and trick.winner == place:
        yield sentences(_("Wins the trick."), _tally(view, won + 1, bid))
    elif last:
        won += side_of(winner, view.players) == view.side
        leaves = _("Leaves the trick to {player}.", player=mid_sentence(names[winner]))
        yield sentences(leaves, _tally(view, won, bid))
    elif trick.winner != place:
        ahead = card_name(cards[trick.winner])
        yield _("Does not beat {card} from {player}.", card=ahead, player=mid_sentence(names[winner]))
    elif not solved:
        yield _threats(view, cards)
    if trick.lowest != place:
        return
    if not trick.gold:
        yield _("Is the lowest metal, so it leads next, but takes no gold.") if last else ""
    elif last:
        yield _("Is the lowest metal, so it takes {gold} and leads next.", gold=card_name(trick.gold))
    else:
        yield _("Takes {gold} if it stays the lowest metal.", gold=card_name(trick.gold))


def _threats(view: View, cards: tuple[Card, ...]) -> str:
    """Say what could still beat the card that is ahead in this unfinished trick."""

    def beats(card: Card) -> bool:
        return judge_trick((*cards, card), ()).winner == len(cards)

    later = [(view.leader + place) % view.players for place in range(len(cards), view.players)]
    metals = sum(map(beats, playable(cards, view.unseen)))
    if metals:
        return ngettext("{n} unseen metal could beat it.", "{n} unseen metals could beat it.", metals)
    if any(beats(gold) for seat in later for gold in view.gold[seat]):
        return _("Only a gold can beat it.")
    return _("Nothing can beat it.")


def _trials(view: View, move: Move, bid: int | None) -> Iterator[str]:
    """Play a move out on many possible deals, and say how often the bid is then made.

    Every move is tried on the same deals. `bid` is the side's bid just after the move.
    """
    rng = Random(1)
    sides = [play_out(view.sample(rng), move)[0].sides[view.side] for _deal in range(TRIAL_DEALS)]
    exact = [side for side in sides if side.exact]
    percent = round(100 * len(exact) / TRIAL_DEALS)
    if not percent:
        yield _("There is little chance of making the bid exactly.")
        return
    needs_change = 2 * sum(side.bid != bid for side in exact) > len(exact)
    yield sentences(
        _("The chance of making the bid exactly is about {percent}%.", percent=percent),
        _("That will probably need a later change of bid.") if needs_change else "",
    )


def figures(game: Game, end: Game, names: Sequence[str]) -> Iterator[Figure]:
    """Yield the figures that compare the mover's side with its rivals."""
    assert end.last_round
    own, sides = side_of(game.to_move or 0, game.players), words.side_names(names)
    for side in sorted(range(len(sides)), key=lambda side: side != own):
        score, player, sign = end.last_round.sides[side], sides[side], 1 if side == own else -1
        yield Figure(player, _("Bid"), score.bid)
        yield Figure(player, _("Tricks won"), score.tricks)
        yield Figure(player, _("Points for tricks"), score.bid_points, sign, _TRICKS)
        yield Figure(player, _("Points for gold"), score.gold_points, sign, _GOLD)
        yield Figure(player, _("Total"), score.total)


def lesson(view: View, played: Move, better: Move) -> Lesson:
    kinds = played.kind, better.kind
    if view.phase == "bid":
        return "aurum/01", "why-the-bid-matters"
    if "pass" in kinds:
        return "aurum/04", "choose-your-moment"
    if "swap" in kinds or "fund" in kinds or view.phase == "funded":
        return "aurum/03", "change-your-partners-bid"
    if view.phase != "play" and better != KEEP:
        return "aurum/03", "rescue-a-bid"
    if not (played.card and better.card) or played.card.is_gold or better.card.is_gold:
        return "aurum/03", "spend-it-or-keep-it"
    return "aurum/02", "win-it" if better.card.rank > played.card.rank else "lose-it-well"


COACH = Coach(
    effort=EFFORT,
    player=bots.make("aurum", "greedy"),
    describe=describe,
    reasons=reasons,
    spots=move_spots,
    effect=effect,
    idea=effect,
    price=price,
    recurring=KEEP,
    figures=figures,
    lesson=lesson,
    last_scene=lambda before, end: Scene(before),
    size=cards_left,
    puzzle_sizes=(range(5, 10), range(7, 11), range(11, 13)),
)
