"""Tap through every step at three sizes, and report what a finger cannot reach. See tests/browser/phone.js."""

import argparse
import io
import sys
import tempfile
from collections import Counter
from contextlib import closing, contextmanager
from itertools import product
from pathlib import Path
from urllib.parse import quote

from PIL import Image, ImageDraw

from benchmarks.webkit import webkit
from tests.browser import harness, phone

COURSE = Path(__file__).parents[1] / "notebooks"
SHEET_WIDTH, SHEET_ROWS, LABEL_HEIGHT = 2400, 2, 28


def save_sheets(shots, stem):
    """Paste screenshots into contact sheets. Each of `shots` is a title and a PNG."""
    images = [(title, Image.open(io.BytesIO(png))) for title, png in shots]
    for _, image in images:
        image.thumbnail((780, 780))
    width, height = images[0][1].width + 8, images[0][1].height + LABEL_HEIGHT
    across = SHEET_WIDTH // width
    count = across * SHEET_ROWS
    for first in range(0, len(images), count):
        sheet = Image.new("RGB", (across * width, SHEET_ROWS * height), "gray")
        for number, (title, image) in enumerate(images[first : first + count]):
            x, y = number % across * width, number // across * height
            sheet.paste(image, (x, y + LABEL_HEIGHT))
            ImageDraw.Draw(sheet).text((x + 2, y + 1), title, "white")
        sheet.save(f"{stem}-{first // count + 1:02}.png")


@contextmanager
def serving(args, course):
    """Yield a new server, on which nothing has been done yet, and the pattern of its lessons' addresses."""
    if args.site:
        with harness.WebServer(args.site) as server:
            yield server, f"{server.origin}{quote(harness.SUB_PATH)}lessons/{{}}.html"
    else:
        with harness.Server("present", *(() if course == COURSE else ("--dir", course))) as server:
            yield server, f"{server.origin}/lessons/{{}}.ipynb?token={server.token}"


@contextmanager
def browsing(args, server, size):
    """Yield a finger on a new browser."""
    if args.webkit:
        with webkit(size, dark=args.dark) as finger:
            yield finger
    else:
        with harness.chromium() as browser, closing(harness.Visitors(browser, server)) as visitors:
            scheme = "dark" if args.dark else "light"
            yield phone.Finger(phone.hold(visitors, size, color_scheme=scheme, service_workers="block"))
            # A crash has been reported with its step already, and must not cost the other findings.
            visitors.problems[:] = [each for each in visitors.problems if not each.startswith("aa-fault")]


def chosen_steps(args, course, language):
    """Yield each lesson that is to be walked, and the ids of its steps if only some are."""
    folder, ending = (args.site / "lessons", ".html") if args.site else (course, ".ipynb")
    for file in sorted((folder / language).rglob(f"*{ending}")):
        name = file.relative_to(folder / language).as_posix().removesuffix(ending)
        for beginning, _, steps in (each.partition("#") for each in args.lessons or [""]):
            if name.startswith(beginning):
                yield f"{language}/{name}", steps and steps.split(",")


def walk_lessons(args, course, walk, size, language):
    """Walk one language at one size, and print each fault as it is found. Return any screenshots."""
    lessons, shots = list(chosen_steps(args, course, language)), []
    if not lessons:
        return []

    def on_screen(place, taps, faults):
        for fault in faults:
            print(f"{size} {place} {fault} (after {', '.join(taps) or 'opening'})", flush=True)
        if args.sheets and (faults or (args.every and len(taps) % args.every == 0)):
            title = f"{place} {len(taps)} {''.join(taps[-1:])}\n{'; '.join(faults)[:60]}"
            shots.append((title, finger.screenshot()))

    with serving(args, course) as (server, address), browsing(args, server, phone.SIZES[size]) as finger:
        for lesson, steps in lessons:
            finger.visit(address.format(lesson))
            for step in steps or finger.run("phone.steps()"):
                walk.step(finger, lesson, step, on_screen)
    return shots


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "lessons", nargs="*", help="beginnings of paths, such as aurum or azul/06#play,puzzles"
    )
    parser.add_argument("--size", choices=phone.SIZES, action="append", help="only this size")
    parser.add_argument("--lang", choices=("en", "ja"), action="append", help="only this language")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--taps", type=int, default=phone.Walk.taps, help="for each step")
    parser.add_argument(
        "--site", type=Path, help="walk what `azul-aurum site` wrote there, and not `present`"
    )
    parser.add_argument("--webkit", action="store_true", help="use WebKitGTK, and not Chromium")
    parser.add_argument("--dark", action="store_true")
    parser.add_argument("--sheets", type=Path, help="a folder for contact sheets of the faults")
    parser.add_argument("--every", type=int, help="the sheets also show the screen after every so many taps")
    args = parser.parse_args()
    walk = phone.Walk(args.seed, args.taps)
    with tempfile.TemporaryDirectory() as folder:
        courses = [args.site] if args.site else [COURSE, phone.write_endings(Path(folder))]
        for size, language in product(args.size or phone.SIZES, args.lang or ("en", "ja")):
            shots = [shot for course in courses for shot in walk_lessons(args, course, walk, size, language)]
            if shots:
                args.sheets.mkdir(parents=True, exist_ok=True)
                save_sheets(shots, args.sheets / f"{size}-{language}")
    kinds = Counter(fault.split(" ", 1)[1].partition(":")[0] for fault in walk.faults)
    print(f"{walk.steps_opened} steps and {walk.taps_made} taps. Reached: {dict(walk.reached)}")
    print(f"{len(walk.faults)} faults: {dict(kinds)}")
    return bool(kinds)


if __name__ == "__main__":
    sys.exit(main())
