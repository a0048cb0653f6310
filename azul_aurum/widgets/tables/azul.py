"""The Azul table: click tiles, then a line or the floor."""

from typing import Any

from azul_aurum.azul import Game, Move, WallMove, spots, words
from azul_aurum.azul.game import Preview
from azul_aurum.azul.scoring import tile_line
from azul_aurum.azul.tiles import MARKER, colour_name, tiles_name
from azul_aurum.core.errors import IllegalMove
from azul_aurum.core.language import _, sentences, signed
from azul_aurum.core.overlays import Overlays, Scene, split_seat
from azul_aurum.draw.pictures import scene_picture
from azul_aurum.widgets.screen import Action, Screen
from azul_aurum.widgets.tables.azul_tiling import Frame, final_sheet, round_frames, step_overlays
from azul_aurum.widgets.tables.controller import Table


class AzulTable(Table):
    picked: tuple[int | None, str] | None
    """The factory and colour that a person has clicked."""

    @property
    def paused(self) -> bool:
        return bool(self._frames)

    def click(self, spot: str) -> None:
        if self.paused:
            raise IllegalMove("paused", _("The round is being scored. Press Next step, or Skip."))
        seat, (owner, part) = self._check_turn(), split_seat(spot)
        if part == MARKER:
            raise IllegalMove(
                "marker",
                _("The marker cannot be taken alone. It comes with the first tiles taken from the centre."),
            )
        if owner not in (None, seat):
            raise IllegalMove(
                "other-board",
                _("That is not your board. It is the turn of {player}.", player=self.names[seat]),
            )
        if tiles := spots.read_tiles(part):
            self.game.preview(Move(*tiles, None))
            self.picked = None if tiles == self.picked else tiles
        elif square := spots.read_square(part):
            self.play(WallMove(*square))
        elif self.picked:
            self.play(Move(*self.picked, spots.read_line(part)))
        else:
            raise IllegalMove(
                "pick-first", _("First click the tiles that you want, on a factory or in the centre.")
            )

    def showtime(self, move: Any) -> tuple[float, float]:
        return (0.8, 1.0) if isinstance(move, Move) else (1.4, 0)

    def move_list(self) -> list[str]:
        names = self.names
        return [
            f"{move} · {words.describe_move(game, move, names[game.to_move])}"
            for game, move, _after in self.record.turns
        ]

    def _reset(self) -> None:
        self.picked = None
        self._frames: list[Frame] = []
        self._frame = 0

    def _moved(self, before: Game) -> None:
        self._reset()
        if self.game.last_round is not before.last_round:
            self._frames = round_frames(before, self.game, self.names, self._last_move())

    def _press(self, action: str) -> None:
        if action == "put back":
            self.picked = None
        elif action in ("next", "back", "skip"):
            self._frame = max(0, self._frame + {"next": 1, "back": -1, "skip": len(self._frames)}[action])
            if self._frame >= len(self._frames):
                self._reset()

    def _screen(self) -> Screen:
        game = self.game
        if self.paused:
            scene, caption = self._frames[self._frame]
            actions = (
                Action("next", _("Next step"), primary=True),
                Action("back", _("Back"), self._frame > 0),
                Action("skip", _("Skip")),
            )
            return Screen(scene_picture(scene, self.names), message=caption, actions=actions)
        if result := game.result:
            message = sentences(words.describe_ending(result), words.describe_winners(result, self.names))
            picture = scene_picture(Scene(game), self.names)
            return Screen(picture, message=message, tone="good", sheet=final_sheet(game, result, self.names))
        if self.picked:
            return self._placing(*self.picked)
        if isinstance(self.coming, Move):
            move = self.coming
            marks = Overlays(
                highlight=(spots.tiles(move.factory, move.colour), spots.line(move.line, game.to_move)),
                ghosts=self._ghosts(move, game.preview(move)),
            )
            return self._playing(marks, words.describe_move(game, move, self.names[game.to_move]))
        (_game, marks), last = self._news()
        if not self.person_to_move:
            return self._playing(marks, sentences(last, self._waiting()))
        if game.phase == "tile":
            return self._choosing(marks, last)
        prompt = _(
            "Your turn, {player}: click a tile to take all of its colour.", player=self.names[game.to_move]
        )
        return self._playing(marks, sentences(last, prompt))

    def _playing(self, marks: Overlays, message: str) -> Screen:
        game = self.game
        picture = scene_picture(Scene(game, marks), self.names)

        def answers(spot: str) -> bool:
            seat, part = split_seat(spot)
            if game.phase == "tile":
                return seat == game.to_move and spots.read_square(part) is not None
            return (
                part in (MARKER, spots.FLOOR)
                or spots.read_tiles(part) is not None
                or spots.read_line(part) is not None
            )

        return Screen(picture, message=message, clickable=frozenset(filter(answers, picture.spots)))

    def _placing(self, factory: int | None, colour: str) -> Screen:
        game = self.game
        moves = [move for move in game.legal_moves() if (move.factory, move.colour) == (factory, colour)]
        previews = {spots.line(move.line, game.to_move): game.preview(move) for move in moves}
        marks = Overlays(
            labels=tuple(
                (spot, _tag(preview))
                for spot, preview in previews.items()
                if preview.on_line < preview.taken or preview.marker
            ),
            ghosts=tuple(
                (spot, colour * preview.on_line) for spot, preview in previews.items() if preview.on_line
            ),
        )
        preview = game.preview(moves[0])
        message = sentences(
            _(
                "You picked {tiles} from {source}.",
                tiles=tiles_name(colour, preview.taken),
                source=words.source_name(factory),
            ),
            _("The first-player marker comes too, and goes on your floor.") * preview.marker,
            _("Click a lit line or the floor. A tag shows how many would fall (↓), and the cost."),
        )
        return self._playing(marks, message)._replace(
            lit=frozenset(previews),
            chosen=frozenset([spots.tiles(factory, colour)]),
            spoken={spot: words.describe_fall(preview) for spot, preview in previews.items()},
            actions=(Action("put back", _("Put back")),),
        )

    def _choosing(self, marks: Overlays, last: str) -> Screen:
        seat, moves = self.game.to_move, self.game.legal_moves()
        board, line = self.game.boards[seat], moves[0].line
        colour = board.lines[line][0]
        tiles = {
            spots.square(move.line, move.column, seat): tile
            for move in moves
            if (tile := tile_line(board, *move).tile)
        }
        marks = marks.plus(
            Overlays(highlight=(spots.line(line, seat),), ghosts=tuple((spot, colour) for spot in tiles))
        )
        prompt = _(
            "{player}: click a lit square in row {line} for your {colour} tile.",
            player=self.names[seat],
            line=line + 1,
            colour=colour_name(colour),
        )
        spoken = {spot: words.describe_tile(tile) for spot, tile in tiles.items()}
        return self._playing(marks, sentences(last, prompt))._replace(lit=frozenset(tiles), spoken=spoken)

    def _ghosts(self, move: Move, preview: Preview) -> tuple[tuple[str, str], ...]:
        seat = self.game.to_move
        fallen = preview.board.floor[len(self.game.boards[seat].floor) :]
        ghosts = {spots.line(move.line, seat): move.colour * preview.on_line, spots.line(None, seat): fallen}
        return tuple(ghosts.items())

    def _news(self) -> Frame:
        """The last move, unless a new round has begun since."""
        before = self.record.undo().game
        if self.record.last_move is None or before.round != self.game.round:
            begins = self.game.phase == "take" and all(self.game.factories) and not self.game.centre
            return Frame(Scene(None), _("Round {number} begins.", number=self.game.round) * begins)
        return self._last_move()

    def _last_move(self) -> Frame:
        before, move = self.record.undo().game, self.record.last_move
        seat = before.to_move
        caption = words.describe_move(before, move, self.names[seat])
        if isinstance(move, Move):
            return Frame(Scene(None, Overlays(highlight=(spots.line(move.line, seat),))), caption)
        step = tile_line(before.boards[seat], *move)
        assert step.tile
        return Frame(
            Scene(None, step_overlays(step, seat)), sentences(caption, words.describe_tile(step.tile))
        )


def _tag(preview: Preview) -> str:
    return f"{preview.taken - preview.on_line + preview.marker}↓ {signed(preview.cost)}"
