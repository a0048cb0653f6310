"""What every controller must do, under seeded random events."""

import inspect
import json
import pickle
import re
from base64 import b64encode
from dataclasses import fields, is_dataclass
from functools import cache
from pathlib import Path
from random import Random
from typing import get_args

import pytest

from azul_aurum import IllegalMove, InvalidInput, aurum, azul, classroom, set_language, teach, widgets
from azul_aurum.app.base import snapshots
from azul_aurum.app.base.abilities import FollowsLearner
from azul_aurum.app.base.controller import SPOT, Controller, Done, Event, Progress
from azul_aurum.app.base.controls import (
    YES,
    Download,
    Editor,
    Field,
    Keypad,
    Link,
    Menu,
    Remark,
    Slider,
    Style,
    Switch,
    Upload,
)
from azul_aurum.app.base.dialogs import Dialog
from azul_aurum.app.base.past_games import FinishedGame, PastGames
from azul_aurum.app.base.static_copy import static_sections
from azul_aurum.app.base.storage import Place, StoredLearner
from azul_aurum.app.base.views import CLOSE_VIEW, ViewStack
from azul_aurum.app.course.homework import HomeworkForm
from azul_aurum.app.course.learner_dialog import LearnerDialog
from azul_aurum.app.course.rules import RulesView
from azul_aurum.app.exercises import odds
from azul_aurum.app.exercises.own_score import OwnScoreView
from azul_aurum.app.labs.keeper.set_up import TableGuide
from azul_aurum.app.labs.position.analysis import AnalysisView
from azul_aurum.app.labs.position.lab import PositionLab
from azul_aurum.app.play.bot_editor import EditorController
from azul_aurum.app.play.lines import LinesController
from azul_aurum.app.play.replay import ReplayView, ScoresView
from azul_aurum.app.play.retry import RetryController
from azul_aurum.app.play.review import ExplanationController, ReviewController
from azul_aurum.app.session import Session
from azul_aurum.app.teaching.class_list import ClassListController, ListedClass
from azul_aurum.app.teaching.in_class import for_pupil, for_teacher
from azul_aurum.app.teaching.live_class import LiveClass, Member
from azul_aurum.app.teaching.projector import TogetherView
from azul_aurum.app.teaching.register import RegisterController
from azul_aurum.app.teaching.roll import PupilDialog, RollController
from azul_aurum.app.together.controller import TogetherController
from azul_aurum.aurum.cards import card_name
from azul_aurum.bots import players
from azul_aurum.core import chance
from azul_aurum.records import Record
from azul_aurum.records.games import AZUL
from azul_aurum.teach.coach import azul as azul_coach
from azul_aurum.teach.learning.progress import Visit
from tests.app.devices import Store
from tests.games import DATA, played_out
from tests.phone import too_small_for_a_phone

LATE = "| hand=B4 C9 Z5 bid=B2 gold=G0 G3 | hand=C6 S7 P8 bid=C1 gold=G0 | hand=P3 S4 B7 bid=P5 | hand=Z8 Z2 C3 bid=S1"
LAST_TILES = "factories=RRBK/WWYB | wall=xxxx./...../...../...../..... lines=././Y/R/. score=9 | score=6"
TRADING = aurum.Rules(team_gold="trade")


def first_move(view, rng):
    return view.legal_moves()[0]


def in_a_class(controller, *, teaching):
    answers = teach.Learner().answer(teach.question("azul", "floor", "floor=MBB"), 3).answers
    ann = teach.Learner(answers=answers, visits=(Visit("a", "b", "tried", True, *answers),), id="0" * 32)
    live = LiveClass()
    live.set_member(Member("1", 1, "Ann"))
    live.set_member(Member("2", 2, "Ann", has_joined=True, may_be_returning=True))
    live.learners = {"1": ann, "2": ann}
    if isinstance(controller, type):
        session = Session(controller(live))
    else:
        place = Place("a", "b", StoredLearner(Store([]), Store([])))
        session = (for_teacher if teaching else for_pupil)(controller, None, place, live)
    if isinstance(made := session.controller, FollowsLearner):
        made.become(made.with_learner(made.state, ann))
    return session


