import asyncio

import pytest

from azul_aurum import InvalidInput, azul, teach, widgets


def offered(widget):
    return [action.name for action in widget.screen.actions if action.enabled]


def any_red():
    return widgets.odds(teach.tile_odds(azul.Game.new(manual=True), "R"), seed=1)


def test_the_exact_chance_comes_only_after_a_guess_and_a_request():
    lab = any_red()
    assert "exact" not in offered(lab)
    lab.press("guess 4")
    lab.press("try 10000")
    tally = lab.controller.tally
    assert tally.tries == 10_000
    assert tally.hits / tally.tries == pytest.approx(6077 / 10185, abs=0.02)
    assert "6077/10185" not in lab.screen.message
    lab.press("exact")
    assert "6077/10185" in lab.screen.message
    assert lab.screen.tone == "good"


def test_a_wrong_guess_is_not_praised_and_reset_asks_again():
    lab = any_red()
    first = repr(lab)
    for action in ("guess 0", "try 100", "exact"):
        lab.press(action)
    assert lab.screen.tone == "plain"
    lab.press("reset")
    assert repr(lab) == first


def first_move(view, rng):
    return view.legal_moves()[0]


@pytest.mark.parametrize("game", ["azul", "aurum"])
def test_the_menus_choose_the_match(game):
    widget = widgets.match(game, [first_move])
    widget.menus[1].value, widget.menus[2].value, widget.games.value = "greedy", "greedy", 12
    widget.press("play")
    assert widget.result.names == ("first_move", "greedy #2", "greedy #3")
    assert widget.result.games == 12


def test_cancel_keeps_the_games_so_far():
    async def cancel_midway():
        widget = widgets.match("azul")
        widget.games.value = 1200
        widget.press("play")
        while not widget.job.bar.value:
            await asyncio.sleep(0.01)
        widget.job.cancel()
        while widget.result is None:
            await asyncio.sleep(0.01)
        return widget

    widget = asyncio.run(asyncio.wait_for(cancel_midway(), 90))
    assert 0 < widget.result.games < 1200
    assert widget.screen.message.startswith("Stopped after")
    assert offered(widget) == ["play"]


def test_a_failing_bot_is_reported_with_its_position():
    widget = widgets.match("azul", {"<b>": lambda view, rng: 1 / 0})

    async def play():
        widget.press("play")
        while widget.job.running:
            await asyncio.sleep(0.01)

    asyncio.run(play())
    assert "ZeroDivisionError" in widget.screen.message
    assert "factories=" in widget.screen.message
    assert "<b>" not in widget.message.value
    assert offered(widget) == ["play"]


def test_something_that_is_no_bot_is_refused():
    with pytest.raises(InvalidInput, match="function"):
        widgets.match("azul", [3])
