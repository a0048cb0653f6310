"""A pupil who works an exercise through its widget, rightly or wrongly, and a way to run a notebook here."""

import ast
from functools import cache

import nbformat

from azul_aurum.app.exercises.challenge import ChallengeController
from azul_aurum.app.exercises.question import CHOICE, UNTRIED, QuestionController
from azul_aurum.app.exercises.walk import WalkController
from azul_aurum.classroom.notebooks import course_dir, visible_files
from tests.user import User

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


class Pupil(User):
    """Knows the answers, but gives them only through what the screen offers. Every event goes through `send`."""

    @property
    def only_watches(self):
        return isinstance(self.controller, WalkController)

    @property
    def challenge(self):
        return self.controller.challenge if isinstance(self.controller, ChallengeController) else None

    @property
    def question(self):
        """The one on show, if any."""
        controller = self.controller
        asking = controller.asking(controller.state) if hasattr(controller, "asking") else controller
        if not isinstance(asking, QuestionController):
            return None
        return asking.asking(getattr(controller.state, "attempt", UNTRIED)).question

    @property
    def game(self):
        """A challenge's position."""
        return self.controller.reply(self.controller.state.history.now).game

    def enter(self, number):
        self.set("number", number)

    def choose(self, key):
        button = next(filter(self.offers, (CHOICE + key, key)), None)
        return self.press(button) if button else self.click(key)

    def page_through(self):
        while self.offers("next"):
            self.press("next")

    def see_answer(self):
        """Ask for the answer, and look at every picture of its working."""
        self.press("answer")
        self.page_through()

    def answer(self, answer):
        if isinstance(answer, int):
            return self.enter(answer)
        many = self.question.many
        for key in sorted(answer):
            self.choose(key)
        return many and self.press("check")

    def play(self, moves):
        """`moves(game)` gives the next move."""
        while not self.challenge.finished(self.game):
            for key in self.controller.clicks.path(self.game, moves(self.game)):
                self.choose(key)
            self.page_through()

    def attempt(self, *, rightly):
        if challenge := self.challenge:
            self.play(
                challenge.best if rightly or challenge.goal.then else lambda game: worst(challenge, game)
            )
        if question := self.question:
            self.answer(question.answer if rightly else wrong_answer(question))

    def start_again(self):
        if self.offers("my game"):
            self.press("my game")
        self.press("reset")


def worst(challenge, game):
    return min(game.legal_moves(), key=lambda move: challenge.value(challenge.goal.advance(game, move)))


def wrong_answer(question):
    if question.wrong_answers:
        return question.wrong_answers[0].answer
    if not question.choices:
        return question.answer + 1
    return next(frozenset([c.key]) for c in question.choices if frozenset([c.key]) != question.answer)
