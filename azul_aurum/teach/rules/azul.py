"""Azul's rules, as answers."""

from functools import partial

from azul_aurum.azul import Board, Rules, score_round, spots
from azul_aurum.azul.rules import (
    COLOUR_BONUS,
    COLUMN_BONUS,
    FACTORIES,
    FACTORY_SIZE,
    FLOOR_COSTS,
    LAST_ROUND,
    ROW_BONUS,
    SIZE,
    TILES_PER_COLOUR,
)
from azul_aurum.core.language import _, listed, paragraphs
from azul_aurum.core.overlays import Overlays, Scene
from azul_aurum.records.games import AZUL
from azul_aurum.teach.exercises.model import Step
from azul_aurum.teach.rules.model import GUIDE, HOUSE, RULEBOOK, Rule, Rulebook, Topic, rules_of, walked

_example = partial(walked, "azul")


def _grey_choice() -> Step:
    wall = Board.parse("side=grey wall=.R.../...../...R./...../.....").wall
    free = wall.columns_for(1, "R")
    marks = Overlays(
        highlight=tuple(spots.square(1, column) for column in free),
        wrong=tuple(spots.square(1, column) for column in range(SIZE) if column not in free),
    )
    return Step(_("A red tile from line 2 may go on any of the framed squares."), Scene(wall, marks))


def _grey_fall() -> Step:
    score = score_round(Board.parse("side=grey wall=....R/BYKW./...../...../..... lines=./RR/././."))
    marks = Overlays(highlight=(spots.FLOOR,), wrong=(spots.square(1, SIZE - 1),))
    caption = _("The last column already has red, so both tiles of line 2 have fallen.")
    return Step(caption, Scene(score.tiled, marks))


def _dealing() -> Topic:
    return Topic(
        _("Fill the factories"),
        (
            Rule(
                "azul/overview",
                _("How does a game of Azul go?"),
                _(
                    "In each round you collect tiles on your pattern lines, and then move one from each "
                    "full line to your wall for points."
                ),
                _("Rounds go on until somebody finishes a wall row, and the best score wins."),
                (GUIDE,),
                _example("moves", "factories=RRYY centre=W", "1R2"),
                ("azul/01", "Take, tile, refill"),
            ),
            Rule(
                "azul/set-up",
                _("How do we set up, and with how many factories?"),
                _(
                    "Lay out {two} factories for two players, {three} for three, or {four} for four.",
                    two=FACTORIES[2],
                    three=FACTORIES[3],
                    four=FACTORIES[4],
                ),
                _(
                    "Mix all the tiles in the bag: there are five colours, with {count} of each. Everyone "
                    "takes a board, and begins with no points.",
                    count=TILES_PER_COLOUR,
                ),
                (GUIDE,),
                _example("tables", "players=2", step=0),
                ("azul/01", "The factories"),
                refusals=("no-such-factory",),
            ),
            Rule(
                "azul/board",
                _("What are the parts of my board?"),
                _("On the left are five pattern lines, one to five spaces long, where tiles wait."),
                _(
                    "Each feeds the row beside it on the wall, a grid of five by five where tiles score. "
                    "Underneath is the floor, for tiles that you cannot use."
                ),
                (RULEBOOK,),
                _example("board", "lines=./R/YY/./. floor=K", step=2),
                ("azul/01", "A board each"),
            ),
            Rule(
                "azul/first-player",
                _("Who goes first?"),
                _("Agree on who begins the first round, however you please."),
                _("Each later round is begun by whoever took the first-player marker in the round before."),
                (GUIDE,),
                _example("moves", "centre=RRW", "CR2"),
                ("azul/02", "From the centre"),
            ),
            Rule(
                "azul/deal",
                _("How are the factories filled?"),
                _(
                    "Draw {size} tiles from the bag for each factory, and put the marker in the centre.",
                    size=FACTORY_SIZE,
                ),
                _(
                    "Do this at the start of every round, and never during one. Any mix of colours "
                    "stands, even four alike."
                ),
                (GUIDE, RULEBOOK),
                _example("deal", "players=2"),
                ("azul/01", "Your turn to deal"),
                refusals=("needs-deal", "no-deal-due"),
                on_aid=True,
            ),
            Rule(
                "azul/empty-bag",
                _("What if the bag has no tiles left?"),
                _("Only when the bag is empty, refill it from the box lid."),
                _(
                    "Go on dealing where you stopped; if the lid gives out too, play with some factories "
                    "short or bare. With not one tile to deal, we end the game and add the bonuses."
                ),
                (GUIDE, RULEBOOK, HOUSE),
                _example("refill", "players=2 round=6 bag=BBYRRK"),
                ("azul/04", "Refilling the factories"),
                on_aid=True,
            ),
        ),
    )


