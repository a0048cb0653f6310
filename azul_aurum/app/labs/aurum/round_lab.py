"""Aurum's round lab: the nugget, the points for each bid, and whether spending gold pays."""

from dataclasses import dataclass, replace
from functools import partial
from types import MappingProxyType

from azul_aurum.app.base.screen import Button, Control, Menu, Rows, Screen, Spots
from azul_aurum.app.base.snapshots import Data
from azul_aurum.app.labs.aurum.pad import Sides, after_click, side_panels
from azul_aurum.app.labs.lab import LabController, LabState
from azul_aurum.app.play.aurum.options import options
from azul_aurum.aurum import Rules, words
from azul_aurum.aurum.cards import card_name
from azul_aurum.aurum.scoring import RoundResult, SideScore
from azul_aurum.core.language import N_, _, sentences
from azul_aurum.core.overlays import split_seat
from azul_aurum.core.text import instance_of
from azul_aurum.draw.aurum.lab import bid_chart, gold_chart
from azul_aurum.draw.layout import Panel, Picture
from azul_aurum.teach.lab import examples
from azul_aurum.teach.lab.aurum.round import RoundScenario, describe_spending, players_for


@dataclass(frozen=True)
class RoundState(LabState):
    side: int = 0
    """The one that the charts are about, counting round and round."""
    gold: int = 0
    """Which of its golds it might spend, counted in the same way."""


class RoundLab(LabController[RoundState, RoundScenario]):
    stored_as = "round lab"
    stem = "aurum-round"
    asks = "aurum", "nugget points bid"
    views = MappingProxyType(
        {"score": N_("Score"), "bids": N_("Points for each bid"), "gold": N_("Does gold pay?")}
    )
    examples = examples.ROUNDS

    def parse(self, text: str) -> RoundScenario:
        return RoundScenario.parse(text)

    def value(self, state: RoundState) -> RoundResult:
        return self.parse(state.history.now).result()

    def to_data(self, state: RoundState) -> Data:
        return {**super().to_data(state), "side": state.side, "gold": state.gold}

    def from_data(self, data: Data) -> RoundState:
        return replace(super().from_data(data), side=int(data["side"]), gold=int(data["gold"]))

    def written(self, value: object) -> str:
        if isinstance(value, SideScore):
            return str(RoundScenario((value,)))
        return str(RoundScenario(instance_of(value, RoundResult, "aurum.score_round(…)").sides))

    def _clicked(self, state: RoundState, scenario: RoundScenario, spot: str) -> RoundState:
        def checked(new: Sides) -> RoundScenario:
            return RoundScenario(new).checked(Rules(overbid=scenario.overbid))

        state = replace(state, side=split_seat(spot)[0] or 0)
        return self.changed(state, RoundScenario(after_click(scenario.sides, spot, checked)))

    def _set_overbid(self, state: RoundState, scenario: RoundScenario, rule: str) -> RoundState:
        return self.changed(
            state, RoundScenario(tuple(side._replace(overbid=rule) for side in scenario.sides))
        )

    def draw(self, state: RoundState, scenario: RoundScenario) -> Screen:
        count, players = len(scenario.sides), players_for(len(scenario.sides))
        at = state.side % count
        side, golds = scenario.sides[at], sorted(set(scenario.sides[at].gold))
        panels = side_panels(scenario.sides, scenario.names, scenario.result().winners if count > 1 else ())
        actions: list[Control] = []
        if state.view != "score" and count > 1:
            actions.append(
                Button(
                    "side",
                    _("Show {side}", side=scenario.names[(at + 1) % count]),
                    on_click=lambda: replace(state, side=at + 1, gold=0),
                )
            )
        if state.view == "score":
            message = sentences(*scenario.lines()) or words.describe_gold_points(side)
        elif state.view == "bids":
            panels = [panels[at], Panel("chart", bid_chart(side))]
            message = _(
                "Click another bid to see its chart, which leaves gold out. The two rules differ only above the bid."
            )
        elif golds:
            gold, other = golds[state.gold % len(golds)], golds[(state.gold + 1) % len(golds)]
            panels = [panels[at], Panel("chart", gold_chart(side, gold, players))]
            message = describe_spending(side, gold, players)
            if other != gold:
                actions.append(
                    Button(
                        "spend",
                        _("Spend {gold} instead", gold=card_name(other)),
                        on_click=lambda: replace(state, gold=state.gold + 1),
                    )
                )
        else:
            panels, message = (
                [panels[at]],
                _("This side has no gold to spend. Click a gold card to give it one."),
            )
        sizes = {"2": _("two teams"), "3": _("three players"), "1": _("one side alone")}
        actions.append(
            Menu(
                "sides",
                _("Sides"),
                value=str(count),
                options=sizes,
                on_change=lambda size: self.changed(state, scenario.resized(int(size))),
            )
        )
        actions.append(
            options()["overbid"].menu(
                "overbid", scenario.overbid, partial(self._set_overbid, state, scenario)
            )
        )
        # A chart's columns are too narrow for a finger.
        clickable = frozenset(Picture([[panel for panel in panels if panel.name != "chart"]]).spots)
        return Screen(
            Picture([panels]),
            message=message,
            spots=Spots(clickable, partial(self._clicked, state, scenario)),
            rows=Rows(actions=tuple(actions)),
        )
