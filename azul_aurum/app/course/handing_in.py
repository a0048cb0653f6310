"""Hand in, which asks for the learner's name and gives them a file for their teacher."""

import re
from dataclasses import replace
from functools import partial

from azul_aurum.app.base.abilities import is_exercise
from azul_aurum.app.base.actions import Close, File, Open
from azul_aurum.app.base.controls import Button, Field, Row, tool
from azul_aurum.app.base.dialogs import cancel_button
from azul_aurum.app.base.screen import Rows, Screen
from azul_aurum.app.base.storage import Place, StoredLearner
from azul_aurum.app.course import contents
from azul_aurum.app.course.front import HOME, PROGRESS, FrontController
from azul_aurum.app.course.homework import HomeworkController
from azul_aurum.app.course.learner_dialog import DialogState, ask_learner
from azul_aurum.app.course.not_you import not_you_row, welcome
from azul_aurum.app.course.progress import has_exercises
from azul_aurum.core.errors import InvalidInput
from azul_aurum.core.language import _, sentences
from azul_aurum.teach.learning.learner import Learner, names_differ

HAND_IN = "hand in"


def shows_learners_work(controller: object) -> bool:
    """Return whether what a controller shows depends on who is using the device."""
    return is_exercise(controller) or isinstance(controller, FrontController | HomeworkController)


def learner_row(controller: object, place: Place, *, came_back: bool) -> Row:
    """Return what a widget has at its foot about the learner: Hand in and "Not you?", where each belongs.

    `came_back` says that earlier work is on show, which may be someone else's.
    """
    stored, is_due = place.learner, False
    if isinstance(controller, FrontController) and controller.page in (HOME, PROGRESS):
        has_hand_in = PROGRESS in controller.pages_shown()
    elif isinstance(controller, HomeworkController):
        has_hand_in = bool(controller.state.lessons)
        is_due = not controller.lessons_left(controller.state)
    elif is_exercise(controller):
        has_hand_in = _is_last_exercise(place)
    else:
        return ()
    hand_in = (
        (tool(HAND_IN, _("Hand in"), primary=is_due, on_click=partial(_open, stored)),) if has_hand_in else ()
    )
    return (*not_you_row(stored, even_if_nameless=came_back or has_hand_in), *hand_in)


def _is_last_exercise(place: Place) -> bool:
    """Return whether an exercise may be the last of its lesson. In a teacher's own lesson, any may be."""
    if place.lesson == contents.START:
        return False
    if place.lesson not in contents.lessons() or place.lesson in contents.current().own:
        return True
    steps = contents.steps_of_visit(place.lesson, place.step.id, place.widget)
    return bool(steps) and not has_exercises(contents.lessons()[place.lesson][steps[0].number :])


def _open(stored: StoredLearner) -> Open:
    learner = stored.now()
    return ask_learner(partial(_name_dialog, stored), learner, learner.name or stored.name_in_class())


def _name_dialog(stored: StoredLearner, state: DialogState) -> Screen:
    name = Field(
        "hand in name",
        _("Your name"),
        value=state.typed_name,
        on_change=lambda typed: state._replace(typed_name=typed),
    )
    download = Button(
        "hand in file", _("Download the file"), primary=True, on_click=partial(_download, stored, state)
    )
    return Screen(
        heading=_("Hand in"),
        message=_(
            "You get a file to send to your teacher. It has your name, and your answers from every lesson."
        ),
        rows=Rows(form=((name,),), actions=(download,)),
    )


def _download(stored: StoredLearner, state: DialogState) -> File | Open:
    """Return the learner's file. Refuse if the name is missing, and ask first if it may be another person's."""
    name = Learner(state.typed_name).name
    if not name:
        raise InvalidInput(_("Type your name first, so that your teacher knows whose file it is."))
    if names_differ(state.learner.name, name):
        return ask_learner(partial(_new_name_dialog, stored), state.learner, name)
    return _sign(stored, name)


def _new_name_dialog(stored: StoredLearner, state: DialogState) -> Screen:
    """Ask whether a new name means a new person. This opens on top of the dialog that asked for the name."""
    old, new = state.learner.name, state.typed_name
    rename = Button(
        "hand in rename", _("No, it is my work: change my name"), on_click=lambda: Close(_sign(stored, new))
    )
    someone_else = Button(
        "hand in someone else", _("Yes, I am someone else"), on_click=lambda: Close(welcome(stored, new))
    )
    answers = (rename,) if stored.in_class else (someone_else, rename)
    if stored.in_class:
        advice = _("If so, close this and choose “Not you?”.")
    else:
        advice = _(
            "If so, that work stays here for {old}, and {new} starts from the beginning.", old=old, new=new
        )
    return Screen(
        heading=_("Is {new} someone else?", new=new),
        message=sentences(_("This work was done as {old}.", old=old), advice),
        rows=Rows(answers=answers, actions=(cancel_button(),)),
    )


def _sign(stored: StoredLearner, name: str) -> File:
    """Give the learner a name, and return their file."""
    stored.change(lambda learner: replace(learner, name=name))
    learner = stored.now()
    stem = "-".join([*re.findall(r"\w+", learner.name), "azul-aurum", learner.id[:4]])
    return File(f"{stem}.json", learner.to_bytes(), about=_("Now send that file to your teacher."))
