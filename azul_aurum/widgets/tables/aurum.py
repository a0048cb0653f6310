"""The Aurum table: click a card to bid or play. All that it shows comes from one seat's view."""

from dataclasses import replace
from typing import Any

from azul_aurum.aurum import Card, Game, Move, View, spots, words
from azul_aurum.aurum.cards import card_name
from azul_aurum.aurum.moves import KEEP, PASS
from azul_aurum.aurum.view import room_view
from azul_aurum.core.errors import IllegalMove
from azul_aurum.core.language import _, both, sentences
from azul_aurum.core.overlays import NO_OVERLAYS, Overlays, split_seat
from azul_aurum.draw import Picture
from azul_aurum.draw.aurum.table import table_rows
from azul_aurum.widgets.screen import Action, Screen
from azul_aurum.widgets.tables.aurum_sheet import round_sheet
from azul_aurum.widgets.tables.controller import Table


class AurumTable(Table):
    _coin: Card | None
    open_hands = False
    """For teaching: every hand lies face up."""

    @property
    def paused(self) -> bool:
        return self._pause is not None

    @property
    def watcher(self) -> int | None:
        """The seat whose secrets are on screen; None when the whole room is looking."""
        people = self.people
        if len(people) == 1:
            return people[0]
        mine = self.person_to_move and (self.open_hands or self._holder == self.game.to_move)
        return int(self.game.to_move) if mine else None

    @property
    def hintable(self) -> Any:
        # A hint names cards, so it waits until the device has been passed.
        return super().hintable if self.watcher == self.game.to_move else None

    def click(self, spot: str) -> None:
        if self.paused:
            raise IllegalMove("paused", _("Press “{button}” to go on.", button=self._go_on().label))
        self._check_turn()
        card, phase = Card.parse(split_seat(spot)[1]), self.game.phase
        if phase == "change" and card.is_gold:
            self._coin = card
        elif phase == "change":
            self.play(Move("trade" if self._trading else "rebid", card, self._paying()))
        else:
            self.play(Move("bid" if phase == "funded" else phase, card))

    def showtime(self, move: Any) -> tuple[float, float]:
        if move == KEEP:
            return 0, 0
        changed = self.record.last_move and self.record.last_move.kind not in ("play", "keep")
        return (1.5 if changed and self.game.phase != "bid" else 0.9), 0

    def move_list(self) -> list[str]:
        return [self._describe(game, move) for game, move, _after in self.record.turns if move != KEEP]

    def _reset(self) -> None:
        self._pause = self._pause_due()
        self._asking = True
        """Whether people are asked about their bids before the coming trick."""
        self._holder: int | None = None
        self._coin = None
        self._trading = False

    def _was_decision(self, before: Game, move: Move) -> bool:
        return move != KEEP and super()._was_decision(before, move)

    def _moved(self, before: Game) -> None:
        game = self.game
        self._coin, self._trading, self._pause = None, False, self._pause_due()
        if self._pause or game.to_move != self._holder:
            self._holder = None
        self._keep_unless_asking()

    def _pause_due(self) -> str | None:
        """What the last move completed, if anything."""
        before, game = self.record.undo().game, self.game
        if game.is_over or self.record.last_move == PASS:
            return "round"
        if len(game.tricks) > len(before.tricks):
            return "trick"
        return "bids" if before.phase == "bid" and game.phase != "bid" else None

    def _keep_unless_asking(self) -> None:
        if self.person_to_move and self.game.phase == "change" and not self._asking:
            self.play(KEEP)

    def _press(self, action: str) -> None:
        if action in ("go on", "change"):
            self._pause, self._asking = None, action == "change"
            self._keep_unless_asking()
        elif action == "show":
            self._holder = self.game.to_move
        elif action == "trade":
            self._trading = not self._trading
        elif action in ("keep", "pass", "fund"):
            self.play(Move(action, None, self._paying() if action == "fund" else None))

    def _paying(self) -> Card:
        return self._coin or min(self.game.gold[self.game.to_move])

    def _screen(self) -> Screen:
        game = self.game
        if self._pause == "round":
            return self._round_over()
        if self._pause:
            return self._between_tricks()
        if not self.person_to_move:
            return self._table(sentences(self._news(), self._waiting()))
        name = self.names[game.to_move]
        if self.watcher is None:
            message = sentences(
                self._news(), _("Pass the device to {player}. Everyone else, look away.", player=name)
            )
            return self._table(message)._replace(
                actions=(Action("show", _("I am {player}: show my cards", player=name), primary=True),)
            )
        view = game.view(game.to_move)
        moves = view.legal_moves()
        if game.phase == "change":
            return self._changing(view)
        return self._table(sentences(self._news(), _prompt(view, name)))._replace(
            lit=frozenset(spots.held(move.card, view.seat) for move in moves if move.card),
            actions=(Action("pass", _("Pass and end the round"), primary=len(moves) == 1),) * (PASS in moves),
        )

    def _table(self, message: str, game: Game | None = None, marks: Overlays = NO_OVERLAYS) -> Screen:
        game, seat = game or self.game, self.watcher
        view = room_view(game) if seat is None else game.view(seat)
        view = replace(
            view,
            bids=game.bids if self.open_hands else view.bids,
            to_move=None if self.paused else view.to_move,
        )
        hands = game.hands if self.open_hands else ()
        rows = table_rows(
            view, self.names, open_hands=hands, show_hand=seat is not None, last_trick=self._pause == "trick"
        )
        mine = () if seat is None else (spots.held(card, seat) for card in (*view.hand, *view.gold[seat]))
        return Screen(Picture(rows, marks), message=message, clickable=frozenset(mine))

    def _changing(self, view: View) -> Screen:
        coin, kinds = self._paying(), {move.kind for move in view.legal_moves()}
        actions = [Action("keep", _("Keep my bid"), primary=True)]
        if "fund" in kinds:
            actions.append(Action("fund", _("Pay for my partner to change bid")))
        if "trade" in kinds:
            actions.append(
                Action(
                    "trade",
                    _("Change my bid instead") if self._trading else _("Trade with my partner instead"),
                )
            )
        name, gold = self.names[view.seat], card_name(coin)
        if self._trading:
            prompt = _(
                "{player}: click the card to offer your partner. It costs {gold}.", player=name, gold=gold
            )
        else:
            prompt = _(
                "{player}: click the card that you want as your new bid. It costs {gold}.",
                player=name,
                gold=gold,
            )
        other_gold = _("To pay with another gold, click that first.") * (len(set(view.gold[view.seat])) > 1)
        return self._table(sentences(self._news(), prompt, other_gold))._replace(
            lit=frozenset(map(str, view.hand)),
            chosen=frozenset([spots.held(coin, view.seat)]),
            actions=tuple(actions),
        )

    def _between_tricks(self) -> Screen:
        game = self.game
        if self._pause == "trick":
            trick = game.tricks[-1]
            marks = spots.trick_overlays(trick)
            if trick.gold:
                marks = marks.plus(Overlays(highlight=(spots.held(trick.gold, game.leader),)))
            screen = self._table(words.describe_trick(trick, self.names), marks=marks)
        else:
            sides = zip(words.side_names(self.names), room_view(game).side_bids, strict=True)
            bids = both(_("{bid} for {side}", side=side, bid=bid) for side, bid in sides)
            screen = self._table(
                _("The bids are {bids}. {player} leads.", bids=bids, player=self.names[game.leader])
            )
        change = Action("change", _("Change a bid…"), any(map(game.can_change, self.people)))
        return screen._replace(actions=(self._go_on(), change))

    def _round_over(self) -> Screen:
        game, sides = self.game, words.side_names(self.names)
        result = game.last_round
        said = (
            [*words.describe_nugget(result, sides), words.describe_other_nugget(result, sides)]
            if result
            else []
        )
        if game.is_over:
            winners = both(
                name for name, side in zip(sides, game.sides, strict=True) if side[0] in game.winners
            )
            said.append(_("With two nuggets, the match goes to {side}.", side=winners))
        # The round's cards are shown as they lay at the pass, with the new nuggets.
        ended = self.record.undo().game._replace(scores=game.scores)
        passed = self._describe(ended, PASS) if result else ""
        return self._table(sentences(passed, *said), ended)._replace(
            tone="good",
            clickable=frozenset(),
            sheet=result and round_sheet(result, sides),
            actions=() if game.is_over else (self._go_on(),),
        )

    def _go_on(self) -> Action:
        labels = {"bids": _("Start the first trick"), "trick": _("Next trick"), "round": _("Next round")}
        return Action("go on", labels[self._pause or "trick"], primary=True)

    def _news(self) -> str:
        """The latest move since the last pause, and any bid changes that came before it."""
        news: list[str] = []
        for before, move, _after in reversed(self.record.turns[-12:]):
            if (before.round, before.tricks, before.phase == "bid") != (
                self.game.round,
                self.game.tricks,
                self.game.phase == "bid",
            ):
                break
            if move != KEEP and (not news or before.phase not in ("play", "bid")):
                news.insert(0, self._describe(before, move))
        return sentences(*news[-3:])

    def _describe(self, before: Game, move: Move) -> str:
        assert before.to_move is not None
        turned_up = move.kind == "bid" and (self.game.round, self.game.phase) != (before.round, "bid")
        secret = words.is_secret(before, move, self.watcher) and not (turned_up or self.open_hands)
        return words.describe_move(before, move, self.names[before.to_move], secret=secret)


def _prompt(view: View, name: str) -> str:
    moves = view.legal_moves()
    if view.phase == "bid":
        return _(
            "Your bid, {player}: click a card. Its rank is the number of tricks that you promise.",
            player=name,
        )
    if view.phase == "funded":
        return _("{player}: click the card that you want as your new bid.", player=name)
    if view.phase == "give":
        return _("{player}: click the card to give your partner in return.", player=name)
    if list(moves) == [PASS]:
        return _(
            "{player}, you have no card that you may play, so you must pass. That ends the round.",
            player=name,
        )
    if PASS in moves:
        return _(
            "{player}, none of your metals fits. Play a gold to go on, or pass, which ends the round at once.",
            player=name,
        )
    if view.trick:
        return _("Your turn, {player}: click a lit card.", player=name)
    return _("Your lead, {player}: click any metal.", player=name)
