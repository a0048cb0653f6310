"""What `azul-aurum present` decides before it serves anything."""

import re
import socket
from types import SimpleNamespace

import pytest

from azul_aurum import InvalidInput, cli
from azul_aurum.classroom import network
from azul_aurum.classroom.lessons import choose_lessons
from azul_aurum.classroom.page import lesson_html
from azul_aurum.classroom.present.assets import Assets
from azul_aurum.classroom.present.pages import ServedPages
from azul_aurum.classroom.user_copy import LEDGER
from tests.browser.harness import markdown, write_notebook
from tests.tools import make_link

COURSE = [
    "en/00_start",
    "en/azul/00_ten",
    "en/azul/01_setup",
    "en/aurum/00_ten",
    "ja/00_start",
    "ja/azul/00_ten",
]


@pytest.fixture
def folder(tmp_path):
    for name in COURSE:
        write_notebook(tmp_path / f"{name}.ipynb", markdown(r"# A \<i\>title\</i\>"), "secret = 1")
    return tmp_path


@pytest.mark.parametrize(
    ("names", "language", "expected"),
    [
        ([], "en", COURSE),
        ([], "ja", COURSE[4:] + COURSE[:4]),
        (["azul/00"], "ja", ["ja/azul/00_ten", "en/azul/00_ten"]),
        (["ＡＵＲＵＭ", r"en\azul\01_setup.ipynb"], "en", ["en/aurum/00_ten", "en/azul/01_setup"]),
    ],
)
def test_lessons_are_chosen_by_the_beginning_of_their_path(folder, names, language, expected):
    assert list(choose_lessons(folder, names, language)) == [f"{name}.ipynb" for name in expected]


@pytest.mark.parametrize(
    "junk",
    [
        b"",
        b"[]",
        b"{}",
        b'{"nbformat": 4, "cells": [1]}',
        b"\xff",
        b'{"nbformat": 9}',
        b'{"nbformat": 4, "nbformat_minor": "5", "metadata": {}, "cells": []}',
    ],
)
def test_every_problem_is_named(folder, junk):
    (folder / "en/azul/02_bad.ipynb").write_bytes(junk)
    with pytest.raises(InvalidInput, match=r"(?s)no lesson “chess”.*Cannot read .*02_bad.ipynb"):
        choose_lessons(folder, ["azul", "chess"], "en")


@pytest.mark.parametrize(
    ("names", "included"),
    [([], False), (["classroom"], False), (["classroom/0"], False), (["classroom", "classroom/03"], True)],
)
def test_the_teachers_guide_is_shared_only_by_name(names, included):
    guide = "en/classroom/03_teachers_guide.ipynb"
    assert not choose_lessons(None, names, "en")[guide].for_teacher
    shared = choose_lessons(None, names, "en", shared=True)
    assert shared[guide].for_teacher != included
    assert not shared["en/classroom/01_probability.ipynb"].for_teacher


def test_a_folder_with_only_the_guide_in_it_says_how_to_share_it(tmp_path):
    write_notebook(tmp_path / "classroom/03_teachers_guide.ipynb")
    with pytest.raises(InvalidInput, match="only if you name it: classroom/03_teachers_guide"):
        choose_lessons(tmp_path, ["classroom"], "en", shared=True)


def test_copies_of_the_course_share_their_stored_work_and_other_notebooks_do_not(folder):
    def keys(folder):
        return {lesson.key for lesson in choose_lessons(folder, ["00_start"], "en").values()}

    assert keys(folder) == {str(folder / language / "00_start.ipynb") for language in ("en", "ja")}
    (folder / LEDGER).touch()
    assert keys(folder) == keys(folder / "ja") == keys(None) == {"00_start.ipynb"}


@pytest.mark.parametrize("words", [["start", "--dir"], ["present", "--dir"], ["export"]])
@pytest.mark.parametrize("path", ["loop", "x" * 5000, "~nobody7/lessons"], ids=["loop", "long", "home"])
def test_a_path_that_cannot_be_is_refused(words, path, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    if path == "loop":
        make_link(tmp_path / "loop", "loop")
    assert cli.main([*words, path]) == 2
    assert [each.name for each in tmp_path.iterdir() if not each.is_symlink()] == []


def test_a_page_has_no_code_and_its_title_stays_text(folder):
    lessons = choose_lessons(folder, [], "en")
    pages = ServedPages(Assets(), "/", "")
    page = pages.lesson(lessons["ja/00_start.ipynb"], lessons, None, "owner").content.decode()
    assert '<html lang="ja"' in page
    assert "<title>A &lt;i&gt;title&lt;/i&gt;</title>" in page
    assert "secret" not in page
    assert set(re.findall('href="(/lessons/en/.*?)"', page)) == {"/lessons/en/00_start.ipynb"}  # its twin
    # The front page can link to a teacher's lesson that has no twin.
    assert '"aurum/00_ten.ipynb": "/lessons/en/aurum/00_ten.ipynb"' in page
    assert '"azul/00_ten.ipynb": "/lessons/ja/azul/00_ten.ipynb"' in page


def test_the_classroom_network_comes_before_virtual_ones(monkeypatch):
    adapters = {
        "lo": "127.0.0.1",
        "docker0": "172.17.0.1",
        "vEthernet (WSL)": "172.20.0.1",
        "Wi-Fi": "192.168.1.20",
        "unplugged": "10.0.0.2",
        "eth1": "169.254.3.4",
    }
    entries = {name: [SimpleNamespace(family=socket.AF_INET, address=ip)] for name, ip in adapters.items()}
    states = {name: SimpleNamespace(isup=name != "unplugged") for name in adapters}
    monkeypatch.setattr("psutil.net_if_addrs", lambda: entries)
    monkeypatch.setattr("psutil.net_if_stats", lambda: states)
    assert network.local_addresses() == ["192.168.1.20", "172.17.0.1", "172.20.0.1"]


def test_a_format_number_that_is_text_is_named(folder):
    (folder / "en/azul/02_bad.ipynb").write_text(
        '{"nbformat": 4, "nbformat_minor": "5", "metadata": {}, "cells": []}'
    )
    with pytest.raises(InvalidInput, match="format number is not a whole number"):
        choose_lessons(folder, [], "en")


@pytest.mark.parametrize(
    ("text", "base"),
    [
        ("/", ("", "/")),
        (" azul ", ("", "/azul/")),
        ("/a/b.c", ("", "/a/b.c/")),
        ("HTTPS://School.example:443/Azul", ("https://school.example", "/Azul/")),
        ("http://[::1]:8080", ("http://[::1]:8080", "/")),
    ],
)
def test_a_base_url_as_people_type_it(text, base):
    assert network.Base.parse(text) == base


@pytest.mark.parametrize(
    "text", ["school.example/azul", "ftp://a/", "/a/../b", "//a", "/a b", "/a?b", "http://"]
)
def test_a_base_url_that_is_not_one(text):
    with pytest.raises(InvalidInput, match="is not an address like"):
        network.Base.parse(text)


def test_the_menu_and_next_lesson_follow_the_courses_order():
    lessons = choose_lessons(None, ["en/azul"], "en")
    page = lesson_html(
        "lesson.html", next(iter(lessons.values())), lessons, lambda each: each.name, static="", mode="still"
    )
    onward, *menu = re.findall(r'href="azul/0(\d)', page.partition('id="ending"')[2])
    assert (onward, menu[:4]) == ("8", ["0", "8", "1", "2"])
