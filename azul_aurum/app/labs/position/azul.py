"""Copying an Azul table: the tiles on offer, each board, and the lid."""

from collections.abc import Collection, Mapping
from functools import cache, lru_cache, partial

from azul_aurum.app.base.controls import Button, Menu, Row, number_menu
from azul_aurum.app.base.screen import Rows, Screen, Spots
from azul_aurum.app.labs.azul.lab import BRUSHES, SPACES, SQUARES, BoardLab, BoardState, score_field
from azul_aurum.app.labs.position.editor import Edit, PositionEditor, PositionState, part_tabs, seat_names
from azul_aurum.app.play.games import parts_of
from azul_aurum.azul import Game, spots
from azul_aurum.azul.rules import FACTORIES, FACTORY_SIZE, LAST_ROUND
from azul_aurum.azul.tiles import COLOURS, MARKER, colour_name, without
from azul_aurum.core.language import _, get_language, paragraphs, player_name
from azul_aurum.core.overlays import NO_OVERLAYS
from azul_aurum.draw.azul.lab import brush_spot, editable_board, palette_sketch
from azul_aurum.draw.azul.table import table_rows
from azul_aurum.draw.lab_parts import items_sketch
from azul_aurum.draw.layout import Panel, Picture
from azul_aurum.draw.odds import heap_sketch, source_rows
from azul_aurum.teach.lab import examples
from azul_aurum.teach.lab.azul import editing
from azul_aurum.teach.lab.azul.board import BoardScenario
from azul_aurum.teach.lab.azul.draft import TableDraft
from azul_aurum.teach.odds.deals import deal_odds
from azul_aurum.teach.odds.model import Odds, exact_answer

OFFER, LID = "offer", "lid"
_ANY = "any"


class AzulEditor(PositionEditor[TableDraft, Game]):
    """Azul's part of the position lab."""

    examples = examples.AZUL_TABLES

    def parse(self, text: str) -> TableDraft:
        return TableDraft.parse(text)

    def cleared(self, draft: TableDraft) -> TableDraft:
        return TableDraft.parse(f"players={draft.table.players} side={draft.table.rules.wall}")

    def draft_of(self, game: Game, seats: Collection[int]) -> TableDraft:
        return TableDraft.from_game(game)

    def draw(self, state: PositionState, draft: TableDraft) -> Screen:
        table = draft.table
        seat, names = state.seat(table.players), seat_names(table.players)
        if seat is not None:
            part, screen = str(seat), _board(draft, seat, _brush(state))
        elif state.part == LID:
            part, screen = LID, _lid(draft)
        else:
            part, screen = OFFER, _offer(draft, _next_source(state, draft))
        # A board keeps its brush, but the factories are filled from the first again.
        target = "" if seat is None else state.target
        settings = tuple(each.within(lambda changed: Edit(changed, target)) for each in _settings(draft))
        return screen.with_rows(
            tabs=part_tabs({OFFER: _("Factories"), **names, LID: _("Lid")}, part), form=(settings,)
        )

    def odds(self, state: PositionState, draft: TableDraft) -> Screen:
        which, least, colour = state.asked or ("some", "3", _ANY)
        game = draft.before_deal()
        odds = _deal_odds(game, which, int(least), None if colour == _ANY else colour)
        factories = {"some": _("Some factory"), "no": _("No factory"), "every": _("Every factory")}
        colours = {_ANY: _("any one colour"), **{each: colour_name(each) for each in COLOURS}}
        guessed = _("The tiles in the lid are a guess. For the true chance, give them under Set up.")
        return Screen(
            Picture(source_rows(odds, None, brief=True)),
            odds.question,
            paragraphs(
                exact_answer(odds.chance),
                "" if LID in draft.given else guessed,
            ),
            rows=Rows(
                tabs=(
                    Menu(
                        "factories",
                        _("Which"),
                        value=which,
                        options=factories,
                        on_change=lambda other: (other, least, colour),
                    ),
                    number_menu(
                        "at least",
                        _("At least"),
                        int(least),
                        range(1, FACTORY_SIZE + 1),
                        lambda other: (which, str(other), colour),
                    ),
                    Menu(
                        "colour",
                        _("Colour"),
                        value=colour,
                        options=colours,
                        on_change=lambda other: (which, least, other),
                    ),
                )
            ),
        )

    def scoring_labs(self, draft: TableDraft) -> Mapping[str, tuple[BoardLab, str]]:
        boards = enumerate(draft.table.boards)
        return {player_name(seat): (_board_lab(), str(board)) for seat, board in boards}


@cache
def _board_lab() -> BoardLab:
    return BoardLab(BoardState, None)


@lru_cache(maxsize=8)
def _deal_odds(game: Game, which: str, at_least: int, colour: str | None) -> Odds:
    return deal_odds(game, colour, at_least=at_least, factories=which)


def _brush(state: PositionState) -> str:
    return state.target if state.target in BRUSHES.values() else COLOURS[0]


def _sources(draft: TableDraft) -> dict[str, int | None]:
    return {spots.source(factory): factory for factory in (*range(len(draft.table.factories)), None)}


