"""Pictures of positions, to show at the end of a cell or to save.

>>> draw.picture(aurum.Cards.parse("B10 C3 G2"), highlight="C3")
<Picture ...>
"""

from azul_aurum.draw.layout import Picture
from azul_aurum.draw.pictures import picture, score_chart

__all__ = ["Picture", "picture", "score_chart"]


def __dir__() -> list[str]:
    return __all__
