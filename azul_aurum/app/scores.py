"""What tables, the replay and the score keeper show and offer about a whole game."""

from azul_aurum.app.screen import Download, File, Remark, Row, Sheet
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


def game_download(name: str, label: str, record: Record) -> Download:
    return Download(name, label, make=lambda: File(f"{record.game.name}-game.json", record.to_bytes()))
