"""Collect the drills' positions from seeded games: `python -m scripts.drill_positions`.

Some mistakes show once in a hundred games, which is too long to search while a learner waits.
"""

from collections.abc import Iterator, Sequence
from itertools import islice
from random import Random
from typing import NamedTuple

from azul_aurum.core.chance import seed_from, shuffled
from azul_aurum.records.files import encode
from azul_aurum.records.games import GAMES
from azul_aurum.teach.exercises.making import SYLLABUSES
from azul_aurum.teach.exercises.procedures import Method
from azul_aurum.teach.learning.positions import FILE, MILDER
from azul_aurum.teach.learning.skills import Skill, milder_method, skills

PLAYED = 2000
"""The number of positions to choose from, and the most games that are played to get them."""
PER_GAME = 4
PER_MISTAKE = 24
PER_KIND = 60
PER_HIDDEN = 8


class Found(NamedTuple):
    """A position from play: its notation and move, and the case that a procedure takes."""

    notation: tuple[str, str]
    case: object


def collect(skill: Skill, name: str) -> Iterator[tuple[str, Sequence[Found]]]:
    """Yield lists of positions for one kind of question, each under the ids of the mistakes that it is for.

    Under one id are positions that show that mistake. Under two are those that show the first despite the second.
    """
    kind, rng = skill.kinds[name], Random(seed_from(skill.game, name))
    procedure = kind.procedure
    assert procedure
    played = (each for _game in range(PLAYED) for each in shuffled(kind.source(rng), rng)[:PER_GAME])
    found = [Found(each, kind.case(*each)) for each in dict.fromkeys(islice(played, PLAYED))]
    wrong = {each.notation: procedure.wrong_answers(each.case) for each in found}
    mistakes = list(procedure.mistakes)
    topics = [topic for topic in SYLLABUSES[skill.game].topics.values() if name in topic.kinds]

    for mistake in mistakes:

        def shows(each: Found, base: Method, ways: Sequence[Method] = mistake.methods) -> bool:
            """Return whether the mistake changes the answer of someone who otherwise follows `base`."""
            answer = procedure.answer
            return any(answer(each.case, {**base, **way}) != answer(each.case, base) for way in ways)

        def is_ambiguous(each: Found, id: str = mistake.id) -> bool:
            """Return whether the mistake's answer here is another mistake's too."""
            answers = wrong[each.notation]
            own = {one.answer for one in answers if one.mistake.id == id}
            return own <= {one.answer for one in answers if one.mistake.id != id}

        def differs_from_milder(each: Found, ways: Sequence[Method] = mistake.methods) -> bool:
            """Return whether the mistake's answer here differs from that of its milder rule."""
            answer = procedure.answer
            return all(answer(each.case, way) != answer(each.case, milder_method(way)) for way in ways)

        def forms_hidden(each: Found, ways: Sequence[Method] = mistake.methods) -> int:
            """Count the mistake's forms that give the right answer here."""
            return sum(not shows(each, {}, [way]) for way in ways)

        showing = [each for each in shuffled(found, rng) if shows(each, {})]
        showing.sort(key=lambda each: (forms_hidden(each) > 0, is_ambiguous(each)))
        chosen = showing[: max(PER_MISTAKE, PER_KIND // len(mistakes))]
        # A topic that keeps some positions out needs enough of its own.
        allowed = [
            each
            for topic in topics
            for each in [each for each in showing if topic.allows(each.notation[0])][:PER_MISTAKE]
        ]
        yield mistake.id, list({each.notation: each for each in chosen + allowed}.values())
        telling = list(islice(filter(differs_from_milder, showing), PER_HIDDEN))
        if len(telling) == PER_HIDDEN:
            yield f"{mistake.id} {MILDER}", telling
        for other in skill.mistakes.values():
            base = other.methods[0]
            if (
                base.keys() != mistake.methods[0].keys()
                and sum(shows(each, base) for each in chosen) < len(chosen) / 2
            ):
                despite = (each for each in found if shows(each, base))
                yield f"{mistake.id} {other.id}", list(islice(despite, PER_HIDDEN))


def main() -> None:
    data = {
        f"{game} {kind} {ids}": [each.notation for each in found]
        for game in GAMES
        for kind, skill in skills(game).items()
        for ids, found in collect(skill, kind)
        if found
    }
    FILE.write_bytes(encode(data))


if __name__ == "__main__":
    main()
