"""The chances of what will come out of Azul's bag."""

from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from math import comb
from random import Random

from azul_aurum import azul
from azul_aurum.azul.rules import FACTORY_SIZE
from azul_aurum.azul.tiles import COLOURS, colour_name, read_colour
from azul_aurum.core.chance import draw_from
from azul_aurum.core.errors import InvalidInput, Problems
from azul_aurum.core.language import _, ngettext
from azul_aurum.core.text import quoted, whole_number
from azul_aurum.teach.odds.model import LONG_NUMBER, MOST_BY_HAND, Method, Odds, Try, one_after_another


@dataclass(frozen=True, repr=False)
class TileOdds(Odds):
    """The chance of `at_least` so many of a colour `among` the next tiles drawn. A colour of None is any one colour."""

    bag: str
    lid: str
    colour: str | None
    at_least: int
    among: int
    mid_round: bool

    @property
    def poured(self) -> bool:
        """Whether the bag runs out during the draw, so that the lid is poured in."""
        return len(self.bag) < self.among

    @cached_property
    def _draw(self) -> tuple[str, str, int]:
        """The tiles that are sure to come, the pile that the rest come from, and how many of those."""
        return (self.bag, self.lid, self.among - len(self.bag)) if self.poured else ("", self.bag, self.among)

    @cached_property
    def _ways(self) -> tuple[int, int]:
        """The number of equally likely handfuls that are hits, and the number of all handfuls."""
        sure, pile, count = self._draw
        # By size, the handfuls of the colours so far in which no wanted colour gets there.
        misses = [1] + [0] * count
        for colour in COLOURS:
            most = self.at_least - 1 - sure.count(colour) if self.colour in (None, colour) else count
            misses = [
                sum(misses[size - n] * comb(pile.count(colour), n) for n in range(min(size, most) + 1))
                for size in range(count + 1)
            ]
        return comb(len(pile), count) - misses[count], comb(len(pile), count)

    @property
    def chance(self) -> Fraction:
        return Fraction(*self._ways)

    @property
    def method(self) -> Method:
        if self.poured or self.among > MOST_BY_HAND or self.chance in (0, 1):
            return ""
        if self.colour and self.at_least == 1:
            return "count" if self.among == 1 else "none"
        return "and" if self.at_least == self.among else ""

    def _single_chances(self) -> list[Fraction]:
        """Return the chance that the first tile is of each colour that would do."""
        return [Fraction(self.bag.count(colour), len(self.bag)) for colour in self.colour or COLOURS]

    def by_adding(self) -> Fraction:
        if not self.method:
            return self.chance
        # With any colour, the first tile is free, and only the others have to match it.
        return max(self._single_chances()) * (self.among - (self.colour is None))

    def by_putting_back(self) -> Fraction:
        if self.method == "and":
            return sum((each**self.among for each in self._single_chances()), Fraction(0))
        return 1 - (1 - self._single_chances()[0]) ** self.among if self.method else self.chance

    @property
    def question(self) -> str:
        among, least = self.among, self.at_least
        if self.colour is None:
            if least == among:
                return _("What is the chance that the next {count} tiles are all one colour?", count=among)
            return _(
                "What is the chance that at least {least} of the next {count} tiles are one colour?",
                least=least,
                count=among,
            )
        colour = colour_name(self.colour)
        if among == 1:
            return _("What is the chance that the next tile is {colour}?", colour=colour)
        if least == among:
            return _(
                "What is the chance that the next {count} tiles are all {colour}?", count=among, colour=colour
            )
        return ngettext(
            "What is the chance that at least {n} of the next {count} tiles is {colour}?",
            "What is the chance that at least {n} of the next {count} tiles are {colour}?",
            least,
            count=among,
            colour=colour,
        )

    @property
    def working(self) -> tuple[str, ...]:
        if not self.poured:
            return self._counting()
        pouring = _(
            "The whole bag comes out first ({bag}). Then the lid is poured in for the rest ({rest}).",
            bag=len(self.bag),
            rest=self.among - len(self.bag),
        )
        caveat = _("This counts the tiles that are in the lid now. It will get more when the round ends.")
        return ((pouring, caveat) if self.mid_round else (pouring,)) + self._counting()

    def _counting(self) -> tuple[str, ...]:
        """Explain the chance as a product of fractions if there is a short one, and otherwise by counting handfuls."""
        (sure, pile, count), (hits, ways) = self._draw, self._ways
        if self.colour and 0 < hits < ways:
            have, needed = pile.count(self.colour), self.at_least - sure.count(self.colour)
            stock = ngettext(
                "{n} of the {total} tiles to draw from is {colour}.",
                "{n} of the {total} tiles to draw from are {colour}.",
                have,
                total=len(pile),
                colour=colour_name(self.colour),
            )
            if count == 1:
                return stock, _("Each tile is as likely as any other.")
            if needed == count:
                product = one_after_another(have, len(pile), count)
                return stock, _("Each one drawn leaves one fewer, so multiply: {product}.", product=product)
            if needed == 1:
                product = one_after_another(len(pile) - have, len(pile), count)
                return stock, _(
                    "The chance that every draw misses is {product}. Take that from 1.", product=product
                )
        even = len({pile.count(colour) for colour in COLOURS}) == 1
        if not (self.colour or sure) and even and self.at_least == count and 0 < hits < ways:
            product = one_after_another(pile.count(COLOURS[0]) - 1, len(pile) - 1, count - 1)
            return (
                _("The first tile can be any colour."),
                _("Each of the others must match it, so multiply: {product}.", product=product),
            )
        if ways == 1:
            return (_("Every one of those tiles is drawn, so only their order is left to chance."),)
        if ways >= LONG_NUMBER:
            return (
                _(
                    "The number of ways to pick {count} of {total} tiles has {digits} digits.",
                    count=count,
                    total=len(pile),
                    digits=len(str(ways)),
                ),
                _("All are equally likely, and the computer counts those that fit the question."),
            )
        return (
            _(
                "There are {ways} ways to pick {count} of {total} tiles, all equally likely.",
                ways=f"{ways:,}",
                count=count,
                total=len(pile),
            ),
            _("The number that fit the question is {hits}.", hits=f"{hits:,}"),
        )

    def _try(self, rng: Random) -> Try:
        sure, pile, count = self._draw
        tiles = sure + "".join(draw_from(list(pile), count, rng))
        return Try(max(map(tiles.count, self.colour or COLOURS)) >= self.at_least, tiles)


def tile_odds(
    game: azul.Game | azul.View, colour: str | None = None, *, at_least: int = 1, among: int = FACTORY_SIZE
) -> Odds:
    """Return the chance of `at_least` so many of a `colour` `among` the next tiles drawn in an Azul `game` or view.

    The colour is "B", "Y", "R", "K" or "W", or None for any one colour.

    >>> teach.tile_odds(azul.Game.new(manual=True), "R", at_least=2, among=2).chance
    Fraction(19, 495)
    """
    check_drawable(game)
    problems = Problems()
    with problems.at("colour"):
        if colour is not None:
            colour = read_colour(colour)
    with problems.at("among"):
        among = whole_number(among, 1, len(game.bag + game.lid))
        with problems.at("at_least"):
            at_least = whole_number(at_least, 1, among)
    problems.check()
    return TileOdds(game.bag, game.lid, colour, at_least, among, game.phase in ("take", "tile"))


def check_drawable(game: object) -> None:
    if not isinstance(game, azul.Game | azul.View):
        raise InvalidInput(_("Expected {kind}, but got {value}.", kind="azul.Game", value=quoted(game)))
    if not game.bag + game.lid:
        raise InvalidInput(_("The bag and the lid are empty, so there is nothing to draw."))
