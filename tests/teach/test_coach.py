"""The coach's reasons against worked positions and against the rules, and its choice of costly moves."""

import re
from random import Random

import pytest

from azul_aurum import Record, aurum, azul, bots
from azul_aurum.app.course import contents
from azul_aurum.teach.coach import aurum as aurum_reasons
from azul_aurum.teach.coach import azul as azul_reasons
from azul_aurum.teach.coach.findings import estimate, play_moves
from azul_aurum.teach.coach.games import coach_for
from azul_aurum.teach.coach.hints import advise, find_hints, hints
from azul_aurum.teach.coach.review import contrast, open_turns, review
from tests.games import played_out

NAMES = ("Ann", "Bo", "Cy", "Di")
LAST = "leader=2 trick=C7 S6 | hand=B9 B4 P1 bid=B3 won=2 | hand=P4 S7 bid=C4 | hand=B6 C3 bid=P2 gold=G2"
TRAP = "centre=BBBBBK | floor=M score=10 | wall=x..../.x.../..x../...x./....x score=10"


@pytest.fixture(autouse=True)
def short_searches(monkeypatch):
    monkeypatch.setattr(azul_reasons.COACH, "effort", 1000)
    monkeypatch.setattr(aurum_reasons.COACH, "effort", 2000)
    monkeypatch.setattr(aurum_reasons, "TRIAL_DEALS", 4)


def told(game, move):
    advice = advise(game, str(move), NAMES[: game.players])
    return " ".join((advice.what, *advice.reasons))


@pytest.mark.parametrize(
    ("position", "move", "said", "unsaid"),
    [
        (
            "factories=RRBB | wall=...x./..x../...../...../.....",
            "1R2",
            "Finishes line 2 for 4 points.",
            "floor",
        ),
        ("factories=RRBB | lines=K/./././.", "1R2", "Finishes line 2 for 2 points.", "Completes"),
        ("factories=RRBB/RYYY", "1R4", "needs 2 more tiles, with 1 of that colour left", "Finishes"),
        ("factories=WBBB | wall=xxxx./....x/....x/....x/....x", "1W1", "column: +7", "colour:"),
        ("factories=WBBB | wall=xxxx./x..../.x.../..x../...x.", "1W1", "colour: +10", "column:"),
        ("factories=WBBB | wall=xxxx./...../...../...../.....", "1W1", "the game ends", "column"),
        ("centre=RRK | | lines=././R/./.", "CR2", "too few red tiles for Bo to finish line 3", "Ann to"),
        ("factories=RRKK centre=RR | | lines=././R/./.", "CR2", "first-player marker", "too few"),
        ("centre=RK | | lines=././R/./.", "CR1", "Finishes line 1", "too few"),
        (
            TRAP,
            "CK1",
            "5 blue tiles in the centre, with no line for Bo to put them on. Taking them means −8",
            "for Ann",
        ),
        (
            "factories=BBBK centre=BB | | lines=./././R/R floor=M",
            "1K1",
            "too many for Bo. Taking them means −3",
            "no line",
        ),
        ("centre=R", "CR1", "ends the round", "Leaves"),
        (
            "factories=RBBB | side=grey wall=BY.../...../...../...../.....",
            "1R1",
            "3 points on its best",
            "row",
        ),
        (
            "phase=tile | side=grey wall=...../BYKW./...../...../..... lines=R/RR/././. | side=grey",
            "1>5",
            "row 2 then has no square for the red",
            "Completes",
        ),
    ],
)
def test_azul_reasons(position, move, said, unsaid):
    text = told(azul.Game.parse(position), move)
    assert said in text
    assert unsaid not in text


@pytest.mark.parametrize(
    ("position", "move", "said", "unsaid"),
    [
        (LAST, "B9", "Wins the trick. Tricks won: 3, for a bid of 3.", "lowest"),
        (LAST, "B4", "Leaves the trick to Bo. Tricks won: 2, for a bid of 3.", "Wins"),
        (LAST, "B4", "takes gold 4 and leads next", "if it stays"),
        (
            "| hand=B8 bid=B1 | hand=C8 B9 bid=C1 | hand=S9 S2 bid=S1",
            "B8",
            "2 unseen metals could beat",
            "Wins",
        ),
        ("| hand=B8 bid=B1 | hand=C7 bid=C1 gold=G0 | hand=S2 bid=S1", "B8", "Only a gold can", "Nothing"),
        ("| hand=B7 bid=B1 gold=G0 | hand=C6 bid=C1 | hand=S2 bid=S1", "B7", "Nothing can beat it", "Only"),
        ("leader=3 trick=S5 | hand=B2 bid=B1 | hand=C6 bid=C1 | bid=S1", "B2", "Takes gold 2 if it", "Wins"),
        (
            "leader=3 trick=S5 | hand=S2 bid=B1 gold=G7 | bid=C1 | bid=S1",
            "G7",
            "scores 3 points if kept",
            "lowest",
        ),
        (
            "leader=3 trick=S5 | hand=S2 bid=B1 gold=G7 won=1 | bid=C1 | bid=S1",
            "pass",
            "to Ann, with the most points (5)",
            "chance",
        ),
        (
            "phase=change | hand=B2 bid=B1 gold=G0 | hand=C6 bid=C1 | hand=Z4 bid=S5 | hand=P2 bid=P1",
            "rebid G0 B2",
            "team's bid is 5",
            "scores 4",
        ),
        (
            "phase=change | hand=B2 bid=B1 gold=G0 | hand=C6 bid=C1 | hand=P4 bid=S5",
            "rebid G0 B2",
            "bid of 2 scores 4",
            "partner",
        ),
    ],
)
def test_aurum_reasons(position, move, said, unsaid):
    text = told(aurum.Game.parse(position), move)
    assert said in text
    assert unsaid not in text


