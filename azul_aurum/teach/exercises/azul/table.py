"""Questions on a table: taking tiles, refilling the factories and finding the winner."""

from collections.abc import Iterable
from random import Random

from azul_aurum.azul import spots, words
from azul_aurum.azul.board import closed_by
from azul_aurum.azul.game import Game
from azul_aurum.azul.moves import Move
from azul_aurum.azul.rules import FACTORY_SIZE, SIZE
from azul_aurum.azul.scoring import rank_players
from azul_aurum.azul.tiles import COLOURS, Factory, colour_name, tiles_name
from azul_aurum.core.chance import seed_from, shuffled
from azul_aurum.core.errors import InvalidInput
from azul_aurum.core.language import _, both, ngettext, player_name, sentences
from azul_aurum.core.overlays import Overlays, Scene, of_seat
from azul_aurum.core.text import tidy
from azul_aurum.teach.exercises.azul import mistakes
from azul_aurum.teach.exercises.model import Choice, Question, Step, WrongAnswer, differing, keys, paragraphs
from azul_aurum.teach.exercises.subjects import AzulPart


def before_tiling(game: Game, move: Move) -> Game:
    """The table straight after a take, for a picture: `play` would go on to score a round's last move."""
    after = game.play(move)
    if after.phase == "take" and after.round == game.round:
        return after
    seat, preview = game.to_move, game.preview(move)
    return game._replace(
        to_move=None,
        factories=tuple(type(factory)() for factory in game.factories),
        centre="",
        marker=seat if preview.marker else game.marker,
        boards=tuple(preview.board if n == seat else board for n, board in enumerate(game.boards)),
    )


def _taking(position: str, move: str) -> tuple[AzulPart, Move, int]:
    game = Game.parse(position)
    taking = game.read_move(move)
    game.preview(str(taking))
    assert isinstance(taking, Move)
    assert game.to_move is not None
    return AzulPart(game, tuple(dict.fromkeys([taking.factory, None])), (game.to_move,)), taking, game.to_move


def move_overlays(move: Move, seat: int) -> Overlays:
    tiles, line = spots.tiles(move.factory, move.colour), spots.line(move.line, seat)
    return Overlays(highlight=(tiles, line), arrows=((tiles, line),))


def _after(part: AzulPart, move: Move, *lit: str) -> Scene:
    return Scene(part._replace(game=before_tiling(part.game, move)), Overlays(highlight=lit))


def _intent(move: Move) -> str:
    return _(
        "You take {colour} from {source} and choose {line}.",
        colour=colour_name(move.colour),
        source=words.source_name(move.factory),
        line=words.line_name(move.line),
    )


def centre(position: str, move: str) -> Question:
    part, taking, seat = _taking(position, move)
    count = len(before_tiling(part.game, taking).centre)
    if taking.factory is None:
        rule = _("You take every tile of that colour, and the other colours stay in the centre.")
    else:
        rule = _("You take every tile of that colour, and the rest of the factory slides to the centre.")
    left = Scene(part, Overlays(highlight=(spots.CENTRE,), wrong=(spots.source(taking.factory),)))
    result = ngettext("The centre now holds {n} tile.", "The centre now holds {n} tiles.", count)
    return Question(
        sentences(_intent(taking), _("How many coloured tiles are then in the centre?")),
        Scene(part, move_overlays(taking, seat)),
        count,
        rule,
        (Step(sentences(rule, result), _after(part, taking, spots.CENTRE)),),
        differing(
            count,
            [WrongAnswer(mistakes.LEAVES_REST, len(part.game.centre), left)] * (taking.factory is not None),
        ),
    )


