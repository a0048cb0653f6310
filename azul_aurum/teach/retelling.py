"""A finished Azul round, retold from the engine's itemised result: a step at a time, or as a sum."""

from collections.abc import Iterator, Sequence

from azul_aurum.azul import Board, Game, spots, words
from azul_aurum.azul.scoring import Bonus, LineStep, RoundScore, floor_tiles
from azul_aurum.azul.tiles import EMPTY_FACTORY
from azul_aurum.core.language import _, both, labelled, ngettext, paragraphs, sentences, signed
from azul_aurum.core.overlays import NO_OVERLAYS, Overlays, Scene, of_seat
from azul_aurum.core.values import replaced
from azul_aurum.teach.exercises.model import Step


def line_marks(step: LineStep, seat: int | None = None) -> Overlays:
    """Return marks on a line's tile, with its runs and points, or on the floor if the line fell there."""
    if step.tile:
        return spots.tile_overlays(step.tile, seat)
    return Overlays(highlight=(spots.line(None, seat),))


def floor_marks(score: RoundScore, seat: int | None = None, *, lit: bool = True) -> Overlays:
    floor = spots.line(None, seat)
    return Overlays((floor,) if lit else (), labels=((floor, signed(score.floor)),) if score.floor else ())


def line_step(step: LineStep, seat: int | None = None) -> Step:
    return Step(words.describe_step(step), Scene(step.after, line_marks(step, seat)))


def _floor_step(score: RoundScore, seat: int | None = None) -> Step:
    paid = score.tiled._replace(score=score.score)
    return Step(words.describe_floor(score), Scene(paid, floor_marks(score, seat)))


def _term(points: int) -> str:
    return f"{'−' if points < 0 else '+'} {abs(points)}"


def describe_sum(score: RoundScore) -> str:
    figures = [points for points in (*(tile.points for tile in score.tiles), score.floor) if points]
    terms = " ".join([str(score.before.score), *map(_term, figures)])
    if score.forgiven:
        return _("{sum} is below 0, so the score stops at {score}.", sum=terms, score=score.score)
    if figures:
        return _("The new score is {sum} = {score}.", sum=terms, score=score.score)
    return _("The score stays at {score}.", score=score.score)


def board_steps(score: RoundScore) -> Iterator[Step]:
    """Yield the steps of one board's round: each full line, the lines that wait, the floor, and then the sum."""
    for step in score.steps:
        caption, scene = line_step(step)
        yield Step(paragraphs(caption, _("The score is now {score}.", score=step.after.score)), scene)
    if waiting := [line for line, tiles in enumerate(score.after.lines) if tiles]:
        caption = ngettext(
            "Line {lines} is not full. It scores nothing, and its tiles stay.",
            "Lines {lines} are not full. They score nothing, and their tiles stay.",
            len(waiting),
            lines=both(line + 1 for line in waiting),
        )
        yield Step(caption, Scene(score.tiled, Overlays(highlight=tuple(map(spots.line, waiting)))))
    if score.floor:
        yield _floor_step(score)
    marks = Overlays(highlight=(spots.SCORE,))
    for step in score.steps:
        marks = marks.plus(line_marks(step)._replace(highlight=()))
    # The floor keeps its tiles here, so that every term of the sum can be seen on the board.
    paid = score.tiled._replace(score=score.score)
    yield Step(describe_sum(score), Scene(paid, marks.plus(floor_marks(score, lit=False))))


def table_steps(before: Game, after: Game, names: Sequence[str]) -> list[Step]:
    """Return the steps of a whole table's round: each board's tiling, its floor and, at the end, its bonuses.

    `before` and `after` are the positions on either side of the round's last move.
    """
    assert after.last_round
    scores = after.last_round.boards
    # Tiles whose columns were chosen have been shown already, one move at a time.
    chosen = before.phase == "tile"
    table = before._replace(
        phase="tile",
        to_move=None,
        factories=(EMPTY_FACTORY,) * len(before.factories),
        centre="",
        marker=before.to_move if before.centre and before.marker is None else before.marker,
        boards=tuple(score.tiled if chosen else score.before for score in scores),
    )
    if chosen:
        steps = [Step(_("The walls are tiled. Next, everyone pays for their floor."), Scene(table))]
    else:
        steps = [Step(_("All the tiles are taken. Next, everyone tiles their wall."), Scene(table))]

    def seated(seat: int, board: Board) -> Game:
        return table._replace(boards=replaced(table.boards, seat, board))

    def tell(seat: int, caption: str, board: Board, marks: Overlays) -> None:
        shown = seated(seat, board)._replace(to_move=seat)
        steps.append(Step(labelled(names[seat], caption), Scene(shown, marks)))

    for seat, score in enumerate(scores):
        for step in score.steps:
            if not chosen or step.tile is None:
                caption, scene = line_step(step, seat)
                table = table._replace(lid=table.lid + ("" if chosen else step.to_lid))
                tell(seat, caption, score.tiled if chosen else step.after, scene.overlays)
        if score.floor:
            caption, scene = _floor_step(score, seat)
            tell(seat, caption, scene.subject, scene.overlays)
        table = seated(seat, score.after)._replace(lid=table.lid + floor_tiles(score.tiled))
    if result := after.result:
        steps.append(
            Step(sentences(words.describe_ending(result), _("Next come the bonuses.")), Scene(table))
        )
        for seat, bonus in enumerate(result.bonuses):
            board = table.boards[seat]._replace(score=result.scores[seat])
            added = Overlays(labels=((of_seat(seat, spots.SCORE), signed(bonus.total)),))
            marks = spots.bonus_overlays(board.wall, bonus, seat).plus(added)
            tell(seat, words.describe_bonus(bonus), board, marks)
            table = seated(seat, board)
    return steps


def table_summary(after: Game, seats: Sequence[int], names: Sequence[str]) -> tuple[str, Overlays]:
    """Return the round just scored as a sum for each of these seats, with its marks. `names` has every seat's."""
    assert after.last_round
    result, lines, marks = after.result, [], NO_OVERLAYS
    for seat in seats:
        score = after.last_round.boards[seat]
        bonus = result.bonuses[seat] if result else Bonus((), (), ())
        items = [
            (_("wall"), sum(tile.points for tile in score.tiles)),
            (_("floor"), score.floor),
            (_("a score stops at 0"), score.forgiven),
            *words.bonus_items(bonus),
        ]
        terms = [
            _("{points} ({reason})", points=_term(points), reason=why) for why, points in items if points
        ]
        if terms:
            sentence = f"{score.before.score} {' '.join(terms)} = {after.scores[seat]}"
        else:
            sentence = _("The score stays at {score}.", score=score.score)
        lines.append(labelled(names[seat], sentence))
        for step in score.steps:
            marks = marks.plus(line_marks(step, seat))
        marks = marks.plus(floor_marks(score, seat, lit=False))
        marks = marks.plus(spots.bonus_overlays(score.after.wall, bonus, seat))
    return paragraphs(*lines), marks._replace(runs=tuple(dict.fromkeys(marks.runs)))
