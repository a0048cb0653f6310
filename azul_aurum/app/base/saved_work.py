"""Keep one widget's work in its store, and keep the widget in step with the stored learner."""

from collections.abc import Callable
from typing import Any

from azul_aurum.app.base import snapshots
from azul_aurum.app.base.abilities import (
    FinishesGames,
    FollowsLearner,
    FollowsPastGames,
    Outcome,
    ReportsOutcome,
    ReviewsGames,
    is_exercise,
)
from azul_aurum.app.base.controller import Controller
from azul_aurum.app.base.past_games import id_of
from azul_aurum.app.base.snapshots import Data
from azul_aurum.app.base.storage import Place, Store
from azul_aurum.app.base.views import ViewStack
from azul_aurum.core.errors import InvalidInput
from azul_aurum.core.language import N_, _, sentences, speaking
from azul_aurum.teach.learning.learner import with_missed

CAME_BACK = N_("This is as you left it.")
STARTED_AGAIN = N_("You have started again.")
CHANGED_ELSEWHERE = N_("You changed this in another tab. Here is the latest.")
FROM_LINK = N_("This came from a shared link.")
UNREADABLE = N_("Your earlier work here could not be read. It has been kept aside, and you can start again.")
PROGRESS_UNREADABLE = N_("Your progress could not be read. It has been kept aside.")
GAMES_UNREADABLE = N_("Your past games could not be read. They have been kept aside.")


