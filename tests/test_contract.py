"""What every game promises. A new game joins by adding itself to tests/games.py and EVERY_MOVE."""

import json
import pickle
import subprocess
import sys
from contextlib import suppress
from itertools import product
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from azul_aurum import IllegalMove, InvalidInput, Record, aurum, azul, load
from azul_aurum.aurum.cards import DECKS, GOLDS
from azul_aurum.records.loading import from_bytes
from tests.games import MODULES, played_out, positions, records

CARDS = DECKS[4] + GOLDS
EVERY_MOVE = {
    "azul": [
        "".join(parts)
        for parts in (*product("123456789C", "BYRKW", "12345F"), *product("12345", ">", "12345"))
    ],
    "aurum": [
        "keep",
        "pass",
        *(f"{word}{card}" for word in ("", "bid ", "give ") for card in CARDS),
        *(f"fund {gold}" for gold in GOLDS),
        *(f"{word} {gold} {card}" for word in ("rebid", "swap", "trade") for gold in GOLDS for card in CARDS),
    ],
}
PARSERS = [
    azul.Game.parse, azul.Board.parse, azul.Wall.parse, azul.Factory.parse, aurum.Game.parse, aurum.Card.parse,
    aurum.Cards.parse, aurum.resolve_trick, azul.Game.new(seed=1).play, aurum.Game.new(seed=1).play,
    azul.Game.new(manual=True).deal, aurum.Game.new(manual=True).deal, lambda text: aurum.score_side(1, 1, text),
]  # fmt: skip

each_game = pytest.mark.parametrize("name", MODULES)


@each_game
@settings(max_examples=60)
@given(data=st.data())
def test_every_listed_move_plays_and_every_other_is_refused(name, data):
    game = data.draw(positions(name))
    listed = {str(move): move for move in game.legal_moves()}
    assert len(listed) == len(game.legal_moves())
    assert set(listed) <= set(EVERY_MOVE[name])
    for text in EVERY_MOVE[name]:
        if text in listed:
            assert game.play(text) == game.play(listed[text]) != game
        else:
            with pytest.raises(IllegalMove) as refusal:
                game.play(text)
            assert refusal.value.rule


@each_game
@settings(max_examples=25)
@given(data=st.data())
def test_text_round_trips_at_every_turn_and_plays_on_alike(name, data):
    for before, move, after in data.draw(records(name, whole=True)).turns:
        parsed = MODULES[name].Game.parse(str(before))
        assert str(parsed) == str(before)
        assert list(parsed.legal_moves()) == list(before.legal_moves())
        if after.round == before.round:
            assert str(parsed.play(move)) == str(after)
    parsed = MODULES[name].Game.parse(str(after))
    assert (parsed.is_over, parsed.scores, parsed.winners) == (True, after.scores, after.winners)


@each_game
@given(data=st.data())
def test_files_round_trip_and_play_on(name, data):
    record = data.draw(records(name))
    loaded = from_bytes(record.to_bytes())
    assert [tuple(map(str, turn)) for turn in loaded.turns] == [
        tuple(map(str, turn)) for turn in record.turns
    ]
    assert loaded.to_bytes() == record.to_bytes()
    assert played_out(loaded.game).game.is_over


@each_game
@settings(max_examples=40)
@given(data=st.data())
def test_a_record_may_start_anywhere(name, data):
    record = played_out(data.draw(positions(name)), moves=50)
    loaded = from_bytes(record.to_bytes())
    assert (str(loaded.first), str(loaded.game)) == (str(record.first), str(record.game))


@each_game
@given(data=st.data())
def test_a_sample_fits_its_view(name, data):
    game = data.draw(positions(name))
    for seat in range(game.players):
        view = game.view(seat)
        sample = view.sample(Random(seat))
        assert sample.view(seat) == view
        assert str(type(game).parse(str(sample))) == str(sample)
        assert list(view.legal_moves()) == (list(game.legal_moves()) if seat == game.to_move else [])


@each_game
def test_a_view_does_not_reveal_the_coming_deal(name):
    game = MODULES[name].Game.new(seed=1)
    other = game.with_dealer(manual=False, seed=2)
    assert game.view(0) == other.view(0)
    assert played_out(game).to_bytes() != played_out(other).to_bytes()


@each_game
def test_positions_are_values(name):
    game = MODULES[name].Game.new(seed=3)
    text = str(game)
    game.play(game.legal_moves()[0])
    assert str(game) == text
    assert len({game, MODULES[name].Game.new(seed=3), pickle.loads(pickle.dumps(game))}) == 1
    assert MODULES[name].Game.new() != MODULES[name].Game.new()
    with pytest.raises(AttributeError):
        game.to_move = 1


