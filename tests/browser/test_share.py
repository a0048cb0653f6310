"""`azul-aurum present --share`, on loopback."""

import signal

import pytest
from playwright.sync_api import expect

from tests.browser import harness
from tests.classroom.toys import write_course

LESSON = "/lessons/en/00_start.ipynb"

# Asks for code to be run, then for something that is allowed. The kernel answers in order.
TRY_TO_RUN = """([kernel, code]) => new Promise((resolve) => {
  const socket = new WebSocket(`ws://${location.host}/api/kernels/${kernel}/channels?session_id=test`);
  const send = (msg_type, content) => socket.send(JSON.stringify({
    header: { msg_type, msg_id: msg_type, session: "test", username: "", version: "5.3" },
    parent_header: {}, metadata: {}, channel: "shell", content,
  }));
  socket.onopen = () => { send("execute_request", { code, silent: false }); send("comm_info_request", {}) };
  socket.onerror = () => resolve("no connection");
  socket.onmessage = ({ data }) => {
    const type = JSON.parse(data).header.msg_type;
    if (type.endsWith("_reply")) resolve(type);
  };
})"""


def count(page, number):
    return page.get_by_role("button", name=f"Count {number}")


def kernel_of(page):
    return page.evaluate("JSON.parse(document.getElementById('jupyter-config-data').textContent).kernelId")


@pytest.fixture(scope="module")
def audience(browser, tmp_path_factory):
    """One class for the whole file, since starting it is slow. The last test ends it."""
    folder = write_course(tmp_path_factory.mktemp("course"))
    (folder / "marks.png").write_text("private")
    options = ["--dir", folder, "--share", "--address", "127.0.0.1", "--seats", 2]
    with harness.presenting(browser, "00_start", *options) as audience:
        yield audience


@pytest.fixture(scope="module")
def laptop(audience):
    return audience.open()


def test_a_visitor_needs_the_token_and_gets_the_lessons_alone(audience, laptop, tmp_path):
    origin, stranger = audience.server.origin, audience.new_page()
    kernel = kernel_of(laptop)
    for path in ("/", "/?token=wrong", "/join", f"/api/kernels/{kernel}", LESSON):
        assert stranger.goto(origin + path).status == 403
    expect(stranger.get_by_role("heading")).to_have_text("You need the whole address")
    assert stranger.evaluate(TRY_TO_RUN, [kernel, ""]) == "no connection"

    stranger.goto(f"{origin}/join?token={audience.server.token}")
    expect(stranger.get_by_text(audience.server.url)).to_be_visible()
    assert stranger.evaluate(TRY_TO_RUN, [kernel, ""]) == "no connection"  # It is still someone else's.

    assert laptop.request.get(origin + LESSON).ok
    for path in (
        "lessons/en/azul/01_next.ipynb",
        "voila/files/marks.png",
        "voila/api/contents",
        "api/kernels",
    ):
        assert laptop.request.get(f"{origin}/{path}").status == 404
    written = tmp_path / "written"
    assert laptop.evaluate(TRY_TO_RUN, [kernel, f"open({str(written)!r}, 'w')"]) == "comm_info_reply"
    assert not written.exists()


def test_a_class_from_the_first_visitor_to_ctrl_c(audience, laptop):
    server = audience.server
    assert "█" in server.output
    phone = audience.open(width=390, has_touch=True, host=harness.CLASSROOM_HOST)
    assert not phone.evaluate("isSecureContext")
    late = audience.open(state="full")
    expect(late.get_by_role("heading", name="The class is full")).to_be_visible()

    # Each has their own state, and a reload keeps both it and the step.
    for page in (laptop, phone):
        page.get_by_role("button", name="Next").click()
    count(laptop, 0).click()
    count(laptop, 1).wait_for()
    laptop.reload()
    count(laptop, 1).click()
    expect(count(laptop, 2)).to_be_visible()
    count(phone, 0).tap()
    expect(count(phone, 1)).to_be_visible()

    kernels = server.kernels()
    assert len(kernels) == 2
    assert server.stop(signal.SIGINT) == 0
    assert not any(kernel.is_running() for kernel in kernels)
    assert "Traceback" not in server.output, server.output
