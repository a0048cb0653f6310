"""Parts of a table, as exercises show them."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import zip_longest

from azul_aurum.azul import Game, spots
from azul_aurum.core.language import _, get_language, listed, you
from azul_aurum.core.overlays import Overlays
from azul_aurum.draw import lettering
from azul_aurum.draw.aurum.cards import (
    CARD_HEIGHT,
    CARD_WIDTH,
    card_back,
    card_face,
    card_place,
    card_spot,
    spoken_card,
)
from azul_aurum.draw.azul.board import final_wall_sketch
from azul_aurum.draw.azul.table import table_rows
from azul_aurum.draw.colours import FELT, INK, NAVY, PAPER, RIM
from azul_aurum.draw.layout import Panel
from azul_aurum.draw.shapes import Box
from azul_aurum.draw.sketch import SMALL, WIDEST, Role, Sketch
from azul_aurum.teach.exercises.subjects import AzulPart, CardGroup, CardGroups, ShownCard

_PAD, _TITLE, _CAPTION = 3, 19, 14
_SMALL_CARD = (30, 42)


def azul_rows(part: AzulPart, names: Sequence[str], overlays: Overlays) -> list[list[Panel]]:
    """Return the panels of just the factories and boards that are in this part of a table."""
    game, sources, seats, learner, focus = part
    names = [you() if seat == learner else name for seat, name in enumerate(names)]
    if not sources:
        return [[_final_wall(game, seat, names[seat])._replace(active=seat == focus) for seat in seats]]
    table = table_rows(game, names, overlays, focus, beside=len(sources) - 1 if seats else 0)
    panels = {panel.name: panel for row in table for panel in row}
    boards = [panels[f"board {seat}"]._replace(active=seat == focus) for seat in seats]
    offer = [panels[spots.source(source)] for source in sources]
    if not boards and sources[-1] is None:
        # There is room for the factories to lie on both sides of the centre.
        *plates, centre = offer
        half = (len(plates) + 1) // 2
        return [plates[:half], [centre], plates[half:]]
    if not boards:
        return [offer]
    return [offer, boards if len(boards) > 1 else [boards[0]._replace(active=False, folding=None)]]


def _final_wall(game: Game, seat: int, name: str) -> Panel:
    board = game.boards[seat]
    return Panel(f"board {seat}", final_wall_sketch(board.wall, board.score, seat, name, get_language()))


def card_rows(groups: CardGroups) -> list[list[Panel]]:
    return [
        [Panel(f"cards {down},{across}", sketch) for across, sketch in enumerate(_row(row))]
        for down, row in enumerate(groups.rows)
    ]


def _row(row: Sequence[CardGroup]) -> list[Sketch]:
    """Draw a row of card groups. Small cards beside large ones take two lines, if both groups then fit on a phone."""
    language = get_language()
    if len(row) == 2 and row[1].small and not row[0].small:
        first = _group(row[0], WIDEST, language)
        second = _group(row[1], WIDEST - 2 - first.width, language)
        if first.width + 2 + second.width <= WIDEST and second.height <= first.height + 8:
            return [first, second]
    return [_group(group, WIDEST, language) for group in row]


def _spoken(laid: ShownCard) -> str:
    card = spoken_card(laid.card) if laid.card else _("a face-down card")
    return _("{player} ({card})", player=laid.caption, card=card) if laid.caption else card


@lru_cache(maxsize=64)
def _group(group: CardGroup, widest: float, _language: str) -> Sketch:
    width, height = _SMALL_CARD if group.small else (CARD_WIDTH, CARD_HEIGHT)
    captioned = bool(group.room) or any(laid.caption for laid in group.cards)
    height += _CAPTION if captioned else 0
    places = _places(group, width + (7 if captioned else 2), widest - 2 * _PAD)
    top, cards = _TITLE if group.title else 4, listed(map(_spoken, group.cards)) or _("no cards")
    # A title may be narrowed a little, so that more groups share a line.
    title = min(0.8 * lettering.text_width(group.title, SMALL, True) + 4, WIDEST - 2 * _PAD)
    sketch = Sketch(
        round(max(title, width + 2, *(x + pitch for x, _line, pitch in places)) + 2 * _PAD),
        top + (1 + max((line for _x, line, _pitch in places), default=0)) * (height + 4),
        PAPER,
        _("{title}: {cards}.", title=group.title, cards=cards) if group.title else cards,
    )
    whole = Box(0, 0, sketch.width, sketch.height)
    sketch.rect(whole.grown(-0.5), FELT, RIM, 0.8, radius=6, role=Role.GROUND)
    sketch.text(
        (_PAD + 2, 8.5), group.title, SMALL, NAVY, "left", bold=True, room=sketch.width - 2 * _PAD - 4
    )
    if group.spot:
        sketch.spot(
            group.spot, whole.grown(-2), group.title, label_at=(whole.right - 3, whole.bottom - 10, "right")
        )
    for laid, (x, line, pitch) in zip_longest(group.cards, places):
        box = Box(_PAD + x + (pitch - width) / 2, top + line * (height + 4), width, height)
        box = box._replace(height=height - _CAPTION) if captioned else box
        if laid is None:
            card_place(sketch, box)
            continue
        if laid.card:
            card_face(sketch, box, laid.card, laid.played_by)
        else:
            card_back(sketch, box)
        if laid.spot:
            card_spot(sketch, laid.spot, box, _spoken(laid))
        sketch.text((box.middle[0], box.bottom + 9), laid.caption, SMALL, INK, room=pitch - 3)
    return sketch


def _places(group: CardGroup, pitch: float, room: float) -> list[tuple[float, int, float]]:
    """Return each card's left edge, line and room. One that has no spot tucks under the next, to save a line."""
    count = max(len(group.cards), group.room)
    pitch = room / count if room < pitch * count <= room + 2 else pitch
    loose = [at for at, laid in enumerate(group.cards[:-1]) if not laid.spot]
    tuck = min(max(0, count * pitch - room) / max(1, len(loose)), pitch / 3)
    tuck = tuck if count * pitch - len(loose) * tuck <= room + 0.01 else 0
    if loose and not any(laid.card for laid in group.cards):
        tuck = max(tuck, pitch / 2)
    places, x, line = [], 0.0, 0
    for at in range(count):
        if x and x + pitch > room + 0.01:
            x, line = 0, line + 1
        places.append((x, line, pitch))
        x += pitch - tuck if at in loose else pitch
    return places
