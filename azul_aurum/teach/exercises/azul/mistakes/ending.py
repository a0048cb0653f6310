"""Mistakes about the end of the game: when it comes, the bonuses, and who wins."""

from collections.abc import Callable, Iterable, Sequence
from itertools import permutations

from azul_aurum.azul import spots
from azul_aurum.azul.game import Game
from azul_aurum.azul.rules import SIZE
from azul_aurum.azul.scoring import Bonus, RoundScore, bonus_points, rank_players, score_bonus
from azul_aurum.azul.wall import Wall
from azul_aurum.core.language import N_, ngettext, signed
from azul_aurum.core.overlays import Overlays, Scene, of_seat
from azul_aurum.teach.exercises.model import keys, yes_no_answer
from azul_aurum.teach.exercises.procedures import Method, Procedure, ProcedureStep, with_question_marks

WALL_SEEN = ProcedureStep[RoundScore, Callable[[RoundScore], Wall]](lambda score: score.after.wall)
END_CHECK = ProcedureStep[RoundScore, Callable[[Wall], bool]](lambda wall: wall.has_full_row)
ENDING = Procedure(
    lambda score, method: yes_no_answer(END_CHECK.by(method)(WALL_SEEN.by(method)(score))),
    END_CHECK,
    WALL_SEEN,
)

END_CHECK.mistake(
    "any-bonus-ends",
    N_("Ends the game on a column or a colour"),
    N_("That is what you would get if a complete column or colour ended the game."),
    N_("You are ending the game on a complete column or colour."),
    N_("Only a complete row across ends the game."),
    lambda wall: score_bonus(wall).total > 0,
    lambda wall: wall.has_full_row or bool(score_bonus(wall).columns),
    picture=lambda score, method: Scene(
        score.after, spots.bonus_overlays(score.after.wall, score_bonus(score.after.wall))
    ),
    drills={"ending": ["ending"]},
)
WALL_SEEN.mistake(
    "before-tiling",
    N_("Looks for a row before tiling"),
    N_("That is what you would get if you looked at the wall as it is now."),
    N_("You are looking for a complete row before the tiles have moved."),
    N_("Move a tile from each full line first, and then look for a complete row."),
    lambda score: score.before.wall,
    picture=lambda score, method: Overlays(highlight=tuple(map(spots.line, score.before.full_lines))),
    drills={"ending": ["ending"]},
)

FINDING = ProcedureStep[Wall, Callable[[Wall], Bonus]](score_bonus)
PRICES = ProcedureStep[Wall, Callable[[], Sequence[int]]](lambda: bonus_points(1, 1, 1))


def _bonus(wall: Wall, method: Method) -> int:
    found, prices = FINDING.by(method)(wall), PRICES.by(method)()
    return sum(len(kind) * price for kind, price in zip(found, prices, strict=True))


def priced(wall: Wall, bonus: Bonus, prices: Sequence[int]) -> Overlays:
    """Return marks that label each complete row, column and colour with the price of its kind."""
    kinds = (
        [(row, SIZE - 1) for row in bonus.rows],
        [(SIZE - 1, column) for column in bonus.columns],
        [(2, wall.row(2).index(colour)) for colour in bonus.colours],
    )
    labels: dict[str, str] = {}
    for squares, price in zip(kinds, prices, strict=True):
        for at in squares:
            labels[spots.square(*at)] = labels.get(spots.square(*at), "") + signed(price)
    return spots.bonus_overlays(wall, bonus)._replace(labels=tuple(labels.items()))


def _mixed(order: Sequence[int]) -> Callable[[], Sequence[int]]:
    """Make a step that gives the three bonuses' prices in the wrong order."""
    return lambda: [PRICES.right()[place] for place in order]


BONUS = Procedure(_bonus, PRICES, FINDING)

