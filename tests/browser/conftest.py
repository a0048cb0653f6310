import sqlite3
from contextlib import closing

import pytest
from playwright.sync_api import expect

from tests.browser import harness
from tests.tools import need

expect.set_options(timeout=harness.PATIENCE * 1000 / 3)


@pytest.fixture(scope="package")
def browser():
    """Playwright keeps an event loop running, so it is stopped before tests elsewhere need their own."""
    need("Chromium")
    with harness.chromium() as browser:
        yield browser


@pytest.fixture(scope="package")
def lab_server(browser):
    with harness.lab_server() as server:
        yield server


@pytest.fixture(scope="package")
def kept_lab(browser, lab_server):
    lab = harness.KeptLab(browser, lab_server)
    yield lab
    lab.close()


@pytest.fixture
def lab(kept_lab, request):
    """`lab.open(lesson)` or `lab.run(code)` gives a page. Whatever went wrong on it fails the test."""
    failed = request.session.testsfailed
    yield kept_lab
    if request.session.testsfailed > failed:
        kept_lab.page = None  # It may be in any state.
    kept_lab.clear()


@pytest.fixture(scope="package")
def course_server(browser):
    with harness.Server("present") as server:
        yield server


@pytest.fixture
def presented(browser, course_server):
    """Visitors to `present`, which shows the course itself."""
    audience = harness.Audience(browser, course_server)
    yield audience
    audience.close()


@pytest.fixture
def audience(browser, server):
    """Visitors to the `server` of the test's own module."""
    audience = harness.Audience(browser, server)
    yield audience
    audience.close()


@pytest.fixture(scope="session")
def site_folder(tmp_path_factory, worker_id):
    """A site of SITE_LESSONS, built once for all of pytest's workers. Do not change it."""
    need("npm")
    own = tmp_path_factory.getbasetemp()
    folder = (own if worker_id == "master" else own.parent) / "site"
    with closing(sqlite3.connect(folder.with_suffix(".lock"), timeout=1200)) as lock:
        lock.execute("BEGIN EXCLUSIVE")  # Other workers wait here, on any system.
        return folder if folder.exists() else harness.build_site(folder, *harness.SITE_LESSONS)


@pytest.fixture
def site(browser, site_folder):
    """`site.open("en/azul/06_play", step=2)` gives a page. Whatever went wrong on it fails the test."""
    with harness.visiting(browser, site_folder) as visitors:
        yield visitors


@pytest.hookimpl(wrapper=True)
def pytest_runtest_call(item):
    """Report a fault in a widget as the test's own failure, and as the cause if it failed anyway."""
    try:
        return (yield)
    finally:
        for fixture in getattr(item, "funcargs", {}).values():
            if isinstance(fixture, harness.Visitors):
                fixture.check()
