"""Each wrong rule, on a position where it parts from the right one."""

from random import Random

import pytest

from azul_aurum.draw.pictures import scene_picture
from azul_aurum.records.games import kind_of
from azul_aurum.teach.exercises import making
from azul_aurum.teach.exercises.azul.mistakes.rounds import TILE_POINTS
from azul_aurum.teach.exercises.making import SYLLABUSES
from azul_aurum.teach.exercises.syllabus import mistakes_of
from azul_aurum.teach.learning.traps import own_targets


def kinds(game):
    return SYLLABUSES[kind_of(game).name].kinds


def wall(*rows):
    return "wall=" + "/".join([*rows, *["....."] * (5 - len(rows))])


def lines(*numbers):
    return {f"1:line {number}" for number in numbers}


def place(number):
    return {f"trick {number}"}


CROSS = wall("..x..", "..x..", "xx.x.") + " lines=././BBB/./."
ROW_AND_COLUMN = wall("xxxxx", "x....", "x....", "x....", "x....")
ROW, TWO_ROWS = wall("xxxxx"), wall("xxxxx", "xxxxx")
OFFER = "factories=RRBK | " + wall(".....", "...x.") + " lines=././Y/R/."

# mistake: kind, position, move, the right answer, the mistake's answer
AZUL = {
    "empty-direction": ("tile", wall("x....") + " lines=Y/./././.", "", 2, 3),
    "across-gap": ("tile", wall("xx.x.") + " lines=W/./././.", "", 2, 4),
    "once-in-cross": ("tile", CROSS, "", 7, 6),
    "only-neighbours": ("tile", wall("xxx..") + " lines=K/./././.", "", 4, 2),
    "diagonals": ("tile", wall("x.x..") + " lines=./BB/././.", "", 1, 3),
    "whole-cluster": ("tile", wall(".x...", ".x...", ".x...") + " lines=B/./././.", "", 2, 4),
    "leaves-itself-out": ("tile", wall("xxx..") + " lines=K/./././.", "", 4, 3),
    "longer-run-only": ("tile", CROSS, "", 7, 4),
    "all-then-score": ("round", "lines=B/WW/././.", "", 3, 4),
    "floor-first": ("round", "lines=B/WW/././. floor=RR score=1", "", 2, 3),
    "bottom-first": ("round", wall(".....", ".....", "x....") + " lines=B/WW/././.", "", 4, 5),
    "unfinished-line": ("round", "lines=B/./R/./.", "", 1, 2),
    "flat-floor": ("floor", "floor=RRRRR", "", 8, 5),
    "last-space": ("floor", "floor=RRR", "", 4, 2),
    "free-marker": ("floor", "floor=MRRWW", "", 8, 6),
    "forgets-floor": ("round", "lines=B/./././. floor=RRR score=9", "", 6, 10),
    "forgets-score": ("round", "lines=B/./././. score=9", "", 10, 1),
    "below-zero": ("round", "floor=RRR score=2", "", 0, -2),
    "mixed-bonuses": ("bonus", ROW, "", 2, 7),
    "misses-colour": ("bonus", wall("xxxxx", ".x...", "..x..", "...x.", "....x"), "", 12, 2),
    "leaves-rest": ("centre", "factories=BBYK centre=RRW", "1B2", 5, 3),
    "ignores-wall": ("lines", OFFER, "1R", lines(1, 4, 5), lines(1, 2, 4, 5)),
    "mixes-colours": ("lines", OFFER, "1R", lines(1, 4, 5), lines(1, 3, 4, 5)),
    "one-line-a-colour": ("lines", OFFER, "1R", lines(1, 4, 5), lines(4)),
    "spills-over": ("falls", "factories=RRRR | lines=./././R/.", "1R2", 2, 0),
    "endless-floor": ("falls", "centre=KKKKKW | floor=MYYB", "CK1", 3, 4),
    "first-free-square": ("square", "lines=R/./././.", "", {"wall 1,3"}, {"wall 1,1"}),
    "clears-all-lines": ("lid", "lines=./RR/BB/./.", "", 1, 3),
    "marker-to-lid": ("lid", "floor=MRR", "", 2, 3),
    "lid-first": ("refill", "players=3 bag=BBBBYYYYRRRRKKKK", "", 12, 28),
    "any-bonus-ends": ("ending", wall(*["x...."] * 5), "", {"no"}, {"yes"}),
    "before-tiling": ("ending", wall("xxxx.") + " lines=W/./././.", "", {"yes"}, {"no"}),
    "rows-first": ("winner", f"| {ROW} score=30 | {TWO_ROWS} score=5", "", {"0"}, {"1"}),
    "no-bonuses": ("winner", f"| {ROW} score=30 | {ROW_AND_COLUMN} score=25", "", {"1"}, {"0"}),
    "no-tie-break": ("winner", f"| {ROW} score=30 | {TWO_ROWS} score=28", "", {"1"}, {"0", "1"}),
}
TURN = "trick=C6 S2 hand=B4 C8 S7"
AURUM = {
    "follows-suit": ("legal", TURN, "", {"B4"}, {"C8"}),
    "checks-only-lead": ("legal", TURN, "", {"B4"}, {"B4", "S7"}),
    "leads-gold": ("legal", "hand=B4 gold=G3", "", {"B4"}, {"B4", "G3"}),
    "gold-last-resort": ("legal", TURN + " gold=G3", "", {"B4", "G3"}, {"B4"}),
    "gold-forced": ("legal", "trick=C6 hand=C8 gold=G3", "", {"G3", "pass"}, {"G3"}),
    "first-of-equals": ("winner", "C3 B10 S10 Z3", "", place(3), place(2)),
    "led-suit-wins": ("winner", "B7 C3 Z8 P5", "", place(3), place(1)),
    "gold-no-trump": ("winner", "C4 G0 Z7 B9", "", place(2), place(4)),
    "winner-leads": ("leader", "S6 P9 C4", "", place(3), place(2)),
    "gold-as-lowest": ("leader", "P7 G1 G4 B5", "", place(4), place(2)),
    "gold-gone": ("prize", "P8 B4 S6 supply=G1 G5", "", {"none"}, {"G4"}),
    "winner-takes-gold": ("prize", "P7 B4 S6", "", {"G4"}, {"G7"}),
    "adds-bids": ("points", "bid=C2 S5 tricks=5 gold=G7", "", 13, 3),
    "lower-bid": ("points", "bid=C2 S5 tricks=5", "", 10, 5),
    "exact-only": ("points", "bid=3 tricks=5 gold=G7", "", 8, 3),
    "gold-needs-bid": ("points", "bid=3 tricks=2 gold=G7", "", 3, 0),
    "no-double": ("points", "bid=3 tricks=3", "", 6, 3),
    "doubles-over": ("points", "bid=3 tricks=5", "", 5, 10),
    "scores-short": ("points", "bid=3 tricks=2", "", 0, 2),
    "other-overbid": ("points", "bid=3 tricks=5 overbid=bid", "", 3, 5),
    "gold-by-rank": ("points", "bid=3 tricks=3 gold=G3 G3 G7", "", 11, 19),
    "forgets-gold": ("points", "bid=3 tricks=3 gold=G5", "", 8, 6),
    "skips-exact": ("nugget", "bid=4 tricks=5 gold=G7 | bid=3 tricks=3 gold=G4", "", {"1"}, {"0"}),
    "skips-gold": ("nugget", "bid=3 tricks=3 gold=G5 | bid=3 tricks=3 gold=G1 G2", "", {"0"}, {"0", "1"}),
}
CASES = {"azul": AZUL, "aurum": AURUM}

