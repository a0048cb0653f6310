"""How a game went for one seat: which of its moves cost most and why, and which wins it missed."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from azul_aurum.core.errors import refusing_at
from azul_aurum.core.protocol import Game
from azul_aurum.core.text import instance_of, whole_number
from azul_aurum.records import Record
from azul_aurum.records.games import kind_of
from azul_aurum.records.record import Turn
from azul_aurum.teach.coach.findings import CLOSE, Findings, Pulse
from azul_aurum.teach.coach.games import coach_for
from azul_aurum.teach.coach.puzzles import Puzzle, missed_win
from azul_aurum.teach.coach.search import examine, with_causes, with_lines

COSTLIEST = 3
# The worst of many quick estimates is often only the unluckiest, so this many get a long second look.
_SECOND_LOOKS = 6


class Decision(NamedTuple):
    """A turn on which there was a choice."""

    game: Game
    move: str
    findings: Findings

    @property
    def lead(self) -> float:
        return self.findings.lead(self.move)

    @property
    def loss(self) -> float:
        return self.findings.loss(self.move)


class Review(NamedTuple):
    """What `teach.review` returns. It has `rows`, and `draw.picture` charts it."""

    seat: int
    decisions: tuple[Decision, ...]
    costliest: tuple[int, ...]
    """The indexes in `decisions` of the three worst moves, worst first, or of fewer if fewer clearly lost points."""
    missed: tuple[Puzzle, ...] = ()

    @property
    def rows(self) -> list[dict[str, int | float | str]]:
        """A row for each move that was a choice, for `pandas.DataFrame` or `csv.DictWriter`."""
        return [
            {
                "round": each.game.round,
                "seat": self.seat,
                "move": each.move,
                "best": each.findings.best,
                "lead": round(each.lead, 2),
                "loss": round(float(each.loss), 2),
                "exact": each.findings.exact,
                "position": str(each.game),
            }
            for each in self.decisions
        ]

    def __repr__(self) -> str:
        return f"<Review of {len(self.decisions)} moves by seat {self.seat}>"


def open_turns(record: Record) -> list[Turn]:
    """Return the turns that had a choice, except those of a round whose hands are still secret."""
    game = record.game
    secret = game.round if kind_of(game).secret_hands and not game.is_over else None
    return [
        turn for turn in record.turns if turn.before.round != secret and len(turn.before.legal_moves()) > 1
    ]


def review(record: Record, seat: int = 0, *, progress: Callable[[int, int], object] | None = None) -> Review:
    """Ask the coach about each move that a `seat`, from 0, chose in a `record`. A whole game takes seconds.

    Each of its `rows` has the `move`, the coach's `best`, the `lead` in points after the move, its `loss` against
    the best, and whether those are `exact` or estimates. `progress(done, total)` is told how far it has got.

    >>> ending = azul.Game.parse("factories=RRRY | wall=xxxx./...../...../...../..... lines=W/./././. score=9")
    >>> record = Record.start(ending).play("1RF")
    >>> [(row["move"], row["loss"] > 0) for row in teach.review(record, 0).rows]
    [('1RF', True)]
    """
    instance_of(record, Record, "Record")
    with refusing_at("seat"):
        seat = whole_number(seat, 0, record.game.players - 1)
    report = progress or (lambda done, total: None)
    turns = [turn for turn in open_turns(record) if turn.before.to_move == seat]
    # The second looks take about as long as all the first ones.
    total, decisions = 2 * len(turns) * _SECOND_LOOKS + 1, list[Decision]()

    def pulse(done: int) -> Pulse:
        report(done, total)
        return partial(report, done, total)

    for game, move, _after in turns:
        findings = examine(game, pulse(len(decisions) * _SECOND_LOOKS), depth=None)
        decisions.append(Decision(game, str(move), findings))
    suspects = _worst_first(decisions, CLOSE / 2)[:_SECOND_LOOKS]
    for count, at in enumerate(suspects):
        game, move, findings = decisions[at]
        second_look = pulse(total // 2 + count * len(turns))
        if not findings.exact:
            findings = examine(game, second_look)
        if findings.loss(move) >= CLOSE:
            findings = with_lines(
                game, with_causes(game, findings, [move], second_look), (move, findings.best)
            )
        decisions[at] = Decision(game, move, findings)
    suspects.sort(key=lambda at: -decisions[at].loss)
    costliest = [at for at in suspects if decisions[at].loss >= CLOSE]
    missed = _missed_wins(decisions, pulse(total - 1))
    return Review(seat, tuple(decisions), tuple(costliest[:COSTLIEST]), missed)


def _worst_first(decisions: list[Decision], least: float) -> list[int]:
    """Return the indexes of the decisions that lost at least this much, worst first.

    Keeping a bad bid trick after trick is one mistake, so it counts once a round.
    """
    found: dict[object, int] = {}
    for at, decision in sorted(enumerate(decisions), key=lambda pair: -pair[1].loss):
        if decision.loss >= least:
            recurs = decision.move == str(coach_for(decision.game).recurring)
            found.setdefault((decision.move, decision.game.round) if recurs else at, at)
    return list(found.values())


def _missed_wins(decisions: list[Decision], pulse: Pulse) -> tuple[Puzzle, ...]:
    """Return the last missed win of each round, as a puzzle."""
    found: dict[int, Puzzle] = {}
    for decision in reversed(decisions):
        pulse()
        if decision.game.round not in found and (puzzle := missed_win(*decision, pulse)):
            found[decision.game.round] = puzzle
    return tuple(reversed(found.values()))
