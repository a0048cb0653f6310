"""A lab's "Make this a question": the cell to paste into a lesson."""

import json
from collections.abc import Callable, Iterable
from typing import NamedTuple

from azul_aurum.app.base.screen import Copy, Field, Menu, Remark, Row
from azul_aurum.core.errors import IllegalMove, InvalidInput
from azul_aurum.core.language import _, labelled, sentences
from azul_aurum.teach.exercises.making import question


class Candidate(NamedTuple):
    game: str
    kind: str
    position: str
    about: str = ""
    """Whose board or which trick, where a lab has several."""


def cell_rows(
    candidates: Iterable[Candidate], chosen: str, choose: Callable[[str], object]
) -> tuple[Row, ...]:
    """Return a menu of questions, and the cell for the chosen one. Only those that the rules can set are offered."""
    cells, texts, problems = {}, {}, []
    for game, kind, position, about in candidates:
        try:
            asked = question(game, kind, position)
        except (IllegalMove, InvalidInput) as problem:
            problems.append(str(problem))
            continue
        key = f"{kind} {about}"
        texts[key] = labelled(about, asked.text) if about else asked.text
        cells[key] = f"widgets.predict({json.dumps([game, kind, position], ensure_ascii=False)[1:-1]})"
    if not cells:
        return ((Remark("no question", sentences(_("There is no question here yet."), *problems[:1])),),)
    key = chosen if chosen in cells else next(iter(cells))
    return (
        (Menu("which question", _("Question"), value=key, options=texts, on_change=choose),),
        (
            Field(
                "cell",
                _("Paste this into a cell"),
                value=cells[key],
                holds="line",
                on_change=lambda _text: choose(chosen),
            ),
            Copy("copy cell", _("Copy"), text=cells[key]),
        ),
    )
