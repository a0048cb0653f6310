"""The position lab: copy a whole table, then ask the coach or the odds, score it, or play on."""

from collections.abc import Collection, Iterator
from contextlib import suppress
from dataclasses import replace
from functools import partial
from types import MappingProxyType
from typing import Any

from azul_aurum.app.base.controller import Work
from azul_aurum.app.base.controls import Copy, Menu, Row, tool
from azul_aurum.app.base.history import History
from azul_aurum.app.base.screen import Rows, Screen, Share
from azul_aurum.app.base.snapshots import Data, texts
from azul_aurum.app.labs.lab import LabController
from azul_aurum.app.labs.position.editor import Edit, PositionEditor, PositionState, seat_names
from azul_aurum.app.labs.question_cell import PossibleQuestion
from azul_aurum.app.play.coach import ANALYSE
from azul_aurum.app.play.hints import toggle_hint
from azul_aurum.app.play.position_links import LAB_LINK
from azul_aurum.app.play.table import TableController
from azul_aurum.app.play.table_data import read_table, write_table
from azul_aurum.app.play.table_state import PERSON, TableState
from azul_aurum.core.chance import seed_from
from azul_aurum.core.errors import InvalidInput
from azul_aurum.core.language import N_, _, listed, paragraphs
from azul_aurum.core.protocol import Game, no_turn_error
from azul_aurum.core.text import instance_of
from azul_aurum.records import Record
from azul_aurum.records.games import GameKind
from azul_aurum.teach.lab.drafts import Draft, Filled

EDIT, COACH, ODDS, SCORE, PLAY = "edit", "coach", "odds", "score", "play"
_VIEWS = {EDIT: N_("Set up"), COACH: N_("Coach"), ODDS: N_("Odds"), SCORE: N_("Score"), PLAY: N_("Play on")}


def _editor_for(kind: GameKind) -> PositionEditor[Any, Any]:
    # Imported here, since every lesson imports this module and few open a position lab.
    from azul_aurum.app.labs.position import aurum, azul

    editors: dict[str, PositionEditor[Any, Any]] = {"azul": azul.EDITOR, "aurum": aurum.EDITOR}
    return editors[kind.name]


