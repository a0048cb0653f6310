"""A live class that is kept in its file, with what only the server knows: devices, and who is here now."""

import json
import secrets
import time
from collections.abc import Callable
from itertools import count
from typing import Any, NamedTuple

from azul_aurum.app.exercises.question import read_asked, write_asked
from azul_aurum.app.teaching.live_class import LiveClass, Member, Poll, Presence
from azul_aurum.app.together.data import read_shared_table, write_shared_table
from azul_aurum.app.together.lobby import Lobby
from azul_aurum.app.together.table import SharedTable
from azul_aurum.classroom.present.saving import Saver
from azul_aurum.storage.class_file import CLASS, LEARNER_KEY, ClassFile
from azul_aurum.storage.in_memory import TextsInMemory
from azul_aurum.teach.learning.learner import Learner

MOST_ON_A_DEVICE = 40
_GATHERING_SECONDS = 2 * 3600
"""How long a restart remembers Bring everyone here. By next week's lesson it should be forgotten."""


class Device(NamedTuple):
    """A browser, which several pupils may share."""

    pupils: tuple[str, ...]
    current: str


class Gathering(NamedTuple):
    """Where the teacher last brought everyone."""

    id: str
    lesson: str
    step: str
    """The step's id."""
    time: float


class StoredClass(LiveClass):
    """A class as its file has it."""

    def __init__(self, name: str, file: ClassFile) -> None:
        """Raises `database.FAILURES`."""
        super().__init__(name)
        self.devices: dict[str, Device] = {}
        self.gathering: Gathering | None = None
        for key, text in file.texts_of(CLASS).items():
            kind, _space, id = key.partition(" ")
            self._read(kind, id, json.loads(text))
        self.members = dict(sorted(self.members.items(), key=lambda entry: entry[1].number))
        self.learners = {pupil: _learner_in(text) for pupil, text in file.texts_under(LEARNER_KEY).items()}

    def _read(self, kind: str, id: str, data: dict[str, Any]) -> None:
        if kind == "pupil":
            flags = data["has_joined"], data["is_removed"], data["may_be_returning"]
            self.members[id] = Member(id, data["number"], data["name"], *flags)
        elif kind == "poll":
            others = tuple(map(read_asked, data["asked_instead"]))
            poll = Poll(data["lesson"], data["widget"], data["held"], data["revealed"], others)
            self.polls[poll.lesson, poll.widget] = poll
        elif kind == "device":
            self.devices[id] = Device(tuple(data["pupils"]), data["current"])
        elif kind == "gathering" and time.time() - data["time"] < _GATHERING_SECONDS:
            self.gathering = Gathering(data["id"], data["lesson"], data["step"], data["time"])


def _learner_in(text: str) -> Learner:
    """Read a stored learner. A damaged one is empty here, and is set aside when that pupil next comes."""
    storage = TextsInMemory()
    storage.texts[LEARNER_KEY] = text
    return storage.learner().now()


