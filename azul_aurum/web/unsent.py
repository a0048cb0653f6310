"""Track whether a site's visitor has work that they have not downloaded, which their browser might delete."""

import hashlib

from azul_aurum.app.base.screen import Screen
from azul_aurum.app.base.storage import StoredLearner
from azul_aurum.app.course import handing_in
from azul_aurum.core.language import N_
from azul_aurum.storage.in_memory import TextsInMemory
from azul_aurum.teach.learning.learner import Learner

REMINDER = N_(
    "This browser may delete your work if you are away for a few days. "
    "If it is homework, choose Hand in and download your file."
)
_KEY = "downloaded progress"
_VERSION = 1


def _fingerprint(learner: Learner) -> str:
    """Return a short text that changes with each new answer, and each step that is tried or mastered."""
    steps = sorted((visit.lesson, visit.widget, visit.level) for visit in learner.visits)
    work = ascii((learner.id, [tuple(answer) for answer in learner.answers], steps))
    return f"{_VERSION} {hashlib.sha256(work.encode()).hexdigest()}"


class UnsentWork:
    """Remembers how far the learner had got when they last downloaded their progress."""

    def __init__(self, memory: TextsInMemory, learner: StoredLearner) -> None:
        self._memory, self._learner = memory, learner

    def note_download(self, content: bytes) -> None:
        """Count the work so far as sent, if this file is the learner's progress."""
        learner = self._learner.now()
        if content == learner.to_bytes():
            self._memory.write(_KEY, _fingerprint(learner))

    def needs_reminder(self, screen: Screen) -> bool:
        """Return whether there is unsent work, and this screen offers a way to hand it in."""
        if not any(control.name == handing_in.HAND_IN for control in screen.rows.foot):
            return False
        learner = self._learner.now()
        return bool(learner.visits) and self._memory.texts.get(_KEY) != _fingerprint(learner)
