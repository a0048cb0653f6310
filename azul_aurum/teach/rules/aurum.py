"""Aurum's rules, as answers."""

from functools import partial

from azul_aurum.aurum.cards import DECKS, SUPPLIES
from azul_aurum.aurum.rules import GOLD_POINTS, HAND_SIZE, NUGGETS_TO_WIN, SIDES, Rules
from azul_aurum.core.language import _, listed, paragraphs, sentences
from azul_aurum.core.overlays import Scene
from azul_aurum.records.games import AURUM
from azul_aurum.teach.exercises.making import walk
from azul_aurum.teach.exercises.model import Step
from azul_aurum.teach.exercises.subjects import CardGroups
from azul_aurum.teach.rules.model import GUIDE, HOUSE, PUBLISHER, Rule, Rulebook, Topic, rules_of, walked

_example = partial(walked, "aurum")
_AREAS = "trick=S6 | hand=B2 C5 bid=C3 gold=G0 G4 won=2 | bid=B4 | bid=P2"


def _supply(players: int) -> str:
    ranks = listed(card.rank for card in SUPPLIES[players])
    return _("Lay the gold supply face up, with ranks {ranks}.", ranks=ranks)


def _dealing() -> Topic:
    return Topic(
        _("Deal"),
        (
            Rule(
                "aurum/overview",
                _("How does a game of Aurum go?"),
                _(
                    "You bid how many tricks you will win, and then play tricks in which no metal may appear twice."
                ),
                _(
                    "Meeting your bid and keeping gold earn points, the round's best score earns a "
                    "nugget, and nuggets win the match."
                ),
                (GUIDE, PUBLISHER),
                _example("trick", "C6 S9 B3", step=-2),
                ("aurum/00", "One trick"),
            ),
            Rule(
                "aurum/cards",
                _("Which cards are there, and how do we set up?"),
                _(
                    "Four players use five metals, each ranked 1 to {top}: bismuth, copper, phosphorus, "
                    "silver and zinc.",
                    top=DECKS[4][-1].rank,
                ),
                _(
                    "Shuffle those to deal, and lay the gold out separately as the supply. The box also "
                    "holds three nuggets, a start marker and four reference cards."
                ),
                (GUIDE,),
                _example("cards", "players=4", step=0),
                ("aurum/01", "The cards"),
            ),
            Rule(
                "aurum/teams",
                _("How many can play, and who are partners?"),
                _("Three play alone, without zinc. Four play in two teams, with partners opposite."),
                _("There is no game for any other number."),
                (GUIDE,),
                _example("partner", "players=4"),
                ("aurum/01", "Two teams"),
                on_aid=True,
            ),
            Rule(
                "aurum/three-players",
                _("What changes with three players?"),
                _(
                    "Use only four metals, ranked 1 to {top}, and gold up to {gold}; the metal that we "
                    "leave out is zinc.",
                    top=DECKS[3][-1].rank,
                    gold=SUPPLIES[3][-1].rank,
                ),
                _("There are no teams, and bids stay face down until all three are laid."),
                (GUIDE, HOUSE),
                _example("cards", "players=3", step=1),
                ("aurum/01", "A smaller pack"),
            ),
            Rule(
                "aurum/supply",
                _("What is in the gold supply?"),
                _supply(4),
                _(
                    "Three players leave out the highest. The gold 0s are not part of it, since each "
                    "player begins with one."
                ),
                (GUIDE,),
                _example("cards", "players=4"),
                ("aurum/01", "The cards"),
                on_aid=True,
            ),
            Rule(
                "aurum/deal",
                _("How many cards are dealt?"),
                _(
                    "Give everyone a gold 0, face up, and a secret hand of {size} metals. Any left over lie face up.",
                    size=HAND_SIZE,
                ),
                _(
                    "Four players have two left over, which stay out of play, and nobody draws during a round."
                ),
                (GUIDE,),
                _example("left_over", "players=4"),
                ("aurum/01", "A round begins with the deal"),
                refusals=("needs-deal", "no-deal-due"),
                on_aid=True,
            ),
            Rule(
                "aurum/secret",
                _("Who may see my hand and my gold?"),
                _("Nobody may see your hand, not even your partner."),
                _("Your gold is not part of it, and lies face up for all to see."),
                (PUBLISHER,),
                _example("areas", _AREAS, step=0),
                ("aurum/01", "Your part of the table"),
            ),
            Rule(
                "aurum/areas",
                _("Where do my cards and won tricks go?"),
                _(
                    "Keep four places in front of you: for your gold, your bid, the card that you play, "
                    "and the tricks that you win."
                ),
                _("Pile each won trick separately, so that anyone can count them."),
                (GUIDE,),
                _example("areas", _AREAS),
                ("aurum/01", "Your part of the table"),
            ),
            Rule(
                "aurum/first-player",
                _("Who starts, and which way do turns go?"),
                _(
                    "Pick the first start player by chance; they bid first and lead the first trick, and "
                    "turns go on round the table."
                ),
                _("For each new round, we hand the start marker to the next player."),
                (GUIDE, HOUSE),
                _example("next_start", "players=4"),
                ("aurum/04", "The next round, and the winner"),
                refusals=("not-your-turn",),
            ),
        ),
    )


