"""Positions for drills, taken from seeded games between hasty but sensible players."""

from collections.abc import Iterator
from random import Random

from azul_aurum.azul.game import Game
from azul_aurum.azul.moves import Move
from azul_aurum.azul.rules import FACTORIES, FACTORY_SIZE, SIZE
from azul_aurum.azul.scoring import RoundScore
from azul_aurum.azul.tiles import COLOURS
from azul_aurum.azul.wall import printed_column
from azul_aurum.core.chance import next_seed, pick
from azul_aurum.records.record import Turn

Found = Iterator[tuple[str, str]]
"""Pairs of a position and a move, from one game. The move is empty where the question needs none."""

_LOOKS = 12
"""How many random moves a player looks at before choosing one."""


def simulate_game(rng: Random, players: int = 2) -> Iterator[Turn]:
    """Play one game, and yield each move with the positions before and after it."""
    game = Game.new(players, next_seed(rng))
    # A favourite colour and column each, or bonuses would be too rare to practise.
    likes = [(pick(COLOURS, rng), pick(range(SIZE), rng)) for _seat in range(players)]
    while (seat := game.to_move) is not None:
        moves = [move for move in game.legal_moves() if isinstance(move, Move)]
        looked_at = dict.fromkeys(pick(moves, rng) for _look in range(_LOOKS))
        move = max(looked_at, key=lambda m: _appeal(game, m, *likes[seat]))
        after = game.play(move)
        yield Turn(game, move, after)
        game = after


def _appeal(game: Game, move: Move, colour: str, column: int) -> int:
    """Return how much a player who favours this colour and this column likes a move."""
    preview = game.preview(move)
    if move.line is None:
        return preview.cost
    liked = (move.colour == colour) + (printed_column(move.line, move.colour) == column)
    return preview.on_line + preview.cost + 2 * liked + (move.line in preview.board.full_lines)


def turns(rng: Random) -> Found:
    return ((str(game), str(move)) for game, move, _after in simulate_game(rng) if game.round > 1)


def _scores(rng: Random) -> Iterator[RoundScore]:
    return (score for turn in simulate_game(rng) if turn.ends_round for score in turn.after.last_round.boards)


def round_ends(rng: Random) -> Found:
    return ((str(score.before), "") for score in _scores(rng) if len(score.steps) < 4)


def tiles(rng: Random) -> Found:
    return ((str(step.before), "") for score in _scores(rng) for step in score.steps)


def floors(rng: Random) -> Found:
    boards = (board for _game, _move, after in simulate_game(rng) for board in after.boards)
    return ((text, "") for text in dict.fromkeys(str(board) for board in boards if len(board.floor) > 1))


def refills(rng: Random) -> Found:
    for game, _move, after in simulate_game(rng, pick([3, 4], rng)):
        if after.round > game.round and 0 < len(game.bag) < FACTORIES[game.players] * FACTORY_SIZE:
            lid = "".join(after.factories) + after.bag
            for tile in game.bag:
                lid = lid.replace(tile, "", 1)
            yield " | ".join([f"round={after.round} bag={game.bag} lid={lid}", *map(str, after.boards)]), ""


def endings(rng: Random) -> Found:
    return ((str(after), "") for _game, _move, after in simulate_game(rng) if after.is_over)


def final_walls(rng: Random) -> Found:
    return (
        (f"wall={b.wall}", "")
        for _game, _move, after in simulate_game(rng)
        if after.is_over
        for b in after.boards
    )
