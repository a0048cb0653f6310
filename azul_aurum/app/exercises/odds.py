"""Guess a chance, try it at random, then work it out."""

from dataclasses import dataclass, replace
from fractions import Fraction
from functools import partial
from itertools import islice, pairwise

from azul_aurum.app.base.abilities import Outcome
from azul_aurum.app.base.controller import Controller, Progress, Work
from azul_aurum.app.base.controls import Button, Field, tool
from azul_aurum.app.base.screen import Screen, Tone
from azul_aurum.app.base.snapshots import Data, int_or_none
from azul_aurum.app.base.static_copy import StaticSection
from azul_aurum.app.exercises.walk import reset_button
from azul_aurum.core.chance import seed_from
from azul_aurum.core.language import _, ngettext, paragraphs, sentences
from azul_aurum.core.overlays import Overlays
from azul_aurum.draw.layout import Picture
from azul_aurum.draw.odds import convergence, source_rows
from azul_aurum.teach.learning.progress import Recorded
from azul_aurum.teach.odds.cards import CardOdds
from azul_aurum.teach.odds.marking import question_about, read_chance
from azul_aurum.teach.odds.model import Odds, Try, chance_in_words, exact_answer, percent

BANDS = tuple(pairwise((0, 1, 10, 30, 50, 70, 90, 100)))
BATCHES = (1, 100, 10_000)
MOST_TRIES = 100_000
# The chart keeps about this many points for each tenfold growth in tries.
_DETAIL = 30


@dataclass(frozen=True)
class Tally:
    """The random tries so far."""

    tries: int = 0
    hits: int = 0
    shares: tuple[tuple[int, float], ...] = ()
    """Points for the chart: a number of tries, and the share of them that were hits."""


@dataclass(frozen=True)
class OddsState:
    """How far a learner has got with one question about a chance."""

    seed: int
    guess: int | None = None
    tally: Tally = Tally()
    revealed: bool = False
    running: bool = False
    """Whether the largest batch is being tried."""
    is_working: bool = False
    """Whether they have stopped trying, and are working the chance out."""
    typed: str = ""
    given: Fraction | None = None
    """Their latest answer."""
    wants_hint: bool = False


def band_name(low: int, high: int) -> str:
    if low == 0:
        return _("under {share}", share=f"{high}%")
    if high == 100:
        return _("over {share}", share=f"{low}%")
    return _("{low} to {high}", low=f"{low}%", high=f"{high}%")


def tries_so_far(tally: Tally) -> str:
    return ngettext(
        "It happened in {hits} of {count} try: {share}.",
        "It happened in {hits} of {count} tries: {share}.",
        tally.tries,
        hits=f"{tally.hits:,}",
        count=f"{tally.tries:,}",
        share=percent(tally.hits / tally.tries),
    )


def _reset_button(state: OddsState) -> Button:
    return reset_button(lambda: OddsState(seed_from(state.seed)))


def _last_try(odds: Odds, seed: int, tries: int) -> Try:
    """Return the try that ends a batch. It has a seed of its own, so it can be drawn again without the others."""
    return next(odds.tries(seed_from(seed, "last", tries)))


def try_more(odds: Odds, seed: int, tally: Tally, count: int, progress: Progress) -> Tally:
    """Return the tally after `count` more tries."""
    done, hits, shares = tally.tries, tally.hits, list(tally.shares)
    end = min(done + count, MOST_TRIES)
    stream = odds.tries(seed_from(seed, done))
    for number, one in enumerate(islice(stream, end - done), done + 1):
        hits += (one if number < end else _last_try(odds, seed, end)).hit
        if not shares or number >= shares[-1][0] * 10 ** (1 / _DETAIL):
            shares.append((number, hits / number))
        if number % 500 == 0:
            progress(number - done, count)
    return Tally(end, hits, tuple(shares))