def _taking() -> Topic:
    return Topic(
        _("Take tiles until none is left"),
        (
            Rule(
                "azul/take",
                _("What may I take on my turn?"),
                _(
                    "On your turn, choose a factory and a colour. Take every such tile there, and push the"
                    " others to the centre."
                ),
                _(
                    "You cannot leave some of that colour behind, add a second colour, or visit a second "
                    "factory, though you may take from the centre instead."
                ),
                (GUIDE,),
                _example("moves", "factories=RRYK", "1R3"),
                ("azul/02", "From a factory"),
                refusals=("colour-absent", "source-empty", "pick-first"),
                on_aid=True,
            ),
            Rule(
                "azul/centre",
                _("How do I take from the centre?"),
                _("In place of a factory, you may take every tile of one colour from the centre."),
                _(
                    "That is allowed whenever it has tiles, even while factories are full, and however "
                    "many there are. The other colours stay there, and only the round's first taker gets "
                    "the marker."
                ),
                (GUIDE,),
                _example("moves", "factories=BBYK centre=RRRW", "CR3"),
                ("azul/02", "From the centre"),
                on_aid=True,
            ),
            Rule(
                "azul/turns",
                _("Whose turn is it, and may I pass?"),
                _(
                    "Turns go round the table from the round's first player, one take each, onto your own board."
                ),
                _(
                    "There is no passing: while any tile is on offer you must take some, even if they can "
                    "only go on your floor."
                ),
                (GUIDE,),
                _example("moves", "centre=KK | lines=R/Y/B/W/R floor=M", "CKF", step=1),
                ("azul/01", "Take, tile, refill"),
                refusals=("not-your-turn", "other-board"),
            ),
            Rule(
                "azul/marker",
                _("What does the first-player marker do?"),
                _(
                    "Whoever picks from the centre first puts the marker on their floor, and will begin "
                    "the next round."
                ),
                _(
                    "It is never taken alone, and it fills the first free space from the left, ahead of "
                    "any tiles that fall, at that space's cost. If your floor is already full, we let you "
                    "have it for nothing."
                ),
                (GUIDE, HOUSE),
                _example("moves", "centre=RRW", "CR2"),
                ("azul/02", "From the centre"),
                refusals=("marker",),
                on_aid=True,
            ),
            Rule(
                "azul/marker-untaken",
                _("What if nobody takes from the centre?"),
                _("That happens only when every factory held a single colour."),
                _(
                    "We then charge nobody for the marker, and whoever began this round begins the next as well."
                ),
                (HOUSE,),
                _example("moves", "factories=RRRR/BBBB", "1R4"),
                ("azul/02", "From the centre"),
            ),
            Rule(
                "azul/one-line",
                _("May I split my tiles between lines?"),
                _("Put the tiles that you took on a single pattern line, from its right end."),
                _(
                    "Any line that can take them will do, and you need not fill it. They cannot be shared "
                    "between two lines, or moved to another later."
                ),
                (GUIDE,),
                _example("falls", "factories=RRRR | lines=./././R/.", "1R2"),
                ("azul/02", "The rest falls to the floor"),
                on_aid=True,
            ),
            Rule(
                "azul/line-colour",
                _("May a line hold two colours?"),
                _("A line holds only one colour at a time."),
                _(
                    "On later turns you can add more of that colour, until it is full. Two different "
                    "lines may both collect the same colour."
                ),
                (GUIDE,),
                _example("lines", "factories=BBYK | lines=B/R/B/K/.", "1B"),
                ("azul/02", "One colour to a line"),
                refusals=("line-colour", "line-full"),
                on_aid=True,
            ),
            Rule(
                "azul/wall-colour",
                _("What if my wall row already has that colour?"),
                _("A line cannot take a colour that its wall row already has."),
                _("Each row gets each colour once in the whole game. Choose another line, or the floor."),
                (GUIDE,),
                _example("lines", "factories=RRBK | wall=...../...x./...../...../.....", "1R"),
                ("azul/02", "Check the wall"),
                refusals=("wall-has-colour",),
                on_aid=True,
            ),
            Rule(
                "azul/overflow",
                _("What if I take more tiles than fit?"),
                _("Tiles that do not fit on the line fall to the floor."),
                _(
                    "They fill it from the left and cost points when the round ends. They never spill "
                    "onto another line."
                ),
                (GUIDE,),
                _example("falls", "factories=RRRR | lines=./R/././.", "1R2"),
                ("azul/02", "The rest falls to the floor"),
                on_aid=True,
            ),
            Rule(
                "azul/choose-floor",
                _("May I put tiles straight on the floor?"),
                _("You may always put all the tiles that you took on the floor."),
                _(
                    "That is allowed even when a line has room for them. If no line can take their "
                    "colour, it is your only choice."
                ),
                (GUIDE,),
                _example("moves", "factories=RRYK", "1RF"),
                ("azul/02", "Find the safe move"),
                on_aid=True,
            ),
            Rule(
                "azul/round-end",
                _("When does a round end?"),
                _(
                    "The taking stops once the factories and the centre are all bare, even if some "
                    "players have had fewer turns."
                ),
                _(
                    "Only then does everyone tile their wall, score, and pay for their floor. Unless that "
                    "ends the game, fill the factories again."
                ),
                (GUIDE,),
                _example("moves", "centre=WW | lines=R/./Y/./. floor=M", "CW2", step=1),
                ("azul/01", "Take, tile, refill"),
                refusals=("take-first", "tile-first"),
            ),
        ),
    )


