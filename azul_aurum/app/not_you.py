"""“Not you?”, at the foot of an exercise: it lets someone else use this device, or an earlier person come back."""

from collections import Counter

from azul_aurum.app.controller import Event
from azul_aurum.app.keeping import KeptLearner
from azul_aurum.app.people import has_begun
from azul_aurum.app.screen import Button, Field, Remark, Row
from azul_aurum.core.language import _, sentences
from azul_aurum.teach.learning.learner import Learner, plain_name

OPEN, NAME, NEW, CANCEL = "not you", "not you name", "not you new", "not you cancel"
_PERSON = "not you person "
"""Begins the name of the button for each earlier person."""


class NotYou:
    def __init__(self, learner: KeptLearner) -> None:
        self._learner = learner
        self.is_open = False
        self._name = ""
        """The newcomer's, as typed so far."""

    def offer(self, *, even_if_nameless: bool) -> Row:
        """Return the link that opens the form, unless nothing suggests that this device is shared."""
        learner = self._learner.now()
        if self._learner.in_class:
            return ()
        if learner.name:
            return Remark("not you who", _("You are {name}.", name=learner.name)), _link()
        return (_link(),) if self._learner.others() or (even_if_nameless and has_begun(learner)) else ()

    def form(self) -> Row:
        learner, others = self._learner.now(), self._learner.others()
        names = Counter([learner.name, *(each.name for each in others)])

        def called(name: str, steps: int) -> str:
            if name and names[name] == 1:
                return name
            return _("{name} (steps: {count})", name=name or _("No name"), count=steps)

        stays = _(
            "The work so far stays on this device, under “{name}”.",
            name=called(learner.name, len(learner.visits)),
        )
        choose = _("Choose your name. If you are new here, type it.") if others else _("Who are you?")
        earlier = sorted(others, key=lambda each: plain_name(each.name))
        return (
            Remark("not you about", sentences(stays if has_begun(learner) else "", choose)),
            *(Button(_PERSON + each.id, called(each.name, each.steps)) for each in earlier),
            Field(NAME, _("Your name"), value=self._name),
            Button(NEW, _("I am new here"), primary=True),
            Button(CANCEL, _("Cancel")),
        )

    def handle(self, event: Event) -> None:
        """Apply an event from one of the controls that are on show."""
        if event.control == NAME:
            self._name = str(event.value)
            return
        if event.control == NEW:
            self._start(self._name)
        elif event.control.startswith(_PERSON):
            self._learner.change_person(lambda people: people.back_to(event.control.removeprefix(_PERSON)))
        self.is_open, self._name = event.control == OPEN, ""

    def welcome(self, name: str) -> None:
        """Let someone new begin under this name. If an earlier person had it, ask which of them this is."""
        if any(plain_name(each.name) == plain_name(name) for each in self._learner.others()):
            self.is_open, self._name = True, name
        else:
            self._start(name)

    def _start(self, name: str) -> None:
        newcomer = Learner(name)
        self._learner.change_person(lambda people: people.joined_by(newcomer))


def _link() -> Button:
    return Button(OPEN, _("Not you?"))
