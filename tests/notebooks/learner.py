"""A learner who works an exercise through its widget, rightly or wrongly, and a way to run a notebook here."""

import ast
from functools import cache

import nbformat

from azul_aurum.classroom.notebooks import course_dir, visible_files
from azul_aurum.teach.exercises.challenges import Challenge
from azul_aurum.teach.exercises.drills import Drill
from azul_aurum.widgets.exercise_runs import CHOICE

NOTEBOOKS = [path.as_posix() for path in visible_files(course_dir(), "*.ipynb")]
EXERCISE_CALLS = ("widgets.walk(", "widgets.predict(", "widgets.challenge(", "widgets.drill(")


@cache
def read(name):
    return nbformat.read(course_dir() / name, 4)


def sources(name, kind):
    return [cell.source for cell in read(name).cells if cell.cell_type == kind]


def is_exercise(source):
    return any(call in source for call in EXERCISE_CALLS)


def run_cell(source, names):
    """The value of the cell's last expression."""
    tree = ast.parse(source)
    last = tree.body.pop().value if isinstance(tree.body[-1], ast.Expr) else ast.Constant(None)
    exec(compile(tree, "<cell>", "exec"), names)
    return eval(ast.unparse(last), names)


def run_exercises(name):
    """(cell, widget) for each exercise. Of the other cells, only the first is run."""
    names, (first, *cells) = {}, [cell for cell in read(name).cells if cell.cell_type == "code"]
    run_cell(first.source, names)
    return [(cell, run_cell(cell.source, names)) for cell in cells if is_exercise(cell.source)]


class Learner:
    """Uses only what the screen offers. A browser test subclasses it to do the same on a page."""

    def __init__(self, widget):
        self.widget = widget

    def click(self, spot):
        assert spot in self.widget.screen.clickable & self.widget.screen.picture.spots, spot
        self.widget.click(spot)

    def press(self, action):
        assert self.offers(action), (action, self.widget.screen.actions)
        self.widget.press(action)

    def enter(self, number):
        assert self.widget.controller.wants_number
        self.widget.enter(str(number))

    def offers(self, action):
        return any(offered.name == action and offered.enabled for offered in self.widget.screen.actions)

    def choose(self, key):
        self.press(CHOICE + key) if self.offers(CHOICE + key) else self.click(key)

    def page_through(self):
        while self.offers("next"):
            self.press("next")

    def answer(self, question, answer):
        if isinstance(answer, int):
            return self.enter(answer)
        for key in sorted(answer):
            self.choose(key)
        return question.many and self.press("check")

    def play(self, challenge, moves):
        """`moves(game)` gives the next move."""
        run = self.widget.controller
        while not challenge.finished(run.game):
            for key in challenge.stage.clicks(run.game, moves(run.game)):
                self.choose(key)
            self.page_through()

    def attempt(self, *, rightly):
        exercise, run = self.widget.exercise, self.widget.controller
        if isinstance(exercise, Challenge):
            guided = exercise.goal.then
            self.play(exercise, exercise.best if rightly or guided else lambda game: worst(exercise, game))
            if not guided:
                return
            exercise = run.inner.question
        elif isinstance(exercise, Drill):
            exercise = run.run.question
        self.answer(exercise, exercise.answer if rightly else wrong_answer(exercise))


def worst(challenge, game):
    return min(game.legal_moves(), key=lambda move: challenge.value(challenge.goal.advance(game, move)))


def wrong_answer(question):
    if question.wrong_answers:
        return question.wrong_answers[0].answer
    if not question.choices:
        return question.answer + 1
    return next(frozenset([c.key]) for c in question.choices if frozenset([c.key]) != question.answer)
