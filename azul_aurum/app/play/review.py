"""A review on screen: its chart and costliest moves, why each cost, and another try at it."""

from dataclasses import dataclass, replace
from functools import partial
from itertools import groupby
from typing import Literal

from azul_aurum.app.base.controller import Progress
from azul_aurum.app.base.screen import Button, Note, Rows, Screen, Sheet
from azul_aurum.app.course import contents
from azul_aurum.app.play import notes
from azul_aurum.app.play.lines import Lines, Stepping
from azul_aurum.app.play.retry import UNTRIED, Retry, Retrying, solving
from azul_aurum.core.language import _, ngettext, numeral, sentences
from azul_aurum.draw.review import review_picture
from azul_aurum.records import Record
from azul_aurum.records.games import kind_of
from azul_aurum.teach.coach.findings import Findings
from azul_aurum.teach.coach.puzzles import Puzzle
from azul_aurum.teach.coach.review import Contrast, Decision, Review, contrast, open_turns, review

LEAVE = "leave review"

ReviewPage = Literal["overview", "why", "retry", "missed"]


@dataclass(frozen=True)
class ReviewState:
    seat: int
    findings: tuple[Findings, ...]
    """For each of the seat's decisions."""
    costliest: tuple[int, ...]
    missed: tuple[Puzzle, ...]
    page: ReviewPage = "overview"
    place: int = 0
    """Which of the costliest moves, or of the missed wins, the page is about."""
    retry: Retry = UNTRIED


def _page_button(
    state: ReviewState, page: ReviewPage, place: int, label: str, primary: bool = False
) -> Button:
    go_there = partial(replace, state, page=page, place=place, retry=UNTRIED)
    return Button(
        page if page == "overview" else f"{page} {place}", label, primary=primary, on_click=go_there
    )


def _back_button(state: ReviewState, *, primary: bool) -> Button:
    return _page_button(state, "overview", 0, _("Back to the review"), primary)


def reviewed(record: Record, seat: int, names: tuple[str, ...], progress: Progress) -> ReviewState:
    found = review(record, seat, progress=progress)
    state = ReviewState(seat, tuple(each.findings for each in found.decisions), found.costliest, found.missed)
    Reviewing(record, names).show(state)  # Slow the first time, so that is now.
    return state


