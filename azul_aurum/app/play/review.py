"""A review on screen: its chart and costliest moves, why each cost, and another try at it."""

from dataclasses import dataclass
from functools import partial
from itertools import groupby

from azul_aurum.app.base.controller import Controller, Progress, Work
from azul_aurum.app.base.screen import Button, Close, Menu, Note, Open, Rows, Screen, Sheet
from azul_aurum.app.course import contents
from azul_aurum.app.play import notes
from azul_aurum.app.play.lines import LinesController
from azul_aurum.app.play.retry import UNTRIED, Retry, Retrying, solving
from azul_aurum.app.play.table_state import PERSON
from azul_aurum.core.language import _, ngettext, numeral, sentences
from azul_aurum.draw.review import review_picture
from azul_aurum.records import Record
from azul_aurum.records.games import kind_of
from azul_aurum.teach.coach.findings import Findings
from azul_aurum.teach.coach.puzzles import Puzzle
from azul_aurum.teach.coach.review import Contrast, Decision, Review, contrast, open_turns, review
from azul_aurum.teach.learning.progress import MissedWin

LEAVE = "leave review"


@dataclass(frozen=True)
class ReviewState:
    seat: int
    findings: tuple[Findings, ...] | None = None
    """What each of the seat's decisions was worth. None while that is being worked out."""
    costliest: tuple[int, ...] = ()
    missed: tuple[Puzzle, ...] = ()


def _back_button(*, primary: bool) -> Button:
    return Button("overview", _("Back to the review"), primary=primary, on_click=Close)


def _work_out(record: Record, seat: int, progress: Progress) -> ReviewState:
    found = review(record, seat, progress=progress)
    state = ReviewState(seat, tuple(each.findings for each in found.decisions), found.costliest, found.missed)
    ReviewController(record, seat).show(
        state
    )  # This is slow the first time, so do it now, away from the screen.
    return state


class ReviewController(Controller[ReviewState]):
    """A view of one player's costliest moves in a game. Each can be explained or tried again, in a further view."""

    layout = "table"
    stored = False

    def __init__(self, record: Record, seat: int) -> None:
        super().__init__(ReviewState(seat))
        self.record, self.names, self.kind = record, record.names, kind_of(record.game)

    def show(self, state: ReviewState) -> Screen:
        if state.findings is None:
            return Screen(message=_("The coach is thinking…"))
        whose = Menu(
            "whose",
            _("Moves of"),
            value=str(state.seat),
            options={str(seat): name for seat, name in enumerate(self.names)},
            on_change=lambda seat: ReviewState(int(seat)),
        )
        return self._overview(state).with_rows(tools=(whose,)).in_context("review", state.seat)

    def due(self, state: ReviewState) -> Work[ReviewState] | None:
        if state.findings is not None:
            return None
        run = partial(_work_out, self.record, state.seat)
        return Work((self.record.game, state.seat), run, lambda found: found, Close())

    def missed_wins(self, state: ReviewState) -> tuple[MissedWin, ...]:
        if self.record.seats and self.record.seats[state.seat] != PERSON:
            return ()
        return tuple(MissedWin(self.kind.name, each.position, each.missed) for each in state.missed)

    def _decisions(self, state: ReviewState) -> list[Decision]:
        turns = [turn for turn in open_turns(self.record) if turn.before.to_move == state.seat]
        return [
            Decision(turn.before, str(turn.move), findings)
            for turn, findings in zip(turns, state.findings or (), strict=True)
        ]

    def _explain(self, decision: Decision) -> Open:
        return Open(ExplanationController(self.record, decision))

    def _retry(self, decision: Decision) -> Open:
        return Open(RetryController(_retrying(decision, self.names)))

    def _solve(self, puzzle: Puzzle) -> Open:
        return Open(RetryController(solving(self.kind, puzzle, self.names)))

    def _overview(self, state: ReviewState) -> Screen:
        player, decisions = self.names[state.seat], self._decisions(state)
        costly = [decisions[at] for at in state.costliest]
        buttons = []
        for place, decision in enumerate(costly):
            explain, retry = (
                _("Explain no. {number}", number=place + 1),
                _("Retry no. {number}", number=place + 1),
            )
            buttons.append(
                Button(f"why {place}", explain, primary=not place, on_click=partial(self._explain, decision))
            )
            buttons.append(Button(f"retry {place}", retry, on_click=partial(self._retry, decision)))
        for place, puzzle in enumerate(state.missed):
            label = _("Missed win no. {number}", number=place + 1)
            buttons.append(Button(f"missed {place}", label, on_click=partial(self._solve, puzzle)))
        leave = Button(LEAVE, _("Back to the game"), primary=not costly, on_click=Close)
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
            ""
            if all(each.exact for each in state.findings or ())
            else _("Estimates can be a few points out."),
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


def _retrying(decision: Decision, names: tuple[str, ...]) -> Retrying:
    game, move, findings = decision
    return Retrying(game, findings, names, _("Find a better move than was played."), move)


class RetryController(Controller[Retry]):
    """A view in which one position of a reviewed game is tried again."""

    layout = "table"
    stored = False

    def __init__(self, retrying: Retrying) -> None:
        super().__init__(UNTRIED)
        self.retrying = retrying

    def show(self, state: Retry) -> Screen:
        screen, back = self.retrying.show(state), _back_button(primary=self.retrying.solved(state))
        return screen.with_rows(tools=(back, *screen.rows.tools))


class ExplanationController(Controller[Decision]):
    """A view that compares a move that was played with a better one."""

    layout = "exercise"
    stored = False

    def __init__(self, record: Record, decision: Decision) -> None:
        super().__init__(decision)
        self.record, self.names = record, record.names

    def show(self, state: Decision) -> Screen:
        game, move, findings = decision = state
        found = contrast(self.record, decision, self.names)
        lines = dict(zip(_titles(), found.lines, strict=True))
        both = list(zip(_titles(), (move, findings.best), strict=True))
        method = (
            _("The better move is followed by best play.")
            if findings.exact
            else _("The better move is followed by a bot's play, so its figures are only an example.")
        )
        replayed = _("A is replayed in the same way, to leave out later mistakes by either side.")
        unfinished = "" if found.finished else _("The round is not over, so the coach has played out both.")
        screen = Screen(
            _retrying(decision, self.names).table().picture,
            heading=found.why,
            message=sentences(method, replayed if found.replay_differs else "", unfinished),
            sheet=_sheet(found),
            notes=tuple(notes.note(title, game, each, findings, self.names) for title, each in both),
            rows=Rows(
                actions=(
                    Button(
                        notes.SHOW_LINE,
                        _("Show both lines of play"),
                        on_click=lambda: Open(LinesController(game, lines, self.names)),
                    ),
                    _back_button(primary=True),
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
