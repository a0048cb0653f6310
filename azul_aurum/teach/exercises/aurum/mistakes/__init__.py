"""The wrong rules that people play Aurum by, each declared on the step that it replaces."""

from azul_aurum.teach.exercises.aurum.mistakes.rounds import OTHER_OVERBID as OTHER_OVERBID