def _tiling() -> Topic:
    return Topic(
        _("Tile the wall, top line first"),
        (
            Rule(
                "azul/tiling",
                _("What happens to a full line?"),
                _("Each full line moves one tile to the wall and the rest to the lid."),
                _(
                    "This waits until all the round's tiles have been taken, and it is not optional. The "
                    "tile from the right end goes across, and stays on the wall for good."
                ),
                (GUIDE,),
                _example("tile", "lines=././BBB/./."),
                ("azul/03", "One tile from each full line"),
                on_aid=True,
            ),
            Rule(
                "azul/unfinished",
                _("What happens to an unfinished line?"),
                _("Unfinished lines keep their tiles."),
                _(
                    "You go on filling them in the next round, and cannot clear them by choice. They "
                    "neither score nor cost anything, even at the end of the game."
                ),
                (GUIDE,),
                _example("lid", "lines=./RR/KK/BB/."),
                ("azul/03", "Clearing up"),
                on_aid=True,
            ),
            Rule(
                "azul/square",
                _("Where on the wall does a tile go?"),
                _(
                    "It goes in the row beside its line, on the square printed in its colour, whether or "
                    "not that touches another tile."
                ),
                _(
                    "The top row reads blue, yellow, red, black, white, and the pattern moves one square "
                    "to the right with each row down."
                ),
                (RULEBOOK,),
                _example("square", "lines=././YYY/./."),
                ("azul/01", "Every tile has its square"),
                editions=_("On the grey side of the board, you choose the square."),
                refusals=("printed-colour",),
            ),
            Rule(
                "azul/top-first",
                _("In which order are lines scored?"),
                _("Work down from the top line, and score each tile before you move the next."),
                _(
                    "So a tile counts those placed above it in the same round, but not those still waiting below."
                ),
                (GUIDE,),
                _example("round", "wall=...../...../x..../...../..... lines=B/WW/././.", step=2),
                ("azul/03", "From the top down"),
                refusals=("top-line-first",),
            ),
            Rule(
                "azul/tile-points",
                _("How many points does a tile score?"),
                _(
                    "A tile that lands alone scores 1. Otherwise it scores the length of each run of two "
                    "or more that it joins, across and down."
                ),
                _("A run includes the new tile, so a pair scores 2."),
                (RULEBOOK,),
                _example("tile", "wall=...../xxx../...../...../..... lines=./RR/././."),
                ("azul/03", "A run"),
                editions=_("Taken word for word, the guide would give a pair 3. We follow the rulebook."),
                on_aid=True,
            ),
            Rule(
                "azul/both-ways",
                _("What if a tile joins runs both across and down?"),
                _("Count the run across, count the run down, and add the two."),
                _("The new tile belongs to both, so it is counted twice."),
                (RULEBOOK,),
                _example("tile", "wall=..x../..x../xx..x/...../..... lines=././BBB/./."),
                ("azul/03", "Two runs at once"),
            ),
            Rule(
                "azul/gaps",
                _("Do gaps, diagonals or colours matter to a run?"),
                _("A run stops at the first empty square."),
                _(
                    "It goes straight across or down, so diagonal tiles and those round a corner add "
                    "nothing. Its tiles may be of any colour, and from any round."
                ),
                (RULEBOOK,),
                _example("tile", "wall=...../..x../xx..x/...../..... lines=././YYY/./."),
                ("azul/03", "A pair, and a gap"),
                on_aid=True,
            ),
        ),
    )


