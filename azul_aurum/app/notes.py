"""The coach's advice as cards of text, and as letters on the picture."""

from functools import lru_cache

from azul_aurum.app.screen import Note, Screen
from azul_aurum.core.language import _, get_language, ngettext
from azul_aurum.core.overlays import Overlays
from azul_aurum.core.protocol import Game, View
from azul_aurum.draw.layout import Picture
from azul_aurum.teach.coach.hints import CLOSE, Advice, Values, advise, hints

Estimates = tuple[tuple[str, float], ...]
"""Each move in notation, best first, with the mover's estimated lead."""

_LETTERS = "ABC"


def written(values: Values) -> Estimates:
    return tuple((str(move), float(lead)) for move, lead in values.items())


@lru_cache(maxsize=256)
def read(game: Game, estimates: Estimates) -> Values:
    return {game.read_move(move): lead for move, lead in estimates}


def mover_view(game: Game) -> View:
    assert game.to_move is not None
    return game.view(game.to_move)


# Aurum's reasons play a hundred deals out, which is too slow to repeat for every screen.
@lru_cache(maxsize=8)
def hinted(game: Game, estimates: Estimates, names: tuple[str, ...], _language: str) -> list[Advice]:
    return hints(mover_view(game), read(game, estimates), names)


@lru_cache(maxsize=16)
def advised(game: Game, move: str, estimates: Estimates, names: tuple[str, ...], _language: str) -> Advice:
    return advise(mover_view(game), game.read_move(move), read(game, estimates), names)


def note(tag: str, advice: Advice) -> Note:
    if advice.loss < CLOSE:
        return Note(tag, _("About as good as the best"), advice.what, advice.reasons)
    verdict = ngettext(
        "About {n} point worse than the best", "About {n} points worse than the best", round(advice.loss)
    )
    return Note(tag, verdict, advice.what, advice.reasons)


def with_hints(screen: Screen, game: Game, estimates: Estimates, names: tuple[str, ...]) -> Screen:
    """Each hint's note, and its letter on the things to click unless the picture is previewing a choice."""
    found = list(zip(_LETTERS, hinted(game, estimates, names, get_language()), strict=False))
    best, *others = (note(*each) for each in found)
    screen = screen._replace(notes=(best._replace(verdict=_("The coach's choice")), *others))
    picture = screen.picture
    if not picture or (screen.chosen and screen.spoken):
        return screen
    letters: dict[str, list[str]] = {}
    for letter, hint in found:
        for spot in hint.spots:
            letters.setdefault(spot, []).append(letter)
    marks = Overlays(labels=tuple((spot, " ".join(each)) for spot, each in letters.items()))
    return screen._replace(picture=Picture(picture.rows, marks))
