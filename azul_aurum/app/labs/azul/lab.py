"""The Azul lab: any board with its itemised score, as a heat map, or built in the best and the worst order."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import lru_cache, partial
from types import MappingProxyType

from azul_aurum.app.base.controller import Work
from azul_aurum.app.base.controls import Button, Field, Row, number_menu
from azul_aurum.app.base.screen import Rows, Screen, Spots
from azul_aurum.app.base.snapshots import Data
from azul_aurum.app.labs.lab import SCORE, LabController, LabState
from azul_aurum.azul import Board, Wall, spots
from azul_aurum.azul.board import FLOOR_SIZE, MAX_SCORE, make_board
from azul_aurum.azul.rules import SIZE
from azul_aurum.azul.tiles import COLOURS, MARKER
from azul_aurum.core.errors import InvalidInput
from azul_aurum.core.language import N_, _, get_language, ngettext, sentences, signed
from azul_aurum.core.overlays import Overlays
from azul_aurum.core.text import instance_of, whole_number
from azul_aurum.draw.azul import lab as drawing
from azul_aurum.draw.lab_parts import item_spot, items_sketch
from azul_aurum.draw.layout import Panel, Picture
from azul_aurum.teach.lab import examples
from azul_aurum.teach.lab.azul import editing, orders
from azul_aurum.teach.lab.azul.board import BoardScenario, heat_map
from azul_aurum.teach.lab.items import Item

HEAT, ORDER = "heat", "order"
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
    """The tile that a click on a line or the floor puts there."""
    item: str = ""
    """The spot of the item of the score that is being explained."""
    earlier: str = ""
    """The board that this one is being compared with, in notation."""
    rounds: int = USUAL_ROUNDS
    claim: str = ""
    """A final score that was typed in, to be checked against the best and worst orders."""
    searched: Search | None = None
    found: orders.Extremes | None = None
    """What that search found, or None if it was stopped."""


class BoardLab(LabController[BoardState, BoardScenario]):
    """The lab in which one Azul board is built and scored."""

    stored_as = "board lab"
    picture_name = "azul-board"
    game = "azul"
    question_kinds = ("round", "tile", "square", "floor", "lid", "ending", "bonus")
    views = MappingProxyType({SCORE: "", HEAT: N_("Heat map"), ORDER: N_("Placing order")})
    examples = examples.BOARDS

    def parse(self, text: str) -> BoardScenario:
        return BoardScenario.parse(text)

    def value(self, state: BoardState) -> Board:
        return self.parse(state.history.now).board

    def to_text(self, value: object) -> str:
        return str(make_board(value) if isinstance(value, Wall) else instance_of(value, Board, "azul.Board"))

    def to_data(self, state: BoardState) -> Data:
        settings = {
            "brush": state.brush,
            "pinned": state.earlier,
            "rounds": state.rounds,
            "claim": state.claim,
        }
        return {**super().to_data(state), **settings}

    def from_data(self, data: Data) -> BoardState:
        return replace(
            super().from_data(data),
            brush=str(data["brush"]),
            earlier=str(data["pinned"]),
            rounds=int(data["rounds"]),
            claim=str(data["claim"]),
        )

    def unselected(self, state: BoardState) -> BoardState:
        return replace(state, item="")

    def _set_score(self, state: BoardState, scenario: BoardScenario, text: str) -> BoardState:
        scored = editing.rebuilt(scenario, editing.with_score(scenario.board, text))
        return self.with_scenario(state, scored, typing="score")

    def cleared(self, scenario: BoardScenario) -> BoardScenario:
        return editing.cleared(scenario)

    def _menu(self, state: BoardState, scenario: BoardScenario) -> Row:
        def turn_over() -> BoardState:
            return self.with_scenario(state, self.parse(str(editing.turned_over(scenario.board))))

        def compare() -> BoardState:
            return replace(state, earlier=str(scenario), view=SCORE)

        other_wall = _("Use the coloured wall") if scenario.board.wall.grey else _("Use the grey wall")
        return Button("compare", _("Compare"), on_click=compare), Button(
            "side", other_wall, on_click=turn_over
        )

    def _clicked(self, state: BoardState, scenario: BoardScenario, spot: str) -> BoardState:
        if spot in BRUSHES:
            return replace(state, brush=BRUSHES[spot])
        if spot in SPACES:
            board = editing.toggle_space(scenario.board, *SPACES[spot], state.brush)
            return self.with_scenario(state, editing.rebuilt(scenario, board))
        if square := spots.read_square(spot):
            return self.with_scenario(state, editing.click_square(scenario, *square, state.brush))
        return replace(state, item="" if spot == state.item else spot)

    def due(self, state: BoardState) -> Work[BoardState] | None:
        search = _search(state, self.parse(state.history.now)) if state.view == ORDER else None
        if not search or search == state.searched or orders.effort(*search) <= _AT_ONCE:
            return None
        return Work(
            search,
            partial(orders.extremes, *search),
            lambda found: replace(state, searched=search, found=found),
            replace(state, searched=search, found=None),
        )

    def draw(self, state: BoardState, scenario: BoardScenario) -> Screen:
        if state.view == HEAT:
            screen = _heat_view(scenario)
        elif state.view == ORDER:
            screen = _order_view(state, scenario)
        else:
            screen = self._score_view(state, scenario)
        assert screen.picture
        clickable = {*SPACES, *BRUSHES, *SQUARES, *(item_spot(item.key) for item in scenario.summary())}
        return screen._replace(
            spots=Spots(
                frozenset(clickable & screen.picture.spots),
                partial(self._clicked, state, scenario),
                chosen=frozenset({drawing.brush_spot(state.brush), state.item}),
            )
        ).with_rows(more=self._menu(state, scenario))

    def _score_view(self, state: BoardState, scenario: BoardScenario) -> Screen:
        items, language = scenario.summary(), get_language()
        item = next((each for each in items if item_spot(each.key) == state.item), None)
        marks = scenario.overlays(item.key if item else "")
        earlier = self.parse(state.earlier) if state.earlier else None
        panels = [
            _board_panel(scenario, marks),
            Panel("items", items_sketch(items, earlier.summary() if earlier else (), language)),
        ]
        set_score = partial(self._set_score, state, scenario)
        rows = Rows(answers=(score_field("score", _("Score before the round"), scenario.board, set_score),))
        message = _advice(scenario)
        if earlier:
            panels.append(
                Panel("earlier", drawing.earlier_board(earlier.board, earlier.overlays(""), language))
            )
            rows = rows._replace(actions=self._comparing_buttons(state, scenario, earlier))
            message = _describe_difference(earlier, scenario)
        return Screen(Picture([panels], marks), message=_explain(item) if item else message, rows=rows)

    def _comparing_buttons(self, state: BoardState, scenario: BoardScenario, earlier: BoardScenario) -> Row:
        def swap() -> BoardState:
            return replace(self.with_scenario(state, earlier), earlier=str(scenario))

        return (
            Button("swap", _("Swap the boards"), on_click=swap),
            Button("stop comparing", _("Stop comparing"), on_click=lambda: replace(state, earlier="")),
        )


def score_field(name: str, label: str, board: Board, on_change: Callable[[str], object]) -> Field:
    """Return a field for a board's score. It is empty for 0, or the first digit typed would land beside that."""
    return Field(
        name, label, value=str(board.score or ""), placeholder="0", holds="number", on_change=on_change
    )


