"""What is said to move from one screen to the next."""

import re
from functools import partial
from random import Random

import pytest

from azul_aurum import aurum, azul
from azul_aurum.app.base.controller import SPOT, Done, Event, Progress
from azul_aurum.app.base.views import ViewStack
from azul_aurum.app.exercises.challenge import ChallengeController
from azul_aurum.app.exercises.question import QuestionController
from azul_aurum.app.play.games import parts_of
from azul_aurum.app.play.replay import ReplayController, sample
from azul_aurum.app.play.table import TableController
from azul_aurum.aurum.cards import write_cards
from azul_aurum.aurum.view import room_view
from azul_aurum.core.language import speaking
from azul_aurum.draw.motion.moves import moves
from azul_aurum.frontend.scene import scene
from azul_aurum.records import Record
from azul_aurum.records.games import AZUL
from azul_aurum.teach import question
from azul_aurum.teach.exercises.making import challenge


class Watcher:
    """Sees every screen of a controller, as a host does."""

    def __init__(self, controller):
        self.controller = controller
        self.before = self.now = controller.screen()

    def send(self, event):
        ViewStack(self.controller).handle(event)
        self.before, self.now = self.now, self.controller.screen()

    def do(self, *keys):
        for key in keys:
            self.send(Event(key) if key in self.now.controls() else Event(SPOT, key))
        return self

    def play(self, *played):
        for move in played:
            game = self.controller.state.game
            self.do(*parts_of(game).clicks.path(game, game.read_move(move)))
        return self

    def work(self):
        if work := self.controller.work():
            self.send(Done(work.key, work.run and work.run(Progress())))
        return bool(work)

    @property
    def motion(self):
        return scene(self.now, lambda panel: "", self.before)["motion"]

    @property
    def flights(self):
        backwards = self.now.timing.step < self.before.timing.step
        moved = moves(self.before.picture, self.now.picture, backwards=backwards)
        return moved.flights if moved else []

    @property
    def routes(self):
        return [f"{face}: {source.spot} > {target.spot}" for source, target, _stage, face in self.flights]


def table(game, *seats, pace="normal", open_hands=False):
    record = Record.start(game).with_seats(seats or ["person"] * game.players)
    return Watcher(TableController(record, {}, 1, pace, open_hands=open_hands))


def texts(sprites):
    return [text for sprite in sprites for text in re.findall(r">([^<]+)</text>", sprite["image"])]


def test_tiles_go_to_the_line_the_floor_and_the_centre_and_undo_brings_them_back():
    game = table(azul.Game.parse("factories=RRYK/BBBW")).play("1R1")
    assert game.routes == [
        "R: factory 1 > 1:line 1",
        "R: factory 1 > 1:floor",
        "Y: factory 1 > centre",
        "K: factory 1 > centre",
    ]
    assert game.motion["spoken"].endswith("From factory 1 to the centre: 1 yellow tile and 1 black tile.")
    assert len(game.motion["covers"]) == 4
    assert "R: 1:floor > factory 1" in game.do("undo").routes
    with speaking("ja"):
        assert "中央から" in game.motion["spoken"]


def test_a_full_line_goes_to_the_wall_and_the_lid_and_its_points_into_the_score():
    game = table(
        azul.Game.parse("centre=R | wall=...../..x../...../...../..... lines=./R/././. score=7 | floor=M")
    )
    game.play("CR2").do("next")
    assert game.routes == ["R: 1:line 2 > 1:wall 2,4", "R: 1:line 2 > lid"]
    motion = game.motion
    tile, _spare, points = motion["flights"]
    assert texts([points]) == ["+2"]
    assert tile["start"] + 1 <= motion["glows"][0]["start"] < points["start"]
    [score] = [cover for cover in motion["covers"] if "7" in texts([cover])]
    assert score["until"] == points["start"] + 1
    assert "Tiles in the lid: 1." in game.now.picture.alt
    assert sum(route[3:].startswith("bag > factory") for route in game.do("skip").routes) == 20


