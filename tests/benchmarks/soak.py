"""A class for a whole lesson, with mishaps: `python -m tests.benchmarks.soak [--minutes 45]`.

It passes if every answer is in its pupil's store, nobody loses a seat but to their own mishap, and no kernel is left.
"""

import argparse
import os
import random
import signal
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import psutil

from azul_aurum.widgets.shared_class import open_class
from azul_aurum.widgets.store import Store
from tests.benchmarks.classroom import (
    CLICK,
    LESSON,
    SHARE,
    TABLE,
    linger,
    move,
    processes,
    report,
    report_memory,
    visit,
)
from tests.browser import harness
from tests.browser.simulated import Simulated

DRILL = LESSON[0], 13
MISHAPS = {"reload": 4, "dropped connection": 4, "other lesson": 3, "killed kernel": 1, None: 88}


def member(name):
    return next(each for each in open_class().roll.now().members if each.name == name)


def kernel_of(server, name):
    store = str(Store(member(name).id).path)
    for kernel in server.kernels():
        with suppress(psutil.NoSuchProcess):
            if any(file.path == store for file in kernel.open_files()):
                return kernel
    raise AssertionError(f"{name} has no kernel")


class Pupil(Simulated):
    def __init__(self, server, number):
        super().__init__(server)
        self.name, self.chance = f"Pupil {number}", random.Random(number)
        self.answered = ""
        self.given, self.times, self.mishaps = [], [], Counter()

    def attend(self, until):
        try:
            self._attend(until)
        except Exception as error:
            print(f"{self.name}: {error!r}", flush=True)
            raise

    def _attend(self, until):
        self.open(*DRILL)
        self.ask("/class/name", name=self.name)
        while time.monotonic() < until:
            assert linger(self, self.chance.uniform(10, 20)), "lost the seat through no mishap of their own"
            self.times.append(self.work())
            if mishap := self.chance.choices(list(MISHAPS), list(MISHAPS.values()))[0]:
                before = self.scene
                self.suffer(mishap)
                self.open(*DRILL)
                assert self.scene["context"] == before["context"], f"not as it was left, after: {mishap}"
                self.mishaps[mishap] += 1
        assert not {"execute_input", "error"} & set(self.heard), "was sent code"
        self.close()

    def work(self):
        # Only a first try is stored, and a question's number begins its context.
        number = self.scene["context"].partition(" ")[0]
        if (keypad := self.scene["keypad"]) and number != self.answered:
            self.answered = number
            self.given.append(str(self.chance.randrange(100, 200)))
            return self.click(keypad["name"], self.given[-1])
        return self.click("onward" if "onward" in self.buttons() else "answer")

    def suffer(self, mishap):
        if mishap == "dropped connection":
            self.drop()
            time.sleep(self.chance.uniform(1, 30))
        elif mishap == "other lesson":
            self.open(*TABLE)
            move(self)
        elif mishap == "killed kernel":
            kernel_of(self.server, self.name).kill()
            assert not linger(self, 30), "was not told that the kernel had stopped"
            self.drop()

    def lost(self):
        stored = open_class().learner_of(member(self.name)).answers
        return (Counter(self.given) - Counter("".join(each.given) for each in stored)).total()


def watch(audience, until):
    """A real page plays on beside them. Returns how often it had to mend itself."""
    page, loads, due = audience.new_page(height=720), [], 0
    page.set_default_timeout(600_000)
    visit(audience, page, *TABLE)
    audience.wait(page)
    page.on("domcontentloaded", loads.append)
    while time.monotonic() < until:
        page.wait_for_timeout(15_000)
        page.keyboard.press("Shift")
        page.evaluate(CLICK)
        page.get_by_role("button", name="Undo").first.dispatch_event("click")
        if time.monotonic() > due:
            due = time.monotonic() + 300
            with suppress(psutil.NoSuchProcess):
                report_memory(audience.server)
    reloads = len(loads)
    page.goto("about:blank")
    return reloads


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--minutes", type=float, default=45)
    parser.add_argument("--visitors", type=int, default=30)
    args = parser.parse_args()
    with harness.chromium() as browser, harness.presenting(browser, *SHARE) as audience:
        server, until = audience.server, time.monotonic() + 60 * args.minutes
        os.environ["AZUL_AURUM_DATA"] = server.env["AZUL_AURUM_DATA"]
        pupils = [Pupil(server, number) for number in range(1, args.visitors)]
        with ThreadPoolExecutor(len(pupils)) as pool:
            attending = [pool.submit(pupil.attend, until) for pupil in pupils]
            disturbed = watch(audience, until)
        disturbed += sum(each.exception() is not None for each in attending)
        with suppress(AssertionError):
            harness.wait_until(lambda: not server.kernels(), "the kernels to go")
        left, running = len(server.kernels()), processes(server)
        server.stop(signal.SIGINT)
        left += sum(map(harness.is_alive, running))
        lost, complaints = (
            sum(pupil.lost() for pupil in pupils if pupil.given),
            server.output.partition("Ctrl+C here.")[2],
        )
    print(
        f"{args.minutes:g} minutes, {args.visitors} visitors: {dict(sum((p.mishaps for p in pupils), Counter()))}"
    )
    report("Click to answer", [each for pupil in pupils for each in pupil.times])
    print(f"The server said: {complaints.strip()}")
    given = sum(len(pupil.given) for pupil in pupils)
    verdict = "FAILED" if lost or disturbed or left or not given else "PASSED"
    print(f"{verdict}: {lost} of {given} answers lost, {disturbed} pupils disturbed, {left} kernels left")
    return verdict == "FAILED"


if __name__ == "__main__":
    raise SystemExit(main())
