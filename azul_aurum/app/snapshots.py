"""A controller's state as versioned JSON. Reading goes by the state's type annotations, and runs nothing.

Fields are stored by name, so one that is added later needs only a default. Any other change needs a new VERSION,
and a step in `read` that brings the old form up to date.
"""

import json
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import fields, is_dataclass
from functools import cache, lru_cache
from types import NoneType, UnionType
from typing import Any, Literal, TypeVar, Union, get_args, get_origin, get_type_hints

from azul_aurum.core.errors import InvalidInput
from azul_aurum.core.language import _
from azul_aurum.core.protocol import Game
from azul_aurum.records import Record, ScoreSheet
from azul_aurum.records.loading import as_sheet, from_bytes
from azul_aurum.records.record import read_record

VERSION = 1
MAX_LENGTH = 2_000_000
_PLAIN = (str, int, bool, float, NoneType)


@cache
def _hints(kind: type) -> dict[str, Any]:
    hints = get_type_hints(kind)
    return {each.name: hints[each.name] for each in fields(kind)} if is_dataclass(kind) else hints


class _Writer:
    """Undo's history holds one game at many lengths, and one sheet many times over. Each is written once."""

    def __init__(self) -> None:
        self.games: list[Record] = []
        self.sheets: dict[int, tuple[int, ScoreSheet]] = {}

    def write(self, value: object) -> object:
        if isinstance(value, _PLAIN):
            return value
        if isinstance(value, Record):
            return [self._game(value), value.length, value.given_names, value.seats]
        if isinstance(value, ScoreSheet):
            return self.sheets.setdefault(id(value), (len(self.sheets), value))[0]
        if isinstance(value, range):
            return [value.start, value.stop]
        if isinstance(value, tuple) and not hasattr(value, "_fields"):
            return list(map(self.write, value))
        kind: type = type(value)
        return {name: self.write(getattr(value, name)) for name in _hints(kind)}

    def _game(self, record: Record) -> int:
        for number, game in enumerate(self.games):
            if game.goes_on_from(record):
                return number
            if record.goes_on_from(game):
                self.games[number] = record
                return number
        self.games.append(record)
        return len(self.games) - 1


class _Reader:
    def __init__(self, body: dict[str, Any], first: Game | None) -> None:
        self.games = [read_record(game, seed=int(game.pop("seed")), first=first) for game in body["games"]]
        self.sheets = [as_sheet(from_bytes(sheet.encode())) for sheet in body["sheets"]]

    def read(self, data: Any, shape: Any) -> Any:
        kind, parts = get_origin(shape) or shape, get_args(shape)
        if kind in (Union, UnionType):
            return None if data is None else self.read(data, parts[0])
        if kind is Record:
            number, length, names, seats = data
            return self.games[number].up_to(length).with_names(names).with_seats(seats)
        if kind is ScoreSheet:
            return self.sheets[data]
        if kind is range:
            return range(*data)
        if kind is tuple and type(data) is list:
            each = parts[:1] * len(data) if parts[-1] is ... else parts
            return tuple(self.read(*pair) for pair in zip(data, each, strict=True))
        if data in parts if kind is Literal else type(data) is kind or (type(data), kind) == (int, float):
            return data
        if isinstance(kind, type) and is_dataclass(kind):
            # Where a class is named, one of its subclasses may stand. Its fields tell which.
            kind = next(each for each in (kind, *kind.__subclasses__()) if data.keys() <= _hints(each).keys())
        given, hints = dict(zip(getattr(kind, "__parameters__", ()), parts, strict=True)), _hints(kind)
        if not hints:
            raise TypeError(f"{data!r} is not a {shape}")
        return kind(**{name: self.read(value, _filled(hints[name], given)) for name, value in data.items()})


def _filled(hint: Any, given: dict[TypeVar, object]) -> object:
    """`tuple[T, ...]` with what T stands for."""
    if isinstance(hint, TypeVar):
        return given[hint]
    return (
        hint[tuple(given[each] for each in wanted)]
        if (wanted := getattr(hint, "__parameters__", ()))
        else hint
    )


def _text(value: object) -> str:
    return json.dumps(value, separators=(",", ":"))


# A snapshot is taken after every click, and nearly all of the sheets in it are those of the last one.
@lru_cache(maxsize=512)
def _sheet_text(sheet: ScoreSheet) -> str:
    return sheet.to_bytes().decode()


def write(state: object) -> str:
    writer = _Writer()
    body = {
        "kind": type(state).__name__,
        "state": writer.write(state),
        "games": [{**game.to_data(), "seed": game.first.seed} for game in writer.games],
        "sheets": [_sheet_text(sheet) for _number, sheet in writer.sheets.values()],
    }
    text = _text(body)
    return f'{{"version":{VERSION},"check":{zlib.crc32(text.encode())},"body":{text}}}'


def read(text: str, shape: object, first: Game | None) -> Any:
    """`first` is the position that the call starts from, which knows more of its past than notation does."""
    if len(text) > MAX_LENGTH:
        raise ValueError("too long")
    data = json.loads(text)
    body = data["body"]
    if (data["version"], data["check"]) != (VERSION, zlib.crc32(_text(body).encode())):
        raise ValueError("another version, or damaged")
    if body["kind"] != getattr(shape, "__name__", None):
        raise ValueError("another controller's")
    return _Reader(body, first).read(body["state"], shape)


@contextmanager
def checked() -> Iterator[None]:
    """A snapshot can be wrong in any way at all, so whatever reading or showing it raises is a refusal."""
    try:
        yield
    except Exception as error:
        raise InvalidInput(_("The stored work is damaged, or is from a newer version.")) from error
