"""Opening a file of any kind that the package saves."""

from azul_aurum.core.errors import Problems
from azul_aurum.core.text import one_of
from azul_aurum.records.files import FilePath, decode, read_file
from azul_aurum.records.record import Record, read_record


def load(path: FilePath) -> Record:
    """Open a saved game, replaying and checking every move."""
    return from_bytes(read_file(path))


def from_bytes(content: bytes) -> Record:
    data, problems = decode(content), Problems()
    with problems.at("kind"):
        one_of(data.get("kind", "game"), ("game",))
    problems.check()
    return read_record(data)
