"""Turn a screen into the JSON that `frontend/host/` reads: the board's scene with SVG images, and the controls."""

from collections.abc import Mapping
from dataclasses import fields
from functools import lru_cache

from azul_aurum.app.base.controls import Control, Keypad, Link
from azul_aurum.app.base.screen import Screen
from azul_aurum.app.session import Session
from azul_aurum.core.language import speaking
from azul_aurum.draw import svg
from azul_aurum.draw.layout import Panel
from azul_aurum.frontend.links import link_contents
from azul_aurum.frontend.scene import classes, digest, named_rows, scene

_cached_svg = lru_cache(maxsize=128)(svg.inline)


def view(
    session: Session, screen: Screen, before: Screen | None = None, *, only_new_images: bool = False
) -> dict[str, object]:
    """Return a screen as JSON data. With `only_new_images`, a panel that is as it was `before` has no image."""
    picture_before = before.picture if before and only_new_images else None
    sketches_before = {panel.name: panel.sketch for panel in picture_before.panels} if picture_before else {}

    def image(panel: Panel) -> str | None:
        return None if sketches_before.get(panel.name) is panel.sketch else _cached_svg(panel.sketch)

    with speaking(session.controller.language):
        return {
            "layout": screen.layout,
            "scene": scene(screen, image, before),
            "rows": {
                name: [control_json(each) for each in row if not isinstance(each, Keypad)]
                for name, row in named_rows(screen).items()
            },
            "digest": digest(screen),
        }


def control_json(control: Control) -> dict[str, object]:
    values = {each.name: getattr(control, each.name) for each in fields(control) if each.compare}
    # JavaScript would sort keys that look like numbers.
    values |= {name: list(value.items()) for name, value in values.items() if isinstance(value, Mapping)}
    if isinstance(control, Link):
        values["html"] = link_contents(control)
    return {**values, "type": type(control).__name__.lower(), "classes": classes(control)}
