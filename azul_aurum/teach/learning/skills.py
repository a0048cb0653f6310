"""Every way in which someone may work, and what each would answer.

A skill is the kinds of question whose procedures share steps. A hypothesis about it is a few faults, in different
steps. A fault is one way of making a listed mistake, or else a rule that we do not list.
"""

from collections.abc import Callable, Iterator, Sequence
from functools import cache, cached_property, lru_cache
from itertools import combinations
from math import prod, sqrt
from typing import NamedTuple, cast

from azul_aurum.teach.exercises.making import SYLLABUSES
from azul_aurum.teach.exercises.model import Answer
from azul_aurum.teach.exercises.procedures import Method, ProcedureStep
from azul_aurum.teach.exercises.syllabus import mistakes_of
from azul_aurum.teach.learning.positions import MILDER, stored

UNLISTED = ""
"""Stands for a mistake's id, in a rule that we do not list."""
MOST_MISTAKES = 3

# The odds of each fault, before any answer.
LISTED_ODDS = 0.08
UNLISTED_ODDS = 0.03
OFF_BY_ONE_ODDS = 0.003
MILDER_ODDS = 0.015
"""Enough that a mistake is not named until some answer has told it from the rule that errs by less."""
BOTH_SORTS = 0.15
"""Marks down a listed mistake with an unlisted rule, since together they can be made to fit nearly anything."""

SLIP = 0.1
LUCK = 0.02
"""How often a wrong rule is set aside for the right one."""
UNLISTED_AGREES = 0.25
"""How often an unlisted rule gives the same answer as the right one."""
RESEMBLES, SAME = 0.7, 0.4
"""How often, when it does not, it errs much as a listed mistake does, and how often it then gives just the same."""
ONE_WRONG_CHOICE = 0.12
"""How often it picks any one wrong choice. Much more, and yes or no could never tell it from a listed one."""
SHIFT_HOLDS = 0.7
"""How often being off by one in a step puts the whole answer off by one."""
_MISSES = {1: 0.25, 2: 0.11, 3: 0.05, 4: 0.03}
"""The chance of each number at this distance from the one that was due, given that it was missed."""
_FAR_MISS = 0.01


class Fault(NamedTuple):
    mistake: str
    step: object
    """None for an unlisted rule that spoils every answer."""
    method: Method
    """Empty if we cannot say what it does."""
    odds: float
    shift: int = 0
    """What an unlisted rule adds to the answer, if it is as simple as that."""

    @property
    def listed(self) -> bool:
        return self.mistake != UNLISTED


class Hypothesis(NamedTuple):
    faults: frozenset[int]
    """Places in the skill's list."""
    mistakes: frozenset[str]
    worked: int
    """The places of the faults that have a method, as bits."""
    method: Method
    vague: Fault | None
    """The fault that has none."""


def milder(method: Method) -> Method:
    """A rule that errs the same way but by one less, where its step gives a number and errs by two or more."""
    ((step, way),) = method.items()
    ways = cast(list[Callable[..., object]], [way, cast(ProcedureStep[object, object], step).right])

    def mild(*given: object) -> object:
        wrong, right = (each(*given) for each in ways)
        if isinstance(wrong, int) and isinstance(right, int) and abs(right - wrong) > 1:
            return wrong + (1 if right > wrong else -1)
        return wrong

    return {step: mild}


class Skill:
    def __init__(self, game: str, kinds: Sequence[str]) -> None:
        self.game, self.kinds = game, {name: SYLLABUSES[game].kinds[name] for name in kinds}
        self.mistakes = mistakes_of(self.kinds)

    @cached_property
    def faults(self) -> list[Fault]:
        faults = [
            Fault(mistake.id, next(iter(method)), method, LISTED_ODDS / len(mistake.methods))
            for mistake in self.mistakes.values()
            for method in mistake.methods
        ]
        faults += [
            Fault(UNLISTED, fault.step, milder(fault.method), fault.odds * MILDER_ODDS / LISTED_ODDS)
            for fault in faults
            if self._has_milder(fault.mistake)
        ]
        for step in [*dict.fromkeys(fault.step for fault in faults), None]:
            faults.append(Fault(UNLISTED, step, {}, UNLISTED_ODDS))
            faults += [Fault(UNLISTED, step, {}, OFF_BY_ONE_ODDS, shift) for shift in (-1, 1)]
        return faults

    def _has_milder(self, mistake: str) -> bool:
        """Whether every kind of question that shows it can tell it from its milder rule."""
        showing = [kind for kind in self.kinds if stored(self.game, kind, mistake)]
        return all(stored(self.game, kind, mistake, MILDER) for kind in showing)

    @cached_property
    def hypotheses(self) -> list[Hypothesis]:
        made = []
        for places in self._combinations():
            faults = [self.faults[place] for place in places]
            if len({fault.step for fault in faults}) == len(faults):
                made.append(
                    Hypothesis(
                        frozenset(places),
                        frozenset(fault.mistake for fault in faults),
                        sum(1 << place for place in places if self.faults[place].method),
                        {step: way for fault in faults for step, way in fault.method.items()},
                        next((fault for fault in faults if not fault.method), None),
                    )
                )
        return made

    def _combinations(self) -> Iterator[tuple[int, ...]]:
        listed = [place for place, fault in enumerate(self.faults) if fault.listed]
        for count in range(MOST_MISTAKES + 1):
            yield from combinations(listed, count)
        for place, fault in enumerate(self.faults):
            if not fault.listed:
                yield (place,)
                yield from ((place, other) for other in listed if not (fault.shift or fault.method))

    @cached_property
    def prior(self) -> list[float]:
        odds = [
            prod(self.faults[place].odds for place in each.faults)
            * (BOTH_SORTS if each.worked and each.vague else 1)
            for each in self.hypotheses
        ]
        total = sum(odds)
        return [each / total for each in odds]

    @cached_property
    def mendings(self) -> list[list[tuple[int, int]]]:
        """For each fault, the places of each hypothesis that has it, and of the same one without it."""
        places = {each.faults: place for place, each in enumerate(self.hypotheses)}
        pairs: list[list[tuple[int, int]]] = [[] for _fault in self.faults]
        for faults, place in places.items():
            for fault in faults:
                pairs[fault].append((place, places[faults - {fault}]))
        return pairs


