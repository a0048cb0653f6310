"""A screen's controls as stock ipywidgets. Each is made when first shown and then reused, so that focus survives."""

import posixpath
from collections.abc import Callable, Mapping
from html import escape
from urllib.parse import quote

import ipywidgets

from azul_aurum.app.base.controls import (
    YES,
    Button,
    Choices,
    Control,
    Copy,
    Download,
    Field,
    Keypad,
    Link,
    Menu,
    Opener,
    ProgressBar,
    Remark,
    Row,
    Slider,
    Switch,
    Upload,
)
from azul_aurum.app.course.contents import START, lessons
from azul_aurum.frontend.links import link_contents
from azul_aurum.frontend.scene import classes

_GONE = "aa-gone"


def _anchor(link: Link, here: str) -> str:
    """Return a link as HTML. `here` is the lesson on show. Outside the course, a link is only its text."""
    if here != START and here not in lessons():
        return f"<a>{link_contents(link)}</a>"
    address = posixpath.relpath(link.lesson, posixpath.dirname(here) or ".")
    address += f"#{quote(link.heading.replace(' ', '-'), safe=',?:')}" if link.heading else ""
    look = "aa-primary" if link.primary else ""
    return f'<a class="{look}" href="{address}">{link_contents(link)}</a>'


def _settings(control: Control, here: str) -> tuple[type[ipywidgets.Widget], dict[str, object]]:
    """Return the stock widget's class for a control, and its traits in the order in which they must be set."""
    common = {"description": control.label, "disabled": not control.enabled}
    match control:
        case Remark():
            # Jupyter must not read the text as markup or as a formula.
            text = f'<div class="mathjax_ignore tex2jax_ignore" role="status">{escape(control.label)}</div>'
            return ipywidgets.HTML, {"value": text}
        case Link():
            return ipywidgets.HTML, {"value": _anchor(control, here)}
        case ProgressBar():
            return ipywidgets.FloatProgress, {"description": control.label, "max": 1}
        case Choices():
            options = tuple((label, value) for value, label in control.options.items())
            chosen = control.value if control.value in control.options else None
            return ipywidgets.ToggleButtons, {**common, "options": options, "value": chosen}
        case Menu():
            options = tuple((label, value) for value, label in control.options.items())
            return ipywidgets.Dropdown, {**common, "options": options, "value": control.value}
        case Field():
            live = control.holds != "line"
            return ipywidgets.Text, {
                **common,
                "placeholder": control.placeholder,
                "continuous_update": live,
                "value": control.value,
            }
        case Switch():
            return ipywidgets.Checkbox, {**common, "indent": False, "value": control.value}
        case Slider():
            return ipywidgets.IntSlider, {
                **common,
                "readout": False,
                "max": control.most,
                "value": control.value,
            }
        case Button(primary=True):
            return ipywidgets.Button, {**common, "button_style": "primary"}
        case Button() | Download() | Copy() | Upload() | Opener():
            return ipywidgets.Button, {**common, "button_style": ""}
    raise TypeError(f"There is no drawing for {type(control).__name__}")


