"""Mistakes about a trick: what may be played, who wins, who leads and what gold is taken."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from azul_aurum.aurum import spots
from azul_aurum.aurum.cards import SUPPLIES, Card
from azul_aurum.aurum.tricks import playable
from azul_aurum.core.language import N_
from azul_aurum.core.overlays import Overlays
from azul_aurum.teach.exercises.model import keys
from azul_aurum.teach.exercises.procedures import Illustrate, Method, Procedure, ProcedureStep
from azul_aurum.teach.lab.aurum.trick import TrickScenario

NOTHING = "none"
PASS = "pass"

Cards = Sequence[Card]


class CardChoice(NamedTuple):
    """What a player has to go on when choosing a card: their hand and gold, and the trick so far."""

    hand: tuple[Card, ...]
    gold: tuple[Card, ...]
    trick: tuple[Card, ...]
    players: int


FITTING = ProcedureStep[CardChoice, Callable[[CardChoice], Cards]](
    lambda turn: [*playable(turn.trick, turn.hand), *turn.gold]
)
GOLD_CHECK = ProcedureStep[CardChoice, Callable[[Cards, Cards], bool]](lambda trick, metals: bool(trick))
PASS_CHECK = ProcedureStep[CardChoice, Callable[[Cards, Cards], bool]](lambda metals, gold: not metals)


def _legal(turn: CardChoice, method: Method) -> frozenset[str]:
    cards = FITTING.by(method)(turn)
    metals = [card for card in cards if not card.is_gold]
    gold = [card for card in cards if card.is_gold and GOLD_CHECK.by(method)(turn.trick, metals)]
    return keys(*metals, *gold) | (keys(PASS) if PASS_CHECK.by(method)(metals, gold) else keys())


def _following(turn: CardChoice, gold: Cards) -> Cards:
    """Return the cards of the metal that was led, with `gold`. With none of that metal, use the right rule."""
    led = [card for card in turn.hand if turn.trick and card.suit == turn.trick[0].suit]
    return [*led, *gold] if led else FITTING.right(turn)


def _wrong_cards(turn: CardChoice, method: Method) -> Overlays:
    right, chosen = _legal(turn, {}) - {PASS}, _legal(turn, method) - {PASS}
    if chosen == right:
        return Overlays(wrong=tuple(map(str, turn.hand)))
    return Overlays(tuple(sorted(right - chosen)), wrong=tuple(sorted(chosen - right)))


LEGAL = Procedure(_legal, GOLD_CHECK, FITTING, PASS_CHECK, picture=_wrong_cards)

FITTING.mistake(
    "follows-suit",
    N_("Follows suit"),
    N_("That is what you would get if you had to play the metal that was led, as in many card games."),
    N_("You are following the metal that was led."),
    N_("Aurum is the other way round: play a metal that is not yet in the trick."),
    lambda turn: _following(turn, ()),
    lambda turn: _following(turn, turn.gold),
    drills={"legal": ["playing", "tricks"]},
)
FITTING.mistake(
    "checks-only-lead",
    N_("Checks only one card of the trick"),
    N_("That is what you would get if you checked only one card of the trick."),
    N_("You are checking only one card of the trick."),
    N_("You cannot play any metal that is already in the trick."),
    lambda turn: FITTING.right(turn._replace(trick=turn.trick[:1])),
    lambda turn: FITTING.right(turn._replace(trick=turn.trick[-1:])),
    drills={"legal": ["playing", "tricks"]},
)
GOLD_CHECK.mistake(
    "leads-gold",
    N_("Leads with gold"),
    N_("That is what you would get if gold could start a trick."),
    N_("You are letting gold start a trick."),
    N_("The first card of a trick is always a metal."),
    lambda trick, metals: True,
    drills={"legal": ["playing", "gold"]},
)
GOLD_CHECK.mistake(
    "gold-last-resort",
    N_("Plays gold only when stuck"),
    N_("That is what you would get if gold were allowed only when no metal fits."),
    N_("You are allowing gold only when no metal fits."),
    N_("You may play gold whenever you are not leading."),
    lambda trick, metals: bool(trick) and not metals,
    drills={"legal": ["gold"]},
)
PASS_CHECK.mistake(
    "gold-forced",
    N_("Thinks that gold must be played"),
    N_("That is what you would get if you had to play gold when no metal fits."),
    N_("You are ruling out a pass whenever you hold gold."),
    N_("With no metal to play, you may pass and keep your gold."),
    lambda metals, gold: not metals and not gold,
    drills={"legal": ["playing"]},
)

# Each of these finds a place in the trick.
HIGHEST = ProcedureStep[TrickScenario, Callable[[TrickScenario], int]](lambda trick: trick.standing().winner)
LOWEST = ProcedureStep[TrickScenario, Callable[[TrickScenario], int]](lambda trick: trick.standing().lowest)
OF_EQUALS = ProcedureStep[TrickScenario, Callable[[Cards, int, bool], int]](
    lambda cards, later, for_lowest: later
)
LEADING = ProcedureStep[TrickScenario, Callable[[int, int], int]](lambda winner, lowest: lowest)
TAKING = ProcedureStep[TrickScenario, Callable[[TrickScenario, int, int], int]](
    lambda trick, winner, lowest: lowest
)

SUPPLY = ProcedureStep[TrickScenario, Callable[[TrickScenario], Cards]](lambda trick: trick.supply)


def _winner(trick: TrickScenario, method: Method) -> int:
    return OF_EQUALS.by(method)(trick.cards, HIGHEST.by(method)(trick), False)


def _lowest(trick: TrickScenario, method: Method) -> int:
    return OF_EQUALS.by(method)(trick.cards, LOWEST.by(method)(trick), True)


def _leader(trick: TrickScenario, method: Method) -> int:
    return LEADING.by(method)(_winner(trick, method), _lowest(trick, method))


def _taker(trick: TrickScenario, method: Method) -> int:
    return TAKING.by(method)(trick, _winner(trick, method), _lowest(trick, method))


def _gold_for(card: Card, supply: Cards) -> Card | None:
    return next((gold for gold in supply if gold.rank == card.rank), None)


def _prize(trick: TrickScenario, method: Method) -> frozenset[str]:
    return keys(_gold_for(trick.cards[_taker(trick, method)], SUPPLY.by(method)(trick)) or NOTHING)


def _by_rank(trick: TrickScenario, extreme: Callable[[list[int]], int]) -> int:
    """Return the place of the last card with the highest or the lowest rank, treating gold as any other card."""
    ranks = [card.rank for card in trick.cards]
    return max(place for place, rank in enumerate(ranks) if rank == extreme(ranks))


def _first_equal(cards: Cards, later: int) -> int:
    alike = [(card.is_gold, card.rank) for card in cards]
    return alike.index(alike[later])


def _crossed(find: Callable[[TrickScenario, Method], int]) -> Illustrate[TrickScenario]:
    """Make a picture that crosses out the card that `find` picks."""
    return lambda trick, method: Overlays(wrong=(spots.in_trick(find(trick, method)),))


WINNER = Procedure(
    lambda trick, method: keys(spots.in_trick(_winner(trick, method))),
    OF_EQUALS,
    HIGHEST,
    picture=_crossed(_winner),
)
LEADER = Procedure(
    lambda trick, method: keys(spots.in_trick(_leader(trick, method))),
    LEADING,
    OF_EQUALS,
    LOWEST,
    picture=_crossed(_leader),
)
PRIZE = Procedure(_prize, SUPPLY, LOWEST, TAKING, picture=_crossed(_taker))

OF_EQUALS.mistake(
    "first-of-equals",
    N_("Counts the first of equal ranks"),
    N_("That is what you would get if the first of two equal cards counted."),
    N_("You are counting the first of two equal cards."),
    N_("The later card counts, both as the highest and as the lowest."),
    lambda cards, later, for_lowest: _first_equal(cards, later),
    # Someone who knows that the later card wins may take the earlier one to be the lower.
    lambda cards, later, for_lowest: _first_equal(cards, later) if for_lowest else later,
    drills={"winner": ["tricks"], "leader": ["tricks"]},
)
HIGHEST.mistake(
    "led-suit-wins",
    N_("Lets only the first card's metal win"),
    N_("That is what you would get if only the first card's metal could win."),
    N_("You are letting only the metal that was led win."),
    N_("The metal that was led has no special power. The highest rank wins, and gold beats any metal."),
    lambda trick: HIGHEST.right(trick) if any(card.is_gold for card in trick.cards) else 0,
    lambda trick: 0,
    drills={"winner": ["tricks"]},
)
HIGHEST.mistake(
    "gold-no-trump",
    N_("Compares gold by its rank alone"),
    N_("That is what you would get if gold were an ordinary card of its rank."),
    N_("You are treating gold as an ordinary card of its rank."),
    N_("Any gold beats every metal."),
    lambda trick: _by_rank(trick, max),
    drills={"winner": ["gold"]},
)
LEADING.mistake(
    "winner-leads",
    N_("Lets the winner lead"),
    N_("That is what you would get if the trick's winner led next, as in many card games."),
    N_("You are giving the lead to the trick's winner."),
    N_("In Aurum the lowest metal leads next."),
    lambda winner, lowest: winner,
    drills={"leader": ["tricks"]},
)
LOWEST.mistake(
    "gold-as-lowest",
    N_("Counts gold as the lowest card"),
    N_("That is what you would get if a gold could be the lowest card."),
    N_("You are counting gold when you look for the lowest card."),
    N_("Only metals count when you look for the lowest."),
    lambda trick: _by_rank(trick, min),
    drills={"leader": ["gold"], "prize": ["gold"]},
)
SUPPLY.mistake(
    "gold-gone",
    N_("Takes gold that is gone"),
    N_("That is what you would get if that gold were still in the supply."),
    N_("You are taking gold that is no longer in the supply."),
    N_("If the supply has no gold of that rank, nobody takes any."),
    lambda trick: SUPPLIES[trick.players],
    picture=lambda trick, method: Overlays(highlight=(spots.in_trick(_lowest(trick, method)),)),
    drills={"prize": ["tricks"]},
)
TAKING.mistake(
    "winner-takes-gold",
    N_("Gives gold to the winner"),
    N_("That is what you would get if the winning card took the gold."),
    N_("You are giving the gold to the winning card."),
    N_("The highest card gets the trick, and the lowest metal gets the gold."),
    lambda trick, winner, lowest: winner if _gold_for(trick.cards[winner], trick.supply) else lowest,
    lambda trick, winner, lowest: winner,
    drills={"prize": ["tricks"]},
)
