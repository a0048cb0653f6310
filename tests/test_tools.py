"""A missing tool skips its tests and says what to install, except in CI, where it fails them."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

TESTS = """
from tests.tools import need
def test_plain(): pass
def test_one(): need("npm")
def test_two(): need("npm")
def test_three(): need("Chromium")
"""


@pytest.fixture
def run(tmp_path):
    def run(**variables):
        (tmp_path / "test_some.py").write_text(TESTS)
        # The folder's own name stands for a PATH with no tools on it.
        variables |= {
            "PATH": str(tmp_path),
            "PYTHONPATH": str(Path(__file__).parents[1]),
            "PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1",
        }
        command = [sys.executable, "-m", "pytest", "-p", "tests.tools"]
        return subprocess.run(
            command, cwd=tmp_path, env=os.environ | variables, capture_output=True, text=True
        )

    return run


def test_a_run_passes_and_ends_with_what_to_install(run):
    done = run(CI="")
    assert done.returncode == 0
    chromium, _where, npm, where, total = list(filter(None, done.stdout.splitlines()))[-5:]
    assert chromium.startswith("Chromium is missing. Install")
    assert npm.startswith("npm is missing. Install Node.js")
    assert where == "  2 skipped, in test_some.py"
    assert "1 passed, 3 skipped" in total


def test_in_ci_nothing_is_skipped(run):
    done = run(CI="true")
    assert done.returncode == 1
    assert "3 failed, 1 passed" in done.stdout