def _bidding() -> Topic:
    return Topic(
        _("Bid with a hand card"),
        (
            Rule(
                "aurum/bid",
                _("How do I bid?"),
                _("Lay down one hand card, whose rank is the number of tricks that you aim to win."),
                _(
                    "Everyone must bid, with any metal but never with gold, so there is no bid of zero. "
                    "The card stays in front of you, and cannot be played while it is your bid."
                ),
                (GUIDE,),
                _example("areas", _AREAS, step=1),
                ("aurum/01", "Bid with a card"),
                refusals=("metal-only", "wrong-phase"),
                on_aid=True,
            ),
            Rule(
                "aurum/open-bids",
                _("Are bids open or secret?"),
                _("Three players show their bids together, and four bid openly in turn."),
                _("The start player lays the first, and once shown they all stay face up."),
                (GUIDE,),
                _example("bid", "bid=B3 P4"),
                ("aurum/01", "Bid with a card"),
                editions=_("One review has four players bid face down as well."),
                on_aid=True,
            ),
            Rule(
                "aurum/team-bid",
                _("What is a team's bid?"),
                _("Of the partners' two cards, only the higher counts as their bid."),
                _(
                    "They are not added together. The partners' tricks count together towards that one number."
                ),
                (GUIDE,),
                _example("bid", "bid=C2 S5"),
                ("aurum/01", "A team's bid"),
                on_aid=True,
            ),
            Rule(
                "aurum/change-bid",
                _("May I change my bid?"),
                _("Before any trick, you may spend a gold to swap your bid card for a hand card."),
                _(
                    "Any gold will do, even a 0; it goes to the supply, and the old bid card joins your "
                    "hand. We give each player one chance before each trick, the first included, openly "
                    "and beginning with the leader."
                ),
                (GUIDE, HOUSE),
                _example(
                    "moves",
                    "phase=change | hand=B2 C9 bid=P5 gold=G0 | hand=B6 C3 bid=S2 | hand=B8 P7 bid=C4",
                    "rebid G0 B2",
                ),
                ("aurum/03", "Change your bid"),
                on_aid=True,
            ),
            Rule(
                "aurum/partner-bid",
                _("May I change my partner's bid, or trade cards?"),
                _("You may spend a gold to make your partner swap their bid card."),
                _(
                    "They must do so at once, with a hand card that they choose, so they need to have "
                    "one. They pay nothing, and keep their own chance to change."
                ),
                (GUIDE, PUBLISHER),
                _example(
                    "moves",
                    "phase=funded turn=3 | hand=B1 bid=P2 | hand=C9 bid=S5 | hand=Z4 bid=C7 | hand=S10 bid=B4",
                    "bid Z4",
                ),
                ("aurum/03", "Change your partner's bid"),
                editions=_(
                    "We follow one review here. Taken word for word, the guide has the gold let partners "
                    "trade one hand card each, face down; tables offer that as an option."
                ),
                refusals=("no-team-move",),
                on_aid=True,
            ),
        ),
    )


