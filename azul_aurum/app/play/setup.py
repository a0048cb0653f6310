"""A table's set-up: who plays, how many, how strong the bots are, and on a second page the other options."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial
from random import Random

from azul_aurum.app.base.controls import Choices, Field, Link, Menu, Remark, Row, Switch, tool
from azul_aurum.app.base.screen import Rows, Screen
from azul_aurum.app.course.contents import TOGETHER
from azul_aurum.app.course.notebook_steps import OPENING
from azul_aurum.app.play.games import parts_of
from azul_aurum.app.play.names import seat_names
from azul_aurum.app.play.table_state import PERSON, SetUp
from azul_aurum.core.chance import pick
from azul_aurum.core.errors import InvalidInput
from azul_aurum.core.language import _, ngettext, pgettext, player_name
from azul_aurum.core.text import quoted
from azul_aurum.core.values import replaced
from azul_aurum.draw.covers import cover_panel
from azul_aurum.draw.layout import Picture
from azul_aurum.records import Record
from azul_aurum.records.games import GameKind, check_names, kind_of

EASY, MEDIUM, HARD = "gentle", "greedy", "strong"
_AT_RANDOM = -1


def player_labels(own_bots: Sequence[str] = ()) -> dict[str, str]:
    """Return a label for everyone who can take a seat: a person, our bots, and the notebook's own."""
    return {
        PERSON: _("Person"),
        EASY: _("Easy bot"),
        MEDIUM: _("Medium bot"),
        HARD: _("Hard bot"),
        "random": _("Random bot"),
        **{name: name for name in own_bots},
    }


def level_labels() -> dict[str, str]:
    return {
        EASY: pgettext("bots", "Easy"),
        MEDIUM: pgettext("bots", "Medium"),
        HARD: pgettext("bots", "Hard"),
    }


def set_up_of(record: Record, known: Mapping[str, str]) -> SetUp:
    """Return the set-up that describes a game. A seat whose player is not `known` is offered to a person."""
    game, spare = record.game, max(kind_of(record.game).sides) - record.game.players
    seats = [who if who in known else PERSON for who in record.seats or [PERSON] * game.players]
    with_friends = seats.count(PERSON) != 1
    return SetUp(
        players=game.players,
        first=record.first.first_player,
        names=record.given_names + ("",) * spare,
        seats=(*seats, *(PERSON if with_friends else _first_bot(seats),) * spare),
        rules=tuple(str(getattr(game.rules, name)) for name in parts_of(game).options()),
        manual=game.manual,
        with_friends=with_friends,
    )


def against_bots(kind: GameKind, players: int, level: str) -> tuple[str, ...]:
    """Return the seats for one person against bots of a level. The person's own partner is never an easy bot."""
    own_side = next(side for side in kind.sides[players] if 0 in side)
    partner = MEDIUM if level == EASY else level
    return PERSON, *(partner if seat in own_side else level for seat in range(1, max(kind.sides)))


def new_game(set_up: SetUp, playing: Record, seed: int) -> Record:
    """Deal the game that a set-up describes. It is of the same kind as the one that is `playing`."""
    options = zip(parts_of(playing.game).options().items(), set_up.rules, strict=True)
    rules = replace(playing.game.rules, **{name: option.read(value) for (name, option), value in options})
    first = pick(range(set_up.players), Random(seed)) if set_up.first == _AT_RANDOM else set_up.first
    game = kind_of(playing.game).new(set_up.players, seed, first, rules, manual=set_up.manual)
    return seated(set_up, Record.start(game))


def seated(set_up: SetUp, record: Record) -> Record:
    """Return a game with the set-up's names and players in its seats."""
    return record.with_names(set_up.names[: set_up.players]).with_seats(set_up.seats[: set_up.players])


def changes_only_seats(set_up: SetUp, playing: Record, known: Mapping[str, str]) -> bool:
    """Return whether a set-up differs from the game only in names and seats, which can change during a game."""
    now = set_up_of(playing, known)
    is_same_game = all(
        getattr(set_up, part) == getattr(now, part) for part in ("players", "first", "rules", "manual")
    )
    chosen, present = ((each.names[: now.players], each.seats[: now.players]) for each in (set_up, now))
    return is_same_game and chosen != present


