"""The package as users get it: installed, with only what it declares, well away from the checkout."""

import subprocess
import sys
import urllib.request
from pathlib import Path

import pytest

from azul_aurum import teach
from azul_aurum.classroom.notebooks import course_dir, visible_files
from azul_aurum.cli import COMMANDS
from tests.browser.harness import Server
from tests.server.pages import Browser, in_a_loop
from tests.tools import need

ROOT = Path(__file__).parents[2]
BIN = "Scripts" if sys.platform == "win32" else "bin"
SERVERS = {"start", "present", "play"}
# For each other command: its arguments, and a file that it must make ("" if it only prints).
EXAMPLES = {
    "score": (["azul", "lines=B/./././."], ""),
    "worksheet": (["azul", "--seed", "1", "--count", "2", "--out", "sheet.pdf"], "sheet.pdf"),
    "aid": (["aurum"], "aurum-aid.pdf"),
    "new": (["Mine", "--dir", "."], "Mine.ipynb"),
    "report": (["ann.json", "--csv", "marks.csv"], "marks.csv"),
    "rules": (["can", "I", "lead", "gold"], ""),
    "export": (["course", "00_start"], "course/lessons/en/00_start.html"),
    "site": (["site", "en/00_start"], "site/service-worker.js"),
}


def run(*words, cwd):
    # Windows writes to a pipe in an encoding of its own.
    done = subprocess.run(list(map(str, words)), cwd=cwd, capture_output=True, text=True, errors="replace")
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def contents(package):
    return {path: (package / path).read_bytes() for path in visible_files(package)}


@pytest.fixture(scope="module")
def uv():
    return need("uv")


@pytest.fixture(scope="module")
def home(uv, tmp_path_factory):
    """A folder with an environment that has the wheel of today's files."""
    home = tmp_path_factory.mktemp("user")
    run(uv, "build", ROOT, "--out-dir", "dist", cwd=home)  # An sdist, then a wheel from that.
    run(uv, "venv", "--python", sys.executable, "env", cwd=home)
    run(uv, "pip", "install", "--python", "env", *home.glob("dist/*.whl"), cwd=home)
    return home


@pytest.fixture(scope="module")
def command(home):
    return home / "env" / BIN / "azul-aurum"


def test_a_git_url_installs_the_same_files_as_the_wheel(uv, home):
    git = [need("git"), "--git-dir", home / "source.git", "--work-tree", ROOT]
    run("git", "init", "--bare", "source.git", cwd=home)
    run(*git, "add", ".", cwd=ROOT)
    author = ["-c", "user.name=Test", "-c", "user.email=test@example.com", "-c", "commit.gpgsign=false"]
    run(*git, *author, "commit", "--no-verify", "-m", "Test", cwd=ROOT)
    url = f"git+{(home / 'source.git').as_uri()}"
    run(uv, "pip", "install", "--python", "env", "--no-deps", "--target", "from-git", url, cwd=home)
    (from_wheel,) = (home / "env").rglob("site-packages/azul_aurum")
    assert contents(home / "from-git/azul_aurum") == contents(from_wheel)
    assert visible_files(from_wheel / "notebooks") == visible_files(course_dir())
    assert "present" in run(sys.executable, "-m", "azul_aurum", "--help", cwd=home / "from-git")


def test_it_copies_the_lessons_and_serves_them(command):
    with Server(command=[command]) as server:
        assert visible_files(server.home / "azul-aurum-lessons") == visible_files(course_dir())
        assert '"name": "azul-aurum"' in urllib.request.urlopen(server.url).read().decode()


@in_a_loop
async def test_it_presents_a_lesson_that_runs(command):
    with Server("present", "en/00", command=[command]) as server:
        page = await Browser(server).open("en/00_start.ipynb")
    assert page.view()["layout"] == "front"


@pytest.mark.parametrize("name", sorted(COMMANDS.keys() - SERVERS))
def test_every_other_command_works(command, name, tmp_path):
    words, made = EXAMPLES[name]
    if name == "site":
        need("npm")
    teach.Learner("Ann").save(tmp_path / "ann.json")
    printed = run(command, name, *words, cwd=tmp_path)
    assert (tmp_path / made).stat().st_size if made else printed