class SavedWork:
    """Saves a widget's views after each change, and brings them back. With no store or place, it saves nothing."""

    def __init__(self, views: ViewStack, store: Store | None, place: Place | None) -> None:
        self._views, self._controller, self._place = views, views.bottom, place
        self.store = store if views.bottom.stored else None
        self.notice = ""
        """A passing word on where the work on show came from, as a catalogue entry."""
        self.came_back = False
        """Whether the work on show came from the store or a link, and was not begun here."""
        self.damage = ""
        """A warning that stored work or progress could not be read, as a catalogue entry."""
        self.why_unsaved = ""
        """Why the last change could not be saved, as a catalogue entry."""
        self.replaced: Data | None = None
        """The snapshot that Start again or a shared link replaced."""
        self._entries: list[Data] = []
        """The store's entries: the work of each variant of the call and, in an exercise, of each person."""
        self._owner = ""
        """The id of the learner whose work is on show, once there is some."""
        self._has_no_room = False
        """Whether the game on show has ended, and the past games are too many for it to be kept."""

    @property
    def warning(self) -> str:
        """A sentence about work that cannot be saved or read, or "" if all is well."""
        if self._has_no_room:
            return _("Past games is full. To keep this game, delete some there before you play again.")
        if not self.why_unsaved:
            return _(self.damage) if self.damage else ""
        return sentences(
            _("Your work cannot be saved."), _(self.why_unsaved), _("It lasts until this lesson is closed.")
        )

    def load_newer(self, notice: str) -> bool:
        """Show any work in the store that is newer than what is on show. Return whether there was some."""
        text = self.store.newer() if self.store else None
        return bool(text and self._load(lambda: snapshots.read(text)["work"], notice))

    def save(self) -> None:
        """Store the work that is on show."""
        self._write("")

    def save_with_outcome(self, before: object) -> None:
        """Store the work, and what the learner's step from the state `before` shows of them."""
        self._write(self.record_outcome(self._controller, before))

    def record_outcome(self, controller: Controller[Any], before: object) -> str:
        """Tell the stored learner what a controller's last step showed. Return why that could not be stored."""
        if not self._place:
            return ""
        outcome = Outcome()
        if isinstance(controller, ReportsOutcome):
            outcome = controller.outcome(before, controller.state)
        problem = self._place.learner.record(self._place, outcome)
        outcome.then()
        return problem

    def save_review(self) -> None:
        """Keep what the top view has found, if it is a review: missed wins as puzzles, and costs with the game."""
        top = self._views.top
        if not (self._place and isinstance(top, ReviewsGames)):
            return
        if missed := top.missed_wins(top.state):
            problem = self._place.learner.change(lambda learner: with_missed(learner, missed))
            self.why_unsaved = problem or self.why_unsaved
        if reviewed := top.reviewed_game(top.state):
            problem = self._place.learner.past_games.change(lambda games: games.with_review(reviewed))
            self.why_unsaved = problem or self.why_unsaved

    def _keep_finished_game(self, place: Place) -> None:
        table, past_games = self._controller, place.learner.past_games
        finished = table.finished_game(table.state) if isinstance(table, FinishesGames) else None
        if finished:
            self.why_unsaved = past_games.change(lambda games: games.with_game(finished)) or self.why_unsaved
        self._has_no_room = finished is not None and not past_games.value.knows(id_of(finished.record))

    def start_again(self) -> None:
        """Go back to the start, and keep the work that this replaces."""
        self.replace_with(self._controller.afresh(self._controller.state), STARTED_AGAIN)

    def replace_with(self, result: object, notice: str) -> None:
        """Show an action's result in place of the work so far, which can then be brought back."""
        done = self.work_done()
        self._views.reset(result)
        if done and done != self._views.snapshot():
            self.replaced = done
        self.notice, self.came_back = notice, notice != STARTED_AGAIN
        self.save()

    def bring_back(self) -> None:
        """Go back to the work that was replaced, and keep what has been done meanwhile."""
        if self.replaced:
            done = self.work_done()
            self._views.restore(self.replaced)
            self.replaced, self.notice, self.came_back = done, CAME_BACK, True
            self.save()

    def work_done(self) -> Data | None:
        """Return the snapshot of the work on show, or None if it is as it started or is never stored."""
        if not self._controller.stored:
            return None
        snapshot = self._views.snapshot()
        return None if snapshot == self._controller.to_data(self._controller.start) else snapshot

    def follow_learner(self) -> bool:
        """Bring the views up to date with the learner. Return whether they now show another person's work."""
        if not self._place:
            return False
        learner, has_changed = self._place.learner.now(), False
        if is_exercise(self._controller) and self._owner != learner.id:
            if has_changed := bool(self._owner):
                self._views.reset(self._controller.start)
                self._owner, self.replaced, self.notice, self.came_back = "", None, "", False
            if (entry := self._own_entry()) and entry["owner"] == learner.id:
                has_changed |= self._load(lambda: self._entries, CAME_BACK)
        if self._place.learner.take_damage_report():
            self.damage = PROGRESS_UNREADABLE
        self._keep_finished_game(self._place)
        if isinstance(self._controller, FollowsPastGames):
            self._follow_past_games(self._controller, self._place)
        for view in self._views.controllers:
            if isinstance(view, FollowsLearner):
                with speaking(view.language):
                    state = view.with_learner(view.state, learner)
                if state != view.state:
                    view.become(state)
        return has_changed

    def _follow_past_games(self, view: FollowsPastGames[Any], place: Place) -> None:
        state = view.with_past_games(self._controller.state, place.learner.past_games.now())
        if state != self._controller.state:
            self._controller.become(state)
        if place.learner.past_games.was_damaged:
            self.damage = GAMES_UNREADABLE

    def _write(self, earlier_problem: str) -> None:
        problem = ""
        if self._place:
            self._owner = self._place.learner.now().id
        if self.store:
            entry = {
                "variant": self._controller.variant,
                "owner": self._owner,
                "now": self._views.snapshot(),
                "before": self.replaced,
            }
            self._entries = [entry, *self._entries_to_keep()]
            problem = self.store.put(snapshots.write({"work": self._entries}))
            self.load_newer(CHANGED_ELSEWHERE)
        self.why_unsaved = problem or earlier_problem
        self.follow_learner()

    def _load(self, read: Callable[[], list[Data]], notice: str) -> bool:
        """Show this widget's part of the stored work, if it has one. Work that cannot be read is set aside."""
        try:
            with snapshots.checked():
                self._entries = read()
                entry = self._own_entry()
                if not entry:
                    return False
                replaced, self._owner = entry["before"], str(entry["owner"])
                self._views.restore(entry["now"])
        except InvalidInput:
            if self.store:
                self.store.set_aside()
            self._views.reset(self._controller.start)
            replaced, notice, self.damage, self._entries = None, "", UNREADABLE, []
        self.replaced, self.notice, self.came_back = replaced, notice, bool(notice)
        return True

    def _own_entry(self) -> Data | None:
        """Return the stored work of this variant of the call. In an exercise, it must be the present learner's."""
        # Work from version 1 names no variant, and belongs to whichever opens it.
        found = [each for each in self._entries if each["variant"] in (self._controller.variant, None)]
        if self._place and is_exercise(self._controller):
            owners = "", self._place.learner.now().id
            found = [each for each in found if each["owner"] in owners]
        return found[0] if found else None

    def _entries_to_keep(self) -> list[Data]:
        """Return the rest of the stored work, without that of anyone who has cleared their progress."""
        own = self._own_entry()
        others = [each for each in self._entries if each is not own]
        if self._place and is_exercise(self._controller):
            owners = {"", self._owner, *(person.id for person in self._place.learner.others())}
            return [each for each in others if each["owner"] in owners]
        return others
