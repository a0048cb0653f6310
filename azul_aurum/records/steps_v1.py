"""The course's steps as release 2.0 had them, before steps had ids. `steps_v1.json` must never change.

That release knew a step by its number in a shared link, by its widget in a learner's progress, and by nothing but
its cell in a user's copy of a lesson. This table gives the step's id for each of these.
"""

import json
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple


class OldStep(NamedTuple):
    id: str
    widget: str
    """The identity of its widget, or "" if it had none."""
    cell_ids: Sequence[str]
    """Jupyter's id for its first cell, in each language."""


@cache
def old_lessons() -> dict[str, list[OldStep]]:
    """Return each lesson's steps, in the order that they had."""
    lessons = json.loads(Path(__file__).with_suffix(".json").read_bytes())
    return {lesson: [OldStep(**step) for step in steps] for lesson, steps in lessons.items()}


def step_id_of_widget(lesson: str, widget: str) -> str:
    """Return the id of the step that had this widget, or "" if none did."""
    return next((step.id for step in old_lessons().get(lesson, ()) if step.widget == widget), "")


def step_id_of_cell(lesson: str, cell_id: str) -> str:
    """Return the id of the step that began with this cell, or "" if none did."""
    return next((step.id for step in old_lessons().get(lesson, ()) if cell_id in step.cell_ids), "")
