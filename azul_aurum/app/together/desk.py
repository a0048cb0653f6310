"""The teacher's view of the lobby: start a game for the whole class, or see all of its tables at a glance."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any, NamedTuple

from azul_aurum.app.base.actions import Open
from azul_aurum.app.base.controls import Button, Choices, Field, Row, tool
from azul_aurum.app.base.dialogs import confirm
from azul_aurum.app.base.screen import Rows, Screen
from azul_aurum.app.play import setup
from azul_aurum.app.together import seating
from azul_aurum.app.together.lobby import Lobby
from azul_aurum.app.together.state import GuestState, ListedTable
from azul_aurum.app.together.table import Guest, SharedTable
from azul_aurum.core.language import _, labelled, listed, ngettext, paragraphs
from azul_aurum.draw.covers import cover_panel
from azul_aurum.draw.layout import Picture
from azul_aurum.records.games import GAMES


class Classroom(NamedTuple):
    """What the teacher's page needs from the class."""

    pupils_here: Callable[[], list[Guest]]
    bring_everyone: Callable[[], None]
    """Opens the lobby on every pupil's device."""


class Desk:
    def __init__(
        self, lobby: Lobby, teacher: str, classroom: Classroom, caught_up: Callable[[GuestState], GuestState]
    ) -> None:
        self._lobby, self._teacher, self._classroom, self._caught_up = lobby, teacher, classroom, caught_up

    def show(self, state: GuestState) -> Screen:
        screen = self._overview(state) if state.listed and not state.shows_options else self._set_up(state)
        return screen._replace(picture=Picture([[cover_panel(GAMES[state.plan.game])]]))

    def _set_up(self, state: GuestState) -> Screen:
        plan = state.plan

        def choose(**chosen: Any) -> GuestState:
            return replace(state, plan=replace(plan, **chosen))

        def against_the_bot() -> list[SharedTable]:
            return [seating.class_game(self._teacher, plan)]

        def in_groups() -> list[SharedTable]:
            return seating.tables_for(self._classroom.pupils_here(), plan)

        back = tool("tables", _("Back to the tables"), on_click=lambda: replace(state, shows_options=False))
        return Screen(
            status=_("Play as a class"),
            heading=ngettext("{n} pupil is here.", "{n} pupils are here.", state.pupils_here),
            message=_("Vote on each move together, or sit in groups. Bots take any spare seats."),
            context="desk",
            rows=Rows(
                answers=_choices(state, choose),
                actions=(
                    Button(
                        "seat class", _("Seat the class"), on_click=partial(self._begin, state, in_groups)
                    ),
                    Button(
                        "class game",
                        _("Class against the bot"),
                        primary=True,
                        on_click=partial(self._begin, state, against_the_bot),
                    ),
                ),
                more=(back,) if state.listed else (),
            ),
        )

    def _begin(self, state: GuestState, make: Callable[[], list[SharedTable]]) -> GuestState | Open:
        """Put new tables in place of all the old ones. Ask first, if that would end a game."""

        def begin() -> GuestState:
            self._lobby.replace_all(make())
            self._classroom.bring_everyone()
            return self._caught_up(replace(state, shows_options=False))

        make()  # A position is refused before the question is asked.
        if not (count := sum(bool(each.moment and not each.is_over) for each in self._lobby.tables.values())):
            return begin()
        details = ngettext(
            "{n} game is not finished, and will end.", "{n} games are not finished, and will end.", count
        )
        return confirm(_("Clear the tables?"), details, _("Clear the tables"), begin)

    def _overview(self, state: GuestState) -> Screen:
        def watch(number: int) -> GuestState:
            return self._caught_up(replace(state, watching=number))

        tables = (
            Button(
                f"watch {each.number}",
                _describe(each),
                on_click=partial(watch, each.number),
                style="table-card",
            )
            for each in state.listed
        )
        new = Button(
            "new games", _("New games"), primary=True, on_click=lambda: replace(state, shows_options=True)
        )
        return Screen(
            status=_("Play as a class"),
            message=_("Choose a table to show it on this screen. No hand is shown."),
            context="tables",
            rows=Rows(answers=tuple(tables), actions=(new,)),
        )


def _choices(state: GuestState, choose: Callable[..., GuestState]) -> Row:
    plan = state.plan
    return (
        Choices(
            "game",
            _("Which game?"),
            value=plan.game,
            options={name: _(kind.title) for name, kind in GAMES.items()},
            on_change=lambda name: choose(game=name, players=4, position=""),
        ),
        Choices(
            "level",
            _("How strong are the bots?"),
            value=plan.level,
            options=setup.level_labels(),
            on_change=lambda level: choose(level=level),
        ),
        Choices(
            "players",
            _("Players at each table, for groups"),
            not plan.position.strip(),
            value=str(plan.players),
            options={str(count): str(count) for count in GAMES[plan.game].sides},
            on_change=lambda count: choose(players=int(count)),
        ),
        Field(
            "position",
            _("Or a position for them, from a lab"),
            value=plan.position,
            holds="line",
            on_change=lambda text: choose(position=text),
        ),
    )


def _describe(table: ListedTable) -> str:
    """Say how far a table has got, and each player's score."""
    if not table.has_started:
        progress, players = _("Not started"), listed(table.names)
    else:
        progress = _("Round {number}", number=table.round) if table.round else _("Game over")
        players = listed(labelled(name or _("Bot"), score) for name, score in table.scores)
    return paragraphs(f"{_('Table {number}', number=table.number)} · {progress}", players)
