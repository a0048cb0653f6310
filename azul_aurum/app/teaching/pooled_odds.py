"""A question of chance in a shared class: pupils' guesses and tries are pooled, and shown on the projector."""

from collections import Counter
from dataclasses import dataclass, field, replace

from azul_aurum.app.base.abilities import Outcome
from azul_aurum.app.base.controller import Controller
from azul_aurum.app.base.controls import Button
from azul_aurum.app.base.screen import Screen
from azul_aurum.app.base.storage import Place
from azul_aurum.app.exercises.odds import BANDS, OddsController, OddsState, Tally, band_name, tries_so_far
from azul_aurum.app.teaching.live_class import LiveClass
from azul_aurum.app.teaching.projector import answer_bars, first_answers
from azul_aurum.core.language import _, sentences
from azul_aurum.draw.answers import Bar, answers_panel
from azul_aurum.draw.layout import Panel, Picture
from azul_aurum.draw.odds import convergence, source_rows
from azul_aurum.teach.learning.learner import Learner
from azul_aurum.teach.odds.marking import question_about
from azul_aurum.teach.odds.model import Odds, exact_answer


class PooledOdds(OddsController):
    """A pupil's question of chance, which tells the class how far they have got."""

    def __init__(self, alone: OddsController, place: Place, live: LiveClass) -> None:
        super().__init__(alone.odds, alone.start.seed)
        self.variant, self._place, self._live = alone.variant, place, live

    def with_learner(self, state: OddsState, learner: Learner) -> OddsState:
        # This is called after every change, and when the page is opened, so a restart of the server loses nothing.
        if state.guess is not None:
            self._live.note_odds(self._place.lesson, self._place.widget, learner.id, state)
        return state


def pooled(tallies: list[Tally]) -> Tally:
    """Return one tally of all these tries, as if each pupil had gone on where the one before stopped."""
    total = Tally()
    for each in tallies:
        points = {**dict(each.shares), each.tries: each.hits / each.tries}.items() if each.tries else ()
        shares = [
            (total.tries + tries, (total.hits + share * tries) / (total.tries + tries))
            for tries, share in points
        ]
        # Only the first few thousand tries need every point, since the chart's scale then closes up.
        shares = shares[-1:] if total.tries > 5000 else shares
        total = Tally(total.tries + each.tries, total.hits + each.hits, (*total.shares, *shares))
    return total


@dataclass(frozen=True)
class ClassOdds:
    guesses: tuple[int, ...] = ()
    tally: Tally = field(default_factory=Tally)
    answers: tuple[tuple[str, int], ...] = ()
    size: int = 0
    revealed: bool = False


class OddsProjector(Controller[ClassOdds]):
    """Shows everyone's tries in one chart and, after Reveal, the exact chance with the class's guesses and answers."""

    layout = "exercise"
    stored = False

    def __init__(self, odds: Odds, place: Place, live: LiveClass) -> None:
        super().__init__(ClassOdds())
        self._odds, self._asked, self._live = odds, (place.lesson, place.widget), live

    def with_learner(self, state: ClassOdds, learner: Learner) -> ClassOdds:
        pupils = self._live.odds.get(self._asked, {}).values()
        # Pupils with the same seed have made the very same tries, which count once.
        by_seed = {each.seed: each.tally for each in sorted(pupils, key=lambda each: each.tally.tries)}
        answers, size = first_answers(self._live, *self._asked)
        guesses = tuple(each.guess or 0 for each in pupils)
        tally = pooled([by_seed[seed] for seed in sorted(by_seed)])
        return ClassOdds(guesses, tally, answers, max(size, len(guesses)), state.revealed)

    def outcome(self, before: ClassOdds, state: ClassOdds) -> Outcome:
        return Outcome("")

    def show(self, state: ClassOdds) -> Screen:
        odds, tally = self._odds, state.tally
        exact = float(odds.chance) if state.revealed else None
        chart = [convergence(tally.shares, exact)] if tally.tries else []
        so_far = tries_so_far(tally) if tally.tries else _("Everyone's tries will show here, in one chart.")
        screen = Screen(
            heading=odds.question,
            status=_("{count} of {size} have guessed.", count=len(state.guesses), size=state.size),
            context=str(state.revealed),
        )
        label = _("Back to the question") if state.revealed else _("Reveal")
        turn = Button(
            "reveal",
            label,
            primary=not state.revealed,
            on_click=lambda: replace(state, revealed=not state.revealed),
            style="big-status",
        )
        if state.revealed:
            picture = Picture([[self._guesses(state), *self._answers(state)], chart])
            message = sentences(*odds.working, exact_answer(odds.chance), so_far if tally.tries else "")
        else:
            source = [panel for row in source_rows(odds, None, brief=bool(chart)) for panel in row]
            picture, message = Picture([[*source, *chart]]), so_far
        return screen._replace(picture=picture, message=message).with_actions(turn)

    def _guesses(self, state: ClassOdds) -> Panel:
        counts, chance = Counter(state.guesses), 100 * self._odds.chance
        bars = [
            Bar("", band_name(low, high), counts[at], low <= chance <= high)
            for at, (low, high) in enumerate(BANDS)
        ]
        shown = [bar for bar in bars if bar.pupils or bar.right]
        return answers_panel("guesses", _("Guesses"), shown, clickable=False)

    def _answers(self, state: ClassOdds) -> list[Panel]:
        if not (self._odds.method and state.answers):
            return []
        bars = answer_bars(question_about(self._odds), state.answers)
        return [answers_panel("answers", _("First answers"), bars, clickable=False)]
