"""A drawing as plain values. A painter turns it into pixels or a file.

Lengths are CSS pixels on the smallest phone. With more room a panel is shown larger, so one drawing serves everywhere.
"""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from enum import StrEnum, auto
from math import inf
from typing import ClassVar, Literal, NamedTuple

from azul_aurum.core.language import _, player_name
from azul_aurum.draw import lettering
from azul_aurum.draw.colours import INK, NONE, PAPER
from azul_aurum.draw.shapes import Box, Path, Point, placed, rounded

PIXELS_PER_INCH = 96
LINE_HEIGHT = 1.35
WIDEST = 340
"""The greatest width of a panel, which is what a page of 360 pixels leaves for one."""
HALF = 169
"""The width at which two panels fit side by side."""
SMALL = 12
"""The size of the smallest lettering."""
FINGER = 32
"""The least width and height of a spot that can be clicked."""

Align = Literal["left", "centre", "right"]
ANCHORS = {"left": 0.0, "centre": 0.5, "right": 1.0}


class Role(StrEnum):
    """What a stroke is for, which decides how it is printed."""

    INK = auto()
    GROUND = auto()
    """A tint behind other things."""
    PANEL = auto()
    """A tint that is all that shows where a panel ends."""
    HOLLOW = auto()
    """A place for a piece."""
    SQUARE = auto()
    """The ground of an empty wall square."""
    MARK = auto()
    """A frame that picks something out."""
    LABEL = auto()
    """The ground behind a name, a score or a label. A thumbnail leaves it out, along with the lettering."""
    PROSE = auto()
    """Words that a PDF keeps as text, to be searched and copied."""


class Shape(NamedTuple):
    """An outline with its fill colour, and the colour and width of its edge."""

    path: Path
    fill: str
    edge: str
    width: float
    role: Role

    def moved(self, x: float, y: float, scale: float) -> "Shape":
        return Shape(placed(self.path, x, y, scale), self.fill, self.edge, self.width * scale, self.role)


class Unmeasured(NamedTuple):
    """What a painter needs to place a line whose width was only guessed, such as one with a Korean name."""

    whole: str
    """The line before it was cut to fit."""
    x: float
    align: Align
    room: float


class Text(NamedTuple):
    """One line of text. `x` and `y` are the left end of its baseline."""

    text: str
    x: float
    y: float
    size: float
    colour: str
    bold: bool
    role: Role
    squeeze: float = 1
    """The share of their usual width that its letters have."""
    unmeasured: Unmeasured | None = None

    def moved(self, x: float, y: float, scale: float) -> "Text":
        if unmeasured := self.unmeasured:
            unmeasured = unmeasured._replace(x=unmeasured.x * scale + x, room=unmeasured.room * scale)
        return self._replace(
            x=self.x * scale + x, y=self.y * scale + y, size=self.size * scale, unmeasured=unmeasured
        )


Stroke = Shape | Text


class Spot(NamedTuple):
    """A named part of a picture. Several may share a name, as the red tiles of one factory do."""

    name: str
    box: Box
    spoken: str
    """What a screen reader says for it."""
    reach: Box | None = None
    """A roomier area for fingers."""
    label_at: tuple[float, float, Align] | None = None
    label_width: float = 0
    """The least width of its label, where that must cover some lettering whole."""


class Piece(NamedTuple):
    """A tile, card or score. Motion is worked out from these, and from the first spot that each lies in."""

    face: str
    """A tile's letter, a card's notation or a score's digits. A face-down card has none."""
    box: Box
    strokes: slice
    """The strokes of its sketch that draw it."""
    seat: int | None = None
    """The seat that played it, where its spot does not say."""


