"""Real servers, started through our own command, and a real Chromium to look at them.

Tests use the fixtures in conftest.py. A script, run from the project's folder, can do the same:

    from tests.browser.harness import jupyterlab

    with jupyterlab() as lab:
        page = lab.open("en/azul/06_play.ipynb")  # or lab.run("first cell", "second cell")
        page.screenshot(path="play.png")
"""

import os
import re
import shutil
import signal
import subprocess
import sys
import tempfile
import threading
import time
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from itertools import count
from pathlib import Path
from urllib.parse import parse_qs, quote, unquote, urlsplit

import nbformat
import psutil
import pytest
from playwright.sync_api import sync_playwright

from tests import tools

PATIENCE = 90  # seconds; a busy CI machine is slow, and no test here measures speed
KILL = signal.SIGTERM if sys.platform == "win32" else signal.SIGKILL  # Neither can be caught.
START_BUTTON = '<button data-commandlinker-command="notebook:run-all-cells">Start</button>'
# Another name for loopback. A browser gives its pages only what it gives plain HTTP on a classroom's network.
CLASSROOM_HOST = "classroom.test"
CHROMIUM_FLAGS = [
    # A test answers for Pyodide's CDN itself, and must never reach the real one.
    f"--host-resolver-rules=MAP {CLASSROOM_HOST} 127.0.0.1, MAP cdn.jsdelivr.net ~NOTFOUND",
    "--no-proxy-server",
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]

# A widget shows an exception in one of its handlers as .aa-fault. The next click may clear it, so watch.
WATCH_FOR_FAULTS = """
const seen = new WeakSet();
const faults = document.getElementsByClassName("aa-fault");
new MutationObserver(() => {
  for (const fault of faults) {
    if (!seen.has(fault)) console.error("aa-fault: " + fault.textContent);
    seen.add(fault);
  }
}).observe(document, { childList: true, subtree: true, attributeFilter: ["class"] });
"""


@contextmanager
def chromium():
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=tools.find("Chromium"), args=CHROMIUM_FLAGS)
        try:
            yield browser
        finally:
            browser.close()


def wait_until(condition, what):
    deadline = time.monotonic() + PATIENCE
    while not (result := condition()):
        assert time.monotonic() < deadline, f"gave up waiting for {what}"
        time.sleep(0.05)
    return result


def from_menu(page, name):
    """Open the page's menu, and choose the link or button with this name."""
    page.locator("#open-menu").click()
    menu = page.locator("#menu")
    menu.get_by_role("link", name=name).or_(menu.get_by_role("button", name=name)).click()


def is_alive(process):
    try:
        return process.status() != "zombie"
    except psutil.NoSuchProcess:
        return False


def write_notebook(path, *cells):
    """A string is a code cell. Anything else is a cell already."""
    cells = [nbformat.v4.new_code_cell(cell) if isinstance(cell, str) else cell for cell in cells]
    kernel = {"name": "python3", "display_name": "Python 3", "language": "python"}
    path.parent.mkdir(parents=True, exist_ok=True)
    nbformat.write(nbformat.v4.new_notebook(cells=cells, metadata={"kernelspec": kernel}), path)


def markdown(text, *tags):
    return nbformat.v4.new_markdown_cell(text, metadata={"tags": list(tags)})


