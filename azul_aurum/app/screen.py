"""All that a controller has on show. Every text is plain: the host escapes it."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from types import MappingProxyType
from typing import Literal, NamedTuple

from azul_aurum.core.language import _
from azul_aurum.draw.layout import FORMATS, Picture
from azul_aurum.draw.motion.moves import Timing
from azul_aurum.teach.learning.progress import Level

Tone = Literal["plain", "good", "bad", "fault"]
Layout = Literal[
    "exercise", "beside", "table", "lab", "replay", "front", "editor", "rules", "report", "chart", "keeper"
]

YES = "yes"
"""The value of a switch that is turned on."""


class File(NamedTuple):
    name: str
    content: bytes
    mime: str = "application/json"
    about: str = ""
    """What the user should know about it."""


@dataclass(frozen=True)
class Control:
    """Events name their control, so a name must always mean the same."""

    name: str
    label: str
    enabled: bool = True
    steady: bool = field(default=True, kw_only=True)
    """Whether it means the same in every `context`, so that it can be pressed again without looking."""
    shows_hand: bool = field(default=False, kw_only=True)
    """Whether using it shows a secret hand. The board's script keeps such a control away from the last tap."""

    def accepts(self, value: str) -> bool:
        return self.enabled


@dataclass(frozen=True)
class Button(Control):
    primary: bool = False
    steady: bool = field(default=False, kw_only=True)


@dataclass(frozen=True, kw_only=True)
class Download(Control):
    make: Callable[[], File] = field(compare=False, repr=False)


@dataclass(frozen=True, kw_only=True)
class PictureDownload(Download):
    """A host without matplotlib paints the picture in its own way."""

    picture: Callable[[], Picture] = field(compare=False, repr=False)
    file_name: str


@dataclass(frozen=True, kw_only=True)
class Copy(Control):
    text: str


class Opener(Control):
    """Shows and hides the row `more`. The board's script does that, so it needs no Python."""


@dataclass(frozen=True, kw_only=True)
class Link(Control):
    """Leads to a step of the course, in the screen's language. It sends no event, so it needs no Python."""

    lesson: str
    """Its path within a language's folder."""
    step: int = 1
    heading: str = ""
    """Jupyter finds a step by this."""
    primary: bool = False
    level: Level = ""
    """How far the learner has got there."""

    def accepts(self, value: str) -> bool:
        return False

    def tick(self) -> tuple[str, str]:
        """The sign for its level, and how that is spoken."""
        return {"": ("", ""), "tried": ("◐", _("Tried")), "mastered": ("✓", _("Mastered"))}[self.level]


@dataclass(frozen=True, kw_only=True)
class Upload(Control):
    """Its event brings a file's bytes."""

    many: bool = False
    """Then files can be dropped too, and it brings JSON: a list of each one's name and its bytes in base 64."""

    def accepts(self, value: str) -> bool:
        """Pressing it only opens the chooser, though in Jupyter the press is sent too."""
        return False


class ProgressBar(Control):
    """The host fills it as the work goes."""

    def accepts(self, value: str) -> bool:
        return False


class Remark(Control):
    """A sentence among the controls, such as why a form cannot be sent."""

    def accepts(self, value: str) -> bool:
        return False


@dataclass(frozen=True)
class Keypad(Control):
    """Its event brings a whole number at once: on a slow line, a field's Enter can overtake its last digit."""

    steady: bool = field(default=False, kw_only=True)


@dataclass(frozen=True, kw_only=True)
class Menu(Control):
    value: str
    options: Mapping[str, str]
    """Labels by value."""

    def accepts(self, value: str) -> bool:
        return self.enabled and value in self.options


@dataclass(frozen=True, kw_only=True)
class Field(Control):
    value: str
    placeholder: str = ""
    holds: Literal["name", "number", "line"] = "name"
    """A line is sent once it is entered; the others as they are typed."""


@dataclass(frozen=True, kw_only=True)
class Editor(Control):
    """Lines of Python, sent as they are typed. Only the browser host draws one."""

    value: str
    marked: int
    """The line that went wrong, from 1; or 0."""
    keys: tuple[str, str]
    """Labels for indenting less and more, as a phone has no Tab."""


