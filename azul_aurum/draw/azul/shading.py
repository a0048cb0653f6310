"""A wall shaded by someone's own numbers, each written on its square."""

import math
from collections.abc import Iterable
from typing import Any

from azul_aurum.azul import Wall, spots
from azul_aurum.azul.rules import SIZE
from azul_aurum.azul.wall import EMPTY, square_name
from azul_aurum.core.errors import InvalidInput, Problems
from azul_aurum.core.language import _, labelled, listed, sentences
from azul_aurum.core.text import quoted
from azul_aurum.draw.colours import HEAT, INK, RIM, WHITE, mix
from azul_aurum.draw.marks import boxes
from azul_aurum.draw.sketch import Sketch

_COLD = "#6fa3dc"

Numbers = dict[tuple[int, int], float]


def shaded(plain: Sketch, wall: Wall, given: object) -> Sketch:
    """Return a copy of a sketch whose wall squares are shaded by the `given` numbers.

    Higher is more orange. If any number is negative, 0 is white and lower is more blue.
    """
    numbers, sketch = _read(given), plain.copy()
    low, high = min(numbers.values(), default=0), max(numbers.values(), default=0)
    largest, told = max(high, -low), []
    places = 0 if all(map(float.is_integer, numbers.values())) else 1 - math.floor(math.log10(largest))
    figures = {square: _written(number, max(places, 0)) for square, number in numbers.items()}
    size = min(0.4, 1.35 / max(map(len, figures.values()), default=1))
    for (row, column), number in numbers.items():
        share = number / largest if low < 0 else (number - low) / (high - low) if high > low else 0.5
        ground = mix(WHITE, HEAT, 0.85 * share) if share > 0 else mix(WHITE, _COLD, -share)
        [box] = boxes(plain, spots.square(row, column))
        # A tile shows round the edge.
        box = box if wall.at(row, column) == EMPTY else box.grown(-box.width / 9)
        figure = figures[row, column]
        sketch.rect(box, ground, RIM, 0.8)
        sketch.text(box.middle, figure, box.width * size, INK, bold=True, room=box.width - 2)
        told.append(labelled(square_name(row, column), figure))
    sketch.alt = sentences(
        plain.alt, _("The squares are shaded: {values}.", values=listed(told)) if told else ""
    )
    return sketch


def _written(number: float, places: int) -> str:
    text = f"{round(number, places) + 0.0:.{places}f}"
    return (text if len(text) <= 6 else f"{number:.2g}").replace("-", "−")


def _five(given: Any) -> list[Any]:
    """Return the five items of a list or an array, and refuse anything else."""
    # A DataFrame would give its columns' names.
    given = given.to_numpy() if hasattr(given, "to_numpy") else given
    given = given.tolist() if hasattr(given, "tolist") else given
    if isinstance(given, str | dict | set) or not isinstance(given, Iterable):
        raise InvalidInput(_("Expected 5 rows of 5 numbers, but found {value}.", value=quoted(given)))
    if len(items := list(given)) != SIZE:
        raise InvalidInput(_("Expected 5 rows of 5 numbers, but found a list of {count}.", count=len(items)))
    return items


def _read(given: object) -> Numbers:
    """Read 5 rows of 5 numbers, keyed by row and column. Squares whose number is None or NaN are left out."""
    problems, numbers = Problems(), Numbers()
    for row, values in enumerate(_five(given)):
        with problems.at(_("row {row}", row=row + 1)):
            for column, value in enumerate(_five(values)):
                if not math.isnan(number := _number(value)):
                    numbers[row, column] = number
    problems.check()
    return numbers


def _number(value: Any) -> float:
    try:
        if not math.isinf(number := math.nan if value is None else float(value)):
            return number
    except (TypeError, ValueError, OverflowError):
        pass
    raise InvalidInput(_("Expected a finite number or None, but got {value}.", value=quoted(value)))
