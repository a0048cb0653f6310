"""A shared table as stored data. It holds every hand, so it goes only into the server's own file."""

from azul_aurum.app.base.snapshots import Data, texts
from azul_aurum.app.play.table_state import Moment
from azul_aurum.app.together.table import Choices, Guest, SharedTable
from azul_aurum.app.together.vote import Vote
from azul_aurum.core.chance import secret_seed
from azul_aurum.records.files import FORMAT
from azul_aurum.records.record import read_record

VERSION = 1


def write_shared_table(table: SharedTable) -> Data:
    choices, moment = table.choices, table.moment
    return {
        "version": VERSION,
        "number": table.number,
        "guests": [{"id": each.id, "name": each.name} for each in table.guests],
        "choices": {
            "game": choices.game,
            "players": choices.players,
            "level": choices.level,
            "partner": choices.partner,
            "rules": dict(choices.rules),
            "hints": choices.hints,
            "open_hands": choices.open_hands,
            "pace": choices.pace,
            "position": choices.position,
        },
        "game": moment and write_moment(moment),
        "game_id": table.game_id,
        "seats": table.seats,
        "seen_score": sorted(table.seen_score),
        "want_rematch": sorted(table.want_rematch),
        "vote": table.vote and {"ballots": table.vote.ballots, "is_closed": table.vote.is_closed},
    }


def read_shared_table(data: Data) -> SharedTable:
    chosen, vote = data["choices"], data["vote"]
    choices = Choices(
        game=chosen["game"],
        players=chosen["players"],
        level=chosen["level"],
        partner=chosen["partner"],
        rules=tuple(chosen["rules"].items()),
        hints=chosen["hints"],
        open_hands=chosen["open_hands"],
        pace=chosen["pace"],
        position=chosen["position"],
    )
    return SharedTable(
        number=data["number"],
        guests=tuple(Guest(each["id"], each["name"]) for each in data["guests"]),
        choices=choices,
        moment=data["game"] and read_moment(data["game"]),
        game_id=data["game_id"],
        seats=texts(data["seats"]),
        seen_score=frozenset(data["seen_score"]),
        want_rematch=frozenset(data["want_rematch"]),
        vote=vote and Vote(tuple((voter, move) for voter, move in vote["ballots"]), vote["is_closed"]),
    )


def write_moment(moment: Moment) -> Data:
    """Return a shared game as data. It has no seed, since a new one deals the next round just as well."""
    return {
        "record": {"format": FORMAT, **moment.record.to_data()},
        "pauses": moment.pauses,
        "ask_about_bids": moment.asks_about_bids,
        "bid_requests": moment.bid_requests,
        "early_bids": moment.early_bids,
    }


def read_moment(data: Data) -> Moment:
    return Moment(
        read_record(data["record"], seed=secret_seed()),
        data["pauses"],
        data["ask_about_bids"],
        tuple((asker, owner) for asker, owner in data["bid_requests"]),
        tuple((seat, move) for seat, move in data["early_bids"]),
    )
