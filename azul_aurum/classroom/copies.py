"""The user's own copy of the lessons, which an upgrade refreshes but never overwrites."""

import hashlib
import json
import tempfile
from dataclasses import dataclass, field
from pathlib import Path

from azul_aurum.classroom.notebooks import course_dir, visible_files
from azul_aurum.core.errors import InvalidInput
from azul_aurum.core.language import _, ngettext, sentences
from azul_aurum.records.files import write_file

DEFAULT_DIR = Path("azul-aurum-lessons")
# For each file, the digests of the version that we last put there: its sources, and all of it.
LEDGER = ".azul-aurum.json"


@dataclass
class Changes:
    added: list[str] = field(default_factory=list)
    refreshed: list[str] = field(default_factory=list)
    kept: list[str] = field(default_factory=list)  # changed by the user, and we have a newer version

    def report(self, folder: Path) -> list[str]:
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


def _sources_digest(content: bytes) -> str:
    """Running a lesson changes its outputs, and can add an empty cell. Neither is the user's work."""
    try:
        sources = ["".join(cell["source"]) for cell in json.loads(content)["cells"]]
    except (ValueError, KeyError, TypeError):
        return _digest(content)
    return _digest(json.dumps([source for source in sources if source.strip()]).encode())


def _read_ledger(folder: Path) -> dict[str, list[str]]:
    """Without a readable ledger, any lesson that differs from ours counts as changed."""
    try:
        entries = json.loads((folder / LEDGER).read_bytes()).items()
        return {name: [sources, whole] for name, (sources, whole) in entries}
    except (OSError, ValueError, TypeError, AttributeError):
        return {}


def _copy(course: Path, folder: Path) -> Changes:
    folder.mkdir(parents=True, exist_ok=True)
    tempfile.TemporaryFile(dir=folder).close()  # Find out now, not when the user first saves.
    changes, ledger = Changes(), _read_ledger(folder)
    try:
        for path in visible_files(course):
            name, target, content = path.as_posix(), folder / path, (course / path).read_bytes()
            sources, whole = _sources_digest(content), _digest(content)
            old_sources, old_whole = ledger.get(name, ("", ""))
            if not target.exists():
                target.parent.mkdir(parents=True, exist_ok=True)
                write_file(target, content)
                changes.added.append(name)
            elif whole != old_whole and (theirs := target.read_bytes()) != content:
                if _sources_digest(theirs) not in (old_sources, sources):
                    if sources != old_sources:
                        changes.kept.append(name)
                    continue
                write_file(target, content)
                changes.refreshed.append(name)
            ledger[name] = [sources, whole]
    finally:
        write_file(folder / LEDGER, json.dumps(ledger, indent=1).encode())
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
        problem = _("Cannot write the lessons to {folder}: {reason}.", folder=folder, reason=error.strerror)
    except InvalidInput as error:
        problem = str(error)
    raise InvalidInput(sentences(problem, _("Choose another folder with --dir.")))
