"""A shared table before its game. The first to sit makes the choices, and everyone else sees them."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from azul_aurum.app.base.controls import Button, Choices, Menu, Remark, Row, Switch, tool
from azul_aurum.app.base.screen import Rows, Screen
from azul_aurum.app.play import setup, table_menu, tutor
from azul_aurum.app.play.games import parts_of
from azul_aurum.app.play.table_state import TutorState
from azul_aurum.app.together.state import Change, GuestState
from azul_aurum.app.together.table import BOT, Guest, SharedTable
from azul_aurum.core.language import _, both, labelled, ngettext, paragraphs, sentences
from azul_aurum.draw.covers import cover_panel
from azul_aurum.draw.layout import Picture
from azul_aurum.records.games import GAMES

Choose = Callable[..., GuestState]
"""Changes some of the table's `Choices`, given by name."""


def chooser(state: GuestState) -> Guest:
    """Return who makes the table's choices: the first to sit, among those who are here."""
    assert state.table
    guests = state.table.guests
    return next((each for each in guests if each.id not in state.away), guests[0])


def show(state: GuestState, me: str, change: Change) -> Screen:
    table = state.table
    assert table

    def choose(**chosen: Any) -> GuestState:
        return change(state, lambda now: replace(now, choices=replace(now.choices, **chosen)))

    def with_tutor(changed: TutorState) -> GuestState:
        return replace(state, tutors={**state.tutors, table.choices.game: changed})

    status = _("Table {number}", number=table.number)
    screen = Screen(
        status=status, heading=who_plays(table), layout="setup", context=f"waiting {state.shows_options}"
    )
    own_tutor = tutor.switch(state.tutor(table.choices.game), with_tutor)
    if chooser(state).id != me:
        waiting = _("{player} chooses the game, and will start it.", player=chooser(state).name)
        rows = Rows(
            answers=(Remark("choices", describe_choices(table)), *([own_tutor] if table.guest(me) else []))
        )
        return screen._replace(picture=Picture([[cover_panel(table.kind)]]), message=waiting, rows=rows)
    start = Button(
        "start", _("Start the game"), primary=True, on_click=partial(change, state, SharedTable.started)
    )
    other_page = tool(
        "options",
        _("Back") if state.shows_options else _("More options"),
        on_click=lambda: replace(state, shows_options=not state.shows_options),
    )
    controls = _options(table, choose) if state.shows_options else (*_basics(table, choose), own_tutor)
    return screen._replace(
        message=_("Start when everyone has sat down."),
        rows=Rows(answers=controls, tools=(other_page,), actions=(start,), more=_removals(state, change)),
    )


def who_plays(table: SharedTable) -> str:
    """Name the players, and say how many bots there will be."""
    names = [guest.name if (guest := table.guest(id)) else _("Bot") for id in table.seating()]
    if table.has_teams:
        first, second = (_("{one} & {other}", one=names[seat], other=names[seat + 2]) for seat in (0, 1))
        return _("{first} play against {second}.", first=first, second=second)
    bots = table.players - len(table.guests)
    return both(
        [*(each.name for each in table.guests), *([ngettext("{n} bot", "{n} bots", bots)] if bots else [])]
    )


def describe_choices(table: SharedTable) -> str:
    """Say which game has been chosen, whether it has hints or open hands, and any rule that is not the usual one."""
    choices, options, usual = table.choices, parts_of(table.choices.game).options(), table.kind.rules()
    changed = [
        labelled(options[name].title, options[name].choices[options[name].read(value)])
        for name, value in choices.rules
        if value != str(getattr(usual, name))
    ]
    basics = sentences(
        _("The game is {game}.", game=_(table.kind.title)),
        _("Hints are allowed.") if choices.hints else _("There are no hints."),
        _("All hands lie face up.") if choices.open_hands else "",
        labelled(_("Bots"), setup.level_labels()[choices.level]) if len(table.guests) < table.players else "",
    )
    return paragraphs(basics, *changed)


def _basics(table: SharedTable, choose: Choose) -> Row:
    game = Choices(
        "game",
        _("Which game?"),
        value=table.choices.game,
        options={name: _(kind.title) for name, kind in GAMES.items()},
        on_change=lambda name: choose(game=name, players=0, rules=(), open_hands=False, position=""),
    )
    players = Choices(
        "players",
        _("How many players? Bots fill the empty seats."),
        value=str(table.players),
        options={str(count): str(count) for count in table.kind.sides if count >= len(table.guests)},
        on_change=lambda count: choose(players=int(count), position=""),
    )
    level = Choices(
        "level",
        _("How strong are the bots?"),
        len(table.guests) < table.players,
        value=table.choices.level,
        options=setup.level_labels(),
        on_change=lambda chosen: choose(level=chosen),
    )
    return game, players, level, *([_partner_menu(table, choose)] if table.has_teams else [])


def _partner_menu(table: SharedTable, choose: Choose) -> Menu:
    # A page is told each guest's place at the table, and never their id.
    first, *others = table.guests
    ids = {str(place): each.id for place, each in enumerate(others)}
    labels = {str(place): each.name for place, each in enumerate(others)}
    if BOT in table.seating():
        ids[BOT], labels[BOT] = BOT, _("Bot")
    return Menu(
        "partner",
        _("{player}'s partner", player=first.name),
        value=next(key for key, id in ids.items() if id == table.seating()[2]),
        options=labels,
        on_change=lambda key: choose(partner=ids[key]),
    )


def _options(table: SharedTable, choose: Choose) -> Row:
    choices, rules = table.choices, table.rules()

    def set_rule(name: str, value: str) -> GuestState:
        return choose(rules=tuple({**dict(choices.rules), name: value}.items()), position="")

    hints = Switch(
        "hints", _("Allow hints"), value=choices.hints, on_change=lambda is_on: choose(hints=is_on)
    )
    open_hands = Switch(
        "open hands",
        _("Show all hands, for a teaching game"),
        value=choices.open_hands,
        on_change=lambda is_on: choose(open_hands=is_on),
    )
    menus = (
        option.menu(f"rule {name}", getattr(rules, name), partial(set_rule, name))
        for name, option in parts_of(choices.game).options().items()
    )
    return (
        hints,
        *([open_hands] if table.kind.secret_hands else []),
        *menus,
        table_menu.pace_menu(choices.pace, lambda pace: choose(pace=pace)),
    )


def _removals(state: GuestState, change: Change) -> Row:
    """Return a menu item for each guest who has gone, to free their seat."""
    assert state.table
    return tuple(
        Button(
            f"remove {place}",
            _("Free {player}'s seat", player=guest.name),
            on_click=partial(change, state, partial(SharedTable.left_by, id=guest.id)),
        )
        for place, guest in enumerate(state.table.guests)
        if guest.id in state.away
    )
