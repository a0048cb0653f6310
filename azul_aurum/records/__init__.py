"""Saved games and score sheets."""

from azul_aurum.records.loading import load
from azul_aurum.records.record import Record

__all__ = ["Record", "load"]
