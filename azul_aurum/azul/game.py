"""A whole Azul position, and how one leads to the next."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple

from azul_aurum.azul.board import MAX_SCORE, SHIFTS, Board, check_line, floor_points, make_board, put_tiles
from azul_aurum.azul.dealing import Deal, check_deal, draw_deal
from azul_aurum.azul.moves import TAKES, Move, WallMove, read_move, taking_moves
from azul_aurum.azul.rules import DEAL, FACTORIES, FACTORY_SIZE, LAST_ROUND, OVER, TAKE, TILE, Rules
from azul_aurum.azul.scoring import (
    LineStep,
    Result,
    RoundResult,
    check_column,
    floor_tiles,
    pay_floor,
    score_game,
    tile_line,
)
from azul_aurum.azul.tiles import ALL_TILES, EMPTY_FACTORY, Factory, cached_in_order, colour_name, in_order
from azul_aurum.azul.wall import Wall
from azul_aurum.core.chance import round_rng, seed_or_random
from azul_aurum.core.errors import IllegalMove, refuse
from azul_aurum.core.language import _, either
from azul_aurum.core.protocol import check_seats, no_deal_error, no_turn_error
from azul_aurum.core.text import instance_of, whole_number, yes_or_no
from azul_aurum.core.values import build, replaced

if TYPE_CHECKING:
    from azul_aurum.azul.view import View


class Preview(NamedTuple):
    """Where a move's tiles would go. `cost` is what it adds to the floor's charge: 0 or less."""

    taken: int
    on_line: int
    on_floor: int
    to_lid: int
    marker: bool
    cost: int
    board: Board


class Game(NamedTuple):
    """An immutable position of Azul. Get one from `new` or `parse`, and go on with `play`.

    On the table are `factories`, the `centre`, the `bag`, the `lid` and, by seat, `boards`. `marker` is the seat
    that took it, or None. `phase` is "take", "tile", "deal" or "over". `to_move` is a seat, or None. It also has
    `round`, `first_player`, `rules`, and the `last_round` itemised.

    >>> len(azul.Game.new(seed=1).factories)
    5
    """

    phase: str
    """A `Phase`, though its plain string will do."""
    to_move: int | None
    factories: tuple[Factory, ...]
    centre: str
    marker: int | None
    """The seat that took the first-player marker this round; None while it is in the centre."""
    boards: tuple[Board, ...]
    lid: str
    bag: str
    round: int
    first_player: int
    """Who starts, or started, this round."""
    rules: Rules
    manual: bool
    seed: int
    last_round: RoundResult | None = None
    tiling: tuple[tuple[LineStep, ...], ...] = ()
    """The lines that each seat has tiled so far, while columns are being chosen on the grey wall."""

    @staticmethod
    def new(
        players: int = 2,
        seed: int | None = None,
        first_player: int = 0,
        rules: Rules | None = None,
        *,
        manual: bool = False,
    ) -> "Game":
        """Start a game for 2, 3 or 4 `players`, of whom seat `first_player` moves first.

        The same whole number as `seed` gives the same deals. `rules` is an `azul.Rules`. With `manual`, the game
        waits for each deal to be entered.

        >>> len(azul.Game.new(players=3, seed=1).factories)
        7
        """
        players, first_player = check_seats(players, first_player, FACTORIES)
        rules = Rules() if rules is None else instance_of(rules, Rules, "azul.Rules")
        boards = (make_board(Wall(grey=rules.wall == "grey")),) * players
        empty = (EMPTY_FACTORY,) * FACTORIES[players]
        game = Game(DEAL, None, empty, "", None, boards, "", ALL_TILES, 1, first_player, rules, True, 0)
        return game.with_dealer(manual=yes_or_no(manual or False, "manual"), seed=seed_or_random(seed))

    @staticmethod
    def parse(text: str, *, seed: int | None = None) -> "Game":
        """Read a position from a `text` such as `str(game)`: the table's fields, then each board's after a |.

        Later deals follow from a whole number as `seed`, or else from the text.

        >>> azul.Game.parse("factories=RRRY/BBKW centre=W | lines=B/./././. | score=4").scores
        (0, 4)
        """
        from azul_aurum.azul.notation import read_game

        game = read_game(text, seed)
        refuse(game.overcounts())
        return game

    @property
    def name(self) -> str:
        return "azul"

    @property
    def players(self) -> int:
        """The number of players."""
        return len(self.boards)

    @property
    def is_over(self) -> bool:
        """Whether the game has ended."""
        return self.phase == OVER

    @property
    def needs_deal(self) -> bool:
        """Whether a manual game is waiting for `deal`."""
        return self.phase == DEAL

    @property
    def result(self) -> Result | None:
        """How the game ended: its `reason`, `bonuses`, `scores`, `tied` and `winners`. It is None until then."""
        reason = self.is_over and end_reason(self.boards, self.bag + self.lid, self.round)
        return score_game(self.boards, reason) if reason else None

    @property
    def scores(self) -> tuple[int, ...]:
        """Each seat's score, which includes the bonuses once the game is over."""
        result = self.result
        return result.scores if result else tuple(board.score for board in self.boards)

    @property
    def winners(self) -> tuple[int, ...]:
        """The seats of the winners. It is empty until the game is over."""
        result = self.result
        return result.winners if result else ()

    def view(self, seat: int) -> "View":
        """Return all that a `seat`, from 0, may know. This is what a bot is given.

        >>> azul.Game.new().view(1).board.score
        0
        """
        from azul_aurum.azul.view import View

        return View(whole_number(seat, 0, self.players - 1), self._replace(seed=0))

    def legal_moves(self) -> Sequence[Move | WallMove]:
        """Return every move that can be played now, always in the same order.

        >>> azul.Game.parse("factories=RRRR").legal_moves()
        [<Move 1R1>, <Move 1R2>, <Move 1R3>, <Move 1R4>, <Move 1R5>, <Move 1RF>]
        """
        if (seat := self.to_move) is None:
            return []
        board = self.boards[seat]
        if self.phase == TAKE:
            return taking_moves(self.factories, self.centre, board.open_mask)
        line = board.full_lines[0]
        return [WallMove(line, column) for column in board.wall.columns_for(line, board.lines[line][0])]

    def read_move(self, move: object) -> Move | WallMove:
        return read_move(move)

    def play(self, move: Move | WallMove | str) -> "Game":
        """Return the position after a `move`: one of `legal_moves()`, or text such as "3R2", "CKF" or "2>4".

        That is a factory or C, a colour, and a line or F; or, on the grey wall, a line and its column.
        A round's last move also scores it and, unless the game is manual, deals.

        >>> azul.Game.parse("factories=RRRY").play("1R2").boards[0].lines
        ('', 'RR', '', '', '')
        """
        try:
            move = TAKES[move]
        except (KeyError, TypeError):
            move = read_move(move)
        phase, seat, factories, centre, marker, boards, lid = self[:7]
        if seat is None:
            raise no_turn_error(self)
        if isinstance(move, WallMove) or phase != TAKE:
            return self._choose_column(seat, move)
        factory, colour, line = move
        source = self._taken_from(seat, factory, colour, line)
        rest = source.replace(colour, "")
        takes_marker = factory is None and marker is None
        board, to_lid = put_tiles(boards[seat], colour * (len(source) - len(rest)), line, takes_marker)
        if factory is None:
            centre = rest
        else:
            factories, centre = replaced(factories, factory, EMPTY_FACTORY), cached_in_order(centre + rest)
        if to_lid:
            lid = in_order(lid + to_lid)
        if takes_marker:
            marker = seat
        boards = replaced(boards, seat, board)
        game = build(
            Game, (phase, (seat + 1) % len(boards), factories, centre, marker, boards, lid) + self[7:]
        )
        return game if centre or any(factories) else tile_walls(game)

    def preview(self, move: Move | str) -> Preview:
        """Return what a `move`, given as for `play`, would do to the mover's board before any round is scored.

        The result has `taken`, `on_line`, `on_floor`, `to_lid`, `marker`, `cost` and the `board` afterwards.

        >>> azul.Game.parse("factories=RRRY").preview("1R1").cost
        -2
        """
        taking = read_move(move)
        if self.to_move is None:
            raise no_turn_error(self)
        if isinstance(taking, WallMove) or self.phase != TAKE:
            raise self._wrong_phase()
        before, count = (
            self.boards[self.to_move],
            self._taken_from(self.to_move, *taking).count(taking.colour),
        )
        marker = taking.factory is None and self.marker is None
        board, to_lid = put_tiles(before, taking.colour * count, taking.line, marker)
        fallen = len(floor_tiles(board)) - len(floor_tiles(before))
        cost = floor_points(len(board.floor)) - floor_points(len(before.floor))
        return Preview(count, count - fallen - len(to_lid), fallen, len(to_lid), marker, cost, board)

    def deal(self, factories: Sequence[str]) -> "Game":
        """Enter the deal of a manual game. `factories` has a string of tiles for each.

        >>> azul.Game.new(manual=True).deal(["BBYW", "RRKW", "YYYY", "BKKW", "RRRB"]).to_move
        0
        """
        if not self.needs_deal:
            raise no_deal_error()
        return self._dealt(check_deal(self.bag, self.lid, len(self.factories), factories))

    def as_dealt(self) -> list[str]:
        return [str(factory) for factory in self.factories]

    def overcounts(self) -> list[str]:
        found = [
            _("A score of {score} is past the limit of {most}.", score=board.score, most=MAX_SCORE)
            for board in self.boards
            if board.score > MAX_SCORE
        ]
        if len(self.centre) > (most := self.factories.count(EMPTY_FACTORY) * (FACTORY_SIZE - 1)):
            found.append(
                _(
                    "The centre can hold {most} tiles, not {count}: it gets at most 3 from each emptied factory.",
                    most=most,
                    count=len(self.centre),
                )
            )
        return found

    def with_dealer(self, *, manual: bool, seed: int | None = None) -> "Game":
        game = self._replace(manual=bool(manual), seed=self.seed if seed is None else seed)
        if manual or not game.needs_deal:
            return game
        return game._dealt(
            draw_deal(game.bag, game.lid, len(game.factories), round_rng(game.seed, game.round))
        )

    def _dealt(self, deal: Deal) -> "Game":
        return self._replace(
            phase=TAKE, to_move=self.first_player, factories=deal.factories, bag=deal.bag, lid=deal.lid
        )

    def _taken_from(self, seat: int, factory: int | None, colour: str, line: int | None) -> str:
        """Return all the tiles at the place that a move takes from, and refuse the move if it is illegal."""
        if factory is None:
            source = self.centre
        elif factory < len(self.factories):
            source = self.factories[factory]
        else:
            raise IllegalMove(
                "no-such-factory",
                _(
                    "There is no factory {number}. This game has factories 1 to {count}.",
                    number=factory + 1,
                    count=len(self.factories),
                ),
            )
        if colour not in source:
            raise _not_on_offer(source, factory, colour)
        if line is not None and not self.boards[seat].open_mask >> SHIFTS[colour] + line & 1:
            check_line(self.boards[seat], colour, line)
        return source

    def _wrong_phase(self) -> IllegalMove:
        if self.phase == TAKE:
            return IllegalMove(
                "take-first",
                _("Columns are chosen only on the grey wall, once all tiles are taken. Take tiles now."),
            )
        return IllegalMove(
            "tile-first", _("All tiles have been taken. Choose a wall column for your top full line.")
        )

    def _choose_column(self, seat: int, move: Move | WallMove) -> "Game":
        if isinstance(move, Move) or self.phase != TILE:
            raise self._wrong_phase()
        line = self.boards[seat].full_lines[0]
        if move.line != line:
            raise IllegalMove(
                "top-line-first",
                _("Full lines are tiled from the top, so line {line} is next.", line=line + 1),
            )
        check_column(self.boards[seat], line, move.column)
        return tile_walls(self, move.column)

    def __str__(self) -> str:
        from azul_aurum.azul.notation import write_game

        return write_game(self)

    def __repr__(self) -> str:
        return f"azul.Game.parse({str(self)!r})"


