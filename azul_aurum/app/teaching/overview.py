"""A class's results: each pupil's totals and steps, and the commonest mistakes."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

from azul_aurum.app.base.screen import Sheet
from azul_aurum.app.course import contents
from azul_aurum.app.course.outline import LessonStep
from azul_aurum.app.teaching.columns import Column, is_marked, lesson_columns
from azul_aurum.app.teaching.marks import mark
from azul_aurum.core.errors import InvalidInput
from azul_aurum.core.language import LANGUAGES, _, both, labelled
from azul_aurum.core.text import quoted, tidy
from azul_aurum.teach.exercises.making import SYLLABUSES
from azul_aurum.teach.exercises.syllabus import mistakes_of
from azul_aurum.teach.learning.learner import Learner, totals
from azul_aurum.teach.learning.progress import Visit, step_levels

COMMONEST = 3
MOST_COLUMNS = 1000
"""How many steps of one lesson a report shows, since a file can name any steps at all."""


class PupilResults(NamedTuple):
    id: str
    name: str
    answers: int
    right: int
    mastered: int
    """How many steps they have mastered."""
    mistakes: tuple[str, ...]
    """The ids of the mistakes that they are known to make."""
    visits: dict[tuple[str, str], Visit]
    """The pupil's visit to each widget, by its lesson and identity."""
    may_have_lost_answers: bool


class CommonMistake(NamedTuple):
    """A mistake, and how many pupils make it."""

    name: str
    pupils: int
    step: LessonStep | None
    """The step that teaches the right rule."""


def mistake_name(mistake: str) -> str:
    found = (mistakes_of(syllabus.kinds).get(mistake) for syllabus in SYLLABUSES.values())
    return _(next(filter(None, found)).name)


def lesson_title(lesson: str) -> str:
    lesson = contents.lesson_named(lesson)
    return (
        contents.lessons()[lesson][0].title if lesson in contents.lessons() else lesson.removesuffix(".ipynb")
    )


def result(visit: Visit | None) -> tuple[str, str]:
    """Return how a step went, as a sign and in words."""
    if not visit:
        return "", ""
    if visit.is_right is False:
        return ("✗✓", _("wrong, then right")) if visit.level == "mastered" else ("✗", _("wrong"))
    if visit.answered and visit.is_right is None:
        return "?", _("looked at the answer")
    return ("✓", _("right")) if visit.is_right or visit.level == "mastered" else ("◐", _("begun"))


def key_to_signs() -> str:
    return _("✓ right or finished · ✗ first answer wrong · ✗✓ right later · ? looked at the answer · ◐ begun")


@lru_cache(maxsize=1024)
def _results_of(learner: Learner) -> PupilResults:
    mastered = sum(level == "mastered" for level in step_levels(learner.visits).values())
    visits = {(visit.lesson, visit.widget): visit for visit in learner.visits}
    is_short = learner.log.may_have_lost_answers()
    return PupilResults(
        learner.id, learner.name, *totals(learner), mastered, learner.mistakes, visits, is_short
    )


def _with_our_lesson_names(pupil: PupilResults) -> PupilResults:
    names = {lesson: contents.lesson_named(lesson) for lesson in {lesson for lesson, _widget in pupil.visits}}
    if all(given == ours for given, ours in names.items()):
        return pupil
    return pupil._replace(visits={(names[each.lesson], each.widget): each for each in pupil.visits.values()})


