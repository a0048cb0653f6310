"""What an Aurum table does between tricks: the pause, and who is asked about changing a bid.

The engine asks each seat that holds gold, in turn from the leader. A table asks only the people who have chosen a
bid card, and plays `keep` for the others once they have had a pause in which to choose one. A person who is about to
lead needs no pause: the table waits for them, and choosing a card to lead keeps their bid.

At a shared table, nobody can hold the pause or cut it short, and three players choose their bids at the same time.
"""

from dataclasses import replace

from azul_aurum.app.play.aurum.clicks import card_at, changeable_bids
from azul_aurum.app.play.table_state import TableState
from azul_aurum.aurum import Card, Game, Move
from azul_aurum.aurum.moves import KEEP, PASS
from azul_aurum.aurum.rules import BID, CHANGE, FUNDED, GIVE, PLAY
from azul_aurum.aurum.tricks import check_play
from azul_aurum.aurum.view import bids_face_down
from azul_aurum.core.errors import IllegalMove
from azul_aurum.core.language import _
from azul_aurum.records import Record

_CHANGING = (CHANGE, FUNDED, GIVE)
_TO_SEE_TRICK, _TO_CHOOSE_BID = 3.0, 4.5
"""The seconds that a pause lasts at the normal pace."""
_LEAST_TO_CHOOSE_BID = 2.5
"""The seconds that a person has in which to choose a bid card, however fast the pace."""


def just_finished(record: Record) -> str:
    """Return "round" or "trick" if the last move finished one, and otherwise ""."""
    if record.last_move == PASS:
        return "round"
    return "trick" if len(record.game.tricks) > len(record.undo().game.tricks) else ""


def seats_to_ask(game: Game) -> list[int]:
    """Return the seats that the engine will still ask before the coming trick, in order, if all keep their bids."""
    seats = []
    while game.phase == CHANGE:
        seats.append(game.to_move or 0)
        game = game.play(KEEP)
    return seats


def chosen_bids(state: TableState, seat: int) -> list[int]:
    """Return the seats whose bid cards this seat has asked to change."""
    return [owner for asker, owner in state.history.now.bid_requests if asker == seat]


def _people_asked(state: TableState) -> list[int]:
    """Return the people who will be asked about a change of bid before the coming trick, in order."""
    asks_everyone = state.history.now.asks_about_bids and not state.paused
    people = (seat for seat in seats_to_ask(state.game) if seat in state.people)
    return [seat for seat in people if asks_everyone or chosen_bids(state, seat)]


def may_lead(state: TableState, seat: int | None) -> bool:
    """Return whether this seat may choose its lead now, without anybody being asked about a bid first."""
    game = state.game
    is_due = game.phase in (CHANGE, PLAY) and not game.trick and seat == game.leader and not state.is_shared
    return bool(is_due and seat in state.people and game.hands[game.leader] and not _people_asked(state))


def people_paused_for(state: TableState) -> list[int]:
    """Return the people whose bids will be kept for them unless they choose a bid card in time."""
    asked = _people_asked(state)
    people = (seat for seat in seats_to_ask(state.game) if seat in state.people)
    return [seat for seat in people if seat not in asked and not may_lead(state, seat)]


def pause_seconds(state: TableState, pace: float) -> float | None:
    """Return how long the present pause lasts, or None if there is none that ends by itself."""
    if not (state.paused and state.pause_is_running) or just_finished(state.record) == "round":
        return None
    if people_paused_for(state):
        return max(_TO_CHOOSE_BID * pace, _LEAST_TO_CHOOSE_BID)
    return _TO_SEE_TRICK * pace


def hold_pause(state: TableState) -> TableState:
    return replace(state, pause_is_running=False)


def end_pause(state: TableState) -> TableState:
    """Go on from a pause. Letting the chance to change a bid go by is a step that Undo takes back."""
    moment = replace(state.history.now, pauses=0, asks_about_bids=False)
    is_step = bool(people_paused_for(state)) and just_finished(state.record) != "round"
    history = state.history.then(moment) if is_step else state.history.amended(moment)
    return replace(state, history=history, bots_paused=False)


def choose_lead(state: TableState, spot: str) -> TableState:
    """Lead this card as soon as the bids are kept. If anybody changes one, the card is chosen afresh."""
    check_play((), card_at(spot))
    moment = replace(state.history.now, pauses=0, asks_about_bids=False)
    return replace(state, history=state.history.then(moment), picked=(spot,))


def chosen_lead(state: TableState) -> Card | None:
    """Return the card that the leader has chosen, and that waits for the other seats to keep their bids."""
    return next((card for card in state.game.hands[state.game.leader] if str(card) in state.picked), None)


def askers_for(state: TableState, owner: int) -> list[int]:
    """Return the people who could be meant by a click on this seat's bid card: the viewer, or else anybody."""
    people = state.people_here if state.viewer is None else [state.viewer]
    return [seat for seat in people if owner in changeable_bids(state.game, seat)]


