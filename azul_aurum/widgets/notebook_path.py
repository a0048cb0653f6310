"""Find the file of the notebook that this kernel is running, even if it has been renamed since."""

import json
import os
from contextlib import suppress
from http.client import HTTPException
from pathlib import Path
from typing import Any
from urllib.request import ProxyHandler, Request, build_opener

import psutil
from ipykernel.connect import get_connection_file

_SECONDS = 2


def notebook_path(shell: Any) -> Path | None:
    """Return the notebook's file, or None if the kernel has none.

    Jupyter names it in the environment, and VS Code in a variable. Jupyter's name is fixed when the kernel starts,
    so its server is asked whether the notebook has been renamed or moved since.
    """
    name = os.environ.get("JPY_SESSION_NAME") or shell.user_ns.get("__vsc_ipynb_file__")
    if not name or not name.endswith(".ipynb"):
        return None
    with suppress(OSError, ValueError, LookupError, RuntimeError, HTTPException, psutil.Error):
        if path := _ask_server():
            return path
    return Path(name) if Path(name).is_absolute() else Path(shell.starting_dir, Path(name).name)


def _ask_server() -> Path | None:
    """Ask the server that started this kernel, and no other. It describes itself in a file beside the kernel's."""
    connection = Path(get_connection_file())
    described = (connection.with_name(f"jpserver-{each.pid}.json") for each in psutil.Process().parents())
    if not (file := next((each for each in described if each.exists()), None)):
        return None
    server = json.loads(file.read_bytes())
    request = Request(f"{server['url']}api/sessions", headers={"Authorization": f"token {server['token']}"})
    # The server is on this computer, so its token must not go to a school's proxy.
    with build_opener(ProxyHandler({})).open(request, timeout=_SECONDS) as response:
        sessions = json.load(response)
    for session in sessions:
        if session["type"] == "notebook" and connection.name == f"kernel-{session['kernel']['id']}.json":
            return Path(server["root_dir"], session["path"])
    return None
