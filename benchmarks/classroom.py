"""`present --share` with a class of simulated visitors and two real pages.

Run `python -m benchmarks.classroom`, or name some of start, arrive, clicks, bots, drills and roll after it.
The visitors run on the same computer as the server.
"""

import asyncio
import shutil
import statistics
import sys
import tempfile
import time
from contextlib import asynccontextmanager
from dataclasses import replace
from pathlib import Path
from random import Random

from playwright.async_api import async_playwright

from azul_aurum.app.course import contents
from azul_aurum.classroom.present.shared_class import SharedClass
from azul_aurum.storage.class_file import CLASS, SETTINGS, ClassFile, Settings
from azul_aurum.storage.in_memory import TextsInMemory
from azul_aurum.teach import Learner
from azul_aurum.teach.learning.learner import record_visit, with_known_mistakes
from azul_aurum.teach.learning.progress import Visit
from benchmarks.pupils import (
    DRILL,
    FOUR,
    MATCH,
    SHARED,
    STRONG,
    keep_clicking,
    megabytes,
    spread,
    write_bench,
)
from tests import tools
from tests.browser import harness
from tests.server.pages import Browser

LIVE = "body[data-state=ready] .step:not([hidden]) .aa-widget[data-live]"
TILE = ".aa-panel:not([data-key^=board]) .aa-spot[tabindex='0']:not([data-spot=M])"
DESTINATIONS = [
    ("en/azul/06_play.ipynb", 2),
    ("en/classroom/02_write_a_bot.ipynb", 9),
    ("en/azul/05_tactics.ipynb", 6),
]
SECONDS = 60


@asynccontextmanager
async def real_pages(count):
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(
            executable_path=tools.find("Chromium"), args=harness.CHROMIUM_FLAGS
        )
        try:
            yield [
                await (await browser.new_context(viewport={"width": 390, "height": 664})).new_page()
                for _ in range(count)
            ]
        finally:
            await browser.close()


async def everyone_leaves():
    await asyncio.gather(*(browser.close() for browser in Browser.made))
    Browser.made.clear()


async def timed(*things):
    began = time.monotonic()
    results = await asyncio.gather(*things)
    return results, time.monotonic() - began


async def open_really(page, address):
    await page.goto(address, wait_until="commit")
    await page.locator(LIVE).first.wait_for()


async def start():
    times = []
    for _run in range(5):
        async with real_pages(1) as (page,):
            began = time.monotonic()
            with harness.Server("present") as server:
                await open_really(page, server.url)
                times.append(time.monotonic() - began)
    print(
        f"From the command to a live front page: median {statistics.median(times):.1f} s, slowest {max(times):.1f} s"
    )


async def follow(page, earlier):
    gathering = await page.until(lambda: page.about["gathering"] != earlier and page.about["gathering"])
    await page.load(gathering["path"])
    await page.go_to(page.step_ids.index(gathering["step"]) + 1)


async def follow_really(page, path):
    await page.wait_for_url(f"**/{path}#*", wait_until="commit")
    await page.locator(LIVE).first.wait_for()


async def arrive():
    first = "en/azul/00_in_ten_minutes.ipynb"
    for size in (30, 200):
        with harness.Server("present", *SHARED) as server:
            async with real_pages(2) as real:
                teacher = await Browser.of_teacher(server)
                await teacher.open(first, files=True)
                await asyncio.sleep(20)  # The teacher shows the code, and pupils take out their phones.
                pages, seconds = await timed(
                    *(Browser(server).open(first, 2, files=True) for _pupil in range(size - 2)),
                    *(
                        open_really(page, f"{server.origin}/lessons/{first}?token={server.token}#2")
                        for page in real
                    ),
                )
                print(f"{size} arrive together: the last is live after {seconds:.1f} s")
                for path, step in DESTINATIONS:
                    lesson = await teacher.open(path, step)
                    _results, seconds = await timed(
                        *(follow(page, page.about["gathering"]) for page in pages[:-2]),
                        *(follow_really(page, path) for page in real),
                        lesson.ask(action="bring", step=lesson.step_ids[step - 1]),
                    )
                    print(f"  brought to {path}#{step}: {seconds:.1f} s")
            await everyone_leaves()


async def click_really(page, rng):
    end = time.monotonic() + SECONDS
    while time.monotonic() < end:
        await asyncio.sleep(rng.uniform(2, 6))
        for selector in (
            ".aa-spot[data-state=lit]:visible",
            f"{TILE}:visible",
            ".aa-actions .mod-primary:visible",
        ):
            if await page.locator(selector).count():
                await page.locator(selector).first.dispatch_event("click")
                break


