"""Traps: positions on which a mistake gives a wrong answer. Drills and worksheets both take their questions here."""

from functools import cache

from azul_aurum.teach.exercises.making import SYLLABUSES
from azul_aurum.teach.exercises.syllabus import DrillTarget
from azul_aurum.teach.learning.positions import check_up_to_date, stored_positions
from azul_aurum.teach.learning.skills import skills


def positions_showing(game: str, topic: str, kind: str, mistake: str, *despite: str) -> list[tuple[str, str]]:
    """Return the stored (position, move) pairs that show a mistake, and that the topic allows."""
    allows = SYLLABUSES[game].topics[topic].allows
    return [
        (position, move)
        for position, move in stored_positions(game, kind, mistake, *despite)
        if allows(position)
    ]


@cache
def traps(game: str, topic: str) -> dict[DrillTarget, list[tuple[str, str]]]:
    """Return each mistake that the topic's questions can show, with the (position, move) pairs that show it."""
    syllabus, found = SYLLABUSES[game], {}
    for kind in syllabus.topics[topic].kinds:
        check_up_to_date(game, kind, _mistakes_declared(game, kind))
        for mistake in skills(game)[kind].mistakes:
            if allowed := positions_showing(game, topic, kind, mistake):
                found[DrillTarget(kind, mistake)] = allowed
    return found


def _mistakes_declared(game: str, kind: str) -> list[str]:
    procedure = skills(game)[kind].kinds[kind].procedure
    return [mistake.id for mistake in procedure.mistakes] if procedure else []


def own_targets(game: str, topic: str) -> list[DrillTarget]:
    """Return the traps that a topic asks about from the start. It asks its others only to follow up a wrong answer."""
    return [
        target
        for target in traps(game, topic)
        if not (drills := skills(game)[target.kind].mistakes[target.mistake].drills)
        or topic in drills.get(target.kind, ())
    ]


@cache
def own_mistakes(game: str, topic: str) -> frozenset[str]:
    """Return the ids of the topic's own mistakes."""
    return frozenset(target.mistake for target in own_targets(game, topic))
