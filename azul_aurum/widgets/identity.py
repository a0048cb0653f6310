"""Work out a widget's identity: the hash of its call, under which its work and progress are stored.

The hash is the one that release 2.0 made, and must never change. So nothing here follows the present defaults or
the present format of a file, and tests/host/test_identity.py pins the result.
"""

import hashlib
import json
from collections.abc import Mapping
from dataclasses import asdict

from azul_aurum import aurum, azul
from azul_aurum.records import Record, ScoreSheet

_LEFT_OUT: dict[str, tuple[object, ...]] = {
    "wall": ("coloured",),
    "overbid": ("tricks",),
    "starting_gold": (True,),
    "team_gold": ("swap", "bid"),
}
"""The values of each option that are left out of the hash. List a new option with the value that changes nothing."""
_RECORD_KEYS = ("game", "players", "first_player", "names", "seats", "manual", "rounds")


def identity(call: str, arguments: Mapping[str, object]) -> str:
    """Return the call's name and a hash of its arguments, leaving out any that are None or empty."""
    given = {
        name: _notation(name, value) for name, value in arguments.items() if value is not None and value != ""
    }
    text = json.dumps(given, sort_keys=True, default=str)
    return f"{call} {hashlib.sha256(text.encode()).hexdigest()[:16]}"


def variant(arguments: Mapping[str, object]) -> str:
    """Return what tells apart two calls that have the same identity, so that each keeps its own work.

    `Rules()` and `Rules(team_gold="bid")` were equal in release 2.0, so both must find what it stored.
    """
    for value in arguments.values():
        given = value.first if isinstance(value, Record) else value
        rules = getattr(given, "rules", given)
        if isinstance(rules, aurum.Rules) and rules.team_gold == "bid":
            return "team_gold=bid"
    return ""


def _notation(name: str, value: object) -> object:
    """Return an argument as the plain data that release 2.0 hashed."""
    if isinstance(value, azul.Game | aurum.Game):
        # Only a table deals later rounds from the seed of its `start`.
        return _position(value) if name == "position" else [_position(value), value.seed]
    if isinstance(value, Record):
        return _record(value)
    if isinstance(value, ScoreSheet):
        return _sheet(value)
    return _options(value) if isinstance(value, azul.Rules | aurum.Rules) else value


def _options(rules: azul.Rules | aurum.Rules) -> dict[str, object]:
    return {name: value for name, value in asdict(rules).items() if value not in _LEFT_OUT[name]}


def _position(game: object) -> str:
    left_out = {f"{name}={value}" for name, values in _LEFT_OUT.items() for value in values}
    return " ".join(word for word in str(game).split(" ") if word not in left_out)


def _record(record: Record) -> dict[str, object]:
    data = record.to_data()
    start = {"start": _position(record.first)} if "start" in data else {}
    return (
        {key: data[key] for key in _RECORD_KEYS if key in data}
        | start
        | {"rules": _options(record.first.rules)}
    )


def _sheet(sheet: ScoreSheet) -> dict[str, object]:
    return {
        "format": 1,
        "kind": "scoresheet",
        "game": sheet.name,
        "rules": _options(sheet.rules),
        "players": sheet.players,
        "rounds": [{"sides": sides} for sides in sheet.written()],
        **({"names": sheet.given_names} if any(sheet.given_names) else {}),
    }