def falls(position: str, move: str) -> Question:
    part, taking, seat = _taking(position, move)
    preview, board = part.game.preview(taking), part.game.boards[seat]
    fallen = preview.on_floor
    others = [line for line in board.open_lines(taking.colour) if taking.line not in (None, line)]
    room = sum(line + 1 - len(board.lines[line]) for line in others)
    spilt = Scene(
        part, move_overlays(taking, seat)._replace(wrong=tuple(spots.line(n, seat) for n in others))
    )
    spare = fallen + preview.to_lid
    wrong_answers = [
        WrongAnswer(mistakes.SPILLS_OVER, min(fallen, max(0, spare - room)), spilt),
        WrongAnswer(
            mistakes.ENDLESS_FLOOR, spare, Scene(part, Overlays(highlight=(spots.line(None, seat),)))
        ),
    ]
    caption = _(
        "You take {tiles}. On the line: {line}. On the floor: {floor}.",
        tiles=tiles_name(taking.colour, preview.taken),
        line=preview.on_line,
        floor=fallen,
    )
    if preview.to_lid:
        caption = sentences(
            caption,
            ngettext(
                "The floor is then full, so {n} tile goes straight to the lid.",
                "The floor is then full, so {n} tiles go straight to the lid.",
                preview.to_lid,
            ),
        )
    return Question(
        sentences(_intent(taking), _("How many of these tiles land on your floor?")),
        Scene(part, move_overlays(taking, seat)),
        fallen,
        _("Fill the line's free spaces. The rest go on the floor, as far as it has room."),
        (Step(caption, _after(part, taking, spots.line(None, seat))),),
        differing(fallen, wrong_answers),
    )


def lines(position: str, move: str) -> Question:
    """`move` needs only a source and a colour, like 3R."""
    part, taking, seat = _taking(position, tidy(move).replace(" ", "")[:2] + "F")
    part = part._replace(sources=(taking.factory,))
    board, colour = part.game.boards[seat], taking.colour
    tiles, allowed = spots.tiles(taking.factory, colour), board.open_lines(colour)
    rules = [closed_by(line, board.lines[line], board.wall.row(line), colour) for line in range(SIZE)]

    def named(some: Iterable[int]) -> tuple[str, ...]:
        return tuple(spots.line(line, seat) for line in sorted(some))

    def on_wall(line: int) -> tuple[str, ...]:
        row = board.wall.row(line)
        return (spots.square(line, row.index(colour), seat),) if colour in row else ()

    walled = [line for line in range(SIZE) if rules[line] == "wall-has-colour"]
    mixed = [line for line in range(SIZE) if rules[line] == "line-colour" and not on_wall(line)]
    begun = [line for line in allowed if board.lines[line]]
    blockers = tuple(spot for line in walled for spot in on_wall(line))
    wrong_answers = [
        WrongAnswer(mistake, keys(*named(chosen)), Scene(part, marks))
        for mistake, chosen, marks in (
            (mistakes.IGNORES_WALL, [*allowed, *walled], Overlays(blockers, wrong=named(walled))),
            (mistakes.MIXES_COLOURS, [*allowed, *mixed], Overlays(wrong=named(mixed))),
            (mistakes.ONE_LINE_A_COLOUR, begun or allowed, Overlays(named(allowed))),
        )
    ]
    working = [
        Step(
            _why_closed(rule, line, colour),
            Scene(part, Overlays((tiles, *on_wall(line)), wrong=named([line]))),
        )
        for line, rule in enumerate(rules)
        if rule
    ]
    if allowed:
        caption = ngettext(
            "Only line {lines} can take {colour}. The floor is always allowed too.",
            "Lines {lines} can take {colour}. The floor is always allowed too.",
            len(allowed),
            lines=both(line + 1 for line in allowed),
            colour=colour_name(colour),
        )
    else:
        caption = _("No line can take {colour}, so it must go on the floor.", colour=colour_name(colour))
    working.append(Step(caption, Scene(part, Overlays(highlight=(tiles, *named(allowed))))))
    return Question(
        _(
            "You take the {colour} tiles. Which lines could they go on?",
            colour=colour_name(colour),
        ),
        Scene(part, Overlays(highlight=(tiles,))),
        keys(*named(allowed)),
        _("Ask of each line: is it full, does it hold another colour, does its wall row have this colour?"),
        tuple(working),
        differing(keys(*named(allowed)), wrong_answers),
        tuple(Choice(spots.line(line, seat), words.line_name(line), on_board=True) for line in range(SIZE)),
        many=True,
    )


def _why_closed(rule: str, line: int, colour: str) -> str:
    if rule == "line-full":
        return _("Line {line} is full.", line=line + 1)
    if rule == "line-colour":
        return _("Line {line} holds another colour.", line=line + 1)
    return _(
        "Wall row {line} already has {colour}, so line {line} cannot take it.",
        line=line + 1,
        colour=colour_name(colour),
    )


def _before_deal(position: str) -> tuple[Game, Game]:
    game = Game.parse(f"phase=deal {position}")
    return game, game.with_dealer(manual=False)