def test_a_replay_scores_a_round_line_by_line_and_then_deals():
    replay = Watcher(ReplayController(sample(AZUL))).do("round", "back", "next")
    targets = [flight.target.name for flight in replay.flights]
    rows = [target[5] for target in targets if target.startswith("wall")]
    scored = replay.controller.state.so_far.game.last_round.boards
    assert rows == sorted(str(tile.row + 1) for board in scored for tile in board.tiles)
    assert all(target.startswith("factory") for target in targets[-20:])
    points = [int(text) for text in texts(replay.motion["flights"]) if text[0] == "+"]
    assert sorted(points) == sorted(tile.points for board in scored for tile in board.tiles)
    assert not replay.do("last").flights


def test_a_right_answer_and_its_working_move_but_another_question_does_not():
    asked = question("azul", "tile", "wall=x..../...../...../...../..... lines=./BB/././.")
    first = Watcher(QuestionController(asked))
    first.send(Event("number", "1"))
    assert "B: line 2 > wall 2,2" in first.routes
    other = table(azul.Game.new(2, seed=1)).now
    assert scene(other, lambda panel: "", table(azul.Game.new(2, seed=2)).now)["motion"] == {}


def test_the_fastest_pace_has_no_motion_but_still_says_and_marks_what_each_bot_did():
    game = table(azul.Game.new(4, seed=3), "person", "greedy", "greedy", "greedy", pace="instant")
    game.play(game.controller.state.game.legal_moves()[0])
    while game.work():
        assert game.motion["spoken"]
        assert "flights" not in game.motion
    marks = game.now.picture.overlays
    for before, move, _after in game.controller.state.record.turns[1:]:
        assert azul.spots.line(move.line, before.to_move) in marks.highlight
        assert azul.words.source_name(move.factory) in dict(marks.labels)[f"{before.to_move + 1}:name"]
        thumbnail = game.now.picture.rows[1][before.to_move].folding
        assert thumbnail.note == azul.tiles.tiles_name(move.colour, before.preview(move).taken)
    assert game.do("undo").motion["spoken"] == "Many pieces have moved."


def test_a_card_goes_to_the_trick_the_trick_to_its_winner_and_gold_to_the_lowest_and_back():
    start = "leader=1 | hand=C6 C1 bid=C2 | hand=S9 S1 bid=S2 | hand=B3 B1 bid=B2"
    game = table(aurum.Game.parse(start), open_hands=True).play("C6")
    assert "C6: C6 > trick 1" in game.routes
    assert "G3: supply > 3:G3" in game.play("S9", "B3").routes
    assert game.do("3:bid").routes[:3] == [
        "C6: trick 1 > 2:won",
        "S9: trick 2 > 2:won",
        "B3: trick 3 > 2:won",
    ]
    assert {"G3: 3:G3 > supply", "B1: B1 > 3:bid", "B2: 3:bid > B2"} <= set(game.do("B1").routes)


def test_bids_are_laid_face_down_and_turned_over():
    game = table(aurum.Game.new(3, seed=7), "person", "greedy", "greedy")
    game.play(game.controller.state.game.legal_moves()[0]).work()
    assert game.routes == [": 2:hand > 2:bid"]
    game.work()
    bids = game.controller.state.game.bids
    assert game.routes == [f"{bids[2]}: 3:hand > 3:bid", f"{bids[1]}: 2:bid > 2:bid"]


SWAPPING = (
    "phase=change | hand=S4 Z1 bid=C2 gold=G0 | hand=C9 P1 bid=S5 | hand=Z4 P2 bid=B6 | hand=S10 P3 bid=B4"
)


@pytest.mark.parametrize(
    ("seats", "taken"),
    [
        (("person", "random", "random", "random"), "bismuth 6"),
        (("random", "person", "random", "random"), "a face-down card"),
        (("random", "random", "person", "random"), "a face-down card"),
        (("person",) * 4, "a face-down card"),
    ],
)
def test_a_swap_goes_between_the_payers_hand_and_the_partners_bid_whoever_watches(seats, taken):
    record = Record.start(aurum.Game.parse(SWAPPING.replace("bid=S5", "bid=S5 gold=G0"))).with_seats(seats)
    game = Watcher(TableController(record, {"random": lambda view, rng: "swap G0 S4"}, 1, "normal"))
    if not game.work():
        game.do(*["show"] * ("show" in game.now.controls())).play("swap G0 S4")
    assert game.motion["spoken"] == (
        "From the hand of Player 1 to the bid of Player 3: silver 4. "
        f"From the bid of Player 3 to the hand of Player 1: {taken}."
    ).replace("Player 1", game.now.timing.names[0]).replace("Player 3", game.now.timing.names[2]).replace(
        "of You", "(yours)"
    )


