"""A whole Aurum position, and how one leads to the next."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple, TypeVar

from azul_aurum.aurum.cards import GOLD, GOLDS, SUPPLIES, Card, less, plus, write_cards
from azul_aurum.aurum.dealing import Hands, check_hands, draw_hands, left_over
from azul_aurum.aurum.legality import Turn, check_move, legal_moves
from azul_aurum.aurum.memory import Memories, after_taking_back, after_trade
from azul_aurum.aurum.moves import Move, read_move
from azul_aurum.aurum.rules import SIDES, Rules, partner_of, rules_or_default, side_of
from azul_aurum.aurum.scoring import RoundResult, SideScore, award, match_winners, side_bid
from azul_aurum.aurum.tricks import Trick, judge
from azul_aurum.core.chance import dealer, seed_or_random
from azul_aurum.core.protocol import check_seats, no_deal, no_turn
from azul_aurum.core.text import whole_number

if TYPE_CHECKING:
    from azul_aurum.aurum.view import View

T = TypeVar("T")


class Game(NamedTuple):
    """An immutable position, secrets and all. Get one from `new`, `parse` or `play`."""

    phase: str
    """"bid", "change", "funded" or "give" (answering a partner), "play", "deal" or "over"."""
    to_move: int | None
    hands: Hands
    gold: Hands
    trick: tuple[Card, ...]
    leader: int
    bids: tuple[Card | None, ...]
    supply: tuple[Card, ...]
    won: tuple[int, ...]
    """Tricks won, by seat."""
    tricks: tuple[Trick, ...]
    offer: Card | None
    """The card offered in a trade. It stays in its hand until the partner answers."""
    memories: Memories
    face_up: tuple[Card, ...]
    scores: tuple[int, ...]
    round: int
    first_player: int
    """This round's start player."""
    rules: Rules
    manual: bool
    seed: int
    last_round: RoundResult | None

    @staticmethod
    def new(
        players: int = 4,
        seed: int | None = None,
        first_player: int = 0,
        rules: Rules | None = None,
        *,
        manual: bool = False,
    ) -> "Game":
        """A match at its beginning. With `manual`, it waits for each deal to be entered."""
        players, first_player = check_seats(players, first_player, SIDES)
        game = before_deal((0,) * players, 1, first_player, rules_or_default(rules))
        return game.with_dealer(manual=manual, seed=seed_or_random(seed))

    @staticmethod
    def parse(text: str, *, seed: int | None = None) -> "Game":
        """The position that `str` wrote. Later deals follow from `seed`, or else from the text."""
        from azul_aurum.aurum.notation import read_game

        return read_game(text, seed)

    @property
    def name(self) -> str:
        return "aurum"

    @property
    def players(self) -> int:
        return len(self.hands)

    @property
    def sides(self) -> tuple[tuple[int, ...], ...]:
        return SIDES[self.players]

    @property
    def is_over(self) -> bool:
        return self.phase == "over"

    @property
    def needs_deal(self) -> bool:
        return self.phase == "deal"

    @property
    def winners(self) -> tuple[int, ...]:
        return match_winners(self.scores)

    def view(self, seat: int) -> "View":
        from azul_aurum.aurum.view import view_of

        return view_of(self, whole_number(seat, 0, self.players - 1))

    def legal_moves(self) -> Sequence[Move]:
        return [] if self.to_move is None else legal_moves(self._turn(self.to_move))

    def read_move(self, move: object) -> Move:
        return read_move(move)

    def play(self, move: Move | str) -> "Game":
        """The position after a move. A pass also scores the round and, unless `manual`, deals."""
        if type(move) is not Move:
            move = read_move(move)
        seat = self.to_move
        if seat is None:
            raise no_turn(self)
        check_move(self._turn(seat), move)
        kind, card, coin = move
        if kind == "pass":
            return self._end_round()
        if kind == "keep":
            return self._ask_after(seat)
        game = self._spend(seat, coin) if coin else self
        partner = (seat + 2) % 4
        if card is None or kind == "trade":
            return game._replace(phase="give" if card else "funded", to_move=partner, offer=card)
        if kind == "play":
            return self._play_card(seat, card)
        if kind == "give":
            return self._trade(seat, card, partner)._ask_after(partner)
        game = game._lay_bid(seat, card)
        if self.phase != "bid":
            return game._ask_after(partner if self.phase == "funded" else seat)
        return game._replace(to_move=(seat + 1) % self.players) if None in game.bids else game.ask_from(0)

    def deal(self, hands: Sequence[str]) -> "Game":
        """Enter the deal of a `manual` match: a string of 12 cards for each seat."""
        if not self.needs_deal:
            raise no_deal()
        return self._dealt(check_hands(hands, self.players))

    def as_dealt(self) -> list[str]:
        return [write_cards(hand) for hand in self.hands]

    def with_dealer(self, *, manual: bool, seed: int | None = None) -> "Game":
        game = self._replace(manual=bool(manual), seed=self.seed if seed is None else seed)
        if manual or not game.needs_deal:
            return game
        return game._dealt(draw_hands(game.players, dealer(game.seed, game.round)))

    def standing(self) -> RoundResult:
        """What the round would score if it ended now. Every bid must have been laid."""
        return award(
            [
                SideScore(
                    side_bid(bid.rank for seat in side if (bid := self.bids[seat])),
                    sum(self.won[seat] for seat in side),
                    tuple(sorted(card for seat in side for card in self.gold[seat])),
                    self.rules.overbid,
                )
                for side in self.sides
            ]
        )

    def can_change(self, seat: int) -> bool:
        """Whether the seat could do anything but keep its bid."""
        return bool(self.gold[seat] and (self.hands[seat] or self._team_move(seat) == "fund"))

    def ask_from(self, place: int) -> "Game":
        """Offer a bid change to the next who could make one, `place` seats on from the leader; else begin the trick."""
        players = len(self.hands)
        for later in range(self.leader + place, self.leader + players):
            if self.can_change(later % players):
                return self._replace(phase="change", to_move=later % players)
        return self._replace(phase="play", to_move=self.leader)

    def _ask_after(self, seat: int) -> "Game":
        return self.ask_from((seat - self.leader) % len(self.hands) + 1)

    def _team_move(self, seat: int) -> str | None:
        return team_move(seat, [len(hand) for hand in self.hands], self.rules)

    def _turn(self, seat: int) -> Turn:
        phase = self.phase
        return Turn(
            phase,
            self.hands[seat],
            self.gold[seat],
            self.trick,
            self._team_move(seat) if phase == "change" else None,
        )

    def _dealt(self, hands: Hands) -> "Game":
        gold = ((GOLDS[0],) * self.rules.starting_gold,) * self.players
        return self._replace(
            phase="bid", to_move=self.first_player, hands=hands, gold=gold, face_up=left_over(hands)
        )

    def _spend(self, seat: int, coin: Card) -> "Game":
        return self._replace(
            gold=_with(self.gold, seat, less(self.gold[seat], coin)), supply=_returned(self.supply, (coin,))
        )

    def _lay_bid(self, seat: int, card: Card) -> "Game":
        hand, memories = less(self.hands[seat], card), self.memories
        if old := self.bids[seat]:
            hand, memories = plus(hand, old), after_taking_back(memories, old, seat)
        return self._replace(
            hands=_with(self.hands, seat, hand), bids=_with(self.bids, seat, card), memories=memories
        )

    def _trade(self, giver: int, given: Card, offerer: int) -> "Game":
        assert self.offer
        hands = _with(self.hands, giver, plus(less(self.hands[giver], given), self.offer))
        hands = _with(hands, offerer, plus(less(hands[offerer], self.offer), given))
        return self._replace(
            hands=hands, offer=None, memories=after_trade(self.memories, offerer, self.offer, giver, given)
        )

    def _play_card(self, seat: int, card: Card) -> "Game":
        hands, gold, cards = self.hands, self.gold, (*self.trick, card)
        if card.suit == GOLD:
            gold = _with(gold, seat, less(gold[seat], card))
        else:
            hands = _with(hands, seat, less(hands[seat], card))
        if len(cards) < len(hands):
            return Game("play", (seat + 1) % len(hands), hands, gold, cards, *self[5:])
        supply = self.supply
        trick = judge(cards, supply, self.leader)
        winner, lowest = trick.seat(trick.winner), trick.seat(trick.lowest)
        if trick.gold:
            gold, supply = _with(gold, lowest, plus(gold[lowest], trick.gold)), less(supply, trick.gold)
        won, tricks = _with(self.won, winner, self.won[winner] + 1), (*self.tricks, trick)
        supply = _returned(supply, cards)
        return Game(
            "play", lowest, hands, gold, (), lowest, self.bids, supply, won, tricks, *self[10:]
        ).ask_from(0)

    def _end_round(self) -> "Game":
        result, players = self.standing(), self.players
        scores = tuple(
            count + (side_of(seat, players) in result.winners) for seat, count in enumerate(self.scores)
        )
        if match_winners(scores):
            game = before_deal(scores, self.round, self.first_player, self.rules)._replace(phase="over")
        else:
            game = before_deal(scores, self.round + 1, (self.first_player + 1) % players, self.rules)
        return game._replace(last_round=result).with_dealer(manual=self.manual, seed=self.seed)

    def __str__(self) -> str:
        from azul_aurum.aurum.notation import write_game

        return write_game(self)

    def __repr__(self) -> str:
        return f"aurum.Game.parse({str(self)!r})"


