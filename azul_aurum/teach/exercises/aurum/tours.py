"""Walks that introduce Aurum's cards, and single pictures that go with a lesson's text."""

from azul_aurum.aurum import spots
from azul_aurum.aurum.cards import DECKS, GOLDS, METALS, SUPPLIES, Card, card_name, suit_name
from azul_aurum.aurum.game import Game
from azul_aurum.core.errors import InvalidInput
from azul_aurum.core.language import _, both, ngettext
from azul_aurum.core.overlays import Overlays, Scene, of_seat
from azul_aurum.teach.exercises.aurum import narrator
from azul_aurum.teach.exercises.aurum.tricks import supply_group
from azul_aurum.teach.exercises.model import Step
from azul_aurum.teach.exercises.subjects import (
    AurumTable,
    BoxContents,
    CardGroup,
    CardGroups,
    RealTable,
    ShownCard,
)


def card_row(title: str, cards: list[Card], small: bool = False) -> tuple[CardGroup]:
    """Return a row of a picture that has one group of cards, all face up."""
    return (CardGroup(title, tuple(ShownCard(card, str(card)) for card in cards), small),)


def deck_of(players: int) -> CardGroups:
    """Return all the metal cards for this many players, with a row for each metal."""
    suits = [[card for card in DECKS[players] if card.suit == suit] for suit in METALS]
    return CardGroups(tuple(card_row("", cards, small=True) for cards in suits if cards))


def picture(position: str) -> tuple[Step, ...]:
    """Make one picture, with no caption, of the table as the player to move sees it."""
    game = narrator.read(position)
    return (
        Step(
            "",
            Scene(
                AurumTable(game.view(game.to_move or 0), narrator.names(game), open_hands=(), shows_bids=True)
            ),
        ),
    )


def box(_position: str) -> tuple[Step, ...]:
    """Make one picture of what is in the box."""
    return (Step("", Scene(BoxContents("aurum"))),)


def set_up(position: str) -> tuple[Step, ...]:
    """Make one picture of a real table at the start of a round, for the position's number of players."""
    given = Game.parse(position)
    caption = _(
        "With three players, leave out zinc, every {rank} and {gold}.",
        rank=DECKS[4][-1].rank,
        gold=card_name(SUPPLIES[4][-1]),
    )
    return (Step(caption, Scene(RealTable(Game.new(given.players, seed=given.seed)))),)


def bid_card(position: str) -> tuple[Step, ...]:
    """Make one picture of the first player's bid card, beside the rest of their hand."""
    game = Game.parse(position)
    if not (bid := game.bids[0]):
        raise InvalidInput(_("This picture needs a bid. Add one, like bid=C2"))
    rows = card_row(_("Your bid"), [bid]), card_row(_("Your hand"), list(game.hands[0]))
    caption = ngettext(
        "With {card}, you aim to win {n} trick. The metal does not matter.",
        "With {card}, you aim to win {n} tricks. The metal does not matter.",
        bid.rank,
        card=card_name(bid),
    )
    return (Step(caption, Scene(CardGroups(rows), Overlays(highlight=(str(bid),)))),)


def cards(position: str) -> tuple[Step, ...]:
    """Make the tour of the cards: the metals, the deck and the gold."""
    players = Game.parse(position).players
    deck = DECKS[players]
    suits = list(dict.fromkeys(card.suit for card in deck))
    metals = CardGroups((card_row(_("The metals"), [Card(suit, 3 + n) for n, suit in enumerate(suits)]),))
    start = card_row(_("One for each player"), [GOLDS[0]] * players)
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
            Scene(deck_of(players)),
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
    picture = CardGroups((groups, card_row(_("Your hand"), list(game.hands[seat]))))
    return tuple(
        Step(caption, Scene(picture, Overlays(highlight=tuple(laid.spot for laid in group.cards))))
        for caption, group in zip(captions, groups, strict=True)
    )
