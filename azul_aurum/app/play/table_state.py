"""A table's state: its game with Undo's history, and whatever is half done or on show."""

from collections.abc import Collection
from dataclasses import dataclass, replace
from typing import Any, NamedTuple, NoReturn

from azul_aurum.app.base.history import History
from azul_aurum.app.base.screen import Tone
from azul_aurum.app.play.names import names_in
from azul_aurum.core.errors import IllegalMove
from azul_aurum.core.language import _, both, is_you, you
from azul_aurum.core.protocol import Game, Move, no_turn_error
from azul_aurum.records.games import kind_of
from azul_aurum.records.record import PERSON as PERSON
from azul_aurum.records.record import Record
from azul_aurum.teach.coach.findings import Findings

Picked = tuple[str, ...]
"""The spots and buttons that have been clicked towards a move."""
LAST_TRICK = "last trick"
"""The button that shows Aurum's last trick again. It is among the picked while that trick is on show."""


class ClickResult(NamedTuple):
    """The result of one click: either all that has been picked towards a move so far, or the whole move."""

    picked: Picked = ()
    move: Move | None = None
    is_sure: bool = False
    """Whether the player has already been asked about the move, and so needs no second tap."""


@dataclass(frozen=True)
class Moment:
    """One step of Undo's history. It holds nothing that would show one person's cards to the next."""

    record: Record
    pauses: int = 0
    """How many screens about the last move are still to be seen."""
    asks_about_bids: bool = True
    """Whether everyone who holds gold is asked about changing a bid, as when a position has just been opened."""
    bid_requests: tuple[tuple[int, int], ...] = ()
    """Each seat that has asked to change a bid at its next chance, with the seat whose bid card it chose."""
    early_bids: tuple[tuple[int, str], ...] = ()
    """At a shared table for three, each seat that has chosen its bid before its turn, with that move."""


@dataclass(frozen=True)
class SetUp:
    """The set-up of a game, as filled in so far. `names` and `seats` have an entry for every seat there could be."""

    players: int
    first: int
    """The seat that plays first, or -1 for any."""
    names: tuple[str, ...]
    seats: tuple[str, ...]
    rules: tuple[str, ...]
    """The value of each of the game's options, as text."""
    manual: bool
    """Whether each deal is typed in."""
    with_friends: bool = False
    """Whether each seat is chosen by itself, and not as one person against bots."""
    on_own_phones: bool = False
    """Whether friends want to play from their own phones, which needs a shared table."""
    shows_options: bool = False
    """Whether its second page is on show."""
    is_first: bool = False
    """Whether no game has been started yet, so that there is none to go back to."""
    opening: Record | None = None
    """A saved game that waits to be told who sits where."""


class Hint(NamedTuple):
    """A hint that was asked for. It is shown only with the same position and the same hands in sight."""

    position: Game
    open_hands: bool
    findings: Findings | None = None
    """What each move is worth, or None while that is being worked out."""
    depth: int = 0
    """Which of the coach's efforts gave the findings."""
    is_final: bool = False
    """Whether the coach has stopped thinking."""


@dataclass(frozen=True)
class TutorState:
    """Whether the tutor is on, and what it has said."""

    choice: bool | None = False
    """Whether it was turned on or off. With None, it is on unless the learner `has_learned` the game."""
    heard: frozenset[tuple[int | None, str]] = frozenset()
    """The key of each tip that has been given, with the seat that alone could see it, if there was one."""
    given_in_a_row: int = 0
    scored_at: int = 0
    """The record's length when the player last worked out their own score, or chose not to."""
    doubtful_move: str = ""
    """A move that waits while the tutor warns about it."""
    # These three come from the stored learner.
    has_learned: bool = False
    known: frozenset[str] = frozenset()
    can_score: bool = False

    @property
    def is_on(self) -> bool:
        return not self.has_learned if self.choice is None else self.choice


