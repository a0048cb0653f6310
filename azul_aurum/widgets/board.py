"""The anywidget that draws all of a screen except its stock controls: the picture, the words and the keypad."""

import json
from base64 import b64encode
from collections.abc import Callable
from typing import Any

import anywidget
import traitlets

from azul_aurum.app.base.actions import File
from azul_aurum.app.base.controller import Event
from azul_aurum.app.base.screen import Screen
from azul_aurum.app.session import Session
from azul_aurum.core.language import speaking
from azul_aurum.draw import painter
from azul_aurum.draw.sketch import Sketch
from azul_aurum.frontend import FRONTEND
from azul_aurum.frontend.joining import joined_script
from azul_aurum.frontend.scene import scene

_BOARD_FILES = FRONTEND / "board"
SLOTS = 48
# How many pixels are painted for each pixel of a sketch: on a dense screen, and on an ordinary one.
_DENSE_SCALE, _ORDINARY_SCALE = 2.5, 1.8

# A trait for each panel's JPEG: a move sends only those that changed, and a reloaded page gets them all.
_Slots: Any = type(
    "_Slots",
    (anywidget.AnyWidget,),
    {f"jpeg{slot}": traitlets.Unicode().tag(sync=True) for slot in range(SLOTS)},
)


class BoardWidget(_Slots):  # type: ignore[misc]
    """Sends a screen to `frontend/anywidget.js`, and passes the user's events back."""

    _esm = joined_script("anywidget.js")
    _css = "".join(sheet.read_text("utf-8") for sheet in sorted(_BOARD_FILES.glob("*.css")))

    scene = traitlets.Unicode().tag(sync=True)
    """The screen as JSON text, which ipywidgets sends faster than nested data."""

    def __init__(self, session: Session, on_event: Callable[[Event], None], layout: object) -> None:
        self._on_event = on_event
        self._slots: dict[str, int] = {}
        self._seen: str | None = None
        self._shown: Screen | None = None
        self._scale: float = _DENSE_SCALE
        self._painted: dict[int, Sketch] = {}
        with speaking(session.controller.language):
            super().__init__(layout=layout, **self._changed_traits(session.screen()))
        self.on_msg(self._receive)

    def show(self, screen: Screen) -> None:
        with self.hold_sync():
            for name, value in self._changed_traits(screen).items():
                setattr(self, name, value)

    def download(self, file: File) -> None:
        """Hand a file to the browser, which works on a shared server too."""
        self.send({"download": file.name, "mime": file.mime}, [file.content])

    def take_seen(self) -> str | None:
        """Return the context of the screen on which a stock control was just used, and forget it.

        A stock button's click does not say which screen it was made on, so the script sends that just before.
        """
        seen, self._seen = self._seen, None
        return seen

    def _changed_traits(self, screen: Screen) -> dict[str, object]:
        """Return the traits that must change to show this screen. Only panels that changed are painted."""
        picture = screen.picture
        panels = picture.panels if picture else []
        self._assign_slots([panel.name for panel in panels])
        before, self._painted = self._painted, {self._slots[panel.name]: panel.sketch for panel in panels}
        # Unused slots are emptied: a hand that was put away must not linger in the browser.
        jpegs = {f"jpeg{slot}": "" for slot in before.keys() - self._painted.keys()}
        for slot, sketch in self._painted.items():
            if sketch is not before.get(slot):
                jpegs[f"jpeg{slot}"] = b64encode(painter.jpeg(sketch, self._scale)).decode()
        shown = scene(screen, lambda panel: self._slots[panel.name], self._shown)
        shown["captions"] = picture.captions if picture else ()
        self._shown = screen
        return {**jpegs, "scene": json.dumps(shown, ensure_ascii=False)}

    def _assign_slots(self, names: list[str]) -> None:
        """Give each panel one of the JPEG traits. A panel keeps its trait for as long as it is on show."""
        if len(names) > SLOTS or len(set(names)) < len(names):
            raise ValueError(f"A board shows up to {SLOTS} panels with different names, not {names}")
        self._slots = {name: slot for name, slot in self._slots.items() if name in names}
        free = (slot for slot in range(SLOTS) if slot not in self._slots.values())
        for name in names:
            if name not in self._slots:
                self._slots[name] = next(free)

    def _receive(self, _widget: object, content: object, buffers: list[memoryview]) -> None:
        if isinstance(content, dict):
            self._scale = _ORDINARY_SCALE if content.get("plain") is True else _DENSE_SCALE
        match content:
            case {"control": str(name), "value": str(value), "context": str(context)}:
                self._on_event(Event(name, bytes(buffers[0]) if buffers else value, context))
            case {"seen": str(context)}:
                self._seen = context
