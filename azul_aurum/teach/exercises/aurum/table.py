"""Walks and questions on Aurum's cards and table."""

from azul_aurum.aurum import spots
from azul_aurum.aurum.cards import DECKS, GOLDS, METALS, SUPPLIES, Card, suit_name
from azul_aurum.aurum.game import Game
from azul_aurum.aurum.rules import HAND_SIZE, partner_of
from azul_aurum.core.errors import InvalidInput
from azul_aurum.core.language import _, both, player_name
from azul_aurum.core.overlays import Overlays, Scene, of_seat
from azul_aurum.teach.exercises.aurum.tricks import supply_group
from azul_aurum.teach.exercises.model import Choice, Question, Step, keys
from azul_aurum.teach.exercises.subjects import CardGroup, CardGroups, ShownCard


def _row(title: str, cards: list[Card], small: bool = False) -> tuple[CardGroup]:
    return (CardGroup(title, tuple(ShownCard(card, str(card)) for card in cards), small),)


def _deck(players: int) -> CardGroups:
    suits = [[card for card in DECKS[players] if card.suit == suit] for suit in METALS]
    return CardGroups(tuple(_row("", cards, small=True) for cards in suits if cards))


def cards(position: str) -> tuple[Step, ...]:
    """Make the tour of the cards: the metals, the deck and the gold."""
    players = Game.parse(position).players
    deck = DECKS[players]
    suits = list(dict.fromkeys(card.suit for card in deck))
    metals = CardGroups((_row(_("The metals"), [Card(suit, 3 + n) for n, suit in enumerate(suits)]),))
    start = _row(_("One for each player"), [GOLDS[0]] * players)
    return (
        Step(
            _(
                "The metals are {metals}. A card's big number is its rank.",
                metals=both(map(suit_name, suits)),
            ),
            Scene(metals),
        ),
        Step(
            _(
                "With {players} players, each metal has the ranks 1 to {top}: {count} cards in all.",
                players=players,
                top=deck[-1].rank,
                count=len(deck),
            ),
            Scene(_deck(players)),
        ),
        Step(
            _(
                "Gold has ranks too. Ranks 1 to {top} lie face up in the supply, and each player gets a gold 0.",
                top=SUPPLIES[players][-1].rank,
            ),
            Scene(CardGroups(((supply_group(SUPPLIES[players]),), start))),
        ),
    )


def areas(position: str) -> tuple[Step, ...]:
    """Make the tour of the areas in front of a player."""
    game = Game.parse(position)
    seat = game.leader
    bid, played = game.bids[seat], game.trick[:1]
    if not bid or not played:
        raise InvalidInput(_("This walk needs a position with bids laid and a trick begun."))
    groups = (
        CardGroup(_("Gold"), tuple(ShownCard(card, spots.held(card, seat)) for card in game.gold[seat])),
        CardGroup(_("Bid"), (ShownCard(bid, str(bid)),)),
        CardGroup(_("Play"), (ShownCard(played[0], spots.in_trick(0)),)),
        CardGroup(_("Tricks won"), (ShownCard(None, of_seat(seat, "won")),) * game.won[seat]),
    )
    captions = (
        _("Your gold lies here, face up. It is never part of your hand."),
        _("Your bid card lies here. Its rank is the number of tricks that you aim to win."),
        _("You play your card for each trick here."),
        _("Each trick that you win goes here, in a pile of its own, so that all can count them."),
    )
    picture = CardGroups((groups, _row(_("Your hand"), list(game.hands[seat]))))
    return tuple(
        Step(caption, Scene(picture, Overlays(highlight=tuple(laid.spot for laid in group.cards))))
        for caption, group in zip(captions, groups, strict=True)
    )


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
            "You shuffle these metals and deal to {players} players. How many cards are left over?",
            players=players,
        ),
        Scene(_deck(players)),
        count,
        _("There are {deck} metals, and each player gets {size}.", deck=len(DECKS[players]), size=HAND_SIZE),
        (Step(caption, Scene(CardGroups((_row(_("Left over, face up"), list(game.face_up)),)))),),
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