def problem_with(set_up: SetUp) -> str:
    """Return why a game cannot be started with this set-up, or ""."""
    try:
        names = check_names(set_up.names[: set_up.players], set_up.players) or ("",) * set_up.players
    except InvalidInput as error:
        return str(error)
    return shared_name(seat_names(names, set_up.seats[: set_up.players]))


def shared_name(names: Sequence[str]) -> str:
    """Return a complaint if two players have the same name, or ""."""
    folded = [name.casefold() for name in names]
    twice = next((name for name in names if folded.count(name.casefold()) > 1), None)
    return _("Two players are called {name}. Change one of the names.", name=quoted(twice)) if twice else ""


def show(set_up: SetUp, kind: GameKind, known: Mapping[str, str], *, has_lobby: bool) -> Screen:
    """Return the set-up's page, without the buttons that leave it. Each action returns the edited set-up."""
    problem, message = problem_with(set_up), _who_plays(set_up, kind)
    if set_up.opening:
        message = _("This saved game does not say who played. Choose who sits in each seat.")
        screen = Screen(status=_("Who plays?"), rows=Rows(answers=_seat_controls(set_up, known)))
    elif set_up.on_own_phones:
        who, *_rest = _basic_controls(set_up, kind, known)
        message, way_there = _way_to_shared_tables(kind, has_lobby=has_lobby)
        screen = Screen(
            Picture([[cover_panel(kind)]]), status=_(kind.title), rows=Rows(answers=(who, *way_there))
        )
    elif set_up.shows_options:
        back = tool("form basics", _("Back"), on_click=lambda: replace(set_up, shows_options=False))
        seats = () if set_up.with_friends else _seat_controls(set_up, known)
        rows = Rows(answers=(*_option_controls(set_up, kind), *seats), tools=(back,))
        screen, message = Screen(status=_("More options"), rows=rows), ""
    else:
        more = tool("form options", _("More options"), on_click=lambda: replace(set_up, shows_options=True))
        rows = Rows(answers=_basic_controls(set_up, kind, known), tools=(more,))
        screen = Screen(Picture([[cover_panel(kind)]]), status=_(kind.title), rows=rows)
    return screen._replace(
        message=problem or message,
        tone="bad" if problem else "plain",
        layout="setup",
        context=f"set-up {set_up.shows_options}",
    )


def _way_to_shared_tables(kind: GameKind, *, has_lobby: bool) -> tuple[str, Row]:
    """Return a sentence on playing from your own phones, and the link to the lobby if this host has one."""
    if has_lobby:
        link = Link("lobby", _("Find a table"), lesson=TOGETHER, step=OPENING, primary=True)
        return _("Everyone plays on their own device, and sees the same game."), (link,)
    how = _(
        "One of you needs a computer with azul-aurum on it, on the same Wi-Fi as your phones. "
        "Run “azul-aurum play {game}” there, and everyone scans the code that it shows.",
        game=kind.name,
    )
    return "", (Remark("how to host", how),)


def _first_bot(seats: Sequence[str]) -> str:
    return next((who for who in seats if who != PERSON), EASY)


