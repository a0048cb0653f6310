"""Reading and writing a whole position as one line: the table's fields, then each seat after a `|`."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from azul_aurum.aurum.cards import SUPPLIES, Card, all_but, check_box, read_cards, write_cards
from azul_aurum.aurum.dealing import read_hand
from azul_aurum.aurum.game import Game, before_deal
from azul_aurum.aurum.rules import (
    BID,
    CHANGE,
    DEAL,
    FUNDED,
    GIVE,
    HAND_SIZE,
    NUGGETS_TO_WIN,
    OVER,
    OVERBID,
    PLAY,
    SIDES,
    TEAM_GOLD,
    Phase,
    Rules,
)
from azul_aurum.aurum.scoring import read_gold
from azul_aurum.aurum.tricks import check_play
from azul_aurum.core.chance import seed_from, seed_or_random
from azul_aurum.core.errors import InvalidInput, Problems
from azul_aurum.core.language import _, player_name
from azul_aurum.core.text import MAX_NUMBER, read_fields, read_number, read_word, split_position, write_fields

_FIELDS = (
    "players",
    "round",
    "first",
    "phase",
    "leader",
    "turn",
    "trick",
    "offer",
    "up",
    "overbid",
    "team_gold",
    "starting_gold",
    "manual",
)
# Each round gives a nugget, and three players can hold one each before the last.
_LAST_ROUND = 4


class _SeatFields(NamedTuple):
    """The fields of one player's part of a position."""

    hand: tuple[Card, ...] = ()
    bid: Card | None = None
    gold: tuple[Card, ...] = ()
    won: int = 0
    nuggets: int = 0


def write_game(game: Game, **changes: object) -> str:
    """Write a position in notation. `changes` replace fields of the table, and an empty one leaves its field out."""
    rules = game.rules
    table = {
        "players": game.players,
        "round": game.round,
        "first": game.first_player + 1,
        "phase": game.phase,
        "leader": game.leader + 1,
        "turn": game.to_move is not None and game.to_move + 1,
        "trick": write_cards(game.trick),
        "offer": game.offer,
        "up": write_cards(game.face_up),
        "overbid": rules.overbid != OVERBID[0] and rules.overbid,
        "team_gold": rules.team_gold != TEAM_GOLD[0] and rules.team_gold,
        "starting_gold": not rules.starting_gold and "no",
        "manual": game.manual and "yes",
    }
    seats = [
        write_fields(hand=write_cards(hand) or ".", bid=bid, gold=write_cards(gold), won=won, nuggets=nuggets)
        for hand, bid, gold, won, nuggets in zip(
            game.hands, game.bids, game.gold, game.won, game.scores, strict=True
        )
    ]
    return " | ".join([write_fields(**table | changes), *seats])


def read_game(text: str, seed: int | None) -> Game:
    """Read a position from notation. Unlike `Game.parse`, this does not refuse its `overcounts`."""
    problems = Problems()
    game, fields = read_pieces(text, problems)
    problems.check()
    game = _with_turn(game, fields, problems)
    problems.check()
    return game.with_dealer(manual=game.manual, seed=seed_of(game) if seed is None else seed_or_random(seed))


def seed_of(*positions: object) -> int:
    """Return the seed for the cards that these positions leave to chance, going by their text.

    Positions stored by version 2.0 gain `team_gold=bid` when they are opened, and must still get the same cards.
    """
    return seed_from(*(str(position).replace(" team_gold=bid", "") for position in positions))


def read_pieces(text: str, problems: Problems, *more: str) -> tuple[Game, dict[str, str]]:
    """Read where every card lies, without yet working out whose turn it is.

    Returns that game and the table's fields. `more` names any further fields that the table may have.
    """
    table, texts = split_position(text, "trick=C4 | bid=B2 | hand=S9 C2 bid=P3 | hand=P1 bid=S1")
    fields = read_fields(table, _FIELDS + more, problems)
    players = read_number(fields, "players", min(SIDES), max(SIDES), 3 if len(texts) == 3 else 4, problems)
    if len(texts) > players:
        problems.add(_("This game has {players} players, not {count}.", players=players, count=len(texts)))
    seats = [_SeatFields()] * players
    for seat, part in enumerate(texts[:players]):
        with problems.at(player_name(seat)):
            seats[seat] = _read_seat(part)
    if fields.get("phase") == "FUNDED":  # Only one rule has this phase, so it goes without saying.
        fields.setdefault("team_gold", "bid")
    rules = Rules(
        overbid=read_word(fields, "overbid", OVERBID, problems),
        team_gold=read_word(fields, "team_gold", TEAM_GOLD, problems),
        starting_gold=read_word(fields, "starting_gold", ("yes", "no"), problems) == "yes",
    )
    first = read_number(fields, "first", 1, players, 1, problems) - 1
    hands, bids, gold, won, nuggets = zip(*seats, strict=True)
    trick = _cards(fields, "trick", read_cards, problems)
    held = [card for cards in gold for card in cards]
    # Counting the nuggets lets a position that was typed as a late round play on, and be read again.
    number = read_number(fields, "round", 1, _LAST_ROUND + sum(nuggets), 1, problems)
    game = before_deal(nuggets, number, first, rules)._replace(
        hands=hands,
        bids=bids,
        gold=gold,
        won=won,
        trick=trick,
        supply=all_but(SUPPLIES[players], [*held, *trick]),
        leader=read_number(fields, "leader", 1, players, first + 1, problems) - 1,
        offer=_one_card(fields, "offer", problems),
        face_up=_cards(fields, "up", read_hand, problems),
        manual=read_word(fields, "manual", ("no", "yes"), problems) == "yes" or fields.get("phase") == "DEAL",
    )
    _check_cards(game, problems)
    return game, fields


