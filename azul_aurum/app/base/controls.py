"""The buttons, fields and other controls that a screen can have. Each carries its action: see `actions.py`."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import Any, Literal, Self

from azul_aurum.app.base.actions import Action, File, Wrap, wrapped
from azul_aurum.draw.layout import Picture
from azul_aurum.draw.sketch import Sketch
from azul_aurum.teach.learning.progress import Level

Style = Literal[
    "", "big-status", "choice", "countdown", "narrow-only", "seat", "heading",
    "list-heading", "game-card", "next-step", "not-you", "part-tab", "reset", "search",
    "view-tab", "way-back", "card-button", "path-stop", "sends-form", "list-item", "table-card", "person",
]  # fmt: skip
"""A special look for a control. The style sheets in `frontend/board` select it as the class `aa-style-NAME`."""

YES = "yes"
"""The value of a switch that is turned on."""


@dataclass(frozen=True)
class Control:
    """A button, field or other control. Events name their control, so a name must always mean the same."""

    name: str
    label: str
    enabled: bool = True
    steady: bool = field(default=True, kw_only=True)
    """Whether it means the same in every `context`, so that it can be pressed again without looking."""
    shows_hand: bool = field(default=False, kw_only=True)
    """Whether using it shows a secret hand. The board's script keeps such a control away from the last tap."""
    style: Style = field(default="", kw_only=True)

    def accepts(self, value: str | bytes) -> bool:
        """Return whether the control could have sent an event with this value."""
        return False

    def act(self, value: str | bytes) -> Any:
        """Run the control's action on a value that it accepts."""
        raise NotImplementedError

    def within(self, wrap: Wrap) -> Self:
        """Return the control with the result of its action passed through `wrap`."""
        return self


@dataclass(frozen=True)
class Button(Control):
    primary: bool = False
    on_click: Action = field(kw_only=True, compare=False, repr=False)
    steady: bool = field(default=False, kw_only=True)

    def accepts(self, value: str | bytes) -> bool:
        return self.enabled and isinstance(value, str)

    def act(self, value: str | bytes) -> Any:
        return self.on_click()

    def within(self, wrap: Wrap) -> Self:
        return replace(self, on_click=lambda: wrapped(self.on_click(), wrap))


@dataclass(frozen=True, kw_only=True)
class Input(Control):
    """A control whose action is given what the user entered: text, unless the subclass says otherwise."""

    on_change: Callable[[Any], Any] = field(compare=False, repr=False)

    def accepts(self, value: str | bytes) -> bool:
        return self.enabled and isinstance(value, str)

    def act(self, value: str | bytes) -> Any:
        return self.on_change(value)

    def within(self, wrap: Wrap) -> Self:
        return replace(self, on_change=lambda value: wrapped(self.on_change(value), wrap))


@dataclass(frozen=True, kw_only=True)
class Download(Control):
    """A button whose action returns a file, and leaves the state as it is."""

    make: Callable[[], File | None] = field(compare=False, repr=False)

    def accepts(self, value: str | bytes) -> bool:
        return self.enabled and isinstance(value, str)

    def act(self, value: str | bytes) -> File | None:
        return self.make()


@dataclass(frozen=True, kw_only=True)
class PictureDownload(Download):
    """A button that downloads a picture. A host without matplotlib paints it in its own way."""

    picture: Picture = field(compare=False, repr=False)
    file_name: str


@dataclass(frozen=True, kw_only=True)
class Copy(Control):
    text: str


class Opener(Control):
    """The button that opens the menu `more`. The board's script does that, so it needs no Python."""


@dataclass(frozen=True, kw_only=True)
class Link(Control):
    """Leads to a step of the course, in the screen's language. It sends no event, so it needs no Python."""

    lesson: str
    """The lesson's path within a language's folder."""
    step: str
    """The step's id."""
    heading: str = ""
    """Jupyter finds a step by this."""
    primary: bool = False
    level: Level = ""
    """How far the learner has got there."""
    detail: str = ""
    """Lines in smaller letters, under the label."""
    picture: Sketch | None = field(default=None, compare=False, repr=False)
    dots: tuple[Level, ...] = ()
    """How far the learner has got with each lesson that it leads to."""


@dataclass(frozen=True, kw_only=True)
class Upload(Input):
    """A button that opens a file. Its action is given the file's bytes."""

    many: bool = False
    """Then files can be dropped too, and it brings JSON: a list of each one's name and its bytes in base 64."""

    def accepts(self, value: str | bytes) -> bool:
        # Pressing it only opens the chooser, though in Jupyter the press is sent too.
        return isinstance(value, bytes)


class ProgressBar(Control):
    """A bar that the host fills as the work goes on."""


class Remark(Control):
    """A sentence among the controls, such as why a form cannot be sent."""


@dataclass(frozen=True)
class Keypad(Input):
    """Keys for a number. It sends the whole number at once, since a field's Enter can overtake its last digit."""

    steady: bool = field(default=False, kw_only=True)


@dataclass(frozen=True, kw_only=True)
class Menu(Input):
    value: str
    options: Mapping[str, str]
    """Labels by value."""

    def accepts(self, value: str | bytes) -> bool:
        return self.enabled and value in self.options


class Choices(Menu):
    """A menu whose few options are all on show, side by side. If `value` is none of them, none is pressed."""


@dataclass(frozen=True, kw_only=True)
class Field(Input):
    value: str
    placeholder: str = ""
    holds: Literal["name", "number", "line"] = "name"
    """A line is sent once it is entered; the others as they are typed."""


@dataclass(frozen=True, kw_only=True)
class Editor(Input):
    """Lines of Python, sent as they are typed. Only the browser host draws one."""

    value: str
    marked: int
    """The line that went wrong, from 1; or 0."""
    keys: tuple[str, str]
    """Labels for indenting less and more, as a phone has no Tab."""


@dataclass(frozen=True, kw_only=True)
class Switch(Input):
    """A tick box. Its action is given a bool."""

    value: bool

    def act(self, value: str | bytes) -> Any:
        return self.on_change(value == YES)


@dataclass(frozen=True, kw_only=True)
class Slider(Input):
    """A choice of a number from 0 to `most`. Its action is given an int."""

    value: int
    most: int

    def accepts(self, value: str | bytes) -> bool:
        return isinstance(value, str) and value in map(str, range(self.most + 1))

    def act(self, value: str | bytes) -> Any:
        return self.on_change(int(value))


Row = tuple[Control, ...]


def tool(
    name: str, label: str, enabled: bool = True, primary: bool = False, *, on_click: Action, style: Style = ""
) -> Button:
    """Return a button that means the same whatever has happened meanwhile."""
    return Button(name, label, enabled, primary, on_click=on_click, steady=True, style=style)


def number_menu(
    name: str, label: str, value: int, numbers: Iterable[int], on_change: Callable[[int], Any]
) -> Menu:
    """Return a menu of numbers, whose action is given an int."""
    options = {str(number): str(number) for number in numbers}
    return Menu(name, label, value=str(value), options=options, on_change=lambda text: on_change(int(text)))
