"""A shared table as the server holds it: who sits there, what they have chosen, and the only copy of their game."""

import secrets
from dataclasses import dataclass, replace
from random import Random
from typing import NamedTuple

from azul_aurum.app.base.history import History
from azul_aurum.app.play import turns
from azul_aurum.app.play.games import parts_of
from azul_aurum.app.play.setup import EASY, MEDIUM
from azul_aurum.app.play.table_state import PERSON, Moment, TableState
from azul_aurum.app.together.vote import Vote
from azul_aurum.core.chance import pick, secret_seed
from azul_aurum.core.errors import InvalidInput
from azul_aurum.core.language import LANGUAGES, _, speaking, you
from azul_aurum.core.protocol import Game
from azul_aurum.core.text import quoted
from azul_aurum.core.values import replaced
from azul_aurum.records import Record
from azul_aurum.records.games import GAMES, GameKind, check_names
from azul_aurum.teach.learning.learner import plain_name

MOST_GUESTS = 4
BOT = "bot"
"""Stands for a bot where a guest's id is expected."""


class Guest(NamedTuple):
    """Someone who has sat down."""

    id: str
    """Their id on the server, which is never sent to a page."""
    name: str


@dataclass(frozen=True)
class Choices:
    """What is chosen before a game, where everyone at the table can see it."""

    game: str
    players: int = 0
    """How many play, bots included. With 0, it is the game's usual number, or more if more have sat down."""
    level: str = EASY
    partner: str = ""
    """Where there are teams, the id of the first guest's partner, or `BOT`. Otherwise it is the second guest."""
    rules: tuple[tuple[str, str], ...] = ()
    """Each of the game's options that has been changed, with its value as text."""
    hints: bool = False
    open_hands: bool = False
    pace: str = "normal"
    position: str = ""
    """A position to start from, in place of a fresh deal."""


