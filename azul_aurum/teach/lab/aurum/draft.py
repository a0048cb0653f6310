"""An Aurum table as far as someone has copied it. Nobody at a real table knows every card, so the rest is guessed."""

import re
from collections.abc import Collection, Mapping
from dataclasses import replace
from functools import lru_cache
from random import Random
from typing import NamedTuple

from azul_aurum.aurum import Card, Cards, Game, Rules, View
from azul_aurum.aurum.cards import DECKS, all_but, box_of, check_box, with_cards, write_cards
from azul_aurum.aurum.dealing import read_hand
from azul_aurum.aurum.memory import KnownCard, recall
from azul_aurum.aurum.notation import read_pieces, seed_of, write_game
from azul_aurum.aurum.rules import BID, CHANGE, GIVE, HAND_SIZE, PLAY
from azul_aurum.aurum.view import bids_face_down
from azul_aurum.core.chance import draw_from
from azul_aurum.core.errors import InvalidInput, Problems
from azul_aurum.core.language import _, ngettext, player_name
from azul_aurum.core.text import whole_number
from azul_aurum.teach.lab.drafts import Filled

_OPTIONAL = ("round", "first", "leader", "phase", "turn")
_USUAL_BID = 3


class TableDraft(NamedTuple):
    """What someone has said about an Aurum table, which may not yet make a position. It is a `drafts.Draft`."""

    table: Game
    given: Mapping[str, str]
    """The optional fields that were said, such as the round and the leader."""
    played: tuple[Card, ...]
    """Metals that are known to have gone in earlier tricks."""
    sizes: tuple[int | None, ...]
    """How many cards each seat's hand has, or None where that was not said."""

    @staticmethod
    @lru_cache(maxsize=16)
    def parse(text: str) -> "TableDraft":
        """Read a position's text, which may also have `played=B1 C4` and `cards=7/./8/7`."""
        problems = Problems()
        table, fields = read_pieces(text, problems, "played", "cards")
        with problems.at("played"):
            played = read_hand(fields.get("played", ""))
        with problems.at("cards"):
            sizes = _read_sizes(fields.get("cards", ""), table.players)
        problems.check()
        given = {name: fields[name].lower() for name in _OPTIONAL if name in fields}
        draft = TableDraft(table._replace(manual=False), given, played, sizes)
        check_box(draft.metals, table.players, problems)
        problems.check()
        return draft

    @staticmethod
    def empty(players: int, rules: Rules) -> "TableDraft":
        """Return a draft with nothing on the table but the starting gold."""
        table = Game.new(players, 0, 0, rules)._replace(hands=((),) * players, face_up=())
        return TableDraft(table, {}, (), (None,) * players)

    @staticmethod
    def from_game(game: Game, seats: Collection[int]) -> "TableDraft":
        """Return a draft of what these seats know between them. No other hand card or face-down bid gets into it."""
        if game.needs_deal:
            game, seats = game.with_dealer(manual=False), ()
        known = [seen for seat in seats for seen in recall(game.glimpses, seat)]
        hands = tuple(
            tuple(card for card in hand if seat in seats or (card, (seat,)) in known)
            for seat, hand in enumerate(game.hands)
        )
        bids = [None if bids_face_down(game) and s not in seats else bid for s, bid in enumerate(game.bids)]
        offer = game.offer if ((game.to_move or 0) + 2) % 4 in seats else None
        whole = TableDraft.parse(str(game))
        table = whole.table._replace(hands=hands, bids=tuple(bids), offer=offer)
        seen = whole._replace(table=table, played=whole.unplaced)
        sizes = (len(hand) if len(hand) != seen.hand_size(s) else None for s, hand in enumerate(game.hands))
        return seen._replace(sizes=tuple(sizes))

    @property
    def metals(self) -> list[Card]:
        """All the metals that have been given a place."""
        table = self.table
        held = [card for hand in table.hands for card in hand]
        cards = [*held, *filter(None, table.bids), *table.trick, *table.face_up, *self.played]
        return [card for card in cards if not card.is_gold]

    @property
    def unplaced(self) -> tuple[Card, ...]:
        return all_but(DECKS[self.table.players], self.metals)

    def with_parts(self, **parts: object) -> "TableDraft":
        """Return the draft with other `parts` in its table, checked as typed text is. The turn is worked out again."""
        table = self.table._replace(offer=None, **parts)  # type: ignore[arg-type]
        given = {**self.given, "turn": "", "phase": CHANGE if self.may_change else ""}
        return TableDraft.parse(str(self._replace(table=table, given=given)))

    def with_fields(self, **fields: str) -> "TableDraft":
        """Return the draft with some optional fields set."""
        return self._replace(given={**self.given, **fields}).with_parts()

    @property
    def may_change(self) -> bool:
        """Whether bids may still be changed before the coming trick."""
        return self.given.get("phase") == CHANGE

    def without(self, card: Card) -> "TableDraft":
        """Return the draft with a metal taken from wherever it lies. A trick loses the cards after it too."""
        table = self.table
        return self._replace(played=all_but(self.played, [card])).with_parts(
            hands=tuple(all_but(hand, [card]) for hand in table.hands),
            bids=tuple(None if bid == card else bid for bid in table.bids),
            trick=table.trick[: table.trick.index(card)] if card in table.trick else table.trick,
            face_up=all_but(table.face_up, [card]),
        )

    def resized(self, players: int) -> "TableDraft":
        """Return the draft for another number of players.

        It loses the cards that such a game lacks, and whatever depends on who sits where.
        """
        table, box = self.table, box_of(players)
        new = TableDraft.empty(players, table.rules)

        def kept(cards: tuple[Card, ...]) -> tuple[Card, ...]:
            return tuple(card for card in cards if card in box)

        return new._replace(played=kept(self.played)).with_parts(
            hands=(*map(kept, table.hands), ())[:players],
            bids=(*(bid if bid in box else None for bid in table.bids), None)[:players],
            gold=(*map(kept, table.gold), new.table.gold[0])[:players],
            won=(*table.won, 0)[:players],
        )

    @property
    def author(self) -> int:
        """The seat of whoever is copying the table, taken to be the one whose hand has most cards given."""
        hands = self.table.hands
        return max(range(len(hands)), key=lambda seat: len(hands[seat]))

    @property
    def is_bidding(self) -> bool:
        table = self.table
        if self.given.get("phase") == BID:
            return True
        return not (table.trick or any(table.won) or self.played or table.bids[self.author])

    @property
    def leader(self) -> int:
        """The seat that leads. If that was not said and only one hand was given, it makes it that hand's turn."""
        table = self.table
        if "leader" in self.given or "first" in self.given or sum(map(bool, table.hands)) != 1:
            return table.leader
        before = list(filter(None, table.bids)) if self.is_bidding else table.trick
        return (self.author - len(before)) % table.players

    @property
    def bidders(self) -> list[int]:
        """The seats that have laid a bid, whether or not it was given."""
        table = self.table
        order = [(self.leader + place) % table.players for place in range(table.players)]
        if not self.is_bidding:
            return order
        if (turn := self.given.get("turn")) in [str(seat + 1) for seat in order]:
            return order[: order.index(int(turn or 0) - 1)]
        if sum(map(bool, table.hands)) == 1:
            return order[: order.index(self.author)]
        return order[: max((place + 1 for place, seat in enumerate(order) if table.bids[seat]), default=0)]

    def hand_size(self, seat: int) -> int:
        """Return how many cards a seat's hand has.

        If that was not said, it is what would be left had the seat played no gold. When every hand has been given, each
        is taken as it is.
        """
        table, size = self.table, self.sizes[seat]
        if size is None:
            place = (seat - self.leader) % table.players
            gone = sum(table.won) + sum(not card.is_gold for card in table.trick[place : place + 1])
            has_bid = bool(table.bids[seat]) or seat in self.bidders
            size = 0 if all(table.hands) else HAND_SIZE - has_bid - gone
        return max(size, len(table.hands[seat]))

    def filled(self) -> Filled[Game]:
        """Guess the missing bids and hand cards, and return a whole position with a list of those guesses."""
        table, rng, pile = self.table, Random(seed_of(self)), list(self.unplaced)
        unbid = [seat for seat in sorted(self.bidders) if not table.bids[seat]]
        lacking = [self.hand_size(seat) - len(hand) for seat, hand in enumerate(table.hands)]
        if (needed := len(unbid) + sum(lacking)) > len(pile):
            raise InvalidInput(
                _(
                    "The hands and bids need {needed} more cards, but only {left} are left. "
                    "Check the tricks won, and the cards that have gone.",
                    needed=needed,
                    left=len(pile),
                )
            )
        bids = list(table.bids)
        for seat in unbid:
            bids[seat] = bid = min(pile, key=lambda card: (abs(card.rank - _USUAL_BID), rng.random()))
            pile.remove(bid)
        hands = [
            with_cards(hand, *draw_from(pile, n, rng)) for hand, n in zip(table.hands, lacking, strict=True)
        ]
        spare = [*table.face_up, *draw_from(pile, len(pile), rng), *self.played]
        face_up = tuple(spare[: len(DECKS[table.players]) - HAND_SIZE * table.players])
        game = self._read_by_engine(table._replace(hands=tuple(hands), bids=tuple(bids), face_up=face_up))
        guesses = [_("{player}'s bid", player=player_name(seat)) for seat in unbid]
        if any(lacking):
            guesses.append(ngettext("{n} random hand card", "{n} random hand cards", sum(lacking)))
            if gone := len(self.unplaced) - needed:
                guesses.append(ngettext("{n} card that has gone", "{n} cards that have gone", gone))
        if "leader" not in self.given:
            guesses.append(_("{player} going first", player=player_name(self.leader)))
        return Filled(game, tuple(guesses), self.author, open_hands=not any(lacking))

    def _read_by_engine(self, table: Game) -> Game:
        """Have the engine read the filled table, which works out the phase and turn, and refuses what is impossible."""
        fields = {
            "round": 1 + sum(table.scores[side[0]] for side in table.sides),
            "first": self.leader + 1,
            "phase": "",
            "turn": "",
            **{name: value for name, value in self.given.items() if value},
            "leader": self.leader + 1,
        }
        if None in table.bids:
            fields["first"] = fields["leader"]
        if fields["phase"] == GIVE and not table.offer:
            giver = whole_number(fields["turn"], 1, table.players) - 1
            table = table._replace(offer=next(iter(table.hands[(giver + 2) % table.players]), None))
        if not self.may_change or fields["turn"]:
            return Game.parse(write_game(table, **fields))
        game = Game.parse(write_game(table, **fields | {"phase": ""}))
        return game.ask_from(0) if game.phase == PLAY and not game.trick else game

    def view_without_guesses(self, game: Game, seat: int) -> View:
        """Return a seat's view of the filled position, in which a card that was only guessed may be anywhere."""
        hands = self.table.hands
        known = [KnownCard(card, (s,)) for s, hand in enumerate(hands) if s != seat for card in hand]
        unseen = Cards(with_cards(self.unplaced, *(seen.card for seen in known)))
        return replace(game.view(seat), hand=Cards(hands[seat]), unseen=unseen, known=tuple(known))

    def __str__(self) -> str:
        sizes = "/".join("." if size is None else str(size) for size in self.sizes)
        fields = {name: self.given.get(name, "") for name in _OPTIONAL}
        return write_game(
            self.table, **fields, played=write_cards(self.played), cards=sizes.strip("./") and sizes
        )


def _read_sizes(text: str, players: int) -> tuple[int | None, ...]:
    words = re.findall(r"[^\s,/]+", text) or ["."] * players
    if len(words) != players:
        raise InvalidInput(
            _("This game has {players} players, not {count}.", players=players, count=len(words))
        )
    return tuple(None if word == "." else whole_number(word, 0, HAND_SIZE) for word in words)
