"""The Azul lab."""

from functools import partial
from typing import ClassVar

import ipywidgets

from azul_aurum.azul import Wall, spots
from azul_aurum.azul.board import FLOOR_SIZE, MAX_SCORE
from azul_aurum.azul.rules import SIZE
from azul_aurum.azul.tiles import COLOURS, MARKER
from azul_aurum.core.language import N_, _, get_language, ngettext, sentences, signed
from azul_aurum.core.overlays import Overlays
from azul_aurum.core.text import whole_number
from azul_aurum.draw import Picture
from azul_aurum.draw.azul import lab as lab_board
from azul_aurum.draw.lab_parts import item_spot, items_sketch
from azul_aurum.draw.layout import Panel
from azul_aurum.teach.lab import editing, examples
from azul_aurum.teach.lab.azul import orders
from azul_aurum.teach.lab.azul.board import BoardScenario, heat_map
from azul_aurum.teach.lab.items import Item, compare, is_blank
from azul_aurum.widgets.controls import flow, set_visible
from azul_aurum.widgets.job import Job
from azul_aurum.widgets.labs.base import Bench, Field, Lab
from azul_aurum.widgets.screen import Action, Screen

USUAL_ROUNDS = 5
# A search no bigger than this ends before a progress bar could be seen.
_AT_ONCE = 200_000

_SPACES = {
    lab_board.space_spot(line, space): (line, space)
    for line in (*range(SIZE), None)
    for space in range(FLOOR_SIZE if line is None else line + 1)
}
_BRUSHES = {lab_board.brush_spot(colour): colour for colour in COLOURS + MARKER}
_SQUARES = {spots.square(row, column) for row in range(SIZE) for column in range(SIZE)}

Question = tuple[Wall, int]


class BoardBench(Bench[BoardScenario]):
    kind = BoardScenario
    views: ClassVar = {"score": N_("Score"), "heat": N_("Heat map"), "order": N_("Placing order")}
    ready = examples.BOARDS

    def __init__(self, text: str | None, show: str = "score") -> None:
        super().__init__(text, show)
        self.brush, self.wanted_rounds = COLOURS[0], USUAL_ROUNDS
        self.pinned: BoardScenario | None = None
        self.claim: int | None = None
        self.found: tuple[Question, orders.Extremes] | None = None
        self.searching = False

    def changed(self) -> None:
        self.item = ""

    @property
    def wall(self) -> Wall:
        """With this round's tiles on it."""
        return self.scenario.score().after.wall

    @property
    def question(self) -> Question | None:
        """The search that this view needs."""
        if self.view != "order" or not self.wall.tiles:
            return None
        allowed = orders.possible_rounds(self.wall)
        return self.wall, min(max(self.wanted_rounds, allowed[0]), allowed[-1])

    @property
    def extremes(self) -> orders.Extremes | None:
        """The answer to `question`, if it is known or quick to find."""
        if not (question := self.question):
            return None
        if not (self.found and self.found[0] == question) and orders.effort(*question) <= _AT_ONCE:
            self.found = question, orders.extremes(*question)
        return self.found[1] if self.found and self.found[0] == question else None

    def set_claim(self, text: str) -> None:
        # A verdict on the claim before must not outlive a claim that is refused.
        self.claim = None
        if text.strip():
            self.claim = whole_number(text, 0, MAX_SCORE)

    def click(self, spot: str) -> None:
        if spot in _BRUSHES:
            self.brush = _BRUSHES[spot]
        elif spot in _SPACES:
            self.change(editing.at_space(self.scenario, *_SPACES[spot], self.brush))
        elif square := spots.read_square(spot):
            self.change(editing.at_square(self.scenario, *square, self.brush))
        else:
            self.item = "" if spot == self.item else spot

    def press(self, action: str) -> None:
        if action == "pin":
            self.pinned, self.view = None if self.pinned else self.scenario, "score"
        elif action == "swap" and self.pinned:
            pinned, self.pinned = self.pinned, self.scenario
            self.change(pinned)
        elif action in ("clear", "side"):
            self.change((editing.cleared if action == "clear" else editing.turned_over)(self.scenario))
        else:
            super().press(action)

    def screen(self) -> Screen:
        items = self.scenario.items()
        item = next(
            (each for each in items if self.view == "score" and item_spot(each.key) == self.item), None
        )
        overlays, language = self.scenario.overlays(item.key if item else ""), get_language()
        if self.view == "score":
            beside, message = self._score(items, item)
        else:
            beside, message = self._heat() if self.view == "heat" else self._order()
        board = Panel("board", lab_board.editable_board(self.scenario.board, overlays.ghosts, language))
        grey = self.scenario.board.wall.grey
        actions = [
            self.undo_action(),
            Action("clear", _("Clear")),
            Action("side", _("Coloured wall") if grey else _("Grey wall")),
            Action("pin", _("Unpin") if self.pinned else _("Pin to compare")),
        ]
        if self.pinned:
            actions.append(Action("swap", _("Swap with pinned")))
        return Screen(
            picture=Picture([[board, *beside]], overlays if self.view == "score" else Overlays()),
            message=message,
            actions=tuple(actions),
            clickable=frozenset({*_SPACES, *_BRUSHES, *_SQUARES, *(item_spot(each.key) for each in items)}),
            chosen=frozenset({lab_board.brush_spot(self.brush), self.item}),
        )

    def _score(self, items: list[Item], item: Item | None) -> tuple[list[Panel], str]:
        language, height = get_language(), lab_board.HEIGHT
        if not self.pinned:
            shown = tuple(each for each in items if not is_blank(each))
            return [Panel("items", items_sketch(shown, height, language))], _explained(item) or self._advice()
        rows = compare(self.pinned.items(), items)
        panels = [
            Panel("items", items_sketch(tuple(rows), height, language)),
            Panel("pinned", lab_board.pinned_board(self.pinned.board, self.pinned.overlays(""), language)),
        ]
        if self.pinned == self.scenario:
            return panels, _explained(item) or _(
                "Pinned. Now change the board, and see what difference it makes."
            )
        changes = {row.now.key: signed(row.change) for row in rows}
        return panels, _explained(item) or _(
            "Against the pinned board: {round} after the round, and {final} if the game ended now.",
            round=changes["round"],
            final=changes["final"],
        )

    def _advice(self) -> str:
        board = self.scenario.board
        if board.wall.grey and board.full_lines:
            return _(
                "Each full line takes its best column. To choose another, pick that line's colour under the "
                "board, then click a square in its wall row."
            )
        return _(
            "Click a wall square to add or remove a tile. For a line or the floor, pick a tile under the board "
            "and click as far as it should fill. Click a row of the score to see why."
        )

    def _heat(self) -> tuple[list[Panel], str]:
        tiles = tuple(heat_map(self.wall))
        panel = Panel("heat", lab_board.heat_wall(self.wall, tiles, get_language()))
        if not tiles:
            return [panel], _("No square is left to fill.")
        best = ngettext("The most is {n} point.", "The most is {n} points.", max(t.points for t in tiles))
        what = _("Each number is what one more tile would score there, after the full lines have been tiled.")
        return [panel], sentences(what, best)

    def _order(self) -> tuple[list[Panel], str]:
        found, question = self.extremes, self.question
        panels = [
            Panel(name, lab_board.order_wall(title, getattr(found, name, None), found.bonus if found else 0))
            for name, title in (("most", _("Most points")), ("fewest", _("Fewest points")))
        ]
        if not question:
            return panels, _("The wall is empty. Put some tiles on it first.")
        if not found:
            return panels, _("Trying every order…") if self.searching else _("The search was stopped.")
        verdict = "" if self.claim is None else found.judge(self.claim)
        return panels, sentences(verdict, orders.assumptions(question[1]))