@cache
def skills(game: str) -> dict[str, Skill]:
    """By kind of question. A kind that has no procedure has none."""
    groups: list[list[str]] = []
    kinds = SYLLABUSES[game].kinds
    for name, kind in kinds.items():
        if own := mistakes_of({name: kind}).keys():
            near = [group for group in groups if own & mistakes_of({each: kinds[each] for each in group})]
            groups = [group for group in groups if group not in near]
            groups.append([*(each for group in near for each in group), name])
    return {name: skill for skill in (Skill(game, group) for group in groups) for name in skill.kinds}


class Expected(NamedTuple):
    """What a hypothesis says of the answer to one question."""

    answer: Answer
    unlisted: bool = False
    """Whether an unlisted rule may change it."""
    shift: int = 0
    resembled: frozenset[Answer] = frozenset()
    """What the listed mistakes in that rule's step give."""


class Trial:
    """One question, put to a skill's hypotheses."""

    def __init__(self, skill: Skill, name: str, position: str, move: str) -> None:
        kind = skill.kinds[name]
        assert kind.procedure
        self._work, self._case = kind.procedure.answer, kind.case(position, move)
        self.right = self._work(self._case, {})
        alone = {
            place: self._work(self._case, fault.method)
            for place, fault in enumerate(skill.faults)
            if fault.method
        }
        self._answers = {0: self.right} | {1 << place: answer for place, answer in alone.items()}
        shown = [place for place, answer in alone.items() if answer != self.right]
        self._steps: dict[object, frozenset[Answer]] = {None: frozenset()}
        """Those that matter here, with the wrong answers that an unlisted rule in them may resemble."""
        # A step that only feeds a choice, as points do a nugget, is likely to spoil it alike however it goes wrong.
        suspects = {mistake.id for mistake in kind.procedure.mistakes}
        feeding = {fault.step for fault in skill.faults if fault.listed and fault.mistake not in suspects}
        for place in shown:
            if (fault := skill.faults[place]).listed:
                alike = [alone[place]] if isinstance(self.right, int) or fault.step in feeding else []
                self._steps[fault.step] = self._steps.get(fault.step, frozenset()).union(alike)
        self.tested = shown + [
            place
            for place, fault in enumerate(skill.faults)
            if not fault.method and fault.step in self._steps
        ]
        """The places of the faults that would show."""
        self._others = 0
        if not isinstance(self.right, int):
            question = kind.pose(self._case)
            self._others = len(question.choices) if question.many else len(question.choices) - 1

    def expected(self, hypothesis: Hypothesis) -> Expected:
        if (answer := self._answers.get(hypothesis.worked)) is None:
            answer = self._answers[hypothesis.worked] = self._work(self._case, hypothesis.method)
        if (fault := hypothesis.vague) and fault.step in self._steps:
            return Expected(answer, True, fault.shift, self._steps[fault.step])
        return Expected(answer)

    def chance(self, given: Answer, expected: Expected) -> float:
        due, unlisted, shift, resembled = expected
        if shift and isinstance(due, int):
            exactly = SHIFT_HOLDS if given == due + shift else 0
            return exactly + (1 - SHIFT_HOLDS) * self.chance(given, expected._replace(shift=0))
        miss = self._miss(given, due)
        if not unlisted:
            return (1 - SLIP - LUCK if given == due else SLIP * miss) + (LUCK if given == self.right else 0)
        if resembled:
            alike = (self._moved(each, due) for each in resembled)
            near = sum(SAME if given == each else (1 - SAME) * self._miss(given, each) for each in alike)
            # More than an even share each, since a rule that resembles one of them goes on resembling it.
            miss = (1 - RESEMBLES) * miss + RESEMBLES * near / sqrt(len(resembled))
        elif self._others:
            return 1 - ONE_WRONG_CHOICE * min(self._others, 5) if given == due else ONE_WRONG_CHOICE
        return UNLISTED_AGREES if given == due else (1 - UNLISTED_AGREES) * miss

    def _miss(self, given: Answer, due: Answer) -> float:
        if isinstance(given, int) and isinstance(due, int):
            return _MISSES.get(abs(given - due), _FAR_MISS)
        return 1 / self._others

    def _moved(self, wrong: Answer, due: Answer) -> Answer:
        """The same error, for someone whose other mistakes make `due` the answer."""
        if isinstance(wrong, int) and isinstance(due, int) and isinstance(self.right, int):
            return wrong + due - self.right
        return wrong


@lru_cache(maxsize=1024)
def trial_of(game: str, kind: str, position: str, move: str) -> Trial:
    return Trial(skills(game)[kind], kind, position, move)
