"""Look for the best move of one position, in a review or a puzzle."""

from dataclasses import dataclass, replace
from functools import partial

from azul_aurum.app.base.actions import Close
from azul_aurum.app.base.controller import Controller, Work
from azul_aurum.app.base.controls import Button
from azul_aurum.app.base.history import History
from azul_aurum.app.base.screen import Screen, Tone
from azul_aurum.app.play import notes
from azul_aurum.app.play.details import with_details
from azul_aurum.app.play.games import parts_of
from azul_aurum.app.play.lines import LinesController, LinesState, described_moves
from azul_aurum.app.play.names import seat_names
from azul_aurum.app.play.position_links import share_position
from azul_aurum.app.play.table_state import PERSON, ClickResult, Moment, Picked, TableState
from azul_aurum.core.language import _, sentences
from azul_aurum.core.protocol import Game
from azul_aurum.records import Record
from azul_aurum.records.games import GameKind
from azul_aurum.teach.coach.findings import CLOSE, Findings, Line
from azul_aurum.teach.coach.games import coach_for
from azul_aurum.teach.coach.model import mover_view
from azul_aurum.teach.coach.puzzles import Puzzle


@dataclass(frozen=True)
class Retry:
    """How far someone has got with a problem."""

    picked: Picked = ()
    tried: str = ""
    """The move that they last tried."""
    answered: bool = False
    """Whether they have asked for the answer."""
    moves_shown: int = 0
    """How many moves of the solution have been played out on the board."""


UNTRIED = Retry()
_SECONDS_A_MOVE = 1.2


