"""`present` goes by the notebooks as they are saved, and needs no cell to run for that."""

from tests import edited_course as edit
from tests.browser.harness import Server
from tests.server.pages import Browser, in_a_loop

LESSON = "en/azul/01_setup.ipynb"


@in_a_loop
async def test_continue_follows_a_step_that_is_added_and_then_renamed_while_the_server_runs(tmp_path):
    folder = edit.copy_course(tmp_path)
    with Server("present", "en/00_start", LESSON, "--dir", folder) as server:
        browser = Browser(server)
        with edit.editing(folder / LESSON) as cells:
            cells[4:4] = edit.new_step("Mine")
        page = await browser.open(LESSON, 2)
        await page.use("answer")
        with edit.editing(folder / LESSON) as cells:
            cells[4].source = "## Renamed"
            cells += edit.new_step("Never ends", "import time; time.sleep(600)")
        front = await browser.open("en/00_start.ipynb")
        link = front.controls()["continue"]
        assert link["label"].startswith("Continue: Renamed")
        assert link["step"] == f"cell-{cells[4].id}"