def _basic_controls(set_up: SetUp, kind: GameKind, known: Mapping[str, str]) -> Row:
    """Return the first page's controls: who plays, how many, and then the bots' level or each friend's seat."""

    def reseated(with_friends: bool, players: int, level: str) -> SetUp:
        if not with_friends:
            seats = against_bots(kind, players, level)
        else:
            seats = set_up.seats if set_up.with_friends else (PERSON,) * len(set_up.seats)
        first = set_up.first if set_up.first < players else 0
        # A friend's name must not pass to the bot that takes their seat.
        names = set_up.names
        if with_friends != set_up.with_friends:
            names = (names[0], *[""] * (len(names) - 1))
        return replace(
            set_up, with_friends=with_friends, players=players, seats=seats, first=first, names=names
        )

    def choose_who(chosen: str) -> SetUp:
        if chosen == "phones":
            return replace(set_up, on_own_phones=True)
        return replace(reseated(chosen == "friends", set_up.players, level), on_own_phones=False)

    level = _first_bot(set_up.seats)
    who = Choices(
        "form who",
        _("Who plays?"),
        value="phones" if set_up.on_own_phones else "friends" if set_up.with_friends else "bots",
        options={
            "bots": _("You and bots"),
            "friends": _("Friends on this device"),
            "phones": _("Friends on their phones"),
        },
        on_change=choose_who,
    )
    how_many = Choices(
        "form players",
        _("How many players?"),
        value=str(set_up.players),
        options={str(players): str(players) for players in kind.sides},
        on_change=lambda players: reseated(set_up.with_friends, int(players), level),
    )
    if set_up.with_friends:
        return who, how_many, *_seat_controls(set_up, known)
    is_one_level = (
        against_bots(kind, set_up.players, level)[: set_up.players] == set_up.seats[: set_up.players]
    )
    how_strong = Choices(
        "form level",
        _("How strong are the bots?"),
        value=level if is_one_level else "",
        options=level_labels(),
        on_change=lambda chosen: reseated(False, set_up.players, chosen),
    )
    return who, how_many, how_strong


def _seat_controls(set_up: SetUp, known: Mapping[str, str]) -> Row:
    """Return a field for each seat's name, and a menu of who sits there."""

    def set_name(seat: int, name: str) -> SetUp:
        return replace(set_up, names=replaced(set_up.names, seat, name))

    def set_player(seat: int, who: str) -> SetUp:
        return replace(set_up, seats=replaced(set_up.seats, seat, who))

    usual_names = seat_names([""] * set_up.players, set_up.seats[: set_up.players])
    return tuple(
        control
        for seat, usual_name in enumerate(usual_names)
        for control in (
            Field(
                f"form name {seat}",
                _("Name in seat {number}", number=seat + 1),
                value=set_up.names[seat],
                placeholder=usual_name,
                style="seat",
                on_change=partial(set_name, seat),
            ),
            Menu(
                f"form seat {seat}",
                _("Who sits in seat {number}", number=seat + 1),
                value=set_up.seats[seat],
                options=known,
                style="seat",
                on_change=partial(set_player, seat),
            ),
        )
    )


def _option_controls(set_up: SetUp, kind: GameKind) -> Row:
    def set_rule(place: int, value: str) -> SetUp:
        return replace(set_up, rules=replaced(set_up.rules, place, value))

    names = seat_names(set_up.names[: set_up.players], set_up.seats[: set_up.players])
    options = zip(parts_of(kind.name).options().values(), set_up.rules, strict=True)
    return (
        *(
            option.menu(f"form rule {place}", value, partial(set_rule, place))
            for place, (option, value) in enumerate(options)
        ),
        Menu(
            "form first",
            _("First to play"),
            value=str(set_up.first),
            options={
                **{str(seat): name.strip() or player_name(seat) for seat, name in enumerate(names)},
                str(_AT_RANDOM): _("chosen at random"),
            },
            on_change=lambda seat: replace(set_up, first=int(seat)),
        ),
        Switch(
            "form manual",
            _("Type in each deal, to copy a real table"),
            value=set_up.manual,
            on_change=lambda is_on: replace(set_up, manual=is_on),
        ),
    )


def _who_plays(set_up: SetUp, kind: GameKind) -> str:
    """Say how many people and bots will play, so that nobody finds a bot at the table by surprise."""
    seats, sides = set_up.seats[: set_up.players], kind.sides[set_up.players]
    people = seats.count(PERSON)
    bots = set_up.players - people
    if not people:
        return _("The bots play, and you watch.")
    if len(sides) < set_up.players:
        if people == 1:
            return _("You and a bot are partners, against two more bots.")
        names = seat_names(set_up.names[: set_up.players], seats)
        first, second = (_("{one} & {other}", one=names[one], other=names[other]) for one, other in sides)
        return _("{first} play against {second}.", first=first, second=second)
    if people == 1:
        return ngettext("You play against {n} bot.", "You play against {n} bots.", bots)
    if not bots:
        return _("{people} people take turns on this device.", people=people)
    return ngettext(
        "{people} people take turns on this device, with {n} bot.",
        "{people} people take turns on this device, with {n} bots.",
        bots,
        people=people,
    )
