"""All the answers that a learner has given: the latest in full, and only a mark for each earlier one.

An answer is known by the time at which it was given. So two logs of one learner can be joined in the right order, and
no answer is counted twice. Answers from format 1 have no time. They come first, and are known by what they hold.
"""

import time
from collections import Counter
from collections.abc import Collection, Sequence
from random import SystemRandom
from typing import NamedTuple

from azul_aurum.core.chance import seed_from
from azul_aurum.teach.learning.answers import Answered

MAX_ANSWERS = 500
"""How many answers are kept in full."""
_TELLING_OVERLAP = 5
"""Two logs that share a run of this many different answers do not do so by chance."""


class Mark(NamedTuple):
    """What is kept of an earlier answer. It has a `time` or, if that is not known, a `digest` of the answer."""

    right: bool
    time: int = 0
    digest: int = 0


class _LogItem(NamedTuple):
    """One item of a log: an answer or its mark, with its time, which is 0 if it is not known."""

    time: int
    answer: Answered | Mark

    @property
    def digest(self) -> int:
        answer = self.answer
        if isinstance(answer, Mark):
            return answer.digest
        return seed_from(answer.game, answer.kind, answer.position, answer.move, *answer.given)

    @property
    def mark(self) -> Mark:
        if isinstance(self.answer, Mark):
            return self.answer
        return Mark(self.answer.is_right, self.time, 0 if self.time else self.digest)


class AnswerLog(NamedTuple):
    """A learner's answers in order. The latest `MAX_ANSWERS` are kept in full, and the `earlier` ones as marks."""

    answers: tuple[Answered, ...] = ()
    """The answers that are kept in full, oldest first."""
    times: tuple[int, ...] = ()
    """When the last of those were given, in microseconds since 1970. Any answers before them have no time."""
    earlier: tuple[Mark, ...] = ()

    def answer_times(self) -> tuple[int, ...]:
        """Return a time for each of `answers`, with 0 where it is not known."""
        return ((0,) * len(self.answers) + self.times)[len(self.times) :]

    def may_have_lost_answers(self) -> bool:
        """Return whether the log was full while it was in format 1, which then forgot its oldest answers."""
        untimed = len(self.answers) - len(self.times) + sum(not mark.time for mark in self.earlier)
        return untimed >= MAX_ANSWERS

    def next_time(self) -> int:
        """Return the time for a new answer. It is after every other, even if the clock has been put back."""
        now, last = time.time_ns() // 1000, self.times[-1] if self.times else 0
        # A random step keeps two devices whose clocks are both behind from choosing the same time.
        return now if now > last else last + SystemRandom().randint(1, 1_000_000)

    def with_answer(self, answer: Answered, at: int) -> "AnswerLog":
        return _log(self.earlier, [*self._full_entries(), _LogItem(at, answer)])

    def without_answer(self, answer: Answered) -> "AnswerLog":
        """Return the log without the latest answer that equals this one, if there is one."""
        entries = self._full_entries()
        if places := [place for place, entry in enumerate(entries) if entry.answer == answer]:
            del entries[places[-1]]
        return _log(self.earlier, entries)

    def joined(self, other: "AnswerLog", leaving_out: Collection[int] = ()) -> "AnswerLog":
        """Return one log of the answers of both, but for those at the times in `leaving_out`."""
        ours, theirs = self._entries(), other._entries()
        untimed = _joined_untimed(*([each for each in side if not each.time] for side in (ours, theirs)))
        timed = {each.time: each for each in (*theirs, *ours) if each.time and each.time not in leaving_out}
        entries = [*untimed, *(timed[at] for at in sorted(timed))]
        marks = tuple(each.answer for each in entries if isinstance(each.answer, Mark))
        return _log(marks, [each for each in entries if isinstance(each.answer, Answered)])

    def _full_entries(self) -> list[_LogItem]:
        return list(map(_LogItem, self.answer_times(), self.answers))

    def _entries(self) -> list[_LogItem]:
        return [*(_LogItem(mark.time, mark) for mark in self.earlier), *self._full_entries()]


def _log(earlier: tuple[Mark, ...], entries: Sequence[_LogItem]) -> AnswerLog:
    """Make a log that keeps the latest entries in full, and turns the others into marks."""
    latest = entries[-MAX_ANSWERS:]
    marks = (*earlier, *(each.mark for each in entries[:-MAX_ANSWERS]))
    return AnswerLog(
        tuple(each.answer for each in latest if isinstance(each.answer, Answered)),
        tuple(each.time for each in latest if each.time),
        tuple(sorted(marks, key=lambda mark: mark.time)),
    )


def _joined_untimed(ours: list[_LogItem], theirs: list[_LogItem]) -> list[_LogItem]:
    """Join two lists of answers that have no times. Each may have lost its start, as format 1 kept only 500.

    Their answers count as the later ones only if they clearly go on from ours. Otherwise an old file could bring back a
    mistake that the learner has stopped making.
    """
    our_digests, their_digests = [each.digest for each in ours], [each.digest for each in theirs]
    unmatched, unseen = Counter(our_digests), []
    for digest, entry in zip(their_digests, theirs, strict=True):
        unmatched[digest] -= 1
        if unmatched[digest] < 0:
            unseen.append(entry)
    if not unseen:
        return ours
    onward, back = _overlap(our_digests, their_digests), _overlap(their_digests, our_digests)
    if onward > back:
        return ours + theirs[onward:]
    return (theirs[:-back] if back else unseen) + ours


def _overlap(first: list[int], second: list[int]) -> int:
    """Return the length of the run that ends `first` and begins `second`, or 0 if it could be there by chance."""
    for length in range(min(len(first), len(second)), 0, -1):
        if first[-length] == second[0] and first[-length:] == second[:length]:
            is_telling = length == len(first) or len(set(second[:length])) >= _TELLING_OVERLAP
            return length if is_telling else 0
    return 0
