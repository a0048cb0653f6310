"""`azul-aurum play`, and the lobby of a shared class, over real sockets."""

import asyncio
import re
import subprocess
import sys

import pytest

from tests.browser import harness
from tests.server.lessons import SHARE, write_lessons
from tests.server.pages import Browser, in_a_loop

LOBBY = "en/together"


@pytest.fixture
def hosted():
    with harness.Server("play", "aurum", "--address", "127.0.0.1") as server:
        yield server
        assert "Traceback" not in server.output


async def seat(server, *names):
    pages = [await Browser(server).open(LOBBY) for _name in names]
    for page, name in zip(pages, names, strict=True):
        await page.sit_down(name)
        await page.use("tutor", "")
    return pages


def hand_of(page):
    return {spot["name"] for spot in page.spots() if re.fullmatch(r"[BCPSZ]\d+", spot["name"])}


@in_a_loop
async def test_a_table_outlasts_a_killed_server_and_a_tap_that_is_sent_again_counts_once(hosted):
    assert "key=" not in hosted.output
    assert (await Browser(hosted).get(f"lessons/{LOBBY}"))[0] == 403
    ann, *others = pages = await seat(hosted, "Ann", "Bo", "Cy")
    await ann.use("players", 3)
    await ann.use("start")
    hands = [await page.until(lambda page=page: hand_of(page)) for page in pages]
    assert [len(hand) for hand in hands] == [12] * 3
    assert len(set.union(*hands)) == 36
    await ann.use("spot", bid := min(hands[0]))
    await ann.send(request := ann.event("spot", bid))
    shown = ann.scene()["message"]
    await asyncio.to_thread(hosted.restart)
    for page in pages:
        await page.come_back()
    await ann.send(request)
    assert ann.scene()["message"] == shown
    for page, hand in zip(others, hands[1:], strict=True):
        assert hand_of(page) == hand
        for _tap in range(2):
            await page.use("spot", min(hand))
    await ann.until(lambda: "The bids are in" in ann.scene()["message"] or "lead" in ann.scene()["message"])
    assert hand_of(ann) == hands[0] - {bid}


@in_a_loop
async def test_the_bots_play_whichever_page_is_open_and_a_second_server_is_refused(hosted):
    (ann,) = await seat(hosted, "Ann")
    await ann.use("start")
    card = await ann.until(
        lambda: next((each["name"] for each in ann.spots() if each["state"] == "lit"), None)
    )
    for _tap in range(2):
        await ann.use("spot", card)
    await ann.until(lambda: ann.scene()["status"].startswith("Us 0 of"))
    command = [sys.executable, "-m", "azul_aurum", "play", "--address", "127.0.0.1", "--no-browser"]
    second = await asyncio.to_thread(subprocess.run, command, env=hosted.env, capture_output=True, text=True)
    assert (second.returncode, second.stderr.startswith("A table is open already, at")) == (2, True)
    assert not list(hosted.home.glob("AZUL_AURUM_DATA/classes/*"))


@in_a_loop
async def test_a_pupil_sits_down_under_the_name_that_the_teacher_sees(tmp_path):
    with harness.Server("present", "--dir", write_lessons(tmp_path), *SHARE) as server:
        ann = await Browser(server).open(LOBBY, name="Ann")
        await ann.until(lambda: not ann.controls()["name"]["enabled"])
        await ann.sit_down("Someone else")
        bo = await Browser(server).open(LOBBY)
        await bo.sit_down("Bo")
        assert bo.scene()["heading"] == "Ann and Bo"
        await bo.until(lambda: bo.about["name"] == "Bo")
