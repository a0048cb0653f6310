"""A finished Azul round, retold a step at a time from the engine's itemised result."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from azul_aurum.azul import Board, Game, spots, words
from azul_aurum.azul.scoring import LineStep, Result
from azul_aurum.azul.tiles import EMPTY_FACTORY
from azul_aurum.core.language import _, sentences, signed
from azul_aurum.core.overlays import NO_OVERLAYS, Overlays, Scene, of_seat
from azul_aurum.core.values import replaced
from azul_aurum.widgets.screen import Sheet


class Frame(NamedTuple):
    scene: Scene
    caption: str


def step_overlays(step: LineStep, seat: int) -> Overlays:
    return (
        spots.tile_overlays(step.tile, seat) if step.tile else Overlays(highlight=(spots.line(None, seat),))
    )


def round_frames(before: Game, after: Game, names: Sequence[str], opening: Frame) -> list[Frame]:
    """`opening` has the marks and words for the round's last move."""
    return list(_frames(before, after, names, opening))


def _frames(before: Game, after: Game, names: Sequence[str], opening: Frame) -> Iterator[Frame]:
    assert after.last_round
    scores = after.last_round.boards
    # Tiles whose columns were chosen have been shown already, one move at a time.
    chosen = before.phase == "tile"
    boards = tuple(score.tiled if chosen else score.before for score in scores)
    cleared = before._replace(factories=(EMPTY_FACTORY,) * len(before.factories), centre="", phase="tile")

    def frame(seat: int | None, board: Board | None, overlays: Overlays, caption: str) -> Frame:
        nonlocal boards
        if seat is not None and board:
            boards = replaced(boards, seat, board)
            caption = _("{player}: {sentence}", player=names[seat], sentence=caption)
        return Frame(Scene(cleared._replace(boards=boards, to_move=seat), overlays), caption)

    intro = (
        _("The walls are tiled. Next, the floors are paid.")
        if chosen
        else _("All tiles are taken. Next, the walls are tiled.")
    )
    yield frame(None, None, opening.scene.overlays, sentences(opening.caption, intro))
    for seat, score in enumerate(scores):
        for step in score.steps:
            if not chosen or step.tile is None:
                yield frame(
                    seat,
                    score.tiled if chosen else step.after,
                    step_overlays(step, seat),
                    words.describe_step(step),
                )
        if score.tiled.floor:
            floor = spots.line(None, seat)
            paid = Overlays(highlight=(floor,), labels=((floor, signed(score.floor)),))
            yield frame(seat, score.tiled._replace(score=score.score), paid, words.describe_floor(score))
        boards = replaced(boards, seat, score.after)
    if result := after.result:
        yield frame(
            None, None, NO_OVERLAYS, sentences(words.describe_ending(result), _("Next come the bonuses."))
        )
        for seat, (bonus, total) in enumerate(zip(result.bonuses, result.scores, strict=True)):
            marks = spots.bonus_overlays(boards[seat].wall, bonus, seat)
            marks = marks._replace(labels=((of_seat(seat, spots.SCORE), signed(bonus.total)),))
            yield frame(seat, boards[seat]._replace(score=total), marks, words.describe_bonus(bonus))


def final_sheet(game: Game, result: Result, names: Sequence[str]) -> Sheet:
    titles = (_("Rows"), _("Columns"), _("Colours"))
    rows = [
        (name, str(board.score), *map(signed, bonus.points), str(total))
        for name, board, bonus, total in zip(names, game.boards, result.bonuses, result.scores, strict=True)
    ]
    return Sheet(("", _("Before bonuses"), *titles, _("Total")), tuple(rows), result.winners)
