"""Copying an Aurum table: each seat, the trick, and the cards that have gone."""

from collections.abc import Collection, Iterator, Mapping
from dataclasses import replace
from functools import cache, partial
from typing import Any

from azul_aurum.app.base.controls import Menu, Row, Switch, number_menu
from azul_aurum.app.base.screen import Rows, Screen, Sheet, Spots
from azul_aurum.app.labs.aurum.round_lab import RoundLab, RoundState
from azul_aurum.app.labs.aurum.trick_lab import DECK, TrickLab, TrickState
from azul_aurum.app.labs.lab import LabController
from azul_aurum.app.labs.position.editor import Edit, PositionEditor, PositionState, part_tabs, seat_names
from azul_aurum.app.play.aurum.options import options
from azul_aurum.aurum import Card, Game, spots
from azul_aurum.aurum.cards import GOLDS, all_but, card_name, with_cards
from azul_aurum.aurum.rules import CHANGE, HAND_SIZE, NUGGETS_TO_WIN, SIDES, side_of
from azul_aurum.aurum.tricks import judge_trick, playable
from azul_aurum.core.errors import InvalidInput
from azul_aurum.core.language import _, get_language, player_name, sentences
from azul_aurum.core.values import replaced
from azul_aurum.draw.aurum import draft as drawing
from azul_aurum.draw.aurum.draft import BID, FACE_UP, HAND, PLAYED
from azul_aurum.draw.aurum.pad import MANY_TRICKS
from azul_aurum.draw.aurum.trick import trick_sketch
from azul_aurum.draw.layout import Panel, Picture
from azul_aurum.draw.parts import card_rows
from azul_aurum.teach.exercises.aurum.tricks import trick_group
from azul_aurum.teach.exercises.subjects import CardGroup, CardGroups, ShownCard
from azul_aurum.teach.lab import examples
from azul_aurum.teach.lab.aurum.draft import TableDraft
from azul_aurum.teach.lab.aurum.round import RoundScenario
from azul_aurum.teach.lab.aurum.trick import TrickScenario
from azul_aurum.teach.odds.cards import card_odds
from azul_aurum.teach.odds.model import LONG_NUMBER, percent

TRICK, GONE = "trick", "gone"
_IN_TRICK = {spots.in_trick(place): place for place in range(max(SIDES))}
_WON = {drawing.won_spot(tricks): tricks for tricks in range(MANY_TRICKS + 1)}


