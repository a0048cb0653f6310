"""The games by name, and the part of a file that says which one it holds."""

import re
import unicodedata
from collections.abc import Mapping, Sequence
from dataclasses import asdict, fields
from typing import Any, NamedTuple

from azul_aurum import aurum, azul
from azul_aurum.core.errors import InvalidInput, Problems
from azul_aurum.core.language import _, either
from azul_aurum.core.text import list_of, one_of, quoted

MAX_NAME = 40


class Kind(NamedTuple):
    game: Any
    rules: Any
    deal_key: str


GAMES = {"azul": Kind(azul.Game, azul.Rules, "factories"), "aurum": Kind(aurum.Game, aurum.Rules, "hands")}


def kind_of(name: object) -> Kind:
    return GAMES[one_of(name, GAMES)]


def read_game_kind(data: Mapping[str, Any]) -> Kind:
    """Which game a file holds, once it has the keys that every file needs."""
    problems = Problems()
    for key in ("game", "players", "rounds"):
        if data.get(key) is None:
            problems.add(_("The file has no {key}.", key=quoted(key)))
    problems.check()
    with problems.at("game"):
        kind = kind_of(data["game"])
    problems.check()
    return kind


def write_rules(rules: Any) -> dict[str, Any]:
    """Only the options that differ from the defaults."""
    defaults = asdict(type(rules)())
    return {name: value for name, value in asdict(rules).items() if value != defaults[name]}


def read_rules(kind: Kind, given: object) -> Any:
    options, known = mapping_of(given), [field.name for field in fields(kind.rules)]
    problems = Problems()
    for name in options:
        if name not in known:
            problems.add(
                _("There is no option {name}. This game has {names}.", name=quoted(name), names=either(known))
            )
    with problems.at():
        rules = kind.rules(**{name: options[name] for name in known if name in options})
    problems.check()
    return rules


def mapping_of(value: object) -> Mapping[str, Any]:
    if not isinstance(value, Mapping):
        raise InvalidInput(
            _("Expected names with values in curly brackets, but got {value}.", value=quoted(value))
        )
    return value


def check_names(given: Sequence[str] | None, players: int) -> tuple[str, ...]:
    """A name for each seat, or none at all. An empty name stands for "Player 2" and so on."""
    names = list_of(() if given is None else given)
    if len(names) not in (0, players):
        raise InvalidInput(
            _(
                "This game has {players} players, so it needs {players} names, not {count}.",
                players=players,
                count=len(names),
            )
        )
    for name in names:
        if (
            not isinstance(name, str)
            or len(name) > MAX_NAME
            or name.encode(errors="replace").decode() != name
        ):
            raise InvalidInput(
                _(
                    "A name is text of at most {most} characters, unlike {name}.",
                    most=MAX_NAME,
                    name=quoted(name),
                )
            )
    tidied = tuple(_one_line(str(name)) for name in names)
    return tidied if any(tidied) else ()


def _one_line(name: str) -> str:
    """Without line breaks or terminal codes, and with accents joined to their letters so that fonts find them."""
    plain = re.sub(r"[\x00-\x1f\x7f-\x9f]", " ", re.sub(r"\x1b\[[0-9;]*m", "", name))
    return unicodedata.normalize("NFC", plain).strip()
