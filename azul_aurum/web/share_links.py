"""A position or a game as part of an address: `open=VERSION.PLACE.DATA`.

PLACE counts the step's widgets from 0. DATA is what an upload would bring, compressed, in base 64.
Neither says which step it is for. The rest of the address does that, by the step's id (in version 1, its number).
"""

import re
import zlib
from base64 import urlsafe_b64decode, urlsafe_b64encode
from contextlib import suppress

from azul_aurum.core.errors import InvalidInput
from azul_aurum.core.language import _
from azul_aurum.records.files import MAX_BYTES
from azul_aurum.storage.migrations import links_v1

VERSION = 2


def write(content: bytes, place: int) -> str:
    """Return the end of an address that holds this content, for the step's widget number `place`."""
    data = urlsafe_b64encode(zlib.compress(content, 9)).decode().rstrip("=")
    return f"open={VERSION}.{place}.{data}"


def read(text: str) -> bytes:
    """Return the content at the end of an address, or refuse a link that is damaged or too new.

    Whatever follows the data is ignored, since a chat may join a full stop or a bracket to a link.
    """
    if found := re.match(r"open=(\d{1,4})\.\d+\.([\w-]*)", text, re.ASCII):
        if int(found[1]) > VERSION:
            raise InvalidInput(
                _("This link is from a newer version of the course, so it cannot be opened here.")
            )
        with suppress(ValueError, zlib.error):
            unpacker = zlib.decompressobj()
            content = unpacker.decompress(urlsafe_b64decode(found[2] + "=="), MAX_BYTES)
            # Only data that is whole reaches its checksum.
            if unpacker.eof:
                return content if int(found[1]) == VERSION else links_v1.upgraded(content)
    raise InvalidInput(_("This link is damaged or cut short, so nothing was opened. Ask for it again."))
