"""Aurum's part of the tutor. `tips.Tutor` explains each function."""

from collections.abc import Iterator
from functools import partial

from azul_aurum.aurum import Move, View, spots, words
from azul_aurum.aurum.cards import card_name
from azul_aurum.aurum.moves import PASS
from azul_aurum.aurum.rules import BID, CHANGE, FUNDED, GIVE, PLAY, partner_of, side_of
from azul_aurum.aurum.tricks import Trick, judge_trick, playable
from azul_aurum.core.language import _, is_you, ngettext, sentences
from azul_aurum.core.overlays import Overlays
from azul_aurum.records.games import AURUM
from azul_aurum.teach.lab.aurum.round import RoundScenario
from azul_aurum.teach.tutor.tips import OwnScore, Situation, Tip, Tutor, gist, joined, rule_tip

_HIGH_BID = {3: 6, 4: 7}
"""The lowest bid that is seldom made, for each number of players."""
_PARTNER_RULES = {"swap": "partner-bid", "bid": "partner-chooses", "trade": "partner-trade"}

_tip = partial(rule_tip, AURUM)


def _lit(*names: str) -> Overlays:
    return Overlays(highlight=names)


def _own_gold(view: View) -> Overlays:
    return _lit(*(spots.held(gold, view.seat) for gold in view.gold[view.seat]))


def needed(situation: Situation) -> Iterator[Tip]:
    view: View = situation.view
    if view.phase == BID:
        yield from _bidding(view, situation.names)
    elif view.phase == PLAY:
        yield from _playing(view)
    else:
        if view.phase == CHANGE:
            yield _change_of_bid(view)
        if view.players == 4 and view.phase in (CHANGE, FUNDED, GIVE):
            yield _tip(_PARTNER_RULES[view.rules.team_gold], marks=_lit(spots.bid((view.seat + 2) % 4)))


def _basics(view: View) -> Iterator[Tip]:
    yield _tip("trick-winner", marks=_lit(*map(spots.in_trick, range(view.players))))
    yield _tip("points")


def _bidding(view: View, names: tuple[str, ...]) -> Iterator[Tip]:
    yield from _basics(view)
    yield _tip("bid", marks=_lit(spots.bid(view.seat)))
    if (partner := partner_of(view.seat, view.players)) is None:
        yield _tip("open-bids")
    else:
        yield _tip("team-bid", "teams", marks=_lit(spots.bid(partner)), partner=names[partner])


def _playing(view: View) -> Iterator[Tip]:
    moves = view.legal_moves()
    if PASS in moves:
        yield _tip("pass", "must-not-follow")
    elif view.trick:
        yield _tip("must-not-follow", marks=_lit(*map(spots.in_trick, range(len(view.trick)))))
    else:
        yield _tip("lead", "must-not-follow")
    if any(move.card and move.card.is_gold for move in moves):
        yield _tip("play-gold", "spent-gold", marks=_own_gold(view))


def _change_of_bid(view: View) -> Tip:
    return _tip("change-bid", marks=_lit(spots.bid(view.seat)).plus(_own_gold(view)))


def news(situation: Situation) -> Iterator[Tip]:
    view: View = situation.view
    if view.phase == BID and view.hand and not situation.is_choosing:
        yield joined(*_basics(view))
    # The last trick is no news once the player has added to the next.
    has_played = (view.seat - view.leader) % view.players < len(view.trick)
    if view.tricks and not has_played:
        for tip in _about_trick(view.tricks[-1], situation.names):
            yield tip._replace(is_about_last_trick=True)
    if view.known and view.rules.team_gold != "trade" and view.tricks:
        changer = view.known[0].seats[0]
        text = _("{player} has changed a bid.", player=situation.names[changer])
        yield joined(
            Tip(("saw change-bid",), text, _lit(spots.bid(changer))), Tip((), gist(AURUM, "change-bid"))
        )
    if view.round > 1 and view.phase == BID and situation.is_choosing:
        yield _tip("match", "nugget", "next-round")
    if view.hand and len(view.tricks) > 1 and not view.trick and view.gold[view.seat]:
        yield _change_of_bid(view)
    if view.hand and (earned := [gold for gold in view.gold[view.seat] if gold.points]):
        yield _tip("gold-points", marks=_lit(spots.held(earned[0], view.seat)))


