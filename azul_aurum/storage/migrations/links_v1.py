"""Read a shared link of version 1: find the step that its number meant, and convert its content to version 2."""

from typing import NamedTuple

from azul_aurum.records.steps_v1 import old_lessons
from azul_aurum.records.upgrading import upgrade_position

_IN_LAB = "position "
_SHARING_WIDGETS = {
    "azul_table": "widgets.azul_table()",
    "aurum_table": "widgets.aurum_table()",
    "azul_lab": "widgets.azul_lab()",
    "trick_lab": "widgets.trick_lab()",
    "round_lab": "widgets.round_lab()",
    "position_lab": "widgets.position_lab({game!r})",
    "replay": "widgets.replay({game!r})",
}
"""The widgets that could share a link in release 2.0, each with code that makes one."""


class LinkedStep(NamedTuple):
    """A step that a link of version 1 may lead to."""

    number: int
    """The step's number, as the link gives it."""
    id: str
    call: str
    """The name of its widget."""
    code: str
    """Code that makes a widget in which to open the link, if the step is gone."""


def linked_steps(lesson: str) -> list[LinkedStep]:
    """Return the steps of one of release 2.0's lessons that could share a link."""
    game = lesson.partition("/")[0]
    return [
        LinkedStep(number, step.id, call, _SHARING_WIDGETS[call].format(game=game))
        for number, step in enumerate(old_lessons().get(lesson, ()), 1)
        if (call := step.widget.partition(" ")[0]) in _SHARING_WIDGETS
    ]


def upgraded(content: bytes) -> bytes:
    """Name the old partner rule in an Aurum position. A saved game needs nothing, since it has its own format."""
    text = content.decode(errors="surrogateescape")
    position = text.removeprefix(_IN_LAB)
    before = _IN_LAB if position != text else ""
    return (before + upgrade_position(position)).encode(errors="surrogateescape")
