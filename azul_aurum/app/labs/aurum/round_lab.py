"""Aurum's round lab: the nugget, the points for each bid, and whether spending gold pays."""

from dataclasses import dataclass, replace
from functools import partial
from types import MappingProxyType

from azul_aurum.app.base.controls import Button, Choices
from azul_aurum.app.base.screen import Rows, Screen, Spots
from azul_aurum.app.base.snapshots import Data
from azul_aurum.app.labs.aurum.pad import Sides, after_click, edition_choices
from azul_aurum.app.labs.lab import SCORE, LabController, LabState
from azul_aurum.aurum import Rules, words
from azul_aurum.aurum.cards import card_name
from azul_aurum.aurum.scoring import RoundResult, SideScore
from azul_aurum.core.language import N_, _, get_language, sentences
from azul_aurum.core.overlays import split_seat
from azul_aurum.core.text import instance_of
from azul_aurum.draw.aurum.lab import bid_chart, gold_chart
from azul_aurum.draw.aurum.pad import pad_sketch
from azul_aurum.draw.lab_parts import TAB
from azul_aurum.draw.layout import Panel, Picture
from azul_aurum.teach.lab import examples
from azul_aurum.teach.lab.aurum.round import RoundScenario, describe_spending, players_for

BIDS, GOLD = "bids", "gold"


@dataclass(frozen=True)
class RoundState(LabState):
    side: int = 0
    """The side whose tab is open. It wraps round if there are now fewer sides."""
    gold: int = 0
    """Which of that side's golds it might spend. This wraps round too."""


class RoundLab(LabController[RoundState, RoundScenario]):
    """The lab in which the end of an Aurum round is built and scored."""

    stored_as = "round lab"
    picture_name = "aurum-round"
    game = "aurum"
    question_kinds = ("nugget", "points", "bid")
    views = MappingProxyType({SCORE: "", BIDS: N_("Points for each bid"), GOLD: N_("Does gold pay?")})
    examples = examples.ROUNDS

    def parse(self, text: str) -> RoundScenario:
        return RoundScenario.parse(text)

    def value(self, state: RoundState) -> RoundResult:
        return self.parse(state.history.now).result()

    def to_data(self, state: RoundState) -> Data:
        return {**super().to_data(state), "side": state.side, "gold": state.gold}

    def from_data(self, data: Data) -> RoundState:
        return replace(super().from_data(data), side=int(data["side"]), gold=int(data["gold"]))

    def to_text(self, value: object) -> str:
        if isinstance(value, SideScore):
            return str(RoundScenario((value,)))
        return str(RoundScenario(instance_of(value, RoundResult, "aurum.score_round(…)").sides))

    def cleared(self, scenario: RoundScenario) -> RoundScenario:
        return RoundScenario((SideScore(1, 0, (), scenario.overbid),) * len(scenario.sides))

    def _clicked(self, state: RoundState, scenario: RoundScenario, spot: str) -> RoundState:
        def checked(new: Sides) -> RoundScenario:
            return RoundScenario(new).checked(Rules(overbid=scenario.overbid))

        side, part = split_seat(spot)
        if part == TAB:
            return replace(state, side=side or 0, gold=0)
        return self.with_scenario(state, RoundScenario(after_click(scenario.sides, spot, checked)))

    def _set_overbid(self, state: RoundState, scenario: RoundScenario, rule: str) -> RoundState:
        return self.with_scenario(
            state, RoundScenario(tuple(side._replace(overbid=rule) for side in scenario.sides))
        )

    def draw(self, state: RoundState, scenario: RoundScenario) -> Screen:
        count = len(scenario.sides)
        at, winners = state.side % count, scenario.result().winners if count > 1 else ()
        pad = Panel("pad", pad_sketch(scenario.sides, at, tuple(scenario.names), winners, get_language()))
        side = scenario.sides[at]
        if state.view == BIDS:
            message = _(
                "Choose another bid to see its chart. The two rules differ only when you beat your bid."
            )
            screen = Screen(Picture([[Panel("chart", bid_chart(side)), pad]]), message=message)
        elif state.view == GOLD:
            screen = _gold_view(state, side, players_for(count), pad)
        else:
            points = words.describe_bid_points(side), words.describe_gold_points(side)
            screen = Screen(Picture([[pad]]), message=sentences(*(scenario.lines() or points)))
        sides = Choices(
            "sides",
            _("Players"),
            value=str(count),
            options={"2": _("Two teams"), "3": _("Three players"), "1": _("One score")},
            on_change=lambda size: self.with_scenario(state, scenario.resized(int(size))),
        )
        set_overbid = partial(self._set_overbid, state, scenario)
        # Only the pad can be clicked, since a chart's columns are too narrow for a finger.
        clickable = frozenset(spot.name for spot in pad.sketch.spots)
        return screen._replace(spots=Spots(clickable, partial(self._clicked, state, scenario))).with_rows(
            answers=(sides, edition_choices(scenario.overbid, set_overbid))
        )


def _gold_view(state: RoundState, side: SideScore, players: int, pad: Panel) -> Screen:
    """Return the chart of what spending one gold would gain. Without gold it is empty, so that the pad stays put."""
    if not (golds := sorted(set(side.gold))):
        message = _("There is no gold to spend. Choose a gold card first.")
        return Screen(Picture([[Panel("chart", gold_chart(side, None, players)), pad]]), message=message)
    gold, other = golds[state.gold % len(golds)], golds[(state.gold + 1) % len(golds)]
    label = _("Spend {gold} instead", gold=card_name(other))
    spend = Button("spend", label, on_click=lambda: replace(state, gold=state.gold + 1))
    return Screen(
        Picture([[Panel("chart", gold_chart(side, gold, players)), pad]]),
        message=describe_spending(side, gold, players),
        rows=Rows(actions=(spend,) if other != gold else ()),
    )