class PositionLab(LabController[PositionState, Draft]):
    """The lab in which a whole table is copied.

    In some views it shows a table or a scoring lab, whose state is kept until the draft changes.
    """

    stored_as = "position lab"
    views = MappingProxyType({EDIT: ""})

    def __init__(self, kind: GameKind, given: object = None) -> None:
        self.kind, self.game = kind, kind.name
        self.editor = _editor_for(kind)
        self.picture_name, self.examples = f"{kind.name}-position", self.editor.examples
        super().__init__(PositionState, given, EDIT)

    def parse(self, text: str) -> Draft:
        draft: Draft = self.editor.parse(text)
        return draft

    def value(self, state: PositionState) -> Game | None:
        with suppress(InvalidInput):
            return self.parse(state.history.now).filled().game
        return None

    def to_text(self, value: object) -> str:
        game: Game = instance_of(value, self.kind.game, f"{self.kind.name}.Game")
        if game.is_over and self.kind.secret_hands:
            raise no_turn_error(game)  # Its cards have been cleared away.
        return str(self.editor.draft_of(game, range(game.players)))

    def with_value(self, state: PositionState, given: object) -> PositionState:
        state = super().with_value(state, given)
        self.parse(state.history.now).filled()
        return replace(state, view=EDIT)

    def cleared(self, scenario: Draft) -> Draft:
        draft: Draft = self.editor.cleared(scenario)
        return draft

    def other_texts(self, scenario: Draft) -> Row:
        with suppress(InvalidInput):
            if (filled := scenario.filled()).guesses:
                return (Copy("copy filled", _("Copy with the guesses"), text=str(filled.game)),)
        return ()

    def questions(self, text: str) -> Iterator[PossibleQuestion]:
        with suppress(InvalidInput):
            for title, (lab, scenario) in self.editor.scoring_labs(self.parse(text)).items():
                yield from (each._replace(about=title) for each in lab.questions(scenario))

    def starting_at(self, game: Game, seats: Collection[int]) -> PositionState:
        return replace(self.start, history=History(str(self.editor.draft_of(game, seats))))

    def unselected(self, state: PositionState) -> PositionState:
        return replace(state, coach=None, play=None, lab=None)

    def draw(self, state: PositionState, scenario: Draft) -> Screen:
        screen = self.editor.draw(state, scenario).within(partial(self._apply, state))
        try:
            filled = scenario.filled()
        except InvalidInput as error:
            why = _("This position is impossible so far. {problem}", problem=error)
            return screen._replace(message=why, tone="bad")
        return screen._replace(message=paragraphs(screen.message, _guessed(filled)))

    def _apply(self, state: PositionState, edit: Edit) -> PositionState:
        state = replace(state, target=edit.target, part=state.part if edit.part is None else edit.part)
        return state if edit.draft is None else self.with_scenario(state, edit.draft, typing=edit.typing)

    def show(self, state: PositionState) -> Screen:
        draft = self.parse(state.history.now)
        if state.view == EDIT:
            screen = super().show(state)
        elif state.view == ODDS:
            screen = self.editor.odds(state, draft).within(lambda asked: replace(state, asked=asked))
        elif state.view == SCORE:
            screen = self._scoring(state, draft)
        else:
            screen = self._at_table(state, draft)
        views = (
            tool(
                f"go {view}",
                _(title),
                primary=view == state.view,
                on_click=partial(self._go_to, state, draft, view),
                style="view-tab",
            )
            for view, title in _VIEWS.items()
        )
        return screen._replace(
            context=f"{state.view} {state.part} {screen.context}",
            page=f"position {state.view} {screen.page}",
            share=Share(self.picture_name, link=state.history.now.encode),
        ).with_rows(top=(*views, *screen.rows.top))

    def _go_to(self, state: PositionState, draft: Draft, view: str) -> PositionState:
        return self._enter(replace(state, view=view), draft)

    def _analyse(self, state: PositionState) -> PositionState:
        """Set up the position that has been reached by playing on."""
        seen = self.editor.draft_of(*_table_state(state).in_sight())
        return replace(self.with_scenario(state, seen), view=EDIT)

    def opened(self, state: PositionState, content: bytes) -> PositionState:
        return replace(super().opened(state, content.removeprefix(LAB_LINK)), view=EDIT)

    def due(self, state: PositionState) -> Work[PositionState] | None:
        if state.view in (EDIT, ODDS):
            return None
        draft = self.parse(state.history.now)
        if state.view == SCORE:
            search = self._lab(state, draft)[0].due(state.lab)
            return search.within(lambda lab: replace(state, lab=lab)) if search else None
        work = self._table(state, draft).due(_table_state(state))
        return work.within(lambda table: _with_table(state, table)) if work else None

    def to_data(self, state: PositionState) -> Data:
        scoring_lab = state.lab and self._lab(state, self.parse(state.history.now))[0].to_data(state.lab)
        return {
            **super().to_data(state),
            "part": state.part,
            "odds_question": state.asked,
            "scoring_number": state.scoring,
            "scoring_lab": scoring_lab,
            "table": state.play and write_table(state.play),
        }

    def from_data(self, data: Data) -> PositionState:
        state = replace(
            super().from_data(data),
            part=str(data["part"]),
            asked=texts(data["odds_question"]),
            scoring=int(data["scoring_number"]),
            play=read_table(data["table"], None) if data["table"] else None,
        )
        draft = self.parse(state.history.now)
        if data["scoring_lab"]:
            state = replace(state, lab=self._lab(state, draft)[0].from_data(data["scoring_lab"]))
        # The coach's advice is not stored, so this asks for it again.
        return self._enter(state, draft)

    def _scoring(self, state: PositionState, draft: Draft) -> Screen:
        screen = self._lab(state, draft)[0].show(state.lab).within(lambda lab: replace(state, lab=lab))
        titles = {str(at): title for at, title in enumerate(self.editor.scoring_labs(draft))}
        which = Menu(
            "scoring",
            _("Show"),
            value=str(state.scoring % len(titles)),
            options=titles,
            on_change=lambda at: self._enter(replace(state, scoring=int(at), lab=None), draft),
        )
        return screen.with_rows(tabs=(which, *screen.rows.tabs)).without("examples")

    def _at_table(self, state: PositionState, draft: Draft) -> Screen:
        table = _table_state(state)
        screen = (
            self._table(state, draft).show(table).within(partial(_with_table, state))._replace(layout="table")
        )
        if state.view == COACH:
            waiting = _("The coach is thinking…") if table.hint else _("Choose Coach to ask again.")
            # On a phone the notes are a long way under the table, so the best move is named above it too.
            return Screen(
                screen.picture,
                heading=screen.message if screen.notes else waiting,
                message=_guessed(draft.filled()),
                notes=screen.notes,
                rows=Rows(actions=screen.rows.files),
            )
        if table.set_up:
            return screen._replace(layout="setup")
        analyse = tool(ANALYSE, _("Analyse"), on_click=partial(self._analyse, state))
        screen = screen.with_rows(more=(analyse, *screen.rows.more)).without("open")
        return screen._replace(status=screen.status or _guessed(draft.filled()))

    def _enter(self, state: PositionState, draft: Draft) -> PositionState:
        """Return the state with whatever its view needs begun. Refuse a position that is impossible."""
        if state.view == EDIT:
            return state
        game = draft.filled().game
        if state.view == SCORE and not state.lab:
            lab, scenario = self._lab(state, draft)
            return replace(state, lab=replace(lab.start, history=History(scenario)))
        if state.view == COACH and not (state.coach and state.coach.hint):
            if game.to_move is None:
                raise no_turn_error(game)
            coach = self._table(state, draft)
            return replace(state, coach=toggle_hint(coach.start, coach.hintable(coach.start)))
        if state.view == PLAY and not state.play:
            return replace(state, play=self._table(state, draft).start)
        return state

    def _lab(self, state: PositionState, draft: Draft) -> tuple[LabController[Any, Any], str]:
        labs = list(self.editor.scoring_labs(draft).values())
        return labs[state.scoring % len(labs)]

    def _table(self, state: PositionState, draft: Draft) -> TableController:
        """Return a table with one person among bots: whoever is to move for the coach, or else the draft's author."""
        game, _guesses, author, open_hands = draft.filled()
        person = game.to_move if state.view == COACH else author
        seats = [PERSON if seat == person else "greedy" for seat in range(game.players)]
        # The coach speaks of the players as Set up names them. Whoever plays on is "You".
        names = list(seat_names(game.players).values()) if state.view == COACH else None
        record = Record.start(game, names=names).with_seats(seats)
        table = TableController(record, {}, seed_from(draft), "normal", open_hands=open_hands)
        table.start = replace(table.start, next_seed=seed_from(game))
        return table


def _table_state(state: PositionState) -> TableState:
    table = state.coach if state.view == COACH else state.play
    assert table
    return table


def _with_table(state: PositionState, table: TableState) -> PositionState:
    return replace(state, coach=table) if state.view == COACH else replace(state, play=table)


def _guessed(filled: Filled[Game]) -> str:
    return _("The lab guessed the rest: {things}.", things=listed(filled.guesses)) if filled.guesses else ""
