"""Who gets in, and that no visitor can stop another. One class serves the whole file, and the last test ends it."""

import asyncio
import json
import signal
import socket
import sys
from contextlib import suppress

import aiohttp
import psutil
import pytest

from tests.browser.harness import Server, is_alive, wait_until
from tests.server.lessons import SHARE, make_a_move, write_lesson, write_lessons
from tests.server.pages import Browser, Page, Refused, in_a_loop


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = write_lessons(tmp_path_factory.mktemp("lessons"))
    started = f"open({str(folder / 'started')!r}, 'w').close()"
    hanging = (
        f"def hangs(view, rng):\n    open({str(folder / 'hanging')!r}, 'w').close()\n    while True: pass\n"
    )
    write_lesson(folder / "endless.ipynb", f"{started}\nimport time\nwhile True: time.sleep(0.01)")
    write_lesson(
        folder / "bots.ipynb",
        f"{hanging}widgets.azul_table([hangs, 'person'], pace='instant')",
        "import os\nwidgets.azul_table([lambda view, rng: os._exit(1), 'person'], pace='instant')",
        "widgets.azul_table(['greedy', 'person'], pace='instant')",
        "widgets.match('azul', [hangs])",
    )
    write_lesson(folder / "teachers_guide.ipynb", "'the key'")
    (folder / "marks.txt").write_text("private")
    return folder


@pytest.fixture(scope="module")
def server(folder):
    with Server("present", "--dir", folder, *SHARE) as server:
        yield server


async def check_that_a_classmate_can_work(server):
    page = await Browser(server).open("lesson.ipynb", 2)
    await page.answer(4)
    assert page.scene()["tone"] == "good"
    page = await page.browser.open("bots.ipynb", 4)
    await page.until(lambda: page.controls()["hint"]["enabled"])


@in_a_loop
async def test_a_stranger_needs_the_token(server):
    stranger = Browser(server)
    for address in (
        "",
        "?token=wrong",
        "?token=é",
        "join",
        "lessons/lesson.ipynb",
        "teacher",
        "teacher?key=guess",
    ):
        status, body = await stranger.get(address)
        assert (status, b"You need the whole address" in body) == (403, True)
    with pytest.raises(Refused, match="moved"):
        await Page(stranger).connect()
    assert (await stranger.get(f"?token={server.token.upper()}"))[0] == 200


@in_a_loop
async def test_a_pupil_gets_the_lessons_and_nothing_else(server):
    page, teacher = await Browser(server).open("lesson.ipynb"), await Browser.of_teacher(server)
    assert "teachers_guide" not in page.html
    for own in ("en/class", "teachers_guide.ipynb"):
        assert [(await each.get(f"lessons/{own}"))[0] for each in (teacher, page.browser)] == [200, 404]
        version = (await teacher.open(own)).lesson["code"]
        assert (await page.ask(action="show", place=[0, 0], lesson=own, version=version))["is_stale"]
    static = f"static/{page.lesson['version']}"
    for address in (
        "lessons/marks.txt",
        "lessons/..%2fmarks.txt",
        f"{static}/..%2f__init__.py",
        f"{static}/browser.py",
    ):
        assert (await page.browser.get(address))[0] == 404
    for action in ("bring", "afresh"):
        page = await page.browser.open("lesson.ipynb")
        with pytest.raises(Refused):
            await page.ask(action=action, step="0")


@in_a_loop
async def test_a_pupils_cookie_cannot_be_made_the_teachers(server):
    page = await Browser(server).open("lesson.ipynb")
    (cookie,) = page.browser.session.cookie_jar
    assert (cookie["httponly"], cookie["samesite"]) == (True, "Lax")
    forged = Browser(server, cookies=f"{cookie.key}={cookie.value.replace('pupil', 'teacher')}")
    assert (await forged.get("lessons/en/class"))[0] == 403


@in_a_loop
async def test_another_sites_sockets_and_posts_are_refused(server):
    browser = (await Browser(server).open("lesson.ipynb")).browser
    for origin in (None, "null", "http://other.test", "http://127.0.0.1:1"):
        with pytest.raises(aiohttp.WSServerHandshakeError, match="403"):
            await browser.session.ws_connect(f"{browser.root}socket", origin=origin)
    for address in ("", "socket", "lessons/lesson.ipynb", "teacher"):
        async with browser.session.post(browser.root + address) as response:
            assert response.status == 405


@in_a_loop
async def test_our_files_have_our_own_types(server):
    page = await Browser(server).open("lesson.ipynb", files=True)
    types = set()
    for address in page.browser.cached:
        async with page.browser.session.get(server.origin + address) as response:
            types.add((address.rpartition(".")[2], response.content_type))
    assert types == {("js", "text/javascript"), ("css", "text/css"), ("woff", "font/woff")}


NONSENSE = {
    "not JSON": "print(1)",
    "deep": "[" * 100_000,
    "a list": "[]",
    "bytes": b"\x7f" * 64,
    "oversized": json.dumps({"value": "x" * 4_000_000}),
    "no such action": {"action": "exec"},
    "no such place": {"action": "show", "place": [-1, 0]},
    "a place of lists": {"action": "watch", "places": [[[], {}]]},
    "a value that is no text": {"action": "event", "place": [1, 0], "control": "answer", "value": [1]},
    "a file that is not base 64": {"action": "event", "place": [1, 0], "control": "open", "file": "é"},
}


