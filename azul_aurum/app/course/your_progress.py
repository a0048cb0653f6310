"""The page "Your progress": what the learner has mastered, and downloading, opening and clearing their progress."""

from dataclasses import dataclass, field, replace
from functools import partial

from azul_aurum.app.base.actions import Close, File, Open
from azul_aurum.app.base.controls import Button, Download, Remark, Row, Upload
from azul_aurum.app.base.dialogs import cancel_button
from azul_aurum.app.base.people import has_begun
from azul_aurum.app.base.screen import Rows, Screen
from azul_aurum.app.course import paths
from azul_aurum.app.course.learner_dialog import DialogState, ask_learner
from azul_aurum.app.course.progress import CourseProgress, has_exercises
from azul_aurum.core.language import N_, _
from azul_aurum.draw.covers import cover
from azul_aurum.records.games import GameKind
from azul_aurum.teach.learning.learner import Learner, learner_from, merged, names_differ

_OPENED = N_("Your progress is here. Go on from where you were.")
_CLEARED = N_("Your progress has been cleared.")


@dataclass(frozen=True)
class LearnerState:
    """The learner whose progress is on show, and what has just been done to it."""

    learner: Learner = field(default_factory=Learner)
    newcomer: Learner | None = None
    """Someone whose file was just opened, and who is to take over this device."""
    news: str = ""
    """What has just been done, as a catalogue entry."""


def practise_row(progress: CourseProgress) -> Row:
    """Return a link to the drill that would help most, or else a sentence that takes the same room."""
    if not (found := progress.to_practise()):
        return (Remark("saved", _("Your progress is saved as you go.")),)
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


def files_row(state: LearnerState, *, in_class: bool) -> Row:
    """Return the buttons for the learner's file, and a line about them."""
    learner = state.learner
    if in_class:
        return (_download_button(learner),)
    usual = N_("To move your progress to another device, download it here and open it there.")
    return (
        _download_button(learner),
        Upload("open", _("Open progress"), on_change=partial(_open_file, learner)),
        Button(
            "clear",
            _("Clear progress"),
            has_begun(learner),
            on_click=partial(ask_learner, _clear_dialog, learner),
        ),
        Remark("news", _(state.news or usual)),
    )


def _download_button(learner: Learner) -> Download:
    return Download(
        "save",
        _("Download progress"),
        has_begun(learner),
        make=lambda: File("azul-aurum-progress.json", learner.to_bytes()),
    )


def _clear_dialog(state: DialogState) -> Screen:
    clear = Button(
        "clear all", _("Yes, clear it"), primary=True, on_click=lambda: Close(LearnerState(news=_CLEARED))
    )
    return Screen(
        heading=_("Clear all progress?"),
        message=_("Every tick and answer will go. Your games and score sheets will stay."),
        rows=Rows(answers=(_download_button(state.learner),), actions=(cancel_button(), clear)),
    )


def _open_file(here: Learner, content: bytes) -> LearnerState | Open:
    """Take in a file of progress. If it may be someone else's, ask first."""
    from_file = learner_from(content)
    is_another_name = names_differ(here.name, from_file.name)
    if from_file.id == here.id and not is_another_name:
        return LearnerState(merged(here, from_file), news=_OPENED)
    if has_begun(here) or is_another_name:
        return ask_learner(partial(_whose_file_dialog, from_file), here)
    return LearnerState(here, newcomer=from_file, news=_OPENED)


def _whose_file_dialog(from_file: Learner, state: DialogState) -> Screen:
    here = state.learner
    if names_differ(here.name, from_file.name):
        heading = _("Are they the same person?")
        message = _(
            "This file is from {there}, but you are here as {here}.", here=here.name, there=from_file.name
        )
        no = _("No, go on as {name}", name=from_file.name)
    else:
        heading = _("Is it all yours?")
        message = _("This device has some progress already, besides what is in the file.")
        no = _("No, keep them apart")
    answers = (
        Button(
            "add",
            _("Yes, put them together"),
            on_click=lambda: Close(LearnerState(merged(here, from_file), news=_OPENED)),
        ),
        Button("replace", no, on_click=lambda: Close(LearnerState(here, newcomer=from_file, news=_OPENED))),
    )
    return Screen(heading=heading, message=message, rows=Rows(answers=answers, actions=(cancel_button(),)))