class Controls:
    """The stock ipywidgets of one widget, in a box for each row."""

    def __init__(self, on_event: Callable[[str, str], None], lesson: str) -> None:
        self._on_event, self._lesson = on_event, lesson
        # Every widget is a round of messages to the browser, so all share a layout and, by class, a style.
        self.layout = ipywidgets.Layout()
        self._styles: dict[type, ipywidgets.Style] = {}
        self._boxes: dict[str, ipywidgets.Box] = {}
        self._widgets: dict[tuple[str, str], ipywidgets.Widget] = {}
        self._shown: dict[tuple[str, str], Control] = {}
        self._updating = False
        self._popup_rows: tuple[ipywidgets.Box, ...] = ()
        self._overlay: list[ipywidgets.Box] = []
        """The boxes that `frontend/board/overlay.js` shows over the page, from the inside out."""

    def show(self, rows: Mapping[str, Row], source: str) -> dict[str, ipywidgets.Box]:
        """Show these rows, and return the box of each row that has ever had a control, but for those in the overlay.

        `source` is the name of the control that the user has just used.
        """
        before, self._shown, self._updating = self._shown, {}, True
        try:
            for name, row in rows.items():
                drawn = [control for control in row if not isinstance(control, Keypad)]
                self._shown.update({(name, control.name): control for control in drawn})
                self._arrange(
                    name, [self._widget(name, each, before.get((name, each.name)), source) for each in drawn]
                )
            for key in before.keys() - self._shown.keys():
                self._widgets[key].add_class(_GONE)
        finally:
            self._updating = False
        order = sorted(
            self._boxes, key=lambda name: (name == "foot", name not in rows, [*rows, name].index(name))
        )
        in_overlay = [name for name in order if name == "more" or name.startswith("dialog-")]
        self._popup_rows = tuple(
            self._boxes[name] for name in sorted(in_overlay, key="dialog-actions".__eq__)
        )
        return {name: self._boxes[name] for name in order if name not in in_overlay}

    def overlay(self, *, has_dialog: bool) -> tuple[ipywidgets.Box, ...]:
        """Return the box that holds the menu and any dialog, or nothing until the widget first needs one."""
        if not self._overlay and (self._popup_rows or has_dialog):
            for look in ("aa-popup-rows", "aa-popup", "aa-overlay"):
                self._overlay.append(
                    ipywidgets.Box(self._overlay[-1:], layout=self.layout, _dom_classes=[look])
                )
        if self._overlay:
            self._overlay[0].children = self._popup_rows
        return tuple(self._overlay[-1:])

    def show_progress(self, share: float) -> None:
        for key, control in self._shown.items():
            if isinstance(control, ProgressBar):
                self._widgets[key].value = round(share, 2)

    def close(self) -> None:
        for part in (
            *self._widgets.values(),
            *self._boxes.values(),
            *self._overlay,
            *self._styles.values(),
            self.layout,
        ):
            part.close()

    def _arrange(self, name: str, wanted: list[ipywidgets.Widget]) -> None:
        if box := self._boxes.get(name):
            # A new order makes the browser draw them afresh, so hidden ones keep their places.
            if [child for child in box.children if child in wanted] != wanted:
                box.children = (*wanted, *(child for child in box.children if child not in wanted))
        elif wanted or name == "actions":
            # That row is there from the start, so that a table can keep room for it.
            marks = ["aa-flow", f"aa-{name.split()[0]}"]
            self._boxes[name] = ipywidgets.Box(wanted, layout=self.layout, _dom_classes=marks)

    def _widget(self, row: str, control: Control, before: Control | None, source: str) -> ipywidgets.Widget:
        kind, traits = _settings(control, self._lesson)
        traits["_dom_classes"] = classes(control)
        if (widget := self._widgets.get((row, control.name))) is None:
            style = {"style": self._styles[kind]} if kind in self._styles else {}
            widget = self._widgets[row, control.name] = kind(layout=self.layout, **style, **traits)
            self._styles[kind] = widget.style
            self._listen(widget, control)
            return widget
        if isinstance(control, ProgressBar) and not before:
            traits["value"] = 0
        if isinstance(control, Field) and isinstance(before, Field) and _is_typing(control, before, source):
            del traits["value"]
        with widget.hold_sync():
            for trait, value in traits.items():
                if getattr(widget, trait) != value:
                    setattr(widget, trait, value)
        return widget

    def _listen(self, widget: ipywidgets.Widget, control: Control) -> None:
        def changed(change: Mapping[str, object]) -> None:
            if not self._updating:
                value = change["new"]
                self._on_event(
                    control.name, (YES if value else "") if isinstance(value, bool) else str(value)
                )

        if isinstance(widget, ipywidgets.Button):
            widget.on_click(lambda _button: self._on_event(control.name, ""))
        elif not isinstance(control, Remark | Link | ProgressBar):
            widget.observe(changed, "value")


def _is_typing(field: Field, before: Field, source: str) -> bool:
    """Return whether to leave a field's text alone: while it is being typed, or when a refused line needs mending."""
    if field.holds == "line" or not source:
        return field.value == before.value
    return source == field.name
