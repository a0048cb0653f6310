"""Many seeded games between bots, shared out over the computer's cores."""

import os
import sys
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import closing, contextmanager
from importlib.util import find_spec
from time import monotonic

from azul_aurum.bots.players import BuiltIn, bot_name, make
from azul_aurum.bots.referee import BotError, Fixture
from azul_aurum.bots.results import GameOutcome, MatchResult
from azul_aurum.bots.workers import PATIENCE, Event, play_apart, play_here
from azul_aurum.core.chance import seed_or_random
from azul_aurum.core.errors import InvalidInput, Problems
from azul_aurum.core.language import _, either
from azul_aurum.core.protocol import Bot
from azul_aurum.core.text import list_of, one_of, quoted, whole_number
from azul_aurum.records import Record
from azul_aurum.records.games import GAMES

MAX_GAMES = 1_000_000
MAX_RECORDS = 10_000
MAX_WORKERS = 256
# A container may show all of a large server's cores, and have the memory for few workers.
_MOST_CORES = 16
# It shows no times, so that a notebook's output is the same on every run.
_BAR = "|{bar:24}| {n}/{total}"

Progress = Callable[[int, int], object]


def match(
    game: str,
    bots: Sequence[Bot | str] | Mapping[str, Bot | str],
    *,
    games: int = 100,
    seed: int | None = 0,
    rules: object = None,
    workers: int | None = None,
    progress: Progress | bool = True,
    cancel: Callable[[], object] | None = None,
) -> MatchResult:
    """Play so many `games` of a `game` ("azul" or "aurum") between `bots`, whose seats rotate.

    `bots` is a list, or a dict by name, of functions or "random", "gentle", "greedy" or "strong": 2 to 4 for Azul;
    for Aurum, 2 (teams) or 3. The same `seed` gives the same games, and `rules` is the game's `Rules`.
    `progress` is False, or a function of (done, total) in the bar's place. `cancel` is a function that is asked
    after each game and ten times a second: once it is true, the games so far are returned. `workers` is how many
    processes share the games, by default one a core; with 1, they play in this one, where a hang cannot be cancelled.

    >>> bots.match("azul", ["greedy", "random"], games=4, workers=1, progress=False).standings[0].win_rate
    1.0
    """
    problems = Problems()
    with problems.at():
        fixture = _read_fixture(game, bots, seed, rules)
    with problems.at("games"):
        games = whole_number(games, 1, MAX_GAMES)
    with problems.at("workers"):
        workers = None if workers is None else whole_number(workers, 1, MAX_WORKERS)
    with problems.at("progress"):
        if not isinstance(progress, bool):
            _check_function(progress)
    with problems.at("cancel"):
        if cancel is not None:
            _check_function(cancel)
    problems.check()

    count = min(workers or _cores(), games)
    # A lone worker is worth starting only so that it can be stopped.
    here = workers == 1 or (count == 1 and cancel is None)
    events = play_here(fixture, range(games)) if here else play_apart(fixture, range(games), count)
    with _reporter(progress, games) as report, closing(events):
        outcomes = _gather(events, games, report, cancel or (lambda: False))
    return MatchResult(fixture.game, fixture.names, tuple(outcomes), cancelled=len(outcomes) < games)


def play_on(
    earlier: MatchResult,
    bots: Mapping[str, Bot],
    games: int,
    seed: int,
    after_each_game: Progress,
    cancel: Callable[[], object],
) -> MatchResult:
    """Play the rest of a match of so many `games` in this process, as `match` would have gone on after `earlier`."""
    fixture = _read_fixture(earlier.game, bots, seed, None)
    with closing(play_here(fixture, range(earlier.games, games))) as events:
        later = _gather(events, games - earlier.games, after_each_game, cancel)
    outcomes = (*earlier.outcomes, *later)
    return MatchResult(fixture.game, fixture.names, outcomes, cancelled=len(outcomes) < games)


def play_games(
    game: str, bots: Sequence[Bot | str], *, games: int = 100, seed: int | None = 0, rules: object = None
) -> list[Record]:
    """Whole games of "azul" or "aurum" between bots, as records to count things in.

    `game`, `bots` and `rules` are as in `match`. But here the bots keep their seats, the first of them always
    starts, and each of the `games`, 1 to 10,000, has its own deal. The same `seed` gives the same games, and
    None gives new ones.

    >>> records = bots.play_games("azul", ["greedy", "random"], games=3)
    >>> [record.game.winners for record in records]
    [(0,), (0,), (0,)]
    """
    problems = Problems()
    with problems.at():
        fixture = _read_fixture(game, bots, seed, rules)._replace(rotations=1)
    with problems.at("games"):
        games = whole_number(games, 1, MAX_RECORDS)
    problems.check()
    records = []
    for number in range(games):
        record = Record.start(fixture.start(number))
        for event in fixture.play(number):
            if isinstance(event, BotError):
                raise event
            if isinstance(event, str):
                record = record.play(event)
        records.append(record)
    return records


def _read_fixture(game: str, bots: object, seed: int | None, rules: object) -> Fixture:
    problems = Problems()
    with problems.at("game"):
        game = one_of(game, GAMES)
    problems.check()
    with problems.at("bots"):
        names, entrants = _read_bots(game, bots)
    with problems.at("seed"):
        first_seed = seed_or_random(seed)
    problems.check()
    fixture = Fixture(game, names, entrants, _players(game)[len(names)], rules, first_seed, len(names))
    with problems.at("rules"):
        fixture.start(0)
    problems.check()
    return fixture


def _gather(
    events: Iterator[Event], games: int, report: Progress, cancel: Callable[[], object]
) -> list[GameOutcome]:
    outcomes: list[GameOutcome] = []
    report(0, games)
    while len(outcomes) < games and not cancel():
        due = monotonic() + PATIENCE
        event = next(event for event in events if event is not None or monotonic() > due)
        if isinstance(event, BotError):
            raise event
        if event:
            outcomes.append(event)
            report(len(outcomes), games)
    return outcomes


def _check_function(value: object) -> Callable[..., object]:
    if not callable(value):
        raise InvalidInput(_("Expected a function, but got {value}.", value=quoted(value)))
    return value


def _players(game: str) -> dict[int, int]:
    """Return how many seats are filled by each number of bots that can play this game."""
    return {len(sides): players for players, sides in GAMES[game].sides.items()}


def _read_bots(game: str, given: object) -> tuple[tuple[str, ...], tuple[Bot, ...]]:
    entries = given.items() if isinstance(given, Mapping) else [(None, bot) for bot in list_of(given)]
    if len(entries) not in _players(game):
        raise InvalidInput(
            _(
                "Give one bot for each side: {counts} bots, not {count}.",
                counts=either(sorted(_players(game))),
                count=len(entries),
            )
        )
    problems, named = Problems(), dict[str, Bot]()
    for label, entry in entries:
        with problems.at():
            bot = make(game, entry) if isinstance(entry, str) else _check_function(entry)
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


def _cores() -> int:
    cores = len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count()
    return min(cores or 1, _MOST_CORES)


@contextmanager
def _reporter(progress: Progress | bool, games: int) -> Iterator[Progress]:
    """Yield the function to call after each game. For True, it moves a bar, where there is tqdm: a site has none."""
    if progress is not True or not find_spec("tqdm"):
        yield progress if callable(progress) else lambda done, total: None
        return
    from tqdm import tqdm

    stream = sys.stdout if "ipykernel" in sys.modules else sys.stderr  # Jupyter paints stderr red.
    with tqdm(total=games, file=stream, bar_format=_BAR, miniters=1) as bar:
        yield lambda done, total: bar.update(done - bar.n)
