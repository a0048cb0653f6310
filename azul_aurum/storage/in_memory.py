"""Store work in memory. The owner passes each change on to the browser's storage, or to a class's file."""

from itertools import count

from azul_aurum.app.base.storage import LEARNER, PAST_GAMES, StoredLearner
from azul_aurum.storage.migrations.play_tables_v1 import gathered_games
from azul_aurum.storage.migrations.snapshots_v1 import upgraded


class TextsInMemory:
    """One visitor's stored texts by key, with a note of which have been written since the owner last asked."""

    def __init__(self) -> None:
        self.texts: dict[str, str] = {}
        self._written: dict[str, str] = {}

    def write(self, key: str, text: str) -> None:
        self.texts[key] = self._written[key] = text

    def take_written(self) -> dict[str, str]:
        """Return the texts that were written since the last call."""
        written, self._written = self._written, {}
        return written

    def learner(self) -> StoredLearner:
        return StoredLearner(MemoryStore(self, *LEARNER), MemoryStore(self, *PAST_GAMES))


class MemoryStore:
    """One widget's `Store`, within a `TextsInMemory`. `put` never fails, since the owner reports a failure to save."""

    def __init__(self, memory: TextsInMemory, lesson: str, call: str, occurrence: int) -> None:
        self._memory, self._key = memory, f"{lesson} {call} {occurrence}"
        self._lesson, self._call = lesson, call
        self._last_seen: str | None = None
        self._has_been_read = False

    def newer(self) -> str | None:
        is_first_read, self._has_been_read = not self._has_been_read, True
        if is_first_read and self._key not in self._memory.texts:
            return gathered_games(self._call, lambda call: self._memory.texts.get(f"{self._lesson} {call} 0"))
        before, self._last_seen = self._last_seen, self._memory.texts.get(self._key)
        return None if self._last_seen is None or self._last_seen == before else upgraded(self._last_seen)

    def put(self, text: str) -> str:
        if self._memory.texts.get(self._key) == self._last_seen:
            self._memory.write(self._key, text)
            self._last_seen = text
        return ""

    def set_aside(self) -> None:
        keys = (f"set aside {number} {self._key}" for number in count(1))
        self._memory.write(next(key for key in keys if key not in self._memory.texts), self._last_seen or "")
        self.put("")
