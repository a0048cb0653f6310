"""Pictures in a user's own matplotlib figure, and a wall shaded by their numbers."""

import io

import numpy as np
import pytest
from matplotlib.figure import Figure
from PIL import Image
from pypdf import PdfReader

from azul_aurum import InvalidInput, Record, ScoreSheet, azul, bots, draw, teach
from azul_aurum.draw import painter
from azul_aurum.draw.marks import boxes

BOARD = azul.Board.parse("wall=BY.K./...../...../...../..... lines=W/RR/./KK/. floor=MY score=12")
WALL = azul.Wall.parse("")


def pixels(figure, dpi):
    figure.savefig(file := io.BytesIO(), format="png", dpi=dpi)
    return np.asarray(Image.open(file).convert("L"), float)


def test_boards_go_side_by_side_with_titles_in_a_pdf_of_vectors():
    figure = Figure(layout="constrained")
    for ax, title in zip(figure.subplots(1, 2), ("Before", "After"), strict=True):
        assert draw.picture(BOARD).plot(ax) is ax
        ax.set_title(title)
    figure.savefig(file := io.BytesIO(), format="pdf")
    [page] = PdfReader(file).pages
    assert page.extract_text().split() == ["Before", "After"]
    assert not page.images


def test_letters_and_lines_scale_with_the_board():
    def drawn(inches):
        figure = Figure(figsize=(inches, inches))
        draw.picture(BOARD, highlight="line 2").plot(figure.add_subplot())
        return pixels(figure, 400 / inches)

    assert drawn(1).min() < 50
    assert abs(drawn(1) - drawn(8)).max() < 8


def test_without_an_axes_it_uses_the_current_one():
    from matplotlib import pyplot

    pyplot.switch_backend("agg")  # On a desktop it would make a window.
    figure, (_left, right) = pyplot.subplots(1, 2)
    assert draw.picture(BOARD).plot() is right
    pyplot.close(figure)
    with pytest.raises(InvalidInput, match="Axes"):
        draw.picture(BOARD).plot(figure)


def test_scores_odds_and_reviews_are_charts():
    [record] = bots.play_games("aurum", ["random", "random"], games=1)
    assert f"Player 1 & Player 3: {record.results[0].points[0]} at 1" in draw.score_chart(record).alt
    sheet = ScoreSheet.new("azul").enter([{"tiles": "1B 2W"}, {}])
    assert "Player 1: 0 at 0, 3 at 1." in draw.picture(sheet).alt
    odds = teach.tile_odds(azul.Game.new(seed=1), "R")
    assert f"{float(100 * odds.simulate()):g}% at 10,000" in draw.picture(odds).alt
    unplayed = Record.start(record.first)
    for unfinished in unplayed, unplayed.play(record.turns[0].move):
        with pytest.raises(InvalidInput, match=r"This player has no move to review.* once it has ended"):
            draw.picture(teach.review(unfinished))
    with pytest.raises(InvalidInput, match="Record"):
        draw.score_chart(BOARD)


def shades(numbers):
    """The colours of the top row."""
    [panel] = draw.picture(WALL, shade=numbers).panels
    image = painter.image(panel.sketch, 1)
    squares = [boxes(panel.sketch, f"wall 1,{column}")[0] for column in range(1, 6)]
    return [image.getpixel((box.x + 5, box.y + 5))[:3] for box in squares]


def test_shades_follow_the_numbers():
    blues = [blue for _red, _green, blue in shades(np.tile([1, 2, 3, 4, 9], (5, 1)))]
    assert blues == sorted(set(blues), reverse=True)
    below, zero, above, unknown, missing = shades([[-2, 0, 2, np.nan, None]] * 5)
    assert below[2] > below[0]
    assert zero == (255, 255, 255)
    assert above[0] > above[2]
    assert [unknown, missing] == shades([[None] * 5] * 5)[3:]
    assert len({*shades(np.zeros((5, 5))), *shades(np.full((5, 5), 7.5))}) == 1


@pytest.mark.parametrize(
    ("row", "written"),
    [([3, -1, 0, 0, 0], "−1"), ([2.345, -0.01, 0, 0, 0], "0.0"), ([0.5, 0.254, 0, 0, 0], "0.25")],
)
def test_each_number_is_written_and_spoken(row, written):
    assert f"row 1, column 2: {written}," in draw.picture(BOARD, shade=[row] * 5).alt


@pytest.mark.parametrize(
    ("subject", "numbers", "message"),
    [
        (WALL, range(25), "5 rows of 5 numbers, but found a list of 25"),
        (WALL, np.ones((5, 4)), "row 1: .* a list of 4"),
        (WALL, np.ones(5), "but found “1.0”"),
        (WALL, [["a"] * 5] * 5, "number or None, but got “a”"),
        (WALL, np.full((5, 5), np.inf), "finite"),
        (azul.Game.new(), np.ones((5, 5)), "azul.Wall"),
    ],
)
def test_the_wrong_shape_gets_a_message(subject, numbers, message):
    with pytest.raises(InvalidInput, match=message):
        draw.picture(subject, shade=numbers)
