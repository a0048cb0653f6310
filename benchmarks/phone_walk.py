"""Every step of a site on two phones, by touch: `python -m benchmarks.phone_walk FOLDER [LESSON ...]`.

It reports what scrolls sideways, is too small to tap or read, or is out of view after a tap.
"""

import argparse
import io
import re
import sys
from collections import Counter
from pathlib import Path

from PIL import Image, ImageDraw

from tests.browser import phone
from tests.browser.harness import chromium, visiting
from tests.browser.twin import follow

ACROSS, DOWN, LABEL = 6, 2, 16


def save_sheets(shots, stem):
    """`shots` has a title and a PNG for each screenshot."""
    for first in range(0, len(shots), ACROSS * DOWN):
        images = [(title, Image.open(io.BytesIO(png))) for title, png in shots[first : first + ACROSS * DOWN]]
        width, height = images[0][1].width + 8, images[0][1].height + LABEL
        sheet = Image.new("RGB", (ACROSS * width, DOWN * height), "gray")
        for number, (title, image) in enumerate(images):
            x, y = number % ACROSS * width, number // ACROSS * height
            sheet.paste(image, (x, y + LABEL))
            ImageDraw.Draw(sheet).text((x + 2, y + 2), title, "white")
        sheet.save(f"{stem}-{first // (ACROSS * DOWN) + 1:02}.png")


def walk(page, name, shots):
    """Yields each step's faults. `shots`, unless it is None, gains a picture of each step."""

    def look():
        if shots is not None:
            shots.append((f"{name}#{page.url.partition('#')[2]}", page.screenshot()))

    for number in range(1, page.locator(".step").count() + 1):
        if number > 1:
            page.evaluate(f"location.hash = {number}")
            page.locator(".step").nth(number - 1).wait_for()
        yield number, phone.try_step(page, look)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="what `azul-aurum site` wrote")
    parser.add_argument("lessons", nargs="*", help="the beginnings of their paths, such as ja/azul")
    parser.add_argument("--size", choices=phone.PHONES, help="only this phone")
    parser.add_argument("--sheets", type=Path, help="a folder for contact sheets")
    args = parser.parse_args()
    steps, kinds = 0, Counter()
    with chromium() as browser:
        for size in [args.size] if args.size else phone.PHONES:
            for language in sorted(args.folder.glob("lessons/*")):
                files = sorted(language.rglob("*.html"))
                names = [file.relative_to(language.parent).with_suffix("").as_posix() for file in files]
                if not (names := [name for name in names if name.startswith(tuple(args.lessons) or "")]):
                    continue
                shots = [] if args.sheets else None
                with visiting(browser, args.folder) as site:
                    page = phone.hold(site, phone.PHONES[size], service_workers="block")
                    page.goto(site.url(names[0]))
                    for name in names:
                        follow(page, name)
                        for number, faults in walk(page, name, shots):
                            steps += 1
                            kinds.update(
                                {re.match(r"[a-z ]+? in picture|[^:]+", fault)[0] for fault in faults}
                            )
                            for fault in faults:
                                print(f"{size} {name}#{number} {fault}", flush=True)
                if shots:
                    args.sheets.mkdir(parents=True, exist_ok=True)
                    save_sheets(shots, args.sheets / f"{size}-{language.name}")
    print(f"{steps} steps. Those with each kind of fault: {dict(kinds)}")
    return bool(kinds)


if __name__ == "__main__":
    sys.exit(main())