class SharedClass(StoredClass):
    """The class that is being taught. Every change is stored, and the pages that show it are told."""

    def __init__(self, name: str, file: ClassFile, game_to_host: str = "") -> None:
        """With a `game_to_host`, it is friends who have come to play that, and nobody is their teacher."""
        self.lobby = Lobby(game_to_host or "azul")
        super().__init__(name, file)
        self.id, self.is_class = file.id, not game_to_host
        self.invitation = ""
        """The pupils' address, once the server has one."""
        self.saver = Saver(file)
        self.lobby.on_change = self._table_changed
        self.on_table_change: Callable[[SharedTable | None, SharedTable], None] = lambda before, table: None
        self.presence: Callable[[str], Presence] = lambda pupil: "away"
        self.on_change: Callable[[str | None], None] = lambda pupil: None
        """Hears of a change to one pupil's entry, or with None, of a change that concerns everybody."""
        self.on_merge: Callable[[str, str], None] = lambda newcomer, earlier: None

    def _read(self, kind: str, id: str, data: dict[str, Any]) -> None:
        if kind == "table":
            self.lobby.tables[int(id)] = read_shared_table(data)
        else:
            super()._read(kind, id, data)

    def _table_changed(self, before: SharedTable | None, table: SharedTable) -> None:
        text = json.dumps(write_shared_table(table)) if table.guests else None
        self.saver.put(CLASS, f"table {table.number}", text)
        self.on_table_change(before, table)

    def presence_of(self, member: Member) -> Presence:
        return self.presence(member.id)

    def set_member(self, member: Member) -> None:
        super().set_member(member)
        data = {
            "number": member.number,
            "name": member.name,
            "has_joined": member.has_joined,
            "is_removed": member.is_removed,
            "may_be_returning": member.may_be_returning,
        }
        self._store(f"pupil {member.id}", data)
        self.on_change(member.id)

    def set_poll(self, poll: Poll) -> None:
        if poll == self.poll(poll.lesson, poll.widget):
            return
        super().set_poll(poll)
        data = {
            "lesson": poll.lesson,
            "widget": poll.widget,
            "held": poll.held,
            "revealed": poll.revealed,
            "asked_instead": list(map(write_asked, poll.others)),
        }
        self._store(f"poll {poll.lesson} {poll.widget}", data)
        self.on_change(None)

    def set_learner(self, pupil: str, learner: Learner) -> None:
        """Note a pupil's progress, which they have stored themselves."""
        self.learners[pupil] = learner
        self.on_answer()

    def bring_everyone(self, lesson: str, step: str) -> None:
        self.gathering = gathering = Gathering(secrets.token_hex(8), lesson, step, time.time())
        self._store("gathering", {"id": gathering.id, "lesson": lesson, "step": step, "time": gathering.time})
        self.on_change(None)

    def device(self, id: str) -> Device:
        """Return who uses a device. Until a second pupil does, nothing need be stored."""
        return self.devices.get(id) or Device((f"{id}-1",), f"{id}-1")

    def switch_pupil(self, id: str, place: int) -> None:
        """Hand a device to the pupil at this place in its list. One past the end is someone new."""
        pupils = self.device(id).pupils
        if place == len(pupils) < MOST_ON_A_DEVICE:
            pupils += (f"{id}-{secrets.token_hex(4)}",)
        if 0 <= place < len(pupils):
            self._set_device(id, Device(pupils, pupils[place]))

    def resume(self, id: str, pupil: str) -> None:
        """Give a device from version 2.0 to the pupil whom its old cookie names."""
        device = self.device(id)
        if pupil in device.pupils and pupil != device.current:
            self._set_device(id, device._replace(current=pupil))

    def merge(self, newcomer: Member, earlier: Member) -> None:
        """Also move the newcomer's work and device. Where both began one widget, the newcomer's is set aside."""
        moved, storage = self.saver.texts_of(newcomer.id), TextsInMemory()
        storage.texts = self.saver.texts_of(earlier.id)
        super().merge(newcomer, earlier)
        storage.learner().change(lambda _stored: self.learners[earlier.id])
        for key, text in moved.items():
            self.saver.put(newcomer.id, key, None)
            choices = (f"set aside {number} {key}" if number else key for number in count())
            storage.write(next(choice for choice in choices if choice not in storage.texts), text)
        for key, text in storage.take_written().items():
            self.saver.put(earlier.id, key, text)
        self.saver.put(CLASS, f"pupil {newcomer.id}", None)
        own_device = newcomer.id.rpartition("-")[0]
        for id, device in ({own_device: self.device(own_device)} | self.devices).items():
            if newcomer.id in device.pupils:
                renamed = {newcomer.id: earlier.id}
                pupils = tuple(dict.fromkeys(renamed.get(each, each) for each in device.pupils))
                self._set_device(id, Device(pupils, renamed.get(device.current, device.current)))
        self.on_merge(newcomer.id, earlier.id)

    def _set_device(self, id: str, device: Device) -> None:
        self.devices[id] = device
        self._store(f"device {id}", {"pupils": device.pupils, "current": device.current})

    def _store(self, key: str, data: object) -> None:
        self.saver.put(CLASS, key, json.dumps(data))
