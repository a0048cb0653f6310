"""The settings, extension and save hook that JupyterLab needs, whether our command starts it or a hub does."""

from pathlib import Path
from typing import Any

from azul_aurum.classroom.notebooks import course_code, keep_pictures
from azul_aurum.core.language import LANGUAGES, _, speaking

FILES = Path(__file__).parent


def before_saving(model: dict[str, Any], **_context: object) -> None:
    """Replace a notebook's live widgets with their pictures. This is a Jupyter pre-save hook."""
    if model.get("type") == "notebook":
        keep_pictures(model["content"])


def page_config() -> dict[str, object]:
    """Return the settings for start.js: its words in each language, and the code that it may run without asking."""
    waiting = {}
    for language in LANGUAGES:
        with speaking(language):
            waiting[language] = _("Getting ready…")
    return {"azulAurum": {"waiting": waiting, "code": sorted(course_code())}}
