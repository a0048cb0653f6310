"""Every step of a site against CPython: `python -m benchmarks.site_walk [FOLDER [LESSON ...]]`.

Each widget's words, controls, spots and SVG are compared at first, and after every click that masters an exercise.
"""

import sys
import zipfile

from azul_aurum.app.course import on_show
from benchmarks.site_speed import built
from tests.browser.harness import chromium, visiting
from tests.browser.twin import follow, twin_course


def follow_outline(folder):
    """Let CPython know just the lessons that the site has, which leaves out the teacher's guide."""
    with zipfile.ZipFile(next(folder.rglob("python.zip"))) as archive:
        on_show.show_json(archive.read("azul_aurum/web/outline.json").decode())


def main():
    failures = 0
    with built() as folder, chromium() as browser:
        follow_outline(folder)
        for language in sorted(folder.glob("lessons/*")):
            # The page that opens old shared links is no lesson.
            pages = sorted(page for page in language.rglob("*.html") if page.stem != "shared_links")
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
