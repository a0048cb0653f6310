"""Open our SQLite files, and explain in a sentence why one could not be used."""

import errno
import sqlite3
from pathlib import Path

from azul_aurum.core.language import N_

_FULL = N_("The disk is full.")
_READ_ONLY = N_("The folder for your saved work cannot be written to.")
_LOCKED = N_("Another program is using the file with your saved work.")
_DAMAGED = N_("The file with your saved work is damaged.")
_NEWER = N_("The file with your saved work is from a newer version.")
_NO_ANSWER = N_("The disk or network drive is not working.")

_CAUSES_BY_SQLITE_CODE = {
    sqlite3.SQLITE_FULL: _FULL,
    sqlite3.SQLITE_READONLY: _READ_ONLY,
    sqlite3.SQLITE_CANTOPEN: _READ_ONLY,
    sqlite3.SQLITE_PERM: _READ_ONLY,
    sqlite3.SQLITE_BUSY: _LOCKED,
    sqlite3.SQLITE_LOCKED: _LOCKED,
    sqlite3.SQLITE_CORRUPT: _DAMAGED,
    sqlite3.SQLITE_NOTADB: _DAMAGED,
}
_CAUSES_BY_ERRNO = {
    errno.ENOSPC: _FULL,
    errno.EDQUOT: _FULL,
    **dict.fromkeys((errno.EROFS, errno.EACCES, errno.EPERM, errno.ENOTDIR, errno.EEXIST), _READ_ONLY),
}

FAILURES = (OSError, sqlite3.Error)
"""The errors that using a file can raise."""


class NewerVersion(sqlite3.OperationalError):
    """Raised when a later release wrote the file, which is then left as it is."""


def connect(path: Path, version: int, tables: str, *, wait_seconds: float) -> sqlite3.Connection:
    """Open a file that only its owner can read. If it is new, run `tables` in it and give it this `version`."""
    # SQLite gives its journal this file's permissions.
    if not path.exists():
        path.touch(mode=0o600)
    db = sqlite3.connect(path, timeout=wait_seconds, check_same_thread=False)
    try:
        (found,) = db.execute("PRAGMA user_version").fetchone()
        if found > version:
            raise NewerVersion
        # A write-ahead log would be quicker, but it corrupts files on network drives, such as schools' home folders.
        db.execute("PRAGMA journal_mode = DELETE")
        if not found:
            db.executescript(f"BEGIN IMMEDIATE; {tables}; PRAGMA user_version = {version}; COMMIT;")
    except sqlite3.Error:
        db.close()
        raise
    return db


def cause_of(error: Exception) -> str:
    """Return a sentence that says why a file could not be used. The caller translates it."""
    if isinstance(error, NewerVersion):
        return _NEWER
    if isinstance(error, OSError):
        return _CAUSES_BY_ERRNO.get(error.errno or 0, _NO_ANSWER)
    # The low byte of an extended code is its primary code.
    return _CAUSES_BY_SQLITE_CODE.get(getattr(error, "sqlite_errorcode", 0) & 0xFF, _NO_ANSWER)


def is_damage(error: Exception) -> bool:
    """Return whether an error means that the file is damaged, and not just out of reach."""
    return cause_of(error) == _DAMAGED
