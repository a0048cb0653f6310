"""A site of a course whose steps a teacher has renamed, added, moved and removed."""

import json

import pytest
from playwright.sync_api import expect

from tests import edited_course as edit
from tests.browser import harness
from tests.browser.test_labs import close_dialog, text_field
from tests.games import DATA
from tests.tools import need

WIDGET = ".step:not([hidden]) .aa-widget"
LINKS = json.loads((DATA / "stored_1" / "links.json").read_bytes())


@pytest.fixture(scope="module")
def edited_site(tmp_path_factory):
    need("npm")
    course = edit.copy_course(tmp_path_factory.mktemp("course"))
    with edit.editing(course / "en/azul/07_scoring_lab.ipynb") as lab:
        lab[3:3] = edit.new_step("My own question")
        with edit.editing(course / "en/azul/08_ready_to_play.ipynb") as check:
            check += edit.cut_step(lab, "set-up-a-whole-table")
    (course / "en/aurum/06_scoring_lab.ipynb").unlink()
    shown = "en/00_start", "en/azul/07", "en/azul/08"
    return harness.build_site(tmp_path_factory.mktemp("site") / "site", *shown, "--dir", str(course))


@pytest.fixture
def site(browser, edited_site):
    with harness.visiting(browser, edited_site) as visitors:
        yield visitors


def test_links_from_release_2_open_their_positions_after_their_steps_have_moved_or_gone(site):
    page = site.new_page()
    places = [
        ("en/azul/07_scoring_lab", 3),
        *[("en/shared_links", None)] * 2,
        ("en/azul/08_ready_to_play", 2),
    ]
    for link, (lesson, step) in zip(LINKS, places, strict=False):
        page.goto(f"{site.url()}lessons/{link['address']}")
        expect(page.locator(WIDGET)).to_contain_text("This came from a shared link.", timeout=60000)
        expect(text_field(page.locator(WIDGET))).to_have_value(link["holds"])
        close_dialog(page.locator(WIDGET))
        assert page.url.startswith(site.url(lesson, step or ""))


def test_an_address_opens_a_step_by_its_id_or_its_number(site):
    page = site.open("en/azul/07_scoring_lab", step="keep-score-at-a-real-table")
    expect(page.locator(".step:not([hidden]) h2")).to_have_text("Keep score at a real table")
    page.evaluate("location.hash = 2")
    expect(page.locator(".step:not([hidden]) h2")).to_have_text("My own question")


def test_continue_leads_to_the_teachers_own_step(site):
    page = site.open("en/azul/07_scoring_lab", step=2)
    site.wait(page)
    page.locator(WIDGET).locator("[data-control=answer]").click()
    expect(page.locator(WIDGET).locator("[data-control=answer]:enabled")).to_have_count(0)
    page.goto(site.url("en/00_start"))
    page.get_by_role("link", name="Continue: My own question").click()
    expect(page.locator(".step:not([hidden]) h2")).to_have_text("My own question")
