"""The front page: where to begin or go on, how far the learner has got, and their progress file."""

from dataclasses import dataclass, field, replace
from functools import partial

from azul_aurum.app.base.abilities import Outcome
from azul_aurum.app.base.controller import Controller
from azul_aurum.app.base.people import has_begun
from azul_aurum.app.base.screen import (
    Button,
    Control,
    Download,
    File,
    Link,
    Remark,
    Row,
    Rows,
    Screen,
    Upload,
)
from azul_aurum.app.base.static_copy import StaticSection
from azul_aurum.app.course import contents
from azul_aurum.app.course.progress import CourseProgress
from azul_aurum.core.language import N_, _
from azul_aurum.draw.covers import cover_panel
from azul_aurum.draw.layout import Picture
from azul_aurum.records.games import GAMES, GameKind
from azul_aurum.teach.learning.learner import Learner, learner_from, merged, names_differ

_EXPLORE = {"azul": "azul/09", "aurum": "aurum/08"}
_NEWS = {
    "opened": N_("Your progress is here. Go on from where you were."),
    "cleared": N_("Your progress has been cleared."),
}


@dataclass(frozen=True)
class FrontState:
    learner: Learner = field(default_factory=Learner)
    arrived: Learner | None = None
    """From a file, while we ask what to do with the progress that is already here."""
    clearing: bool = False
    newcomer: Learner | None = None
    """From a file, on their way to becoming the person who is learning on this device."""
    news: str = ""


class FrontController(Controller[FrontState]):
    layout = "front"
    stored = False

    def __init__(self, *, in_class: bool = False) -> None:
        """In a shared class, first answers cannot be taken back."""
        super().__init__(FrontState())
        self.in_class = in_class

    def show(self, state: FrontState) -> Screen:
        learner, following = state.learner, CourseProgress(state.learner)
        begun = has_begun(learner)
        save = Download(
            "save",
            _("Download progress"),
            begun,
            make=lambda: File("azul-aurum-progress.json", learner.to_bytes()),
        )
        files: Row = (
            save,
            Upload("open", _("Open progress"), on_change=partial(self.opened, state)),
            Button("clear", _("Clear progress"), begun, on_click=lambda: FrontState(learner, clearing=True)),
        )
        files = files[:1] if self.in_class else files
        if state.clearing or state.arrived:
            files = (
                *_question(state),
                save,
                Button("keep", _("Cancel"), on_click=lambda: FrontState(learner)),
            )
        elif state.news:
            files = (Remark("news", _(_NEWS[state.news]), style="news"), *files)
        message, onward = _way_on(following)
        return Screen(
            Picture([[cover_panel(kind) for kind in GAMES.values()]]),
            message=message,
            rules=tuple(GAMES),
            context="asking" if state.clearing or state.arrived else "",
            rows=Rows(
                answers=onward,
                form=(
                    *_ways_in(),
                    *(_lessons(kind, following) + _skills(kind, following) for kind in GAMES.values()),
                    (
                        Remark("list class", _("Go further"), style="list-heading"),
                        *(contents.with_widget(game, "puzzles").link(f"puzzles {game}") for game in GAMES),
                        *(
                            contents.with_widget(game, "position_lab").link(f"position {game}")
                            for game in GAMES
                        ),
                        *(contents.link(f"explore {game}", lesson) for game, lesson in _EXPLORE.items()),
                        contents.link("odds", "classroom/01"),
                        contents.link("bots", "classroom/02"),
                    ),
                ),
                files=files,
            ),
        )

    def opened(self, state: FrontState, content: bytes) -> FrontState:
        here, arrived = state.learner, learner_from(content)
        is_another_name = names_differ(here.name, arrived.name)
        if arrived.id == here.id and not is_another_name:
            return FrontState(merged(here, arrived), news="opened")
        if has_begun(here) or is_another_name:
            return FrontState(here, arrived)
        return FrontState(here, newcomer=arrived, news="opened")

    def with_learner(self, state: FrontState, learner: Learner) -> FrontState:
        if state.newcomer:
            return FrontState(learner, news=state.news if learner != state.learner else "")
        if learner.id != state.learner.id:
            # A question that was put to one person must not be answered for another.
            return FrontState(learner)
        return state if learner == state.learner else replace(state, learner=learner, news="")

    def outcome(self, before: FrontState, state: FrontState) -> Outcome:
        return Outcome("", learner=state.learner, newcomer=state.newcomer)

    def static_sections(self) -> list[StaticSection]:
        return [StaticSection("", (self.show(self.start).with_rows(files=()),))]


