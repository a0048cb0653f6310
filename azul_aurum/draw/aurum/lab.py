"""Panels of the Aurum labs and score keeper: the deck, the supply, one side's round, and two charts."""

from collections import Counter
from functools import lru_cache

from azul_aurum.aurum import Card, spots, words
from azul_aurum.aurum.cards import GOLD, GOLDS, METALS, SUPPLIES, box_of, card_name
from azul_aurum.aurum.rules import OVERBID, SIDES
from azul_aurum.aurum.scoring import SideScore
from azul_aurum.aurum.tricks import Trick
from azul_aurum.core.language import _, sentences, signed
from azul_aurum.core.overlays import of_seat
from azul_aurum.draw.aurum.cards import GOLD_FACE, INKS, SIGNS, card_face, card_place, nugget, spoken_card
from azul_aurum.draw.aurum.trick import trick_sketch
from azul_aurum.draw.charts import Chart, Series, chart_sketch
from azul_aurum.draw.colours import INK, NAVY, PAPER, RIM, SAND, SOFT_INK, WHITE, mix
from azul_aurum.draw.lab_parts import HEADER, chip, chip_box, header
from azul_aurum.draw.shapes import Box, placed, polygon
from azul_aurum.draw.sketch import SMALL, WIDEST, Sketch
from azul_aurum.records.aurum_sheet import highest_bid
from azul_aurum.teach.lab.aurum.round import spending
from azul_aurum.teach.lab.aurum.trick import TrickScenario

MANY_TRICKS = 10
"""The number on the last button for tricks won, which also stands for any higher number."""
SIDE_HEIGHT = 270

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
def trick_and_supply(scenario: TrickScenario, language: str) -> Sketch:
    trick = trick_sketch(scenario.cards, tuple(scenario.names), 0, language)
    sketch = trick.copy()
    sketch.height = 214
    sketch.rect(Box(0, trick.height, trick.width, sketch.height - trick.height), SAND, radius=0)
    title = _("Gold supply: click a card to take it away")
    sketch.text((5, trick.height + 9), title, SMALL, SOFT_INK, "left", room=trick.width - 10)
    for at, (card, there) in enumerate(shown_supply(scenario)):
        box = Box(6 + at % 6 * 34, trick.height + 19 + at // 6 * 44, 30, 41)
        if there:
            card_face(sketch, box, card)
            spoken = _("In the supply: {card}.", card=card_name(card))
        else:
            card_place(sketch, box)
            sketch.text(box.middle, str(card.rank), 17, RIM, bold=True)
            spoken = _("Not in the supply: {card}.", card=card_name(card))
        sketch.spot(supply_spot(at), box, spoken, box.grown(1.5), (box.middle[0], box.y - 3, "centre"))
        sketch.alt = sentences(sketch.alt, spoken)
    return sketch


@lru_cache(maxsize=8)
def deck_sketch(scenario: TrickScenario, place: int, _language: str) -> Sketch:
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


def side_spot(side: int, field: str, value: int) -> str:
    return of_seat(side, f"{field} {value}")


@lru_cache(maxsize=16)
def side_sketch(side: SideScore, at: int, name: str, players: int, wins: bool, _language: str) -> Sketch:
    """Draw one side's bid, tricks and gold as rows of buttons, over what they score."""
    told = [
        words.describe_bid_points(side),
        words.describe_gold_points(side),
        words.describe_other_rule(side),
    ]
    title = _("{name}: {values}.", name=name, values=side.total)
    sketch = Sketch(
        WIDEST, SIDE_HEIGHT, SAND, sentences(title, *told, _("It takes a nugget.") if wins else "")
    )
    sketch.introduce(name, *SIDES[players][at])
    header(sketch, name, str(side.total), spare=30)
    if wins:
        nugget(sketch, 288, HEADER / 2, won=True)
    for y, label in ((43, _("Bid")), (110, _("Tricks won")), (167, _("Gold still held"))):
        sketch.text((6, y), label, SMALL, SOFT_INK, "left", room=66 if y < 160 else 200)
    for y, points in ((134, side.bid_points), (196, side.gold_points)):
        sketch.text((6, y), signed(points), 14, INK, "left", bold=True, room=40)
    for bid in range(1, highest_bid(players) + 1):
        box, spoken = chip_box(117, 27, 220, bid - 1, 5), _("{side}: bid {bid}.", side=name, bid=bid)
        chip(sketch, box, str(bid), side_spot(at, "bid", bid), spoken, chosen=bid == side.bid)
    for tricks in range(MANY_TRICKS + 1):
        text = str(tricks) if tricks < MANY_TRICKS else f"{max(tricks, side.tricks)}+"
        spoken = _("{side}: tricks won {count}.", side=name, count=text)
        box, chosen = chip_box(73, 94, 264, tricks, 6), tricks == min(side.tricks, MANY_TRICKS)
        chip(sketch, box, text, side_spot(at, "tricks", tricks), spoken, chosen=chosen)
    for card in dict.fromkeys((GOLDS[0], *SUPPLIES[players])):
        box, count = Box(50 + card.rank * 32, 176, 30, 40), side.gold.count(card)
        _held_gold(sketch, box, card, count)
        spoken = _("{side}: {card}, held: {count}.", side=name, card=card_name(card), count=count)
        sketch.spot(side_spot(at, "gold", card.rank), box.grown(1), spoken)
    sketch.rect(Box(0, 220, WIDEST, SIDE_HEIGHT - 220), mix(SAND, PAPER, 0.6), radius=0)
    sketch.paragraph((6, 220), sentences(told[0], told[2]), WIDEST - 10, SMALL)
    return sketch


def _held_gold(sketch: Sketch, box: Box, card: Card, count: int) -> None:
    if not count:
        sketch.rect(box, mix(SAND, WHITE, 0.7), RIM, 0.8)
        sketch.text(box.middle, str(card.rank), 15, SOFT_INK)
        return
    card_face(sketch, box, card)
    if count > 1:
        badge = Box(box.x + 3, box.y + 18, box.width - 6, 14)
        sketch.rect(badge, NAVY, radius=8)
        sketch.text(badge.middle, f"×{count}", SMALL, WHITE, bold=True)


def _by_tricks(
    title: str, series: list[Series], side: SideScore, *, bars: bool, span: tuple[int, int]
) -> Sketch:
    ticks = tuple((tricks, str(tricks)) for tricks in _trick_counts(side))
    return chart_sketch(
        Chart(title, tuple(series), _("Tricks won"), ticks, bars, side.tricks, span, height=SIDE_HEIGHT)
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
    title = _("Points for a bid of {bid}, if beating it scores…", bid=side.bid)
    return _by_tricks(title, series, side, bars=False, span=(0, 20))


def gold_chart(side: SideScore, gold: Card, players: int) -> Sketch:
    """Chart what spending one gold would gain, for each number of tricks won."""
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
