"""The Azul lab: any board, itemised, as a heat map, or placed in the best and worst order."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import lru_cache, partial
from types import MappingProxyType

from azul_aurum.app.base.controller import Work
from azul_aurum.app.base.screen import Button, Control, Field, Rows, Screen, Spots, number_menu
from azul_aurum.app.base.snapshots import Data
from azul_aurum.app.labs.lab import LabController, LabState
from azul_aurum.azul import Board, Wall, spots
from azul_aurum.azul.board import FLOOR_SIZE, MAX_SCORE, make_board
from azul_aurum.azul.rules import SIZE
from azul_aurum.azul.tiles import COLOURS, MARKER
from azul_aurum.core.errors import InvalidInput
from azul_aurum.core.language import N_, _, get_language, labelled, ngettext, sentences, signed
from azul_aurum.core.overlays import Overlays
from azul_aurum.core.text import instance_of, whole_number
from azul_aurum.draw.azul import lab as drawing
from azul_aurum.draw.lab_parts import item_spot, items_sketch
from azul_aurum.draw.layout import Panel, Picture
from azul_aurum.teach.lab import examples
from azul_aurum.teach.lab.azul import editing, orders
from azul_aurum.teach.lab.azul.board import BoardScenario, heat_map
from azul_aurum.teach.lab.items import Item, compare, is_blank

USUAL_ROUNDS = 5
# A search no bigger than this ends before a progress bar could be seen.
_AT_ONCE = 200_000

SPACES = {
    drawing.space_spot(line, space): (line, space)
    for line in (*range(SIZE), None)
    for space in range(FLOOR_SIZE if line is None else line + 1)
}
BRUSHES = {drawing.brush_spot(colour): colour for colour in COLOURS + MARKER}
SQUARES = {spots.square(row, column) for row in range(SIZE) for column in range(SIZE)}

Search = tuple[Wall, int]
"""A wall and a number of rounds."""

_quick_search = lru_cache(maxsize=8)(orders.extremes)


@dataclass(frozen=True)
class BoardState(LabState):
    brush: str = COLOURS[0]
    item: str = ""
    """The row of the score that is being explained."""
    pinned: str = ""
    rounds: int = USUAL_ROUNDS
    claim: str = ""
    searched: Search | None = None
    found: orders.Extremes | None = None
    """None if that search was stopped."""


class BoardLab(LabController[BoardState, BoardScenario]):
    stored_as = "board lab"
    stem = "azul-board"
    asks = "azul", "round tile square floor lid ending bonus"
    views = MappingProxyType({"score": N_("Score"), "heat": N_("Heat map"), "order": N_("Placing order")})
    examples = examples.BOARDS

    def parse(self, text: str) -> BoardScenario:
        return BoardScenario.parse(text)

    def value(self, state: BoardState) -> Board:
        return self.parse(state.history.now).board

    def written(self, value: object) -> str:
        return str(make_board(value) if isinstance(value, Wall) else instance_of(value, Board, "azul.Board"))

    def to_data(self, state: BoardState) -> Data:
        settings = {
            "brush": state.brush,
            "pinned": state.pinned,
            "rounds": state.rounds,
            "claim": state.claim,
        }
        return {**super().to_data(state), **settings}

    def from_data(self, data: Data) -> BoardState:
        return replace(
            super().from_data(data),
            brush=str(data["brush"]),
            pinned=str(data["pinned"]),
            rounds=int(data["rounds"]),
            claim=str(data["claim"]),
        )

    def unselected(self, state: BoardState) -> BoardState:
        return replace(state, item="")

    def _set_score(self, state: BoardState, scenario: BoardScenario, text: str) -> BoardState:
        scored = editing.rebuilt(scenario, editing.with_score(scenario.board, text))
        return self.changed(state, scored, typing="score")

    def _buttons(self, state: BoardState, scenario: BoardScenario) -> list[Button]:
        def clear() -> BoardState:
            return self.changed(state, editing.cleared(scenario))

        def turn_over() -> BoardState:
            return self.changed(state, self.parse(str(editing.turned_over(scenario.board))))

        def toggle_pin() -> BoardState:
            return replace(state, pinned="" if state.pinned else str(scenario), view="score")

        def swap() -> BoardState:
            return replace(self.changed(state, self.parse(state.pinned)), pinned=str(scenario))

        return [
            Button("clear", _("Clear"), on_click=clear),
            Button(
                "side", _("Coloured wall") if scenario.board.wall.grey else _("Grey wall"), on_click=turn_over
            ),
            Button("pin", _("Unpin") if state.pinned else _("Pin to compare"), on_click=toggle_pin),
            *([Button("swap", _("Swap with pinned"), on_click=swap)] if state.pinned else []),
        ]

    def _clicked(self, state: BoardState, scenario: BoardScenario, spot: str) -> BoardState:
        if spot in BRUSHES:
            return replace(state, brush=BRUSHES[spot])
        if spot in SPACES:
            board = editing.toggle_space(scenario.board, *SPACES[spot], state.brush)
            return self.changed(state, editing.rebuilt(scenario, board))
        if square := spots.read_square(spot):
            return self.changed(state, editing.click_square(scenario, *square, state.brush))
        return replace(state, item="" if spot == state.item else spot)

    def due(self, state: BoardState) -> Work[BoardState] | None:
        search = _search(state, self.parse(state.history.now)) if state.view == "order" else None
        if not search or search == state.searched or orders.effort(*search) <= _AT_ONCE:
            return None
        return Work(
            search,
            partial(orders.extremes, *search),
            lambda found: replace(state, searched=search, found=found),
            replace(state, searched=search, found=None),
        )

    def draw(self, state: BoardState, scenario: BoardScenario) -> Screen:
        items, board = scenario.items(), scenario.board
        item = next(
            (each for each in items if state.view == "score" and item_spot(each.key) == state.item), None
        )
        marks = scenario.overlays(item.key if item else "")
        controls: list[Control] = [
            score_field(
                "score", _("Score before the round"), board, partial(self._set_score, state, scenario)
            )
        ]
        if state.view == "score":
            beside, message = self._score(state, scenario, items)
            message = labelled(item.label, item.why or item.figure) if item else message
        elif state.view == "heat":
            beside, message = _heat(scenario.score().after.wall)
        else:
            beside, message, controls = _order(state, _search(state, scenario))
        editable = Panel("board", drawing.editable_board(board, marks.ghosts, get_language()))
        picture = Picture([[editable, *beside]], marks if state.view == "score" else Overlays())
        clickable = {*SPACES, *BRUSHES, *SQUARES, *(item_spot(each.key) for each in items)}
        return Screen(
            picture,
            message=message,
            spots=Spots(
                frozenset(clickable & picture.spots),
                partial(self._clicked, state, scenario),
                chosen=frozenset({drawing.brush_spot(state.brush), state.item}),
            ),
            rows=Rows(actions=(*self._buttons(state, scenario), *controls)),
        )

    def _score(
        self, state: BoardState, scenario: BoardScenario, items: list[Item]
    ) -> tuple[list[Panel], str]:
        language, height = get_language(), drawing.HEIGHT
        if not state.pinned:
            shown = tuple(each for each in items if not is_blank(each))
            return [Panel("items", items_sketch(shown, height, language))], _advice(scenario)
        pinned = self.parse(state.pinned)
        rows = compare(pinned.items(), items)
        panels = [
            Panel("items", items_sketch(tuple(rows), height, language)),
            Panel("pinned", drawing.pinned_board(pinned.board, pinned.overlays(""), language)),
        ]
        if pinned == scenario:
            return panels, _("Pinned. Now change the board, and see what difference it makes.")
        changes = {row.now.key: signed(row.change) for row in rows}
        return panels, _(
            "Against the pinned board: {round} after the round, and {final} if the game ended now.",
            round=changes["round"],
            final=changes["final"],
        )


def score_field(name: str, label: str, board: Board, on_change: Callable[[str], object]) -> Field:
    # An empty box for 0, or the first digit typed would land beside it.
    return Field(
        name, label, value=str(board.score or ""), placeholder="0", holds="number", on_change=on_change
    )


def _advice(scenario: BoardScenario) -> str:
    if scenario.board.wall.grey and scenario.board.full_lines:
        return _(
            "Each full line takes its best column. To choose another, pick that line's colour under the "
            "board, then click a square in its wall row."
        )
    return _(
        "Click a wall square to add or remove a tile. For a line or the floor, pick a tile under the board "
        "and click as far as it should fill; click again to take it off. Click a row of the score to see why."
    )


def _heat(wall: Wall) -> tuple[list[Panel], str]:
    tiles = tuple(heat_map(wall))
    panel = Panel("heat", drawing.heat_wall(wall, tiles, get_language()))
    if not tiles:
        return [panel], _("No square is left to fill.")
    best = ngettext("The most is {n} point.", "The most is {n} points.", max(tile.points for tile in tiles))
    what = _("Each number is what one more tile would score there, after the full lines have been tiled.")
    return [panel], sentences(what, best)


def _search(state: BoardState, scenario: BoardScenario) -> Search | None:
    wall = scenario.score().after.wall
    if not wall.tiles:
        return None
    allowed = orders.possible_rounds(wall)
    return wall, min(max(state.rounds, allowed[0]), allowed[-1])


def _order(state: BoardState, search: Search | None) -> tuple[list[Panel], str, list[Control]]:
    found = state.found if search and search == state.searched else None
    if search and orders.effort(*search) <= _AT_ONCE:
        found = _quick_search(*search)
    panels = [
        Panel(name, drawing.order_wall(title, getattr(found, name, None), found.bonus if found else 0))
        for name, title in (("most", _("Most points")), ("fewest", _("Fewest points")))
    ]
    if not search:
        return panels, _("The wall is empty. Put some tiles on it first."), []
    wall, rounds = search
    controls: list[Control] = [
        number_menu(
            "rounds",
            _("Rounds"),
            rounds,
            orders.possible_rounds(wall),
            lambda count: replace(state, rounds=count),
        ),
        Field(
            "claim",
            _("Claimed final score"),
            value=state.claim,
            holds="number",
            on_change=lambda text: replace(state, claim=text),
        ),
    ]
    if found:
        return panels, sentences(_judged(found, state.claim), orders.assumptions(rounds)), controls
    if search != state.searched:
        return panels, _("Trying every order…"), controls
    return (
        panels,
        _("The search was stopped."),
        [
            *controls,
            Button("search", _("Search again"), primary=True, on_click=lambda: replace(state, searched=None)),
        ],
    )


def _judged(found: orders.Extremes, claim: str) -> str:
    try:
        return found.judge(whole_number(claim, 0, MAX_SCORE)) if claim.strip() else ""
    except InvalidInput as error:
        return str(error)
