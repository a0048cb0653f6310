"""Kernels that run in the Python where this package is installed."""

from jupyter_client.kernelspec import KernelSpec, KernelSpecManager


class OwnKernelSpecs(KernelSpecManager):
    """Looks in no folder, so "python3" is this Python, whichever other one the user has registered."""

    def _kernel_dirs_default(self) -> list[str]:
        return []

    def get_kernel_spec(self, kernel_name: str) -> KernelSpec:
        spec = super().get_kernel_spec(kernel_name)
        # A kernel's start-up notices would bury our few lines in the terminal.
        spec.argv = [*spec.argv, "--IPKernelApp.log_level=ERROR"]
        return spec