def _next_source(state: PositionState, draft: TableDraft) -> int | None:
    """Return where the next tile goes: the chosen factory or the next with room, or else None for the centre."""
    chosen = _sources(draft).get(state.target, 0)
    if chosen is None:
        return None
    later = range(chosen, len(draft.table.factories))
    return next((factory for factory in later if len(draft.tiles_at(factory)) < FACTORY_SIZE), None)


def _offer(draft: TableDraft, source: int | None) -> Screen:
    table, chosen = draft.table, spots.source(source)
    (*factories, _bag, centre), _boards = table_rows(table, [""] * table.players, NO_OVERLAYS, beside=0)
    offer = [*factories, centre]
    title = _("Add to the centre") if source is None else _("Add to factory {number}", number=source + 1)
    palette = Panel("palette", palette_sketch(title, get_language()))
    picture = Picture([[panel._replace(active=panel.name == chosen) for panel in offer], [palette]])
    return Screen(
        picture,
        message=_(
            "Choose the colours on each factory in turn. Then choose the centre, and its colours. "
            "Choose a tile to take it off."
        ),
        spots=Spots(frozenset(picture.spots - {MARKER}), partial(_click_offer, draft, source)),
    )


def _click_offer(draft: TableDraft, source: int | None, spot: str) -> Edit:
    if spot in BRUSHES:
        return Edit(draft.with_tiles(source, draft.tiles_at(source) + BRUSHES[spot]), spots.source(source))
    if tiles := spots.read_tiles(spot):
        source, colour = tiles
        return Edit(draft.with_tiles(source, without(draft.tiles_at(source), colour)), spots.source(source))
    return Edit(target=spot)


def _board(draft: TableDraft, seat: int, brush: str) -> Screen:
    board, score_name = draft.table.boards[seat], f"score {seat}"

    def click(spot: str) -> Edit:
        if spot in BRUSHES:
            return Edit(target=BRUSHES[spot])
        if square := spots.read_square(spot):
            return Edit(draft.with_board(seat, editing.toggle_wall_tile(board, *square, brush)), brush)
        return Edit(draft.with_board(seat, editing.toggle_space(board, *SPACES[spot], brush)), brush)

    def set_score(text: str) -> Edit:
        return Edit(draft.with_board(seat, editing.with_score(board, text)), brush, typing=score_name)

    return Screen(
        Picture(
            [
                [
                    Panel("board", editable_board(board, (), get_language(), player_name(seat))),
                    Panel("items", items_sketch(BoardScenario(board).summary(), (), get_language())),
                ]
            ]
        ),
        message=_("Choose a colour under the board, then where it goes. Choose a tile again to take it off."),
        spots=Spots(frozenset({*SPACES, *BRUSHES, *SQUARES}), click, chosen=frozenset({brush_spot(brush)})),
        rows=Rows(answers=(score_field(score_name, _("Score"), board, set_score),)),
    )


def _lid(draft: TableDraft) -> Screen:
    table = draft.completed()[0]
    heaps = {"lid": (_("In the lid"), table.lid), "bag": (_("In the bag"), table.bag)}
    panels = [
        Panel(name, heap_sketch(title, tiles, True, get_language())) for name, (title, tiles) in heaps.items()
    ]

    def set_count(colour: str, count: int) -> Edit:
        return Edit(draft.with_parts(LID, lid=table.lid.replace(colour, "") + colour * count))

    menus: Row = tuple(
        number_menu(
            f"lid {each}",
            colour_name(each),
            table.lid.count(each),
            range((table.lid + table.bag).count(each) + 1),
            partial(set_count, each),
        )
        for each in COLOURS
    )
    return Screen(
        Picture([panels]),
        message=_("The lid matters only to later deals. Every tile that is nowhere else is in the bag."),
        rows=Rows(
            answers=(
                *menus,
                Button(
                    "guess lid",
                    _("Guess for me"),
                    LID in draft.given,
                    on_click=lambda: Edit(draft.without_field(LID)),
                ),
            )
        ),
    )


def _settings(draft: TableDraft) -> Row:
    """Return the controls that concern the whole table. Each action returns the changed draft."""
    table = draft.table

    def set_wall(wall: str) -> TableDraft:
        if wall == table.rules.wall:
            return draft
        return draft.with_parts(boards=tuple(map(editing.turned_over, table.boards)))

    def set_round(number: str) -> TableDraft:
        return draft.with_parts("round", round=int(number)) if number else draft.without_field("round")

    rounds = {"": _("Guess for me"), **{str(n): str(n) for n in range(1, LAST_ROUND + 1)}}
    return (
        number_menu("players", _("Players"), table.players, FACTORIES, draft.resized),
        Menu(
            "turn",
            _("To move"),
            value=str(table.to_move),
            options=seat_names(table.players),
            on_change=lambda seat: draft.with_parts("turn", to_move=int(seat)),
        ),
        parts_of(table).options()["wall"].menu("wall", table.rules.wall, set_wall),
        Menu(
            "round",
            _("Round"),
            value=str(table.round) if "round" in draft.given else "",
            options=rounds,
            on_change=set_round,
        ),
    )


EDITOR = AzulEditor()
