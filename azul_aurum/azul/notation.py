"""Reading and writing a whole position as one line: the table's fields, then each board after a `|`."""

from azul_aurum.azul.board import FLOOR_SIZE, Board, make_board, one_marker_message, read_board
from azul_aurum.azul.dealing import read_factories
from azul_aurum.azul.game import Game, end_reason, tile_walls
from azul_aurum.azul.rules import DEAL, FACTORIES, LAST_ROUND, OVER, TAKE, TILE, WALLS, Phase, Rules
from azul_aurum.azul.tiles import (
    ALL_TILES,
    EMPTY_FACTORY,
    MARKER,
    Factory,
    check_supply,
    in_order,
    read_tiles,
    without,
)
from azul_aurum.azul.wall import Wall
from azul_aurum.core.chance import seed_from, seed_or_random
from azul_aurum.core.errors import Problems
from azul_aurum.core.language import _, player_name
from azul_aurum.core.text import MAX_NUMBER, read_fields, read_number, read_word, split_position, write_fields

_FIELDS = (
    "players",
    "side",
    "round",
    "first",
    "turn",
    "phase",
    "factories",
    "centre",
    "marker",
    "bag",
    "lid",
    "manual",
)


def write_game(game: Game, **changes: object) -> str:
    """Write a position in notation. `changes` replace fields of the table, and an empty one leaves its field out."""
    table = {
        "players": game.players,
        "round": game.round,
        "first": game.first_player + 1,
        "turn": game.phase == TAKE and game.to_move is not None and game.to_move + 1,
        "phase": game.phase != TAKE and game.phase,
        "factories": game.phase == TAKE and "/".join(factory or "." for factory in game.factories),
        "centre": game.centre,
        "marker": game.marker is not None and game.marker + 1,
        "lid": game.lid,
        "manual": game.manual and "yes",
    }
    return " | ".join([write_fields(**table | changes), *map(str, game.boards)])


def read_game(text: str, seed: int | None) -> Game:
    """Read a position from notation. Unlike `Game.parse`, this does not refuse its `overcounts`."""
    problems = Problems()
    game, fields = read_pieces(text, problems)
    phase = _phase(game, fields, problems)
    problems.check()
    game = game._replace(seed=seed_from(game) if seed is None else seed_or_random(seed))
    if phase == TAKE:
        return game
    if phase == TILE:
        return tile_walls(game)
    game = game._replace(phase=phase, to_move=None)
    return game.with_dealer(manual=game.manual or fields.get("phase") == "DEAL")


def read_pieces(text: str, problems: Problems) -> tuple[Game, dict[str, str]]:
    """Read where every tile lies, without yet working out the phase. Returns that game and the table's fields."""
    table, board_texts = split_position(text, "factories=BBYW/RRKW | lines=W/./././.")
    fields = read_fields(table, _FIELDS, problems)
    factories: tuple[Factory, ...] = ()
    with problems.at("factories"):
        factories = read_factories(fields.get("factories", ""))
    enough = [n for n in FACTORIES if n >= len(board_texts) and FACTORIES[n] >= len(factories)]
    players = read_number(fields, "players", min(FACTORIES), max(FACTORIES), min(enough, default=4), problems)
    if len(factories) > FACTORIES[players]:
        problems.add(
            _("This game has {count} factories, not {given}.", count=FACTORIES[players], given=len(factories))
        )
    boards = _read_boards(board_texts, players, fields, problems)
    heaps = dict.fromkeys(("centre", "bag", "lid"), "")
    for name in heaps:
        with problems.at(name):
            heaps[name] = read_tiles(fields.get(name, ""), marker=name == "centre")
    out = "".join([*factories, heaps["centre"], *(board.tiles for board in boards)])
    bag, lid = _bag_and_lid(out, heaps, fields, problems)
    first = read_number(fields, "first", 1, players, 1, problems) - 1
    game = Game(
        phase=TAKE,
        to_move=read_number(fields, "turn", 1, players, first + 1, problems) - 1,
        factories=factories + (EMPTY_FACTORY,) * (FACTORIES[players] - len(factories)),
        centre=in_order(heaps["centre"]),
        marker=_marker(boards, heaps["centre"], fields, problems),
        boards=boards,
        lid=lid,
        bag=bag,
        round=read_number(fields, "round", 1, LAST_ROUND, 1, problems),
        first_player=first,
        rules=Rules(wall=WALLS[boards[0].wall.grey]),
        manual=read_word(fields, "manual", ("no", "yes"), problems) == "yes",
        seed=0,
    )
    return game, fields


