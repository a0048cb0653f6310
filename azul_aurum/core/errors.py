"""The two errors that the package raises on purpose."""

import errno
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import TypeVar

from azul_aurum.core.language import N_, _, labelled, ngettext

MAX_LISTED = 10
"""The most problems that one error spells out. Any more are only counted."""
MAX_ENTRIES = 100
"""The longest list that is read in full. No list in a game is nearly so long."""
_LIBRARIES = ("azul_aurum", "contextlib", "IPython", "ipywidgets", "traitlets")
_REASONS = {
    errno.ENOENT: N_("No such file or directory"),
    errno.EACCES: N_("Permission denied"),
    errno.EEXIST: N_("File exists"),
    errno.EISDIR: N_("Is a directory"),
    errno.ENOTDIR: N_("Not a directory"),
    errno.ENOSPC: N_("No space left on device"),
    errno.EROFS: N_("Read-only file system"),
    errno.ENAMETOOLONG: N_("File name too long"),
    errno.EADDRNOTAVAIL: N_("Cannot assign requested address"),
}

T = TypeVar("T")


class _UserError(ValueError):
    """An error that is the user's to correct, so a notebook shows it without our own traceback."""

    def _render_traceback_(self) -> list[str]:
        """Return what IPython shows, in a cell and under `interact`: the caller's own lines, then the message."""
        from linecache import getline
        from traceback import walk_tb

        lines = [
            f"{number:>4} | {getline(frame.f_code.co_filename, number).strip()}"
            for frame, number in walk_tb(self.__traceback__)
            if frame.f_globals.get("__name__", "").partition(".")[0] not in _LIBRARIES
        ]
        return [*lines, f"{type(self).__name__}: {self}"]


class IllegalMove(_UserError):
    """The error for a move that can be read, but breaks a rule. `rule` is a stable id for that rule.

    >>> try:
    ...     azul.Game.new(players=2).play("9R1")
    ... except IllegalMove as error:
    ...     print(error.rule)
    no-such-factory
    """

    def __init__(self, rule: str, message: str) -> None:
        super().__init__(rule, message)
        self.rule = rule

    def __str__(self) -> str:
        return str(self.args[1])


class InvalidInput(_UserError):
    """The error for input that cannot be read, or is impossible. `problems` says what is wrong with it.

    >>> try:
    ...     aurum.score_side(bid=0, tricks=3)
    ... except InvalidInput as error:
    ...     print(error.problems[0])
    bid: Expected a whole number from 1 to 10, but got “0”.
    """

    def __init__(self, *problems: str, unlisted: int = 0) -> None:
        super().__init__(*problems)
        self.listed, self.unlisted = problems, unlisted

    @property
    def problems(self) -> tuple[str, ...]:
        """A sentence for each fault or, past ten, the first ten and a count."""
        if not self.unlisted:
            return self.listed
        return (
            *self.listed,
            ngettext("There is {n} more problem.", "There are {n} more problems.", self.unlisted),
        )

    def __str__(self) -> str:
        return "\n".join(self.problems)


class Problems:
    """A collector of everything that is wrong with some input, so that one error can name it all.

    Read each part of the input inside `with problems.at(place):`, and call `check` at the end.
    """

    def __init__(self) -> None:
        self.found: list[str] = []
        self.unlisted = 0

    def add(self, *problems: str) -> None:
        for problem in problems:
            if problem in self.found:
                continue
            if len(self.found) < MAX_LISTED:
                self.found.append(problem)
            else:
                self.unlisted += 1

    def few(self, entries: Sequence[T]) -> Sequence[T]:
        """Return the entries to read. If there are far more than any game has, note that and return only three."""
        if len(entries) <= MAX_ENTRIES:
            return entries
        self.add(_("There are {count} entries here, far more than a game has.", count=f"{len(entries):,}"))
        return entries[:3]

    @contextmanager
    def at(self, place: str = "") -> Iterator[None]:
        """Note whatever the block refuses, with where it was, and carry on after the block."""
        try:
            yield
        except (InvalidInput, IllegalMove) as error:
            refusal = error if isinstance(error, InvalidInput) else InvalidInput(str(error))
            self.add(*(with_place(place, problem) for problem in refusal.listed))
            self.unlisted += refusal.unlisted

    def check(self) -> None:
        """Raise `InvalidInput` with the problems that have been noted, if there are any."""
        if self.found:
            raise InvalidInput(*self.found, unlisted=self.unlisted)


def refuse(problems: Sequence[str]) -> None:
    """Raise `InvalidInput` with these problems, if there are any."""
    if problems:
        raise InvalidInput(*problems)


def with_place(place: str, problem: str) -> str:
    """Return a problem with its place in front, as in "bid: Expected a whole number"."""
    return labelled(place, problem) if place else problem


@contextmanager
def refusing_at(place: str) -> Iterator[None]:
    """Put the name of the place in front of any refusal that the block raises, and raise it as `InvalidInput`."""
    problems = Problems()
    with problems.at(place):
        yield
    problems.check()


def why(error: OSError) -> str:
    """Return the reason for a system error, translated if it is a common one. The system's own words are English."""
    return _(_REASONS[error.errno]) if error.errno in _REASONS else error.strerror or str(error)
