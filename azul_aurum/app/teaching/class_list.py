"""The teacher's list of all the classes on this computer, from which one can be deleted."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import NamedTuple

from azul_aurum.app.base.abilities import Outcome
from azul_aurum.app.base.controller import Controller
from azul_aurum.app.base.screen import Button, Menu, Remark, Row, Rows, Screen, Sheet
from azul_aurum.core.language import _, ngettext
from azul_aurum.core.text import quoted


class ListedClass(NamedTuple):
    id: str
    name: str
    pupils: int
    last_taught: str
    """A date, or empty."""
    is_this_one: bool


@dataclass(frozen=True)
class ClassListState:
    classes: tuple[ListedClass, ...]
    chosen: ListedClass | None = None
    """The class about whose deletion the teacher is being asked."""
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
        others = {each.id: each.name for each in state.classes if not each.is_this_one}
        value = state.chosen.id if state.chosen else ""
        menu = Menu(
            "class",
            _("Delete a class"),
            bool(others),
            value=value,
            options={"": "", **others},
            on_change=partial(_choose, state),
        )
        advice = _("To teach another one, start again with: {option}", option='--share --class "NAME"')
        return Screen(
            heading=_("Your classes"),
            message=_("{name} has been deleted.", name=quoted(state.deleted.name)) if state.deleted else "",
            sheet=Sheet((_("Class"), _("Pupils"), _("Last taught")), rows),
            context=value,
            rows=Rows(
                form=(
                    (Remark("advice", advice),),
                    (menu,),
                    self._question(state, state.chosen) if state.chosen else (),
                )
            ),
        )

    def _question(self, state: ClassListState, chosen: ListedClass) -> Row:
        def delete() -> ClassListState:
            # Here and not in `outcome`, so that a refusal leaves the class on the list.
            self._delete(chosen.id)
            return ClassListState(tuple(each for each in state.classes if each != chosen), deleted=chosen)

        question = ngettext(
            "Delete {name}, with all the work of its {n} pupil? This cannot be undone.",
            "Delete {name}, with all the work of its {n} pupils? This cannot be undone.",
            chosen.pupils,
            name=quoted(chosen.name),
        )
        return (
            Remark("question", question),
            Button("keep", _("Keep it"), primary=True, on_click=lambda: _choose(state, "")),
            Button("delete", _("Delete it"), on_click=delete),
        )

    def outcome(self, before: ClassListState, state: ClassListState) -> Outcome:
        return Outcome("")


def _choose(state: ClassListState, class_id: str) -> ClassListState:
    chosen = next((each for each in state.classes if each.id == class_id), None)
    return replace(state, chosen=chosen, deleted=None)
