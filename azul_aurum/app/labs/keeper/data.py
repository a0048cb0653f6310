"""The score keeper's state as stored data. Undo's history holds one sheet many times over, so each is stored once."""

import json
from dataclasses import replace
from functools import lru_cache

from azul_aurum.app.base.history import History
from azul_aurum.app.base.snapshots import Data, int_or_none, texts
from azul_aurum.app.labs.keeper.state import KeeperState, Page, ScoredGame
from azul_aurum.records import ScoreSheet
from azul_aurum.records.sheet import read_sheet


def write_keeper(state: KeeperState) -> Data:
    sheets: dict[int, tuple[int, ScoreSheet]] = {}

    def write_game(game: ScoredGame) -> Data:
        place, _sheet = sheets.setdefault(id(game.sheet), (len(sheets), game.sheet))
        return {
            "sheet": place,
            "open_round": game.open_round,
            "open_side": game.open_side,
            "unfinished_round": json.loads(game.draft) if game.draft else None,
            "number": game.number,
            "day": game.day,
        }

    return {
        "kind": "score keeper",
        "history": state.history.to_data(write_game),
        "past_games": [write_game(game) for game in state.past],
        "sheets": [_sheet_data(sheet) for _place, sheet in sheets.values()],
        "names": state.names,
        "page": state.page.value,
        "knows_edition": state.knows_edition,
    }


def read_keeper(data: Data) -> KeeperState:
    """Return the state that `write_keeper` wrote. Work from release 2.0 has no open side, page or edition."""
    sheets = [read_sheet(sheet) for sheet in data["sheets"]]

    def read_game(stored: Data) -> ScoredGame:
        game = ScoredGame(
            sheets[stored["sheet"]],
            int(stored["open_round"]),
            draft=json.dumps(stored["unfinished_round"]) if stored["unfinished_round"] else "",
            number=int(stored["number"]),
            day=str(stored["day"]),
        )
        is_at_end = game.sheet.is_over and game.open_round == game.latest_round
        return replace(game, open_side=int_or_none(stored.get("open_side", None if is_at_end else 0)))

    history = History.from_data(data["history"], read_game)
    return KeeperState(
        history,
        tuple(map(read_game, data["past_games"])),
        texts(data["names"]),
        Page(data.get("page", Page.PLAYERS if history.now.is_blank else Page.GAME)),
        bool(data.get("knows_edition")),
    )


# A snapshot is taken after every click, and nearly all of the sheets in it are those of the last one.
@lru_cache(maxsize=512)
def _sheet_data(sheet: ScoreSheet) -> object:
    return json.loads(sheet.to_bytes())
