from pathlib import Path

import pytest

from azul_aurum import InvalidInput
from azul_aurum.records.files import read_file, user_path, write_file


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
        ("\ud800", "not a file name"),
        (7, "not a file name"),
    ],
    ids=lambda value: ascii(value)[:20],
)
def test_a_path_that_cannot_exist_is_refused_plainly(use, path, cause, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("loop").symlink_to("loop")
    with pytest.raises(InvalidInput, match=cause) as refusal:
        use(path)
    assert len(str(refusal.value)) < 200


def test_a_tilde_is_the_home_folder_or_the_start_of_a_name(tmp_path, monkeypatch):
    monkeypatch.setenv("HOME", str(tmp_path))
    assert user_path("~/new/folder") == tmp_path / "new/folder"
    assert user_path("~draft.json") == Path("~draft.json")
    assert user_path(".") == Path()