def _board_panel(scenario: BoardScenario, marks: Overlays) -> Panel:
    return Panel("board", drawing.editable_board(scenario.board, marks.ghosts, get_language()))


def _advice(scenario: BoardScenario) -> str:
    if scenario.board.wall.grey and scenario.board.full_lines:
        return _(
            "Each full line takes its best column. To use another, choose the line's colour under the board, "
            "then a square in its row."
        )
    return _(
        "Choose a colour under the board, then where it goes. Choose a tile again to take it off. "
        "Choose any part of the score to see why."
    )


def _explain(item: Item) -> str:
    return sentences(_("{name}: {values}.", name=item.label, values=item.figure), item.why)


def _describe_difference(earlier: BoardScenario, now: BoardScenario) -> str:
    if earlier == now:
        return _("Now change the board, and see what difference it makes.")
    pairs = zip(earlier.summary(), now.summary(), strict=True)
    changes = {new.key: signed(new.points - old.points) for old, new in pairs}
    return _(
        "Compared with the earlier board, that is {round} after the round, and {final} if the game ended now.",
        round=changes["round"],
        final=changes["final"],
    )


def _heat_view(scenario: BoardScenario) -> Screen:
    tiles = heat_map(scenario.score().after.wall)
    board = _board_panel(scenario, scenario.overlays(""))
    picture = Picture([[board._replace(sketch=drawing.with_heat(board.sketch, tiles))]])
    if not tiles:
        return Screen(picture, message=_("No square is left to fill."))
    best = ngettext("The most is {n} point.", "The most is {n} points.", max(tile.points for tile in tiles))
    return Screen(picture, message=sentences(_("Each number is what one more tile would score there."), best))


def _search(state: BoardState, scenario: BoardScenario) -> Search | None:
    """Return what the placing order is to be found for, or None if the wall is empty."""
    wall = scenario.score().after.wall
    if not wall.tiles:
        return None
    allowed = orders.possible_rounds(wall)
    return wall, min(max(state.rounds, allowed[0]), allowed[-1])


def _order_view(state: BoardState, scenario: BoardScenario) -> Screen:
    search = _search(state, scenario)
    found = state.found if search and search == state.searched else None
    if search and orders.effort(*search) <= _AT_ONCE:
        found = _quick_search(*search)
    walls = [
        Panel(name, drawing.order_wall(title, getattr(found, name, None), found.bonus if found else 0))
        for name, title in (("most", _("Most points")), ("fewest", _("Fewest points")))
    ]
    picture = Picture([[*walls, _board_panel(scenario, scenario.overlays(""))]])
    wall, rounds = search or (None, state.rounds)
    allowed = orders.possible_rounds(wall) if wall else [rounds]
    rows = Rows(
        tabs=(
            Field(
                "claim",
                _("Final score"),
                value=state.claim,
                holds="number",
                on_change=lambda text: replace(state, claim=text),
            ),
            number_menu("rounds", _("Rounds"), rounds, allowed, lambda count: replace(state, rounds=count)),
        )
    )
    if found:
        return Screen(picture, _judge(found, state.claim), orders.assumptions(rounds), rows=rows)
    if not search:
        return Screen(picture, _("The wall is empty. Put some tiles on it first."), rows=rows)
    if search != state.searched:
        return Screen(picture, _("Trying every order…"), rows=rows)
    again = Button("search", _("Search again"), on_click=lambda: replace(state, searched=None))
    return Screen(picture, _("The search was stopped."), rows=rows._replace(actions=(again,)))


def _judge(found: orders.Extremes, claim: str) -> str:
    if not claim.strip():
        return _("Type a final score, to see if it can be right.")
    try:
        return found.judge(whole_number(claim, 0, MAX_SCORE))
    except InvalidInput as error:
        return str(error)
