"""Widgets' snapshots on disk: one SQLite file for the computer's user, and one for each pupil of a shared class."""

import hashlib
import os
import shutil
import sqlite3
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from azul_aurum.storage.snapshots_1 import upgraded
from azul_aurum.widgets.data_folder import data_folder

VERSION = 1
PUPIL_DAYS = 60
PUPIL_BYTES = 5_000_000

_PAGE = 4096
_SET_UP = f"""
BEGIN IMMEDIATE;
CREATE TABLE IF NOT EXISTS widgets (
    lesson TEXT, call TEXT, occurrence INTEGER, cell TEXT, revision INTEGER, snapshot TEXT,
    PRIMARY KEY (lesson, call, occurrence)
);
CREATE TABLE IF NOT EXISTS set_aside (lesson TEXT, call TEXT, occurrence INTEGER, snapshot TEXT);
PRAGMA user_version = {VERSION};
COMMIT;
"""
_WIDGET = "lesson = :lesson AND call = :call AND occurrence = :occurrence"


def forget_absent_pupils() -> None:
    for folder in data_folder().glob("pupils/*"):
        with suppress(OSError):
            last_used = max(path.stat().st_mtime for path in (folder, *folder.iterdir()))
            if time.time() - last_used > PUPIL_DAYS * 86_400:
                shutil.rmtree(folder)


class Store:
    """It opens on first use, and tries again after every failure, since a full disk may be cleared."""

    def __init__(self, pupil: str = "") -> None:
        self.pupil, folder = pupil, data_folder()
        folder = folder / "pupils" / hashlib.sha256(pupil.encode()).hexdigest()[:32] if pupil else folder
        self.path = folder / "work.sqlite3"
        self.complainer: object = None
        """The one widget that says that work cannot be saved."""
        self.was_damaged = False
        self._db: sqlite3.Connection | None = None
        self._lock = threading.RLock()
        with suppress(OSError):
            forget_absent_pupils()

    @contextmanager
    def opened(self) -> Iterator[sqlite3.Connection]:
        """One transaction. Raises OSError or sqlite3.Error."""
        with self._lock:
            try:
                self._db = self._db or self._connect()
                with self._db:
                    yield self._db
            except sqlite3.DatabaseError as error:
                if getattr(error, "sqlite_errorcode", 0) in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB):
                    self._set_file_aside()
                raise

    def cells(self, lesson: str, call: str) -> dict[int, str]:
        """For each stored occurrence of a call, the id of the cell that made it."""
        with suppress(OSError, sqlite3.Error), self.opened() as db:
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
        top = data_folder()
        for folder in (top, top / "pupils", self.path.parent) if self.pupil else (top,):
            folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        # SQLite gives its other files this one's permissions.
        self.path.touch(mode=0o600)
        db = sqlite3.connect(self.path, timeout=5, check_same_thread=False)
        try:
            (version,) = db.execute("PRAGMA user_version").fetchone()
            if version > VERSION:
                raise sqlite3.OperationalError("a newer version made this store")
            if not version:
                db.executescript(_SET_UP)
            # With a log, a click need not wait for the disk, and a power cut still corrupts nothing.
            with suppress(sqlite3.OperationalError):
                db.execute("PRAGMA journal_mode = WAL")
            db.executescript("PRAGMA synchronous = NORMAL; PRAGMA wal_autocheckpoint = 100")
            if self.pupil:
                db.execute(f"PRAGMA max_page_count = {PUPIL_BYTES // _PAGE}")
        except sqlite3.Error:
            db.close()
            raise
        return db

    def _set_file_aside(self) -> None:
        self.close()
        stamp = time.strftime("%Y%m%d-%H%M%S")
        for ending in ("", "-wal", "-shm"):
            with suppress(FileNotFoundError):
                os.rename(f"{self.path}{ending}", self.path.with_name(f"damaged-{stamp}.sqlite3{ending}"))  # noqa: PTH104
        self.was_damaged = True


class StoredWidget:
    """One widget's row. Each write raises its revision, which is how an old tab knows that it is behind."""

    def __init__(self, store: Store, lesson: str, call: str, occurrence: int, cell: str = "") -> None:
        self.store = store
        self._row = {"lesson": lesson, "call": call, "occurrence": occurrence, "cell": cell}
        self._revision = 0

    def newer(self) -> str | None:
        query = f"SELECT revision, CAST(snapshot AS BLOB) FROM widgets WHERE {_WIDGET} AND revision > :seen"
        with suppress(OSError, sqlite3.Error), self.store.opened() as db:
            if row := db.execute(query, {**self._row, "seen": self._revision}).fetchone():
                self._revision = row[0]
                return upgraded(bytes(row[1]).decode(errors="replace"))
        if self.store.was_damaged:
            self.store.was_damaged = False
            return "damaged"
        return None

    def put(self, text: str) -> bool:
        statement = """INSERT INTO widgets VALUES (:lesson, :call, :occurrence, :cell, :seen + 1, :text)
            ON CONFLICT (lesson, call, occurrence) DO UPDATE
            SET revision = :seen + 1, snapshot = :text, cell = coalesce(nullif(:cell, ''), cell)
            WHERE revision <= :seen"""
        try:
            with self.store.opened() as db:
                written = db.execute(statement, {**self._row, "seen": self._revision, "text": text}).rowcount
        except (OSError, sqlite3.Error):
            self.store.complainer = self.store.complainer or self
            return self.store.complainer is not self
        self._revision += written
        return True

    def set_aside(self) -> None:
        with suppress(OSError, sqlite3.Error), self.store.opened() as db:
            db.execute(
                f"INSERT INTO set_aside SELECT lesson, call, occurrence, snapshot FROM widgets WHERE {_WIDGET}",
                self._row,
            )
            db.execute(f"UPDATE widgets SET snapshot = '' WHERE {_WIDGET}", self._row)
