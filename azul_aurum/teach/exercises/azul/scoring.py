"""Questions on one board: tiling the wall, the floor and the bonuses."""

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
from azul_aurum.azul.tiles import colour_name
from azul_aurum.azul.wall import EMPTY, Wall, square_name
from azul_aurum.core.errors import InvalidInput
from azul_aurum.core.language import _
from azul_aurum.core.overlays import Overlays, Scene
from azul_aurum.teach.exercises.azul import positions
from azul_aurum.teach.exercises.azul.mistakes import rounds
from azul_aurum.teach.exercises.azul.mistakes.ending import priced
from azul_aurum.teach.exercises.model import Choice, Question, Step, keys, yes_and_no, yes_no_answer
from azul_aurum.teach.exercises.syllabus import QuestionKind
from azul_aurum.teach.lab.azul.board import BoardScenario
from azul_aurum.teach.retelling import board_steps, floor_marks, line_step


def read_round(position: str) -> RoundScore:
    board = BoardScenario.parse(position).board
    if board.wall.grey and board.full_lines:
        raise InvalidInput(
            _("On the grey wall the player chooses each column, so this question has no single answer.")
        )
    return score_round(board)


def read_first_line(position: str) -> RoundScore:
    """Score a board's round, and keep only the step of its top full line."""
    score = read_round(position)
    if not score.steps:
        raise InvalidInput(_("No line is full, so no tile moves to the wall. Add one, like lines=B/./././."))
    return score._replace(steps=score.steps[:1])


def read_floor(position: str) -> RoundScore:
    score = read_round(position)
    if not score.before.floor:
        raise InvalidInput(_("The floor is empty. Put something on it, like floor=MRR"))
    return score._replace(steps=())


def read_wall(position: str) -> Wall:
    return read_round(position).after.wall


def _target(step: LineStep) -> str:
    assert step.tile
    return spots.square(step.tile.row, step.tile.column)


def _moving(step: LineStep) -> Scene:
    """Show a tile about to move from its line to its wall square."""
    line, square = spots.line(step.line), _target(step)
    assert step.tile
    # An arrow would hide the very tiles that are to be counted.
    clear = not step.before.wall.row(step.line)[: step.tile.column].strip(EMPTY)
    arrows, lit = (((line, square),), (square,)) if clear else ((), (line, square))
    return Scene(step.before, Overlays(highlight=lit, arrows=arrows, ghosts=((square, step.colour),)))


def square(score: RoundScore) -> Question:
    step = score.steps[0]
    board, line, colour = step.before, step.line, colour_name(step.colour)
    squares = [divmod(at, SIZE) for at in range(SIZE * SIZE)]
    caption = _(
        "The tile moves across to wall row {line}, and lands on the {colour} square.",
        line=line + 1,
        colour=colour,
    )
    return Question(
        _("Line {line} is full. Which wall square does its tile move to?", line=line + 1),
        Scene(board, Overlays(highlight=(spots.line(line),))),
        keys(_target(step)),
        _("Stay level with the line, and look for the square printed in {colour}.", colour=colour),
        (Step(caption, _moving(step)),),
        choices=tuple(Choice(spots.square(*at), square_name(*at), on_board=True) for at in squares),
    )


def tile(score: RoundScore) -> Question:
    step = score.steps[0]
    assert step.tile
    return Question(
        _("Line {line} sends a tile to the framed square. What does it score?", line=step.line + 1),
        _moving(step),
        step.tile.points,
        _("Look across, then down. In each direction where the tile has a neighbour, count the whole run."),
        (line_step(step),),
    )


def floor(score: RoundScore) -> Question:
    board, lost = score.before, -score.floor
    caption = _(
        "Add the numbers of the filled spaces: {costs}. The floor costs {lost}.",
        costs=" + ".join(map(str, FLOOR_COSTS[: len(board.floor)])),
        lost=lost,
    )
    return Question(
        _("How many points does this floor cost?"),
        Scene(board, Overlays(highlight=(spots.FLOOR,))),
        lost,
        _("Every filled space counts, whatever lies on it. Add up their numbers."),
        (Step(caption, Scene(board, floor_marks(score))),),
        loss=True,
    )


def whole_round(score: RoundScore) -> Question:
    before = score.before.score
    return Question(
        _("The score is {score}. What is it after the wall and the floor?", score=before)
        if score.floor
        else _("The score is {score}. What is it after tiling the wall?", score=before),
        Scene(score.before),
        score.score,
        _("Take the full lines from the top and add each tile's points. Then subtract the floor."),
        tuple(board_steps(score)),
    )


ROUND = QuestionKind(read_round, whole_round, rounds.ROUND, positions.round_ends)


def lid(score: RoundScore) -> Question:
    board = score.before
    spare, fallen = sum(len(step.to_lid) for step in score.steps), len(floor_tiles(board))
    full = tuple(spots.line(line) for line in board.full_lines)
    counts = tuple((spots.line(step.line), str(len(step.to_lid))) for step in score.steps)
    total = spare + fallen
    working = (
        Step(
            _(
                "Each full line sends one tile to the wall and the rest to the lid: {count} in all.",
                count=spare,
            ),
            Scene(board, Overlays(highlight=full, labels=counts)),
        ),
        Step(
            _(
                "The floor's tiles go there too: {count} more. The marker never goes to the lid.",
                count=fallen,
            ),
            Scene(board, Overlays(highlight=(spots.FLOOR,))),
        ),
        Step(
            _(
                "From the full lines and the floor: {lines} + {floor} = {count}. Unfinished lines keep their tiles.",
                lines=spare,
                floor=fallen,
                count=total,
            ),
            Scene(board, Overlays(highlight=(*full, spots.FLOOR))),
        ),
    )
    return Question(
        _("The round ends. How many of this board's tiles go to the box lid?"),
        Scene(board),
        total,
        _("Each full line sends one tile to the wall. Count its other tiles, and the tiles on the floor."),
        working,
    )


def ending(score: RoundScore) -> Question:
    wall = score.after.wall
    bonus = score_bonus(wall)
    ends = bool(bonus.rows)
    if ends:
        caption = _("Wall row {row} is now complete, so this round is the last.", row=bonus.rows[0] + 1)
        marks = spots.bonus_overlays(wall, Bonus(bonus.rows, (), ()))
    else:
        caption = _("No wall row is complete, so there is another round.")
        fullest = min(range(SIZE), key=lambda row: wall.row(row).count(EMPTY))
        gaps = tuple(spots.square(fullest, n) for n, tile in enumerate(wall.row(fullest)) if tile == EMPTY)
        marks = spots.bonus_overlays(wall, Bonus((fullest,), (), ()))._replace(wrong=gaps)
    return Question(
        _("All the tiles are taken. Will this board end the game?"),
        Scene(score.before),
        yes_no_answer(ends),
        _("Move a tile from each full line, then look along each wall row."),
        (*map(line_step, score.steps), Step(caption, Scene(score.after, marks))),
        choices=yes_and_no(),
    )


def bonuses(wall: Wall) -> Question:
    bonus, prices = score_bonus(wall), bonus_points(1, 1, 1)
    parts = [Bonus(bonus.rows, (), ()), Bonus((), bonus.columns, ()), Bonus((), (), bonus.colours)]
    parts = [part for part in parts if part.total] or [bonus]
    working = [Step(words.describe_bonus(part), Scene(wall, priced(wall, part, prices))) for part in parts]
    if len(parts) > 1:
        total = f"{' + '.join(str(part.total) for part in parts)} = {bonus.total}"
        working.append(Step(_("In all: {total}.", total=total), Scene(wall, priced(wall, bonus, prices))))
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
    )
