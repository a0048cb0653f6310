"""The tutor at a table: its tips take the message's place, and the game waits while one is to be read."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any, NamedTuple

from azul_aurum.app.base.actions import Open
from azul_aurum.app.base.controls import Button, Row, Switch, tool
from azul_aurum.app.base.dialogs import open_dialog
from azul_aurum.app.base.screen import Note, Rows, Screen, Spots
from azul_aurum.app.base.snapshots import Data, int_or_none
from azul_aurum.app.course import contents
from azul_aurum.app.course.progress import CourseProgress
from azul_aurum.app.exercises.own_score import OwnScoreView
from azul_aurum.app.play.games import parts_of
from azul_aurum.app.play.table_state import LAST_TRICK, ClickResult, TableState, TutorState
from azul_aurum.aurum.view import room_view
from azul_aurum.core.language import _, is_you, labelled, sentences
from azul_aurum.draw.layout import Picture
from azul_aurum.draw.pictures import scene_picture
from azul_aurum.records.games import kind_of
from azul_aurum.teach.exercises import making
from azul_aurum.teach.learning.learner import Learner
from azul_aurum.teach.rules.answers import rules_of
from azul_aurum.teach.tutor import tips
from azul_aurum.teach.tutor.tips import OwnScore, Situation, Tip

OK, OFF, WORK_IT_OUT, SKIP, GO_AHEAD = "tutor ok", "tutor off", "tutor score", "tutor skip", "tutor go ahead"
_MOST_OFFERED = 4

Choose = Callable[[ClickResult], Any]
"""Gives the next state after a click towards a move."""


class Speech(NamedTuple):
    """What the tutor has to say just now."""

    tip: Tip | None = None
    waits: bool = False
    """Whether the game waits for OK. If not, the tip is the prompt for the player's move."""
    own_score: OwnScore | None = None


def show(state: TableState, choose: Choose) -> Screen:
    """Return the game's own screen, or what the tutor makes of it."""
    look, tutor = parts_of(state.game).table, state.tutor
    if not (tutor.is_on and state.people_here):
        return look.show(state, choose)
    speech = speech_at(state)
    if speech.own_score:
        return _own_score_screen(state, speech.own_score, speech.tip)
    if tutor.doubtful_move and speech.tip:
        return _warning_screen(state, speech.tip, choose)
    if speech.tip and speech.waits:
        shown = (
            replace(state.with_pauses(0), picked=(LAST_TRICK,)) if speech.tip.is_about_last_trick else state
        )
        return _waiting_for_ok(state, look.show(shown, choose), speech.tip)
    screen = look.show(state, partial(_warn_or_choose, state, choose))
    if speech.tip:
        screen = _with_tip(state, screen, speech.tip)
    if look.position_to_choose(state):
        acted = screen.within(partial(after_acting, state, speech.tip))
        # Wait and Last trick are no moves, so only the spots and Pass count as acting.
        passing = {each.name: each for each in acted.rows.actions if each.name == "pass"}
        actions = tuple(passing.get(each.name, each) for each in screen.rows.actions)
        screen = screen._replace(spots=acted.spots).with_rows(actions=actions)
    return (
        screen.with_rows(answers=_rules_not_met(state)) if state.game.is_over and not state.paused else screen
    )


def speech_at(state: TableState) -> Speech:
    """Return what the tutor says at a table, which is nothing if it is off."""
    tutor, game = state.tutor, state.game
    if not (tutor.is_on and state.people_here) or state.bot_move or LAST_TRICK in state.picked:
        return Speech()
    parts, heard = parts_of(game), _heard(state)
    if _has_round_just_ended(state):
        is_due = tutor.scored_at != state.record.length and not tutor.can_score
        own_score = parts.tutor.own_score(game.view(_scorer(state))) if is_due else None
        needed = tips.in_pairs(own_score.tips, heard, tutor.known) if own_score else []
        return Speech(next(iter(needed), None), bool(own_score), own_score)
    if game.to_move is None:
        return Speech()
    situation = _situation(state)
    if tutor.doubtful_move and situation.is_choosing:
        return Speech(parts.tutor.accident(situation.view, game.read_move(tutor.doubtful_move)), waits=True)
    news, needed = tips.tips_to_give(parts.tutor, situation, heard, tutor.known, tutor.given_in_a_row)
    return Speech(next(iter(news + needed), None), bool(news) or len(needed) > 1)


