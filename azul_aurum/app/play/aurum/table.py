"""The screens of an Aurum table. All that they show comes from one seat's view, or from the whole room's."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from azul_aurum.app.base.controls import Button
from azul_aurum.app.base.screen import Screen, Sheet, Spots
from azul_aurum.app.play.aurum import between_tricks, clicks, news
from azul_aurum.app.play.aurum.between_tricks import automatic_move as automatic_move
from azul_aurum.app.play.aurum.between_tricks import position_to_choose as position_to_choose
from azul_aurum.app.play.aurum.sheet import round_sheet
from azul_aurum.app.play.table_state import LAST_TRICK, ClickResult, TableState
from azul_aurum.aurum import Card, Game, Move, spots, words
from azul_aurum.aurum.cards import card_name
from azul_aurum.aurum.moves import KEEP, PASS
from azul_aurum.aurum.rules import BID, CHANGE, PLAY, side_of
from azul_aurum.aurum.scoring import RoundResult
from azul_aurum.aurum.view import room_view
from azul_aurum.core.errors import IllegalMove
from azul_aurum.core.language import _, sentences
from azul_aurum.core.overlays import NO_OVERLAYS, Overlays
from azul_aurum.draw.aurum.table import table_rows
from azul_aurum.draw.layout import Picture
from azul_aurum.records import Record
from azul_aurum.teach.lab.standings import standings

DEAL_EXAMPLE = "B1 B7 C2 … / C3 P5 … / …"

_Choose = Callable[[ClickResult], Any]


def pauses(record: Record) -> int:
    """Return 1 if the table stops to show what the last move finished, and otherwise 0."""
    return 1 if between_tricks.just_finished(record) and not record.game.is_over else 0


def why_round_ended(state: TableState) -> str:
    return news.describe_move(state, state.record.undo().game, PASS)


def beats(state: TableState, move: Move) -> tuple[float, float]:
    """Return how long a bot seems to think. It takes longer after a change of bid, so that the news can be read."""
    if move == KEEP:
        return 0, 0
    last = state.record.last_move
    follows_change = last and last.kind not in ("play", "keep") and state.game.phase != BID
    return 1.5 if follows_change else 0.9, 0


def move_list(state: TableState) -> list[str]:
    return [
        news.describe_move(state, game, move) for game, move, _after in state.record.turns if move != KEEP
    ]


def sheet(result: RoundResult, names: Sequence[str]) -> Sheet:
    return round_sheet(result, words.side_names(names))


def show(state: TableState, choose: _Choose) -> Screen:
    """Return the table's screen. `choose` gives the next state after a click towards a move."""
    game: Game = state.game
    if game.is_over or (state.paused and between_tricks.just_finished(state.record) == "round"):
        return _round_over(state)
    if state.paused:
        return _pause(state)
    if LAST_TRICK in state.picked:
        back = Button(
            "close last trick", _("Back to the game"), primary=True, on_click=lambda: choose(ClickResult())
        )
        message = words.describe_trick(game.tricks[-1], state.names)
        table = _table(state, message, spots.trick_overlays(game.tricks[-1]), last_trick=True)
        return Screen(table.picture, status=table.status, message=message).with_actions(back)
    screen = _turn(state, choose)
    if not game.tricks or state.history.now.asks_about_bids or screen.rows.actions:
        return screen
    look_back = partial(choose, ClickResult((LAST_TRICK,)))
    is_waiting = state.person_to_move or state.bots_paused or state.is_shared
    return screen.with_actions(Button(LAST_TRICK, _("Last trick"), is_waiting, on_click=look_back))