def _floor() -> Topic:
    return Topic(
        _("Pay for the floor"),
        (
            Rule(
                "azul/floor",
                _("How much does the floor cost?"),
                _("Every filled floor space costs its number, the marker's too."),
                _(
                    "From the left they cost {costs}, and you add them up. Pay in every round, after your "
                    "wall tiles have scored.",
                    costs=listed(FLOOR_COSTS),
                ),
                (GUIDE, RULEBOOK),
                _example("floor", "floor=MRRWW score=12"),
                ("azul/03", "Paying for the floor"),
                on_aid=True,
            ),
            Rule(
                "azul/zero",
                _("Can my score go below zero?"),
                _("A score never goes below 0."),
                _(
                    "Add the round's wall points first, then take off the floor, and stop at 0. Nothing "
                    "is owed in later rounds."
                ),
                (GUIDE,),
                _example("round", "floor=RRR score=2"),
                ("azul/03", "Never below zero"),
                on_aid=True,
            ),
            Rule(
                "azul/full-floor",
                _("What if my floor is full?"),
                _(
                    "Once all {spaces} spaces are filled, further tiles go straight to the box lid, so a "
                    "round never costs more than {most}.",
                    spaces=len(FLOOR_COSTS),
                    most=sum(FLOOR_COSTS),
                ),
                _(
                    "If you then take the marker, we charge nothing for it, and you still begin the next round."
                ),
                (GUIDE, HOUSE),
                _example("falls", "centre=KKKKKW | lines=./R/Y/W/B floor=MYYB", "CK1"),
                ("azul/02", "A full floor"),
            ),
            Rule(
                "azul/lid",
                _("Where do used tiles go?"),
                _("Once it is paid for, clear the floor's tiles to the lid."),
                _(
                    "The spare tiles of full lines go there too, and none returns to the bag until that "
                    "is empty. The marker is never discarded: its holder starts the next round, and puts "
                    "it back in the centre."
                ),
                (GUIDE,),
                _example("lid", "lines=Y/R/KKK/BB/. floor=MK score=4", step=2),
                ("azul/03", "Clearing up"),
                on_aid=True,
            ),
        ),
    )