def _has_round_just_ended(state: TableState) -> bool:
    before = state.record.undo().game
    has_ended = state.game.last_round is not before.last_round
    return has_ended and (state.paused or state.game.is_over)


def _scorer(state: TableState) -> int:
    """Return the seat whose score is asked for. People who share a device take turns."""
    return state.people_here[(int(state.record.undo().game.round) - 1) % len(state.people_here)]


def _situation(state: TableState) -> Situation:
    game, position = state.game, parts_of(state.game).table.position_to_choose(state)
    picked = (state.raised,) if state.raised else state.picked
    if kind_of(game).secret_hands:
        view = room_view(game) if state.viewer is None else (position or game).view(state.viewer)
        return Situation(view, state.names, bool(position), picked)
    seat = game.to_move if position else state.people_here[0]
    turns = state.record.turns[-game.players :]
    return Situation(game.view(seat), state.names, bool(position), picked, turns)


def _lone_reader(state: TableState) -> int | None:
    """Return the seat that holds a shared device while the others look away, or None if all can read it."""
    return state.viewer if kind_of(state.game).secret_hands and len(state.people_here) > 1 else None


def _heard(state: TableState) -> set[str]:
    reader = _lone_reader(state)
    return {key for seat, key in state.tutor.heard if seat in (None, reader)}


def _having_heard(state: TableState, tip: Tip | None, tutor: TutorState) -> TutorState:
    """Return `tutor`, after a tip that was given at `state`."""
    reader = _lone_reader(state)
    return replace(tutor, heard=tutor.heard | {(reader, key) for key in (tip.keys if tip else ())})


def after_acting(before: TableState, tip: Tip | None, state: TableState) -> TableState:
    """Return the state after a click towards a move, which was made at `before` with this tip as the prompt."""
    return replace(state, tutor=replace(_having_heard(before, tip, state.tutor), given_in_a_row=0))


def after_reading(state: TableState, tip: Tip) -> TableState:
    tutor = _having_heard(state, tip, state.tutor)
    return replace(state, tutor=replace(tutor, given_in_a_row=tutor.given_in_a_row + 1))


def after_own_score(state: TableState) -> TableState:
    return replace(state, tutor=replace(state.tutor, scored_at=state.record.length, given_in_a_row=0))


def _with_tip(state: TableState, screen: Screen, tip: Tip) -> Screen:
    assert screen.picture
    picture = Picture(screen.picture.rows, tip.marks) if any(tip.marks) else screen.picture
    off = tool(OFF, _("Tutor off"), on_click=partial(_switched, state, False))
    return screen._replace(picture=picture, message=tip.text, tone="tutor").with_rows(tools=(off,))


def _waiting_for_ok(state: TableState, screen: Screen, tip: Tip) -> Screen:
    """Return a screen with a tip to be read. A tap on a card or a tile does the same as OK."""
    read = partial(after_reading, state, tip)
    spots = Spots(screen.spots.clickable, lambda _spot: read())
    ok = Button(OK, _("OK"), primary=True, on_click=read)
    return _with_tip(state, screen._replace(spots=spots, rows=Rows(actions=(ok,))), tip)


def _warn_or_choose(state: TableState, choose: Choose, choice: ClickResult) -> Any:
    if choice.move and (position := parts_of(state.game).table.position_to_choose(state)):
        position.play(choice.move)  # This refuses an illegal move.
        warning = parts_of(position).tutor.accident(position.view(position.to_move), choice.move)
        if warning and warning.is_new(_heard(state), state.tutor.known):
            return replace(state, raised="", tutor=replace(state.tutor, doubtful_move=str(choice.move)))
    return choose(choice)


def _warning_screen(state: TableState, warning: Tip, choose: Choose) -> Screen:
    move = state.game.read_move(state.tutor.doubtful_move)

    def warned(after: TableState) -> TableState:
        return replace(after, tutor=replace(_having_heard(state, warning, after.tutor), doubtful_move=""))

    table = parts_of(state.game).table.show(state, choose)
    actions = (
        Button(GO_AHEAD, _("Do it anyway"), on_click=partial(choose, ClickResult(move=move, is_sure=True))),
        Button("tutor again", _("Choose again"), primary=True, on_click=partial(choose, ClickResult())),
    )
    screen = Screen(table.picture, status=table.status, rows=Rows(actions=actions)).within(warned)
    return _with_tip(state, screen, warning)


