"""Keep the user's own copy of the lessons up to date, without ever overwriting their changes.

A ledger in the folder notes the digests of each file as we last wrote it, which is how a change is noticed.
"""

import hashlib
import json
import tempfile
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

from azul_aurum.classroom.notebooks import course_dir, visible_files
from azul_aurum.core.errors import InvalidInput, why
from azul_aurum.core.language import _, ngettext, sentences
from azul_aurum.records.files import write_file
from azul_aurum.storage.notebook_files import LEDGER

DEFAULT_DIR = Path("azul-aurum-lessons")
_VERSION = 2
# The first ledgers had no version, and their digests covered the cells' text alone. So here is what
# `work_digest` gives for the lessons of that release. If that function changes, so must this file.
_FIRST_RELEASE = Path(__file__).with_name("first_release.json")
# Metadata that an editor writes even when a notebook is only read, run and saved.
_INCIDENTAL = {
    *("kernelspec", "language_info", "widgets", "vscode"),
    *("trusted", "execution", "ExecuteTime", "collapsed", "scrolled", "outputs_hidden"),
    "jp-MarkdownHeadingCollapsed",
}


class _Digests(NamedTuple):
    """The digests of the version of a file that we last put in the folder."""

    work: str  # covers only what a person can change: see `work_digest`
    whole: str  # covers every byte


@dataclass
class Changes:
    """The lessons that were added, that were refreshed, and that were kept because the user changed them."""

    added: list[str] = field(default_factory=list)
    refreshed: list[str] = field(default_factory=list)
    kept: list[str] = field(default_factory=list)

    def report(self, folder: Path) -> list[str]:
        """Return the sentences that tell the user about these changes."""
        lines = []
        if self.added:
            lines.append(
                ngettext(
                    "Copied {n} lesson to {folder}",
                    "Copied {n} lessons to {folder}",
                    len(self.added),
                    folder=folder,
                )
            )
        if self.refreshed:
            lines.append(
                ngettext(
                    "Updated {n} lesson that you had not changed.",
                    "Updated {n} lessons that you had not changed.",
                    len(self.refreshed),
                )
            )
        return lines + [
            _("Kept {lesson}, because you changed it. To get the new version, rename yours.", lesson=name)
            for name in self.kept
        ]


def _digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:16]


def _deliberate_metadata(metadata: dict[str, Any]) -> dict[str, Any]:
    """Return metadata without what an editor adds by itself, such as the blanks from JupyterLab's side panel."""
    inner = {
        key: _deliberate_metadata(value) if isinstance(value, dict) else value
        for key, value in metadata.items()
    }
    return {
        key: value
        for key, value in inner.items()
        if key not in _INCIDENTAL and value not in ("", [], {}) and (key, value) != ("editable", True)
    }


def work_digest(content: bytes) -> str:
    """Return a digest of all that a person can change in a notebook, leaving out its outputs and empty cells."""
    try:
        notebook = json.loads(content)
        work: list[object] = [_deliberate_metadata(notebook.get("metadata", {}))]
        for cell in notebook["cells"]:
            source, metadata = "".join(cell["source"]), _deliberate_metadata(cell.get("metadata", {}))
            if source.strip() or metadata or cell.get("attachments"):
                work.append([cell.get("cell_type"), source, metadata, cell.get("attachments") or {}])
    except (ValueError, KeyError, TypeError, AttributeError, RecursionError):
        return _digest(content)
    return _digest(json.dumps(work, sort_keys=True).encode())


def _read_ledger(folder: Path) -> dict[str, _Digests]:
    """Return the ledger's entries by lesson. An unreadable one has none, so any difference counts as a change."""
    try:
        ledger = json.loads((folder / LEDGER).read_bytes())
        if "version" not in ledger:
            first = json.loads(_FIRST_RELEASE.read_bytes())
            return {name: _Digests(first.get(name, ""), whole) for name, (_text, whole) in ledger.items()}
        if ledger["version"] == _VERSION:
            return {name: _Digests(*digests) for name, digests in ledger["lessons"].items()}
    except (OSError, ValueError, KeyError, TypeError, AttributeError):
        pass
    return {}


def _copy(course: Path, folder: Path) -> Changes:
    folder.mkdir(parents=True, exist_ok=True)
    tempfile.TemporaryFile(dir=folder).close()  # Find out now, not when the user first saves.
    changes, ledger = Changes(), _read_ledger(folder)
    try:
        for path in visible_files(course):
            name, target, content = path.as_posix(), folder / path, (course / path).read_bytes()
            new, old = _Digests(work_digest(content), _digest(content)), ledger.get(name, _Digests("", ""))
            if not target.exists():
                target.parent.mkdir(parents=True, exist_ok=True)
                write_file(target, content)
                changes.added.append(name)
            elif new.whole != old.whole and (users_content := target.read_bytes()) != content:
                if work_digest(users_content) not in (old.work, new.work):
                    if new.work != old.work:
                        changes.kept.append(name)
                    continue
                write_file(target, content)
                changes.refreshed.append(name)
            ledger[name] = new
    finally:
        write_file(folder / LEDGER, json.dumps({"version": _VERSION, "lessons": ledger}, indent=1).encode())
    return changes


def copy_lessons(folder: Path, *, course: Path | None = None) -> Changes:
    """Add the lessons that are missing, and refresh those that the user has not changed."""
    course = course or course_dir()
    if folder.resolve().is_relative_to(course.resolve()):
        raise InvalidInput(
            _("{folder} holds the originals. Choose another folder with --dir.", folder=folder)
        )
    try:
        return _copy(course, folder)
    except OSError as error:
        problem = _("Cannot write the lessons to {folder}: {reason}.", folder=folder, reason=why(error))
    except InvalidInput as error:
        problem = str(error)
    raise InvalidInput(sentences(problem, _("Choose another folder with --dir.")))
