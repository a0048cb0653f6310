"""The people who share a device: the one who is learning now, and the others, whose progress waits for them."""

import json
import uuid
import zlib
from base64 import b64decode, b64encode
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

from azul_aurum.core.errors import InvalidInput
from azul_aurum.core.language import _
from azul_aurum.teach.learning.learner import Learner, from_stored, merged, names_differ, to_stored

MAX_WAITING_BYTES = 1_000_000
"""How much the others' progress may take in all. That is room for about 40 who have done the whole course."""


class Waiting(NamedTuple):
    """Someone who has used this device, and may come back."""

    id: str
    name: str
    steps: int
    packed: str
    """Their progress, compressed, since it is stored again with every click of whoever is learning now."""

    def unpacked(self) -> Learner:
        return from_stored(json.loads(zlib.decompress(b64decode(self.packed))))


def _waiting(learner: Learner) -> Waiting:
    packed = b64encode(zlib.compress(json.dumps(to_stored(learner)).encode())).decode()
    return Waiting(learner.id, learner.name, len(learner.visits), packed)


def has_begun(learner: Learner) -> bool:
    return bool(learner.visits or learner.answers)


@dataclass(frozen=True)
class People:
    """Everyone who uses this device. They are stored together, so a change of person happens whole or not at all."""

    learner: Learner = field(default_factory=Learner)
    others: tuple[Waiting, ...] = ()

    def back_to(self, id: str) -> "People":
        """Return the people after one of the others has come back."""
        found = next((each for each in self.others if each.id == id), None)
        return self._with(found.unpacked()) if found else self

    def joined_by(self, newcomer: Learner) -> "People":
        """Return the people with a newcomer learning now. If their progress is here already, the two are joined."""
        here = [self.learner, *(each.unpacked() for each in self.others if each.id == newcomer.id)]
        if same := next((each for each in here if each.id == newcomer.id), None):
            is_a_copy = names_differ(same.name, newcomer.name)
            return self._with(replace(newcomer, id=uuid.uuid4().hex) if is_a_copy else merged(same, newcomer))
        people = self._with(newcomer)
        if sum(len(each.packed) for each in people.others) > MAX_WAITING_BYTES:
            raise InvalidInput(
                _("This device has no room for another person. Someone must clear their progress first.")
            )
        return people

    def _with(self, learner: Learner) -> "People":
        leaving = (_waiting(self.learner),) if has_begun(self.learner) else ()
        return People(learner, tuple(each for each in (*self.others, *leaving) if each.id != learner.id))

    def to_data(self) -> dict[str, object]:
        others = [
            {"id": each.id, "name": each.name, "steps": each.steps, "packed": each.packed}
            for each in self.others
        ]
        return {**to_stored(self.learner), "others": others}

    @classmethod
    def from_data(cls, data: Mapping[str, Any]) -> "People":
        others = (
            Waiting(each["id"], each["name"], each["steps"], each["packed"])
            for each in data.get("others", ())
        )
        return cls(from_stored(data), tuple(others))
