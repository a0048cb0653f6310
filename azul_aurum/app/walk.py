"""Previous and Next over some steps."""

from collections.abc import Sequence

from azul_aurum.app.controller import Controller, Fold, Outcome
from azul_aurum.app.screen import Button, Screen
from azul_aurum.app.snapshots import Data
from azul_aurum.core.language import _
from azul_aurum.draw.motion.moves import Timing
from azul_aurum.draw.pictures import scene_picture
from azul_aurum.teach.exercises.model import Step


def reset_button() -> Button:
    return Button("reset", _("Reset"))


class WalkController(Controller[int]):
    """The state is the step on show."""

    layout = "exercise"

    def __init__(self, steps: Sequence[Step], heading: str = "") -> None:
        super().__init__(0)
        self.steps, self.heading = steps, heading
        self.can_be_mastered = len(steps) > 1

    def show(self, state: int) -> Screen:
        state = self._within_steps(state)
        (caption, scene), count = self.steps[state], len(self.steps)
        screen = Screen(scene_picture(scene), self.heading, caption, actions=(reset_button(),))
        screen = screen._replace(timing=Timing(self.steps[0].scene.subject, (state,)))
        if count == 1:
            return screen
        more = state + 1 < count
        return screen._replace(
            status=_("Step {number} of {count}", number=state + 1, count=count),
            actions=(
                Button("back", _("Previous"), state > 0),
                Button("next", _("Next"), more, more),
                reset_button(),
            ),
        )

    def after(self, state: int, control: str, value: str) -> int:
        step = self._within_steps(state)
        return {"back": step - 1, "next": step + 1, "reset": 0}[control]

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

    def unfolded(self) -> list[Fold]:
        return [Fold("", self.screens())]

    def unseen(self) -> object:
        return [(caption, scene.overlays) for caption, scene in self.steps]
