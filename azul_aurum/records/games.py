"""The description of each game, and the part of a file that says which one it holds."""

import re
import unicodedata
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, fields
from typing import Any, Protocol, TypeVar

from azul_aurum import aurum, azul
from azul_aurum.aurum import notation as aurum_notation
from azul_aurum.aurum.rules import SIDES
from azul_aurum.azul import notation as azul_notation
from azul_aurum.azul.rules import FACTORIES
from azul_aurum.core.errors import InvalidInput, Problems, refusing_at
from azul_aurum.core.language import N_, _, either, player_name
from azul_aurum.core.protocol import Game, check_seats
from azul_aurum.core.text import MAX_TEXT, list_of, one_of, quoted, with_nearest
from azul_aurum.records import aurum_sheet, azul_sheet
from azul_aurum.records.files import read_keys
from azul_aurum.records.upgrading import unnamed_options

MAX_NAME = 40

Entry = TypeVar("Entry")
Result = TypeVar("Result")
Options = TypeVar("Options", contravariant=True)

Rules = azul.Rules | aurum.Rules


class Scorer(Protocol[Entry, Result, Options]):
    """What a score sheet needs of a game. An entry is one side's round. `azul_sheet` and `aurum_sheet` fit this."""

    FIELDS: tuple[str, ...]

    def side_names(self, names: Sequence[str]) -> list[str]: ...
    def read_entry(self, fields: Mapping[str, object], players: int, rules: Options) -> Entry: ...
    def write_entry(self, entry: Entry, rules: Options) -> dict[str, object]: ...
    def score_entries(
        self, earlier: Sequence[Result], entries: Sequence[Entry], sides: Sequence[str], rules: Options
    ) -> Result: ...
    def overcounts(
        self, earlier: Sequence[Sequence[Entry]], entries: Sequence[Entry], rules: Options
    ) -> list[str]:
        """Return a sentence for each thing of which a round needs more than the box and the deal allow."""

    def totals(self, results: Sequence[Result]) -> tuple[int, ...]: ...
    def winners(self, results: Sequence[Result]) -> tuple[int, ...]: ...


@dataclass(frozen=True)
class GameKind:
    """The one description of a game. A higher layer keeps what it needs of each game in a table, by name."""

    name: str
    title: str
    """A catalogue entry: pass it to `_` when showing it."""
    game: type[azul.Game] | type[aurum.Game]
    view: type[azul.View] | type[aurum.View]
    rules: type[azul.Rules] | type[aurum.Rules]
    sides: Mapping[int, tuple[tuple[int, ...], ...]] = field(hash=False)
    """The seats of each side, for each number of players."""
    deal_key: str
    """The key under which a saved game holds each round's deal."""
    secret_hands: bool
    read_saved: Callable[[str, int | None], Game]
    """Reads a position as `game.parse` does, but accepts one that has `overcounts`."""
    scorer: Scorer[Any, Any, Any]

    def __reduce__(self) -> tuple[object, ...]:
        return kind_of, (self.name,)  # The scorer is a module, which cannot be pickled.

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


_ALONE = {players: tuple((seat,) for seat in range(players)) for players in FACTORIES}
AZUL = GameKind(
    "azul", N_("Azul"), azul.Game, azul.View, azul.Rules, _ALONE, "factories",
    secret_hands=False, read_saved=azul_notation.read_game, scorer=azul_sheet,
)  # fmt: skip
AURUM = GameKind(
    "aurum", N_("Aurum"), aurum.Game, aurum.View, aurum.Rules, SIDES, "hands",
    secret_hands=True, read_saved=aurum_notation.read_game, scorer=aurum_sheet,
)  # fmt: skip
GAMES = {kind.name: kind for kind in (AZUL, AURUM)}


def kind_of(given: object) -> GameKind:
    """Return the description of a game, given a position, a view, or the game's name however it was typed."""
    found = (kind for kind in GAMES.values() if isinstance(given, kind.game | kind.view))
    return next(found, None) or GAMES[one_of(given, GAMES)]


def read_set_up(data: Mapping[str, object], problems: Problems) -> tuple[GameKind, Game | None]:
    """Return the game that a file holds, and its table before the first deal, or None if the seats are faulty."""
    for key in ("game", "players", "rounds"):
        if data.get(key) is None:
            problems.add(_("The file has no {key}.", key=quoted(key)))
    problems.check()
    with refusing_at("game"):
        kind = kind_of(data["game"])
    known, rules = [option.name for option in fields(kind.rules)], None
    for name in known:
        if name in data:
            problems.add(_("The option {name} belongs inside “rules”.", name=quoted(name)))
    with problems.at("rules"):
        given = {} if data.get("rules") is None else data["rules"]
        rules = _read_rules(kind, known, given, unnamed_options(data, kind.name))
    with problems.at():
        players, first_player = check_seats(data["players"], data.get("first_player", 0), kind.sides)
        return kind, kind.new(players, 0, first_player, rules, manual=True)
    return kind, None


def _read_rules(kind: GameKind, known: Sequence[str], given: object, unnamed: Mapping[str, str]) -> Rules:
    problems = Problems()
    options: dict[str, Any] = {**unnamed, **read_keys(given, known, problems)}
    for name in options:
        if name not in known:
            problem = _(
                "There is no option {name}. This game has {names}.", name=quoted(name), names=either(known)
            )
            problems.add(with_nearest(problem, name, known))
    with problems.at():
        rules = kind.rules(**{name: options[name] for name in known if name in options})
    problems.check()
    return rules


def check_names(given: object, players: int) -> tuple[str, ...]:
    """Read a name for each seat, or none at all. An empty name stands for "Player 2" and so on."""
    names = list_of(() if given is None else given)
    if len(names) not in (0, players):
        raise InvalidInput(
            _(
                "This game has {players} players, so it needs {players} names, not {count}.",
                players=players,
                count=len(names),
            )
        )
    tidied = tuple(map(_read_name, names))
    return tidied if any(tidied) else ()


def _read_name(given: object) -> str:
    """Return a name without line breaks or terminal codes, and refuse one that is too long.

    Accents are joined to their letters, so that fonts find them.
    """
    if isinstance(given, str) and len(given) <= MAX_TEXT and given.encode(errors="replace").decode() == given:
        plain = re.sub(r"[\x00-\x1f\x7f-\x9f]", " ", re.sub(r"\x1b\[[0-9;]*m", "", given))
        name = unicodedata.normalize("NFC", plain).strip()
        # Normalising splits some letters into three, so marks do not count, or a saved name could be refused.
        letters = sum(not unicodedata.category(letter).startswith("M") for letter in name)
        if letters <= MAX_NAME and len(name) <= 3 * MAX_NAME:
            return name
    raise InvalidInput(
        _("A name is text of at most {most} characters, unlike {name}.", most=MAX_NAME, name=quoted(given))
    )


def shown_names(given: Sequence[str]) -> tuple[str, ...]:
    return tuple(name or player_name(seat) for seat, name in enumerate(given))
