"""What every host does around a controller: refusals, faults, storing, and coming back."""

import logging
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

from azul_aurum.app import handing_in, snapshots
from azul_aurum.app.controller import Cancelled, Controller, Done, Event, Progress, Work
from azul_aurum.app.keeping import Place, Shelf
from azul_aurum.app.rules import RuleHelp
from azul_aurum.app.screen import File, Opener, ProgressBar, Remark, Row, Screen, Tone, tool
from azul_aurum.app.snapshots import Data
from azul_aurum.core.errors import IllegalMove, InvalidInput
from azul_aurum.core.language import N_, _, speaking
from azul_aurum.teach.learning.learner import with_missed

log = logging.getLogger("azul_aurum")

CANCEL, AGAIN, SWAP = "cancel work", "start again", "undo start again"

_BACK = N_("This is as you left it.")
_AFRESH = N_("You have started again.")
_NEWER = N_("This was changed in another tab or window, so here is the latest.")
_LINKED = N_("This came from a shared link.")
_UNREADABLE = N_("Your earlier work here could not be read. It has been kept aside, and this starts afresh.")
_PROGRESS_UNREADABLE = N_("Your progress could not be read. It has been kept aside.")
_UNSAVED = N_(
    "Your work cannot be saved: the disk is full or read-only. It lasts until this lesson is closed."
)


