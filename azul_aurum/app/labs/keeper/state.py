"""What the score keeper holds: the game that is being scored, with its Undo, and the past games."""

import json
from dataclasses import dataclass, replace
from enum import StrEnum

from azul_aurum.app.base.history import History
from azul_aurum.app.labs.keeper.pads import PADS
from azul_aurum.core.language import N_
from azul_aurum.records import ScoreSheet

MOST_PAST = 50

PUT_AWAY = N_("Your unfinished game is now under Past games. Undo brings it back.")
DELETED = N_("The game was deleted. Undo brings it back.")


class Page(StrEnum):
    """What the score keeper is showing."""

    PLAYERS = "players"
    EDITION = "edition"
    GAME = "game"
    """The pad for one side, or the scores so far."""


@dataclass(frozen=True)
class ScoredGame:
    """One game's sheet, and the part of it that is on show. Undo therefore shows what it has changed."""

    sheet: ScoreSheet
    open_round: int = 0
    open_side: int | None = 0
    """The side whose pad is on show, or None for the scores so far."""
    draft: str = ""
    """The coming round as entered so far, as JSON for `sheet.enter`. It counts once it is finished."""
    number: int = 0
    """Tells this game from the keeper's others. Later ones have higher numbers."""
    day: str = ""
    """When its first round was finished here."""

    @property
    def latest_round(self) -> int:
        """The index of the round that is to be entered next or, once the game is over, of its last round."""
        return len(self.sheet.results) - self.sheet.is_over

    @property
    def is_at_draft(self) -> bool:
        return self.open_round == len(self.sheet.results)

    @property
    def is_blank(self) -> bool:
        return not (self.sheet.entries or self.draft)

    def sheet_with_draft(self) -> ScoreSheet:
        """Return the sheet as it would be if the coming round were finished now."""
        sheet = self.sheet
        if self.draft and not sheet.is_over:
            return sheet.enter(json.loads(self.draft))
        if self.is_at_draft:
            return sheet.with_entries(PADS[sheet.name].blank(sheet), self.open_round)
        return sheet

    def at_scores(self) -> "ScoredGame":
        """Return the game showing its scores so far or, if it has none, the first side's pad."""
        return replace(self, open_round=self.latest_round, open_side=None if self.sheet.results else 0)

    def corrected(self, sheet: ScoreSheet) -> "ScoredGame":
        """Return the game with a corrected sheet, on which the open round may no longer count."""
        game = replace(self, sheet=sheet)
        return game if game.open_round <= game.latest_round else game.at_scores()


@dataclass(frozen=True)
class KeeperState:
    history: History[ScoredGame]
    past: tuple[ScoredGame, ...] = ()
    """The games that were put away, the latest first."""
    names: tuple[str, ...] = ()
    """The name last used in each seat, for when there are more players again."""
    page: Page = Page.GAME
    knows_edition: bool = False
    """Whether the table has said which edition of Aurum it plays. The answer is in the sheet's rules."""
    notice: str = ""
    """What the last step did besides the obvious, as a catalogue entry."""
    notice_round: int = 0
    """The number of any round that the notice names."""

    @property
    def game(self) -> ScoredGame:
        return self.history.now

    def with_history(self, history: History[ScoredGame]) -> "KeeperState":
        """Return the state after a step. Every step comes here, so that a game is always on show or in the past."""
        others = (self.game, *self.past)
        past = [game for game in others if game.number != history.now.number and not game.is_blank]
        latest_first = sorted(past[:MOST_PAST], key=lambda game: -game.number)
        return replace(
            self,
            history=history,
            past=tuple(latest_first),
            names=self.names_for(0),
            notice="",
            notice_round=0,
        )

    def after_step(self, game: ScoredGame) -> "KeeperState":
        """Return the state after a change that Undo can take back."""
        return self.with_history(self.history.then(game))

    def looking_at(self, game: ScoredGame) -> "KeeperState":
        """Return the state with another part of the same game on show, which is no step to undo."""
        return self.with_history(self.history.amended(game))

    def names_for(self, players: int) -> tuple[str, ...]:
        """Return the remembered names, with blanks added until there are enough for this many players."""
        given = self.game.sheet.given_names
        names = given + self.names[len(given) :]
        return names + ("",) * (players - len(names))

    def undone(self) -> "KeeperState":
        """Return the state one step back. Typing a name is no step, so the names stay as they are now."""
        history = self.history.undone()
        game, sheet = history.now, history.now.sheet
        names = self.names_for(sheet.players)[: sheet.players]
        if game.number == self.game.number and names != sheet.given_names:
            history = history.amended(replace(game, sheet=sheet.with_names(names)))
        return replace(self.with_history(history), page=self.page if game.is_blank else Page.GAME)

    def with_sheet(self, sheet: ScoreSheet) -> "KeeperState":
        """Return the state with a new game on this sheet. A blank sheet that is only set up anew is the same game."""
        known = (self.game, *self.past, *self.history.past)
        is_same = self.game.is_blank and not sheet.entries
        number = self.game.number if is_same else max(game.number for game in known) + 1
        return self.with_game(ScoredGame(sheet, number=number).at_scores())

    def with_new_game(self, like: ScoreSheet, players: int) -> "KeeperState":
        """Return the state with a blank sheet that has the game and rules of another, and the remembered names."""
        names = self.names_for(players)[:players]
        return self.with_sheet(ScoreSheet.new(like.name, names=names, rules=like.rules))

    def with_game(self, game: ScoredGame) -> "KeeperState":
        """Return the state with another game on show. The one that was on show joins the past games."""
        if not self.game.is_blank:
            return replace(self.after_step(game), notice="" if self.game.sheet.is_over else PUT_AWAY)
        if not game.is_blank and self.notice not in (PUT_AWAY, DELETED):
            return self.after_step(game)
        # A blank sheet is no step to go back to, so the game before it stays one Undo away.
        return replace(self.looking_at(game), notice=self.notice if game.is_blank else "")
