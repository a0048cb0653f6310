"""Whatever befalls one pupil's connection, their page mends itself, and each of their clicks counts once."""

import pytest
from playwright.sync_api import expect

from tests.browser import harness
from tests.browser.relay import Fault, Relay
from tests.server.lessons import IMPORTS, SHARE

ANYTHING = r"(?s)."
STAGES = {"script": r"GET /static/\S+/present\.js", "socket": r"GET /socket"}


@pytest.fixture(scope="module")
def audience(browser, tmp_path_factory):
    folder = tmp_path_factory.mktemp("course")
    harness.write_notebook(folder / "replay.ipynb", IMPORTS, "widgets.replay('azul')")
    with harness.presenting(browser, "--dir", folder, *SHARE) as audience:
        yield audience


@pytest.fixture(scope="module")
def relay(audience):
    with Relay(audience.server) as relay:
        audience.relays.append(relay.origin)
        yield relay


@pytest.fixture
def pupil(audience):
    page = audience.new_page()
    yield page
    page.close()


def step_on(page, to):
    page.get_by_role("button", name="Next move").click()
    expect(page.locator(".aa-widget")).to_have_attribute("aria-busy", "false")
    expect(page.get_by_role("slider")).to_have_value(str(to))


@pytest.mark.parametrize("how", ["drop", "cut"])
@pytest.mark.parametrize("stage", STAGES)
def test_a_connection_fails_on_the_way_in(audience, relay, pupil, stage, how):
    relay.fault = fault = Fault(how, STAGES[stage])
    pupil.goto(f"{relay.origin}/?token={audience.server.token}", wait_until="commit")
    assert fault.struck.wait(harness.PATIENCE)
    audience.wait(pupil)
    step_on(pupil, 1)


@pytest.mark.parametrize("how", ["drop", "cut", "stall"])
def test_a_click_whose_reply_is_lost_counts_once(audience, relay, pupil, how):
    pupil.goto(f"{relay.origin}/?token={audience.server.token}")
    audience.wait(pupil)
    step_on(pupil, 1)
    relay.fault = fault = Fault(how, ANYTHING)
    step_on(pupil, 2)
    assert fault.struck.is_set()
    fault.over.set()
    step_on(pupil, 3)
    assert "Traceback" not in audience.server.output, audience.server.output
