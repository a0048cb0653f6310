"""A pupil's half-played game outlasts whatever happens to a shared class. The tests follow one another."""

import pytest
from playwright.sync_api import expect

from tests.browser import harness

TILE = ".aa-panel:not([data-key^=board]) .aa-spot[tabindex='0']:not([data-spot=M])"


@pytest.fixture(scope="module")
def audience(browser, tmp_path_factory):
    folder = tmp_path_factory.mktemp("course")
    table = "from azul_aurum import widgets\nwidgets.azul_table(['person', 'person'], seed=1)"
    harness.write_notebook(folder / "1_play.ipynb", harness.markdown("# Play"), table)
    harness.write_notebook(folder / "2_other.ipynb", harness.markdown("# Other"))
    with harness.presenting(browser, "--dir", folder, "--share", "--address", "127.0.0.1") as audience:
        yield audience


def position(page):
    page.locator("body[data-state=ready] .aa-panel img").first.wait_for()
    return page.locator(".aa-panel img").evaluate_all("all => all.map(image => image.alt)")


def move(page, tile=0):
    before = position(page)
    page.locator(TILE).nth(tile).click()
    page.locator(".aa-spot[data-state=lit]").first.click()
    expect(page.locator(".aa-spot[data-state=lit]")).to_have_count(0)
    after = position(page)
    assert after != before
    return after


class Pupil:
    def __init__(self, audience, tile):
        self.page = audience.open()
        self.start = position(self.page)
        self.game = move(self.page, tile)


@pytest.fixture(scope="module")
def ann(audience):
    return Pupil(audience, 0)


@pytest.fixture(scope="module")
def ben(audience, ann):
    """He plays a move of his own, and closes his browser."""
    ben = Pupil(audience, 4)
    assert ben.start == ann.start
    assert ben.game != ann.game
    ben.kernel = audience.server.kernels()[-1]
    ben.cookies = [cookie for cookie in ben.page.context.cookies() if cookie["expires"] > 0]
    ben.page.goto("about:blank")
    return ben


def test_another_lesson_and_scanning_again(audience, ann, ben):
    ann.page.get_by_role("button", name="Lessons").click()
    ann.page.get_by_role("link", name="Other").click()
    expect(ann.page.get_by_role("heading", name="Other")).to_be_visible()
    audience.wait(old := ann.page)
    ann.page = old.context.new_page()
    ann.page.goto(audience.server.url)
    assert position(ann.page) == ann.game
    expect(old.get_by_role("heading", name="This lesson is paused")).to_be_visible()
    old.close()


def test_a_killed_kernel(audience, ann):
    with ann.page.expect_event("load"):
        audience.server.kernels()[-1].kill()
    assert position(ann.page) == ann.game
    ann.game = move(ann.page)


def test_someone_else_on_the_same_device(ann):
    for name, expected in ("Someone new", ann.start), ("Learner 1", ann.game):
        ann.page.locator("#bar").get_by_role("button", name="Not you?").click()
        with ann.page.expect_event("load"):
            ann.page.locator("#learners").get_by_role("button", name=name).click()
        assert position(ann.page) == expected
        if name == "Someone new":
            move(ann.page, 7)


def test_a_freed_seat_and_a_reopened_browser(audience, ben):
    harness.wait_until(lambda: not ben.kernel.is_running(), "the seat to be freed")
    page = audience.new_page(storage_state={"cookies": ben.cookies})
    page.goto(audience.server.origin)
    assert position(page) == ben.game
    page.close()


def test_a_killed_server(audience, ann):
    address, kernels = audience.server.url, audience.server.kernels()
    with ann.page.expect_event("load"):
        audience.server.restart()
    assert audience.server.url == address
    assert position(ann.page) == ann.game
    harness.wait_until(lambda: not any(map(harness.is_alive, kernels)), "its kernels to end")


def test_a_new_class(audience, ann):
    address = audience.server.url
    audience.server.restart("--new-class")
    assert audience.server.url != address
    expect(ann.page.get_by_text("Scan the new code.")).to_be_visible()
    assert ann.page.goto(address).status == 403
    ann.page.goto(audience.server.url)
    assert position(ann.page) == ann.start
