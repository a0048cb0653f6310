"""Every step of a site against CPython: `python -m benchmarks.site_walk [FOLDER [LESSON ...]]`.

Each widget's words, controls, spots and SVG are compared at first, and after every click that masters an exercise.
"""

import sys

from benchmarks.site_speed import built
from tests.browser.harness import chromium, visiting
from tests.browser.twin import follow, twin_course


def main():
    failures = 0
    with built() as folder, chromium() as browser:
        for language in sorted(folder.glob("lessons/*")):
            pages = sorted(language.rglob("*.html"))
            names = [page.relative_to(language.parent).with_suffix("").as_posix() for page in pages]
            names = [name for name in names if name.startswith(tuple(sys.argv[2:]) or "")]
            with visiting(browser, folder) as site, twin_course() as course:
                page = site.open(names[0]) if names else None
                for name in names:
                    follow(page, name)
                    try:
                        done = [twin.master() for twin in course.steps(page, name)]
                        print(f"{name}: {len(done)} widgets, the same", flush=True)
                    except AssertionError as difference:
                        failures += 1
                        print(f"{name}, {page.url.partition('#')[2]}: DIFFERS {difference}", flush=True)
    return failures


if __name__ == "__main__":
    sys.exit(main())
