"""The picture in the browser: panels in a wrapping box, with real buttons over their spots."""

from collections import Counter
from collections.abc import Callable
from pathlib import Path
from typing import Any

import anywidget
import traitlets

from azul_aurum.core.language import get_language, sentences
from azul_aurum.draw.layout import Panel
from azul_aurum.draw.shapes import Box
from azul_aurum.widgets.screen import Screen

STATIC = Path(__file__).parent / "static"
SLOTS = 48

# A trait for each panel's JPEG: a move sends only those that changed, and a reloaded page gets them all.
_Slots: Any = type(
    "_Slots",
    (anywidget.AnyWidget,),
    {f"jpeg{slot}": traitlets.Bytes().tag(sync=True) for slot in range(SLOTS)},
)


class Stage(_Slots):  # type: ignore[misc]
    _esm = (STATIC / "stage.js").read_text(encoding="utf-8")
    _css = (STATIC / "widgets.css").read_text(encoding="utf-8")

    scene = traitlets.Dict().tag(sync=True)

    def __init__(self, on_click: Callable[[str], None]) -> None:
        super().__init__()
        self._on_click = on_click
        self._slots: dict[str, int] = {}
        self._clickable: frozenset[str] = frozenset()
        self.on_msg(self._receive)

    def show(self, screen: Screen) -> None:
        picture = screen.picture
        panels = picture.panels if picture else []
        self._assign_slots([panel.name for panel in panels])
        self._clickable = screen.clickable
        jpegs = {self._slots[panel.name]: panel.sketch.jpeg for panel in panels}
        # An arrow cannot follow panels that wrap, so its ends glow instead.
        linked = {spot for arrow in picture.split_arrows() for spot in arrow} if picture else set()
        with self.hold_sync():
            for slot in range(SLOTS):
                # Unused slots are emptied: a hand that was put away must not linger in the browser.
                if getattr(self, f"jpeg{slot}") != jpegs.get(slot, b""):
                    setattr(self, f"jpeg{slot}", jpegs.get(slot, b""))
            self.scene = {
                "rows": [
                    [self._describe(panel, screen, linked) for panel in row]
                    for row in (picture.rows if picture else ())
                ],
                "lang": get_language(),
                "message": screen.message,
                "tone": screen.tone,
            }

    def download(self, file_name: str, content: bytes, mime: str) -> None:
        """Hand a file to the browser, which works on a shared server too."""
        self.send({"download": file_name, "mime": mime}, [content])

    def _assign_slots(self, names: list[str]) -> None:
        if len(names) > SLOTS or len(set(names)) < len(names):
            raise ValueError(f"A stage shows up to {SLOTS} panels with different names, not {names}")
        self._slots = {name: slot for name, slot in self._slots.items() if name in names}
        free = (slot for slot in range(SLOTS) if slot not in self._slots.values())
        for name in names:
            if name not in self._slots:
                self._slots[name] = next(free)

    def _describe(self, panel: Panel, screen: Screen, linked: set[str]) -> dict[str, Any]:
        sketch, spots, seen = panel.sketch, [], Counter[str]()
        for name, box, spoken, reach, _label_at in sketch.spots:
            if name not in screen.clickable and name not in linked:
                continue
            spots.append(
                {
                    "name": name,
                    "copy": seen[name],
                    "box": _percent(reach or box, Box(0, 0, sketch.width, sketch.height)),
                    "ring": _percent(box, reach or box),
                    "spoken": sentences(spoken, screen.spoken.get(name, "")),
                    "clickable": name in screen.clickable,
                    "state": "chosen"
                    if name in screen.chosen
                    else "lit"
                    if name in screen.lit
                    else "linked" * (name in linked),
                }
            )
            seen[name] += 1
        return {
            "name": panel.name,
            "slot": self._slots[panel.name],
            "size": [sketch.width, sketch.height],
            "alt": sketch.alt,
            "active": panel.active,
            "spots": spots,
        }

    def _receive(self, _widget: object, content: object, _buffers: object) -> None:
        spot = content.get("click") if isinstance(content, dict) else None
        # A click made just before the picture changed may name a spot that is gone.
        if isinstance(spot, str) and spot in self._clickable:
            self._on_click(spot)


def _percent(box: Box, within: Box) -> list[float]:
    """Left, top, width and height as shares of another box, so that they hold at any size."""
    sizes = (box.x - within.x, box.y - within.y, box.width, box.height)
    wholes = (within.width, within.height) * 2
    return [round(100 * size / whole, 2) for size, whole in zip(sizes, wholes, strict=True)]
