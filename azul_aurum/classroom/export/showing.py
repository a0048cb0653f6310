"""Widgets as plain HTML. This runs in the kernel that runs the lessons, in place of their live display."""

import base64
from functools import lru_cache
from pathlib import Path
from typing import Any

import jinja2
from IPython.core.getipython import get_ipython

from azul_aurum.core.language import _
from azul_aurum.draw.layout import Picture
from azul_aurum.draw.pictures import scene_picture
from azul_aurum.draw.sketch import Sketch
from azul_aurum.teach.exercises.challenges import Challenge
from azul_aurum.teach.exercises.drills import Drill
from azul_aurum.teach.exercises.model import Question, Walk
from azul_aurum.widgets import markup
from azul_aurum.widgets.base import Widget
from azul_aurum.widgets.exercise import ExerciseWidget

DRILL_LENGTH = 4
_NARROW = 480


@lru_cache(maxsize=256)
def _source(sketch: Sketch) -> str:
    return f"data:image/png;base64,{base64.b64encode(sketch.small_png()).decode()}"


def _rows(picture: Picture) -> list[list[tuple[Sketch, bool]]]:
    """Panels wrap on a phone, and repeat from step to step. An arrow between two needs them on one sheet."""
    if picture.split_arrows():
        return [[(picture.sheet(_NARROW), False)]]
    return [[(panel.sketch, panel.active) for panel in row] for row in picture.rows]


def _words() -> dict[str, str]:
    return {
        "back": _("Back"),
        "next": _("Next"),
        "hint": _("Hint"),
        "answer": _("Show the answer"),
        "slips": _("Likely wrong answers"),
        "one": _("Which one?"),
        "many": _("Which of these? There may be more than one."),
        "think": _("This copy cannot be clicked. Work out your moves, then look at the answer."),
        "drill": _("Here are the first few. The live lessons have as many as you like."),
        "still": _("This copy has only a picture of it. To use it, open the live lessons with azul-aurum."),
    }


@lru_cache(maxsize=1)
def _template() -> jinja2.Template:
    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(Path(__file__).with_name("template")),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters.update(source=_source, rows=_rows, drawn=scene_picture, table=markup.table)
    return environment.get_template("widget.html")


def _verdict(question: Question) -> str:
    return _("The answer: {answer}.", answer=question.show(question.answer))


def _place(number: int, count: int) -> str:
    return _("Step {number} of {count}", number=number, count=count)


def as_html(widget: Widget) -> str:
    subject: Any = widget.exercise if isinstance(widget, ExerciseWidget) else widget.screen
    kind = {Walk: "walk", Question: "question", Challenge: "challenge", Drill: "drill"}.get(type(subject))
    if isinstance(subject, Drill):
        subject = [subject.question(number) for number in range(DRILL_LENGTH)]
    return _template().render(kind=kind, subject=subject, words=_words(), verdict=_verdict, place=_place)


def take_over() -> None:
    shell: Any = get_ipython()  # type: ignore[no-untyped-call,unused-ignore]
    shell.display_formatter.ipython_display_formatter.for_type(
        Widget, lambda widget: shell.display_pub.publish({"text/html": as_html(widget)})
    )
