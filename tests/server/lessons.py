"""Small lessons to serve."""

from tests.browser.harness import markdown, write_notebook

SHARE = "--share", "--address", "127.0.0.1", "--teacher-link"
IMPORTS = "from azul_aurum import aurum, azul, bots, teach, widgets"
QUESTION = "widgets.predict('azul', 'floor', 'floor=MBB score=20')"
TABLE = "widgets.azul_table(['person', 'person'], seed=1)"
WALK = "widgets.walk('azul', 'moves', 'factories=RRRY/BBKW/YYYY/KKWW', moves='1R3, 2B2, 3Y4, 4K3')"


def write_lesson(path, *cells):
    """Each cell is a step of its own, after an opening step."""
    steps = [part for number, cell in enumerate(cells) for part in (markdown(f"## {number}", "step"), cell)]
    write_notebook(path, markdown(f"# {path.stem}"), IMPORTS, *steps)


def write_lessons(folder):
    """In `lesson.ipynb`, step 2 is a question whose answer is 4, step 3 a table, and step 4 a walk-through."""
    write_lesson(folder / "lesson.ipynb", QUESTION, TABLE, WALK)
    return folder


async def make_a_move(page):
    for kind in ("", "lit"):
        spots = [each for each in page.spots() if each["clickable"] and each["name"] != "M"]
        await page.use("spot", next(each["name"] for each in spots if not kind or each["state"] == kind))
    return page.alts()
