"""`azul-aurum present` on a projector. Any request to another host fails these tests, as it does all others."""

import re
import shutil

import psutil
import pytest
from playwright.sync_api import expect

from azul_aurum.classroom.notebooks import course_dir
from tests.browser import harness
from tests.classroom.toys import OWN_CELLS, write_course


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = write_course(tmp_path_factory.mktemp("course"))
    wait = f"import os, time\nwhile not os.path.exists({str(folder / 'go')!r}): time.sleep(0.05)"
    harness.write_notebook(folder / "en/slow.ipynb", harness.markdown("# Slow"), wait, "1 / 0", "6 * 7")
    names = "import os\nprint(os.environ['AZUL_AURUM_LESSON'], repr(os.environ['AZUL_AURUM_VISITOR']))"
    links = (
        "import ipywidgets\nipywidgets.HTML('<a href=slow.ipynb>here</a> <a href=absent.ipynb>absent</a>')"
    )
    harness.write_notebook(folder / "en/own.ipynb", *OWN_CELLS, names, links)
    harness.write_notebook(folder / "en/stops.ipynb", "import os; os._exit(1)")
    shutil.copy(course_dir() / "en/azul/00_in_ten_minutes.ipynb", folder / "en/real.ipynb")
    return folder


@pytest.fixture(scope="module")
def server(browser, folder):
    with harness.Server("present", "--dir", folder) as server:
        yield server


@pytest.fixture
def audience(browser, server):
    audience = harness.Audience(browser, server)
    yield audience
    audience.close()


def test_a_teacher_walks_through_a_lesson_and_on_to_the_next(audience):
    listening = psutil.Process(audience.server.process.pid).net_connections()
    assert {c.laddr.ip for c in listening if c.status == "LISTEN"} == {"127.0.0.1"}

    page = audience.open()
    assert page.locator("#stage").inner_text().split() == ["First", "lesson", "Welcome."]
    expect(page.get_by_role("button", name="Back")).to_be_disabled()
    page.get_by_role("button", name="Next").click()
    page.get_by_role("button", name="Count 0").click()
    expect(page.get_by_role("button", name="Count 1")).to_be_focused()
    for key, place in (
        ("ArrowRight", "2 / 4"),
        ("PageUp", "1 / 4"),
        ("PageDown", "2 / 4"),
        ("PageDown", "3 / 4"),
    ):
        page.keyboard.press(key)
        expect(page.locator("#place")).to_have_text(place)

    tall, last_line = page.get_by_role("button", name="Count 0"), page.get_by_text("<b>printed</b>")
    for width, height in (1280, 720), (1920, 1080):
        page.set_viewport_size({"width": width, "height": height})
        expect(last_line).to_be_in_viewport(ratio=0.99)
        harness.wait_until(
            lambda height=height: tall.bounding_box()["height"] > 0.7 * height, "a full screen"
        )
    page.set_viewport_size({"width": 390, "height": 700})
    harness.wait_until(lambda: tall.bounding_box()["height"] == 620, "a phone to scroll, not shrink")

    page.keyboard.press("PageDown")
    expect(page.locator("#stage").get_by_role("link")).to_have_text(["onwards"])
    page.get_by_role("link", name="onwards").click()
    expect(page.get_by_role("heading", name="Last step")).to_be_visible()
    page.get_by_role("button", name="Lessons").click()
    page.get_by_role("link", name="First lesson").click()
    page.get_by_role("button", name="Next").click()
    expect(page.get_by_role("button", name="Count 1")).to_be_visible()


def test_a_slow_lesson_shows_progress_and_a_failing_cell_says_so(audience, folder):
    page = audience.open("en/slow.ipynb", state="preparing")
    expect(page.get_by_role("status")).to_contain_text("Setting out the pieces")
    expect(page.get_by_role("heading", name="Slow")).to_be_visible()
    (folder / "go").touch()
    expect(page.locator("#stage").get_by_text("42")).to_be_visible()
    fault = "en/slow.ipynb, step 1, cell 3: ZeroDivisionError: division by zero"
    with pytest.raises(AssertionError, match=fault):
        audience.check()
    assert fault in audience.server.output

    harness.write_notebook(folder / "en/slow.ipynb", harness.markdown("# Mended"), "6 * 8")
    page.reload()
    expect(page.locator("#stage").get_by_text("48")).to_be_visible()


def test_a_teachers_own_notebook_shows_as_in_jupyterlab(audience, folder):
    stage = audience.open("en/own.ipynb").locator("#stage")
    expect(stage.locator("math")).to_have_count(4)
    expect(stage.get_by_role("link")).to_have_text(["here"])
    expect(stage.locator("strong")).to_have_text("strong")
    expect(stage.get_by_alt_text('A "board"')).to_be_visible()
    widths = "all => Promise.all(all.map(image => image.decode().then(() => image.width)))"
    assert stage.locator("img").evaluate_all(widths) == [40, 200]
    expect(stage).not_to_contain_text(re.compile("hidden value|IPython|outdated"))
    expect(stage).to_contain_text(f"{folder / 'en/own.ipynb'} ''")


def test_a_lesson_that_stops_python_is_not_tried_for_ever(audience):
    page = audience.open("en/stops.ipynb", state="failed")
    expect(page.get_by_role("button", name="Try again")).to_be_visible()
    assert "en/stops.ipynb, step 1, cell 1: A cell stopped Python" in audience.server.output


def test_every_step_of_the_lesson_that_teachers_project_fits_with_large_type(audience):
    page = audience.open("en/real.ipynb")
    for _ in range(page.locator(".step").count()):
        page.locator(".step[aria-busy=false]:visible").wait_for()
        expect(page.locator(".step:visible")).to_be_in_viewport(ratio=0.99)
        size = page.locator(".step:visible .prose").first.evaluate(
            "p => parseFloat(getComputedStyle(p).fontSize) * p.getBoundingClientRect().width / p.offsetWidth"
        )
        assert size >= 20, f"step {page.locator('#place').inner_text()} had to shrink"
        page.keyboard.press("PageDown")
    assert page.locator(".aa-stage").count() >= 3
