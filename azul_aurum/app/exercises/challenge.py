"""A challenge: the learner chooses moves on the board, and the other side replies."""

from collections.abc import Callable
from dataclasses import asdict, dataclass, replace
from functools import cache, lru_cache, partial

from azul_aurum.app.base.abilities import Outcome
from azul_aurum.app.base.controller import Controller
from azul_aurum.app.base.controls import Button
from azul_aurum.app.base.history import History
from azul_aurum.app.base.screen import Rows, Screen
from azul_aurum.app.base.snapshots import Data, int_or_none, texts
from azul_aurum.app.base.static_copy import StaticSection
from azul_aurum.app.exercises.question import (
    UNTRIED,
    Attempt,
    QuestionController,
    answer_button,
    hint_button,
    hint_sections,
)
from azul_aurum.app.exercises.walk import WalkController, reset_button
from azul_aurum.app.play.games import parts_of
from azul_aurum.app.play.table_state import ClickResult, Picked
from azul_aurum.core.language import _, paragraphs, you
from azul_aurum.core.overlays import Overlays, Scene
from azul_aurum.draw.motion.moves import Timing
from azul_aurum.draw.pictures import scene_picture
from azul_aurum.teach.exercises.challenges import Challenge, Reply
from azul_aurum.teach.exercises.subjects import names_of

Moves = tuple[str, ...]
"""The learner's own moves. The other side's replies follow from them."""


@dataclass(frozen=True)
class ChallengeState:
    """How far a learner has got with a challenge."""

    history: History[Moves]
    stops: int = 0
    """How many screens about the last move and its replies are still to be seen."""
    picked: Picked = ()
    hints: int = 0
    step: int | None = None
    """Which picture of the worked answer is on show, if any is."""
    attempt: Attempt = UNTRIED
    """The attempt at the question that ends a guided round."""
    options: str = ""
    """The rules that stored moves were played by, in notation, where the defaults have changed since."""


def _restart(state: ChallengeState) -> ChallengeState:
    """Go back to the first position. Undo takes that back, unless the moves were played by older rules."""
    if state.options:
        return ChallengeState(History(()))
    return ChallengeState(state.history.then(()) if state.history.now else state.history)


def _undo_buttons(state: ChallengeState) -> tuple[Button, ...]:
    """Return Undo, or nothing until there is a move to undo."""
    undo = state.history.undo_button(lambda history: ChallengeState(history, options=state.options))
    return (undo,) if undo.enabled else ()


