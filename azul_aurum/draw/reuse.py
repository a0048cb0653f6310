"""Caches for drawing that suit one person and a whole class alike."""

from collections.abc import Callable, Hashable
from functools import lru_cache, wraps
from typing import Concatenate, ParamSpec, cast
from weakref import WeakValueDictionary

from azul_aurum.core.language import get_language
from azul_aurum.draw.sketch import Sketch

P = ParamSpec("P")


def reusing(latest: int) -> Callable[[Callable[P, Sketch]], Callable[P, Sketch]]:
    """Reuse a function's `latest` sketches, and any other that is still on somebody's screen.

    A plain cache would have to be as large as a class needs, and would then be that large in every kernel.
    The function takes its arguments by position.
    """

    def decorate(draw: Callable[..., Sketch]) -> Callable[P, Sketch]:
        in_use: WeakValueDictionary[Hashable, Sketch] = WeakValueDictionary()

        @wraps(draw)
        @lru_cache(maxsize=latest)
        def cached(*arguments: Hashable) -> Sketch:
            if (sketch := in_use.get(arguments)) is None:
                sketch = in_use[arguments] = draw(*arguments)
            return sketch

        return cast("Callable[P, Sketch]", cached)

    return decorate


def stamped(draw: Callable[Concatenate[Sketch, P], None]) -> Callable[Concatenate[Sketch, P], None]:
    """Draw a part once for each set of arguments, and then add those same strokes to every sketch that has it.

    The pictures of a class differ, but are made of the same few parts, so this saves most of their time and memory.
    What the function draws must depend on nothing but its arguments and the language.
    """

    @lru_cache(maxsize=1024)
    def part(_language: str, /, *arguments: Hashable, **options: Hashable) -> Sketch:
        blank = Sketch(0, 0)
        cast("Callable[..., None]", draw)(blank, *arguments, **options)
        return blank

    @wraps(draw)
    def stamp(sketch: Sketch, /, *arguments: Hashable, **options: Hashable) -> None:
        sketch.include(part(get_language(), *arguments, **options))

    return cast("Callable[Concatenate[Sketch, P], None]", stamp)
