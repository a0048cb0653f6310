"""A question of chance: counted exactly, and tried at random."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from fractions import Fraction
from itertools import islice
from random import Random
from typing import Any, Literal, NamedTuple

from azul_aurum.core.chance import seed_or_random
from azul_aurum.core.errors import Problems
from azul_aurum.core.language import _
from azul_aurum.core.text import whole_number

MAX_TRIES = 1_000_000
LONG_NUMBER = 10**7
"""A number of this size or more is not shown, since its digits would tell a reader nothing."""

Method = Literal["", "count", "and", "none"]
"""Counting cases, multiplying for one thing and then another, or taking the chance of none from 1."""
MOST_BY_HAND = 5
"""The most fractions that a pupil is asked to multiply."""


class Try(NamedTuple):
    """One run of a random experiment. It is a `hit` if the thing that was asked about happened."""

    hit: bool
    drawn: Any
    """The tiles, the factories, or the hands by seat, that came up."""


class Odds(ABC):
    """A question of chance. Get one from `tile_odds`, `deal_odds` or `card_odds`.

    >>> teach.tile_odds(azul.Game.new(manual=True), "R", among=1).chance
    Fraction(1, 5)
    """

    @property
    @abstractmethod
    def chance(self) -> Fraction:
        """The exact probability."""

    @property
    @abstractmethod
    def question(self) -> str:
        """The question in words."""

    @property
    @abstractmethod
    def working(self) -> tuple[str, ...]:
        """How the chance is counted, a sentence a step."""

    @property
    def method(self) -> Method:
        """How a pupil can work it out by hand, or "" if it takes a computer."""
        return ""

    @property
    def unseen_facts(self) -> str:
        """A sentence with anything that is needed to work it out, and that its picture does not show."""
        return ""

    def by_adding(self) -> Fraction:
        """Return the answer of someone who adds up the chances of the single draws."""
        return self.chance

    def by_putting_back(self) -> Fraction:
        """Return the answer of someone who takes every draw to be from the whole pile."""
        return self.chance

    @abstractmethod
    def _try(self, rng: Random) -> Try: ...

    def tries(self, seed: int | None) -> Iterator[Try]:
        """Yield random runs of the experiment, without end."""
        rng = Random(seed_or_random(seed))
        return iter(lambda: self._try(rng), None)

    def simulate(self, tries: int = 10_000, *, seed: int | None = 0) -> Fraction:
        """Run this many random `tries`, up to a million, and return the share in which it happens.

        The same `seed` gives the same result.

        >>> round(float(teach.tile_odds(azul.Game.new(manual=True), "R", among=1).simulate(2000)), 1)
        0.2
        """
        problems = Problems()
        with problems.at("tries"):
            tries = whole_number(tries, 1, MAX_TRIES)
        problems.check()
        return Fraction(sum(one.hit for one in islice(self.tries(seed), tries)), tries)

    def __repr__(self) -> str:
        return "\n".join([self.question, *self.working, exact_answer(self.chance)])


def percent(chance: Fraction | float) -> str:
    """Write a chance as a percentage. One that is only nearly 0% or 100% is never rounded to that."""
    if 0 < chance < 0.0001:
        return _("under {share}", share="0.01%")
    if 0.9999 < chance < 1:
        return _("over {share}", share="99.99%")
    places = 2 if chance < 0.01 or 0.99 < chance < 1 else 1
    return f"{round(float(100 * chance), places):g}%"


def chance_in_words(chance: Fraction) -> str:
    """Write a chance as a percentage, after its fraction if that is short."""
    if 1 < chance.denominator < 10_000:
        return _("{fraction} ({share})", fraction=chance, share=percent(chance))
    return percent(chance)


def exact_answer(chance: Fraction) -> str:
    if chance.denominator == 1:
        return _("So it is certain: 100%.") if chance else _("So it cannot happen: 0%.")
    if chance.denominator >= LONG_NUMBER:
        return _("The exact fraction is too long to read. It comes to {share}.", share=percent(chance))
    return _("The exact chance is {fraction}, or {share}.", fraction=chance, share=percent(chance))


def one_after_another(good: int, total: int, count: int) -> str:
    """Write the product for drawing `count` good things in a row, such as "19/99 × 18/98"."""
    terms = [f"{good - n}/{total - n}" for n in range(count)]
    return " × ".join(terms if count <= 4 else [*terms[:2], "…", terms[-1]])
