"""“Not you?”, at the foot of an exercise: it lets someone else use this device, or an earlier person come back."""

from collections import Counter
from functools import partial

from azul_aurum.app.base.people import has_begun
from azul_aurum.app.base.screen import Button, Field, Remark, Row
from azul_aurum.app.base.storage import StoredLearner
from azul_aurum.core.language import _, sentences
from azul_aurum.teach.learning.learner import Learner, plain_name


class NotYou:
    """The link and its form. Their actions change this object and the stored people, and return nothing."""

    def __init__(self, learner: StoredLearner) -> None:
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
            return Remark("not you who", _("You are {name}.", name=learner.name)), self._link()
        return (self._link(),) if self._learner.others() or (even_if_nameless and has_begun(learner)) else ()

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
            Remark(
                "not you about", sentences(stays if has_begun(learner) else "", choose), style="form-text"
            ),
            *(
                Button(
                    f"not you person {each.id}",
                    called(each.name, each.steps),
                    on_click=partial(self._come_back, each.id),
                    style="form-button",
                )
                for each in earlier
            ),
            Field("not you name", _("Your name"), value=self._name, on_change=self._type_name),
            Button(
                "not you new",
                _("I am new here"),
                primary=True,
                on_click=lambda: self._start(self._name),
                style="form-button",
            ),
            Button("not you cancel", _("Cancel"), on_click=self._close),
        )

    def _link(self) -> Button:
        return Button("not you", _("Not you?"), on_click=self._open, style="not-you")

    def _open(self) -> None:
        self.is_open = True

    def _close(self) -> None:
        self.is_open, self._name = False, ""

    def _type_name(self, name: str) -> None:
        self._name = name

    def _come_back(self, person_id: str) -> None:
        self._learner.change_person(lambda people: people.back_to(person_id))
        self._close()

    def welcome(self, name: str) -> None:
        """Let someone new begin under this name. If an earlier person had it, ask which of them this is."""
        if any(plain_name(each.name) == plain_name(name) for each in self._learner.others()):
            self.is_open, self._name = True, name
        else:
            self._start(name)

    def _start(self, name: str) -> None:
        newcomer = Learner(name)
        self._learner.change_person(lambda people: people.joined_by(newcomer))
        self._close()
