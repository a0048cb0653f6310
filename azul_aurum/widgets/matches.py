"""Pick bots from menus, and play a match between them."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from itertools import count
from typing import Any

import ipywidgets

from azul_aurum import bots as built_in
from azul_aurum.bots.players import NAMES
from azul_aurum.bots.results import MatchResult
from azul_aurum.core.chance import seed_or_random
from azul_aurum.core.errors import Problems
from azul_aurum.core.language import _, ngettext, sentences
from azul_aurum.core.protocol import Bot
from azul_aurum.core.text import list_of, one_of
from azul_aurum.draw import picture
from azul_aurum.records.games import GAMES
from azul_aurum.widgets.base import Widget
from azul_aurum.widgets.controls import flow
from azul_aurum.widgets.job import Cancelled, Job, Progress
from azul_aurum.widgets.screen import Action, Screen

LENGTHS = (12, 24, 60, 120, 300, 1200)
"""Each divides by 2, 3 and 4, so that every bot has every seat equally often."""


class Contest:
    def __init__(self, game: str, entrants: Mapping[str, Bot | str], seed: int) -> None:
        self.game, self.entrants, self.seed = game, entrants, seed
        self.sides: list[str | None] = [*list(entrants)[:2], *[None] * (2 if game == "azul" else 1)]
        self.games = 60
        self.result: MatchResult | None = None
        self.running = False

    @property
    def line_up(self) -> dict[str, Bot | str]:
        chosen = [name for name in self.sides if name is not None]
        return {
            f"{name} #{place}" if chosen.count(name) > 1 else name: self.entrants[name]
            for place, name in enumerate(chosen, 1)
        }

    def begin(self) -> Callable[..., MatchResult]:
        """The next match, ready to play on another thread. Each has new deals."""
        play = partial(built_in.match, self.game, self.line_up, games=self.games, seed=self.seed)
        self.seed, self.result = self.seed + 1, None
        return play

    def choose(self, side: int, name: str | None) -> None:
        self.sides[side] = name

    def click(self, spot: str) -> None:
        """Nothing in the picture is clickable."""

    def press(self, action: str) -> None:
        self.result = self.begin()(progress=False)

    def screen(self) -> Screen:
        shown = self.result or MatchResult(self.game, tuple(self.line_up), ())
        play = Action("play", _("Play the match"), not self.running, primary=True)
        return Screen(picture(shown), message=self._message(), actions=(play,))

    def _message(self) -> str:
        if self.result:
            return verdict(self.result)
        if self.running:
            return _("The bots are playing. Cancel keeps the games so far.")
        slow = _("The strong bot thinks before each move, so start with a few games.")
        teams = _("Two bots play as two teams; three play alone.")
        return sentences(
            _("Pick the bots and the number of games."),
            teams * (self.game == "aurum"),
            slow * ("strong" in self.line_up.values()),
        )


def verdict(result: MatchResult) -> str:
    stopped = ngettext("Stopped after {n} game.", "Stopped after {n} games.", result.games) * result.cancelled
    best, *others = sorted(result.standings, key=lambda standing: -standing.win_rate)
    if best.low > others[0].high:
        return sentences(stopped, _("{bot} wins more often than luck would explain.", bot=best.name))
    return sentences(stopped, _("The top bars overlap, so luck could explain this. Try more games."))


class MatchWidget(Widget):
    controller: Contest

    def __init__(self, contest: Contest) -> None:
        super().__init__(contest)
        self.job = Job(self)
        self.menus = [
            self.watch(
                ipywidgets.Dropdown(
                    description=_("Bot {number}", number=side + 1),
                    # A menu treats None as no choice at all, so "nobody" is the empty name.
                    options=[(_("nobody"), "")] * (side > 1) + [(name, name) for name in contest.entrants],
                    value=chosen or "",
                ),
                partial(lambda side, name: contest.choose(side, name or None), side),
            )
            for side, chosen in enumerate(contest.sides)
        ]
        self.games = self.watch(
            ipywidgets.Dropdown(description=_("Games"), options=LENGTHS, value=contest.games),
            partial(setattr, contest, "games"),
        )
        self.add_class("aa-beside")
        self.arrange(self.job, flow(*self.menus, self.games), beside=True)

    @property
    def result(self) -> MatchResult | None:
        """The latest match."""
        return self.controller.result

    def press(self, action: str) -> None:
        with self.guard():
            contest, play = self.controller, self.controller.begin()
            seed = contest.seed

            def keep(result: MatchResult) -> None:
                if contest.seed == seed:
                    contest.result = result

            self.job.start(partial(self._play, play, keep), keep)

    def _play(
        self, play: Callable[..., MatchResult], keep: Callable[[MatchResult], None], progress: Progress
    ) -> MatchResult:
        stopped = False

        def report(done: int, total: int) -> None:
            nonlocal stopped
            try:
                progress(done, total)
            except Cancelled:
                stopped = True

        result = play(progress=report, cancel=lambda: stopped)
        if stopped:
            # A cancelled job's result is dropped, but the games so far are worth showing.
            with self.guard():
                keep(result)
        return result

    def refresh(self, refusal: str = "") -> None:
        self.controller.running = self.job.running
        super().refresh(refusal)


def match(game: str, bots: Sequence[Bot] | Mapping[str, Bot] = (), *, seed: int | None = 0) -> Widget:
    """Matches of "azul" or "aurum" between the built-in bots and any `bots` of your own."""
    problems, entrants = Problems(), dict[str, Bot | str]()
    with problems.at("game"):
        game = one_of(game, GAMES)
    problems.check()
    with problems.at("bots"):
        own = bots.items() if isinstance(bots, Mapping) else [(None, bot) for bot in list_of(bots)]
        entries: list[Any] = [*own, *((None, name) for name in NAMES)]
        for label, bot in entries:
            # No game is played: this is how `bots.match` would name the bot, or refuse it.
            trial = built_in.match(game, [bot, "random"], progress=False, cancel=lambda: True)
            name = base = str(label or trial.names[0])
            copies = count(2)
            while name in entrants:
                name = f"{base} {next(copies)}"
            entrants[name] = bot
    problems.check()
    return MatchWidget(Contest(game, entrants, seed_or_random(seed)))
