"""What has moved from one moment of a game to another, and how that is said."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from azul_aurum.core.language import _, is_you, player_name, sentences
from azul_aurum.draw.layout import Picture
from azul_aurum.draw.motion import aurum, azul
from azul_aurum.draw.motion.change import Change, Endpoint, Flight, GameMotion

_MOTIONS = {"azul": azul.MOTION, "aurum": aurum.MOTION}
_MOST_TOLD = 6


@dataclass(frozen=True)
class Timing:
    """Where a picture comes in a game. Pieces move only between two pictures of the same story."""

    story: object = field(compare=False, repr=False)
    """What tells this game from another, such as its first position, or a hash if that has secrets. It is not shown."""
    step: tuple[int, ...]
    """The picture's place in the game. Greater is later."""
    pace: float = 1
    """How long motion takes, as a multiple of the usual time. 0 means no motion."""
    names: Sequence[str] = ()
    """The players' names, by seat."""
    countdown: float = 0
    """The seconds for which this picture stays before the game goes on by itself, or 0 if it waits."""


class Moves(NamedTuple):
    """All the motion between two pictures, with sentences for a screen reader."""

    flights: list[Flight]
    shifts: list[Flight]
    scores: list[tuple[Endpoint, Endpoint]]
    """Each score that has changed, as it was and as it is."""
    spoken: str


def moves(
    before: Picture, after: Picture, names: Sequence[str] = (), *, backwards: bool = False
) -> Moves | None:
    """Work out the motion from one picture to the next, or return None if every piece is where it was.

    `backwards` is for Undo, where `after` is the earlier in the game.
    """
    change = Change(after, before) if backwards else Change(before, after)
    faces = [end.face for end in change.left + change.arrived]
    if not faces:
        return None
    if not (game := next((game for game in _MOTIONS.values() if any(map(game.owns, faces))), None)):
        return Moves([], [], [] if backwards else _scores(change), "")
    game.explain(change)
    flights, shifts = change.flights, change.shifts
    if backwards:
        flights, shifts = list(map(_reversed, flights)), list(map(_reversed, shifts))
    flights = sorted(_without_secrets(flights, game), key=lambda flight: flight.stage)
    told = _describe_flights(flights, game, after, names)
    is_muddle = len(told) > _MOST_TOLD or (told and change.is_guess)
    spoken = _("Many pieces have moved.") if is_muddle else sentences(*told)
    return Moves(flights, shifts, [] if backwards else _scores(change), spoken)


def _scores(change: Change) -> list[tuple[Endpoint, Endpoint]]:
    scores = {end.spot: end for end in change.left if end.face.isdigit()}
    return [(scores[end.spot], end) for end in change.arrived if end.face.isdigit() and end.spot in scores]


def _reversed(flight: Flight) -> Flight:
    return Flight(flight.target, flight.source, -flight.stage, flight.face)


def _without_secrets(flights: list[Flight], game: GameMotion) -> list[Flight]:
    """Return the flights with hidden cards turned face down or dropped.

    A face that the new picture lacks may be seen only on its way from one open place to another.
    """
    kept = []
    for flight in flights:
        source, target = flight.source, flight.target
        if target.piece:
            kept.append(flight._replace(face=target.face))
        elif game.is_secret(target):
            kept.append(flight._replace(face=""))
        elif not game.is_secret(source):
            kept.append(flight)
    return kept


def _describe_flights(
    flights: list[Flight], game: GameMotion, picture: Picture, names: Sequence[str]
) -> list[str]:
    """Put the flights into words, with one sentence for each route."""

    def place(end: Endpoint, seat: int | None) -> str:
        name = game.name_place(end) if end.piece or end.spot in shown else ""
        if not name or seat is None:
            return name
        if names and is_you(names[seat]):
            return _("{place} (yours)", place=name)
        return _("{place} of {player}", place=name, player=names[seat] if names else player_name(seat))

    shown = picture.spots
    routes: dict[tuple[str, str], list[str]] = {}
    for source, target, _stage, face in flights:
        start, end = (
            place(source, source.seat),
            place(target, None if target.seat == source.seat else target.seat),
        )
        if start and end:
            routes.setdefault((start, "" if source.spot == target.spot else end), []).append(face)
    return [_sentence(*route, game.name_pieces(faces)) for route, faces in routes.items()]


def _sentence(source: str, target: str, pieces: str) -> str:
    if target:
        return _("From {source} to {target}: {pieces}.", source=source, target=target, pieces=pieces)
    return _("Turned over in {place}: {pieces}.", place=source, pieces=pieces)
