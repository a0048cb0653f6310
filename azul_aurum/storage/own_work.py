"""The user's own work on disk: one SQLite file, which their kernels and `present` share."""

import os
import sqlite3
import threading
import time
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from azul_aurum.app.base.storage import LEARNER, PAST_GAMES, StoredLearner
from azul_aurum.storage.data_folder import data_folder
from azul_aurum.storage.database import FAILURES, cause_of, connect, is_damage
from azul_aurum.storage.migrations.play_tables_v1 import gathered_games
from azul_aurum.storage.migrations.snapshots_v1 import upgraded
from azul_aurum.storage.notebook_files import fingerprint_of, lesson_name
from azul_aurum.storage.notebook_keys import work_key

VERSION = 1

_TABLES = """
CREATE TABLE IF NOT EXISTS widgets (
    lesson TEXT, call TEXT, occurrence INTEGER, cell TEXT, revision INTEGER, snapshot TEXT,
    PRIMARY KEY (lesson, call, occurrence)
);
CREATE TABLE IF NOT EXISTS set_aside (lesson TEXT, call TEXT, occurrence INTEGER, snapshot TEXT)
"""
_WIDGET = "lesson = :lesson AND call = :call AND occurrence = :occurrence"


class WorkFile:
    """The file `work.sqlite3`. It opens on first use, and again after a failure, since a full disk may be cleared."""

    def __init__(self) -> None:
        self.path = data_folder() / "work.sqlite3"
        self.first_to_fail: object = None
        """The first store that failed to save. Only its widget says so, or every widget on the page would."""
        self.was_damaged = False
        self._db: sqlite3.Connection | None = None
        self._lock = threading.RLock()

    def learner(self) -> StoredLearner:
        return StoredLearner(FileStore(self, *LEARNER), FileStore(self, *PAST_GAMES))

    @contextmanager
    def opened(self) -> Iterator[sqlite3.Connection]:
        """Yield the database within one transaction. Raises `database.FAILURES`."""
        with self._lock:
            try:
                self._db = self._db or self._connect()
                with self._db:
                    yield self._db
            except sqlite3.DatabaseError as error:
                if is_damage(error):
                    self._set_file_aside()
                raise

    def key_of(self, notebook: Path, cells_run: Iterable[str] = ()) -> str:
        """Return the key of a notebook's work. While the store cannot be opened, that is the notebook's name."""
        with suppress(*FAILURES), self.opened() as db:
            return work_key(db, fingerprint_of(notebook, cells_run))
        return lesson_name(notebook)

    def cells(self, lesson: str, call: str) -> dict[int, str]:
        """Return the id of the cell that made each stored occurrence of a call."""
        with suppress(*FAILURES), self.opened() as db:
            return dict(
                db.execute(
                    "SELECT occurrence, cell FROM widgets WHERE lesson = ? AND call = ?", (lesson, call)
                )
            )
        return {}

    def close(self) -> None:
        if self._db:
            self._db.close()
        self._db = None

    def _connect(self) -> sqlite3.Connection:
        self.path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        return connect(self.path, VERSION, _TABLES, wait_seconds=5)

    def _set_file_aside(self) -> None:
        self.close()
        stamp = time.strftime("%Y%m%d-%H%M%S")
        for ending in ("", "-journal", "-wal", "-shm"):
            with suppress(FileNotFoundError):
                os.rename(f"{self.path}{ending}", self.path.with_name(f"damaged-{stamp}.sqlite3{ending}"))  # noqa: PTH104
        self.was_damaged = True


class FileStore:
    """One widget's `Store`, as a row of the file. Each write raises its revision, so an old tab knows it is behind."""

    def __init__(self, file: WorkFile, lesson: str, call: str, occurrence: int, cell: str = "") -> None:
        self.file = file
        self._row = {"lesson": lesson, "call": call, "occurrence": occurrence, "cell": cell}
        self._lesson, self._call = lesson, call
        self._revision_seen = 0
        self._has_been_read = False

    def newer(self) -> str | None:
        query = f"SELECT revision, CAST(snapshot AS BLOB) FROM widgets WHERE {_WIDGET} AND revision > :seen"
        with suppress(*FAILURES), self.file.opened() as db:
            if row := db.execute(query, {**self._row, "seen": self._revision_seen}).fetchone():
                self._revision_seen = row[0]
                return upgraded(bytes(row[1]).decode(errors="replace"))
        is_first_read, self._has_been_read = not self._has_been_read, True
        if is_first_read and not self._revision_seen and (games := gathered_games(self._call, self._text_of)):
            return games
        if self.file.was_damaged:
            self.file.was_damaged = False
            return "damaged"  # This is no snapshot, so the widget says that its work could not be read.
        return None

    def put(self, text: str) -> str:
        statement = """INSERT INTO widgets VALUES (:lesson, :call, :occurrence, :cell, :seen + 1, :text)
            ON CONFLICT (lesson, call, occurrence) DO UPDATE
            SET revision = :seen + 1, snapshot = :text, cell = coalesce(nullif(:cell, ''), cell)
            WHERE revision <= :seen"""
        try:
            with self.file.opened() as db:
                written = db.execute(
                    statement, {**self._row, "seen": self._revision_seen, "text": text}
                ).rowcount
        except FAILURES as error:
            self.file.first_to_fail = self.file.first_to_fail or self
            return cause_of(error) if self.file.first_to_fail is self else ""
        self._revision_seen += written
        return ""

    def _text_of(self, call: str) -> str | None:
        """Return what is stored for another call in the same lesson."""
        return FileStore(self.file, self._lesson, call, 0).newer()

    def set_aside(self) -> None:
        with suppress(*FAILURES), self.file.opened() as db:
            db.execute(
                f"INSERT INTO set_aside SELECT lesson, call, occurrence, snapshot FROM widgets WHERE {_WIDGET}",
                self._row,
            )
            db.execute(f"UPDATE widgets SET snapshot = '' WHERE {_WIDGET}", self._row)