def _factories(game: Game) -> Scene:
    return Scene(AzulPart(game, tuple(range(len(game.factories))), ()))


def deal(position: str) -> Question:
    game, dealt = _before_deal(position)
    count = len("".join(dealt.factories))
    caption = _(
        "There are {factories} factories, with room for {size} tiles on each. They get {count} in all.",
        factories=len(game.factories),
        size=FACTORY_SIZE,
        count=count,
    )
    return Question(
        _("A round begins for {players} players. How many tiles go on the factories?", players=game.players),
        _factories(game),
        count,
        _("Count the factories. Each gets {size} tiles.", size=FACTORY_SIZE),
        (Step(caption, _factories(dealt)),),
    )


def refill(position: str) -> Question:
    game, dealt = _before_deal(position)
    bag, count = len(game.bag), len("".join(dealt.factories))
    if bag >= count:
        raise InvalidInput(
            _("The bag has enough tiles for this deal, so the lid is not poured. Give it fewer.")
        )
    rng = Random(seed_from(position))
    drawn = "".join([*shuffled(game.bag, rng), *shuffled(game.lid, rng)])

    def filled(tiles: str) -> Scene:
        each = [
            sorted(tiles[n * FACTORY_SIZE :][:FACTORY_SIZE], key=COLOURS.index)
            for n in range(len(game.factories))
        ]
        return _factories(game._replace(factories=tuple(Factory("".join(some)) for some in each)))

    return Question(
        _(
            "The bag has {bag} tiles and the lid {lid}. To fill these factories, "
            "how many do you draw after pouring in the lid?",
            bag=bag,
            lid=len(game.lid),
        ),
        _factories(game),
        count - bag,
        _("Work out how many tiles the factories need. The bag's own tiles come out first."),
        (
            Step(_("First draw all {bag} tiles from the bag.", bag=bag), filled(drawn[:bag])),
            Step(
                _(
                    "The bag gave {bag}. Only then is the lid poured in, for the other {count}.",
                    bag=bag,
                    count=count - bag,
                ),
                filled(drawn),
            ),
        ),
        differing(count - bag, [WrongAnswer(mistakes.LID_FIRST, count, _factories(dealt))]),
    )


def winner(position: str) -> Question:
    game = Game.parse(position)
    result = game.result
    if result is None:
        raise InvalidInput(_("This game is not over. Complete a wall row, and leave no tiles on offer."))
    seats = range(game.players)
    names, rows = [player_name(seat) for seat in seats], [len(bonus.rows) for bonus in result.bonuses]
    # Shown as a game in progress, so that the boards carry their scores without the bonuses.
    part = AzulPart(game._replace(phase="deal"), (), tuple(seats))
    totals = Overlays(
        labels=tuple((of_seat(seat, spots.SCORE), f"= {result.scores[seat]}") for seat in seats)
    )
    marks = [spots.bonus_overlays(game.boards[seat].wall, result.bonuses[seat], seat) for seat in seats]
    framed = Overlays(runs=tuple(run for seat in seats for run in marks[seat].runs[: rows[seat]]))
    working = [
        Step(
            paragraphs(
                words.describe_bonus(result.bonuses[seat]),
                _("{player} ends on {score}.", player=names[seat], score=result.scores[seat]),
            ),
            Scene(part, marks[seat]._replace(labels=totals.labels[: seat + 1])),
        )
        for seat in seats
    ]
    working.append(Step(words.describe_winners(result, names), Scene(part, totals.plus(framed))))
    before = [board.score for board in game.boards]
    wrong_answers = [
        WrongAnswer(mistakes.NO_BONUSES, keys(*rank_players(before, rows)[1]), Scene(part, framed)),
        WrongAnswer(
            mistakes.ROWS_FIRST, keys(*rank_players(rows, result.scores)[1]), Scene(part, totals.plus(framed))
        ),
        WrongAnswer(mistakes.NO_TIE_BREAK, keys(*result.tied), Scene(part, totals.plus(framed))),
    ]
    return Question(
        _("The game is over. Add the bonuses to these scores. Who wins?"),
        Scene(part),
        keys(*result.winners),
        _("Add each player's bonuses. If the top scores are equal, count complete rows."),
        tuple(working),
        differing(keys(*result.winners), wrong_answers),
        tuple(Choice(str(seat), names[seat]) for seat in seats),
        many=True,
    )