def _about_trick(trick: Trick, names: tuple[str, ...]) -> Iterator[Tip]:
    """Yield a tip on each thing that a finished trick shows."""
    winner, lowest = trick.cards[trick.winner], trick.cards[trick.lowest]
    who_won = Tip(("saw trick-winner",), words.describe_winner(trick, names))
    prize = Tip(("saw lowest", "saw supply") if trick.gold else ("saw lowest",), _prize(trick, names))
    yield joined(who_won, prize)
    if winner.is_gold:
        yield joined(who_won._replace(keys=("saw play-gold",)), Tip((), gist(AURUM, "spent-gold")))
    ranks = [card.rank for card in trick.cards if not card.is_gold]
    if not winner.is_gold and ranks.count(winner.rank) > 1:
        yield who_won._replace(keys=("saw equal-ranks",))
    is_tied = ranks.count(lowest.rank) > 1
    if keys := ("saw equal-lowest",) * is_tied + ("saw gold-gone",) * (not trick.gold):
        yield Tip(keys, words.describe_lowest(trick, names))


def _prize(trick: Trick, names: tuple[str, ...]) -> str:
    """Say in one sentence what playing a trick's lowest metal has earned."""
    player = names[trick.seat(trick.lowest)]
    if not trick.gold:
        if is_you(player):
            return _("You played the lowest metal, so you lead.")
        return _("{player} played the lowest metal, so leads.", player=player)
    gold = card_name(trick.gold)
    if is_you(player):
        return _("You played the lowest number, so you take {gold} and lead.", gold=gold)
    return _(
        "{player} played the lowest number, so takes {gold} and leads.",
        player=player,
        gold=gold,
    )


def accident(view: View, move: Move) -> Tip | None:
    card, bid = move.card, view.side_bids[view.side] or 0
    if not card:
        return None
    marks = _lit(spots.held(card, view.seat))
    if view.phase == BID and card.rank >= _HIGH_BID[view.players] and card.rank > bid:
        text = _(
            "That bids {rank} tricks, which is very hard to win. Most players bid with a card from 2 to 5.",
            rank=card.rank,
        )
        return Tip(("warning bid",), text, marks)
    if view.phase != PLAY:
        return None
    if view.side_tricks[view.side] == bid and _wins_needlessly(view, move):
        text = _("You have won exactly your bid, which scores double. That card wins one trick too many.")
        return Tip(("warning overbid",), text, marks)
    if card.points and playable(view.trick, view.hand):
        worth = ngettext(
            "If you keep {gold}, it scores {n} point.",
            "If you keep {gold}, it scores {n} points.",
            card.points,
            gold=card_name(card),
        )
        return Tip(("warning spent-gold",), sentences(worth, _("If you play it, it is gone.")), marks)
    return None


def _wins_needlessly(view: View, move: Move) -> bool:
    """Return whether a trick's last card gives it to the player's side, when another card would not."""

    def wins(each: Move) -> bool:
        assert each.card
        trick = judge_trick((*view.trick, each.card), (), view.leader)
        return side_of(trick.seat(trick.winner), view.players) == view.side

    cards = [each for each in view.legal_moves() if each.card]
    return len(view.trick) == view.players - 1 and wins(move) and not all(map(wins, cards))


def own_score(view: View) -> OwnScore:
    assert view.last_round
    score, tips = view.last_round.sides[view.side], []
    if score.tricks > score.bid:
        tips.append(_tip("overbid", points=score.bid_points, tricks=score.tricks, bid=score.bid))
    if score.gold_points:
        tips.append(_tip("gold-points"))
    return OwnScore(str(RoundScenario((score,))), tuple(tips))


def rare_rules(view: View) -> tuple[str, ...]:
    for_partner = (_PARTNER_RULES[view.rules.team_gold],) if view.players == 4 else ()
    return "pass", "change-bid", *for_partner, "overbid", "equal-ranks", "gold-gone", "tie"


TUTOR = Tutor(
    needed=needed,
    news=news,
    accident=accident,
    own_score=own_score,
    score_kind="points",
    score_topic="points",
    rules_shown_by={
        "bid": ("team-bid", "teams"),
        "legal": ("must-not-follow",),
        "winner": ("trick-winner",),
        "leader": ("lowest",),
        "prize": ("lowest", "supply"),
        "points": ("points", "gold-points"),
        "nugget": ("nugget", "tie"),
    },
    rare_rules=rare_rules,
)
