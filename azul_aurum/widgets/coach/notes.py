"""The coach's advice as cards of text, and as letters on the picture."""

from collections.abc import Sequence
from typing import NamedTuple

from azul_aurum.core.language import _, ngettext
from azul_aurum.core.overlays import Overlays
from azul_aurum.draw import Picture
from azul_aurum.teach.coach.hints import CLOSE, Advice
from azul_aurum.widgets import markup
from azul_aurum.widgets.screen import Screen

_LETTERS = "ABC"


class Note(NamedTuple):
    tag: str
    verdict: str
    what: str
    reasons: tuple[str, ...]


def shortfall(loss: float) -> str:
    if loss < CLOSE:
        return _("About as good as the best")
    return ngettext(
        "About {n} point worse than the best", "About {n} points worse than the best", round(loss)
    )


def hint_notes(hints: Sequence[Advice]) -> list[Note]:
    return [
        Note(letter, shortfall(hint.loss) if place else _("The coach's choice"), hint.what, hint.reasons)
        for place, (letter, hint) in enumerate(zip(_LETTERS, hints, strict=False))
    ]


def with_letters(screen: Screen, hints: Sequence[Advice]) -> Screen:
    """Each hint's letter on the things to click, unless a choice is under way."""
    if not screen.picture or (
        screen.chosen and screen.picture.overlays.ghosts + screen.picture.overlays.labels
    ):
        return screen
    letters: dict[str, list[str]] = {}
    for letter, hint in zip(_LETTERS, hints, strict=False):
        for spot in hint.spots:
            letters.setdefault(spot, []).append(letter)
    marks = Overlays(labels=tuple((spot, " ".join(found)) for spot, found in letters.items()))
    return screen._replace(picture=Picture(screen.picture.rows, marks))


def notes_html(notes: Sequence[Note]) -> str:
    if not notes:
        return ""
    text, cards = markup.literal, []
    for tag, verdict, what, reasons in notes:
        items = "".join(f"<li>{text(reason)}</li>" for reason in reasons)
        cards.append(
            f'<div class="aa-note"><b><span>{text(tag)}</span> {text(verdict)}</b>{text(what)}<ul>{items}</ul></div>'
        )
    return markup.wrap("".join(cards), "aa-notes")
