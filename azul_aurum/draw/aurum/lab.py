"""Panels of the Aurum labs: a trick with the supply and the deck, and two charts about a round."""

from collections import Counter
from dataclasses import replace
from functools import lru_cache

from azul_aurum.aurum import Card, spots, words
from azul_aurum.aurum.cards import GOLD, METALS, SUPPLIES, box_of, card_name
from azul_aurum.aurum.rules import OVERBID
from azul_aurum.aurum.scoring import SideScore
from azul_aurum.aurum.tricks import Trick
from azul_aurum.core.language import _, sentences
from azul_aurum.draw.aurum.cards import GOLD_FACE, INKS, SIGNS, spoken_card
from azul_aurum.draw.aurum.pad import MANY_TRICKS
from azul_aurum.draw.aurum.trick import trick_sketch
from azul_aurum.draw.charts import Chart, Series, chart_sketch
from azul_aurum.draw.colours import INK, NAVY, NONE, SAND, SOFT_INK, WHITE, mix
from azul_aurum.draw.lab_parts import HEADER, chip_box, header
from azul_aurum.draw.shapes import Box, placed, polygon
from azul_aurum.draw.sketch import FINGER, SMALL, WIDEST, Sketch
from azul_aurum.teach.lab.aurum.round import spending
from azul_aurum.teach.lab.aurum.trick import TrickScenario

_CHART_HEIGHT = 210
_TRICK_HEIGHT = 114
_DECK_HEIGHT = 254
_WINS = polygon((-1.1, 0.9), (-1.2, -0.7), (-0.5, 0), (0, -1.1), (0.5, 0), (1.2, -0.7), (1.1, 0.9))
"""The crown that marks a card that would win."""
_LOWEST = polygon((-1, -0.75), (1, -0.75), (0, 1))


def deck_spot(card: Card) -> str:
    return f"deck {card}"


def supply_spot(place: int) -> str:
    return f"{spots.SUPPLY} {place + 1}"


def shown_supply(scenario: TrickScenario) -> list[tuple[Card, bool]]:
    """Return every gold card that a supply can have, each with whether this supply has it."""
    cards = sorted((Counter(SUPPLIES[scenario.players]) | Counter(scenario.supply)).elements())
    return [(card, cards[:at].count(card) < scenario.supply.count(card)) for at, card in enumerate(cards)]


@lru_cache(maxsize=8)
def trick_lab_sketch(scenario: TrickScenario, place: int, language: str) -> Sketch:
    """Draw a trick beside the gold supply, over the deck from which one of its places is filled."""
    trick, deck = trick_sketch(scenario.cards, tuple(scenario.names), 0, language), _deck(scenario, place)
    sketch = Sketch(WIDEST, _TRICK_HEIGHT + deck.height, SAND, trick.alt)
    sketch.rect(Box(0, 0, trick.width - 2, _TRICK_HEIGHT), trick.background, radius=0)
    sketch.paste(replace(trick, background=NONE), 0, 0)
    sketch.spots = [*trick.spots]
    _supply(sketch, scenario, trick.width - 1)
    first = len(sketch.spots)
    sketch.paste(deck, 0, _TRICK_HEIGHT)
    sketch.spots[first:] = [spot._replace(reach=spot.box.grown(1)) for spot in sketch.spots[first:]]
    sketch.alt = sentences(sketch.alt, deck.alt)
    return sketch


def _supply(sketch: Sketch, scenario: TrickScenario, left: float) -> None:
    """Draw every gold that a supply can have. Those that have gone are faded."""
    sketch.text((left + 3, 9), _("Gold supply"), SMALL, SOFT_INK, "left", room=WIDEST - left - 6)
    for at, (card, is_there) in enumerate(shown_supply(scenario)):
        box = chip_box(left, 17, 4 * FINGER, at, 4)
        deck_face(sketch, box, card, faded=not is_there)
        if is_there:
            spoken = _("In the supply: {card}.", card=card_name(card))
        else:
            spoken = _("Not in the supply: {card}.", card=card_name(card))
        sketch.spot(supply_spot(at), box, spoken, box.grown(1.5))
        sketch.alt = sentences(sketch.alt, spoken)


