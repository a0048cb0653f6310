"""Draw Aurum as it lies on a real table: what is in the box, and how to set it out."""

from collections.abc import Sequence

from azul_aurum.aurum import Card, Cards, Game
from azul_aurum.aurum.cards import DECKS, SUPPLIES
from azul_aurum.aurum.rules import HAND_SIZE, SIDES
from azul_aurum.core.language import _
from azul_aurum.draw.aurum.cards import GOLD_FACE, GOLD_INK, card_back, card_face, nugget
from azul_aurum.draw.box_contents import BoxItem, contents_sketch, draw_label
from azul_aurum.draw.colours import BAIZE, PAPER, RIM, WHITE, mix
from azul_aurum.draw.shapes import Box, Point, circle, placed, polygon
from azul_aurum.draw.sketch import WIDEST, Sketch

NUGGETS_IN_BOX = 3
_CARD_WIDTH, _CARD_HEIGHT = 24, 34
_POINTER = polygon((-0.6, -0.9), (1, 0), (-0.6, 0.9))
_HEIGHT = 280
_NEAR, _LEFT, _FAR, _RIGHT = (170, 232), (44, 128), (170, 34), (296, 128)
_SEATS = {3: (_NEAR, _LEFT, _RIGHT), 4: (_NEAR, _LEFT, _FAR, _RIGHT)}


def box_sketch() -> Sketch:
    """Draw each kind of piece that is in the box."""
    players = max(SIDES)
    metals, golds = Cards.parse("B2 C9 P5"), Cards.parse("G0 G4 G8")
    items = (
        BoxItem(
            _("{count} metal cards", count=len(DECKS[players])),
            lambda sketch, at: _draw_cards(sketch, at, metals, scale=1.3),
        ),
        BoxItem(
            _("{count} gold cards", count=len(SUPPLIES[players]) + players),
            lambda sketch, at: _draw_cards(sketch, at, golds, scale=1.3),
        ),
        BoxItem(_("{count} reference cards", count=players), _draw_reference_card),
        BoxItem(_("{count} nuggets", count=NUGGETS_IN_BOX), _draw_nuggets),
        BoxItem(_("Start marker"), _draw_start_marker),
    )
    return contents_sketch(items, BAIZE)


def set_up_sketch(game: Game) -> Sketch:
    """Draw a table that is ready for the bids: the supply in the middle, and a hand and a gold at each seat."""
    alt = _(
        "A table for {players} players. The gold supply lies face up in the middle. "
        "Each player has {size} metal cards face down, and a gold 0 face up.",
        players=game.players,
        size=HAND_SIZE,
    )
    sketch, middle = Sketch(WIDEST, _HEIGHT, BAIZE, alt), WIDEST / 2
    sketch.rect(Box(middle - 83, 72, 166, 110), mix(BAIZE, WHITE, 0.12), radius=10)
    draw_label(sketch, (middle, 86), _("Gold supply"))
    half = (len(game.supply) + 1) // 2
    _draw_cards(sketch, (middle, 117), game.supply[:half])
    _draw_cards(sketch, (middle, 155), game.supply[half:])
    for (x, y), gold in zip(_SEATS[game.players], game.gold, strict=True):
        for layer in range(4):
            card_back(sketch, _card_box((x - 25 + layer * 4, y)))
        _draw_cards(sketch, (x + 21, y), gold)
    draw_label(sketch, (middle, _NEAR[1] + 32), _("{size} metals and a gold 0 each", size=HAND_SIZE), WIDEST)
    _draw_start_marker(sketch, (middle + 62, _NEAR[1]), 13)
    _draw_nuggets(sketch, (48, 32), 13)
    _draw_cards(sketch, (WIDEST - 48, 30), game.face_up)
    draw_label(sketch, (48, 61), _("Nuggets"), 84)
    draw_label(sketch, (WIDEST - 48, 61), _("Left over") if game.face_up else "", 84)
    return sketch


def _card_box(middle: Point, scale: float = 1) -> Box:
    return Box(-_CARD_WIDTH / 2, -_CARD_HEIGHT / 2, _CARD_WIDTH, _CARD_HEIGHT).moved(*middle, scale)


def _draw_cards(sketch: Sketch, middle: Point, cards: Sequence[Card], scale: float = 1) -> None:
    """Draw cards face up in a row."""
    for place, card in enumerate(cards):
        x = middle[0] + (place - (len(cards) - 1) / 2) * (_CARD_WIDTH * scale + 2)
        card_face(sketch, _card_box((x, middle[1]), scale), card)


def _draw_reference_card(sketch: Sketch, middle: Point) -> None:
    card = _card_box(middle, 1.6)
    sketch.rect(card, PAPER, RIM)
    for line in range(5):
        sketch.rect(Box(card.x + 6, card.y + 9 + line * 8, card.width - 12 - line % 2 * 8, 3), RIM, radius=1)


def _draw_nuggets(sketch: Sketch, middle: Point, size: float = 18) -> None:
    for across, down in ((-1.05, 0.55), (1.05, 0.55), (0, -0.55)):
        nugget(sketch, middle[0] + across * size, middle[1] + down * size, won=True, size=size)


def _draw_start_marker(sketch: Sketch, middle: Point, radius: float = 22) -> None:
    sketch.shape(circle(*middle, radius), GOLD_FACE, GOLD_INK)
    sketch.shape(placed(_POINTER, *middle, radius / 2), GOLD_INK)
