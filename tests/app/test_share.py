"""The one Share action."""

from random import Random

import pytest

from azul_aurum import azul, widgets
from azul_aurum.app.play.position_links import share_position
from azul_aurum.aurum.cards import card_name
from azul_aurum.records.games import GAMES
from tests.app.tables import aurum_table, azul_table
from tests.games import played_out
from tests.user import User


def position_lab(view):
    user = User(widgets.position_lab("azul", "factories=RRBK/WWYB"))
    user.press(f"go {view}")
    return user


def review():
    user = User(widgets.replay(played_out(azul.Game.new(seed=1), moves=4)))
    user.press("review")
    return user


VIEWS = {
    "review": review,
    "puzzle": lambda: User(widgets.puzzles("azul", seed=1)),
    "board lab": lambda: User(widgets.azul_lab()),
    "trick lab": lambda: User(widgets.trick_lab()),
    "round lab": lambda: User(widgets.round_lab()),
    "coach": lambda: position_lab("coach"),
    "odds": lambda: position_lab("odds"),
    "play on": lambda: position_lab("play"),
    "azul table": azul_table,
    "aurum table": aurum_table,
    "replay": lambda: User(widgets.replay("azul")),
}


@pytest.mark.parametrize("name", VIEWS)
def test_every_view_of_a_position_saves_the_picture_on_show(name):
    user = VIEWS[name]()
    picture = user.screen.picture
    assert not user.offers("png")
    user.press("share")
    assert [user.control(kind).picture for kind in ("png", "pdf", "svg")] == [picture] * 3
    assert not user.offers("link copy")


def test_a_host_that_can_make_a_link_offers_it_beside_the_pictures():
    user = User(widgets.trick_lab("B10 C3 S10 Z3"))
    user.session.make_link = lambda content: f"link to {content.decode()}"
    user.press("share")
    assert user.control("link copy").text == "link to B10 C3 S10 Z3"
    file = user.download("png")
    assert (file.name, file.content[:4]) == ("aurum-trick.png", b"\x89PNG")


def test_a_tables_picture_has_no_card_from_a_hidden_hand():
    user = aurum_table("person", "greedy", "greedy")
    own, *hidden = user.widget.record.game.hands
    user.press("share")
    picture = user.control("png").picture
    faces = {piece.face for piece in picture.sheet().pieces}
    assert faces >= set(map(str, own))
    assert [
        card for hand in hidden for card in hand if str(card) in faces or f"{card_name(card)}." in picture.alt
    ] == []


def link_of(user):
    user.session.make_link = bytes.decode
    user.press("share")
    return user.control("link copy").text.encode()


@pytest.mark.parametrize("game", ["azul", "aurum"])
def test_a_puzzles_link_opens_its_position_and_keeps_the_receivers_own_puzzle(game):
    sender, receiver = User(widgets.puzzles(game, seed=1)), User(widgets.puzzles(game, seed=2))
    own = receiver.session.controller.state
    receiver.session.open_link(link_of(sender))
    lab = receiver.session.views.top
    sent = GAMES[game].read_saved(sender.session.controller.state.puzzle.position, 0)
    assert lab.value(lab.state).legal_moves() == sent.legal_moves()
    assert receiver.session.controller.state == own


@pytest.mark.parametrize(("game", "players"), [("azul", 2), ("azul", 4), ("aurum", 3), ("aurum", 4)])
def test_a_link_to_any_position_of_a_game_opens_that_position(game, players):
    position, rng = GAMES[game].new(players, 5), Random(5)
    receiver = User(widgets.past_games()).session
    for _move in range(45):
        receiver.open_link(share_position(position).link())
        lab = receiver.views.top
        assert lab.value(lab.state).legal_moves() == position.legal_moves()
        assert lab.value(lab.state).scores == position.scores
        position = position.play(rng.choice(position.legal_moves()))


def test_a_link_from_a_past_games_replay_opens_the_replay():
    record = played_out(azul.Game.new(seed=1), moves=4)
    receiver = User(widgets.past_games("azul")).session
    receiver.open_link(record.to_bytes())
    assert receiver.views.top.record.to_bytes() == record.to_bytes()


def test_a_link_from_a_replay_that_was_given_the_other_games_file_opens():
    position = GAMES["aurum"].new(3, 5)
    receiver = User(widgets.replay("azul")).session
    receiver.open_link(share_position(position).link())
    lab = receiver.views.top
    assert lab.value(lab.state).legal_moves() == position.legal_moves()


def test_a_damaged_position_link_is_refused_in_the_words_of_the_steps_own_game():
    receiver = User(widgets.replay("aurum")).session
    receiver.open_link(b"position colour=pink")
    assert receiver.screen().tone == "bad"
    assert "leader" in receiver.screen().message
    assert not receiver.views.opened
