"""The form for a new game: who sits where, and the options."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from random import Random

from azul_aurum.app.games import parts_of
from azul_aurum.app.screen import YES, Button, Field, Menu, Remark, Row, Switch, number_menu, tool
from azul_aurum.app.table_state import PERSON, Form
from azul_aurum.core.chance import pick
from azul_aurum.core.errors import InvalidInput
from azul_aurum.core.language import _, player_name
from azul_aurum.core.text import quoted
from azul_aurum.core.values import replaced
from azul_aurum.records import Record
from azul_aurum.records.games import check_names, kind_of
from azul_aurum.records.record import usual_name

_ANYONE = -1


def filled(record: Record, known: Mapping[str, str], *, opening: bool = False) -> Form:
    """The form as it describes a game. A seat whose player is not `known` is offered to a person."""
    game, spare = record.game, max(kind_of(record.game).sides) - record.game.players
    seats = [who if who in known else PERSON for who in record.seats or [PERSON] * game.players]
    return Form(
        game.players,
        record.first.first_player,
        record.given_names + ("",) * spare,
        (*seats, *("greedy",) * spare),
        tuple(str(getattr(game.rules, name)) for name in parts_of(game).options()),
        game.manual,
        record if opening else None,
    )


def shared_name(names: Sequence[str]) -> str:
    folded = [name.casefold() for name in names]
    twice = next((name for name in names if folded.count(name.casefold()) > 1), None)
    return _("Two players are called {name}. Change one of the names.", name=quoted(twice)) if twice else ""


def _problem(form: Form) -> str:
    try:
        names = check_names(form.names[: form.players], form.players)
    except InvalidInput as error:
        return str(error)
    return shared_name([name or usual_name(seat, form.seats[seat]) for seat, name in enumerate(names)])


def rows(form: Form, playing: Record, known: Mapping[str, str]) -> tuple[Row, ...]:
    seats: list[Row] = [
        (
            Field(f"form name {seat}", player_name(seat), value=name, placeholder=_("Name")),
            Menu(f"form seat {seat}", _("played by"), value=form.seats[seat], options=known),
        )
        if seat < form.players
        else ()
        for seat, name in enumerate(form.names)
    ]
    problem, cancel = _problem(form), tool("form cancel", _("Cancel"))
    if form.opening:
        go = tool("form open", _("Open the game"), not problem, primary=True)
        return (), *seats, (), (), _remark(problem), (go, cancel)
    firsts = {str(seat): player_name(seat) for seat in range(form.players)}
    table = (
        number_menu("form players", _("Players"), form.players, kind_of(playing.game).sides),
        Menu(
            "form first",
            _("First to play"),
            value=str(form.first),
            options={**firsts, str(_ANYONE): _("chosen at random")},
        ),
    )
    options = zip(parts_of(playing.game).options().values(), form.rules, strict=True)
    rules = tuple(option.menu(f"form rule {place}", value) for place, (option, value) in enumerate(options))
    manual = Switch("form manual", _("Type in each deal, to copy a real table"), value=form.manual)
    same = replace(filled(playing, known), names=form.names, seats=form.seats) == form
    changed = "" if same else _("Only names and seats can change during a game. The rest needs a new game.")
    buttons: tuple[Button, ...] = (
        tool("form start", _("Start the new game"), not problem, primary=True),
        tool("form keep", _("Keep this game, with these names and seats"), same and not problem),
    )
    return table, *seats, rules, (manual,), _remark(problem or changed), (*buttons, cancel)


def _remark(text: str) -> Row:
    return (Remark("form remark", text),) if text else ()


def edited(form: Form, control: str, value: str) -> Form:
    match control.split()[1:]:
        case ["players"]:
            return replace(form, players=int(value), first=form.first if form.first < int(value) else 0)
        case ["first"]:
            return replace(form, first=int(value))
        case ["name", seat]:
            return replace(form, names=replaced(form.names, int(seat), value))
        case ["seat", seat]:
            return replace(form, seats=replaced(form.seats, int(seat), value))
        case ["rule", place]:
            return replace(form, rules=replaced(form.rules, int(place), value))
    return replace(form, manual=value == YES)


def seated(form: Form, record: Record) -> Record:
    return record.with_names(form.names[: form.players]).with_seats(form.seats[: form.players])


def new_game(form: Form, playing: Record, seed: int) -> Record:
    options = zip(parts_of(playing.game).options().items(), form.rules, strict=True)
    rules = replace(playing.game.rules, **{name: option.read(value) for (name, option), value in options})
    first = pick(range(form.players), Random(seed)) if form.first == _ANYONE else form.first
    game = kind_of(playing.game).new(form.players, seed, first, rules, manual=form.manual)
    return seated(form, Record.start(game))
