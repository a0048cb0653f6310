"""One class on disk: a SQLite file of texts, each under an owner and a key. docs/stored-work.md lists the keys."""

import json
import secrets
import sqlite3
import threading
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple, Self

from azul_aurum.storage.database import connect

VERSION = 1
CLASS = ""
"""The owner of what belongs to the whole class. Any other owner is a pupil's id."""
SETTINGS = "settings"
LEARNER_KEY = " learner 0"
"""The key of a pupil's learner, which holds their answers."""

Changes = Mapping[tuple[str, str], str | None]
"""New texts by owner and key. None deletes one."""

_TABLES = "CREATE TABLE IF NOT EXISTS texts (owner TEXT, key TEXT, text TEXT, PRIMARY KEY (owner, key))"
# Some pupils will type the token, so it is short, and has no letters that look alike. Ten give 49 bits.
_TOKEN_LETTERS = "abcdefghjkmnpqrstuvwxyz23456789"


class Settings(NamedTuple):
    """A class's name, secrets and last address. They are stored so that its links and cookies survive a restart."""

    name: str
    token: str
    """The secret in the pupils' address, which lets them in."""
    teacher_secret: str
    cookie_secret: str
    port: int = 0
    address: str = ""
    """The address at which the class was last taught, without any secret."""
    computer: str = ""
    taught_at: float = 0
    """The time at which the class was last started, in seconds since 1970."""

    @classmethod
    def new(cls, name: str, port: int = 0) -> Self:
        """Return settings for a new class, with fresh secrets."""
        token = "".join(secrets.choice(_TOKEN_LETTERS) for _letter in range(10))
        return cls(name, token, secrets.token_hex(16), secrets.token_hex(32), port)

    @classmethod
    def from_text(cls, text: str) -> Self:
        data = json.loads(text)
        keys = "name", "token", "teacher_secret", "cookie_secret", "port", "address", "computer", "taught_at"
        return cls(*(data[key] for key in keys))

    def to_text(self) -> str:
        return json.dumps(
            {
                "name": self.name,
                "token": self.token,
                "teacher_secret": self.teacher_secret,
                "cookie_secret": self.cookie_secret,
                "port": self.port,
                "address": self.address,
                "computer": self.computer,
                "taught_at": self.taught_at,
            }
        )


class ClassFile:
    """Reads and writes one class's file, from any thread.

    The file is opened on first use, and again after any failure. The methods raise `database.FAILURES`.
    """

    def __init__(self, path: Path, *, is_new: bool = False) -> None:
        """Remember the path. If `is_new`, the first write makes the file. Otherwise it must exist."""
        self.path, self._is_new = path, is_new
        self._db: sqlite3.Connection | None = None
        self._lock = threading.RLock()

    @property
    def id(self) -> str:
        return self.path.stem

    def texts_of(self, owner: str) -> dict[str, str]:
        """Return one owner's texts, by key."""
        return self._select("SELECT key, text FROM texts WHERE owner = ?", owner)

    def texts_under(self, key: str) -> dict[str, str]:
        """Return every owner's text under one key, by owner."""
        return self._select("SELECT owner, text FROM texts WHERE key = ?", key)

    def write(self, changes: Changes) -> None:
        """Store all of the changes or none. They are on the disk when this returns."""
        with self._connection() as db, db:
            for (owner, key), text in changes.items():
                if text is None:
                    db.execute("DELETE FROM texts WHERE owner = ? AND key = ?", (owner, key))
                else:
                    db.execute("INSERT OR REPLACE INTO texts VALUES (?, ?, ?)", (owner, key, text))
            self._is_new = False

    def close(self) -> None:
        with self._lock:
            if self._db:
                self._db.close()
            self._db = None

    def _select(self, query: str, value: str) -> dict[str, str]:
        if self._is_new:
            return {}
        with self._connection() as db:
            return dict(db.execute(query, (value,)))

    @contextmanager
    def _connection(self) -> Iterator[sqlite3.Connection]:
        with self._lock:
            if not self._db:
                if self._is_new:
                    make_private_folder(self.path.parent)
                else:
                    self.path.stat()  # Raise if a network drive has gone, rather than make an empty file.
                self._db = connect(self.path, VERSION, _TABLES, wait_seconds=2)
            try:
                yield self._db
            except sqlite3.Error:
                self.close()
                raise


def make_private_folder(folder: Path) -> None:
    """Make the folder of classes, and any missing ones above it, so that only their owner can read them."""
    for each in (folder.parent.parent, folder.parent, folder):
        each.mkdir(mode=0o700, parents=True, exist_ok=True)