LONE = "lines=B/./././."
# As above, but where a mistake's second form parts from its first.
SECOND_FORMS = {
    "azul": {
        "empty-direction": ("tile", LONE, "", 1, 2),
        "across-gap": ("tile", wall("xx.x.", ".....", "....x") + " lines=W/./././.", "", 2, 4),
        "only-neighbours": ("tile", CROSS, "", 7, 4),
        "diagonals": ("tile", wall(".....", ".x...", "..x..") + " " + LONE, "", 1, 3),
        "whole-cluster": ("tile", CROSS, "", 7, 6),
        "leaves-itself-out": ("tile", LONE, "", 1, 0),
        "flat-floor": ("floor", "floor=MRRWW", "", 8, 4),
        "free-marker": ("floor", "floor=MRRWW", "", 8, 7),
        "forgets-score": ("round", LONE + " floor=RRR score=9", "", 6, 0),
        "one-line-a-colour": ("lines", "factories=RRBK | lines=R/./././.", "1R", lines(2, 3, 4, 5), set()),
        "spills-over": ("falls", "centre=RRRRRR | lines=././B/K/W floor=M", "CR1", 5, 3),
    },
    "aurum": {
        "checks-only-lead": ("legal", TURN, "", {"B4"}, {"B4", "C8"}),
        "led-suit-wins": ("winner", "B7 C3 G0 P5", "", place(3), place(1)),
        "winner-takes-gold": ("prize", "P10 B4 S6 C5", "", {"G4"}, {"none"}),
        "gold-needs-bid": ("points", "bid=3 tricks=4 gold=G7", "", 7, 4),
    },
}


@pytest.mark.parametrize(
    ("game", "name", "case"),
    [(game, *each) for cases in (CASES, SECOND_FORMS) for game in cases for each in cases[game].items()],
)
def test_a_mistake_is_named_explained_and_shown(game, name, case):
    kind, position, move, right, wrong = case
    question = making.question(game, kind, position, move=move)
    assert question.accepts(right)
    assert not question.accepts(wrong)
    assert not question.diagnose(right)
    (found,) = [found for found in question.diagnose(wrong) if found.mistake.id == name]
    assert found.mistake.rule in question.explain(found)
    assert "{" not in question.explain(found)

    picture = scene_picture(found.scene)
    assert found.scene.overlays.spots() <= picture.spots
    assert picture.digest != scene_picture(question.scene).digest


