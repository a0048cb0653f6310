"""Questions on one board: tiling the wall, the floor and the bonuses."""

from collections.abc import Sequence
from itertools import permutations

from azul_aurum.azul import spots, words
from azul_aurum.azul.rules import FLOOR_COSTS, SIZE
from azul_aurum.azul.scoring import (
    Bonus,
    LineStep,
    RoundScore,
    bonus_points,
    floor_tiles,
    score_bonus,
    score_round,
)
from azul_aurum.azul.tiles import MARKER, colour_name
from azul_aurum.azul.wall import EMPTY, Wall, square_name
from azul_aurum.core.errors import InvalidInput
from azul_aurum.core.language import _, signed
from azul_aurum.core.overlays import Overlays, Scene
from azul_aurum.teach.exercises.azul import mistakes
from azul_aurum.teach.exercises.azul.wrong_scoring import (
    floor_wrong_answers,
    round_wrong_answers,
    tile_wrong_answers,
)
from azul_aurum.teach.exercises.model import (
    Choice,
    Question,
    Step,
    WrongAnswer,
    differing,
    keys,
    paragraphs,
    verdict,
    with_question_marks,
    yes_or_no,
)
from azul_aurum.teach.lab.azul.board import BoardScenario
from azul_aurum.teach.retelling import board_steps, line_step


def _scored(position: str) -> RoundScore:
    board = BoardScenario.parse(position).board
    if board.wall.grey and board.full_lines:
        raise InvalidInput(
            _("On the grey wall the player chooses each column, so this question has no single answer.")
        )
    return score_round(board)


def _first_step(position: str) -> LineStep:
    steps = _scored(position).steps
    if not steps:
        raise InvalidInput(_("No line is full, so no tile moves to the wall. Add one, like lines=B/./././."))
    return steps[0]


def _target(step: LineStep) -> str:
    assert step.tile
    return spots.square(step.tile.row, step.tile.column)


def _moving(step: LineStep) -> Scene:
    line, square = spots.line(step.line), _target(step)
    assert step.tile
    # An arrow would hide the very tiles that are to be counted.
    clear = not step.before.wall.row(step.line)[: step.tile.column].strip(EMPTY)
    arrows, lit = (((line, square),), (square,)) if clear else ((), (line, square))
    return Scene(step.before, Overlays(highlight=lit, arrows=arrows, ghosts=((square, step.colour),)))


def square(position: str) -> Question:
    step = _first_step(position)
    board, line, colour = step.before, step.line, colour_name(step.colour)
    squares = [divmod(at, SIZE) for at in range(SIZE * SIZE)]
    first_free = spots.square(line, board.wall.row(line).index(EMPTY))
    slip = WrongAnswer(
        mistakes.FIRST_FREE_SQUARE, keys(first_free), Scene(board, Overlays(wrong=(first_free,)))
    )
    caption = _(
        "Line {line} feeds wall row {line}, and this is its {colour} square.", line=line + 1, colour=colour
    )
    return Question(
        _("Line {line} is full. Which wall square does its tile move to?", line=line + 1),
        Scene(board, Overlays(highlight=(spots.line(line),))),
        keys(_target(step)),
        _("Stay level with the line, and look for the square printed in {colour}.", colour=colour),
        (Step(caption, _moving(step)),),
        differing(keys(_target(step)), [slip]),
        tuple(Choice(spots.square(*at), square_name(*at), on_board=True) for at in squares),
    )


def tile(position: str) -> Question:
    step = _first_step(position)
    assert step.tile
    return Question(
        _("Line {line} sends a tile to the framed square. What does it score?", line=step.line + 1),
        _moving(step),
        step.tile.points,
        _("Look across, then down. In each direction where the tile has a neighbour, count the whole run."),
        (line_step(step),),
        differing(step.tile.points, tile_wrong_answers(step.before, step.line)),
    )


def floor(position: str) -> Question:
    score = _scored(position)
    board, lost = score.before, -score.floor
    if not board.floor:
        raise InvalidInput(_("The floor is empty. Put something on it, like floor=MRR"))
    caption = _(
        "Add the numbers of the filled spaces: {costs}. The floor costs {lost}.",
        costs=" + ".join(map(str, FLOOR_COSTS[: len(board.floor)])),
        lost=lost,
    )
    marks = Overlays(highlight=(spots.FLOOR,))
    return Question(
        _("How many points does this floor cost?"),
        Scene(board, marks),
        lost,
        _("Every filled space counts, whatever lies on it. Add up their numbers."),
        (Step(caption, Scene(board, marks._replace(labels=((spots.FLOOR, signed(-lost)),)))),),
        differing(lost, floor_wrong_answers(board)),
        loss=True,
    )


def whole_round(position: str) -> Question:
    score = _scored(position)
    before = score.before.score
    return Question(
        _("The score is {score}. What is it after tiling the wall and paying for the floor?", score=before)
        if score.floor
        else _("The score is {score}. What is it after tiling the wall?", score=before),
        Scene(score.before),
        score.score,
        _("Take the full lines from the top and add each tile's points. Then subtract the floor."),
        tuple(board_steps(score)),
        differing(score.score, round_wrong_answers(score)),
    )


