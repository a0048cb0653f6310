"""What `present` shows of a notebook."""

import json
import re
from base64 import b64decode

import pytest

from azul_aurum.app.course.notebook_steps import split_into_steps
from azul_aurum.classroom.notebooks import course_dir, visible_files
from tests.browser.harness import Server, markdown, write_notebook
from tests.server.lessons import QUESTION, TABLE, make_a_move, write_lesson, write_lessons
from tests.server.pages import Browser, in_a_loop

FIRST_MOVE = "def first(view, rng):\n    return view.legal_moves()[0]\n"


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return write_lessons(tmp_path_factory.mktemp("lessons"))


@pytest.fixture(scope="module")
def server(folder):
    unpickled = folder / "unpickled"
    write_lesson(
        folder / "own.ipynb",
        "widgets.azul_table(['person', 'person'])",
        f"import os\nclass Bot:\n    def __call__(self, view, rng): return view.legal_moves()[0]\n"
        f"    def __getstate__(self): return 1\n"
        f"    def __setstate__(self, state): open({str(unpickled)!r}, 'w').write(str(os.getpid()))\n"
        "widgets.azul_table(['person', Bot()], seed=1, pace='instant')",
        f"{FIRST_MOVE}widgets.match('azul', [first], editor=True)",
        "lab = widgets.azul_lab()\nlab",
        "lab.value = 'score=42'\nlab.observe(print, 'value')",
        f"import ipywidgets\nipywidgets.VBox([{QUESTION}, ipywidgets.IntSlider()])",
        "bots.play_games('azul', ['random'] * 2, games=1)[0].save('game.json')\nwidgets.replay('game.json')",
        "%matplotlib inline\nimport matplotlib.pyplot as plt\nplt.plot([1, 2]);",
    )
    write_lesson(
        folder / "faulty.ipynb",
        QUESTION,
        "1 / 0",
        "while True: print('x' * 999)",
        "6 * 7",
        "import os; os._exit(1)",
        "6 * 8",
    )
    write_lesson(folder / "edited.ipynb", "6 * 7")
    with Server("present", "--dir", folder) as server:
        yield server


def step_html(page, step):
    return page.html.split('<section class="step"')[step]


@in_a_loop
async def test_every_picture_that_is_saved_in_the_course_appears():
    with Server("present") as server:
        browser, seen = Browser(server), 0
        for path in visible_files(course_dir(), "*.ipynb"):
            page = await browser.open(path.as_posix())
            for number, cells in enumerate(
                split_into_steps(json.loads((course_dir() / path).read_bytes())["cells"]), 1
            ):
                saved = sum(
                    "image/png" in each.get("data", ()) for cell in cells for each in cell.get("outputs", ())
                )
                await page.go_to(number)
                html = step_html(page, number)
                assert html.count('src="data:image/png') + len(page.on_show) == saved, (path, number)
                assert all(page.scene(each)["tone"] != "fault" for each in range(len(page.on_show)))
                assert not re.search("aa-fault|aa-host-note", html), (path, number)
                seen += saved
            await page.disconnect()
        assert seen > 300
        assert "Traceback" not in server.output, server.output


@in_a_loop
async def test_a_page_holds_no_code_and_no_answer(server):
    page = await Browser(server).open("lesson.ipynb")
    assert not re.search("widgets|floor=MBB|Show the answer", page.html.partition("<body")[2])


@in_a_loop
async def test_a_notebooks_own_bot_plays_and_is_unpickled_only_in_a_worker(server, folder):
    page = await Browser(server).open("own.ipynb", 3)
    assert not (folder / "unpickled").exists()
    await make_a_move(page)
    await page.until(lambda: "Your turn" in page.scene()["message"])
    assert int((folder / "unpickled").read_text()) != server.process.pid


@in_a_loop
async def test_a_match_is_played_and_has_no_editor(server, tmp_path):
    page = await Browser(server).open("own.ipynb", 4)
    assert "open this lesson in JupyterLab" in page.controls()["no editor"]["label"]
    code = f"open({str(tmp_path / 'ran')!r}, 'w').close()"
    for control, value in ("code", code), ("side 0", code), ("games", 12), ("play", code):
        await page.use(control, value)
    await page.until(lambda: "12 games played" in page.alts()[0])
    assert not (tmp_path / "ran").exists()


