"""Score tables, warnings and downloads that tables, the replay and the score keeper share."""

from azul_aurum.app.base.actions import File
from azul_aurum.app.base.controls import Download, Remark, Row
from azul_aurum.app.base.screen import Sheet
from azul_aurum.azul.scoring import RoundResult
from azul_aurum.core.language import _, sentences, signed
from azul_aurum.records import Record, ScoreSheet
from azul_aurum.teach.lab.standings import Standings


def score_table(scores: Standings) -> Sheet | None:
    rows = tuple(map(tuple, scores.table()))
    return Sheet(rows[0], rows[1:], scores.winners) if rows else None


def floor_rows(result: RoundResult) -> list[tuple[str, ...]]:
    """Return an Azul sheet's row for what each floor cost, and one for the stop at 0 if any score reached it."""
    rows = [(_("Floor"), *(signed(board.floor) for board in result.boards))]
    if any(board.forgiven for board in result.boards):
        rows.append((_("Stop at 0"), *(signed(board.forgiven) for board in result.boards)))
    return rows


def warning(saved: Record | ScoreSheet) -> Row:
    """Return a remark if a game has more pieces than the box does, and otherwise nothing."""
    if not (found := saved.warnings):
        return ()
    lead = _("This could not happen with a real set, so the scores may be wrong.")
    return (Remark("warning", sentences(lead, *found[:3])),)


def game_download(name: str, label: str, record: Record) -> Download:
    return Download(name, label, make=lambda: File(f"{record.game.name}-game.json", record.to_bytes()))
