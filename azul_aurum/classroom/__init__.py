"""For teachers: the commands behind `azul-aurum`, and a form that makes worksheets in a notebook.

>>> classroom.worksheet_maker("aurum")
<Widget ...>
"""

from typing import TYPE_CHECKING

from azul_aurum.core.lazy import on_first_use

if TYPE_CHECKING:
    from azul_aurum.classroom.paper.maker import worksheet_maker

__all__ = ["worksheet_maker"]

__getattr__ = on_first_use(__name__, {"worksheet_maker": "paper.maker"})


def __dir__() -> list[str]:
    return __all__
