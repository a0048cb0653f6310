"""What every host does around a controller: refusals, faults, storing, and coming back."""

import logging
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from typing import Any

from azul_aurum.app.base import snapshots
from azul_aurum.app.base.abilities import (
    FindsMissedWins,
    FollowsLearner,
    HasValue,
    OpensLinks,
    Outcome,
    ReportsOutcome,
    is_exercise,
)
from azul_aurum.app.base.controller import Cancelled, Controller, Done, Event, Progress, Work
from azul_aurum.app.base.screen import File, Opener, ProgressBar, Remark, Row, Screen, Tone, tool
from azul_aurum.app.base.snapshots import Data
from azul_aurum.app.base.storage import Place, Store
from azul_aurum.app.course.handing_in import LearnerRow, can_hand_in
from azul_aurum.app.course.rules import RuleHelp
from azul_aurum.core.errors import IllegalMove, InvalidInput
from azul_aurum.core.language import N_, _, sentences, speaking
from azul_aurum.teach.learning.learner import with_missed

log = logging.getLogger("azul_aurum")

CANCEL, AGAIN, SWAP = "cancel work", "start again", "undo start again"

_BACK = N_("This is as you left it.")
_AFRESH = N_("You have started again.")
_NEWER = N_("This was changed in another tab or window, so here is the latest.")
_LINKED = N_("This came from a shared link.")
_UNREADABLE = N_("Your earlier work here could not be read. It has been kept aside, and this starts afresh.")
_PROGRESS_UNREADABLE = N_("Your progress could not be read. It has been kept aside.")


