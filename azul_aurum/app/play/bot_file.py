"""The bot editor's code as a Python file that runs by itself."""

import re

from azul_aurum.app.play.bot_trial import GIVEN_MODULES, NAME
from azul_aurum.core.language import _

_IMPORT = f"from azul_aurum import {', '.join(GIVEN_MODULES)}\n"
_IF_RUN = 'if __name__ == "__main__":'
# Python allows no other import above one of these.
_FUTURE_IMPORTS = re.compile(r"(?s:.*\n)?from __future__ import .*\n|")


def bot_file(code: str, game: str, opponent: str, games: int) -> str:
    """Return the code with the imports that the editor supplies, and a match to play when the file is run.

    Code that was pasted back from such a file has both already, and gets neither again.
    """
    text = code.expandtabs(4).rstrip() + "\n"
    if _IMPORT not in text:
        text = _FUTURE_IMPORTS.sub(lambda future: f"{future[0]}{_IMPORT}\n\n", text, count=1)
    if _IF_RUN not in text:
        about = _("Run this file with Python to play a match. It needs the package azul-aurum.")
        match = f'bots.match("{game}", [{NAME}, "{opponent}"], games={games}, workers=1)'
        text += f"\n\n# {about}\n{_IF_RUN}\n    print({match})\n"
    return text
