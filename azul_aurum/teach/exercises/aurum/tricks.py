"""Questions on a trick: what may be played, who wins, who leads and what gold is taken."""

from collections.abc import Iterable, Sequence

from azul_aurum.aurum import spots, words
from azul_aurum.aurum.cards import GOLDS, SUPPLIES, Card, all_but, card_name, check_box, read_cards
from azul_aurum.aurum.dealing import read_hand
from azul_aurum.aurum.legality import legal_moves
from azul_aurum.aurum.rules import SIDES
from azul_aurum.aurum.scoring import read_gold
from azul_aurum.aurum.tricks import Trick, blocker, check_play, playable, resolve_trick
from azul_aurum.core.errors import InvalidInput, Problems
from azul_aurum.core.language import _, pgettext, player_name
from azul_aurum.core.overlays import Overlays, Scene
from azul_aurum.core.text import read_fields, tidy, whole_number
from azul_aurum.teach.exercises.aurum import mistakes
from azul_aurum.teach.exercises.model import Choice, Mistake, Question, Step, WrongAnswer, differing, keys
from azul_aurum.teach.exercises.subjects import CardGroup, CardGroups, Laid

NOTHING = "none"
PASS = "pass"


def _fields(position: str, *names: str) -> dict[str, str]:
    """Cards before any name= are the trick."""
    text, problems = tidy(position), Problems()
    named = "=" in text and text.partition("=")[0].strip().isalpha()
    fields = read_fields(text if named else f"TRICK={text}", ("trick", *names), problems)
    problems.check()
    return fields


def trick_group(cards: Sequence[Card], leader: int = 0, players: int = max(SIDES)) -> CardGroup:
    laid = [
        Laid(card, spots.in_trick(n), player_name((leader + n) % players)) for n, card in enumerate(cards)
    ]
    return CardGroup(_("The trick, in playing order"), tuple(laid), room=players)


def supply_group(supply: Iterable[Card]) -> CardGroup:
    """Only one of two equal golds has a spot, since only one is ever taken."""
    cards = list(supply)
    laid = [Laid(card, "" if card in cards[:n] else spots.in_supply(card)) for n, card in enumerate(cards)]
    return CardGroup(_("Gold supply"), tuple(laid), small=True)


def _finished(position: str) -> tuple[Trick, CardGroups, list[str]]:
    fields = _fields(position, "supply")
    listed = read_gold(fields["supply"]) if "supply" in fields else None
    trick = resolve_trick(fields.get("trick", ""), supply=listed)
    supply = all_but(SUPPLIES[len(trick.cards)], trick.cards) if listed is None else listed
    picture = CardGroups(
        ((trick_group(trick.cards, players=len(trick.cards)),), (supply_group(sorted(supply)),))
    )
    return trick, picture, [player_name(seat) for seat in range(len(trick.cards))]


def _places(trick: Trick) -> tuple[Choice, ...]:
    return tuple(
        Choice(spots.in_trick(n), _("{player} ({card})", player=player_name(n), card=card_name(card)), True)
        for n, card in enumerate(trick.cards)
    )


def _wrong_place(mistake: Mistake, picture: CardGroups, place: int, *lit: int) -> WrongAnswer:
    marks = Overlays(highlight=tuple(map(spots.in_trick, lit)), wrong=(spots.in_trick(place),))
    return WrongAnswer(mistake, keys(spots.in_trick(place)), Scene(picture, marks))


def _first_equal(trick: Trick, place: int) -> int:
    kinds = [(card.is_gold, card.rank) for card in trick.cards]
    return kinds.index(kinds[place])


def _lowest_with_gold(trick: Trick) -> int:
    return min(reversed(range(len(trick.cards))), key=lambda place: trick.cards[place].rank)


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
    """A walk: each card in turn, then what comes of the trick."""
    trick, picture, names = _finished(position)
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


def winner(position: str) -> Question:
    trick, picture, names = _finished(position)
    picture, cards = CardGroups(picture.rows[:1]), trick.cards
    by_rank = max(reversed(range(len(cards))), key=lambda place: cards[place].rank)
    trumped = cards[trick.winner].is_gold
    wrong_answers = [
        _wrong_place(mistakes.FIRST_OF_EQUALS, picture, _first_equal(trick, trick.winner)),
        _wrong_place(mistakes.LED_SUIT_WINS, picture, trick.winner if trumped else 0),
        _wrong_place(mistakes.GOLD_NO_TRUMP, picture, by_rank),
    ]
    answer = keys(spots.in_trick(trick.winner))
    return Question(
        _("Which card wins this trick?"),
        Scene(picture),
        answer,
        _(
            "Look for the highest gold or, if there is none, the highest metal. Of equal cards, the later counts."
        ),
        (_won(trick, picture, names),),
        differing(answer, wrong_answers),
        _places(trick),
    )


def leader(position: str) -> Question:
    trick, picture, names = _finished(position)
    wrong_answers = [
        _wrong_place(mistakes.WINNER_LEADS, picture, trick.winner),
        _wrong_place(mistakes.FIRST_OF_EQUALS, picture, _first_equal(trick, trick.lowest)),
        _wrong_place(mistakes.GOLD_AS_LOWEST, picture, _lowest_with_gold(trick)),
    ]
    answer = keys(spots.in_trick(trick.lowest))
    return Question(
        _("Who leads the next trick? Pick their card."),
        Scene(picture),
        answer,
        _("Look for the lowest metal. Of equal cards, the later counts."),
        (_lowest(trick, picture, names),),
        differing(answer, wrong_answers),
        _places(trick),
    )