class Reviewing:
    def __init__(self, record: Record, names: tuple[str, ...]) -> None:
        self.record, self.names, self.kind = record, names, kind_of(record.game)

    def show(self, state: ReviewState) -> Screen:
        """Return the review's open page. Its actions return the next ReviewState, or None to leave the review."""
        if state.page == "overview":
            screen = self._overview(state)
        elif state.page == "why":
            screen = self._why(state)
        else:
            retrying = self._retrying(state)
            screen = retrying.show(state.retry).within(lambda retry: replace(state, retry=retry))
            if not state.retry.stepping:
                back = _back_button(state, primary=retrying.solved(state.retry))
                screen = screen.with_rows(tools=(back, *screen.rows.tools))
        page = f"review {state.seat} {state.page} {state.place}"
        return screen._replace(page=page).in_context(page)

    def _decisions(self, state: ReviewState) -> list[Decision]:
        turns = [turn for turn in open_turns(self.record) if turn.before.to_move == state.seat]
        return [
            Decision(turn.before, str(turn.move), findings)
            for turn, findings in zip(turns, state.findings, strict=True)
        ]

    def _on_page(self, state: ReviewState) -> Decision:
        return self._decisions(state)[state.costliest[state.place]]

    def _retrying(self, state: ReviewState) -> Retrying:
        if state.page == "missed":
            return solving(self.kind, state.missed[state.place], self.names)
        game, move, findings = self._on_page(state)
        return Retrying(game, findings, self.names, _("Find a better move than was played."), move)

    def _overview(self, state: ReviewState) -> Screen:
        player, decisions = self.names[state.seat], self._decisions(state)
        costly = [decisions[at] for at in state.costliest]
        buttons = []
        for place in range(len(costly)):
            buttons.append(
                _page_button(
                    state, "why", place, _("Explain no. {number}", number=place + 1), primary=not place
                )
            )
            buttons.append(_page_button(state, "retry", place, _("Retry no. {number}", number=place + 1)))
        for place in range(len(state.missed)):
            buttons.append(
                _page_button(state, "missed", place, _("Missed win no. {number}", number=place + 1))
            )
        leave = Button(LEAVE, _("Back to the game"), primary=not costly, on_click=lambda: None)
        screen = Screen(rows=Rows(actions=(*buttons, leave)))
        if not decisions:
            return screen._replace(message=_("{player} has had no choice to make yet.", player=player))
        count = len(state.missed)
        if self.kind.secret_hands:
            missed = ngettext(
                "With all hands open, a sure win was missed in {n} round. It is now a puzzle.",
                "With all hands open, a sure win was missed in {n} rounds. They are now puzzles.",
                count,
            )
        else:
            missed = ngettext(
                "{n} win was missed, and is now a puzzle.",
                "{n} wins were missed, and are now puzzles.",
                count,
            )
        message = sentences(
            _("These moves cost {player} most. See why, or retry one.", player=player)
            if costly
            else _("The coach finds no move by {player} that clearly lost points.", player=player),
            "" if all(each.exact for each in state.findings) else _("Estimates can be a few points out."),
            _("Each move is judged only by what its player could know.") if self.kind.secret_hands else "",
            missed if state.missed else "",
        )
        return screen._replace(
            picture=review_picture(Review(state.seat, tuple(decisions), state.costliest)),
            message=message,
            notes=tuple(self._costly_note(number, each) for number, each in enumerate(costly, 1)),
        )

    def _costly_note(self, number: int, decision: Decision) -> Note:
        game, move, findings = decision
        note = notes.note(str(number), game, move, findings, self.names)
        if findings.exact:
            loss = round(decision.loss)
            verdict = ngettext(
                "Exact: {n} point worse than the best", "Exact: {n} points worse than the best", loss
            )
            note = note._replace(verdict=verdict)
        return note._replace(
            what=sentences(_("Round {number}.", number=game.round), note.what),
            reasons=(contrast(self.record, decision, self.names).why,),
        )

    def _lines(self, state: ReviewState) -> Lines:
        decision = self._on_page(state)
        found = contrast(self.record, decision, self.names)
        return Lines(decision.game, dict(zip(_titles(), found.lines, strict=True)), self.names)

    def _why(self, state: ReviewState) -> Screen:
        def step_to(stepping: Stepping | None) -> ReviewState:
            return replace(state, retry=Retry(stepping=stepping))

        if state.retry.stepping:
            return self._lines(state).show(state.retry.stepping).within(step_to)
        game, move, findings = decision = self._on_page(state)
        found = contrast(self.record, decision, self.names)
        both = list(zip(_titles(), (move, findings.best), strict=True))
        method = (
            _("The better move is followed by best play.")
            if findings.exact
            else _("The better move is followed by a bot's play, so its figures are only an example.")
        )
        replayed = _("A is replayed in the same way, to leave out later mistakes by either side.")
        unfinished = "" if found.finished else _("The round is not over, so the coach has played out both.")
        screen = Screen(
            self._retrying(state).table().picture,
            heading=found.why,
            message=sentences(method, replayed if found.replay_differs else "", unfinished),
            sheet=_sheet(found),
            notes=tuple(notes.note(title, game, each, findings, self.names) for title, each in both),
            layout="exercise",
            rows=Rows(
                actions=(
                    Button(
                        notes.SHOW_LINE, _("Show both lines of play"), on_click=lambda: step_to(Stepping())
                    ),
                    _back_button(state, primary=True),
                    contents.link("lesson", *found.lesson),
                )
            ),
        )
        advised = (notes.advice(game, each, findings, self.names) for _title, each in both)
        return notes.lettered(screen, advised)


def _titles() -> tuple[str, str]:
    return _("A: played"), _("B: better")


def _sheet(found: Contrast) -> Sheet:
    """Each player's total stands over its parts. The replayed column is left out if it says nothing new."""
    played, better = _titles()
    rows, strong = [(_("At the round's end"), played, _("A: replayed"), better)], []
    for player, group in groupby(found.figures, key=lambda figures: figures[0].player):
        *parts, total = [
            (a.title, numeral(a.number), numeral(b.number), numeral(c.number)) for a, b, c in group
        ]
        strong.append(len(rows) - 1)
        rows += [(player, *total[1:]), *parts]
    header, *body = (row if found.replay_differs else row[:2] + row[3:] for row in rows)
    return Sheet(header, tuple(body), tuple(strong))
