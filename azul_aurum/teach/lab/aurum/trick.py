"""An Aurum scenario: one trick, and what each other card would have done."""

from contextlib import suppress
from itertools import takewhile
from typing import NamedTuple

from azul_aurum.aurum import words
from azul_aurum.aurum.cards import (
    GOLDS,
    METALS,
    SUPPLIES,
    Card,
    all_but,
    box_of,
    card_name,
    card_words,
    check_box,
    read_cards,
    write_cards,
)
from azul_aurum.aurum.rules import SIDES
from azul_aurum.aurum.scoring import read_gold
from azul_aurum.aurum.tricks import Trick, blocker, check_play, four_player_warning, judge_trick
from azul_aurum.core.errors import IllegalMove, InvalidInput, Problems
from azul_aurum.core.language import _, player_name, player_names
from azul_aurum.core.text import read_fields, read_number, tidy

_FIELDS = ("trick", "supply", "players")


class TrickScenario(NamedTuple):
    """One trick's cards in playing order, which may not yet be all of them, and the gold supply."""

    cards: tuple[Card, ...]
    players: int
    listed_supply: tuple[Card, ...] | None = None
    """The supply as it was typed, or None for a supply that lacks only the gold in the trick."""

    @staticmethod
    def parse(text: str) -> "TrickScenario":
        problems = Problems()
        fields = read_fields(tidy(text), _FIELDS, problems, bare="trick", one_word=("players",))
        if "trick" not in fields and "supply" in fields:
            # A metal leads every trick, so the first one ends a supply that was written before the cards.
            typed = card_words(fields["supply"])
            if lead := next((word for word in typed if word[0] in METALS), None):
                end = typed.index(lead)
                fields |= {"supply": " ".join(typed[:end]), "trick": " ".join(typed[end:])}
        cards: tuple[Card, ...] = ()
        supply = None
        with problems.at():
            cards = read_cards(fields.get("trick", ""))
        with problems.at("supply"):
            supply = read_gold(fields["supply"]) if "supply" in fields else None
        obvious = len(cards) if len(cards) in SIDES else max(SIDES)
        players = read_number(fields, "players", min(SIDES), max(SIDES), obvious, problems)
        with problems.at():
            scenario = TrickScenario(cards, players, supply).checked()
            if "players" in fields:
                check_box(cards + scenario.supply, players, problems)
        problems.check()
        return scenario

    def checked(self) -> "TrickScenario":
        """Return the scenario itself, or refuse it if it is impossible."""
        problems = Problems()
        if len(self.cards) > self.players:
            problems.add(
                _(
                    "A trick has one card from each of {players} players, not {count} cards.",
                    players=self.players,
                    count=len(self.cards),
                )
            )
        if GOLDS[0] in self.supply:
            problems.add(_("Gold 0 is never in the supply."))
        check_box(self.cards + self.supply, max(SIDES), problems)
        for place, card in enumerate(self.cards):
            with problems.at(player_name(place)):
                check_play(self.cards[:place], card)
        problems.check()
        return self

    @property
    def full_supply(self) -> tuple[Card, ...]:
        return all_but(SUPPLIES[self.players], self.cards)

    @property
    def supply(self) -> tuple[Card, ...]:
        return self.full_supply if self.listed_supply is None else self.listed_supply

    @property
    def is_complete(self) -> bool:
        return len(self.cards) == self.players

    @property
    def names(self) -> list[str]:
        return player_names(self.players)

    def standing(self) -> Trick:
        """Return the trick's outcome or, if it is unfinished, who is ahead so far. It must have a card."""
        return judge_trick(self.cards, self.supply)

    def outcome(self) -> Trick:
        """Return the trick's outcome, and refuse a trick that is unfinished."""
        if not self.is_complete:
            raise InvalidInput(
                _(
                    "The trick is not finished: it has {count} of its {players} cards. A trick has 3 or 4 cards, "
                    "one from each player.",
                    count=len(self.cards),
                    players=self.players,
                )
            )
        return self.standing()

    def with_card(self, place: int, card: Card) -> "TrickScenario":
        """Return the trick with a card added or swapped in, and the others as they were."""
        cards = (*self.cards[:place], card, *self.cards[place + 1 :])
        supply = self.listed_supply
        if supply is not None and cards.count(card) + supply.count(card) > SUPPLIES[max(SIDES)].count(card):
            # Gold that is played is not in the supply.
            supply = all_but(supply, [card])
        check_play(cards[:place], card)
        if rival := blocker(cards[place + 1 :], card):
            raise IllegalMove(
                "must-not-follow",
                _(
                    "After {card}, nobody could have played {later}: each metal may appear only once.",
                    card=card_name(card),
                    later=card_name(rival),
                ),
            )
        return TrickScenario(cards, self.players, supply).checked()

    def resized(self, players: int) -> "TrickScenario":
        """Return the trick for another number of players, cut off before the first card that such a game lacks."""
        return TrickScenario(tuple(takewhile(box_of(players).__contains__, self.cards[:players])), players)

    def alternatives(self, place: int) -> dict[Card, Trick]:
        """Return each card that could go in this place, with how the trick would stand if the others were unchanged."""
        found = {}
        for card in box_of(self.players).union(self.cards):
            with suppress(IllegalMove, InvalidInput):
                found[card] = self.with_card(place, card).standing()
        return found

    def lines(self) -> list[str]:
        trick = self.outcome()
        said = [words.describe_winner(trick, self.names), words.describe_lowest(trick, self.names)]
        return (
            [*said, doubt] if (doubt := four_player_warning(self.cards + self.supply, self.players)) else said
        )

    def facts(self) -> dict[str, object]:
        trick = self.outcome()
        return {
            "cards": [str(card) for card in trick.cards],
            "winner": trick.winner + 1,
            "leads": trick.lowest + 1,
            "gold": trick.gold and str(trick.gold),
        }

    def __str__(self) -> str:
        players = "" if self.is_complete else f"players={self.players}"
        supply = "" if self.supply == self.full_supply else f"supply={write_cards(self.supply) or '.'}"
        return " ".join(filter(None, [write_cards(self.cards), players, supply]))