class OddsController(Controller[OddsState]):
    """Asks for a guess at a chance, runs random tries, and then asks for the exact chance.

    If that takes a computer to work out, it is shown.
    """

    layout = "exercise"
    can_be_mastered = True

    def __init__(self, odds: Odds, seed: int) -> None:
        super().__init__(OddsState(seed))
        self.odds = odds

    def outcome(self, before: OddsState, state: OddsState) -> Outcome:
        chance, given = self.odds.chance, state.given
        if not self.odds.method:
            return Outcome("mastered" if state.revealed else "tried")
        if given is None or given == before.given:
            return Outcome(spent=state.revealed)
        recorded = Recorded(self.odds.question, chance_in_words(given), given == chance)
        return Outcome(
            "mastered" if recorded.right else "tried", spent=True, right=recorded.right, recorded=recorded
        )

    def show(self, state: OddsState) -> Screen:
        screen, tries = Screen(self._picture(state), self.odds.question), state.tally.tries
        if state.guess is None:
            guesses = tuple(
                Button(f"guess {n}", band_name(*band), on_click=partial(replace, state, guess=n))
                for n, band in enumerate(BANDS)
            )
            return screen._replace(message=_("Make a guess first.")).with_rows(answers=guesses)
        if state.is_working and not state.revealed:
            return self._working_out(state)
        # The main button leads through larger and larger batches, and then to the exact answer.
        next_batch = 0 if state.revealed else next((size for size in BATCHES if size > tries), 0)
        batches = [
            Button(
                f"try {count}",
                ngettext("Try once", "Try {count} times", count, count=f"{count:,}"),
                tries < MOST_TRIES and not state.running,
                primary=count == next_batch,
                on_click=partial(self._try, state, count),
            )
            for count in BATCHES
        ]
        exact = Button(
            "exact",
            _("Work it out"),
            not state.revealed,
            not (state.revealed or next_batch),
            on_click=lambda: replace(state, is_working=True, revealed=not self.odds.method),
        )
        message, tone = self._message(state, *BANDS[state.guess])
        screen = screen._replace(message=message, tone=tone)
        if tries or state.revealed:
            # The question is now set small, which leaves a phone more room for the chart.
            screen = screen._replace(heading="", status=self.odds.question)
        return screen.with_rows(
            actions=(*(each for each in batches if each.primary), exact, _reset_button(state)),
            tools=tuple(each for each in batches if not each.primary),
        )

    def _working_out(self, state: OddsState) -> Screen:
        """Return the screen on which the learner types the exact chance."""
        question = question_about(self.odds)

        def check() -> OddsState:
            given = read_chance(state.typed, question)
            return replace(state, given=given, revealed=given == question.answer, wants_hint=False)

        tone: Tone = "plain"
        if state.wants_hint:
            message = question.hint
        elif state.given is None:
            message = _("Work out the exact chance. Type a fraction, a decimal or a percentage.")
        else:
            wrong, tone = question.diagnose(state.given), "bad"
            verdict = _("Not {answer}.", answer=question.show(state.given))
            message = paragraphs(verdict, question.explain(wrong[0]) if wrong else question.hint)
        field = Field(
            "chance",
            _("The chance"),
            value=state.typed,
            on_change=lambda text: replace(state, typed=text),
            style="sends-form",
        )
        return Screen(
            Picture(source_rows(self.odds, None, brief=True)), question.text, message, tone=tone
        ).with_rows(
            answers=(field,),
            tools=(
                tool("hint", _("Hint"), on_click=lambda: replace(state, wants_hint=True)),
                tool("answer", _("Answer"), on_click=lambda: replace(state, revealed=True)),
            ),
            actions=(Button("check", _("Check"), primary=True, on_click=check), _reset_button(state)),
        )

    def _try(self, state: OddsState, count: int) -> OddsState:
        """Try a small batch at once, or leave the largest as slow work."""
        if count >= BATCHES[-1]:
            return replace(state, running=True)
        return replace(state, tally=try_more(self.odds, state.seed, state.tally, count, Progress()))

    def due(self, state: OddsState) -> Work[OddsState] | None:
        if not state.running:
            return None
        return Work(
            (state.seed, state.tally.tries),
            partial(try_more, self.odds, state.seed, state.tally, BATCHES[-1]),
            lambda tally: replace(state, tally=tally, running=False),
            replace(state, running=False),
        )

    def to_data(self, state: OddsState) -> Data:
        return {
            "kind": "odds",
            "seed": state.seed,
            "guess": state.guess,
            "tries": state.tally.tries,
            "hits": state.tally.hits,
            "shares": state.tally.shares,
            "answer_shown": state.revealed,
            "running": state.running,
            "working": state.is_working,
            "typed": state.typed,
            "given": None if state.given is None else str(state.given),
        }

    def from_data(self, data: Data) -> OddsState:
        shares = tuple((int(tries), float(share)) for tries, share in data["shares"])
        return OddsState(
            seed=int(data["seed"]),
            guess=int_or_none(data["guess"]),
            tally=Tally(int(data["tries"]), int(data["hits"]), shares),
            revealed=bool(data["answer_shown"]),
            running=bool(data["running"]),
            is_working=bool(data["working"]),
            typed=str(data["typed"]),
            given=None if data["given"] is None else Fraction(data["given"]),
        )

    def static_sections(self) -> list[StaticSection]:
        tally = try_more(self.odds, self.start.seed, Tally(), BATCHES[-1], Progress())
        tried = replace(self.start, tally=tally, revealed=True)
        working = StaticSection("", (Screen(self._picture(tried), message=sentences(*self.odds.working)),))
        answer = Screen(message=exact_answer(self.odds.chance), tone="good")
        asked = Screen(self._picture(self.start), self.odds.question)
        return [StaticSection("", (asked,), (StaticSection(_("Show the answer"), (answer,), (working,)),))]

    def hidden_answer(self) -> object:
        return self.odds.chance

    def _picture(self, state: OddsState) -> Picture:
        odds, tally = self.odds, state.tally
        # The working takes the room of the last try.
        last_try = _last_try(odds, state.seed, tally.tries) if tally.tries and not state.revealed else None
        rows = source_rows(odds, last_try, brief=state.revealed)
        if tally.tries:
            shares = tuple({**dict(tally.shares), tally.tries: tally.hits / tally.tries}.items())
            rows.append([convergence(shares, float(odds.chance) if state.revealed else None)])
        threats = odds.threats if isinstance(odds, CardOdds) and (tally.tries or state.revealed) else ()
        return Picture(rows, Overlays(highlight=tuple(map(str, sorted(threats)))))

    def _message(self, state: OddsState, low: int, high: int) -> tuple[str, Tone]:
        odds, tries = self.odds, state.tally.tries
        guessed = _("You guessed {guess}.", guess=band_name(low, high))
        so_far = tries_so_far(state.tally) if tries else ""
        working = sentences(*odds.working, exact_answer(odds.chance)) if state.revealed else ""
        if state.revealed and state.given == odds.chance:
            return paragraphs(_("Well done!"), working, so_far), "good"
        if state.revealed and low <= 100 * odds.chance <= high:
            return paragraphs(_("Your guess was right."), working, so_far), "good"
        if state.revealed:
            return paragraphs(working, sentences(guessed, so_far)), "plain"
        if not tries:
            return sentences(guessed, _("Now try it, and see how often it happens.")), "plain"
        latest = (
            _("Last time, it happened.")
            if _last_try(self.odds, state.seed, tries).hit
            else _("Last time, it did not happen.")
        )
        return sentences(guessed, latest, so_far), "plain"
