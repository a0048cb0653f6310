"""A game with its history."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import asdict, dataclass, field, replace
from functools import lru_cache
from typing import Any, NamedTuple

from azul_aurum.aurum.notation import seed_of
from azul_aurum.core.errors import IllegalMove, InvalidInput, Problems, refusing_at, with_place
from azul_aurum.core.language import _, player_name
from azul_aurum.core.protocol import Game, Move
from azul_aurum.core.text import list_of, quoted, yes_or_no
from azul_aurum.records.files import FilePath, encode, read_keys, write_file
from azul_aurum.records.games import GAMES, GameKind, check_names, kind_of, read_set_up
from azul_aurum.records.upgrading import start_position

PERSON = "person"


def usual_name(seat: int, who: str) -> str:
    """Return what a seat is called if nobody has named it. `who` is "person" or the name of a bot."""
    return player_name(seat) if who == PERSON else _("Bot {number}", number=seat + 1)


class Turn(NamedTuple):
    """One move, with the positions before and after it.

    The fields are untyped, as is `Record.game`, so that callers can use either game's own members.
    """

    before: Any
    move: Any
    after: Any

    @property
    def ends_round(self) -> bool:
        return bool(self.after.is_over or self.after.round != self.before.round)


@dataclass(frozen=True)
class Record:
    """A game with its history. Get one from `start`, `load` or a table's `record`. It never changes.

    >>> record = Record.start(azul.Game.parse("factories=RRRY/BBKW")).play("1R2").play("2B2")
    >>> [turn.move for turn in record.turns]
    [<Move 1R2>, <Move 2B2>]
    """

    _positions: tuple[Game, ...]
    # What led from each position to the next: a move, or None for a hand-entered deal.
    _steps: tuple[Move | None, ...]
    _names: tuple[str, ...]
    seats: tuple[str, ...] = field(default=(), compare=False)
    """Who sits in each seat: "person" or a bot's name. It is empty if that is not known."""

    @staticmethod
    def start(game: Game, *, names: Sequence[str] | None = None) -> "Record":
        """Begin a record at a `game` of Azul or Aurum. `names` has one name for each seat.

        >>> Record.start(azul.Game.new(), names=["Ann", "Bo"]).names
        ('Ann', 'Bo')
        """
        if not any(isinstance(game, kind.game) for kind in GAMES.values()):
            raise InvalidInput(_("Expected {kind}, but got {value}.", kind="Game", value=quoted(game)))
        return Record((game,), (), check_names(names, game.players))

    @property
    def game(self) -> Any:
        """The last position."""
        return self._positions[-1]

    @property
    def first(self) -> Any:
        """The position that the record starts from."""
        return self._positions[0]

    @property
    def names(self) -> tuple[str, ...]:
        """Each seat's name. One that was given none is called "Player 2", or "Bot 2" if a bot sits there."""
        seated = zip(self.given_names, self.seats or (PERSON,) * self.game.players, strict=True)
        return tuple(name or usual_name(seat, who) for seat, (name, who) in enumerate(seated))

    @property
    def given_names(self) -> tuple[str, ...]:
        return self._names or ("",) * self.game.players

    @property
    def turns(self) -> tuple[Turn, ...]:
        """Each `move`, with the positions `before` and `after` it."""
        return tuple(turn for turn in self._history() if turn.move is not None)

    @property
    def results(self) -> tuple[Any, ...]:
        """Each finished round itemised, as a game's `last_round` is."""
        return tuple(turn.after.last_round for turn in self.turns if turn.ends_round)

    @property
    def rows(self) -> list[dict[str, int | str]]:
        """A row for each move, for `pandas.DataFrame` or `csv.DictWriter`. `score` is the mover's before it.

        >>> Record.start(azul.Game.parse("factories=RRRY/BBKW"), names=["Ann", "Bo"]).play("1R3").rows
        [{'turn': 1, 'round': 1, 'seat': 0, 'player': 'Ann', 'move': '1R3', 'score': 0}]
        """
        names = self.names
        return [
            {
                "turn": number,
                "round": before.round,
                "seat": before.to_move,
                "player": names[before.to_move],
                "move": str(move),
                "score": before.scores[before.to_move],
            }
            for number, (before, move, _after) in enumerate(self.turns, 1)
        ]

    @property
    def last_move(self) -> Any:
        """The move that led to `game`, or None."""
        return self._steps[-1] if self._steps else None

    @property
    def warnings(self) -> tuple[str, ...]:
        """What is impossible in the position that a saved game starts from."""
        return tuple(with_place("start", problem) for problem in self._positions[0].overcounts())

    def play(self, move: object) -> "Record":
        """Return the record with one more `move`: one of `game.legal_moves()`, or its text.

        >>> Record.start(azul.Game.parse("factories=RRRY")).play("1R2").game.centre
        'Y'
        """
        move = self.game.read_move(move)
        return self._then(move, self.game.play(move))

    def deal(self, deal: Sequence[str]) -> "Record":
        """Return the record with a manual game's next `deal`: a string for each factory, or for each seat's hand.

        >>> Record.start(azul.Game.new(manual=True)).deal(["BBYW", "RRKW", "YYYY", "BKKW", "RRRB"]).game.phase
        'take'
        """
        return self._then(None, self.game.deal(deal))

    def undo(self) -> "Record":
        """Return the record without its last move or hand-entered deal.

        >>> Record.start(azul.Game.parse("factories=RRRY")).play("1R2").undo().turns
        ()
        """
        return self.up_to(self.length - 1) if self._steps else self

    @property
    def length(self) -> int:
        """The number of moves and hand-entered deals in the record."""
        return len(self._steps)

    def up_to(self, length: int) -> "Record":
        """Return the record cut short after this many moves and hand-entered deals."""
        return Record(self._positions[: length + 1], self._steps[:length], self._names, self.seats)

    def goes_on_from(self, other: "Record") -> bool:
        """Return whether this record was made by playing on from the other, or is the same."""
        return self.length >= other.length and self._positions[other.length] is other.game

    def with_seed(self, seed: int) -> "Record":
        """Return the record with another seed for the rounds that are still to be dealt."""
        game = self.game.with_dealer(manual=self.game.manual, seed=seed)
        return replace(self, _positions=(*self._positions[:-1], game))

    def with_seats(self, seats: object) -> "Record":
        named = check_names(seats, self.game.players)
        if not all(named):
            raise InvalidInput(_("Every seat needs “person” or the name of a bot."))
        return replace(self, seats=tuple(PERSON if seat.lower() == PERSON else seat for seat in named))

    def with_names(self, names: object) -> "Record":
        return replace(self, _names=check_names(names, self.game.players))

    def save(self, path: FilePath) -> None:
        """Write the record as JSON to `path`, for `load` or a table to open.

        >>> Record.start(aurum.Game.new()).save("game.json")
        """
        write_file(path, self.to_bytes())

    def to_bytes(self) -> bytes:
        return encode(self.to_data())

    def to_data(self) -> dict[str, object]:
        first = self._positions[0]
        kind = kind_of(first)
        data = {
            "game": first.name,
            "rules": asdict(first.rules),
            "players": first.players,
            "first_player": first.first_player,
        }
        if self._names:
            data["names"] = list(self._names)
        if self.seats:
            data["seats"] = list(self.seats)
        if first.manual:
            data["manual"] = True
        rounds: list[dict[str, list[str]]] = []
        if not _is_beginning(first):
            data["start"] = str(first)
        if first.to_move is not None:
            rounds.append(
                {"moves": []} if "start" in data else {kind.deal_key: first.as_dealt(), "moves": []}
            )
        for before, move, after in self._history():
            if move is not None:
                rounds[-1]["moves"].append(str(move))
            if move is None or (after.round != before.round and not after.needs_deal):
                rounds.append({kind.deal_key: after.as_dealt(), "moves": []})
        return {**data, "rounds": rounds}

    def _then(self, step: Move | None, game: Game) -> "Record":
        return Record((*self._positions, game), (*self._steps, step), self._names, self.seats)

    def _history(self) -> Iterator[Turn]:
        return map(Turn, self._positions, self._steps, self._positions[1:])

    def __repr__(self) -> str:
        return f"<Record of {len(self.turns)} moves: {self.game}>"


