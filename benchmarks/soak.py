"""A whole period with 200 simulated pupils, while the server is killed: `python -m benchmarks.soak [MINUTES]`.

Each pupil goes between a four-player table and a row of questions, and answers each question once. At the end, the
class's file must hold every answer that a pupil was shown the reply to, exactly once.
"""

import argparse
import asyncio
import sys
import tempfile
import time
from contextlib import closing
from pathlib import Path
from random import Random

from azul_aurum.classroom.present.shared_class import StoredClass
from azul_aurum.storage.class_file import ClassFile
from benchmarks.pupils import PAUSE, SHARED, megabytes, next_click, send_until_answered, spread
from tests.browser import harness
from tests.server.lessons import write_lesson
from tests.server.pages import Browser

QUESTIONS = 100
KILLS = (0.08, 0.16, 0.24, 0.32)
"""As shares of the period. The long stretch after the last one shows whether memory levels off."""
TABLE_STEP, FIRST_QUESTION = 2, 3


async def go_to(page, step):
    page.step, page.on_show = step, page.steps[step - 1]
    await send_until_answered(page, page.request(action="watch", places=page.on_show))
    await send_until_answered(page, page.request(action="show", place=page.on_show[0]))


async def work(page, rng, end, waits, pause):
    """Return the answers that were acknowledged."""
    answers = []
    while time.monotonic() < end:
        await asyncio.sleep(rng.uniform(0.5, 1.5) * pause)
        is_answering = rng.random() < 0.12 and len(answers) < QUESTIONS
        step = FIRST_QUESTION + len(answers) if is_answering else TABLE_STEP
        if step != page.step:
            await go_to(page, step)
        request, began = (
            page.answering(rng.randrange(12)) if is_answering else next_click(page, rng),
            time.monotonic(),
        )
        await send_until_answered(page, request)
        waits.append(time.monotonic() - began)
        assert page.scene()["tone"] != "fault", page.scene()["message"]
        if is_answering:
            answers.append(request["value"])
    return answers


async def watch_over(server, seconds, waits, kills):
    began, kills = time.monotonic(), list(kills)
    for tick in range(1, 26):
        await asyncio.sleep(began + tick * seconds / 25 - time.monotonic())
        minutes = (time.monotonic() - began) / 60
        print(f"{minutes:4.1f} min: {megabytes(server)[0]} MB; replies in ms: {spread(waits)}", flush=True)
        waits.clear()
        if kills and tick / 25 >= kills[0]:
            kills.pop(0)
            assert "Traceback" not in server.output, server.output
            await asyncio.to_thread(server.restart)
            print("The server was killed, and started again.")


async def main(minutes, count, pause, kills):
    floors = ["M" + "B" * (number % 6) for number in range(QUESTIONS)]
    questions = (
        f"widgets.predict('azul', 'floor', 'floor={floor} score={20 + n}')" for n, floor in enumerate(floors)
    )
    with tempfile.TemporaryDirectory() as folder:
        write_lesson(Path(folder, "soak.ipynb"), "widgets.azul_table(['person'] * 4)", *questions)
        with harness.Server("present", "--dir", folder, *SHARED) as server:
            pages = [
                await Browser(server).open("soak.ipynb", TABLE_STEP, name=f"Pupil {n}") for n in range(count)
            ]
            waits, end = [], time.monotonic() + 60 * minutes
            *given, _watched = await asyncio.gather(
                *(work(page, Random(number), end, waits, pause) for number, page in enumerate(pages)),
                watch_over(server, 60 * minutes, waits, kills),
            )
            assert "Traceback" not in server.output, server.output
            server.stop(harness.KILL)
            await asyncio.gather(*(browser.close() for browser in Browser.made))
            (path,) = server.home.glob("AZUL_AURUM_DATA/classes/*.sqlite3")
            with closing(ClassFile(path)) as file:
                pupils = StoredClass("", file).pupils()
            size = path.stat().st_size / 1e6
    stored = {member.name: [answer.given[0] for answer in learner.answers] for member, learner in pupils}
    wrong = [number for number, answers in enumerate(given) if stored[f"Pupil {number}"] != answers]
    print(f"{sum(map(len, given))} answers were acknowledged. The class's file has {size:.0f} MB.")
    print(f"Pupils on the roll: {len(stored)}. Pupils whose stored answers differ from those: {len(wrong)}")
    return bool(wrong) or len(stored) != count


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("minutes", nargs="?", type=float, default=45)
    parser.add_argument("--fast", action="store_true", help="40 pupils click every 0.6 s, with no kills")
    args = parser.parse_args()
    settings = (40, 0.6, ()) if args.fast else (200, PAUSE, KILLS)
    sys.exit(asyncio.run(main(args.minutes, *settings)))
