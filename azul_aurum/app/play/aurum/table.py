"""How an Aurum table looks. All that it shows comes from one seat's view, or from the room's."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import Any, NoReturn

from azul_aurum.app.base.screen import Button, Screen, Sheet, Spots
from azul_aurum.app.play.aurum import clicks
from azul_aurum.app.play.aurum.sheet import round_sheet
from azul_aurum.app.play.table_state import ClickResult, TableState
from azul_aurum.aurum import Card, Game, Move, spots, words
from azul_aurum.aurum.cards import card_name
from azul_aurum.aurum.moves import KEEP, PASS
from azul_aurum.aurum.scoring import RoundResult
from azul_aurum.aurum.view import room_view
from azul_aurum.core.errors import IllegalMove
from azul_aurum.core.language import _, both, pgettext, sentences
from azul_aurum.core.overlays import NO_OVERLAYS, Overlays
from azul_aurum.draw.aurum.table import table_rows
from azul_aurum.draw.layout import Picture
from azul_aurum.records import Record
from azul_aurum.records.record import Turn

DEAL_EXAMPLE = "B1 B7 C2 … / C3 P5 … / …"


def _completed(record: Record) -> str:
    """The "round", "trick" or "bids" that the last move completed, if any."""
    before, game = record.undo().game, record.game
    if record.last_move == PASS:
        return "round"
    if len(game.tricks) > len(before.tricks):
        return "trick"
    return "bids" if before.phase == "bid" and game.phase != "bid" else ""


def pauses(record: Record) -> int:
    return 1 if _completed(record) and not record.game.is_over else 0


def _refuse_click(state: TableState, spot: str) -> NoReturn:
    if state.paused:
        raise IllegalMove("paused", _("Press “{button}” to go on.", button=_go_on(state).label))
    state.refuse_click(spot)


def _end_pause(state: TableState, *, to_change_bid: bool) -> TableState:
    moment = replace(state.history.now, pauses=0, asking=to_change_bid)
    # Passing up the chance to change a bid is a decision, which Undo can take back.
    return replace(
        state, history=(state.history.then if _can_change(state) else state.history.amended)(moment)
    )


def automatic_move(state: TableState) -> Move | None:
    return KEEP if state.game.phase == "change" and not state.history.now.asking else None


def beats(state: TableState, move: Move) -> tuple[float, float]:
    if move == KEEP:
        return 0, 0
    last = state.record.last_move
    changed = last and last.kind not in ("play", "keep") and state.game.phase != "bid"
    return 1.5 if changed else 0.9, 0


def move_list(state: TableState) -> list[str]:
    return [_describe(state, game, move) for game, move, _after in state.record.turns if move != KEEP]


def sheet(result: RoundResult, names: Sequence[str]) -> Sheet:
    return round_sheet(result, words.side_names(names))


def show(state: TableState, choose: Callable[[ClickResult], Any]) -> Screen:
    game: Game = state.game
    if game.is_over or (state.paused and _completed(state.record) == "round"):
        return _round_over(state)
    if state.paused:
        return _between_tricks(state)
    news, marks = _news(state)
    if not state.person_to_move:
        return _table(state, sentences(news, state.waiting()), marks)
    player = state.names[game.to_move or 0]
    if state.watcher is None:
        message = sentences(news, _("Pass the device to {player}. Everyone else, look away.", player=player))
        label = _("I am {player}: show my cards", player=player)
        button = Button(
            "show", label, primary=True, shows_hand=True, on_click=lambda: replace(state, holder=game.to_move)
        )
        return _table(state, message).with_rows(actions=(button,))
    offer = clicks.offer(game, state.picked, player).within(choose)
    table = _table(state, sentences(news, offer.message), marks)
    return offer._replace(picture=table.picture, message=table.message)


def _table(
    state: TableState, message: str, marks: Overlays = NO_OVERLAYS, ended: Game | None = None
) -> Screen:
    game, seat = ended or state.game, state.watcher
    view = room_view(game) if seat is None else game.view(seat)
    view = replace(
        view,
        bids=game.bids if state.open_hands else view.bids,
        to_move=None if state.paused or ended else view.to_move,
    )
    rows = table_rows(
        view,
        state.names,
        open_hands=game.hands if state.open_hands else (),
        show_hand=seat is not None,
        last_trick=state.paused and _completed(state.record) == "trick",
    )
    mine = frozenset() if seat is None or ended else clicks.clickable(game, seat)
    return Screen(Picture(rows, marks), message=message, spots=Spots(mine, partial(_refuse_click, state)))


def _can_change(state: TableState) -> bool:
    return state.game.phase == "change" and any(map(state.game.can_change, state.people))


def _between_tricks(state: TableState) -> Screen:
    game, names, marks = state.game, state.names, NO_OVERLAYS
    if _completed(state.record) == "trick":
        trick = game.tricks[-1]
        message, marks = words.describe_trick(trick, names), spots.trick_overlays(trick)
        if trick.gold:
            marks = marks.plus(Overlays(highlight=(spots.held(trick.gold, game.leader),)))
    else:
        sides = zip(words.side_names(names), room_view(game).side_bids, strict=True)
        bids = both(_("{bid} for {side}", side=side, bid=bid) for side, bid in sides)
        message = _("The bids are {bids}. {player} leads.", bids=bids, player=names[game.leader])
    change = Button(
        "change",
        _("Change a bid…"),
        _can_change(state),
        on_click=lambda: _end_pause(state, to_change_bid=True),
    )
    return _table(state, message, marks).with_rows(actions=(_go_on(state), change))


def _round_over(state: TableState) -> Screen:
    game, sides, said = state.game, words.side_names(state.names), []
    # The round's cards are shown as they lay at the pass, with the new nuggets.
    ended = state.record.undo().game._replace(scores=game.scores)
    if result := game.last_round if state.record.last_move == PASS else None:
        said = [_describe(state, ended, PASS), *words.describe_nugget(result, sides)]
        said.append(words.describe_other_nugget(result, sides))
    if game.is_over:
        winners = both(name for name, side in zip(sides, game.sides, strict=True) if side[0] in game.winners)
        said.append(_("With two nuggets, the match goes to {side}.", side=winners))
    return (
        _table(state, sentences(*said), ended=ended)
        ._replace(tone="good", sheet=result and round_sheet(result, sides))
        .with_rows(actions=() if game.is_over else (_go_on(state),))
    )


def _go_on(state: TableState) -> Button:
    labels = {"bids": _("Start the first trick"), "trick": _("Next trick"), "round": _("Next round")}
    return Button(
        "go on",
        labels[_completed(state.record)],
        primary=True,
        on_click=lambda: _end_pause(state, to_change_bid=False),
    )


def _since_pause(state: TableState) -> Iterator[Turn]:
    """Latest first."""

    def stage(game: Game) -> object:
        return game.round, game.tricks, game.phase == "bid"

    for turn in reversed(state.record.turns):
        if stage(turn.before) != stage(state.game):
            return
        if turn.move != KEEP:
            yield turn


def _news(state: TableState) -> tuple[str, Overlays]:
    """The latest move and any bid changes before it, and a mark on a card that the watcher got in a trade."""
    turns = list(_since_pause(state))
    told = [turn for place, turn in enumerate(turns) if not place or turn.before.phase not in ("play", "bid")]
    news = [_describe(state, turn.before, turn.move) for turn in reversed(told[:3])]
    received: set[Card] = set()
    if (seat := state.watcher) is not None:
        for before, move, after in turns:
            if move.kind == "give":
                received |= set(after.hands[seat]) - set(before.hands[seat])
        received &= set(state.game.hands[seat])
    news += [_("You received {card}.", card=card_name(card)) for card in sorted(received)]
    labels = tuple((str(card), pgettext("on a card", "new")) for card in sorted(received))
    return sentences(*news), Overlays(labels=labels)


def _describe(state: TableState, before: Game, move: Move) -> str:
    turned_up = move.kind == "bid" and (state.game.round, state.game.phase) != (before.round, "bid")
    secret = words.is_secret(before, move, state.watcher) and not (turned_up or state.open_hands)
    return words.describe_move(before, move, state.names[before.to_move or 0], secret=secret)
