"""The form for a new game: who sits where, and the options."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial
from random import Random

from azul_aurum.app.base.screen import Field, Menu, Remark, Row, Switch, number_menu
from azul_aurum.app.play.games import parts_of
from azul_aurum.app.play.table_state import PERSON, Form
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


def problem_with(form: Form) -> str:
    try:
        names = check_names(form.names[: form.players], form.players)
    except InvalidInput as error:
        return str(error)
    return shared_name([name or usual_name(seat, form.seats[seat]) for seat, name in enumerate(names)])


def changes_only_seats(form: Form, playing: Record, known: Mapping[str, str]) -> bool:
    """Return whether the form differs from the game only in names and seats, which can change during a game."""
    return replace(filled(playing, known), names=form.names, seats=form.seats) == form


def rows(form: Form, playing: Record, known: Mapping[str, str]) -> tuple[Row, ...]:
    """Return the form without its buttons. Each action returns the edited Form."""

    def set_name(seat: int, name: str) -> Form:
        return replace(form, names=replaced(form.names, seat, name))

    def set_seat(seat: int, who: str) -> Form:
        return replace(form, seats=replaced(form.seats, seat, who))

    def set_players(players: int) -> Form:
        return replace(form, players=players, first=form.first if form.first < players else 0)

    def set_rule(place: int, value: str) -> Form:
        return replace(form, rules=replaced(form.rules, place, value))

    seats: list[Row] = [
        (
            Field(
                f"form name {seat}",
                player_name(seat),
                value=name,
                placeholder=_("Name"),
                on_change=partial(set_name, seat),
            ),
            Menu(
                f"form seat {seat}",
                _("played by"),
                value=form.seats[seat],
                options=known,
                on_change=partial(set_seat, seat),
            ),
        )
        if seat < form.players
        else ()
        for seat, name in enumerate(form.names)
    ]
    if form.opening:
        return (), *seats, (), (), _remark(problem_with(form))
    firsts = {str(seat): player_name(seat) for seat in range(form.players)}
    table = (
        number_menu("form players", _("Players"), form.players, kind_of(playing.game).sides, set_players),
        Menu(
            "form first",
            _("First to play"),
            value=str(form.first),
            options={**firsts, str(_ANYONE): _("chosen at random")},
            on_change=lambda seat: replace(form, first=int(seat)),
        ),
    )
    options = zip(parts_of(playing.game).options().values(), form.rules, strict=True)
    rules = tuple(
        option.menu(f"form rule {place}", value, partial(set_rule, place))
        for place, (option, value) in enumerate(options)
    )
    manual = Switch(
        "form manual",
        _("Type in each deal, to copy a real table"),
        value=form.manual,
        on_change=lambda is_on: replace(form, manual=is_on),
    )
    remark = problem_with(form)
    if not (remark or changes_only_seats(form, playing, known)):
        remark = _("Only names and seats can change during a game. The rest needs a new game.")
    return table, *seats, rules, (manual,), _remark(remark)


def _remark(text: str) -> Row:
    return (Remark("form remark", text),) if text else ()


def seated(form: Form, record: Record) -> Record:
    return record.with_names(form.names[: form.players]).with_seats(form.seats[: form.players])


def new_game(form: Form, playing: Record, seed: int) -> Record:
    options = zip(parts_of(playing.game).options().items(), form.rules, strict=True)
    rules = replace(playing.game.rules, **{name: option.read(value) for (name, option), value in options})
    first = pick(range(form.players), Random(seed)) if form.first == _ANYONE else form.first
    game = kind_of(playing.game).new(form.players, seed, first, rules, manual=form.manual)
    return seated(form, Record.start(game))
