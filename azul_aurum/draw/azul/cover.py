"""The picture that stands for Azul: a factory and a wall."""

from dataclasses import replace

from azul_aurum.azul.wall import Wall
from azul_aurum.core.language import get_language
from azul_aurum.draw.azul.board import wall_sketch
from azul_aurum.draw.azul.table import factory_sketch
from azul_aurum.draw.colours import NONE
from azul_aurum.draw.sketch import Sketch


def cover(sketch: Sketch) -> None:
    factory, wall = (
        factory_sketch("RRBY", 0, get_language()),
        wall_sketch(Wall.parse("xxxx./.xxxx/xxxx./.xx.x/..x..")),
    )
    sketch.paste(replace(factory, background=NONE), 12, 35, 1)
    sketch.paste(wall.without_text(), 86, 31, 0.4)
