"""A shared class on disk, and the form that an exercise takes in it for a pupil or for the teacher."""

from functools import cache
from typing import TYPE_CHECKING, Any

from azul_aurum.app.controller import Controller
from azul_aurum.app.keeping import LEARNER, KeptLearner, Place
from azul_aurum.app.question import QuestionController
from azul_aurum.app.teaching.class_shelves import kept_orders, kept_roll
from azul_aurum.app.teaching.live_class import LiveClass, Member, Poll
from azul_aurum.app.teaching.polled import PolledController
from azul_aurum.app.teaching.projector import CountedController, ProjectorController
from azul_aurum.app.teaching.register import RegisterController
from azul_aurum.teach.learning.learner import Learner
from azul_aurum.widgets.hosting import hosted
from azul_aurum.widgets.store import Store, StoredWidget

if TYPE_CHECKING:
    from azul_aurum.widgets.host import Widget


def open_class() -> LiveClass:
    """Its roll and orders lie in the teacher's own store."""
    own = Store()

    @cache
    def shelved(pupil: str) -> tuple[Store, KeptLearner]:
        store = Store(pupil)
        return store, KeptLearner(StoredWidget(store, *LEARNER))

    def learner_of(member: Member) -> Learner:
        store, kept = shelved(member.id)
        if not store.path.exists():
            return kept.value
        learner = kept.now()
        store.close()  # A large class would use up the process's open files.
        return learner

    roll, orders = (StoredWidget(own, "", name, 0) for name in ("roll", "orders"))
    return LiveClass(kept_roll(roll), kept_orders(orders), learner_of)


this_class = cache(open_class)


def in_class(
    controller: Controller[Any], place: Place, live: LiveClass, *, teaching: bool
) -> Controller[Any]:
    poll = Poll(place.lesson, place.widget)
    place.learner.in_class = True
    if not teaching:
        place.learner.shown = lambda learner: live.orders.now().withholding(learner)
    if isinstance(controller, QuestionController):
        if teaching:
            return ProjectorController(controller, poll, live)
        return PolledController(controller, poll, live.orders)
    if teaching and controller.can_be_mastered:
        return CountedController(controller, place.lesson, place.widget, live)
    return controller


def register() -> "Widget":
    """The one cell of the teacher's own page."""
    return hosted(RegisterController(this_class()), "register")
