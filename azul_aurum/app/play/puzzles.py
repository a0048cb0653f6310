"""One puzzle after another: endings from the bots' games at three levels, or the learner's own missed wins."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from datetime import date
from functools import lru_cache, partial

from azul_aurum.app.base.actions import Open
from azul_aurum.app.base.controller import Controller, Progress, Work
from azul_aurum.app.base.controls import Button, Menu
from azul_aurum.app.base.screen import Rows, Screen
from azul_aurum.app.base.snapshots import Data, texts
from azul_aurum.app.base.static_copy import StaticSection, still_picture
from azul_aurum.app.play.notes import hint_notes
from azul_aurum.app.play.position_links import AnalysisLab, open_position
from azul_aurum.app.play.retry import UNTRIED, Problem, Retry, puzzle_problem
from azul_aurum.core.chance import seed_from, seed_or_random
from azul_aurum.core.language import _
from azul_aurum.draw.covers import cover_panel
from azul_aurum.draw.layout import Picture
from azul_aurum.records.games import GAMES, GameKind
from azul_aurum.teach.coach.findings import Findings
from azul_aurum.teach.coach.puzzles import LEVELS, Puzzle, find_puzzle
from azul_aurum.teach.coach.search import solve
from azul_aurum.teach.learning.learner import Learner
from azul_aurum.teach.learning.progress import MissedWin

OWN = "missed"
"""The level of the learner's own missed wins."""
DAILY = "daily"
"""The level of the puzzle of the day. It is a medium one, seeded by the date."""


@dataclass(frozen=True)
class PuzzlesState:
    level: str
    seed: int
    number: int = 0
    """How many puzzles have been asked for before this one."""
    puzzle: Puzzle | None = None
    looking: bool = True
    retry: Retry = UNTRIED
    is_first_try: bool = True
    """Whether this puzzle has had no wrong try, and has not been given away or counted."""
    solved: int = 0
    missed: tuple[MissedWin, ...] = ()
    day: str = field(default_factory=lambda: date.today().isoformat())
    """The date on which this puzzle was asked for."""


class PuzzlesController(Controller[PuzzlesState]):
    layout = "table"

    def __init__(
        self, kind: GameKind, level: str, seed: int | None, lab: Callable[[GameKind], AnalysisLab]
    ) -> None:
        self._lab = lab
        self.kind, start = kind, PuzzlesState(level, seed_or_random(seed))
        if seed is not None and level in LEVELS:
            # A lesson's saved picture shows its first puzzle.
            start = replace(start, puzzle=_first_puzzle(kind.name, level, start.seed), looking=False)
        super().__init__(start)

    def show(self, state: PuzzlesState) -> Screen:
        levels = dict(zip(LEVELS, (_("easy"), _("medium"), _("hard")), strict=True))
        levels[DAILY] = _("puzzle of the day")
        levels[OWN] = _("my missed wins ({count})", count=len(state.missed))
        level = Menu(
            "level", _("Level"), value=state.level, options=levels, on_change=partial(_next_puzzle, state)
        )
        go_on = partial(_next_puzzle, state, "medium" if state.level == DAILY else state.level)
        another = Button("another", _("Next puzzle"), _can_look(state), primary=True, on_click=go_on)
        if not state.puzzle:
            rows = Rows(answers=(level,), actions=() if state.looking and _can_look(state) else (another,))
            cover = Picture([[cover_panel(self.kind)]])
            return Screen(cover, status=_status(state), message=_waiting(state), rows=rows)
        problem = puzzle_problem(self.kind, state.puzzle)
        screen = problem.show(state.retry).within(partial(_with_retry, state, problem))
        if problem.is_finished(state.retry):
            screen = screen.with_actions(another)
        else:
            screen = screen.with_rows(
                tools=(Button("another", _("Skip"), on_click=go_on), *screen.rows.tools)
            )
        return screen._replace(status=_status(state)).with_rows(more=(level,)).in_context(state.number)

    def due(self, state: PuzzlesState) -> Work[PuzzlesState] | None:
        if state.puzzle:
            playing_out = puzzle_problem(self.kind, state.puzzle).due(state.retry)
            return playing_out.within(lambda retry: replace(state, retry=retry)) if playing_out else None
        if not (state.looking and _can_look(state)):
            return None
        stopped = replace(state, looking=False)
        return Work(
            (state.level, state.seed, state.number),
            partial(_find_puzzle, self.kind.name, state),
            lambda puzzle: replace(stopped, puzzle=puzzle),
            stopped,
        )

    def opened(self, state: PuzzlesState, content: bytes) -> Open:
        return open_position(self._lab, self.kind, content)

    def with_learner(self, state: PuzzlesState, learner: Learner) -> PuzzlesState:
        return replace(state, missed=tuple(each for each in learner.missed if each.game == self.kind.name))

    def to_data(self, state: PuzzlesState) -> Data:
        return {
            "kind": "puzzles",
            "level": state.level,
            "seed": state.seed,
            "number": state.number,
            "puzzle": state.puzzle and _write_puzzle(state.puzzle),
            "looking": state.looking,
            "tried": state.retry.tried,
            "answer_shown": state.retry.answered,
            "first_try": state.is_first_try,
            "solved": state.solved,
            "day": state.day,
        }

    def from_data(self, data: Data) -> PuzzlesState:
        if DAILY in (self.start.level, data["level"]) and data.get("day") != date.today().isoformat():
            return PuzzlesState(DAILY, int(data["seed"]), int(data["number"]), solved=int(data["solved"]))
        return PuzzlesState(
            level=str(data["level"]),
            seed=int(data["seed"]),
            number=int(data["number"]),
            puzzle=_read_puzzle(data["puzzle"]) if data["puzzle"] else None,
            looking=bool(data["looking"]),
            retry=Retry(tried=str(data["tried"]), answered=bool(data["answer_shown"])),
            is_first_try=bool(data["first_try"]),
            solved=int(data["solved"]),
        )

    def static_sections(self) -> list[StaticSection]:
        if self.start.level not in LEVELS:
            return still_picture(self, self.start)
        problem = puzzle_problem(
            self.kind,
            self.start.puzzle or find_puzzle(self.kind, self.start.level, self.start.seed, lambda: None),
        )
        note = _("This copy cannot be clicked. Work out your moves, then look at the answer.")
        answer = Screen(notes=hint_notes(problem.game, problem.findings, problem.names))
        question = Screen(problem.table().picture, problem.task, status=note)
        return [StaticSection("", (question,), (StaticSection(_("Show the answer"), (answer,)),))]


