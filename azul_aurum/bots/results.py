"""What came of a match."""

from dataclasses import dataclass
from fractions import Fraction
from math import sqrt
from statistics import NormalDist
from typing import NamedTuple

from azul_aurum.core.language import _, ngettext

CONFIDENCE = 0.95


class GameOutcome(NamedTuple):
    """How one game of a match ended. The tuples have an item for each bot. A team's seat is the lower of its two."""

    seed: int
    rounds: int
    seats: tuple[int, ...]
    scores: tuple[int, ...]
    won: tuple[bool, ...]

    def share(self, bot: int) -> Fraction:
        """Return a bot's share of the win. A shared win is split, so that the win rates add up to 1."""
        return Fraction(self.won[bot], sum(self.won))


class Standing(NamedTuple):
    """One bot's results. `low` and `high` are the ends of a 95% confidence interval for `win_rate`."""

    name: str
    wins: float
    win_rate: float
    low: float
    high: float
    mean_score: float


def wilson_interval(wins: float, games: int) -> tuple[float, float]:
    """Return the 95% Wilson confidence interval for a win rate.

    Unlike "the rate, give or take two standard errors", it stays honest near 0% and 100%.
    """
    if not games:
        return 0.0, 1.0
    z = NormalDist().inv_cdf((1 + CONFIDENCE) / 2)
    middle, half = wins + z * z / 2, z * sqrt(wins * (games - wins) / games + z * z / 4)
    low, high = (middle - half) / (games + z * z), (middle + half) / (games + z * z)
    return (low if wins else 0.0), (high if wins < games else 1.0)


@dataclass(frozen=True)
class MatchResult:
    """The result of a match, as `match` returns it. If it was `cancelled`, it has the games played until then.

    >>> len(bots.match("aurum", ["greedy", "random"], games=2, workers=1, progress=False).rows)
    4
    """

    game: str
    names: tuple[str, ...]
    outcomes: tuple[GameOutcome, ...]
    cancelled: bool = False

    @property
    def games(self) -> int:
        """The number of games that were played."""
        return len(self.outcomes)

    @property
    def standings(self) -> tuple[Standing, ...]:
        """Each bot's results, in order: `name`, `wins`, `win_rate` between `low` and `high` (95%), and `mean_score`."""
        return tuple(map(self._standing, range(len(self.names))))

    @property
    def rows(self) -> list[dict[str, int | float | str]]:
        """A row for each bot in each game, for `pandas.DataFrame` or `csv.DictWriter`."""
        return [
            {
                "game": number,
                "seed": outcome.seed,
                "rounds": outcome.rounds,
                "bot": name,
                "seat": outcome.seats[bot],
                "score": outcome.scores[bot],
                "win": float(outcome.share(bot)),
            }
            for number, outcome in enumerate(self.outcomes, 1)
            for bot, name in enumerate(self.names)
        ]

    def _standing(self, bot: int) -> Standing:
        wins = float(sum(outcome.share(bot) for outcome in self.outcomes))
        points, games = sum(outcome.scores[bot] for outcome in self.outcomes), self.games or 1
        return Standing(
            self.names[bot], wins, wins / games, *wilson_interval(wins, self.games), points / games
        )

    def __repr__(self) -> str:
        if self.cancelled:
            title = ngettext("Stopped after {n} game.", "Stopped after {n} games.", self.games)
        else:
            title = ngettext("{n} game played.", "{n} games played.", self.games)
        lines = [
            _(
                "{name} won {rate} (95% confidence interval: {low} to {high}).",
                name=standing.name,
                rate=f"{standing.win_rate:.1%}",
                low=f"{standing.low:.1%}",
                high=f"{standing.high:.1%}",
            )
            for standing in self.standings
            if self.games
        ]
        return "\n".join([title, *lines])
