"""What tables, the replay and the score keeper show about a whole game."""

from azul_aurum.app.screen import Remark, Row, Sheet
from azul_aurum.core.language import _, sentences
from azul_aurum.records import Record, ScoreSheet
from azul_aurum.teach.lab.standings import Standings


def score_table(scores: Standings) -> Sheet | None:
    rows = tuple(map(tuple, scores.table()))
    return Sheet(rows[0], rows[1:], scores.winners) if rows else None


def warning(saved: Record | ScoreSheet) -> Row:
    if not (found := saved.warnings):
        return ()
    lead = _("This could not happen with a real set, so the scores may be wrong.")
    return (Remark("warning", sentences(lead, *found[:3])),)
