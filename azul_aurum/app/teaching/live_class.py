"""What a shared class has in common. The server writes who is in it, and the teacher's views write their orders."""

import re
from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Literal, NamedTuple

from azul_aurum.app.keeping import Kept
from azul_aurum.teach.learning.learner import Learner, with_log
from azul_aurum.teach.learning.progress import Visit

Presence = Literal["away", "quiet", "busy"]
Others = tuple[tuple[str, str, str], ...]


class Member(NamedTuple):
    id: str
    name: str
    joined: bool = False
    """Whether they have chosen or accepted their name."""
    presence: Presence = "away"


@dataclass(frozen=True)
class Roll:
    members: tuple[Member, ...] = ()

    def find(self, id: str) -> Member | None:
        return next((member for member in self.members if member.id == id), None)

    def with_member(self, member: Member) -> "Roll":
        return Roll(tuple(({each.id: each for each in self.members} | {member.id: member}).values()))


class Poll(NamedTuple):
    """How the class is to answer one question of a lesson."""

    lesson: str
    widget: str
    held: bool = False
    revealed: bool = False
    others: Others = ()
    """The kind, position and move of each question that has since been asked in its place."""

    @property
    def is_held(self) -> bool:
        return self.held and not self.revealed

    @property
    def part(self) -> str:
        """Tells the answers to the latest question from those to the earlier ones."""
        return part_name(len(self.others))


def part_name(number: int) -> str:
    return f" {number + 1}" if number else ""


def first_and_round(visited: str) -> tuple[str, int]:
    """The widget of a visit, and how many other questions had been asked in its place."""
    found = re.fullmatch(r"(\S+ \S+) ([1-9][0-9]{0,3})", visited)
    return (found[1], int(found[2]) - 1) if found else (visited, 0)


@dataclass(frozen=True)
class Orders:
    polls: tuple[Poll, ...] = ()
    names: tuple[tuple[str, str], ...] = ()
    """By id, for those whom the teacher has renamed."""
    removed: tuple[str, ...] = ()

    def poll(self, lesson: str, widget: str) -> Poll:
        found = (each for each in self.polls if (each.lesson, each.widget) == (lesson, widget))
        return next(found, Poll(lesson, widget))

    def with_poll(self, poll: Poll) -> "Orders":
        others = (each for each in self.polls if (each.lesson, each.widget) != (poll.lesson, poll.widget))
        return replace(self, polls=(*others, poll))

    def withholding(self, learner: Learner) -> Learner:
        """As if each held question had only been begun, so that no tick, tip or file gives its verdict away."""
        held = {(poll.lesson, poll.widget + poll.part) for poll in self.polls if poll.is_held}
        log, visits = learner.log, list(learner.visits)
        for place, visit in enumerate(visits):
            if (visit.lesson, visit.widget) in held:
                visits[place] = Visit(visit.lesson, visit.widget, "tried")
                if visit.first:
                    log = log.without_answer(visit.first)
        return replace(with_log(learner, log), visits=tuple(visits))

    def name_of(self, member: Member) -> str:
        return dict(self.names).get(member.id) or member.name


class LiveClass(NamedTuple):
    roll: Kept[Roll]
    orders: Kept[Orders]
    learner_of: Callable[[Member], Learner]

    def pupils(self) -> list[tuple[Member, Learner]]:
        """All but the removed."""
        removed = self.orders.now().removed
        return [(each, self.learner_of(each)) for each in self.roll.now().members if each.id not in removed]
