"""Typing in each round's deal, at a table that copies a real game."""

from collections.abc import Callable
from dataclasses import replace

from azul_aurum.app.base.controls import Button, Field
from azul_aurum.app.base.screen import Screen
from azul_aurum.app.play.games import parts_of
from azul_aurum.app.play.table_state import TableState
from azul_aurum.core.errors import InvalidInput
from azul_aurum.core.language import _
from azul_aurum.records import Record


def with_deal_field(screen: Screen, state: TableState, dealt: Callable[[Record], TableState]) -> Screen:
    """Add the field for the deal. `dealt` returns the next state, given the game once it has been dealt."""

    def enter(text: str) -> TableState:
        return (
            replace(state, typed_deal=text)
            if _problem(state.record, text)
            else dealt(state.record.deal(text))
        )

    def press_deal() -> TableState:
        if problem := _problem(state.record, state.typed_deal):
            raise InvalidInput(problem)
        return dealt(state.record.deal(state.typed_deal))

    field = Field(
        "deal text",
        _("The deal"),
        value=state.typed_deal,
        placeholder=parts_of(state.game).table.DEAL_EXAMPLE,
        holds="line",
        on_change=enter,
    )
    deal = Button("deal", _("Deal"), primary=True, on_click=press_deal)
    if problem := state.typed_deal and _problem(state.record, state.typed_deal):
        screen = screen._replace(message=problem, tone="bad")
    return screen.with_rows(answers=(field,)).with_actions(deal)


def _problem(record: Record, text: str) -> str:
    """Return the first thing that is wrong with a deal, or "". A table's message has room for no more."""
    try:
        record.deal(text)
    except InvalidInput as error:
        return error.problems[0]
    return ""
