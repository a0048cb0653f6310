"""A lab's "Make this a question": the cell to paste into a lesson."""

import json
from collections.abc import Iterable
from typing import NamedTuple

from azul_aurum.app.screen import Copy, Field, Menu, Remark, Row
from azul_aurum.core.errors import IllegalMove, InvalidInput
from azul_aurum.core.language import _, labelled, sentences
from azul_aurum.teach.exercises.making import question

OPEN, CHOOSE, CELL, COPY = "make question", "which question", "cell", "copy cell"


class Candidate(NamedTuple):
    game: str
    kind: str
    position: str
    about: str = ""
    """Whose board or which trick, where a lab has several."""


def cell_rows(candidates: Iterable[Candidate], chosen: str) -> tuple[Row, ...]:
    """Only questions that the rules can set are offered, so the cell always runs."""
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
        (Menu(CHOOSE, _("Question"), value=key, options=texts),),
        (
            Field(CELL, _("Paste this into a cell"), value=cells[key], holds="line"),
            Copy(COPY, _("Copy"), text=cells[key]),
        ),
    )
