"""Our Voilà template, filled in. A page holds a lesson's prose; its widgets arrive once they have run."""

from collections.abc import Mapping
from itertools import count
from pathlib import Path
from urllib.parse import quote

import jinja2
import segno

from azul_aurum.classroom.lessons import Lesson
from azul_aurum.classroom.prose import code, menu, prose
from azul_aurum.core.language import _, get_language, speaking

TEMPLATE = Path(__file__).with_name("template")

_templates = jinja2.Environment(
    loader=jinja2.FileSystemLoader(TEMPLATE), autoescape=True, undefined=jinja2.StrictUndefined
)


def address(lesson: Lesson) -> str:
    return f"/lessons/{quote(lesson.path)}"


def _render(template: str, **values: object) -> str:
    return _templates.get_template(template).render(language=get_language(), **values)


def _words() -> dict[str, str]:
    return {
        "lessons": _("Lessons"),
        "steps": _("Steps"),
        "back": _("Back"),
        "next": _("Next page"),  # A walk-through on the page has a Next of its own.
        "close": _("Close"),
        "invite": _("Show the address for pupils"),
        "preparing": _("Setting out the pieces…"),
        "full": _("The class is full"),
        "full_why": _("Every seat is taken. Keep this page open: it lets you in as soon as one is free."),
        "closed": _("This lesson was put away"),
        "closed_why": _(
            "It was left alone for a while, or you opened another. You can go on from this step."
        ),
        "carry_on": _("Carry on"),
        "lost": _("Cannot reach the lessons"),
        "lost_why": _("Check that you are on the right network, and that the lessons have not been stopped."),
    }


def lesson_page(lesson: Lesson, lessons: Mapping[str, Lesson], *, config: object, shared: bool) -> str:
    numbers = count()
    steps = [
        [
            {"prose": prose(cell, lesson, lessons, address)}
            if cell.cell_type == "markdown"
            else {"slot": next(numbers), "code": code(cell)}
            for cell in step
            if cell.cell_type != "raw"
        ]
        for step in lesson.steps
    ]
    with speaking(lesson.language):
        return _render(
            "lesson.html",
            title=lesson.title,
            here=address(lesson),
            steps=steps,
            menu=menu((other for other in lessons.values() if other.language == lesson.language), address),
            words=_words(),
            config=config,
            shared=shared,
        )


def join_page(url: str) -> str:
    """For the projector, while pupils come in."""
    code = segno.make_qr(url).svg_data_uri(border=2, light="white")
    text = _("Scan the code, or type this address.")
    return _render("notice.html", title=_("Join the class"), text=text, code=code, url=url, link=_("Begin"))


def error_page(status: int) -> str:
    if status == 403:
        title = _("You need the whole address")
        text, link = _("Scan the code again, or type all of the address, with its token."), ""
    elif status == 404:
        title, text, link = _("There is no such page"), _("That lesson is not on show."), _("Begin")
    else:
        title, text, link = _("Something went wrong"), _("Please try again."), _("Begin")
    return _render("notice.html", title=title, text=text, link=link, code="", url="")
