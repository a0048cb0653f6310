"""Hand in, at the foot of a lesson's last exercise: it asks for a name, and gives the learner's file."""

import re
from dataclasses import replace

from azul_aurum.app.base.abilities import is_exercise
from azul_aurum.app.base.screen import Button, Download, Field, File, Remark, Row, tool
from azul_aurum.app.base.storage import Place
from azul_aurum.app.course import contents
from azul_aurum.app.course.front import FrontController
from azul_aurum.app.course.not_you import NotYou
from azul_aurum.core.language import N_, _, sentences
from azul_aurum.teach.learning.learner import Learner, names_differ

OPEN, NAME, FILE, SOMEONE_ELSE, RENAME, CANCEL = CONTROLS = (
    "hand in",
    "hand in name",
    "hand in file",
    "hand in someone else",
    "hand in rename",
    "hand in cancel",
)

_ABOUT = N_("The file has your name, and your steps and answers from every lesson.")
_NAMELESS = N_("Type your name first, so that your teacher knows whose file it is.")
_SEND = N_("Now send that file to your teacher.")


def can_hand_in(controller: object) -> bool:
    """Return whether a controller is of a kind that may have Hand in at its foot."""
    return is_exercise(controller) or isinstance(controller, FrontController)


def is_offered(place: Place) -> bool:
    """Return whether a widget offers Hand in: a lesson's last exercise does, and all in a teacher's own lesson."""
    if place.lesson == contents.START:
        return place.widget.startswith("front_page ")
    steps = contents.steps_of(place.lesson, place.step.id, place.widget)
    if not steps or steps[0].lesson in contents.current().own:
        return True
    return not any(step.exercises for step in contents.lessons()[steps[0].lesson][steps[0].number :])


class LearnerRow:
    """What an exercise or the front page has at its foot about the learner: Hand in, and “Not you?”."""

    def __init__(self, place: Place) -> None:
        self._place, self._person = place, ""
        self.follow(place.learner.now())

    def follow(self, learner: Learner) -> None:
        """Close any form that was opened for someone else."""
        if learner.id != self._person:
            self._person, self._not_you = learner.id, NotYou(self._place.learner)
            self._hand_in = HandIn(self._place, self._not_you) if is_offered(self._place) else None

    def row(self, notice: Row, *, came_back: bool) -> Row:
        """Return the whole foot. `came_back` says that earlier work is on show, which may be someone else's."""
        if self._not_you.is_open:
            return self._not_you.form()
        if self._hand_in and self._hand_in.is_open:
            return (*notice, *self._hand_in.row())
        hand_in = self._hand_in.row() if self._hand_in else ()
        return (*notice, *hand_in, *self._not_you.offer(even_if_nameless=came_back or bool(hand_in)))


class HandIn:
    """The button and its form. Their actions change this object, and return any file to download."""

    def __init__(self, place: Place, not_you: NotYou) -> None:
        self._learner, self._not_you = place.learner, not_you
        self._message = ""
        self._name = ""
        """As typed so far. It becomes the learner's only when the file is made."""
        self._is_asking = False
        """Whether we are asking if a new name means a new person."""

    @property
    def is_open(self) -> bool:
        return bool(self._message)

    def close(self) -> None:
        self._message, self._is_asking = "", False

    def row(self) -> Row:
        if not self.is_open:
            return (tool(OPEN, _("Hand in"), on_click=self._open),)
        if self._is_asking:
            return self._question()
        return (
            Remark("hand in about", _(self._message), style="form-text"),
            Field(NAME, _("Your name"), value=self._name, on_change=self._type_name),
            Download(FILE, _("Download the file"), make=self._download, steady=False),
        )

    def _open(self) -> None:
        self._type_name(self._learner.now().name)

    def _type_name(self, name: str) -> None:
        self._message, self._is_asking, self._name = _ABOUT, False, name

    def _download(self) -> File | None:
        """Return the file, unless the name is missing, or may be another person's."""
        self._message, typed = _ABOUT, Learner(self._name).name
        if not typed:
            self._message = _NAMELESS
        elif names_differ(self._learner.now().name, typed):
            self._is_asking = True
        else:
            return self._sign()
        return None

    def _sign(self) -> File:
        """Give the learner the name that was typed, and return their file."""
        typed = Learner(self._name).name
        self._learner.change(lambda learner: replace(learner, name=typed))
        self._message, self._is_asking = _SEND, False
        return self._file()

    def _change_person(self) -> None:
        self._not_you.welcome(Learner(self._name).name)
        self.close()

    def _question(self) -> Row:
        old, new = self._learner.now().name, self._name.strip()
        question = _("This work was done as {old}. Is {new} someone else?", old=old, new=new)
        same = (
            Button(RENAME, _("No, it is my work: change my name"), on_click=self._sign, style="form-button"),
            Button(CANCEL, _("Cancel"), on_click=self._open, style="form-cancel"),
        )
        if self._learner.in_class:
            return Remark(
                "hand in about", sentences(question, _("If so, press “Not you?”.")), style="form-text"
            ), *same
        then = _("If so, it stays here for {old}, and {new} does the exercises afresh.", old=old, new=new)
        someone_else = Button(
            SOMEONE_ELSE, _("Yes, I am someone else"), primary=True, on_click=self._change_person
        )
        return Remark("hand in about", sentences(question, then), style="form-text"), someone_else, *same

    def _file(self) -> File:
        learner = self._learner.now()
        name = "-".join([*re.findall(r"\w+", learner.name), "azul-aurum", learner.id[:4]])
        return File(f"{name}.json", learner.to_bytes())
