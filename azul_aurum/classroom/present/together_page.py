"""The server's own page at which people play together, and its widget."""

from nbformat.v4 import new_code_cell, new_markdown_cell

from azul_aurum.app.course.contents import TOGETHER
from azul_aurum.app.course.notebook_steps import OPENING
from azul_aurum.app.teaching.live_class import Member
from azul_aurum.app.teaching.register import named_learners
from azul_aurum.app.together.controller import TogetherController
from azul_aurum.app.together.desk import Classroom
from azul_aurum.app.together.table import Guest
from azul_aurum.classroom.lessons import Lesson
from azul_aurum.classroom.page import WHOLE_SCREEN
from azul_aurum.classroom.present.runs import Recipe
from azul_aurum.classroom.present.shared_class import SharedClass
from azul_aurum.core.language import _, get_language, speaking
from azul_aurum.draw.qr import qr_panel
from azul_aurum.widgets.hosting import current_host, hosted


def path(language: str) -> str:
    return f"{language}/{TOGETHER}"


def page(language: str) -> Lesson:
    with speaking(language):
        title = _("Play together")
        points = (
            _("Type your name and sit down. The first to sit chooses the game, and starts it."),
            _("Only you can see your cards. There is no Undo, so you choose a card twice to play it."),
            _("If your phone sleeps or the page reloads, you come back to your seat."),
            _("The menu has your own tutor, the rules, and the way to leave."),
        )
    text = f"## {title}\n\n" + "\n".join(f"- {point}" for point in points)
    cells = [new_markdown_cell(text, metadata={"tags": [WHOLE_SCREEN]}), new_code_cell()]
    return Lesson(path(language), language, title, [cells], TOGETHER)


def recipe(live: SharedClass, invitation: str) -> Recipe:
    """Return how to make each visitor's widget. `invitation` is the guests' address."""

    def make() -> object:
        host = current_host()
        shows_code = not (live.is_class or host.for_pupil)
        controller = TogetherController(
            live.lobby,
            host.visitor,
            invitation=qr_panel(invitation) if shows_code else None,
            classroom=_classroom(live) if live.is_class and not host.for_pupil else None,
        )
        if live.is_class and host.for_pupil:
            # A pupil has one name, which the teacher can see and change.
            controller.fixed_name = lambda: _chosen_name(live.members.get(host.visitor))
            controller.on_sitting = lambda name: live.join(host.visitor, name)
        return hosted(controller, TOGETHER)

    return Recipe(make)


def _classroom(live: SharedClass) -> Classroom:
    def pupils_here() -> list[Guest]:
        pupils = zip(live.pupils(), named_learners(live), strict=True)
        return [
            Guest(member.id, named.name)
            for (member, _learner), named in pupils
            if live.presence_of(member) != "away"
        ]

    lobby_page = path(get_language())
    return Classroom(pupils_here, lambda: live.bring_everyone(lobby_page, OPENING))


def _chosen_name(member: Member | None) -> str:
    return member.name if member and member.has_joined else ""