class AurumEditor(PositionEditor[TableDraft, Game]):
    """Aurum's part of the position lab."""

    examples = examples.AURUM_TABLES

    def parse(self, text: str) -> TableDraft:
        return TableDraft.parse(text)

    def cleared(self, draft: TableDraft) -> TableDraft:
        return TableDraft.empty(draft.table.players, draft.table.rules)

    def draft_of(self, game: Game, seats: Collection[int]) -> TableDraft:
        return TableDraft.from_game(game, seats)

    def draw(self, state: PositionState, draft: TableDraft) -> Screen:
        table, language = draft.table, get_language()
        names, seat, target = seat_names(table.players), _seat(state, draft), _target(state, draft)
        menus: Row = ()
        if target == TRICK:
            part, areas = TRICK, set(list(_IN_TRICK)[: len(table.trick)])
            sketch = trick_sketch(table.trick, tuple(names.values()), draft.leader, language)
            message = _("Choose the cards of the unfinished trick, in playing order.")
        elif target in (FACE_UP, PLAYED):
            part, areas = GONE, {FACE_UP, PLAYED}
            sketch = drawing.gone_sketch(
                table.face_up if table.players == 4 else None, draft.played, language
            )
            message = _(
                "Choose the metals that are out of play. The more you remember, the better the odds and advice."
            )
        else:
            part, areas, menus = str(seat), {BID, HAND, *_WON}, _seat_menus(draft, seat)
            bid, hand = table.bids[seat], table.hands[seat]
            sketch = drawing.seat_sketch(
                (bid,) if bid or seat in draft.bidders else (),
                hand + (None,) * (draft.hand_size(seat) - len(hand)),
                table.gold[seat],
                table.won[seat],
                language,
            )
            message = _(
                "Choose this player's bid card, then any cards of their hand that you know, their gold and their "
                "tricks. Choose a card again to put it back."
            )
        deck = drawing.picking_sketch(table.players, tuple(_placed_cards(draft)), language)
        picture = Picture([[Panel(target if target == TRICK else "held", sketch), Panel("deck", deck)]])
        leaders = {"": _("Guess for me"), **names}
        rules = (
            option.menu(f"rule {name}", getattr(table.rules, name), partial(_set_rule, draft, name))
            for name, option in options().items()
        )
        return Screen(
            picture,
            message=message,
            spots=Spots(
                frozenset({*DECK, *areas} & picture.spots),
                partial(_clicked, state, draft),
                chosen=frozenset({target}),
            ),
            rows=Rows(
                tabs=part_tabs({**names, TRICK: _("Trick"), GONE: _("Gone")}, part),
                answers=(
                    *menus,
                    number_menu(
                        "players",
                        _("Players"),
                        table.players,
                        SIDES,
                        lambda count: Edit(None if count == table.players else draft.resized(count)),
                    ),
                    Menu(
                        "leader",
                        _("Goes first"),
                        value=str(table.leader) if "leader" in draft.given else "",
                        options=leaders,
                        on_change=lambda leader: Edit(
                            draft.with_fields(leader=leader and str(int(leader) + 1))
                        ),
                    ),
                ),
                form=(
                    (
                        Switch(
                            "change",
                            _("Bids may still be changed"),
                            value=draft.may_change,
                            on_change=lambda is_on: Edit(draft.with_fields(phase=CHANGE if is_on else "")),
                        ),
                        *rules,
                    ),
                ),
            ),
        )

    def odds(self, state: PositionState, draft: TableDraft) -> Screen:
        game = draft.filled().game
        seat = game.to_move if game.trick and game.to_move is not None else draft.author
        view, player = draft.view_without_guesses(game, seat), player_name(seat)
        if not (cards := playable(game.trick, view.hand)):
            raise InvalidInput(
                _(
                    "There are no odds yet. Under Set up, give {player} a metal that they could play.",
                    player=player,
                )
            )
        rows, laid = [], []
        for card in cards:
            if judge_trick((*game.trick, card), ()).winner < len(game.trick):
                share, fraction = _("too low"), ""
            else:
                chance = card_odds(view, card).chance
                share, fraction = percent(chance), str(chance) if chance.denominator < LONG_NUMBER else ""
            rows.append((card_name(card), share, fraction))
            laid.append(ShownCard(card, str(card), share))
        hand = tuple(CardGroup(player, tuple(laid[at : at + 6])) for at in range(0, len(laid), 6))
        trick = (trick_group(game.trick, game.leader, game.players),) if game.trick else ()
        return Screen(
            Picture(card_rows(CardGroups((trick, hand)))),
            message=sentences(
                _(
                    "This is the chance that an opponent who plays after {player} can beat each card with a metal.",
                    player=player,
                ),
                _("A card that you have not given could be anywhere."),
            ),
            sheet=Sheet(("", _("Beaten"), _("Exactly")), tuple(rows)),
        )

    def scoring_labs(self, draft: TableDraft) -> Mapping[str, tuple[LabController[Any, Any], str]]:
        game, (trick_lab, round_lab) = draft.filled().game, _labs()
        trick = {_("This trick"): (trick_lab, str(TrickScenario(game.trick, game.players, game.supply)))}
        if None in game.bids:
            return trick
        return {
            _("The round, if it ended now"): (round_lab, str(RoundScenario(game.standing().sides))),
            **trick,
        }


@cache
def _labs() -> tuple[TrickLab, RoundLab]:
    return TrickLab(TrickState, None), RoundLab(RoundState, None)


def _seat(state: PositionState, draft: TableDraft) -> int:
    return state.seat(draft.table.players) or 0


def _target(state: PositionState, draft: TableDraft) -> str:
    """Return the area that takes the next card.

    Unless another was chosen, a seat's first card is its bid, and the first two cards that have gone lie face up.
    """
    table, seat = draft.table, _seat(state, draft)
    if state.part == TRICK:
        return TRICK
    if state.part == GONE:
        room = table.players == 4 and len(table.face_up) < 2
        return FACE_UP if room and (state.target == FACE_UP or not (state.target or draft.played)) else PLAYED
    if state.target in (BID, HAND):
        return state.target
    return HAND if table.bids[seat] or table.hands[seat] else BID


