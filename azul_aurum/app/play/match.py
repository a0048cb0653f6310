"""Choose bots from menus, and play a match between them."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import repeat
from math import inf
from time import perf_counter
from typing import Any

from azul_aurum import bots
from azul_aurum.app.base.controller import Controller, Progress, Work
from azul_aurum.app.base.controls import Button, Menu, Remark, number_menu
from azul_aurum.app.base.screen import Rows, Screen
from azul_aurum.app.base.snapshots import Data, texts
from azul_aurum.app.base.static_copy import StaticSection, still_picture
from azul_aurum.app.play.seating import name_bot
from azul_aurum.bots.matches import play_on
from azul_aurum.bots.players import NAMES
from azul_aurum.bots.results import GameOutcome, MatchResult
from azul_aurum.core.language import N_, _, ngettext, sentences
from azul_aurum.core.protocol import Bot
from azul_aurum.core.text import list_of
from azul_aurum.core.values import replaced
from azul_aurum.draw.pictures import picture
from azul_aurum.records.games import GameKind

LENGTHS = (12, 24, 60, 120, 300, 1200)
"""Each divides by 2, 3 and 4, so that every bot has every seat equally often."""
STRONG_IS_SLOW = N_("The strong bot thinks before each move, so start with a few games.")
_NO_EDITOR = N_(
    "To write a bot of your own, open this lesson in JupyterLab, or on a web site made with azul-aurum site."
)


@dataclass(frozen=True)
class MatchState:
    seed: int
    sides: tuple[str, ...]
    """The name of the bot on each side, or "" for a side that is left out."""
    games: int = 60
    running: bool = False
    result: MatchResult | None = None


def read_bots(kind: GameKind, given: Sequence[Bot] | Mapping[str, Bot]) -> dict[str, Bot]:
    """Return the user's own bots by name, and refuse any that could not play."""
    own: dict[str, Bot] = {}
    entries: Iterable[tuple[str, Any]] = (
        given.items() if isinstance(given, Mapping) else zip(repeat(""), list_of(given))
    )
    for label, bot in entries:
        # No game is played: this is how a match would refuse the bot.
        bots.match(kind.name, [bot, "random"], progress=False, cancel=lambda: True)
        name_bot(bots.make(kind.name, bot) if isinstance(bot, str) else bot, own, str(label))
    return own


class MatchController(Controller[MatchState]):
    """Plays many games between the chosen bots, and charts how often each wins."""

    layout = "beside"
    offers = ("result",)

    def __init__(
        self, kind: GameKind, own: Mapping[str, Bot], seed: int, *, wants_editor: bool = False
    ) -> None:
        """`wants_editor` means that this stands in for the bot editor, and should say where that is."""
        self.wants_editor = wants_editor
        self.kind, self.entrants = kind, {**own, **{name: bots.make(kind.name, name) for name in NAMES}}
        spare = max(map(len, kind.sides.values())) - 2
        super().__init__(MatchState(seed, (*[*own, "random", "greedy"][:2], *[""] * spare)))

    @property
    def result(self) -> MatchResult | None:
        """The latest match."""
        return self.state.result

    def show(self, state: MatchState) -> Screen:
        names = {name: name for name in self.entrants}
        menus = [
            Menu(
                f"side {side}",
                _("Bot {number}", number=side + 1),
                not state.running,
                value=chosen,
                options={"": _("nobody"), **names} if side > 1 else names,
                on_change=partial(_choose_bot, state, side),
            )
            for side, chosen in enumerate(state.sides)
        ]
        games = number_menu(
            "games", _("Games"), state.games, LENGTHS, lambda count: replace(state, games=count)
        )
        result = state.result or self._unplayed(state)
        return Screen(
            picture(replace(result, cancelled=False) if state.running else result),
            message=self._message(state),
            rows=Rows(
                actions=(
                    Button(
                        "play",
                        _("Play the match"),
                        not state.running,
                        primary=True,
                        on_click=lambda: replace(state, running=True, result=None),
                    ),
                ),
                answers=tuple(menus[:2]),
                tools=(replace(games, enabled=not state.running),),
                more=tuple(menus[2:]),
                files=(Remark("no editor", _(_NO_EDITOR)),)
                if self.wants_editor and state == self.start
                else (),
            ),
        )

    def due(self, state: MatchState) -> Work[MatchState] | None:
        if not state.running:
            return None
        # Each match has new deals.
        ended = replace(state, running=False, seed=state.seed + 1)
        so_far = state.result or self._unplayed(state)

        def done(played: tuple[MatchResult, bool]) -> MatchState:
            result, goes_on = played
            return replace(state if goes_on else ended, result=result if result.games else None)

        return Work(
            (state.seed, so_far.games),
            partial(_play_part, so_far, self._line_up(state), state.games, state.seed),
            done,
            ended,
            partial=True,
        )

    def to_data(self, state: MatchState) -> Data:
        return {
            "kind": "match",
            "seed": state.seed,
            "bots": state.sides,
            "games": state.games,
            "running": state.running,
            "result": write_result(state.result),
        }

    def from_data(self, data: Data) -> MatchState:
        return MatchState(
            seed=int(data["seed"]),
            sides=texts(data["bots"]),
            games=int(data["games"]),
            running=bool(data["running"]),
            result=read_result(data["result"]),
        )

    def static_sections(self) -> list[StaticSection]:
        result = play_match(
            self.kind.name, self._line_up(self.start), LENGTHS[0], self.start.seed, Progress()
        )
        return still_picture(self, replace(self.start, result=result))

    def _unplayed(self, state: MatchState) -> MatchResult:
        return MatchResult(self.kind.name, tuple(self._line_up(state)), ())

    def _line_up(self, state: MatchState) -> dict[str, Bot]:
        """Return the chosen bots by name. One that is chosen twice has a number after each name."""
        chosen = list(filter(None, state.sides))
        return {
            f"{name} #{place}" if chosen.count(name) > 1 else name: self.entrants[name]
            for place, name in enumerate(chosen, 1)
        }

    def _message(self, state: MatchState) -> str:
        if state.running:
            return _("The bots are playing. Cancel keeps the games so far.")
        if state.result:
            return verdict(state.result)
        teams = any(len(sides) < players for players, sides in self.kind.sides.items())
        slow = "strong" in state.sides
        return sentences(
            _("Choose the bots, then play."),
            _("Two bots play as two teams; three play alone.") if teams else "",
            _(STRONG_IS_SLOW) if slow else "",
        )


