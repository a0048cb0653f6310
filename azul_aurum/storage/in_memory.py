"""Shelves over texts in memory. Whoever holds them passes each change on: to the browser, or to a class's file."""

from itertools import count

from azul_aurum.app.base.storage import LEARNER, StoredLearner
from azul_aurum.storage.migrations.snapshots_v1 import upgraded


class TextsInMemory:
    def __init__(self) -> None:
        self.texts: dict[str, str] = {}
        self._written: dict[str, str] = {}

    def write(self, key: str, text: str) -> None:
        self.texts[key] = self._written[key] = text

    def take_written(self) -> dict[str, str]:
        written, self._written = self._written, {}
        return written

    def learner(self) -> StoredLearner:
        return StoredLearner(MemoryStore(self, *LEARNER))


class MemoryStore:
    """The page says so if it cannot store, so `put` never fails."""

    def __init__(self, storage: TextsInMemory, lesson: str, call: str, occurrence: int) -> None:
        self._storage, self._key = storage, f"{lesson} {call} {occurrence}"
        self._seen: str | None = None

    def newer(self) -> str | None:
        before, self._seen = self._seen, self._storage.texts.get(self._key)
        return None if self._seen is None or self._seen == before else upgraded(self._seen)

    def put(self, text: str) -> str:
        if self._storage.texts.get(self._key) == self._seen:
            self._storage.write(self._key, text)
            self._seen = text
        return ""

    def set_aside(self) -> None:
        keys = (f"set aside {number} {self._key}" for number in count(1))
        self._storage.write(next(key for key in keys if key not in self._storage.texts), self._seen or "")
        self.put("")
