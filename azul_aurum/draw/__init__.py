"""Pictures of positions: plain values, which `painter` paints with matplotlib."""

from azul_aurum.draw.layout import Picture
from azul_aurum.draw.pictures import picture

__all__ = ["Picture", "picture"]
