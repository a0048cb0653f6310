"""A pupil's half-played game outlasts whatever happens to a shared class. The tests follow one another."""

import pytest
from playwright.sync_api import expect

from tests.browser import harness
from tests.server.lessons import IMPORTS, SHARE, TABLE

TILE = ".aa-panel:not([data-key^=board]) .aa-spot[tabindex='0']:not([data-spot=M])"


@pytest.fixture(scope="module")
def audience(browser, tmp_path_factory):
    folder = tmp_path_factory.mktemp("course")
    harness.write_notebook(folder / "play.ipynb", harness.markdown("# Play"), IMPORTS, TABLE)
    with harness.presenting(browser, "--dir", folder, *SHARE, "--seats", 1) as audience:
        yield audience


def position(page):
    page.locator("body[data-state=ready] .aa-widget[data-live][aria-busy=false]").wait_for()
    return page.locator(".aa-painting").evaluate_all("all => all.map(box => box.innerHTML)")


def move(page):
    before = position(page)
    page.locator(TILE).first.click()
    page.locator(".aa-spot[data-state=lit]").first.click()
    expect(page.locator(".aa-spot[data-state=lit]")).to_have_count(0)
    after = position(page)
    assert after != before
    return after


def join(page, name):
    page.get_by_label("Your nickname").fill(name)
    page.get_by_role("button", name="Join").click()
    expect(page.locator("#joining")).to_be_hidden()


class Pupil:
    def __init__(self, audience):
        self.page = audience.open(host=harness.CLASSROOM_HOST)
        join(self.page, "Ann")
        self.start = position(self.page)
        self.game = move(self.page)


@pytest.fixture(scope="module")
def ann(audience):
    return Pupil(audience)


def test_a_reload_on_plain_http(ann):
    assert not ann.page.evaluate("isSecureContext")
    ann.page.reload()
    assert position(ann.page) == ann.game


def test_a_killed_server(audience, ann):
    ann.page.evaluate("window.unreloaded = true")
    audience.server.stop(harness.KILL)
    expect(ann.page.get_by_role("heading", name="Cannot reach the lessons")).to_be_visible()
    audience.server.restart()
    assert position(ann.page) == ann.game
    ann.game = move(ann.page)
    assert ann.page.evaluate("window.unreloaded")


def test_someone_else_on_the_same_device(ann):
    for name, expected in ("Someone new", ann.start), ("Ann", ann.game):
        ann.page.locator("#top").get_by_role("button", name="Not you?").click()
        with ann.page.expect_event("load"):
            ann.page.locator("#learners").get_by_role("button", name=name).click()
        assert position(ann.page) == expected


def test_a_full_class_and_then_a_new_network_address(audience, ann):
    page = audience.open(state="full")
    expect(page.get_by_role("heading", name="The class is full").first).to_be_visible()
    ann.page.close()
    ann.page = page
    assert position(page) == ann.start
    join(page, "Ann")
    teacher = audience.teacher()
    teacher.goto(f"{audience.server.origin}/lessons/en/class")
    teacher.get_by_role("button", name="Check who it is").click()
    with page.expect_event("load"):
        teacher.get_by_role("button", name="Yes, the same pupil").click()
    assert position(page) == ann.game
    teacher.close()


def test_a_new_class(audience, ann):
    address = audience.server.url
    audience.server.restart("--new-class")
    expect(ann.page.get_by_text("Scan the new code.")).to_be_visible()
    assert ann.page.goto(address).status == 403
    ann.page.goto(audience.server.url)
    assert position(ann.page) == ann.start
