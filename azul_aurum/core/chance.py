"""Random choices that come out the same on every Python version.

They use only `Random.random()`, which is the one method whose results Python promises not to change.
"""

import hashlib
from collections.abc import Iterable, Sequence
from random import Random, SystemRandom
from typing import TypeVar

from azul_aurum.core.errors import InvalidInput
from azul_aurum.core.language import _
from azul_aurum.core.text import instance_of, quoted

T = TypeVar("T")


def pick(items: Sequence[T], rng: Random) -> T:
    return items[int(rng.random() * len(items))]


def draw_from(pile: list[T], count: int, rng: Random) -> list[T]:
    """Take `count` random items out of `pile`."""
    random, pop, size = rng.random, pile.pop, len(pile)
    return [pop(int(random() * left)) for left in range(size, size - count, -1)]


def shuffled(items: Iterable[T], rng: Random) -> list[T]:
    pile = list(items)
    return draw_from(pile, len(pile), rng)


def check_rng(rng: Random) -> None:
    """Refuse anything that is not a random generator. Any object with a `random()` will do, such as numpy's."""
    if isinstance(rng, type) or not hasattr(rng, "random"):
        instance_of(rng, Random, "random.Random")


def next_seed(rng: Random) -> int:
    return int(rng.random() * 2**53)


def seed_or_random(seed: int | None) -> int:
    """Return the seed as an int, or a random seed if it is None."""
    if seed is None:
        return next_seed(SystemRandom())
    if not hasattr(seed, "__index__"):
        raise InvalidInput(_("A seed is a whole number, not {value}.", value=quoted(seed)))
    return seed.__index__()


def secret_seed() -> int:
    """Return a seed that is too long to be found by trying them all against a known hand."""
    return SystemRandom().getrandbits(128)


def seed_from(*parts: object) -> int:
    """Return a seed that depends only on the text of the parts."""
    text = "\n".join(map(str, parts)).encode(errors="replace")
    return int.from_bytes(hashlib.blake2b(text, digest_size=6).digest())


def round_rng(seed: int, round_number: int) -> Random:
    """Return the random generator that deals one round.

    Each round has its own, so a position needs to keep nothing but the seed.
    """
    return Random(seed * 64 + round_number)
