"""Aurum's trick lab."""

from azul_aurum.aurum import Card, spots
from azul_aurum.aurum.cards import less, plus
from azul_aurum.aurum.rules import SIDES
from azul_aurum.core.errors import InvalidInput
from azul_aurum.core.language import _, get_language, sentences
from azul_aurum.core.overlays import NO_OVERLAYS
from azul_aurum.draw import Picture
from azul_aurum.draw.aurum import lab as lab_cards
from azul_aurum.draw.layout import Panel
from azul_aurum.teach.lab import examples
from azul_aurum.teach.lab.aurum.trick import BOX, TrickScenario
from azul_aurum.widgets.labs.base import Bench, Lab
from azul_aurum.widgets.screen import Action, Screen

_DECK = {lab_cards.deck_spot(card): card for card in BOX}


class TrickBench(Bench[TrickScenario]):
    kind = TrickScenario
    ready = examples.TRICKS

    def changed(self) -> None:
        # The place in the trick that a click on the deck fills.
        self.place = min(len(self.scenario.cards), self.scenario.players - 1)

    def click(self, spot: str) -> None:
        scenario, place = self.scenario, self.place
        if spot in _DECK:
            self.change(scenario.with_card(place, _DECK[spot]))
        elif spot.startswith(spots.SUPPLY):
            card, there = self._supply()[spot]
            if (
                not there
                and card in scenario.cards
                and scenario.supply.count(card) == scenario.full_supply.count(card)
            ):
                raise InvalidInput(_("Gold that is in the trick cannot be in the supply too."))
            supply = less(scenario.supply, card) if there else plus(scenario.supply, card)
            self.change(scenario._replace(listed_supply=supply).checked())
        else:
            place = self.place = min(self._places().index(spot), len(scenario.cards))
        if scenario.is_complete:
            self.place = place

    def press(self, action: str) -> None:
        scenario = self.scenario
        if action == "clear":
            self.change(TrickScenario((), scenario.players))
        elif action == "players":
            players = self._other_size()
            self.change(TrickScenario(scenario.cards[:players], players))
        else:
            super().press(action)

    def screen(self) -> Screen:
        scenario, language = self.scenario, get_language()
        panels = [
            Panel("trick", lab_cards.trick_and_supply(scenario, language)),
            Panel("deck", lab_cards.deck_sketch(scenario, self.place, language)),
        ]
        if scenario.is_complete:
            overlays, message = spots.trick_overlays(scenario.outcome()), sentences(*scenario.lines())
        else:
            overlays = NO_OVERLAYS
            message = _(
                "Click a card for {player}. Faded cards cannot be played.", player=scenario.names[self.place]
            )
        here = scenario.cards[self.place : self.place + 1]
        return Screen(
            picture=Picture([panels], overlays._replace(highlight=())),
            message=message,
            actions=(
                self.undo_action(),
                Action("clear", _("Clear")),
                Action("players", _("{count} players", count=self._other_size())),
            ),
            clickable=frozenset({*_DECK, *self._supply(), *self._places()}),
            chosen=frozenset({spots.in_trick(self.place), *map(lab_cards.deck_spot, here)}),
        )

    def _other_size(self) -> int:
        return next(players for players in SIDES if players != self.scenario.players)

    def _places(self) -> list[str]:
        return [spots.in_trick(place) for place in range(self.scenario.players)]

    def _supply(self) -> dict[str, tuple[Card, bool]]:
        return {
            lab_cards.supply_spot(at): shown for at, shown in enumerate(lab_cards.shown_supply(self.scenario))
        }


class TrickLab(Lab):
    def __init__(self, text: str | None) -> None:
        super().__init__(TrickBench(text), "aurum-trick")
        self.lay_out()


def trick_lab(scenario: str | None = None) -> TrickLab:
    """Build an Aurum trick, and see what each other card would have done."""
    return TrickLab(scenario)
