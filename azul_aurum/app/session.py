"""A widget in use, in any host: it takes events, runs slow work, reports refusals and faults, and saves."""

import logging
import operator
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

from azul_aurum.app.base.abilities import HasValue, OpensLinks
from azul_aurum.app.base.actions import File
from azul_aurum.app.base.controller import Cancelled, Controller, Done, Event, Progress, Work
from azul_aurum.app.base.controls import Opener, ProgressBar, Remark, tool
from azul_aurum.app.base.saved_work import CAME_BACK, CHANGED_ELSEWHERE, FROM_LINK, SavedWork
from azul_aurum.app.base.screen import Screen, Tone
from azul_aurum.app.base.sharing import MakeLink, with_share_button
from azul_aurum.app.base.storage import Place, Store
from azul_aurum.app.base.views import ViewStack, act
from azul_aurum.app.course.handing_in import learner_row
from azul_aurum.app.course.rules import with_ways_to_rules
from azul_aurum.core.errors import IllegalMove, InvalidInput
from azul_aurum.core.language import _, speaking

log = logging.getLogger("azul_aurum")

CANCEL, AGAIN, SWAP = "cancel work", "start again", "undo start again"


class Session:
    """A controller in use, with the views that are open on it. Without ipywidgets, a lesson's calls return this."""

    def __init__(
        self, controller: Controller[Any], store: Store | None = None, place: Place | None = None
    ) -> None:
        self.controller, self.place = controller, place
        self.views = ViewStack(controller)
        self.saved = SavedWork(self.views, store, place)
        self.running: tuple[Work[Any], Progress] | None = None
        self.make_link: MakeLink | None = None
        """Set by a host that can share a link."""
        self._message: tuple[str, Tone] | None = None
        """A refusal or the like, which takes the place of the screen's message until something changes."""
        self._broken_rule = ""
        """The id of the rule that the last refusal named."""
        self.saved.load_newer(CAME_BACK)
        self.saved.follow_learner()

    def __getattr__(self, name: str) -> Any:
        if name != "controller" and name in self.controller.offers:
            return getattr(self.controller, name)
        raise AttributeError(name)

    @property
    def value(self) -> object:
        """The position of a table or a lab, for the user's own code. Setting it raises any refusal."""
        if not isinstance(self.controller, HasValue):
            return None
        with speaking(self.controller.language):
            return self.controller.value(self.controller.state)

    @value.setter
    def value(self, given: object) -> None:
        controller = self.controller
        if isinstance(controller, HasValue):
            with speaking(controller.language):
                self.saved.load_newer(CAME_BACK)
                self.views.reset(controller.with_value(controller.state, given))
                self._message = None
                self.saved.save()

    def screen(self) -> Screen:
        """Return the views' screen, with the message and the controls that the session adds."""
        screen = self.views.screen()
        with speaking(self.controller.language):
            if screen.dialog:
                screen = screen._replace(dialog=self._with_news(screen.dialog))
            else:
                screen = self._with_news(screen)
            screen = with_ways_to_rules(screen, self._broken_rule if self._message else "")
            screen = with_share_button(screen, self.make_link)
            if self.views.shows_stored_work:
                screen = self._with_saved_work(screen)
            if screen.rows.more:
                screen = screen.with_rows(tools=(*screen.rows.tools, Opener("more", _("More"))))
            return screen

    def send(self, event: Event | Done) -> File | None:
        """Apply an event, and store the result. Return any file to download.

        An event that names no control only brings the screen up to date with what is stored.
        """
        with self.guard():
            if self._catch_up(CHANGED_ELSEWHERE):
                return None
            if isinstance(event, Done):
                stored_before = self.views.stored_states()
                file = self.views.finish(event)
                self.saved.save_review()
            else:
                result = self._act(event) if event.control else None
                # The session's own buttons return nothing, and have already saved what they changed.
                stored_before = self.views.stored_states()
                file = self._follow(result)
                if result is not None:
                    self._message = None
            self._save_changes(stored_before, by_learner=isinstance(event, Event))
            if file and file.about:
                self._message = file.about, "good"
            return file
        return None

    def refresh(self) -> bool:
        """Bring the screen up to date with the store and the class. Return whether it has changed."""
        before = [each.state for each in self.views.controllers]
        self.send(Event(""))
        return not _are_same(before, [each.state for each in self.views.controllers])

    def start_again(self) -> None:
        """Do what the Start again button does, unless there is nothing to start again."""
        with self.guard():
            self._catch_up(CAME_BACK)
            if not self.controller.stored:
                self.views.reset(self.controller.start)
                self.saved.follow_learner()
            elif self.saved.work_done():
                self.saved.start_again()
            self._message = None

    def open_link(self, content: bytes) -> None:
        """Show what a `Screen.share` gave. The work that it replaces can be brought back."""
        controller = self.controller
        with self.guard():
            if not isinstance(controller, OpensLinks):
                raise InvalidInput(
                    _("The link is for something that this step does not have, so nothing was opened.")
                )
            self._catch_up(CAME_BACK)
            self.saved.replace_with(controller.opened(controller.state, content), FROM_LINK)
            self._message = None

    def begin_work(self, progress: Progress | None = None) -> Callable[[], Done] | None:
        """Return any work that has newly come due, to be run on any thread. Stop work that is no longer due."""
        work = self.views.work()
        if self.running and work and self.running[0].key == work.key:
            return None
        self.stop_work()
        if work is None:
            return None
        progress = progress or Progress()
        self.running = work, progress

        def run() -> Done:
            try:
                with speaking(self.controller.language):
                    return Done(work.key, work.run(progress) if work.run else None)
            except Exception as error:
                return Done(work.key, error, stopped=True)

        return run

    def end_work(self, done: Done) -> File | None:
        """Take the result of what `begin_work` gave, unless other work has taken its place."""
        was_cancelled, self.running = bool(self.running and self.running[1].stopped), None
        with self.guard():
            file = self.send(done)
            if was_cancelled and (work := self.views.work()) and work.partial:
                # Cancel came just as one part ended, so the next part must not begin.
                self.send(Done(work.key, stopped=True))
            if (work := self.views.work()) and work.key == done.key:
                # Its result could not be used. Running it again would never end.
                self.views.follow(work.stopped)
            if isinstance(done.result, Exception) and not isinstance(done.result, Cancelled):
                raise done.result
            return file
        return None

    def stop_work(self) -> None:
        if self.running:
            self.running[1].stop()
        self.running = None

    def settle(self) -> list[File]:
        """Do all due work at once, for a script, which has nothing to wait for."""
        files = []
        while run := self.begin_work():
            files.append(self.end_work(run()))
        return list(filter(None, files))

    @contextmanager
    def guard(self) -> Iterator[None]:
        """Turn a refusal into the message, and any other exception into a fault. Jupyter would drop both."""
        with speaking(self.controller.language):
            try:
                yield
            except (IllegalMove, InvalidInput) as refusal:
                self._message = str(refusal), "bad"
                self._broken_rule = refusal.rule if isinstance(refusal, IllegalMove) else ""
            except Exception as error:
                log.error("A widget failed", exc_info=error)
                text = _(
                    "Something went wrong in the program, not in what you did: {error}",
                    error=f"{type(error).__name__}: {error}",
                )
                self._message, self._broken_rule = (text, "fault"), ""

    def _catch_up(self, notice: str) -> bool:
        """Follow the store and the learner. Return whether other work is now on show."""
        has_changed = self.saved.load_newer(notice) | self.saved.follow_learner()
        if has_changed:
            self._message = None
        return has_changed

    def _act(self, event: Event) -> object:
        """Run the action that an event asks for, and return its result."""
        screen, self.saved.notice = self.screen(), ""
        return act(screen, event)

    def _follow(self, result: object) -> File | None:
        """Follow an action's result. If it changes a view that `is_recorded`, tell the learner."""
        opened, before = self.views.opened, self.views.top.state
        file = self.views.follow(result)
        if opened and opened[-1].is_recorded and opened[-1].view.state is not before:
            self.saved.record_outcome(opened[-1].view, before)
        return file

    def _save_changes(self, before: list[object], *, by_learner: bool) -> None:
        if _are_same(before, self.views.stored_states()):
            self.saved.follow_learner()
            return
        self._message = None
        if by_learner:
            self.saved.save_with_outcome(before[0])
        else:
            self.saved.save()

    def _with_news(self, screen: Screen) -> Screen:
        """Add any refusal, and the progress bar of any work, to the top view's screen."""
        if self._message:
            screen = screen._replace(message=self._message[0], tone=self._message[1])
        work = self.views.work()
        if not (work and work.visible):
            return screen
        cancel = tool(CANCEL, _(work.cancel), on_click=lambda: self._cancel(work))
        return screen.with_rows(busy=(ProgressBar("progress", _("Working…")), cancel))

    def _cancel(self, work: Work[Any]) -> object:
        if work.partial and self.running:
            self.running[1].stop()
            return None
        return work.stopped

    def _with_saved_work(self, screen: Screen) -> Screen:
        """Add what there is to say about the saved work, and the buttons that replace it."""
        saved, state = self.saved, self.controller.state
        more = screen.rows.more
        has_own_reset = any(each.style == "reset" for each in screen.rows.actions)
        if saved.came_back and not has_own_reset and self.controller.afresh(state) is not state:
            if screen.layout == "exercise":
                # An exercise has no menu of its own. A lesson's page puts a button of this style in the page's.
                screen = screen.with_actions(
                    tool(AGAIN, _("Start again"), on_click=saved.start_again, style="reset")
                )
            else:
                more = (*more, tool(AGAIN, _("Start again"), on_click=saved.start_again))
        if saved.replaced:
            more = (*more, tool(SWAP, _("Bring back your earlier work"), on_click=saved.bring_back))
        notice = (Remark("notice", _(saved.notice)),) if saved.notice else ()
        warning = (Remark("storage warning", saved.warning),) if saved.warning else ()
        learner = learner_row(self.controller, self.place, came_back=saved.came_back) if self.place else ()
        return screen.with_rows(more=more, notice=notice, foot=(*warning, *learner))


def _are_same(states: list[object], others: list[object]) -> bool:
    return len(states) == len(others) and all(map(operator.is_, states, others))