@dataclass(frozen=True)
class TableState:
    history: History[Moment]
    bot_seed: int = 0
    next_seed: int = 0
    """The seed with which the next new game is dealt."""
    pace: str = "normal"
    picked: Picked = ()
    holder: int | None = None
    """The seat that has said that it holds the device."""
    bot_move: str = ""
    """A bot's move that is on show just before it is made."""
    bots_paused: bool = False
    """Whether the bots wait for Continue."""
    pause_is_running: bool = False
    """Whether a timed pause will end by itself. One that Undo or a reload comes back to waits for Continue."""
    open_hands: bool = False
    typed_deal: str = ""
    """The text of a deal that is being typed in."""
    hint: Hint | None = None
    set_up: SetUp | None = None
    """The set-up, while it is on show in the table's place."""
    other_games: tuple[str, ...] = ()
    """The snapshot, as JSON, of each other game that waits to be continued."""
    choosing_game: bool = False
    """Whether the list of those games is on show in the table's place."""
    tutor: TutorState = TutorState()
    own_seats: tuple[int, ...] | None = None
    """At a shared table, the seat of this device, or none for a spectator. It is None at any other table."""
    raised: str = ""
    """At a shared table, the move that one more tap will make."""

    @property
    def record(self) -> Record:
        return self.history.now.record

    @property
    def game(self) -> Any:
        return self.record.game

    @property
    def paused(self) -> bool:
        """Whether the table has stopped to show a finished trick, or a round's scoring. See also `bots_paused`."""
        return self.history.now.pauses > 0

    @property
    def people(self) -> list[int]:
        return [seat for seat, who in enumerate(self.record.seats) if who == PERSON]

    @property
    def is_shared(self) -> bool:
        """Whether each person has a device of their own."""
        return self.own_seats is not None

    @property
    def people_here(self) -> list[int]:
        """The people who are looking at this screen."""
        return self.people if self.own_seats is None else list(self.own_seats)

    @property
    def names(self) -> tuple[str, ...]:
        own = self.own_seats or ()
        return tuple(you() if seat in own else name for seat, name in enumerate(names_in(self.record)))

    @property
    def person_to_move(self) -> bool:
        return self.game.to_move in self.people and not self.paused

    @property
    def is_turn_here(self) -> bool:
        """Whether the person to move is at this screen."""
        return self.person_to_move and self.game.to_move in self.people_here

    @property
    def viewer(self) -> int | None:
        """The seat whose secrets may be on screen; None when the whole room is looking."""
        if len(self.people_here) == 1:
            return self.people_here[0]
        if self.is_shared:
            return None
        if self.open_hands:
            return int(self.game.to_move) if self.person_to_move else None
        return None if self.person_to_move and self.holder != self.game.to_move else self.holder

    def with_hint(self, hint: Hint | None) -> "TableState":
        return replace(self, hint=hint)

    def in_sight(self) -> tuple[Game, Collection[int]]:
        """Return the position, and the seats whose secrets are on screen."""
        if self.open_hands:
            return last_in_play(self.record), range(self.game.players)
        return last_in_play(self.record), () if self.viewer is None else (self.viewer,)

    def tone_for(self, winners: Collection[int]) -> Tone:
        """Return the tone for a win by these seats. It is good only if a lone person is among them."""
        return "good" if len(self.people_here) == 1 and self.people_here[0] in winners else "plain"

    def headline(self) -> str:
        """Say who has won the game, which must be over."""
        winners = self.game.winners
        names = [self.names[seat] for seat in winners]
        is_shared = sum(side[0] in winners for side in kind_of(self.game).sides[self.game.players]) > 1
        if any(map(is_you, names)):
            if is_shared:
                return _("You share the win!")
            return _("You win!") if len(names) == 1 else _("Your team wins!")
        if is_shared:
            return _("{players} share the win", players=both(names))
        if len(names) == 1:
            return _("{player} wins", player=names[0])
        return _("{players} win", players=both(names))

    def with_pauses(self, pauses: int) -> "TableState":
        return replace(self, history=self.history.amended(replace(self.history.now, pauses=pauses)))

    def refuse_click(self, _spot: str) -> NoReturn:
        """Say why a click in the picture does nothing while it is no person's turn."""
        if self.game.to_move is None:
            raise no_turn_error(self.game)
        player = names_in(self.record)[self.game.to_move]
        raise IllegalMove("not-your-turn", _("Wait for {player} to move.", player=player))

    def waiting_message(self) -> str:
        """Say what the table is waiting for, while it is no person's turn."""
        if self.game.needs_deal:
            return _("Type in the deal for round {number}.", number=self.game.round)
        if self.bots_paused:
            return _("The bots are paused.")
        player = self.names[self.game.to_move]
        if is_you(player):
            return _("A bot is playing for you.")
        return _("{player} is thinking…", player=player)


def last_in_play(record: Record) -> Game:
    """Return the last position that still has its pieces, since a game that is over has been cleared away."""
    game: Game = record.undo().game if record.game.is_over else record.game
    return game
