"""Widgets as plain HTML. This runs in the kernel that runs the lessons, in place of their live display."""

import base64
from copy import copy
from functools import lru_cache
from pathlib import Path
from typing import Any

import jinja2
from IPython.core.getipython import get_ipython

from azul_aurum.core.language import _, sentences
from azul_aurum.draw.layout import Picture
from azul_aurum.draw.pictures import scene_picture
from azul_aurum.draw.sketch import Sketch
from azul_aurum.teach.exercises.challenges import Challenge
from azul_aurum.teach.exercises.drills import Drill
from azul_aurum.teach.exercises.model import Question, Walk, WrongAnswer
from azul_aurum.teach.odds.model import exact_answer
from azul_aurum.widgets import markup
from azul_aurum.widgets.base import Widget
from azul_aurum.widgets.exercise import ExerciseWidget
from azul_aurum.widgets.odds_lab import BATCHES, Experiment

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
        "wrong_answers": _("Likely wrong answers"),
        "one": _("Which one?"),
        "many": _("Which of these? There may be more than one."),
        "think": _("This copy cannot be clicked. Work out your moves, then look at the answer."),
        "drill": _("Here are the first few. The live lessons have as many as you like."),
        "still": _("This is only a picture. To try it, open the live lessons with azul-aurum."),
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


def _slip_title(question: Question, slip: WrongAnswer) -> str:
    return _("{answer} → {mistake}.", answer=question.show(slip.answer), mistake=_(slip.mistake.name))


def _tried(experiment: Experiment) -> dict[str, Any]:
    """The question, and how it stands after many tries and the exact count."""
    before, odds = experiment.screen(), experiment.odds
    tried = copy(experiment)
    tried.keep(tried.more(BATCHES[-1])(lambda done, total: None))
    tried.revealed = True
    answer = exact_answer(odds.chance)
    return {"before": before, "after": tried.screen(), "working": sentences(*odds.working), "answer": answer}


def _subject(widget: Widget) -> tuple[str, Any]:
    """Which part of the template shows a widget, and what that part is given."""
    match widget.exercise if isinstance(widget, ExerciseWidget) else widget.controller:
        case Walk() as walk:
            return "walk", walk
        case Question() as question:
            return "question", question
        case Challenge() as challenge:
            return "challenge", challenge
        case Drill() as drill:
            return "drill", [drill.question(number) for number in range(DRILL_LENGTH)]
        case Experiment() as experiment:
            return "odds", _tried(experiment)
    return "still", widget.screen


def as_html(widget: Widget) -> str:
    kind, subject = _subject(widget)
    return _template().render(
        kind=kind, subject=subject, words=_words(), verdict=_verdict, place=_place, slip_title=_slip_title
    )


def take_over() -> None:
    shell: Any = get_ipython()  # type: ignore[no-untyped-call,unused-ignore]
    shell.display_formatter.ipython_display_formatter.for_type(
        Widget, lambda widget: shell.display_pub.publish({"text/html": as_html(widget)})
    )