def test_a_beaten_bid_is_not_promised_its_points_and_exact_trials_own_up_to_the_change():
    game = aurum.Game.parse(
        "phase=change | hand=B6 C6 bid=B3 gold=G0 won=6 | hand=P8 P9 bid=C1 won=2 | hand=S8 S9 bid=S1 won=1"
    )
    text = told(game, "keep")
    assert "A bid of 3 is already beaten" in text
    assert "scores 6" not in text
    assert "exactly is about 100%" in text
    assert "probably need a later change of bid" in text
    text = told(game, "rebid G0 B6")
    assert "A bid of 6 scores 12" in text
    assert "already beaten" not in text
    assert "later change" not in text


def test_the_points_promised_for_a_rounds_last_move_are_what_its_tile_scores():
    checked = 0
    for seed in range(12):
        for before, _move, after in played_out(azul.Game.new(2 + seed % 3, seed), seed).turns:
            for move in before.legal_moves() if after.last_round is not before.last_round else ():
                tiles = before.play(move).last_round.boards[before.to_move].tiles
                promised = re.findall(r"Finishes line \d for (\d+)", told(before, move))
                assert promised == [str(tile.points) for tile in tiles if tile.row == move.line]
                checked += len(promised)
    assert checked > 20


@pytest.mark.parametrize(
    "game",
    [
        azul.Game.new(3, 1, rules=azul.Rules(wall="grey")),
        aurum.Game.new(3, 1),
        aurum.Game.new(4, 1),
        aurum.Game.new(4, 1, rules=aurum.Rules(team_gold="trade", overbid="bid")),
    ],
    ids=["grey wall", "three", "teams", "trades"],
)
def test_every_move_of_a_game_has_a_reason(game):
    for before, move, _after in played_out(game).turns:
        assert advise(before, str(move), NAMES[: game.players]).reasons


def test_the_hints_begin_with_the_trap_and_skip_a_like_factory():
    game = azul.Game.parse(TRAP)
    assert hints(game, estimate(game))[0].startswith("CK")
    game = azul.Game.parse("factories=RRRR/RRRR")
    found = hints(game, findings := estimate(game))
    assert len({game.read_move(move).line for move in found}) == 3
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


@pytest.mark.parametrize(
    ("position", "moves", "why", "heading"),
    [
        (
            TRAP,
            "CBF CK1",
            "the floor comes to −1 for Ann instead of −11",
            "The first trap: too many tiles",
        ),
        (TRAP, "CB5 CK1", "the floor comes to −8 for Bo instead of 0", "Leave them a pile"),
        (
            "centre=RW | wall=xx.x./...../...../...../..... floor=M score=5 | score=5",
            "CW2 CR1",
            "the wall scores 4 for Ann instead of 0",
            "Grow a cluster",
        ),
    ],
)
def test_a_costly_move_is_explained_by_what_followed_it(position, moves, why, heading):
    record = Record.start(azul.Game.parse(position))
    for move in moves.split():
        record = record.play(move)
    found = contrast(record, review(record).decisions[0], NAMES[:2])
    assert why in found.why
    assert (found.lines[0], contents.step(*found.lesson).heading) == (tuple(moves.split()), heading)


def test_a_move_is_not_blamed_for_a_later_blunder():
    start = azul.Game.parse("centre=RWYYYY | wall=xx.x./...../...../...../..... floor=M score=25 | score=5")
    record = Record.start(start).play("CW2").play("CR1").play("CYF")
    found = contrast(record, review(record).decisions[0], NAMES[:2])
    assert found.why.startswith("With the better move, the wall scores")
    assert found.why.endswith("for Ann instead of 0.")


def test_a_loss_that_the_lines_of_play_do_not_show_is_no_fault(monkeypatch):
    game = azul.Game.parse("factories=RRRR/BBBB")
    leads = {move: 9.0 * (str(move) == "1R4") for move in game.legal_moves()}
    monkeypatch.setattr(bots, "evaluate", lambda view, rng, effort: list(leads.items()))
    as_good, floored = (review(Record.start(game).play(move), 0) for move in ("2B4", "2BF"))
    assert as_good.decisions[0].loss < 2 < floored.decisions[0].loss


def test_every_lesson_that_a_review_links_to_is_in_the_course():
    for game in (
        azul.Game.new(2, 1, rules=azul.Rules(wall="grey")),
        aurum.Game.new(4, 1),
        aurum.Game.new(3, 1),
    ):
        coach, lessons = coach_for(game), set()
        for before, move, after in played_out(game).turns:
            view = before.view(before.to_move)
            lessons |= {coach.lesson(view, move, other) for other in before.legal_moves()}
            if after.last_round is not before.last_round:
                lessons |= {figure.lesson for figure in coach.figures(before, after, NAMES[: game.players])}
        assert all(contents.step(*lesson).id == lesson[1] for lesson in lessons - {None})
        assert len({contents.step(*lesson).title for lesson in lessons - {None}}) >= 6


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
    assert first[0].findings.leads in (estimate(twin).leads, estimate(twin, quickly=True).leads)