@each_game
def test_a_phase_is_an_enum_that_passes_for_its_string(name):
    record = played_out(MODULES[name].Game.new(seed=3))
    for game in (*(turn.before for turn in record.turns), record.game):
        for phase in game.phase, type(game).parse(str(game)).phase, game.view(0).phase:
            assert isinstance(phase, MODULES[name].rules.Phase)
    over = record.game.phase
    assert (over, f"{over}", repr(over), json.dumps(over), {"over": 1}[over]) == (
        "over",
        "over",
        "'over'",
        '"over"',
        1,
    )


@each_game
def test_a_finished_game_has_winners_and_no_moves(name):
    start = MODULES[name].Game.new(seed=4)
    assert (start.winners, start.last_round) == ((), None)
    game = played_out(start).game
    assert (game.to_move, list(game.legal_moves())) == (None, [])
    assert {game.scores[seat] for seat in game.winners} == {max(game.scores)}
    with pytest.raises(IllegalMove, match="game is over"):
        game.play(start.legal_moves()[0])


@each_game
def test_a_manual_game_waits_for_each_deal_and_saves_as_manual(name, tmp_path):
    dealt = MODULES[name].Game.new(seed=5)
    record = Record.start(MODULES[name].Game.new(manual=True))
    assert (record.game.needs_deal, record.game.to_move) == (True, None)
    with pytest.raises(IllegalMove, match="not been dealt"):
        record.play(dealt.legal_moves()[0])
    record = record.deal(dealt.as_dealt())
    with pytest.raises(IllegalMove, match="No deal is due"):
        record.deal(dealt.as_dealt())
    while not record.game.needs_deal:
        record = record.play(record.game.legal_moves()[0])
    record.save(tmp_path / "game.json")
    loaded = load(tmp_path / "game.json").game
    assert (loaded.needs_deal, loaded.round, str(loaded)) == (True, 2, str(record.game))


@each_game
@pytest.mark.parametrize(
    "bad",
    [
        {"players": 5},
        {"players": True},
        {"players": "many"},
        {"first_player": 4},
        {"seed": "x"},
        {"rules": {}},
    ],
)
def test_impossible_set_ups_are_refused(name, bad):
    with pytest.raises(InvalidInput):
        MODULES[name].Game.new(**bad)


def test_a_seed_gives_the_same_deal_on_every_python():
    assert azul.Game.new(seed=7).as_dealt() == ["BBYK", "BYYR", "RRKW", "BYRK", "YYYY"]
    assert (azul.Game.parse("centre=B").seed, aurum.Game.parse("players=3").seed) == (
        227037716378802,
        257802919840126,
    )
    assert aurum.Game.new(seed=7).as_dealt()[0] == "B5 B10 C1 C2 C10 P1 P5 P9 P10 S3 S5 Z8"


@settings(max_examples=300)
@given(
    st.text()
    | st.text("BYRKWMGCPSZx0123456789=/|.,> \n")
    | st.sampled_from([None, 3, b"1B1", [], [None], "9" * 5000, "B" * 10_001])
)
def test_no_text_makes_a_parser_raise_anything_else(text):
    for parse in PARSERS:
        with suppress(InvalidInput, IllegalMove):
            assert parse(text) is not None


@each_game
@settings(max_examples=400)
@given(data=st.data())
def test_a_damaged_position_is_refused_or_can_be_played_to_the_end(name, data):
    words = str(data.draw(positions(name))).split(" ")
    phases = [f"phase={phase}" for phase in ("deal", "over", "tile", "give", "change", "funded")]
    spare = [
        "",
        "",
        "|",
        *phases,
        "turn=3",
        "round=30",
        "marker=2",
        "G0",
        "won=9",
        "bag=B",
        "floor=M",
        "hand=.",
    ]
    for _ in range(data.draw(st.integers(1, 3))):
        words[data.draw(st.integers(0, len(words) - 1))] = data.draw(st.sampled_from(spare + words))
    try:
        game = MODULES[name].Game.parse(" ".join(words))
    except InvalidInput:
        return
    record = played_out(game.with_dealer(manual=False))
    assert record.game.is_over
    for position in (game, record.game):
        assert str(MODULES[name].Game.parse(str(position))) == str(position)


def test_the_rules_load_nothing_outside_the_standard_library():
    code = (
        "import sys; before = set(sys.modules); from azul_aurum import azul, aurum, load; azul.Game.new(); "
        "print({name.split('.')[0] for name in set(sys.modules) - before} - sys.stdlib_module_names)"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "{'azul_aurum'}"
