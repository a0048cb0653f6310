"""Opening a file of any kind that the package saves."""

from collections.abc import Mapping
from typing import Any

from azul_aurum.core.errors import InvalidInput, Problems
from azul_aurum.core.language import _
from azul_aurum.core.text import one_of
from azul_aurum.records.files import FilePath, decode, read_file
from azul_aurum.records.record import Record, read_record
from azul_aurum.records.sheet import KIND, ScoreSheet, read_sheet


def load(path: FilePath) -> Record | ScoreSheet:
    """Open a saved game, replaying and checking every move, or a score sheet."""
    return from_bytes(read_file(path))


def from_bytes(content: bytes) -> Record | ScoreSheet:
    data, problems = decode(content), Problems()
    with problems.at("kind"):
        kind = one_of(data.get("kind") or _kind_by_content(data), ("game", KIND))
    problems.check()
    return read_sheet(data) if kind == KIND else read_record(data)


def _kind_by_content(data: Mapping[str, Any]) -> str:
    match data.get("rounds"):
        case [{"sides": _sides}, *_later] if "moves" not in data["rounds"][0]:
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
