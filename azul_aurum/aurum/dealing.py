"""Dealing the hands, by chance or as copied from a real table."""

import re
from random import Random

from azul_aurum.aurum.cards import DECKS, Card, check_box, read_cards
from azul_aurum.aurum.rules import HAND_SIZE
from azul_aurum.core.chance import draw_from
from azul_aurum.core.errors import InvalidInput, Problems
from azul_aurum.core.language import _, player_name
from azul_aurum.core.text import list_of, tidy

Hands = tuple[tuple[Card, ...], ...]


def draw_hands(players: int, rng: Random) -> Hands:
    # Places in the deck sort faster than cards, and in the same order.
    deck, places = DECKS[players], list(range(len(DECKS[players])))
    return tuple(
        [tuple([deck[at] for at in sorted(draw_from(places, HAND_SIZE, rng))]) for _seat in range(players)]
    )


def left_over(hands: Hands) -> tuple[Card, ...]:
    """Return the metals that were dealt to nobody, which lie face up."""
    dealt = {card for hand in hands for card in hand}
    return tuple([card for card in DECKS[len(hands)] if card not in dealt])


def read_hand(given: object) -> tuple[Card, ...]:
    cards = read_cards(given)
    if any(card.is_gold for card in cards):
        raise InvalidInput(_("Only metals belong here: gold lies face up in its own area."))
    return tuple(sorted(cards))


def check_hands(given: object, players: int) -> Hands:
    """Read a deal that was entered by hand, and refuse it unless the deck could have given it."""
    texts = re.split(r"\s*[/\n]\s*", tidy(given)) if isinstance(given, str) else list_of(given)
    if len(texts) != players:
        raise InvalidInput(
            _("This game has {players} players, not {count}.", players=players, count=len(texts))
        )
    problems, hands = Problems(), []
    for seat, text in enumerate(texts):
        with problems.at(player_name(seat)):
            hands.append(read_hand(text))
            if len(hands[-1]) != HAND_SIZE:
                raise InvalidInput(
                    _("A hand is dealt {size} cards, not {count}.", size=HAND_SIZE, count=len(hands[-1]))
                )
    check_box([card for hand in hands for card in hand], players, problems)
    problems.check()
    return tuple(hands)
