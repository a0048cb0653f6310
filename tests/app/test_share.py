"""The one Share action."""

import pytest

from azul_aurum import azul, widgets
from azul_aurum.aurum.cards import card_name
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
