"""What one Aurum player knows, and guessing the rest."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from random import Random

from azul_aurum.aurum.cards import DECKS, Card, Cards
from azul_aurum.aurum.game import Game
from azul_aurum.aurum.legality import legal_moves, team_move_of
from azul_aurum.aurum.memory import KnownCard, recall
from azul_aurum.aurum.moves import Move
from azul_aurum.aurum.rules import BID, GIVE, SIDES, Rules, partner_of, side_of
from azul_aurum.aurum.scoring import RoundResult, side_bid
from azul_aurum.aurum.tricks import Trick
from azul_aurum.core.chance import check_rng, draw_from, next_seed, pick, shuffled


@dataclass(frozen=True, kw_only=True)
class View:
    """What one `seat` knows. Get one from `game.view`.

    It has its own `hand`, the `hand_sizes`, and the `unseen` cards. In `bids`, a face-down one is None.
    As in a game, it has `gold`, `won`, `scores`, `trick`, `leader`, `tricks`, `supply`, `face_up`, `phase`,
    `to_move`, `round` and `rules`.

    >>> len(aurum.Game.new().view(0).unseen)
    36
    """

    seat: int
    phase: str
    to_move: int | None
    hand: Cards
    hand_sizes: tuple[int, ...]
    gold: tuple[tuple[Card, ...], ...]
    trick: tuple[Card, ...]
    leader: int
    bids: tuple[Card | None, ...]
    """Each seat's bid card. It is None for a bid that is not yet laid, or is still face down."""
    has_bid: tuple[bool, ...]
    supply: tuple[Card, ...]
    won: tuple[int, ...]
    tricks: tuple[Trick, ...]
    offer: Card | None
    """The card that this seat has offered in a trade."""
    unseen: Cards
    """Every metal in another hand or face-down bid."""
    known: tuple[KnownCard, ...]
    """The unseen cards that this seat saw go into a hand."""
    face_up: tuple[Card, ...]
    scores: tuple[int, ...]
    round: int
    first_player: int
    rules: Rules
    manual: bool
    last_round: RoundResult | None

    @property
    def players(self) -> int:
        """The number of players."""
        return len(self.hand_sizes)

    @property
    def sides(self) -> tuple[tuple[int, ...], ...]:
        """The seats that score together."""
        return SIDES[self.players]

    @property
    def side(self) -> int:
        """This seat's place in `sides`."""
        return side_of(self.seat, self.players)

    @property
    def side_bids(self) -> tuple[int | None, ...]:
        """Each side's bid, going by the bid cards that are face up so far. It is None for a side with none."""
        ranks = [[bid.rank for seat in side if (bid := self.bids[seat])] for side in self.sides]
        return tuple(side_bid(laid) if laid else None for laid in ranks)

    @property
    def side_tricks(self) -> tuple[int, ...]:
        """The number of tricks that each side has won."""
        return tuple(sum(self.won[seat] for seat in side) for side in self.sides)

    def legal_moves(self) -> Sequence[Move]:
        """Return the moves that this seat can play. There are none unless it is to move.

        >>> aurum.Game.new().view(1).legal_moves()
        []
        """
        if self.to_move != self.seat:
            return []
        partner = partner_of(self.seat, self.players)
        with_partner = team_move_of(self.rules, None if partner is None else self.hand_sizes[partner])
        return legal_moves(self.phase, self.hand, self.gold[self.seat], self.trick, with_partner)

    def sample(self, rng: Random) -> Game:
        """Return a whole game that fits this view, with the unseen cards dealt by `rng`, a `random.Random`.

        >>> from random import Random
        >>> view = aurum.Game.new().view(0)
        >>> view.sample(Random(1)).hands[0] == view.hand
        True
        """
        check_rng(rng)
        hands: list[list[Card]] = [[] for _size in self.hand_sizes]
        hands[self.seat] += self.hand
        # Cards with one possible holder go first, so that the others always find room.
        for card, seats in sorted(shuffled(self.known, rng), key=lambda seen: len(seen.seats)):
            hands[
                pick([s for s in seats for _room in range(self.hand_sizes[s] - len(hands[s]))], rng)
            ].append(card)
        placed = {seen.card for seen in self.known}
        pile = [card for card in self.unseen if card not in placed]
        for hand, size in zip(hands, self.hand_sizes, strict=True):
            hand += draw_from(pile, size - len(hand), rng)
        bids = tuple(
            bid or (draw_from(pile, 1, rng)[0] if laid else None)
            for bid, laid in zip(self.bids, self.has_bid, strict=True)
        )
        offer = self.offer
        if self.phase == GIVE and self.to_move is not None and not offer:
            offer = pick(hands[(self.to_move + 2) % 4], rng)
        return Game(
            phase=self.phase,
            to_move=self.to_move,
            hands=tuple(tuple(sorted(hand)) for hand in hands),
            gold=self.gold,
            trick=self.trick,
            leader=self.leader,
            bids=bids,
            supply=self.supply,
            won=self.won,
            tricks=self.tricks,
            offer=offer,
            glimpses=tuple((card, seats, (self.seat,)) for card, seats in self.known),
            face_up=self.face_up,
            scores=self.scores,
            round=self.round,
            first_player=self.first_player,
            rules=self.rules,
            manual=self.manual,
            seed=next_seed(rng),
            last_round=self.last_round,
        )


def room_view(game: Game) -> View:
    """Return what someone with no cards sees, for drawing a table that everyone looks at."""
    view = view_of(game, 0)
    bids = (None,) * game.players if bids_face_down(game) else view.bids
    return replace(view, hand=Cards(), bids=bids, offer=None, unseen=Cards(), known=())


def bids_face_down(game: Game) -> bool:
    """Return whether the bids are secret just now, as they are with three players until all are laid."""
    return game.phase == BID and game.players == 3


def view_of(game: Game, seat: int) -> View:
    face_down = bids_face_down(game)
    bids = tuple(None if face_down and other != seat else bid for other, bid in enumerate(game.bids))
    hidden = {card for other, hand in enumerate(game.hands) if other != seat for card in hand}
    hidden.update(bid for bid in game.bids if bid and bid not in bids)
    return View(
        seat=seat,
        phase=game.phase,
        to_move=game.to_move,
        hand=Cards(game.hands[seat]),
        hand_sizes=tuple(map(len, game.hands)),
        gold=game.gold,
        trick=game.trick,
        leader=game.leader,
        bids=bids,
        has_bid=tuple(bid is not None for bid in game.bids),
        supply=game.supply,
        won=game.won,
        tricks=game.tricks,
        offer=game.offer if game.to_move == partner_of(seat, game.players) else None,
        unseen=Cards(card for card in DECKS[game.players] if card in hidden),
        known=tuple(seen for seen in recall(game.glimpses, seat) if seen.card in hidden),
        face_up=game.face_up,
        scores=game.scores,
        round=game.round,
        first_player=game.first_player,
        rules=game.rules,
        manual=game.manual,
        last_round=game.last_round,
    )
