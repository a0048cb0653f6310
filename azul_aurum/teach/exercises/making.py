"""Making an exercise from a position in notation. A position that is impossible or cannot be solved is refused."""

import re
from collections.abc import Collection
from dataclasses import replace

from azul_aurum.core.chance import seed_or_random
from azul_aurum.core.errors import InvalidInput, Problems, refusing_at
from azul_aurum.core.language import _, paragraphs, sentences
from azul_aurum.core.overlays import Scene
from azul_aurum.core.protocol import Game
from azul_aurum.core.text import instance_of, one_of, tidy, whole_number
from azul_aurum.records.games import kind_of
from azul_aurum.teach.exercises import aurum, azul
from azul_aurum.teach.exercises.challenges import MAX_POSITIONS, Challenge, Goal, round_over
from azul_aurum.teach.exercises.model import Question, Step, Walk
from azul_aurum.teach.exercises.syllabus import Drill, Syllabus

SYLLABUSES = {"azul": azul.SYLLABUS, "aurum": aurum.SYLLABUS}

_WATCHING = Goal[Game](
    lambda start, target: "", "", round_over, lambda start, game: 0, lambda start, game: ""
)


def _word(place: str, value: object, choices: Collection[str]) -> str:
    with refusing_at(place):
        return one_of(value, choices)


def _syllabus(game: object) -> tuple[str, Syllabus]:
    with refusing_at("game"):
        kind = kind_of(game)
    return kind.name, SYLLABUSES[kind.name]


def _own_text(text: str | None, usual: str) -> str:
    """Return the teacher's own text or, if they gave none, the usual one."""
    return usual if text is None else instance_of(text, str, _("text"))


def question(
    game: str,
    kind: str,
    position: str,
    *,
    move: str = "",
    question: str | None = None,
    hint: str | None = None,
) -> Question:
    """Make a question whose answer the rules work out. It needs no screen.

    `game`, `kind`, `position`, `move`, `question` and `hint` are as for `widgets.predict`, which lists the kinds.
    The result has the first four, its `text`, and its `answer`: a number, or a set of the keys of its `choices`.

    >>> teach.question("azul", "round", "lines=B/WW/././. floor=M score=3").answer
    5
    """
    game, syllabus = _syllabus(game)
    kind = _word("kind", kind, syllabus.kinds)
    maker = syllabus.kinds[kind]
    tidy(position)
    if maker.needs_move and not tidy(move):
        raise InvalidInput(_('This question is about a move. Add one, like move="1R2".'))
    if tidy(move) and not maker.needs_move:
        raise InvalidInput(_("This question is not about a move. Leave out move=."))
    made = maker.ask(position, move)
    return made._replace(
        text=_own_text(question, made.text), hint=_own_text(hint, made.hint), game=game, kind=kind
    )


def walk(game: str, kind: str, position: str, *, moves: str = "", captions: list[str] | None = None) -> Walk:
    """Make steps to go back and forth over: a tour, some `moves`, or the working of any kind of question."""
    game, syllabus = _syllabus(game)
    kind = _word("kind", kind, ["moves", *syllabus.tours, *syllabus.kinds])
    if kind == "moves":
        steps = _moves(game, position, moves)
    elif kind in syllabus.tours:
        steps = syllabus.tours[kind](position)
    else:
        asked = question(game, kind, position, move=moves)
        steps = (
            Step(paragraphs(asked.text, _("Make a guess, then go on to find out.")), asked.scene),
            *asked.working,
        )
    if captions is not None:
        if len(instance_of(captions, list, _("a list"))) != len(steps):
            raise InvalidInput(
                _(
                    "This walk has {steps} steps, but there are {count} captions.",
                    steps=len(steps),
                    count=len(captions),
                )
            )
        steps = tuple(
            Step(_own_text(own, step.caption), step.scene) for own, step in zip(captions, steps, strict=True)
        )
    return Walk(game, kind, position, steps)


def _moves(name: str, position: str, moves: str) -> tuple[Step, ...]:
    """Return the steps of a walk that plays these moves from a position, one at a time."""
    narrator = _syllabus(name)[1].narrator
    start = game = narrator.read(position)
    texts = [text for text in re.split(narrator.BETWEEN_MOVES, tidy(moves)) if text.strip()]
    if not texts:
        raise InvalidInput(_("This walk needs moves=, with a comma between one move and the next."))
    goal, problems = _WATCHING._replace(rivals=len(texts) > 1), Problems()
    caption = sentences(_("It is your turn. Watch what happens."), narrator.preface(start, goal))
    steps = [Step(caption, Scene(narrator.subject(start, game, goal)))]
    for text in texts:
        with problems.at(text.strip()):
            move = game.read_move(text)
            after = game.play(move)
            steps += [step for step, _stop in narrator.narrate(start, game, move, goal)]
        problems.check()
        game = after
    return tuple(steps)


def challenge(
    game: str,
    goal: str,
    position: str,
    *,
    target: int | None = None,
    question: str | None = None,
    hint: str | None = None,
) -> Challenge:
    """Make a goal for the player to move. Without a `target`, they must do as well as can be done."""
    game, syllabus = _syllabus(game)
    goal = _word("goal", goal, syllabus.goals)
    rule = syllabus.goals[goal]
    made = Challenge(game, goal, position, syllabus.narrator.read(position), syllabus.narrator, rule)
    if target is not None and (rule.needs is not None or rule.then):
        raise InvalidInput(_("This goal has no number to reach. Leave out target=."))
    best = 0 if rule.then else made.value(made.start, MAX_POSITIONS)
    needed = rule.needs or int(max(best, rule.least))
    if target is not None:
        needed = rule.sign * whole_number(target, 0, 999)
    if needed > best:
        why = made.working(made.start)[-1].caption.replace("\n", " ")
        raise InvalidInput(
            _("This goal cannot be reached from this position. At best: {outcome}", outcome=why)
        )
    text = _own_text(
        question, sentences(rule.text(made.start, needed), made.narrator.preface(made.start, rule))
    )
    return replace(made, target=needed, text=text, hint=_own_text(hint, _(rule.hint)))


def drill(game: str, topic: str, *, seed: int | None = None) -> Drill:
    """Make a drill on a topic. The same seed and the same answers give the same questions."""
    game, syllabus = _syllabus(game)
    return Drill(game, _word("topic", topic, syllabus.topics), seed_or_random(seed), syllabus)
