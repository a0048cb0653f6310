"""Turn a screen into the JSON that `frontend/board/` draws in every host: its words, panels and spots."""

from collections import Counter
from collections.abc import Callable, Mapping
from functools import lru_cache
from itertools import chain

from azul_aurum.app.base.controls import Control, Copy, Field, Keypad, Row, Upload
from azul_aurum.app.base.screen import Screen
from azul_aurum.core.chance import seed_from
from azul_aurum.core.language import _, get_language, sentences
from azul_aurum.draw.layout import Panel
from azul_aurum.draw.motion.moves import moves
from azul_aurum.draw.motion.sprites import sprites
from azul_aurum.draw.shapes import Box
from azul_aurum.records.files import MAX_BYTES


def scene(
    screen: Screen, image: Callable[[Panel], object], before: Screen | None = None
) -> dict[str, object]:
    """Return a screen as JSON data for the board script.

    `image` returns a panel's image, or where to find it. `before` is the screen that this one replaces.
    """
    picture = screen.picture
    # An arrow cannot follow panels that wrap, so its ends glow instead.
    linked = {spot for arrow in picture.split_arrows() for spot in arrow} if picture else set()
    kinds = ("linked", linked), ("lit", screen.spots.lit), ("chosen", screen.spots.chosen)
    states = {spot: state for state, spots in kinds for spot in spots}
    return {
        "rows": [
            [{**_panel(panel, screen, states), "image": image(panel)} for panel in row]
            for row in (picture.rows if picture else ())
        ],
        "captions": (),
        "motion": before and _motion(before, screen),
        "lang": get_language(),
        **_words(screen),
        "status": screen.status,
        "context": screen.context,
        "page": screen.page,
        "awake": screen.awake,
        "countdown": screen.timing.countdown if screen.timing else 0,
        "underWay": screen.is_under_way,
        "dialog": screen.dialog and _words(screen.dialog),
        "viewsOpen": screen.views_open,
        "closeLabel": _("Close"),
        **_scripted_controls(screen),
    }


def named_rows(screen: Screen) -> dict[str, Row]:
    """Return every row of controls by its name. Those of an open dialog come last, such as "dialog-actions"."""
    rows = screen.rows.by_name()
    if screen.dialog:
        in_order = sorted(screen.dialog.rows.by_name().items(), key=lambda pair: pair[0] == "actions")
        rows |= {f"dialog-{name}": row for name, row in in_order if row}
    return rows


def _words(screen: Screen) -> dict[str, object]:
    """Return the texts that both a screen and a dialog can have."""
    return {
        "heading": screen.heading,
        "message": screen.message,
        "tone": screen.tone,
        "moves": screen.moves,
        "sheet": screen.sheet and screen.sheet._asdict(),
        "notes": [note._asdict() for note in screen.notes],
    }


def digest(screen: Screen, hidden: object = "") -> str:
    """Return a short hash of all that the screen shows, and of `hidden` things such as an answer."""
    picture = screen.picture.digest if screen.picture else ""
    return f"{seed_from(picture, screen.heading, screen.message, screen.sheet, hidden):012x}"[:8]


def classes(control: Control) -> tuple[str, ...]:
    """Return a control's CSS classes, which both the style sheets and the board script read."""
    kind = control.holds if isinstance(control, Field) else type(control).__name__.lower()
    meaning = "aa-steady" if control.steady else "aa-bound"
    style = [f"aa-style-{control.style}"] if control.style else []
    return (
        "aa-control",
        f"aa-{kind}",
        _name_class(control),
        meaning,
        *style,
        *(["aa-shows-hand"] * control.shows_hand),
    )


def _motion(before: Screen, screen: Screen) -> dict[str, object] | None:
    """Return the animation to play, {} to end the current one, or None to let it finish."""
    then, now = before.timing, screen.timing
    if not (before.picture and screen.picture and then and now and then.story == now.story):
        return {}
    if then.step == now.step:
        return None
    moved = moves(before.picture, screen.picture, now.names, backwards=now.step < then.step)
    return moved and {
        "spoken": moved.spoken,
        "pace": now.pace,
        **(sprites(moved, screen.picture) if now.pace else {}),
    }


def _name_class(control: Control) -> str:
    """Return the class by which a script tells one control from another. Style sheets use `aa-style-` instead."""
    return "-".join(["aa-named", *control.name.split()])


def _panel(panel: Panel, screen: Screen, states: Mapping[str, str]) -> dict[str, object]:
    sketch, spots, copies = panel.sketch, [], Counter[str]()
    whole = Box(0, 0, sketch.width, sketch.height)
    for spot in sketch.spots:
        state = states.get(spot.name, "")
        if state or spot.name in screen.spots.clickable:
            spots.append(
                {
                    "name": spot.name,
                    "copy": copies[spot.name],
                    "box": _percent(spot.reach or spot.box, whole),
                    "ring": _percent(spot.box, spot.reach or spot.box),
                    "spoken": sentences(spot.spoken, screen.spots.spoken.get(spot.name, "")),
                    "clickable": spot.name in screen.spots.clickable,
                    "state": state,
                }
            )
            copies[spot.name] += 1
    return {
        "name": panel.name,
        "size": [sketch.width, sketch.height],
        "alt": sketch.alt,
        "active": panel.active,
        "folding": panel.folding and panel.folding._asdict(),
        "places": panel.places,
        "spots": spots,
    }


def _scripted_controls(screen: Screen) -> dict[str, object]:
    """Return what the board script needs for the controls that it works itself: the keypad, uploads and copying.

    A stock FileUpload would need an icon font, and would send the whole of a huge file.
    """
    keypad, buttons = None, dict[str, object]()
    for control in chain(*named_rows(screen).values()):
        if isinstance(control, Keypad):
            words = {"field": control.label, "check": _("Check"), "erase": _("Erase"), "minus": _("Minus")}
            keypad = {"name": control.name, **words}
        elif isinstance(control, Upload):
            buttons[_name_class(control)] = {"upload": control.name, "limit": MAX_BYTES, "many": control.many}
        elif isinstance(control, Copy):
            buttons[_name_class(control)] = {"text": control.text, "done": _("Copied")}
    return {"keypad": keypad, "helped": buttons}


@lru_cache(maxsize=4096)
def _percent(box: Box, within: Box) -> tuple[str, ...]:
    """Return a box's left, top, width and height as CSS percentages of another, so that they hold at any size."""
    sizes = (box.x - within.x, box.y - within.y, box.width, box.height)
    wholes = (within.width, within.height) * 2
    return tuple(f"{round(100 * size / whole, 2):g}%" for size, whole in zip(sizes, wholes, strict=True))
