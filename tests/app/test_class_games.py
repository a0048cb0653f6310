"""A whole class at the shared tables: voting on one game against the bot, or seated in groups."""

import json
from random import Random

import pytest

from azul_aurum.app.base.dialogs import CONFIRM
from azul_aurum.app.play.games import parts_of
from azul_aurum.app.together.data import read_shared_table, write_shared_table
from azul_aurum.app.together.desk import Classroom
from azul_aurum.app.together.table import Guest
from azul_aurum.aurum.cards import card_name
from tests.app.together import Party


class Lesson(Party):
    def __init__(self, size, game="azul"):
        super().__init__()
        self.brought = []
        here = [Guest(f"id {number}", f"Pupil {number}") for number in range(size)]
        self.teacher = self.arrive(
            "teacher", classroom=Classroom(lambda: here, lambda: self.brought.append(1))
        )
        self.pupils = [self.arrive(each.id) for each in here]
        self.teacher.set("game", game)

    def against_the_bot(self):
        self.teacher.press("class game")
        self.settle()
        return self

    def vote(self, pupil, move):
        for key in parts_of(self.game).clicks.path(self.game, move):
            pupil.press(key) if pupil.offers(key) else pupil.click(key)


def test_the_most_popular_move_is_shown_with_its_votes_and_then_played():
    lesson = Lesson(4).against_the_bot()
    teacher, (ann, bo, cy, di), before = lesson.teacher, lesson.pupils, lesson.game
    rare, *_others, popular = before.legal_moves()
    assert (lesson.brought, teacher.offers("close vote")) == ([1], False)
    for pupil, move in ((ann, rare), (bo, rare), (cy, popular), (bo, popular)):
        lesson.vote(pupil, move)
    assert "3 of 4 have voted" in teacher.message
    assert bo.message.startswith("Your vote: You take")
    assert (lesson.game, teacher.screen.notes, bo.offers("close vote")) == (before, (), False)
    teacher.press("close vote")
    for device in (teacher, di):
        assert [(note.tag, note.verdict) for note in device.screen.notes] == [
            ("A", "2 votes"),
            ("B", "1 vote"),
        ]
        assert any("A ×2" in label for _spot, label in device.screen.picture.overlays.labels)
    assert not di.screen.spots.clickable
    assert not di.offers("play vote")
    teacher.press("coach")
    assert teacher.message.startswith("The coach")
    teacher.press("play vote")
    assert (lesson.table.moment.record.last_move, lesson.table.vote.ballots) == (popular, ())


@pytest.mark.parametrize("game", ["azul", "aurum"])
def test_a_class_can_vote_its_way_through_a_whole_game(game):
    lesson, rng = Lesson(2, game).against_the_bot(), Random(1)
    teacher = lesson.teacher
    while not (lesson.table.is_over and teacher.offers("rematch")):
        if "close vote" in teacher.screen.controls():
            lesson.vote(lesson.pupils[0], rng.choice(lesson.game.legal_moves()))
            teacher.press("close vote", "play vote")
        else:
            teacher.press("skip" if teacher.offers("skip") else "go on")
        lesson.settle()
    assert lesson.pupils[1].screen.heading == teacher.screen.heading
    teacher.press("leave")
    assert (teacher.offers("class game"), lesson.pupils[0].offers("sit")) == (True, True)


def test_the_class_shares_one_hand_and_sees_no_other():
    lesson = Lesson(1, "aurum").against_the_bot()
    own, *others = lesson.game.hands
    for device in (lesson.teacher, *lesson.pupils):
        assert all(card_name(card) in device.sent() for card in own)
        assert not any(card_name(card) in device.sent() for hand in others for card in hand)


def test_a_vote_outlasts_a_restart():
    lesson = Lesson(1).against_the_bot()
    lesson.vote(lesson.pupils[0], lesson.game.legal_moves()[0])
    stored = json.loads(json.dumps(write_shared_table(lesson.table)))
    assert read_shared_table(stored).vote == lesson.table.vote


def test_everyone_is_seated_evenly_with_bots_in_spare_seats_and_the_teacher_sees_no_hand():
    lesson = Lesson(9, "aurum")
    lesson.teacher.press("seat class")
    tables = list(lesson.lobby.tables.values())
    assert [(len(each.guests), each.moment.record.game.players) for each in tables] == [(3, 4)] * 3
    assert all(lesson.lobby.table_of(pupil.id) and pupil.screen.layout == "table" for pupil in lesson.pupils)
    assert len({each.moment.record.game.hands for each in tables}) == 3
    assert lesson.teacher.control("watch 2").label.startswith("Table 2 · Round 1")
    lesson.teacher.press("watch 2")
    cards = [card for hand in tables[1].moment.record.game.hands for card in hand]
    assert not any(f"{card_name(card)}{end}" in lesson.teacher.sent() for card in cards for end in ',."')


def test_every_table_starts_from_the_teachers_position_and_a_bad_one_changes_nothing():
    lesson = Lesson(5)
    teacher = lesson.teacher
    teacher.set("position", "factories=RRXX")
    teacher.press("seat class")
    assert (teacher.screen.tone, lesson.lobby.tables) == ("bad", {})
    teacher.set("position", "factories=RRBK/WWYB | score=3 | score=5")
    teacher.press("seat class")
    assert [each.moment.record.game.scores for each in lesson.lobby.tables.values()] == [(3, 5)] * 3


def test_games_under_way_are_ended_only_after_asking():
    lesson = Lesson(4)
    lesson.teacher.press("seat class", "new games", "class game")
    assert lesson.teacher.screen.dialog.message == "1 game is not finished, and will end."
    assert not lesson.lobby.class_game()
    lesson.teacher.press(CONFIRM)
    assert list(lesson.lobby.tables.values()) == [lesson.lobby.class_game()]


def test_an_empty_class_cannot_be_seated():
    teacher = Lesson(0).teacher
    teacher.press("seat class")
    assert teacher.message.startswith("No pupil is here yet")
