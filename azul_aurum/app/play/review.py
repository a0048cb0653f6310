"""A review on screen: a chart of one player's game, their costliest moves, and why each of those cost points."""

from collections import Counter
from dataclasses import dataclass
from functools import partial

from azul_aurum.app.base.actions import Close, Open
from azul_aurum.app.base.controller import Controller, Progress, Work
from azul_aurum.app.base.controls import Button, Choices, Row
from azul_aurum.app.base.past_games import ReviewedGame
from azul_aurum.app.base.screen import Rows, Screen, Share
from azul_aurum.app.course import contents
from azul_aurum.app.play import notes
from azul_aurum.app.play.details import with_details
from azul_aurum.app.play.names import names_in
from azul_aurum.app.play.position_links import share_position
from azul_aurum.app.play.retry import Problem, RetryController, puzzle_problem
from azul_aurum.app.play.table_state import PERSON
from azul_aurum.core.language import _, is_you, ngettext, sentences
from azul_aurum.draw.review import review_picture
from azul_aurum.records import Record
from azul_aurum.records.games import kind_of
from azul_aurum.teach.coach.findings import Findings
from azul_aurum.teach.coach.games import coach_for
from azul_aurum.teach.coach.model import mover_view
from azul_aurum.teach.coach.puzzles import Puzzle
from azul_aurum.teach.coach.review import Decision, Review, open_turns, review
from azul_aurum.teach.learning.progress import MissedWin

LEAVE = "leave review"


@dataclass(frozen=True)
class ReviewState:
    seat: int
    findings: tuple[Findings, ...] | None = None
    """What each of the seat's decisions was worth. None while that is being worked out."""
    costliest: tuple[int, ...] = ()
    missed: tuple[Puzzle, ...] = ()


def _work_out(record: Record, seat: int, progress: Progress) -> ReviewState:
    found = review(record, seat, progress=progress)
    return ReviewState(seat, tuple(each.findings for each in found.decisions), found.costliest, found.missed)


class ReviewController(Controller[ReviewState]):
    """A view of one player's costliest moves in a game. Each opens a further view, which explains it."""

    layout = "review"
    stored = False

    def __init__(self, record: Record, seat: int) -> None:
        super().__init__(ReviewState(seat))
        self.record, self.names, self.kind = record, names_in(record), kind_of(record.game)

    def show(self, state: ReviewState) -> Screen:
        whose = Choices(
            "whose",
            _("Moves of"),
            value=str(state.seat),
            options={str(seat): name for seat, name in enumerate(self.names)},
            on_change=lambda seat: state if int(seat) == state.seat else ReviewState(int(seat)),
        )
        leave = Button(LEAVE, _("Back to the game"), primary=True, on_click=Close)
        screen = Screen(
            status=_("Review"), context=f"review {state.seat}", rows=Rows(tabs=(whose,), actions=(leave,))
        )
        if state.findings is None:
            return screen._replace(message=_("The coach is thinking…"))
        if not (decisions := self._decisions(state)):
            return screen._replace(message=_("There are no moves to review yet."))
        return screen._replace(
            picture=review_picture(Review(state.seat, tuple(decisions), state.costliest)),
            message=self._summary(state),
            share=Share(f"{self.kind.name}-review"),
        ).with_rows(answers=self._buttons(state, decisions))

    def due(self, state: ReviewState) -> Work[ReviewState] | None:
        if state.findings is not None:
            return None
        run = partial(_work_out, self.record, state.seat)
        return Work((self.record.game, state.seat), run, lambda found: found, Close())

    def missed_wins(self, state: ReviewState) -> tuple[MissedWin, ...]:
        if self.record.seats and self.record.seats[state.seat] != PERSON:
            return ()
        return tuple(MissedWin(self.kind.name, each.position, each.missed) for each in state.missed)

    def reviewed_game(self, state: ReviewState) -> ReviewedGame | None:
        if state.findings is None:
            return None
        decisions, costs = self._decisions(state), Counter[str]()
        for game, move, findings in (decisions[at] for at in state.costliest):
            found = notes.explanation(game, findings, move, self.names)
            if found.kind and found.main:
                costs[found.main.kind] += found.loss
        return ReviewedGame(self.record, state.seat, dict(costs))

    def _decisions(self, state: ReviewState) -> list[Decision]:
        turns = [turn for turn in open_turns(self.record) if turn.before.to_move == state.seat]
        return [
            Decision(turn.before, str(turn.move), findings)
            for turn, findings in zip(turns, state.findings or (), strict=True)
        ]

    def _summary(self, state: ReviewState) -> str:
        player = self.names[state.seat]
        if not state.costliest:
            return _("The coach finds no clear mistake.")
        if is_you(player):
            return _("These moves cost you most. Choose one to see why.")
        return _("These moves cost {player} most. Choose one to see why.", player=player)

    def _buttons(self, state: ReviewState, decisions: list[Decision]) -> Row:
        """Return a button for each costly move, and one for each win that was missed."""

        def explain(decision: Decision) -> Open:
            return Open(ExplanationController(decision, self.names))

        def solve(problem: Problem) -> Open:
            return Open(RetryController(problem))

        buttons = []
        for place, decision in enumerate(decisions[at] for at in state.costliest):
            label = f"{place + 1}. {_cost(decision)}"
            buttons.append(Button(f"why {place}", label, on_click=partial(explain, decision)))
        for place, puzzle in enumerate(state.missed):
            problem = puzzle_problem(self.kind, puzzle, self.names)
            label = _("Round {round}: find the missed win", round=problem.game.round)
            buttons.append(Button(f"missed {place}", label, on_click=partial(solve, problem)))
        return tuple(buttons)


def _cost(decision: Decision) -> str:
    """Say when a move was made, and how many points it gave away."""
    number, loss = decision.game.round, round(decision.loss)
    if decision.findings.exact:
        return ngettext("Round {round}: {n} point lost", "Round {round}: {n} points lost", loss, round=number)
    return ngettext(
        "Round {round}: about {n} point lost", "Round {round}: about {n} points lost", loss, round=number
    )


class ExplanationController(Controller[Decision]):
    """A view that compares a move that was played with a better one."""

    layout = "table"
    stored = False

    def __init__(self, decision: Decision, names: tuple[str, ...]) -> None:
        super().__init__(decision)
        self.names = names

    def show(self, state: Decision) -> Screen:
        game, move, findings = state
        better, played = _("A: better"), _("B: played")
        found, moves = notes.explanation(game, findings, move, self.names), (findings.best, move)
        problem = Problem(game, findings, self.names, _("Find a better move."), played=move)
        # Trying again takes this view's place, so that it leads back to the review.
        retry = Button(
            "retry", _("Try it again"), primary=True, on_click=lambda: Close(Open(RetryController(problem)))
        )
        screen = Screen(
            problem.table().picture,
            status=_cost(state),
            message=sentences(
                coach_for(game).compare(mover_view(game), *map(game.read_move, moves)), found.reason
            ),
            notes=(
                notes.note(better, game, findings.best, findings, self.names),
                notes.note(played, game, move, findings, self.names, (notes.LETTERS[0], notes.LETTERS[1])),
            ),
            share=share_position(game),
            rows=Rows(tools=(Button("overview", _("Back"), on_click=Close),), actions=(retry,)),
        )
        lines = {better: findings.line(findings.best), played: findings.line(move)}
        lesson = [contents.link("lesson", *found.kind[1:], label=_("Practise this"))] if found.kind else []
        screen = with_details(screen, _cost(state), notes.show_lines_button(game, lines, self.names), *lesson)
        return notes.with_letters(screen, game, moves, found.main.spots if found.main else ())