def choose_bid(state: TableState, owner: int) -> TableState:
    """Ask to change this seat's bid at the next chance, or take that request back."""
    if not (asked := {(seat, owner) for seat in askers_for(state, owner)}):
        raise IllegalMove("no-gold", _("To change a bid, you need a gold card and a card in your hand."))
    now = state.history.now
    if asked <= set(now.bid_requests):
        requests = set(now.bid_requests) - asked
    else:
        requests = {each for each in now.bid_requests if each[0] != state.viewer} | asked
    state = replace(state, history=state.history.amended(replace(now, bid_requests=tuple(sorted(requests)))))
    if not state.paused:
        return state
    if _people_asked(state) and not people_paused_for(state):
        return end_pause(state)
    # Other people may want to choose a bid card too. At one device, they need time to pass it.
    return state if state.is_shared else hold_pause(state)


def may_bid_early(state: TableState) -> bool:
    """Return whether the viewer may choose a face-down bid now, although it is another seat's turn to lay one."""
    game, seat = state.game, state.viewer
    is_waiting = seat in state.people and seat != game.to_move and not state.paused
    return bool(state.is_shared and bids_face_down(game) and is_waiting and game.bids[seat] is None)


def early_bid(state: TableState, seat: int | None) -> Move | None:
    """Return the bid that a seat has chosen before its turn."""
    chosen = dict(state.history.now.early_bids).get(-1 if seat is None else seat)
    return state.game.read_move(chosen) if chosen and state.game.phase == BID else None


def hold_early_move(state: TableState, move: Move) -> TableState:
    """Keep the viewer's bid until their turn comes, in place of any that they chose before."""
    assert state.viewer is not None
    now = state.history.now
    bids = {**dict(now.early_bids), state.viewer: str(move)}
    return replace(state, history=state.history.amended(replace(now, early_bids=tuple(bids.items()))))


def automatic_move(state: TableState) -> Move | None:
    """Return the move to make for the person whose turn it is, without asking them."""
    game, lead = state.game, chosen_lead(state)
    if game.phase == BID:
        return early_bid(state, game.to_move)
    if game.phase == PLAY and lead:
        return Move("play", lead)
    if game.phase != CHANGE or game.to_move in _people_asked(state):
        return None
    return None if may_lead(state, game.to_move) and not lead else KEEP


def after_move(before: TableState, state: TableState) -> TableState:
    """Bring the requests and the pause up to date after a move, and decide whether the device must be passed."""
    now, move, game = state.history.now, state.record.last_move, state.game
    now = replace(
        now,
        asks_about_bids=now.asks_about_bids and before.game.phase in _CHANGING and game.phase in _CHANGING,
        bid_requests=_requests_left(before, state),
        early_bids=tuple(each for each in now.early_bids if each[0] != before.game.to_move),
    )
    picked = before.picked if move == KEEP and chosen_lead(before) else ()
    state = replace(state, history=state.history.amended(now), picked=picked, pause_is_running=True)
    # The bids are all in, or one has changed, so those who have yet to decide get a pause.
    if move != KEEP and before.game.phase in (BID, *_CHANGING) and people_paused_for(state):
        state = state.with_pauses(1)
    return replace(state, holder=before.holder if _keeps_device(state, before.holder) else None)


def _requests_left(before: TableState, state: TableState) -> tuple[tuple[int, int], ...]:
    requests, old, game = state.history.now.bid_requests, before.game, state.game
    if finished := just_finished(state.record):
        able = seats_to_ask(game) if finished == "trick" else []
        return tuple((seat, owner) for seat, owner in requests if seat in able)
    if old.phase != CHANGE:
        return requests
    # When the room chose a bid card, either partner may have meant it. One change of it is enough.
    is_shared_device = len(state.people) > 1 and not state.is_shared
    return tuple(
        (seat, owner)
        for seat, owner in requests
        if seat != old.to_move and not (is_shared_device and old.bids[owner] != game.bids[owner])
    )


def _keeps_device(state: TableState, holder: int | None) -> bool:
    """Return whether the person who holds the device can go on seeing their hand, as nobody else needs it yet."""
    game = state.game
    if holder is None or game.to_move is None or just_finished(state.record) == "round":
        return False
    if state.paused and set(people_paused_for(state)) - {holder}:
        return False
    if game.phase in (FUNDED, GIVE):
        coming = [game.to_move]
    elif game.phase == BID:
        coming = [(game.to_move + step) % game.players for step in range(game.bids.count(None))]
    else:
        to_play = range(len(game.trick), game.players)
        coming = _people_asked(state) + [(game.leader + step) % game.players for step in to_play]
    return next((seat for seat in coming if seat in state.people), holder) == holder


def position_to_choose(state: TableState) -> Game | None:
    """Return the position in which the viewer has a move to choose. For a lead, the bids are taken as kept."""
    game: Game = state.game
    if may_bid_early(state):
        return game._replace(to_move=state.viewer)
    if may_lead(state, state.viewer) and (state.paused or state.person_to_move):
        while game.phase == CHANGE:
            game = game.play(KEEP)
        return game
    return game if state.is_turn_here and state.viewer == game.to_move else None
