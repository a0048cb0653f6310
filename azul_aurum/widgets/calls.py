"""The public calls. Each checks its arguments, and hands a controller to the host with those that identify it."""

import os
from collections.abc import Mapping, Sequence
from dataclasses import fields, is_dataclass
from typing import TYPE_CHECKING

from azul_aurum import aurum, azul
from azul_aurum.app.aurum.round_lab import RoundLab, RoundState
from azul_aurum.app.aurum.trick_lab import TrickLab, TrickState
from azul_aurum.app.azul.lab import BoardLab, BoardState
from azul_aurum.app.challenge import ChallengeController
from azul_aurum.app.coach import CoachController
from azul_aurum.app.drill import DrillController
from azul_aurum.app.editor import EditorController
from azul_aurum.app.front import FrontController
from azul_aurum.app.keeper import KeeperController
from azul_aurum.app.match import MatchController, read_bots
from azul_aurum.app.odds import OddsController
from azul_aurum.app.position.analysis import AnalysisController
from azul_aurum.app.position.lab import PositionLab
from azul_aurum.app.puzzles import OWN, PuzzlesController
from azul_aurum.app.question import QuestionController
from azul_aurum.app.ready import ReadyController
from azul_aurum.app.replay import ReplayController, sample
from azul_aurum.app.rules import RulesController
from azul_aurum.app.table import TableController, read_seats
from azul_aurum.app.table_state import PERSON
from azul_aurum.app.teaching.form import ReportController
from azul_aurum.app.walk import WalkController
from azul_aurum.bots.players import NAMES
from azul_aurum.core.chance import seed_or_random
from azul_aurum.core.errors import InvalidInput, Problems, refusing_at
from azul_aurum.core.language import _
from azul_aurum.core.protocol import Bot, Game
from azul_aurum.core.text import instance_of, one_of, yes_or_no
from azul_aurum.records import Record, ScoreSheet, load
from azul_aurum.records.files import FilePath
from azul_aurum.records.games import AURUM, AZUL, GAMES, GameKind, kind_of
from azul_aurum.records.loading import as_game, as_sheet
from azul_aurum.teach.coach.puzzles import LEVELS
from azul_aurum.teach.exercises import making
from azul_aurum.teach.exercises.own import own_question
from azul_aurum.teach.odds.model import Odds
from azul_aurum.widgets.hosting import PUPIL, ROLE, hosted, in_browser

if TYPE_CHECKING:
    from azul_aurum.widgets.host import Widget

_TWO, _FOUR = (PERSON, "greedy"), (PERSON, "greedy", "greedy", "greedy")


def walk(
    game: str, kind: str, position: str, *, moves: str = "", captions: list[str] | None = None
) -> "Widget":
    """Back and Next over a tour, some `moves`, or the working of any kind of question."""
    made = making.walk(game, kind, position, moves=moves, captions=captions)
    return hosted(WalkController(made.steps), "walk", game=game, kind=kind, position=position, moves=moves)


def predict(
    game: str,
    kind: str,
    position: str,
    *,
    move: str = "",
    question: str | None = None,
    hint: str | None = None,
) -> "Widget":
    """A question on a position. The rules work out the answer, and say what went wrong with a wrong one."""
    made = making.question(game, kind, position, move=move, question=question, hint=hint)
    return hosted(QuestionController(made), "predict", game=game, kind=kind, position=position, move=move)


def ask(
    question: str,
    right: str | int,
    wrong: str | int | Sequence[str | int] | Mapping[str, str],
    *,
    why: str = "",
    hint: str = "",
    picture: object = None,
) -> "Widget":
    """A question with your own choices. `wrong` may pair each with its feedback; `picture` is a board or cards."""
    if isinstance(picture, Record):
        picture = picture.game
    made = own_question(question, right, wrong, why, hint, picture)
    # Here the wording is the question, so an answer to other words is not an answer to these.
    return hosted(
        QuestionController(made), "ask", asked=made.text, choices=made.choices, right=made.show(made.answer)
    )


