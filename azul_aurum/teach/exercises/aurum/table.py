"""Questions on setting up Aurum: the cards that are left over, partners, and who starts next."""

from azul_aurum.aurum.cards import DECKS, SUPPLIES
from azul_aurum.aurum.game import Game
from azul_aurum.aurum.rules import HAND_SIZE, partner_of
from azul_aurum.core.errors import InvalidInput
from azul_aurum.core.language import _, player_name
from azul_aurum.core.overlays import Overlays, Scene, of_seat
from azul_aurum.teach.exercises.aurum.tours import card_row, deck_of
from azul_aurum.teach.exercises.aurum.tricks import supply_group
from azul_aurum.teach.exercises.model import Choice, Question, Step, keys
from azul_aurum.teach.exercises.subjects import CardGroup, CardGroups, ShownCard


def left_over(table: Game) -> Question:
    game = Game.new(table.players, seed=0)
    players, count = game.players, len(game.face_up)
    caption = _(
        "{players} hands of {size} use {used} of the {deck} metals, which leaves {count}.",
        players=players,
        size=HAND_SIZE,
        used=players * HAND_SIZE,
        deck=len(DECKS[players]),
        count=count,
    )
    return Question(
        _(
            "You deal to {players} players. How many of these are left over?",
            players=players,
        ),
        Scene(deck_of(players)),
        count,
        _("There are {deck} metals, and each player gets {size}.", deck=len(DECKS[players]), size=HAND_SIZE),
        (Step(caption, Scene(CardGroups((card_row(_("Left over, face up"), list(game.face_up)),)))),),
    )


def _seat_question(game: Game, text: str, hint: str, seat: int, caption: str) -> Question:
    """Make a question that is answered by picking a player at the table."""
    hands = [
        CardGroup(player_name(n), (ShownCard(None, ""),) * 3, small=True, spot=of_seat(n, "hand"))
        for n in range(game.players)
    ]
    # Clockwise from the near side of the table.
    first, *others = hands
    middle = supply_group(SUPPLIES[game.players][-3:])
    rows = [(others[1],), (others[0], middle, others[2])] if len(others) == 3 else [tuple(others), (middle,)]
    picture = CardGroups((*rows, (first,)))
    return Question(
        text,
        Scene(picture),
        keys(hands[seat].spot),
        hint,
        (Step(caption, Scene(picture, Overlays(highlight=(hands[seat].spot,)))),),
        choices=tuple(Choice(hand.spot, hand.title, on_board=True) for hand in hands),
    )


def partner(game: Game) -> Question:
    seat, name = partner_of(game.first_player, game.players), player_name(game.first_player)
    if seat is None:
        raise InvalidInput(_("There are partners only with four players."))
    return _seat_question(
        game,
        _("Who is the partner of {player}?", player=name),
        _("Your neighbours on both sides are your opponents."),
        seat,
        _("{partner} sits opposite {player}, so they are a team.", partner=player_name(seat), player=name),
    )


def next_start(game: Game) -> Question:
    later = game
    while later.round == game.round and not later.is_over:
        later = (
            later.play(later.legal_moves()[0])
            if later.to_move is not None
            else later.with_dealer(manual=False)
        )
    if later.is_over:
        raise InvalidInput(_("The match may end in this round. Leave out the nuggets."))
    return _seat_question(
        game,
        _(
            "{player} had the start marker in this round. Who has it next?",
            player=player_name(game.first_player),
        ),
        _("It goes one seat clockwise, whoever took the nugget."),
        later.first_player,
        _("The marker passes to the next player in turn: {player}.", player=player_name(later.first_player)),
    )
