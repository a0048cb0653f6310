"""A command whose reader has stopped, as in `azul-aurum rules tie | head -1`, ends quietly."""

import os
import subprocess
import sys

import pytest


@pytest.mark.skipif(
    sys.platform == "win32", reason="Windows does not report a closed pipe as BrokenPipeError"
)
@pytest.mark.parametrize(
    "words", [["rules", "who wins a tie"], ["score", "B10 C3 S10 Z3"], ["rules", "--help"]]
)
def test_a_closed_pipe_gives_no_traceback(words):
    reader, writer = os.pipe()
    os.close(reader)
    with os.fdopen(writer, "wb") as closed:
        done = subprocess.run(
            [sys.executable, "-m", "azul_aurum", *words], stdout=closed, stderr=subprocess.PIPE
        )
    assert done.stderr == b""
