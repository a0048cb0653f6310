"""Working through a challenge: the learner clicks moves, and the challenge replies."""

from typing import Any

from azul_aurum.core.language import _
from azul_aurum.core.overlays import Overlays, Scene
from azul_aurum.draw.pictures import scene_picture
from azul_aurum.teach.exercises.challenges import Challenge, Reply
from azul_aurum.teach.exercises.model import paragraphs
from azul_aurum.widgets.exercise_runs import CHOICE, QuestionRun, Run, Stepper, help_actions
from azul_aurum.widgets.screen import Action, Screen


class ChallengeRun(Run):
    def __init__(self, challenge: Challenge) -> None:
        self.challenge = challenge
        self._reset()

    def _reset(self) -> None:
        self._history = [Reply(self.challenge.start, (), "", self.challenge.scene)]
        self._begin_turn()

    def _begin_turn(self, seen: int = 0) -> None:
        self._picked: tuple[str, ...] = ()
        self._hints = 0
        self._seen = seen
        self.inner: Run | None = None
        """The worked answer, or the question that ends a guided round."""
        self._ask_when_due()

    def _ask_when_due(self) -> None:
        challenge = self.challenge
        if challenge.goal.then and self._over:
            self.inner = QuestionRun(challenge.goal.then(challenge.start, self.game))

    @property
    def game(self) -> Any:
        return self._history[-1].game

    @property
    def _stopped(self) -> bool:
        return self._seen < len(self._history[-1].stops)

    @property
    def _over(self) -> bool:
        return not self._stopped and self.challenge.finished(self.game)

    @property
    def status(self) -> str:
        return self.inner.status if self.inner else ""

    @property
    def wants_number(self) -> bool:
        return self.inner is not None and self.inner.wants_number

    @property
    def solved(self) -> bool:
        return self.inner.solved if self.inner else self._over and self.challenge.reached(self.game)

    def screen(self) -> Screen:
        if self.inner:
            return self.inner.screen()
        challenge, reply = self.challenge, self._history[-1]
        undo = Action("undo", _("Undo"), len(self._history) > 1)
        if self._stopped:
            caption, scene = reply.stops[self._seen]
            actions = (Action("next", _("Next"), primary=True), undo, help_actions()[-1])
            return Screen(scene_picture(scene), challenge.text, caption, "plain", actions)
        if not self._over:
            return self._turn(undo)
        scene = reply.scene
        outcome = challenge.goal.outcome(challenge.start, self.game)
        if self.solved:
            message = paragraphs(_("Well done!"), reply.news, outcome)
            return Screen(scene_picture(scene), challenge.text, message, "good", help_actions()[-1:])
        message = paragraphs(_("Not this time."), reply.news, outcome)
        if not challenge.goal.rivals:
            scene = Scene(scene.subject, Overlays(wrong=scene.overlays.highlight))
        actions = (Action("reset", _("Try again"), primary=True), undo, help_actions()[1])
        return Screen(scene_picture(scene), challenge.text, message, "bad", actions)

    def _turn(self, undo: Action) -> Screen:
        challenge, reply, game, picked = self.challenge, self._history[-1], self.game, self._picked
        stage, marks = challenge.stage, reply.scene.overlays if reply.news else Overlays()
        message = paragraphs("" if picked else reply.news, stage.prompt(game, picked))
        paths = [stage.clicks(game, move) for move in game.legal_moves()]
        lit = {path[1] for path in paths if picked and path[:1] == picked}
        if self._hints:
            message, marks = challenge.hint, Overlays()
        if self._hints > 1 or (self._hints and challenge.goal.then):
            if challenge.goal.then or challenge.value(game) >= challenge.target:
                lit = set(stage.clicks(game, challenge.best(game)))
                message = paragraphs(message, _("A good move glows green."))
            else:
                message = _("The goal is out of reach from here. Undo a move.")
        buttons = [
            Action(CHOICE + key, label, primary=key in lit) for key, label, _spot in stage.buttons(game)
        ]
        return Screen(
            scene_picture(Scene(challenge.subject(game), Overlays() if picked else marks)),
            challenge.text,
            message,
            actions=(*buttons, undo, *help_actions()),
            clickable=frozenset(stage.clickable(game)),
            lit=frozenset(lit),
            chosen=frozenset(picked),
        )

    def click(self, spot: str) -> None:
        if self.inner:
            self.inner.click(spot)
        elif not (self._stopped or self._over):
            picked = self.challenge.stage.pick(self.game, self._picked, spot)
            # A move is a named tuple too, so look at the exact type.
            if type(picked) is tuple:
                self._picked = picked
            else:
                self._history.append(self.challenge.respond(self.game, picked))
                self._begin_turn()

    def enter(self, text: str) -> None:
        if self.inner:
            self.inner.enter(text)

    def press(self, action: str) -> None:
        if action == "reset":
            self._reset()
        elif self.inner:
            self.inner.press(action)
        elif action.startswith(CHOICE):
            self.click(action.removeprefix(CHOICE))
        elif action == "next" and self._stopped:
            self._seen += 1
            self._ask_when_due()
        elif action == "undo" and len(self._history) > 1:
            self._history.pop()
            self._begin_turn(seen=len(self._history[-1].stops))
        elif action == "hint":
            self._hints += 1
        elif action == "answer":
            self.inner = Stepper(self.challenge.working, self.challenge.text)
