"""A table's state as stored data. The position lab stores its own table in the same way."""

import json

from azul_aurum.app.base.history import History
from azul_aurum.app.base.snapshots import Data, texts
from azul_aurum.app.base.stored_games import GameReader, GameWriter
from azul_aurum.app.play.games import parts_of
from azul_aurum.app.play.table_state import PERSON, Moment, SetUp, TableState, TutorState
from azul_aurum.app.play.tutor import read_tutor, write_tutor
from azul_aurum.core.protocol import Game


def write_table(state: TableState) -> Data:
    """Return a table's snapshot. It leaves out who holds the device, so no hand is on show when it is opened."""
    games = GameWriter()

    def write_moment(moment: Moment) -> Data:
        return {
            **games.refer_to(moment.record),
            "pauses": moment.pauses,
            "ask_about_bids": moment.asks_about_bids,
            "bid_requests": moment.bid_requests,
        }

    return {
        "kind": "table",
        "history": state.history.to_data(write_moment),
        "form": state.set_up and _write_set_up(state.set_up, state.game, games),
        "games": games.games(),
        "bot_seed": state.bot_seed,
        "next_seed": state.next_seed,
        "pace": state.pace,
        "bot_move": state.bot_move,
        "bots_paused": state.bots_paused,
        "open_hands": state.open_hands,
        "typed_deal": state.typed_deal,
        "other_games": [json.loads(snapshot) for snapshot in state.other_games],
        "choosing_game": state.choosing_game,
        "tutor": write_tutor(state.tutor),
    }


def read_table(data: Data, first: Game | None) -> TableState:
    """Return the state in a snapshot. `first` is the position that the table's call gave, if any."""
    games = GameReader(data["games"], first)

    def read_moment(moment: Data) -> Moment:
        requests = tuple((int(asker), int(owner)) for asker, owner in moment["bid_requests"])
        return Moment(games.record(moment), int(moment["pauses"]), bool(moment["ask_about_bids"]), requests)

    history = History.from_data(data["history"], read_moment)
    return TableState(
        history,
        bot_seed=int(data["bot_seed"]),
        next_seed=int(data["next_seed"]),
        pace=str(data["pace"]),
        bot_move=str(data["bot_move"]),
        bots_paused=bool(data["bots_paused"]),
        open_hands=bool(data["open_hands"]),
        typed_deal=str(data["typed_deal"]),
        set_up=_read_set_up(data["form"], history.now.record.game, games) if data["form"] else None,
        other_games=tuple(map(json.dumps, data.get("other_games", ()))),
        choosing_game=bool(data.get("choosing_game")),
        tutor=read_tutor(data["tutor"]) if "tutor" in data else TutorState(),
    )


def _write_set_up(set_up: SetUp, game: Game, games: GameWriter) -> Data:
    return {
        "players": set_up.players,
        "first_player": set_up.first,
        "names": set_up.names,
        "seats": set_up.seats,
        "rules": dict(zip(parts_of(game).options(), set_up.rules, strict=True)),
        "manual": set_up.manual,
        "with_friends": set_up.with_friends,
        "on_own_phones": set_up.on_own_phones,
        "shows_options": set_up.shows_options,
        "is_first": set_up.is_first,
        "opening": set_up.opening and games.refer_to(set_up.opening),
    }


def _read_set_up(data: Data, game: Game, games: GameReader) -> SetUp:
    players, seats = int(data["players"]), texts(data["seats"])
    return SetUp(
        players=players,
        first=int(data["first_player"]),
        names=texts(data["names"]),
        seats=seats,
        rules=texts(data["rules"].get(name, getattr(game.rules, name)) for name in parts_of(game).options()),
        manual=bool(data["manual"]),
        with_friends=bool(data.get("with_friends", seats[:players].count(PERSON) != 1)),
        on_own_phones=bool(data.get("on_own_phones")),
        shows_options=bool(data.get("shows_options")),
        is_first=bool(data.get("is_first")),
        opening=games.record(data["opening"]) if data["opening"] else None,
    )
