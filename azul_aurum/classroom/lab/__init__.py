"""What a JupyterLab needs for the lessons, whether our command starts it or a hub does."""

from pathlib import Path
from typing import Any

from azul_aurum.classroom.notebooks import course_dir, keep_pictures, read_notebook, visible_files
from azul_aurum.core.language import LANGUAGES, _, speaking

FILES = Path(__file__).parent


def before_saving(model: dict[str, Any], **_context: object) -> None:
    if model.get("type") == "notebook":
        keep_pictures(model["content"])


def trust_the_course(notary: Any) -> None:
    """A signature is of a notebook's whole content, so this vouches for exact copies and nothing else."""
    for path in visible_files(course_dir(), "*.ipynb"):
        notary.sign(read_notebook(course_dir() / path))


def page_config() -> dict[str, object]:
    """The words that start.js shows, in each language."""
    waiting = {}
    for language in LANGUAGES:
        with speaking(language):
            waiting[language] = _("Waiting for Python to start…")
    return {"azulAurumWaiting": waiting}
