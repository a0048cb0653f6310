"""The server's side of a live class: it keeps the roll, and passes the teacher's orders on to the pupils' pages."""

import uuid
from typing import NamedTuple

from azul_aurum.app.teaching.live_class import LiveClass, Member, Orders, Presence, Roll
from azul_aurum.classroom.lessons import Lesson
from azul_aurum.classroom.present.room import Room
from azul_aurum.core.language import N_, _
from azul_aurum.records.games import check_names

MOST_MEMBERS = 500
AWAY = 15  # seconds without word from their page
QUIET = 120  # seconds without a click

_ANIMALS = N_("Otter"), N_("Owl"), N_("Fox"), N_("Panda"), N_("Dolphin"), N_("Koala"), N_("Penguin")


class Call(NamedTuple):
    """Where the teacher last brought everyone."""

    id: str
    lesson: Lesson
    step: int


class Attendance:
    def __init__(self, live: LiveClass, room: Room, *, new: bool) -> None:
        self.live, self.room = live, room
        self.call: Call | None = None
        if new:
            live.roll.change(lambda _roll: Roll())
            live.orders.change(lambda _orders: Orders())

    def member(self, visitor: str) -> Member | None:
        """A newcomer is put on the roll under an offered name, unless that is full. It follows their language."""
        roll = self.live.roll.now()
        member = roll.find(visitor) or Member(visitor, "")
        place = (*roll.members, member).index(member)
        if not member.joined and place < MOST_MEMBERS:
            name = _("{animal} {number}", animal=_(_ANIMALS[place % len(_ANIMALS)]), number=place + 1)
            self.live.roll.change(lambda roll: roll.with_member(member._replace(name=name)))
        return self.live.roll.value.find(visitor)

    def join(self, visitor: str, name: str) -> None:
        """Once only, so that a pupil cannot keep changing what the teacher knows them by."""
        if (member := self.member(visitor)) and not member.joined:
            named = member._replace(name="".join(check_names([name], 1)) or member.name, joined=True)
            self.live.roll.change(lambda roll: roll.with_member(named))

    def is_removed(self, visitor: str) -> bool:
        return visitor in self.live.orders.value.removed

    def bring(self, lesson: Lesson, step: int) -> None:
        self.call = Call(uuid.uuid4().hex, lesson, step)

    def sweep(self) -> None:
        for visitor in self.live.orders.now().removed:
            for seat in self.room.seats_of(visitor):
                self.room.release(seat)
        self.live.roll.change(
            lambda roll: Roll(tuple(each._replace(presence=self._presence(each.id)) for each in roll.members))
        )

    def _presence(self, visitor: str) -> Presence:
        now = self.room.clock()
        used = [seat.used for seat in self.room.seats_of(visitor) if now - seat.heard < AWAY]
        return "away" if not used else "quiet" if now - max(used) > QUIET else "busy"
