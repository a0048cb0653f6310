import os

import pytest
from playwright.sync_api import expect

from tests.browser import harness

expect.set_options(timeout=harness.PATIENCE * 1000 / 3)


@pytest.fixture(scope="package")
def browser():
    """Playwright keeps an event loop running, so it is stopped before tests elsewhere need their own."""
    if not harness.find_chromium():
        reason = "Chromium is not on the PATH, so the browser tests cannot run"
        if os.environ.get("CI", "").lower() == "true":
            pytest.fail(reason)
        pytest.skip(reason)
    with harness.chromium() as browser:
        yield browser


@pytest.fixture(scope="package")
def lab_server(browser):
    with harness.lab_server() as server:
        yield server


@pytest.fixture
def lab(browser, lab_server):
    """`lab.open(lesson)` or `lab.run(code)` gives a page. Whatever went wrong on it fails the test."""
    lab = harness.Lab(browser, lab_server)
    yield lab
    lab.close()


@pytest.hookimpl(wrapper=True)
def pytest_runtest_call(item):
    """Report a fault in a widget as the test's own failure, and as the cause if it failed anyway."""
    try:
        return (yield)
    finally:
        for fixture in getattr(item, "funcargs", {}).values():
            if isinstance(fixture, harness.Visitors):
                fixture.check()