class Server:
    """`azul-aurum ARGS` on a free loopback port, with a home and a data folder of its own, until the block ends."""

    def __init__(self, *args, command=(sys.executable, "-m", "azul_aurum"), env=None):
        self.home = Path(tempfile.mkdtemp(prefix="azul-aurum-test-"))
        homes = [
            "JUPYTER_CONFIG_DIR",
            "JUPYTER_DATA_DIR",
            "JUPYTER_RUNTIME_DIR",
            "IPYTHONDIR",
            "AZUL_AURUM_DATA",
        ]
        self.env = (
            os.environ | {name: str(self.home / name) for name in homes} | {"LC_ALL": "C.UTF-8"} | (env or {})
        )
        self.command = [*command, *map(str, args), "--no-browser"]
        self.start("--port=0")

    def start(self, *more):
        with (self.home / "log").open("wb") as log:
            self.process = subprocess.Popen(
                [*self.command, *more],
                cwd=self.home,
                env=self.env,
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
            )
        try:
            self.url = wait_until(self._address, "the server's address")
        except BaseException:
            self.__exit__()
            raise
        parts = urlsplit(self.url)
        self.origin, self.port = f"{parts.scheme}://{parts.netloc}", parts.port
        self.token = parse_qs(parts.query).get("token", [""])[0]

    def restart(self, *more, how=KILL):
        """End the server, and start it with the same home and port. A shared class must find its own port."""
        self.stop(how)
        self.start(*more, *([] if "--share" in self.command else [f"--port={self.port}"]))

    def kernels(self):
        """JupyterLab's kernels."""
        return list(filter(is_alive, psutil.Process(self.process.pid).children()))

    @property
    def output(self):
        return (self.home / "log").read_text(encoding="utf-8", errors="replace")

    @property
    def teachers_url(self):
        return wait_until(lambda: re.search(r"(http\S+key=\w+)\n", self.output), "the teacher's address")[1]

    def _address(self):
        assert self.process.poll() is None, f"the server stopped:\n{self.output}"
        found = re.search(r"^    (http://\S+(?:token=\S+|/))\n", self.output, re.MULTILINE)
        return found and found[1]

    def stop(self, how=signal.SIGTERM):
        if how == signal.SIGINT and sys.platform == "win32":
            pytest.skip("Windows cannot send Ctrl+C to just one program.")
        if self.process.poll() is None:
            self.process.send_signal(how)
        try:
            return self.process.wait(PATIENCE)
        finally:
            self.process.kill()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.stop()
        shutil.rmtree(self.home, ignore_errors=True)


class Visitors:
    """Pages on one server, each with its own cookies, and all that went wrong on them."""

    def __init__(self, browser, server):
        self.browser, self.server = browser, server
        self.contexts, self.problems = [], []
        self.relays = []  # other origins that lead to the server

    def new_page(self, *, width=1280, height=900, **options):
        """`options` are those of Playwright's `new_context`, such as `has_touch` or `color_scheme`."""
        context = self.browser.new_context(viewport={"width": width, "height": height}, **options)
        self.contexts.append(context)
        context.set_default_timeout(PATIENCE * 1000)
        context.add_init_script(WATCH_FOR_FAULTS)
        context.on("weberror", lambda error: self.problems.append(f"page error: {error.error}"))
        context.on("console", self._on_console)
        context.on("request", self._on_request)
        return context.new_page()

    def _on_console(self, message):
        if message.text.startswith("aa-fault"):
            self.problems.append(message.text)

    def _on_request(self, request):
        url = request.url.replace(CLASSROOM_HOST, "127.0.0.1")
        if url.startswith("http") and not url.startswith((self.server.origin, *self.relays)):
            self.problems.append(f"request to another host: {request.url}")

    def check(self):
        """Fail if a widget or a cell showed an exception, a script failed, or a page asked another host."""
        for page in (page for context in self.contexts for page in context.pages):
            errors = page.locator('[data-mime-type="application/vnd.jupyter.stderr"]:has-text("Traceback")')
            self.problems += errors.all_inner_texts()
        problems, self.problems = self.problems, []
        assert not problems, "\n".join(problems)

    def close(self):
        try:
            self.check()
        finally:
            while self.contexts:
                self.contexts.pop().close()


