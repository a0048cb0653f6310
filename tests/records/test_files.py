import json
import re
import sys
from pathlib import Path

import pytest

from azul_aurum import InvalidInput
from azul_aurum.records.files import read_file, user_path, write_file
from azul_aurum.records.loading import from_bytes
from tests.games import DATA
from tests.tools import make_link


@pytest.mark.parametrize("use", [user_path, read_file, lambda path: write_file(path, b"")])
@pytest.mark.parametrize(
    ("path", "cause"),
    [
        ("loop", "Cannot use"),
        ("loop/game.json", "Cannot use"),
        ("x" * 300, "Cannot use"),
        ("x/" * 5000, "Cannot use"),
        ("~nobody7", "no home folder “~nobody7”"),
        ("~nobody7/game.json", "no home folder “~nobody7”"),
        ("a\0b", "not a file name"),
        # Windows allows the first, and the others allow the second.
        ("a?b", "Cannot use") if sys.platform == "win32" else ("\ud800", "not a file name"),
        (7, "not a file name"),
    ],
    ids=lambda value: ascii(value)[:20],
)
def test_a_path_that_cannot_exist_is_refused_plainly(use, path, cause, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    if str(path).startswith("loop"):
        make_link(Path("loop"), "loop")
    with pytest.raises(InvalidInput, match=cause) as refusal:
        use(path)
    assert len(str(refusal.value)) < 200


def test_a_tilde_is_the_home_folder(tmp_path, monkeypatch):
    monkeypatch.setenv("USERPROFILE" if sys.platform == "win32" else "HOME", str(tmp_path))
    assert user_path("~/new/folder") == tmp_path / "new/folder"
    assert user_path(".") == Path()


def test_a_name_that_starts_with_a_tilde_is_no_home_folder():
    assert user_path("~draft.json") == Path("~draft.json")


SAMPLES = {path.stem: path.read_text(encoding="utf-8") for path in DATA.glob("*_format_1.json")}
KEYS = [
    (name, key)
    for name, text in sorted(SAMPLES.items())
    for key in dict.fromkeys(re.findall(r'"(\w+)":', text))
]


@pytest.mark.parametrize(("sample", "key"), KEYS)
def test_a_near_miss_of_a_key_is_read_as_it_or_refused_by_name(sample, key):
    def opened(spelling):
        return from_bytes(SAMPLES[sample].replace(f'"{key}":', f'"{spelling}":').encode())

    for same in key.title(), key.upper(), f" {key} ", key.replace("_", "-"), key.replace("_", ""):
        assert opened(same) == opened(key)
    for typo in key[:-1], key + "s", key[0] + key[2] + key[1] + key[3:]:
        if typo != key:
            with pytest.raises(InvalidInput, match=f"“{typo}”"):
                opened(typo)


@pytest.mark.parametrize(
    ("extra", "cause"),
    [('"Rules": {}', "“rules” is given twice"), ('"overbid": "tricks"', "belongs inside “rules”")],
)
def test_a_key_that_could_change_the_winner_is_never_passed_over(extra, cause):
    with pytest.raises(InvalidInput, match=cause):
        from_bytes(SAMPLES["aurum_game_format_1"].replace("{", "{" + extra + ",", 1).encode())


JUNK = [f"Q{number}" for number in range(20_000)]
SHEET = {"format": 1, "kind": "scoresheet", "game": "azul", "players": 2}
GAME = {"format": 1, "game": "azul", "players": 2}


@pytest.mark.parametrize(
    "data",
    [
        SHEET | {"rounds": [{"sides": [{"tiles": JUNK}, {}]}]},
        SHEET | {"rounds": [{"sides": [dict.fromkeys(JUNK, 1), {}]}]},
        SHEET | {"rounds": [], "rules": dict.fromkeys(JUNK, 1)},
        SHEET | {"rounds": [{"sids": 1}] * 20_000},
        SHEET
        | {"game": "aurum", "players": 4, "rounds": [{"sides": [{"bid": 1, "tricks": 1, "gold": JUNK}] * 2}]},
        GAME | {"rounds": [{"factories": JUNK}]},
        GAME | {"game": "aurum", "players": 3, "rounds": [{"hands": [JUNK, "", ""]}]},
    ],
)
def test_a_heap_of_junk_is_counted_and_not_read(data):
    with pytest.raises(InvalidInput, match="20,000 entries") as refusal:
        from_bytes(json.dumps(data).encode())
    assert len(refusal.value.problems) <= 8
