"""A cache for sketches that suits one person and a whole class alike."""

from collections.abc import Callable, Hashable
from functools import lru_cache, wraps
from typing import ParamSpec, cast
from weakref import WeakValueDictionary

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