@dataclass
class Sketch:
    """A drawing as a list of shapes and texts, with its spots, its pieces and its `alt` text.

    Do not change a sketch once it is finished, because finished sketches are cached and shared.
    """

    width: float
    height: float
    background: str = PAPER
    alt: str = ""
    strokes: list[Stroke] = field(default_factory=list, repr=False)
    spots: list[Spot] = field(default_factory=list, repr=False)
    stand_ins: dict[str, str] = field(default_factory=dict)
    """The text to paint in place of each name that the bundled fonts lack, if the computer has no font for it."""
    jpegs: dict[float, bytes] = field(default_factory=dict, init=False, repr=False, compare=False)
    """The JPEGs that the painter has made of it, by scale, so that each is made only once."""
    backdrop: int = 0
    """How many of the first strokes seldom change, so that a painter may keep their pixels."""
    foreground: int = 0
    """How many of the last strokes stay in front of the frames that mark its spots."""
    pieces: list[Piece] = field(default_factory=list, repr=False, compare=False)

    text_role: ClassVar = Role.INK
    smallest_text: ClassVar[float] = SMALL
    narrowest_text: ClassVar = 0.62

    def __hash__(self) -> int:
        return hash((self.alt, len(self.strokes)))

    def copy(self) -> "Sketch":
        strokes, spots, pieces = [*self.strokes], [*self.spots], [*self.pieces]
        return replace(self, strokes=strokes, spots=spots, pieces=pieces, stand_ins={**self.stand_ins})

    def without_text(self) -> "Sketch":
        """Return a copy with no text, for showing so small that the text could not be read."""
        shapes: list[Stroke] = [each for each in self.strokes if isinstance(each, Shape)]
        return replace(self.copy(), strokes=shapes, pieces=[], backdrop=0)

    def shape(
        self, path: Path, fill: str = NONE, edge: str = NONE, width: float = 1, role: Role = Role.INK
    ) -> None:
        self.strokes.append(Shape(path, fill, edge, 0 if edge == NONE else width, role))

    def rect(
        self,
        box: Box,
        fill: str = NONE,
        edge: str = NONE,
        width: float = 1,
        radius: float = 4,
        role: Role = Role.INK,
    ) -> None:
        self.shape(rounded(box, radius), fill, edge, width, role)

    def banner(self, height: float, fill: str) -> None:
        """Draw a band across the top, following the panel's round corners."""
        self.rect(Box(0, 0, self.width, height), fill, radius=8)
        self.rect(Box(0, height / 2, self.width, height / 2), fill, radius=0)

    def introduce(self, name: str, *seats: int) -> None:
        """Say whose a player's or a team's name is, before drawing it, so that it can have a stand-in."""
        joint = _("{one} & {other}", one="", other="")
        members = name.split(joint) if len(seats) > 1 else [name]
        players = [player_name(seat) for seat in seats]
        if len(members) != len(seats):
            members, players = [name], [joint.join(players)]
        for member, player in zip(members, players, strict=True):
            if not lettering.can_draw(member):
                self.stand_ins[member] = player

    def room_for(self, text: str, size: float, bold: bool = False) -> float:
        """Return a width that holds the text, whether its names or their stand-ins are painted."""
        with_stand_ins = replace_names(text, self.stand_ins)
        return max(lettering.text_width(each, size, bold) for each in (text, with_stand_ins))

    def text(
        self,
        at: Point,
        text: str,
        size: float = 13,
        colour: str = INK,
        align: Align = "centre",
        *,
        bold: bool = False,
        room: float | None = None,
    ) -> float:
        """Draw one line of text, centred vertically on `at`. To fit `room` it shrinks, narrows, and at last is cut.

        Returns its width.
        """
        squeeze = 1.0
        unmeasured = None if lettering.can_draw(text) else Unmeasured(text, at[0], align, room or inf)
        if room is not None and (full := lettering.text_width(text, size, bold)) > room:
            wanted = size * room / full
            size = max(min(size, self.smallest_text), wanted)
            squeeze = max(self.narrowest_text, wanted / size)
            text = lettering.shortened(text, size * squeeze, bold, room)
        width = lettering.text_width(text, size * squeeze, bold)
        if text:
            x, y = at[0] - width * ANCHORS[align], at[1] + size * 0.365
            self.strokes.append(Text(text, x, y, size, colour, bold, self.text_role, squeeze, unmeasured))
        return min(self.room_for(text, size, bold), unmeasured.room) if unmeasured else width

    def paragraph(
        self, at: Point, text: str, width: float, size: float = 14, colour: str = INK, *, bold: bool = False
    ) -> float:
        """Draw wrapped text with its top left corner at `at`, and return its height."""
        lines = lettering.wrapped(text, size, width, bold)
        for number, line in enumerate(lines):
            y = at[1] + (number + 0.5) * size * LINE_HEIGHT
            self.text((at[0], y), line, size, colour, "left", bold=bold, room=width)
        return len(lines) * size * LINE_HEIGHT

    def spot(
        self,
        name: str,
        box: Box,
        spoken: str,
        reach: Box | None = None,
        label_at: tuple[float, float, Align] | None = None,
    ) -> None:
        """Name a part of the drawing, so that it can be marked and clicked."""
        self.spots.append(Spot(name, box, spoken, reach, label_at))

    @contextmanager
    def piece(self, face: str, box: Box, seat: int | None = None) -> Iterator[None]:
        """Record whatever is drawn within this block as one piece, which can then be shown moving."""
        first = len(self.strokes)
        yield
        self.pieces.append(Piece(face, box, slice(first, len(self.strokes)), seat))

    def include(self, part: "Sketch") -> None:
        """Add another sketch's strokes, spots and pieces, exactly where they lie in it."""
        first = len(self.strokes)
        for face, box, strokes, seat in part.pieces:
            self.pieces.append(Piece(face, box, slice(first + strokes.start, first + strokes.stop), seat))
        self.strokes += part.strokes
        self.spots += part.spots
        self.stand_ins |= part.stand_ins

    def paste(self, other: "Sketch", x: float, y: float, scale: float = 1) -> None:
        """Draw another sketch on this one, with its background, spots and pieces."""
        if other.background != NONE:
            box = Box(x, y, other.width * scale, other.height * scale)
            role = Role.GROUND if other.background == PAPER else Role.PANEL
            self.rect(box, other.background, radius=8 * scale, role=role)
        first = len(self.strokes)
        self.pieces += [
            Piece(face, box.moved(x, y, scale), slice(first + strokes.start, first + strokes.stop), seat)
            for face, box, strokes, seat in other.pieces
        ]
        self.strokes += [stroke.moved(x, y, scale) for stroke in other.strokes]
        self.spots += [Spot(spot.name, spot.box.moved(x, y, scale), spot.spoken) for spot in other.spots]
        self.stand_ins |= other.stand_ins


def replace_names(text: str, stand_ins: Mapping[str, str]) -> str:
    # Longest first, since one name may be part of another.
    for name in sorted(stand_ins, key=len, reverse=True):
        text = text.replace(name, stand_ins[name])
    return text