def _cards(
    fields: Mapping[str, str], name: str, read: Callable[[str], tuple[Card, ...]], problems: Problems
) -> tuple[Card, ...]:
    with problems.at(name):
        return read(fields.get(name, ""))
    return ()


def _one_card(fields: Mapping[str, str], name: str, problems: Problems) -> Card | None:
    cards = _cards(fields, name, read_hand, problems)
    if len(cards) > 1:
        problems.add(_("The field {name} takes one card, not {count}.", name=name, count=len(cards)))
    return cards[0] if cards else None


def _read_seat(text: str) -> _SeatFields:
    problems = Problems()
    fields = read_fields(text, _SeatFields._fields, problems)
    seat = _SeatFields(
        _cards(fields, "hand", read_hand, problems),
        _one_card(fields, "bid", problems),
        _cards(fields, "gold", read_gold, problems),
        read_number(fields, "won", 0, MAX_NUMBER, 0, problems),
        read_number(fields, "nuggets", 0, NUGGETS_TO_WIN, 0, problems),
    )
    if (count := len(seat.hand) + bool(seat.bid)) > HAND_SIZE:
        problems.add(_("A hand is dealt {size} cards, not {count}.", size=HAND_SIZE, count=count))
    problems.check()
    return seat


def _check_cards(game: Game, problems: Problems) -> None:
    held = [card for cards in game.hands + game.gold for card in cards]
    everything = [*held, *filter(None, game.bids), *game.trick, *game.face_up]
    check_box(everything, game.players, problems, starting_gold=game.rules.starting_gold)
    with problems.at("trick"):
        for place, card in enumerate(game.trick):
            check_play(game.trick[:place], card)
        if len(game.trick) >= game.players:
            raise InvalidInput(_("A trick in progress has fewer cards than there are players."))
    if len(game.face_up) > (2 if game.players == 4 else 0):
        problems.add(_("Two cards lie face up with four players, and none with three."))
    if any(len({game.scores[seat] for seat in side}) > 1 for side in game.sides):
        problems.add(_("Partners share their nuggets, so both need the same number."))


def _with_turn(game: Game, fields: dict[str, str], problems: Problems) -> Game:
    """Set the phase and the turn that the text names or the cards show, and note any mismatch as a problem."""
    in_play = any(game.hands + game.gold + game.bids + game.won + game.trick + game.face_up)
    obvious = OVER if game.winners else DEAL if not in_play else BID if None in game.bids else PLAY
    phase = Phase(read_word(fields, "phase", list(dict.fromkeys([obvious, *Phase])), problems))
    between_tricks = obvious == PLAY and not game.trick and phase in (CHANGE, FUNDED, GIVE)
    if phase != obvious and not between_tricks:
        problems.add(_("The cards show phase={obvious}, not phase={phase}.", obvious=obvious, phase=phase))
        problems.check()
    if (phase == GIVE) != bool(game.offer):
        problems.add(_("The field offer goes with phase=give, and only with that."))
    game = game._replace(phase=phase)
    if phase in (DEAL, OVER):
        if in_play:
            problems.add(_("The match is over, so no cards can be in play."))
        return game._replace(leader=game.first_player)
    due = _obvious_turn(game, problems)
    turn = read_number(fields, "turn", 1, game.players, due + 1, problems) - 1
    game = game._replace(to_move=turn)
    if not (_can_answer(game, turn) if between_tricks else turn == due):
        problems.add(_("It cannot be the turn of {player} in this position.", player=player_name(turn)))
    return game


def _obvious_turn(game: Game, problems: Problems) -> int:
    """Return the seat whose turn the cards show it to be."""
    if game.phase == PLAY:
        return (game.leader + len(game.trick)) % game.players
    if game.phase != BID:
        return game.ask_from(0).to_move or 0
    order = [(game.first_player + place) % game.players for place in range(game.players)]
    waiting = [seat for seat in order if not game.bids[seat]]
    if waiting != order[-len(waiting) :] or game.leader != game.first_player or game.trick or any(game.won):
        problems.add(
            _("Bids are laid in turn from the start player, before any trick. Give every player a bid=.")
        )
    elif not all(game.hands[seat] for seat in waiting):
        problems.add(_("A player who has not bid needs a card in their hand."))
    return waiting[0]


def _can_answer(game: Game, seat: int) -> bool:
    """Return whether this seat could be the one to move, in a phase between two tricks."""
    if game.phase == CHANGE:
        return game.can_change(seat)
    if game.players != 4 or not game.hands[seat]:
        return False
    if game.phase == FUNDED:
        return game.rules.team_gold == "bid"
    return game.rules.team_gold == "trade" and game.offer in game.hands[(seat + 2) % 4]
