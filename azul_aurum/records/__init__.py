"""Saved games and score sheets."""

from azul_aurum.records.loading import load
from azul_aurum.records.record import Record
from azul_aurum.records.sheet import ScoreSheet

__all__ = ["Record", "ScoreSheet", "load"]


def __dir__() -> list[str]:
    return __all__
