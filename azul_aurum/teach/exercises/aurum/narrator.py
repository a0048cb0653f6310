"""Showing and telling Aurum's moves in an exercise."""

from collections.abc import Sequence
from dataclasses import replace

from azul_aurum.aurum import spots, words
from azul_aurum.aurum.cards import card_name, suit_name
from azul_aurum.aurum.game import Game
from azul_aurum.aurum.moves import KEEP, PASS, Move
from azul_aurum.aurum.rules import CHANGE, FUNDED, PLAY
from azul_aurum.core.errors import InvalidInput
from azul_aurum.core.language import _, both, is_you, paragraphs, player_name, sentences, you
from azul_aurum.core.overlays import Overlays, Scene
from azul_aurum.teach.exercises.challenges import Goal
from azul_aurum.teach.exercises.model import Step
from azul_aurum.teach.exercises.subjects import AurumTable

BETWEEN_MOVES = "[,;]"


def read(position: str) -> Game:
    game = Game.parse(position)
    if game.to_move is None:
        raise InvalidInput(_("Nobody has a move in this position."))
    if game.rules.team_gold == "trade":
        raise InvalidInput(_("Exercises do not use trades. Leave out team_gold=trade."))
    return game._replace(manual=True)


def names(start: Game) -> tuple[str, ...]:
    """Return the players' names. Whoever moves first in the exercise is "you"."""
    return tuple(you() if seat == start.to_move else player_name(seat) for seat in range(start.players))


def subject(start: Game, game: Game, goal: Goal[Game]) -> AurumTable:
    """Return the table as the learner sees it. It leaves out any hands and bids that do not matter to the goal."""
    view = game.view(start.to_move or 0)
    plays_last = goal.one_trick and len(start.trick) == start.players - 1
    shows_bids = not goal.one_trick or start.phase != PLAY
    if goal.rivals and not plays_last:
        return AurumTable(replace(view, bids=game.bids), names(start), game.hands, shows_bids)
    return AurumTable(view, names(start), (), shows_bids)


def preface(start: Game, goal: Goal[Game]) -> str:
    """Say why the other players' hands are on show, if any are."""
    hands = subject(start, start, goal).open_hands
    if any(hand for seat, hand in enumerate(hands) if seat != start.to_move):
        return _("Hands are shown for practice.")
    return ""


def sensible(game: Game) -> Sequence[Move]:
    return game.legal_moves()


def routine(game: Game) -> Move | None:
    return KEEP if game.phase == "change" else None


def _why_passing(game: Game, player: str, *, shown: bool) -> str:
    hand = game.hands[game.to_move or 0]
    cards = both(map(card_name, hand))
    metals = both(dict.fromkeys(suit_name(card.suit) for card in hand))
    if is_you(player) and hand:
        return _("You hold only {cards}, but the trick already has {metals}.", cards=cards, metals=metals)
    if is_you(player):
        return _("You have no cards left in hand.")
    if not hand:
        return _("{player} has no cards left in hand.", player=player)
    if not shown:
        return _("Every metal that {player} holds is already in the trick.", player=player)
    return _(
        "{player} holds only {cards}, but the trick already has {metals}.",
        player=player,
        cards=cards,
        metals=metals,
    )


def narrate(start: Game, game: Game, move: Move, goal: Goal[Game]) -> list[tuple[Step, bool]]:
    seat, after = game.to_move or 0, game.play(move)
    players = names(start)
    if move == KEEP and (goal.then or seat != start.to_move):
        return []
    secret = not goal.rivals and words.is_secret(game, move, start.to_move)
    caption = words.describe_move(game, move, players[seat], secret=secret)
    if (old := game.bids[seat]) and old in after.hands[seat]:
        caption = sentences(caption, _("The old bid, {card}, goes back into the hand.", card=card_name(old)))
    if game.players == 4 and move.card and game.phase in (CHANGE, FUNDED):
        view = after.view(seat)
        caption = sentences(caption, _("The team's bid is {bid}.", bid=view.side_bids[view.side]))
    if secret and after.phase != game.phase:
        caption = paragraphs(caption, _("All the bids are turned over."))
    if move == PASS:
        why = _why_passing(game, players[seat], shown=goal.rivals or seat == start.to_move)
        return [(Step(sentences(why, caption), Scene(subject(start, game, goal))), True)]
    if len(after.tricks) == len(game.tricks):
        lit = (spots.in_trick(len(game.trick)),) if move.kind == "play" else (str(move.card),)
        return [(Step(caption, Scene(subject(start, after, goal), Overlays(highlight=lit))), False)]
    trick, table = after.tricks[-1], subject(start, after, goal)
    finished = table._replace(view=replace(table.view, to_move=None), shows_last_trick=True)
    scene = Scene(finished, spots.trick_overlays(trick))
    return [(Step(paragraphs(caption, words.describe_trick(trick, players)), scene), True)]