def lid(position: str) -> Question:
    score = _scored(position)
    board = score.before
    spare, fallen = sum(len(step.to_lid) for step in score.steps), len(floor_tiles(board))
    full = tuple(spots.line(line) for line in board.full_lines)
    waiting = tuple(spots.line(line) for line, tiles in enumerate(score.after.lines) if tiles)
    counts = tuple((spots.line(step.line), str(len(step.to_lid))) for step in score.steps)
    total = spare + fallen
    wrong_answers = [
        WrongAnswer(
            mistakes.CLEARS_ALL_LINES,
            total + len("".join(score.after.lines)),
            Scene(board, Overlays(wrong=waiting)),
        ),
        WrongAnswer(
            mistakes.MARKER_TO_LID,
            total + (MARKER in board.floor),
            Scene(board, Overlays(highlight=(spots.FLOOR,))),
        ),
    ]
    working = (
        Step(
            _(
                "Each full line sends one tile to the wall and the rest to the lid: {count} in all.",
                count=spare,
            ),
            Scene(board, Overlays(highlight=full, labels=counts)),
        ),
        Step(
            _("The floor's tiles follow: {count} more. The marker never goes to the lid.", count=fallen),
            Scene(score.tiled, Overlays(highlight=(spots.FLOOR,))),
        ),
        Step(
            _(
                "From the full lines and the floor: {lines} + {floor} = {count}. Unfinished lines keep their tiles.",
                lines=spare,
                floor=fallen,
                count=total,
            ),
            Scene(score.after, Overlays(highlight=waiting)),
        ),
    )
    return Question(
        _("The round ends. How many of this board's tiles go to the box lid?"),
        Scene(board),
        total,
        _("Count what is left of each full line once a tile has moved, and the tiles on the floor."),
        working,
        differing(total, wrong_answers),
    )


def ending(position: str) -> Question:
    score = _scored(position)
    wall = score.after.wall
    bonus = score_bonus(wall)
    ends = bool(bonus.rows)
    if ends:
        caption = _("Wall row {row} is now complete, so this round is the last.", row=bonus.rows[0] + 1)
    else:
        caption = _("No wall row is complete, so there is another round.")
    rows = Scene(score.after, spots.bonus_overlays(wall, Bonus(bonus.rows, (), ())))
    full = Scene(score.before, Overlays(highlight=tuple(map(spots.line, score.before.full_lines))))
    wrong_answers = [
        WrongAnswer(
            mistakes.ANY_BONUS_ENDS,
            verdict(bonus.total > 0),
            Scene(score.after, spots.bonus_overlays(wall, bonus)),
        ),
        WrongAnswer(mistakes.BEFORE_TILING, verdict(bool(score_bonus(score.before.wall).rows)), full),
    ]
    return Question(
        _("All tiles have been taken. Does this board end the game this round?"),
        Scene(score.before),
        verdict(ends),
        _("Move a tile from each full line, then look along each wall row."),
        (*map(line_step, score.steps), Step(caption, rows)),
        differing(verdict(ends), wrong_answers),
        yes_or_no(),
    )


def _priced(wall: Wall, bonus: Bonus, prices: Sequence[int]) -> Scene:
    """Each complete row, column and colour, labelled with the price of its kind."""
    kinds = (
        [(row, SIZE - 1) for row in bonus.rows],
        [(SIZE - 1, column) for column in bonus.columns],
        [(2, wall.row(2).index(colour)) for colour in bonus.colours],
    )
    labels: dict[str, str] = {}
    for squares, price in zip(kinds, prices, strict=True):
        for at in squares:
            labels[spots.square(*at)] = labels.get(spots.square(*at), "") + signed(price)
    return Scene(wall, spots.bonus_overlays(wall, bonus)._replace(labels=tuple(labels.items())))


def bonuses(position: str) -> Question:
    wall = _scored(position).after.wall
    bonus, prices = score_bonus(wall), bonus_points(1, 1, 1)
    parts = [Bonus(bonus.rows, (), ()), Bonus((), bonus.columns, ()), Bonus((), (), bonus.colours)]
    working = [Step(words.describe_bonus(part), _priced(wall, part, prices)) for part in parts if part.total]
    total = _("In all: {total}.", total=bonus.total)
    working.append(Step(paragraphs(words.describe_bonus(bonus), total), _priced(wall, bonus, prices)))
    wrong_answers = [
        WrongAnswer(
            mistakes.MIXED_BONUSES,
            sum(len(kind) * price for kind, price in zip(bonus, mixed, strict=True)),
            with_question_marks(_priced(wall, bonus, mixed)),
        )
        for mixed in permutations(prices)
    ]
    colours = parts[-1]
    wrong_answers.append(
        WrongAnswer(
            mistakes.MISSES_COLOUR,
            bonus.total - colours.total,
            Scene(wall, spots.bonus_overlays(wall, colours)),
        )
    )
    return Question(
        _("The game has ended. How many bonus points does this wall earn?"),
        Scene(wall),
        bonus.total,
        _(
            "A complete row earns {row}, a complete column {column}, and all five tiles of a colour {colour}.",
            row=prices[0],
            column=prices[1],
            colour=prices[2],
        ),
        tuple(working),
        differing(bonus.total, wrong_answers),
    )