def with_homework():
    session = widgets.front_page("homework")
    session.controller.make_link = lambda content: content.decode()
    session.open_link(b'{"homework": 1, "lessons": ["azul/05_tactics.ipynb"]}')
    return session


def with_a_past_game():
    session = widgets.past_games()
    record = played_out(azul.Game.parse(LAST_TILES)).with_seats(["person", "greedy"])
    games = PastGames().with_game(FinishedGame(record, 0))
    session.controller.become(session.controller.with_past_games(session.controller.state, games))
    return session


CALLS = {
    "walk": lambda: widgets.walk("aurum", "trick", "C6 S9 B3"),
    "number": lambda: widgets.predict("azul", "floor", "floor=MBB"),
    "one choice": lambda: widgets.predict("aurum", "prize", "B4 G4 C6"),
    "many choices": lambda: widgets.predict("aurum", "legal", "trick=C4 hand=C2 S9 B1 gold=G0"),
    "azul drill": lambda: widgets.drill("azul", "taking"),
    "aurum drill": lambda: widgets.drill("aurum", "points", seed=1),
    "check": lambda: widgets.ready("aurum"),
    "front page": lambda: widgets.front_page("progress"),  # The other pages have only links.
    "own question": lambda: widgets.ask("これは?", "A", {"B": "No", "C": ""}, picture=aurum.Card.parse("G1")),
    "report": widgets.report,
    "past games": with_a_past_game,
    "homework": with_homework,
    "pupil's odds": lambda: in_a_class(CALLS["tile odds"]().controller, teaching=False),
    "projected odds": lambda: in_a_class(CALLS["tile odds"]().controller, teaching=True),
    "pupil's question": lambda: in_a_class(CALLS["number"]().controller, teaching=False),
    "projected question": lambda: in_a_class(CALLS["number"]().controller, teaching=True),
    "projected walk": lambda: in_a_class(CALLS["walk"]().controller, teaching=True),
    "register": lambda: in_a_class(RegisterController, teaching=True),
    "roll": lambda: in_a_class(RollController, teaching=True),
    "class list": lambda: Session(
        ClassListController(
            [ListedClass(name, name, 1, "", name == "3B") for name in ("3B", "4A", "5C")], len
        )
    ),
    "azul challenge": lambda: widgets.challenge("azul", "score", "factories=RRBK centre=WW | score=3"),
    "azul round": lambda: widgets.challenge("azul", "round", LAST_TILES),
    "aurum challenge": lambda: widgets.challenge(
        "aurum", "points", "phase=change | hand=B1 bid=P2 gold=G0 | hand=C9 bid=S5 | hand=Z4 bid=C7 | bid=B4"
    ),
    "aurum round": lambda: widgets.challenge("aurum", "round", LATE),
    "azul table": lambda: widgets.azul_table(["person", first_move, "random"], pace="fast"),
    "azul set-up": lambda: widgets.play("azul"),
    "aurum set-up": lambda: widgets.play("aurum"),
    "azul tutor's table": lambda: widgets.azul_table(start=LAST_TILES, tutor=True),
    "aurum tutor's table": lambda: widgets.aurum_table(start=LATE, tutor=True),
    "azul ending": lambda: widgets.azul_table(start=LAST_TILES),
    "grey wall": lambda: widgets.azul_table(
        ["person"] * 2, start=f"side=grey {LAST_TILES.replace('xxxx', 'BYRK')}"
    ),
    "typed deals": lambda: widgets.azul_table(start=azul.Game.new(manual=True)),
    "bots alone": lambda: widgets.azul_table(["random", "greedy"], start=LAST_TILES),
    "aurum table": lambda: widgets.aurum_table(start=LATE),
    "hot seat": lambda: widgets.aurum_table(["person"] * 3),
    "hot-seat trades": lambda: widgets.aurum_table(["person"] * 4, start=f"team_gold=trade {LATE}"),
    "a game under way": lambda: widgets.aurum_table(
        start=played_out(aurum.Game.new(4, 3, 0, TRADING), moves=30).game
    ),
    "azul replay": lambda: widgets.replay(played_out(azul.Game.parse(LAST_TILES), moves=6)),
    "aurum replay": lambda: widgets.replay(played_out(aurum.Game.parse(LATE), moves=25)),
    "azul puzzles": lambda: widgets.puzzles("azul", seed=1),
    "aurum puzzles": lambda: widgets.puzzles("aurum"),
    "azul lab": widgets.azul_lab,
    "trick lab": widgets.trick_lab,
    "round lab": widgets.round_lab,
    "azul position": lambda: widgets.position_lab("azul", LAST_TILES),
    "aurum position": lambda: widgets.position_lab("aurum", "trick=C7 | hand=B2 C5 P3 bid=Z4 gold=G0 won=7"),
    "azul keeper": lambda: widgets.score_keeper("azul"),
    "aurum keeper": lambda: widgets.score_keeper("aurum", players=3),
    "rules": widgets.rules,
    "tile odds": lambda: widgets.odds(teach.tile_odds(azul.Game.new(seed=1), "R"), seed=None),
    "card odds": lambda: widgets.odds(teach.card_odds(aurum.Game.parse(LATE).view(0), "B4")),
    "match": lambda: widgets.match("azul", [first_move]),
    "editor": lambda: Session(EditorController(AZUL, {"first": first_move}, 0)),
    "worksheet form": lambda: classroom.worksheet_maker("aurum"),
}
TEXTS = [
    "",
    "3",
    "４",
    "-2",
    "Ann",
    "<b>$x$",
    "x" * 50,
    "B10 C3",
    "floor=MRR",
    "bid=2 tricks=2",
    "bbyw yyrw byww byrw bkkw",
]
PROGRESS = [teach.Learner().answer(teach.question("azul", "floor", "floor=MB"), n).to_bytes() for n in (1, 2)]
FILES = [b"", b"{", *(path.read_bytes() for path in sorted(DATA.glob("*_format_1.json")))]
# Their work takes seconds, and is tested elsewhere. Here it is always cancelled.
SLOW = re.compile("match|editor|worksheet")
# These take many events to get to a round's end. The others have shown all that they can much sooner.
LONG = re.compile("table|seat|round$|wall|ending|under way")


