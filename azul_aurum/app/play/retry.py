"""Looking for the best move of one position, in a review or a puzzle."""

from dataclasses import dataclass, replace
from functools import partial

from azul_aurum.app.base.history import History
from azul_aurum.app.base.screen import Button, Open, Screen, Tone
from azul_aurum.app.play import notes
from azul_aurum.app.play.games import parts_of
from azul_aurum.app.play.lines import LinesController
from azul_aurum.app.play.table_state import PERSON, ClickResult, Moment, Picked, TableState
from azul_aurum.core.language import _, sentences
from azul_aurum.core.protocol import Game
from azul_aurum.records import Record
from azul_aurum.records.games import GameKind
from azul_aurum.teach.coach.findings import CLOSE, Findings
from azul_aurum.teach.coach.games import coach_for
from azul_aurum.teach.coach.model import mover_view
from azul_aurum.teach.coach.puzzles import MARGIN, Puzzle


@dataclass(frozen=True)
class Retry:
    picked: Picked = ()
    tried: str = ""
    answered: bool = False


UNTRIED = Retry()


@dataclass(frozen=True)
class Retrying:
    """Hands are open just if the findings are exact."""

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

    def show(self, state: Retry) -> Screen:
        """Return the position to solve. Its actions return the next Retry."""
        game, findings, names = self.game, self.findings, self.names
        screen = self.table(state)
        shown = ((_("Your try"), state.tried), (_("Played"), self.played))
        actions = [replace(each, primary=False) for each in screen.rows.actions if isinstance(each, Button)]
        screen = screen._replace(
            notes=tuple(notes.note(tag, game, move, findings, names) for tag, move in shown if move)
        ).with_rows(
            actions=tuple(actions),
            tools=(
                Button(
                    "answer",
                    _("Show the best moves"),
                    not state.answered,
                    on_click=lambda: Retry(answered=True),
                ),
            ),
        )
        if state.answered:
            said = _("The coach's moves are marked with letters, and explained below.")
            message = sentences(said, notes.certainty(game, findings, open_hands=False))
            return notes.with_hints(screen, game, findings, names)._replace(message=message)
        if state.picked:
            return screen
        if not state.tried:
            return screen._replace(message=sentences(self.task, screen.message))
        if findings.exact:
            screen = screen.with_actions(notes.show_line_button(partial(self._open_line, state)))
        message, tone = self._verdict(state)
        return screen._replace(message=message, tone=tone)

    def _choose(self, state: Retry, choice: ClickResult) -> Retry:
        if not choice.move:
            return replace(state, picked=choice.picked)
        self.game.play(choice.move)  # This refuses an illegal move.
        return Retry(tried=str(choice.move))

    def table(self, state: Retry = UNTRIED) -> Screen:
        game = self.game
        seats = [PERSON if seat == game.to_move else "greedy" for seat in range(game.players)]
        history = History(Moment(Record.start(game, names=self.names).with_seats(seats)))
        table = TableState(history, picked=state.picked, open_hands=self.findings.exact)
        return parts_of(game).table.show(table, partial(self._choose, state))

    def _open_line(self, state: Retry) -> Open:
        return Open(LinesController(self.game, {_("Your try"): self.findings.line(state.tried)}, self.names))

    def _verdict(self, state: Retry) -> tuple[str, Tone]:
        game, findings, move = self.game, self.findings, state.tried
        result = _("{verdict}.", verdict=notes.verdict(move, findings)) if findings.exact else ""
        if self.solved(state):
            praise = (
                _("Well done!") if findings.exact else _("Well done: the coach finds nothing clearly better.")
            )
            return sentences(praise, result), "good"
        if self.to_win:
            return sentences(result, _("There is a move that wins. Try again.")), "bad"
        if self.played and findings.loss(move) <= findings.loss(self.played) - CLOSE:
            return sentences(
                result, _("That is better, but there is a better move still. Try again.")
            ), "plain"
        if self.played:
            return sentences(result, _("That is not clearly better than what was played. Try again.")), "bad"
        ideas = {
            coach_for(game).idea(mover_view(game), game.read_move(each)) for each in (move, findings.best)
        }
        if len(ideas) == 1:
            return sentences(
                result, _("That is the right idea, but it can be done better. Try again.")
            ), "plain"
        return sentences(result, _("There is a better move. Try again.")), "bad"


def solving(kind: GameKind, puzzle: Puzzle, names: tuple[str, ...] = ()) -> Retrying:
    game = kind.read_saved(puzzle.position, 0)
    names = Record.start(game, names=names).names
    if puzzle.missed:
        goal = _("Find a move that takes the nugget.") if kind.secret_hands else _("Find a move that wins.")
        task = sentences(_("A win was missed here."), goal)
    else:
        task = _("Find the best move. Every other idea is at least {points} points worse.", points=MARGIN)
    return Retrying(game, puzzle.findings, names, task, puzzle.missed, to_win=bool(puzzle.missed))
