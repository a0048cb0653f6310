"""Make JupyterLab start its kernels in the Python where this package is installed."""

import os

from jupyter_client.kernelspec import KernelSpec, KernelSpecManager
from traitlets import default

_OPTIONS = [
    "--IPKernelApp.log_level=ERROR",  # Its notices would bury our few lines in the terminal.
    "--ext=azul_aurum.classroom.warm_up",
]


class OwnKernelSpecs(KernelSpecManager):
    """A list of kernels in which "python3" is always this Python, whichever other one the user has registered."""

    @default("kernel_dirs")
    def _no_folders(self) -> list[str]:
        return []

    def get_kernel_spec(self, kernel_name: str) -> KernelSpec:
        spec = super().get_kernel_spec(kernel_name)
        spec.argv = [*spec.argv, *_OPTIONS]
        return spec


def pin_data_folder() -> None:
    """Make `AZUL_AURUM_DATA` an absolute path, since kernels work in other folders."""
    if "AZUL_AURUM_DATA" in os.environ:
        from azul_aurum.storage.data_folder import data_folder  # Slow to import, and seldom needed.

        os.environ["AZUL_AURUM_DATA"] = str(data_folder())
