"""What `azul-aurum site` writes, and its pages apart from their widgets. A request to another host fails a test."""

import gzip
import json
import os
import re
import shutil
import signal
import urllib.request
from urllib.parse import unquote

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from azul_aurum.classroom.notebooks import course_dir
from azul_aurum.classroom.site import runtime
from tests.browser import harness
from tests.browser.twin import follow

AZUL = "en/azul/00_in_ten_minutes"


def kept_by(folder):
    return json.loads(
        re.match(r"const SITE = (.*?);", (folder / "service-worker.js").read_text(), re.DOTALL)[1]
    )


def widget(page):
    return page.locator(".step:visible .aa-widget")


def test_every_address_leads_to_a_file_and_none_is_this_computers(site_folder):
    for page in site_folder.rglob("*.html"):
        text = page.read_text(encoding="utf-8")
        assert str(course_dir().parent) not in text
        assert str(site_folder) not in text
        for address in set(re.findall(r'(?:href|src)="(?!data:)([^"#]+)', text)):
            target = (page.parent / unquote(address)).resolve()
            assert target.is_relative_to(site_folder.resolve())
            assert target.stat().st_size
    assert "Mozilla Public License" in (site_folder / "NOTICE.txt").read_text()


def test_the_first_live_click_needs_under_7_and_a_half_mb(site_folder):
    files = [*kept_by(site_folder)["files"], "index.html", f"lessons/{AZUL}.html"]
    assert sum(len(gzip.compress((site_folder / name).read_bytes(), 6)) for name in files) < 7_500_000


def test_a_first_visit_fetches_only_a_few_scripts_and_style_sheets(site):
    page = site.new_page(service_workers="block")
    site.server.asked.clear()
    page.goto(site.url(AZUL, 2))
    site.wait(page)
    asked = {path.rpartition("/")[2] for path, _status in site.server.asked if path.endswith((".js", ".css"))}
    assert asked == {"all.css", "fonts.css", "main-button.js", "steps.js", "site.js", "worker.js"}


def test_one_visit_starts_python_once_and_is_enough_for_use_offline(site):
    page, workers = site.new_page(locale="ja-JP", height=720), []
    page.on("worker", lambda worker: workers.append(worker))
    page.goto(site.url())
    page.wait_for_url("**/lessons/ja/00_start.html#1")
    follow(page, "azul/00_in_ten_minutes")
    page.keyboard.press("PageDown")
    harness.from_menu(page, "English")
    page.wait_for_url(site.url(AZUL, 2))
    site.wait(page)
    expect(page).to_have_title("Azul in ten minutes")
    assert [found["id"] for found in Axe().run(page).response["violations"]] == []
    page.go_back()
    expect(page.locator("html")).to_have_attribute("lang", "ja")
    expect(page.locator("#place")).to_contain_text("2 /")
    page.go_forward()
    expect(page).to_have_title("Azul in ten minutes")
    site.wait_until_kept(page)
    assert len(workers) == 1
    assert not [asked for asked in site.server.asked if asked[1] >= 400 or asked[0].endswith(".svg")]
    browser = page.context.new_cdp_session(page)
    errors = browser.send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert {error["errorId"] for error in errors} <= {"in-incognito"}

    site.server.down = True
    browser.send("Network.clearBrowserCache")
    page.goto(site.url())
    page.wait_for_url("**/lessons/en/00_start.html#1")
    follow(page, "aurum/00_in_ten_minutes")
    page.keyboard.press("PageDown")
    site.wait(page)


@pytest.fixture(scope="module")
def rebuilt(tmp_path_factory):
    """Azul's first lesson with a new title, built with --cdn and no npm, and shown by --serve."""
    own = tmp_path_factory.mktemp("rebuilt")
    lesson = own / f"course/{AZUL}.ipynb"
    lesson.parent.mkdir(parents=True)
    text = (course_dir() / f"{AZUL}.ipynb").read_text(encoding="utf-8")
    lesson.write_text(text.replace("# Azul in ten minutes", "# Rebuilt"), encoding="utf-8")
    with harness.Server(
        "site", own / "site", "--dir", own / "course", "--cdn", "--serve", env={"PATH": ""}
    ) as server:
        assert server.origin.startswith("http://127.0.0.1:")
        assert "Rebuilt" in urllib.request.urlopen(server.url).read().decode()
        assert "another host, cdn.jsdelivr.net" in server.output
        assert server.stop(signal.SIGINT) == 0
    assert not list((own / "site").rglob("*.wasm"))
    return own / "site"


