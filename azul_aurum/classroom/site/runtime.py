"""Fetch and check Pyodide, the Python that runs in a browser. One release is pinned, and the user's npm fetches it."""

import hashlib
import shutil
import subprocess
import tarfile
import tempfile
from contextlib import suppress
from pathlib import Path

import platformdirs

from azul_aurum.core.errors import InvalidInput, why
from azul_aurum.core.language import _
from azul_aurum.records.files import write_file

VERSION = "314.0.8"
CDN = f"https://cdn.jsdelivr.net/pyodide/v{VERSION}/full/"
STDLIB, WASM = "python_stdlib.zip", "pyodide.asm.wasm"
SHA256 = {
    "pyodide.mjs": "1bb8cc14f9405aaa7cd4e00c12edd0a8539de9cc026618d6ee5a9663f367dc70",
    "pyodide.asm.mjs": "22514b8be6980e28a02c8b1d6387ce8dfe666fc4edf8d547cff5dce29ff4d972",
    "pyodide-lock.json": "5dc2fc119108bc148c7457dc86e7675b5c87e1cafd420b9c34c1eaef7b36c010",
    WASM: "e14d49ceca9b4a0e274ea918f3a898de2d3880b6e5573a6cfe1a2267ecc70329",
    STDLIB: "2bd3394a145bfbbe5bbc9d9d6ab9136abbb986c6fef6c142b3a2962227aa5c28",
}
SIZES = {WASM: 9_597_892, STDLIB: 2_545_550, "pyodide.asm.mjs": 1_250_259}
NOTICE = f"""\
Python runs here on Pyodide {VERSION}, by the Pyodide contributors, under the Mozilla Public License 2.0.
The licence is at https://mozilla.org/MPL/2.0/ and the source at https://github.com/pyodide/pyodide/tree/{VERSION}.
Pyodide includes CPython and its standard library, copyright the Python Software Foundation, under the licence at
https://docs.python.org/3/license.html. In this site's {STDLIB}, some modules may be compiled and some left out.
"""
_NPM_SECONDS = 600


def cache_folder() -> Path:
    return platformdirs.user_cache_path("azul-aurum", appauthor=False) / f"pyodide-{VERSION}"


def write_to_cache(name: str, content: bytes) -> None:
    """Put a file in the cache. A failure is ignored, since it only makes the next build slower."""
    with suppress(OSError, InvalidInput):
        cache_folder().mkdir(parents=True, exist_ok=True)
        write_file(cache_folder() / name, content)


def _checked(files: dict[str, bytes], source: object) -> dict[str, bytes]:
    """Return the files, or refuse them if any hash is not the pinned one."""
    for name, pinned in SHA256.items():
        if hashlib.sha256(files[name]).hexdigest() != pinned:
            raise InvalidInput(
                _(
                    "{file} from {source} has the wrong hash: it is damaged, or is not from Pyodide {version}.",
                    file=name,
                    source=source,
                    version=VERSION,
                )
            )
    return files


def read(folder: Path) -> dict[str, bytes]:
    """Return Pyodide's files by name, from a folder that holds a copy of it."""
    try:
        return _checked({name: (folder / name).read_bytes() for name in SHA256}, folder)
    except OSError as error:
        raise InvalidInput(
            _("Cannot read {path}: {reason}.", path=error.filename, reason=why(error)),
            _("--pyodide needs the folder that holds the files of Pyodide {version}.", version=VERSION),
        ) from None


def fetch() -> dict[str, bytes]:
    """Return Pyodide's files by name, from the cache if it is whole, and otherwise from npm."""
    with suppress(InvalidInput):
        return read(cache_folder())
    alternatives = _(
        "Or give a copy of Pyodide {version} with --pyodide DIR, or add --cdn to load it from another host.",
        version=VERSION,
    )
    if not (npm := shutil.which("npm")):
        missing = _("npm is needed to fetch Python for the browser. Install Node.js, which includes it.")
        raise InvalidInput(missing, alternatives)
    print(_("Fetching Pyodide {version} with npm…", version=VERSION))
    try:
        files = _checked(_download(npm), "npm")
    except (OSError, KeyError, EOFError, tarfile.TarError, subprocess.SubprocessError) as error:
        reason = str(getattr(error, "stderr", "") or error).strip()
        raise InvalidInput(_("npm could not fetch Pyodide: {reason}", reason=reason), alternatives) from None
    for name, content in files.items():
        write_to_cache(name, content)
    return files


def _download(npm: str) -> dict[str, bytes]:
    with tempfile.TemporaryDirectory(prefix="azul-aurum-") as folder:
        command = [npm, "pack", f"pyodide@{VERSION}", "--ignore-scripts", "--loglevel=error"]
        subprocess.run(
            command, cwd=folder, check=True, capture_output=True, errors="replace", timeout=_NPM_SECONDS
        )
        with tarfile.open(Path(folder, f"pyodide-{VERSION}.tgz")) as package:
            members = {name: package.extractfile(f"package/{name}") for name in SHA256}
            return {name: member.read() if member else b"" for name, member in members.items()}
