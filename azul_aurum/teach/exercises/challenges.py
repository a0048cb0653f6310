"""Challenges: goals to reach by playing. Only the outcome is judged, and the other side defends as well as it can."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from math import inf
from random import Random
from typing import Any, Generic, NamedTuple, Protocol, TypeVar

from azul_aurum import bots
from azul_aurum.core.chance import seed_from
from azul_aurum.core.errors import InvalidInput
from azul_aurum.core.language import _, paragraphs
from azul_aurum.core.overlays import Scene
from azul_aurum.core.protocol import Game, Move
from azul_aurum.records.games import kind_of
from azul_aurum.teach.exercises.model import Question, Step

MAX_POSITIONS = 20_000

G = TypeVar("G", bound=Game)
M = TypeVar("M", contravariant=True)


class Narrator(Protocol[G, M]):
    """How one game's moves are shown and told in an exercise. Each game's `narrator` module is one."""

    BETWEEN_MOVES: str
    """A regular expression for what separates the moves of a walk."""

    def read(self, position: str) -> G: ...
    def subject(self, start: G, game: G, goal: "Goal[G]") -> object: ...

    def preface(self, start: G, goal: "Goal[G]") -> str:
        """Return a sentence on anything that is shown here but hidden in a real game, or ""."""

    def narrate(self, start: G, game: G, move: M, goal: "Goal[G]") -> list[tuple[Step, bool]]:
        """Return the steps that tell what a move does, each with whether to stop and look at it."""

    def sensible(self, game: G) -> Sequence[Move]:
        """Return the legal moves, in an order where the first of equally good ones looks most natural."""

    def routine(self, game: G) -> Move | None:
        """Return the move to make without asking the learner in a guided round, if there is one."""


class Goal(NamedTuple, Generic[G]):
    """What a challenge asks for. Most fields are functions of the starting position and the present one."""

    text: Callable[[G, int], str]
    """Gives the task in words, from the starting position and the target."""
    hint: str
    finished: Callable[[G, G], bool]
    measure: Callable[[G, G], int]
    """Scores a finished attempt. Higher is better."""
    outcome: Callable[[G, G], str]
    """Says in words how an attempt ended."""
    needs: int | None = None
    """The measure to reach, or None for the best that can be forced."""
    least: float = -inf
    """The lowest measure that is worth asking for. A position whose best is lower is refused."""
    sign: int = 1
    """The target's sign: -1 where people name it as an amount to stay under, and otherwise 1."""
    advance: Callable[[G, Any], G] = lambda game, move: game.play(move)
    rivals: bool = False
    """Whether the other players' boards or hands are on show."""
    about_rival: bool = False
    """Whether it is judged by the next player's board, and not by the learner's."""
    one_trick: bool = False
    """Whether it ends with the trick, so that bids do not matter, nor the hands of those who have played."""
    then: Callable[[G, G], Question] | None = None
    """The question to ask at the end. Having one makes this a guided round, in which a bot advises and replies."""


class Reply(NamedTuple):
    """What follows a learner's move: the position at their next turn, the steps to stop at, and the news since."""

    game: Game
    stops: tuple[Step, ...]
    news: str
    scene: Scene
    """The last thing that happened."""


