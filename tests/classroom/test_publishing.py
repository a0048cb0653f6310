"""What `export` and `site` give to pupils, and who can read it."""

import os
from pathlib import Path

import pytest

from azul_aurum import cli
from azul_aurum.classroom.export.folder import all_or_nothing
from azul_aurum.classroom.export.pages import OfflineCopyWriter
from tests.browser.harness import markdown, write_notebook


@pytest.mark.parametrize("command", [["export"], ["site", "--cdn"]], ids=["export", "site"])
@pytest.mark.parametrize(
    ("names", "has_guide"), [([], False), (["classroom"], False), (["classroom", "classroom/03"], True)]
)
def test_the_teachers_guide_is_published_only_by_name(tmp_path, monkeypatch, command, names, has_guide):
    for name in ("01_probability", "03_teachers_guide"):
        write_notebook(tmp_path / f"course/classroom/{name}.ipynb", markdown(f"# {name}"))
    published = []
    monkeypatch.setattr(OfflineCopyWriter, "write", lambda pages: published.extend(pages.lessons))
    words = [command[0], str(tmp_path / "out"), *names, "--dir", str(tmp_path / "course"), *command[1:]]
    assert cli.main(words) == 0
    guide = ["classroom/03_teachers_guide.ipynb"] if has_guide else []
    assert published == ["classroom/01_probability.ipynb", *guide]


def test_pages_are_not_made_in_a_private_folder(tmp_path, monkeypatch):
    """On Windows, a folder made with mode 700 is its owner's alone, and so is all that is moved out of it."""
    modes, mkdir = {}, os.mkdir

    def watched(path, mode=0o777):
        modes[Path(path)] = mode
        mkdir(path, mode)

    monkeypatch.setattr(os, "mkdir", watched)
    with all_or_nothing(tmp_path / "out") as draft:
        (draft / "index.html").touch()
    assert modes == {tmp_path / "out": 0o777, draft: 0o777}
    assert [path.name for path in (tmp_path / "out").iterdir()] == ["index.html"]
