"""How a site keeps a visitor's work: across tabs, from version 2.0, and when the browser may not keep it."""

import json
from urllib.parse import quote

import pytest
from playwright.sync_api import expect

from azul_aurum import load
from azul_aurum.storage.in_memory import TextsInMemory
from tests.browser import harness, phone
from tests.browser.twin import go_to
from tests.games import DATA

AZUL = "en/azul/00_in_ten_minutes"
SITE = quote(harness.SUB_PATH)
MARKED = ".aa-message:is(.aa-good, .aa-bad)"
REMINDER = "This browser may delete your work"

READ_DATABASE = """(site) => new Promise((resolve) => {
  indexedDB.open(`azul-aurum ${site}`).onsuccess = ({ target: { result: database } }) => {
    const store = database.transaction("texts").objectStore("texts");
    const [keys, texts] = [store.getAllKeys(), store.getAll()];
    texts.onsuccess = () => resolve(keys.result.map((key, index) => [key, texts.result[index]]));
    database.close();
  };
})"""
# Each tab answers when it hears the signal, which all of them do at once.
ANSWER_ON_SIGNAL = """(form) => {
  form.querySelector("input").value = "1";
  window.signal = new BroadcastChannel("answer");
  signal.onmessage = () => (signal.close(), form.requestSubmit());
}"""


def refuse_storage(page):
    """Turn storage off as a browser's settings would. An init script would not reach the worker."""
    refusal = """for (const name of ["localStorage", "indexedDB"]) Object.defineProperty(self, name, {
      get() { throw new DOMException("refused", "SecurityError"); } });"""
    page.add_init_script(f"{refusal} delete Navigator.prototype.serviceWorker;")
    page.context.route(
        "**/host/worker.js",
        lambda route: route.fulfill(body=refusal + route.fetch().text(), content_type="text/javascript"),
    )


def stored_texts(page):
    return dict(page.evaluate(READ_DATABASE, SITE))


def stored_learner(page):
    storage = TextsInMemory()
    storage.texts |= stored_texts(page)
    return storage.learner().now()


def question(site, page, kind):
    widget = go_to(page, f'predict("azul", "{kind}"')
    site.wait(page)
    return widget


def answer(widget):
    widget.locator(".aa-keypad input").fill("1")
    widget.locator(".aa-keypad input").press("Enter")
    widget.locator(MARKED).wait_for()


def test_two_tabs_that_answer_at_the_same_moment_lose_no_answer_even_over_plain_http(site):
    first = site.open(AZUL, step=2, host=harness.CLASSROOM_HOST)
    second = first.context.new_page()
    second.goto(first.url)
    assert not first.evaluate("isSecureContext")
    widgets = [question(site, first, "floor"), question(site, second, "tile")]
    for widget in widgets:
        widget.locator(".aa-keypad").evaluate(ANSWER_ON_SIGNAL)
    first.evaluate("new BroadcastChannel('answer').postMessage('')")
    for widget in widgets:
        widget.locator(MARKED).wait_for()
    assert sorted(each.kind for each in stored_learner(first).answers) == ["floor", "tile"]


def test_a_page_that_is_kept_for_back_ends_its_worker_and_comes_back_with_its_work(site):
    """Playwright turns the browser's keeping of pages off, so its two events are sent by hand."""
    page = site.open(AZUL, step=2)
    answer(question(site, page, "floor"))
    send = "name => setTimeout(() => dispatchEvent(new PageTransitionEvent(name, { persisted: true })))"
    with page.workers[0].expect_event("close"):
        page.evaluate(send, "pagehide")
    with page.expect_event("load"):
        page.evaluate(send, "pageshow")
    expect(question(site, page, "floor").locator(MARKED)).to_be_visible()


