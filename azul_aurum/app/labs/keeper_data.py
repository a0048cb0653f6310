"""The score keeper's state as stored data. Undo's history holds one sheet many times over, so each is stored once."""

import json
from functools import lru_cache

from azul_aurum.app.base.history import History
from azul_aurum.app.base.snapshots import Data, texts
from azul_aurum.app.labs.keeper_state import KeeperState, ScoredGame
from azul_aurum.records import ScoreSheet
from azul_aurum.records.sheet import read_sheet


def write_keeper(state: KeeperState) -> Data:
    sheets: dict[int, tuple[int, ScoreSheet]] = {}

    def write_page(page: ScoredGame) -> Data:
        place, _sheet = sheets.setdefault(id(page.sheet), (len(sheets), page.sheet))
        return {
            "sheet": place,
            "open_round": page.open_round,
            "unfinished_round": json.loads(page.draft) if page.draft else None,
            "number": page.game,
            "day": page.day,
        }

    return {
        "kind": "score keeper",
        "history": state.history.to_data(write_page),
        "past_games": [write_page(page) for page in state.past],
        "sheets": [_sheet_data(sheet) for _place, sheet in sheets.values()],
        "names": state.names,
    }


def read_keeper(data: Data) -> KeeperState:
    sheets = [read_sheet(sheet) for sheet in data["sheets"]]

    def read_page(page: Data) -> ScoredGame:
        draft = json.dumps(page["unfinished_round"]) if page["unfinished_round"] else ""
        return ScoredGame(
            sheets[page["sheet"]], int(page["open_round"]), draft, int(page["number"]), str(page["day"])
        )

    history, past = History.from_data(data["history"], read_page), tuple(map(read_page, data["past_games"]))
    return KeeperState(history, past, texts(data["names"]))


# A snapshot is taken after every click, and nearly all of the sheets in it are those of the last one.
@lru_cache(maxsize=512)
def _sheet_data(sheet: ScoreSheet) -> object:
    return json.loads(sheet.to_bytes())
