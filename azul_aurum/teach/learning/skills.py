"""Every set of wrong rules that a learner might believe, and the answer that each set would give.

A *fault* is one wrong way of doing one step of a procedure. It is either a form of a *listed* mistake, which the course
declares, or an *unlisted* rule, which stands for wrong ideas that the course has no name for.

A *hypothesis* is a guess at all that a learner gets wrong: a few faults, each in a different step.

A *skill* is a group of kinds of question that share mistakes, so that an answer to one tells us about the others.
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
from azul_aurum.teach.learning.positions import MILDER, stored_positions

UNLISTED = ""
"""Used in place of a mistake's id for a wrong rule that the course does not list."""
MOST_MISTAKES = 3
"""The most listed mistakes in one hypothesis."""

# The odds of each fault, before any answer.
LISTED_ODDS = 0.08
UNLISTED_ODDS = 0.03
OFF_BY_ONE_ODDS = 0.003
MILDER_ODDS = 0.015
"""The odds of a milder rule. They are so high that no mistake is named until an answer has told the two apart."""
LISTED_WITH_UNLISTED = 0.15
"""Multiplies the odds of a listed mistake together with an unlisted rule, since such a pair fits nearly anything."""

SLIP = 0.1
"""How often a learner gives some other answer than their own rules would."""
LUCK = 0.02
"""How often a wrong rule is set aside for the right one."""
UNLISTED_AGREES = 0.25
"""How often an unlisted rule gives the same answer as the right one."""
RESEMBLES, SAME = 0.7, 0.4
"""How often an unlisted rule's wrong answer is near a listed mistake's, and how often it is then just the same."""
ONE_WRONG_CHOICE = 0.12
"""How often an unlisted rule picks any one wrong choice.

If this were much higher, a yes-or-no question could never tell an unlisted rule from a listed mistake.
"""
SHIFT_HOLDS = 0.7
"""How often being off by one in a step puts the whole answer off by one."""
_MISSES = {1: 0.25, 2: 0.11, 3: 0.05, 4: 0.03}
"""The chance of each number at this distance from the one that was due, given that it was missed."""
_FAR_MISS = 0.01


class Fault(NamedTuple):
    """One wrong way of doing one step: a form of a listed mistake, or an unlisted rule."""

    mistake: str
    step: object
    """The step that it gets wrong, or None for an unlisted rule that spoils every answer."""
    method: Method
    """How it does the step. This is empty if we cannot say."""
    odds: float
    shift: int = 0
    """What an unlisted rule adds to the answer, if it is as simple as that."""

    @property
    def listed(self) -> bool:
        return self.mistake != UNLISTED


class Hypothesis(NamedTuple):
    """A guess at everything that a learner gets wrong in one skill."""

    faults: frozenset[int]
    """The indexes of its faults in `Skill.faults`."""
    mistakes: frozenset[str]
    method_bits: int
    """The indexes of those faults that have a method, as bits. Hypotheses with the same bits give the same answers."""
    method: Method
    unknown_fault: Fault | None
    """The unlisted rule whose method is not known, if the hypothesis has one."""


def milder_method(method: Method) -> Method:
    """Return a method that errs in the same way as this one, but by one less.

    It differs only where the step gives a number, and the mistake is out by two or more.
    """
    ((step, way),) = method.items()
    ways = cast(list[Callable[..., object]], [way, cast(ProcedureStep[object, object], step).right])

    def mild(*given: object) -> object:
        wrong, right = (each(*given) for each in ways)
        if isinstance(wrong, int) and isinstance(right, int) and abs(right - wrong) > 1:
            return wrong + (1 if right > wrong else -1)
        return wrong

    return {step: mild}


class Skill:
    """Some kinds of question that share mistakes, with every hypothesis about how a learner answers them."""

    def __init__(self, game: str, kinds: Sequence[str]) -> None:
        self.game, self.kinds = game, {name: SYLLABUSES[game].kinds[name] for name in kinds}
        self.mistakes = mistakes_of(self.kinds)

    @cached_property
    def faults(self) -> list[Fault]:
        """Every fault: the listed mistakes' forms, their milder rules, and then three unlisted rules for each step.

        Of those three, one is wrong in an unknown way, and two are off by one. Three more belong to no one step.
        """
        faults = [
            Fault(mistake.id, next(iter(method)), method, LISTED_ODDS / len(mistake.methods))
            for mistake in self.mistakes.values()
            for method in mistake.methods
        ]
        faults += [
            Fault(UNLISTED, fault.step, milder_method(fault.method), fault.odds * MILDER_ODDS / LISTED_ODDS)
            for fault in faults
            if self._has_milder(fault.mistake)
        ]
        for step in [*dict.fromkeys(fault.step for fault in faults), None]:
            faults.append(Fault(UNLISTED, step, {}, UNLISTED_ODDS))
            faults += [Fault(UNLISTED, step, {}, OFF_BY_ONE_ODDS, shift) for shift in (-1, 1)]
        return faults

    def _has_milder(self, mistake: str) -> bool:
        """Return whether each kind of question that shows the mistake can also tell it from its milder rule."""
        showing = [kind for kind in self.kinds if stored_positions(self.game, kind, mistake)]
        return all(stored_positions(self.game, kind, mistake, MILDER) for kind in showing)

    @cached_property
    def hypotheses(self) -> list[Hypothesis]:
        """Every combination of faults that we consider. No two faults of one hypothesis are in the same step."""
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
        """Yield sets of faults, as indexes: up to `MOST_MISTAKES` listed ones, or one unlisted rule.

        An unlisted rule about which nothing is known is also paired with each listed fault.
        """
        listed = [place for place, fault in enumerate(self.faults) if fault.listed]
        for count in range(MOST_MISTAKES + 1):
            yield from combinations(listed, count)
        for place, fault in enumerate(self.faults):
            if not fault.listed:
                yield (place,)
                yield from ((place, other) for other in listed if not (fault.shift or fault.method))

    @cached_property
    def prior(self) -> list[float]:
        """The chance of each hypothesis, before the learner has answered anything."""
        odds = [
            prod(self.faults[place].odds for place in each.faults)
            * (LISTED_WITH_UNLISTED if each.method_bits and each.unknown_fault else 1)
            for each in self.hypotheses
        ]
        total = sum(odds)
        return [each / total for each in odds]

    @cached_property
    def pairs_with_and_without(self) -> list[list[tuple[int, int]]]:
        """Pairs of indexes for each fault: a hypothesis that has the fault, and the same hypothesis without it."""
        places = {each.faults: place for place, each in enumerate(self.hypotheses)}
        pairs: list[list[tuple[int, int]]] = [[] for _fault in self.faults]
        for faults, place in places.items():
            for fault in faults:
                pairs[fault].append((place, places[faults - {fault}]))
        return pairs


