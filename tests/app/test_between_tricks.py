"""Aurum's pause between tricks. Here a timed pause ends only when a test lets its time run out."""

from random import Random

import pytest

from azul_aurum import Record, aurum
from azul_aurum.app.base.controller import SPOT, Done, Event, Progress
from azul_aurum.app.base.views import ViewStack
from azul_aurum.app.play.table import TableController
from azul_aurum.aurum.moves import KEEP
from azul_aurum.core.errors import IllegalMove

# After Player 1's card, the second seat wins the trick. With Z8 the fourth seat leads next, and with Z1 the first.
LAST_TO_PLAY = """leader=2 trick=C9 P5 S3 | hand=Z1 Z8 B4 B7 bid=B2 gold=G0 G5 | hand=C6 S7 P2 bid=C1 gold=G0
    | hand=P3 S4 C3 bid=P6 gold=G0 | hand=Z9 S2 C8 bid=S1"""


def keeps(view, rng):
    return KEEP if view.phase == "change" else view.legal_moves()[0]


def changes(view, rng):
    return view.legal_moves()[-1 if view.phase == "change" else 0]


class Table:
    """A table whose bots move at once, and whose pauses wait for `time_runs_out`."""

    def __init__(self, *seats, start=LAST_TO_PLAY, pace="normal"):
        game = aurum.Game.parse(start) if isinstance(start, str) else start
        record = Record.start(game).with_seats(seats or ("person", "keeps", "keeps", "keeps"))
        self.controller = TableController(record, {"keeps": keeps, "changes": changes}, 1, pace)
        self.let_bots_move()

    @property
    def screen(self):
        return self.controller.screen()

    @property
    def played(self):
        return [str(turn.move) for turn in self.controller.state.record.turns]

    @property
    def actions(self):
        return [each.name for each in self.screen.rows.actions if each.enabled]

    @property
    def seconds(self):
        """How long the present pause lasts, or None if the table is waiting for a person."""
        work = self.controller.work()
        return work and work.seconds(None)

    def let_bots_move(self):
        while (work := self.controller.work()) and work.run:
            ViewStack(self.controller).handle(Done(work.key, work.run(Progress())))

    def do(self, *keys):
        for key in keys:
            assert key in self.screen.controls() or key in self.screen.spots.clickable, self.screen.message
            ViewStack(self.controller).handle(
                Event(key) if key in self.screen.controls() else Event(SPOT, key)
            )
            self.let_bots_move()
        return self

    def time_runs_out(self):
        ViewStack(self.controller).handle(Done(self.controller.work().key))
        self.let_bots_move()
        return self

    def reload(self):
        self.controller.restore(self.controller.snapshot())
        return self


def test_a_finished_trick_says_who_took_it_and_why_and_then_goes_by_itself():
    table = Table().do("Z8")
    assert "wins the trick with copper 9, the highest card." in table.screen.message
    assert dict(table.screen.picture.overlays.labels) == {"trick 1": "wins", "trick 3": "lowest"}
    assert table.screen.status == "Us 0 of 6 · Them 1 of 1"
    assert (table.actions, table.seconds, table.screen.spots.lit) == (["wait"], 4.5, {"1:bid", "3:bid"})
    table.time_runs_out()
    assert table.played == ["Z8", "keep", "keep", "keep", "keep", "C8"]
    assert "Your turn" in table.screen.message


def test_without_gold_the_pause_is_shorter_and_a_bid_card_says_why_it_cannot_change():
    table = Table(start=LAST_TO_PLAY.replace(" gold=G0 G5", "")).do("Z8")
    assert (table.seconds, table.screen.spots.lit) == (3, set())
    with pytest.raises(IllegalMove, match="you need a gold card"):
        table.do("1:bid")


@pytest.mark.parametrize(
    ("rule", "clicks", "move"),
    [
        ("swap", ["1:bid", "B4"], "rebid G0 B4"),
        ("swap", ["3:bid", "1:G5", "B7"], "swap G5 B7"),
        ("swap", ["3:bid", "1:bid", "B7"], "rebid G0 B7"),
        ("bid", ["3:bid", "fund"], "fund G0"),
        ("trade", ["3:bid", "B4"], "trade G0 B4"),
    ],
)
def test_choosing_a_bid_card_in_the_pause_changes_it(rule, clicks, move):
    table = Table(start=f"team_gold={rule} {LAST_TO_PLAY}").do("Z8", clicks[0])
    assert (table.seconds, table.screen.spots.chosen) == (None, {clicks[0], "1:G0"})
    assert move in table.do(*clicks[1:]).played


def test_the_leader_is_not_hurried_and_leading_keeps_the_bid_in_one_step():
    table = Table().do("Z1")
    assert table.seconds == 3
    waiting = table.time_runs_out().screen
    assert (table.seconds, table.played) == (None, ["Z1"])
    with pytest.raises(IllegalMove, match="Gold cannot lead"):
        table.do("1:G0")
    assert table.do("B4").played[:5] == ["Z1", "keep", "keep", "keep", "B4"]
    assert table.do("undo").screen.picture == waiting.picture
    assert table.do("1:bid", "B7").played[1] == "rebid G0 B7"


def test_the_leader_need_not_wait_for_the_pause():
    assert Table().do("Z1", "B4").played[:5] == ["Z1", "keep", "keep", "keep", "B4"]


