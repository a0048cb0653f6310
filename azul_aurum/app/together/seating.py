"""Put a whole class at the shared tables: all in one game against the bot, or in groups."""

from collections.abc import Sequence
from dataclasses import replace
from math import ceil
from random import Random

from azul_aurum.app.together.table import Choices, Guest, SharedTable
from azul_aurum.app.together.vote import Vote
from azul_aurum.core.chance import shuffled
from azul_aurum.core.errors import InvalidInput
from azul_aurum.core.language import _
from azul_aurum.records.games import GAMES


def class_game(teacher: str, choices: Choices) -> SharedTable:
    """Return a game of the class against as few bots as can play, with a fresh deal."""
    choices = Choices(choices.game, min(GAMES[choices.game].sides), choices.level)
    return SharedTable(1, (Guest(teacher, _("The class")),), choices, vote=Vote()).started()


def tables_for(pupils: Sequence[Guest], choices: Choices) -> list[SharedTable]:
    """Share the pupils at random among as few tables as hold them, as evenly as can be, and start each game."""
    if not pupils:
        raise InvalidInput(_("No pupil is here yet. Show the address for pupils, from the menu."))
    if choices.position.strip():
        game = GAMES[choices.game].game.parse(choices.position)
        if game.to_move is None:
            raise InvalidInput(_("Nobody has a move in that position. Give one from the middle of a round."))
        choices = replace(choices, players=game.players)
    else:
        choices = replace(choices, position="")
    count, mixed = ceil(len(pupils) / SharedTable(0, (), choices).players), shuffled(pupils, Random())
    return [
        SharedTable(number + 1, tuple(mixed[number::count]), choices).started() for number in range(count)
    ]
