"""Tools for teachers: a form that makes worksheets, a class's report as data, and the code behind the commands.

>>> classroom.worksheet_maker("aurum")
<Widget ...>
"""

from typing import TYPE_CHECKING

from azul_aurum.core.lazy import on_first_use

if TYPE_CHECKING:
    from azul_aurum.classroom.paper.maker import worksheet_maker
    from azul_aurum.classroom.report import class_report

__all__ = ["class_report", "worksheet_maker"]

__getattr__ = on_first_use(__name__, {"class_report": "report", "worksheet_maker": "paper.maker"})


def __dir__() -> list[str]:
    return __all__
