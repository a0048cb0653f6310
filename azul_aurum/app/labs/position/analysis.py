"""The position lab as a view that Analyse opens on top of a table or a replay."""

from collections.abc import Collection
from typing import Self

from azul_aurum.app.base.actions import Close
from azul_aurum.app.base.controls import tool
from azul_aurum.app.base.screen import Screen, Share
from azul_aurum.app.base.snapshots import Data
from azul_aurum.app.labs.position.editor import PositionState
from azul_aurum.app.labs.position.lab import PositionLab
from azul_aurum.app.play.position_links import LAB_LINK
from azul_aurum.core.language import _
from azul_aurum.core.protocol import Game

BACK = "back to game"


class AnalysisView(PositionLab):
    """The position lab with a way back to the game. A link to it opens it on top of the receiver's own game."""

    def at_position(self, game: Game, seats: Collection[int]) -> Self:
        self.become(self.starting_at(game, seats))
        return self

    def at_link(self, content: bytes) -> Self:
        self.become(self.opened(self.start, content))
        return self

    def at_snapshot(self, snapshot: Data) -> Self:
        self.restore(snapshot)
        return self

    def show(self, state: PositionState) -> Screen:
        share = Share(self.picture_name, link=lambda: LAB_LINK + state.history.now.encode())
        screen = super().show(state)._replace(share=share)
        back = tool(BACK, _("Back to the game"), on_click=Close, style="way-back")
        if screen.layout == "table":
            # A table needs all the height there is, and has room beside its own tools.
            return screen.with_rows(tools=(*screen.rows.tools, back))
        return screen.with_rows(top=(back, *screen.rows.top))
