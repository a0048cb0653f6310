"""Setting up a JupyterLab that our own command does not start, such as a JupyterHub's."""

from pathlib import Path
from typing import Any

from azul_aurum.classroom.copies import copy_lessons
from azul_aurum.classroom.launch import LAB_FILES, before_saving

__all__ = ["set_up"]


def set_up(config: Any, folder: str | Path) -> None:
    """Call this from `jupyter_server_config.py`, with its `c` and the folder for the user's lessons."""
    folder = Path(folder).expanduser()
    for line in copy_lessons(folder).report(folder):
        print(line)
    config.ContentsManager.pre_save_hook = before_saving
    config.LabApp.extra_labextensions_path.append(str(LAB_FILES / "extensions"))
