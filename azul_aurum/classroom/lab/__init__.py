"""What a JupyterLab needs for the lessons, whether our command starts it or a hub does."""

import json
from pathlib import Path
from typing import Any

from azul_aurum.classroom.notebooks import course_dir, keep_pictures, visible_files
from azul_aurum.core.language import LANGUAGES, _, speaking

FILES = Path(__file__).parent


def before_saving(model: dict[str, Any], **_context: object) -> None:
    if model.get("type") == "notebook":
        keep_pictures(model["content"])


def page_config() -> dict[str, object]:
    """What start.js needs: its words in each language, and the code that it may run without a warning."""
    waiting = {}
    for language in LANGUAGES:
        with speaking(language):
            waiting[language] = _("Waiting for Python to start…")
    ours = {
        "".join(cell["source"])
        for path in visible_files(course_dir(), "*.ipynb")
        for cell in json.loads((course_dir() / path).read_bytes())["cells"]
        if cell["cell_type"] == "code"
    }
    return {"azulAurum": {"waiting": waiting, "code": sorted(ours)}}