class Session:
    """A controller in use. Without ipywidgets, this is what a lesson's calls return."""

    def __init__(
        self, controller: Controller[Any], store: Store | None = None, place: Place | None = None
    ) -> None:
        self.controller, self.place = controller, place
        self.store = store if controller.stored else None
        self.running: tuple[Work[Any], Progress] | None = None
        self._message: tuple[str, Tone] | None = None
        self._notice = ""
        self._why_unsaved = ""
        self._before: Data | None = None
        """The snapshot that Start again replaced."""
        self._stored_work: list[Data] = []
        """All that the store holds: the work of each variant of the call and, in an exercise, of each person."""
        self._learner_row = LearnerRow(place) if place and can_hand_in(controller) else None
        self._owner = ""
        """The id of the learner whose work is on show, once there is some."""
        self._help = RuleHelp(controller)
        self._catch_up(_BACK)
        self._follow_learner()
        controller.screen()

    def __getattr__(self, name: str) -> Any:
        if name != "controller" and name in self.controller.offers:
            return getattr(self.controller, name)
        raise AttributeError(name)

    @property
    def value(self) -> object:
        if not isinstance(self.controller, HasValue):
            return None
        with speaking(self.controller.language):
            return self.controller.value(self.controller.state)

    @value.setter
    def value(self, given: object) -> None:
        """Unlike an event's, this refusal is raised, since it is the caller's to see."""
        controller = self.controller
        if not isinstance(controller, HasValue):
            return
        with speaking(controller.language):
            self._catch_up(_BACK)
            before = controller.state
            controller.become(controller.with_value(before, given))
            self._message = None
            self._store(before, by_learner=False)

    def screen(self) -> Screen:
        screen = self._help.screen(refused=bool(self._message and self._message[1] == "bad"))
        if self._message:
            screen = screen._replace(message=self._message[0], tone=self._message[1])
        with speaking(self.controller.language):
            screen = screen.with_rows(busy=self._busy_row())
            if screen.rows.more:
                screen = screen.with_rows(tools=(*screen.rows.tools, Opener("more", _("More"))))
            foot = () if self._help.reading else self._foot()
            return screen._replace(layout=screen.layout or self.controller.layout).with_rows(foot=foot)

    def send(self, event: Event | Done) -> File | None:
        """Apply an event, and store the result. Returns any file to download.

        An event that names no control only brings the screen up to date with what is stored.
        """
        with self.guard():
            if self._help.takes(event):
                self._message = None
                return None
            if self._catch_up(_NEWER) | self._follow_learner():
                return None
            before = self.controller.state
            if isinstance(event, Event) and (control := event.source(self._learner_controls())):
                self._message = None
                file: File | None = control.act(event.value)
                self._follow_learner()
                return file
            own = event.source((*self._busy_row(), *self._foot())) if isinstance(event, Event) else None
            file = own.act("") if own else self.controller.handle(event)
            if self.controller.state is not before:
                self._message = None
                self._store(before, by_learner=isinstance(event, Event) and not own)
            if file and file.about:
                self._message = file.about, "good"
            return file
        return None

    def start_again(self) -> None:
        """Do what Start again does, unless there is nothing to start again."""
        controller = self.controller
        with self.guard():
            self._catch_up(_BACK)
            before = controller.state
            if not controller.stored:
                controller.become(controller.start)
                self._follow_learner()
            elif controller.snapshot() != controller.to_data(controller.start):
                self._start_afresh()
                self._store(before, by_learner=False)
            self._message = None

    def open_link(self, content: bytes) -> None:
        """Show what a `Screen.share` gave. The work that it replaces can be brought back."""
        controller = self.controller
        with self.guard():
            if not (isinstance(controller, OpensLinks) and controller.show(controller.start).share):
                raise InvalidInput(
                    _("The link is for something that this step does not have, so nothing was opened.")
                )
            self._catch_up(_BACK)
            before, left = controller.state, controller.snapshot()
            controller.become(controller.opened(before, content))
            if before not in (controller.start, controller.state):
                self._before = left
            self._notice, self._message = _LINKED, None
            self._store(before, by_learner=False)

    def begin_work(self, progress: Progress | None = None) -> Callable[[], Done] | None:
        """Drops work that is no longer due. Returns what has newly come due, to run on any thread."""
        work = self.controller.work()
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
        """Hand back what `begin_work` gave, unless other work has taken its place."""
        was_cancelled, self.running = bool(self.running and self.running[1].stopped), None
        with self.guard():
            file = self.send(done)
            if was_cancelled and (work := self.controller.work()) and work.partial:
                # Cancel came just as one part ended, so the next part must not begin.
                self.send(Done(work.key, stopped=True))
            if (work := self.controller.work()) and work.key == done.key:
                # Its result could not be used. Running it again would never end.
                self.controller.become(work.stopped)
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
        """Jupyter drops a handler's exceptions. Here a refusal becomes the message, and anything else a fault."""
        with speaking(self.controller.language):
            try:
                yield
            except (IllegalMove, InvalidInput) as refusal:
                self._message = str(refusal), "bad"
                self._help.refusal = refusal.rule if isinstance(refusal, IllegalMove) else ""
            except Exception as error:
                log.error("A widget failed", exc_info=error)
                text = _(
                    "Something went wrong in the program, not in what you did: {error}",
                    error=f"{type(error).__name__}: {error}",
                )
                self._message = text, "fault"

    def _busy_row(self) -> Row:
        work = self.controller.work()
        if not (work and work.visible):
            return ()
        return ProgressBar("progress", _("Working…")), tool(
            CANCEL, _(work.cancel), on_click=lambda: self._cancel(work)
        )

    def _cancel(self, work: Work[Any]) -> None:
        if work.partial and self.running:
            self.running[1].stop()
        else:
            self.controller.handle(Done(work.key, stopped=True))

    def _start_afresh(self) -> None:
        """Start again, and keep the work that this replaces."""
        replaced = self._work_done()
        self.controller.become(self.controller.afresh(self.controller.state))
        self._before, self._notice = replaced or self._before, _AFRESH

    def _bring_back(self, snapshot: Data) -> None:
        """Go back to the work that was replaced, and keep what has been done meanwhile."""
        replaced = self._work_done()
        self.controller.restore(snapshot)
        self._before, self._notice = replaced, _BACK

    def _work_done(self) -> Data | None:
        """Return the controller's snapshot, or None if it is as it started."""
        snapshot = self.controller.snapshot()
        return None if snapshot == self.controller.to_data(self.controller.start) else snapshot

    def _learner_controls(self) -> Row:
        return self._learner_row.row((), came_back=True) if self._learner_row else ()

    def _foot(self) -> Row:
        if not self._learner_row:
            return self._notice_row()
        return self._learner_row.row(self._notice_row(), came_back=self._notice == _BACK)

    def _notice_row(self) -> Row:
        if self._why_unsaved:
            notice = sentences(
                _("Your work cannot be saved."),
                _(self._why_unsaved),
                _("It lasts until this lesson is closed."),
            )
        elif self._notice:
            notice = _(self._notice)
        else:
            return ()
        state = self.controller.state
        can_start_again = (
            self._notice in (_BACK, _NEWER, _LINKED) and self.controller.afresh(state) is not state
        )
        again = (tool(AGAIN, _("Start again"), on_click=self._start_afresh),) if can_start_again else ()
        label = _("Undo that") if self._notice == _AFRESH else _("Bring back the one before")
        swap = (tool(SWAP, label, on_click=partial(self._bring_back, self._before)),) if self._before else ()
        return (Remark("notice", notice), *again, *swap)

    def _store(self, before: object, by_learner: bool) -> None:
        problem, controller = "", self.controller
        if self.place:
            if by_learner:
                outcome = self._outcome(before)
                problem = self.place.learner.record(self.place, outcome)
                outcome.then()
            if isinstance(controller, FindsMissedWins) and (
                missed := controller.missed_wins(controller.state)
            ):
                problem = self.place.learner.change(lambda learner: with_missed(learner, missed)) or problem
            self._owner = self.place.learner.now().id
        if self.store:
            work = {
                "variant": controller.variant,
                "owner": self._owner,
                "now": controller.snapshot(),
                "before": self._before,
            }
            self._stored_work = [work, *self._work_to_keep()]
            problem = self.store.put(snapshots.write({"work": self._stored_work})) or problem
            self._catch_up(_NEWER)
        self._why_unsaved = problem
        self._follow_learner()

    def _outcome(self, before: object) -> Outcome:
        controller = self.controller
        return (
            controller.outcome(before, controller.state)
            if isinstance(controller, ReportsOutcome)
            else Outcome()
        )

    def _follow_learner(self) -> bool:
        """Bring the controller up to date with the learner. Returns whether it now shows another person's work."""
        if not self.place:
            return False
        controller, kept = self.controller, self.place.learner
        learner, is_changed = kept.now(), False
        if is_exercise(controller) and self._owner != learner.id:
            if is_changed := bool(self._owner):
                controller.become(controller.start)
                self._owner, self._before, self._notice, self._message = "", None, "", None
            if (work := self._own_work()) and work["owner"] == learner.id:
                is_changed |= self._show_stored(lambda: self._stored_work, _BACK)
        if self._learner_row:
            self._learner_row.follow(learner)
        if kept.take_damage_report():
            self._notice = _PROGRESS_UNREADABLE
        if isinstance(controller, FollowsLearner):
            with speaking(controller.language):
                state = controller.with_learner(controller.state, learner)
            if state != controller.state:
                controller.become(state)
        return is_changed

    def _catch_up(self, notice: str) -> bool:
        """Show any work in the store that is newer than what is on show. Returns whether there was some."""
        text = self.store.newer() if self.store else None
        return bool(text and self._show_stored(lambda: snapshots.read(text)["work"], notice))

    def _show_stored(self, read: Callable[[], list[Data]], notice: str) -> bool:
        """Show this widget's part of the stored work, if it has one. Work that cannot be read is set aside."""
        try:
            with snapshots.checked():
                self._stored_work = read()
                work = self._own_work()
                if not work:
                    return False
                before, self._owner = work["before"], str(work["owner"])
                self.controller.restore(work["now"])
        except InvalidInput:
            if self.store:
                self.store.set_aside()
            self.controller.become(self.controller.start)
            before, notice, self._stored_work = None, _UNREADABLE, []
        self._before, self._notice, self._message = before, notice, None
        return True

    def _own_work(self) -> Data | None:
        """Return the stored work of this variant of the call. In an exercise, it must be the present learner's."""
        # Work from version 1 names no variant, and belongs to whichever opens it.
        found = [each for each in self._stored_work if each["variant"] in (self.controller.variant, None)]
        if self.place and is_exercise(self.controller):
            owners = "", self.place.learner.now().id
            found = [each for each in found if each["owner"] in owners]
        return found[0] if found else None

    def _work_to_keep(self) -> list[Data]:
        """Return the rest of the stored work, without that of anyone who has cleared their progress."""
        own = self._own_work()
        others = [each for each in self._stored_work if each is not own]
        if self.place and is_exercise(self.controller):
            owners = {"", self._owner, *(person.id for person in self.place.learner.others())}
            return [each for each in others if each["owner"] in owners]
        return others
