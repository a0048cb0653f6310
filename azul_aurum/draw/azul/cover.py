"""Azul at a glance: a factory and a wall."""

from azul_aurum.azul.wall import Wall
from azul_aurum.core.language import get_language
from azul_aurum.draw.azul.board import wall_sketch
from azul_aurum.draw.azul.table import factory_sketch
from azul_aurum.draw.sketch import Sketch


def cover(sketch: Sketch) -> None:
    sketch.paste(factory_sketch("RRBY", 0, get_language()), 42, 70, 1.3)
    sketch.paste(wall_sketch(Wall.parse("xxxx./.xxxx/xxxx./.xx.x/..x..")), 198, 58, 0.6)