@pytest.fixture(autouse=True)
def quick_work(monkeypatch):
    """A controller must cope with any estimates, so arbitrary ones stand in for the search."""
    monkeypatch.setattr(odds, "BATCHES", (1, 10, 50))
    monkeypatch.setattr(azul_coach.COACH, "player", first_move)
    monkeypatch.setattr(
        players,
        "evaluate_with_pulse",
        lambda view, rng, effort, pulse: [(move, chance.seed_from(move) % 7) for move in view.legal_moves()],
    )


@pytest.fixture(autouse=True)
def repeatable_luck(monkeypatch):
    """Two calls without a seed still draw different ones, but a failure can be run again."""
    rng = Random(0)
    monkeypatch.setattr(chance, "SystemRandom", lambda: rng)


def random_event(screen, rng):
    """Mostly what moves a game on, so that its end is reached."""
    controls = [each for each in screen.controls().values() if not isinstance(each, Download | Link | Remark)]
    main = [
        each
        for each in (*screen.rows.actions, *screen.rows.answers)
        if each in controls and getattr(each, "primary", False)
    ]
    if (luck := rng.random()) < 0.45 and screen.spots.clickable:
        return Event(
            SPOT,
            rng.choice(
                sorted(screen.spots.lit or screen.spots.clickable if luck < 0.35 else screen.spots.clickable)
            ),
        )
    if not controls:
        return Event(CLOSE_VIEW)
    control = rng.choice(main if main and luck < 0.6 else controls)
    match control:
        case Menu():
            return Event(
                control.name,
                rng.choice([value for value in control.options if value not in ("strong", "medium", "hard")]),
            )
        case Field() | Keypad() | Editor():
            return Event(control.name, rng.choice(TEXTS))
        case Switch():
            return Event(control.name, rng.choice(["", "", "", YES]))
        case Slider():
            return Event(control.name, str(rng.randrange(control.most + 1)))
        case Upload(many=True):
            return Event(
                control.name, json.dumps([["a", b64encode(rng.choice([*PROGRESS, b"{"])).decode()]]).encode()
            )
        case Upload():
            return Event(control.name, rng.choice(PROGRESS if "progress" in control.label else FILES))
    return Event(control.name)


