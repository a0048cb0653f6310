"""A shared class: who is in it, how each is doing, and how they are to answer each question."""

from collections.abc import Callable
from dataclasses import replace
from typing import Literal, NamedTuple

from azul_aurum.app.exercises.odds import OddsState
from azul_aurum.core.language import N_, _
from azul_aurum.core.text import tidy
from azul_aurum.records.games import check_names
from azul_aurum.teach.learning.learner import Learner, merged, with_log
from azul_aurum.teach.learning.progress import Visit, part_name

MOST_MEMBERS = 500

Presence = Literal["away", "quiet", "busy"]
Others = tuple[tuple[str, str, str], ...]

_ANIMALS = N_("Otter"), N_("Owl"), N_("Fox"), N_("Panda"), N_("Dolphin"), N_("Koala"), N_("Penguin")


class Member(NamedTuple):
    """A pupil on the roll."""

    id: str
    number: int
    """The pupil's place, from 1, in the order in which they first came. Unlike the id, it may be shown."""
    name: str
    has_joined: bool = False
    """Whether they have chosen a name, or accepted the one that was offered."""
    is_removed: bool = False
    may_be_returning: bool = False
    """Whether they gave the name of a pupil who was away, and the teacher has not yet said if they are the same."""


class Poll(NamedTuple):
    """The teacher's orders for one question of a lesson."""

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
        """The ending of the widget's identity under which answers to the latest question are stored."""
        return part_name(len(self.others))


class LiveClass:
    """A class in memory. The server's subclass also stores each change, and tells the pages about it."""

    def __init__(self, name: str = "") -> None:
        self.name = name
        self.members: dict[str, Member] = {}
        self.learners: dict[str, Learner] = {}
        """Each pupil's progress, by their member's id."""
        self.polls: dict[tuple[str, str], Poll] = {}
        """The teacher's orders for each question, by its lesson and widget."""
        self.odds: dict[tuple[str, str], dict[str, OddsState]] = {}
        """How far each learner has got with each question of chance. Their own work is what is stored."""
        self.on_answer: Callable[[], None] = lambda: None

    def presence_of(self, member: Member) -> Presence:
        return "away"

    def set_member(self, member: Member) -> None:
        self.members[member.id] = member

    def set_poll(self, poll: Poll) -> None:
        self.polls[poll.lesson, poll.widget] = poll

    def note_odds(self, lesson: str, widget: str, learner: str, state: OddsState) -> None:
        self.odds.setdefault((lesson, widget), {})[learner] = state
        self.on_answer()

    def poll(self, lesson: str, widget: str) -> Poll:
        return self.polls.get((lesson, widget)) or Poll(lesson, widget)

    def learner_of(self, member: Member) -> Learner:
        if member.id not in self.learners:
            self.learners[member.id] = Learner()
        return self.learners[member.id]

    def pupils(self) -> list[tuple[Member, Learner]]:
        """Return each pupil with their progress, apart from those who were removed."""
        return [(each, self.learner_of(each)) for each in self.members.values() if not each.is_removed]

    def enrol(self, pupil: str) -> Member | None:
        """Return a pupil's entry. A newcomer is put on the roll under an offered name, unless the roll is full."""
        if pupil not in self.members and len(self.members) < MOST_MEMBERS:
            number = max((each.number for each in self.members.values()), default=0) + 1
            animal = _(_ANIMALS[(number - 1) % len(_ANIMALS)])
            self.set_member(Member(pupil, number, _("{animal} {number}", animal=animal, number=number)))
        return self.members.get(pupil)

    def join(self, pupil: str, name: str) -> None:
        """Take the name that a pupil chose. It works once, so they cannot keep changing what the teacher sees."""
        member = self.members[pupil]
        if not member.has_joined:
            member = member._replace(name="".join(check_names([name], 1)) or member.name, has_joined=True)
            self.set_member(member._replace(may_be_returning=bool(self.absent_namesakes(member))))

    def absent_namesakes(self, member: Member) -> list[Member]:
        """Return the pupils of the same name who came before this one, and are away now."""
        return [each for each in self.absent_before(member) if tidy(each.name) == tidy(member.name)]

    def absent_before(self, member: Member) -> list[Member]:
        """Return the pupils whom this one might be, on another device or at a new address."""
        earlier = (each for each in self.members.values() if each.number < member.number)
        return [each for each in earlier if not each.is_removed and self.presence_of(each) == "away"]

    def merge(self, newcomer: Member, earlier: Member) -> None:
        """Make two entries one pupil, with the earlier one's name and the answers of both."""
        self.learners[earlier.id] = merged(self.learner_of(earlier), self.learner_of(newcomer))
        del self.members[newcomer.id], self.learners[newcomer.id]

    def withholding(self, learner: Learner) -> Learner:
        """Return a learner as if each held question had only been begun, so that nothing gives its verdict away."""
        held = {(poll.lesson, poll.widget + poll.part) for poll in self.polls.values() if poll.is_held}
        if not held:
            return learner
        log, visits = learner.log, list(learner.visits)
        for place, visit in enumerate(visits):
            if (visit.lesson, visit.widget) in held:
                visits[place] = Visit(visit.lesson, visit.widget, "tried", step=visit.step)
                if visit.first:
                    log = log.without_answer(visit.first)
        return replace(with_log(learner, log), visits=tuple(visits))
