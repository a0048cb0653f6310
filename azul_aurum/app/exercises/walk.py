"""A walk-through: pictures with captions, which the main button shows one after another."""

from collections.abc import Sequence

from azul_aurum.app.base.abilities import Outcome
from azul_aurum.app.base.actions import Action
from azul_aurum.app.base.controller import Controller
from azul_aurum.app.base.controls import Button
from azul_aurum.app.base.screen import Screen
from azul_aurum.app.base.snapshots import Data
from azul_aurum.app.base.static_copy import StaticSection
from azul_aurum.core.language import _
from azul_aurum.draw.motion.moves import Timing
from azul_aurum.draw.pictures import scene_picture
from azul_aurum.teach.exercises.model import Step
from azul_aurum.teach.exercises.subjects import names_of


def reset_button(on_click: Action) -> Button:
    """Return the button that starts an exercise again. A lesson's page offers it in its menu."""
    return Button("reset", _("Start again"), on_click=on_click, style="reset")


class WalkController(Controller[int]):
    """Shows a walk-through. Its state is the index of the picture on show."""

    layout = "exercise"

    def __init__(self, steps: Sequence[Step], heading: str = "") -> None:
        super().__init__(0)
        self.steps, self.heading = steps, heading
        self.can_be_mastered = len(steps) > 1

    def show(self, state: int) -> Screen:
        screen = self.page(state)
        return screen.with_actions(reset_button(lambda: 0)) if len(self.steps) > 1 else screen

    def page(self, step: int) -> Screen:
        """Return one picture with Previous and Next but no Start again, for an exercise that shows its working."""
        step = self._within_steps(step)
        (caption, scene), count = self.steps[step], len(self.steps)
        timing = Timing(self.steps[0].scene.subject, (step,), names=names_of(scene.subject))
        screen = Screen(scene_picture(scene), self.heading, caption, timing=timing)
        if count == 1:
            return screen
        actions = []
        if step > 0:
            actions.append(Button("back", _("Previous"), on_click=lambda: step - 1))
        if step + 1 < count:
            actions.append(
                Button("next", _("Next"), primary=True, on_click=lambda: step + 1, style="next-step")
            )
        status = _("Step {number} of {count}", number=step + 1, count=count)
        # Each picture is a context of its own, so that a double tap on Next does not pass over one.
        return screen._replace(status=status).with_actions(*actions).in_context(step)

    def _within_steps(self, step: int) -> int:
        """Return the step, or the last one if it was stored by a version whose working had more."""
        return min(step, len(self.steps) - 1)

    def outcome(self, before: int, state: int) -> Outcome:
        return Outcome("mastered" if state + 1 == len(self.steps) else "tried")

    def to_data(self, state: int) -> Data:
        return {"kind": "walk", "step": state}

    def from_data(self, data: Data) -> int:
        return int(data["step"])

    def screens(self) -> tuple[Screen, ...]:
        return tuple(map(self.show, range(len(self.steps))))

    def static_sections(self) -> list[StaticSection]:
        return [StaticSection("", self.screens())]

    def hidden_answer(self) -> object:
        return [(caption, scene.overlays) for caption, scene in self.steps]
