"""Hand in, at the foot of a lesson's last exercise: it asks for a name, and gives the learner's file."""

import re
from dataclasses import replace

from azul_aurum.app import course
from azul_aurum.app.controller import Event
from azul_aurum.app.keeping import Place
from azul_aurum.app.screen import Download, Field, File, Remark, Row, tool
from azul_aurum.core.language import N_, _

OPEN, NAME, FILE = CONTROLS = "hand in", "hand in name", "hand in file"

_ABOUT = N_("The file has your name, and your steps and answers from every lesson.")
_NAMELESS = N_("Type your name first, so that your teacher knows whose file it is.")
_SEND = N_("Now send that file to your teacher.")


def is_offered(place: Place) -> bool:
    """In a teacher's own lesson we cannot tell which exercise is the last, so each offers it."""
    if place.lesson == course.START:
        return place.widget.startswith("front_page ")
    exercises = [step.widget for step in course.lessons().get(place.lesson, ()) if step.exercise]
    return place.widget not in exercises[:-1]


class HandIn:
    def __init__(self, place: Place) -> None:
        self._learner, self._said = place.learner, ""

    def row(self) -> Row:
        if not self._said:
            return (tool(OPEN, _("Hand in")),)
        return (
            Remark("hand in about", _(self._said)),
            Field(NAME, _("Your name"), value=self._learner.now().name),
            Download(FILE, _("Download the file"), make=self._file),
        )

    def handle(self, event: Event) -> File | None:
        self._said = _ABOUT
        if event.control == NAME:
            self._learner.change(lambda learner: replace(learner, name=str(event.value)))
        if event.control != FILE:
            return None
        self._said = _SEND if self._learner.now().name else _NAMELESS
        return self._file() if self._said == _SEND else None

    def _file(self) -> File:
        learner = self._learner.now()
        name = "-".join([*re.findall(r"\w+", learner.name), "azul-aurum", learner.id[:4]])
        return File(f"{name}.json", learner.to_bytes())