@pytest.mark.parametrize("game", CASES)
def test_every_mistake_has_a_case_and_words_of_its_own(game):
    mistakes = mistakes_of(kinds(game))
    assert sorted(mistakes) == sorted(CASES[game])
    for words in zip(*((m.name, m.symptom, m.diagnosis, m.rule) for m in mistakes.values()), strict=True):
        assert len(set(words)) == len(mistakes)
    for mistake in mistakes.values():
        assert " is what you would get if " in mistake.symptom
        assert mistake.diagnosis.startswith("You are ")


@pytest.mark.parametrize("game", CASES)
def test_a_mistake_names_only_topics_and_questions_that_it_can_be_drilled_in(game):
    for mistake in mistakes_of(kinds(game)).values():
        for kind, names in mistake.drills.items():
            assert mistake in kinds(game)[kind].procedure.mistakes
            for name in names:
                assert (kind, mistake.id) in own_targets(game, name)


@pytest.mark.parametrize(
    ("game", "name"), [(g, name) for g in CASES for name in kinds(g) if kinds(g)[name].procedure]
)
def test_a_procedure_without_mistakes_agrees_with_the_rules(game, name):
    kind, rng = kinds(game)[name], Random(1)
    cases = [(position, move) for asked, position, move, *_answers in CASES[game].values() if asked == name]
    cases += [case for _game in range(3) for case in kind.source(rng)]
    assert cases
    for position, move in cases:
        assert kind.procedure.answer(kind.case(position, move), {}) == kind.ask(position, move).answer


@pytest.mark.parametrize(
    ("game", "name", "position", "made", "answer"),
    [
        ("azul", "round", CROSS + " floor=MRR score=9", "once-in-cross flat-floor", 9 + 6 - 3),
        ("azul", "round", CROSS + " floor=MRR score=9", "once-in-cross flat-floor forgets-score", 6 - 3),
        ("azul", "round", "lines=B/./R/./. floor=RRRR", "unfinished-line below-zero", 2 - 6),
        ("aurum", "points", "bid=C2 S3 tricks=5 gold=G7", "adds-bids no-double gold-by-rank", 5 + 7),
        ("aurum", "leader", "C3 B10 S10 Z3", "winner-leads first-of-equals", place(2)),
        ("aurum", "nugget", "bid=3 tricks=3 | bid=2 tricks=4", "no-double", {"1"}),
    ],
)
def test_mistakes_in_different_steps_combine(game, name, position, made, answer):
    kind, mistakes, method = kinds(game)[name], mistakes_of(kinds(game)), {}
    for mistake in made.split():
        method |= mistakes[mistake].methods[0]
    assert kind.procedure.answer(kind.case(position), method) == answer


def test_one_declaration_adds_a_mistake(monkeypatch):
    monkeypatch.setattr(TILE_POINTS, "mistakes", [*TILE_POINTS.mistakes])
    # It gives the same answers as several of the others.
    TILE_POINTS.mistake(
        "one-more", "", "", "", "", lambda tile: TILE_POINTS.right(tile) + 1, drills={"tile": ["scoring"]}
    )
    (wrong,) = making.question("azul", "tile", CROSS).diagnose(8)
    assert (wrong.mistake.id, wrong.scene.overlays.labels) == ("one-more", (("wall 3,3", "+8?"),))


def test_the_picture_of_counting_across_a_gap_crosses_out_the_tiles_beyond_it():
    (found,) = making.question("azul", "tile", wall("xx.x.") + " lines=W/./././.").diagnose(4)
    assert found.scene.overlays.wrong == ("wall 1,1", "wall 1,2")
    assert found.scene.overlays.labels == (("wall 1,5", "+4?"),)


def test_the_first_of_equal_cards_is_crossed_only_where_the_question_looks():
    for kind, first in (("winner", "trick 2"), ("leader", "trick 1")):
        wrong = making.question("aurum", kind, "C3 B10 S10 Z3").diagnose({first})
        assert {each.scene.overlays.wrong for each in wrong} == {(first,)}


def test_a_floor_may_be_priced_with_or_without_its_minus_sign():
    question = making.question("azul", "floor", "floor=RRR")
    assert question.accepts(-4)
    assert [found.mistake.id for found in question.diagnose(-3)] == ["flat-floor"]


def test_equal_golds_are_each_marked_with_their_points():
    scene = making.question("aurum", "points", "bid=3 tricks=0 gold=G3 G3").working[-1].scene
    assert sorted(text for _spot, text in scene.overlays.labels) == ["+1", "+1", "0"]
    assert len(dict(scene.overlays.labels)) == 3
