"""The first thing that everybody sees: Continue, a card for each game, and links to the other pages."""

from dataclasses import replace

from azul_aurum.app.base.controls import Link, Remark, Row
from azul_aurum.app.course import contents, paths
from azul_aurum.app.course.progress import CourseProgress, has_exercises
from azul_aurum.core.language import N_, _, pgettext
from azul_aurum.draw.covers import cover
from azul_aurum.records.games import GameKind

_ABOUT = {
    "azul": N_("Collect tiles to decorate a wall."),
    "aurum": N_("Play cards to turn metals into gold."),
}
_KEEPER = "keep-score-at-a-real-table"


def continue_row(progress: CourseProgress) -> Row:
    """Return Continue, or else a greeting that takes the same room, so that nothing moves when progress arrives."""
    if step := progress.next_step():
        link = step.link("continue", _("Continue: {step}", step=step.heading), primary=True)
        return (replace(link, detail=step.lesson_title if step.number > 1 else ""),)
    if progress.has_begun_a_lesson:
        greeting = _("You have finished every lesson. Time for a game!")
    else:
        greeting = _("Learn a board game in ten minutes, by playing it.")
    return (Remark("greeting", greeting),)


def game_card(kind: GameKind, progress: CourseProgress) -> Row:
    """Return a game's picture with Learn, Play and Score, without any of those that is not on show."""
    game, notebooks = kind.name, paths.NOT_LESSONS[kind.name]
    lessons, links = paths.lessons_of(game), list[Link]()
    if lessons:
        learn = paths.where_to_learn(game, progress)
        links.append(learn.link(f"learn {game}", pgettext("a game", "Learn")))
    if paths.is_on_show(notebooks.play):
        links.append(contents.link(f"play {game}", notebooks.play, "play", pgettext("a game", "Play")))
    if paths.is_on_show(notebooks.lab):
        links.append(contents.link(f"score {game}", notebooks.lab, _KEEPER, pgettext("a game", "Score")))
    if not links:
        return ()
    players = _("{fewest}–{most} players", fewest=min(kind.sides), most=max(kind.sides))
    picture = replace(
        links[0],
        name=f"card {game}",
        label=_(kind.title),
        picture=cover(kind),
        detail=f"{_(_ABOUT[game])}\n{players}",
        dots=tuple(progress.of_lesson(steps) for steps in lessons if has_exercises(steps)),
        style="game-card",
    )
    return picture, *(replace(link, style="card-button") for link in links)


def other_pages_row() -> Row:
    """Return the quiet links at the foot of the front page."""
    links = []
    if (labs := paths.step_of_page("labs")) and any(paths.all_labs()):
        links.append(labs.link("labs", _("Puzzles and labs")))
    if paths.is_on_show(contents.TEACHERS_GUIDE):
        links.append(contents.link("guide", contents.TEACHERS_GUIDE, label=_("For teachers")))
    if homework := paths.step_of_page("homework"):
        links.append(homework.link("homework", _("Homework")))
    if progress := paths.step_of_page("progress"):
        links.append(progress.link("progress", _("Your progress")))
    return tuple(links)