def _read_boards(
    texts: list[str], players: int, fields: dict[str, str], problems: Problems
) -> tuple[Board, ...]:
    if len(texts) > players:
        problems.add(_("This game has {players} players, not {count}.", players=players, count=len(texts)))
    grey = read_word(fields, "side", WALLS, problems) == "grey"
    boards = {}
    for seat, text in enumerate(texts[:players]):
        with problems.at(player_name(seat)):
            boards[seat] = read_board(text, grey=grey, max_score=MAX_NUMBER)
            grey = grey or boards[seat].wall.grey
    if any(board.wall.grey != grey for board in boards.values()):
        problems.add(_("Everyone plays on the same side of the board, coloured or grey."))
    return tuple(boards.get(seat) or make_board(Wall(grey=grey)) for seat in range(players))


def _bag_and_lid(
    out: str, heaps: dict[str, str], fields: dict[str, str], problems: Problems
) -> tuple[str, str]:
    """Return the tiles in the bag and in the lid, given those that are `out` on the table.

    Tiles that the text does not mention are in the bag or, if the text lists the bag, in the lid.
    """
    bag, lid = in_order(heaps["bag"]), in_order(heaps["lid"])
    check_supply(out + bag + lid, problems)
    rest = without(ALL_TILES, out + bag + lid)
    if "bag" not in fields:
        return rest, lid
    if "lid" not in fields:
        return bag, rest
    if rest:
        problems.add(
            _("Some tiles are nowhere: {tiles}. Leave out bag= or lid= and they go there.", tiles=rest)
        )
    return bag, lid


def _marker(boards: tuple[Board, ...], centre: str, fields: dict[str, str], problems: Problems) -> int | None:
    """Return the seat that holds the first-player marker, or None if it is in the centre."""
    places: list[int | None] = [seat for seat, board in enumerate(boards) if MARKER in board.floor]
    places += [None] * centre.count(MARKER)
    holder = read_number(fields, "marker", 1, len(boards), 0, problems) - 1
    if holder >= 0 and holder not in places:
        places.append(holder)
        if len(boards[holder].floor) < FLOOR_SIZE:
            problems.add(_("{player} has the marker, so their floor needs an M.", player=player_name(holder)))
    if len(places) > 1:
        problems.add(one_marker_message())
    return places[0] if places else None


def _phase(game: Game, fields: dict[str, str], problems: Problems) -> Phase:
    """Return the phase that the text names, or else the one that the tiles show. A mismatch is noted as a problem."""
    on_table = bool(game.centre or any(game.factories))
    to_score = any(board.floor or board.full_lines for board in game.boards)
    reason = end_reason(game.boards, game.bag + game.lid, game.round)
    obvious = TAKE if on_table else TILE if to_score else OVER if reason in ("row", "no-tiles") else DEAL
    phase = Phase(read_word(fields, "phase", list(dict.fromkeys([obvious, *Phase])), problems))
    if phase != obvious and not (phase == OVER and obvious == DEAL and reason):
        problems.add(_("The tiles show phase={obvious}, not phase={phase}.", obvious=obvious, phase=phase))
    if on_table and reason == "row":
        problems.add(_("A wall row is complete, so the game has ended and no tiles can be on offer."))
    return phase
