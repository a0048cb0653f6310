"""An exercise as the teacher projects it to a shared class. It shows counts, and never a name."""

from collections import Counter
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from azul_aurum.app.base.abilities import Outcome
from azul_aurum.app.base.actions import Close, Open
from azul_aurum.app.base.controller import Controller
from azul_aurum.app.base.controls import Button, Switch, tool
from azul_aurum.app.base.screen import Rows, Screen, Spots
from azul_aurum.app.exercises.question import Attempt, QuestionController
from azul_aurum.app.teaching.live_class import LiveClass, Others, Poll
from azul_aurum.core.chance import seed_from
from azul_aurum.core.language import _, either, labelled, paragraphs
from azul_aurum.draw.answers import Bar, answers_panel, titled_panel
from azul_aurum.draw.layout import Picture
from azul_aurum.draw.pictures import scene_picture
from azul_aurum.teach.exercises.model import Question, WrongAnswer
from azul_aurum.teach.learning.choosing import same_trap
from azul_aurum.teach.learning.learner import Learner
from azul_aurum.teach.learning.progress import Visit, part_name

MOST_BARS = 6

Tally = tuple[tuple[str, int], ...]
"""First answers as people read them, the commonest first. An empty one is for those who looked it up."""


def _visits(live: LiveClass, lesson: str, widget: str) -> tuple[list[Visit], int]:
    """Return the class's visits to a widget, and how many pupils have made one or are here and could."""
    found, size = [], 0
    for member, learner in live.pupils():
        own = [visit for visit in learner.visits if (visit.lesson, visit.widget) == (lesson, widget)]
        found += own
        size += bool(own) or live.presence_of(member) != "away"
    return found, size


def first_answers(live: LiveClass, lesson: str, widget: str) -> tuple[Tally, int]:
    """Return the class's first answers to a question, and how many pupils could have given one."""
    visits, size = _visits(live, lesson, widget)
    counts = Counter(visit.given for visit in visits if visit.answered)
    return tuple(sorted(counts.items(), key=lambda pair: (-pair[1], pair[0]))), size


def progress_count(live: LiveClass, lesson: str, widget: str) -> str:
    """Say how many of the class have begun and finished an exercise."""
    visits, size = _visits(live, lesson, widget)
    finished = sum(each.level == "mastered" for each in visits)
    return _(
        "{begun} of {size} have begun, and {finished} have finished.",
        begun=len(visits),
        size=size,
        finished=finished,
    )


@dataclass(frozen=True)
class ProjectorState:
    poll: Poll
    tallies: tuple[Tally, ...] = ((),)
    """The answers to the lesson's question, and then to each that was asked in its place."""
    size: int = 0
    chosen: str = ""
    """The answer whose working is on show."""

    def with_poll(self, **changes: Any) -> "ProjectorState":
        return replace(self, poll=self.poll._replace(**changes))

    def asking(self, question: tuple[str, str, str]) -> "ProjectorState":
        """Return the state in which the class is asked another question, given as its kind, position and move."""
        poll = self.poll._replace(revealed=False, others=(*self.poll.others, question))
        return ProjectorState(poll, tallies=(*self.tallies, ()), size=self.size)


class TogetherView(QuestionController):
    """The projected question as a view in which the teacher answers it, with the room. Nothing is recorded."""

    stored = False

    def show(self, state: Attempt) -> Screen:
        return self.page(state).with_rows(tools=(tool("back", _("Back to the class"), on_click=Close),))


