"""The lists behind the front page: each game's path of lessons, its labs, and a teacher's own lessons."""

import re
from dataclasses import replace
from typing import NamedTuple

from azul_aurum.app.base.controls import Link, Remark, Row
from azul_aurum.app.course import contents
from azul_aurum.app.course.notebook_steps import OPENING
from azul_aurum.app.course.outline import LessonStep, Steps
from azul_aurum.app.course.progress import CourseProgress
from azul_aurum.core.language import N_, _, ngettext
from azul_aurum.draw.covers import icon
from azul_aurum.records.games import GAMES


class Notebooks(NamedTuple):
    """The names of a game's notebooks that are not lessons."""

    play: str
    lab: str
    explore: str


NOT_LESSONS = {
    "azul": Notebooks("azul/06_play.ipynb", "azul/07_scoring_lab.ipynb", "azul/09_explore.ipynb"),
    "aurum": Notebooks("aurum/05_play.ipynb", "aurum/06_scoring_lab.ipynb", "aurum/08_explore.ipynb"),
}
_ICONS = {
    "azul/00_in_ten_minutes.ipynb": "tiles",
    "azul/01_setup.ipynb": "factory",
    "azul/02_taking_tiles.ipynb": "pattern lines",
    "azul/03_wall_and_scoring.ipynb": "wall",
    "azul/04_game_end.ipynb": "trophy",
    "azul/05_tactics.ipynb": "target",
    "azul/08_ready_to_play.ipynb": "flag",
    "aurum/00_in_ten_minutes.ipynb": "cards",
    "aurum/01_setup_and_bidding.ipynb": "bid",
    "aurum/02_tricks.ipynb": "trick",
    "aurum/03_gold.ipynb": "gold",
    "aurum/04_scoring.ipynb": "nuggets",
    "aurum/07_ready_to_play.ipynb": "flag",
    "aurum/09_tactics.ipynb": "target",
}
"""The icon of each lesson. Any other lesson has a book."""


class Activity(NamedTuple):
    """Something to do that has no tick, such as a lab."""

    icon: str
    lesson: str
    step_id: str
    about: str
    """A line about it, as a catalogue entry."""
    title: str = ""
    """Its title, if that is not its step's heading."""


_FOR_A_CLASS = (
    Activity("die", "classroom/01_probability.ipynb", OPENING, N_("How lucky was that draw?")),
    Activity("robot", "classroom/02_write_a_bot.ipynb", OPENING, N_("Teach the computer to play")),
)


def is_on_show(lesson: str) -> bool:
    return lesson not in contents.current().absent


def step_of_page(page: str) -> LessonStep | None:
    """Return the step of the first notebook that shows a page, such as "progress", unless a teacher's has none."""
    for step in contents.current().front:
        for call in step.widgets:
            if call.name == "front_page" and page in (*call.arguments, *call.keywords.values()):
                return step
    return None


def where_to_learn(game: str, progress: CourseProgress) -> LessonStep:
    """Return the step that shows a game's path or, if there is none, the step to do next. It must have a lesson."""
    lessons = lessons_of(game)
    return step_of_page(game) or progress.where_to_open(_next_lesson(lessons, progress) or lessons[0])


def past_games_link(game: str) -> Link:
    return contents.step(NOT_LESSONS[game].play, "past-games").link("finished games", _("Past games"))


def lessons_of(game: str) -> list[Steps]:
    """Return the lessons on a game's path, in order, with any that a teacher put in its folder."""
    return [
        steps
        for steps in contents.notebooks_of(game)
        if is_on_show(steps[0].lesson) and steps[0].lesson not in NOT_LESSONS[game]
    ]


def game_path(game: str, progress: CourseProgress) -> tuple[Row, ...]:
    """Return a game's path: the quick way to a first game, the full lessons, and then what to play and try."""
    lessons, first = lessons_of(game), contents.notebooks_of(game)[0]
    next_lesson = _next_lesson(lessons, progress)
    quick: list[Link] = []
    full: list[Link] = []
    for steps in lessons:
        link = replace(lesson_link(steps, progress, game), primary=steps == next_lesson, style="path-stop")
        (quick if steps == first or contents.is_check(steps) else full).append(link)
    play = Activity("play", NOT_LESSONS[game].play, "play", N_("Against bots, or with friends"))
    return (
        _titled(f"{game} quick", _("Enough for a first game"), quick)
        + _titled(f"{game} full", _("One rule at a time"), full),
        _titled(f"{game} try", _("Play and explore"), _activity_links(game, game, (play, *_labs_of(game)))),
    )


