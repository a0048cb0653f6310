"""The tutor's tips, and the order in which it gives them."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from azul_aurum.core.language import _, sentences
from azul_aurum.core.overlays import NO_OVERLAYS, Overlays
from azul_aurum.records.games import GameKind
from azul_aurum.records.record import Turn
from azul_aurum.teach.learning.answers import Answered
from azul_aurum.teach.rules.answers import rules_of
from azul_aurum.teach.rules.numbers import NUMBERS

MOST_IN_A_ROW = 2
"""How many tips the tutor may give before its player gets to act."""


class Tip(NamedTuple):
    """One or two sentences, with marks on the table."""

    keys: tuple[str, ...]
    """What it covers. Each is a rule's name, perhaps after "saw" for an event or "warning" for an accident."""
    text: str
    marks: Overlays = NO_OVERLAYS
    is_about_last_trick: bool = False

    def is_new(self, heard: Collection[str], known: Collection[str]) -> bool:
        """Return whether it says anything that the player has neither heard nor shown that they know."""
        return any(key not in heard and rule_name(key) not in known for key in self.keys)


class Situation(NamedTuple):
    """All that the tutor knows of a game just now."""

    view: Any
    """The player's view. While they are choosing a move, it is their turn in it."""
    names: tuple[str, ...]
    is_choosing: bool
    picked: tuple[str, ...] = ()
    """The spots that they have chosen towards their move."""
    latest_turns: Sequence[Turn] = ()
    """The last turn of each seat, oldest first. It is empty in a game with secret hands."""


class OwnScore(NamedTuple):
    """The question of what a player has scored in the round that has just ended."""

    position: str
    tips: tuple[Tip, ...]
    """The rules that it needs, one sentence each, with marks for the question's own picture."""


@dataclass(frozen=True, kw_only=True)
class Tutor:
    """What the tutor needs of one game."""

    needed: Callable[[Situation], Iterable[Tip]]
    """Gives the rules that the player's choice needs, in one sentence each."""
    news: Callable[[Situation], Iterable[Tip]]
    """Gives what has just happened or is now worth knowing, the most important first."""
    accident: Callable[[Any, Any], Tip | None]
    """Gives a warning about a move, from the view of the player who is about to make it."""
    own_score: Callable[[Any], OwnScore | None]
    """Gives the question on a view's last round, unless there was nothing to score."""
    score_kind: str
    score_topic: str
    """The kind of that question, and the topic of the drill that mends mistakes in it."""
    rules_shown_by: Mapping[str, tuple[str, ...]]
    """The rules that right answers to each kind of question show to be known."""
    rare_rules: Callable[[Any], tuple[str, ...]]
    """Gives the rules of a view's game that are worth knowing, though a first game may not meet them."""


def rule_name(key: str) -> str:
    return key.rpartition(" ")[2]


def rule_tip(
    game: GameKind, *names: str, marks: Overlays = NO_OVERLAYS, key: str = "", **facts: object
) -> Tip:
    """Return the first rule's `tip`, which covers the other rules too. `facts` fill in its placeholders."""
    text = _(rules_of(game)[f"{game.name}/{names[0]}"].tip, **NUMBERS[game.name](), **facts)
    return Tip((key,) if key else names, text, marks)


def gist(game: GameKind, name: str) -> str:
    return rules_of(game)[f"{game.name}/{name}"].gist


def joined(*tips: Tip) -> Tip:
    """Return one tip that says all of these."""
    marks = NO_OVERLAYS
    for tip in tips:
        marks = marks.plus(tip.marks)
    keys = tuple(key for tip in tips for key in tip.keys)
    return Tip(keys, sentences(*(tip.text for tip in tips)), marks, tips[0].is_about_last_trick)


def in_pairs(tips: Iterable[Tip], heard: Collection[str], known: Collection[str]) -> list[Tip]:
    """Join the one-sentence tips that are new, two by two."""
    new = [tip for tip in tips if tip.is_new(heard, known)]
    return [joined(*new[at : at + 2]) for at in range(0, len(new), 2)]


def tips_to_give(
    tutor: Tutor, situation: Situation, heard: Collection[str], known: Collection[str], given_in_a_row: int
) -> tuple[list[Tip], list[Tip]]:
    """Return the news to give now, and then the tips that the player's choice needs.

    News takes only the room that the rules leave. Between turns, room for one tip is kept for the next choice.
    """
    needed = in_pairs(tutor.needed(situation), heard, known) if situation.is_choosing else []
    room = MOST_IN_A_ROW - given_in_a_row - (len(needed) if situation.is_choosing else 1)
    if room <= 0 or situation.picked:
        return [], needed
    return [tip for tip in tutor.news(situation) if tip.is_new(heard, known)][:room], needed


def rules_known(tutor: Tutor, game: str, answers: Sequence[Answered]) -> frozenset[str]:
    """Return the rules whose questions a learner has lately got right."""
    return frozenset(
        rule
        for kind, rules in tutor.rules_shown_by.items()
        if (marks := _latest_marks(game, kind, answers)) and all(marks)
        for rule in rules
    )


def can_score(tutor: Tutor, game: str, answers: Sequence[Answered]) -> bool:
    """Return whether a learner has worked out the last two scores that they were asked for."""
    return _latest_marks(game, tutor.score_kind, answers) == [True, True]


def _latest_marks(game: str, kind: str, answers: Sequence[Answered]) -> list[bool]:
    of_kind = [each for each in answers if each.kind == kind and each.game == game]
    return [each.is_right for each in of_kind[-2:]]
