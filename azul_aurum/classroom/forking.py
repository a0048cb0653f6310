"""Kernels as copies of one process that has imported everything: they start at once, and share its memory.

That process only ever forks. It has no threads, opens no store and hears from no visitor.
"""

import asyncio
import json
import os
import subprocess
import sys
from contextlib import suppress
from typing import Any

import psutil
from jupyter_client.provisioning.local_provisioner import LocalProvisioner

from azul_aurum.classroom.running import bare_environment

# A kernel would see to these itself, but they are read by libraries that it now finds imported.
_AS_A_KERNEL = {
    "MPLBACKEND": "module://matplotlib_inline.backend_inline",
    "PYDEVD_DISABLE_FILE_VALIDATION": "1",
}


def can_fork() -> bool:
    """Windows cannot, and macOS's own libraries do not survive it."""
    return sys.platform == "linux" and not os.environ.get("AZUL_AURUM_NO_FORK")


class Template:
    """The process that is copied. It ends when we do, as its input closes, and its kernels end with it."""

    def __init__(self, folder: str, *, for_class: bool) -> None:
        self._folder, self._lock = folder, asyncio.Lock()
        self._options = ["--rehearse"] if for_class else []
        self._process = self._start()

    def _start(self) -> subprocess.Popen[str]:
        return subprocess.Popen(
            [sys.executable, "-m", "azul_aurum.classroom.template", *self._options],
            cwd=self._folder,
            env=_AS_A_KERNEL | bare_environment(),
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            text=True,
            start_new_session=True,  # Ctrl+C is for the server, which then stops things in order.
        )

    async def fork(self, options: list[str]) -> psutil.Process:
        async with self._lock:
            if self._process.poll() is not None:
                self.close()
                self._process = self._start()
            assert self._process.stdout
            print(json.dumps(options), file=self._process.stdin, flush=True)
            return psutil.Process(int(await asyncio.to_thread(self._process.stdout.readline)))

    def close(self) -> None:
        with suppress(BrokenPipeError), self._process:
            self._process.kill()


class ForkingProvisioner(LocalProvisioner):
    """Jupyter's way to a kernel's process, for one that is not our own child."""

    template: Template
    process: Any

    async def launch_kernel(self, cmd: list[str], **_options: Any) -> Any:
        self.process = await self.template.fork(cmd[cmd.index("-f") :])
        return self.connection_info

    async def poll(self) -> int | None:
        return None if self.process and self.process.is_running() else 0

    async def wait(self) -> int | None:
        while await self.poll() is None:
            await asyncio.sleep(0.05)
        self.process = None
        return 0

    async def send_signal(self, signum: int) -> None:
        if await self.poll() is None:
            with suppress(ProcessLookupError):
                os.killpg(self.process.pid, signum)
