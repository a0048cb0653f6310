"""The chances of what Azul's next deal will put on the factories."""

from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction
from functools import cache, cached_property
from itertools import product
from math import comb, factorial, perm, prod
from operator import add, sub
from random import Random

from azul_aurum import azul
from azul_aurum.azul.dealing import draw_deal
from azul_aurum.azul.rules import FACTORY_SIZE
from azul_aurum.azul.tiles import COLOURS, colour_name, read_colour
from azul_aurum.core.errors import Problems
from azul_aurum.core.language import N_, _
from azul_aurum.core.text import one_of, whole_number
from azul_aurum.teach.odds.model import Method, Odds, Try, one_after_another, percent
from azul_aurum.teach.odds.tiles import TileOdds, check_drawable

QUESTIONS = {
    "some": N_("What is the chance that some factory in the next deal has {tiles}?"),
    "no": N_("What is the chance that no factory in the next deal has {tiles}?"),
    "every": N_("What is the chance that every factory in the next deal has {tiles}?"),
}

Counts = tuple[int, ...]
"""Tiles by colour or, if one colour is asked about, those of that colour and the others."""


@dataclass(frozen=True, repr=False)
class DealOdds(TileOdds):
    """The chance that some, no or every factory of the next deal has enough of a colour.

    `among` is the size of the whole deal, and `at_least` is asked of each factory.
    """

    factories: int
    which: str

    @property
    def question(self) -> str:
        return _(QUESTIONS[self.which], tiles=wanted_name(self.colour, self.at_least))

    @property
    def method(self) -> Method:
        return ""

    def has_it(self, factory: str) -> bool:
        return self._enough(self._counts(factory))

    @cached_property
    def chance(self) -> Fraction:
        from_bag = min(self.among, len(self.bag))
        orders = perm(len(self.bag), from_bag) * perm(len(self.lid), self.among - from_bag)
        alike = Fraction(self._orders_alike(having=self.which == "every"), orders)
        return 1 - alike if self.which == "some" else alike

    def _counts(self, tiles: str) -> Counts:
        if self.colour is None:
            return tuple(map(tiles.count, COLOURS))
        return tiles.count(self.colour), len(tiles) - tiles.count(self.colour)

    def _enough(self, held: Counts) -> bool:
        return (held[0] if self.colour else max(held)) >= self.at_least

    def _orders_alike(self, *, having: bool) -> int:
        """Count the orders in which the tiles can come out so that every factory has enough, or none does."""
        bag, lid = self._counts(self.bag), self._counts(self.lid)

        def without(pile: Counts, held: Counts) -> Counts:
            # If any colour will do, piles that differ only in their colours' names are counted once.
            left = map(sub, pile, held)
            return tuple(left if self.colour else sorted(left))

        @cache
        def fitting(size: int) -> list[Counts]:
            return [held for held in _shares(len(bag), size) if self._enough(held) == having]

        @cache
        def filling(pile: Counts, factories: int) -> int:
            if not factories:
                return 1
            size = min(FACTORY_SIZE, sum(pile))
            return factorial(size) * sum(
                ways * filling(without(pile, held), factories - 1)
                for held in fitting(size)
                if (ways := prod(map(comb, pile, held)))
            )

        whole, spare = divmod(len(self.bag), FACTORY_SIZE)
        if whole >= self.factories:
            return filling(bag, self.factories)
        # One factory gets the bag's last tiles and the lid's first. Any of the bag's can be last, so pick them first.
        return sum(
            bag_orders
            * filling(without(bag, last), whole)
            * lid_orders
            * filling(without(lid, first), self.factories - whole - 1)
            for last, bag_orders in _handfuls(bag, spare)
            for first, lid_orders in _handfuls(lid, FACTORY_SIZE - spare)
            if self._enough(tuple(map(add, last, first))) == having
        )

    def _counting(self) -> tuple[str, ...]:
        others = len(self.bag) - self._counts(self.bag)[0]
        if (
            self.colour
            and self.at_least == 1
            and self.which != "every"
            and self.among <= others < len(self.bag)
        ):
            return (
                _(
                    "The deal takes {count} tiles. The chance that they all miss is {product}.",
                    count=self.among,
                    product=one_after_another(others, len(self.bag), self.among),
                ),
                *([_("Take that from 1.")] if self.which == "some" else []),
            )
        first = TileOdds(self.bag, self.lid, self.colour, self.at_least, min(FACTORY_SIZE, self.among), False)
        short = self.among < self.factories * FACTORY_SIZE
        return (
            *(
                [_("Only {count} tiles are left, so not every factory is filled.", count=self.among)]
                if short
                else []
            ),
            _(
                "For the first factory alone, the chance is {share}.",
                share=percent(first.chance),
            ),
            _(
                "Each factory changes what is left for the next, so the computer goes through all {count} in turn, "
                "and counts every way to fill them.",
                count=self.factories,
            ),
        )

    def _try(self, rng: Random) -> Try:
        dealt = draw_deal(self.bag, self.lid, self.factories, rng).factories
        having = sum(map(self.has_it, dealt))
        return Try({"some": having > 0, "no": having == 0, "every": having == len(dealt)}[self.which], dealt)


@cache
def _shares(kinds: int, size: int) -> list[Counts]:
    """List every way to share `size` tiles among this many kinds."""
    return [held for held in product(range(size + 1), repeat=kinds) if sum(held) == size]


def _handfuls(pile: Counts, size: int) -> Iterator[tuple[Counts, int]]:
    """Yield each handful of this size, or of all that are left, with the number of orders in which it can be drawn."""
    size = min(size, sum(pile))
    for held in _shares(len(pile), size):
        if ways := prod(map(comb, pile, held)):
            yield held, ways * factorial(size)


def wanted_name(colour: str | None, at_least: int) -> str:
    if colour is None:
        return _("{count} or more of one colour", count=at_least)
    if at_least == 1:
        return colour_name(colour)
    return _("{count} or more {colour} tiles", count=at_least, colour=colour_name(colour))


def deal_odds(
    game: azul.Game | azul.View, colour: str | None = None, *, at_least: int = 1, factories: str = "some"
) -> Odds:
    """Return the chance that factories get `at_least` 1 to 4 of a `colour` in the next deal.

    `game` is an Azul game or view.

    `factories` is "some", "no" or "every". The colour is "B", "Y", "R", "K" or "W", or None for any one colour.

    >>> f"{float(teach.deal_odds(azul.Game.new(manual=True), at_least=4).chance):.1%}"
    '3.0%'
    """
    check_drawable(game)
    problems = Problems()
    with problems.at("colour"):
        colour = None if colour is None else read_colour(colour)
    with problems.at("at_least"):
        at_least = whole_number(at_least, 1, FACTORY_SIZE)
    with problems.at("factories"):
        which = one_of(factories, QUESTIONS)
    problems.check()
    count = len(game.factories)
    among = min(count * FACTORY_SIZE, len(game.bag + game.lid))
    return DealOdds(game.bag, game.lid, colour, at_least, among, game.phase in ("take", "tile"), count, which)
