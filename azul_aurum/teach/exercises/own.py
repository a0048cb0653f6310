"""A question whose choices and feedback a teacher wrote."""

from collections.abc import Mapping

from azul_aurum.core.chance import seed_from
from azul_aurum.core.errors import InvalidInput, refusing_at
from azul_aurum.core.language import N_, _
from azul_aurum.core.overlays import Scene
from azul_aurum.core.text import check_length, instance_of, list_of, quoted, tidy
from azul_aurum.teach.exercises.model import Choice, Mistake, Question, Step, WrongAnswer
from azul_aurum.teach.exercises.subjects import Nothing

MOST_CHOICES = 6
LONGEST_CHOICE = 80
_CHOSEN = Mistake("", N_("Not the right answer"), "", "", "")


def own_question(
    text: object, right: object, wrong: object, why: object, hint: object, picture: object
) -> Question:
    """Make a multiple-choice question from a teacher's words.

    The order of the choices depends only on their words, so it gives nothing away.
    """
    with refusing_at("question"):
        text = _words(text)
    with refusing_at("right"):
        right = _choice(right)
    with refusing_at("why"):
        why = _words(why) if why else ""
    with refusing_at("hint"):
        hint = _words(hint) if hint else ""
    with refusing_at("wrong"):
        feedback = _wrong_choices(wrong, right)
    labels = sorted([right, *feedback], key=lambda label: seed_from(text, label))
    keys = {label: frozenset([str(place)]) for place, label in enumerate(labels)}
    scene = Scene(Nothing() if picture is None else picture)
    return Question(
        text,
        scene,
        keys[right],
        hint,
        (Step(why, scene),),
        tuple(WrongAnswer(_CHOSEN, keys[label], lambda: scene, said) for label, said in feedback.items()),
        tuple(Choice(str(place), label) for place, label in enumerate(labels)),
    )


def _wrong_choices(wrong: object, right: str) -> dict[str, str]:
    """Read the wrong choices, and return each with its feedback, or with "" if it has none."""
    given = (
        [wrong]
        if isinstance(wrong, str | int)
        else list(wrong)
        if isinstance(wrong, Mapping | set)
        else list_of(wrong)
    )
    if not 0 < len(given) < MOST_CHOICES:
        raise InvalidInput(
            _("Give from 1 to {most} wrong answers, not {count}.", most=MOST_CHOICES - 1, count=len(given))
        )
    found: dict[str, str] = {}
    for each in given:
        if tidy(label := _choice(each)) in map(tidy, [right, *found]):
            raise InvalidInput(_("The choice {choice} is there twice.", choice=quoted(label)))
        found[label] = _words(wrong[each]) if isinstance(wrong, Mapping) and wrong[each] else ""
    return found


def _words(given: object) -> str:
    text = instance_of(given, str, _("text"))
    if not tidy(text):
        raise InvalidInput(_("Write something between the quotation marks."))
    return text.strip()


def _choice(given: object) -> str:
    label = " ".join(_words(str(given) if isinstance(given, int | float) else given).split())
    check_length(label, LONGEST_CHOICE)
    return label
