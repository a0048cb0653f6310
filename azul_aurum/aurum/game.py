"""A whole Aurum position, and how one leads to the next."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple

from azul_aurum.aurum.cards import GOLD, GOLDS, SUPPLIES, Card, with_cards, without_card, write_cards
from azul_aurum.aurum.dealing import Hands, check_hands, draw_hands, left_over
from azul_aurum.aurum.legality import check_move, legal_moves, team_move_of
from azul_aurum.aurum.memory import EVERYONE, Glimpse, trade_glimpses
from azul_aurum.aurum.moves import MOVES, Move, read_move
from azul_aurum.aurum.rules import (
    BID,
    CHANGE,
    DEAL,
    FUNDED,
    GIVE,
    HAND_SIZE,
    OVER,
    PLAY,
    SIDES,
    Phase,
    Rules,
    rules_or_default,
    side_of,
)
from azul_aurum.aurum.scoring import (
    RoundResult,
    SideScore,
    award_nugget,
    match_winners,
    side_bid,
    too_many_tricks,
    too_many_zeros,
    too_much_gold,
)
from azul_aurum.aurum.tricks import Trick, judge_trick
from azul_aurum.core.chance import round_rng, seed_or_random
from azul_aurum.core.errors import refuse, with_place
from azul_aurum.core.language import player_name
from azul_aurum.core.protocol import check_seats, no_deal_error, no_turn_error
from azul_aurum.core.text import whole_number, yes_or_no
from azul_aurum.core.values import build, replaced

if TYPE_CHECKING:
    from azul_aurum.aurum.view import View


class Game(NamedTuple):
    """An immutable position of Aurum, secrets and all. Get one from `new` or `parse`, and go on with `play`.

    By seat it has `hands`, `bids`, `gold`, tricks `won`, and nuggets as `scores`. On the table are the `trick`
    so far with its `leader`, the finished `tricks`, the `supply` and the `face_up` cards. `phase` is "bid",
    "change", "funded", "give", "play", "deal" or "over". `to_move` is a seat, or None. It also has `round`,
    `first_player`, `rules`, and the `last_round` itemised.

    >>> len(aurum.Game.new().hands[0])
    12
    """

    phase: str
    """A `Phase`, though its plain string will do."""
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
    glimpses: tuple[Glimpse, ...]
    """The cards that players have seen go into hands this round, from which a view says what its seat knows."""
    offer: Card | None
    """The card offered in a trade. It stays in its hand until the partner answers."""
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
        """Start a match for 3 or 4 `players`, of whom seat `first_player` moves first.

        The same whole number as `seed` gives the same deals. `rules` is an `aurum.Rules`. With `manual`, the match
        waits for each deal to be entered.

        >>> aurum.Game.new(players=3, seed=1).phase
        'bid'
        """
        players, first_player = check_seats(players, first_player, SIDES)
        game = before_deal((0,) * players, 1, first_player, rules_or_default(rules))
        return game.with_dealer(manual=yes_or_no(manual or False, "manual"), seed=seed_or_random(seed))

    @staticmethod
    def parse(text: str, *, seed: int | None = None) -> "Game":
        """Read a position from a `text` such as `str(game)`: the table's fields, then each player's after a |.

        Later deals follow from a whole number as `seed`, or else from the text.

        >>> aurum.Game.parse("trick=C4 | bid=B2 | hand=S9 C2 bid=P3 | hand=P1 bid=S1").to_move
        1
        """
        from azul_aurum.aurum.notation import read_game

        game = read_game(text, seed)
        refuse(game.overcounts())
        return game

    @property
    def name(self) -> str:
        return "aurum"

    @property
    def players(self) -> int:
        """The number of players."""
        return len(self.hands)

    @property
    def sides(self) -> tuple[tuple[int, ...], ...]:
        """The seats that score together: two teams, or three players alone."""
        return SIDES[self.players]

    @property
    def is_over(self) -> bool:
        """Whether the match has ended."""
        return self.phase == OVER

    @property
    def needs_deal(self) -> bool:
        """Whether a manual match is waiting for `deal`."""
        return self.phase == DEAL

    @property
    def winners(self) -> tuple[int, ...]:
        """The seats of the winners. It is empty until the match is over."""
        return match_winners(self.scores)

    def view(self, seat: int) -> "View":
        """Return all that a `seat`, from 0, may know. This is what a bot is given.

        >>> aurum.Game.new().view(1).hand_sizes
        (12, 12, 12, 12)
        """
        from azul_aurum.aurum.view import view_of

        return view_of(self, whole_number(seat, 0, self.players - 1))

    def legal_moves(self) -> Sequence[Move]:
        """Return every move that can be played now, always in the same order.

        >>> aurum.Game.parse("trick=C4 | bid=B2 | hand=S9 C2 bid=P3 | hand=P1 bid=S1").legal_moves()
        [<Move S9>]
        """
        phase, seat, hands, gold, trick = self[:5]
        if seat is None:
            return []
        return legal_moves(
            phase, hands[seat], gold[seat], trick, self._team_move(seat) if phase == CHANGE else None
        )

    def read_move(self, move: object) -> Move:
        return read_move(move)

    def play(self, move: Move | str) -> "Game":
        """Return the position after a `move`: one of `legal_moves()`, or its text.

        That is like "C7", "bid C3", "keep", "rebid G0 S4", "swap G0 S4" or "pass". The house rules for partners
        add "fund G0", "trade G0 S4" and "give Z2".
        A pass also scores the round and, unless the match is manual, deals.

        >>> aurum.Game.parse("trick=C4 | bid=B2 | hand=S9 C2 bid=P3 | hand=P1 bid=S1").play("S9").trick
        (<Card C4>, <Card S9>)
        """
        try:
            move = MOVES[move]
        except (KeyError, TypeError):
            move = read_move(move)
        phase, seat, hands, gold, trick = self[:5]
        if seat is None:
            raise no_turn_error(self)
        kind, card, coin = move
        with_partner = self._team_move(seat) if phase == CHANGE else None
        check_move(move, phase, hands[seat], gold[seat], trick, with_partner)
        if card and kind == "play":
            return self._play_card(seat, card)
        if kind == "pass":
            return self._end_round()
        if kind == "keep":
            return self._ask_after(seat)
        partner = (seat + 2) % 4
        if card and kind == "give":
            return self._trade(seat, card, partner)._ask_after(partner)
        if card is None or kind == "trade":
            game = self._change_bid(seat, None, coin, seat)
            return game._replace(phase=GIVE if card else FUNDED, to_move=partner, offer=card)
        game = self._change_bid(seat, card, coin, partner if kind == "swap" else seat)
        if phase != BID:
            return game._ask_after(partner if phase == FUNDED else seat)
        return game._with_turn(BID, (seat + 1) % len(hands)) if None in game.bids else game.ask_from(0)

    def deal(self, hands: Sequence[str]) -> "Game":
        """Enter the deal of a manual match. `hands` has a string of 12 cards for each seat.

        >>> hands = [" ".join(map(str, hand)) for hand in aurum.Game.new().hands]
        >>> aurum.Game.new(manual=True).deal(hands).phase
        'bid'
        """
        if not self.needs_deal:
            raise no_deal_error()
        return self._dealt(check_hands(hands, self.players))

    def as_dealt(self) -> list[str]:
        return [write_cards(hand) for hand in self.hands]

    def overcounts(self) -> list[str]:
        held = sum(map(len, (*self.hands, *self.gold, self.trick))) - self.bids.count(None)
        found = too_many_tricks(sum(self.won), held, self.players, self.rules)
        # A position may leave out tricks that do not matter, so short hands count as a sign of more.
        gone = [HAND_SIZE - 1 - len(hand) for hand in self.hands if hand]
        if not found and (gone or any(self.won)):
            found += too_much_gold(sum(self.gold, self.trick), max([sum(self.won), *gone]))
        for seat, gold in enumerate(self.gold):
            place = (seat - self.leader) % self.players
            problems = too_many_zeros(gold + self.trick[place : place + 1], 1)
            found += [with_place(player_name(seat), problem) for problem in problems]
        return found

    def with_dealer(self, *, manual: bool, seed: int | None = None) -> "Game":
        game = self._replace(manual=bool(manual), seed=self.seed if seed is None else seed)
        if manual or not game.needs_deal:
            return game
        return game._dealt(draw_hands(game.players, round_rng(game.seed, game.round)))

    def standing(self) -> RoundResult:
        """Return what the round would score if it ended now. Every bid must have been laid."""
        return award_nugget(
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
        """Return whether the seat could do anything between tricks but keep its bid."""
        return bool(self.gold[seat] and (self.hands[seat] or self._team_move(seat) == "fund"))

    def ask_from(self, place: int) -> "Game":
        """Give the turn to the next seat that could change a bid or, if there is none, begin the trick.

        The search starts `place` seats on from the leader.
        """
        gold, leader = self.gold, self.leader
        for later in range(leader + place, leader + len(gold)):
            seat = later % len(gold)
            if gold[seat] and self.can_change(seat):
                return self._with_turn(CHANGE, seat)
        return self._with_turn(PLAY, leader)

    def _with_turn(self, phase: Phase, seat: int) -> "Game":
        return build(Game, (phase, seat) + self[2:])

    def _ask_after(self, seat: int) -> "Game":
        """Go on offering bid changes, from the seat after this one."""
        return self.ask_from((seat - self.leader) % len(self.hands) + 1)

    def _team_move(self, seat: int) -> str | None:
        """Return the kind of move that this seat may make for its partner, if there is one."""
        hands = self.hands
        return team_move_of(self.rules, len(hands[seat - 2]) if len(hands) == 4 else None)

    def _dealt(self, hands: Hands) -> "Game":
        gold = ((GOLDS[0],) if self.rules.starting_gold else (),) * self.players
        return self._replace(
            phase=BID, to_move=self.first_player, hands=hands, gold=gold, face_up=left_over(hands)
        )

    def _change_bid(self, seat: int, card: Card | None, coin: Card | None, bidder: int) -> "Game":
        """Spend a seat's gold, lay one of its cards as the bid of `bidder`, or both.

        The old bid card goes into the hand that the new one came from, and everyone sees it go there.
        """
        phase, _seat, hands, gold, trick, leader, bids, supply, won, tricks, glimpses = self[:11]
        if coin:
            gold, supply = replaced(gold, seat, without_card(gold[seat], coin)), _returned(supply, (coin,))
        if card:
            hand = without_card(hands[seat], card)
            if old := bids[bidder]:
                hand, glimpses = with_cards(hand, old), (*glimpses, (old, (seat,), EVERYONE))
            hands, bids = replaced(hands, seat, hand), replaced(bids, bidder, card)
        return build(
            Game, (phase, seat, hands, gold, trick, leader, bids, supply, won, tricks, glimpses) + self[11:]
        )

    def _trade(self, giver: int, given: Card, offerer: int) -> "Game":
        """Swap the offered card for the one that the partner gives in return."""
        assert self.offer
        hands = replaced(self.hands, giver, with_cards(without_card(self.hands[giver], given), self.offer))
        hands = replaced(hands, offerer, with_cards(without_card(hands[offerer], self.offer), given))
        glimpses = self.glimpses + trade_glimpses(offerer, self.offer, giver, given)
        return self._replace(hands=hands, offer=None, glimpses=glimpses)

    def _play_card(self, seat: int, card: Card) -> "Game":
        """Add a card to the trick. If that completes it, settle the trick and start offering bid changes."""
        hands, gold, cards = self.hands, self.gold, (*self.trick, card)
        if card.suit == GOLD:
            gold = replaced(gold, seat, without_card(gold[seat], card))
        else:
            hands = replaced(hands, seat, without_card(hands[seat], card))
        if len(cards) < len(hands):
            return build(Game, (PLAY, (seat + 1) % len(hands), hands, gold, cards) + self[5:])
        supply = self.supply
        trick = judge_trick(cards, supply, self.leader)
        winner, lowest = trick.seat(trick.winner), trick.seat(trick.lowest)
        if trick.gold:
            gold, supply = (
                replaced(gold, lowest, with_cards(gold[lowest], trick.gold)),
                without_card(supply, trick.gold),
            )
        won, tricks = replaced(self.won, winner, self.won[winner] + 1), (*self.tricks, trick)
        supply = _returned(supply, cards)
        game = build(
            Game, (PLAY, lowest, hands, gold, (), lowest, self.bids, supply, won, tricks) + self[10:]
        )
        return game.ask_from(0)

    def _end_round(self) -> "Game":
        """Award the round's nugget, and then end the match or set up the next round."""
        result, players = self.standing(), self.players
        scores = tuple(
            count + (side_of(seat, players) in result.winners) for seat, count in enumerate(self.scores)
        )
        if match_winners(scores):
            game = before_deal(scores, self.round, self.first_player, self.rules)._replace(phase=OVER)
        else:
            game = before_deal(scores, self.round + 1, (self.first_player + 1) % players, self.rules)
        return game._replace(last_round=result).with_dealer(manual=self.manual, seed=self.seed)

    def __str__(self) -> str:
        from azul_aurum.aurum.notation import write_game

        return write_game(self)

    def __repr__(self) -> str:
        return f"aurum.Game.parse({str(self)!r})"


def before_deal(nuggets: tuple[int, ...], round_number: int, first_player: int, rules: Rules) -> Game:
    """Return a cleared table that is waiting for a round to be dealt."""
    players = len(nuggets)
    nothing = ((),) * players
    return Game(
        phase=DEAL,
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
        glimpses=(),
        face_up=(),
        scores=nuggets,
        round=round_number,
        first_player=first_player,
        rules=rules,
        manual=True,
        seed=0,
        last_round=None,
    )


def _returned(supply: tuple[Card, ...], cards: Sequence[Card]) -> tuple[Card, ...]:
    """Return the supply with any gold among these cards put back."""
    # No metal has rank 0, so a spent gold 0 could never be taken again and is not kept.
    back = [card for card in cards if card.suit == GOLD and card.rank]
    return with_cards(supply, *back) if back else supply
