"""Convert the one shared class that release 2.0 could store into a class file.

That class was in three places: its secrets in `class.json`, its roll and the teacher's orders in the teacher's own
`work.sqlite3`, and each pupil's work in `pupils/FOLDER/work.sqlite3`. They are removed only once the class file has
been written.
"""

import hashlib
import json
import sqlite3
import time
from collections.abc import Iterable
from contextlib import closing, suppress
from pathlib import Path
from typing import Any

from azul_aurum.core.language import _
from azul_aurum.storage.class_file import CLASS, SETTINGS, ClassFile, Settings
from azul_aurum.storage.database import is_damage

_WORK = "work.sqlite3"
_CLASS_ROWS = "lesson = '' AND call IN ('roll', 'orders')"

Texts = dict[tuple[str, str], str]


def migrate_class(data_folder: Path, classes_folder: Path) -> None:
    """Convert release 2.0's class, if there is one. Raises `database.FAILURES`, and can then be tried again."""
    secrets_file, own_store = data_folder / "class.json", data_folder / _WORK
    stores = {file.parent.name: file for file in sorted(data_folder.glob(f"pupils/*/{_WORK}"))}
    if not (stores or secrets_file.is_file()):
        return
    secrets = secrets_file.read_bytes() if secrets_file.is_file() else b""
    class_rows = dict(_execute(own_store, f"SELECT call, snapshot FROM widgets WHERE {_CLASS_ROWS}") or ())
    members, orders = (
        _read_state(class_rows.get("roll")).get("members", []),
        _read_state(class_rows.get("orders")),
    )
    work = {folder: _read_pupils_work(file) for folder, file in stores.items()}
    # The files' names follow from the old data, so a second try after a crash makes no second copy.
    stem = hashlib.sha256(secrets or " ".join(stores).encode()).hexdigest()[:15]

    on_roll = {_folder_of(member["id"]): member["id"] for member in members}
    texts = _convert_roll(members, orders) | _convert_polls(orders)
    for folder, pupil in on_roll.items():
        texts |= {(pupil, key): text for key, text in (work.get(folder) or {}).items()}
    _write(classes_folder, f"{stem}0", _convert_settings(secrets), texts)

    # Version 2.0 forgot the names of a class that --new-class replaced, but kept the pupils' work for a while.
    if nameless := [folder for folder in stores if folder not in on_roll and work[folder]]:
        texts = _convert_roll([{"id": folder, "name": "", "joined": True} for folder in nameless], {})
        for folder in nameless:
            texts |= {(folder, key): text for key, text in (work[folder] or {}).items()}
        _write(classes_folder, f"{stem}1", Settings.new(_("Pupils of earlier classes")), texts)

    for folder, file in stores.items():
        _remove(file, is_damaged=work[folder] is None)
    with suppress(OSError):
        (data_folder / "pupils").rmdir()
    secrets_file.unlink(missing_ok=True)
    if class_rows:
        _execute(own_store, f"DELETE FROM widgets WHERE {_CLASS_ROWS}")


def _execute(file: Path, statement: str) -> list[Any] | None:
    """Run a statement in one of version 2.0's stores. Return None if the file is damaged."""
    if not file.is_file():
        return []
    try:
        with closing(sqlite3.connect(file)) as db, db:
            has_tables = db.execute("PRAGMA user_version").fetchone()[0]
            return db.execute(statement).fetchall() if has_tables else []
    except sqlite3.Error as error:
        if is_damage(error):
            return None
        raise


def _read_pupils_work(file: Path) -> dict[str, str] | None:
    """Return a pupil's snapshots by their new keys. Each is upgraded later, when it is read."""
    columns = "lesson || ' ' || call || ' ' || occurrence, CAST(snapshot AS BLOB)"
    rows = _execute(
        file,
        f"SELECT '', {columns} FROM widgets UNION ALL SELECT 'set aside ' || rowid || ' ', {columns} FROM set_aside",
    )
    return None if rows is None else {start + key: text.decode(errors="replace") for start, key, text in rows}


def _read_state(snapshot: str | None) -> dict[str, Any]:
    """Return the state in a version 1 snapshot, or nothing if it cannot be read."""
    with suppress(ValueError, KeyError, TypeError):
        return dict(json.loads(snapshot or "")["body"]["state"])
    return {}


def _folder_of(pupil: str) -> str:
    return hashlib.sha256(pupil.encode()).hexdigest()[:32]


def _convert_settings(secrets: bytes) -> Settings:
    new = Settings.new(_("My class"))._replace(taught_at=time.time())
    with suppress(ValueError, KeyError, TypeError):
        old = json.loads(secrets)
        return new._replace(
            token=str(old["token"]),
            teacher_secret=str(old["teacher_secret"]),
            cookie_secret=str(old["cookie_secret"]),
            port=int(old["port"]),
        )
    return new


def _convert_roll(members: Iterable[dict[str, Any]], orders: dict[str, Any]) -> Texts:
    """Return the class file's texts for the pupils and their devices.

    A pupil's old id was their browser's id, a hyphen, and their number among that browser's learners.
    """
    renamed, removed = dict(orders.get("names", ())), orders.get("removed", ())
    texts: Texts = {}
    browsers: dict[str, list[str]] = {}
    for number, member in enumerate(members, 1):
        pupil = member["id"]
        texts[CLASS, f"pupil {pupil}"] = json.dumps(
            {
                "number": number,
                "name": renamed.get(pupil) or member["name"],
                "has_joined": member["joined"] or pupil in renamed,
                "is_removed": pupil in removed,
                "may_be_returning": False,
            }
        )
        browsers.setdefault(pupil.rpartition("-")[0], []).append(pupil)
    for browser, pupils in browsers.items():
        if browser:
            texts[CLASS, f"device {browser}"] = json.dumps({"pupils": pupils, "current": pupils[-1]})
    return texts


def _convert_polls(orders: dict[str, Any]) -> Texts:
    return {
        (CLASS, f"poll {poll['lesson']} {poll['widget']}"): json.dumps(
            {
                "lesson": poll["lesson"],
                "widget": poll["widget"],
                "held": poll["held"],
                "revealed": poll["revealed"],
                "asked_instead": [
                    {"kind": kind, "position": position, "move": move}
                    for kind, position, move in poll["others"]
                ],
            }
        )
        for poll in orders.get("polls", ())
    }


def _write(folder: Path, stem: str, settings: Settings, texts: Texts) -> None:
    path = folder / f"{stem}.sqlite3"
    with closing(ClassFile(path, is_new=not path.exists())) as file:
        if not file.texts_of(CLASS):
            file.write({(CLASS, SETTINGS): settings.to_text(), **texts})


def _remove(file: Path, *, is_damaged: bool) -> None:
    """Remove a pupil's old store. A damaged one is only renamed, since someone may yet repair it."""
    for ending in ("", "-wal", "-shm"):
        with suppress(FileNotFoundError):
            if is_damaged:
                Path(f"{file}{ending}").rename(file.with_name(f"damaged.sqlite3{ending}"))
            else:
                Path(f"{file}{ending}").unlink()
    with suppress(OSError):
        file.parent.rmdir()