def _explained(item: Item | None) -> str:
    return _("{place}: {problem}", place=item.label, problem=item.why or item.figure) if item else ""


class AzulLab(Lab):
    def __init__(self, text: str | None, show: str) -> None:
        bench = BoardBench(text, show)
        super().__init__(bench, "azul-board")
        self.score = Field(
            self, _("Score before the round"), lambda: str(bench.scenario.board.score), self._set_score
        )
        self.claim = Field(self, _("Claimed final score"), lambda: "", bench.set_claim)
        self.rounds = ipywidgets.Dropdown(description=_("Rounds"))
        self.watch(self.rounds, partial(setattr, bench, "wanted_rounds"))
        self.job, self._asked = Job(self), None
        self.again = self.button(_("Search again"), partial(setattr, self, "_asked", None), primary=True)
        self._order_controls = flow(self.rounds, self.claim.add_class("aa-number"), self.again, self.job)
        self.lay_out(self.score.add_class("aa-number"), self._order_controls)

    def _set_score(self, text: str) -> None:
        self.controller.change(editing.with_score(self.controller.scenario, text))

    def refresh(self, refusal: str = "") -> None:
        bench = self.controller
        due = None if bench.extremes else bench.question
        fresh, self._asked = due != self._asked, due
        if fresh:
            self.job.cancel()
        bench.searching = bool(due) and (fresh or self.job.running)
        super().refresh(refusal)
        if due and fresh:
            self.job.start(
                partial(orders.extremes, *due), lambda found: setattr(bench, "found", (due, found))
            )

    def update(self, screen: Screen) -> None:
        super().update(screen)
        bench = self.controller
        self.score.follow()
        self.claim.follow()
        set_visible(self.score, bench.view != "order")
        set_visible(self._order_controls, bool(question := bench.question))
        set_visible(self.again, bool(self._asked) and not bench.searching)
        if question:
            self.rounds.options = tuple(orders.possible_rounds(question[0]))
            self.rounds.value = question[1]


def azul_lab(scenario: str | None = None, *, show: str = "score") -> AzulLab:
    """Build any board and see its "score" itemised, its "heat" map, or the best and worst placing "order"."""
    return AzulLab(scenario, show)
