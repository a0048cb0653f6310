"""Write a bot, and play it against ours. Only a site makes one: there the code runs in its writer's own browser."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from azul_aurum import bots
from azul_aurum.app.base.actions import File
from azul_aurum.app.base.controller import Controller, Progress, Work
from azul_aurum.app.base.controls import Button, Download, Editor, Menu, Remark, number_menu, tool
from azul_aurum.app.base.screen import Rows, Screen, Sheet
from azul_aurum.app.base.snapshots import Data, texts
from azul_aurum.app.base.static_copy import StaticSection
from azul_aurum.app.play.bot_file import bot_file
from azul_aurum.app.play.bot_trial import NAME, Trial, try_bot
from azul_aurum.app.play.games import parts_of
from azul_aurum.app.play.match import (
    LENGTHS,
    STRONG_IS_SLOW,
    MatchController,
    play_match,
    read_result,
    verdict,
    write_result,
)
from azul_aurum.bots.players import NAMES
from azul_aurum.bots.results import MatchResult
from azul_aurum.core.language import N_, _, sentences
from azul_aurum.core.protocol import Bot
from azul_aurum.draw.pictures import picture
from azul_aurum.records.games import GAMES, GameKind

_OPPONENT = "greedy"


@dataclass(frozen=True)
class EditorState:
    game: str
    seed: int
    written: tuple[tuple[str, str], ...] = ()
    """The code for each game whose example has been changed."""
    opponent: str = _OPPONENT
    games: int = 24
    running: bool = False
    trial: Trial | None = None

    @property
    def code(self) -> str:
        return dict(self.written).get(self.game, parts_of(self.game).primer.code)

    def with_code(self, code: str) -> "EditorState":
        trial = self.trial
        if trial and code.count("\n") != self.code.count("\n"):
            # The line that went wrong may have moved.
            trial = trial._replace(line=0)
        return replace(self, written=tuple({**dict(self.written), self.game: code}.items()), trial=trial)

    def started(self) -> "EditorState":
        # Each match has new deals.
        return replace(self, running=True, trial=None, seed=self.seed + 1)

    def stopped(self) -> "EditorState":
        return replace(self, running=False, trial=Trial())


def _code_file(state: EditorState) -> File:
    """Return the code as a file that plays the match when it is run."""
    # A lesson's own bots are not there when the file is run.
    opponent = state.opponent if state.opponent in NAMES else _OPPONENT
    text = bot_file(state.code, state.game, opponent, state.games)
    return File(f"my_{state.game}_bot.py", text.encode(errors="replace"), "text/x-python")


class EditorController(Controller[EditorState]):
    """A box of Python code, and a match between the bot that it defines and another."""

    layout = "editor"
    offers = ("result",)

    def __init__(self, kind: GameKind, own: Mapping[str, Bot], seed: int) -> None:
        """`own` holds the lesson's own bots. They are offered as opponents in the game of this `kind`."""
        super().__init__(EditorState(kind.name, seed))
        self.kind, self.own = kind, own

    @property
    def result(self) -> MatchResult | None:
        """The latest match."""
        return self.state.trial.result if self.state.trial else None

    def show(self, state: EditorState) -> Screen:
        idle, trial, primer = not state.running, state.trial or Trial(), parts_of(state.game).primer
        titles = {name: _(kind.title) for name, kind in GAMES.items()}
        opponents = {name: name for name in self._opponents(state)}
        editor = Editor(
            "code",
            _("Your bot, in Python. To leave this box by keyboard, press Esc and then Tab."),
            idle,
            value=state.code,
            marked=trial.line,
            keys=(_("Indent less"), _("Indent more")),
            on_change=state.with_code,
        )
        example = tool(
            "example",
            _("Bring back the example"),
            idle,
            on_click=lambda: replace(state.with_code(primer.code), trial=None),
        )
        play = Button("play", _("Play the match"), idle, primary=True, on_click=state.started)
        games = number_menu(
            "games", _("Games"), state.games, LENGTHS, lambda count: replace(state, games=count)
        )
        return Screen(
            picture(trial.result or MatchResult(state.game, self._names(state), ())),
            message=self._message(state),
            tone="bad" if trial.problem else "plain",
            sheet=Sheet(
                (_("You can write"), _("It gives")), tuple((code, _(what)) for code, what in primer.phrases)
            ),
            moves=trial.printed,
            rows=Rows(
                top=(editor,),
                actions=(play,) if state.code.strip() else (play, example),
                tools=(
                    Menu(
                        "opponent",
                        _("Against"),
                        idle,
                        value=state.opponent,
                        options=opponents,
                        on_change=lambda name: replace(state, opponent=name, trial=None),
                    ),
                    replace(games, enabled=idle),
                ),
                more=(
                    Menu(
                        "game",
                        _("Game"),
                        idle,
                        value=state.game,
                        options=titles,
                        on_change=lambda game: replace(state, game=game, opponent=_OPPONENT, trial=None),
                    ),
                    Download("save", _("Save the code"), idle, make=lambda: _code_file(state)),
                ),
                files=(Remark("printed", _("The last lines that your bot printed:")),)
                if trial.printed
                else (),
            ),
        )

    def due(self, state: EditorState) -> Work[EditorState] | None:
        if not state.running:
            return None

        def run(progress: Progress) -> Trial:
            def play(bot: Bot) -> MatchResult:
                line_up = zip(self._names(state), (bot, self._opponents(state)[state.opponent]), strict=True)
                return play_match(state.game, dict(line_up), state.games, state.seed, progress, workers=1)

            return try_bot(state.code, play)

        def done(trial: Trial) -> EditorState:
            return replace(state, running=False, trial=trial)

        return Work(state.seed, run, done, state.stopped(), partial=True, cancel=N_("Stop"))

    def to_data(self, state: EditorState) -> Data:
        """Store a run as stopped, since only the button may run code. A problem is left out, as it is translated."""
        trial, last_run = state.stopped().trial if state.running else state.trial, None
        if trial and not trial.problem:
            last_run = {"result": write_result(trial.result), "printed": trial.printed}
        return {
            "kind": "bot editor",
            "game": state.game,
            "seed": state.seed,
            "code": dict(state.written),
            "opponent": state.opponent,
            "games": state.games,
            "last_run": last_run,
        }

    def from_data(self, data: Data) -> EditorState:
        run = data["last_run"]
        return EditorState(
            game=str(data["game"]),
            seed=int(data["seed"]),
            written=tuple((game, str(code)) for game, code in data["code"].items()),
            opponent=str(data["opponent"]),
            games=int(data["games"]),
            trial=Trial(read_result(run["result"]), printed=texts(run["printed"])) if run else None,
        )

    def static_sections(self) -> list[StaticSection]:
        return MatchController(self.kind, self.own, self.start.seed, wants_editor=True).static_sections()

    def _opponents(self, state: EditorState) -> dict[str, Bot]:
        own = self.own if state.game == self.start.game else {}
        return {**own, **{name: bots.make(state.game, name) for name in NAMES}}

    def _names(self, state: EditorState) -> tuple[str, str]:
        return NAME, f"{NAME} #2" if state.opponent == NAME else state.opponent

    def _message(self, state: EditorState) -> str:
        if state.running:
            return _("The bots are playing. Stop keeps the games so far.")
        if not state.trial:
            # The two must differ, so that typing done while a page loads is not taken over stored code.
            return sentences(
                _("Play the match to try your code.")
                if state.game in dict(state.written)
                else _("Change the code, then play the match."),
                _(STRONG_IS_SLOW) if state.opponent == "strong" else "",
            )
        if state.trial.result:
            return verdict(state.trial.result)
        return state.trial.problem or _(
            "The match was stopped, and has no result. If it seemed stuck, look for a loop that never ends."
        )