def all_labs() -> tuple[Row, ...]:
    """Return the puzzles and labs of both games, and the lessons on probability and on bots."""
    by_game = (
        _titled(
            f"labs {game}",
            _(kind.title),
            _activity_links(f"labs {game}", game, (_daily(game), *_labs_of(game))),
        )
        for game, kind in GAMES.items()
    )
    return (*by_game, _titled("labs class", _("Maths and coding"), _activity_links("labs", "", _FOR_A_CLASS)))


def teachers_lessons(progress: CourseProgress) -> Row:
    """Return links to what a teacher has added: lessons outside the games' folders, and steps of the first notebook."""
    course = contents.current()
    names = sorted(name for name in course.own if name.partition("/")[0] not in GAMES)
    links = [lesson_link(course.lessons[name], progress, "") for name in names]
    links += [
        replace(step.link(f"own step {step.id}", step.heading), picture=icon("book"))
        for step in course.front[1:]
        if step.call != "front_page"
    ]
    return _titled("own", _("From your teacher"), links)


def _daily(game: str) -> Activity:
    return Activity("flag", NOT_LESSONS[game].play, "puzzle-of-the-day", N_("A new one every day"))


def _labs_of(game: str) -> tuple[Activity, ...]:
    play, lab, explore = NOT_LESSONS[game]
    lab_steps = contents.lessons()[lab]
    first_board = next((step for step in lab_steps if step.widgets), lab_steps[0])
    return (
        Activity("bulb", play, "puzzles", N_("Find the best move")),
        Activity(
            "flask", lab, first_board.id, N_("See where every point comes from"), first_board.lesson_title
        ),
        Activity("pencil", lab, "set-up-a-whole-table", N_("Try out any position")),
        Activity("chart", explore, OPENING, N_("What do hundreds of games show?")),
    )


def _activity_links(list_name: str, game: str, activities: tuple[Activity, ...]) -> list[Link]:
    links = []
    for activity in activities:
        if is_on_show(activity.lesson):
            step = contents.step(activity.lesson, activity.step_id)
            link = step.link(f"{list_name} {activity.icon}", activity.title or step.heading)
            links.append(replace(link, picture=icon(activity.icon, game), detail=_(activity.about)))
    return links


def _next_lesson(lessons: list[Steps], progress: CourseProgress) -> Steps | None:
    """Return the lesson that Continue leads to, if it is one of these, or else the first that is not finished."""
    unfinished, step = [steps for steps in lessons if progress.exercises_left(steps)], progress.next_step()
    return next((steps for steps in unfinished if step in steps), unfinished[0] if unfinished else None)


def lesson_link(steps: Steps, progress: CourseProgress, game: str) -> Link:
    lesson, level = steps[0].lesson, progress.of_lesson(steps)
    count, left = sum(1 for step in steps if step.exercises), len(progress.exercises_left(steps))
    if 0 < left < count:
        detail = _("{done} of {count} done", done=count - left, count=count)
    else:
        detail = ngettext("About {n} minute", "About {n} minutes", contents.minutes_of(steps))
    link = progress.where_to_open(steps).link(f"lesson {lesson}", _short_title(steps[0], game))
    return replace(link, picture=icon(_ICONS.get(lesson, "book"), game), detail=detail, level=level)


def _short_title(opening: LessonStep, game: str) -> str:
    """Return a lesson's title without "Azul: " in front, since its path already says which game it is."""
    if not game:
        return opening.heading
    rest = re.sub(rf"^{_(GAMES[game].title)}[:：]\s*(?=\S)", "", opening.heading)
    return opening.heading if rest == opening.heading else rest[0].upper() + rest[1:]


def _titled(name: str, title: str, links: list[Link]) -> Row:
    """Return a list under its title, or nothing if it is empty."""
    return (Remark(f"list {name}", title, style="list-heading"), *links) if links else ()
