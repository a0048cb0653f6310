"""`azul-aurum present` on a projector. Any request to another host fails these tests, as it does all others."""

import re
import shutil

import psutil
import pytest
from playwright.sync_api import expect

from azul_aurum.classroom.notebooks import course_dir
from tests.browser import harness
from tests.classroom.toys import OWN_CELLS
from tests.server.lessons import IMPORTS, QUESTION


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder, markdown = tmp_path_factory.mktemp("course"), harness.markdown
    harness.write_notebook(
        folder / "en/00_start.ipynb",
        markdown("# First lesson\nWelcome."),
        markdown(harness.START_BUTTON, "jupyter-only"),
        IMPORTS,
        markdown("## Answer\nWhat does it cost?", "step"),
        QUESTION,
        markdown("## Tall\nThis scrolls.", "step"),
        """from IPython.display import HTML\nHTML('<div id="tall" style="height: 620px"></div>')""",
        "print('<b>printed</b>')",
        markdown("## End\nGo [onwards](azul/01_next.ipynb#Last-step), not [astray](absent.ipynb).", "step"),
    )
    harness.write_notebook(
        folder / "en/azul/01_next.ipynb",
        markdown("# Second lesson", "step"),
        markdown("## Last step", "step"),
    )
    wait = f"import os, time\nwhile not os.path.exists({str(folder / 'go')!r}): time.sleep(0.05)"
    harness.write_notebook(folder / "en/slow.ipynb", markdown("# Slow"), wait, "6 * 7")
    harness.write_notebook(folder / "en/own.ipynb", *OWN_CELLS)
    shutil.copy(course_dir() / "en/azul/00_in_ten_minutes.ipynb", folder / "en/real.ipynb")
    return folder


@pytest.fixture(scope="module")
def server(browser, folder):
    with harness.Server("present", "--dir", folder) as server:
        yield server


def test_a_teacher_walks_through_a_lesson_and_on_to_the_next(audience):
    listening = psutil.Process(audience.server.process.pid).net_connections()
    assert {c.laddr.ip for c in listening if c.status == "LISTEN"} == {"127.0.0.1"}

    page = audience.open()
    assert page.locator("#stage").inner_text().split() == ["First", "lesson", "Welcome."]
    expect(page.get_by_role("button", name="Back")).to_be_disabled()
    page.get_by_role("button", name="Continue").press("Enter")
    assert "token" not in page.url
    page.get_by_label("Your answer").fill("4")
    page.keyboard.press("Enter")
    expect(page.locator(".aa-good")).to_be_visible()
    page.locator(".aa-widget").focus()
    for key, place in (
        ("ArrowRight", "2 / 4"),
        ("PageUp", "1 / 4"),
        ("PageDown", "2 / 4"),
        ("PageDown", "3 / 4"),
    ):
        page.keyboard.press(key)
        expect(page.locator("#place")).to_have_text(place)

    tall, last_line = page.locator("#tall"), page.get_by_text("<b>printed</b>")
    page.set_viewport_size({"width": 1920, "height": 1080})
    expect(page.get_by_text("This scrolls.")).to_have_css("font-size", "30px")
    page.set_viewport_size({"width": 390, "height": 664})
    assert tall.bounding_box()["height"] == 620
    last_line.scroll_into_view_if_needed()
    expect(last_line).to_be_in_viewport(ratio=0.99)

    page.keyboard.press("PageDown")
    expect(page.locator("#stage").get_by_role("link")).to_have_text(["onwards"])
    page.get_by_role("link", name="onwards").click()
    expect(page.get_by_role("heading", name="Last step")).to_be_visible()
    harness.from_menu(page, "First lesson")
    expect(page).to_have_title("First lesson")
    page.get_by_role("button", name="Continue").press("Enter")
    expect(page.locator(".aa-good")).to_be_visible()

    harness.from_menu(page, "Start this lesson again")
    expect(page.locator("#place")).to_have_text("1 / 4")
    page.get_by_role("button", name="Continue").press("Enter")
    expect(page.get_by_label("Your answer")).to_be_visible()


def test_a_slow_lesson_shows_its_text_and_then_its_outputs(audience, folder):
    page = audience.open("en/slow.ipynb", state="preparing")
    expect(page.get_by_role("status")).to_contain_text("Getting ready")
    expect(page.get_by_role("heading", name="Slow")).to_be_visible()
    (folder / "go").touch()
    expect(page.locator("#stage").get_by_text("42")).to_be_visible()


def test_a_teachers_own_notebook_shows_as_in_jupyterlab(audience, folder):
    stage = audience.open("en/own.ipynb").locator("#stage")
    expect(stage.locator("math")).to_have_count(4)
    expect(stage.locator("strong")).to_have_text("strong")
    expect(stage.get_by_alt_text('A "board"')).to_be_visible()
    widths = "all => Promise.all(all.map(image => image.decode().then(() => image.width)))"
    assert stage.locator("img").evaluate_all(widths) == [40, 200]
    expect(stage).not_to_contain_text(re.compile("hidden value|IPython|outdated"))


def test_every_step_of_the_lesson_that_teachers_project_fits_with_large_type(audience):
    page = audience.open("en/real.ipynb")
    for _ in range(page.locator(".step").count()):
        audience.wait(page)
        expect(page.locator(".step:visible")).to_be_in_viewport(ratio=0.99)
        expect(page.locator(".step:visible .prose").first).to_have_css("font-size", "20px")
        assert page.locator("#screen").evaluate("screen => screen.scrollHeight - screen.clientHeight") <= 1
        page.keyboard.press("PageDown")
    assert page.locator(".aa-stage").count() >= 3
