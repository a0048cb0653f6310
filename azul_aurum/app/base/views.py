"""The stack of views that a widget shows.

The widget's own controller is at the bottom. An action can `Open` another controller on top of it, such as a review,
a rule or a dialog, and that one's action can `Close` it again. Only the top view gets events and has its work done.
The others wait untouched.
"""

from typing import Any

from azul_aurum.app.base import snapshots
from azul_aurum.app.base.abilities import ReopensView
from azul_aurum.app.base.actions import Close, File, Open
from azul_aurum.app.base.controller import SPOT, Controller, Done, Event, Work
from azul_aurum.app.base.screen import Screen
from azul_aurum.app.base.snapshots import Data
from azul_aurum.core.language import speaking
from azul_aurum.core.text import check_length

CLOSE_VIEW = "close view"
"""The event that closes the top view, whatever its controls are. Escape and the browser's Back send it."""


class ViewStack:
    """A widget's controller, and the views that are open on top of it."""

    def __init__(self, bottom: Controller[Any]) -> None:
        self.bottom = bottom
        self.opened: tuple[Open, ...] = ()

    @property
    def controllers(self) -> list[Controller[Any]]:
        """Every view, from the bottom up."""
        return [self.bottom, *(each.view for each in self.opened)]

    @property
    def top(self) -> Controller[Any]:
        return self.controllers[-1]

    @property
    def shows_stored_work(self) -> bool:
        """Whether what is in sight, apart from any dialog, is part of the widget's snapshot."""
        return all(each.stored_as or each.view.layout == "dialog" for each in self.opened)

    def screen(self) -> Screen:
        """Return the top view's screen. If that view is a dialog, return the screen beneath with it as `dialog`."""
        views = self.controllers
        depth = max(number for number, view in enumerate(views) if view.layout != "dialog")
        screen = views[depth].screen()
        screen = screen._replace(layout=screen.layout or views[depth].layout)
        if not self.opened:
            return screen
        return screen._replace(
            dialog=self.top.screen() if self.top.layout == "dialog" else None,
            views_open=len(self.opened),
            context=f"view {len(self.opened)} {self.top.screen().context}",
            page=f"view {depth} {screen.page}" if depth else screen.page,
            awake=self.bottom.screen().awake,
        )

    def work(self) -> Work[Any] | None:
        return self.top.work()

    def handle(self, event: Event | Done) -> File | None:
        """Run an event's action and follow its result. Return any file to download."""
        with speaking(self.bottom.language):
            return self.finish(event) if isinstance(event, Done) else self.follow(act(self.screen(), event))

    def follow(self, result: object) -> File | None:
        """Do what an action of the top view has returned. If that raises, nothing has changed."""
        match result:
            case None | File():
                return result
            case Open():
                result.view.screen()  # A view that cannot be shown is never opened.
                self.opened = (*self.opened, result)
            case Close():
                return self._close(result.result)
            case _:
                self.top.become(result)
        return None

    def finish(self, done: Done) -> File | None:
        """Hand the result of some work to the top view, if it is still waiting for that."""
        work = self.work()
        if work is None or work.key != done.key:
            return None
        self.follow(work.stopped if done.stopped else work.done(done.result))
        return done.result if isinstance(done.result, File) else None

    def reset(self, result: object) -> None:
        """Close all the open views, and follow a result as the bottom one's."""
        self._follow_with((), result)

    def stored_states(self) -> list[object]:
        """Return the states that a snapshot is made from."""
        return [self.bottom.state, *(each.view.state for each in self.opened if each.stored_as)]

    def snapshot(self) -> Data:
        views = {each.stored_as: each.view.snapshot() for each in self.opened if each.stored_as}
        return {**self.bottom.snapshot(), **views}

    def restore(self, snapshot: Data) -> None:
        """Go on from a snapshot, with any view that was stored in it. Refuse a damaged one."""
        bottom = self.bottom
        with speaking(bottom.language), snapshots.checked():
            view = bottom.reopened(snapshot) if isinstance(bottom, ReopensView) else None
        bottom.restore(snapshot)
        self.reset(view)

    def _close(self, result: object) -> File | None:
        if not self.opened:
            return None
        is_for_opener = result is not None and not isinstance(result, File)
        return self._follow_with(self.opened[:-1], self.opened[-1].then(result) if is_for_opener else result)

    def _follow_with(self, opened: tuple[Open, ...], result: object) -> File | None:
        before, self.opened = self.opened, opened
        try:
            return self.follow(result)
        except Exception:
            self.opened = before
            raise


def act(screen: Screen, event: Event) -> object:
    """Run the action that an event asks for, and return its result.

    An event that this screen could not have made is ignored, and gives None.
    """
    is_current, value = event.context in (None, screen.context), event.value
    if isinstance(value, str):
        check_length(value)
    if event.control == CLOSE_VIEW:
        return Close() if is_current and screen.views_open else None
    if event.control == SPOT:
        spots = screen.front.spots
        return spots.on_click(str(value)) if is_current and value in spots.clickable else None
    control = event.source(screen.controls().values())
    return control.act(value) if control and (is_current or control.steady) else None