def _question(state: FrontState) -> Row:
    arrived = state.arrived
    if not arrived:
        text = _("Clear every tick and answer, for good? Your games and score sheets will stay.")
        return Remark("news", text, style="news"), Button(
            "clear all", _("Yes, clear it"), on_click=lambda: FrontState(news="cleared")
        )

    def join() -> FrontState:
        return FrontState(merged(state.learner, arrived), news="opened")

    def keep_apart() -> FrontState:
        return FrontState(state.learner, newcomer=arrived, news="opened")

    here, there = state.learner.name, arrived.name
    if names_differ(here, there):
        text = _(
            "This file is from {there}, but you are here as {here}. Are they the same person?",
            here=here,
            there=there,
        )
        return (
            Remark("news", text, style="news"),
            Button("replace", _("No: go on as {name}", name=there), primary=True, on_click=keep_apart),
            Button("add", _("Yes: join the two"), on_click=join),
        )
    return (
        Remark("news", _("This device has other progress already. Is it yours too?"), style="news"),
        Button("add", _("Yes: join the two"), on_click=join),
        Button("replace", _("No: keep it apart"), on_click=keep_apart),
    )


def _way_on(following: CourseProgress) -> tuple[str, Row]:
    """One obvious step, and at most one other."""
    first, other = (contents.of_game(game)[0][0] for game in GAMES)
    if not following.learner.visits:
        begin = first.link("begin", _("Begin: {lesson}", lesson=first.title), primary=True)
        return _("After one short lesson you can sit down and play."), (begin, other.link("other"))
    links: list[Control] = []
    if step := following.next_step():
        links.append(step.link("begin", _("Continue: {step}", step=step.title), primary=True))
    if weak := following.to_practise():
        drill, title = weak
        links.append(drill.link("other", _("Practise next: {skill}", skill=title), primary=not links))
    return _("Welcome back.") if step else _("You have mastered every lesson. Time for a game!"), tuple(links)


def _ways_in() -> tuple[Row, ...]:
    def each_game(call: str) -> list[Link]:
        return [
            contents.with_widget(game, call.format(game=game)).link(
                f"{call.format(game='')} {game}", _(kind.title)
            )
            for game, kind in GAMES.items()
        ]

    return (
        (Remark("way play", _("I want to play"), style="way-in"), *each_game("{game}_table")),
        (Remark("way score", _("Score a real game"), style="way-in"), *each_game("score_keeper")),
        (
            Remark("way teach", _("I teach"), style="way-in"),
            replace(contents.link("guide", "classroom/03"), style="needs-page"),
        ),
    )


def _lessons(kind: GameKind, following: CourseProgress) -> Row:
    links = []
    for number, steps in enumerate(contents.of_game(kind.name)):
        if not any(step.widgets for step in steps):
            continue  # It could never be ticked.
        level, exercises = following.of_lesson(steps), [step for step in steps if step.exercises]
        left = [step for step in exercises if following.of_step(step) != "mastered"]
        target, label = steps[0], steps[0].title
        if level == "tried" and len(exercises) > 1:
            target = left[0]
            label = _(
                "{lesson} ({done} of {count})",
                lesson=label,
                done=len(exercises) - len(left),
                count=len(exercises),
            )
        links.append(replace(target.link(f"lesson {kind.name} {number}", label), level=level))
    return Remark(f"list {kind.name}", _("Learn {game}", game=_(kind.title)), style="list-heading"), *links


def _skills(kind: GameKind, following: CourseProgress) -> Row:
    links = [
        replace(drill.link(f"skill {kind.name} {drill.topic}", title), level=level)
        for drill, title, level in following.topics(kind.name)
    ]
    heading = Remark(
        f"list skills {kind.name}", _("Your skills in {game}", game=_(kind.title)), style="list-heading"
    )
    return (heading, *links) if any(link.level for link in links) else ()
