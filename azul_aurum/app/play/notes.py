"""The coach's advice as cards of text, and as letters on the picture."""

from collections.abc import Iterable
from functools import lru_cache

from azul_aurum.app.base.screen import Action, Button, Note, Open, Screen
from azul_aurum.app.play.lines import LinesController, plies
from azul_aurum.core.language import _, get_language, ngettext, sentences
from azul_aurum.core.overlays import Overlays
from azul_aurum.core.protocol import Game
from azul_aurum.draw.layout import Picture
from azul_aurum.records.games import kind_of
from azul_aurum.teach.coach.findings import CLOSE, Findings
from azul_aurum.teach.coach.hints import Advice, advise, hints

SHOW_LINE = "show line"
_LETTERS = "ABC"
# A card tells this many moves of a line. The board shows them all.
_TOLD = 6


# Aurum's reasons play a hundred deals out, which is too slow to repeat for every screen.
@lru_cache(maxsize=32)
def _advised(game: Game, move: str, names: tuple[str, ...], solved: bool, _language: str) -> Advice:
    return advise(game, move, names, solved=solved)


def advice(game: Game, move: str, findings: Findings, names: tuple[str, ...]) -> Advice:
    return _advised(game, move, names, findings.exact, get_language())


def note(tag: str, game: Game, move: str, findings: Findings, names: tuple[str, ...]) -> Note:
    what, reasons, _spots = advice(game, move, findings, names)
    return Note(tag, verdict(move, findings), what, reasons)


def verdict(move: str, findings: Findings) -> str:
    if findings.exact:
        return _result(findings.lead(move))
    if move == findings.best:
        return _("Estimate: the coach's choice")
    if (loss := findings.loss(move)) < CLOSE:
        return _("Estimate: about as good as the best")
    return ngettext(
        "Estimate: about {n} point worse than the best",
        "Estimate: about {n} points worse than the best",
        round(loss),
    )


def _result(lead: float) -> str:
    points = round(lead)
    if points > 0:
        return ngettext("Exact: wins by {n} point", "Exact: wins by {n} points", points)
    if points < 0:
        return ngettext("Exact: loses by {n} point", "Exact: loses by {n} points", -points)
    if lead:
        return _("Exact: wins on the tie-break") if lead > 0 else _("Exact: loses on the tie-break")
    return _("Exact: a shared win")


def certainty(game: Game, findings: Findings, *, open_hands: bool) -> str:
    """How far the values can be trusted."""
    kind = kind_of(game)
    if not findings.exact:
        estimates = _("The reasons are facts, but the values are estimates.")
        later = _("They use this player's cards alone, and become exact in the last tricks.")
        return sentences(estimates, later if open_hands and kind.secret_hands else "")
    if not kind.secret_hands:
        return _("The values are exact: they are the game's result with best play on both sides.")
    return sentences(
        _("The values are exact: they are this round's result with open hands and best play."),
        _("Both rivals are taken to play against this player.") if len(kind.sides[game.players]) > 2 else "",
    )


def lettered(screen: Screen, advised: Iterable[Advice]) -> Screen:
    """With a letter on the things to click for each move."""
    assert screen.picture
    by_spot: dict[str, list[str]] = {}
    for letter, each in zip(_LETTERS, advised, strict=False):
        for spot in each.spots:
            by_spot.setdefault(spot, []).append(letter)
    marks = Overlays(labels=tuple((spot, " ".join(each)) for spot, each in by_spot.items()))
    return screen._replace(picture=Picture(screen.picture.rows, marks))


def hint_lines(game: Game, findings: Findings, names: tuple[str, ...]) -> LinesController:
    lines = zip(_LETTERS, map(findings.line, hints(game, findings)), strict=False)
    return LinesController(game, {letter: line for letter, line in lines if line}, names)


def hint_notes(game: Game, findings: Findings, names: tuple[str, ...]) -> tuple[Note, ...]:
    moves = zip(_LETTERS, hints(game, findings), strict=False)
    found = tuple(note(letter, game, move, findings, names) for letter, move in moves)
    told = [ply.told for ply in plies(game, findings.line(findings.best), names)][1:]
    if not told:
        return found
    title = _("Best play from there") if findings.exact else _("Likely play from there")
    return *found, Note(_LETTERS[0], title, "", (*told[:_TOLD], "…") if told[_TOLD:] else tuple(told))


def show_line_button(on_click: Action) -> Button:
    return Button(SHOW_LINE, _("Show the line of play"), on_click=on_click)


def with_hints(screen: Screen, game: Game, findings: Findings, names: tuple[str, ...]) -> Screen:
    """Add each hint's note, and put its letter on the things to click unless the picture is previewing a choice."""
    screen = screen._replace(notes=hint_notes(game, findings, names))
    if findings.line(findings.best):
        screen = screen.with_actions(show_line_button(lambda: Open(hint_lines(game, findings, names))))
    if screen.spots.chosen and screen.spots.spoken:
        return screen
    return lettered(screen, (advice(game, move, findings, names) for move in hints(game, findings)))
