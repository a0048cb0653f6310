"""A whole game's scores, round by round, whether it was played here or at a real table."""

from azul_aurum.records import Record, ScoreSheet
from azul_aurum.records.games import kind_of
from azul_aurum.teach.lab.standings import aurum, azul
from azul_aurum.teach.lab.standings.model import Standings as Standings

_READERS = {"azul": azul.read_standings, "aurum": aurum.read_standings}


def standings(opened: Record | ScoreSheet) -> Standings:
    """Return the standings of a played game or a score sheet."""
    kind = kind_of(opened.name if isinstance(opened, ScoreSheet) else opened.game)
    return _READERS[kind.name](opened)
