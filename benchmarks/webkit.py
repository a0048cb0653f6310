"""WebKitGTK through WebDriver, as a stand-in for Safari. It needs Debian's webkit2gtk-driver, xvfb and xauth."""

import base64
import json
import os
import signal
import socket
import subprocess
import tempfile
from contextlib import contextmanager, suppress
from pathlib import Path
from urllib.error import HTTPError, URLError
from urllib.request import Request, urlopen

from tests.browser import phone
from tests.browser.harness import PATIENCE, wait_until


def ask(address, body=None, method=None):
    data = None if body is None else json.dumps(body).encode()
    try:
        with urlopen(Request(address, data, method=method), timeout=PATIENCE) as response:
            return json.load(response)["value"]
    except HTTPError as error:
        raise RuntimeError(error.read().decode()) from None


class WebKitFinger:
    """Does what `phone.Finger` does. This browser has no touch screen, so its taps are clicks."""

    def __init__(self, session, size):
        self.session, self.size = session, list(size)

    def run(self, expression):
        self._keep_size()
        return self._evaluate(expression)

    def _evaluate(self, expression):
        return ask(f"{self.session}/execute/sync", {"script": f"return {expression}", "args": []})

    def tap(self, x, y):
        move = {"type": "pointerMove", "x": round(x), "y": round(y), "duration": 0}
        press = [{"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp")]
        ask(
            f"{self.session}/actions",
            {"actions": [{"type": "pointer", "id": "a", "actions": [move, *press]}]},
        )

    def screenshot(self):
        return base64.b64decode(ask(f"{self.session}/screenshot"))

    def visit(self, address):
        self._keep_size()
        ask(f"{self.session}/url", {"url": address})
        is_ready = "document.readyState === 'complete' && !document.getElementById('preparing')"
        wait_until(lambda: self.run(is_ready), "the lesson")
        ask(f"{self.session}/execute/sync", {"script": phone.SCRIPT, "args": []})

    def _keep_size(self):
        """Give the page its size. The window is larger, by its toolbar, and by the bar that a download brings."""
        if (now := self._evaluate("[innerWidth, innerHeight]")) == self.size:
            return
        (width, height), bars = self.size, ask(f"{self.session}/window/rect")["height"] - now[1]
        ask(f"{self.session}/window/rect", {"width": width, "height": height + bars})
        wait_until(lambda: self._evaluate("[innerWidth, innerHeight]") == self.size, "the window's size")


@contextmanager
def webkit(size, *, dark=False):
    """Yield a finger on a new browser whose page has this size."""
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    origin = f"http://127.0.0.1:{port}"

    def is_listening():
        with suppress(URLError):
            return ask(f"{origin}/status")

    with tempfile.TemporaryDirectory() as config:
        settings = Path(config, "gtk-3.0/settings.ini")
        settings.parent.mkdir()
        settings.write_text(
            f"[Settings]\ngtk-enable-animations=0\ngtk-application-prefer-dark-theme={dark:d}\n", "utf-8"
        )
        # With its usual padding, the toolbar is wider than a phone.
        settings.with_name("gtk.css").write_text("* { min-width: 0; padding: 0; margin: 0 }", "utf-8")
        screen = ["xvfb-run", "-a", "-s", "-screen 0 1600x1200x24"]
        driver = subprocess.Popen(
            [*screen, "WebKitWebDriver", "--host=127.0.0.1", f"--port={port}"],
            env=os.environ | {"XDG_CONFIG_HOME": config},
            start_new_session=True,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
        )
        try:
            wait_until(is_listening, "WebKitWebDriver")
            browser = next(Path("/usr/lib").glob("*/webkit2gtk*/MiniBrowser"))
            wanted = {
                "webkitgtk:browserOptions": {"binary": str(browser), "args": ["--automation"]},
                "timeouts": {"script": PATIENCE * 1000},
            }
            session = ask(f"{origin}/session", {"capabilities": {"alwaysMatch": wanted}})["sessionId"]
            yield WebKitFinger(f"{origin}/session/{session}", size)
        finally:
            os.killpg(driver.pid, signal.SIGTERM)
            driver.wait()
