"""An Azul table as far as it has been copied."""

from functools import lru_cache
from math import ceil
from typing import NamedTuple

from azul_aurum.azul import Board, Factory, Game, Wall
from azul_aurum.azul.board import FLOOR_SIZE, make_board
from azul_aurum.azul.notation import read_pieces, write_game
from azul_aurum.azul.rules import FACTORIES, FACTORY_SIZE, SIZE
from azul_aurum.azul.tiles import ALL_TILES, COLOURS, EMPTY_FACTORY, MARKER, in_order, without
from azul_aurum.azul.wall import EMPTY
from azul_aurum.core.errors import Problems
from azul_aurum.core.language import _, ngettext, player_name
from azul_aurum.core.values import replaced
from azul_aurum.teach.lab.drafts import Filled

_OPTIONAL = frozenset({"round", "turn", "lid"})


class TableDraft(NamedTuple):
    """What someone has said about an Azul table, which may not yet make a position. It is a `drafts.Draft`."""

    table: Game
    given: frozenset[str]
    """Which of the round, the turn and the lid were said."""

    @staticmethod
    @lru_cache(maxsize=16)
    def parse(text: str) -> "TableDraft":
        problems = Problems()
        table, fields = read_pieces(text, problems)
        problems.check()
        said = {"lid" if name == "bag" else name for name in fields}
        return TableDraft(table._replace(manual=False), _OPTIONAL & said)

    @staticmethod
    def from_game(game: Game) -> "TableDraft":
        return TableDraft.parse(str(game))._replace(given=_OPTIONAL)

    def with_parts(self, *said: str, **parts: object) -> "TableDraft":
        """Return the draft with other `parts` in its table, checked as typed text is.

        `said` names optional fields that now count as given.
        """
        table = self.table._replace(**parts)  # type: ignore[arg-type]
        return TableDraft.parse(str(TableDraft(table, self.given.union(said))))

    def without_field(self, name: str) -> "TableDraft":
        """Return the draft with an optional field left to be guessed again."""
        return self._replace(given=self.given - {name}).with_parts()

    def with_board(self, seat: int, board: Board) -> "TableDraft":
        boards, holder = self.table.boards, self.table.marker
        if MARKER in board.floor:
            # There is one marker, so it moves.
            boards, holder = tuple(b._replace(floor=b.floor.replace(MARKER, "")) for b in boards), seat
        elif holder == seat and (len(board.floor) < FLOOR_SIZE or MARKER in boards[seat].floor):
            holder = None
        return self.with_parts(boards=replaced(boards, seat, board), marker=holder)

    def tiles_at(self, factory: int | None) -> str:
        return self.table.centre if factory is None else self.table.factories[factory]

    def with_tiles(self, factory: int | None, tiles: str) -> "TableDraft":
        if factory is None:
            return self.with_parts(centre=tiles)
        return self.with_parts(factories=replaced(self.table.factories, factory, Factory.parse(tiles)))

    def resized(self, players: int) -> "TableDraft":
        """Return the draft for another number of players.

        Tiles on offer keep their order, and close up so that fewer factories lose as few as they can.
        """
        table = self.table
        factories = [*filter(None, table.factories), *[EMPTY_FACTORY] * FACTORIES[players]]
        boards = table.boards + (make_board(Wall(grey=table.boards[0].wall.grey)),) * players
        return self.with_parts(
            boards=boards[:players],
            factories=tuple(factories[: FACTORIES[players]]),
            to_move=(table.to_move or 0) % players,
            first_player=table.first_player % players,
            marker=table.marker if table.marker in range(players) else None,
        )

    def filled(self) -> Filled[Game]:
        waiting, guesses = self.before_deal(), self.completed()[1]
        if waiting.needs_deal:
            guesses.append(_("a random deal"))
        game = waiting.with_dealer(manual=False)
        return Filled(game, tuple(guesses), game.to_move or 0)

    def before_deal(self) -> Game:
        """Return the whole position, without making any deal that is due."""
        return Game.parse(write_game(self.completed()[0], manual="yes"))

    def completed(self) -> tuple[Game, list[str]]:
        """Return the table with all that was unsaid filled in, and a phrase for each guess. It is not yet checked."""
        table, guesses = self.table, []
        if "turn" not in self.given:
            guesses.append(_("{player} to move", player=player_name(table.to_move or 0)))
        if not (table.centre or any(table.factories)):
            table = table._replace(first_player=table.to_move or 0)
        topped = _topped_up(table)
        if added := len(table.bag) - len(topped.bag):
            guesses.append(ngettext("{n} tile on the factories", "{n} tiles on the factories", added))
        table = topped
        if "round" not in self.given:
            table = table._replace(round=_earliest_round(table))
            guesses.append(_("round {number}", number=table.round))
        if "lid" not in self.given:
            lid = _likely_lid(table)
            table = table._replace(lid=lid, bag=without(table.bag, lid))
            guesses.append(ngettext("{n} tile in the lid", "{n} tiles in the lid", len(table.lid)))
        return table, guesses

    def __str__(self) -> str:
        unsaid = dict.fromkeys(_OPTIONAL - self.given, "")
        return write_game(self.table, **{"lid": self.table.lid or "."} | unsaid)


def _pick_evenly(pile: str, count: int) -> str:
    """Pick this many tiles from a pile, each of the colour that the pile then has most of."""
    taken = ""
    for _tile in range(min(count, len(pile))):
        taken += max(COLOURS, key=without(pile, taken).count)
    return taken


def _topped_up(table: Game) -> Game:
    """Fill each partly filled factory from the bag, since a real one is either full or empty."""
    bag, factories = table.bag, []
    for tiles in table.factories:
        more = _pick_evenly(bag, FACTORY_SIZE - len(tiles)) if tiles else ""
        bag = without(bag, more)
        factories.append(Factory.parse(tiles + more))
    return table._replace(factories=tuple(factories), bag=bag)


def _is_dealt(table: Game) -> bool:
    return bool(table.centre or any(table.factories) or any(b.floor or b.full_lines for b in table.boards))


def _discards(table: Game) -> str:
    """Return the spare tiles of the lines that built the walls."""
    squares = (square for board in table.boards for square in enumerate(board.wall.squares))
    return "".join(tile * (at // SIZE) for at, tile in squares if tile != EMPTY)


def _earliest_round(table: Game) -> int:
    """Return the earliest round in which this table is possible.

    A wall row gains at most one tile a round, and a round brings only so many tiles.
    """
    longest = max(SIZE - board.wall.row(row).count(EMPTY) for board in table.boards for row in range(SIZE))
    used = len(ALL_TILES) - len(table.bag + table.lid) + len(_discards(table))
    deals = ceil(used / (len(table.factories) * FACTORY_SIZE))
    return max(longest + 1, deals if _is_dealt(table) else deals + 1)


def _likely_lid(table: Game) -> str:
    """Guess the tiles in the lid.

    Until the first bag is used up, it has what the walls left over and earlier rounds' floors. After that it is taken
    to be empty.
    """
    deals = table.round if _is_dealt(table) else table.round - 1
    in_bag = len(ALL_TILES) - deals * len(table.factories) * FACTORY_SIZE
    if in_bag < 0:
        return ""
    rest = without(table.bag, _discards(table))
    floors = _pick_evenly(rest, len(rest) - in_bag) if table.round > 1 else ""
    return in_order(without(table.bag, rest) + floors)
