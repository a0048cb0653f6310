"""The teacher's list of all the classes on this computer, from which one can be deleted."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

from azul_aurum.app.base.abilities import Outcome
from azul_aurum.app.base.actions import Close, Open
from azul_aurum.app.base.controller import Controller
from azul_aurum.app.base.controls import Remark, tool
from azul_aurum.app.base.dialogs import confirm, open_dialog
from azul_aurum.app.base.screen import Rows, Screen, Sheet
from azul_aurum.core.language import _, ngettext
from azul_aurum.core.text import quoted


class ListedClass(NamedTuple):
    id: str
    name: str
    pupils: int
    last_taught: str
    """The date when it was last taught, or empty."""
    is_this_one: bool


@dataclass(frozen=True)
class ClassListState:
    classes: tuple[ListedClass, ...]
    deleted: ListedClass | None = None


class ClassListController(Controller[ClassListState]):
    layout = "report"
    stored = False

    def __init__(self, classes: Sequence[ListedClass], delete: Callable[[str], None]) -> None:
        """`delete` takes a class's id. It raises InvalidInput if that class cannot be deleted now."""
        super().__init__(ClassListState(tuple(classes)))
        self._delete = delete

    def show(self, state: ClassListState) -> Screen:
        rows = tuple(
            (each.name, str(each.pupils), _("Now") if each.is_this_one else each.last_taught)
            for each in state.classes
        )
        others = [each for each in state.classes if not each.is_this_one]
        advice = _("To teach another one, start again with: {option}", option='--share --class "NAME"')
        delete = tool("delete class", _("Delete a class…"), on_click=partial(self._choose, state, others))
        return Screen(
            heading=_("Your classes"),
            message=_("{name} has been deleted.", name=quoted(state.deleted.name)) if state.deleted else "",
            sheet=Sheet((_("Class"), _("Pupils"), _("Last taught")), rows),
            rows=Rows(help=(Remark("advice", advice),), form=((delete,),) if others else ()),
        )

    def _choose(self, state: ClassListState, others: list[ListedClass]) -> Open:
        buttons = tuple(
            (tool(f"class {number}", each.name, on_click=partial(self._confirm, state, each)),)
            for number, each in enumerate(others)
        )
        return open_dialog(Screen(heading=_("Which class do you want to delete?"), rows=Rows(form=buttons)))

    def _confirm(self, state: ClassListState, chosen: ListedClass) -> Open:
        def delete() -> Close:
            self._delete(chosen.id)
            # This closes the list of classes too, which is open under the question.
            return Close(ClassListState(tuple(each for each in state.classes if each != chosen), chosen))

        details = ngettext(
            "All the work of its {n} pupil goes with it. This cannot be undone.",
            "All the work of its {n} pupils goes with it. This cannot be undone.",
            chosen.pupils,
        )
        return confirm(_("Delete {name}?", name=quoted(chosen.name)), details, _("Delete it"), delete)

    def outcome(self, before: ClassListState, state: ClassListState) -> Outcome:
        return Outcome("")
