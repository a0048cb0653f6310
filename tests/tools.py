"""The programs that some tests need beside Python, and the list of skipped tests that ends a run."""

import os
import shutil
import sys
from collections import defaultdict
from contextlib import suppress
from typing import NamedTuple

import pytest


class Tool(NamedTuple):
    commands: tuple[str, ...]
    """Any one of them will do, and the first that is found is used."""
    advice: str


TOOLS = {
    # The headless shell has no window to draw, which saves about 2 CPU seconds a visitor.
    "Chromium": Tool(
        ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"),
        "Install Chromium, so that the command `chromium` works, to check the lessons in a browser.",
    ),
    "npm": Tool(("npm",), "Install Node.js, which includes npm, to check `azul-aurum site`."),
    "git": Tool(("git",), "Install git, to check installing from a repository."),
    # `uv run` says where it is, even when it is not on the PATH.
    "uv": Tool((os.environ.get("UV", "uv"),), "Install uv, to check the package as users install it."),
}


def find(name):
    """Return the path of a tool's program, or None."""
    return next(filter(None, map(shutil.which, TOOLS[name].commands)), None)


def need(name):
    """Return the path of a tool's program. Without it the test is skipped, or fails if CI is true."""
    if path := find(name):
        return path
    reason = f"{name} is missing. {TOOLS[name].advice}"
    if os.environ.get("CI", "").lower() == "true":
        pytest.fail(reason, pytrace=False)
    pytest.skip(reason)


def make_link(link, target):
    """Make a symbolic link, or skip the test where this account may not."""
    with suppress(OSError):
        link.symlink_to(target)
    if not link.is_symlink():
        assert sys.platform == "win32", f"could not make the link {link}"
        pytest.skip("Symbolic links cannot be made. Turn on Windows' Developer Mode to check them.")


@pytest.hookimpl(wrapper=True, tryfirst=True)
def pytest_terminal_summary(terminalreporter):
    """End with each reason for skipping, and the files that it applies to."""
    yield
    files = defaultdict(list)
    for report in terminalreporter.stats.get("skipped", ()):
        _path, _line, reason = report.longrepr
        files[reason.removeprefix("Skipped: ")].append(report.nodeid.partition("::")[0])
    if files:
        terminalreporter.section("checks that were skipped", yellow=True)
    for reason, paths in sorted(files.items()):
        terminalreporter.line(reason, bold=True)
        terminalreporter.line(f"  {len(paths)} skipped, in {', '.join(sorted(set(paths)))}")