def next_event(name, views, rng):
    work, screen = views.work(), views.screen().front
    if not work or (rng.random() < 0.2 and screen.controls()):
        return Event(CLOSE_VIEW) if views.opened and rng.random() < 0.1 else random_event(screen, rng)
    is_long_review = isinstance(views.top, ReviewController) and views.top.record.length > 12
    if SLOW.search(name) or rng.random() < 0.1 or is_long_review:
        return Done(work.key, stopped=True)
    return Done(work.key, as_a_worker_would(work))


def as_a_worker_would(work):
    """The class server sends work to another process, and its result back."""
    if work.run is None:
        return None
    result = pickle.loads(pickle.dumps(work.run))(Progress())
    return pickle.loads(pickle.dumps(result))


def seen(controller):
    screen = controller.screen()
    picture = screen.picture and (screen.picture.rows, screen.picture.overlays)
    return screen._replace(picture=picture, share=screen.share and screen.share.link and screen.share.link())


def refused(views, event):
    try:
        views.handle(event)
    except (IllegalMove, InvalidInput):
        return True
    return False


def hidden_cards(views):
    """In other hands, and never shown to the viewer or the room."""
    controller, state = views.bottom, views.bottom.state
    if getattr(state, "lab", None) or any(
        isinstance(each, PositionLab | ReviewController) for each in views.controllers
    ):
        return (
            set()
        )  # The lab shows the whole deck. test_position.py checks that it cannot tell who holds what.
    if hasattr(controller, "challenge") and controller.challenge.goal.then and state.step is None:
        game, seat = controller.reply(state.history.now).game, controller.challenge.start.to_move
    elif hasattr(state, "viewer") and not state.open_hands:
        game, seat = state.game, state.people[0] if len(state.people) == 1 else state.holder
        if game.is_over or state.record.undo().game.round != game.round or (views.opened and game.round > 1):
            return set()  # Cards of an earlier deal are on show.
    else:
        return set()
    if game.name != "aurum":
        return set()
    shown = {card for card, _seats, watchers in game.glimpses if seat in watchers or len(watchers) == 4}
    face_down = [bid for other, bid in enumerate(game.bids) if bid and other != seat and game.phase == "bid"]
    held = {card for other, hand in enumerate(game.hands) if other != seat for card in hand}
    return (held | set(face_down if game.players == 3 else ())) - shown


def check_secrets(views):
    if not (hidden := hidden_cards(views)):
        return
    screen = views.screen()
    picture = screen.picture
    spots = [spot for panel in picture.panels for spot in panel.sketch.spots] if picture else []
    words = repr(
        (
            screen._replace(picture=None, share=None),
            picture and picture.alt,
            [(s.name, s.spoken) for s in spots],
        )
    )
    named = set(re.findall(r"\b(?:[A-Z]|[a-z]+ )\d+\b", words.replace("B10 C3", "")))
    assert not named & {name for card in hidden for name in (str(card), card_name(card))}