def _placed_cards(draft: TableDraft) -> Iterator[tuple[Card, str, str]]:
    """Yield each metal that is on the table, with a short tag for where it is and the tag's meaning."""
    table = draft.table
    for seat, (hand, bid) in enumerate(zip(table.hands, table.bids, strict=True)):
        yield from ((card, str(seat + 1), player_name(seat)) for card in (*hand, bid) if card)
    yield from ((card, "→", _("Trick")) for card in table.trick if not card.is_gold)
    yield from ((card, "×", _("Gone")) for card in table.face_up + draft.played)


def _seat_menus(draft: TableDraft, seat: int) -> Row:
    sizes = {"": _("Guess for me"), **{str(size): str(size) for size in range(HAND_SIZE + 1)}}
    size, table = draft.sizes[seat], draft.table

    def set_size(count: str) -> Edit:
        return Edit(
            draft._replace(sizes=replaced(draft.sizes, seat, int(count) if count else None)).with_parts()
        )

    def set_nuggets(nuggets: int) -> Edit:
        side = table.sides[side_of(seat, table.players)]
        scores = tuple(nuggets if each in side else count for each, count in enumerate(table.scores))
        return Edit(draft.with_fields(round="").with_parts(scores=scores))

    return (
        Menu(
            "cards",
            _("Cards in hand"),
            value="" if size is None else str(size),
            options=sizes,
            on_change=set_size,
        ),
        number_menu(
            "nuggets",
            _("Nuggets"),
            draft.table.scores[seat],
            range(max(NUGGETS_TO_WIN, draft.table.scores[seat] + 1)),
            set_nuggets,
        ),
    )


def _with_metal(draft: TableDraft, seat: int, target: str, card: Card) -> TableDraft:
    """Return the draft with a metal moved to the target or, if it is on show there, put back in the deck."""
    table = draft.table
    shown = {TRICK: table.trick, FACE_UP: table.face_up + draft.played, PLAYED: table.face_up + draft.played}
    is_shown = card in shown.get(target, (table.bids[seat], *table.hands[seat]))
    moves_to_bid = target == BID and card in table.hands[seat]
    draft = draft.without(card)
    table = draft.table
    if is_shown and not moves_to_bid:
        return draft
    if target == BID:
        return draft.with_parts(bids=replaced(table.bids, seat, card))
    if target == HAND:
        return draft.with_parts(hands=replaced(table.hands, seat, with_cards(table.hands[seat], card)))
    if target == TRICK:
        return draft.with_parts(trick=(*table.trick, card))
    if target == FACE_UP:
        return draft.with_parts(face_up=with_cards(table.face_up, card))
    return draft._replace(played=with_cards(draft.played, card)).with_parts()


def _with_gold(draft: TableDraft, seat: int, target: str, card: Card) -> TableDraft:
    """Return the draft with one more of a gold. If the supply has no more, the seat puts back all that it has."""
    table = draft.table
    if target in (FACE_UP, PLAYED):
        raise InvalidInput(_("Gold that has been played goes back to the supply, so you need not enter it."))
    if target == TRICK:
        return draft.with_parts(trick=(*table.trick, card))
    held = table.gold[seat]
    if card in held and card not in table.supply:
        return draft.with_parts(gold=replaced(table.gold, seat, tuple(each for each in held if each != card)))
    return draft.with_parts(gold=replaced(table.gold, seat, with_cards(held, card)))


def _clicked(state: PositionState, draft: TableDraft, spot: str) -> Edit:
    table, seat, target = draft.table, _seat(state, draft), _target(state, draft)
    if spot in _WON:
        won = max(_WON[spot], table.won[seat] + 1) if _WON[spot] == MANY_TRICKS else _WON[spot]
        return Edit(draft.with_parts(won=replaced(table.won, seat, won)), state.target)
    if spot in _IN_TRICK:
        return Edit(draft.with_parts(trick=table.trick[: _IN_TRICK[spot]]), state.target)
    if spot not in DECK:
        return Edit(target=spot)
    card = DECK[spot]
    if card.is_gold:
        return Edit(_with_gold(draft, seat, target, card), state.target)
    return Edit(_with_metal(draft, seat, target, card), "" if target in (BID, FACE_UP) else state.target)


def _set_rule(draft: TableDraft, name: str, value: str) -> Edit:
    table = draft.table
    rules = replace(table.rules, **{name: options()[name].read(value)})  # type: ignore[arg-type]
    gold = table.gold if rules.starting_gold else tuple(all_but(held, GOLDS[:1]) for held in table.gold)
    return Edit(draft.with_parts(rules=rules, gold=gold))


EDITOR = AurumEditor()
