"""`present`'s real kernels, forked or not, as a simulated pupil meets them."""

import shutil
from contextlib import closing

import nbformat
import psutil
import pytest

from azul_aurum.classroom.notebooks import course_dir
from tests.browser import harness
from tests.browser.simulated import Simulated

FIRST, SECOND = "en/azul/00_in_ten_minutes.ipynb", "ja/azul/00_in_ten_minutes.ipynb"
LOOK_AROUND = """
import matplotlib, numpy
from ipywidgets.widgets.widget import _instances
from azul_aurum.core.language import get_language
print("position" in globals(), len(_instances), get_language())
print(matplotlib.get_backend(), numpy.random.random())
"""


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("course")
    for lesson in FIRST, SECOND:
        (folder / lesson).parent.mkdir(parents=True)
        shutil.copy(course_dir() / lesson, folder / lesson)
    harness.write_notebook(folder / "own.ipynb", LOOK_AROUND)
    marked = nbformat.read(folder / FIRST, as_version=4)
    for output in (output for cell in marked.cells for output in cell.get("outputs", ())):
        output.metadata["image/png"]["stored_work"] = True
    nbformat.write(marked, folder / "answered.ipynb")
    return folder


def boards(pupil):
    return sum("scene" in state for state in pupil.models.values())


def look_around(pupil):
    pupil.open("own.ipynb", 1)
    return pupil.seat["outputs"][0][0]["data"]["text/plain"].split()


@pytest.mark.parametrize("no_fork", ["", "1"])
def test_a_kernel_is_kept_between_lessons_with_nothing_left_in_it(folder, no_fork):
    options = "--dir", folder, "--share", "--address", "127.0.0.1"
    with (
        harness.Server("present", *options, env={"AZUL_AURUM_NO_FORK": no_fork}) as server,
        closing(Simulated(server)) as pupil,
    ):
        assert pupil.load("answered.ipynb", 5) == []
        (picture,) = pupil.load(FIRST, 5)
        assert picture.startswith(b"\x89PNG")
        assert not server.kernels()

        pupil.go_live()
        (kernel,) = server.kernels()
        assert (kernel.ppid() == server.process.pid) == bool(no_fork)
        assert boards(pupil) == 1
        pupil.click("number", "77")
        answered, old_page = pupil.scene["context"], pupil.socket

        # A tab that stays open must not hear the next lesson run.
        pupil.socket = None
        pupil.open(SECOND, 3)
        assert not any(b"execute_input" in frame for frame in iter(old_page.recv, ""))
        old_page.shutdown()
        assert (boards(pupil), pupil.scene["lang"]) == (1, "ja")
        pupil.open(FIRST, 5)
        assert pupil.scene["context"] == answered
        pupil.open(SECOND, 1)
        *left, backend, number = look_around(pupil)
        assert left == ["False", "0", "en"]
        assert "inline" in backend
        assert server.kernels() == [kernel]

        if not no_fork:
            # After a teacher's own code comes a new kernel, with chance of its own.
            pupil.open(FIRST, 1)
            assert look_around(pupil)[-1] != number
            harness.wait_until(lambda: not harness.is_alive(kernel), "the old kernel to go")
        running = psutil.Process(server.process.pid).children(recursive=True)
        pupil.leave()
        server.stop()
        assert not any(map(harness.is_alive, running))
