import csv
import io
import sys
from threading import Lock

import pytest

from azul_aurum import InvalidInput, aurum, azul, bots
from azul_aurum.bots.results import GameOutcome, MatchResult, wilson_interval


def quick(game, players, **options):
    return bots.match(game, players, **{"games": 6, "workers": 1, "progress": False, **options})


def first_move(view, rng):
    return str(view.legal_moves()[0])


@pytest.mark.parametrize(("game", "sides"), [("azul", 2), ("azul", 4), ("aurum", 2), ("aurum", 3)])
def test_each_deal_is_played_from_every_seat(game, sides):
    seen = []

    def watcher(view, rng):
        seen.append((view.players, view.seat))
        return first_move(view, rng)

    result = quick(game, [watcher] + ["random"] * (sides - 1), games=2 * sides)
    mine = [row for row in result.rows if row["bot"] == "watcher"]
    assert [row["seat"] for row in mine] == [*range(sides)] * 2
    assert [row["seed"] == mine[0]["seed"] for row in mine] == [True] * sides + [False] * sides
    players = 4 if (game, sides) == ("aurum", 2) else sides
    assert set(seen) == {(players, seat) for seat in range(players)}
    assert sum(standing.win_rate for standing in result.standings) == pytest.approx(1)


def test_a_row_can_be_replayed_from_its_seed():
    rules = azul.Rules(wall="grey")

    def last_line(view, rng):
        return view.legal_moves()[-2:][0]

    rows = quick("azul", [first_move, last_line], games=2, rules=rules).rows[2:]
    game = azul.Game.new(seed=rows[0]["seed"], rules=rules)
    while not game.is_over:
        game = game.play((last_line, first_move)[game.to_move](game.view(game.to_move), None))
    assert [row["score"] for row in rows] == [game.scores[1], game.scores[0]]
    assert [row["win"] > 0 for row in rows] == [1 in game.winners, 0 in game.winners]


def test_workers_change_nothing_but_the_seed_does():
    def local(view, rng):
        return rng.choice(view.legal_moves())

    alone = quick("aurum", [local, "random"], games=20)
    assert alone == quick("aurum", [local, "random"], games=20, workers=2)
    assert alone != quick("aurum", [local, "random"], games=20, seed=1)


def test_a_bot_that_cannot_be_sent_to_a_worker_still_plays():
    lock = Lock()

    def locking(view, rng):
        with lock:
            return first_move(view, rng)

    assert quick("aurum", [locking, "greedy"], workers=2).games == 6


@pytest.mark.parametrize("workers", [1, 2])
def test_cancelling_keeps_the_games_so_far(workers, recwarn):
    calls = []
    result = quick(
        "aurum",
        ["greedy", "greedy"],
        games=5000,
        workers=workers,
        progress=lambda *counts: calls.append(counts),
        cancel=lambda: len(calls) > 3,
    )
    assert calls == [(done, 5000) for done in range(4)]
    assert result.cancelled
    assert result.outcomes == quick("aurum", ["greedy", "greedy"], games=3).outcomes
    assert repr(result).startswith("Stopped after 3 games.")
    assert not recwarn.list


def test_cancelling_at_once_claims_nothing():
    result = quick("azul", ["random", "random"], cancel=lambda: True)
    assert (repr(result), result.rows) == ("Stopped after 0 games.", [])
    assert (result.standings[0].low, result.standings[0].high) == (0, 1)


def test_the_bar_ends_the_same_way_every_time_in_a_notebook(capsys, monkeypatch):
    monkeypatch.setitem(sys.modules, "ipykernel", sys)
    quick("aurum", ["random", "random"], progress=True)
    out, err = capsys.readouterr()
    assert out.split("\r")[-1] == f"|{'█' * 24}| 6/6\n"
    assert not err


def late_failure(view, rng):
    return first_move(view, rng) if view.round < 2 else 1 / 0


