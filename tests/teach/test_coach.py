"""The coach's reasons against worked positions and against the rules, and its choice of costly moves."""

from random import Random

import pytest

from azul_aurum import Record, aurum, azul
from azul_aurum.app.course import contents
from azul_aurum.teach.coach import aurum_causes
from azul_aurum.teach.coach.explaining import explain
from azul_aurum.teach.coach.findings import play_moves
from azul_aurum.teach.coach.games import coach_for
from azul_aurum.teach.coach.hints import can_look_deeper, find_hints, hints
from azul_aurum.teach.coach.model import mover_view
from azul_aurum.teach.coach.review import open_turns, review
from azul_aurum.teach.coach.search import estimate, examine, with_causes
from tests.games import played_out

NAMES = ("Ann", "Bo", "Cy", "Di")
LAST = "leader=2 trick=C7 S6 | hand=B9 B4 P1 bid=B3 won=2 | hand=P4 S7 bid=C4 | hand=B6 C3 bid=P2 gold=G2"
TRAP = "centre=BBBBBK | floor=M score=10 | wall=x..../.x.../..x../...x./....x score=10"


CLOSE_FINISH = """round=5 turn=2 factories=BBYW/./YRRR/BKKW/. centre=RWWW bag=.
    | score=25 wall=.YRKW/.BYR./K.BY./.KW../.R... lines=./KK/./YY/.
    | score=21 wall=BYRK./..YR./.WB.R/..WB./..K.. lines=././YY/./BB"""
REAL_EFFORTS = coach_for("azul").efforts


@pytest.fixture(autouse=True)
def short_searches(monkeypatch):
    monkeypatch.setattr(coach_for("azul"), "efforts", (1000,))
    monkeypatch.setattr(coach_for("aurum"), "efforts", (2000,))
    monkeypatch.setattr(aurum_causes, "DEALS", 8)


def nothing():
    pass


def explained(game, move, open_hands=False):
    findings = with_causes(game, examine(game, nothing, open_hands=open_hands), [move], nothing)
    return explain(game, findings, move, NAMES[: game.players])


@pytest.mark.parametrize(
    ("position", "move", "said", "heading"),
    [
        (TRAP, "CBF", "It puts nothing on the floor.", "The first trap: too many tiles"),
        (
            "centre=RW | wall=xx.x./...../...../...../..... floor=M score=5 | score=5",
            "CW2",
            "It scores 4 on line 1.",
            "Grow a cluster",
        ),
        (
            "centre=RYY | wall=xxxx./.x.../...../...../..... lines=W/./././. floor=M score=10"
            " | wall=...../..x.x/..xx./....x/..... lines=././RR/./. score=10",
            "CY2",
            "It stops Bo from finishing line 3.",
            "Take what they need",
        ),
    ],
)
def test_an_azul_move_is_explained_by_its_largest_cause_with_that_causes_lesson(
    position, move, said, heading
):
    found = explained(azul.Game.parse(position), move)
    assert found.reason.startswith(said)
    assert found.main.spots
    assert contents.step(found.kind.lesson, found.kind.step).heading == heading


@pytest.mark.parametrize(
    ("position", "move", "said", "kind"),
    [
        (
            "leader=2 trick=C7 S6 | hand=B9 B1 bid=B3 won=2 | bid=C1 won=4 | bid=P9",
            "B1",
            "sure to win this trick",
            "tricks",
        ),
        (
            "leader=2 trick=C9 S8 | hand=B7 P1 bid=P3 won=3 | bid=S5 won=2 | bid=C6 won=3",
            "P1",
            "takes gold 7",
            "gold won",
        ),
        (
            "leader=2 trick=C9 S4 | hand=B2 bid=P6 gold=G7 won=2 | bid=S2 won=4 | bid=C6 won=4",
            "G7",
            "keeps gold 7, which scores 3 points",
            "gold spent",
        ),
    ],
)
def test_an_aurum_move_is_explained_by_its_largest_cause(position, move, said, kind):
    found = explained(aurum.Game.parse(position), move, open_hands=True)
    assert said in found.reason
    assert found.main.kind == kind


def test_a_bid_is_explained_from_the_hand():
    game = aurum.Game.parse(
        "| hand=B10 C10 S10 P9 B2 C4 Z3 | hand=B1 B3 C1 C2 C3 S1 S2"
        " | hand=P1 P2 P3 P4 Z1 Z2 Z4 | hand=Z5 Z6 Z7 S3 S4 S5 S6"
    )
    assert aurum_causes.about_hand(mover_view(game)) == "The hand's likely winners are three 10s and one 9."


@pytest.mark.parametrize(
    "game",
    [
        azul.Game.new(2, 1),
        azul.Game.new(3, 1, rules=azul.Rules(wall="grey")),
        aurum.Game.new(3, 1),
        aurum.Game.new(4, 1, rules=aurum.Rules(team_gold="trade", overbid="bid")),
    ],
    ids=["two", "grey wall", "three", "trades"],
)
def test_the_parts_add_up_to_the_figure_and_the_headline_names_the_largest(game):
    checked = 0
    for before, move, _after in open_turns(played_out(game))[:90:6]:
        found = explained(before, str(move))
        assert sum(cause.points for cause in found.causes) + found.rest == found.loss
        assert all("{" not in part for part in found.parts("A", "B"))
        if found.main:
            checked += 1
            assert found.main.points == max(cause.points for cause in found.causes)
            assert found.reason.startswith(found.main.say("It"))
            assert ("further ahead" in found.reason) == (found.covered < 0.7)
    assert checked >= 2


