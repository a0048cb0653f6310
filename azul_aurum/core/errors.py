"""The two errors that the package raises on purpose."""

from collections.abc import Iterator
from contextlib import contextmanager

from azul_aurum.core.language import _


class IllegalMove(ValueError):
    """A well-formed move against the rules. `rule` is a stable id for the rule that forbids it."""

    def __init__(self, rule: str, message: str) -> None:
        super().__init__(rule, message)
        self.rule = rule

    def __str__(self) -> str:
        return str(self.args[1])


class InvalidInput(ValueError):
    """Unreadable or impossible input. `problems` has one sentence for each fault."""

    def __init__(self, *problems: str) -> None:
        super().__init__(*problems)
        self.problems = problems

    def __str__(self) -> str:
        return "\n".join(self.problems)


class Problems:
    """Gathers faults, so that one error can name them all."""

    def __init__(self) -> None:
        self.found: list[str] = []

    def add(self, problem: str) -> None:
        if problem not in self.found:
            self.found.append(problem)

    @contextmanager
    def at(self, place: str = "") -> Iterator[None]:
        """Note whatever the block refuses, with where it was, and carry on after the block."""
        try:
            yield
        except (InvalidInput, IllegalMove) as error:
            for problem in error.problems if isinstance(error, InvalidInput) else [str(error)]:
                self.add(_("{place}: {problem}", place=place, problem=problem) if place else problem)

    def check(self) -> None:
        if self.found:
            raise InvalidInput(*self.found)