class Lab(Visitors):
    """JupyterLab, as `azul-aurum` starts it. `folder` is its copy of the lessons."""

    _numbers = count()

    @property
    def folder(self):
        return self.server.home / "azul-aurum-lessons"

    def open(self, path, *, start=True, **options):
        """Open a notebook, such as "en/00_start.ipynb", and press Start. Returns the Playwright page."""
        page = self.page_for(**options)
        self.visit(page, path)
        self.wait_for_kernel(page)
        if start:
            self.start(page)
        return page

    def page_for(self, **options):
        return self.new_page(**options)

    def visit(self, page, path):
        # A workspace for each page, or it would reopen the notebooks of the page before.
        space = f"{self.server.origin}/lab/api/workspaces/test{next(self._numbers)}"
        layout = {"layout-restorer:data": {"main": {}, "left": {"collapsed": True, "visible": True}}}
        name = space.rpartition("/")[2]
        self._ask(page, "PUT", space, data={"data": layout, "metadata": {"id": name}})
        page.goto(f"{self.server.origin}/lab/workspaces/{name}/tree/{path}?token={self.server.token}")

    def run(self, *cells, **options):
        """As `open`, for a new notebook with these code cells."""
        name = f"scratch{next(self._numbers)}.ipynb"
        write_notebook(self.folder / name, markdown(START_BUTTON), *cells)
        return self.open(name, **options)

    def wait_for_kernel(self, page):
        page.wait_for_function(
            "window.jupyterapp?.shell.currentWidget?.sessionContext?.session?.kernel?.status === 'idle'",
            polling=100,
        )
        page.locator("#jupyterlab-splash").wait_for(state="detached")

    def start(self, page):
        """Press Start, confirm, and wait until every cell has run and every widget is drawn."""
        page.evaluate(f"{_CODE_CELLS}.forEach(cell => cell.model.executionCount = null)")
        page.locator('[data-commandlinker-command="notebook:run-all-cells"]:visible').first.click()
        confirm = page.locator(".jp-Dialog .jp-mod-accept").first
        page.wait_for_function(f"document.querySelector('.jp-Dialog') || {_FINISHED}", polling=100)
        if confirm.is_visible():
            confirm.click()
        page.wait_for_function(_FINISHED, polling=100)
        page.wait_for_function("!document.querySelector('.jp-Notebook').innerText.includes('Loading widget')")
        self.check()

    def _ask(self, page, method, url, **options):
        headers = {"Authorization": f"token {self.server.token}"}
        response = page.request.fetch(url, method=method, headers=headers, **options)
        assert response.ok, f"{method} {url}: {response.status}"
        return response

    def close(self):
        """Check and close the pages, and shut their kernels down."""
        try:
            super().close()
        finally:
            self.stop_kernels()

    def stop_kernels(self):
        context, sessions = self.browser.new_context(), f"{self.server.origin}/api/sessions"
        for session in self._ask(context, "GET", sessions).json():
            self._ask(context, "DELETE", f"{sessions}/{session['id']}")
        context.close()


class KeptLab(Lab):
    """One page for test after test, since loading JupyterLab costs more than most of them do.

    Each notebook still has a kernel of its own. Only a touch screen, or the like, needs another page.
    """

    page = None

    def page_for(self, *, width=1280, height=900, **options):
        if options:
            return self.new_page(width=width, height=height, **options)
        if self.page:
            self.clear()
        else:
            self.page = self.new_page()
            super().visit(self.page, "en")
            self.page.wait_for_function("window.jupyterapp?.restored.then(() => true)", polling=100)
            self.page.locator("#jupyterlab-splash").wait_for(state="detached")
        self.page.set_viewport_size({"width": width, "height": height})
        return self.page

    def visit(self, page, path):
        if page is not self.page:
            return super().visit(page, path)
        return page.evaluate("path => void jupyterapp.commands.execute('docmanager:open', { path })", path)

    def check(self):
        # JupyterLab says these, some time later, of a notebook that `clear` closed while it was still starting.
        late = (
            "page error: Disposed",
            "page error: Canceled future for debug_request message before replies were done",
        )
        self.problems = [problem for problem in self.problems if problem not in late]
        super().check()

    def clear(self):
        """Close every other page, this one's notebooks without saving them, and all kernels."""
        for context in [each for each in self.contexts if not self.page or each is not self.page.context]:
            self.contexts.remove(context)
            context.close()
        if self.page:
            self.page.unroute_all()
            self.page.evaluate(_CLOSE_NOTEBOOKS)
        self.stop_kernels()


_CLOSE_NOTEBOOKS = """for (const panel of [...jupyterapp.shell.widgets("main")]) {
    if (!panel.sessionContext) continue;
    panel.sessionContext.kernelPreference = { shutdownOnDispose: false };  // It would not wait for that.
    panel.dispose();
}"""
_CODE_CELLS = """jupyterapp.shell.currentWidget.content.widgets
    .filter(cell => cell.model.type === 'code' && cell.model.sharedModel.getSource().trim())"""
_FINISHED = f"""({_CODE_CELLS}.every(cell => cell.model.executionCount)
    || {_CODE_CELLS}.some(cell => cell.model.outputs.toJSON().some(out => out.output_type === 'error')))"""


def lab_server(**options):
    return Server("--expose-app-in-browser", **options)