def test_work_that_version_2_left_in_local_storage_is_moved_whole(site):
    written = json.loads((DATA / "stored_1/browser.json").read_bytes())["storage"]
    old = {key.removeprefix("azul-aurum 1 /games/ "): text for key, text in written.items()}
    page = site.new_page()
    page.goto(f"{site.url()}NOTICE.txt")
    entries = {f"azul-aurum 1 {SITE} {key}": text for key, text in old.items()}
    page.evaluate("all => Object.assign(localStorage, all)", entries | {"azul-aurum 1 /other/ a": "b"})
    held = []
    page.context.route("**/python.zip", lambda route: held.append(route))
    page.goto(site.url(AZUL, 2))
    page.wait_for_function("Object.keys(localStorage).filter(key => key.includes(' 1 /')).length === 1")
    assert page.evaluate("localStorage['azul-aurum 1 /other/ a']") == "b"
    assert stored_texts(page) == old

    page.context.unroute("**/python.zip")
    answer(question(site, page, "tile"))
    assert stored_learner(page).answers[:-1] == load(DATA / "stored_1/learner.json").answers


@pytest.mark.parametrize("is_granted", [False, True])
def test_unsent_work_gets_a_reminder_unless_the_browser_promises_to_keep_it(site, is_granted):
    page = site.new_page()
    page.add_init_script(f"navigator.storage.persist = async () => (window.asked = true, {int(is_granted)})")
    page.add_init_script(f"navigator.storage.persisted = async () => {int(is_granted)}")
    page.goto(site.url(AZUL, 2))
    widget = question(site, page, "floor")
    assert not page.evaluate("window.asked")
    answer(widget)
    assert page.evaluate("window.asked")
    reminder = page.get_by_text(REMINDER).filter(visible=True)
    go_to(page, "widgets.drill")
    site.wait(page)
    expect(reminder).to_have_count(0)  # It would take the exercise's room.
    page.get_by_role("button", name="Skip").click()
    expect(page.get_by_text("You have reached the end of this lesson.")).to_be_visible()
    expect(reminder).to_have_count(0 if is_granted else 1)
    if not is_granted:
        reminder.get_by_role("button", name="Hand in").click()
        expect(page.get_by_label("Your name")).to_be_visible()
    page.goto(site.url("en/00_start", "progress"))
    site.wait(page)
    expect(reminder).to_have_count(0 if is_granted else 1)


def test_a_warning_about_storage_covers_no_control_on_a_phone(site):
    page = phone.hold(site, phone.SIZES["360x640"])
    refuse_storage(page)
    finger = phone.Finger(page)
    finger.visit(site.url(AZUL, "practise"))
    finger.run("phone.open('practise', 0)")
    phone.faults(page)
    finger.tap(*page.evaluate("phone.nextTap", "[data-control=hint]")["point"])
    expect(page.get_by_text("This browser cannot save your work")).to_be_visible()
    # The picture has to give the warning its room, once.
    assert [fault for fault in phone.faults(page) if not fault.startswith(("small text", "moved"))] == []


def test_an_early_click_on_a_screen_that_stored_work_replaces_is_dropped_with_a_notice(site):
    page, held = site.new_page(service_workers="block"), []
    page.goto(site.url(AZUL, 2))
    widget = question(site, page, "floor")
    answer(widget)
    page.context.route("**/python.zip", lambda route: held.append(route))
    page.reload()
    widget.locator("[data-control=hint]").dispatch_event("click")
    expect(widget.locator("[data-control=hint]")).to_have_attribute("data-pending", "")
    page.context.unroute("**/python.zip")
    site.wait(page)
    expect(widget.locator(".aa-notice")).to_contain_text("Please choose again.")


def test_a_full_disk_is_reported_and_the_work_is_stored_once_there_is_room(site):
    page = site.new_page()
    browser, origin = page.context.new_cdp_session(page), {"origin": site.server.origin}
    browser.send("Storage.overrideQuotaForOrigin", origin | {"quotaSize": 1})
    page.goto(site.url(AZUL, 2))
    answer(question(site, page, "floor"))
    expect(page.get_by_text("This browser cannot save your work")).to_be_visible()
    browser.send("Storage.overrideQuotaForOrigin", origin)
    answer(question(site, page, "tile"))
    expect(page.get_by_text("This browser cannot save your work")).to_be_hidden()
    assert [each.kind for each in stored_learner(page).answers] == ["floor", "tile"]
