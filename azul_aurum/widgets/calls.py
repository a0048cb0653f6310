"""The public calls. Each checks its arguments, and hands a controller to the host with those that identify it.

Most calls import their own controller, so that a site's first page waits only for the widgets that it shows.
"""

import os
from collections.abc import Mapping, Sequence
from dataclasses import fields, is_dataclass
from functools import partial
from typing import TYPE_CHECKING

from azul_aurum import aurum, azul
from azul_aurum.app.course.front import HOME, PAGES, FrontController
from azul_aurum.app.course.homework import HOMEWORK, HomeworkController
from azul_aurum.app.course.rules import RulesController
from azul_aurum.app.play.table_state import PERSON
from azul_aurum.aurum.scoring import RoundResult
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
from azul_aurum.teach.odds.model import Odds
from azul_aurum.widgets.hosting import current_host, hosted

if TYPE_CHECKING:
    from azul_aurum.widgets.notebook_widget import Widget

_TWO, _FOUR = (PERSON, "greedy"), (PERSON, "greedy", "greedy", "greedy")


def _kind(game: str) -> GameKind:
    with refusing_at("game"):
        return kind_of(game)


def walk(
    game: str, kind: str, position: str, *, moves: str = "", captions: list[str] | None = None
) -> "Widget":
    """Previous and Next over a `position` of a `game` ("azul" or "aurum"), given as for `predict`.

    `kind` is any of `predict`'s, to show its working; or "moves", to play `moves` such as "1R2, 2B3"; or a tour:
    "board" or "tables" for Azul, and "cards", "areas" or "trick" for Aurum. `captions` has your own for each step.
    These kinds show one picture: "picture" (the position), "box", "set_up" (a real table) and Aurum's "bid_card".

    >>> widgets.walk("azul", "round", "lines=B/WW/././. floor=M score=3")
    <Widget ...>
    """
    from azul_aurum.app.exercises.walk import WalkController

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
    """A question on a `game`, "azul" or "aurum". The rules work out the answer, and diagnose a wrong one.

    `position` is a lab's line of text. `question` and `hint` replace the usual words. `kind` is, on

    - an Azul board: "square", "tile", "floor", "round", "lid", "ending" or "bonus";
    - an Azul table: "deal", "refill" or "winner"; with a `move` such as "1R2", "centre", "lines" or "falls";
    - an Aurum trick or round: "legal", "winner", "leader", "prize", "bid", "points" or "nugget";
    - an Aurum table: "left_over", "partner" or "next_start".

    >>> widgets.predict("aurum", "winner", "B10 C3 S10 Z3")
    <Widget ...>
    """
    from azul_aurum.app.exercises.question import QuestionController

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
    """A `question` of your own, with one `right` choice, and a list of `wrong` ones or a dict of their feedback.

    `hint` helps after a wrong answer, and `why` follows the right one. `picture` is a game, a board or cards.

    >>> widgets.ask("Who leads next?", "The lowest metal", {"The winner": "Not in Aurum."})
    <Widget ...>
    """
    from azul_aurum.app.exercises.question import QuestionController
    from azul_aurum.teach.exercises.own import own_question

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
    """A `goal` to reach by playing a `game` ("azul" or "aurum") from a `position` near a round's end, as text.

    Azul's goals are "fill", "marker", "floor", "points", "score", "deny", "win" and "round". Aurum's are "trick",
    "gold", "points", "nugget" and "round". Without a number as `target`, the learner must do as well as can be
    done. `question` and `hint` replace the usual words.

    >>> widgets.challenge("azul", "points", "factories=RRYY | wall=x..../...../...../...../.....")
    <Widget ...>
    """
    from azul_aurum.app.exercises.challenge import ChallengeController

    make = partial(making.challenge, game, goal, target=target, question=question, hint=hint)
    return hosted(
        ChallengeController(make, position),
        "challenge",
        game=game,
        goal=goal,
        position=position,
        target=target,
    )


def drill(game: str, topic: str, *, seed: int | None = None) -> "Widget":
    """Questions on a `topic` of a `game` until the learner has it. A mistake is named, and practised until gone.

    For "azul": "wall", "taking", "tiles", "floor", "rounds", "bonuses", "ending" or "scoring".
    For "aurum": "bids", "playing", "tricks", "gold", "points", "nuggets" or "scoring".
    The same whole number as `seed`, with the same answers, gives the same questions.

    >>> widgets.drill("azul", "floor")
    <Widget ...>
    """
    from azul_aurum.app.exercises.drill import DrillController

    return hosted(
        DrillController(making.drill(game, topic, seed=seed)), "drill", game=game, topic=topic, seed=seed
    )