@dataclass(frozen=True)
class Challenge:
    """A goal on one position. It searches the moves to find what can be reached, and to play the other seats."""

    game: str
    kind: str
    position: str
    start: Game
    narrator: Narrator[Any, Any]
    goal: Goal[Any]
    target: int = 0
    text: str = ""
    hint: str = ""
    _bounds: dict[Game, tuple[float, float]] = field(default_factory=dict, compare=False, repr=False)

    @property
    def scene(self) -> Scene:
        return Scene(self.subject(self.start))

    def subject(self, game: Game) -> object:
        return self.narrator.subject(self.start, game, self.goal)

    def finished(self, game: Game) -> bool:
        return game != self.start and self.goal.finished(self.start, game)

    def reached(self, game: Game) -> bool:
        return self.finished(game) and self.value(game) >= self.target

    def in_reach(self, game: Game) -> bool:
        """Return whether the learner can still reach the target against the best defence."""
        return bool(self.goal.then) or self.value(game) >= self.target

    def value(self, game: Game, limit: float = inf) -> int:
        """Return the measure that the learner's side can force. A search of over `limit` positions is refused."""
        return int(self._search(game, -inf, inf, limit))

    def best(self, game: Game) -> Move:
        """Return the best move for whoever is to move or, in a guided round, the bot's advice."""
        if self.goal.then:
            advised = bots.make(self.game, "greedy")(game.view(game.to_move or 0), Random(seed_from(game)))
            return self.narrator.routine(game) or advised
        value = self.value(game)
        return next(
            move
            for move in self.narrator.sensible(game)
            if self._search(self.goal.advance(game, move), value - 1, value + 1, inf) == value
        )

    def _search(self, game: Game, low: float, high: float, limit: float) -> float:
        """Search by alpha-beta. The result is exact if it lies between `low` and `high`, and else only a bound."""
        if self.finished(game):
            return self.goal.measure(self.start, game)
        least, most = self._bounds.get(game, (-inf, inf))
        if least == most or least >= high or most <= low:
            return least if least >= high else most
        if len(self._bounds) > limit:
            raise InvalidInput(
                _("This position has too many ways to go on. Leave fewer tiles or cards to play.")
            )
        ours = any(
            {game.to_move, self.start.to_move} <= set(side) for side in kind_of(game).sides[game.players]
        )
        value = -inf if ours else inf
        for move in game.legal_moves():
            after = self.goal.advance(game, move)
            if ours:
                value = max(value, self._search(after, max(low, value), high, limit))
            else:
                value = min(value, self._search(after, low, min(high, value), limit))
            if value >= high if ours else value <= low:
                break
        self._bounds[game] = (value if value > low else least, value if value < high else most)
        return value

    def respond(self, game: Game, move: Move) -> Reply:
        """Play the learner's move and every reply to it."""
        stops, news, last = [], "", Step("", self.scene)
        while True:
            after = self.goal.advance(game, move)
            for last, stop in self.narrator.narrate(self.start, game, move, self.goal):
                news = paragraphs(news, last.caption)
                if stop:
                    stops.append(Step(news, last.scene))
                    news = ""
            game = after
            if self._asks(game) and not self.finished(game):
                return Reply(game, tuple(stops), news, last.scene)
            if self.finished(game):
                if self.goal.then and news:
                    # The question comes next, and would hide the round's last moves.
                    stops.append(Step(news, last.scene))
                elif stops and not news and not self.goal.then:
                    # The last stop is the end, which stays on show with the verdict.
                    news = stops.pop().caption
                return Reply(game, tuple(stops), news, last.scene)
            move = self.best(game)

    def _asks(self, game: Game) -> bool:
        """Return whether the learner must choose the next move."""
        return game.to_move == self.start.to_move and not (self.goal.then and self.narrator.routine(game))

    def working(self, game: Game) -> tuple[Step, ...]:
        """Return the steps of one way from an unfinished position to the goal, against the best defence."""
        steps = []
        while not self.finished(game):
            move = self.best(game)
            steps += [step for step, _stop in self.narrator.narrate(self.start, game, move, self.goal)]
            game = self.goal.advance(game, move)
        if self.goal.then:
            return (*steps, *self.goal.then(self.start, game).working)
        caption, scene = steps.pop()
        return (*steps, Step(paragraphs(caption, self.goal.outcome(self.start, game)), scene))


def round_over(start: Game, game: Game) -> bool:
    return game.last_round is not None


def guided_round(hint: str, question: Callable[[G, G], Question]) -> Goal[G]:
    """Make the goal of playing a round to its end, in any way, and then answering a question on its score."""
    return Goal(
        lambda start, target: _("Play to the end, then score it."),
        hint,
        round_over,
        lambda start, game: 1,
        lambda start, game: "",
        then=question,
    )
