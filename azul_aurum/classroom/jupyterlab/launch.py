"""Copy the lessons into the user's folder, and run JupyterLab on them."""

import json
import re
import signal
import tempfile
import warnings
from pathlib import Path
from typing import Any
from urllib.parse import urlencode

from azul_aurum.classroom import jupyterlab, network
from azul_aurum.classroom.notebooks import start_notebook
from azul_aurum.classroom.user_copy import copy_lessons
from azul_aurum.core.errors import InvalidInput
from azul_aurum.core.language import _

# Jupyter heeds its older names for the token only while the new one is unset, and we always set it.
_OLD_TOKEN = re.compile(r"^--(ServerApp|NotebookApp|LabApp)\.token\b")


def _check_options(words: list[str]) -> None:
    """Refuse any option that JupyterLab does not know, since it would ignore a mistyped one in silence."""
    from jupyter_server.serverapp import ServerApp
    from jupyterlab.labapp import LabApp

    known = {"help-all"}
    for app in (ServerApp(), LabApp()):
        for names in (*app.aliases, *app.flags):
            known.update([names] if isinstance(names, str) else names)
    configurable: list[Any] = [ServerApp, *ServerApp.classes]
    classes = {each.__name__: each for each in configurable}

    def is_known(name: str) -> bool:
        owner, _dot, setting = name.rpartition(".")
        if owner in classes:
            return setting in classes[owner].class_trait_names(config=True)
        return name in known or owner[:1].isupper()  # Any extension may bring a class of its own.

    options = (re.match(r"--?([^\W\d][^=]*)", word) for word in words)
    if unknown := [option[0] for option in options if option and not is_known(option[1])]:
        raise InvalidInput(
            _("The command does not know {words}.", words=" ".join(unknown)),
            _("For help, run: {command}", command="azul-aurum --help"),
        )


def _write_workspace(folder: str) -> None:
    """Write a layout with the file browser folded away, so that the boards have the whole width."""
    from jupyterlab_server.workspaces_handler import WorkspacesManager

    layout = {"main": {}, "left": {"collapsed": True, "visible": True}, "right": {"collapsed": True}}
    workspace = {"data": {"layout-restorer:data": layout}, "metadata": {"id": "default"}}
    WorkspacesManager(folder).save("default", json.dumps(workspace))


def _make_server(
    folder: Path, port: int, page: str, workspaces: str, options: list[str], *, open_browser: bool
) -> Any:
    from jupyter_server.auth import IdentityProvider
    from jupyterlab.labapp import LabApp
    from traitlets.config import Config

    from azul_aurum.classroom.kernels import OwnKernelSpecs, pin_data_folder

    pin_data_folder()
    # These beat the user's Jupyter configuration files, and yield to the command line.
    settings = {
        "ServerApp": {
            "root_dir": str(folder),
            "ip": network.LOOPBACK,
            "port": port,
            "allow_root": True,
            "open_browser": open_browser,
            # A browser in a sandbox, such as Ubuntu's, cannot read Jupyter's redirecting file.
            "use_redirect_file": False,
            "log_level": "ERROR",
            "kernel_spec_manager_class": OwnKernelSpecs,
            "jpserver_extensions": {"jupyterlab": True, "jupyter_lsp": False},
        },
        "IdentityProvider": {"token": IdentityProvider().token},  # JUPYTER_TOKEN, or else a random one
        "LabApp": {
            "default_url": page,
            "log_level": "ERROR",
            "open_browser": open_browser,
            "app_settings_dir": str(jupyterlab.FILES / "settings"),
            "extra_labextensions_path": [str(jupyterlab.FILES / "extensions")],
            "workspaces_dir": workspaces,
            "news_url": None,
            "check_for_updates_class": "jupyterlab.NeverCheckForUpdate",
            "extension_manager": "readonly",
        },
    }
    words = [_OLD_TOKEN.sub("--IdentityProvider.token", word) for word in options]
    try:
        with warnings.catch_warnings(record=True):  # Hide Jupyter's warnings about its own deprecated code.
            return LabApp.initialize_server(argv=words, config=Config(settings))
    except SystemExit as stop:
        if not stop.code:
            raise
    # Jupyter has just said why.
    raise InvalidInput(_("JupyterLab cannot start with these options: {words}", words=" ".join(options)))


def launch(folder: Path, port: int, language: str, options: list[str], *, open_browser: bool) -> None:
    """Run JupyterLab until Ctrl+C. `options` are passed on to it, and `language` chooses the first page."""
    _check_options(options)
    for line in copy_lessons(folder).report(folder):
        print(line)
    page = f"/lab/tree/{start_notebook(folder, language)}"
    with tempfile.TemporaryDirectory(prefix="azul-aurum-") as workspaces:
        _write_workspace(workspaces)
        server = _make_server(folder, port, page, workspaces, options, open_browser=open_browser)
        server.contents_manager.register_pre_save_hook(jupyterlab.before_saving)
        server.web_app.settings.setdefault("page_config_data", {}).update(jupyterlab.page_config())
        query = f"?{urlencode({'token': token})}" if (token := server.identity_provider.token) else ""
        server.io_loop.add_callback(network.announce, f"{server.connection_url.rstrip('/')}{page}{query}")
        # Jupyter would ask for a second Ctrl+C, or on Windows stop without closing its kernels.
        signal.signal(signal.SIGINT, lambda *_: server.stop(from_signal=True))
        server.start()
