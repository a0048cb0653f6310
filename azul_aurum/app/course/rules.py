"""Asking a rule: on its own, from a search box on another screen, or after a refusal."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from azul_aurum.app.base.controller import Controller, Done, Event
from azul_aurum.app.base.screen import Button, Field, Remark, Row, Rows, Screen, tool
from azul_aurum.app.base.snapshots import Data
from azul_aurum.app.base.static_copy import StaticSection
from azul_aurum.app.course import contents
from azul_aurum.core.language import _, paragraphs, speaking
from azul_aurum.core.text import check_length
from azul_aurum.draw.pictures import scene_picture
from azul_aurum.records.games import GAMES, GameKind
from azul_aurum.teach.rules.answers import Rule, rule_behind, rules_of, topics_of, with_game_title
from azul_aurum.teach.rules.search import SearchResult, search

QUESTION, ASK, WHY, LEAVE = "rule question", "ask rule", "show rule", "leave rules"


@dataclass(frozen=True)
class RulesState:
    question: str = ""
    found: tuple[str, ...] = ()
    """The ids of the rules that the question found, or that the topic holds."""
    rule: str = ""
    """The id of the rule on show. A question that has no sure answer leaves it empty."""
    topic: tuple[str, int] | None = None
    """A game, and which of its topics is listed."""
    searched: bool = False
    """Whether the last step was a question."""


def _search_box(question: str, ask: Callable[[str], object]) -> Row:
    example = _("Ask a rule in your own words")
    return (
        Field(
            QUESTION,
            _("Rules"),
            value=question,
            placeholder=example,
            holds="line",
            on_change=ask,
            style="search",
        ),
        # Pressing Ask first sends the field, by leaving it.
        tool(ASK, _("Ask"), on_click=lambda: ask(question)),
    )


def _open_topic(game: GameKind, number: int) -> RulesState:
    listed = topics_of(game)[number].rules
    return RulesState(found=tuple(rule.id for rule in listed), topic=(game.name, number))


class RulesController(Controller[RulesState]):
    """Searches the rule answers of some games, lists them by topic, and shows one at a time."""

    layout = "rules"

    def __init__(self, games: Sequence[GameKind]) -> None:
        super().__init__(RulesState())
        self.games = games

    def show(self, state: RulesState) -> Screen:
        rules, all_topics = (
            rules_of(*GAMES.values()),
            tool("topics", _("All topics"), on_click=lambda: self.start),
        )
        if state.rule:
            others = self._questions(state, [rules[other] for other in state.found if other != state.rule])
            lead = (Remark("others", _("Or did you mean:")),) if others else ()
            screen = self._answer(rules[state.rule]).with_rows(tools=(*lead, *others), files=(all_topics,))
        elif state.topic:
            game = GAMES[state.topic[0]]
            topic = topics_of(game)[state.topic[1]]
            heading, questions = self._titled(game, topic.title), self._questions(state, topic.rules)
            screen = Screen(
                None, heading, _("Choose a question."), rows=Rows(tools=questions, files=(all_topics,))
            )
        elif state.searched:
            nearest = tuple(rules[each] for each in state.found)
            screen = Screen(
                message=SearchResult(None, nearest).doubt,
                rows=Rows(
                    tools=self._questions(state, nearest) or self._topics(),
                    files=(all_topics,) if nearest else (),
                ),
            )
        else:
            prompt = _("Type a question, such as “no tiles left” or “can I lead gold”, or choose a topic.")
            screen = Screen(message=prompt, rows=Rows(tools=self._topics()))
        return screen._replace(page=f"rules {state.rule} {state.topic}").with_rows(
            top=_search_box(state.question, self.ask)
        )

    def ask(self, question: str) -> RulesState:
        """Return the state that answers a question."""
        question = question.strip()
        answer, others = search(question, self.games)
        found = tuple(rule.id for rule in (answer, *others) if rule)
        return RulesState(question, found, answer.id if answer else "", searched=bool(question))

    def to_data(self, state: RulesState) -> Data:
        return {"kind": "rule search", "question": state.question, "rule": state.rule}

    def from_data(self, data: Data) -> RulesState:
        """Ask the question again, since the answers may have changed. Then open the rule, if it is still there."""
        state = self.ask(str(data["question"])) if data["question"] else self.start
        return replace(state, rule=data["rule"]) if data["rule"] in rules_of(*GAMES.values()) else state

    def static_sections(self) -> list[StaticSection]:
        answers = (self._answer(rule) for rule in rules_of(*self.games).values())
        return [StaticSection(answer.heading, (answer,)) for answer in answers]

    def _answer(self, rule: Rule) -> Screen:
        picture, caption, links = None, "", []
        if rule.example:
            example = rule.example.work_out()
            picture = scene_picture(example.scene)
            caption = _("In the picture: {caption}", caption=example.caption)
        if rule.practice:
            step = contents.step(*rule.practice)
            links.append(step.link("practise", _("Practise it: {step}", step=step.heading)))
        heading, status = self._titled(rule.game, rule.question), paragraphs(caption, rule.credit)
        return Screen(picture, heading, rule.explanation, status=status, rows=Rows(actions=tuple(links)))

    def _titled(self, game: GameKind, title: str) -> str:
        """Name the game in a title, unless it is the only game here."""
        return title if [game] == list(self.games) else with_game_title(game, title)

    def _questions(self, state: RulesState, rules: Sequence[Rule]) -> Row:
        return tuple(
            tool(
                f"read {rule.id}",
                self._titled(rule.game, rule.question),
                on_click=partial(replace, state, rule=rule.id),
            )
            for rule in rules
        )

    def _topics(self) -> Row:
        return tuple(
            tool(
                f"topic {game.name} {number}",
                self._titled(game, topic.title),
                on_click=partial(_open_topic, game, number),
            )
            for game in self.games
            for number, topic in enumerate(topics_of(game))
        )


class RuleHelp:
    """A session's way into the rules. An answer takes its controller's place until Close, and is not stored."""

    def __init__(self, controller: Controller[Any]) -> None:
        self.controller = controller
        self.reading: RulesController | None = None
        self.refusal = ""
        """The id of the latest."""
        self._question = ""

    def screen(self, *, refused: bool) -> Screen:
        """The rules while they are open, or else the controller's screen with the ways into them."""
        with speaking(self.controller.language):
            if self.reading:
                screen, back = self.reading.screen(), self._close_button()
                awake = self.controller.screen().awake
                return screen._replace(layout=self.reading.layout, awake=awake).with_rows(
                    top=(back, *screen.rows.top)
                )
            screen = self.controller.screen()
            return screen.with_actions(*(self._why_button() if refused else ())).with_rows(help=self._box())

    def takes(self, event: Event | Done) -> bool:
        """Apply the event if it is for the rules, and return whether it was. Work goes on behind them."""
        if isinstance(event, Done) or not event.control:
            return False
        own = (self._close_button(),) if self.reading else (*self._why_button(), *self._box())
        if control := event.source(own):
            control.act(event.value)
        elif self.reading:
            self.reading.handle(event)
        else:
            return False
        if self.reading:
            self._question = self.reading.state.question
        return True

    def _box(self) -> Row:
        return _search_box(self._question, self._ask) if self.controller.screen().rules else ()

    def _why_button(self) -> Row:
        rule = self._refused_by()
        return (
            (tool(WHY, _("Show the rule"), on_click=lambda: self._open().become(RulesState(rule=rule.id))),)
            if rule
            else ()
        )

    def _close_button(self) -> Button:
        return tool(LEAVE, _("Close"), primary=True, on_click=self._close)

    def _ask(self, question: str) -> None:
        reading = self._open()
        check_length(question)
        reading.become(reading.ask(question))

    def _open(self) -> RulesController:
        self.reading = RulesController(self._games())
        return self.reading

    def _close(self) -> None:
        self.reading = None

    def _games(self) -> list[GameKind]:
        return [GAMES[name] for name in self.controller.screen().rules or GAMES]

    def _refused_by(self) -> Rule | None:
        return rule_behind(self.refusal, *self._games()) if self.refusal else None