@pytest.mark.parametrize(
    ("bot", "message"),
    [
        (late_failure, r"ZeroDivisionError: division by zero\nThat was on line \d+, in late_failure"),
        (lambda view, rng: "9B1", "chose “9B1”, which cannot be played.\nThere is no factory 9"),
        (lambda view, rng: view.legal_moves(), "cannot be played"),
        (lambda view, rng: azul.Move(0, "red", 0), r"chose “Move\(0, 'red', 0\)”"),
        (lambda view, rng: None, "gave no move"),
        (lambda view: None, "takes two arguments"),
        (lambda view, rng: sys.exit(), "SystemExit"),
    ],
)
def test_a_failing_bot_is_reported_with_its_position(bot, message):
    with pytest.raises(bots.BotError, match=message) as caught:
        quick("azul", {"fine": "greedy", "mine": bot})
    error = caught.value
    assert (error.bot, error.seat) == ("mine", 1)
    game = azul.Game.parse(error.position)
    assert (game.to_move, game.round) == (1, 2 if bot is late_failure else 1)
    assert f"azul.Game.parse({error.position!r}).view(1)" in str(error)


def test_workers_report_the_same_failure():
    def fussy(view, rng):
        return first_move(view, rng) if view.round < 2 else "pass"

    errors = []
    for workers in (1, 2):
        with pytest.raises(bots.BotError) as caught:
            quick("aurum", ["greedy", fussy], workers=workers)
        errors.append((str(caught.value), caught.value.position))
    assert errors[0] == errors[1]
    assert aurum.Game.parse(errors[1][1]).round == 2


@pytest.mark.parametrize("rules", [None, aurum.Rules(team_gold="trade")])
def test_the_snippet_gives_the_very_same_view_in_aurum(rules):
    views = []

    def forgetful(view, rng):
        views.append(view)
        return rng.choice(view.legal_moves()) if view.round < 2 or len(view.tricks) < 3 else None

    with pytest.raises(bots.BotError) as caught:
        quick("aurum", ["random", forgetful], rules=rules)
    assert eval(str(caught.value).splitlines()[-1], {"aurum": aurum}) == views[-1]


def test_names_tell_bots_apart():
    result = quick("azul", ["random", "random", bots.make("azul", "strong", effort=1), first_move], games=1)
    assert result.names == ("random", "random 2", "strong (1)", "first_move")


def test_a_shared_win_is_split():
    games = (
        GameOutcome(1, 5, (0, 1), (40, 40), (True, True)),
        GameOutcome(1, 5, (1, 0), (50, 20), (True, False)),
    )
    result = MatchResult("azul", ("a", "b"), games)
    assert [standing[:3] + standing[5:] for standing in result.standings] == [
        ("a", 1.5, 0.75, 45),
        ("b", 0.5, 0.25, 30),
    ]
    text = io.StringIO()
    csv.DictWriter(text, result.rows[0]).writerows(result.rows)
    assert text.getvalue().splitlines()[:2] == ["1,1,5,a,0,40,0.5", "1,1,5,b,1,40,0.5"]


@pytest.mark.parametrize(
    ("wins", "games", "interval"), [(50, 100, (0.4038, 0.5962)), (0, 20, (0, 0.1611)), (10, 10, (0.7225, 1))]
)
def test_wilson_intervals(wins, games, interval):
    assert wilson_interval(wins, games) == pytest.approx(interval, abs=1e-4)


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"game": "go"}, "azul or aurum"),
        ({"bots": "greedy"}, "Expected a list"),
        ({"bots": ["greedy"] * 4}, "2 or 3 bots, not 4"),
        ({"bots": ["best", 3], "games": 0}, r"(?s)“best”.*Expected a function.*games:"),
        ({"bots": ["greedy", bots.make("azul", "greedy")]}, "other game"),
        ({"rules": azul.Rules()}, "aurum.Rules"),
        (
            {"workers": 0, "seed": "x", "progress": 1, "cancel": True},
            r"(?s)seed:.*workers:.*progress:.*cancel:",
        ),
    ],
)
def test_bad_input_is_named(options, message):
    with pytest.raises(InvalidInput, match=message):
        bots.match(**{"game": "aurum", "bots": ["greedy", "random"], **options})