@lru_cache(maxsize=256)  # A table stores its game after every click.
def _is_beginning(game: Game) -> bool:
    """Return whether a position is the start of a game, so that a file needs only its deal and no "start"."""
    fresh = kind_of(game).new(game.players, 0, game.first_player, game.rules, manual=True)
    try:
        fresh = fresh if game.needs_deal else fresh.deal(game.as_dealt())
    except InvalidInput:
        return False
    return str(fresh) == str(game.with_dealer(manual=True))


def read_record(data: Mapping[str, object], *, seed: int | None = None, first: Game | None = None) -> Record:
    """Make a record from a saved game's data, by replaying and checking every deal and move.

    A file keeps neither the `seed` for later deals, nor the tricks that came before its `first` position.
    """
    kind, record, rounds, manual = _read_header(data)
    if first and str(known := first.with_dealer(manual=True)) == str(record.first):
        record = replace(record, _positions=(known,))
    for number, entry in enumerate(rounds, record.game.round):
        with refusing_at(_("round {number}", number=number)):
            record = _replay_round(record, number, entry, kind.deal_key)
    return _with_dealer(record, seed, manual=manual)


def _read_header(data: Mapping[str, object]) -> tuple[GameKind, Record, list[object], bool]:
    """Return a saved game's kind, its record before any move, its unread rounds, and whether it is dealt by hand."""
    problems = Problems()
    kind, game = read_set_up(data, problems)
    if game and data.get("start") is not None:
        with problems.at("start"):
            start = kind.read_saved(start_position(data, kind.name), None)
            if (start.players, start.rules) != (game.players, game.rules):
                raise InvalidInput(_("This position has other players or rules than the rest of the file."))
            game = start.with_dealer(manual=True)
    if game:
        record = Record.start(game)
        with problems.at("names"):
            record = record.with_names(data.get("names"))
        with problems.at("seats"):
            record = record.with_seats(data.get("seats"))
    with problems.at("rounds"):
        rounds = list_of(data["rounds"])
    with problems.at():
        manual = data.get("manual") is not None and yes_or_no(data["manual"], "manual")
    problems.check()
    return kind, record, rounds, manual


