"""What an Aurum table says: the status line, the latest moves, and how a round ended."""

from collections.abc import Iterator

from azul_aurum.app.play.table_state import TableState
from azul_aurum.aurum import Card, Game, Move, View, words
from azul_aurum.aurum.cards import card_name
from azul_aurum.aurum.moves import KEEP, PASS
from azul_aurum.aurum.rules import BID, PLAY, side_of
from azul_aurum.core.language import _, is_you, pgettext, sentences
from azul_aurum.core.overlays import Overlays
from azul_aurum.records.record import Turn

_MOST_TOLD = 3


def our_side(state: TableState) -> int | None:
    """Return the side to call "Us", which there is only if all the people at this screen are on it."""
    sides = {side_of(seat, state.game.players) for seat in state.people_here}
    return sides.pop() if len(sides) == 1 else None


def status(state: TableState, view: View) -> str:
    """Return the top line, such as "Us 2 of 4 · Them 1 of 3". With three players it is about the one at the bottom."""
    if not all(view.has_bid):
        return _("Round {number}", number=view.round)
    if view.players == 3:
        return _(
            "Round {number} · {player}: {tricks}",
            number=view.round,
            player=state.names[view.seat],
            tricks=words.tricks_of_bid(view, view.side),
        )
    labels = words.team_labels(state.names, our_side(state))
    return " · ".join(
        f"{labels[side]} {words.tricks_of_bid(view, side)}" for side in (view.side, 1 - view.side)
    )


def describe_move(state: TableState, before: Game, move: Move) -> str:
    """Say what a move was, without naming a card that whoever is looking may not know."""
    is_turned_up = move.kind == "bid" and (state.game.round, state.game.phase) != (before.round, BID)
    secret = words.is_secret(before, move, state.viewer) and not (is_turned_up or state.open_hands)
    return words.describe_move(before, move, state.names[before.to_move or 0], secret=secret)


def last_winner(state: TableState) -> str:
    """Say who won the last trick, or return "" if none has been played."""
    if not state.game.tricks:
        return ""
    trick = state.game.tricks[-1]
    winner = state.names[trick.seat(trick.winner)]
    return (
        _("You won the last trick.") if is_you(winner) else _("{player} won the last trick.", player=winner)
    )


def latest(state: TableState) -> tuple[str, Overlays]:
    """Tell the latest move and any changes of bid before it, and mark a card that the viewer got in a trade."""
    turns = list(_turns_of_this_trick(state))
    told = [turn for age, turn in enumerate(turns) if not age or turn.before.phase not in (PLAY, BID)]
    news = [describe_move(state, turn.before, turn.move) for turn in reversed(told[:_MOST_TOLD])]
    received: set[Card] = set()
    if (seat := state.viewer) is not None:
        for before, move, after in turns:
            if move.kind == "give":
                received |= set(after.hands[seat]) - set(before.hands[seat])
        received &= set(state.game.hands[seat])
    news += [_("You received {card}.", card=card_name(card)) for card in sorted(received)]
    labels = tuple((str(card), pgettext("on a card", "new")) for card in sorted(received))
    return sentences(*news), Overlays(labels=labels)


def _turns_of_this_trick(state: TableState) -> Iterator[Turn]:
    """Yield the moves since the last trick or the bidding ended, latest first, leaving out kept bids."""

    def stage(game: Game) -> object:
        return game.round, game.tricks, game.phase == BID

    for turn in reversed(state.record.turns):
        if stage(turn.before) != stage(state.game):
            return
        if turn.move != KEEP:
            yield turn


def round_ending(state: TableState) -> str:
    """Say why the round that has just ended did so, who takes its nugget, and whether that wins the match."""
    game, sides, said = state.game, words.side_names(state.names), []
    if state.record.last_move == PASS:
        if not game.is_over:
            said.append(describe_move(state, state.record.undo().game, PASS))
        said += words.describe_nugget(game.last_round, sides)
    if game.is_over:
        said.append(_("Two nuggets win the match."))
    if state.record.last_move == PASS:
        said.append(words.describe_other_nugget(game.last_round, sides))
    return sentences(*said)