def ready(game: str, *, seed: int | None = None) -> "Widget":
    """A short check of all that a `game`, "azul" or "aurum", needs. It ends with links to what is not yet solid.

    The same whole number as `seed` gives the same questions.

    >>> widgets.ready("aurum")
    <Widget ...>
    """
    from azul_aurum.app.exercises.ready import ReadyController

    return hosted(ReadyController(_kind(game), seed_or_random(seed)), "ready", game=game, seed=seed)


def front_page(page: str = "home") -> "Widget":
    """Show the course's front page, or another `page` behind it. Its links lead from `00_start`.

    "azul" and "aurum" are the games' paths of lessons, "labs" has the puzzles and labs, and "progress" the learner's.
    "homework" has the lessons that a teacher's link has set.

    >>> widgets.front_page("azul")
    <Widget ...>
    """
    if (page := one_of(page, (*PAGES, HOMEWORK))) == HOMEWORK:
        return hosted(HomeworkController(for_pupil=current_host().for_pupil), "front_page", page=page)
    controller = FrontController(page, in_class=current_host().for_pupil)
    return hosted(controller, "front_page", page=None if controller.page == HOME else controller.page)


def report() -> "Widget":
    """A form that makes a class's report from the files that its pupils handed in.

    >>> widgets.report()
    <Widget ...>
    """
    from azul_aurum.app.teaching.form import ReportController

    return hosted(ReportController(), "report")


def play(game: str, *, seed: int | None = None) -> "Widget":
    """A table for a `game`, "azul" or "aurum", that opens by asking who plays and how strong the bots are.

    The same whole number as `seed` gives the same deals. Once a game has begun, it is like `azul_table` or
    `aurum_table`, with a `value` and a `record`. The tutor is on for someone who has not learned the game.

    >>> widgets.play("azul")
    <Widget ...>
    """
    from azul_aurum.app.labs.position.analysis import AnalysisView
    from azul_aurum.app.play.table import table_before_set_up

    kind = _kind(game)
    table = table_before_set_up(kind, seed_or_random(seed), AnalysisView, has_lobby=current_host().has_lobby)
    return hosted(table, "play", game=kind.name, seed=seed)


def azul_table(
    seats: Sequence[str | Bot] = _TWO,
    *,
    names: Sequence[str] | None = None,
    seed: int | None = None,
    rules: azul.Rules | None = None,
    start: azul.Game | Record | str | None = None,
    pace: str = "normal",
    tutor: bool = False,
) -> "Widget":
    """A game of Azul. Each of 2 to 4 `seats` is "person", "random", "gentle", "greedy", "strong" or your own bot.

    `names` has one for each seat. A new game follows `rules`, an `azul.Rules`, and a whole number as `seed`.
    `start` is a game, a record or a position's text to go on from. `pace` is "slow", "normal", "fast" or "instant".
    With `tutor`, each rule is explained when it first matters.
    The table's `value` is the `azul.Game` now, and can be set as `start` is. Its `record` is the game so far.

    >>> table = widgets.azul_table(["person", "person"], names=["Ann", "Bo"])
    >>> table.value = "factories=RRRY/BBKW | score=7 | score=4"
    >>> table.value.scores
    (7, 4)
    """
    return _table(AZUL, seats, names, seed, rules, start, pace, open_hands=False, tutor=tutor)


def aurum_table(
    seats: Sequence[str | Bot] = _FOUR,
    *,
    names: Sequence[str] | None = None,
    seed: int | None = None,
    rules: aurum.Rules | None = None,
    start: aurum.Game | Record | str | None = None,
    pace: str = "normal",
    open_hands: bool = False,
    tutor: bool = False,
) -> "Widget":
    """A match of Aurum. Each of 3 or 4 `seats` is "person", "random", "gentle", "greedy", "strong" or your own bot.

    `names` has one for each seat. A new match follows `rules`, an `aurum.Rules`, and a whole number as `seed`.
    `start` is a game, a record or a position's text to go on from. `pace` is "slow", "normal", "fast" or "instant".
    `open_hands` lays every hand face up. With `tutor`, each rule is explained when it first matters.
    The table's `value` is the `aurum.Game` now, secrets and all, and can be set as `start` is.
    Its `record` is the match so far.

    >>> widgets.aurum_table(["person", "gentle", "gentle"], seed=1).value.phase
    'bid'
    """
    return _table(
        AURUM,
        seats,
        names,
        seed,
        rules,
        start,
        pace,
        open_hands=yes_or_no(open_hands, "open_hands"),
        tutor=tutor,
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
    tutor: bool,
) -> "Widget":
    from azul_aurum.app.labs.position.analysis import AnalysisView
    from azul_aurum.app.play.seating import read_seats, read_start
    from azul_aurum.app.play.table import TableController

    saved = start.seats if isinstance(start, Record) and (seats is _TWO or seats is _FOUR) else ()
    if PERSON in saved and set(saved) <= {PERSON, *NAMES}:
        seats = saved
    own: dict[str, Bot] = {}
    seated, drawn, first = read_seats(seats, own), seed_or_random(seed), start
    if first is None:
        first = kind.new(len(seated), drawn, rules=rules)
    elif rules is not None:
        raise InvalidInput(_("A position brings its own rules, so give start or rules, not both."))
    record = read_start(kind, first, drawn, len(seated))
    record = record.with_names(record.given_names if names is None else names).with_seats(seated)
    tutor = yes_or_no(tutor, "tutor")
    table = TableController(
        record, own, drawn, pace, open_hands=open_hands, with_tutor=tutor, lab=AnalysisView
    )
    given = {"seats": seated, "names": names, "seed": seed, "rules": rules, "start": start, "pace": pace}
    return hosted(table, f"{kind.name}_table", **given, open_hands=open_hands, tutor=tutor or None)