@cache
def skills(game: str) -> dict[str, Skill]:
    """Return the skill of each kind of question in a game. A kind that has no listed mistakes is left out."""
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
    """The answers that the listed mistakes in the unlisted rule's step give."""


class AnswerPredictor:
    """Predicts how a learner would answer one question, under each of a skill's hypotheses."""

    def __init__(self, skill: Skill, name: str, position: str, move: str) -> None:
        kind = skill.kinds[name]
        assert kind.procedure
        self._answer_by, self._case = kind.procedure.answer, kind.case(position, move)
        self.right = self._answer_by(self._case, {})
        # The answer that each fault gives by itself, and then the faults whose answer is wrong.
        alone = {
            place: self._answer_by(self._case, fault.method)
            for place, fault in enumerate(skill.faults)
            if fault.method
        }
        self._answers = {0: self.right} | {1 << place: answer for place, answer in alone.items()}
        shown = [place for place, answer in alone.items() if answer != self.right]
        self._steps: dict[object, frozenset[Answer]] = {None: frozenset()}
        """The steps that this question tests, each with the wrong answers that an unlisted rule in it may resemble."""
        # Some steps only lead up to the choice, as counting points leads up to who takes the nugget. Any wrong way
        # of doing such a step is likely to give the same wrong choice.
        suspects = {mistake.id for mistake in kind.procedure.mistakes}
        leading_up = {fault.step for fault in skill.faults if fault.listed and fault.mistake not in suspects}
        for place in shown:
            if (fault := skill.faults[place]).listed:
                alike = [alone[place]] if isinstance(self.right, int) or fault.step in leading_up else []
                self._steps[fault.step] = self._steps.get(fault.step, frozenset()).union(alike)
        self.tested = shown + [
            place
            for place, fault in enumerate(skill.faults)
            if not fault.method and fault.step in self._steps
        ]
        """The indexes of the faults that could change this question's answer."""
        self._wrong_choices = 0
        """How many wrong choices the question offers. It is 0 if the answer is a number."""
        if not isinstance(self.right, int):
            question = kind.pose(self._case)
            self._wrong_choices = len(question.choices) if question.many else len(question.choices) - 1

    def expected(self, hypothesis: Hypothesis) -> Expected:
        """Return what a learner with these faults should answer, if they make no slip."""
        if (answer := self._answers.get(hypothesis.method_bits)) is None:
            answer = self._answers[hypothesis.method_bits] = self._answer_by(self._case, hypothesis.method)
        if (fault := hypothesis.unknown_fault) and fault.step in self._steps:
            return Expected(answer, True, fault.shift, self._steps[fault.step])
        return Expected(answer)

    def chance(self, given: Answer, expected: Expected) -> float:
        """Return the chance that a learner gives this answer, when their hypothesis predicts `expected`."""
        due, unlisted, shift, resembled = expected
        if shift and isinstance(due, int):
            exactly = SHIFT_HOLDS if given == due + shift else 0
            return exactly + (1 - SHIFT_HOLDS) * self.chance(given, expected._replace(shift=0))
        miss = self._chance_of_miss(given, due)
        if not unlisted:
            return (1 - SLIP - LUCK if given == due else SLIP * miss) + (LUCK if given == self.right else 0)
        if resembled:
            alike = (self._moved(each, due) for each in resembled)
            near = sum(
                SAME if given == each else (1 - SAME) * self._chance_of_miss(given, each) for each in alike
            )
            # More than an even share each, since a rule that resembles one of them goes on resembling it.
            miss = (1 - RESEMBLES) * miss + RESEMBLES * near / sqrt(len(resembled))
        elif self._wrong_choices:
            return 1 - ONE_WRONG_CHOICE * min(self._wrong_choices, 5) if given == due else ONE_WRONG_CHOICE
        return UNLISTED_AGREES if given == due else (1 - UNLISTED_AGREES) * miss

    def _chance_of_miss(self, given: Answer, due: Answer) -> float:
        """Return the chance of this particular answer, from a learner who misses the one that was `due`."""
        if isinstance(given, int) and isinstance(due, int):
            return _MISSES.get(abs(given - due), _FAR_MISS)
        return 1 / self._wrong_choices

    def _moved(self, wrong: Answer, due: Answer) -> Answer:
        """Return what the error in `wrong` gives for someone whose other mistakes would make `due` the answer."""
        if isinstance(wrong, int) and isinstance(due, int) and isinstance(self.right, int):
            return wrong + due - self.right
        return wrong


@lru_cache(maxsize=1024)
def predictor_for(game: str, kind: str, position: str, move: str) -> AnswerPredictor:
    return AnswerPredictor(skills(game)[kind], kind, position, move)