def _tricks() -> Topic:
    return Topic(
        _("Play tricks, until someone passes"),
        (
            Rule(
                "aurum/lead",
                _("May I lead gold?"),
                _("The start player leads first, and a trick is always led with a metal, never with gold."),
                _("Any metal in your hand will do. A leader who has only gold left must pass."),
                (PUBLISHER, GUIDE),
                _example("legal", "hand=B4 P9 S2 gold=G3"),
                ("aurum/03", "Gold cannot lead"),
                editions=_(
                    "The guide lets gold stand in for any hand card, and does not mention this exception."
                ),
                refusals=("gold-lead",),
                on_aid=True,
            ),
            Rule(
                "aurum/must-not-follow",
                _("Must I follow suit?"),
                _("Everyone else adds a gold, or a metal that nobody has played to this trick."),
                _(
                    "So you must not follow suit: every metal already played is barred, not only the one "
                    "that was led. Any rank is allowed, and you need not try to win."
                ),
                (GUIDE,),
                _example("legal", "trick=C6 hand=B4 C2 S7"),
                ("aurum/02", "You must not follow"),
                refusals=("must-not-follow", "not-held"),
                on_aid=True,
            ),
            Rule(
                "aurum/play-gold",
                _("When may I play gold?"),
                _(
                    "Unless you are leading, you may play a gold of your own in any trick, even when one "
                    "of your metals would fit."
                ),
                _(
                    "Several players may play gold in the same trick, and nobody is ever forced to. Gold "
                    "is the trump, so even a 0 beats every metal."
                ),
                (GUIDE, PUBLISHER),
                _example("legal", "trick=C6 G1 hand=B4 C2 gold=G0 G3"),
                ("aurum/03", "Gold is a trump"),
            ),
            Rule(
                "aurum/trick-winner",
                _("Who wins a trick?"),
                _("The highest gold wins or, with no gold, the highest metal."),
                _("Even a gold 0 beats any metal. Between metals only the rank matters, whichever was led."),
                (GUIDE,),
                _example("winner", "C4 G0 Z7 B9"),
                ("aurum/03", "Gold is a trump"),
                on_aid=True,
            ),
            Rule(
                "aurum/lowest",
                _("Who takes gold, and who leads next?"),
                _(
                    "Whoever played the lowest metal leads next, and earns the supply's gold with the same"
                    " number, if it is there."
                ),
                _(
                    "So winning a trick does not earn you the lead. A gold in the trick never counts as "
                    "the lowest card."
                ),
                (GUIDE, PUBLISHER),
                _example("trick", "S6 P9 C4 Z7"),
                ("aurum/02", "The lowest takes gold, and leads"),
                editions=_(
                    "The guide speaks only of the lowest rank. That it must be a metal comes from the publisher."
                ),
                on_aid=True,
            ),
            Rule(
                "aurum/equal-ranks",
                _("What if two cards have the same rank?"),
                _("Of equal ranks, the later card counts, both as the highest and as the lowest."),
                _(
                    "That goes for two equal golds too. If every card is level, the last player wins the "
                    "trick, takes the gold and leads."
                ),
                (GUIDE,),
                _example("trick", "B10 C3 S10 Z3", step=-2),
                ("aurum/02", "The later card counts"),
                on_aid=True,
            ),
            Rule(
                "aurum/gold-gone",
                _("What if the supply lacks that gold?"),
                _("The lowest metal then takes nothing, not even another rank, but still leads next."),
                _(
                    "That is always so for a 9 or a 10. We do not let it take a gold that was played in "
                    "this same trick."
                ),
                (GUIDE, HOUSE),
                _example("prize", "P8 B4 S6 supply=G1 G2 G3 G5"),
                ("aurum/02", "When the gold is gone"),
            ),
            Rule(
                "aurum/spent-gold",
                _("Where does played gold go?"),
                _("Played gold returns to the supply."),
                _(
                    "It no longer scores for you, and the trick's winner does not keep it; the same goes "
                    "for gold spent on a bid. We put it back only after the lowest metal has taken its "
                    "gold."
                ),
                (GUIDE, HOUSE),
                _example("prize", "B4 G4 C6 supply=G1 G2"),
                ("aurum/03", "Spend it or keep it?"),
                on_aid=True,
            ),
            Rule(
                "aurum/pass",
                _("What if I cannot play? May I pass?"),
                _("If no metal of yours fits, you may pass."),
                _(
                    "If you hold gold and are not leading, you choose between playing it and passing; "
                    "with a metal that fits, you cannot pass. A pass ends the round for everyone."
                ),
                (GUIDE, PUBLISHER),
                _example("legal", "trick=C6 S2 hand=C8 S7 gold=G4"),
                ("aurum/04", "A pass ends the round"),
                editions=_(
                    "The guide has you pass when you have nothing to play. That you may keep gold back "
                    "comes from the publisher."
                ),
                refusals=("must-play",),
                on_aid=True,
            ),
            Rule(
                "aurum/round-end",
                _("When does an Aurum round end?"),
                _("As soon as anyone passes, the round is over, and nobody wins that trick."),
                _(
                    "So the number of tricks varies, and metals left in hand count for nothing. We treat "
                    "any gold in the unfinished trick as spent, so it does not score."
                ),
                (GUIDE, HOUSE),
                _example("legal", "trick=C6 S2 hand=C8 S7"),
                ("aurum/04", "A pass ends the round"),
                on_aid=True,
            ),
        ),
    )


