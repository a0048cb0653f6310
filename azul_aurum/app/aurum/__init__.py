"""Aurum on screen."""

from azul_aurum.app.aurum import clicks, pad, replay, table
from azul_aurum.app.aurum.ideas import IDEAS
from azul_aurum.app.aurum.options import options
from azul_aurum.app.aurum.primer import PRIMER
from azul_aurum.app.parts import GameParts

PARTS = GameParts(clicks, table, replay, pad, options, PRIMER, IDEAS)