def before_deal(nuggets: tuple[int, ...], round_number: int, first_player: int, rules: Rules) -> Game:
    """A cleared table."""
    players = len(nuggets)
    nothing = ((),) * players
    return Game(
        phase="deal",
        to_move=None,
        hands=nothing,
        gold=nothing,
        trick=(),
        leader=first_player,
        bids=(None,) * players,
        supply=SUPPLIES[players],
        won=(0,) * players,
        tricks=(),
        offer=None,
        memories=nothing,
        face_up=(),
        scores=nuggets,
        round=round_number,
        first_player=first_player,
        rules=rules,
        manual=True,
        seed=0,
        last_round=None,
    )


def team_move(seat: int, hand_sizes: Sequence[int], rules: Rules) -> str | None:
    partner = partner_of(seat, len(hand_sizes))
    if partner is None or not hand_sizes[partner]:
        return None
    return "fund" if rules.team_gold == "bid" else "trade"


def _with(items: tuple[T, ...], seat: int, item: T) -> tuple[T, ...]:
    return (*items[:seat], item, *items[seat + 1 :])


def _returned(supply: tuple[Card, ...], cards: Sequence[Card]) -> tuple[Card, ...]:
    # No metal has rank 0, so a spent gold 0 could never be taken again and is not kept.
    back = [card for card in cards if card.suit == GOLD and card.rank]
    return plus(supply, *back) if back else supply
