"""Hint and Review, for any widget that shows a game."""

from collections.abc import Sequence
from typing import Any

import ipywidgets

from azul_aurum.core.language import _, sentences
from azul_aurum.records import Record
from azul_aurum.teach.coach.hints import Advice, estimate, hints
from azul_aurum.teach.coach.review import open_turns, review
from azul_aurum.widgets.base import Widget
from azul_aurum.widgets.coach.notes import hint_notes, notes_html, with_letters
from azul_aurum.widgets.coach.reviewer import LEAVE, Reviewer
from azul_aurum.widgets.controls import ActionBar, set_visible
from azul_aurum.widgets.job import Job, Progress
from azul_aurum.widgets.screen import Action, Screen


class CoachedWidget(Widget):
    """While a review is open it takes the controller's place, and the game waits untouched.

    A subclass lays out `coach_buttons`, `whose`, `job` and `notes`, and hides its own tools while `reviewer`.
    Its controller has `record`, `names`, `people` and `hintable`: the position, if its mover may see a hint.
    """

    def __init__(self, controller: Any) -> None:
        super().__init__(controller)
        self.reviewer: Reviewer | None = None
        self.hints: list[Advice] = []
        self._asked: Any = None
        """The position that the hints are for."""
        self._first = controller.record.first
        self.job, self.notes = Job(self), ipywidgets.HTML()
        self.coach_buttons = ActionBar(self.press)
        self.whose = self.watch(ipywidgets.Dropdown(description=_("Moves of")), self._review)

    def click(self, spot: str) -> None:
        with self.guard():
            (self.reviewer or self.controller).click(spot)

    def press(self, action: str) -> None:
        with self.guard():
            if action == "hint":
                self._hint()
            elif action == "review":
                self._review((self.controller.people or [0])[0])
            elif action == LEAVE:
                self.job.cancel()
                self.reviewer = None
            else:
                (self.reviewer or self.controller).press(action)

    def compose(self) -> Screen:
        if self._asked is not None and self._asked is not self.controller.hintable:
            self._drop_hints()
        if self._first is not (first := self.controller.record.first):
            # Another game has been opened, so any review under way is of the wrong one.
            self._first, self.reviewer = first, None
            self.job.cancel()
        if self.reviewer:
            return self.reviewer.screen()
        screen: Screen = self.controller.screen()
        if not self.hints:
            return screen
        said = _("Hints are below: their reasons are facts, but their values are estimates.")
        return with_letters(screen, self.hints)._replace(message=sentences(screen.message, said))

    def update(self, screen: Screen) -> None:
        game, reviewer = self.controller, self.reviewer
        finished = game.record.game.is_over and not any(a.primary and a.enabled for a in screen.actions)
        self.coach_buttons.show(
            [
                Action("hint", _("Hide hint") if self.hints else _("Hint"), game.hintable is not None),
                Action("review", _("Review"), any(open_turns(game.record)), finished),
            ]
        )
        self.notes.value = notes_html(reviewer.notes() if reviewer else hint_notes(self.hints))
        set_visible(self.whose, reviewer is not None and reviewer.retry is None)
        if reviewer and not self.job.running:
            self.whose.options = [(name, seat) for seat, name in enumerate(reviewer.names)]
            self.whose.value = reviewer.review.seat

    def close(self) -> None:
        if self.comm is not None and self.children:
            self.job.cancel()
        super().close()

    def _drop_hints(self) -> None:
        if self._asked is not None:
            self.job.cancel()
        self._asked, self.hints = None, []

    def _hint(self) -> None:
        shown, game, names = self.hints, self.controller.hintable, self.controller.names
        self._drop_hints()
        if shown or game is None:
            return
        view, self._asked = game.view(game.to_move), game

        def work(progress: Progress) -> list[Advice]:
            progress(1, 5)
            values = estimate(view)
            progress(4, 5)
            return hints(view, values, names)

        self.job.start(work, lambda found: setattr(self, "hints", found))

    def _review(self, seat: int) -> None:
        record: Record = self.controller.record
        names: Sequence[str] = self.controller.names
        self._drop_hints()
        self.job.start(
            lambda progress: Reviewer(review(record, seat, progress), names),
            lambda reviewer: setattr(self, "reviewer", reviewer),
        )
