"""The scripts, style sheet and fonts of the pages, held in memory under an address that changes when they do."""

import asyncio
import gzip
import hashlib
import posixpath
from contextlib import suppress
from functools import cached_property
from pathlib import Path

import platformdirs

from azul_aurum import __version__
from azul_aurum.bots.processes import close_pool, make_pool
from azul_aurum.classroom.page import live_page_files
from azul_aurum.classroom.priority import give_way_to_server
from azul_aurum.core.errors import InvalidInput
from azul_aurum.frontend import FRONTEND
from azul_aurum.records.files import write_file

# We say each file's type ourselves, since Windows' registry may call a script plain text.
_TYPES = {".js": "text/javascript", ".css": "text/css", ".woff": "font/woff", ".txt": "text/plain"}


class Body:
    """What is sent in answer to a request. It is compressed once, however many ask for it."""

    def __init__(self, content: bytes, content_type: str) -> None:
        self.content, self.content_type = content, content_type

    @cached_property
    def compressed(self) -> bytes:
        return gzip.compress(self.content, 6)


def _bodies(files: dict[str, bytes]) -> dict[str, Body]:
    return {name: Body(content, _TYPES[posixpath.splitext(name)[1]]) for name, content in files.items()}


def _digest(*contents: bytes) -> str:
    return hashlib.sha256(b"".join([__version__.encode(), *contents])).hexdigest()[:12]


class Assets:
    """The files under `static/VERSION/`."""

    def __init__(self) -> None:
        files = live_page_files("page/present.js")
        catalogues = [file.read_bytes() for file in sorted(FRONTEND.parent.glob("locale/*/*/*.mo"))]
        self.version = _digest(*files.values(), *catalogues)
        self._fonts_version = _digest(*catalogues)
        self._files = _bodies(files)
        self._fonts: asyncio.Task[dict[str, Body]] | None = None

    async def get(self, name: str) -> Body | None:
        if not name.startswith("fonts/"):
            return self._files.get(name)
        self._fonts = self._fonts or asyncio.create_task(self._load_fonts())
        return (await asyncio.shield(self._fonts)).get(name.removeprefix("fonts/"))

    async def _load_fonts(self) -> dict[str, Body]:
        """Return the fonts' files. Cutting them takes seconds and much memory, so another process does it, once."""
        folder = platformdirs.user_cache_path("azul-aurum", appauthor=False) / f"fonts-{self._fonts_version}"
        with suppress(OSError):
            if (folder / _LAST).exists():
                return _bodies(
                    {file.name: file.read_bytes() for file in folder.iterdir() if file.suffix in _TYPES}
                )
        pool = make_pool(1, give_way_to_server)
        try:
            return _bodies(await asyncio.wrap_future(pool.schedule(_cut_fonts, (folder,))))
        finally:
            await asyncio.to_thread(close_pool, pool)


_LAST = "fonts.css"
"""The file that is written last, and so shows that a folder of fonts is complete."""


def _cut_fonts(folder: Path) -> dict[str, bytes]:
    from azul_aurum.classroom.fonts import web_fonts

    fonts = web_fonts()
    with suppress(OSError, InvalidInput):  # A cache that cannot be written only makes the next start slower.
        folder.mkdir(parents=True, exist_ok=True)
        for name in sorted(fonts, key=lambda name: name == _LAST):
            write_file(folder / name, fonts[name])
    return fonts