@pytest.mark.parametrize("kind", NONSENSE)
@in_a_loop
async def test_nonsense_closes_only_its_own_socket(server, kind):
    classmate, page = [await Browser(server).open("lesson.ipynb", 2) for _pupil in range(2)]
    message = NONSENSE[kind]
    with suppress(ConnectionError):
        if isinstance(message, bytes):
            await page.socket.send_bytes(message)
        else:
            await page.socket.send_str(
                message if isinstance(message, str) else json.dumps(page.request(**message))
            )
    assert await page.is_closed() == ""
    await classmate.answer(4)
    assert "Traceback" not in server.output, server.output


@in_a_loop
async def test_a_name_that_is_not_even_text_is_refused_or_kept_without_harm(server):
    page = await Browser(server).open("lesson.ipynb", 2)
    assert "refusal" in await page.ask(action="join", name="x" * 5000)
    await page.ask(action="join", name="\ud800<b>")
    await page.send({**page.answering(4), "value": "\ud800"})
    await page.answer(4)
    assert (page.scene()["tone"], page.warning) == ("good", "")


@in_a_loop
async def test_a_flood_waits_its_turn(server):
    classmate, flooder = [await Browser(server).open("lesson.ipynb", 3) for _pupil in range(2)]
    flood = [flooder.request(action="show", place=flooder.on_show[0]) for _request in range(5000)]
    for request in flood:
        await flooder.socket.send_json(request)
    await make_a_move(classmate)
    assert flood[-1]["number"] not in flooder._replies


@in_a_loop
async def test_a_page_that_never_reads_stops_nobody(server):
    page = await Browser(server).open("lesson.ipynb", 3)
    (cookie,) = page.browser.session.cookie_jar
    with socket.socket() as deaf:
        deaf.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1024)
        deaf.connect(("127.0.0.1", server.port))
        deaf.sendall(
            f"GET /socket?page=deaf HTTP/1.1\r\nHost: 127.0.0.1:{server.port}\r\nOrigin: {server.origin}\r\n"
            f"Cookie: {cookie.key}={cookie.value}\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
            "Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n".encode()
        )
        assert b" 101 " in deaf.recv(20)
        for _request in range(200):  # Their replies are many times what the two ends can hold.
            request = json.dumps(page.request(action="show", place=page.on_show[0])).ljust(200).encode()
            deaf.sendall(b"\x81\xfe" + len(request).to_bytes(2) + bytes(4) + request)
        await asyncio.sleep(0.5)
        await check_that_a_classmate_can_work(server)
        await make_a_move(page)


@in_a_loop
async def test_connections_that_stall_or_drop_stop_nobody(server):
    stalled = [socket.create_connection(("127.0.0.1", server.port)) for _connection in range(50)]
    for number, connection in enumerate(stalled):
        connection.sendall([b"", b"GET /lessons/les", b"\x16\x03\x01 not HTTP\r\n\r\n"][number % 3])
    await check_that_a_classmate_can_work(server)
    for connection in stalled:
        connection.close()
    assert "Traceback" not in server.output, server.output


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such limit.")
@in_a_loop
async def test_a_class_fits_under_a_macs_limit_of_256_open_files(folder):
    as_on_a_mac = "sh", "-c", 'ulimit -Sn 256 && exec "$0" -m azul_aurum "$@"', sys.executable
    with Server("present", "--dir", folder, *SHARE, command=as_on_a_mac) as server:
        idle = [socket.create_connection(("127.0.0.1", server.port)) for _connection in range(300)]
        try:
            await check_that_a_classmate_can_work(server)
            assert psutil.Process(server.process.pid).num_fds() > 300
        finally:
            for connection in idle:
                connection.close()


@in_a_loop
async def test_a_ninth_page_pauses_the_oldest(server):
    browser = Browser(server)
    pages = [await browser.open("lesson.ipynb") for _page in range(9)]
    assert await pages[0].is_closed() == "crowded"
    await pages[1].go_to(2)


@in_a_loop
async def test_a_bot_that_ends_its_process_is_reported(server):
    page = await Browser(server).open("bots.ipynb", 3)
    await page.until(lambda: "Python itself stopped" in page.scene()["message"])
    assert "continue" in page.controls()
    await check_that_a_classmate_can_work(server)


@in_a_loop
async def test_a_match_with_a_bot_that_hangs_can_be_cancelled(server, folder):
    page = await Browser(server).open("bots.ipynb", 5)
    await page.use("play")
    await asyncio.to_thread(wait_until, (folder / "hanging").exists, "the bot")
    await page.use("cancel work")
    await page.until(lambda: page.controls()["play"]["enabled"])
    (folder / "hanging").unlink()


@in_a_loop
async def test_an_endless_cell_and_hanging_bots_stop_nobody_and_end_with_the_server(server, folder):
    status, body = await Browser(server).get(f"lessons/endless.ipynb?token={server.token}")
    assert (status, b"Getting ready" in body) == (200, True)
    for _pupil in range(3):
        await Browser(server).open("bots.ipynb", 2)
    for mark in ("started", "hanging"):
        await asyncio.to_thread(wait_until, (folder / mark).exists, mark)
    await check_that_a_classmate_can_work(server)

    children = psutil.Process(server.process.pid).children(recursive=True)
    assert len(children) >= 4
    assert "Traceback" not in server.output, server.output
    if sys.platform == "win32":  # It cannot send Ctrl+C to just one program, so the server is killed.
        await asyncio.to_thread(server.stop)
    else:
        assert await asyncio.to_thread(server.stop, signal.SIGINT) == 0
    wait_until(lambda: not any(map(is_alive, children)), "its child processes to end")
    # A child that is still starting complains when its parent is killed.
    assert sys.platform == "win32" or "Traceback" not in server.output, server.output
