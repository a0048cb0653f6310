"""A site carries the one library that the rule search needs."""

import subprocess
import sys

from azul_aurum.classroom.site import packing

SEARCH = """
import sys
sys.path.insert(0, sys.argv[1])
from azul_aurum.teach.rules.wording import stem
print(stem("factories"), stem("factory"))
"""


def test_the_packed_python_can_stem_with_nothing_installed(tmp_path):
    packed = tmp_path / packing.PYTHON
    packed.write_bytes(packing.sources())
    # -I and -S leave out the current folder and everything that is installed.
    done = subprocess.run([sys.executable, "-I", "-S", "-c", SEARCH, packed], capture_output=True, text=True)
    assert done.stdout.split() == ["factori", "factori"], done.stderr
    assert b"snowballstemmer/COPYING" in packed.read_bytes()