class Session:
    """A controller in use. Without ipywidgets, this is what a lesson's calls return."""

    def __init__(
        self, controller: Controller[Any], shelf: Shelf | None = None, place: Place | None = None
    ) -> None:
        self.controller, self.place = controller, place
        self.shelf = shelf if controller.stored else None
        self.running: tuple[Work[Any], Progress] | None = None
        self._said: tuple[str, Tone] | None = None
        self._notice, self._unsaved = "", False
        self._before: Data | None = None
        """The snapshot that Start again replaced."""
        self._other_work: list[Data] = []
        """What the shelf holds for other variants of the call."""
        self._hand_in = None
        if place and controller.hands_in and handing_in.is_offered(place):
            self._hand_in = handing_in.HandIn(place)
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
        with speaking(self.controller.language):
            return self.controller.value(self.controller.state)

    @value.setter
    def value(self, given: object) -> None:
        """Unlike an event's, this refusal is raised, since it is the caller's to see."""
        controller = self.controller
        with speaking(controller.language):
            self._catch_up(_BACK)
            before = controller.state
            controller.become(controller.with_value(before, given))
            self._said = None
            self._store(before, by_learner=False)

    def screen(self) -> Screen:
        screen = self._help.screen(refused=bool(self._said and self._said[1] == "bad"))
        if self._said:
            screen = screen._replace(message=self._said[0], tone=self._said[1])
        with speaking(self.controller.language):
            if (work := self.controller.work()) and work.visible:
                busy = ProgressBar("progress", _("Working…")), tool(CANCEL, _(work.cancel))
                screen = screen._replace(busy=busy)
            if screen.more:
                screen = screen._replace(tools=(*screen.tools, Opener("more", _("More"))))
            hand_in = self._hand_in.row() if self._hand_in else ()
            foot = () if self._help.reading else (*self._foot(), *hand_in)
            return screen._replace(foot=foot, layout=screen.layout or self.controller.layout)

    def send(self, event: Event | Done) -> File | None:
        """Apply an event, and store the result. Returns any file to download.

        An event that names no control only brings the screen up to date with what is stored.
        """
        with self.guard():
            if self._help.takes(event):
                self._said = None
                return None
            if self._catch_up(_NEWER) | self._follow_learner():
                return None
            before = self.controller.state
            file = self._apply(event)
            if self.controller.state is not before:
                self._said = None
                self._store(before, isinstance(event, Event) and event.control not in (CANCEL, AGAIN, SWAP))
            if file and file.about:
                self._said = file.about, "good"
            return file
        return None

    def open_link(self, content: bytes) -> None:
        """Show what a `Screen.share` gave. The work that it replaces can be brought back."""
        controller = self.controller
        with self.guard():
            if not controller.show(controller.start).share:
                raise InvalidInput(
                    _("The link is for something that this step does not have, so nothing was opened.")
                )
            self._catch_up(_BACK)
            before, left = controller.state, controller.snapshot()
            controller.become(controller.opened(before, content))
            if before not in (controller.start, controller.state):
                self._before = left
            self._notice, self._said = _LINKED, None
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
        self.running = None
        with self.guard():
            file = self.send(done)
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
                self._said = str(refusal), "bad"
                self._help.refusal = refusal.rule if isinstance(refusal, IllegalMove) else ""
            except Exception as error:
                log.error("A widget failed", exc_info=error)
                text = _(
                    "Something went wrong in the program, not in what you did: {error}",
                    error=f"{type(error).__name__}: {error}",
                )
                self._said = text, "fault"

    def _apply(self, event: Event | Done) -> File | None:
        controller = self.controller
        name = event.control if isinstance(event, Event) else ""
        if self._hand_in and isinstance(event, Event) and name in handing_in.CONTROLS:
            self._said = None
            return self._hand_in.handle(event)
        if name not in (CANCEL, AGAIN, SWAP) or name not in self.screen().controls():
            return controller.handle(event)
        if name == CANCEL:
            work = controller.work()
            assert work
            if work.partial and self.running:
                self.running[1].stop()
                return None
            return controller.handle(Done(work.key, stopped=True))
        left = controller.snapshot()
        if name == SWAP and self._before:
            controller.restore(self._before)
        else:
            controller.become(controller.afresh(controller.state))
        # After going back, what was done meanwhile is not thrown away either.
        untouched = left == controller.to_data(controller.start)
        self._before = (self._before if name == AGAIN else None) if untouched else left
        self._notice = _AFRESH if name == AGAIN else _BACK
        return None

    def _foot(self) -> Row:
        notice = _UNSAVED if self._unsaved else self._notice
        if not notice:
            return ()
        again = (tool(AGAIN, _("Start again")),) if self._notice in (_BACK, _NEWER, _LINKED) else ()
        label = _("Undo that") if self._notice == _AFRESH else _("Bring back the one before")
        swap = (tool(SWAP, label),) if self._before else ()
        return (Remark("notice", _(notice)), *again, *swap)

    def _store(self, before: object, by_learner: bool) -> None:
        saved, controller = True, self.controller
        if self.place:
            if by_learner:
                (lesson, widget, learner), outcome = self.place, controller.outcome(before, controller.state)
                saved = learner.record(lesson, widget, outcome)
                outcome.then()
            if missed := controller.missed_wins(controller.state):
                saved &= self.place.learner.change(lambda learner: with_missed(learner, missed))
            self._owner = self.place.learner.now().id
        if self.shelf:
            work = {
                "variant": controller.variant,
                "owner": self._owner,
                "now": controller.snapshot(),
                "before": self._before,
            }
            saved &= self.shelf.put(snapshots.write({"work": [work, *self._other_work]}))
            self._catch_up(_NEWER)
        self._unsaved = not saved
        self._follow_learner()

    def _follow_learner(self) -> bool:
        """Whether an exercise had to start afresh, since progress was cleared or another's was opened."""
        if not self.place:
            return False
        controller, kept = self.controller, self.place.learner
        learner, state = kept.now(), controller.state
        if afresh := controller.can_be_mastered and self._owner not in ("", learner.id):
            state, self._owner, self._before, self._notice, self._said = controller.start, "", None, "", None
        if kept.was_damaged:
            kept.was_damaged, self._notice = False, _PROGRESS_UNREADABLE
        with speaking(controller.language):
            state = controller.knowing(state, learner)
        if state != controller.state:
            controller.become(state)
        return afresh

    def _catch_up(self, notice: str) -> bool:
        """Whether the shelf had work that was not on show. It now is."""
        text = self.shelf.newer() if self.shelf else None
        if not (self.shelf and text):
            return False
        try:
            with snapshots.checked():
                stored = snapshots.read(text)["work"]
                # Work from version 1 names no variant, and belongs to whichever opens it.
                work = next(
                    (each for each in stored if each["variant"] in (self.controller.variant, None)), None
                )
                self._other_work = [each for each in stored if each is not work]
                if not work:
                    return False
                before, self._owner = work["before"], str(work["owner"])
                self.controller.restore(work["now"])
        except InvalidInput:
            self.shelf.set_aside()
            self.controller.become(self.controller.start)
            before, notice = None, _UNREADABLE
        self._before, self._notice, self._said = before, notice, None
        return True
