"""The wrong rules that people play Azul by. The question modules compute what each would answer."""

from azul_aurum.core.language import N_
from azul_aurum.teach.exercises.model import Mistake

EMPTY_DIRECTION = Mistake(
    "empty-direction",
    N_("Counts the empty direction"),
    N_("{answer} is what you get by adding 1 for a direction with no neighbour."),
    N_("A direction scores only if the tile has a neighbour in it."),
)
ACROSS_GAP = Mistake(
    "across-gap",
    N_("Counts across a gap"),
    N_("{answer} is what you get by counting across a gap."),
    N_("A run stops at the first empty square."),
)
ONCE_IN_CROSS = Mistake(
    "once-in-cross",
    N_("Counts the new tile once in a cross"),
    N_("{answer} is what you get by counting the new tile only once."),
    N_("It belongs to both runs, so it counts across and again down."),
)
ONLY_NEIGHBOURS = Mistake(
    "only-neighbours",
    N_("Counts only touching neighbours"),
    N_("{answer} is what you get by counting only the tiles that touch the new one."),
    N_("Follow each run to its end."),
)
DIAGONALS = Mistake(
    "diagonals",
    N_("Counts diagonals"),
    N_("{answer} is what you get by counting tiles that touch at a corner."),
    N_("Runs go only straight across and straight down."),
)
WHOLE_CLUSTER = Mistake(
    "whole-cluster",
    N_("Counts the whole cluster"),
    N_("{answer} is what you get by counting every tile that is joined to the new one."),
    N_("A run never turns a corner."),
)
LEAVES_ITSELF_OUT = Mistake(
    "leaves-itself-out",
    N_("Leaves out the new tile"),
    N_("{answer} is what you get by counting only the tiles that were already there."),
    N_("The new tile is part of each run that it joins."),
)
BOTTOM_FIRST = Mistake(
    "bottom-first",
    N_("Scores the bottom line first"),
    N_("{answer} is what you get by starting with the bottom line."),
    N_("Work from the top, and score each tile before you move the next."),
)
UNFINISHED_LINE = Mistake(
    "unfinished-line",
    N_("Scores an unfinished line"),
    N_("{answer} is what you get by moving a tile from a line that is not full."),
    N_("An unfinished line scores nothing, and keeps its tiles for the next round."),
)
FLAT_FLOOR = Mistake(
    "flat-floor",
    N_("One point a floor tile"),
    N_("{answer} is what you get if every floor space costs 1."),
    N_("Each space costs the number above it, and later spaces cost more."),
)
LAST_SPACE = Mistake(
    "last-space",
    N_("Pays only the last floor space"),
    N_("{answer} is what you get by paying for the last filled floor space only."),
    N_("Add up the numbers of all the filled spaces."),
)
FREE_MARKER = Mistake(
    "free-marker",
    N_("Takes the marker for free"),
    N_("{answer} is what you get if the marker costs nothing."),
    N_("The marker fills a floor space and costs as much as a tile would."),
)
FORGETS_FLOOR = Mistake(
    "forgets-floor",
    N_("Forgets the floor"),
    N_("{answer} is the score before paying for the floor."),
    N_("After the last line, subtract the number above each filled floor space."),
)
FORGETS_SCORE = Mistake(
    "forgets-score",
    N_("Forgets the earlier score"),
    N_("{answer} is what this round alone brings."),
    N_("Add it to the score that the board already had."),
)
BELOW_ZERO = Mistake(
    "below-zero",
    N_("Goes below 0"),
    N_("{answer} is what you get by going below 0."),
    N_("A score stops at 0, and the rest of the loss is forgotten."),
)
MIXED_BONUSES = Mistake(
    "mixed-bonuses",
    N_("Mixes up the bonuses"),
    N_("{answer} is what you get by mixing up the bonuses, as the picture shows."),
    N_("A row is worth least, a column more, and a colour most."),
)
MISSES_COLOUR = Mistake(
    "misses-colour",
    N_("Overlooks a complete colour"),
    N_("{answer} is what the rows and columns alone earn."),
    N_("Count each colour too: all five of its tiles earn the biggest bonus."),
)
LEAVES_REST = Mistake(
    "leaves-rest",
    N_("Leaves tiles on the factory"),
    N_("{answer} is what you get if the other tiles stay on the factory."),
    N_("A factory is always left empty: its other tiles slide to the centre."),
)
IGNORES_WALL = Mistake(
    "ignores-wall",
    N_("Forgets to check the wall"),
    N_("That is the answer if you forget to look at the wall."),
    N_("A line cannot take a colour that its wall row already has."),
)
MIXES_COLOURS = Mistake(
    "mixes-colours",
    N_("Mixes colours on a line"),
    N_("That is the answer if a line could hold two colours."),
    N_("Once a line has a tile, it takes only that colour."),
)
ONE_LINE_A_COLOUR = Mistake(
    "one-line-a-colour",
    N_("Keeps a colour to one line"),
    N_("That is the answer if a colour had to go on the line that already holds it."),
    N_("The same colour may be on several lines at once."),
)
SPILLS_OVER = Mistake(
    "spills-over",
    N_("Spills into another line"),
    N_("{answer} is what you get by putting the spare tiles on another line."),
    N_("One turn's tiles go on one line. What does not fit falls to the floor."),
)
ENDLESS_FLOOR = Mistake(
    "endless-floor",
    N_("Overfills the floor"),
    N_("{answer} is what you get if the floor had room for every spare tile."),
    N_("Once its last space is filled, the rest go to the box lid."),
)
FIRST_FREE_SQUARE = Mistake(
    "first-free-square",
    N_("Uses the first free square"),
    N_("That is the first free square of the row."),
    N_("A tile goes on the square printed in its own colour."),
)
CLEARS_ALL_LINES = Mistake(
    "clears-all-lines",
    N_("Clears unfinished lines"),
    N_("{answer} is what you get by clearing the unfinished lines too."),
    N_("An unfinished line keeps its tiles for the next round."),
)
MARKER_TO_LID = Mistake(
    "marker-to-lid",
    N_("Puts the marker in the lid"),
    N_("{answer} is what you get by counting the marker."),
    N_("The marker is not a tile: its owner keeps it to start the next round."),
)
LID_FIRST = Mistake(
    "lid-first",
    N_("Pours the lid too soon"),
    N_("{answer} is what you get by pouring the lid in before the bag is empty."),
    N_("Draw the bag's last tile first, even in the middle of a factory."),
)
ANY_BONUS_ENDS = Mistake(
    "any-bonus-ends",
    N_("Ends the game on a column or a colour"),
    N_("That is the answer if a complete column or colour ended the game."),
    N_("Only a complete row across ends it."),
)
BEFORE_TILING = Mistake(
    "before-tiling",
    N_("Looks for a row before tiling"),
    N_("That is the answer if you look at the wall as it is now."),
    N_("Move a tile from each full line first, and then look for a complete row."),
)
ROWS_FIRST = Mistake(
    "rows-first",
    N_("Lets rows decide before points"),
    N_("That is the answer if complete rows counted before points."),
    N_("Points come first. Rows count only between players who share the top score."),
)
NO_BONUSES = Mistake(
    "no-bonuses",
    N_("Forgets the bonuses"),
    N_("That is the answer before the bonuses are added."),
    N_("Add each player's bonuses, and then compare."),
)
NO_TIE_BREAK = Mistake(
    "no-tie-break",
    N_("Skips the tie-break"),
    N_("That is the answer if equal points always shared the win."),
    N_("Among players with equal points, more complete rows wins."),
)
