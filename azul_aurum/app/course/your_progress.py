"""The page "Your progress": what the learner has mastered, and downloading, opening and clearing their progress."""

from dataclasses import dataclass, field, replace
from functools import partial

from azul_aurum.app.base.people import has_begun
from azul_aurum.app.base.screen import Button, Download, File, Remark, Row, Screen, Upload
from azul_aurum.app.course import paths
from azul_aurum.app.course.progress import CourseProgress, has_exercises
from azul_aurum.core.language import N_, _
from azul_aurum.draw.covers import cover
from azul_aurum.records.games import GameKind
from azul_aurum.teach.learning.learner import Learner, learner_from, merged, names_differ

_OPENED = N_("Your progress is here. Go on from where you were.")
_CLEARED = N_("Your progress has been cleared.")


@dataclass(frozen=True)
class LearnerState:
    """The learner whose progress is on show, and any change to it that is under way."""

    learner: Learner = field(default_factory=Learner)
    from_file: Learner | None = None
    """The progress in a file that was just opened, while we ask whether it belongs to the same person."""
    is_clearing: bool = False
    """Whether we are asking before clearing all progress."""
    newcomer: Learner | None = None
    """Someone whose file was just opened, and who is to take over this device."""
    news: str = ""
    """What has just been done, as a catalogue entry."""


def practise_row(progress: CourseProgress) -> Row:
    """Return a link to the drill that would help most, if any would."""
    if not (found := progress.to_practise()):
        return ()
    drill, title = found
    return (replace(drill.link("practise", _("Practise next"), primary=True), detail=title),)


def game_card(kind: GameKind, progress: CourseProgress) -> Row:
    """Return a game's picture with how many lessons are finished, and the topics that the learner has met."""
    lessons = list(filter(has_exercises, paths.lessons_of(kind.name)))
    if not lessons:
        return ()
    levels = tuple(map(progress.of_lesson, lessons))
    picture = replace(
        paths.where_to_learn(kind.name, progress).link(f"progress {kind.name}", _(kind.title)),
        picture=cover(kind),
        detail=_("Lessons finished: {done} of {count}", done=levels.count("mastered"), count=len(levels)),
        dots=levels,
        style="game-card",
    )
    topics = (
        replace(
            drill.link(f"skill {kind.name} {drill.topic}", title),
            level=level,
            detail=_("You know this") if level == "mastered" else _("Keep practising"),
        )
        for drill, title, level in progress.topics(kind.name)
        if level
    )
    return picture, *topics


def with_files(screen: Screen, state: LearnerState, *, in_class: bool) -> Screen:
    """Return the screen with the buttons for the learner's file, and any question that one of them has raised."""
    learner, begun = state.learner, has_begun(state.learner)
    save = Download(
        "save",
        _("Download progress"),
        begun,
        make=lambda: File("azul-aurum-progress.json", learner.to_bytes()),
    )
    if in_class:
        return screen.with_rows(files=(save,))
    if state.is_clearing or state.from_file:
        cancel = Button("keep", _("Cancel"), on_click=lambda: LearnerState(learner))
        return screen.with_rows(files=(*_question(state), save, cancel))._replace(context="asking")
    usual = N_(
        "Your progress is saved as you go. To move it to another device, download it here and open it there."
    )
    return screen.with_rows(
        files=(
            save,
            Upload("open", _("Open progress"), on_change=partial(_open_file, learner)),
            Button(
                "clear", _("Clear progress"), begun, on_click=lambda: LearnerState(learner, is_clearing=True)
            ),
            Remark("news", _(state.news or usual), style="news"),
        )
    )


def _open_file(here: Learner, content: bytes) -> LearnerState:
    """Take in a file of progress, unless it may be someone else's. Then ask first."""
    from_file = learner_from(content)
    is_another_name = names_differ(here.name, from_file.name)
    if from_file.id == here.id and not is_another_name:
        return LearnerState(merged(here, from_file), news=_OPENED)
    if has_begun(here) or is_another_name:
        return LearnerState(here, from_file)
    return LearnerState(here, newcomer=from_file, news=_OPENED)


def _question(state: LearnerState) -> Row:
    from_file = state.from_file
    if not from_file:
        text = _("Clear every tick and answer, for good? Your games and score sheets will stay.")
        return Remark("news", text, style="news"), Button(
            "clear all", _("Yes, clear it"), on_click=lambda: LearnerState(news=_CLEARED)
        )

    def join() -> LearnerState:
        return LearnerState(merged(state.learner, from_file), news=_OPENED)

    def keep_apart() -> LearnerState:
        return LearnerState(state.learner, newcomer=from_file, news=_OPENED)

    here, there = state.learner.name, from_file.name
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
