"""A script for Pyodide. It compiles our zip, and as much of the standard library as a lesson imports."""

import importlib
import pkgutil
import py_compile
import shutil
import sys
import zipfile
from collections.abc import Callable
from pathlib import Path

# Mail, servers and tools for a terminal, which are a quarter of the download.
_USELESS = """
    _pyrepl bdb doctest email ftplib http imaplib mailbox modulefinder optparse pdb pickletools poplib profile
    pstats pydoc smtplib socketserver trace unittest wsgiref xmlrpc
""".split()  # noqa: SIM905


def _compiled(name: str, source: bytes, optimize: int) -> bytes:
    Path("source.py").write_bytes(source)
    unchecked = py_compile.PycInvalidationMode.UNCHECKED_HASH
    py_compile.compile("source.py", "made.pyc", name, True, optimize, unchecked)
    return Path("made.pyc").read_bytes()


def _rewrite(path: str, wanted: Callable[[str], bool], optimize: int) -> None:
    with zipfile.ZipFile(path) as archive:
        files = {name: archive.read(name) for name in archive.namelist()}
    with zipfile.ZipFile(path, "w") as archive:
        for name, content in files.items():
            module = name.removesuffix(".py").removesuffix("/__init__").replace("/", ".")
            if name.endswith(".py") and wanted(module):
                name, content = f"{name}c", _compiled(name, content, optimize)
            elif (top := module.partition(".")[0]) in _USELESS and not wanted(top):
                continue
            archive.writestr(zipfile.ZipInfo(name), content, zipfile.ZIP_DEFLATED, 9)


def main() -> None:
    _rewrite("/site/python.zip", lambda module: True, optimize=0)
    shutil.unpack_archive("/site/python.zip", "ours")
    sys.path.insert(0, "ours")
    for module in pkgutil.walk_packages(["ours"], onerror=lambda name: None):
        try:
            importlib.import_module(module.name)
        except ImportError:
            continue  # It is for Jupyter or matplotlib.
    _rewrite("/site/python_stdlib.zip", set(sys.modules).__contains__, optimize=2)


if __name__ == "__main__":
    main()
