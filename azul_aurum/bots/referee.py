"""Playing one game of a match, and saying where a bot went wrong."""

import reprlib
import traceback
from pathlib import Path
from random import Random
from typing import Any, NamedTuple

from azul_aurum.bots.results import Outcome
from azul_aurum.core.chance import seed_from
from azul_aurum.core.errors import IllegalMove, InvalidInput
from azul_aurum.core.language import _, get_language, set_language
from azul_aurum.core.protocol import Bot, Game, Move
from azul_aurum.core.text import quoted
from azul_aurum.records.games import kind_of

_PACKAGE = Path(__file__).parent.parent


class BotError(InvalidInput):
    """A bot raised an error or broke a rule. `Game.parse(error.position)` is where it did so."""

    bot: str
    seat: int
    position: str


class Fixture(NamedTuple):
    """All that a worker needs to play any game of a match. There is one bot for each side."""

    game: str
    names: tuple[str, ...]
    bots: tuple[Bot, ...]
    players: int
    rules: Any
    seed: int
    language: str

    def start(self, number: int) -> tuple[int, Game]:
        """Each seed is played once for every rotation, which takes much of the luck out."""
        seed = seed_from(self.seed, number // len(self.bots))
        return seed, kind_of(self.game).new(players=self.players, seed=seed, rules=self.rules)

    def play(self, number: int) -> Outcome | BotError:
        """A fault is returned, not raised, so that the earliest one is reported however work was shared out."""
        if get_language() != self.language:
            set_language(self.language)
        sides, (seed, game) = len(self.bots), self.start(number)
        chances = [Random(seed_from(seed, number, seat)) for seat in range(self.players)]
        while (seat := game.to_move) is not None:
            bot = (seat - number) % sides
            try:
                move = self.bots[bot](game.view(seat), chances[seat])
            except (Exception, SystemExit) as error:
                return self._fault(number, game, seat, *raised(self.names[bot], error))
            try:
                game = game.play(move)
            except (IllegalMove, InvalidInput) as error:
                return self._fault(number, game, seat, *refused(self.names[bot], move, error))
        seats = tuple((bot + number) % sides for bot in range(sides))
        scores, winners = game.scores, game.winners
        return Outcome(
            seed, game.round, seats, tuple(scores[s] for s in seats), tuple(s in winners for s in seats)
        )

    def _fault(self, number: int, game: Game, seat: int, *what: str) -> BotError:
        where = _(
            "It was Player {player} in game {number}. To give it the same view again, use:",
            player=seat + 1,
            number=number + 1,
        )
        error = BotError(*what, where, f"{game!r}.view({seat})")
        error.bot, error.seat, error.position = self.names[(seat - number) % len(self.bots)], seat, str(game)
        return error


def checked_move(bot: Bot, name: str, game: Game, rng: Random) -> Move:
    """The move of a bot that is given its view and nothing else. Any failure is explained in plain words."""
    assert game.to_move is not None
    view = game.view(game.to_move)
    try:
        answer = bot(view, rng)
    except (Exception, SystemExit) as error:
        raise InvalidInput(*raised(name, error)) from error
    if not _is_well_formed(game, answer):
        raise InvalidInput(*_malformed(name, answer))
    try:
        game.play(answer)
    except (IllegalMove, InvalidInput) as error:
        raise InvalidInput(*refused(name, answer, error)) from error
    return game.read_move(answer)


def _is_well_formed(game: Game, answer: object) -> bool:
    """A move built by hand from the wrong parts may fail in any way, or even read like a proper one."""
    try:
        return isinstance(answer, str | None) or game.read_move(answer) == answer
    except Exception:
        return False


def _malformed(name: str, answer: object) -> list[str]:
    parts = f"{type(answer).__name__}{reprlib.repr(tuple(answer))}" if isinstance(answer, tuple) else None
    return [
        _(
            "The bot {name} chose {move}, which cannot be played.",
            name=quoted(name),
            move=quoted(parts or reprlib.repr(answer)),
        ),
        _("Return one of the moves in view.legal_moves(), or its notation as text."),
    ]


def raised(name: str, error: BaseException) -> list[str]:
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


def refused(name: str, move: object, error: Exception) -> list[str]:
    if move is None:
        return [_("The bot {name} gave no move. Does it always reach a return line?", name=quoted(name))]
    return [
        _("The bot {name} chose {move}, which cannot be played.", name=quoted(name), move=quoted(move)),
        str(error),
    ]
