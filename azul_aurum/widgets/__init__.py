"""Tables, exercises and labs for a notebook. Each call makes a widget with a state of its own."""

from azul_aurum.widgets.exercise import challenge, drill, predict, walk
from azul_aurum.widgets.tables.widget import aurum_table, azul_table

__all__ = ["aurum_table", "azul_table", "challenge", "drill", "predict", "walk"]
