"""Guess a chance, try it at random, then count it exactly."""

from collections.abc import Callable
from itertools import pairwise
from typing import NamedTuple

from azul_aurum.core.chance import seed_or_random
from azul_aurum.core.language import _, ngettext, sentences
from azul_aurum.core.overlays import Overlays
from azul_aurum.core.text import instance_of
from azul_aurum.draw import Picture
from azul_aurum.draw.odds import convergence, source_rows
from azul_aurum.teach.odds.cards import CardOdds
from azul_aurum.teach.odds.model import Odds, Try, exact_answer, percent
from azul_aurum.widgets.base import Widget
from azul_aurum.widgets.job import Job, Progress
from azul_aurum.widgets.screen import Action, Screen, Tone

BANDS = tuple(pairwise((0, 1, 10, 30, 50, 70, 90, 100)))
BATCHES = (1, 100, 10_000)
MOST_TRIES = 100_000
# The chart keeps about this many points for each tenfold growth in tries.
_DETAIL = 30


class Tally(NamedTuple):
    tries: int = 0
    hits: int = 0
    last: Try | None = None
    shares: tuple[tuple[int, float], ...] = ()


def band_name(low: int, high: int) -> str:
    if low == 0:
        return _("under {share}", share=f"{high}%")
    if high == 100:
        return _("over {share}", share=f"{low}%")
    return _("{low} to {high}", low=f"{low}%", high=f"{high}%")


class Experiment:
    def __init__(self, odds: Odds, seed: int) -> None:
        self.odds, self._seed = odds, seed
        self._reset()

    def _reset(self) -> None:
        self.guess: tuple[int, int] | None = None
        self.tally, self.revealed = Tally(), False

    def more(self, count: int) -> Callable[[Progress], Tally]:
        """The work of some more tries. It changes nothing here, so it can be cancelled."""
        (done, hits, last, shares), odds = self.tally, self.odds
        end = min(done + count, MOST_TRIES)
        stream = odds.tries(self._seed * MOST_TRIES + done)

        def work(progress: Progress) -> Tally:
            total, latest, points = hits, last, list(shares)
            for number, latest in zip(range(done + 1, end + 1), stream, strict=False):
                total += latest.hit
                if number == end or not points or number >= points[-1][0] * 10 ** (1 / _DETAIL):
                    points.append((number, total / number))
                if number % 500 == 0:
                    progress(number - done, count)
            return Tally(end, total, latest, tuple(points))

        return work

    def keep(self, tally: Tally) -> None:
        self.tally = tally

    def click(self, spot: str) -> None:
        """Nothing in the picture is clickable."""

    def press(self, action: str) -> None:
        kind, _space, number = action.partition(" ")
        if kind == "guess":
            self.guess = BANDS[int(number)]
        elif kind == "try":
            self.keep(self.more(int(number))(lambda done, total: None))
        elif kind == "exact":
            self.revealed = True
        else:
            self._reset()

    def screen(self) -> Screen:
        odds, tally = self.odds, self.tally
        if self.guess is None:
            guesses = tuple(Action(f"guess {n}", band_name(*band)) for n, band in enumerate(BANDS))
            return Screen(self._picture(), odds.question, _("Make a guess first."), actions=guesses)
        batches = [
            Action(
                f"try {count}",
                ngettext("Try once", "Try {count} times", count, count=f"{count:,}"),
                tally.tries < MOST_TRIES,
                primary=count == next((size for size in BATCHES if size > tally.tries), 0),
            )
            for count in BATCHES
        ]
        exact = Action("exact", _("Work it out"), not self.revealed, tally.tries >= BATCHES[-1])
        message, tone = self._message(*self.guess)
        return Screen(
            self._picture(), odds.question, message, tone, (*batches, exact, Action("reset", _("Reset")))
        )

    def _picture(self) -> Picture:
        odds, tally = self.odds, self.tally
        rows = source_rows(odds, tally.last)
        if tally.tries:
            rows.append([convergence(tally.shares, float(odds.chance) if self.revealed else None)])
        threats = (
            sorted(odds.threats) if isinstance(odds, CardOdds) and (tally.tries or self.revealed) else ()
        )
        return Picture(rows, Overlays(highlight=tuple(map(str, threats))))

    def _message(self, low: int, high: int) -> tuple[str, Tone]:
        odds, (tries, hits, last, _shares), guess = self.odds, self.tally, band_name(low, high)
        so_far = ""
        if last:
            so_far = ngettext(
                "It happened in {hits} of {count} try: {share}.",
                "It happened in {hits} of {count} tries: {share}.",
                tries,
                hits=f"{hits:,}",
                count=f"{tries:,}",
                share=percent(hits / tries),
            )
        if self.revealed:
            right = low <= 100 * odds.chance <= high
            verdict = _("Your guess was right.") if right else _("You guessed {guess}.", guess=guess)
            lines = [sentences(*odds.working), sentences(exact_answer(odds.chance), verdict), so_far]
            return "\n".join(filter(None, lines)), "good" if right else "plain"
        guessed = _("You guessed {guess}.", guess=guess)
        if not last:
            return sentences(guessed, _("Now try it, and see how often it happens.")), "plain"
        latest = _("The latest try: yes.") if last.hit else _("The latest try: no.")
        return "\n".join([guessed, latest, so_far]), "plain"


class OddsLab(Widget):
    controller: Experiment

    def __init__(self, experiment: Experiment) -> None:
        super().__init__(experiment)
        self.job = Job(self)
        self.add_class("aa-beside")
        self.arrange(self.job, beside=True)

    def press(self, action: str) -> None:
        with self.guard():
            if action == f"try {BATCHES[-1]}":
                self.job.start(self.controller.more(BATCHES[-1]), self.controller.keep)
                return
            if action != "exact":
                self.job.cancel()
            self.controller.press(action)

    def hidden(self) -> object:
        return self.controller.odds.chance


def odds(question: Odds, *, seed: int | None = 0) -> Widget:
    """Guess, simulate and then work out a `teach.tile_odds` or a `teach.card_odds`."""
    instance_of(question, Odds, "teach.tile_odds(…) / teach.card_odds(…)")  # type: ignore[type-abstract]
    return OddsLab(Experiment(question, seed_or_random(seed)))
