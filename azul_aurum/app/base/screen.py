"""A screen: all that a widget shows at one moment. Every text is plain, and the host escapes it."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import Any, Literal, NamedTuple

from azul_aurum.app.base.actions import Wrap, wrapped
from azul_aurum.app.base.controls import (
    Button,
    Control,
    Row,
)
from azul_aurum.draw.layout import Picture
from azul_aurum.draw.motion.moves import Timing

Tone = Literal["plain", "good", "bad", "fault", "tutor"]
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