@asynccontextmanager
async def class_at_tables():
    """Yield the server, and 198 simulated and 2 real pages, each at a four-player table."""
    with (
        tempfile.TemporaryDirectory() as folder,
        harness.Server("present", "--dir", write_bench(Path(folder)), *SHARED) as server,
    ):
        async with real_pages(2) as real:
            pages = [await Browser(server).open("bench.ipynb", FOUR) for _pupil in range(198)]
            for page in real:
                await open_really(page, f"{server.url}#{FOUR}")
            yield server, pages, real
        await everyone_leaves()


async def time_clicks(title, server, pages, real, *meanwhile):
    rng, waits, sizes = Random(0), [], []

    async def note(_page, seconds, size):
        waits.append(seconds)
        sizes.append(size)

    await asyncio.gather(
        *(keep_clicking(page, rng, SECONDS, note) for page in pages),
        *(click_really(page, rng) for page in real),
        *meanwhile,
    )
    print(f"{title}, in ms: {spread(waits)}")
    print(f"  a reply on the wire, in kB: {spread(sizes, 0.001)}")
    print("  memory in MB: {} proportional, {} resident".format(*megabytes(server)))


async def clicks():
    async with class_at_tables() as (server, pages, real):
        await time_clicks("Click to reply while 200 click", server, pages, real)


async def bots():
    rng, replies = Random(1), []

    async def wait_for_bot(page, seconds, _size):
        def is_bots_turn():
            return not page.view()["rows"]["actions"] and not page.controls()["hint"]["enabled"]

        if is_bots_turn():
            _results, more = await timed(page.until(lambda: not is_bots_turn()))
            replies.append(seconds + more)

    async with class_at_tables() as (server, pages, real):
        *players, matcher = pages[:31]
        await asyncio.gather(*(page.go_to(STRONG) for page in players), matcher.go_to(MATCH))
        for control, value in ("side 0", "strong"), ("games", 1200), ("play", ""):
            await matcher.use(control, value)
        playing = (keep_clicking(page, rng, SECONDS, wait_for_bot) for page in players)
        title = "The others, while 30 play the strong bot and one runs a match"
        await time_clicks(title, server, pages[31:], real, *playing)
        print(f"  the strong bot's reply, in ms: {spread(replies)}")


async def drills():
    async with class_at_tables() as (server, pages, real):
        await asyncio.gather(*(page.go_to(DRILL) for page in pages[:30]))
        await time_clicks("Everyone, while 30 do a drill", server, pages, real)


def simulated_learner(rng):
    """Someone who has been through Azul's lessons, with 60 answers to its drills, a quarter of them wrong."""
    learner = Learner()
    for step in (step for steps in contents.notebooks_of("azul") for step in steps if step.widgets):
        learner = record_visit(
            learner,
            Visit(step.lesson, f"{step.call} {step.number}", "mastered", step=step.seen),
            None,
            right=True,
        )
    for drill in rng.choices(contents.drill_steps("azul"), k=60):
        question = learner.next_question("azul", drill.topic, seed=rng.randrange(10**6))
        is_wrong = question.wrong_answers and rng.random() < 0.25
        learner = learner.answer(
            question, rng.choice(question.wrong_answers).answer if is_wrong else question.answer
        )
    return with_known_mistakes(learner)


async def roll():
    rng, folder = Random(0), Path(tempfile.mkdtemp())
    file = ClassFile(folder / "classes/0.sqlite3", is_new=True)
    live, learners = SharedClass("300", file), [simulated_learner(rng) for _learner in range(30)]
    live.saver.put(CLASS, SETTINGS, Settings.new("300").to_text())
    for number in range(300):
        storage, pupil = TextsInMemory(), live.enrol(f"{number}-1").id
        storage.learner().change(lambda new, number=number: replace(learners[number % 30], id=new.id))
        for key, text in storage.texts.items():
            live.saver.put(pupil, key, text)
    await live.saver.close(asyncio.create_task(live.saver.keep_saving()))
    with harness.Server("present", *SHARED, env={"AZUL_AURUM_DATA": str(folder)}) as server:
        async with real_pages(1) as (page,):
            await page.set_viewport_size({"width": 1280, "height": 720})
            await page.goto(server.teachers_url)
            await open_really(page, f"{server.origin}/")
            for when in ("as soon as the front page is live", "again"):
                began = time.monotonic()
                await page.goto(f"{server.origin}/lessons/en/class", wait_until="commit")
                await page.locator(".aa-sheet tr").nth(300).wait_for()
                print(f"The teacher's view of a roll of 300, {when}: {time.monotonic() - began:.1f} s")
                await page.goto("about:blank")
    shutil.rmtree(folder)


if __name__ == "__main__":
    parts = {each.__name__: each for each in (start, arrive, clicks, bots, drills, roll)}
    for name in sys.argv[1:] or parts:
        asyncio.run(parts[name]())
