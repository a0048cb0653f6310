"""A review on screen: its chart and costliest moves, and another try at each."""

from collections.abc import Sequence
from typing import Any

from azul_aurum.core.language import _, sentences
from azul_aurum.draw.review import review_picture
from azul_aurum.records import Record
from azul_aurum.teach.coach.hints import CLOSE, Advice, advise, hints
from azul_aurum.teach.coach.review import Decision, Review
from azul_aurum.widgets.coach.notes import Note, hint_notes, shortfall, with_letters
from azul_aurum.widgets.screen import Action, Screen
from azul_aurum.widgets.tables.aurum import AurumTable
from azul_aurum.widgets.tables.azul import AzulTable
from azul_aurum.widgets.tables.controller import PERSON

LEAVE = "leave review"


class Retry:
    """One decision as a challenge, clicked as at a table. The table is put back after each try."""

    def __init__(self, decision: Decision, names: Sequence[str]) -> None:
        game = decision.game
        self.decision, self.names = decision, names
        self._seats = [PERSON if seat == game.to_move else "greedy" for seat in range(game.players)]
        self._start = Record.start(game, names=names)
        self.table = (AzulTable if game.name == "azul" else AurumTable)(self._start, self._seats, 0)
        self.played = self._advise(decision.move)
        self.tried: Advice | None = None
        self.answer: list[Advice] = []

    def _advise(self, move: Any) -> Advice:
        return advise(self.decision.view, move, self.decision.values, self.names)

    @property
    def solved(self) -> bool:
        return self.tried is not None and self.tried.loss < CLOSE

    def click(self, spot: str) -> None:
        self.table.click(spot)
        self._judge()

    def press(self, action: str) -> None:
        if action == "answer":
            self.tried, self.answer = None, hints(self.decision.view, self.decision.values, self.names)
        else:
            self.table.press(action)
            self._judge()

    def _judge(self) -> None:
        if turns := self.table.record.turns:
            self.tried, self.answer = self._advise(turns[0].move), []
            self.table.start(self._start, self._seats)

    def screen(self) -> Screen:
        screen = self.table.screen()
        actions = [action._replace(primary=False) for action in screen.actions]
        actions += [
            Action("answer", _("Show the best moves"), not self.answer),
            Action("overview", _("Back to the review"), primary=self.solved),
        ]
        screen = screen._replace(actions=tuple(actions))
        if self.answer:
            message = _("The coach's moves are marked with letters, and explained below.")
            return with_letters(screen, self.answer)._replace(message=message)
        if screen.chosen and self.decision.game.name == "azul":
            return screen
        if self.tried is None:
            return screen._replace(
                message=sentences(_("Find a better move than was played."), screen.message)
            )
        if self.solved:
            return screen._replace(
                message=_("Well done: the coach finds nothing clearly better."), tone="good"
            )
        if self.tried.loss <= self.played.loss - CLOSE:
            return screen._replace(message=_("That is better, but there is a better move still. Try again."))
        return screen._replace(
            message=_("That is not clearly better than what was played. Try again."), tone="bad"
        )

    def notes(self) -> list[Note]:
        if self.answer:
            return hint_notes(self.answer)
        shown = ((_("Played"), self.played), (_("Your try"), self.tried))
        return [Note(tag, shortfall(move.loss), move.what, move.reasons) for tag, move in shown if move]


class Reviewer:
    def __init__(self, review: Review, names: Sequence[str]) -> None:
        self.review, self.names = review, names
        self.retry: Retry | None = None
        self._costliest = [review.decisions[at] for at in review.costliest]
        self._notes = [self._note(number, decision) for number, decision in enumerate(self._costliest, 1)]

    def _note(self, number: int, decision: Decision) -> Note:
        played = advise(decision.view, decision.move, decision.values, self.names)
        what = sentences(_("Round {number}.", number=decision.game.round), played.what)
        return Note(str(number), shortfall(played.loss), what, played.reasons)

    def click(self, spot: str) -> None:
        if self.retry:
            self.retry.click(spot)

    def press(self, action: str) -> None:
        if action == "overview":
            self.retry = None
        elif self.retry:
            self.retry.press(action)
        else:
            self.retry = Retry(self._costliest[int(action.removeprefix("retry ")) - 1], self.names)

    def notes(self) -> list[Note]:
        return self.retry.notes() if self.retry else self._notes

    def screen(self) -> Screen:
        if self.retry:
            return self.retry.screen()
        player, decisions = self.names[self.review.seat], self.review.decisions
        actions = [
            Action(f"retry {number}", _("Retry no. {number}", number=number), primary=number == 1)
            for number in range(1, len(self._costliest) + 1)
        ]
        actions.append(Action(LEAVE, _("Back to the game"), primary=not actions))
        if not decisions:
            return Screen(
                message=_("{player} has had no choice to make yet.", player=player), actions=tuple(actions)
            )
        message = sentences(
            _("These moves cost {player} most. Retry one, and look for a better move.", player=player)
            if self._costliest
            else _("The coach finds no move by {player} that clearly lost points.", player=player),
            _("The values are estimates, and can be a few points out."),
            _("Each move is judged only by what its player could know.")
            * (decisions[0].game.name == "aurum"),
        )
        return Screen(review_picture(self.review), message=message, actions=tuple(actions))
