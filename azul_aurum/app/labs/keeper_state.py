"""What the score keeper holds: the game in hand with its Undo, and the games that were put away."""

import json
from dataclasses import dataclass, replace

from azul_aurum.app.base.history import History
from azul_aurum.app.labs.pads import PADS
from azul_aurum.records import ScoreSheet

MOST_PAST = 50


@dataclass(frozen=True)
class ScoredGame:
    sheet: ScoreSheet
    open_round: int
    draft: str = ""
    """The coming round as entered so far, as JSON for `sheet.enter`. It counts once it is finished."""
    game: int = 0
    """Tells this game from the keeper's others. Later ones have higher numbers."""
    day: str = ""
    """When its first round was finished here."""

    @property
    def latest(self) -> int:
        return len(self.sheet.results) - self.sheet.is_over

    @property
    def is_draft(self) -> bool:
        return self.open_round == len(self.sheet.results)

    @property
    def is_blank(self) -> bool:
        return not (self.sheet.entries or self.draft)

    def with_draft(self) -> ScoreSheet:
        sheet = self.sheet
        if self.draft and not sheet.is_over:
            return sheet.enter(json.loads(self.draft))
        return sheet.with_entries(PADS[sheet.name].blank(sheet), self.open_round) if self.is_draft else sheet

    def at_latest(self) -> "ScoredGame":
        return replace(self, open_round=self.latest)

    def corrected(self, sheet: ScoreSheet) -> "ScoredGame":
        """The open round may no longer count."""
        page = replace(self, sheet=sheet)
        return page if page.open_round <= page.latest else page.at_latest()


@dataclass(frozen=True)
class KeeperState:
    history: History[ScoredGame]
    past: tuple[ScoredGame, ...] = ()
    """The latest first."""
    names: tuple[str, ...] = ()
    """As last used in each seat, for when there are more players again."""
    aside: str = ""
    """The button whose screen is on show in the sheet's place."""
    replaced: bool = False
    """Whether the last step put away a game that was under way."""
    clash: int = 0
    """The later round that made the last click skip a choice."""
    dropped: int = 0
    """The first of the uncounted rounds that the last click removed."""

    @property
    def page(self) -> ScoredGame:
        return self.history.now

    def moved(self, history: History[ScoredGame]) -> "KeeperState":
        """Every step goes through here, so that a game is always either in hand or among the past ones."""
        left, now = self.page, history.now
        past = [page for page in (left, *self.past) if page.game != now.game and not page.is_blank]
        latest = sorted(past[:MOST_PAST], key=lambda page: -page.game)
        return KeeperState(history, tuple(latest), self.names_for(0))

    def names_for(self, players: int) -> tuple[str, ...]:
        """For at least so many seats."""
        given = self.page.sheet.given_names
        names = given + self.names[len(given) :]
        return names + ("",) * (players - len(names))

    def undone(self) -> "KeeperState":
        """Names are not steps, so they stay as they are now."""
        history = self.history.undone()
        page, sheet = history.now, history.now.sheet
        names = self.names_for(sheet.players)[: sheet.players]
        if page.game == self.page.game and names != sheet.given_names:
            history = history.amended(replace(page, sheet=sheet.with_names(names)))
        return self.moved(history)

    def fresh(self, sheet: ScoreSheet) -> ScoredGame:
        """A blank sheet that is only set up differently is still the same game."""
        if self.page.is_blank and not sheet.entries:
            return ScoredGame(sheet, 0, game=self.page.game)
        known = (self.page, *self.past, *self.history.past)
        return ScoredGame(sheet, 0, game=max(page.game for page in known) + 1).at_latest()

    def taking_up(self, page: ScoredGame) -> "KeeperState":
        if not self.page.is_blank:
            return replace(self.moved(self.history.then(page)), replaced=not self.page.sheet.is_over)
        # A blank sheet is no step to go back to, so the one before it stays one Undo away.
        change = self.history.amended if self.replaced else self.history.then
        return replace(self.moved(change(page)), replaced=self.replaced and page.is_blank)
