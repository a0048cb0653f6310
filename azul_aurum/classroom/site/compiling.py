"""Compile a site's Python, and the part of the standard library that it imports. This script runs in Pyodide."""

import importlib
import pkgutil
import py_compile
import re
import shutil
import sys
import zipfile
from collections.abc import Callable
from pathlib import Path

# Mail, servers, tools for a terminal and old encodings, which are a third of the library's download.
_USELESS = re.compile(
    r"(_pydatetime|_pyio|_pyrepl|bdb|ctypes|doctest|email|ftplib|http|imaplib|mailbox|modulefinder|multiprocessing"
    r"|optparse|pdb|pickletools|plistlib|poplib|profile|pstats|pydoc|smtplib|socketserver|tarfile|trace|unittest"
    r"|urllib.request|wsgiref|xml|xmlrpc)\b|encodings.(cp(?!932|1252)|iso8859|koi8|mac_)"
)


def _compiled(name: str, source: bytes) -> bytes:
    """Return a module's bytecode. Most lose their docstrings, which nobody can ask a site for."""
    Path("source.py").write_bytes(source)
    unchecked = py_compile.PycInvalidationMode.UNCHECKED_HASH
    # A dataclass that has no docstring writes one as it is imported, which is slower than reading its own.
    optimisation = 1 if b"@dataclass" in source else 2
    py_compile.compile("source.py", "made.pyc", name, True, optimisation, unchecked)
    return Path("made.pyc").read_bytes()


def _rewrite(path: str, wanted: Callable[[str], bool]) -> None:
    """Rewrite a zip with the `wanted` modules compiled, and without the useless ones."""
    with zipfile.ZipFile(path) as archive:
        files = {name: archive.read(name) for name in archive.namelist()}
    with zipfile.ZipFile(path, "w") as archive:
        for name, content in files.items():
            module = name.removesuffix(".py").removesuffix("/__init__").replace("/", ".")
            if name.endswith(".py") and wanted(module):
                name, content = f"{name}c", _compiled(name, content)
            elif _USELESS.match(module):
                continue
            archive.writestr(zipfile.ZipInfo(name), content, zipfile.ZIP_DEFLATED, 9)


def main() -> None:
    _rewrite("/site/python.zip", lambda module: True)
    shutil.unpack_archive("/site/python.zip", "ours")
    sys.path.insert(0, "ours")
    for module in pkgutil.walk_packages(["ours"], onerror=lambda name: None):
        try:
            importlib.import_module(module.name)
        except ImportError:
            continue  # It is for Jupyter or matplotlib.
    _rewrite("/site/python_stdlib.zip", set(sys.modules).__contains__)


if __name__ == "__main__":
    main()