def _turn(state: TableState, choose: _Choose) -> Screen:
    """Return the screen while the table waits for somebody to move."""
    game, (latest, marks) = state.game, news.latest(state)
    if state.pace == "instant":
        # The last trick was not in view for long enough to be seen.
        latest = sentences(news.last_winner(state), latest)
    if _bids_chosen_here(state) and game.phase == PLAY:
        latest = _("The table will wait after this trick, so that you can change the bid.")
    if between_tricks.may_bid_early(state):
        return _early_bid(state, choose)
    if not state.is_turn_here:
        return _table(state, sentences(latest, state.waiting_message()), marks)
    seat = game.to_move or 0
    player = state.names[seat]
    if state.viewer is None:
        message = sentences(
            latest, _("Pass the device to {player}. Everyone else, look away.", player=player)
        )
        label = _("I am {player}: show my cards", player=player)
        button = Button(
            "show", label, primary=True, shows_hand=True, on_click=partial(replace, state, holder=seat)
        )
        return _table(state, message).with_actions(button)
    if game.phase == CHANGE and between_tricks.may_lead(state, seat):
        prompt = _("You lead. Choose any metal, or first choose a bid card to change it.")
        return _table(state, sentences(latest, clicks.addressed(player, prompt)), marks)
    chosen_bids = tuple(map(spots.bid, between_tricks.chosen_bids(state, seat)))
    offer = clicks.offer(game, state.picked or chosen_bids[:1], player).within(choose)
    table = _table(state, sentences(latest, offer.message), marks)
    if game.phase == CHANGE:
        return table._replace(spots=offer.spots, rows=offer.rows)

    def click(spot: str) -> Any:
        return (offer if spot in offer.spots.clickable else table).spots.on_click(spot)

    return table._replace(spots=replace(table.spots, on_click=click, lit=offer.spots.lit), rows=offer.rows)


def _early_bid(state: TableState, choose: _Choose) -> Screen:
    """Return the screen of someone who may choose their face-down bid while an earlier seat chooses its own."""
    seat = state.viewer or 0
    offer = clicks.offer(state.game._replace(to_move=seat), (), state.names[seat]).within(choose)
    if not (bid := between_tricks.early_bid(state, seat)):
        return _table(state, offer.message)._replace(spots=offer.spots)
    assert bid.card
    message = sentences(_("Your bid is {card}.", card=card_name(bid.card)), state.waiting_message())
    chosen = replace(offer.spots, lit=frozenset(), chosen=frozenset([str(bid.card)]))
    return _table(state, message)._replace(spots=chosen)


def _bids_chosen_here(state: TableState) -> set[str]:
    """Return the spots of the bid cards that the people at this screen have asked to change."""
    return {spots.bid(owner) for asker, owner in state.history.now.bid_requests if asker in state.people_here}


def _pause(state: TableState) -> Screen:
    """Return the screen after a trick, the bidding or a change of bid, which goes on by itself unless it is held."""
    game, names = state.game, state.names
    can_change = [seat for seat in between_tricks.people_paused_for(state) if seat in state.people_here]
    invitation = _("Choose a bid to change it.") if can_change else ""
    if between_tricks.just_finished(state.record):
        trick = game.tricks[-1]
        # A phone has three lines for all this. Last trick says why no gold was taken.
        prize = (
            words.describe_prize(trick, names) if trick.gold else words.describe_leader(names[game.leader])
        )
        message = sentences(words.describe_winner(trick, names), prize, invitation)
        screen = _table(state, message, spots.trick_overlays(trick), last_trick=True)
    else:
        latest, marks = news.latest(state)
        message = sentences(
            latest or _("The bids are in."), words.describe_leader(names[game.leader]), invitation
        )
        screen = _table(state, message, marks)
    bids = {spots.bid(owner) for seat in can_change for owner in clicks.changeable_bids(game, seat)}
    screen = screen._replace(spots=replace(screen.spots, lit=screen.spots.lit | bids))
    if state.is_shared:
        return screen.with_actions(_shared_countdown(state, can_change))
    if state.pause_is_running:
        hold = partial(between_tricks.hold_pause, state)
        return screen.with_actions(Button("wait", _("Wait"), on_click=hold, style="countdown"))
    return screen.with_actions(_end_pause_button(state, _("Continue")))


def _shared_countdown(state: TableState, can_change: Sequence[int]) -> Button:
    """Return the button that shows a shared table's pause running out. With gold, it asks to change the bid."""
    if not can_change:
        return Button("wait", _("Next trick…"), False, on_click=lambda: state, style="countdown")
    owners = clicks.changeable_bids(state.game, can_change[0])
    change = partial(
        between_tricks.choose_bid, state, can_change[0] if can_change[0] in owners else min(owners)
    )
    return Button("wait", _("Change my bid"), on_click=change, style="countdown")


def _end_pause_button(state: TableState, label: str) -> Button:
    return Button("go on", label, primary=True, on_click=partial(between_tricks.end_pause, state))