class ChallengeController(Controller[ChallengeState]):
    """Sets a goal on a position, and lets the learner play towards it."""

    layout = "exercise"
    can_be_mastered = True

    def __init__(self, make: Callable[[str], Challenge], position: str) -> None:
        """Set the challenge that `make` returns for `position`."""
        super().__init__(ChallengeState(History(())))
        challenge = make(position)
        self._with_options = cache(lambda options: ChallengeController(make, f"{options} {position}"))
        self.challenge, self.clicks = challenge, parts_of(challenge.start).clicks
        self.reply = lru_cache(maxsize=64)(self._reply)
        self._worked = lru_cache(maxsize=2)(self._work_out)

    def playing(self, state: ChallengeState) -> "ChallengeController":
        """Return the controller whose rules the state's moves follow. That is this one, unless they are old."""
        return self._with_options(state.options) if state.options else self

    def _reply(self, moves: Moves) -> Reply:
        if not moves:
            return Reply(self.challenge.start, (), "", self.challenge.scene)
        game = self.reply(moves[:-1]).game
        return self.challenge.respond(game, game.read_move(moves[-1]))

    def _work_out(self, moves: Moves) -> WalkController:
        """Return the worked answer. It goes on from the learner's moves, if the goal is still in reach."""
        challenge, game = self.challenge, self.reply(moves).game
        if not challenge.finished(game) and challenge.in_reach(game):
            return WalkController(challenge.working(game), challenge.text)
        first, *steps = challenge.working(challenge.start)
        lead = _("You cannot do it from here, so this goes back to the start.")
        return WalkController(
            [first._replace(caption=paragraphs(lead, first.caption)), *steps], challenge.text
        )

    def asking(self, state: ChallengeState) -> QuestionController | None:
        if state.options:
            return self.playing(state).asking(replace(state, options=""))
        challenge, game = self.challenge, self.reply(state.history.now).game
        if challenge.goal.then and challenge.finished(game) and not state.stops:
            return QuestionController(challenge.goal.then(challenge.start, game))
        return None

    def show(self, state: ChallengeState) -> Screen:
        return self.playing(state)._current_screen(state)

    def _current_screen(self, state: ChallengeState) -> Screen:
        """Return the screen for a state whose moves follow this controller's rules."""
        challenge, moves = self.challenge, state.history.now
        reply, restart = self.reply(moves), partial(_restart, state)
        if state.step is not None:
            screen = self._working(state, state.step)
        elif state.stops:
            caption, scene = reply.stops[-state.stops]
            go_on = Button(
                "next",
                _("Next"),
                primary=True,
                on_click=lambda: replace(state, stops=state.stops - 1),
                style="next-step",
            )
            actions = (go_on, *_undo_buttons(state), reset_button(restart))
            screen = Screen(
                scene_picture(scene), challenge.text, caption, rows=Rows(actions=actions)
            ).in_context("stop", state.stops)
        elif asking := self.asking(replace(state, options="")):
            screen = asking.page(state.attempt).within(lambda attempt: replace(state, attempt=attempt))
            screen = screen.with_actions(*_undo_buttons(state), reset_button(restart)).in_context("asking")
        else:
            screen = self._end(state, reply) if challenge.finished(reply.game) else self._turn(state, reply)
        timing = screen.timing or Timing(
            hash(challenge.start), (len(moves), -state.stops), names=names_of(challenge.scene.subject)
        )
        return screen._replace(timing=timing).in_context(len(moves))

    def _working(self, state: ChallengeState, step: int) -> Screen:
        walk = self._worked(state.history.now)
        screen = walk.page(step).within(lambda other: replace(state, step=other))
        back = partial(replace, state, step=None)
        if step + 1 < len(walk.steps):
            # Beside Previous and Next, a phone has room for only a short word.
            return screen.with_actions(Button("my game", _("Close"), on_click=back)).in_context("working")
        screen = screen.with_actions(Button("my game", _("Back to my game"), primary=True, on_click=back))
        status = _("To earn the tick, go back and play it yourself.")
        return screen._replace(status=status).in_context("working")

    def _choose(self, state: ChallengeState, choice: ClickResult) -> ChallengeState:
        if not choice.move:
            return replace(state, picked=choice.picked)
        moves = (*state.history.now, str(choice.move))
        return ChallengeState(state.history.then(moves), len(self.reply(moves).stops), options=state.options)

    def outcome(self, before: ChallengeState, state: ChallengeState) -> Outcome:
        if state.options:
            return self.playing(state).outcome(before, replace(state, options=""))
        if asking := self.asking(state):
            return asking.outcome(before.attempt, state.attempt)
        challenge, game = self.challenge, self.reply(state.history.now).game
        if challenge.goal.then or not challenge.finished(game) or state.history == before.history:
            return Outcome()
        reached = challenge.reached(game)
        return Outcome("mastered" if reached else "tried", right=reached)

    def _turn(self, state: ChallengeState, reply: Reply) -> Screen:
        """Return the screen on which the learner chooses a move."""
        challenge, game = self.challenge, reply.game
        offer = self.clicks.offer(game, state.picked, you()).within(partial(self._choose, state))
        # Choosing the same tiles again puts them back, and a button for that would take the feedback's room.
        offer = offer.without("put back")
        message = paragraphs("" if state.picked else reply.news, offer.message)
        marks = reply.scene.overlays if reply.news and not (state.picked or state.hints) else Overlays()
        # Which cards may be played is for the learner to work out.
        lit = offer.spots.lit if state.picked else frozenset()
        if state.hints:
            message = challenge.hint
        if state.hints > (0 if challenge.goal.then else 1):
            if challenge.in_reach(game):
                lit = frozenset(self.clicks.path(game, challenge.best(game)))
                message = paragraphs(message, _("A good move is lit up."))
            else:
                message = _("You cannot do it from here. Undo a move.")
        picture = scene_picture(Scene(challenge.subject(game), marks))
        return Screen(
            picture,
            challenge.text,
            message,
            spots=replace(
                offer.spots.drawn_in(picture), lit=lit & picture.spots, chosen=offer.spots.chosen - lit
            ),
            rows=Rows(
                answers=tuple(
                    replace(each, primary=each.name in lit)
                    for each in offer.rows.actions
                    if isinstance(each, Button)
                ),
                actions=(
                    hint_button(lambda: replace(state, hints=state.hints + 1)),
                    answer_button(lambda: replace(state, step=0)),
                    *_undo_buttons(state),
                    reset_button(partial(_restart, state)),
                ),
            ),
        )

    def _end(self, state: ChallengeState, reply: Reply) -> Screen:
        """Return the screen that says whether the goal was reached."""
        challenge, scene, restart = self.challenge, reply.scene, partial(_restart, state)
        outcome = challenge.goal.outcome(challenge.start, reply.game)
        if challenge.reached(reply.game):
            message = paragraphs(_("Well done!"), reply.news, outcome)
            return Screen(
                scene_picture(scene),
                challenge.text,
                message,
                "good",
                rows=Rows(actions=(reset_button(restart),)),
            )
        if not challenge.goal.rivals:
            scene = Scene(scene.subject, Overlays(wrong=scene.overlays.highlight))
        message = paragraphs(_("Not this time."), reply.news, outcome)
        actions = (
            Button("reset", _("Try again"), primary=True, on_click=restart),
            answer_button(lambda: replace(state, step=0)),
            *_undo_buttons(state),
        )
        return Screen(scene_picture(scene), challenge.text, message, "bad", rows=Rows(actions=actions))

    def to_data(self, state: ChallengeState) -> Data:
        return {
            "kind": "challenge",
            "rules": asdict(self.playing(state).challenge.start.rules),
            "history": state.history.to_data(list),
            "pauses": state.stops,
            "hints": state.hints,
            "working_step": state.step,
            "attempt": state.attempt.to_data(),
        }

    def from_data(self, data: Data) -> ChallengeState:
        history, rules = History.from_data(data["history"], texts), asdict(self.challenge.start.rules)
        changed = [
            f"{name}={value}" for name, value in data["rules"].items() if rules.get(name, value) != value
        ]
        has_moves = any((history.now, *history.past, *history.future))
        state = ChallengeState(
            history,
            hints=int(data["hints"]),
            step=int_or_none(data["working_step"]),
            attempt=Attempt.from_data(data["attempt"]),
            options=" ".join(changed) if has_moves else "",
        )
        return replace(
            state, stops=min(int(data["pauses"]), len(self.playing(state).reply(history.now).stops))
        )

    def static_sections(self) -> list[StaticSection]:
        challenge = self.challenge
        note = _("You cannot move the pieces here. Work out your moves, then look at the answer.")
        working = WalkController(challenge.working(challenge.start)).screens()
        sections = (*hint_sections(challenge.hint), StaticSection(_("Show the answer"), working))
        return [
            StaticSection(
                "", (Screen(scene_picture(challenge.scene), challenge.text, status=note),), sections
            )
        ]

    def hidden_answer(self) -> object:
        return self.challenge.target
