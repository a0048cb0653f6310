"""Stored work as text: plain JSON data, with a version and a checksum. docs/stored-work.md describes the data.

A key that is added later must be read with a default. Any other change needs a new VERSION, and a migration
in `storage`.
"""

import json
import zlib
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import Any

from azul_aurum.core.errors import InvalidInput
from azul_aurum.core.language import _

VERSION = 2
MAX_LENGTH = 2_000_000

Data = dict[str, Any]
"""A JSON object."""


def write(data: Data) -> str:
    return _sealed(json.dumps(data, separators=(",", ":")))


def read(text: str) -> Data:
    """Return what `write` was given. Call it inside `checked`, as it raises on anything else."""
    body = text.partition('"data":')[2].removesuffix("}")
    if len(text) > MAX_LENGTH or text != _sealed(body):
        raise ValueError("another version, or damaged")
    data: Data = json.loads(body)
    return data


def _sealed(body: str) -> str:
    return f'{{"version":{VERSION},"check":{zlib.crc32(body.encode())},"data":{body}}}'


@contextmanager
def checked() -> Iterator[None]:
    """Refuse stored work if reading or showing it raises anything, since it can be wrong in any way at all."""
    try:
        yield
    except Exception as error:
        raise InvalidInput(_("The stored work is damaged, or is from a newer version.")) from error


def texts(values: Iterable[object]) -> tuple[str, ...]:
    return tuple(map(str, values))


def int_or_none(value: Any) -> int | None:
    return None if value is None else int(value)
