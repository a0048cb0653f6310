"""The widgets of the teacher's own page: the results, the roll, and the list of classes."""

from collections.abc import Callable
from datetime import date
from typing import Any

from azul_aurum.app.base.controller import Controller
from azul_aurum.app.teaching.class_list import ClassListController, ListedClass
from azul_aurum.app.teaching.register import RegisterController
from azul_aurum.app.teaching.roll import RollController
from azul_aurum.classroom.present.runs import Recipe
from azul_aurum.classroom.present.shared_class import SharedClass
from azul_aurum.storage.classes import Classes
from azul_aurum.storage.data_folder import data_folder
from azul_aurum.widgets.hosting import hosted


def recipes(live: SharedClass) -> list[Recipe]:
    def recipe(name: str, make: Callable[[SharedClass], Controller[Any]]) -> Recipe:
        return Recipe(lambda: hosted(make(live), name))

    return [
        recipe("roll", RollController),
        recipe("register", RegisterController),
        recipe("classes", _class_list),
    ]


def _class_list(live: SharedClass) -> ClassListController:
    classes = Classes(data_folder())
    stored = {each.path.stem: each for each in classes.list_readable() if each.path.stem != live.id}
    listed = [ListedClass(live.id, live.name, len(live.members), "", is_this_one=True)]
    for id, each in stored.items():
        day = date.fromtimestamp(each.settings.taught_at).isoformat() if each.settings.taught_at else ""
        listed.append(ListedClass(id, each.settings.name, each.pupils, day, is_this_one=False))
    return ClassListController(listed, lambda id: classes.delete(stored[id]))
