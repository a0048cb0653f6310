"""Pack our Python into one zip for the browser, compiled ahead if Node.js can run Pyodide."""

import hashlib
import io
import shutil
import subprocess
import tempfile
import zipfile
from collections.abc import Mapping
from contextlib import suppress
from importlib import metadata
from pathlib import Path

from azul_aurum.classroom.export.folder import write
from azul_aurum.classroom.notebooks import visible_files
from azul_aurum.classroom.site import runtime
from azul_aurum.core.language import _
from azul_aurum.web.site_host import SITE_OUTLINE

PACKAGE = Path(__file__).parents[2]
PYTHON = "python.zip"
# A browser needs only these files of classroom/, so that the cell with the worksheet form does not fail.
_NEEDED_FROM_CLASSROOM = ("classroom/__init__.py", "classroom/paper/__init__.py", "classroom/paper/maker.py")
_FOR_A_LIVE_CLASS = (
    "class_list",
    "in_class",
    "live_class",
    "polled",
    "pooled_odds",
    "projector",
    "register",
    "roll",
)
# These need a server, processes, Jupyter or a disk.
# A browser has none, and what they import would go into the download too.
_NOT_FOR_A_BROWSER = (
    "app/together/",
    *(f"app/teaching/{name}.py" for name in _FOR_A_LIVE_CLASS),
    "bots/processes.py",
    "storage/class",
    "storage/data",
    "storage/migrations/class_",
    "storage/notebook_",
    "storage/own_work.py",
    "widgets/board.py",
    "widgets/controls.py",
    "widgets/notebook_",
)
_COMPILER = ("compile.mjs", "compiling.py")
# The rule search needs only English from snowballstemmer, whose other languages are nine tenths of its size.
# The library's own __init__.py imports them all, so the site has this one instead.
_STEMMER_FILES = ("among.py", "basestemmer.py", "english_stemmer.py", "COPYING")
_STEMMER_INIT = b"""\
from .english_stemmer import EnglishStemmer

def stemmer(language):
    return {"english": EnglishStemmer}[language]()
"""
# Likewise, a homework's QR code needs only segno's encoder. Its file writers import much of the standard library.
_QR_FILES = ("consts.py", "encoder.py", "LICENSE")
_QR_INIT = b"""\
from .encoder import encode

def make_qr(content):
    return encode(content, micro=False)
"""


def package_files() -> dict[str, bytes]:
    """Return the package's files, by their paths within it."""
    return {path.as_posix(): (PACKAGE / path).read_bytes() for path in visible_files(PACKAGE)}


def digest(files: Mapping[str, bytes]) -> str:
    """Return a short hash of some files' names and contents."""
    each = [(name, hashlib.sha256(content).hexdigest()) for name, content in sorted(files.items())]
    return hashlib.sha256(ascii(each).encode()).hexdigest()[:12]


def _belongs_in_zip(name: str) -> bool:
    """Return whether one of the package's files belongs in the zip."""
    if name.startswith(("classroom/", "cli/", "notebooks/")):
        return name in _NEEDED_FROM_CLASSROOM
    return not name.startswith(_NOT_FOR_A_BROWSER) and not name.endswith((".js", ".css", ".html", ".po"))


def _part_of_library(name: str, wanted: tuple[str, ...], init: bytes) -> dict[str, bytes]:
    """Return some files of an installed library, with another `__init__.py`, by their paths in the zip."""
    installed = metadata.files(name) or []
    files = {file.name: file.read_binary() for file in installed if file.name in wanted} | {
        "__init__.py": init
    }
    return {f"{name}/{file}": content for file, content in sorted(files.items())}


def sources() -> bytes:
    """Return a zip of all the Python that a site runs, not yet compiled."""
    ours = {f"{PACKAGE.name}/{name}": file for name, file in package_files().items() if _belongs_in_zip(name)}
    stemmer = _part_of_library("snowballstemmer", _STEMMER_FILES, _STEMMER_INIT)
    qr_maker = _part_of_library("segno", _QR_FILES, _QR_INIT)
    with zipfile.ZipFile(packed := io.BytesIO(), "w") as archive:
        for name, content in (ours | stemmer | qr_maker).items():
            # A ZipInfo has a fixed date, so the same files give the same bytes.
            archive.writestr(zipfile.ZipInfo(name), content, zipfile.ZIP_DEFLATED)
    return packed.getvalue()


def with_outline(python: bytes, outline: str) -> bytes:
    """Add the lessons' outline to the zip. This comes after compiling, so that all sites can share that work."""
    with zipfile.ZipFile(packed := io.BytesIO(python), "a") as archive:
        name = SITE_OUTLINE.resolve().relative_to(PACKAGE.resolve().parent).as_posix()
        archive.writestr(zipfile.ZipInfo(name), outline, zipfile.ZIP_DEFLATED)
    return packed.getvalue()


def compiled(files: Mapping[str, bytes]) -> dict[str, bytes]:
    """Return Pyodide's files and ours with both zips compiled, or unchanged if Node.js cannot do it.

    Bytecode suits only one version of Python, so Pyodide itself compiles them. The result is cached.
    """
    given = {**files, **{name: Path(__file__).with_name(name).read_bytes() for name in _COMPILER}}
    cache_names = {name: f"{digest(given)}-{name}" for name in (PYTHON, runtime.STDLIB)}
    with suppress(OSError):
        return {
            **files,
            **{name: (runtime.cache_folder() / cache_names[name]).read_bytes() for name in cache_names},
        }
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
        made = {name: Path(folder, name).read_bytes() for name in cache_names}
    for name, content in made.items():
        runtime.write_to_cache(cache_names[name], content)
    return {**files, **made}
