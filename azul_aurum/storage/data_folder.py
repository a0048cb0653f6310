"""Where the user's work is stored."""

import os
from pathlib import Path

import platformdirs

VARIABLE = "AZUL_AURUM_DATA"


def data_folder() -> Path:
    """Return the folder that `AZUL_AURUM_DATA` names, or else the user's own. It may not exist yet."""
    named = os.environ.get(VARIABLE)
    # Absolute, since kernels work in other folders. Path.expanduser would raise on an unknown ~name.
    folder = os.path.expanduser(named) if named else platformdirs.user_data_dir("azul-aurum", appauthor=False)  # noqa: PTH111
    return Path(folder).absolute()
