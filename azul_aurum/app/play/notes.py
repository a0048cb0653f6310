"""The coach's advice as cards of text, and as letters on the picture."""

from collections.abc import Iterable
from functools import lru_cache

from azul_aurum.app.base.actions import Open
from azul_aurum.app.base.controls import Button
from azul_aurum.app.base.screen import Note, Screen
from azul_aurum.app.play.details import with_details
from azul_aurum.app.play.lines import LinesController
from azul_aurum.core.language import _, get_language, ngettext, sentences
from azul_aurum.core.overlays import Overlays
from azul_aurum.core.protocol import Game
from azul_aurum.draw.layout import Picture
from azul_aurum.records.games import kind_of
from azul_aurum.teach.coach.explaining import Explanation, explain
from azul_aurum.teach.coach.findings import CLOSE, Findings, play_moves
from azul_aurum.teach.coach.games import coach_for
from azul_aurum.teach.coach.hints import hints, runner_up
from azul_aurum.teach.coach.model import mover_view

SHOW_LINE = "show line"
LETTERS = "ABC"


@lru_cache(maxsize=32)
def _explained(
    game: Game, findings: Findings, move: str, names: tuple[str, ...], _language: str
) -> Explanation:
    return explain(game, findings, move, names)


def explanation(game: Game, findings: Findings, move: str, names: tuple[str, ...]) -> Explanation:
    return _explained(game, findings, move, names, get_language())


def note(
    tag: str,
    game: Game,
    move: str,
    findings: Findings,
    names: tuple[str, ...],
    letters: tuple[str, str] | None = None,
) -> Note:
    """Return the card for one move. With the `letters` of the best move and this one, it lists what the move loses."""
    view = mover_view(game)
    what = coach_for(game).describe(view, game.read_move(move), names[view.seat])
    parts = (
        explanation(game, findings, move, names).parts(*letters)
        if letters and findings.loss(move) >= CLOSE
        else ()
    )
    return Note(tag, verdict(move, findings), what, parts)


def why_best(game: Game, findings: Findings, names: tuple[str, ...]) -> tuple[str, tuple[str, ...]]:
    """Return the main reason for the best move, against the next idea that is clearly worse, and its spots."""
    if other := runner_up(game, findings):
        found = explanation(game, findings, other, names)
        return found.reason, found.main.spots if found.main else ()
    merit = coach_for(game).merit(mover_view(game), game.read_move(findings.best))
    alike = _("The next best move is about as good.") if len(findings.leads) > 1 else ""
    return sentences(merit, alike), ()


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


def with_letters(screen: Screen, game: Game, moves: Iterable[str], reason: Iterable[str] = ()) -> Screen:
    """Put a letter on the things to choose for each move, and light up the spots that show the reason."""
    return with_labels(screen, game, zip(moves, LETTERS, strict=False), " ", reason)


def with_labels(
    screen: Screen, game: Game, labels: Iterable[tuple[str, str]], between: str, lit: Iterable[str] = ()
) -> Screen:
    """Put each move's label on the things to choose for it. Labels that share a spot have `between` between them."""
    assert screen.picture
    by_spot: dict[str, list[str]] = {}
    for move, label in labels:
        for spot in coach_for(game).spots(game.read_move(move), game.to_move or 0):
            by_spot.setdefault(spot, []).append(label)
    marks = Overlays(tuple(lit), labels=tuple((spot, between.join(each)) for spot, each in by_spot.items()))
    return screen._replace(picture=Picture(screen.picture.rows, marks))


def hint_notes(game: Game, findings: Findings, names: tuple[str, ...]) -> tuple[Note, ...]:
    """Return a card for each hint. Those after the first list what they lose against it."""
    moves = zip(LETTERS, hints(game, findings), strict=False)
    return tuple(note(letter, game, move, findings, names, (LETTERS[0], letter)) for letter, move in moves)


def show_lines_button(game: Game, lines: dict[str, tuple[str, ...]], names: tuple[str, ...]) -> Button:
    """Return the button that plays some lines out on the board. `lines` maps a title to each."""
    return Button(
        SHOW_LINE, _("See what follows"), on_click=lambda: Open(LinesController(game, lines, names))
    )


def with_hints(
    screen: Screen, game: Game, findings: Findings, names: tuple[str, ...], *, is_final: bool = True
) -> Screen:
    """Add the best few moves: the first and its reason as the message, and all of them as notes and as letters.

    Unless they are `is_final`, the coach is still thinking.
    """
    moves, (best, *others) = hints(game, findings), hint_notes(game, findings, names)
    if not findings.exact:
        best = best._replace(verdict=_verdict_on_best(game, findings) if is_final else _("Best so far"))
    lines = {
        letter: line for letter, move in zip(LETTERS, moves, strict=False) if (line := findings.line(move))
    }
    buttons = [show_lines_button(game, lines, names)] if lines else []
    screen = with_details(screen._replace(notes=(best, *others)), _("The best moves"), *buttons)
    if screen.spots.chosen and screen.spots.spoken:
        # A move is half chosen, and the picture and the message are about that.
        return screen
    reason, shown = why_best(game, findings, names)
    advice = coach_for(game).advise(mover_view(game), game.read_move(findings.best))
    return with_letters(screen._replace(message=sentences(advice, reason)), game, moves, shown)


def _verdict_on_best(game: Game, findings: Findings) -> str:
    """Say of an estimated best move whether it should win, if this round should be the last."""
    line = findings.line(findings.best)
    is_last_round = line and not kind_of(game).secret_hands and play_moves(game, line).is_over
    return _("Best, and should win") if is_last_round and findings.lead(findings.best) > 0 else _("Best")
