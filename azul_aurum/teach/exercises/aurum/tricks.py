"""Questions on a trick: what may be played, who wins, who leads and what gold is taken."""

from collections.abc import Iterable, Sequence

from azul_aurum.aurum import spots, words
from azul_aurum.aurum.cards import SUPPLIES, Card, card_name, check_box
from azul_aurum.aurum.dealing import read_hand
from azul_aurum.aurum.legality import legal_moves
from azul_aurum.aurum.rules import HAND_SIZE, SIDES
from azul_aurum.aurum.scoring import read_gold, too_many_zeros
from azul_aurum.aurum.tricks import Trick, blocker, playable
from azul_aurum.core.errors import InvalidInput, Problems
from azul_aurum.core.language import _, pgettext, player_name
from azul_aurum.core.overlays import Overlays, Scene
from azul_aurum.core.text import read_fields, tidy
from azul_aurum.teach.exercises.aurum.mistakes.playing import NOTHING, PASS, CardChoice
from azul_aurum.teach.exercises.model import Choice, Question, Step, keys
from azul_aurum.teach.exercises.subjects import CardGroup, CardGroups, ShownCard
from azul_aurum.teach.lab.aurum.trick import TrickScenario


def trick_group(cards: Sequence[Card], leader: int = 0, players: int = max(SIDES)) -> CardGroup:
    seats = [(leader + place) % players for place in range(len(cards))]
    laid = [ShownCard(cards[n], spots.in_trick(n), player_name(seat), seat) for n, seat in enumerate(seats)]
    return CardGroup(_("The trick, in playing order"), tuple(laid), room=players)


def supply_group(supply: Iterable[Card]) -> CardGroup:
    """Show the gold supply. Only one of two equal golds has a spot, since only one is ever taken."""
    cards = list(supply)
    laid = [
        ShownCard(card, "" if card in cards[:n] else spots.in_supply(card)) for n, card in enumerate(cards)
    ]
    return CardGroup(_("Gold supply"), tuple(laid), small=True)


def _finished(scenario: TrickScenario) -> tuple[Trick, CardGroups, list[str]]:
    """Return a complete trick's outcome, its picture, and the players' names."""
    trick = scenario.outcome()
    rows = (trick_group(trick.cards, players=scenario.players),), (supply_group(sorted(scenario.supply)),)
    return trick, CardGroups(rows), scenario.names


def _places(trick: Trick) -> tuple[Choice, ...]:
    return tuple(
        Choice(spots.in_trick(n), _("{player} ({card})", player=player_name(n), card=card_name(card)), True)
        for n, card in enumerate(trick.cards)
    )


def _won(trick: Trick, picture: CardGroups, names: Sequence[str]) -> Step:
    spot = spots.in_trick(trick.winner)
    marks = Overlays(highlight=(spot,), labels=((spot, pgettext("on a card", "wins")),))
    return Step(words.describe_winner(trick, names), Scene(picture, marks))


def _lowest(trick: Trick, picture: CardGroups, names: Sequence[str]) -> Step:
    spot = spots.in_trick(trick.lowest)
    prize = (spots.in_supply(trick.gold),) if trick.gold else ()
    marks = Overlays(
        highlight=(spot, *prize),
        arrows=tuple((gold, spot) for gold in prize),
        labels=((spot, pgettext("on a card", "lowest")),),
    )
    return Step(words.describe_lowest(trick, names), Scene(picture, marks))


def whole_trick(position: str) -> tuple[Step, ...]:
    """Make the tour of a trick: each card in turn, then who wins and who takes gold."""
    trick, picture, names = _finished(TrickScenario.parse(position))
    steps = []
    for place, card in enumerate(trick.cards):
        if not place:
            caption = _("{player} leads {card}. Any metal may lead.", player=names[0], card=card_name(card))
        elif card.is_gold:
            caption = _("{player} plays {card} from their gold.", player=names[place], card=card_name(card))
        else:
            caption = _(
                "{player} plays {card}, a metal that is not yet in the trick.",
                player=names[place],
                card=card_name(card),
            )
        so_far = CardGroups(((trick_group(trick.cards[: place + 1], players=len(names)),), picture.rows[1]))
        steps.append(Step(caption, Scene(so_far, Overlays(highlight=(spots.in_trick(place),)))))
    return (*steps, _won(trick, picture, names), _lowest(trick, picture, names))


