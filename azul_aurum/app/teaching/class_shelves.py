"""A shared class's roll and orders on their shelves, still in the form that release 2.0 gave them."""

import json
import zlib

from azul_aurum.app.keeping import Kept, Shelf
from azul_aurum.app.snapshots import Data
from azul_aurum.app.teaching.live_class import Member, Orders, Poll, Roll


def kept_roll(shelf: Shelf, start: Roll | None = None) -> Kept[Roll]:
    def read(text: str) -> Roll:
        return Roll(tuple(Member(**each) for each in _state(text)["members"]))

    def write(roll: Roll) -> str:
        return _text("Roll", {"members": [each._asdict() for each in roll.members]})

    return Kept(shelf, start or Roll(), read, write)


def kept_orders(shelf: Shelf) -> Kept[Orders]:
    def read(text: str) -> Orders:
        state = _state(text)
        polls = (Poll(**each | {"others": tuple(map(tuple, each["others"]))}) for each in state["polls"])
        return Orders(tuple(polls), tuple(map(tuple, state["names"])), tuple(state["removed"]))

    def write(orders: Orders) -> str:
        polls = [each._asdict() for each in orders.polls]
        return _text("Orders", {"polls": polls, "names": orders.names, "removed": orders.removed})

    return Kept(shelf, Orders(), read, write)


def _state(text: str) -> Data:
    state: Data = json.loads(text)["body"]["state"]
    return state


def _text(kind: str, state: Data) -> str:
    body = json.dumps({"kind": kind, "state": state, "games": [], "sheets": []}, separators=(",", ":"))
    return f'{{"version":1,"check":{zlib.crc32(body.encode())},"body":{body}}}'