def test_the_longer_look_finds_the_narrow_win(monkeypatch):
    monkeypatch.setattr(coach_for("azul"), "efforts", REAL_EFFORTS)
    game = azul.Game.parse(CLOSE_FINISH)
    findings = find_hints(game, nothing, depth=1)
    assert findings.best == "4W1"
    assert findings.lead("4W1") > 0
    assert not can_look_deeper(game, findings, 1)


def test_the_hints_begin_with_the_trap_and_one_idea_gets_two_hints():
    game = azul.Game.parse(TRAP)
    assert hints(game, estimate(game))[0].startswith("CK")
    game = azul.Game.parse("factories=RRRR/RRRR")
    assert len(hints(game, estimate(game))) == 2


def test_hints_offer_different_ideas():
    game = azul.Game.parse("factories=RRBK/YYWW")
    found = hints(game, findings := estimate(game))
    assert len({game.read_move(move).colour for move in found}) == 3
    assert 0 == findings.loss(found[0]) <= findings.loss(found[1]) <= findings.loss(found[2])


def test_an_exact_line_of_play_ends_with_its_moves_value():
    game = azul.Game.parse(
        "factories=RRBK centre=WWY | wall=xxxx./...../...../...../..... lines=W/././R/. score=9 | score=16"
    )
    findings = find_hints(game, lambda: None)
    assert findings.exact
    assert len({lead for _move, lead in findings.leads}) > 3
    for move, lead in findings.leads:
        mine, theirs = play_moves(game, findings.line(move)).scores
        assert mine - theirs == round(lead)


def test_aurum_is_exact_and_has_lines_only_with_open_hands():
    game = aurum.Game.parse(LAST)
    closed, opened = (find_hints(game, lambda: None, open_hands=each) for each in (False, True))
    assert (closed.exact, closed.lines) == (False, ())
    assert opened.exact
    mine, *others = play_moves(game, opened.line(opened.best)).last_round.points
    assert mine - max(others) == round(opened.lead(opened.best))


def test_a_move_is_not_blamed_for_a_later_blunder():
    start = azul.Game.parse("centre=RWYYYY | wall=xx.x./...../...../...../..... floor=M score=25 | score=5")
    game, move, findings = review(Record.start(start).play("CW2").play("CR1").play("CYF")).decisions[0]
    assert "floor" not in explain(game, findings, move, NAMES[:2]).main.kind


@pytest.mark.parametrize("game", ["azul", "aurum"])
def test_every_lesson_that_a_cause_links_to_is_in_the_course(game):
    for kind in coach_for(game).kinds.values():
        assert contents.step(kind.lesson, kind.step).id == kind.step


def test_a_review_finds_the_blunder_and_never_faults_a_hint():
    game = azul.Game.parse(TRAP)
    calls = []
    found = review(Record.start(game).play("CBF").play("CK1"), 0, progress=lambda *count: calls.append(count))
    assert found.costliest == (0,)
    assert found.decisions[0].loss > 10
    assert calls == sorted(calls)
    assert all(done < total for done, total in calls)
    best = estimate(game).best
    assert review(Record.start(game).play(best), 0).costliest == ()


def test_a_review_picks_three_moves_of_its_own_seat_worst_first():
    found = review(played_out(azul.Game.new(2, 4), moves=20), 1)
    losses = [found.decisions[at].loss for at in found.costliest]
    assert len(losses) == 3
    assert losses == sorted(losses, reverse=True)
    assert {decision.game.to_move for decision in found.decisions} == {1}


def test_an_aurum_round_is_reviewed_only_once_it_is_over_and_not_by_the_hidden_cards():
    game = played_out(aurum.Game.new(3, 2), moves=40).game
    assert game.round == 1
    seat = game.to_move
    twin = game.view(seat).sample(Random(3))
    assert twin.hands != game.hands
    assert open_turns(played_out(game, moves=1)) == []
    first = [review(played_out(each), seat).decisions[0] for each in (game, twin)]
    assert (first[0].game, first[1].game) == (game, twin)
    assert first[0].findings.best in (estimate(twin).best, estimate(twin, depth=None).best)


@pytest.mark.parametrize(
    ("step_id", "advice"),
    [
        ("stay-on-your-bid", "S8"),
        ("lose-a-trick-for-gold", "B7"),
        ("spend-gold-to-save-a-bid", "rebid G1 B5"),
        ("keep-gold-that-wins-nothing", "B2"),
        ("spoil-their-bid", "S9"),
        ("stop-while-you-are-ahead", "pass"),
    ],
)
def test_the_solver_finds_each_aurum_tactic_better_than_every_other_move(step_id, advice):
    (call,) = contents.step("aurum/09", step_id).widgets
    findings = examine(aurum.Game.parse(call.arguments[2]), nothing, open_hands=True)
    assert findings.exact
    assert findings.best == advice
    assert all(findings.loss(move) >= 1 for move, _lead in findings.leads[1:])