class Overview:
    """A class's results. Each learner is one row, so join a pupil's files first, with `pile.once_each`."""

    def __init__(
        self, learners: Iterable[Learner], *, is_on_show: bool = False, only: Sequence[str] = ()
    ) -> None:
        """`is_on_show` says that the lessons on show are known to be those that the pupils use.

        With `only`, it has just the lessons whose names start with one of those words, begun or not.
        """
        self._is_on_show, self._columns = is_on_show, dict[str, list[Column]]()
        self.pupils = sorted(
            (_with_our_lesson_names(_results_of(each)) for each in learners),
            key=lambda pupil: (pupil.name.casefold(), pupil.id),
        )
        self._named = Counter(pupil.name for pupil in self.pupils)
        self._by_id = defaultdict[str, list[PupilResults]](list)
        self._visits = defaultdict[str, list[tuple[int, Visit]]](list)
        """Each lesson's visits, with their places in their pupils' ways through it."""
        for pupil in self.pupils:
            self._by_id[pupil.id].append(pupil)
            seen = Counter[str]()
            for (lesson, widget), visit in pupil.visits.items():
                if is_marked(widget):
                    self._visits[lesson].append((seen[lesson], visit))
                    seen[lesson] += 1
        self._lessons = self._lessons_named(only)

    def _lessons_named(self, words: Sequence[str]) -> list[str]:
        known = contents.in_order(contents.lessons()) + sorted(
            self._visits.keys() - contents.lessons().keys()
        )
        if not words:
            return [each for each in known if each in self._visits]
        chosen = []
        for word in words:
            path = tidy(word).casefold().replace("\\", "/")
            start = re.sub(rf"^({'|'.join(LANGUAGES)})/", "", path)
            found = [each for each in known if each.casefold().startswith(start) and self._all_columns(each)]
            if not found:
                raise InvalidInput(
                    _(
                        "No lesson with exercises has a name that starts with {word}. An example is azul/01.",
                        word=quoted(word),
                    )
                )
            chosen += found
        return list(dict.fromkeys(chosen))

    def note(self, pupil: PupilResults) -> str:
        """Return a warning if the pupil's progress was also handed in under another name."""
        same = self._by_id[pupil.id]
        if len(same) == 1:
            return ""
        return _(
            "{names} handed in the same progress, so their rows may share answers. "
            "They may have shared a computer or a file, or be one pupil whose name changed.",
            names=both(map(self.called, same)),
        )

    def notes(self) -> list[str]:
        """Return each of those warnings once."""
        return [self.note(same[0]) for same in self._by_id.values() if len(same) > 1]

    def warnings(self) -> list[str]:
        """Return what the teacher must know before trusting the tables."""
        notes = self.notes()
        if short := [self.called(each) for each in self.pupils if each.may_have_lost_answers]:
            notes.append(
                _(
                    "Version 2.0 kept only 500 answers, so the totals may be too low for {names}.",
                    names=both(short),
                )
            )
        cut = [
            _(
                "Only the first {most} steps of {lesson} are shown.",
                most=MOST_COLUMNS,
                lesson=lesson_title(each),
            )
            for each in self.lessons()
            if len(self._all_columns(each)) > MOST_COLUMNS
        ]
        return notes + cut

    def called(self, pupil: PupilResults) -> str:
        """Return a pupil's name, with the start of their id if the name does not tell them apart."""
        if pupil.name and self._named[pupil.name] == 1:
            return pupil.name
        return _("{name} ({id})", name=pupil.name or _("No name"), id=pupil.id[:4])

    def lessons(self) -> list[str]:
        """Return the lessons that were chosen or else, the course's first, those that anyone has begun."""
        return self._lessons

    def marks_of(self, pupil: PupilResults) -> list[int | None]:
        """Return a pupil's mark for each of the lessons."""
        by_lesson = defaultdict[str, dict[str, Visit]](dict)
        for (lesson, widget), visit in pupil.visits.items():
            by_lesson[lesson][widget] = visit
        return [mark(self.columns(lesson), by_lesson[lesson]) for lesson in self._lessons]

    def marks(self) -> Sheet:
        rows = (
            (self.called(pupil), *("" if each is None else f"{each}%" for each in self.marks_of(pupil)))
            for pupil in self.pupils
        )
        return Sheet((_("Pupil"), *map(lesson_title, self._lessons)), tuple(rows))

    def columns(self, lesson: str) -> list[Column]:
        """Return a lesson's steps, numbered as their pages are. Any that have been removed follow."""
        return self._all_columns(lesson)[:MOST_COLUMNS]

    def _all_columns(self, lesson: str) -> list[Column]:
        if lesson not in self._columns:
            visits = self._visits.get(lesson, [])
            self._columns[lesson] = lesson_columns(lesson, visits, is_on_show=self._is_on_show)
        return self._columns[lesson]

    def commonest(self) -> list[CommonMistake]:
        counts = Counter(mistake for pupil in self.pupils for mistake in pupil.mistakes)
        ranked = sorted(counts, key=lambda mistake: (-counts[mistake], mistake))[:COMMONEST]
        return [
            CommonMistake(mistake_name(each), counts[each], contents.step_that_teaches(each))
            for each in ranked
        ]

    def summary(self) -> Sheet:
        rows = (
            (
                self.called(each),
                str(each.answers),
                str(each.right),
                str(each.mastered),
                mistakes_in_words(each),
            )
            for each in self.pupils
        )
        return Sheet((_("Pupil"), _("Answers"), _("Right"), _("Steps mastered"), _("Mistakes")), tuple(rows))

    def grid(self, lesson: str, columns: Sequence[Column]) -> Sheet:
        rows = (
            (self.called(each), *(result(each.visits.get((lesson, column.widget)))[0] for column in columns))
            for each in self.pupils
        )
        return Sheet((_("Pupil"), *(column.number for column in columns)), tuple(rows))


def mistakes_in_words(pupil: PupilResults) -> str:
    return both(map(mistake_name, pupil.mistakes))


def legend(columns: Sequence[Column]) -> str:
    return " · ".join(labelled(column.number, column.title) for column in columns)


def common_in_words(common: CommonMistake) -> str:
    if not common.step:
        return _("{mistake} (pupils: {count})", mistake=common.name, count=common.pupils)
    return _(
        "{mistake} (pupils: {count}). Taught in: {step}",
        mistake=common.name,
        count=common.pupils,
        step=common.step.title,
    )


def no_mistakes() -> str:
    return _("No common mistakes yet. They show here after a few answers.")
