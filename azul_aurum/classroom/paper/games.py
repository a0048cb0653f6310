"""Each game's own part of the worksheets and table aids."""

from azul_aurum.classroom.paper import aurum, azul

PAPER_PARTS = {"azul": azul.PAPER_PARTS, "aurum": aurum.PAPER_PARTS}