def _choose_bot(state: MatchState, side: int, name: str) -> MatchState:
    return replace(state, sides=replaced(state.sides, side, name))


def write_result(result: MatchResult | None) -> Data | None:
    if result is None:
        return None
    games = [
        {
            "seed": each.seed,
            "rounds": each.rounds,
            "seats": each.seats,
            "scores": each.scores,
            "won": each.won,
        }
        for each in result.outcomes
    ]
    return {"game": result.game, "names": result.names, "games": games, "cancelled": result.cancelled}


def read_result(data: Data | None) -> MatchResult | None:
    if data is None:
        return None
    outcomes = tuple(
        GameOutcome(
            each["seed"], each["rounds"], tuple(each["seats"]), tuple(each["scores"]), tuple(each["won"])
        )
        for each in data["games"]
    )
    return MatchResult(str(data["game"]), texts(data["names"]), outcomes, bool(data["cancelled"]))


def _play_part(
    so_far: MatchResult, line_up: Mapping[str, Bot], games: int, seed: int, progress: Progress
) -> tuple[MatchResult, bool]:
    """Play as much of the match as the host allows at once. Return the games so far, and whether more are to come."""
    if progress.turn_seconds is None and not so_far.games:
        return play_match(so_far.game, line_up, games, seed, progress), False
    ends_at, is_turn_over = perf_counter() + (progress.turn_seconds or inf), False

    def after_each_game(played: int, _total: int) -> None:
        nonlocal is_turn_over
        is_turn_over = played > 0 and perf_counter() > ends_at
        progress.show((so_far.games + played) / games)

    result = play_on(so_far, line_up, games, seed, after_each_game, lambda: is_turn_over or progress.stopped)
    return result, result.games < games and not progress.stopped


def play_match(
    game: str,
    line_up: Mapping[str, Bot],
    games: int,
    seed: int,
    progress: Progress,
    workers: int | None = None,
) -> MatchResult:
    return bots.match(
        game,
        line_up,
        games=games,
        seed=seed,
        workers=workers,
        progress=lambda done, total: progress.show(done / total),
        cancel=lambda: progress.stopped,
    )


def verdict(result: MatchResult) -> str:
    """Say whether a match shows that one bot is better, or luck could explain it."""
    best, second, *_others = sorted(result.standings, key=lambda standing: -standing.win_rate)
    return sentences(
        ngettext("Stopped after {n} game.", "Stopped after {n} games.", result.games)
        if result.cancelled
        else "",
        _("{bot} wins more often than luck would explain.", bot=best.name)
        if best.low > second.high
        else _("The top bars overlap, so luck could explain this. Try more games."),
    )
