"""The odds lab, the match and the worksheet form."""

import re

import pytest

from azul_aurum import InvalidInput, azul, bots, teach, widgets
from azul_aurum.app.base.controller import Event, Progress
from azul_aurum.app.base.static_copy import static_sections
from azul_aurum.app.session import CANCEL
from tests.notebooks.learner import run_cell, sources
from tests.user import User


def any_red():
    return User(widgets.odds(teach.tile_odds(azul.Game.new(manual=True), "R"), seed=1))


def users_of(lesson):
    names = {}
    return [User(made) for source in sources(lesson, "code") if (made := run_cell(source, names))]


def test_the_exact_chance_comes_only_after_a_guess_and_a_request():
    user = any_red()
    assert not user.offers("exact")
    user.press("guess 4", "try 10000")
    hits = re.search(r"It happened in ([\d,]+) of 10,000 tries", user.message)[1]
    assert int(hits.replace(",", "")) / 10_000 == pytest.approx(6077 / 10185, abs=0.02)
    assert "6077/10185" not in user.message
    user.press("exact")
    assert "6077/10185" not in user.message
    user.press("answer")
    assert "6077/10185" in user.message
    assert user.screen.tone == "good"


def test_a_wrong_guess_is_not_praised_and_reset_asks_again():
    user = any_red()
    first = user.screen
    user.press("guess 0", "try 100", "exact", "answer")
    assert user.screen.tone == "plain"
    user.press("reset")
    assert user.screen == first


def tries(user):
    user.press("guess 4", "try 100")
    return user.controller.state.tally


def test_a_seed_repeats_its_tries_but_reset_gives_new_ones():
    user = any_red()
    first = tries(user)
    assert tries(any_red()) == first
    user.press("reset")
    assert tries(user) != first


@pytest.mark.parametrize("language", ["en", "ja"])
def test_each_pupil_of_the_probability_lesson_has_their_own_tries_and_a_readable_answer(language):
    lesson = f"{language}/classroom/01_probability.ipynb"
    for one, other in zip(users_of(lesson)[1:], users_of(lesson)[1:], strict=True):
        assert one.screen == other.screen
        assert one.controller.state.seed != other.controller.state.seed
        one.press("guess 4", "exact")
        assert not re.search(r"\d{7}", one.message)


def test_the_guides_form_looks_the_same_for_all_but_starts_on_a_random_seed():
    forms = [users_of("en/classroom/03_teachers_guide.ipynb")[1] for _ in range(3)]
    assert forms[0].screen == forms[1].screen
    assert len({form.controller.state.plan.seed for form in forms}) > 1


def first_move(view, rng):
    return view.legal_moves()[0]


@pytest.mark.parametrize("game", ["azul", "aurum"])
def test_the_menus_choose_the_match(game):
    user = User(widgets.match(game, [first_move]))
    for name, value in {"side 1": "greedy", "side 2": "greedy", "games": 12, "play": ""}.items():
        user.set(name, value)
    assert user.widget.result.names == ("first_move", "greedy #2", "greedy #3")
    assert user.widget.result.games == 12


def test_cancel_keeps_the_games_so_far():
    user = User(widgets.match("azul"))
    session = user.session
    user.set("games", 1200)
    session.send(Event("play"))
    run = session.begin_work(Progress(lambda share: share and session.send(Event(CANCEL))))
    session.end_work(run())
    assert 0 < user.widget.result.games < 1200
    assert user.message.startswith("Stopped after")
    assert (user.offers("play"), user.offers(CANCEL)) == (True, False)


def test_a_match_played_in_turns_has_the_same_games():
    user = User(widgets.match("azul", [first_move], seed=3))
    session, turns = user.session, 0
    user.set("games", 12)
    session.send(Event("play"))
    while run := session.begin_work(Progress(turn_seconds=1e-9)):
        session.end_work(run())
        turns += 1
    whole = bots.match("azul", [first_move, "random"], games=12, seed=3, workers=1, progress=False)
    assert (user.widget.result, turns) == (whole, 12)


def test_cancel_just_as_a_turn_ends_stops_the_match():
    user = User(widgets.match("azul"))
    session = user.session
    session.send(Event("play"))
    done = session.begin_work(Progress(turn_seconds=1e-9))()
    session.send(Event(CANCEL))
    session.end_work(done)
    assert (user.message[:21], user.offers("play")) == ("Stopped after 1 game.", True)


def test_cancel_before_the_first_game_ends_leaves_the_form_as_it_was():
    user = User(widgets.match("azul"))
    before = user.screen
    user.session.send(Event("play"))
    run = user.session.begin_work()
    user.session.send(Event(CANCEL))
    user.session.end_work(run())
    assert user.screen == before


def test_the_offline_copy_shows_a_match_that_was_played():
    user = User(widgets.match("azul", [first_move]))
    ((screen,),) = [fold.screens for fold in static_sections(user.controller)]
    assert "12 games" in screen.picture.alt
    assert "12 games" not in user.screen.picture.alt


def test_a_failing_bot_is_reported_with_its_position():
    user = User(widgets.match("azul", {"mine": lambda view, rng: 1 / 0}))
    user.press("play")
    assert "ZeroDivisionError" in user.message
    assert "factories=" in user.message
    assert user.offers("play")


def test_something_that_is_no_bot_is_refused():
    with pytest.raises(InvalidInput, match="function"):
        widgets.match("azul", [3])