def _replay_round(record: Record, number: int, given: object, deal_key: str) -> Record:
    problems = Problems()
    entry: dict[str, Any] = read_keys(given, (deal_key, "moves"), problems)
    problems.check()
    if record.game.is_over:
        raise InvalidInput(_("The game was already over."))
    if record.game.round != number:
        raise InvalidInput(_("The round before it is not finished."))
    if record.game.needs_deal:
        if deal_key not in entry:
            raise InvalidInput(_("The file has no {key}.", key=quoted(deal_key)))
        record = record.deal(entry[deal_key])
    for count, move in enumerate(list_of(entry.get("moves", [])), 1):
        try:
            record = record.play(move)
        except (IllegalMove, InvalidInput) as error:
            raise InvalidInput(
                _("Move {number}, {move}, fails. {problem}", number=count, move=quoted(move), problem=error)
            ) from None
    return record


def _with_dealer(record: Record, seed: int | None, *, manual: bool) -> Record:
    """Give a replayed record the dealer that its game had.

    A file is replayed with each deal entered by hand. Unless the game really was `manual`, those steps are folded into
    the moves before them. With no `seed`, later deals follow from the record's own positions.
    """
    seed = seed_of(record.first, record.game) if seed is None else seed
    history = list(zip((None, *record._steps), record._positions, strict=True))
    kept: list[tuple[Move | None, Game]] = []
    for at, (step, game) in enumerate(history):
        if at and step is None and not manual:
            step = kept.pop()[0]
        kept.append((step, game))
    positions = tuple(game.with_dealer(manual=manual, seed=seed) for _step, game in kept)
    return Record(positions, tuple(step for step, _game in kept[1:]), record._names, record.seats)
