"""The description of each game, and the part of a file that says which one it holds."""

import re
import unicodedata
from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass, field, fields
from importlib import import_module
from typing import Any, TypeVar

from azul_aurum import aurum, azul
from azul_aurum.aurum.rules import SIDES
from azul_aurum.azul.rules import FACTORIES
from azul_aurum.core.errors import InvalidInput, Problems
from azul_aurum.core.language import N_, _, either
from azul_aurum.core.protocol import Game
from azul_aurum.core.text import list_of, one_of, quoted

MAX_NAME = 40


T = TypeVar("T")


@dataclass(frozen=True)
class GameKind:
    """The one description of a game. Shared code asks it, and never looks at the game's name."""

    name: str
    title: str
    """A catalogue entry: pass it to `_` when showing it."""
    game: type[azul.Game] | type[aurum.Game]
    view: type[azul.View] | type[aurum.View]
    rules: type[azul.Rules] | type[aurum.Rules]
    sides: Mapping[int, tuple[tuple[int, ...], ...]] = field(hash=False)
    """By number of players, the seats of each side."""
    deal_key: str
    secret_hands: bool

    def new(
        self,
        players: int,
        seed: int | None = None,
        first_player: int = 0,
        rules: Any = None,
        *,
        manual: bool = False,
    ) -> Game:
        return self.game.new(players, seed, first_player, rules, manual=manual)

    def part(self, shape: type[T]) -> T:
        """What a higher layer needs of this game: the `PART` in the game's own module beside `shape`'s."""
        layer = shape.__module__.rpartition(".")[0]
        found = import_module(f"{layer}.{self.name}").PART
        assert isinstance(found, shape)
        return found


_ALONE = {players: tuple((seat,) for seat in range(players)) for players in FACTORIES}
AZUL = GameKind("azul", N_("Azul"), azul.Game, azul.View, azul.Rules, _ALONE, "factories", secret_hands=False)
AURUM = GameKind("aurum", N_("Aurum"), aurum.Game, aurum.View, aurum.Rules, SIDES, "hands", secret_hands=True)
GAMES = {kind.name: kind for kind in (AZUL, AURUM)}


def kind_of(given: object) -> GameKind:
    """From a position, a view, or the game's name however it was typed."""
    found = (kind for kind in GAMES.values() if isinstance(given, kind.game | kind.view))
    return next(found, None) or GAMES[one_of(given, GAMES)]


def read_game_kind(data: Mapping[str, Any]) -> GameKind:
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


def read_rules(kind: GameKind, given: object) -> Any:
    options, known = mapping_of(given), [option.name for option in fields(kind.rules)]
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
