"""Playing one game of a match, and saying where a bot went wrong."""

import reprlib
import traceback
from collections.abc import Iterator, Sequence
from functools import reduce
from pathlib import Path
from random import Random
from typing import NamedTuple

from azul_aurum.bots.players import BuiltIn
from azul_aurum.bots.results import GameOutcome
from azul_aurum.core.chance import seed_from
from azul_aurum.core.errors import IllegalMove, InvalidInput
from azul_aurum.core.language import _
from azul_aurum.core.protocol import Bot, Game, Move
from azul_aurum.core.text import quoted
from azul_aurum.records.games import GAMES

_PACKAGE = Path(__file__).parent.parent


class BotError(InvalidInput):
    """The error for a bot that failed or broke a rule. It has the `bot`'s name, its `seat` and the `position` as text.

    >>> try:
    ...     bots.match("azul", {"mine": lambda view, rng: "9R1", "other": "random"}, workers=1, progress=False)
    ... except bots.BotError as error:
    ...     print(error.bot, azul.Game.parse(error.position).round)
    mine 1
    """

    bot: str
    seat: int
    position: str


class Fixture(NamedTuple):
    """All that is needed to play any game of a match. There is one bot for each side."""

    game: str
    names: tuple[str, ...]
    bots: tuple[Bot, ...]
    players: int
    rules: object
    seed: int
    rotations: int
    """How many times each deal is played, with the bots one seat further on each time. This takes out much luck."""

    def start(self, number: int) -> Game:
        seed = seed_from(self.seed, number // self.rotations)
        return GAMES[self.game].new(self.players, seed, rules=self.rules)

    def bot_at(self, seat: int, number: int) -> int:
        return (seat - number % self.rotations) % len(self.bots)

    def play(self, number: int) -> Iterator[str | GameOutcome | BotError]:
        """Play one game, yielding each move's notation and then how it ended.

        A bot's fault is yielded and not raised, so that a worker process can send it.
        """
        sides, game, moves = len(self.bots), self.start(number), list[str]()
        chances = [Random(seed_from(game.seed, number, seat)) for seat in range(self.players)]
        while (seat := game.to_move) is not None:
            bot = self.bot_at(seat, number)
            try:
                move, game = _turn(self.bots[bot], self.names[bot], game, chances[seat])
            except InvalidInput as error:
                yield self.fault(number, moves, error.problems)
                return
            moves.append(str(move))
            yield moves[-1]
        seats = tuple((bot + number % self.rotations) % sides for bot in range(sides))
        scores, won = tuple(game.scores[s] for s in seats), tuple(s in game.winners for s in seats)
        yield GameOutcome(game.seed, game.round, seats, scores, won)

    def fault(self, number: int, moves: Sequence[str], problems: Sequence[str] = ()) -> BotError:
        """Return the error that blames the bot whose turn came after these moves.

        No `problems` means its process died.
        """
        first = self.start(number)
        game = reduce(lambda game, move: game.play(move), moves, first)
        if (seat := game.to_move) is None:
            # A process can also be killed just after a game's last move.
            return self.fault(number, moves[:-1])
        name = self.names[self.bot_at(seat, number)]
        if GAMES[self.game].secret_hands:
            # A position's text leaves out what the players have seen, so the game is played again.
            code = (
                f"{self.game}.Game.new({self.players}, seed={first.seed}, rules={self.game}.{first.rules!r})"
            )
            code += "".join(f".play({move!r})" for move in moves)
        else:
            code = repr(game)
        where = _(
            "It was Player {player} in game {number}. To give it the same view again, use:",
            player=seat + 1,
            number=number + 1,
        )
        died = _("Python itself stopped while the bot {name} was choosing a move.", name=quoted(name))
        error = BotError(*(problems or [died]), where, f"{code}.view({seat})")
        error.bot, error.seat, error.position = name, seat, str(game)
        return error


def checked_move(bot: Bot, name: str, game: Game, rng: Random) -> Move:
    """Ask a bot for its move, giving it its view and nothing else. Any failure is explained in plain words."""
    return _turn(bot, name, game, rng)[0]


def _turn(bot: Bot, name: str, game: Game, rng: Random) -> tuple[Move, Game]:
    assert game.to_move is not None
    view = game.view(game.to_move)
    try:
        answer = bot(view, rng)
    except (Exception, SystemExit) as error:
        raise InvalidInput(*_raised(name, error)) from error
    if not (isinstance(bot, BuiltIn) or _is_well_formed(game, answer)):
        raise InvalidInput(*_malformed(name, answer))
    try:
        move = game.read_move(answer) if isinstance(answer, str) else answer
        return move, game.play(move)
    except (IllegalMove, InvalidInput) as error:
        raise InvalidInput(*_refused(name, answer, error)) from error


def _is_well_formed(game: Game, answer: object) -> bool:
    """Return whether a bot's answer is text, None, or a move that is properly built.

    A move built by hand from the wrong parts may fail in any way, or even read like a proper one.
    """
    try:
        return isinstance(answer, str | None) or game.read_move(answer) == answer
    except Exception:
        return False


def _malformed(name: str, answer: object) -> list[str]:
    parts = f"{type(answer).__name__}{reprlib.repr(tuple(answer))}" if isinstance(answer, tuple) else None
    advice = _("Return one of the moves in view.legal_moves(), or its notation as text.")
    return _refused(name, parts or reprlib.repr(answer), advice)


def _raised(name: str, error: BaseException) -> list[str]:
    cause = "".join(traceback.format_exception_only(error)).strip()[:500]
    lines = [_("The bot {name} stopped with an error: {error}", name=quoted(name), error=cause)]
    theirs = [
        f for f in traceback.extract_tb(error.__traceback__) if _PACKAGE not in Path(f.filename).parents
    ]
    if theirs:
        # A library may have raised it, but the line to mend is in the file where the bot is.
        frame = [f for f in theirs if f.filename == theirs[0].filename][-1]
        lines.append(_("That was on line {line}, in {function}.", line=frame.lineno, function=frame.name))
    elif isinstance(error, TypeError):
        lines.append(_("A bot takes two arguments, like this: {example}", example="def my_bot(view, rng):"))
    return lines


def _refused(name: str, move: object, why: object) -> list[str]:
    if move is None:
        return [_("The bot {name} gave no move. Does it always reach a return line?", name=quoted(name))]
    return [
        _("The bot {name} chose {move}, which cannot be played.", name=quoted(name), move=quoted(move)),
        str(why),
    ]