def challenge(
    game: str,
    goal: str,
    position: str,
    *,
    target: int | None = None,
    question: str | None = None,
    hint: str | None = None,
) -> "Widget":
    """A goal to reach by playing. Without a `target`, the learner must do as well as can be done."""
    made = making.challenge(game, goal, position, target=target, question=question, hint=hint)
    return hosted(
        ChallengeController(made), "challenge", game=game, goal=goal, position=position, target=target
    )


def drill(game: str, topic: str, *, seed: int | None = None) -> "Widget":
    """Questions on a topic until the learner has it. A mistake is named, and practised until it is gone."""
    return hosted(
        DrillController(making.drill(game, topic, seed=seed)), "drill", game=game, topic=topic, seed=seed
    )


def ready(game: str, *, seed: int | None = None) -> "Widget":
    """A short check of all that "azul" or "aurum" needs. It ends with what is solid, and links for what is not."""
    problems = Problems()
    with problems.at("game"):
        kind = kind_of(game)
    problems.check()
    return hosted(ReadyController(kind, seed_or_random(seed)), "ready", game=game, seed=seed)


def front_page() -> "Widget":
    """The course, with where to begin or go on, and the learner's progress."""
    return hosted(FrontController(in_class=os.environ.get(ROLE) == PUPIL), "front_page")


def report() -> "Widget":
    """A form that makes a class's report from the files that its pupils handed in."""
    return hosted(ReportController(), "report")


def azul_table(
    seats: Sequence[str | Bot] = _TWO,
    *,
    names: Sequence[str] | None = None,
    seed: int | None = None,
    rules: azul.Rules | None = None,
    start: azul.Game | Record | str | None = None,
    pace: str = "normal",
) -> "Widget":
    """A game of Azul. Each seat is "person", a bot's name or a bot; `start` is a position or record to go on from."""
    return _table(AZUL, seats, names, seed, rules, start, pace, open_hands=False)


def aurum_table(
    seats: Sequence[str | Bot] = _FOUR,
    *,
    names: Sequence[str] | None = None,
    seed: int | None = None,
    rules: aurum.Rules | None = None,
    start: aurum.Game | Record | str | None = None,
    pace: str = "normal",
    open_hands: bool = False,
) -> "Widget":
    """A match of Aurum, set up as `azul_table` is. `open_hands` lays every hand face up."""
    return _table(
        AURUM, seats, names, seed, rules, start, pace, open_hands=yes_or_no(open_hands, "open_hands")
    )


def _table(
    kind: GameKind,
    seats: Sequence[str | Bot],
    names: Sequence[str] | None,
    seed: int | None,
    rules: object,
    start: Game | Record | str | None,
    pace: str,
    *,
    open_hands: bool,
) -> "Widget":
    saved = start.seats if isinstance(start, Record) and (seats is _TWO or seats is _FOUR) else ()
    if PERSON in saved and set(saved) <= {PERSON, *NAMES}:
        seats = saved
    own: dict[str, Bot] = {}
    seated, drawn, first = read_seats(seats, own), seed_or_random(seed), start
    if first is None:
        first = kind.new(len(seated), drawn, rules=rules)
    elif rules is not None:
        raise InvalidInput(_("A position brings its own rules, so give start or rules, not both."))
    if isinstance(first, str):
        first = kind.game.parse(first, seed=drawn)
    record = first if isinstance(first, Record) else Record.start(first)
    instance_of(record.game, kind.game, f"{kind.name}.Game")
    if record.game.players != len(seated):
        raise InvalidInput(
            _("This game has {players} players, not {count}.", players=record.game.players, count=len(seated))
        )
    record = record.with_names(record.given_names if names is None else names).with_seats(seated)
    table = TableController(record, own, drawn, pace, open_hands=open_hands)
    given = {"seats": seated, "names": names, "seed": seed, "rules": rules, "start": start, "pace": pace}
    return hosted(
        AnalysisController(CoachController(table, table)),
        f"{kind.name}_table",
        **given,
        open_hands=open_hands,
    )


def replay(game: Record | FilePath) -> "Widget":
    """Step through a record or a saved game's file. "azul" or "aurum" gives a sample game between bots."""
    if isinstance(game, str) and game.lower() in GAMES:
        record = sample(kind_of(game))
    else:
        game = record = as_game(game if isinstance(game, Record | ScoreSheet) else load(game))
    controller = ReplayController(record)
    return hosted(AnalysisController(CoachController(controller, controller)), "replay", game=game)


