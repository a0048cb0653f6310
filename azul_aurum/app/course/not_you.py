"""“Not you?”, which lets someone new use this device, or an earlier person come back."""

from collections import Counter
from functools import partial

from azul_aurum.app.base.actions import Close, Open
from azul_aurum.app.base.controls import Button, Field, Remark, Row
from azul_aurum.app.base.people import has_begun
from azul_aurum.app.base.screen import Rows, Screen
from azul_aurum.app.base.storage import StoredLearner
from azul_aurum.app.course.learner_dialog import DialogState, ask_learner
from azul_aurum.core.language import _, ngettext, sentences
from azul_aurum.teach.learning.learner import Learner, plain_name


def not_you_row(stored: StoredLearner, *, even_if_nameless: bool) -> Row:
    """Return the learner's name and "Not you?", unless nothing suggests that this device is shared.

    In a shared class there is neither, since the class decides who is who.
    """
    if stored.in_class:
        return ()
    learner = stored.value
    button = Button("not you", _("Not you?"), on_click=partial(_ask_who, stored), style="not-you")
    if learner.name:
        return Remark("not you who", _("You are {name}.", name=learner.name)), button
    return (button,) if stored.others() or (even_if_nameless and has_begun(learner)) else ()


def welcome(stored: StoredLearner, name: str) -> Close:
    """Let someone new begin under this name. If an earlier person had it, ask which of them this is."""
    if any(plain_name(each.name) == plain_name(name) for each in stored.others()):
        return Close(_ask_who(stored, name))
    return _begin_as(stored, name)


def _ask_who(stored: StoredLearner, typed_name: str = "") -> Open:
    return ask_learner(partial(_who_dialog, stored), stored.now(), typed_name)


def _who_dialog(stored: StoredLearner, state: DialogState) -> Screen:
    learner, others = state.learner, sorted(stored.others(), key=lambda each: plain_name(each.name))
    names = Counter([learner.name, *(each.name for each in others)])

    def label(name: str, steps: int) -> str:
        """Return a person's name, with how much they have done if the name alone does not tell who they are."""
        if name and names[name] == 1:
            return name
        return ngettext("{name} ({n} step)", "{name} ({n} steps)", steps, name=name or _("No name"))

    stays = _(
        "The work so far stays on this device, under “{name}”.", name=label(learner.name, len(learner.visits))
    )
    choose = _("Choose your name. If you are new here, type it.") if others else ""
    people = tuple(
        Button(
            f"not you person {each.id}",
            label(each.name, each.steps),
            on_click=partial(_come_back, stored, each.id),
            style="person",
        )
        for each in others
    )
    name = Field(
        "not you name",
        _("Your name"),
        value=state.typed_name,
        on_change=lambda typed: state._replace(typed_name=typed),
    )
    begin = Button(
        "not you new", _("I am new here"), primary=True, on_click=partial(_begin_as, stored, state.typed_name)
    )
    return Screen(
        heading=_("Who is learning?"),
        message=sentences(stays if has_begun(learner) else "", choose),
        rows=Rows(answers=people, form=((name,),), actions=(begin,)),
    )


def _come_back(stored: StoredLearner, person_id: str) -> Close:
    stored.change_person(lambda people: people.back_to(person_id))
    return Close()


def _begin_as(stored: StoredLearner, name: str) -> Close:
    newcomer = Learner(name)
    stored.change_person(lambda people: people.joined_by(newcomer))
    return Close()
