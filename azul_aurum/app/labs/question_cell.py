"""A lab's "Make a question", which gives a teacher the cell to paste into a lesson."""

import json
from collections.abc import Iterable
from typing import NamedTuple

from azul_aurum.app.base.actions import Open
from azul_aurum.app.base.controls import Copy, Field, Menu
from azul_aurum.app.base.dialogs import open_dialog, open_form
from azul_aurum.app.base.screen import Rows, Screen
from azul_aurum.core.errors import IllegalMove, InvalidInput
from azul_aurum.core.language import _, labelled, sentences
from azul_aurum.teach.exercises.making import question


class PossibleQuestion(NamedTuple):
    """A question that might be asked about a lab's position, as `widgets.predict` would be given it."""

    game: str
    kind: str
    position: str
    about: str = ""
    """Whose board or which trick, where a lab has several."""


def open_question_maker(possible: Iterable[PossibleQuestion]) -> Open:
    """Open a menu of questions, over the cell for the chosen one. Only those that the rules can set are offered."""
    cells, texts, problems, heading = {}, {}, [], _("Make a question")
    for game, kind, position, about in possible:
        try:
            asked = question(game, kind, position)
        except (IllegalMove, InvalidInput) as problem:
            problems.append(str(problem))
            continue
        key = f"{kind} {about}"
        texts[key] = labelled(about, asked.text) if about else asked.text
        cells[key] = f"widgets.predict({json.dumps([game, kind, position], ensure_ascii=False)[1:-1]})"
    if not cells:
        why_not = sentences(_("There is no question here yet."), *problems[:1])
        return open_dialog(Screen(heading=heading, message=why_not))

    def show(key: str) -> Screen:
        menu = Menu("which question", _("Question"), value=key, options=texts, on_change=lambda other: other)
        cell = Field("cell", _("Code"), value=cells[key], holds="line", on_change=lambda _text: None)
        return Screen(
            heading=heading,
            message=_("Choose a question. Then paste its code into a cell of your own lesson."),
            rows=Rows(form=((menu,), (cell, Copy("copy cell", _("Copy"), text=cells[key])))),
        )

    return open_form(show, next(iter(cells)))
