"""Caches for drawing that suit one person and a whole class alike."""

from collections.abc import Callable, Hashable
from functools import lru_cache, wraps
from typing import Concatenate, ParamSpec, cast
from weakref import WeakValueDictionary

from azul_aurum.draw.sketch import Sketch, Stroke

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
    """Make a function's shapes once for each set of arguments, and then add those same shapes to every sketch.

    The boards of a class differ, but their tiles lie in the same few places, so this saves most of their memory.
    The function must draw only shapes, and takes its arguments by position.
    """

    @lru_cache(maxsize=1024)
    def shapes(*arguments: Hashable) -> list[Stroke]:
        blank = Sketch(0, 0)
        cast("Callable[..., None]", draw)(blank, *arguments)
        return blank.strokes

    @wraps(draw)
    def stamp(sketch: Sketch, *arguments: Hashable) -> None:
        sketch.strokes += shapes(*arguments)

    return cast("Callable[Concatenate[Sketch, P], None]", stamp)
