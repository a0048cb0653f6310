"""Someone at the lessons, and where their work is stored: the computer's owner, or a pupil of a shared class."""

import asyncio
import json
import time
from abc import ABC, abstractmethod
from collections.abc import Iterator
from contextlib import contextmanager

from azul_aurum.app.base.storage import Store, StoredLearner
from azul_aurum.classroom.lessons import Lesson
from azul_aurum.classroom.notebooks import course_dir
from azul_aurum.classroom.present.shared_class import SharedClass
from azul_aurum.core.language import N_, _
from azul_aurum.storage.class_file import LEARNER_KEY
from azul_aurum.storage.in_memory import MemoryStore, TextsInMemory
from azul_aurum.storage.own_work import FileStore, WorkFile

PUPIL_BYTES = 5_000_000
MOST_TABS = 8
"""How many pages one visitor can have open."""
_SHARE_OF_TIME = 0.1
_BURST_SECONDS = 1.0
"""A pupil may use this share of the server's time, after a burst of so many seconds. Ordinary use is far less."""
_LEAST_SECONDS = 0.002
"""What any message counts for, since reading and answering it cost time too."""
_RECEIPTS = "receipts"

_OVER_THE_CAP = N_(
    "You have used all of your room on the teacher's computer, so only your answers are saved."
)


class Visitor(ABC):
    """One person, who may have several tabs open."""

    learner: StoredLearner

    def __init__(self, id: str) -> None:
        self.id = id
        self.clicked_at = time.monotonic()
        self.turn_at_workers = asyncio.Lock()
        """One visitor keeps only one worker busy, however many pages they have."""
        self.receipts: dict[str, int] = {}
        """For each of their latest pages, the number of its last request that was applied."""

    @abstractmethod
    def store(self, lesson: Lesson, call: str, occurrence: int) -> Store: ...

    def note_request(self, tab: str, number: int) -> None:
        self.receipts.pop(tab, None)
        self.receipts[tab] = number
        if len(self.receipts) > 2 * MOST_TABS:
            del self.receipts[next(iter(self.receipts))]

    @contextmanager
    def being_served(self) -> Iterator[None]:
        """Surround anything that the server does with this visitor's widgets. It must not `await`."""
        yield

    async def wait_for_turn(self) -> None:  # noqa: B027
        """Wait if this visitor has had more than their share of the server's time."""

    def warning(self) -> str:
        """Return what they should know about their work's being saved, which is usually nothing."""
        return ""


class Owner(Visitor):
    """Whoever started the server. Their work is the same in every browser, and in JupyterLab."""

    def __init__(self) -> None:
        super().__init__("")
        self.file = WorkFile()
        self.learner = self.file.learner()

    def store(self, lesson: Lesson, call: str, occurrence: int) -> Store:
        key = lesson.key
        if lesson.folder and not lesson.folder.resolve().is_relative_to(course_dir()):
            key = self.file.key_of(lesson.folder.resolve() / lesson.path)
        return FileStore(self.file, key, call, occurrence)


class Pupil(Visitor):
    """A pupil of a shared class. Their work is in memory while they are here, and goes to the class's file too."""

    def __init__(self, id: str, live: SharedClass) -> None:
        """Raises `database.FAILURES` if their work cannot be read, since starting afresh would overwrite it."""
        super().__init__(id)
        self._live, self._storage = live, TextsInMemory()
        self._storage.texts = live.saver.texts_of(id)
        self.receipts = json.loads(self._storage.texts.pop(_RECEIPTS, "{}"))
        self._stored_sizes = {key: len(text) for key, text in self._storage.texts.items()}
        self._is_over_the_cap = False
        self._busy_until = 0.0
        self.learner = self._storage.learner()
        self.learner.shown, self.learner.in_class = live.withholding, True
        self.learner.name_in_class = lambda: live.members[id].name

    def store(self, lesson: Lesson, call: str, occurrence: int) -> Store:
        return MemoryStore(self._storage, lesson.key, call, occurrence)

    @contextmanager
    def being_served(self) -> Iterator[None]:
        """Count the time against the pupil's share, and store what their widgets have put in their stores."""
        began = time.thread_time()
        try:
            yield
        finally:
            self._store_changes()
            seconds = max(time.thread_time() - began, _LEAST_SECONDS)
            earliest = time.monotonic() - _BURST_SECONDS / _SHARE_OF_TIME
            self._busy_until = max(self._busy_until, earliest) + seconds / _SHARE_OF_TIME

    def _store_changes(self) -> None:
        written = self._storage.take_written()
        if not written or self.id not in self._live.members:
            return
        self._is_over_the_cap = False
        for key, text in written.items():
            growth = len(text) - self._stored_sizes.get(key, 0)
            if key != LEARNER_KEY and growth > 0 and sum(self._stored_sizes.values()) + growth > PUPIL_BYTES:
                self._is_over_the_cap = True
            else:
                self._stored_sizes[key] = len(text)
                self._live.saver.put(self.id, key, text)
        # In the same write as the work, so that after a crash a click is known to be either done or not.
        self._live.saver.put(self.id, _RECEIPTS, json.dumps(self.receipts))
        if LEARNER_KEY in written:
            self._live.set_learner(self.id, self.learner.value)

    async def wait_for_turn(self) -> None:
        await asyncio.sleep(self._busy_until - time.monotonic())

    def warning(self) -> str:
        return _(_OVER_THE_CAP) if self._is_over_the_cap else ""
