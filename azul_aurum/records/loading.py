"""Opening a saved game or a score sheet, and telling what a file holds."""

import warnings
from collections.abc import Mapping

from azul_aurum.core.errors import InvalidInput, Problems, refusing_at
from azul_aurum.core.language import _
from azul_aurum.core.text import one_of
from azul_aurum.records.files import FilePath, decode, read_file, read_keys
from azul_aurum.records.record import Record, read_record
from azul_aurum.records.sheet import KIND, ScoreSheet, read_sheet

LEARNER = "learner"
_KEYS = ("kind", "game", "rules", "players", "first_player", "names", "seats", "manual", "start", "rounds")


def load(path: FilePath) -> Record | ScoreSheet:
    """Open a saved game, replaying and checking every move, or a score sheet."""
    return with_warnings(from_bytes(read_file(path)))


def with_warnings(opened: Record | ScoreSheet) -> Record | ScoreSheet:
    """Issue a Python warning for each impossible thing in an opened file, and return what was opened."""
    for warning in opened.warnings:
        warnings.warn(warning, stacklevel=3)
    return opened


def from_bytes(content: bytes) -> Record | ScoreSheet:
    return from_data(*read_kind(content))


def read_kind(content: bytes) -> tuple[str, Mapping[str, object]]:
    """Return what a file holds ("game", "scoresheet" or "learner"), and its data."""
    problems = Problems()
    data = read_keys(decode(content), ("kind", "rounds"), problems)
    problems.check()
    with refusing_at("kind"):
        return one_of(data.get("kind") or _kind_by_content(data), ("game", KIND, LEARNER)), data


def from_data(kind: str, data: Mapping[str, object]) -> Record | ScoreSheet:
    if kind == LEARNER:
        raise InvalidInput(_("This file holds a learner's answers, not a saved game or a score sheet."))
    problems = Problems()
    data = read_keys(data, _KEYS, problems)
    problems.check()
    return read_sheet(data) if kind == KIND else read_record(data)


def _kind_by_content(data: Mapping[str, object]) -> str:
    """Tell what a file holds from its other keys, for one that has no "kind"."""
    if "answers" in data and "rounds" not in data:
        return LEARNER
    match data.get("rounds"):
        case [dict(first), *_later]:
            keys = read_keys(first, ("sides", "moves"), Problems())
            if "sides" in keys and "moves" not in keys:
                return KIND
    return "game"


def as_game(opened: Record | ScoreSheet) -> Record:
    if isinstance(opened, ScoreSheet):
        raise InvalidInput(_("This file is a score sheet, not a saved game. Open it in the score keeper."))
    return opened


def as_sheet(opened: Record | ScoreSheet) -> ScoreSheet:
    if isinstance(opened, Record):
        raise InvalidInput(_("This file is a saved game, not a score sheet. Open it in the replay."))
    return opened