def prize(position: str) -> Question:
    trick, picture, names = _finished(position)
    supply = {laid.card for laid in picture.rows[1][0].cards}
    golds = list(dict.fromkeys(SUPPLIES[len(trick.cards)]))

    def gold_for(place: int, among: Iterable[Card | None]) -> frozenset[str]:
        rank = trick.cards[place].rank
        return keys(GOLDS[rank] if rank < len(GOLDS) and GOLDS[rank] in among else NOTHING)

    low = _lowest_with_gold(trick)
    looked = Overlays(highlight=(spots.in_trick(trick.lowest),))
    wrong_answers = [
        WrongAnswer(mistakes.GOLD_GONE, gold_for(trick.lowest, golds), Scene(picture, looked)),
        _wrong_place(mistakes.GOLD_AS_LOWEST, picture, low)._replace(answer=gold_for(low, supply)),
    ]
    if (top := gold_for(trick.winner, supply)) != keys(NOTHING):
        wrong_answers.append(
            _wrong_place(mistakes.WINNER_TAKES_GOLD, picture, trick.winner)._replace(answer=top)
        )
    answer = keys(trick.gold or NOTHING)
    return Question(
        _("Which gold is taken from the supply after this trick?"),
        Scene(picture),
        answer,
        _("Find the lowest metal, then look for its rank in the supply."),
        (_lowest(trick, picture, names),),
        differing(answer, wrong_answers),
        (*(Choice(str(card), card_name(card)) for card in golds), Choice(NOTHING, _("no gold"))),
    )


def _turn(position: str) -> tuple[tuple[Card, ...], tuple[Card, ...], tuple[Card, ...], int]:
    fields, problems = _fields(position, "hand", "gold", "players", "supply"), Problems()
    trick, hand = read_cards(fields.get("trick", "")), read_hand(fields.get("hand", ""))
    gold = read_gold(fields.get("gold", ""))
    players = whole_number(fields.get("players", max(SIDES)), min(SIDES), max(SIDES))
    if len(trick) >= players:
        problems.add(_("A trick in progress has fewer cards than there are players."))
    check_box(trick + hand + gold, players, problems)
    problems.check()
    if not hand + gold:
        raise InvalidInput(_("There are no cards to choose from. Add some, like hand=C2 S9 gold=G0"))
    for place, card in enumerate(trick):
        check_play(trick[:place], card)
    return hand, gold, trick, players


def legal(position: str) -> Question:
    hand, gold, trick, players = _turn(position)
    gold = tuple(dict.fromkeys(gold))
    held = [
        CardGroup(title, tuple(Laid(card, str(card)) for card in cards))
        for title, cards in ((_("Your hand"), hand), (_("Your gold"), gold))
        if cards
    ]
    picture = CardGroups(((trick_group(trick, players=players),), tuple(held)))
    answer, metals = keys(*legal_moves("play", hand, gold, trick, None)), playable(trick, hand)
    trumps = gold if trick else ()

    def slip(mistake: Mistake, cards: Sequence[Card], passing: bool = False) -> WrongAnswer:
        chosen = keys(*cards, *[PASS] * passing)
        marks = Overlays(
            tuple(sorted(answer - chosen - {PASS})), wrong=tuple(sorted(chosen - answer - {PASS}))
        )
        if chosen - {PASS} == answer - {PASS}:
            marks = Overlays(wrong=tuple(map(str, hand)))
        return WrongAnswer(mistake, chosen, Scene(picture, marks))

    wrong_answers = [slip(mistakes.LEADS_GOLD, [*metals, *gold], not metals)]
    if led := [card for card in hand if trick and card.suit == trick[0].suit]:
        wrong_answers += [slip(mistakes.FOLLOWS_SUIT, led), slip(mistakes.FOLLOWS_SUIT, [*led, *trumps])]
    if unled := playable(trick[:1], hand):
        wrong_answers.append(slip(mistakes.CHECKS_ONLY_LEAD, [*unled, *trumps]))
    if trumps:
        wrong_answers.append(
            slip(mistakes.GOLD_LAST_RESORT, metals) if metals else slip(mistakes.GOLD_FORCED, gold)
        )
    working = []
    for place, played in enumerate(trick):
        if barred := tuple(str(card) for card in hand if blocker([played], card)):
            caption = _("The trick holds {card}, so that metal is barred.", card=card_name(played))
            working.append(Step(caption, Scene(picture, Overlays((spots.in_trick(place),), wrong=barred))))
    if gold and not trick:
        caption = _("Gold cannot lead a trick. Lead a metal.")
        working.append(Step(caption, Scene(picture, Overlays(wrong=tuple(map(str, gold))))))
    if metals:
        caption = _("You may play any card that is framed. Since a metal fits, you may not pass.")
    elif trumps:
        caption = _("No metal fits. You may play gold, or pass and end the round.")
    else:
        caption = _("You have nothing to play, so you pass and the round ends.")
    working.append(Step(caption, Scene(picture, Overlays(highlight=tuple(sorted(answer - {PASS}))))))
    return Question(
        _("Which of your cards may you play? Pick Pass too if you may pass.")
        if trick
        else _("You lead. Which of your cards may you play?"),
        Scene(picture),
        answer,
        _("Rule out each metal that is in the trick. Gold cannot lead. You may pass only if no metal fits."),
        tuple(working),
        differing(answer, wrong_answers),
        (
            *(Choice(str(card), card_name(card), on_board=True) for card in hand + gold),
            Choice(PASS, _("Pass")),
        ),
        many=True,
    )
