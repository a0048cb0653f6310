"""A table's or a lab's `value`, as a user's own code reads, observes, links and sets it."""

from random import Random

import pytest
from ipywidgets import fixed, interactive, link

from azul_aurum import IllegalMove, InvalidInput, Record, ScoreSheet, aurum, azul, widgets
from azul_aurum.app.base.controller import Event
from tests.games import played_out

BOARD = azul.Board.parse("lines=B/WW/././. floor=M score=3")
ROUND = aurum.score_round([aurum.score_side(3, 5, "G2 G7"), aurum.score_side(4, 4)])
SHEET = ScoreSheet.new("azul").enter([{"tiles": "1B"}, {"tiles": "3R"}])
GAME = azul.Game.new(seed=5)
CASES = {
    "table": (lambda: widgets.azul_table(["person"] * 2), GAME),
    "aurum table": (lambda: widgets.aurum_table(["person"] * 4), aurum.Game.new(seed=5)),
    "board": (widgets.azul_lab, BOARD),
    "trick": (widgets.trick_lab, aurum.Cards.parse("B10 C3 S10 Z3")),
    "round": (widgets.round_lab, ROUND),
    "position": (lambda: widgets.position_lab("azul"), GAME),
    "keeper": (lambda: widgets.score_keeper("azul"), SHEET),
    "replay": (
        lambda: widgets.replay(Record.start(GAME).play(GAME.legal_moves()[0])),
        GAME.play(GAME.legal_moves()[0]),
    ),
}


@pytest.fixture(autouse=True)
def unpainted(monkeypatch):
    """No test here looks at a picture, and painting would take most of their time."""
    monkeypatch.setattr("azul_aurum.draw.painter.jpeg", lambda *_given: b"")


def watched(widget):
    seen = []
    widget.observe(lambda change: seen.append(change.new), "value")
    return seen


@pytest.mark.parametrize("case", CASES)
def test_setting_it_sets_the_position_and_is_announced_once(case):
    make, value = CASES[case]
    widget = make()
    seen, before = watched(widget), widget.screen
    widget.value = value
    widget.value = widget.value
    assert [repr(each) for each in seen] == [repr(value)] == [repr(widget.value)]
    assert widget.screen.picture != before.picture


@pytest.mark.parametrize("case", CASES)
def test_a_wrong_value_is_refused_and_changes_nothing(case):
    widget = CASES[case][0]()
    seen, value, state = watched(widget), widget.value, widget.session.controller.state
    for wrong in (None, 7, "nonsense", [1], aurum.Game.new(3), azul.Rules()):
        with pytest.raises((InvalidInput, IllegalMove)):
            widget.value = wrong
    assert (seen, widget.value, widget.session.controller.state) == ([], value, state)


def test_linked_widgets_follow_each_other_without_echo():
    table, lab = widgets.azul_table(["person"] * 2, start="factories=RRRY/BBKW"), widgets.position_lab("azul")
    link((table, "value"), (lab, "value"))
    at_table, in_lab = watched(table), watched(lab)
    for spot in ("1R", "1:line 3"):
        table.deliver(Event("spot", spot))
    assert lab.value.boards[0].lines[2] == "RRR"
    assert len(table.record.turns) == 1
    lab.deliver(Event("as text"))
    lab.deliver(Event("text", "factories=YYYY | score=9"))
    assert table.value.scores == (9, 0)
    assert len(at_table) == len(in_lab) == 2
    table.deliver(Event("undo"))
    assert lab.value.boards[0].lines[2] == "RRR"


@pytest.mark.parametrize("game", [azul, aurum])
def test_positions_from_a_game_come_back_as_they_were_set(game):
    record, name = played_out(game.Game.new(seed=2)), game.Game.new().name
    table, lab = (
        getattr(widgets, f"{name}_table")(["person"] * record.game.players),
        widgets.position_lab(name),
    )
    for turn in Random(1).sample(record.turns, 5):
        lab.value = turn.before
        assert lab.value.legal_moves() == turn.before.legal_moves()
    table.value = record.game
    assert table.value.winners == record.game.winners


def test_an_impossible_table_leaves_the_last_possible_one():
    lab = widgets.position_lab("azul", GAME)
    seen = watched(lab)
    lab.deliver(Event("as text"))
    lab.deliver(Event("text", "factories=BBBB/BBBB/BBBB/BBBB/YYYY centre=R"))
    assert "impossible" in lab.screen.message
    assert (seen, str(lab.value)) == ([], str(GAME))


def test_an_observer_that_fails_is_named_and_the_click_still_counts():
    lab = widgets.trick_lab()
    lab.observe(lambda change: 1 / 0, "value")
    lab.deliver(Event("clear"))
    assert lab.value == ()
    assert lab.screen.message.startswith("Your code that follows this widget failed: ZeroDivisionError")


def test_a_lab_can_be_an_argument_of_interact():
    lab = widgets.azul_lab()
    form = interactive(azul.score_round, board=lab, columns=fixed(None))
    lab.value = BOARD
    assert form.result.score == 5
