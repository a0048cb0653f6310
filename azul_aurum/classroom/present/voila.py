"""Voilà's front end, which shows a kernel's widgets. Its server is not used.

Voilà does not promise where its files lie or what its page is told. All that we assume of it is here and in
voila.js.
"""

import json
from functools import cache
from importlib.metadata import version
from pathlib import Path
from typing import Any

from jupyter_core.paths import ENV_JUPYTER_PATH, jupyter_path
from tornado.web import StaticFileHandler

ADDRESS = f"/voila/{version('voila')}"
_EXTENSIONS = {
    "anywidget": "labextensions",
    "@jupyter-widgets/jupyterlab-manager": "labextensions",
    "@voila-dashboards/widgets-manager8": "voila/labextensions",
}


class _Lasting(StaticFileHandler):
    """Every address holds a version or a digest, so a browser need never ask twice."""

    def get_cache_time(self, *_file: object) -> int:
        return self.CACHE_MAX_AGE


def _installed(name: str) -> Path:
    """In this Python's own environment, if it is there."""
    places = [Path(folder, name) for folder in (*ENV_JUPYTER_PATH, *jupyter_path())]
    return next((place for place in places if place.is_dir()), places[0])


def routes() -> list[Any]:
    folders = {"static": "voila/templates/base/static"} | {
        f"extensions/{name}": f"{home}/{name}" for name, home in _EXTENSIONS.items()
    }
    return [
        (f"{ADDRESS}/{route}/(.+)", _Lasting, {"path": str(_installed(folder))})
        for route, folder in folders.items()
    ]


@cache
def page_config(base: str, *, mathjax: bool) -> dict[str, object]:
    packages = [(_installed(f"{home}/{name}") / "package.json") for name, home in _EXTENSIONS.items()]
    return {
        "baseUrl": base,
        "fullStaticUrl": f"{base[:-1]}{ADDRESS}/static",
        "fullLabextensionsUrl": f"{base[:-1]}{ADDRESS}/extensions",
        "federated_extensions": [
            {"name": package["name"], **package["jupyterlab"]["_build"]}
            for package in (json.loads(file.read_bytes()) for file in packages)
        ],
        # With no address, it uses the MathJax that it ships. With one that leads nowhere, it loads none.
        "fullMathjaxUrl": None if mathjax else "about:blank",
        "mathjaxConfig": None,
    }
