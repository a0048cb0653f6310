"""A table's state as stored data. The position lab stores its own table in the same way."""

from azul_aurum.app.base.history import History
from azul_aurum.app.base.snapshots import Data, texts
from azul_aurum.app.base.stored_games import GameReader, GameWriter
from azul_aurum.app.play.games import parts_of
from azul_aurum.app.play.hint_state import TableState
from azul_aurum.app.play.table_state import Form, Moment
from azul_aurum.core.protocol import Game


def write_table(state: TableState) -> Data:
    """Leave out who holds the device, so that a hand is never on show when a table is opened again."""
    games = GameWriter()

    def write_moment(moment: Moment) -> Data:
        return {
            **games.refer_to(moment.record),
            "pauses": moment.pauses,
            "ask_about_bids": moment.asking,
            "bid_requests": moment.bid_requests,
        }

    return {
        "kind": "table",
        "history": state.history.to_data(write_moment),
        "form": state.form and _write_form(state.form, state.game, games),
        "games": games.games(),
        "bot_seed": state.seed,
        "next_seed": state.next_seed,
        "pace": state.pace,
        "bot_move": state.coming,
        "bots_paused": state.held,
        "open_hands": state.open_hands,
        "typed_deal": state.deal,
    }


def read_table(data: Data, first: Game | None) -> TableState:
    games = GameReader(data["games"], first)

    def read_moment(moment: Data) -> Moment:
        requests = tuple((int(asker), int(owner)) for asker, owner in moment["bid_requests"])
        return Moment(games.record(moment), int(moment["pauses"]), bool(moment["ask_about_bids"]), requests)

    history = History.from_data(data["history"], read_moment)
    return TableState(
        history,
        seed=int(data["bot_seed"]),
        next_seed=int(data["next_seed"]),
        pace=str(data["pace"]),
        coming=str(data["bot_move"]),
        held=bool(data["bots_paused"]),
        open_hands=bool(data["open_hands"]),
        deal=str(data["typed_deal"]),
        form=_read_form(data["form"], history.now.record.game, games) if data["form"] else None,
    )


def _write_form(form: Form, game: Game, games: GameWriter) -> Data:
    return {
        "players": form.players,
        "first_player": form.first,
        "names": form.names,
        "seats": form.seats,
        "rules": dict(zip(parts_of(game).options(), form.rules, strict=True)),
        "manual": form.manual,
        "opening": form.opening and games.refer_to(form.opening),
    }


def _read_form(data: Data, game: Game, games: GameReader) -> Form:
    return Form(
        int(data["players"]),
        int(data["first_player"]),
        texts(data["names"]),
        texts(data["seats"]),
        texts(data["rules"].get(name, getattr(game.rules, name)) for name in parts_of(game).options()),
        bool(data["manual"]),
        games.record(data["opening"]) if data["opening"] else None,
    )
