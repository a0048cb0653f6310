"""The wrong rules that people play Aurum by. The question modules compute what each would answer."""

from azul_aurum.core.language import N_
from azul_aurum.teach.exercises.model import Mistake

FOLLOWS_SUIT = Mistake(
    "follows-suit",
    N_("Follows suit"),
    N_("That is the answer if you had to play the metal that was led, as in many card games."),
    N_("Aurum is the other way round: play a metal that is not yet in the trick."),
)
CHECKS_ONLY_LEAD = Mistake(
    "checks-only-lead",
    N_("Checks only the led metal"),
    N_("That is the answer if only the first card's metal were barred."),
    N_("Every metal that is already in the trick is barred."),
)
LEADS_GOLD = Mistake(
    "leads-gold",
    N_("Leads with gold"),
    N_("That is the answer if gold could start a trick."),
    N_("The first card of a trick is always a metal."),
)
GOLD_LAST_RESORT = Mistake(
    "gold-last-resort",
    N_("Plays gold only when stuck"),
    N_("That is the answer if gold were allowed only when no metal fits."),
    N_("You may play gold whenever you are not leading."),
)
GOLD_FORCED = Mistake(
    "gold-forced",
    N_("Thinks that gold must be played"),
    N_("That is the answer if you had to play gold when no metal fits."),
    N_("With no metal to play, you may pass and keep your gold."),
)
FIRST_OF_EQUALS = Mistake(
    "first-of-equals",
    N_("Counts the first of equal ranks"),
    N_("That is the answer if the first of two equal cards counted."),
    N_("The later card counts, both as the highest and as the lowest."),
)
LED_SUIT_WINS = Mistake(
    "led-suit-wins",
    N_("Lets only the led metal win"),
    N_("That is the answer if only the metal that was led could win."),
    N_("All metals are equal: only the rank matters."),
)
GOLD_NO_TRUMP = Mistake(
    "gold-no-trump",
    N_("Compares gold by its rank alone"),
    N_("That is the answer if gold were an ordinary card of its rank."),
    N_("Any gold beats every metal."),
)
WINNER_LEADS = Mistake(
    "winner-leads",
    N_("Lets the winner lead"),
    N_("That is the answer if the trick's winner led next, as in many card games."),
    N_("In Aurum the lowest metal leads next."),
)
GOLD_AS_LOWEST = Mistake(
    "gold-as-lowest",
    N_("Counts gold as the lowest card"),
    N_("That is the answer if a gold could be the lowest card."),
    N_("Only metals count when you look for the lowest."),
)
GOLD_GONE = Mistake(
    "gold-gone",
    N_("Takes gold that is gone"),
    N_("That gold has the right rank, but it is not in the supply."),
    N_("If the supply has no gold of that rank, nobody takes any."),
)
WINNER_TAKES_GOLD = Mistake(
    "winner-takes-gold",
    N_("Gives gold to the winner"),
    N_("That is the answer if the winning card took the gold."),
    N_("The highest card gets the trick, and the lowest metal gets the gold."),
)
ADDS_BIDS = Mistake(
    "adds-bids",
    N_("Adds partners' bids"),
    N_("{answer} is what you get if the team's bid is its two cards added together."),
    N_("The higher card alone is the team's bid."),
)
NO_DOUBLE = Mistake(
    "no-double",
    N_("Forgets to double"),
    N_("{answer} is what you get by not doubling."),
    N_("Exactly the bid scores twice the tricks."),
)
DOUBLES_OVER = Mistake(
    "doubles-over",
    N_("Doubles when over the bid"),
    N_("{answer} is what you get by doubling after winning too many tricks."),
    N_("Only an exact bid is doubled."),
)
SCORES_SHORT = Mistake(
    "scores-short",
    N_("Scores tricks when short of the bid"),
    N_("{answer} is what you get by counting tricks that fall short of the bid."),
    N_("With fewer tricks than the bid, the tricks score nothing."),
)
OTHER_OVERBID = Mistake(
    "other-overbid",
    N_("Uses the other over-bid rule"),
    N_("That is the answer under the other rule for winning too many tricks."),
    N_("The online game scores the tricks won, and the boxed game scores the bid."),
)
GOLD_BY_RANK = Mistake(
    "gold-by-rank",
    N_("Scores gold by its rank"),
    N_("{answer} is what you get by adding the ranks of the gold."),
    N_("A gold scores the points at its foot, not the big number."),
)
FORGETS_GOLD = Mistake(
    "forgets-gold",
    N_("Forgets the gold"),
    N_("{answer} is what the tricks alone score."),
    N_("Gold that is still held scores too, even after a missed bid."),
)
SKIPS_EXACT = Mistake(
    "skips-exact",
    N_("Skips the exact-bid tie-break"),
    N_("That is the answer if you go straight to the highest gold."),
    N_("First see whether just one of the tied sides made its bid exactly."),
)
SKIPS_GOLD = Mistake(
    "skips-gold",
    N_("Skips the gold tie-break"),
    N_("That is the answer if you share without comparing gold."),
    N_("When exact bids do not settle a tie, the highest gold among all the tied sides does."),
)
