"""Aurum's trick lab: build a trick, and see what each other card would have done."""

from dataclasses import dataclass, replace
from functools import partial

from azul_aurum.app.base.controls import Choices
from azul_aurum.app.base.screen import Rows, Screen, Spots
from azul_aurum.app.labs.lab import LabController, LabState
from azul_aurum.aurum import Card, spots
from azul_aurum.aurum.cards import Cards, box_of, read_cards, with_cards, without_card, write_cards
from azul_aurum.aurum.rules import SIDES
from azul_aurum.aurum.tricks import Trick
from azul_aurum.core.errors import InvalidInput
from azul_aurum.core.language import _, get_language, sentences
from azul_aurum.core.overlays import NO_OVERLAYS
from azul_aurum.draw.aurum import lab as drawing
from azul_aurum.draw.layout import Panel, Picture
from azul_aurum.teach.lab import examples
from azul_aurum.teach.lab.aurum.trick import TrickScenario

DECK = {drawing.deck_spot(card): card for card in box_of(max(SIDES))}


@dataclass(frozen=True)
class TrickState(LabState):
    place: int | None = None
    """The place in the trick that a click on the deck fills. None means the first empty one, or else the last."""


class TrickLab(LabController[TrickState, TrickScenario]):
    """The lab in which one Aurum trick is built and judged."""

    stored_as = "trick lab"
    picture_name = "aurum-trick"
    game = "aurum"
    question_kinds = ("winner", "leader", "prize")
    examples = examples.TRICKS

    def parse(self, text: str) -> TrickScenario:
        return TrickScenario.parse(text)

    def value(self, state: TrickState) -> Cards:
        return Cards(self.parse(state.history.now).cards)

    def to_text(self, value: object) -> str:
        return str(value) if isinstance(value, Trick | Card) else write_cards(read_cards(value))

    def cleared(self, scenario: TrickScenario) -> TrickScenario:
        return TrickScenario((), scenario.players)

    def unselected(self, state: TrickState) -> TrickState:
        return replace(state, place=None)

    def _clicked(self, state: TrickState, scenario: TrickScenario, spot: str) -> TrickState:
        place = _place(state, scenario)
        if spot in _places(scenario):
            return replace(state, place=min(_places(scenario).index(spot), len(scenario.cards)))
        new = scenario.with_card(place, DECK[spot]) if spot in DECK else _toggle_supply_card(scenario, spot)
        # While a trick is being built, the place moves on.
        return replace(self.with_scenario(state, new), place=place if scenario.is_complete else None)

    def draw(self, state: TrickState, scenario: TrickScenario) -> Screen:
        place, language = _place(state, scenario), get_language()
        panel = Panel("trick", drawing.trick_lab_sketch(scenario, place, language))
        if scenario.is_complete:
            marks, message = spots.trick_overlays(scenario.outcome()), sentences(*scenario.lines())
        else:
            marks = NO_OVERLAYS
            message = _(
                "Choose a card for {player}. Faded cards cannot be played.", player=scenario.names[place]
            )
        return Screen(
            Picture([[panel]], marks._replace(highlight=())),
            message=message,
            spots=Spots(
                frozenset({*DECK, *_supply(scenario), *_places(scenario)}),
                partial(self._clicked, state, scenario),
                chosen=frozenset(
                    {spots.in_trick(place), *map(drawing.deck_spot, scenario.cards[place : place + 1])}
                ),
            ),
            rows=Rows(
                answers=(
                    Choices(
                        "players",
                        _("Players"),
                        value=str(scenario.players),
                        options={str(count): str(count) for count in SIDES},
                        on_change=lambda count: self._set_players(state, scenario, int(count)),
                    ),
                )
            ),
        )

    def _set_players(self, state: TrickState, scenario: TrickScenario, players: int) -> TrickState:
        return state if players == scenario.players else self.with_scenario(state, scenario.resized(players))


def _place(state: TrickState, scenario: TrickScenario) -> int:
    return min(len(scenario.cards), scenario.players - 1) if state.place is None else state.place


def _places(scenario: TrickScenario) -> list[str]:
    return [spots.in_trick(place) for place in range(scenario.players)]


def _supply(scenario: TrickScenario) -> dict[str, tuple[Card, bool]]:
    """Return each gold of a full supply by its spot, with whether this supply still has it."""
    return {drawing.supply_spot(at): shown for at, shown in enumerate(drawing.shown_supply(scenario))}


def _toggle_supply_card(scenario: TrickScenario, spot: str) -> TrickScenario:
    (card, there), supply = _supply(scenario)[spot], scenario.supply
    if not there and card in scenario.cards and supply.count(card) == scenario.full_supply.count(card):
        raise InvalidInput(_("Gold that is in the trick cannot be in the supply too."))
    return scenario._replace(
        listed_supply=without_card(supply, card) if there else with_cards(supply, card)
    ).checked()