def test_a_lead_is_chosen_afresh_when_a_later_seat_changes_a_bid():
    table = Table("person", "changes", "keeps", "keeps").do("Z1", "B4")
    assert "B4" not in table.played
    assert "changes their partner's bid" in table.screen.message
    assert "B7" in table.do("B7").played


def test_no_card_of_the_hand_moves_when_the_partner_swaps_its_bid():
    table = Table("person", "keeps", "changes", "keeps", start=aurum.Game.new(seed=1))
    first = min(table.screen.spots.lit)
    hand = table.do(first).screen.picture.rows[-1]
    table.do(min(table.screen.spots.lit))
    assert str(table.controller.state.game.bids[0]) != first
    assert table.screen.picture.rows[-1] == hand


def test_after_a_change_a_later_seat_gets_the_pause_again():
    table = Table("person", "keeps", "keeps", "changes").do("Z8").time_runs_out()
    assert "changes their partner's bid" in table.screen.message
    assert (table.seconds, len(table.played)) == (4.5, 2)


@pytest.mark.parametrize("how", ["wait", "undo", "reload"])
def test_a_pause_is_held_by_wait_and_after_undo_or_a_reload(how):
    table = Table().do("Z8")
    running = table.screen
    if how == "undo":
        table.time_runs_out()
    table.reload() if how == "reload" else table.do(how)
    assert (table.screen.picture, table.screen.message) == (running.picture, running.message)
    assert (table.seconds, table.actions) == (None, ["go on"])
    assert table.do("go on").played[-1] == "C8"


def test_a_bid_card_chosen_during_a_trick_makes_the_table_wait_after_it_even_across_a_reload():
    table = Table().do("Z8").time_runs_out().do("3:bid")
    assert "The table will wait after this trick" in table.screen.message
    table.reload().do("B4").time_runs_out()
    assert (table.seconds, "keep" in table.actions, "3:bid" in table.screen.spots.chosen) == (
        None,
        True,
        True,
    )


def test_the_instant_pace_still_leaves_time_to_change_a_bid_and_tells_the_last_trick():
    table = Table(pace="instant").do("Z8")
    assert table.seconds == 2.5
    turn = table.time_runs_out().screen
    assert "2 won the last trick." in turn.message
    assert "wins the trick with copper 9" in table.do("last trick").screen.message
    assert "plays phosphorus 5" in table.screen.picture.alt
    assert table.do("close last trick").screen.picture == turn.picture


def test_a_table_of_bots_goes_on_by_itself_and_shows_no_hand():
    table = Table(*["keeps"] * 4)
    assert table.screen.status.startswith("Blue 0 of 6 · Red 1 of 1")
    assert "Hand:" not in table.screen.picture.alt.replace("Hand: none", "")
    assert len(table.time_runs_out().controller.state.game.tricks) == 2


def test_in_the_hot_seat_only_those_who_could_mean_a_chosen_bid_card_are_asked():
    table = Table(*["person"] * 4).do("show", "Z8", "3:bid")
    assert table.actions == ["go on"]  # The other team may want to change too.
    assert "Pass the device to Player 1" in table.do("go on").screen.message
    table.do("show", "B4")
    assert "swap G0 B4" in table.played
    assert "Pass the device to Player 4" in table.time_runs_out().screen.message


def test_the_device_stays_with_its_holder_while_nobody_else_needs_it():
    start = "leader=2 trick=C9 P5 | hand=S1 B4 bid=B2 | hand=C6 S7 bid=C1 | hand=P3 S4 bid=P6"
    table = Table("person", "person", "person", start=start).do("show", "S1").time_runs_out()
    assert table.screen.spots.lit == {"B4"}
    rival_has_gold = Table("person", "person", "person", start=f"{start} gold=G0").do("show", "S1")
    assert "B4" not in rival_has_gold.screen.picture.spots


@pytest.mark.parametrize("players", [3, 4])
def test_a_hot_seat_round_needs_at_most_one_hand_over_for_each_card(players):
    table, rng, hand_overs = Table(*["person"] * players, start=aurum.Game.new(players, seed=3)), Random(1), 0
    while table.controller.state.game.round == 1:
        if table.seconds:
            table.time_runs_out()
        elif "show" in table.actions:
            hand_overs += 1
            table.do("show")
        else:
            assert "keep" not in table.actions
            table.do(rng.choice(sorted(table.screen.spots.lit) or ["pass"]))
    assert 20 < hand_overs <= sum(move != "keep" for move in table.played)


def test_a_rounds_end_gives_the_other_editions_score_only_if_the_winner_would_differ():
    def ending(tricks):
        start = f"trick=B4 | bid=C1 won=3 | hand=B9 gold=G1 bid=C2 won={tricks} | bid=C3"
        return Table("keeps", "person", "keeps", start=start).do("pass").screen

    lost, won = ending(0), ending(2)
    assert (lost.tone, lost.heading) == ("plain", "Round 1 goes to Bot 1")
    assert lost.message.endswith("the scores would be 1, 1 and 0, and the nugget would go to you.")
    assert (won.tone, won.heading, "boxed" in won.message) == ("good", "Round 1 goes to you", False)
    assert won.sheet.rows[-1] == ("Total", "3", "5", "0")
