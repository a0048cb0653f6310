"""Gather the games that were left at release 2.0's six pages of Play into the one table that has replaced them.

The old pages' work stays in the store. It is read again each time, until the new table has stored work of its own.
"""

from collections.abc import Callable, Iterator

from azul_aurum.app.base import snapshots
from azul_aurum.app.base.snapshots import Data
from azul_aurum.bots.players import NAMES
from azul_aurum.records.record import PERSON
from azul_aurum.records.steps_v1 import old_lessons
from azul_aurum.storage.migrations.snapshots_v1 import upgraded

_OLD_LESSONS = {"play f6ee69aa291d1aa2": "azul/06_play.ipynb", "play 23147636e0bba09d": "aurum/05_play.ipynb"}
"""For the identity of each game's `widgets.play`, the lesson whose tables it has replaced."""


def gathered_games(call: str, read: Callable[[str], str | None]) -> str | None:
    """Return the work with which a widget begins, if it is Play's table and the old tables have any games.

    `read` gives the stored text of another call in the same lesson.
    """
    if call not in _OLD_LESSONS:
        return None
    old_calls = (step.widget for step in old_lessons()[_OLD_LESSONS[call]] if step.widget)
    tables = [table for old_call in old_calls for table in _tables_in(read(old_call)) if _was_used(table)]
    if not tables:
        return None
    now = tables[0]
    if len(tables) > 1:
        # The user chooses among them. A position that was open in the lab over a game is one more choice.
        first, *others = ({**table, "analysis": None} for table in tables)
        labs = [table["analysis"] for table in tables if table["analysis"]]
        now = {**first, "other_games": [*others, *labs], "choosing_game": True}
    return snapshots.write({"work": [{"variant": None, "owner": "", "now": now, "before": None}]})


def _tables_in(text: str | None) -> Iterator[Data]:
    """Yield the game at one old page, and any that Start again had put by. Damaged work is left where it is."""
    try:
        work = snapshots.read(upgraded(text or ""))["work"]
    except ValueError:
        return
    for snapshot in filter(None, (each[key] for each in work for key in ("now", "before"))):
        if snapshot["kind"] == "table":
            yield snapshot
        elif snapshot["kind"] == "replay" and not _is_sample(snapshot):
            yield _as_table(snapshot)


def _was_used(table: Data) -> bool:
    history = table["history"]
    return bool(history["now"]["length"] or history["undo"] or history["redo"] or table["analysis"])


def _is_sample(replay: Data) -> bool:
    """Return whether a replay still has the bots' game that it came with, and not one that the user opened."""
    return bool(replay["games"][0]["seed"] == 1 and set(replay["record"]["seats"]) == {"greedy"})


def _as_table(replay: Data) -> Data:
    """Return a table with a replay's game on it. A person takes any seat whose player is not known."""
    record = replay["record"]
    players = replay["games"][record["game"]]["players"]
    seats = [who if who in NAMES else PERSON for who in record["seats"] or [PERSON] * players]
    moment = {**record, "seats": seats, "pauses": 0, "ask_about_bids": True, "bid_requests": []}
    return {
        "kind": "table",
        "games": replay["games"],
        "history": {"now": moment, "undo": [], "redo": []},
        "form": None,
        "bot_seed": 0,
        "next_seed": replay["games"][0]["seed"],
        "pace": "normal",
        "bot_move": "",
        "bots_paused": PERSON not in seats,
        "open_hands": False,
        "typed_deal": "",
        "analysis": replay["analysis"],
    }