def _round_over(state: TableState) -> Screen:
    game, sides = state.game, words.side_names(state.names)
    result: RoundResult | None = game.last_round if state.record.last_move == PASS else None
    # The round's cards are shown as they lay at the pass, with the new nuggets.
    ended = state.record.undo().game._replace(scores=game.scores)
    table = _table(state, "", ended=ended)
    assert table.picture
    screen = Screen(
        # The scores take the room of the supply and the hand, which no longer matter.
        Picture([[panel for panel in table.picture.panels if panel.name == "table"]]),
        status=table.status,
        message=news.round_ending(state),
        sheet=result and round_sheet(result, sides),
    )
    if game.is_over or not result:
        story = standings(state.record.with_names(state.names)).reason() or screen.message
        return screen._replace(heading=state.headline(), message=story, tone=state.tone_for(game.winners))
    winners = [seat for seat in range(game.players) if side_of(seat, game.players) in result.winners]
    heading = words.describe_round_winners(result, sides, ended.round)
    screen = screen._replace(heading=heading, tone=state.tone_for(winners))
    return screen.with_actions(_end_pause_button(state, _("Next round")))


def _bottom_seat(state: TableState) -> int:
    """Return the seat to draw at the bottom. A shared device goes on facing the last person who used it."""
    if state.viewer is not None or not state.people_here:
        return state.viewer or 0
    movers = (turn.before.to_move for turn in reversed(state.record.turns) if turn.move != KEEP)
    return int(next((seat for seat in movers if seat in state.people), state.people[0]))


def _laid_bid(state: TableState, seat: int) -> Card | None:
    """Return the card that a seat last laid as its own bid."""
    moves = (turn.move for turn in reversed(state.record.turns) if turn.before.to_move == seat)
    return next((move.card for move in moves if move.kind in ("bid", "rebid")), None)


def _table(
    state: TableState,
    message: str,
    marks: Overlays = NO_OVERLAYS,
    *,
    last_trick: bool = False,
    ended: Game | None = None,
) -> Screen:
    """Return the table with its status, and the clicks that need no turn: choosing a bid card, or a lead."""
    game, viewer = ended or state.game, state.viewer
    view = replace(room_view(game), seat=_bottom_seat(state)) if viewer is None else game.view(viewer)
    to_move = game.leader if game.phase == CHANGE and not state.person_to_move else view.to_move
    view = replace(
        view,
        bids=game.bids if state.open_hands else view.bids,
        to_move=None if last_trick or ended else to_move,
    )
    rows = table_rows(
        view,
        state.names,
        open_hands=game.hands if state.open_hands else (),
        show_hand=viewer is not None,
        last_trick=last_trick,
        us=news.our_side(state),
        laid_bid=None if viewer is None else _laid_bid(state, viewer),
        raised=game.read_move(state.raised).card if state.raised else None,
    )
    return Screen(Picture(rows, marks), status=news.status(state, view), message=message, spots=_spots(state))


def _spots(state: TableState) -> Spots:
    game, viewer, now = state.game, state.viewer, state.history.now
    cards = frozenset() if viewer is None else clicks.held_cards(game, viewer)
    lead = between_tricks.chosen_lead(state)
    may_lead = between_tricks.may_lead(state, viewer) and (state.paused or state.person_to_move)
    bids: dict[str, int] = {}
    # A puzzle, or a position that has just been opened, asks about bids itself.
    if all(game.bids) and (state.paused or not now.asks_about_bids) and not lead:
        people = state.people_here if viewer is None else [viewer]
        sides = {side_of(seat, game.players) for seat in people if seat in state.people}
        bids = {spots.bid(seat): seat for seat in range(game.players) if side_of(seat, game.players) in sides}

    def click(spot: str) -> TableState:
        if spot in bids:
            return between_tricks.choose_bid(state, bids[spot])
        if may_lead:
            return between_tricks.choose_lead(state, spot)
        if state.paused:
            raise IllegalMove("not-your-turn", _("The next trick has not begun."))
        return state.refuse_click(spot)

    chosen = _bids_chosen_here(state)
    return Spots(
        cards | set(bids),
        click,
        lit=frozenset(map(str, game.hands[game.leader] if may_lead else ())),
        chosen=frozenset([*chosen, *([str(lead)] if lead and viewer == game.leader else [])]),
        spoken=dict.fromkeys(bids, _("Choose it to change the bid before the next trick.")),
    )