UNSTORED = {
    "front page",
    "report",
    "projected question",
    "projected walk",
    "register",
    "roll",
    "class list",
    "past games",
    "projected odds",
}
STORED = [name for name in CALLS if name not in UNSTORED]
# What is merely open or selected. A state's other fields must all come back from its snapshot.
PASSING = {
    "History": {"typing"},
    "TableState": {"picked", "holder", "pause_is_running", "hint"},
    "TutorState": {"doubtful_move"},
    "ReplayState": {"hint"},
    "HomeworkState": {"typed_name"},
    "OddsState": {"wants_hint"},
    "ChallengeState": {"picked"},
    "Retry": {"picked", "moves_shown"},
    "KeeperState": {"notice", "notice_round"},
    "BoardState": {"item", "searched", "found"},
    "TrickState": {"place"},
    "PositionState": {"target", "coach"},
    "RulesState": {"found", "topic", "searched"},
    "EditorState": {"running", "trial"},
    "WorksheetState": {"printing"},
}


def lasting(value):
    """Return a state without its passing parts."""
    if isinstance(value, Record):
        return value, value.seats
    if is_dataclass(value):
        passing = PASSING.get(type(value).__name__, ())
        return {
            each.name: lasting(getattr(value, each.name))
            for each in fields(value)
            if each.name not in passing
        }
    return [lasting(each) for each in value] if isinstance(value, tuple) else value


def through_json(controller):
    return snapshots.read(snapshots.write(controller.snapshot()))


@pytest.mark.parametrize("name", CALLS)
def test_random_events(name):
    views, twin, rng = CALLS[name]().views, CALLS[name]().views, Random(1)
    assert views.bottom.stored == (name in STORED)
    states, shared_from = [], set()
    for step in range(150 if LONG.search(name) else 60):
        event, top, before = next_event(name, views, rng), views.top, views.top.state
        if refused(views, event):
            assert views.top is top
            assert top.state is before
        check_secrets(views)
        assert not too_small_for_a_phone(views.screen())
        if (share := views.screen().share) and share.link and type(views.top) not in shared_from:
            # A link leads to its step on another device, where no view is open.
            shared_from.add(type(views.top))
            receiver = CALLS[name]()
            receiver.open_link(share.link())
            assert receiver.screen().tone not in ("bad", "fault") or views.screen().tone == "bad"
        if views.top.state not in states[-1:]:
            states.append(views.top.state)
        if views.bottom.stored and step % 5 == 0:
            twin.restore(through_json(views))
            assert lasting(tuple(twin.stored_states())) == lasting(tuple(views.stored_states()))
            assert twin.snapshot() == views.snapshot()
            check_secrets(twin)
            if [each.state for each in twin.controllers] == [each.state for each in views.controllers]:
                assert seen(twin) == seen(views)
    assert len(states) > 2


def test_style_sheets_go_by_the_declared_styles_and_never_by_a_name():
    sheets = "".join(path.read_text("utf-8") for path in Path(azul.__file__).parents[1].rglob("*.css"))
    assert "aa-named" not in sheets
    assert set(re.findall(r"aa-style-([a-z-]+)", sheets)) == set(get_args(Style)) - {""}


def test_every_controller_is_driven():
    def concrete(kind):
        return {each for below in kind.__subclasses__() for each in concrete(below)} | (
            set() if inspect.isabstract(kind) else {kind}
        )

    # These open on top of another, so they are reached by the random events.
    views = {
        AnalysisView,
        Dialog,
        ExplanationController,
        HomeworkForm,
        LearnerDialog,
        LinesController,
        OwnScoreView,
        ReplayView,
        RetryController,
        ScoresView,
        ReviewController,
        RulesView,
        PupilDialog,
        TableGuide,
        TogetherView,
    }
    driven = {type(make().controller) for make in CALLS.values()}
    driven.add(TogetherController)  # It needs several devices, which test_shared_tables.py has.
    assert driven | views == {
        kind for kind in concrete(Controller) if kind.__module__.startswith("azul_aurum")
    }


