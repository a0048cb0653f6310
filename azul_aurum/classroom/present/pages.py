"""The pages, filled in. A lesson's page holds its text and its cells' outputs, but no code and no answer."""

import time
from collections.abc import Mapping
from typing import Literal, NamedTuple
from urllib.parse import quote

import segno
from nbformat import NotebookNode

from azul_aurum.classroom.lessons import Lesson, for_reader
from azul_aurum.classroom.page import lesson_html, render
from azul_aurum.classroom.present.assets import Assets, Body
from azul_aurum.classroom.present.library import class_page_path
from azul_aurum.classroom.present.runs import Run, code_version
from azul_aurum.core.language import _, speaking
from azul_aurum.frontend.joining import ALL_STYLES

Role = Literal["owner", "teacher", "pupil", "guest"]
"""Who a page is for. With `azul-aurum play`, everyone is a guest."""

_FRESH_SECONDS = 2
"""How long one page serves everybody. After that it is made again, in case a picture that it links to has changed."""


class _Made(NamedTuple):
    lesson: Lesson
    run: Run | None
    at: float
    body: Body


def _html(text: str) -> Body:
    return Body(text.encode(errors="replace"), "text/html")


class ServedPages:
    def __init__(self, assets: Assets, base: str, invitation: str) -> None:
        """`base` is the path that we are served under. In a shared class, `invitation` is the pupils' address."""
        self._assets, self._base, self._invitation = assets, base, invitation
        self._static = f"{base}static/{assets.version}/page/"
        self._frame = {"base": base, "static": self._static, "styles": [ALL_STYLES], "mode": "live"}
        self._made: dict[tuple[str, Role], _Made] = {}

    def address(self, lesson: Lesson) -> str:
        return f"{self._base}lessons/{quote(lesson.path)}"

    def lesson(self, lesson: Lesson, lessons: Mapping[str, Lesson], run: Run | None, role: Role) -> Body:
        """Return a lesson's page. Without a `run`, it shows the text and waits for the cells."""
        now = time.monotonic()
        self._made = {key: made for key, made in self._made.items() if now - made.at < _FRESH_SECONDS}
        made = self._made.get((lesson.path, role))
        if not (made and made.lesson is lesson and made.run is run):
            with speaking(lesson.language):
                body = _html(self._render(lesson, lessons, run, role))
            made = self._made[lesson.path, role] = _Made(lesson, run, now, body)
        return made.body

    def invitation(self, *, is_class: bool) -> Body:
        """Return the page to project while pupils come in."""
        code = segno.make_qr(self._invitation).svg_data_uri(border=2, light="white")
        text = _("Scan the code, or type this address.")
        title = _("Join the class") if is_class else _("Play together")
        return self._notice(title, text, _("Begin"), code=code, url=self._invitation)

    def error(self, status: int) -> Body:
        if status == 403:
            text = (
                _("It may have changed. Scan the new code, or type all of the address, with its token.")
                if self._invitation
                else _("It is in the window where the lessons were started.")
            )
            return self._notice(_("You need the whole address"), text, "")
        return self._notice(_("There is no such page"), _("That lesson is not on show."), _("Begin"))

    def _notice(self, title: str, text: str, link: str, *, code: str = "", url: str = "") -> Body:
        return _html(
            render("notice.html", **self._frame, title=title, text=text, link=link, code=code, url=url)
        )

    def _render(self, lesson: Lesson, lessons: Mapping[str, Lesson], run: Run | None, role: Role) -> str:
        results = iter(run or ())

        def outputs(_cell: NotebookNode) -> str:
            return f'<div class="aa-cell">{next(results).html}</div>' if run else ""

        linked = for_reader(lessons.values(), lesson.language)
        return lesson_html(
            "present.html",
            lesson,
            lessons,
            self.address,
            outputs,
            **self._frame,
            fonts=f"{self._static}../fonts/fonts.css",
            says=_words() | ({"invite": _("Show the code to join")} if role == "guest" else {}),
            notices=_notices(shared=bool(self._invitation)) | (_guests_notices() if role == "guest" else {}),
            role=role,
            is_preparing=run is None,
            class_page=self._base + "lessons/" + class_page_path(lesson.language),
            can_bring=not lesson.for_teacher,
            lesson={
                "version": self._assets.version,
                "path": lesson.path,
                "code": "" if run is None else code_version(lesson),
                "addresses": {name: self.address(each) for name, each in linked.items()},
            },
        )


def _words() -> dict[str, str]:
    return {
        "invite": _("Show the address for pupils"),
        "preparing": _("Getting ready…"),
        "nickname": _("Your nickname"),
        "join": _("Join"),
        "told": _(
            "Your teacher sees this name, your steps, your answers and your mistakes. "
            "Other pupils see only your name, if you play together."
        ),
        "returning": _("Been here before? Use the same name, and your teacher can give you your work back."),
        "bring": _("Bring everyone here"),
        "brought": _("They are on their way"),
        "register": _("Your class"),
        "afresh": _("Start this lesson again"),
        "not_you": _("Not you?"),
        "who": _("Who is learning?"),
        "who_why": _("Each learner on this device has their own work."),
        "someone_new": _("Someone new"),
    }


def _notices(*, shared: bool) -> dict[str, tuple[str, str, str]]:
    """Return a title, an explanation and any button, for each notice that can cover the page."""
    return {
        "full": (
            _("The class is full"),
            _("Every seat is taken. Keep this page open: it lets you in as soon as one is free."),
            "",
        ),
        "roll-full": (_("The class is full"), _("It has no room for another name. Tell your teacher."), ""),
        "removed": (_("You are not in this class"), _("Your teacher can let you back in."), ""),
        "crowded": (
            _("This page is paused"),
            _("You have too many pages of the lessons open."),
            _("Use this page"),
        ),
        "unreadable": (
            _("Your work cannot be opened just now"),
            _("The teacher's computer cannot read its disk. Keep this page open, and tell your teacher."),
            "",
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


def _guests_notices() -> dict[str, tuple[str, str, str]]:
    """Return the notices that must not speak of a class, for friends who have come to play."""
    full = _("There is no room just now"), _("Keep this page open: it lets you in as soon as there is."), ""
    return {
        "full": full,
        "roll-full": full,
        "lost": (_("Cannot reach the table"), _("Keep this page open. Your seat is kept for you."), ""),
        "moved": (_("The table has a new address"), _("Scan the new code."), ""),
    }
