"""The rule search: as a widget of its own, opened from another screen, or opened at the rule behind a refusal."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial

from azul_aurum.app.base.actions import Close, Open
from azul_aurum.app.base.controller import Controller
from azul_aurum.app.base.controls import Control, Field, Remark, Row, tool
from azul_aurum.app.base.screen import Rows, Screen
from azul_aurum.app.base.snapshots import Data
from azul_aurum.app.base.static_copy import StaticSection
from azul_aurum.app.course import contents
from azul_aurum.core.language import _, paragraphs
from azul_aurum.draw.pictures import scene_picture
from azul_aurum.records.games import GAMES, GameKind
from azul_aurum.teach.rules.answers import Rule, rule_behind, rules_of, topics_of, with_game_title
from azul_aurum.teach.rules.search import SearchResult, search

OPEN_RULES, QUESTION, ASK, WHY, LEAVE = "rules", "rule question", "ask rule", "show rule", "leave rules"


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
    field = Field(
        QUESTION, _("Rules"), value=question, placeholder=example, holds="line", on_change=ask, style="search"
    )
    # Pressing Ask first sends the field, by leaving it.
    return field, tool(ASK, _("Ask"), on_click=lambda: ask(question))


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
        rules = rules_of(*GAMES.values())
        others = self._questions(state, [rules[each] for each in state.found if each != state.rule])
        if state.rule:
            title = _("More on this topic") if state.topic else _("Or did you mean:")
            lead = (Remark("others", title, style="heading"),) if others else ()
            screen, listed = self._answer(rules[state.rule]), (*lead, *others)
        elif state.topic:
            game = GAMES[state.topic[0]]
            screen, listed = Screen(heading=self._titled(game, topics_of(game)[state.topic[1]].title)), others
        elif state.searched:
            nearest = tuple(rules[each] for each in state.found)
            screen, listed = Screen(message=SearchResult(None, nearest).doubt), others or self._topics()
        else:
            screen, listed = Screen(message=_("Type a question, or choose a topic.")), self._topics()
        all_topics = tool("topics", _("All topics"), on_click=lambda: self.start)
        return screen._replace(page=f"rules {state.rule} {state.topic}").with_rows(
            top=_search_box(state.question, self.ask),
            files=listed,
            help=(all_topics,) if state.rule or others else (),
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
        small_print = paragraphs(caption, rule.credit)
        remarks = (Remark("small print", small_print),) if small_print else ()
        heading = self._titled(rule.game, rule.question)
        return Screen(picture, heading, rule.explanation, rows=Rows(answers=(*remarks, *links)))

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
        """Return a button for each topic, under its game's title if there are two games."""
        listed: list[Control] = []
        for game in self.games:
            if len(self.games) > 1:
                listed.append(Remark(f"game {game.name}", _(game.title), style="heading"))
            listed += [
                tool(f"topic {game.name} {number}", topic.title, on_click=partial(_open_topic, game, number))
                for number, topic in enumerate(topics_of(game))
            ]
        return tuple(listed)


class RulesView(RulesController):
    """The rule search as a view on top of another screen."""

    stored = False

    def show(self, state: RulesState) -> Screen:
        return super().show(state).with_actions(tool(LEAVE, _("Close"), primary=True, on_click=Close))


def with_ways_to_rules(screen: Screen, broken_rule: str) -> Screen:
    """Add a way to ask about the screen's `rules`, and a button for the rule that a refused move has broken."""
    games = [GAMES[name] for name in screen.rules or GAMES]

    def open_rules(question: str = "", rule_id: str = "") -> Open:
        view = RulesView(games)
        view.become(RulesState(rule=rule_id) if rule_id else view.ask(question))
        return Open(view)

    if broken_rule and (rule := rule_behind(broken_rule, *games)):
        why = tool(WHY, _("Show the rule"), on_click=partial(open_rules, "", rule.id))
        # An exercise's actions already fill the foot of a phone, all but the main button's place.
        if screen.layout != "exercise":
            screen = screen.with_actions(why)
        elif screen.has_main_button:
            screen = screen.with_rows(tools=(why, *screen.rows.tools))
        else:
            screen = screen.with_actions(replace(why, primary=True))
    if not screen.rules:
        return screen
    if screen.layout == "front":
        return screen.with_rows(help=_search_box("", open_rules))
    return screen.with_rows(more=(*screen.rows.more, tool(OPEN_RULES, _("Ask a rule"), on_click=open_rules)))
