"""How far a learner has got with the course's steps, lessons and skills, and where they should go next."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from azul_aurum.app.course import contents
from azul_aurum.app.course.outline import LessonStep
from azul_aurum.core.language import _
from azul_aurum.records.games import GAMES
from azul_aurum.teach.exercises.making import SYLLABUSES
from azul_aurum.teach.exercises.syllabus import mistakes_of
from azul_aurum.teach.learning.diagnosis import WINDOW
from azul_aurum.teach.learning.learner import Learner
from azul_aurum.teach.learning.progress import Level, first_and_round, overall, step_levels
from azul_aurum.teach.learning.topics import topic_mastery


class TopicProgress(NamedTuple):
    """How far a learner has got with one topic, such as paying for the floor."""

    drill: LessonStep
    """The step that practises it."""
    title: str
    level: Level


def has_exercises(steps: Sequence[LessonStep]) -> bool:
    """Return whether a notebook can be finished. One that has only tables or labs cannot."""
    return any(step.exercises for step in steps)


class CourseProgress:
    """One learner's progress, laid against the lessons on show."""

    def __init__(self, learner: Learner) -> None:
        self.learner = learner
        self._levels = defaultdict[tuple[str, str], list[Level]](list)
        """The level of each widget that has been used, by lesson and step id."""
        self._latest: LessonStep | None = None
        """The step that was last used, in a lesson that is on show and can be finished."""
        levels, course = step_levels(learner.visits), contents.current()
        for visit in reversed(learner.visits):
            steps = contents.steps_of_visit(visit.lesson, visit.step.id, visit.widget)
            if level := levels.pop((visit.lesson, first_and_round(visit.widget)[0]), ""):
                for step in steps:
                    self._levels[step.lesson, step.id].append(level)
            if steps and not self._latest:
                lesson = steps[0].lesson
                if lesson not in course.absent and has_exercises(course.lessons[lesson]):
                    self._latest = steps[0]

    @property
    def has_begun_a_lesson(self) -> bool:
        return self._latest is not None

    def of_step(self, step: LessonStep) -> Level:
        """Return a step's level. It is mastered once all of its exercises are."""
        levels = self._levels[step.lesson, step.id]
        return "mastered" if levels.count("mastered") >= max(step.exercises, 1) else "tried" if levels else ""

    def of_lesson(self, steps: Sequence[LessonStep]) -> Level:
        """Return a lesson's level. One with no exercises can be tried, but never mastered."""
        exercises = [step for step in steps if step.exercises]
        return overall(map(self.of_step, exercises)) or ("tried" if any(map(self.of_step, steps)) else "")

    def exercises_left(self, steps: Sequence[LessonStep]) -> list[LessonStep]:
        """Return those of these steps that have an exercise still to master."""
        return [step for step in steps if step.exercises and self.of_step(step) != "mastered"]

    def topics(self, game: str) -> list[TopicProgress]:
        """Return the learner's level in each topic that a lesson drills. Answers count wherever they were given."""
        found = []
        for drill in contents.drill_steps(game):
            topic, answers = SYLLABUSES[game].topics[drill.topic], self.learner.answers
            level: Level = ""
            if any(each.game == game and each.kind in topic.kinds for each in answers):
                level = "mastered" if topic_mastery(answers, game, drill.topic).mastered else "tried"
            found.append(TopicProgress(drill, _(topic.title), level))
        return found

    def next_step(self) -> LessonStep | None:
        """Return the step that Continue leads to, or None if no lesson is begun or all are finished.

        It is where the learner left off. Once nothing is left from there on, it is in the next unfinished lesson.
        """
        if not (latest := self._latest):
            return None
        rest = contents.lessons()[latest.lesson][latest.number - 1 :]
        if self.exercises_left(rest):
            return next(step for step in rest if self.of_step(step) != "mastered")
        course = contents.current()
        names = [name for name in contents.in_order(course.lessons) if name not in course.absent]
        after = names.index(latest.lesson) + 1
        for name in names[after:] + names[:after]:
            steps = course.lessons[name]
            # Nobody is led on from the games to the lessons for a class.
            if not name.startswith("classroom/") and self.exercises_left(steps):
                return self.where_to_open(steps)
        return None

    def where_to_open(self, steps: Sequence[LessonStep]) -> LessonStep:
        """Return the first exercise that is left in a lesson that is under way, or else the lesson's opening."""
        left = self.exercises_left(steps)
        return left[0] if left and self.of_lesson(steps) else steps[0]

    def to_practise(self) -> tuple[LessonStep, str] | None:
        """Return a drill and its title, for a mistake that we are sure of, or else for the latest wrong answer."""
        answers = self.learner.answers
        unsure = [(game, topic) for game in GAMES for topic in self.topics(game) if topic.level == "tried"]
        for game, topic in unsure:
            if mistakes := topic_mastery(answers, game, topic.drill.topic).mistakes:
                return topic.drill, _(mistakes_of(SYLLABUSES[game].kinds)[mistakes[0]].name)
        for answer in reversed(answers[-WINDOW:]):
            for game, topic in unsure:
                kinds = SYLLABUSES[game].topics[topic.drill.topic].kinds
                if answer.game == game and answer.kind in kinds and not answer.is_right:
                    return topic.drill, topic.title
        return None