@dataclass(frozen=True)
class Problem:
    """A position in which to find a good move. All hands lie open if the findings are exact."""

    game: Game
    findings: Findings
    names: tuple[str, ...]
    task: str
    played: str = ""
    """The move to improve on."""
    to_win: bool = False
    """Whether any winning move will do, in place of the best."""

    def solved(self, state: Retry) -> bool:
        findings, move = self.findings, state.tried
        return bool(move) and (findings.wins(move) if self.to_win else findings.loss(move) < CLOSE)

    def is_finished(self, state: Retry) -> bool:
        return self.solved(state) or state.answered

    def show(self, state: Retry) -> Screen:
        """Return the position to solve. Its actions return the next Retry."""
        screen = self._position(state)
        if not (line := self._solution(state)) or not state.moves_shown:
            return screen
        played_out = LinesController(self.game, {"": line}, self.names).show(LinesState(0, state.moves_shown))
        return screen._replace(picture=played_out.picture, timing=played_out.timing, spots=played_out.spots)

    def due(self, state: Retry) -> Work[Retry] | None:
        """Return the wait before the next move of the solution is played out, if there is one."""
        count = sum(1 for _move in described_moves(self.game, self._solution(state), self.names))
        if state.moves_shown >= count:
            return None
        return Work(
            (self.game, state),
            None,
            lambda _nothing: replace(state, moves_shown=state.moves_shown + 1),
            replace(state, moves_shown=count),
            visible=False,
            seconds=lambda _nothing: _SECONDS_A_MOVE,
        )

    def _solution(self, state: Retry) -> Line:
        """Return the proved line of play that ends a finished problem, and otherwise nothing."""
        if not (self.findings.exact and self.is_finished(state)) or state.picked:
            return ()
        return self.findings.line(state.tried or self.findings.best)

    def _position(self, state: Retry) -> Screen:
        game, findings, names = self.game, self.findings, self.names
        screen = self.table(state)
        # The main button is left for going on, once the problem is finished.
        actions = [replace(each, primary=False) for each in screen.rows.actions if isinstance(each, Button)]
        answer = Button("answer", _("Answer"), on_click=lambda: Retry(answered=True))
        screen = screen._replace(share=share_position(game, "puzzle")).with_rows(
            actions=() if self.is_finished(state) and not state.picked else tuple(actions),
            tools=() if self.is_finished(state) else (answer,),
        )
        if state.answered:
            return notes.with_hints(screen, game, findings, names)
        if state.picked:
            return screen
        if not state.tried:
            return screen._replace(message=sentences(self.task, screen.message))
        message, tone = self._verdict(state)
        moves = {_("Your try"): state.tried, _("Played"): self.played}
        cards = tuple(notes.note(tag, game, move, findings, names) for tag, move in moves.items() if move)
        line = {_("Your try"): findings.line(state.tried)}
        buttons = [notes.show_lines_button(game, line, names)] if findings.exact else []
        return with_details(screen._replace(message=message, tone=tone, notes=cards), message, *buttons)

    def table(self, state: Retry = UNTRIED) -> Screen:
        """Return the position as a table would show it to the player who is to move."""
        history = History(Moment(Record.start(self.game, names=self.names).with_seats(_seats(self.game))))
        table = TableState(history, picked=state.picked, open_hands=self.findings.exact)
        return parts_of(self.game).table.show(table, partial(self._choose, state))

    def _choose(self, state: Retry, choice: ClickResult) -> Retry:
        if not choice.move:
            return replace(state, picked=choice.picked)
        self.game.play(choice.move)  # This refuses an illegal move.
        return Retry(tried=str(choice.move))

    def _verdict(self, state: Retry) -> tuple[str, Tone]:
        game, findings, move = self.game, self.findings, state.tried
        result = notes.result_of(move, findings)
        if self.solved(state):
            why = notes.why_best(game, findings, self.names)[0] if self._is_best_idea(move) else ""
            said = sentences(result, why) or _("The coach finds nothing clearly better.")
            return sentences(_("Well done!"), said), "good"
        if self.to_win:
            return sentences(result, _("There is a move that wins. Try again.")), "bad"
        if self.played and findings.loss(move) <= findings.loss(self.played) - CLOSE:
            advice = _("That is better, but there is a better move still. Try again.")
            return sentences(result, advice), "plain"
        if self.played:
            return sentences(result, _("That is not clearly better than what was played. Try again.")), "bad"
        if self._is_best_idea(move):
            advice = _("That is the right idea, but it can be done better. Try again.")
            return sentences(result, advice), "plain"
        return sentences(result, _("There is a better move. Try again.")), "bad"

    def _is_best_idea(self, move: str) -> bool:
        idea = partial(coach_for(self.game).idea, mover_view(self.game))
        return idea(self.game.read_move(move)) == idea(self.game.read_move(self.findings.best))


def puzzle_problem(kind: GameKind, puzzle: Puzzle, names: tuple[str, ...] = ()) -> Problem:
    """Return the problem that a puzzle sets. Without `names`, the player to move is "You"."""
    game = kind.read_saved(puzzle.position, 0)
    if not puzzle.missed:
        task = _("Find the best move.")
    elif kind.secret_hands:
        task = _("Find a move that takes the nugget.")
    else:
        task = _("Find a move that wins.")
    names = names or seat_names([""] * game.players, _seats(game))
    return Problem(game, puzzle.findings, names, task, puzzle.missed, to_win=bool(puzzle.missed))


def _seats(game: Game) -> list[str]:
    return [PERSON if seat == game.to_move else "greedy" for seat in range(game.players)]


class RetryController(Controller[Retry]):
    """A view in which one position of a reviewed game is tried again."""

    layout = "table"
    stored = False

    def __init__(self, problem: Problem) -> None:
        super().__init__(UNTRIED)
        self.problem = problem

    def show(self, state: Retry) -> Screen:
        screen = self.problem.show(state)
        if self.problem.is_finished(state):
            return screen.with_actions(
                Button("overview", _("Back to the review"), primary=True, on_click=Close)
            )
        return screen.with_rows(tools=(Button("overview", _("Back"), on_click=Close), *screen.rows.tools))

    def due(self, state: Retry) -> Work[Retry] | None:
        return self.problem.due(state)
