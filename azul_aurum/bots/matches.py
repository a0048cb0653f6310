"""Many seeded games between bots, shared out over the computer's cores."""

import sys
import warnings
from collections.abc import Callable, Generator, Iterator, Mapping, Sequence
from contextlib import closing, contextmanager
from threading import Lock
from typing import Any

from azul_aurum.aurum.rules import SIDES
from azul_aurum.azul.rules import FACTORIES
from azul_aurum.bots.players import BuiltIn, make
from azul_aurum.bots.referee import BotError, Fixture
from azul_aurum.bots.results import MatchResult, Outcome
from azul_aurum.core.chance import seed_or_random
from azul_aurum.core.errors import InvalidInput, Problems
from azul_aurum.core.language import _, either, get_language
from azul_aurum.core.protocol import Bot
from azul_aurum.core.text import list_of, one_of, quoted, whole_number

MAX_GAMES = 1_000_000
MAX_WORKERS = 256

Progress = Callable[[int, int], object]

# By game and number of bots, how many seats they fill.
_PLAYERS = {
    "azul": {players: players for players in FACTORIES},
    "aurum": {len(sides): players for players, sides in SIDES.items()},
}
# joblib has one pool of workers, and cancelling a match stops them all, so only one match may use it.
_POOL = Lock()


def match(
    game: str,
    bots: Sequence[Bot | str] | Mapping[str, Bot | str],
    *,
    games: int = 100,
    seed: int | None = 0,
    rules: Any = None,
    workers: int | None = None,
    progress: Progress | bool = True,
    cancel: Callable[[], object] | None = None,
) -> MatchResult:
    """Play bots against each other, with their seats rotated from game to game.

    `bots` holds a function or a built-in bot's name for each side: 2 to 4 for Azul; for Aurum, 2 (teams) or 3.
    `progress(done, total)` takes the place of the progress bar. `cancel()` is asked after each game: once it
    is true, the games so far are returned. `workers` defaults to all cores, and never changes the result.
    """
    problems = Problems()
    with problems.at("game"):
        game = one_of(game, _PLAYERS)
    problems.check()
    with problems.at("bots"):
        names, players = _read_bots(game, bots)
    with problems.at("games"):
        games = whole_number(games, 1, MAX_GAMES)
    with problems.at("seed"):
        first_seed = seed_or_random(seed)
    with problems.at("workers"):
        workers = None if workers is None else whole_number(workers, 1, MAX_WORKERS)
    with problems.at("progress"):
        if not isinstance(progress, bool):
            _check_function(progress)
    with problems.at("cancel"):
        if cancel is not None:
            _check_function(cancel)
    problems.check()
    fixture = Fixture(game, names, players, _PLAYERS[game][len(names)], rules, first_seed, get_language())
    with problems.at("rules"):
        fixture.start(0)
    problems.check()

    outcomes: list[Outcome] = []
    with _reporter(progress, games) as report, closing(_play(fixture, games, workers)) as played:
        report(0, games)
        while len(outcomes) < games and not (cancel and cancel()):
            outcome = next(played)
            if isinstance(outcome, BotError):
                raise outcome
            outcomes.append(outcome)
            report(len(outcomes), games)
        if len(outcomes) == games:
            # Run to the end, or joblib takes it for a cancellation and stops workers that it could reuse.
            next(played, None)
    return MatchResult(game, names, tuple(outcomes), cancelled=len(outcomes) < games)


def _check_function(value: object) -> None:
    if not callable(value):
        raise InvalidInput(_("Expected a function, but got {value}.", value=quoted(value)))


def _read_bots(game: str, given: object) -> tuple[tuple[str, ...], tuple[Bot, ...]]:
    entries = given.items() if isinstance(given, Mapping) else [(None, bot) for bot in list_of(given)]
    if len(entries) not in _PLAYERS[game]:
        raise InvalidInput(
            _(
                "Give one bot for each side: {counts} bots, not {count}.",
                counts=either(sorted(_PLAYERS[game])),
                count=len(entries),
            )
        )
    problems, named = Problems(), dict[str, Any]()
    for label, entry in entries:
        with problems.at():
            bot = make(game, entry) if isinstance(entry, str) else entry
            _check_function(bot)
            if isinstance(bot, BuiltIn) and bot.game != game:
                raise InvalidInput(_("{bot} plays the other game.", bot=repr(bot)))
            name = base = bot_name(bot) if label is None else str(label)
            copy = 1
            while name in named:
                copy += 1
                name = f"{base} {copy}"
            named[name] = bot
    problems.check()
    return tuple(named), tuple(named.values())


def bot_name(bot: Any) -> str:
    if isinstance(bot, BuiltIn):
        return f"{bot.name} ({bot.effort})" if bot.effort else bot.name
    return str(getattr(getattr(bot, "func", bot), "__name__", type(bot).__name__)).strip("<>")


def _play(fixture: Fixture, games: int, workers: int | None) -> Generator[Outcome | BotError, None, None]:
    """The games in order."""
    if workers == 1 or games == 1 or not _can_travel(fixture) or not _POOL.acquire(blocking=False):
        yield from map(fixture.play, range(games))
        return
    try:
        from joblib import Parallel, cpu_count, delayed

        warnings.filterwarnings("ignore", r"\d+ tasks ", UserWarning, "joblib")
        pool = Parallel(n_jobs=workers or cpu_count(), return_as="generator")
        yield from pool(delayed(fixture.play)(number) for number in range(games))
    finally:
        _POOL.release()


def _can_travel(fixture: Fixture) -> bool:
    """A bot that holds an open file or a widget cannot be sent to another process."""
    from joblib.externals.loky.backend.reduction import dumps

    try:
        dumps(fixture)
    except Exception:
        return False
    return True


@contextmanager
def _reporter(progress: Progress | bool, games: int) -> Iterator[Progress]:
    if not isinstance(progress, bool):
        yield progress
        return
    from tqdm import tqdm

    # Text with no times in it, so that a notebook's output is the same on every run. Jupyter paints stderr red.
    with tqdm(
        total=games,
        disable=not progress,
        file=sys.stdout if "ipykernel" in sys.modules else sys.stderr,
        bar_format="|{bar:24}| {n_fmt}/{total_fmt}",
        mininterval=0.25,
    ) as bar:
        yield lambda done, total: bar.update(done - bar.n)
