"""Filling the factories from the bag, by chance or as copied from a real table."""

from functools import cache
from random import Random
from typing import NamedTuple

from azul_aurum.azul.rules import FACTORY_SIZE
from azul_aurum.azul.tiles import COLOURS, EMPTY_FACTORY, Factory, in_order, split_rows, tiles_name, without
from azul_aurum.core.chance import draw_from
from azul_aurum.core.errors import InvalidInput, Problems
from azul_aurum.core.language import _
from azul_aurum.core.text import list_of, tidy
from azul_aurum.core.values import build


class Deal(NamedTuple):
    """The filled factories, with what is left in the bag and the lid."""

    factories: tuple[Factory, ...]
    bag: str
    lid: str


def draw_deal(bag: str, lid: str, factories: int, rng: Random) -> Deal:
    """Fill the factories at random from the bag. If the bag runs out, the lid is poured into it."""
    wanted, pile = factories * FACTORY_SIZE, list(bag)
    tiles = draw_from(pile, min(wanted, len(pile)), rng)
    if len(tiles) < wanted:
        pile, lid = list(lid), ""
        tiles += draw_from(pile, min(wanted - len(tiles), len(pile)), rng)
    row = "".join(tiles)
    filled = [_factory(row[at : at + FACTORY_SIZE]) for at in range(0, wanted, FACTORY_SIZE)]
    return build(Deal, (tuple(filled), "".join(pile), lid))


@cache
def _factory(tiles: str) -> Factory:
    return Factory(in_order(tiles))


def read_factories(given: object) -> tuple[Factory, ...]:
    problems, factories = Problems(), []
    texts = split_rows(given) if isinstance(given, str) else list_of(given)
    for number, text in enumerate(problems.few(texts), 1):
        factories.append(EMPTY_FACTORY)
        with problems.at(_("factory {number}", number=number)):
            factories[-1] = Factory.parse(tidy(text))
    problems.check()
    return tuple(factories)


def check_deal(bag: str, lid: str, count: int, given: object) -> Deal:
    """Read a deal that was entered by hand, and refuse it unless this bag and lid could have given it."""
    factories, problems = read_factories(given), Problems()
    if len(factories) != count:
        raise InvalidInput(
            _("This game has {count} factories, not {given}.", count=count, given=len(factories))
        )
    tiles, wanted = "".join(factories), count * FACTORY_SIZE
    poured = len(bag) < wanted
    source = bag + lid if poured else bag
    due = min(wanted, len(source))
    short = [number for number, factory in enumerate(factories, 1) if len(factory) < FACTORY_SIZE]
    if due == wanted:
        for number in short:
            problems.add(
                _(
                    "Factory {number} needs 4 tiles, not {count}.",
                    number=number,
                    count=len(factories[number - 1]),
                )
            )
    elif len(tiles) != due:
        problems.add(
            _("Bag and lid hold {due} tiles, so all {due} are dealt, not {count}.", due=due, count=len(tiles))
        )
    elif sum(1 for number in short if factories[number - 1]) > 1:
        problems.add(_("Factories are filled one at a time, so only one can be partly full."))
    for colour in COLOURS:
        dealt = tiles_name(colour, tiles.count(colour))
        if tiles.count(colour) > source.count(colour):
            problems.add(
                _(
                    "The deal has {tiles}, but only {count} can be drawn.",
                    tiles=dealt,
                    count=source.count(colour),
                )
            )
        elif poured and tiles.count(colour) < bag.count(colour):
            problems.add(
                _(
                    "The deal has {tiles}, but the bag's {count} must come out before the lid is poured in.",
                    tiles=dealt,
                    count=bag.count(colour),
                )
            )
    problems.check()
    return Deal(factories, without(source, tiles), "" if poured else lid)
