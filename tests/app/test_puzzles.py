from datetime import date
from types import SimpleNamespace

import pytest

from azul_aurum import InvalidInput, widgets
from azul_aurum.app.base.controller import Event
from azul_aurum.app.labs.position.analysis import AnalysisView
from azul_aurum.app.play import puzzles
from azul_aurum.app.play.games import parts_of
from azul_aurum.app.play.lines import described_moves
from azul_aurum.app.play.puzzles import PuzzlesController
from azul_aurum.app.session import CANCEL, Session
from azul_aurum.records.games import GAMES
from azul_aurum.teach.coach.games import coach_for
from azul_aurum.teach.coach.model import mover_view
from azul_aurum.teach.coach.puzzles import MARGIN, find_puzzle
from tests.bots.minimax import every_move
from tests.user import User


def play(user, game, move):
    for key in parts_of(game).clicks.path(game, game.read_move(move)):
        user.press(key) if user.offers(key) else user.click(key)


@pytest.mark.parametrize("name", GAMES)
def test_plain_minimax_confirms_the_one_best_idea(name):
    positions = {find_puzzle(GAMES[name], "easy", seed, lambda: None).position for seed in range(3)}
    assert len(positions) == 3
    for position in positions:
        game = GAMES[name].game.parse(position).with_dealer(manual=True)
        truth = every_move(game)
        lead, outcome = max(truth.values())
        close = [move for move in truth if truth[move][0] > lead - MARGIN]
        assert outcome == 1
        assert len({coach_for(game).idea(mover_view(game), move) for move in close}) == 1


@pytest.mark.parametrize("name", GAMES)
def test_a_puzzle_is_judged_and_counted_and_another_follows(name):
    user = User(widgets.puzzles(name, seed=1))
    first = user.controller.state.puzzle
    game = GAMES[name].game.parse(first.position)
    play(user, game, first.findings.best)
    assert (user.screen.tone, user.screen.status) == ("good", "Easy puzzle · 1 solved")
    assert "Well done! That wins" in user.message
    user.press("another")
    second = user.controller.state.puzzle
    game = GAMES[name].game.parse(second.position)
    assert second != first
    play(user, game, second.findings.leads[-1][0])
    assert user.screen.tone != "good"
    user.press("show line", "line next", "line close")
    play(user, game, second.findings.best)
    assert (user.screen.tone, user.screen.status) == ("good", "Easy puzzle · 1 solved")


def test_a_search_that_is_cancelled_can_be_begun_again():
    session = Session(PuzzlesController(GAMES["azul"], "easy", None, AnalysisView))
    session.send(Event(CANCEL))
    user = User(session)
    assert not user.controller.state.puzzle
    user.press("another")
    assert user.controller.state.puzzle


@pytest.mark.parametrize("name", GAMES)
def test_the_solution_is_played_out_to_the_end_with_its_reason(name):
    user = User(widgets.puzzles(name, seed=1))
    puzzle = user.controller.state.puzzle
    game = GAMES[name].game.parse(puzzle.position)
    play(user, game, puzzle.findings.best)
    steps = list(described_moves(game, puzzle.findings.line(puzzle.findings.best), ["", "", "", ""]))
    assert user.screen.timing.step == (len(steps),)
    assert ". It " in user.message
    assert not user.screen.spots.lit


def test_the_date_seeds_the_puzzle_of_the_day(monkeypatch):
    def on(day):
        monkeypatch.setattr(puzzles, "date", SimpleNamespace(today=lambda: date(2027, 1, day)))
        return User(widgets.puzzles("azul", "daily")).controller

    first, same_day = on(4), on(4)
    assert first.state.puzzle == same_day.state.puzzle
    stored, next_day = first.snapshot(), on(5)
    assert next_day.state.puzzle != first.state.puzzle
    next_day.restore(stored)
    assert (next_day.state.puzzle, next_day.state.day) == (None, "2027-01-05")


def test_bad_arguments_are_named():
    with pytest.raises(InvalidInput, match=r"(?s)azul or aurum.*easy, medium, hard, daily or missed"):
        widgets.puzzles("chess", "fiendish")
