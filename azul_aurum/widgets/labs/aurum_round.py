"""Aurum's round lab."""

from collections.abc import Callable, Sequence
from typing import Any, ClassVar

import ipywidgets

from azul_aurum.aurum import Card, Rules, words
from azul_aurum.aurum.cards import card_name
from azul_aurum.aurum.rules import OVERBID
from azul_aurum.aurum.scoring import SideScore
from azul_aurum.core.language import N_, _, get_language, sentences
from azul_aurum.core.overlays import split_seat
from azul_aurum.draw import Picture
from azul_aurum.draw.aurum import lab as lab_cards
from azul_aurum.draw.charts import tick_spot
from azul_aurum.draw.layout import Panel
from azul_aurum.teach.lab import editing, examples
from azul_aurum.teach.lab.aurum.round import RoundScenario, describe_spending, players_for
from azul_aurum.widgets.base import Widget
from azul_aurum.widgets.labs.base import Bench, Lab
from azul_aurum.widgets.screen import Action, Screen


def after_click(sides: Sequence[SideScore], spot: str, rules: Rules) -> tuple[SideScore, ...]:
    """The sides after a click on one of their panels."""
    at, rest = split_seat(spot)
    assert at is not None
    field, value = rest.split()[0], int(rest.split()[1])
    if field == "tricks" and value == lab_cards.MANY_TRICKS:
        value = max(value, sides[at].tricks + 1)
    return editing.with_field(sides, at, field, value, rules)


def side_panels(sides: Sequence[SideScore], names: Sequence[str], winners: Sequence[int]) -> list[Panel]:
    players, language = players_for(len(sides)), get_language()
    return [
        Panel(f"side {at}", lab_cards.side_sketch(side, at, name, players, at in winners, language))
        for at, (side, name) in enumerate(zip(sides, names, strict=True))
    ]


def overbid_menu(widget: Widget, handler: Callable[[str], object]) -> Any:
    options = [(words.overbid_name(rule), rule) for rule in OVERBID]
    return widget.watch(
        ipywidgets.Dropdown(options=options, description=_("Beating the bid scores")), handler
    )


class RoundBench(Bench[RoundScenario]):
    kind = RoundScenario
    views: ClassVar = {"score": N_("Score"), "bids": N_("Points for each bid"), "gold": N_("Does gold pay?")}
    ready = examples.ROUNDS

    def __init__(self, text: str | None, show: str = "score") -> None:
        # The side that the charts are about, and the gold that it might spend.
        self.focus = 0
        self.wanted_gold: Card | None = None
        super().__init__(text, show)

    def changed(self) -> None:
        self.focus = min(self.focus, len(self.scenario.sides) - 1)

    @property
    def gold(self) -> Card | None:
        held = self.scenario.sides[self.focus].gold
        return self.wanted_gold if self.wanted_gold in held else min(held, default=None)

    def set_overbid(self, rule: str) -> None:
        self.change(RoundScenario(tuple(side._replace(overbid=rule) for side in self.scenario.sides)))

    def set_sides(self, count: int) -> None:
        self.change(self.scenario.resized(count))

    def click(self, spot: str) -> None:
        sides, rules = self.scenario.sides, Rules(overbid=self.scenario.overbid)
        seat, _rest = split_seat(spot)
        if seat is None:
            tricks = next(n for n in range(99) if tick_spot(n) == spot)
            self.change(RoundScenario(editing.with_field(sides, self.focus, "tricks", tricks, rules)))
        else:
            self.change(RoundScenario(after_click(sides, spot, rules)))
            self.focus = seat

    def press(self, action: str) -> None:
        if action == "side":
            self.focus = (self.focus + 1) % len(self.scenario.sides)
        elif action == "spend":
            self.wanted_gold = self._other_gold()
        else:
            super().press(action)

    def screen(self) -> Screen:
        scenario = self.scenario
        side, rivals = scenario.sides[self.focus], len(scenario.sides) > 1
        panels = side_panels(scenario.sides, scenario.names, scenario.result().winners if rivals else ())
        actions = [self.undo_action()]
        if self.view == "score":
            message = sentences(*scenario.lines()) or words.describe_gold_points(side)
        else:
            chart, message = self._bids(side) if self.view == "bids" else self._spending(side)
            panels = [panels[self.focus], *chart]
            if rivals:
                following = scenario.names[(self.focus + 1) % len(scenario.sides)]
                actions.append(Action("side", _("Show {side}", side=following)))
        if self.view == "gold" and (other := self._other_gold()):
            actions.append(Action("spend", _("Spend {gold} instead", gold=card_name(other))))
        picture = Picture([panels])
        return Screen(picture, message=message, actions=tuple(actions), clickable=frozenset(picture.spots))

    def _bids(self, side: SideScore) -> tuple[list[Panel], str]:
        return [Panel("chart", lab_cards.bid_chart(side))], _(
            "Click another bid to see its chart, which leaves gold out. The two rules differ only above the bid."
        )

    def _spending(self, side: SideScore) -> tuple[list[Panel], str]:
        if not (gold := self.gold):
            return [], _("This side has no gold to spend. Click a gold card to give it one.")
        players = players_for(len(self.scenario.sides))
        return [Panel("chart", lab_cards.gold_chart(side, gold, players))], describe_spending(
            side, gold, players
        )

    def _other_gold(self) -> Card | None:
        others = [card for card in self.scenario.sides[self.focus].gold if card != self.gold]
        return next((card for card in others if self.gold and card > self.gold), min(others, default=None))


class RoundLab(Lab):
    def __init__(self, text: str | None, show: str) -> None:
        bench = RoundBench(text, show)
        super().__init__(bench, "aurum-round")
        sizes = [(_("two teams"), 2), (_("three players"), 3), (_("one side alone"), 1)]
        self.sides = self.watch(ipywidgets.Dropdown(options=sizes, description=_("Sides")), bench.set_sides)
        self.overbid = overbid_menu(self, bench.set_overbid)
        self.lay_out(self.sides, self.overbid)

    def update(self, screen: Screen) -> None:
        super().update(screen)
        scenario = self.controller.scenario
        self.sides.value, self.overbid.value = len(scenario.sides), scenario.overbid


def round_lab(scenario: str | None = None, *, show: str = "score") -> RoundLab:
    """An Aurum round's "score" and nugget, the points for each of the "bids", or when spending "gold" pays."""
    return RoundLab(scenario, show)
