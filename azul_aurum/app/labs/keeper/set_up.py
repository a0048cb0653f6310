"""The score keeper's pages before a game: who is playing, which edition of Aurum, and how to set up the table."""

from dataclasses import replace
from functools import partial

from azul_aurum import aurum
from azul_aurum.app.base.actions import Close, Open
from azul_aurum.app.base.controller import Controller
from azul_aurum.app.base.controls import Button, Choices, Field, Row
from azul_aurum.app.base.screen import Rows, Screen
from azul_aurum.app.labs.aurum.pad import edition_choices
from azul_aurum.app.labs.keeper.state import KeeperState, Page
from azul_aurum.app.play.setup import shared_name
from azul_aurum.core.language import _, player_name, sentences
from azul_aurum.core.values import replaced
from azul_aurum.draw.pictures import scene_picture
from azul_aurum.records import ScoreSheet
from azul_aurum.records.games import kind_of
from azul_aurum.teach.rules.set_up import SET_UPS

_EXAMPLE_BID, _EXAMPLE_TRICKS = 3, 5


def start_scoring(state: KeeperState) -> KeeperState:
    """Go on to the game, by way of the question about Aurum's edition if that has never been answered."""
    must_ask = state.game.sheet.name == "aurum" and not state.knows_edition
    return replace(state, page=Page.EDITION if must_ask else Page.GAME)


def start_new_game(state: KeeperState) -> KeeperState:
    """Begin another game for the same players, by the same rules."""
    return start_scoring(state.with_new_game(state.game.sheet, state.game.sheet.players))


def players_page(state: KeeperState) -> Screen:
    sheet = state.game.sheet
    players = Choices(
        "players",
        _("Players"),
        value=str(sheet.players),
        options={str(count): str(count) for count in kind_of(sheet.name).sides},
        on_change=partial(_set_players, state),
    )
    names = tuple(
        Field(
            f"name {seat}",
            str(seat + 1),
            value=name,
            placeholder=player_name(seat),
            on_change=partial(_set_name, state, seat),
        )
        for seat, name in enumerate(sheet.given_names)
    )
    label = _("Start") if state.game.is_blank else _("Done")
    has_teams = len(sheet.sides) < sheet.players
    return Screen(
        heading=_("Who is playing?"),
        message=sentences(
            shared_name(sheet.names),
            _("Partners sit opposite each other, so 1 and 3 play against 2 and 4.") if has_teams else "",
        ),
        rows=Rows(
            answers=(players, *_rule_choices(state), *names),
            actions=(Button("start", label, primary=True, on_click=partial(start_scoring, state)),),
        ),
    )


def edition_page(state: KeeperState) -> Screen:
    def answer(overbid: str) -> KeeperState:
        return replace(_set_overbid(state, overbid), knows_edition=True, page=Page.GAME)

    def points(overbid: str) -> int:
        return aurum.score_side(_EXAMPLE_BID, _EXAMPLE_TRICKS, rules=aurum.Rules(overbid=overbid)).total

    return Screen(
        heading=_("Which rules does your table follow?"),
        message=_(
            "Say that you bid {bid} and win {tricks} tricks. The rulebook in the box gives you {boxed} points. "
            "The online game gives you {online}. If you are not sure, choose the box.",
            bid=_EXAMPLE_BID,
            tricks=_EXAMPLE_TRICKS,
            boxed=points("bid"),
            online=points("tricks"),
        ),
        rows=Rows(
            answers=(
                Button("boxed", _("The rulebook in the box"), on_click=partial(answer, "bid")),
                Button("online", _("The online game (Board Game Arena)"), on_click=partial(answer, "tricks")),
            )
        ),
    )


class TableGuide(Controller[ScoreSheet]):
    """A view that shows how to lay out the table, for a sheet's game and number of players."""

    layout = "rules"
    stored = False

    def show(self, state: ScoreSheet) -> Screen:
        words, scene = SET_UPS[state.name](state.players, state.rules)
        heading = _("Set-up for {players} players", players=state.players)
        back = Button("back", _("Back"), primary=True, on_click=Close)
        return Screen(scene_picture(scene), heading, words, rows=Rows(actions=(back,)))


def open_table_guide(sheet: ScoreSheet) -> Open:
    return Open(TableGuide(sheet))


def _rule_choices(state: KeeperState) -> Row:
    """Return the choice of Azul's wall, or the way to change Aurum's edition once that has been asked."""
    sheet = state.game.sheet
    if sheet.name == "azul":
        walls = {"coloured": _("Coloured wall"), "grey": _("Grey wall")}
        set_wall = partial(_set_wall, state)
        return (Choices("rule wall", _("Wall"), value=sheet.rules.wall, options=walls, on_change=set_wall),)
    if not state.knows_edition:
        return ()
    return (edition_choices(sheet.rules.overbid, partial(_set_overbid, state)),)


def _set_players(state: KeeperState, count: str) -> KeeperState:
    sheet = state.game.sheet
    return state if int(count) == sheet.players else state.with_new_game(sheet, int(count))


def _set_wall(state: KeeperState, wall: str) -> KeeperState:
    """Begin a new game on the other wall, since the tiles entered so far would not hold on it."""
    sheet = state.game.sheet
    if wall == sheet.rules.wall:
        return state
    return state.with_new_game(replace(sheet, rules=replace(sheet.rules, wall=wall)), sheet.players)


def _set_overbid(state: KeeperState, overbid: str) -> KeeperState:
    """Score every round again, by another edition's rule."""
    game = state.game
    sheet = replace(game.sheet, rules=replace(game.sheet.rules, overbid=overbid))
    rescored = game.corrected(sheet.with_rounds(game.sheet.written(), saved=True))
    if game.is_blank or overbid == game.sheet.rules.overbid:
        return replace(state, history=state.history.amended(rescored))
    return state.after_step(rescored)


def _set_name(state: KeeperState, seat: int, name: str) -> KeeperState:
    sheet = state.game.sheet
    named = sheet.with_names(replaced(sheet.given_names, seat, name))
    return replace(state, history=state.history.amended(replace(state.game, sheet=named)))
