"""Our Python as one file for the browser, compiled ahead if Node.js can run Pyodide."""

import hashlib
import io
import shutil
import subprocess
import tempfile
import zipfile
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from azul_aurum.classroom.export.folder import write
from azul_aurum.classroom.notebooks import visible_files
from azul_aurum.classroom.site import runtime
from azul_aurum.core.language import _

PACKAGE = Path(__file__).parents[2]
PYTHON = "python.zip"
# The rest of classroom/ is commands. These only let the teacher's guide make its form, which is not shown.
_OF_CLASSROOM = ("classroom/__init__.py", "classroom/paper/__init__.py", "classroom/paper/maker.py")
_COMPILER = ("compile.mjs", "compiling.py")


def package_files() -> dict[str, bytes]:
    """By their paths within the package."""
    files = [*PACKAGE.rglob("__init__.py"), *(PACKAGE / path for path in visible_files(PACKAGE))]
    return {file.relative_to(PACKAGE).as_posix(): file.read_bytes() for file in sorted(files)}


def digest(files: Mapping[str, bytes]) -> str:
    each = [(name, hashlib.sha256(content).hexdigest()) for name, content in sorted(files.items())]
    return hashlib.sha256(ascii(each).encode()).hexdigest()[:12]


def _is_for_python(name: str) -> bool:
    if name.startswith(("classroom/", "notebooks/")):
        return name in _OF_CLASSROOM
    return not name.endswith((".js", ".css", ".html", ".po"))


def sources() -> bytes:
    with zipfile.ZipFile(packed := io.BytesIO(), "w") as archive:
        for name, content in package_files().items():
            if _is_for_python(name):
                # A ZipInfo has a fixed date, so the same files give the same bytes.
                archive.writestr(zipfile.ZipInfo(f"{PACKAGE.name}/{name}"), content, zipfile.ZIP_DEFLATED)
    return packed.getvalue()


def compiled(files: Mapping[str, bytes]) -> dict[str, bytes]:
    """The runtime's files and ours, with both zips compiled. Only the same Python can do that."""
    given = {**files, **{name: Path(__file__).with_name(name).read_bytes() for name in _COMPILER}}
    kept = {name: f"{digest(given)}-{name}" for name in (PYTHON, runtime.STDLIB)}
    with suppress(OSError):
        return {**files, **{name: (runtime.cache_folder() / kept[name]).read_bytes() for name in kept}}
    with tempfile.TemporaryDirectory(prefix="azul-aurum-") as folder:
        write(Path(folder), given)
        try:
            command = [shutil.which("node") or "node", _COMPILER[0]]
            subprocess.run(command, cwd=folder, check=True, capture_output=True, timeout=600)
        except (OSError, subprocess.SubprocessError):
            print(
                _("Node.js is missing or could not run Pyodide, so the site will start a little more slowly.")
            )
            return dict(files)
        made = {name: Path(folder, name).read_bytes() for name in kept}
    for name, content in made.items():
        runtime.keep(kept[name], content)
    return {**files, **made}
