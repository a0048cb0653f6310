"""`azul-aurum`: copy the lessons, and open them in JupyterLab."""

import argparse
import json
import secrets
import signal
import tempfile
import warnings
from pathlib import Path
from typing import Any

from azul_aurum.classroom import network
from azul_aurum.classroom.copies import DEFAULT_DIR, copy_lessons
from azul_aurum.classroom.notebooks import keep_pictures, start_notebook
from azul_aurum.core.language import _

LAB_FILES = Path(__file__).with_name("lab")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.epilog = _("Other options are passed on to JupyterLab.")
    parser.add_argument(
        "--dir",
        type=Path,
        default=DEFAULT_DIR,
        help=_("The folder for your copy of the lessons. The default is {folder}.", folder=DEFAULT_DIR),
    )
    network.add_server_arguments(parser)


def before_saving(model: dict[str, Any], **_context: object) -> None:
    if model.get("type") == "notebook":
        keep_pictures(model["content"])


def _write_workspace(folder: str) -> None:
    """Start with the file browser folded away, so that the boards have the whole width."""
    from jupyterlab_server.workspaces_handler import WorkspacesManager

    layout = {"main": {}, "left": {"collapsed": True, "visible": True}, "right": {"collapsed": True}}
    workspace = {"data": {"layout-restorer:data": layout}, "metadata": {"id": "default"}}
    WorkspacesManager(folder).save("default", json.dumps(workspace))


def run(args: argparse.Namespace) -> int:
    folder = args.dir.expanduser().resolve()
    port = network.free_port(network.LOOPBACK, args.port, usual=8888)
    for line in copy_lessons(folder).report(folder):
        print(line)

    from jupyterlab.labapp import LabApp
    from traitlets.config import Config

    from azul_aurum.classroom.kernels import OwnKernelSpecs

    page = f"/lab/tree/{start_notebook(folder, args.lang)}"
    with tempfile.TemporaryDirectory(prefix="azul-aurum-") as workspaces:
        _write_workspace(workspaces)
        # These beat the user's Jupyter configuration files, and yield to the command line.
        settings = {
            "ServerApp": {
                "root_dir": str(folder),
                "ip": network.LOOPBACK,
                "port": port,
                "allow_root": True,
                "open_browser": not args.no_browser,
                # A browser in a sandbox, such as Ubuntu's, cannot read Jupyter's redirecting file.
                "use_redirect_file": False,
                "log_level": "ERROR",
                "kernel_spec_manager_class": OwnKernelSpecs,
                "jpserver_extensions": {"jupyterlab": True, "jupyter_lsp": False, "voila": False},
            },
            "IdentityProvider": {"token": secrets.token_hex(24)},
            "LabApp": {
                "default_url": page,
                "log_level": "ERROR",
                "open_browser": not args.no_browser,
                "app_settings_dir": str(LAB_FILES / "settings"),
                "extra_labextensions_path": [str(LAB_FILES / "extensions")],
                "workspaces_dir": workspaces,
                "news_url": None,
                "check_for_updates_class": "jupyterlab.NeverCheckForUpdate",
                "extension_manager": "readonly",
            },
        }
        with warnings.catch_warnings(record=True):  # Jupyter's, about its own deprecated code
            server = LabApp.initialize_server(argv=args.rest, config=Config(settings))
        server.contents_manager.register_pre_save_hook(before_saving)
        address = f"{server.connection_url.rstrip('/')}{page}?token={server.identity_provider.token}"
        server.io_loop.add_callback(network.announce, address)
        # Jupyter would ask for a second Ctrl+C, or on Windows stop without closing its kernels.
        signal.signal(signal.SIGINT, lambda *_: server.stop(from_signal=True))
        server.start()
    return 0
