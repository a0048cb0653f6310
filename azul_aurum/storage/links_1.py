"""Turning what a version 1 shared link holds into what version 2 holds."""

from azul_aurum.records.upgrading import upgrade_position

_IN_LAB = "position "


def upgraded(content: bytes) -> bytes:
    """Name the old partner rule in an Aurum position. A saved game needs nothing, since it has its own format."""
    text = content.decode(errors="surrogateescape")
    position = text.removeprefix(_IN_LAB)
    before = _IN_LAB if position != text else ""
    return (before + upgrade_position(position)).encode(errors="surrogateescape")