def replay(game: Record | FilePath) -> "Widget":
    """Step through a `game`: a record, a saved game's file, or "azul" or "aurum" for a sample between bots.

    Its `value` is the position on show. Set it to another of the `record`, or to another record.

    >>> replay = widgets.replay("azul")
    >>> replay.value = replay.record.game
    >>> replay.value.is_over
    True
    """
    from azul_aurum.app.labs.position.analysis import AnalysisView
    from azul_aurum.app.play.replay import ReplayController, sample

    # A bare word that names no file is meant as a game's name.
    if isinstance(game, str) and (game.lower() in GAMES or (game.isalpha() and not os.path.lexists(game))):
        record = sample(_kind(game))
    else:
        game = record = as_game(game if isinstance(game, Record | ScoreSheet) else load(game))
    return hosted(ReplayController(record, AnalysisView), "replay", game=game)


def past_games(game: str | None = None) -> "Widget":
    """The games that were finished at any table, each with its replay and review. A `game` leaves out the other.

    It shows the record against each bot, and what has cost most in the games that were reviewed.

    >>> widgets.past_games("azul")
    <Widget ...>
    """
    from azul_aurum.app.labs.position.analysis import AnalysisView
    from azul_aurum.app.play.past_games import PastGamesController

    name = None if game is None else _kind(game).name
    return hosted(PastGamesController(name, AnalysisView), "past_games", game=name)


def puzzles(game: str, level: str = "easy", *, seed: int | None = None) -> "Widget":
    """Endless endings of a `game`, "azul" or "aurum", each with one best idea.

    `level` is "easy", "medium" or "hard", "daily" for the puzzle of the day, or "missed" for the learner's own
    missed wins. The same whole number as `seed` gives the same puzzles.

    >>> widgets.puzzles("azul", "easy", seed=1)
    <Widget ...>
    """
    from azul_aurum.app.labs.position.analysis import AnalysisView
    from azul_aurum.app.play.puzzles import DAILY, OWN, PuzzlesController

    problems = Problems()
    with problems.at("game"):
        kind = kind_of(game)
    with problems.at("level"):
        level = one_of(level, (*LEVELS, DAILY, OWN))
    problems.check()
    return hosted(
        PuzzlesController(kind, level, seed, AnalysisView), "puzzles", game=game, level=level, seed=seed
    )


def azul_lab(scenario: azul.Board | str | None = None, *, show: str = "score") -> "Widget":
    """Build any Azul board, starting from a `scenario`: a board or its text.

    It can `show` the "score" itemised, the "heat" map, or the best and worst placing "order".
    Its `value` is the `azul.Board`, and can be set as the scenario is.

    >>> azul.score_round(widgets.azul_lab("lines=B/WW/././. floor=M score=3").value).score
    5
    """
    from azul_aurum.app.labs.azul.lab import BoardLab, BoardState

    return hosted(BoardLab(BoardState, scenario, show), "azul_lab", scenario=scenario, show=show)


def trick_lab(scenario: aurum.Cards | str | None = None) -> "Widget":
    """Build an Aurum trick, and see what each other card would have done.

    The `scenario` is cards or their text, perhaps with supply=G1 G4 or players=4.
    Its `value` is the `aurum.Cards` played, and can be set as the scenario is.

    >>> aurum.resolve_trick(widgets.trick_lab("B10 C3 S10 Z3").value).winner
    2
    """
    from azul_aurum.app.labs.aurum.trick_lab import TrickLab, TrickState

    return hosted(TrickLab(TrickState, scenario), "trick_lab", scenario=scenario)


