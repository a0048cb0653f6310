"""No click is lost or applied twice, and no class is lost."""

import asyncio
import csv
import sqlite3
import subprocess
import sys
from contextlib import closing

import psutil
import pytest

from tests.browser.harness import Server, is_alive, wait_until
from tests.server.lessons import SHARE, make_a_move, write_lessons
from tests.server.pages import Browser, Refused, in_a_loop

ROLL, REGISTER, CLASSES = range(3)
"""The widgets of the teacher's own page."""


@pytest.fixture
def shared(tmp_path):
    """A new class of its own."""
    with Server("present", "--dir", write_lessons(tmp_path / "lessons"), *SHARE) as server:
        yield server
        assert "Traceback" not in server.output, server.output


def command(server, *words):
    return subprocess.run(
        [sys.executable, "-m", "azul_aurum", *map(str, words)],
        env=server.env,
        capture_output=True,
        text=True,
        errors="replace",
    )


def class_file(server):
    (path,) = (server.home / "AZUL_AURUM_DATA/classes").glob("*.sqlite3")
    return path


async def teachers_page(server):
    page = await (await Browser.of_teacher(server)).open("en/class")
    await page.use("lesson", "", REGISTER)
    return page


def totals(page):
    return [row[:3] for row in page.scene(REGISTER)["sheet"]["rows"]]


@in_a_loop
async def test_a_click_that_is_sent_again_is_applied_once_even_by_a_new_server(shared):
    page, twin = [await Browser(shared).open("lesson.ipynb", 4) for _pupil in range(2)]
    click = {**page.event("next"), "context": None}
    await twin.use("next")
    await page.send(click)
    await page.disconnect()
    await page.connect()
    await page.send(click)
    assert page.scene()["message"] == twin.scene()["message"]

    address, children = shared.url, psutil.Process(shared.process.pid).children()
    await asyncio.to_thread(shared.restart)
    assert shared.url == address
    wait_until(lambda: not any(map(is_alive, children)), "the killed server's children to end")
    await page.connect()
    await page.send(click)
    assert page.scene()["message"] == twin.scene()["message"]
    await page.use("next")
    assert page.scene()["message"] != twin.scene()["message"]


@in_a_loop
async def test_a_half_made_move_outlasts_a_dropped_connection(shared):
    page = await Browser(shared).open("lesson.ipynb", 3)
    await page.use("spot", next(each["name"] for each in page.spots() if each["name"][0].isdigit()))
    await page.come_back()
    assert any(each["state"] == "chosen" for each in page.spots())


@in_a_loop
async def test_a_step_that_was_left_long_ago_comes_back_from_the_store(shared):
    page = await Browser(shared).open("lesson.ipynb", 3)
    played = await make_a_move(page)
    for steps, has_notice in ((2, 3), False), ((2, 4, 1, 3), True):
        for step in steps:
            await page.go_to(step)
        assert (page.alts(), "notice" in page.controls()) == (played, has_notice)


@in_a_loop
async def test_answers_orders_and_the_call_outlast_a_killed_server(shared):
    ann = await Browser(shared).open("lesson.ipynb", 3, name="Ann")
    played = await make_a_move(ann)
    teacher = await (await Browser.of_teacher(shared)).open("lesson.ipynb", 2)
    await teacher.use("hold", "yes")
    await teacher.ask(action="bring", step="0")
    call = await ann.until(lambda: ann.about["gathering"])
    await ann.go_to(2)
    await ann.answer(3)
    await asyncio.to_thread(shared.restart)

    await ann.come_back()
    assert (ann.about["name"], ann.about["gathering"], call["step"]) == ("Ann", call, "0")
    assert ann.scene()["message"].startswith("You answered: 3. Wait")
    assert "start again" not in ann.controls()
    await ann.use("start again")
    await teacher.come_back()
    assert teacher.scene()["status"] == "1 of 1 have answered."
    await teacher.use("reveal")
    await ann.until(lambda: ann.scene()["tone"] == "bad")
    await ann.go_to(3)
    assert ann.alts() == played


@in_a_loop
async def test_while_the_file_cannot_be_written_the_class_goes_on_and_loses_nothing(shared):
    ann = await Browser(shared).open("lesson.ipynb", 2, name="Ann")
    teacher = await (await Browser.of_teacher(shared)).open("lesson.ipynb", 2)
    with closing(sqlite3.connect(class_file(shared))) as other_program:
        other_program.execute("BEGIN IMMEDIATE")
        await teacher.use("hold", "yes")
        await ann.until(lambda: "answer" not in ann.controls())
        await ann.answer(3)
        assert "Wait for your teacher" in ann.scene()["message"]
        for said in (ann.warning, teacher.warning):
            assert "Another program is using" in said
            assert "full" not in said
    await asyncio.to_thread(wait_until, lambda: "being saved again" in shared.output, "saving")
    await asyncio.to_thread(shared.restart)
    await ann.come_back()
    assert (ann.scene()["message"][:21], ann.warning) == ("You answered: 3. Wait", "")