def answer_for_the_cdn(site, page):
    files = runtime.fetch()

    def answer(route):
        name = route.request.url.removeprefix(runtime.CDN)
        kind = "application/wasm" if name == runtime.WASM else "text/javascript"
        route.fulfill(body=files[name], content_type=kind, headers={"Access-Control-Allow-Origin": "*"})

    site.relays.append(runtime.CDN)
    page.context.route(f"{runtime.CDN}*", answer)


def test_a_rebuilt_site_reaches_a_visitor_whole_and_keeps_their_work(site, site_folder, rebuilt, tmp_path):
    page = site.open(AZUL, step=2)
    answer_for_the_cdn(site, page)
    widget(page).get_by_role("button", name="Next").click()
    expect(widget(page)).to_contain_text("Step 2 of", timeout=harness.PATIENCE * 1000)
    site.wait_until_kept(page)
    update = """async () => {
        const { installing, waiting, active } = await (await navigator.serviceWorker.ready).update();
        const worker = installing ?? waiting ?? active;
        while (!["activated", "redundant"].includes(worker.state))
            await new Promise((go) => (worker.onstatechange = go));
        return worker.state;
    }"""

    # Half uploaded: all but the lesson's page.
    site.server.folder = shutil.copytree(rebuilt, tmp_path / "half")
    shutil.copy(site_folder / f"lessons/{AZUL}.html", site.server.folder / f"lessons/{AZUL}.html")
    assert page.evaluate(update) == "redundant"

    site.server.folder, requests = rebuilt, []
    (rebuilt / f"lessons/{AZUL}.html").touch()
    page.on("request", lambda request: requests.append(request.url))
    page.reload()
    expect(page).to_have_title("Rebuilt")
    site.wait(page)
    expect(widget(page)).to_contain_text("Step 2 of")
    expect(page.locator("#menu")).to_contain_text("another host, cdn.jsdelivr.net")
    assert page.evaluate(update) == "activated"
    used = {url.removeprefix(site.url()) for url in requests if url.startswith("http") and ".html" not in url}
    assert runtime.CDN + runtime.WASM in used
    assert used <= set(kept_by(rebuilt)["files"])

    site.server.down = True
    page.goto(site.url())
    expect(page).to_have_title("Rebuilt")


def test_plain_http_has_no_service_worker_yet_works_and_notices_a_rebuild(site, site_folder, tmp_path):
    site.server.folder = shutil.copytree(site_folder, tmp_path / "site")
    lesson, version = tmp_path / f"site/lessons/{AZUL}.html", kept_by(site_folder)["version"].encode()
    os.utime(lesson, (1e9, 1e9))  # A browser takes so old a page from its cache, unasked.
    page = site.open(AZUL, step=2, host=harness.CLASSROOM_HOST)
    site.wait(page)
    assert page.evaluate("'serviceWorker' in navigator") is False
    page.goto("about:blank")
    lesson.write_bytes(lesson.read_bytes().replace(version, b"new").replace(b"<title>", b"<title>New "))
    page.goto(site.url(AZUL, 2, harness.CLASSROOM_HOST))
    expect(page).to_have_title("New Azul in ten minutes")


@pytest.mark.parametrize(
    "cause",
    [
        "this page from a folder",
        "no WebAssembly",
        "the wrong type",
        "allows the types .mjs",
        "could not start",
    ],
)
def test_where_python_cannot_run_it_shows_what_export_would_and_says_why(site, site_folder, cause):
    page, url = site.new_page(width=390, height=664), site.url(AZUL, 2)
    if cause == "this page from a folder":
        url = f"{(site_folder / f'lessons/{AZUL}.html').as_uri()}#2"
    elif cause == "no WebAssembly":
        page.add_init_script("delete window.WebAssembly")
    elif cause == "the wrong type":
        page.context.route(
            "**/*.js", lambda route: route.fulfill(response=route.fetch(), content_type="text/plain")
        )
    elif cause == "allows the types .mjs":
        page.context.route("**/*.mjs", lambda route: route.fulfill(status=404))
    else:
        page.context.route("**/*.wasm", lambda route: route.abort())
    page.goto(url)
    expect(page.locator(".why:visible")).to_contain_text(cause)
    walk = page.locator(".exercise:visible")
    page.get_by_role("button", name="Next").click()
    expect(walk.locator("small:visible")).to_contain_text("Step 2 of")
    assert walk.locator("img:visible").first.evaluate(
        "image => image.decode().then(() => image.naturalWidth)"
    )
    follow(page, "azul/00_in_ten_minutes")
    expect(page.locator(".why:visible")).to_contain_text(cause)