@cache
def after_some_events(name):
    views, rng = CALLS[name]().views, Random(3)
    for _ in range(25):
        refused(views, next_event(name, views, rng))
    controller = views.bottom
    return controller, controller.state


def played(name):
    controller, state = after_some_events(name)
    controller.become(state)
    return controller


def test_damaged_text_is_refused():
    text, rng = snapshots.write(played("azul table").snapshot()), Random(0)
    places = [*range(40), *(rng.randrange(len(text)) for _ in range(60)), len(text) - 1]
    damaged = ["null", "[" * 100_000, " " * 3_000_000 + text, text.replace('"version":2', '"version":3')]
    damaged += [text[:at] for at in places]
    damaged += [text[:at] + chr(ord(text[at]) ^ 1) + text[at + 1 :] for at in places]
    for each in damaged:
        with pytest.raises(InvalidInput, match="damaged"), snapshots.checked():
            snapshots.read(each)


@pytest.mark.parametrize("name", STORED)
def test_another_kinds_snapshot_is_refused_and_changes_nothing(name):
    controller = played(name)
    state, other = controller.state, CALLS["azul lab" if name == "walk" else "walk"]().controller.snapshot()
    for each in (None, [], {}, other, {**controller.snapshot(), "kind": other["kind"]}):
        with pytest.raises(InvalidInput, match="damaged"):
            controller.restore(each)
        assert controller.state is state


def leaves(data, path=()):
    yield path
    if isinstance(data, dict | list):
        for key in list(data if isinstance(data, dict) else range(len(data)))[:6]:
            yield from leaves(data[key], (*path, key))


@pytest.mark.parametrize("name", STORED)
def test_a_forged_snapshot_is_refused_or_can_be_shown(name):
    controller, rng = played(name), Random(0)
    text, refusals = json.dumps({"now": controller.snapshot()}), 0
    for _ in range(30):
        whole = json.loads(text)
        *path, last = ("now", *rng.choice(list(leaves(whole["now"]))))
        holder = whole
        for key in path:
            holder = holder[key]
        holder[last] = rng.choice([None, 10**6, "__import__('os')", [], {"a": 1}, 1.5])
        try:
            controller.restore(whole["now"])
        except InvalidInput:
            refusals += 1
        assert controller.screen().controls()
    assert refusals


@pytest.mark.parametrize("name", CALLS)
def test_an_event_that_the_screen_does_not_offer_is_ignored(name):
    controller = played(name)
    screen, state = controller.screen(), controller.state
    events = [
        Event("no such control"),
        Event(SPOT, "no such spot"),
        Event(SPOT, b"bytes"),
        Done("other work", 1),
    ]
    events += [Event(SPOT, spot, "an old screen") for spot in screen.spots.clickable]
    for control in screen.controls().values():
        if not control.steady:
            events.append(Event(control.name, "1", "an old screen"))
        if not control.enabled or isinstance(control, Menu | Slider):
            events.append(Event(control.name, "no such choice"))
    for event in events:
        views = ViewStack(controller)
        views.handle(event)
        assert controller.state is state, event
        assert not views.opened, event


@pytest.mark.parametrize("name", STORED)
def test_both_languages_share_a_snapshot_and_each_widget_keeps_its_own(name):
    english = played(name)
    english.restore(english.snapshot())
    before = seen(english)
    set_language("ja")
    japanese = CALLS[name]().controller
    set_language("en")
    japanese.restore(english.snapshot())
    assert japanese.snapshot() == english.snapshot()
    assert re.search("[ぁ-ん]", japanese.screen().message or japanese.screen().rows.top[0].label)
    set_language("ja")
    english.restore(japanese.snapshot())
    assert seen(english) == before


@pytest.mark.parametrize("name", CALLS)
def test_each_has_a_form_for_the_offline_copy(name):
    controller = CALLS[name]().controller
    shown = {"report": "status", "front": "message"}.get(controller.layout, "picture")
    assert any(getattr(fold.screens[0], shown) for fold in static_sections(controller))