@in_a_loop
async def test_a_returning_pupil_gets_their_work_back_only_if_the_teacher_says_so(shared):
    before = await Browser(shared).open("lesson.ipynb", 3, name="Ann")
    start, played = before.alts(), await make_a_move(before)
    await before.disconnect()
    teacher = await teachers_page(shared)
    await teacher.until(lambda: "Ann" in teacher.scene(REGISTER)["status"])

    cheat = await Browser(shared).open("lesson.ipynb", 3, name="Ann")
    ann = await Browser(shared).open("lesson.ipynb", 2, name=" ann ")
    await ann.answer(4)
    assert cheat.alts() == start
    await teacher.until(lambda: "check 3 1" in teacher.controls(ROLL))
    await teacher.use("edit pupils")
    names = list(dict(teacher.controls(ROLL)["pupil"]["options"]).values())
    assert names[1:] == ["Ann (no. 1)", "Ann (no. 2)", "ann"]
    for control in "done", "check 2 1", "different", "check 3 1", "same":
        await teacher.use(control)
    assert list(teacher.controls(ROLL)) == ["edit pupils"]
    assert await ann.is_closed() == ""

    await asyncio.to_thread(shared.restart)
    for page in (ann, cheat):
        await page.come_back()
    assert (ann.about["name"], ann.about["who"]) == ("Ann", before.about["who"])
    await ann.go_to(3)
    assert (ann.alts(), cheat.alts()) == (played, start)
    assert totals(await teachers_page(shared)) == [["Ann (no. 1)", "1", "1"], ["Ann (no. 2)", "0", "0"]]


@in_a_loop
async def test_pupils_who_share_a_device_each_have_their_own_work(shared):
    page = await Browser(shared).open("lesson.ipynb", 3, name="Ann")
    start, played = page.alts(), await make_a_move(page)
    for to, sharers, expected in (1, ["Ann", "Owl 2"], start), (0, ["Ann", "Owl 2"], played):
        await page.socket.send_json(page.request(action="hand over", to=to))
        await page.is_closed()
        page = await page.browser.open("lesson.ipynb", 3)
        assert (page.about["sharers"], page.about["current"], page.alts()) == (sharers, to, expected)


@in_a_loop
async def test_seats_and_removal(tmp_path):
    with Server("present", "--dir", write_lessons(tmp_path), *SHARE, "--seats", 1) as server:
        ann, late = await Browser(server).open("lesson.ipynb", name="Ann"), Browser(server)
        await ann.browser.open("lesson.ipynb")
        with pytest.raises(Refused, match="full"):
            await late.open("lesson.ipynb")
        teacher = await teachers_page(server)
        await teacher.use("edit pupils")
        await teacher.use("pupil", 1)
        await teacher.use("remove")
        assert await ann.is_closed() == "removed"
        with pytest.raises(Refused, match="removed"):
            await ann.connect()
        bo = await late.open("lesson.ipynb")
        await teacher.use("remove")
        await bo.disconnect()
        await teacher.until(lambda: "0 of 2" in teacher.scene(REGISTER)["heading"])
        await ann.come_back()


@in_a_loop
async def test_classes_keep_apart_and_none_goes_unless_the_teacher_deletes_it(tmp_path):
    with Server("present", "--dir", write_lessons(tmp_path / "lessons"), *SHARE, "--class", "3B") as server:
        first_address, browser = server.url, Browser(server)
        await (await browser.open("lesson.ipynb", 2, name="Ann")).answer(4)

        second = command(
            server, "present", "--share", "--address", "127.0.0.1", "--no-browser", "--class", "３ｂ"
        )
        assert (second.returncode, f"being taught now, at {server.origin}/ " in second.stderr) == (2, True)

        await asyncio.to_thread(server.restart, "--class", "4A")
        assert (server.url != first_address, (await browser.get("join"))[0]) == (True, 403)
        await (await browser.open("lesson.ipynb", 2, name="Bo")).answer(3)

        await asyncio.to_thread(server.restart)
        assert server.url == first_address
        assert (await browser.open("lesson.ipynb")).about["name"] == "Ann"

        await asyncio.to_thread(server.restart, "--new-class")
        teacher = await teachers_page(server)
        listed = teacher.scene(CLASSES)["sheet"]["rows"]
        assert [(name[:9], pupils) for name, pupils, _day in listed] == [
            ("3B", "0"),
            ("3B (until", "1"),
            ("4A", "1"),
        ]
        await teacher.use("delete class", "", CLASSES)
        buttons = {each["label"]: name for name, each in teacher.controls(CLASSES).items()}
        for control in buttons["4A"], "dialog cancel", "dialog yes":
            await teacher.use(control, "", CLASSES)
        assert "Bo" in command(server, "report", "--class", "4a").stdout
        for control in buttons["4A"], "dialog yes":
            await teacher.use(control, "", CLASSES)
        assert teacher.scene(CLASSES)["dialog"] is None
        server.stop()

        assert "There is no class “4A”" in command(server, "report", "--class", "4A").stderr
        command(server, "report", "--class", listed[1][0], "--csv", tmp_path / "marks.csv")
        rows = list(csv.reader((tmp_path / "marks.csv").read_text("utf-8-sig").splitlines()))
        assert [row[:3] for row in rows[1:]] == [["Ann", "1", "1"]]
