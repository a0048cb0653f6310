"""What both tables share: the record, the seats, undo and redo, and the bots' turns."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from random import Random
from typing import Any, NamedTuple

from azul_aurum import bots
from azul_aurum.bots.matches import bot_name
from azul_aurum.bots.players import NAMES
from azul_aurum.bots.referee import raised, refused
from azul_aurum.core.chance import seed_from
from azul_aurum.core.errors import IllegalMove, InvalidInput, Problems
from azul_aurum.core.language import _, player_name
from azul_aurum.core.protocol import Bot, no_turn
from azul_aurum.core.text import list_of, one_of
from azul_aurum.records import Record
from azul_aurum.widgets.screen import Action, Screen

PERSON = "person"
Seat = str | Bot


class Sitting(NamedTuple):
    record: Record
    seats: tuple[Seat, ...]


def check_seats(given: Sequence[Seat], players: int | None = None) -> tuple[Seat, ...]:
    problems, seats = Problems(), list[Seat]()
    for number, seat in enumerate(list_of(given)):
        with problems.at(player_name(number)):
            seats.append(seat if callable(seat) else one_of(seat, (PERSON, *NAMES)))
    problems.check()
    if players not in (None, len(seats)):
        raise InvalidInput(
            _("This game has {players} players, not {count}.", players=players, count=len(seats))
        )
    return tuple(seats)


class Table(ABC):
    def __init__(self, record: Record, seats: Sequence[Seat], seed: int) -> None:
        self.record, self.seats = record, check_seats(seats, record.game.players)
        self.held = False
        """The bots wait for Continue."""
        self.coming: Any = None
        """A bot's move that is on show just before it is made."""
        self.version = 0
        """Counts changes, so that a bot's answer to an older position is dropped."""
        self._seed = seed
        self._undone: list[Sitting] = []
        self._replaced: Sitting | None = None
        self._jumped()

    @property
    def game(self) -> Any:
        return self.record.game

    @property
    def people(self) -> list[int]:
        return [seat for seat, who in enumerate(self.seats) if who == PERSON]

    @property
    def names(self) -> list[str]:
        return [
            name or (player_name(seat) if who == PERSON else _("Bot {number}", number=seat + 1))
            for seat, (name, who) in enumerate(zip(self.record.given_names, self.seats, strict=True))
        ]

    @property
    def person_to_move(self) -> bool:
        return self.game.to_move in self.people and not self.paused

    @property
    def hintable(self) -> Any:
        """The position, if a person is to move in it and may be given a hint."""
        return self.game if self.person_to_move else None

    @property
    def bot_due(self) -> bool:
        return self.game.to_move not in (None, *self.people) and not (self.paused or self.held)

    @property
    @abstractmethod
    def paused(self) -> bool:
        """Whether the table is showing what has just happened, and waits for a button."""

    @abstractmethod
    def click(self, spot: str) -> None: ...

    @abstractmethod
    def move_list(self) -> list[str]: ...

    @abstractmethod
    def _screen(self) -> Screen: ...

    @abstractmethod
    def _press(self, action: str) -> None: ...

    @abstractmethod
    def _moved(self, before: Any) -> None:
        """React to the move that was just made from `before`."""

    @abstractmethod
    def _reset(self) -> None:
        """Forget selections and pauses: the position was replaced."""

    def showtime(self, move: Any) -> tuple[float, float]:
        """For how many beats to show a bot's turn before its move is announced, and then before it is made."""
        return 1, 0

    def screen(self) -> Screen:
        screen = self._screen()
        actions = [*screen.actions]
        if self.game.to_move is not None and not self.paused and (self.held or not self.people):
            actions.append(Action("hold", _("Continue") if self.held else _("Pause"), primary=self.held))
        return screen._replace(actions=tuple(actions))

    def history_actions(self) -> list[Action]:
        """Shown apart from the other actions, so that a double click on one of those never undoes."""
        return [
            Action("undo", _("Undo"), self._undo_target() is not None),
            Action("redo", _("Redo"), bool(self._undone)),
        ]

    def press(self, action: str) -> None:
        if action == "hold":
            self.held, self.coming = not self.held, None
            self.version += 1
        elif action == "undo" and (target := self._undo_target()):
            self._undone.append(Sitting(self.record, self.seats))
            if self._replaced and target.record is self._replaced.record:
                self._replaced = None
            self._go_to(target)
        elif action == "redo" and self._undone:
            target = self._undone.pop()
            if target.record.first != self.record.first:
                self._replaced = Sitting(self.record, self.seats)
            self._go_to(target)
        else:
            self._press(action)

    def play(self, move: Any) -> None:
        before, self.record = self.game, self.record.play(move)
        self._undone.clear()
        self.coming = None
        self.version += 1
        self._moved(before)

    def deal(self, text: Any) -> None:
        self.record = self.record.deal(text)
        self._undone.clear()
        self._jumped()

    def start(self, record: Record, seats: Sequence[Seat]) -> None:
        """Begin or open another game. Undo brings this one back."""
        seats = check_seats(seats, record.game.players)
        if self.record.turns:
            self._replaced = Sitting(self.record, self.seats)
        self.record, self.seats, self.held = record, seats, False
        self._undone.clear()
        self._jumped()

    def reseat(self, seats: Sequence[Seat], names: Sequence[str]) -> None:
        """Change who plays, in the middle of a game."""
        self.record, self.seats = self.record.with_names(names), check_seats(seats, self.game.players)
        self._undone = [
            Sitting(record.with_names(names), self.seats)
            if record.first == self.record.first
            else Sitting(record, old)
            for record, old in self._undone
        ]
        self._jumped()

    def bot_thought(self) -> Callable[[], Any]:
        """The due bot's thinking, safe to run on another thread. It is given its view and nothing else."""
        game = self.game
        who = self.seats[game.to_move]
        bot = bots.make(game.name, who) if isinstance(who, str) else who
        view, rng = game.view(game.to_move), Random(seed_from(self._seed, len(self.record.turns)))

        def think() -> Any:
            try:
                move = bot(view, rng)
            except Exception as error:
                if isinstance(who, str):
                    raise
                raise InvalidInput(*raised(bot_name(who), error)) from error
            try:
                game.play(move)
            except (IllegalMove, InvalidInput) as error:
                raise InvalidInput(*refused(bot_name(who), move, error)) from error
            return game.read_move(move)

        return think

    def _check_turn(self) -> int:
        """The seat of the person who may click now."""
        if self.game.to_move is None:
            raise no_turn(self.game)
        if self.game.to_move not in self.people:
            raise IllegalMove(
                "not-your-turn", _("Wait for {player} to move.", player=self.names[self.game.to_move])
            )
        return int(self.game.to_move)

    def _waiting(self) -> str:
        """What to say when it is no person's turn."""
        if self.game.needs_deal:
            return _(
                "Round {number} is waiting for its deal. Type it in the box below.", number=self.game.round
            )
        if self.held:
            return _("The bots are paused. Press Continue.")
        return _("{player} is thinking…", player=self.names[self.game.to_move])

    def _was_decision(self, before: Any, move: Any) -> bool:
        """Whether Undo should stop before this move."""
        return not self.people or before.to_move in self.people

    def _undo_target(self) -> Sitting | None:
        record = self.record
        while (earlier := record.undo()) is not record:
            if earlier.game.needs_deal or self._was_decision(earlier.game, record.last_move):
                return Sitting(earlier, self.seats)
            record = earlier
        return self._replaced

    def _go_to(self, sitting: Sitting) -> None:
        self.record, self.seats = sitting
        self._jumped()
        self.held = self.game.to_move not in (None, *self.people) and (not self.people or bool(self._undone))

    def _jumped(self) -> None:
        self.coming = None
        self.version += 1
        self._reset()
