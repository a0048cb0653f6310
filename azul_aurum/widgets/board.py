"""All of a screen but its stock controls: the picture with real buttons over its spots, the words and the keypad."""

import json
from base64 import b64encode
from collections import Counter
from collections.abc import Callable
from pathlib import Path
from typing import Any

import anywidget
import traitlets

from azul_aurum.app.controller import Event
from azul_aurum.app.screen import Copy, File, Keypad, Screen, Upload
from azul_aurum.app.session import Session
from azul_aurum.core.language import _, get_language, sentences, speaking
from azul_aurum.draw.layout import Panel
from azul_aurum.draw.shapes import Box
from azul_aurum.draw.sketch import Sketch
from azul_aurum.records.files import MAX_BYTES

STATIC = Path(__file__).parent / "static"
SLOTS = 48
# Pixels painted for each of a sketch's. The second looks the same on a screen that shows only one.
_SHARP, _PLAIN = 2, 1.4

# A trait for each panel's JPEG: a move sends only those that changed, and a reloaded page gets them all.
_Slots: Any = type(
    "_Slots",
    (anywidget.AnyWidget,),
    {f"jpeg{slot}": traitlets.Unicode().tag(sync=True) for slot in range(SLOTS)},
)


def _script() -> str:
    """anywidget takes one module, so ours are joined, without the lines by which they import each other."""
    lines = (line for file in sorted(STATIC.glob("*.js")) for line in file.read_text("utf-8").splitlines())
    return "\n".join(line for line in lines if not line.startswith("import "))


class Board(_Slots):  # type: ignore[misc]
    _esm = _script()
    _css = (STATIC / "board.css").read_text("utf-8")

    scene = traitlets.Unicode().tag(sync=True)
    """As JSON, which ipywidgets then need not search through at either end."""

    def __init__(self, session: Session, on_event: Callable[[Event], None], layout: object) -> None:
        self._on_event = on_event
        self._slots: dict[str, int] = {}
        self._seen: str | None = None
        self._scale: float = _SHARP
        self._painted: dict[int, Sketch] = {}
        with speaking(session.controller.language):
            super().__init__(layout=layout, **self._synced(session.screen()))
        self.on_msg(self._receive)

    def show(self, screen: Screen) -> None:
        with self.hold_sync():
            for name, value in self._synced(screen).items():
                setattr(self, name, value)

    def download(self, file: File) -> None:
        """Hand a file to the browser, which works on a shared server too."""
        self.send({"download": file.name, "mime": file.mime}, [file.content])

    def take_seen(self) -> str | None:
        """A stock button's click says nothing of the screen that it was made on, so the script says it just before."""
        seen, self._seen = self._seen, None
        return seen

    def _synced(self, screen: Screen) -> dict[str, object]:
        picture = screen.picture
        panels = picture.panels if picture else []
        self._assign_slots([panel.name for panel in panels])
        before, self._painted = self._painted, {self._slots[panel.name]: panel.sketch for panel in panels}
        # Unused slots are emptied: a hand that was put away must not linger in the browser.
        jpegs = {f"jpeg{slot}": "" for slot in before.keys() - self._painted.keys()}
        for slot, sketch in self._painted.items():
            if sketch is not before.get(slot):
                jpegs[f"jpeg{slot}"] = b64encode(sketch.jpeg(self._scale)).decode()
        # An arrow cannot follow panels that wrap, so its ends glow instead.
        linked = {spot for arrow in picture.split_arrows() for spot in arrow} if picture else set()
        scene = {
            "rows": [
                [self._describe(each, screen, linked) for each in row]
                for row in (picture.rows if picture else ())
            ],
            "captions": picture.captions if picture else (),
            "lang": get_language(),
            **{
                part: getattr(screen, part)
                for part in ("status", "heading", "message", "tone", "context", "moves")
            },
            "sheet": screen.sheet and screen.sheet._asdict(),
            "notes": [note._asdict() for note in screen.notes],
            **_helped(screen),
        }
        return {**jpegs, "scene": json.dumps(scene, ensure_ascii=False)}

    def _assign_slots(self, names: list[str]) -> None:
        if len(names) > SLOTS or len(set(names)) < len(names):
            raise ValueError(f"A board shows up to {SLOTS} panels with different names, not {names}")
        self._slots = {name: slot for name, slot in self._slots.items() if name in names}
        free = (slot for slot in range(SLOTS) if slot not in self._slots.values())
        for name in names:
            if name not in self._slots:
                self._slots[name] = next(free)

    def _describe(self, panel: Panel, screen: Screen, linked: set[str]) -> dict[str, object]:
        sketch, spots, copies = panel.sketch, [], Counter[str]()
        states = {"chosen": screen.chosen, "lit": screen.lit, "linked": linked}
        for spot in sketch.spots:
            state = next((state for state, names in states.items() if spot.name in names), "")
            if state or spot.name in screen.clickable:
                spots.append(
                    {
                        "name": spot.name,
                        "copy": copies[spot.name],
                        "box": _percent(spot.reach or spot.box, Box(0, 0, sketch.width, sketch.height)),
                        "ring": _percent(spot.box, spot.reach or spot.box),
                        "spoken": sentences(spot.spoken, screen.spoken.get(spot.name, "")),
                        "clickable": spot.name in screen.clickable,
                        "state": state,
                    }
                )
                copies[spot.name] += 1
        return {
            "name": panel.name,
            "slot": self._slots[panel.name],
            "size": [sketch.width, sketch.height],
            "alt": sketch.alt,
            "active": panel.active,
            "spots": spots,
        }

    def _receive(self, _widget: object, content: object, buffers: list[memoryview]) -> None:
        if isinstance(content, dict):
            self._scale = _PLAIN if content.get("plain") is True else _SHARP
        match content:
            case {"control": str(name), "value": str(value), "context": str(context)}:
                self._on_event(Event(name, bytes(buffers[0]) if buffers else value, context))
            case {"seen": str(context)}:
                self._seen = context


def _helped(screen: Screen) -> dict[str, object]:
    """The controls that need the script. A stock FileUpload needs an icon font, and would send all of a huge file."""
    helped: dict[str, object] = {}
    for control in screen.controls().values():
        if isinstance(control, Keypad):
            words = {"field": control.label, "check": _("Check"), "erase": _("Erase"), "minus": _("Minus")}
            helped["keypad"] = {"name": control.name, **words}
        elif isinstance(control, Upload):
            helped["upload"] = {"name": control.name, "limit": MAX_BYTES}
        elif isinstance(control, Copy):
            helped["copy"] = {"text": control.text, "done": _("Copied")}
    return helped


def _percent(box: Box, within: Box) -> list[float]:
    """Left, top, width and height as shares of another box, so that they hold at any size."""
    sizes = (box.x - within.x, box.y - within.y, box.width, box.height)
    wholes = (within.width, within.height) * 2
    return [round(100 * size / whole, 2) for size, whole in zip(sizes, wholes, strict=True)]