@in_a_loop
async def test_cancel_keeps_a_long_matchs_games_so_far(server):
    page = await Browser(server).open("own.ipynb", 4)
    await page.use("games", 1200)
    await page.use("side 1", "greedy")
    await page.use("play")
    await page.until(lambda: re.search("[1-9][0-9]* games? played", page.alts()[0]))
    await page.use("cancel work")
    await page.until(lambda: page.scene()["message"].startswith("Stopped after"))


@in_a_loop
async def test_what_needs_a_kernel_says_so_and_our_own_widgets_stay_live(server):
    page = await Browser(server).open("own.ipynb", 5)
    assert "42" in " ".join(page.alts())
    await page.go_to(7)
    await page.answer(4)
    assert page.scene()["tone"] == "good"
    noted = [step for step in range(1, 10) if "open this notebook there" in step_html(page, step)]
    assert noted == [5, 7]


@in_a_loop
async def test_a_saved_game_and_a_plot_show(server):
    page = await Browser(server).open("own.ipynb", 8)
    assert page.view()["layout"] == "replay"
    assert 'src="data:image/png' in step_html(page, 9)
    assert "Line2D" not in page.html


@in_a_loop
async def test_a_failing_cell_is_named_and_the_rest_of_its_lesson_works(server):
    page = await Browser(server).open("faulty.ipynb", 2)
    faults = {
        3: "faulty.ipynb, step 3, cell 6: ZeroDivisionError: division by zero",
        4: "it showed too much",
        6: "A cell stopped Python",
    }
    for step, fault in faults.items():
        assert fault in step_html(page, step)
        assert fault in server.output
    assert "42" in step_html(page, 5)
    await page.answer(4)
    assert page.scene()["tone"] == "good"


@in_a_loop
async def test_an_edit_shows_on_reload_and_an_open_page_carries_on(server, folder):
    old = await Browser(server).open("edited.ipynb")
    write_notebook(folder / "edited.ipynb", markdown("# Mended"), "6 * 8")
    new = await Browser(server).open("edited.ipynb")
    assert ("42" in step_html(old, 2), "48" in step_html(new, 1)) == (True, True)
    assert "is_stale" not in await old.ask(action="watch", places=[])
    new.lesson = old.lesson
    assert (await new.ask(action="watch", places=[]))["is_stale"]


@in_a_loop
async def test_one_action_starts_a_lesson_afresh_and_each_step_can_undo_that(server):
    page = await Browser(server).open("lesson.ipynb", 3)
    start, played = page.alts(), await make_a_move(page)
    await page.go_to(2)
    await page.answer(4)
    page = await Browser(server).open("lesson.ipynb")
    await page.ask(action="afresh")
    await page.go_to(4)
    assert "notice" not in page.controls()
    await page.go_to(2)
    assert page.scene()["tone"] == "plain"
    await page.go_to(3)
    assert page.alts() == start
    await page.use("undo start again")
    assert page.alts() == played


@in_a_loop
async def test_a_file_goes_out_and_comes_back(server):
    page = await Browser(server).open("own.ipynb", 2)
    played = await make_a_move(page)
    content = (await page.use("save"))["file"]["content"]
    assert json.loads(b64decode(content))["format"] == 2
    await page.use("undo")
    assert page.alts() != played
    await page.send({**page.event("open"), "file": content})
    assert page.alts() == played


@in_a_loop
async def test_a_widget_without_a_seed_differs_for_each_pupil(tmp_path):
    write_lesson(tmp_path / "deals.ipynb", "widgets.azul_table(['person'] * 4)", TABLE)
    with Server("present", "--dir", tmp_path, "--share", "--address", "127.0.0.1") as server:
        ann, bo = [await Browser(server).open("deals.ipynb", 2) for _pupil in range(2)]
        assert ann.alts() != bo.alts()
        for page in (ann, bo):
            await page.go_to(3)
        assert ann.alts() == bo.alts()
