"""What one device knows and has half done in the lobby or at a shared table."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from azul_aurum.app.play.table_state import Hint, Picked, TutorState
from azul_aurum.app.together.table import Choices, SharedTable


class ListedTable(NamedTuple):
    """A table as the lobby lists it."""

    number: int
    game: str
    names: tuple[str, ...]
    has_room: bool
    has_started: bool
    round: int = 0
    """The round under way, or 0 if there is none."""
    scores: tuple[tuple[str, int], ...] = ()
    """Each seat's name, or "" for a bot, with its score."""


@dataclass(frozen=True)
class HalfDone:
    """What a device has begun at one moment of a game. It is forgotten when the game moves on."""

    moment: str = ""
    picked: Picked = ()
    raised: str = ""
    hint: Hint | None = None
    steps_seen: int = 0
    """How many steps of a round's scoring have been stepped past."""


@dataclass(frozen=True)
class GuestState:
    # These are stored.
    name: str = ""
    """The name that was last typed."""
    tutors: Mapping[str, TutorState] = field(default_factory=dict)
    """The tutor of each game, by the game's name."""
    watching: int = 0
    """The number of the table that is being watched, or 0."""
    game_id: str = ""
    """The game that the tutor last followed."""

    # These come from the lobby.
    table: SharedTable | None = None
    """The table that this device sits at, or watches."""
    away: frozenset[str] = frozenset()
    """The ids of its guests who are not connected."""
    listed: tuple[ListedTable, ...] = ()
    """While it has no table, those that are in use."""
    pupils_here: int = 0
    """On the teacher's page, how many pupils are connected."""

    chosen_table: int | None = None
    """The table to sit down at, 0 for a new one, or None for the first that has room."""
    game_left: str = ""
    """The game that this device stopped watching, to which the host's screen must not go back by itself."""
    shows_options: bool = False
    plan: Choices = field(default_factory=lambda: Choices("azul", players=4))
    """What the teacher has chosen for the class's next games."""
    half_done: HalfDone = HalfDone()

    def tutor(self, game: str) -> TutorState:
        return self.tutors.get(game, TutorState(choice=None))


Change = Callable[[GuestState, Callable[[SharedTable], SharedTable]], GuestState]
"""Changes a state's table in the lobby, as that table is now, and returns the state brought up to date."""