@dataclass(frozen=True, kw_only=True)
class Switch(Control):
    value: bool


@dataclass(frozen=True, kw_only=True)
class Slider(Control):
    value: int
    most: int

    def accepts(self, value: str) -> bool:
        return value in map(str, range(self.most + 1))


Row = tuple[Control, ...]


@dataclass(frozen=True)
class Share:
    """What a link to a screen would hold. It is made only when asked for, and is no part of what is on show."""

    make: Callable[[], bytes] = field(compare=False, repr=False)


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


class Screen(NamedTuple):
    picture: Picture | None = None
    heading: str = ""
    message: str = ""
    tone: Tone = "plain"
    status: str = ""
    clickable: frozenset[str] = frozenset()
    """Spots that answer a click. Include illegal ones, so that they can say why not."""
    lit: frozenset[str] = frozenset()
    """Clickable spots that glow as legal targets."""
    chosen: frozenset[str] = frozenset()
    spoken: Mapping[str, str] = MappingProxyType({})
    """More to say about some spots, after their own names, to a screen reader or on hovering."""
    sheet: Sheet | None = None
    notes: tuple[Note, ...] = ()
    moves: tuple[str, ...] = ()
    context: str = ""
    """Changes when the same spot or button comes to mean something else, as on the next player's turn."""
    layout: Layout | None = None
    """For one that shows other controllers in turn. The session fills in the controller's own."""
    share: Share | None = None
    """What a link to this should hold, in a host that can make one. The link's receiver has it `opened`."""
    page: str = ""
    """When this changes, the widget is scrolled back to its top."""
    timing: Timing | None = None
    """With it, the host shows and says what has moved since the screen before."""
    awake: bool = False
    """Whether the device should not sleep."""
    rules: tuple[str, ...] = ()
    """The games whose rules can be asked for here. The session adds the search box."""
    # The rows of controls, from the top. The first two are above the picture.
    top: Row = ()
    tabs: Row = ()
    answers: Row = ()
    actions: Row = ()
    """What moves things on. The main button is here."""
    tools: Row = ()
    more: Row = ()
    """What is rarely used. The session adds the button that opens it."""
    form: tuple[Row, ...] = ()
    files: Row = ()
    busy: Row = ()
    """This, `help` and `foot` are the session's."""
    help: Row = ()
    foot: Row = ()

    def rows(self) -> dict[str, Row]:
        form = {f"form {number}": row for number, row in enumerate(self.form)}
        main = {"top": self.top, "tabs": self.tabs, "answers": self.answers, "actions": self.actions}
        return {
            **main,
            "tools": self.tools,
            "more": self.more,
            "files": self.files,
            "busy": self.busy,
            "help": self.help,
            **form,
            "foot": self.foot,
        }

    def controls(self) -> dict[str, Control]:
        return {control.name: control for row in self.rows().values() for control in row}

    @property
    def is_under_way(self) -> bool:
        """Whether it has a next step of its own, which then stands out more than the page's."""
        way_back = self.top if self.layout == "rules" else ()
        main = any(isinstance(each, Button) and each.primary for each in (*way_back, *self.actions))
        asks = self.layout in ("exercise", "beside", "table", "keeper") and (self.clickable or self.answers)
        return main or bool(asks)


def tool(name: str, label: str, enabled: bool = True, primary: bool = False) -> Button:
    """A button that means the same whatever has happened meanwhile."""
    return Button(name, label, enabled, primary, steady=True)


def number_menu(name: str, label: str, value: int, numbers: Iterable[int]) -> Menu:
    return Menu(name, label, value=str(value), options={str(n): str(n) for n in numbers})


def picture_downloads(stem: str, picture: Callable[[], Picture]) -> Row:
    def download(kind: str) -> Download:
        name = f"{stem}.{kind}"

        def make() -> File:
            return File(name, picture().to_bytes(kind), FORMATS[kind])

        return PictureDownload(kind, kind.upper(), make=make, picture=picture, file_name=name)

    return (Remark("save picture", _("Save picture:")), *map(download, FORMATS))
