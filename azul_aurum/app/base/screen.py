"""A controller's screen, and the controls on it. Every text is plain: the host escapes it.

Each control carries its action, a function that returns one of these:
- the controller's next state;
- `Open` or `Close`, to open a view on top of this one or to close this one;
- a `File` to download, or None to do nothing.

An action refuses by raising IllegalMove or InvalidInput. Actions stay in Python. They are not sent to a page, and two
controls that differ only in their actions are equal.
"""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import Any, Literal, NamedTuple, Self

from azul_aurum.draw.layout import Picture
from azul_aurum.draw.motion.moves import Timing
from azul_aurum.draw.sketch import Sketch
from azul_aurum.teach.learning.progress import Level

Tone = Literal["plain", "good", "bad", "fault"]
Layout = Literal[
    "exercise",
    "beside",
    "table",
    "lab",
    "replay",
    "front",
    "editor",
    "rules",
    "report",
    "keeper",
    "setup",
    "review",
    "worksheet",
    "dialog",
]

Style = Literal[
    "", "big-status", "choice", "countdown", "narrow-only", "seat", "heading",
    "list-heading", "game-card", "next-step", "not-you", "part-tab", "reset", "search",
    "view-tab", "way-back", "card-button", "path-stop",
]  # fmt: skip
"""A special look for a control. The style sheets in `frontend/board` select it as the class `aa-style-NAME`."""

Action = Callable[[], Any]
"""Returns the next state."""
Wrap = Callable[[Any], Any]
"""Turns the next state of an inner part into the next state of whatever holds that part."""

YES = "yes"
"""The value of a switch that is turned on."""


class File(NamedTuple):
    name: str
    content: bytes
    mime: str = "application/json"
    about: str = ""
    """What the user should know about it."""


@dataclass(frozen=True)
class Open:
    """An action's result that opens a view on top of the present one. `views.py` keeps the stack."""

    view: Any
    """A `Controller`."""
    then: Wrap = lambda result: result
    """Turns what the view hands back with `Close` into the opener's next state."""
    stored_as: str = ""
    """The view's key in the widget's snapshot, if it should still be open after a reload. See `ReopensView`."""


@dataclass(frozen=True)
class Close:
    """An action's result that closes its own view. A `result` counts as the result of the action that opened it."""

    result: Any = None


def wrapped(result: Any, wrap: Wrap) -> Any:
    """Return an inner part's result as that of whatever holds the part. Only a state goes through `wrap`."""
    if isinstance(result, Open):
        return replace(result, then=lambda handed_back: wrapped(result.then(handed_back), wrap))
    return result if isinstance(result, Close | File) else wrap(result)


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


@dataclass(frozen=True)
class Spots:
    """The parts of the picture that can be clicked or are marked, by their names."""

    clickable: frozenset[str]
    """Include illegal ones, so that they can say why not."""
    on_click: Callable[[str], Any] = field(compare=False, repr=False)
    """The action, which is given the spot's name."""
    lit: frozenset[str] = frozenset()
    """Clickable spots that glow as legal targets."""
    chosen: frozenset[str] = frozenset()
    spoken: Mapping[str, str] = field(default_factory=dict)
    """Extra words for some spots, which follow their names for a screen reader or on hovering."""

    def within(self, wrap: Wrap) -> "Spots":
        return replace(self, on_click=lambda spot: wrapped(self.on_click(spot), wrap))

    def drawn_in(self, picture: Picture) -> "Spots":
        """Return these without any clickable spot that the picture does not have."""
        return replace(self, clickable=self.clickable & picture.spots)


def only_marked(chosen: Iterable[str] = ()) -> Spots:
    """Return the spots of a picture in which nothing can be clicked."""
    return Spots(frozenset(), lambda _spot: None, chosen=frozenset(chosen))


@dataclass(frozen=True)
class Share:
    """What a screen shares. The session gives it the Share action, and these functions run only when that is used."""

    name: str
    """The name of a saved picture, without its ending."""
    link: Callable[[], bytes] | None = field(default=None, compare=False, repr=False)
    """Returns what a link should hold, in a host that can make one. The link's receiver has it `opened`."""
    picture: Callable[[], Picture] | None = field(default=None, compare=False, repr=False)
    """Returns the picture to save, if that is not the one on show."""


class Sheet(NamedTuple):
    """A small table of text. The first cell of each row is its title."""

    header: tuple[str, ...]
    rows: tuple[tuple[str, ...], ...]
    strong: tuple[int, ...] = ()
    """Rows to stress, such as totals."""


