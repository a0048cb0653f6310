"""Join a script and all that it imports into one module: anywidget takes only one, and a class fetches one faster."""

import re
from pathlib import Path

from azul_aurum.frontend import FRONTEND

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