def _scoring() -> Topic:
    return Topic(
        _("Score tricks and gold"),
        (
            Rule(
                "aurum/points",
                _("What do tricks score?"),
                _("Fewer tricks than the bid score nothing. Exactly the bid scores twice the tricks."),
                _(
                    "Going over scores the tricks won, or only the bid in the boxed game; points are "
                    "never lost, and gold is always added."
                ),
                (GUIDE,),
                _example("points", "bid=3 tricks=3", step=1),
                ("aurum/04", "Exactly the bid, or too few"),
                on_aid=True,
            ),
            Rule(
                "aurum/overbid",
                _("What if I win more tricks than I bid?"),
                _(
                    "More than the bid scores the tricks won by the online rule, or the bid by the boxed "
                    "rule. Agree which you use."
                ),
                _("Either way it is not doubled."),
                (GUIDE, PUBLISHER),
                _example("points", "bid=3 tricks=5"),
                ("aurum/04", "Too many: the online rule"),
                editions=_(
                    "The guide describes the online edition, and we use its rule unless you choose "
                    "otherwise. The publisher's boxed game scores only the bid, which can change who "
                    "takes the nugget."
                ),
                on_aid=True,
            ),
            Rule(
                "aurum/gold-points",
                _("What is gold worth?"),
                _("Add the points of the gold that you still hold."),
                _(
                    "Each of ranks 1 to 3 is worth {low}, 4 to 6 {middle}, and 7 or 8 {high}, while a "
                    "gold 0 is worth nothing. They count even if you missed your bid.",
                    low=GOLD_POINTS[1],
                    middle=GOLD_POINTS[4],
                    high=GOLD_POINTS[7],
                ),
                (GUIDE,),
                _example("points", "bid=4 tricks=2 gold=G0 G3 G5 G7", step=2),
                ("aurum/04", "Add your gold"),
                on_aid=True,
            ),
            Rule(
                "aurum/team-points",
                _("How do partners score?"),
                _("Partners pool their tricks and gold."),
                _(
                    "The team has one score, measured against the higher of its two bids. During play, "
                    "each can use only their own gold."
                ),
                (GUIDE,),
                _example("points", "bid=C2 S5 tricks=5 gold=G3 G7"),
                ("aurum/04", "Add your gold"),
                on_aid=True,
            ),
        ),
    )


