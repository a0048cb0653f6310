"""What lets a browser in. A shared class stores it, so that its address and its cookies outlive the server."""

import json
import os
import secrets
from pathlib import Path
from typing import NamedTuple, Self

from azul_aurum.core.errors import InvalidInput
from azul_aurum.core.language import _
from azul_aurum.records.files import write_file

FILE = "class.json"
_VERSION = 1
# Some pupils will type the token, so it is short, and has no letters that look alike. Ten give 49 bits.
_TOKEN_LETTERS = "abcdefghjkmnpqrstuvwxyz23456789"


class Entrance(NamedTuple):
    token: str
    cookie_secret: str
    port: int
    teacher_secret: str

    @classmethod
    def new(cls, port: int) -> Self:
        return cls(
            "".join(secrets.choice(_TOKEN_LETTERS) for _letter in range(10)),
            secrets.token_hex(32),
            port,
            secrets.token_hex(16),
        )


def load(folder: Path) -> Entrance | None:
    """None if no class was stored."""
    try:
        match json.loads((folder / FILE).read_bytes()):
            case {
                "version": 1,
                "token": str(token),
                "cookie_secret": str(secret),
                "port": int(port),
                "teacher_secret": str(key),
            } if token.isalnum() and secret and key.isalnum() and 0 < port < 2**16:
                return Entrance(token, secret, port, key)
    except (FileNotFoundError, NotADirectoryError):
        return None
    except (OSError, ValueError, RecursionError):
        pass
    raise InvalidInput(
        _("Cannot read {file}, so this is a new class, with a new address.", file=folder / FILE)
    )


def save(folder: Path, entrance: Entrance) -> None:
    """For its owner's eyes alone, from the moment that it is made."""
    usual = os.umask(0o077)
    try:
        folder.mkdir(parents=True, exist_ok=True)
        write_file(folder / FILE, json.dumps({"version": _VERSION, **entrance._asdict()}).encode())
        (folder / FILE).chmod(0o600)
    except (OSError, InvalidInput):
        raise InvalidInput(
            _(
                "Cannot save in {folder}. The class will run, but its address and work may not outlast a restart.",
                folder=folder,
            )
        ) from None
    finally:
        os.umask(usual)
