"""Show a position at the end of a notebook cell as a picture, and an error of ours as a plain message."""

from typing import Any

from IPython.core.getipython import get_ipython

# Named, not imported: nothing is loaded until a cell really ends in one of these.
_PICTURED = {
    "azul.game": ["Game"],
    "azul.view": ["View"],
    "azul.board": ["Board"],
    "azul.wall": ["Wall"],
    "azul.tiles": ["Factory"],
    "aurum.game": ["Game"],
    "aurum.view": ["View"],
    "aurum.cards": ["Card", "Cards"],
    "aurum.tricks": ["Trick"],
    "bots.results": ["MatchResult"],
    "teach.coach.review": ["Review"],
}


def _picture(subject: Any) -> Any:
    from azul_aurum.draw import picture

    return picture(subject)._repr_mimebundle_()


def register() -> None:
    shell: Any = get_ipython()  # type: ignore[no-untyped-call,unused-ignore]
    if shell is None or not hasattr(shell, "kernel"):
        return
    for module, names in _PICTURED.items():
        for name in names:
            shell.display_formatter.mimebundle_formatter.for_type_by_name(
                f"azul_aurum.{module}", name, _picture
            )