def round_lab(scenario: RoundResult | str | None = None, *, show: str = "score") -> "Widget":
    """Build the end of an Aurum round, starting from a `scenario`: its text, or a result of `aurum.score_round`.

    It can `show` the "score" and nugget, the points for each of the "bids", or when spending "gold" pays.
    Its `value` is such a result, and can be set as the scenario is.

    >>> widgets.round_lab("bid=3 tricks=5 gold=G2 G7 | bid=4 tricks=4").value.points
    (9, 8)
    """
    from azul_aurum.app.labs.aurum.round_lab import RoundLab, RoundState

    return hosted(RoundLab(RoundState, scenario, show), "round_lab", scenario=scenario, show=show)


def position_lab(game: str, position: Game | str | None = None) -> "Widget":
    """Copy a whole table of a `game`, "azul" or "aurum", by clicking. Then ask the coach or the odds, or play on.

    `position` is a game or its text. The lab's `value` is the game with what was left unsaid filled in, and can
    be set in the same way. While the table is impossible, it stays as it last was.

    >>> widgets.position_lab("azul", "factories=RRRY/BBKW | score=7 | score=4").value.scores
    (7, 4)
    """
    from azul_aurum.app.labs.position.lab import PositionLab

    lab = PositionLab(_kind(game), position)
    return hosted(lab, "position_lab", game=game, position=position)


def score_keeper(
    game: str | ScoreSheet, *, players: int | None = None, names: Sequence[str] | None = None
) -> "Widget":
    """Keep score of a real `game` of "azul" (2 to 4 `players`) or "aurum" (3 or 4), or go on with a `ScoreSheet`.

    `names` has one for each seat. Its `value` is the `ScoreSheet` of the finished rounds, and can be set.

    >>> widgets.score_keeper("azul", names=["Ann", "Bo", "Cy"]).value.scores
    (0, 0, 0)
    """
    from azul_aurum.app.labs.keeper.controller import KeeperController

    given = isinstance(game, ScoreSheet | Record)
    sheet = as_sheet(game) if given else ScoreSheet.new(game, players=players, names=names)  # type: ignore[arg-type]
    keeper = KeeperController(sheet, knows_players=given or bool(players or names), knows_rules=given)
    return hosted(keeper, "score_keeper", game=game, players=players, names=names)


def rules(game: str | None = None) -> "Widget":
    """Ask about a rule in everyday words, in English or Japanese. `game` is "azul" or "aurum", or None for both.

    >>> widgets.rules("aurum")
    <Widget ...>
    """
    games = list(GAMES.values()) if game is None else [_kind(game)]
    return hosted(RulesController(games), "rules", game=game)


def odds(question: Odds, *, seed: int | None = 0) -> "Widget":
    """Guess, simulate and then work out a `question` from `teach.tile_odds`, `deal_odds` or `card_odds`.

    The same whole number as `seed` gives the same tries.

    >>> widgets.odds(teach.tile_odds(azul.Game.new(seed=1), "R"))
    <Widget ...>
    """
    from azul_aurum.app.exercises.odds import OddsController

    instance_of(question, Odds, "teach.tile_odds(…) / teach.card_odds(…)")  # type: ignore[type-abstract]
    parts: list[object] = (
        [getattr(question, each.name) for each in fields(question)] if is_dataclass(question) else []
    )
    asked = [str(question.chance), *(str(part) for part in parts if not is_dataclass(part))]
    return hosted(OddsController(question, seed_or_random(seed)), "odds", question=asked, seed=seed)


def match(
    game: str, bots: Sequence[Bot] | Mapping[str, Bot] = (), *, seed: int | None = 0, editor: bool = False
) -> "Widget":
    """Matches of a `game`, "azul" or "aurum", between the built-in bots and a list or dict of your own `bots`.

    The same whole number as `seed` gives the same games. With `editor`, a site's visitor types a bot to play
    against them; elsewhere it says where that can be done.

    >>> widgets.match("azul", {"first": lambda view, rng: view.legal_moves()[0]})
    <Widget ...>
    """
    from azul_aurum.app.play.bot_editor import EditorController
    from azul_aurum.app.play.match import MatchController, read_bots

    kind = _kind(game)
    with refusing_at("bots"):
        own = read_bots(kind, bots)
    given, drawn = {"game": game, "bots": list(own), "seed": seed}, seed_or_random(seed)
    if yes_or_no(editor, "editor") and current_host().runs_typed_code:
        return hosted(EditorController(kind, own, drawn), "editor", **given)
    return hosted(MatchController(kind, own, drawn, wants_editor=editor), "match", **given)
