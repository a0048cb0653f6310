"""The coach's advice as cards of text, and as letters on the picture."""

from collections.abc import Iterable
from functools import lru_cache

from azul_aurum.app.base.actions import Open
from azul_aurum.app.base.controls import Button
from azul_aurum.app.base.screen import Note, Screen
from azul_aurum.app.play.details import with_details
from azul_aurum.app.play.lines import LinesController
from azul_aurum.core.language import _, get_language, ngettext
from azul_aurum.core.overlays import Overlays
from azul_aurum.core.protocol import Game
from azul_aurum.draw.layout import Picture
from azul_aurum.teach.coach.findings import CLOSE, Findings
from azul_aurum.teach.coach.hints import Advice, advise, hints

SHOW_LINE = "show line"
_LETTERS = "ABC"


# Aurum's reasons play a hundred deals out, which is too slow to repeat for every screen.
@lru_cache(maxsize=32)
def _cached_advice(game: Game, move: str, names: tuple[str, ...], solved: bool, _language: str) -> Advice:
    return advise(game, move, names, solved=solved)


def advice(game: Game, move: str, findings: Findings, names: tuple[str, ...]) -> Advice:
    return _cached_advice(game, move, names, findings.exact, get_language())


def note(tag: str, game: Game, move: str, findings: Findings, names: tuple[str, ...]) -> Note:
    """Return the card for one move: how good it is, what it does, and why."""
    what, reasons, _spots = advice(game, move, findings, names)
    return Note(tag, verdict(move, findings), what, reasons)


def verdict(move: str, findings: Findings) -> str:
    """Say in a few words how good a move is. A figure that is only an estimate has "about" before it."""
    if not findings.exact:
        if move == findings.best:
            return _("Best")
        if (loss := findings.loss(move)) < CLOSE:
            return _("About as good")
        return ngettext("About {n} point worse", "About {n} points worse", round(loss))
    lead = findings.lead(move)
    if (points := round(lead)) > 0:
        return ngettext("Wins by {n} point", "Wins by {n} points", points)
    if points < 0:
        return ngettext("Loses by {n} point", "Loses by {n} points", -points)
    if lead:
        return _("Wins the tie-break") if lead > 0 else _("Loses the tie-break")
    return _("Shares the win")


def result_of(move: str, findings: Findings) -> str:
    """Say in a sentence how the game ends after a move, or return "" if that is not certain."""
    if not findings.exact:
        return ""
    lead = findings.lead(move)
    if (points := round(lead)) > 0:
        return ngettext("That wins by {n} point.", "That wins by {n} points.", points)
    if points < 0:
        return ngettext("That loses by {n} point.", "That loses by {n} points.", -points)
    if lead:
        return _("That wins the tie-break.") if lead > 0 else _("That loses the tie-break.")
    return _("That shares the win.")


def with_letters(screen: Screen, advised: Iterable[Advice]) -> Screen:
    """Put a letter on the things to choose for each move."""
    assert screen.picture
    by_spot: dict[str, list[str]] = {}
    for letter, each in zip(_LETTERS, advised, strict=False):
        for spot in each.spots:
            by_spot.setdefault(spot, []).append(letter)
    marks = Overlays(labels=tuple((spot, " ".join(each)) for spot, each in by_spot.items()))
    return screen._replace(picture=Picture(screen.picture.rows, marks))


def hint_notes(game: Game, findings: Findings, names: tuple[str, ...]) -> tuple[Note, ...]:
    moves = zip(_LETTERS, hints(game, findings), strict=False)
    return tuple(note(letter, game, move, findings, names) for letter, move in moves)


def show_lines_button(game: Game, lines: dict[str, tuple[str, ...]], names: tuple[str, ...]) -> Button:
    """Return the button that plays some lines out on the board. `lines` maps a title to each."""
    return Button(
        SHOW_LINE, _("See what follows"), on_click=lambda: Open(LinesController(game, lines, names))
    )


def with_hints(screen: Screen, game: Game, findings: Findings, names: tuple[str, ...]) -> Screen:
    """Add the best few moves: the first as the message, and all of them as notes and as letters on the picture."""
    moves, cards = hints(game, findings), hint_notes(game, findings, names)
    lines = {
        letter: line for letter, move in zip(_LETTERS, moves, strict=False) if (line := findings.line(move))
    }
    buttons = [show_lines_button(game, lines, names)] if lines else []
    screen = with_details(screen._replace(notes=cards), _("The best moves"), *buttons)
    if screen.spots.chosen and screen.spots.spoken:
        # A move is half chosen, and the picture and the message are about that.
        return screen
    screen = screen._replace(message=_("Try {letter}. {move}", letter=cards[0].tag, move=cards[0].what))
    return with_letters(screen, (advice(game, move, findings, names) for move in moves))
