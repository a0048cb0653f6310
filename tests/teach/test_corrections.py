"""What a correction says agrees with the board beside it, and its labels hide nothing."""

import re

import pytest

from azul_aurum import azul, teach
from azul_aurum.core.overlays import Scene
from azul_aurum.draw.lettering import text_width
from azul_aurum.draw.pictures import scene_picture
from azul_aurum.draw.shapes import Box
from azul_aurum.draw.sketch import Text
from azul_aurum.teach.exercises.making import SYLLABUSES
from azul_aurum.teach.learning.answers import answer_to
from azul_aurum.teach.learning.explaining import correction
from azul_aurum.teach.learning.positions import stored_positions

POSITIONS = 4
TRAPS = [
    (game, name, mistake.id)
    for game, syllabus in SYLLABUSES.items()
    for name, kind in syllabus.kinds.items()
    for mistake in (kind.procedure.mistakes if kind.procedure else ())
]


def corrections(game, kind, mistake):
    """Yield each question, with both pages of its correction, for every form of a mistake."""
    topic = next(name for name, topic in SYLLABUSES[game].topics.items() if kind in topic.kinds)
    for position, move in stored_positions(game, kind, mistake)[:POSITIONS]:
        question = teach.question(game, kind, position, move=move)
        for wrong in question.wrong_answers:
            if wrong.mistake.id == mistake:
                yield question, correction([answer_to(question, wrong.answer)], game, topic, mistake)


def hidden_by_labels(scene):
    """Yield each score that a label touches, and each tile or face-up card whose middle is under one."""
    unlabelled = scene_picture(Scene(scene.subject, scene.overlays._replace(labels=())))
    for plain, marked in zip(unlabelled.panels, scene_picture(scene).panels, strict=True):
        added = marked.sketch.strokes[len(plain.sketch.strokes) :]
        for line in (stroke for stroke in added if isinstance(stroke, Text)):
            label = Box(line.x, line.y - 9, text_width(line.text, line.size, line.bold), 9).grown(3)
            for piece in plain.sketch.pieces:
                box = piece.box if piece.face.isdigit() else Box(*piece.box.middle, 0, 0).grown(3)
                across = min(label.right, box.right) - max(label.x, box.x)
                down = min(label.bottom, box.bottom) - max(label.y, box.y)
                # A label that is meant for the score touches the empty edge of its box.
                if piece.face and down > 0 and across > (5 if piece.face.isdigit() else 0):
                    yield line.text, piece.face


@pytest.mark.parametrize(("game", "kind", "mistake"), TRAPS)
def test_a_correction_agrees_with_its_board_and_hides_nothing(game, kind, mistake):
    found = list(corrections(game, kind, mistake))
    assert found
    for question, pages in found:
        for caption, scene in pages:
            assert scene.overlays.spots() <= scene_picture(scene).spots
            assert list(hidden_by_labels(scene)) == [], question
            if isinstance(board := scene.subject, azul.Board):
                said = re.search(r"The score is (\d+)|The new score is .* = (\d+)|stops at (0)\.$", caption)
                assert not said or int(said[said.lastindex]) == board.score, caption
                if re.search("floor|marker|filled space", caption) and question.kind != "ending":
                    assert board.floor == question.scene.subject.floor, caption


@pytest.mark.parametrize("mistake", ["flat-floor", "last-space", "free-marker"])
def test_the_dearest_floors_label_leaves_the_score_clear(mistake):
    question = teach.question("azul", "round", "lines=B/./././. floor=MRRRRRR score=128")
    scenes = [wrong.scene for wrong in question.wrong_answers if wrong.mistake.id == mistake]
    assert [list(hidden_by_labels(scene)) for scene in scenes] == [[]] * len(scenes) != []


def test_the_check_sees_a_label_that_covers_the_score():
    scene = teach.question("azul", "floor", "floor=RRRRR score=15").scene
    covered = Scene(scene.subject, scene.overlays._replace(labels=(("floor", "−1−1−1−1−1?"),)))
    assert list(hidden_by_labels(covered)) == [("−1−1−1−1−1?", "15")]