def _own_score_screen(state: TableState, own_score: OwnScore, tip: Tip | None) -> Screen:
    """Return any rule that a player needs in order to score their round, or else the invitation to try."""
    game, tutor = state.game.name, parts_of(state.game).tutor
    question = making.question(game, tutor.score_kind, own_score.position)
    screen = Screen(scene_picture(question.scene), status=_("The round is over"))
    if tip:
        return _waiting_for_ok(state, screen, tip)
    done = after_own_score(state)

    def ask() -> Open:
        drill = making.drill(game, tutor.score_topic, seed=state.record.length)
        view = OwnScoreView(drill, (question.kind, question.position, question.move))
        return Open(view, then=lambda _has_tried: done, is_recorded=True)

    player, text = state.names[_scorer(state)], _("Before we add it up, can you work out your own score?")
    said = sentences(
        parts_of(game).table.why_round_ended(state), text if is_you(player) else labelled(player, text)
    )
    screen = screen.with_actions(
        Button(SKIP, _("Skip"), on_click=lambda: done),
        Button(WORK_IT_OUT, _("Work it out"), primary=True, on_click=ask),
    )
    return _with_tip(state, screen, Tip((), said))


def _rules_not_met(state: TableState) -> Row:
    """Return a button for the few rules that the game never gave the tutor a reason to explain."""
    kind, met = kind_of(state.game), {tips.rule_name(key) for _seat, key in state.tutor.heard}
    rare = parts_of(state.game).tutor.rare_rules(state.game.view(0))
    rules = [rules_of(kind)[f"{kind.name}/{name}"] for name in rare if name not in met | state.tutor.known]
    if not rules:
        return ()
    title = _("Rules that did not come up")
    notes = tuple(
        Note(str(number), rule.question, rule.answer, ())
        for number, rule in enumerate(rules[:_MOST_OFFERED], 1)
    )
    return (tool("tutor rules", title, on_click=lambda: open_dialog(Screen(heading=title, notes=notes))),)


def _switched(state: TableState, is_on: bool) -> TableState:
    return replace(state, tutor=switched(state.tutor, is_on))


def switched(tutor: TutorState, is_on: bool) -> TutorState:
    return replace(tutor, choice=is_on, doubtful_move="", given_in_a_row=0)


def switch(tutor: TutorState, on_change: Callable[[TutorState], Any]) -> Switch:
    """Return the switch that turns the tutor on and off. `on_change` is given its next state."""
    label = _("Tutor: explain the rules as I play")
    return Switch(
        "tutor", label, value=tutor.is_on, on_change=lambda is_on: on_change(switched(tutor, is_on))
    )


def with_learner(tutor: TutorState, game: str, learner: Learner) -> TutorState:
    """Return the tutor's state, brought up to date with what a learner has shown that they know."""
    if tutor.choice is False:
        return tutor
    guide = parts_of(game).tutor
    return replace(
        tutor,
        has_learned=tutor.choice is None and _has_learned(game, learner),
        known=tips.rules_known(guide, game, learner.answers),
        can_score=tips.can_score(guide, game, learner.answers),
    )


def _has_learned(game: str, learner: Learner) -> bool:
    """Return whether a learner has finished a game's first lesson, or passed its check."""
    if not any(visit.level == "mastered" for visit in learner.visits):
        return False
    lessons = contents.notebooks_of(game)[:2]
    names = {steps[0].lesson for steps in lessons}
    progress = CourseProgress(Learner(visits=tuple(each for each in learner.visits if each.lesson in names)))
    return any(progress.of_lesson(steps) == "mastered" for steps in lessons)


def write_tutor(tutor: TutorState) -> Data:
    return {
        "choice": tutor.choice,
        "heard": sorted(tutor.heard, key=str),
        "given_in_a_row": tutor.given_in_a_row,
        "scored_at": tutor.scored_at,
    }


def read_tutor(data: Data) -> TutorState:
    return TutorState(
        None if data["choice"] is None else bool(data["choice"]),
        frozenset((int_or_none(seat), str(key)) for seat, key in data["heard"]),
        int(data["given_in_a_row"]),
        int(data["scored_at"]),
    )
