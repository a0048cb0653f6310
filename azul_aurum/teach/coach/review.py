"""How a game went for one seat: which of its moves cost most and why, and which wins it missed."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from itertools import takewhile
from typing import NamedTuple

from azul_aurum.core.errors import refusing_at
from azul_aurum.core.language import _, mid_sentence, numeral
from azul_aurum.core.protocol import Game
from azul_aurum.core.text import instance_of, whole_number
from azul_aurum.records import Record
from azul_aurum.records.games import kind_of
from azul_aurum.records.record import Turn
from azul_aurum.teach.coach.findings import CLOSE, Findings, Line, Pulse, examine, play_moves, with_lines
from azul_aurum.teach.coach.games import coach_for
from azul_aurum.teach.coach.model import Figure, Lesson, mover_view
from azul_aurum.teach.coach.puzzles import Puzzle, missed_win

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


class Contrast(NamedTuple):
    """What followed a move, beside what the best move leads to."""

    lines: tuple[Line, Line]
    figures: list[tuple[Figure, Figure, Figure]]
    """Each figure three times: as the game went, as the coach plays on after the move, and after the best move."""
    why: str
    lesson: Lesson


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
        findings = examine(game, pulse(len(decisions) * _SECOND_LOOKS), quickly=True)
        decisions.append(Decision(game, str(move), findings))
    suspects = _worst_first(decisions, CLOSE / 2)[:_SECOND_LOOKS]
    for count, at in enumerate(suspects):
        game, move, findings = decisions[at]
        if not findings.exact:
            findings = examine(game, pulse(total // 2 + count * len(turns)))
        decisions[at] = _limit_loss_to_line(
            Decision(game, move, with_lines(game, findings, (move, findings.best)))
        )
    suspects.sort(key=lambda at: -decisions[at].loss)
    costliest = [at for at in suspects if decisions[at].loss >= CLOSE]
    missed = _missed_wins(decisions, pulse(total - 1))
    return Review(seat, tuple(decisions), tuple(costliest[:COSTLIEST]), missed)


def _limit_loss_to_line(decision: Decision) -> Decision:
    """Return the decision with its estimated loss cut down to what its line of play shows.

    A search spends little time on a move that looks poor, so its first estimate can be too harsh.
    """
    game, move, findings = decision
    outlook = coach_for(game).outlook
    if findings.exact or not outlook:
        return decision
    best, own = (outlook(game, play_moves(game, findings.line(each))) for each in (findings.best, move))
    lead = findings.lead(findings.best) - min(decision.loss, max(0, best - own))
    leads = sorted(
        (dict(findings.leads) | {move: lead}).items(), key=lambda pair: (pair[0] != findings.best, -pair[1])
    )
    return Decision(game, move, replace(findings, leads=tuple(leads)))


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


def _gain(best: Figure, other: Figure) -> int:
    """Return how much better one figure is than another, both as it is shown and as it counted."""
    shown = best.number - other.number
    return min(best.sign * shown, best.sign * (shown + best.cancelled - other.cancelled))


def contrast(record: Record, decision: Decision, names: Sequence[str]) -> Contrast:
    """Compare what followed a move with what the best move leads to, and pick the lesson that teaches it."""
    game, move, findings = decision
    coach, later = coach_for(game), record.turns[[turn.before for turn in record.turns].index(game) :]
    followed = tuple(
        str(turn.move) for turn in takewhile(lambda turn: turn.before.round == game.round, later)
    )
    finished = play_moves(game, followed).to_move is None
    lines = (followed if finished else findings.line(move), findings.line(findings.best))
    real, better, likely = (
        list(coach.figures(game, play_moves(game, line), names)) for line in (*lines, findings.line(move))
    )
    # The move is blamed only for what would have followed it even with good play.
    gains = [
        min(_gain(best, each) for each in others) for best, *others in zip(better, real, likely, strict=True)
    ]
    figures = list(zip(real, likely, better, strict=True))
    was, _likely, best = figures[gains.index(max(gains))]
    lesson = coach.lesson(mover_view(game), game.read_move(move), game.read_move(findings.best))
    # A single point between two likely lines is chance.
    if max(gains) >= (1 if findings.exact else 2):
        player = mid_sentence(was.player)
        why = _(was.contrast, player=player, played=numeral(was.number), better=numeral(best.number))
        lesson = was.lesson or lesson
    elif findings.exact:
        why = _("This move was a risk: a perfect rival would have punished it.")
    elif kind_of(game).secret_hands:
        why = _("It made little difference this time, but the better move usually scores more.")
    else:
        why = _("The better move leaves more to build on in later rounds.")
    figures = [row for row in figures if not row[0].is_rare or any(each.number for each in row)]
    return Contrast(lines, figures, why, lesson)
