"""Say why one move is better than another: the main reason first, and then parts that add up to the whole."""

from collections.abc import Sequence
from math import floor
from typing import NamedTuple

from azul_aurum.core.language import _, pgettext, sentences, signed
from azul_aurum.core.protocol import Game
from azul_aurum.teach.coach.findings import Findings
from azul_aurum.teach.coach.games import coach_for
from azul_aurum.teach.coach.model import REST, Cause, CauseKind

ENOUGH = 0.7
"""The share of a difference that its causes must cover. Below that, the coach says that the reason lies ahead."""
_SMALLEST = 0.4
"""The fewest points that a cause is named for."""


class Explanation(NamedTuple):
    """Why the best move is better than another."""

    loss: int
    causes: tuple[Cause, ...]
    """In whole points, the largest first. With the `rest`, they add up to the loss."""
    rest: int
    covered: float
    """The share of the loss that the causes account for, before any rounding."""
    kind: CauseKind | None
    """The kind of the main cause."""

    @property
    def main(self) -> Cause | None:
        return self.causes[0] if self.causes and self.causes[0].points > 0 else None

    @property
    def reason(self) -> str:
        """The main cause as a sentence about "it", with a second if that is nearly as large."""
        if not self.main:
            return _("The reason lies further ahead, and does not show on the board yet.")
        it, second = pgettext("a move", "It"), self.causes[1:2]
        if self.covered < ENOUGH:
            return sentences(self.main.say(it), _("The rest of the reason lies further ahead."))
        is_close = second and 2 * second[0].points > self.main.points
        return sentences(self.main.say(it), second[0].say(it) if is_close else "")

    def parts(self, better: str, worse: str) -> tuple[str, ...]:
        """Return a line for each part, with its points. `better` and `worse` are what the two moves are called."""
        lines = [(cause.points, cause.say(better if cause.points > 0 else worse)) for cause in self.causes]
        if self.rest:
            lines.append((self.rest, _("Small things, and what lies further ahead.")))
        return tuple(f"{signed(int(points))} {text}" for points, text in lines)


def explain(game: Game, findings: Findings, move: str, names: Sequence[str]) -> Explanation:
    """Explain what a move loses. Unless the findings are exact, they must come from `with_causes` for that move."""
    coach, exact_loss = coach_for(game), findings.loss(move)
    loss = round(exact_loss)
    if not loss:
        return Explanation(0, (), 0, 1.0, None)
    found = coach.causes(game, findings, findings.best, move, names)
    if findings.exact and round(sum(cause.points for cause in found)) < loss:
        found.append(Cause("tie-break", 1, lambda subject: _("{move} wins the tie-break.", move=subject)))
    named = [cause for cause in found if cause.kind != REST and abs(cause.points) >= _SMALLEST]
    named.sort(key=lambda cause: -cause.points)
    total = sum(cause.points for cause in named)
    *points, rest = _whole_numbers([*(cause.points for cause in named), exact_loss - total], loss)
    causes = tuple(cause._replace(points=whole) for cause, whole in zip(named, points, strict=True) if whole)
    kind = coach.kinds.get(causes[0].kind) if causes and causes[0].points > 0 else None
    return Explanation(loss, causes, rest, total / exact_loss, kind)


def _whole_numbers(parts: Sequence[float], total: int) -> list[int]:
    """Round each part up or down, so that they add up to the total. Those nearest to the next number go up."""
    wholes = [floor(part) for part in parts]
    nearest_first = sorted(range(len(parts)), key=lambda at: wholes[at] - parts[at])
    for at in nearest_first[: total - sum(wholes)]:
        wholes[at] += 1
    return wholes
