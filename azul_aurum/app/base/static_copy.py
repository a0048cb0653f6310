"""The still screens that the offline copy, which cannot be clicked, shows in a widget's place."""

from typing import Any, NamedTuple, Protocol, TypeVar, runtime_checkable

from azul_aurum.app.base.controller import Controller
from azul_aurum.app.base.screen import Screen
from azul_aurum.core.language import _

S = TypeVar("S")


class StaticSection(NamedTuple):
    """Screens to step through, and more sections that unfold under them."""

    title: str
    screens: tuple[Screen, ...]
    inside: "tuple[StaticSection, ...]" = ()


@runtime_checkable
class HasStaticSections(Protocol):
    """A controller with more to show than a picture of its first screen."""

    def static_sections(self) -> list[StaticSection]: ...


def static_sections(controller: Controller[Any]) -> list[StaticSection]:
    """Return a controller's own sections, or else a picture of its first screen."""
    if isinstance(controller, HasStaticSections):
        return controller.static_sections()
    return still_picture(controller, controller.start)


def still_picture(controller: Controller[S], state: S) -> list[StaticSection]:
    """Return one screen, with a note that it cannot be clicked."""
    note = _("This is only a picture. To try it, open the live lessons with azul-aurum.")
    return [
        StaticSection("", (controller.show(state)._replace(message="", status=note).with_rows(answers=()),))
    ]
