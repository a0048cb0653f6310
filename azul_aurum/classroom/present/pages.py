"""The pages, filled in. A page holds a lesson's prose; its widgets arrive once they have run."""

from base64 import b64decode
from collections.abc import Mapping
from functools import cache, partial
from html import escape
from io import BytesIO
from typing import Any
from urllib.parse import quote

import segno
from nbformat import NotebookNode
from nbformat.v4 import new_code_cell, new_markdown_cell
from PIL import Image

from azul_aurum.classroom.lessons import Lesson
from azul_aurum.classroom.notebooks import START, WIDGET_VIEW
from azul_aurum.classroom.page import lesson_html, render
from azul_aurum.classroom.present.visitors import Pupil
from azul_aurum.classroom.prose import output_html
from azul_aurum.classroom.running import error_text
from azul_aurum.core.language import LANGUAGES, _, speaking
from azul_aurum.widgets.still import NOTE_HEIGHT

_FOR_VOILA = ("application/vnd.", "application/javascript", "application/pdf")

Output = dict[str, Any]


def _served(base: str) -> dict[str, str]:
    return {"base": base, "static": f"{base}static/", "mode": "live"}


def address(base: str, lesson: Lesson) -> str:
    return f"{base}lessons/{quote(lesson.path)}"


@cache
def registers() -> dict[str, Lesson]:
    """The teacher's own page in each language, by path. It lies beside the front page, for the sake of its links."""
    found = {}
    for language in LANGUAGES:
        code = f"__import__('azul_aurum').set_language({language!r})\n"
        code += "from azul_aurum.widgets.shared_class import register\nregister()"
        with speaking(language):
            title = _("Your class")
            text = f"## {title}\n\n" + _("This page shows names, so keep it off the projector.")
        path = f"{language}/class"
        found[path] = Lesson(path, language, title, [[new_markdown_cell(text), new_code_cell(code)]], START)
    return found


def for_the_page(output: NotebookNode, place: str) -> Output:
    if output.output_type == "error":
        return {"fault": f"{place}: {error_text(output)}"}
    data = {"text/plain": output.text} if output.output_type == "stream" else output.data
    if WIDGET_VIEW in data:
        data = {WIDGET_VIEW: data[WIDGET_VIEW]}  # Its stand-in picture would only slow the page down.
    elif data.keys() - {"text/plain"} and not any(mime.startswith(_FOR_VOILA) for mime in data):
        data = {"text/html": output_html(output)}
    return {"data": data, "metadata": output.get("metadata", {}), "trusted": True}


def saved_pictures(lesson: Lesson) -> dict[str, NotebookNode]:
    """By the number of their cell."""
    cells = enumerate(cell for step in lesson.steps for cell in step)
    return {str(number): picture for number, cell in cells if (picture := cell.metadata.get("picture"))}


def _stand_in(lesson: Lesson, cell: NotebookNode) -> str:
    """What a cell shows until it is live. Only the step on show fetches its picture."""
    picture = cell.metadata.get("picture")
    number = next((number for number, each in saved_pictures(lesson).items() if each is picture), None)
    if number is None:
        return ""
    try:
        width, height = Image.open(BytesIO(b64decode(picture.data["image/png"]))).size
    except (OSError, ValueError):
        return ""
    given = picture.metadata.get("image/png", {})
    if isinstance(wanted := given.get("width"), int) and wanted > 0:
        width, height = wanted, height * wanted // width
    if picture.data.get("text/plain", "").startswith("<Widget "):
        height -= NOTE_HEIGHT  # Its last line says to press Start, which this page does not have.
    return (
        f'<img class="saved" loading="lazy" src="?picture={number}" alt="{escape(str(given.get("alt", "")))}"'
        f' width="{width}" style="aspect-ratio: {width} / {height}">'
    )


def _words() -> dict[str, str]:
    return {
        "invite": _("Show the address for pupils"),
        "preparing": _("Setting out the pieces…"),
        "nickname": _("Your nickname"),
        "join": _("Join"),
        "told": _(
            "Your teacher sees this name, your steps, your answers and your mistakes. Other pupils do not."
        ),
        "bring": _("Bring everyone here"),
        "brought": _("They are on their way"),
        "register": _("Your class"),
        "not_you": _("Not you?"),
        "who": _("Who is learning?"),
        "who_why": _("Each learner on this device has their own work. Remember your number."),
    }


def _notices(*, shared: bool) -> dict[str, tuple[str, str, str]]:
    """For each state that covers the page: a title, an explanation, and any button."""
    return {
        "full": (
            _("The class is full"),
            _("Every seat is taken. Keep this page open: it lets you in as soon as one is free."),
            "",
        ),
        "removed": (_("You are not in this class"), _("Your teacher can let you back in."), ""),
        "closed": (
            _("This lesson is paused"),
            _("It was left alone for a while, or another was opened."),
            _("Carry on"),
        ),
        "failed": (
            _("This lesson keeps stopping"),
            _("The window where the lessons were started may say why."),
            _("Try again"),
        ),
        "lost": (
            _("Cannot reach the lessons"),
            _(
                "Keep this page open: it carries on when they are back. Check that you are on the right network."
            ),
            "",
        ),
        "moved": (
            _("The lessons have a new address"),
            _("Scan the new code.") if shared else _("It is in the window where the lessons were started."),
            "",
        ),
    }


def _learners(learner: Pupil) -> dict[int, str]:
    return {
        number: _("Learner {number}", number=number) if number <= learner.known else _("Someone new")
        for number in learner.choices
    }


def lesson_page(
    lesson: Lesson,
    lessons: Mapping[str, Lesson],
    *,
    config: object,
    learner: Pupil | None,
    base: str = "/",
    joining: bool = False,
    teaching: bool = False,
) -> str:
    """There is a learner only in a shared class."""
    with speaking(lesson.language):
        return lesson_html(
            "present.html",
            lesson,
            lessons,
            partial(address, base),
            partial(_stand_in, lesson),
            **_served(base),
            says=_words(),
            config=config,
            notices=_notices(shared=learner is not None),
            learner=learner,
            joining=joining,
            teaching=teaching,
            register=address(base, registers()[f"{lesson.language}/class"]),
            bring=lesson.path if lesson.path in lessons and not lesson.for_teacher else "",
            learners=_learners(learner) if learner else {},
        )


def join_page(base: str, url: str) -> str:
    """For the projector, while pupils come in."""
    code = segno.make_qr(url).svg_data_uri(border=2, light="white")
    text = _("Scan the code, or type this address.")
    return render(
        "notice.html",
        **_served(base),
        title=_("Join the class"),
        text=text,
        code=code,
        url=url,
        link=_("Begin"),
    )


def error_page(base: str, status: int, *, shared: bool) -> str:
    if status == 403:
        title, link = _("You need the whole address"), ""
        text = (
            _("It may have changed. Scan the new code, or type all of the address, with its token.")
            if shared
            else _("It is in the window where the lessons were started.")
        )
    elif status == 404:
        title, text, link = _("There is no such page"), _("That lesson is not on show."), _("Begin")
    else:
        title, text, link = _("Something went wrong"), _("Please try again."), _("Begin")
    return render("notice.html", **_served(base), title=title, text=text, link=link, code="", url="")