def _next_puzzle(state: PuzzlesState, level: str) -> PuzzlesState:
    return PuzzlesState(level, state.seed, state.number + 1, solved=state.solved, missed=state.missed)


def _with_retry(state: PuzzlesState, problem: Problem, retry: Retry) -> PuzzlesState:
    """Take the learner's latest try, and count it if it solves the puzzle first time."""
    solved = state.solved + (state.is_first_try and problem.solved(retry))
    return replace(
        state,
        retry=retry,
        is_first_try=state.is_first_try and not (retry.tried or retry.answered),
        solved=solved,
    )


def _write_puzzle(puzzle: Puzzle) -> Data:
    """Return a puzzle with its solution, which would be slow to work out again."""
    return {
        "position": puzzle.position,
        "missed_move": puzzle.missed,
        "leads": puzzle.findings.leads,
        "exact": puzzle.findings.exact,
        "lines": puzzle.findings.lines,
    }


def _read_puzzle(data: Data) -> Puzzle:
    leads = tuple((str(move), float(lead)) for move, lead in data["leads"])
    findings = Findings(leads, bool(data["exact"]), tuple(map(texts, data["lines"])))
    return Puzzle(str(data["position"]), findings, str(data["missed_move"]))


def _find_puzzle(game: str, state: PuzzlesState, progress: Progress) -> Puzzle | None:
    def pulse() -> None:
        # There is no telling how far off a puzzle is.
        progress(1, 2)

    if state.level == DAILY:
        return find_puzzle(GAMES[game], "medium", seed_from(state.day), pulse)
    if state.level != OWN:
        return find_puzzle(GAMES[game], state.level, seed_from(state.seed, state.number), pulse)
    _game, position, move = state.missed[-1 - state.number % len(state.missed)]
    findings = solve(GAMES[game].read_saved(position, 0), pulse)
    return Puzzle(position, findings, move) if findings else None


@lru_cache(maxsize=16)
def _first_puzzle(game: str, level: str, seed: int) -> Puzzle | None:
    """Return the puzzle that a seeded widget opens on, which is the same for a whole class."""
    return _find_puzzle(game, PuzzlesState(level, seed), Progress())


def _can_look(state: PuzzlesState) -> bool:
    return state.level != OWN or bool(state.missed)


def _status(state: PuzzlesState) -> str:
    titles = dict(zip(LEVELS, (_("Easy puzzle"), _("Medium puzzle"), _("Hard puzzle")), strict=True))
    title = {**titles, DAILY: _("Puzzle of the day"), OWN: _("A missed win")}[state.level]
    solved = _("{count} solved", count=state.solved)
    return f"{title} · {solved}" if state.solved else title


def _waiting(state: PuzzlesState) -> str:
    if not _can_look(state):
        return _("None yet. Choose Review after a game, and any win that you missed will be here.")
    return _("Looking for a puzzle…") if state.looking else _("Choose Next puzzle to look for one.")
