"""What the labs share: a scenario with Undo, examples, expert views in the menu, and the scenario as text."""

from abc import abstractmethod
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from functools import partial
from typing import ClassVar, Generic, TypeVar

from azul_aurum.app.base.actions import Close, Open
from azul_aurum.app.base.controller import Controller
from azul_aurum.app.base.controls import Button, Copy, Field, Row, tool
from azul_aurum.app.base.dialogs import open_dialog
from azul_aurum.app.base.history import History
from azul_aurum.app.base.screen import Rows, Screen, Share
from azul_aurum.app.base.snapshots import Data
from azul_aurum.app.labs.question_cell import PossibleQuestion, open_question_maker
from azul_aurum.core.errors import refusing_at
from azul_aurum.core.language import _
from azul_aurum.core.text import one_of
from azul_aurum.records.files import read_text

SCORE = "score"
"""The view that a lab opens on, unless it is asked for another."""


@dataclass(frozen=True)
class LabState:
    history: History[str]
    """The scenario in notation, with its earlier versions for Undo."""
    view: str


S = TypeVar("S", bound=LabState)
T = TypeVar("T")


class LabController(Controller[S], Generic[S, T]):
    """A lab, in which the user builds a scenario of type T, such as a board or a trick, and sees it scored."""

    layout = "lab"
    stored_as: ClassVar[str]
    """The "kind" of its snapshots."""
    picture_name: str
    """The name of a saved picture, without its ending."""
    views: ClassVar[Mapping[str, str]] = {SCORE: ""}
    """The title of each view, by the name that `show=` takes. The first is the usual one."""
    examples: Mapping[str, str]
    """Ready scenarios in notation, by title."""
    game: str
    question_kinds: ClassVar[tuple[str, ...]] = ()
    """The kinds of question that a teacher can set on its scenario."""

    def __init__(self, state: type[S], given: object, show: str = SCORE) -> None:
        with refusing_at("show"):
            view = one_of(show, self.views)
        first = self._read(next(iter(self.examples.values())) if given is None else given)
        super().__init__(state(History(str(first)), view))

    @abstractmethod
    def parse(self, text: str) -> T: ...

    @abstractmethod
    def value(self, state: S) -> object:
        """Return the scenario as the user's own code would have it, or None while it is impossible."""

    @abstractmethod
    def to_text(self, value: object) -> str:
        """Return the notation for something that the user's own code gave, and that is not text already."""

    @abstractmethod
    def cleared(self, scenario: T) -> T:
        """Return an empty scenario with the same players and rules."""

    @abstractmethod
    def draw(self, state: S, scenario: T) -> Screen:
        """Return the picture, the message and this lab's own controls."""

    def questions(self, text: str) -> Iterable[PossibleQuestion]:
        return (PossibleQuestion(self.game, kind, text) for kind in self.question_kinds)

    def other_texts(self, scenario: T) -> Row:
        """Return any more ways to copy the scenario, for the "As text" dialog."""
        return ()

    def unselected(self, state: S) -> S:
        """Return the state without any selection that belonged to the scenario before."""
        return state

    def with_scenario(self, state: S, scenario: T, *, typing: str = "") -> S:
        """Return the state after a change that Undo can take back. `typing` names any field that made it."""
        if str(scenario) == state.history.now:
            return state
        return self.unselected(replace(state, history=state.history.then(str(scenario), typing=typing)))

    def show(self, state: S) -> Screen:
        text = state.history.now
        scenario = self.parse(text)
        screen = self.draw(state, scenario)
        usual, *expert_views = self.views
        way_back = () if state.view == usual else (self._view_button(state, usual, _("Back to the score")),)
        return screen._replace(
            context=state.view, share=Share(self.picture_name, link=text.encode)
        ).with_rows(
            actions=(*screen.rows.actions, *way_back),
            tools=(
                state.history.undo_button(lambda history: self.unselected(replace(state, history=history))),
                Button(
                    "clear", _("Clear"), on_click=lambda: self.with_scenario(state, self.cleared(scenario))
                ),
            ),
            more=(
                tool("examples", _("Examples"), on_click=partial(self._open_examples, state)),
                *(
                    self._view_button(state, view, _(self.views[view]))
                    for view in expert_views
                    if view != state.view
                ),
                *screen.rows.more,
                tool("as text", _("As text"), on_click=partial(self._open_text, state, scenario)),
                tool(
                    "make question",
                    _("Make a question"),
                    on_click=lambda: open_question_maker(self.questions(text)),
                ),
            ),
        )

    def opened(self, state: S, content: bytes) -> S:
        return self.with_scenario(state, self.parse(read_text(content)))

    def with_value(self, state: S, given: object) -> S:
        return self.with_scenario(state, self._read(given))

    def to_data(self, state: S) -> Data:
        return {"kind": self.stored_as, "history": state.history.to_data(str), "view": state.view}

    def from_data(self, data: Data) -> S:
        return replace(self.start, history=History.from_data(data["history"], str), view=str(data["view"]))

    def hidden_answer(self) -> object:
        return self.state.history.now

    def _read(self, given: object) -> T:
        return self.parse(given if isinstance(given, str) else self.to_text(given))

    def _view_button(self, state: S, view: str, label: str) -> Button:
        return tool(f"view {view}", label, on_click=lambda: replace(state, view=view))

    def _close_with(self, state: S, text: str) -> Close:
        return Close(self.with_scenario(state, self.parse(text)))

    def _open_examples(self, state: S) -> Open:
        buttons = tuple(
            tool(f"example {number}", _(title), on_click=partial(self._close_with, state, text))
            for number, (title, text) in enumerate(self.examples.items())
        )
        return open_dialog(Screen(heading=_("Examples"), rows=Rows(answers=buttons)))

    def _open_text(self, state: S, scenario: T) -> Open:
        text = state.history.now
        line = Field("text", _("Text"), value=text, holds="line", on_change=partial(self._close_with, state))
        return open_dialog(
            Screen(
                heading=_("As text"),
                message=_(
                    "This line holds the whole position. Copy it, or paste another here and press Enter."
                ),
                rows=Rows(form=((line, Copy("copy", _("Copy"), text=text), *self.other_texts(scenario)),)),
            )
        )