@contextmanager
def jupyterlab():
    with lab_server() as server, chromium() as browser:
        lab = Lab(browser, server)
        try:
            yield lab
        finally:
            lab.close()


class Audience(Visitors):
    """Visitors to `azul-aurum present`."""

    def open(self, path="", *, state="ready", host="127.0.0.1", **options):
        """A new visitor follows the printed address, or the same for one lesson. Returns their page."""
        page = self.new_page(**{"height": 720} | options)
        origin = self.server.origin.replace("127.0.0.1", host)
        page.goto(f"{origin}/{path and 'lessons/'}{path}?token={self.server.token}")
        self.wait(page, state)
        return page

    def teacher(self, **options):
        """The page that the teacher's own address opens."""
        page = self.new_page(**{"height": 720} | options)
        page.goto(self.server.teachers_url)  # It needs --teacher-link.
        return page

    def wait(self, page, state="ready"):
        """Until the page is in that state. One that is ready also has the widgets of its step live."""
        page.locator(f"body[data-state={state}]").wait_for(state="attached")
        if state == "ready":
            page.locator(".step:not([hidden]) .aa-place:not(:has([data-live]))").first.wait_for(
                state="detached"
            )


@contextmanager
def presenting(browser, *args, **options):
    with Server("present", *args, **options) as server:
        audience = Audience(browser, server)
        try:
            yield audience
        finally:
            audience.close()


SITE_LESSONS = [
    "en/00",
    "en/azul/00",
    "en/azul/06",
    "en/azul/07",
    "en/aurum/00",
    "en/aurum/05",
    "ja/00",
    "ja/azul/00",
    "ja/azul/06",
]
SUB_PATH = "/our school/games/"


def build_site(folder, *args):
    command = [sys.executable, "-m", "azul_aurum", "site", folder, *args]
    done = subprocess.run(
        command, capture_output=True, encoding="utf-8", env=os.environ | {"LC_ALL": "C.UTF-8"}
    )
    assert done.returncode == 0, done.stdout + done.stderr
    return folder


class _Files(SimpleHTTPRequestHandler):
    # As many web servers send them.
    extensions_map = dict.fromkeys((".mjs", ".wasm"), "application/octet-stream")

    def translate_path(self, path):
        self.directory = str(self.server.folder)
        inside = unquote(path).startswith(SUB_PATH)
        return super().translate_path(path.removeprefix(quote(SUB_PATH))) if inside else ""

    def log_request(self, code="-", size="-"):
        self.server.asked.append((unquote(self.path).removeprefix(SUB_PATH), int(code)))

    def log_message(self, *_):
        pass


class WebServer(ThreadingHTTPServer):
    """A plain one, with a folder under SUB_PATH. Set `folder` to publish another, or `down` to answer nobody."""

    request_queue_size = 64

    def __init__(self, folder):
        super().__init__(("127.0.0.1", 0), _Files)
        self.folder, self.asked, self.down = folder, [], False
        self.origin = f"http://127.0.0.1:{self.server_port}"
        threading.Thread(target=partial(self.serve_forever, 0.05), daemon=True).start()

    def verify_request(self, *_):
        return not self.down

    def handle_error(self, *_):
        """A page that is closed leaves its downloads unread."""

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()


class SiteVisitors(Visitors):
    """Visitors to what `azul-aurum site` wrote. `server.down = True` takes them offline."""

    def url(self, lesson="", step=1, host="127.0.0.1"):
        """Of a lesson such as "en/azul/06_play", or else of the site."""
        root = self.server.origin.replace("127.0.0.1", host) + quote(SUB_PATH)
        return f"{root}lessons/{lesson}.html#{step}" if lesson else root

    def open(self, lesson="", *, step=1, host="127.0.0.1", **options):
        """A new visitor's page. Python is still loading."""
        page = self.new_page(**{"height": 720} | options)
        page.goto(self.url(lesson, step, host))
        return page

    def wait(self, page):
        """Until the widget on show is live."""
        page.locator(".step:not([hidden]) .aa-widget[data-live]").first.wait_for()

    def wait_until_kept(self, page):
        """Until the site is ready for use offline."""
        page.locator("#offline:not([hidden])").wait_for(state="attached")


@contextmanager
def visiting(browser, folder):
    with WebServer(folder) as server:
        visitors = SiteVisitors(browser, server)
        try:
            yield visitors
        finally:
            visitors.close()