def _deck(scenario: TrickScenario, place: int) -> Sketch:
    """Draw every card, marked with what it would do in one place of the trick."""
    name, outcomes = scenario.names[place], scenario.alternatives(place)
    title = (
        _("What if {player} played…", player=name)
        if scenario.is_complete
        else _("Choose {player}'s card", player=name)
    )
    sketch = Sketch(WIDEST, _DECK_HEIGHT, SAND, title)
    header(sketch, title)
    for card in deck_cards(scenario.players, *scenario.cards):
        box, outcome = deck_box(card, HEADER), outcomes.get(card)
        # Until the trick is finished, a card can only be ahead.
        told = _deck_card(sketch, box, card, outcome, place if scenario.is_complete else None)
        sketch.spot(
            deck_spot(card), box, sentences(_("{player}.", player=spoken_card(card)), told), box.grown(1)
        )
        sketch.alt = sentences(sketch.alt, told and sketch.spots[-1].spoken)
    x, y = 11.0, _DECK_HEIGHT - 11
    for mark, fill, meaning in (
        (_WINS, NAVY, _("wins")),
        (_LOWEST, GOLD_FACE, _("takes gold and leads")),
        (_LOWEST, WHITE, _("leads, no gold")),
    ):
        if scenario.is_complete:
            sketch.shape(placed(mark, x, y, 5), fill, INK, 1)
            x += sketch.text((x + 9, y), meaning, SMALL, INK, "left", room=112) + 23
    return sketch


def deck_cards(players: int, *more: Card) -> list[Card]:
    return sorted(box_of(players).union(more), key=lambda card: (card.is_gold, card))


def deck_box(card: Card, top: float) -> Box:
    column, row = card.rank if card.is_gold else card.rank - 1, (METALS + GOLD).index(card.suit)
    return Box(3.5 + column * 33.5, top + 4 + row * 34, 31.5, 32)


def deck_face(sketch: Sketch, box: Box, card: Card, *, faded: bool) -> None:
    ink = mix(SAND, INK, 0.27) if faded else INKS[card.suit]
    face = GOLD_FACE if card.is_gold else WHITE
    sketch.rect(box, SAND if faded else face, mix(SAND, INK, 0.1) if faded else ink, 1)
    sketch.text((box.x + 10, box.y + 9), str(card.rank), 14, ink, bold=True, room=16)
    sketch.shape(placed(SIGNS[card.suit], box.x + 10, box.y + 24, 5.5), edge=ink, width=1.2)


def _deck_card(sketch: Sketch, box: Box, card: Card, outcome: Trick | None, place: int | None) -> str:
    """Draw one card of the deck with its marks, and return what those marks say in words."""
    wins = outcome is not None and outcome.winner == place
    deck_face(sketch, box, card, faded=outcome is None)
    if outcome is None:
        return _("It cannot be played here.")
    told = []
    if wins:
        sketch.shape(placed(_WINS, box.right - 7, box.y + 8, 4.4), NAVY)
        told.append(_("It would win."))
    if outcome.lowest == place:
        sketch.shape(
            placed(_LOWEST, box.right - 7, box.bottom - 8, 4.8), GOLD_FACE if outcome.gold else WHITE, INK, 1
        )
        told.append(
            _("It would take {gold} and lead.", gold=card_name(outcome.gold))
            if outcome.gold
            else _("It would lead, but take no gold.")
        )
    return sentences(*told)


def _by_tricks(
    title: str, series: list[Series], side: SideScore, *, bars: bool, span: tuple[int, int]
) -> Sketch:
    ticks = tuple((tricks, str(tricks)) for tricks in _trick_counts(side))
    return chart_sketch(
        Chart(title, tuple(series), _("Tricks won"), ticks, bars, side.tricks, span, height=_CHART_HEIGHT)
    )


def _trick_counts(side: SideScore) -> range:
    return range(max(MANY_TRICKS, side.tricks, side.bid + 1) + 1)


def bid_chart(side: SideScore) -> Sketch:
    """Chart a bid's points against the tricks won, under both over-bid rules."""
    series = [
        Series(
            words.overbid_name(rule),
            tuple((n, side._replace(tricks=n, overbid=rule).bid_points) for n in _trick_counts(side)),
        )
        for rule in OVERBID
    ]
    title = _("Points for a bid of {bid}. Winning more scores…", bid=side.bid)
    return _by_tricks(title, series, side, bars=False, span=(0, 20))


def gold_chart(side: SideScore, gold: Card | None, players: int) -> Sketch:
    """Chart what spending one gold would gain, for each number of tricks won. Without a gold, the chart is empty."""
    if gold is None:
        return _by_tricks(_("No gold is held."), [], side, bars=True, span=(-5, 10))
    gains = [(n, spending(side._replace(tricks=n), gold, players)) for n in _trick_counts(side)]
    series = [
        Series(_("to win one more trick"), tuple((n, gain.win_trick) for n, gain in gains)),
        Series(
            _("to bid the tricks won"),
            tuple((n, gain.change_bid) for n, gain in gains if gain.change_bid is not None),
        ),
    ]
    title = _("Points gained by spending {gold}, on a bid of {bid}…", gold=card_name(gold), bid=side.bid)
    return _by_tricks(title, series, side, bars=True, span=(-5, 10))
