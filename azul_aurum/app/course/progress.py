"""How far a learner has got with the course's steps, lessons and skills, and where they should go next."""

from collections import defaultdict
from collections.abc import Sequence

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


class Following:
    def __init__(self, learner: Learner) -> None:
        self.learner = learner
        self._levels = defaultdict[tuple[str, str], list[Level]](list)
        """The level of each widget that has been used, by lesson and step id."""
        self._latest: LessonStep | None = None
        levels = step_levels(learner.visits)
        for visit in reversed(learner.visits):
            steps = contents.steps_of(visit.lesson, visit.step.id, visit.widget)
            if level := levels.pop((visit.lesson, first_and_round(visit.widget)[0]), ""):
                for step in steps:
                    self._levels[step.lesson, step.id].append(level)
            if steps and not self._latest and steps[0].lesson not in contents.current().absent:
                self._latest = steps[0]

    def of_step(self, step: LessonStep) -> Level:
        levels = self._levels[step.lesson, step.id]
        return "mastered" if levels.count("mastered") >= max(step.exercises, 1) else "tried" if levels else ""

    def of_lesson(self, steps: Sequence[LessonStep]) -> Level:
        """Tables and labs can be tried, but only exercises can be mastered."""
        exercises = [step for step in steps if step.exercises]
        return overall(map(self.of_step, exercises)) or ("tried" if any(map(self.of_step, steps)) else "")

    def skills(self, game: str) -> list[tuple[LessonStep, str, Level]]:
        """Each topic that a lesson drills, with that drill and its title. Answers count from anywhere."""
        found: list[tuple[LessonStep, str, Level]] = []
        for drill in contents.drills(game):
            topic, answers = SYLLABUSES[game].topics[drill.topic], self.learner.answers
            level: Level = ""
            if any(each.game == game and each.kind in topic.kinds for each in answers):
                level = "mastered" if topic_mastery(answers, game, drill.topic).mastered else "tried"
            found.append((drill, _(topic.title), level))
        return found

    def next_step(self) -> LessonStep | None:
        """Where they left off, or else the next exercise that is not mastered."""
        order = [step for game in GAMES for steps in contents.of_game(game) for step in steps]
        order = [step for step in order if step.lesson not in contents.current().absent] or order
        last = self._latest or order[0]
        if self.of_step(last) != "mastered":
            return last
        for step in contents.lessons()[last.lesson][last.number :]:
            if self.of_step(step) != "mastered":
                return step
        place = order.index(last) if last in order else 0
        for step in order[place:] + order[:place]:
            if step.exercises and self.of_step(step) != "mastered":
                steps = contents.lessons()[step.lesson]
                return step if self.of_lesson(steps) else steps[0]
        return None

    def to_practise(self) -> tuple[LessonStep, str] | None:
        """The drill for a mistake that we are sure of, or else for the latest wrong answer, with its title."""
        answers = self.learner.answers
        unsure = [(game, *skill) for game in GAMES for skill in self.skills(game) if skill[2] == "tried"]
        for game, drill, _title, _level in unsure:
            if mistakes := topic_mastery(answers, game, drill.topic).mistakes:
                return drill, _(mistakes_of(SYLLABUSES[game].kinds)[mistakes[0]].name)
        for answer in reversed(answers[-WINDOW:]):
            for game, drill, title, _level in unsure:
                kinds = SYLLABUSES[game].topics[drill.topic].kinds
                if answer.game == game and answer.kind in kinds and not answer.is_right:
                    return drill, title
        return None