class ProjectorController(Controller[ProjectorState]):
    """Shows a question with a count of the answers, and after Reveal a chart of them."""

    layout = "exercise"
    stored = False

    def __init__(self, asking: QuestionController, poll: Poll, live: LiveClass) -> None:
        super().__init__(ProjectorState(poll))
        self.live, self._first = live, asking

    def _question(self, others: Others) -> Question:
        """Return the last of the questions that were asked in the first one's place, or else the first."""
        return self._first.asking(Attempt(asked_instead=others)).question

    def with_learner(self, state: ProjectorState, learner: Learner) -> ProjectorState:
        lesson, widget = state.poll.lesson, state.poll.widget
        poll, tallies, size = self.live.poll(lesson, widget), [], 0
        for number in range(len(poll.others) + 1):
            tally, size = first_answers(self.live, lesson, widget + part_name(number))
            tallies.append(tally)
        return replace(
            state if poll == state.poll else ProjectorState(poll), tallies=tuple(tallies), size=size
        )

    def show(self, state: ProjectorState) -> Screen:
        poll, question = state.poll, self._question(state.poll.others)
        screen = self._results(state, question) if poll.revealed else _waiting(state, question)
        answered = sum(dict(state.tallies[-1]).values())
        status = _("{count} of {size} have answered.", count=answered, size=state.size)
        context = f"{poll.part} {poll.revealed} {state.chosen}"
        return screen._replace(heading=question.text, status=status, context=context)

    def _results(self, state: ProjectorState, question: Question) -> Screen:
        """Return the chart of the answers, or the working of the answer that was chosen in it."""
        if state.chosen:
            screen = _working(question, state.chosen)
            back = Button("back", _("Back to the chart"), on_click=lambda: replace(state, chosen=""))
        else:
            screen = self._charts(state)
            hide = partial(state.with_poll, revealed=False, held=False)
            back = Button("back", _("Back to the question"), on_click=hide)
        asked = self._similar_question(state)
        another = Button(
            "another",
            _("Ask another"),
            bool(asked),
            primary=True,
            on_click=lambda: state.asking(asked) if asked else state,
            style="big-status",
        )
        return screen.with_rows(actions=(back, another))

    def _charts(self, state: ProjectorState) -> Screen:
        others, tallies = state.poll.others, state.tallies
        bars = answer_bars(self._question(others), tallies[-1])
        panels = [
            answers_panel("answers", _("After") if others else _("First answers"), bars, clickable=True)
        ]
        if others:
            before = answer_bars(self._question(others[:-1]), tallies[-2])
            panels.insert(0, answers_panel("before", _("Before"), before, clickable=False))
        picture = Picture([panels])
        return Screen(
            picture,
            message=_("Choose an answer to see how someone gets it."),
            spots=Spots(frozenset(picture.spots), lambda answer: replace(state, chosen=answer)),
        )

    def _similar_question(self, state: ProjectorState) -> tuple[str, str, str] | None:
        """Return another question with the trap that is on show, or else with the one that caught most pupils."""
        poll, question = state.poll, self._question(state.poll.others)
        caught = [
            wrong
            for given in (state.chosen, *dict(state.tallies[-1]))
            for wrong in _mistakes_giving(question, given)
        ]
        asked = [self._question(()).position, *(position for _kind, position, _move in poll.others)]
        for wrong in (*caught, *question.wrong_answers):
            if found := same_trap(question, wrong.mistake.id, asked, seed_from(poll.widget, len(asked))):
                return question.kind, *found
        return None

    def outcome(self, before: ProjectorState, state: ProjectorState) -> Outcome:
        return Outcome("", then=lambda: self.live.set_poll(state.poll))


def _waiting(state: ProjectorState, question: Question) -> Screen:
    """Return the question as the room sees it while the pupils answer."""
    hold = Switch(
        "hold",
        _("Hold back feedback until Reveal"),
        value=state.poll.held,
        on_change=lambda is_on: state.with_poll(held=is_on),
    )
    together = Button(
        "together", _("Answer together"), on_click=lambda: Open(TogetherView(question, earns_tick=False))
    )
    reveal = Button(
        "reveal",
        _("Reveal"),
        primary=True,
        on_click=lambda: state.with_poll(revealed=True),
        style="big-status",
    )
    return Screen(
        scene_picture(question.scene),
        message=paragraphs(*(choice.label for choice in question.choices if not choice.on_board)),
        rows=Rows(tools=(hold,), actions=(together, reveal)),
    )


def _mistakes_giving(question: Question, given: str) -> list[WrongAnswer]:
    return [wrong for wrong in question.wrong_answers if question.show(wrong.answer) == given]


def answer_bars(question: Question, tally: Tally) -> tuple[Bar, ...]:
    """Return the chart's bars. The right answer has one even if nobody gave it, and rare answers share one."""
    counts, right = dict(tally), question.show(question.answer)
    bars = [Bar(right, _("The right answer"), counts.pop(right, 0), right=True)]
    looked = counts.pop("", 0)
    for given, count in list(counts.items())[: MOST_BARS - 1]:
        rules = either(dict.fromkeys(wrong.name for wrong in _mistakes_giving(question, given)))
        bars.append(Bar(given, rules or _("Not a usual mistake"), count))
    rest = (
        (_("Other answers"), sum(list(counts.values())[MOST_BARS - 1 :])),
        (_("Looked at the answer"), looked),
    )
    return *bars, *(Bar("", label, count) for label, count in rest if count)


def _working(question: Question, given: str) -> Screen:
    caption, scene = question.working[-1]
    title = _("The answer: {answer}.", answer=question.show(question.answer))
    if not question.game:
        texts = [question.explain(wrong) for wrong in _mistakes_giving(question, given)]
        return Screen(
            scene_picture(scene),
            message=paragraphs(*(labelled(given, each) for each in texts if each), title, caption),
        )
    panels, texts = [titled_panel("right", title, scene_picture(scene), right=True)], [caption]
    for wrong in _mistakes_giving(question, given)[:1]:
        title = _("{answer} → {mistake}.", answer=given, mistake=_(wrong.mistake.name))
        panels.insert(0, titled_panel("wrong", title, scene_picture(wrong.scene), right=False))
        texts = [question.explain(wrong)]
    return Screen(Picture([panels]), message=paragraphs(*texts))
