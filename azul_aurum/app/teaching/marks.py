"""One mark for each lesson: the percentage of its exercises that a pupil got right."""

from collections import Counter
from collections.abc import Mapping, Sequence

from azul_aurum.app.teaching.columns import Column
from azul_aurum.core.language import _
from azul_aurum.teach.learning.progress import Visit


def is_right(visit: Visit | None) -> bool:
    """Return whether a question's first answer was right, or whether a challenge, drill or check was finished."""
    if not visit:
        return False
    return bool(visit.is_right) if visit.answered or visit.is_right is not None else visit.level == "mastered"


def mark(columns: Sequence[Column], visits: Mapping[str, Visit]) -> int | None:
    """Return a pupil's mark from 0 to 100, given their visits by widget. It is None if they have not begun."""
    exercises = {each.step: each.out_of for each in columns if each.out_of}
    if not (exercises and any(each.widget in visits for each in columns)):
        return None
    right = Counter(each.step for each in columns if each.out_of and is_right(visits.get(each.widget)))
    return round(
        100 * sum(min(right[step], count) for step, count in exercises.items()) / sum(exercises.values())
    )


def about_marks() -> str:
    return _(
        "A mark is the percentage of a lesson's exercises that were right first time. "
        "A puzzle, drill or check counts once it is finished."
    )
