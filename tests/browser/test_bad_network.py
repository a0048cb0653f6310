"""Whatever befalls one pupil's connection, their page mends itself and the rest of the class goes on."""

import signal

import pytest
from playwright.sync_api import expect

from tests.browser import harness
from tests.browser.relay import Fault, Relay
from tests.classroom.toys import COUNTER

SOCKET = r"GET /api/kernels/\S+/channels"
STAGES = {
    "script": [r"GET /voila/\S+/widgets-manager8/static/remoteEntry"],
    "seat": [r"POST /lessons/"],
    "kernel": [r"GET /api/kernels/[^/ ]+ "],
    "handshake": [SOCKET],
    "widgets": [SOCKET, b"update_states"],
    "click": [SOCKET, b'"method": "update", "state": {"count"'],
}

SEND_A_DAMAGED_FRAME = """(protocols) => new Promise((resolve) => {
  const { id } = jupyterapp.widgetManager.kernel;
  const socket = new WebSocket(`ws://${location.host}/api/kernels/${id}/channels?session_id=test`, protocols);
  socket.onopen = () => socket.send(new Uint8Array(64).fill(127));
  socket.onclose = () => resolve("closed");
})"""


@pytest.fixture(scope="module")
def audience(browser, tmp_path_factory):
    folder = tmp_path_factory.mktemp("course")
    harness.write_notebook(folder / "count.ipynb", COUNTER, "Counter()")
    with harness.presenting(browser, "--dir", folder, "--share", "--address", "127.0.0.1") as audience:
        yield audience


@pytest.fixture(scope="module")
def relay(audience):
    with Relay(audience.server) as relay:
        audience.relays.append(relay.origin)
        yield relay


@pytest.fixture(scope="module")
def classmate(audience):
    return audience.open()


@pytest.fixture(scope="module")
def pupil(audience):
    return audience.new_page()


def count_one_more(page):
    button = page.get_by_role("button", name="Count")
    number = int(button.inner_text().split()[1])
    button.click()
    expect(button).to_have_text(f"Count {number + 1}")


def arrive(audience, relay, pupil, fault):
    pupil.goto("about:blank")
    if "remoteEntry" in fault.request.pattern.decode():
        pupil.context.new_cdp_session(pupil).send("Network.clearBrowserCache")
    relay.fault = fault
    pupil.goto(f"{relay.origin}/?token={audience.server.token}", wait_until="commit")


@pytest.mark.parametrize("how", ["drop", "cut", "stall"])
@pytest.mark.parametrize("stage", STAGES)
def test_a_connection_fails(audience, relay, classmate, pupil, stage, how):
    arrive(audience, relay, pupil, fault := Fault(how, *STAGES[stage]))
    if stage == "click":
        audience.wait(pupil)
        button = pupil.get_by_role("button", name="Count")
        number = int(button.inner_text().split()[1])
        button.click()
    assert fault.struck.wait(harness.PATIENCE)
    count_one_more(classmate)
    if (stage, how) == ("widgets", "stall"):
        pupil.wait_for_timeout(4500)  # After 4 s, the front end asks for each widget in turn.
    fault.over.set()
    if stage == "click":
        expect(button).to_have_text(f"Count {number + 1}")
    audience.wait(pupil)
    count_one_more(pupil)
    # The libraries complain of what they lost.
    audience.problems = [problem for problem in audience.problems if not problem.startswith("page error")]


def test_a_widget_that_did_not_arrive_is_noticed_and_fetched_again(audience):
    page, loads = audience.new_page(), []

    def lose_it_once(route):
        response = route.fetch()
        spoilt = response.text().replace('"model_id": "', '"model_id": "lost')
        route.fulfill(response=response, body=spoilt if len(loads) == 1 else response.text())

    page.on("domcontentloaded", lambda _: loads.append(1))
    page.route("**/pulse/**", lose_it_once)
    page.goto(audience.server.url)
    audience.wait(page)
    assert len(loads) == 2
    count_one_more(page)
    page.unroute_all(behavior="ignoreErrors")
    page.close()


@pytest.mark.parametrize("protocols", [[], ["v1.kernel.websocket.jupyter.org"]])
def test_a_damaged_frame_closes_only_its_own_socket(classmate, protocols):
    assert classmate.evaluate(SEND_A_DAMAGED_FRAME, protocols) == "closed"
    count_one_more(classmate)


def test_ctrl_c_does_not_wait_for_a_stalled_pupil(audience, relay, pupil):
    arrive(audience, relay, pupil, fault := Fault("stall", *STAGES["widgets"]))
    assert fault.struck.wait(harness.PATIENCE)
    assert audience.server.stop(signal.SIGINT) == 0
    fault.over.set()
    assert "Traceback" not in audience.server.output, audience.server.output
