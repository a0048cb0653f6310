"""What the labs share: a scenario with Undo, views of it, a menu of ready ones, and its line of text."""

from abc import abstractmethod
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import partial
from typing import ClassVar, Generic, TypeVar

from azul_aurum.app.base.controller import Controller
from azul_aurum.app.base.history import History
from azul_aurum.app.base.screen import Copy, Field, Menu, Screen, Share, picture_downloads, tool
from azul_aurum.app.base.snapshots import Data
from azul_aurum.app.labs import question_cell
from azul_aurum.app.labs.question_cell import Candidate
from azul_aurum.core.errors import refusing_at
from azul_aurum.core.language import _
from azul_aurum.core.text import one_of
from azul_aurum.records.files import read_text


@dataclass(frozen=True)
class LabState:
    history: History[str]
    """Of the scenario, in notation."""
    view: str
    question: str | None = field(default=None, kw_only=True)
    """Which one is offered as a cell, while that is on show."""


S = TypeVar("S", bound=LabState)
T = TypeVar("T")


class LabController(Controller[S], Generic[S, T]):
    """T is the lab's scenario."""

    layout = "lab"
    stored_as: ClassVar[str]
    """The "kind" of its snapshots."""
    stem: str
    """For the name of a saved picture."""
    views: ClassVar[Mapping[str, str]] = {"score": ""}
    examples: Mapping[str, str]
    asks: ClassVar[tuple[str, str]]
    """Its game, and the kinds of question that can be set on its text."""

    def __init__(self, state: type[S], given: object, show: str = "score") -> None:
        with refusing_at("show"):
            view = one_of(show, self.views)
        self._titles = {str(self.parse(example)): title for title, example in self.examples.items()}
        first = next(iter(self._titles)) if given is None else str(self._read(given))
        super().__init__(state(History(first), view))

    @abstractmethod
    def parse(self, text: str) -> T: ...

    @abstractmethod
    def value(self, state: S) -> object:
        """Return the scenario as the user's own code would have it, or None while it is impossible."""

    @abstractmethod
    def written(self, value: object) -> str:
        """The line for a `value` that is not text already."""

    @abstractmethod
    def draw(self, state: S, scenario: T) -> Screen:
        """Return the picture, the message and this lab's own controls."""

    def questions(self, text: str) -> Iterable[Candidate]:
        game, kinds = self.asks
        return (Candidate(game, kind, text) for kind in kinds.split())

    def unselected(self, state: S) -> S:
        """Without whatever belonged to the scenario before."""
        return state

    def changed(self, state: S, scenario: T, *, typing: str = "") -> S:
        if str(scenario) == state.history.now:
            return state
        return self.unselected(replace(state, history=state.history.then(str(scenario), typing=typing)))

    def show(self, state: S) -> Screen:
        text = state.history.now
        screen = self.draw(state, self.parse(text))
        views = self.views.items() if len(self.views) > 1 else ()
        titles = {"": _("Choose…"), **{title: _(title) for title in self.examples}}
        picture = screen.picture
        assert picture

        def choose_question(key: str | None) -> S:
            return replace(state, question=key)

        def choose_example(title: str) -> S:
            return self.changed(state, self.parse(self.examples[title])) if title else state

        is_asking = state.question is not None
        cell = (
            question_cell.cell_rows(self.questions(text), state.question or "", choose_question)
            if is_asking
            else ()
        )
        undo = state.history.undo_button(lambda history: self.unselected(replace(state, history=history)))
        return screen._replace(context=state.view, share=Share(text.encode)).with_rows(
            tabs=(
                *(
                    tool(
                        f"view {view}",
                        _(title),
                        primary=view == state.view,
                        on_click=partial(self._with_view, state, view),
                    )
                    for view, title in views
                ),
                *screen.rows.tabs,
                Menu(
                    "example",
                    _("Example"),
                    value=self._titles.get(text, ""),
                    options=titles,
                    on_change=choose_example,
                ),
            ),
            actions=(undo, *screen.rows.actions),
            more=(
                Field(
                    "text",
                    _("As text"),
                    value=text,
                    holds="line",
                    on_change=lambda line: self.changed(state, self.parse(line)),
                ),
                Copy("copy", _("Copy"), text=text),
                tool(
                    "make question",
                    _("Make this a question"),
                    primary=is_asking,
                    on_click=lambda: choose_question(None if is_asking else ""),
                ),
                *screen.rows.more,
                *picture_downloads(self.stem, lambda: picture),
            ),
            form=(*screen.rows.form, *cell),
        )

    def _with_view(self, state: S, view: str) -> S:
        return replace(state, view=view)

    def opened(self, state: S, content: bytes) -> S:
        return self.changed(state, self.parse(read_text(content)))

    def with_value(self, state: S, given: object) -> S:
        return self.changed(state, self._read(given))

    def _read(self, given: object) -> T:
        return self.parse(given if isinstance(given, str) else self.written(given))

    def to_data(self, state: S) -> Data:
        return {"kind": self.stored_as, "history": state.history.to_data(str), "view": state.view}

    def from_data(self, data: Data) -> S:
        return replace(self.start, history=History.from_data(data["history"], str), view=str(data["view"]))

    def hidden_answer(self) -> object:
        return self.state.history.now
