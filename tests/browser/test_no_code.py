"""`present --share` has no bot editor, whatever a visitor's page sends."""

from playwright.sync_api import expect

from tests.browser import harness

# Sends each event to every widget of the page's own kernel.
SEND = """(events) => new Promise((resolve) => {
  const { kernelId } = JSON.parse(document.getElementById("jupyter-config-data").textContent);
  const socket = new WebSocket(`ws://${location.host}/api/kernels/${kernelId}/channels?session_id=test`);
  let sent = 0;
  const send = (msg_type, content) => socket.send(JSON.stringify({
    header: { msg_type, msg_id: `test${sent++}`, session: "test", username: "", version: "5.3" },
    parent_header: {}, metadata: {}, channel: "shell", content,
  }));
  socket.onopen = () => send("comm_info_request", {});
  socket.onmessage = ({ data }) => {
    const { header, content } = JSON.parse(data);
    if (header.msg_type !== "comm_info_reply") return;
    for (const [control, value] of events)
      for (const comm_id of Object.keys(content.comms))
        send("comm_msg", { comm_id, data: { method: "custom", content: { control, value, context: "" } } });
    resolve();
  };
})"""


def test_the_editors_events_run_no_code_in_a_shared_class(browser, tmp_path):
    ran, folder = tmp_path / "ran", tmp_path / "course"
    code = f"open({str(ran)!r}, 'w').close()"
    cell = "from azul_aurum import widgets\nwidgets.match('azul', editor=True)"
    harness.write_notebook(folder / "bot.ipynb", harness.markdown("# A bot"), cell)
    options = ["--dir", folder, "--share", "--address", "127.0.0.1", "--seats", 1]
    with harness.presenting(browser, "bot", *options) as audience:
        page = audience.open()
        expect(page.get_by_text("open this lesson in JupyterLab")).to_be_visible()
        assert not page.locator("textarea").count()
        page.evaluate(SEND, [["code", code], ["side 0", code], ["games", "12"], ["play", code]])
        # So the events did arrive.
        expect(page.get_by_alt_text("12 games played")).to_be_visible()
    assert not ran.exists()
