"""Run a notebook's cells in IPython, and collect what they show. This is the child process of runner.py."""

import io
import json
import os
import signal
import sys
import threading
from base64 import b64encode
from contextlib import redirect_stderr, redirect_stdout
from itertools import groupby
from pathlib import Path
from typing import Any

from IPython.core.displayhook import DisplayHook
from IPython.core.displaypub import DisplayPublisher
from IPython.core.interactiveshell import InteractiveShell
from traitlets.config import Config

Output = dict[str, Any]
"""One output as a notebook's file holds it. It may have a `display_id` too, for a later update to find it by."""

MOST_LETTERS = 10_000_000
"""The most characters that one cell may show."""


class TooMuchOutput(KeyboardInterrupt):
    """Raised to stop a cell that shows things without end."""


class _Collected:
    """The outputs that the running cell has shown so far."""

    def __init__(self) -> None:
        self.outputs: list[Output] = []
        self.letters = 0
        self.clears_first = False

    def add(self, output: Output) -> None:
        if self.clears_first:
            self.clear()
        text = json.dumps(output, default=_as_text)
        self.letters += len(text)
        if self.letters > MOST_LETTERS:
            self.outputs.clear()
            raise TooMuchOutput
        self.outputs.append(json.loads(text))

    def clear(self) -> None:
        self.outputs, self.letters, self.clears_first = [], 0, False


def _as_text(value: object) -> str:
    return b64encode(value).decode() if isinstance(value, bytes) else str(value)


_collected = _Collected()


class _Printed(io.TextIOBase):
    """A stream that collects what a cell prints."""

    encoding = "utf-8"

    def write(self, text: str) -> int:
        _collected.add({"output_type": "stream", "name": "stdout", "text": text})
        return len(text)


class _Publisher(DisplayPublisher):
    """Collects what a cell gives to `display`."""

    def publish(self, data: Any, metadata: Any = None, *_source: object, **options: Any) -> None:
        kind = "update_display_data" if options.get("update") else "display_data"
        _collected.add(
            {
                "output_type": kind,
                "data": data,
                "metadata": metadata or {},
                **(options.get("transient") or {}),
            }
        )

    def clear_output(self, wait: bool = False) -> None:
        if wait:
            _collected.clears_first = True
        else:
            _collected.clear()


class _ResultHook(DisplayHook):
    """Collects the value of a cell's last line."""

    def write_output_prompt(self) -> None:
        """Leave out "Out[1]:"."""

    def write_format_data(self, format_dict: Any, md_dict: Any = None) -> None:
        _collected.add({"output_type": "execute_result", "data": format_dict, "metadata": md_dict or {}})

    def finish_displayhook(self) -> None:
        """Leave out the blank line that a terminal would get."""


class _Shell(InteractiveShell):
    shows_pictures = True
    """Tells _ipython.py that a board at the end of a cell can be a picture."""

    def enable_gui(self, gui: str | None = None) -> None:
        """Accept `%matplotlib inline`, which needs no window."""

    def showtraceback(self, *_details: object, **_options: object) -> None:
        """Say nothing, since `run_cell` returns the error."""

    showsyntaxerror = showtraceback


def start(folder: str) -> None:
    """Make the shell, to work in this folder."""
    os.chdir(folder)
    sys.path.insert(0, "")
    os.environ["MPLBACKEND"] = "module://matplotlib_inline.backend_inline"
    settings = Config({"HistoryManager": {"enabled": False}})
    _Shell.instance(config=settings, display_pub_class=_Publisher, displayhook_class=_ResultHook)
    from azul_aurum._ipython import register

    register()


def run_cell(code: str, seconds: float) -> list[Output]:
    """Run one cell and return its outputs, without its warnings. It is interrupted after so many `seconds`."""
    _collected.clear()
    timer = threading.Timer(seconds, _interrupt)
    # Between cells, Ctrl+C is for the parent alone.
    usual = signal.signal(signal.SIGINT, signal.default_int_handler)
    timer.start()
    try:
        with (
            redirect_stdout(_Printed()),
            Path(os.devnull).open("w", encoding="utf-8") as nowhere,
            redirect_stderr(nowhere),
        ):
            result = _Shell.instance().run_cell(code, store_history=True)  # type: ignore[no-untyped-call,unused-ignore]
    finally:
        timer.cancel()
        signal.signal(signal.SIGINT, usual)
    outputs = _with_text_joined(_collected.outputs)
    if error := result.error_before_exec or result.error_in_exec:
        outputs.append({"output_type": "error", "ename": type(error).__name__, "evalue": str(error)})
    return outputs


def _interrupt() -> None:
    # Unlike _thread.interrupt_main, a real signal also ends a sleep.
    if sys.platform == "win32":
        signal.raise_signal(signal.SIGINT)
    else:
        signal.pthread_kill(threading.main_thread().ident or 0, signal.SIGINT)


def _with_text_joined(outputs: list[Output]) -> list[Output]:
    """Join what was printed in a row. A carriage return starts its line again, as a progress bar expects."""
    joined: list[Output] = []
    for is_printed, group in groupby(outputs, lambda output: output["output_type"] == "stream"):
        if is_printed:
            lines = "".join(output["text"] for output in group).split("\n")
            text = "\n".join(line.rstrip("\r").rpartition("\r")[2] for line in lines)
            joined.append({"output_type": "stream", "name": "stdout", "text": text})
        else:
            joined += group
    return joined