def _nuggets() -> Topic:
    return Topic(
        _("Take a nugget"),
        (
            Rule(
                "aurum/nugget",
                _("Who takes the nugget?"),
                _("The most points in the round takes a nugget."),
                _(
                    "The points have then done their job: they are not carried over, and everyone begins "
                    "the next round on 0."
                ),
                (GUIDE,),
                _example("nugget", "bid=3 tricks=3 gold=G4 | bid=4 tricks=5"),
                ("aurum/04", "Choose your moment"),
                on_aid=True,
            ),
            Rule(
                "aurum/tie",
                _("What if an Aurum round is tied?"),
                _(
                    "A tie goes to the only exact bid among the tied, or else to their highest gold. "
                    "Those still level each take one."
                ),
                _(
                    "If several were exact, all of the tied compare the gold that they still hold, and we "
                    "rank a gold 0 above none."
                ),
                (GUIDE, HOUSE),
                _example("nugget", "bid=3 tricks=3 gold=G4 | bid=4 tricks=5 gold=G7"),
                ("aurum/04", "A tie: first, the exact bid"),
                editions=_(
                    "The guide speaks of the highest gold acquired. We take that to mean gold that has "
                    "not been spent."
                ),
                on_aid=True,
            ),
            Rule(
                "aurum/match",
                _("Who wins Aurum, and when does it end?"),
                _("The first to {count} nuggets wins.", count=NUGGETS_TO_WIN),
                _(
                    "Play as many rounds as that takes. If several get there in the same round, we let "
                    "them share the win."
                ),
                (PUBLISHER, HOUSE),
                _example("nugget", "bid=2 tricks=2 | bid=4 tricks=3"),
                ("aurum/04", "The next round, and the winner"),
                editions=_(
                    "The guide does not say when the match ends. Some write-ups stop after three rounds, "
                    "even if three players have a nugget each; we play on, as the publisher describes."
                ),
                refusals=("game-over",),
                on_aid=True,
            ),
            Rule(
                "aurum/next-round",
                _("What carries over to the next round?"),
                _("For a new round, put all the gold back and deal again, with the next player starting."),
                _(
                    "Only nuggets are kept: the supply is whole again, all the metals are shuffled, and "
                    "everyone gets a fresh gold 0. Moving the start on by one seat is our own choice."
                ),
                (GUIDE, HOUSE),
                _example("next_start", "players=3"),
                ("aurum/04", "The next round, and the winner"),
                on_aid=True,
            ),
        ),
    )


def _advanced() -> Topic:
    return Topic(
        _("The advanced game"),
        (
            Rule(
                "aurum/advanced",
                _("What is the advanced rule?"),
                _("In the harder game, nobody is given a gold 0."),
                _("You cannot trump or change a bid until you have earned some gold."),
                (PUBLISHER, HOUSE),
                _example("legal", "trick=C6 hand=B4 C2"),
                ("aurum/05", "Try the options"),
                editions=_(
                    "Reviews describe this variant. The guide names an advanced rule without explaining "
                    "it, and we infer that they are the same."
                ),
            ),
        ),
    )


def _set_up(players: int, options: Rules) -> Step:
    rules = rules_of(AURUM)
    metals, deck, gold = walk("aurum", "cards", f"players={players}").steps
    seating = (
        _("Play in two teams, with partners opposite.")
        if len(SIDES[players]) < players
        else _("Everyone plays alone.")
    )
    plain = "" if options.starting_gold else rules["aurum/advanced"].gist
    said = rules["aurum/deal"].gist, plain, rules["aurum/first-player"].gist
    scene = Scene(CardGroups(metals.scene.subject.rows + gold.scene.subject.rows[:1]))
    return Step(paragraphs(seating, sentences(metals.caption, deck.caption), _supply(players), *said), scene)


PART = Rulebook((_dealing, _bidding, _tricks, _scoring, _nuggets, _advanced), _set_up)
