"""Tiles and cards may be called what people really call them."""

import pytest

from azul_aurum import InvalidInput, aurum, azul
from azul_aurum.azul.moves import read_move


@pytest.mark.parametrize(
    ("letter", "names"),
    [
        ("W", "teal, Cyan, turquoise, aqua, light blue, light-blue, LightBlue, sky  blue, ice blue"),
        ("W", "水色, みずいろ, 空色, 青緑, ターコイズブルー, ﾗｲﾄﾌﾞﾙｰ, 薄い青"),
        ("B", "blue, dark blue, navy, navy blue, 紺, 濃い青, ネイビーブルー"),
        ("Y", "orange, オレンジ, オレンジ色, 橙色"),
    ],
)
def test_each_name_is_one_tile_wherever_tiles_are_typed(letter, names):
    for name in names.split(", "):
        assert azul.Factory.parse(name) == letter
        assert read_move(f"2 {name} 1") == read_move(f"2{letter}1")
        assert azul.Board.parse(f"lines={name}/./././.") == azul.Board.parse(f"lines={letter}/./././.")


@pytest.mark.parametrize(
    ("text", "tiles"),
    [
        ("light blue blue", "BW"),
        ("teal, blue", "BW"),
        ("blue teal", "BW"),
        ("青水色", "BW"),
        ("white blue", "BW"),
    ],
)
def test_names_side_by_side_are_told_apart(text, tiles):
    assert azul.Factory.parse(text) == tiles


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("red turquoise blue", "“turquoise blue” could be one name or two"),
        ("orange-yellow", "could be one name or two"),
        ("grey", "not a tile. Use B"),
        ("blue green", "not a tile. Use B"),
        ("light\nblue", "not a tile. Use B"),
    ],
)
def test_a_name_that_is_not_clear_is_refused(text, message):
    with pytest.raises(InvalidInput, match=message):
        azul.Factory.parse(text)


def test_metals_have_their_symbols_and_everyday_names():
    typed = "Bi1 Cu 2, bronze 3, Ag4 シルバー5 あえん6 Zn7 Au0 きん8"
    assert str(aurum.Cards.parse(typed)) == "B1 C2 C3 S4 S5 Z6 Z7 G0 G8"