PRICES.mistake(
    "mixed-bonuses",
    N_("Mixes up the bonuses"),
    N_("{answer} is what you would get if you mixed up the bonuses as the picture shows."),
    N_("You are mixing up what the three bonuses are worth."),
    N_("A row is worth least, a column more, and a colour most."),
    *(_mixed(order) for order in permutations(range(3)) if order != (0, 1, 2)),
    picture=lambda wall, method: with_question_marks(priced(wall, score_bonus(wall), PRICES.by(method)())),
    drills={"bonus": ["bonuses", "ending"]},
)
FINDING.mistake(
    "misses-colour",
    N_("Overlooks a complete colour"),
    N_("{answer} is what you would get if you counted only the rows and columns."),
    N_("You are overlooking complete colours."),
    N_("Count each colour too: all five of its tiles earn the biggest bonus."),
    lambda wall: score_bonus(wall)._replace(colours=()),
    picture=lambda wall, method: spots.bonus_overlays(wall, Bonus((), (), score_bonus(wall).colours)),
    drills={"bonus": ["bonuses", "ending"]},
)

TOTALS = ProcedureStep[Game, Callable[[Game], Sequence[int]]](lambda game: game.scores)
RANKING = ProcedureStep[Game, Callable[[Sequence[int], Sequence[int]], Sequence[int]]](
    lambda scores, rows: rank_players(scores, rows)[1]
)


def _winners(game: Game, method: Method) -> frozenset[str]:
    rows = [len(board.wall.full_rows) for board in game.boards]
    return keys(*RANKING.by(method)(TOTALS.by(method)(game), rows))


def counted_rows(game: Game, seats: Iterable[int]) -> Overlays:
    """Return marks that frame these boards' complete rows, and say how many each has."""
    marks = Overlays()
    for seat in seats:
        if rows := (wall := game.boards[seat].wall).full_rows:
            frames = spots.bonus_overlays(wall, Bonus(rows, (), ()), seat).runs
            count = ngettext("{n} row", "{n} rows", len(rows))
            marks = marks.plus(Overlays(runs=frames, labels=((frames[0][1], count),)))
    return marks


def lit_scores(seats: Iterable[int]) -> Overlays:
    return Overlays(highlight=tuple(of_seat(seat, spots.SCORE) for seat in seats))


def _wrong_winners(game: Game, method: Method) -> Overlays:
    return lit_scores(map(int, sorted(_winners(game, method))))


def final_scores(game: Game) -> Overlays:
    """Return marks that label each board with the sum of its score and its bonuses."""
    labels = tuple(
        (of_seat(seat, spots.SCORE), f"{board.score} + {total - board.score} = {total}")
        for seat, (board, total) in enumerate(zip(game.boards, game.scores, strict=True))
    )
    return Overlays(labels=labels)


WINNER = Procedure(_winners, TOTALS, RANKING)

TOTALS.mistake(
    "no-bonuses",
    N_("Forgets the bonuses"),
    N_("That is what you would get if you did not add the bonuses."),
    N_("You are comparing scores without the bonuses."),
    N_("Add each player's bonuses, and then compare."),
    lambda game: [board.score for board in game.boards],
    picture=_wrong_winners,
    drills={"winner": ["ending"]},
)
RANKING.mistake(
    "rows-first",
    N_("Lets rows decide before points"),
    N_("That is what you would get if complete rows counted before points."),
    N_("You are comparing complete rows before points."),
    N_("Points come first. Rows count only between players who share the top score."),
    lambda scores, rows: RANKING.right(rows, scores),
    picture=lambda game, method: with_question_marks(counted_rows(game, range(game.players))),
)
RANKING.mistake(
    "no-tie-break",
    N_("Forgets complete rows in a tie"),
    N_("That is what you would get if equal points always shared the win."),
    N_("You are sharing the win without comparing complete rows."),
    N_("If points are equal, the player with more complete rows wins."),
    lambda scores, rows: rank_players(scores, rows)[0],
    picture=lambda game, method: final_scores(game).plus(_wrong_winners(game, method)),
)