class Note(NamedTuple):
    """The coach's word on one move."""

    tag: str
    verdict: str
    what: str
    reasons: tuple[str, ...]


class Rows(NamedTuple):
    """A screen's controls, by what they are for. The style sheets say where each row goes."""

    top: Row = ()
    tabs: Row = ()
    """Buttons that choose what the picture shows. Like `top`, they are above it."""
    answers: Row = ()
    actions: Row = ()
    """The buttons that move things on, including the main one."""
    tools: Row = ()
    more: Row = ()
    """The menu of rarely used controls. The session adds the button that opens it."""
    files: Row = ()
    busy: Row = ()
    """The progress bar of any slow work. The session fills this and `foot`."""
    help: Row = ()
    form: tuple[Row, ...] = ()
    foot: Row = ()
    notice: Row = ()
    """A passing word from the session, which floats over the screen."""

    def by_name(self) -> dict[str, Row]:
        """Return every row, from the top. The form's rows are "form 0", "form 1" and so on."""
        rows = self._asdict()
        del rows["form"], rows["foot"]
        return {**rows, **{f"form {number}": row for number, row in enumerate(self.form)}, "foot": self.foot}

    def changed(self, change: Callable[[Row], Row]) -> "Rows":
        """Return these with a function applied to each row that has any controls."""
        rows: dict[str, Any] = {
            name: change(row) for name, row in self._asdict().items() if row and name != "form"
        }
        return Rows(form=tuple(map(change, self.form)), **rows)


class Screen(NamedTuple):
    """Everything that a widget shows at one moment."""

    # What there is to read.
    picture: Picture | None = None
    heading: str = ""
    message: str = ""
    tone: Tone = "plain"
    status: str = ""
    sheet: Sheet | None = None
    notes: tuple[Note, ...] = ()
    moves: tuple[str, ...] = ()

    # What there is to use.
    spots: Spots = only_marked()
    rows: Rows = Rows()
    rules: tuple[str, ...] = ()
    """The games whose rules can be asked for here. The session adds the way to the rule search."""
    share: Share | None = None

    # How the host should treat it.
    context: str = ""
    """Changes when the same spot or button comes to mean something else, as on the next player's turn."""
    layout: Layout | None = None
    """The layout, if it is not the controller's own."""
    page: str = ""
    """When this changes, the widget is scrolled back to its top."""
    timing: Timing | None = None
    """The screen's place in a game. With it, the host shows and says what has moved since the screen before."""
    awake: bool = False
    """Whether the device should not sleep."""

    # What the stack of views adds. A controller leaves these alone.
    views_open: int = 0
    """How many views are open on top of the widget's own."""
    dialog: "Screen | None" = None
    """The dialog that is open over this screen."""

    @property
    def front(self) -> "Screen":
        """The part that can be used: the dialog if one is open, or else this screen."""
        return self.dialog or self

    def controls(self) -> dict[str, Control]:
        """Return the controls that can be used, by name."""
        return {control.name: control for row in self.front.rows.by_name().values() for control in row}

    def within(self, wrap: Wrap) -> "Screen":
        """Return the screen with the result of each action passed through `wrap`, for a state that holds this one."""
        rows = self.rows.changed(lambda row: tuple(control.within(wrap) for control in row))
        return self._replace(rows=rows, spots=self.spots.within(wrap))

    def without(self, *names: str) -> "Screen":
        """Return the screen without the controls that have these names."""
        rows = self.rows.changed(lambda row: tuple(control for control in row if control.name not in names))
        return self._replace(rows=rows)

    def with_rows(self, **rows: Any) -> "Screen":
        """Return the screen with some of its rows replaced, by their names in `Rows`."""
        return self._replace(rows=self.rows._replace(**rows))

    def with_actions(self, *controls: Control) -> "Screen":
        """Return the screen with more controls at the end of its `actions`."""
        return self.with_rows(actions=(*self.rows.actions, *controls))

    def in_context(self, *outer: object) -> "Screen":
        """Return the screen with a context that also changes whenever one of these values does."""
        return self._replace(context=" ".join([*map(str, outer), self.context]))

    @property
    def has_main_button(self) -> bool:
        return any(isinstance(each, Button) and each.primary for each in self.rows.actions)

    @property
    def is_under_way(self) -> bool:
        """Whether the user has something to do here before they go on to the lesson's next step."""
        asks = self.layout in ("exercise", "beside", "table", "keeper") and (
            self.spots.clickable or self.rows.answers
        )
        return self.has_main_button or bool(asks)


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