def _not_on_offer(source: str, factory: int | None, colour: str) -> IllegalMove:
    """Return the error for taking a colour from a place that has none of it."""
    place = _("the centre") if factory is None else _("factory {number}", number=factory + 1)
    if not source:
        return IllegalMove(
            "source-empty",
            _("There are no tiles at {place}. Choose another place.", place=place),
        )
    return IllegalMove(
        "colour-absent",
        _(
            "There is no {colour} at {place}. You can take {colours} there.",
            colour=colour_name(colour),
            place=place,
            colours=either(map(colour_name, dict.fromkeys(source))),
        ),
    )


def end_reason(boards: Sequence[Board], left_to_deal: str, round_number: int) -> str | None:
    """Return why the game ends after this round: "row", "no-tiles" or "last-round". If it goes on, return None."""
    for board in boards:
        if board.wall.has_full_row:
            return "row"
    if not left_to_deal:
        return "no-tiles"
    return "last-round" if round_number >= LAST_ROUND else None


def tile_walls(game: Game, chosen: int | None = None) -> Game:
    """Move tiles from full lines to the walls, until someone must choose a column or the round ends.

    `chosen` is the column that was picked at the last such stop.
    """
    boards, lid = list(game.boards), game.lid
    tiling = list(game.tiling or [()] * len(boards))
    for seat, board in enumerate(boards):
        for line in board.full_lines:
            columns = board.wall.columns_for(line, board.lines[line][0])
            column = columns[0] if columns else None
            if columns and board.wall.grey:
                if chosen is None:
                    return game._replace(
                        phase=TILE,
                        to_move=seat,
                        boards=tuple(boards),
                        lid=in_order(lid),
                        tiling=tuple(tiling),
                    )
                column, chosen = chosen, None
            step = tile_line(board, line, column)
            board = boards[seat] = step.after
            tiling[seat] += (step,)
            lid += step.to_lid
    return _end_round(
        game,
        build(RoundResult, (game.round, tuple(map(pay_floor, boards, tiling)))),
        lid + "".join(map(floor_tiles, boards)),
    )


def _end_round(game: Game, result: RoundResult, lid: str) -> Game:
    """Return the position after a scored round: the game's end, a wait for a deal, or the next round dealt."""
    boards = tuple([score.after for score in result.boards])
    factories, bag, lid = game.factories, game.bag, in_order(lid)
    first = game.first_player if game.marker is None else game.marker
    phase, to_move, number = DEAL, None, game.round + 1
    if end_reason(boards, bag + lid, game.round):
        phase, number = OVER, game.round
    elif not game.manual:
        phase, to_move = TAKE, first
        factories, bag, lid = draw_deal(bag, lid, len(factories), round_rng(game.seed, number))
    table = (phase, to_move, factories, "", None, boards, lid, bag, number, first)
    return build(Game, table + (game.rules, game.manual, game.seed, result, ()))