def puzzles(game: str, level: str = "easy", *, seed: int | None = None) -> "Widget":
    """Endless "easy", "medium" or "hard" endings, each with one best idea; or the wins that the learner "missed"."""
    problems = Problems()
    with problems.at("game"):
        kind = kind_of(game)
    with problems.at("level"):
        level = one_of(level, (*LEVELS, OWN))
    problems.check()
    return hosted(PuzzlesController(kind, level, seed), "puzzles", game=game, level=level, seed=seed)


def azul_lab(scenario: str | None = None, *, show: str = "score") -> "Widget":
    """Build any board and see its "score" itemised, its "heat" map, or the best and worst placing "order"."""
    return hosted(BoardLab(BoardState, scenario, show), "azul_lab", scenario=scenario, show=show)


def trick_lab(scenario: str | None = None) -> "Widget":
    """Build an Aurum trick, and see what each other card would have done."""
    return hosted(TrickLab(TrickState, scenario), "trick_lab", scenario=scenario)


def round_lab(scenario: str | None = None, *, show: str = "score") -> "Widget":
    """An Aurum round's "score" and nugget, the points for each of the "bids", or when spending "gold" pays."""
    return hosted(RoundLab(RoundState, scenario, show), "round_lab", scenario=scenario, show=show)


def position_lab(game: str, position: Game | str | None = None) -> "Widget":
    """Copy a whole table of "azul" or "aurum" by clicking. Then ask the coach or the odds, or play on."""
    with refusing_at("game"):
        kind = kind_of(game)
    if not isinstance(position, str | None):
        position = str(instance_of(position, kind.game, f"{kind.name}.Game"))
    return hosted(PositionLab(kind, position), "position_lab", game=game, position=position)


def score_keeper(
    game: str | ScoreSheet, *, players: int | None = None, names: Sequence[str] | None = None
) -> "Widget":
    """Keep score of a real game of "azul" or "aurum", or go on with a sheet from `load`."""
    given = isinstance(game, ScoreSheet | Record)
    sheet = as_sheet(game) if given else ScoreSheet.new(game, players=players, names=names)  # type: ignore[arg-type]
    return hosted(KeeperController(sheet), "score_keeper", game=game, players=players, names=names)


def rules(game: str | None = None) -> "Widget":
    """Ask about a rule in everyday words, in English or Japanese. Without a `game`, both are searched."""
    games = list(GAMES.values()) if game is None else [kind_of(game)]
    return hosted(RulesController(games), "rules", game=game)


def odds(question: Odds, *, seed: int | None = 0) -> "Widget":
    """Guess, simulate and then work out a `teach.tile_odds`, `deal_odds` or `card_odds`."""
    instance_of(question, Odds, "teach.tile_odds(…) / teach.card_odds(…)")  # type: ignore[type-abstract]
    parts: list[object] = (
        [getattr(question, each.name) for each in fields(question)] if is_dataclass(question) else []
    )
    asked = [str(question.chance), *(str(part) for part in parts if not is_dataclass(part))]
    return hosted(OddsController(question, seed_or_random(seed)), "odds", question=asked, seed=seed)


def match(
    game: str, bots: Sequence[Bot] | Mapping[str, Bot] = (), *, seed: int | None = 0, editor: bool = False
) -> "Widget":
    """Matches of "azul" or "aurum" between the built-in bots and any `bots` of your own.

    With `editor`, a site's visitor types a bot to play against them. Elsewhere it says where that can be done.
    """
    problems = Problems()
    with problems.at("game"):
        kind = kind_of(game)
    problems.check()
    with problems.at("bots"):
        own = read_bots(kind, bots)
    problems.check()
    given, drawn = {"game": game, "bots": list(own), "seed": seed}, seed_or_random(seed)
    if yes_or_no(editor, "editor") and in_browser():
        return hosted(EditorController(kind, own, drawn), "editor", **given)
    return hosted(MatchController(kind, own, drawn, wants_editor=editor), "match", **given)