def _ending() -> Topic:
    return Topic(
        _("End the game"),
        (
            Rule(
                "azul/game-end",
                _("When does the game end?"),
                _("The game ends after the round in which someone completes a wall row, across."),
                _(
                    "Everyone finishes that round's tiling and floor, and then adds bonuses. A complete "
                    "column or colour does not end it, so it takes at least five rounds."
                ),
                (GUIDE,),
                _example("ending", "wall=xxxx./...../...../...../..... lines=W/./././."),
                ("azul/04", "What ends the game"),
                refusals=("game-over",),
                on_aid=True,
            ),
            Rule(
                "azul/bonuses",
                _("What are the bonuses?"),
                _(
                    "A complete row earns {row}, a complete column {column}, and all five tiles of a "
                    "colour {colour}.",
                    row=ROW_BONUS,
                    column=COLUMN_BONUS,
                    colour=COLOUR_BONUS,
                ),
                _(
                    "They are added once, at the very end, after the last floor has been paid. Every "
                    "player gets each as often as their wall shows it, and one tile can serve in all "
                    "three."
                ),
                (GUIDE,),
                _example("bonus", "wall=xxxxx/xx.../x.x../x..x./x...x"),
                ("azul/04", "The bonuses"),
                on_aid=True,
            ),
            Rule(
                "azul/winner",
                _("Who wins Azul, and what if we tie?"),
                _(
                    "The most points wins. In a tie, the most complete rows wins; if that is equal too, "
                    "the win is shared."
                ),
                _("Bonuses are included, and ending the game earns nothing by itself."),
                (GUIDE,),
                _example(
                    "winner",
                    "| wall=xxxxx/xxxxx/.x.../...../..... score=40 | wall=xxxxx/.xxx./..x../..x../..x.. score=35",
                ),
                ("azul/04", "A tie"),
                on_aid=True,
            ),
            Rule(
                "azul/stuck",
                _("What if nobody can ever finish a row?"),
                _("Play can lock up, as when all of one colour is stranded on unfinished lines."),
                _(
                    "So we also stop after round {last}, or when there is nothing at all to deal, and add "
                    "the bonuses as usual.",
                    last=LAST_ROUND,
                ),
                (HOUSE,),
                _example("ending", "wall=.xxxx/...../...../...../..... lines=././BB/BBB/BBBB"),
                ("azul/04", "Look at the lines too"),
                editions=_("The guide sets no limit to the rounds."),
            ),
        ),
    )


def _grey_wall() -> Topic:
    return Topic(
        _("The grey wall"),
        (
            Rule(
                "azul/grey-wall",
                _("How is the grey wall played?"),
                _(
                    "On the blank side of the board you choose each tile's square in its row, but no row "
                    "or column may hold a colour twice."
                ),
                _(
                    "Scoring is unchanged. We have the players choose in seat order, each from their top "
                    "line down, even when only one square is left."
                ),
                (RULEBOOK, HOUSE),
                _grey_choice,
                ("azul/06", "The grey wall"),
                editions=_("This is the rulebook's variant. The usual game uses the coloured side."),
                refusals=("square-taken", "column-has-colour"),
            ),
            Rule(
                "azul/grey-blocked",
                _("What if a tile has no square on the grey wall?"),
                _(
                    "If every free square of the row lies in a column with that colour, all of the line's "
                    "tiles fall to the floor."
                ),
                _(
                    "Judge this after the lines above have been tiled. You pay for those tiles in the same round."
                ),
                (RULEBOOK,),
                _grey_fall,
                ("azul/06", "The grey wall"),
            ),
        ),
    )


def _set_up(players: int, options: Rules) -> Step:
    rules, table = rules_of(AZUL), _example("tables", "players=2", step=list(FACTORIES).index(players))()
    grey = rules["azul/grey-wall"].gist if options.wall == "grey" else ""
    said = rules["azul/set-up"].detail, rules["azul/deal"].gist, rules["azul/first-player"].gist
    return table._replace(caption=paragraphs(table.caption, *said, grey))


PART = Rulebook((_dealing, _taking, _tiling, _floor, _ending, _grey_wall), _set_up)