def winner(scenario: TrickScenario) -> Question:
    trick, picture, names = _finished(scenario)
    picture = CardGroups(picture.rows[:1])
    return Question(
        _("Which card wins this trick?"),
        Scene(picture),
        keys(spots.in_trick(trick.winner)),
        _(
            "Look for the highest gold. With no gold, look for the highest metal. In a tie, the later card counts."
        ),
        (_won(trick, picture, names),),
        choices=_places(trick),
    )


def leader(scenario: TrickScenario) -> Question:
    trick, picture, names = _finished(scenario)
    return Question(
        _("Who leads the next trick? Choose their card."),
        Scene(picture),
        keys(spots.in_trick(trick.lowest)),
        _("Look for the lowest metal. In a tie, the later card counts."),
        (_lowest(trick, picture, names),),
        choices=_places(trick),
    )


def prize(scenario: TrickScenario) -> Question:
    trick, picture, names = _finished(scenario)
    golds = dict.fromkeys(SUPPLIES[scenario.players])
    return Question(
        _("Which gold is taken from the supply after this trick?"),
        Scene(picture),
        keys(trick.gold or NOTHING),
        _("Find the lowest metal, then look for its rank in the supply."),
        (_lowest(trick, picture, names),),
        choices=(*(Choice(str(card), card_name(card)) for card in golds), Choice(NOTHING, _("no gold"))),
    )


def read_turn(position: str) -> CardChoice:
    problems, names = Problems(), ("trick", "hand", "gold", "players", "supply")
    fields = read_fields(tidy(position), names, problems, bare="trick", one_word=("players",))
    problems.check()
    hand, gold = read_hand(fields.get("hand", "")), read_gold(fields.get("gold", ""))
    trick = TrickScenario.parse(
        f"trick={fields.get('trick', '')} players={fields.get('players', max(SIDES))}"
    )
    if trick.is_complete:
        problems.add(_("A trick in progress has fewer cards than there are players."))
    check_box(trick.cards + hand + gold, trick.players, problems)
    problems.add(*too_many_zeros(gold, 1))
    if len(hand) > HAND_SIZE:
        problems.add(_("A hand is dealt {size} cards, not {count}.", size=HAND_SIZE, count=len(hand)))
    problems.check()
    if not hand + gold:
        raise InvalidInput(_("There are no cards to choose from. Add some, like hand=C2 S9 gold=G0"))
    return CardChoice(hand, tuple(dict.fromkeys(gold)), trick.cards, trick.players)


def legal(turn: CardChoice) -> Question:
    hand, gold, trick, players = turn
    held = [
        CardGroup(title, tuple(ShownCard(card, str(card)) for card in cards))
        for title, cards in ((_("Your hand"), hand), (_("Your gold"), gold))
        if cards
    ]
    picture = CardGroups(((trick_group(trick, players=players),), tuple(held)))
    answer, metals = keys(*legal_moves("play", hand, gold, trick, None)), playable(trick, hand)
    working = []
    for place, played in enumerate(trick):
        if barred := tuple(str(card) for card in hand if blocker([played], card)):
            caption = _("The trick holds {card}, so you cannot play that metal.", card=card_name(played))
            working.append(Step(caption, Scene(picture, Overlays((spots.in_trick(place),), wrong=barred))))
    if gold and not trick:
        caption = _("Gold cannot lead a trick.")
        working.append(Step(caption, Scene(picture, Overlays(wrong=tuple(map(str, gold))))))
    if metals:
        caption = _(
            "You may play any card with a frame round it. You have a metal that fits, so you may not pass."
        )
    elif gold and trick:
        caption = _("No metal fits. You may play gold, or pass and end the round.")
    else:
        caption = _("You have nothing to play, so you pass and the round ends.")
    working.append(Step(caption, Scene(picture, Overlays(highlight=tuple(sorted(answer - {PASS}))))))
    return Question(
        _("Choose all the cards that you can play. Choose Pass too, if it is allowed.")
        if trick
        else _("You lead. Choose every card that you may play."),
        Scene(picture),
        answer,
        _("Rule out each metal that is in the trick. Gold cannot lead. You may pass only if no metal fits."),
        tuple(working),
        choices=(
            *(Choice(str(card), card_name(card), on_board=True) for card in hand + gold),
            Choice(PASS, _("Pass")),
        ),
        many=True,
    )
