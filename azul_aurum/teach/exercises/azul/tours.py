"""Walks that introduce Azul's pieces, and single pictures that go with a lesson's text."""

from azul_aurum.azul import spots
from azul_aurum.azul.board import Board
from azul_aurum.azul.game import Game
from azul_aurum.azul.rules import FACTORIES, FACTORY_SIZE, SIZE
from azul_aurum.core.language import _
from azul_aurum.core.overlays import Overlays, Scene
from azul_aurum.teach.exercises.model import Step
from azul_aurum.teach.exercises.subjects import AzulPart, BoxContents, RealTable


def picture(position: str) -> tuple[Step, ...]:
    """Make one picture, with no caption, of a board, or of the tiles on offer and the board of the player to move."""
    if "|" not in position:
        return (Step("", Scene(Board.parse(position))),)
    game = Game.parse(position)
    seat, factories = game.to_move or 0, [number for number, tiles in enumerate(game.factories) if tiles]
    sources = (*factories, None) if factories or game.centre else ()
    return (Step("", Scene(AzulPart(game, sources, (seat,), learner=seat))),)


def box(_position: str) -> tuple[Step, ...]:
    """Make one picture of what is in the box."""
    return (Step("", Scene(BoxContents("azul"))),)


def set_up(position: str) -> tuple[Step, ...]:
    """Make one picture of a real table at the start of a game, for the position's number of players."""
    given = Game.parse(position)
    caption = _("The first-player marker waits in the centre. Choose who starts, and take turns clockwise.")
    return (Step(caption, Scene(RealTable(Game.new(given.players, seed=given.seed)))),)


def board(position: str) -> tuple[Step, ...]:
    """Make the tour of a player's board."""
    shown, last = Board.parse(position), SIZE - 1
    parts = (
        (
            _(
                "These are the pattern lines, where you collect tiles. Line 1 has one space and line 5 has five."
            ),
            Overlays(highlight=tuple(map(spots.line, range(SIZE)))),
        ),
        (
            _(
                "This is the wall, where tiles score. Each row has a square for each colour. Pale squares are empty."
            ),
            Overlays(runs=((spots.square(0, 0), spots.square(last, last)),)),
        ),
        (
            _("Tiles move from a pattern line only to the wall row beside it."),
            Overlays(highlight=(spots.line(2),), runs=((spots.square(2, 0), spots.square(2, last)),)),
        ),
        (
            _("This is the floor. Tiles that you cannot use fall here. Each costs the number above it."),
            Overlays(highlight=(spots.FLOOR,)),
        ),
        (
            _("This is your score. On a real board, you move a score marker along a track."),
            Overlays(highlight=(spots.SCORE,)),
        ),
    )
    return tuple(Step(caption, Scene(shown, marks)) for caption, marks in parts)


def tables(position: str) -> tuple[Step, ...]:
    """Make the tour of the first deal for each number of players. The position only chooses the tiles."""
    steps = []
    for players, count in FACTORIES.items():
        game = Game.new(players, seed=Game.parse(position).seed)
        caption = _(
            "{players} players: {count} factories, with {size} tiles on each.",
            players=players,
            count=count,
            size=FACTORY_SIZE,
        )
        steps.append(Step(caption, Scene(AzulPart(game, (*range(count), None), ()))))
    return tuple(steps)
