"""The tutor's question of what you scored in a round of your own game. After a wrong answer, it goes on as a drill."""

from azul_aurum.app.base.actions import Close
from azul_aurum.app.base.controls import Button
from azul_aurum.app.base.screen import Screen
from azul_aurum.app.exercises.drill import DrillController, DrillState
from azul_aurum.core.language import _
from azul_aurum.teach.exercises.syllabus import Drill
from azul_aurum.teach.learning.streaks import Asked

LEAVE = "leave own score"


class OwnScoreView(DrillController):
    """A drill on top of a table, whose first question is given. It closes with the result True."""

    stored = False

    def __init__(self, drill: Drill, first: Asked) -> None:
        super().__init__(drill)
        self.start = self.state = DrillState(drill.seed, 1, first)

    def show(self, state: DrillState) -> Screen:
        screen = super().show(state)
        actions = [each for each in screen.rows.actions if each.style != "reset"]
        is_first = state.number == 1 and state.page == "question"
        if is_first:
            screen = screen._replace(status=_("Your score"))
        if (is_first and state.streak) or state.page in ("mended", "mastered"):
            leave = Button(LEAVE, _("Back to the game"), primary=True, on_click=lambda: Close(True))
            return screen.with_rows(actions=(*(each for each in actions if each.name != "onward"), leave))
        leave = Button(LEAVE, _("Back to the game"), on_click=lambda: Close(True))
        return screen.with_rows(actions=(leave, *(each for each in actions if each.name != "hint")))