@dataclass(frozen=True)
class SharedTable:
    number: int
    guests: tuple[Guest, ...]
    """In the order in which they sat down."""
    choices: Choices
    moment: Moment | None = None
    """The game, or None until it starts."""
    game_id: str = ""
    seats: tuple[str, ...] = ()
    """The id of the guest who owns each seat, or `BOT`. The record says whether a bot is playing for them."""
    bot_move: str = ""
    seen_score: frozenset[str] = frozenset()
    """The guests who have finished looking at the round that has just ended."""
    want_rematch: frozenset[str] = frozenset()
    is_overdue: bool = False
    """Whether the table has waited a long time for somebody."""
    vote: Vote | None = None
    """In the class's game against the bot, the vote on the present move. It is None at any other table."""

    @property
    def kind(self) -> GameKind:
        return GAMES[self.choices.game]

    @property
    def players(self) -> int:
        usual = 4 if self.kind.secret_hands else 2
        return max(self.choices.players or usual, len(self.guests), min(self.kind.sides))

    @property
    def has_teams(self) -> bool:
        return len(self.kind.sides[self.players]) < self.players

    @property
    def has_room(self) -> bool:
        return not self.moment and len(self.guests) < MOST_GUESTS

    @property
    def is_over(self) -> bool:
        return bool(self.moment and self.moment.record.game.is_over)

    @property
    def is_between_rounds(self) -> bool:
        """Whether the table waits for its guests to look at a round's scores."""
        if not (self.moment and self.moment.pauses):
            return False
        return self.moment.record.game.last_round is not self.moment.record.undo().game.last_round

    def guest(self, id: str) -> Guest | None:
        return next((each for each in self.guests if each.id == id), None)

    def state(self) -> TableState:
        """Return the game as an ordinary table's state, with nobody looking at it."""
        assert self.moment
        return TableState(
            History(self.moment),
            pace=self.choices.pace,
            bot_move=self.bot_move,
            pause_is_running=True,
            own_seats=(),
        )

    def with_state(self, state: TableState) -> "SharedTable":
        """Return the table with the game of a state that was made from `state()`."""
        table = replace(self, moment=state.history.now, bot_move=state.bot_move)
        has_moved = not self.moment or state.record.length != self.moment.record.length
        if has_moved and self.vote:
            table = replace(table, vote=Vote())
        if state.paused and not has_moved:
            return table
        return replace(table, seen_score=frozenset(), is_overdue=False)

    def playing(self) -> list[Guest]:
        """Return the guests for whom no bot is playing."""
        assert self.moment
        return [each for each in self.guests if self.moment.record.seats[self.seats.index(each.id)] == PERSON]

    def awaited(self) -> list[Guest]:
        """Return the guests for whom the game is waiting."""
        if not self.moment or self.is_over:
            return []
        if self.is_between_rounds:
            return [each for each in self.playing() if each.id not in self.seen_score]
        state = self.state()
        return [
            each for each in self.guests if state.person_to_move and self.seats[state.game.to_move] == each.id
        ]

    def joined_by(self, id: str, name: str) -> "SharedTable":
        """Return the table with one more guest. Refuse a name that would not tell them from the others."""
        name = read_guest_name(name)
        if any(plain_name(each.name) == plain_name(name) for each in self.guests):
            raise InvalidInput(_("Someone at this table is called {name}. Add a letter.", name=quoted(name)))
        return replace(self, guests=(*self.guests, Guest(id, name)))

    def left_by(self, id: str) -> "SharedTable":
        """Return the table without a guest. In a game, a bot has their seat from then on."""
        table = self
        if self.moment and id in self.seats:
            table = self if self.is_over else self.played_by(id, MEDIUM)
            table = replace(table, seats=replaced(self.seats, self.seats.index(id), BOT))
        return replace(table, guests=tuple(each for each in self.guests if each.id != id))

    def played_by(self, id: str, who: str) -> "SharedTable":
        """Return the table with a guest's seat played by a bot of this name, or by `PERSON` again."""
        if not self.moment or id not in self.seats:
            return self
        record, seat = self.moment.record, self.seats.index(id)
        moment = replace(self.moment, record=record.with_seats(replaced(record.seats, seat, who)))
        bot_move = "" if record.game.to_move == seat else self.bot_move
        table = replace(self, moment=moment, bot_move=bot_move, is_overdue=False)
        return table.with_state(turns.play_forced_moves(table.state()))

    def seating(self) -> tuple[str, ...]:
        """Return who would own each seat if the game started now."""
        seats = [*(each.id for each in self.guests), *[BOT] * (self.players - len(self.guests))]
        if self.has_teams:
            first, *others = seats
            partner = others.pop(others.index(self.choices.partner) if self.choices.partner in others else 0)
            seats = [first, others[0], partner, others[1]]
        return tuple(seats)

    def started(self) -> "SharedTable":
        """Return the table with a new game. The seed that deals its first round deals no other."""
        seats, choices = self.seating(), self.choices
        game: Game
        if choices.position:
            game = self.kind.game.parse(choices.position, seed=secret_seed())
        else:
            game = self.kind.new(
                self.players, secret_seed(), pick(range(self.players), Random()), self.rules()
            )
        names = [guest.name if (guest := self.guest(id)) else "" for id in seats]
        players = [self._bot_for(seat, seats) if id == BOT else PERSON for seat, id in enumerate(seats)]
        record = Record.start(game, names=names).with_seats(players).with_seed(secret_seed())
        game_id, vote = secrets.token_hex(8), self.vote and Vote()
        return SharedTable(self.number, self.guests, choices, Moment(record), game_id, seats, vote=vote)

    def rules(self) -> object:
        options = parts_of(self.choices.game).options()
        chosen: dict[str, object] = {name: options[name].read(value) for name, value in self.choices.rules}
        return self.kind.rules(**chosen)  # type: ignore[arg-type]

    def _bot_for(self, seat: int, seats: tuple[str, ...]) -> str:
        """Return the bot for an empty seat. A person's partner is never an easy one."""
        helps_a_person = self.has_teams and seats[seat - 2] != BOT
        return MEDIUM if helps_a_person and self.choices.level == EASY else self.choices.level


def read_guest_name(given: str) -> str:
    """Return a guest's name, tidied. Refuse one that is empty, or that others would read as meaning themselves."""
    name = "".join(check_names([given], 1))
    if not plain_name(name):
        raise InvalidInput(_("Type your name first, so that the others know who you are."))
    if plain_name(name) in map(_word_for_you, LANGUAGES):
        raise InvalidInput(
            _("Everyone is called {name} on their own screen. Choose another name.", name=quoted(name))
        )
    return name


def _word_for_you(language: str) -> str:
    with speaking(language):
        return plain_name(you())
