"""Join scripts, and style sheets, into single files. anywidget takes only one, and a page fetches one faster."""

import re
from pathlib import Path

from azul_aurum.frontend import FRONTEND

ALL_STYLES = "all.css"
"""The name under which a live page finds `joined_styles`, in the folder `page`."""
_IMPORT = re.compile(r'^import [^;]*?"(\.[^"]+)";\n', re.MULTILINE)


def joined_script(name: str) -> str:
    """Return the script with this path in `frontend`, after all that it needs. No two may declare the same name."""
    texts: dict[Path, str] = {}

    def add(file: Path) -> None:
        if file not in texts:
            text = file.read_text("utf-8")
            for target in _IMPORT.findall(text):
                add((file.parent / target).resolve())
            texts[file] = _IMPORT.sub("", text)

    add(FRONTEND / name)
    return "\n".join(texts.values())


def joined_styles() -> bytes:
    """Return all the style sheets of a page that has live widgets."""
    sheets = (sheet for part in ("page", "board", "host") for sheet in sorted(FRONTEND.glob(f"{part}/*.css")))
    return b"\n".join(sheet.read_bytes() for sheet in sheets)
