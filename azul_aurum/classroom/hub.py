"""Set up a JupyterLab that our own command does not start, such as a JupyterHub's."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

from traitlets.config.loader import LazyConfigValue
from traitlets.utils.importstring import import_item

from azul_aurum.classroom import jupyterlab
from azul_aurum.classroom.user_copy import copy_lessons
from azul_aurum.records.files import user_path

__all__ = ["set_up"]


def __dir__() -> list[str]:
    return __all__


_Hook = Callable[..., None]


def _followed_by_ours(their_hook: _Hook | str) -> _Hook:
    """Return a pre-save hook that runs the administrator's own, and then ours."""
    first = import_item(their_hook) if isinstance(their_hook, str) else their_hook

    def both(**arguments: Any) -> None:
        first(**arguments)
        jupyterlab.before_saving(**arguments)

    return both


def set_up(config: Any, folder: str | Path) -> None:
    """Copy the lessons into `folder`, and add what they need to Jupyter's `config`.

    Call this last in `jupyter_server_config.py`, and pass that file's `c` as `config`.

    >>> from azul_aurum.classroom.hub import set_up
    >>> from traitlets.config import Config
    >>> set_up(Config(), "lessons")
    C...
    """
    folder = user_path(folder)
    for line in copy_lessons(folder).report(folder):
        print(line)

    # Jupyter's settings hold one hook, under the name of any of its contents managers.
    for section in [
        config[name] for name in list(config) if name.endswith(("ContentsManager", "FileManager"))
    ]:
        if their_hook := section.get("pre_save_hook"):
            section.pre_save_hook = _followed_by_ours(their_hook)
    if not config.ContentsManager.get("pre_save_hook"):
        config.ContentsManager.pre_save_hook = jupyterlab.before_saving

    config.LabApp.extra_labextensions_path.append(str(jupyterlab.FILES / "extensions"))
    # JupyterHub looks inside these settings as it starts, so they must be a real dict.
    given = config.ServerApp.tornado_settings
    settings = given.get_value({}) if isinstance(given, LazyConfigValue) else given
    page_config = settings.get("page_config_data", {}) | jupyterlab.page_config()
    config.ServerApp.tornado_settings = settings | {"page_config_data": page_config}
