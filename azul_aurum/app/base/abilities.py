"""Protocols for the things that only some controllers do. A controller has an ability by having the protocol's methods.

The session and the hosts ask with `isinstance`, so the base class needs to know of none of them.
"""

from collections.abc import Callable
from typing import NamedTuple, Protocol, TypeVar, runtime_checkable

from azul_aurum.app.base.actions import Open
from azul_aurum.app.base.past_games import FinishedGame, PastGames, ReviewedGame
from azul_aurum.app.base.snapshots import Data
from azul_aurum.teach.learning.answers import Answered
from azul_aurum.teach.learning.learner import Learner
from azul_aurum.teach.learning.progress import Level, MissedWin, Recorded

S = TypeVar("S")
S_contra = TypeVar("S_contra", contravariant=True)


@runtime_checkable
class HasValue(Protocol[S]):
    """A table or a lab, whose position the user's own code can read and set."""

    def value(self, state: S) -> object:
        """Return the position, or None while it is impossible."""

    def with_value(self, state: S, given: object) -> S:
        """Return the state with another position. Raise IllegalMove or InvalidInput to refuse."""


@runtime_checkable
class OpensLinks(Protocol[S]):
    """A controller whose screen has a `share`."""

    def opened(self, state: S, content: bytes) -> S | Open:
        """Return the state or the view that shows what a shared link holds."""


@runtime_checkable
class ReopensView(Protocol):
    """A controller that opens a view with `stored_as`, which is then still open after a reload."""

    def reopened(self, snapshot: Data) -> Open | None:
        """Return the view that was stored in this controller's snapshot, if any."""


@runtime_checkable
class Exercise(Protocol):
    """A controller that may earn the learner a tick. It starts afresh for another learner."""

    can_be_mastered: bool


def is_exercise(controller: object) -> bool:
    return isinstance(controller, Exercise) and controller.can_be_mastered


@runtime_checkable
class FollowsLearner(Protocol[S]):
    """A controller that depends on what has happened in the rest of the course."""

    def with_learner(self, state: S, learner: Learner) -> S:
        """Return the state, brought up to date with the stored learner."""


class Outcome(NamedTuple):
    """The news about the learner that one event brings, such as an answer or a finished step."""

    level: Level = "tried"
    """How far the learner has got with the widget. An empty level records no visit."""
    answer: Answered | None = None
    spent: bool = False
    """Whether the widget's only question is now answered or given away."""
    right: bool | None = None
    """Whether the try that this event ended was right, or None if it ended none."""
    recorded: Recorded | None = None
    """An answer that the rules cannot mark again later, such as one to a teacher's own question."""
    part: str = ""
    """An ending for the widget's identity, if it has asked another question in its first one's place."""
    learner: Learner | None = None
    """A learner to replace the stored one. It is used only if there is no level."""
    newcomer: Learner | None = None
    """Someone who takes over the device. The progress of whoever had it is kept for them."""
    deleted_game: str = ""
    """The id of a past game to delete."""
    then: Callable[[], object] = lambda: None
    """A function that stores anything else, called once the learner is stored."""


@runtime_checkable
class ReportsOutcome(Protocol[S_contra]):
    """A controller that says what each event shows of the learner. Any other is recorded as tried."""

    def outcome(self, before: S_contra, state: S_contra) -> Outcome:
        """Return what the event that led from `before` to `state` shows."""


@runtime_checkable
class ReviewsGames(Protocol[S_contra]):
    """A controller that reviews games."""

    def missed_wins(self, state: S_contra) -> tuple[MissedWin, ...]:
        """Return the learner's own missed wins, which are kept as puzzles."""

    def reviewed_game(self, state: S_contra) -> ReviewedGame | None:
        """Return what the review has found, once it is done. That is kept with the past game."""


@runtime_checkable
class FinishesGames(Protocol[S_contra]):
    """A table, whose games are kept among the past games."""

    def finished_game(self, state: S_contra) -> FinishedGame | None:
        """Return the game on the table if it is over, and someone at this device played in it."""


@runtime_checkable
class FollowsPastGames(Protocol[S]):
    """A controller that shows the past games."""

    def with_past_games(self, state: S, games: PastGames) -> S:
        """Return the state, brought up to date with the stored games."""


@runtime_checkable
class HidesAnswer(Protocol):
    """A controller whose first screen does not show all that a check of the notebooks should compare."""

    def hidden_answer(self) -> object:
        """Return what the check should compare besides the screen."""


def hidden_answer(controller: object) -> object:
    return controller.hidden_answer() if isinstance(controller, HidesAnswer) else ""