@pytest.mark.parametrize("players", [3, 4])
def test_an_exercise_credits_each_card_to_the_player_who_played_it(players):
    credited = 0
    for seed in range(4):
        start = aurum.Game.new(players, seed)
        hands = [f"hand={write_cards(hand[seed % 3 :: 3])} gold=G0" for hand in start.hands]
        game, rng = (
            Watcher(ChallengeController(partial(challenge, "aurum", "round"), " | ".join(["", *hands]))),
            Random(seed),
        )
        controller = game.controller
        while not controller.asking(controller.state):
            if controller.state.stops:
                game.do("next")
            else:
                now = controller.reply(controller.state.history.now).game
                game.do(*controller.clicks.path(now, rng.choice(now.legal_moves())))
            spoken = (game.motion or {}).get("spoken", "")
            for player, cards in re.findall(
                r"From the \w+(?: of (Player \d)| \(yours\)) to the trick: (.*?)\.", spoken
            ):
                for card in cards.split(" and "):
                    said = f"{player} plays" if player else "You play"
                    assert f"{said} {card}." in game.now.picture.alt
                    credited += 1
    assert credited > 5 * players


def test_two_rivals_who_play_open_hands_in_one_step_are_each_named():
    position = "| hand=B4 C9 bid=B2 | hand=S6 bid=P3 | hand=P7 bid=C2"
    game = Watcher(ChallengeController(partial(challenge, "aurum", "trick"), position)).do("C9")
    assert "From the hand of Player 2 to the trick: silver 6." in game.motion["spoken"]
    assert "From the hand of Player 3 to the trick: phosphorus 7." in game.motion["spoken"]


@pytest.mark.parametrize(
    ("seats", "team_gold"),
    [
        (("person", "random", "random"), "swap"),
        (("person",) * 3, "swap"),
        (("person", "random") * 2, "swap"),
        (("person", "random") * 2, "trade"),
    ],
)
def test_no_card_that_is_hidden_is_seen_to_move(seats, team_gold):
    rules = aurum.Rules(team_gold=team_gold)
    game, rng, seen = table(aurum.Game.new(len(seats), seed=5, rules=rules), *seats), Random(2), set()
    for _step in range(220):
        state, controls = game.controller.state, game.now.controls()
        if controls["undo"].enabled and rng.random() < 0.08:
            game.do("undo")
        elif state.game.is_over:
            break
        elif state.paused or "show" in controls:
            game.do(rng.choice([game.now.rows.actions[0].name, *sorted(game.now.spots.lit)[:1]]))
        elif not game.work():
            game.do(rng.choice(sorted(game.now.spots.lit) or [game.now.rows.actions[0].name]))
        state = game.controller.state
        if not (motion := game.motion) or (
            state.paused and state.game.round != state.record.undo().game.round
        ):
            continue
        view = room_view(state.game) if state.viewer is None else state.game.view(state.viewer)
        hidden = {card for hand in (*state.game.hands, state.game.bids) for card in hand if card}
        hidden -= {*view.hand, *view.bids}
        # The last trick of a round is swept away as the next is dealt.
        faces = {flight.face for flight in game.flights if flight.target.spot or flight.target.piece}
        assert not faces & set(map(str, hidden))
        assert not any(re.search(rf"{aurum.cards.card_name(card)}\b", motion["spoken"]) for card in hidden)
        for flight, sprite in zip(game.flights[::-1], motion["flights"][::-1], strict=False):
            assert bool(texts([sprite])) == bool(flight.face)
        seen |= faces
    assert "" in seen
    assert len(seen) > 20
