"""Aurum's part of the table, the replay and the bot editor."""

from azul_aurum.app.play.aurum import between_tricks, clicks, replay, table
from azul_aurum.app.play.aurum.options import options
from azul_aurum.app.play.aurum.primer import PRIMER
from azul_aurum.app.play.parts import GameParts
from azul_aurum.teach.tutor.aurum import TUTOR

PARTS = GameParts(clicks, table, replay, options, PRIMER, TUTOR, between_tricks)
