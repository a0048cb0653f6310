"""Questions on a table: taking tiles, refilling the factories and finding the winner."""

from random import Random

from azul_aurum.azul import spots, words
from azul_aurum.azul.board import closed_by, wall_has_colour_message
from azul_aurum.azul.game import Game
from azul_aurum.azul.moves import Move
from azul_aurum.azul.rules import FACTORY_SIZE, SIZE
from azul_aurum.azul.tiles import COLOURS, Factory, colour_name, tiles_name
from azul_aurum.core.chance import seed_from, shuffled
from azul_aurum.core.errors import InvalidInput
from azul_aurum.core.language import _, both, ngettext, paragraphs, player_names, sentences
from azul_aurum.core.overlays import Overlays, Scene
from azul_aurum.core.text import tidy
from azul_aurum.teach.exercises.azul.mistakes.ending import counted_rows, final_scores, lit_scores
from azul_aurum.teach.exercises.azul.mistakes.moving import Dealing, Taking, factories
from azul_aurum.teach.exercises.model import Choice, Question, Step, keys
from azul_aurum.teach.exercises.subjects import AzulPart


def before_tiling(game: Game, move: Move) -> Game:
    """Return the table straight after tiles are taken. `play` would go on to score a round's last move."""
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


def read_taking(position: str, move: str) -> Taking:
    game = Game.parse(position)
    taken = game.read_move(move)
    game.preview(str(taken))
    assert isinstance(taken, Move)
    assert game.to_move is not None
    return Taking(game, taken, game.to_move, before_tiling(game, taken))


def read_colour(position: str, move: str) -> Taking:
    """Read a position and a move that needs only a source and a colour, such as 3R."""
    return read_taking(position, tidy(move).replace(" ", "")[:2] + "F")


def _shown(taking: Taking, game: Game, marks: Overlays) -> Scene:
    sources = tuple(dict.fromkeys([taking.move.factory, None]))
    return Scene(AzulPart(game, sources, (taking.seat,), learner=taking.seat), marks)


def centre(taking: Taking) -> Question:
    count = len(taking.after.centre)
    if taking.move.factory is None:
        rule = _("You take every tile of that colour, and the other colours stay in the centre.")
    else:
        rule = _("You take every tile of that colour, and the rest of the factory slides to the centre.")
    result = ngettext("The centre now holds {n} tile.", "The centre now holds {n} tiles.", count)
    return Question(
        _(
            "You take {colour} from {source}. How many coloured tiles are then in the centre?",
            colour=colour_name(taking.move.colour),
            source=words.source_name(taking.move.factory),
        ),
        _shown(taking, taking.game, taking.marks),
        count,
        rule,
        (Step(sentences(rule, result), _shown(taking, taking.after, Overlays(highlight=(spots.CENTRE,)))),),
    )


def falls(taking: Taking) -> Question:
    preview = taking.game.preview(taking.move)
    caption = _(
        "You take {tiles}. The line gets {line}, and the floor gets {floor}.",
        tiles=tiles_name(taking.move.colour, preview.taken),
        line=preview.on_line,
        floor=preview.on_floor,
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
        _(
            "You take {colour} from {source} to {line}. How many go on your floor?",
            colour=colour_name(taking.move.colour),
            source=words.source_name(taking.move.factory),
            line=words.line_name(taking.move.line),
        ),
        _shown(taking, taking.game, taking.marks),
        preview.on_floor,
        _("Fill the line's free spaces. The rest go on the floor, until it is full."),
        (Step(caption, _shown(taking, taking.after, Overlays(highlight=taking.line_spots([None])))),),
    )


def lines(taking: Taking) -> Question:
    board, colour, seat = taking.board, taking.move.colour, taking.seat
    part = AzulPart(taking.game, (taking.move.factory,), (seat,), learner=seat)
    tiles, allowed = spots.tiles(taking.move.factory, colour), board.open_lines(colour)
    rules = [closed_by(line, board.lines[line], board.wall.row(line), colour) for line in range(SIZE)]
    working = [
        Step(
            _why_closed(rule, line, colour),
            Scene(part, Overlays((tiles, *taking.on_wall([line])), wrong=taking.line_spots([line]))),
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
    working.append(Step(caption, Scene(part, Overlays(highlight=(tiles, *taking.line_spots(allowed))))))
    return Question(
        _(
            "You take the {colour} tiles. Choose every line that they could go on.",
            colour=colour_name(colour),
        ),
        Scene(part, Overlays(highlight=(tiles,))),
        keys(*taking.line_spots(allowed)),
        _("Check each line. Is it full? Does it hold another colour? Is this colour on its wall row?"),
        tuple(working),
        choices=tuple(
            Choice(spots.line(line, seat), words.line_name(line), on_board=True) for line in range(SIZE)
        ),
        many=True,
    )


def _why_closed(rule: str, line: int, colour: str) -> str:
    if rule == "line-full":
        return _("Line {line} is full.", line=line + 1)
    if rule == "line-colour":
        return _("Line {line} holds another colour.", line=line + 1)
    return wall_has_colour_message(line, colour)


def read_deal(position: str) -> Dealing:
    game = Game.parse(f"phase=deal {position}")
    return Dealing(position, game, game.with_dealer(manual=False))


def deal(dealing: Dealing) -> Question:
    game, count = dealing.game, dealing.tiles
    caption = _(
        "There are {factories} factories, with room for {size} tiles on each. They get {count} in all.",
        factories=len(game.factories),
        size=FACTORY_SIZE,
        count=count,
    )
    return Question(
        _("A round begins for {players} players. How many tiles go on the factories?", players=game.players),
        factories(game),
        count,
        _("Count the factories. Each gets {size} tiles.", size=FACTORY_SIZE),
        (Step(caption, factories(dealing.dealt)),),
    )


def refill(dealing: Dealing) -> Question:
    game, bag, count = dealing.game, len(dealing.game.bag), dealing.tiles
    if bag >= count:
        raise InvalidInput(
            _("The bag has enough tiles for this deal, so the lid is not poured. Give it fewer.")
        )
    rng = Random(seed_from(dealing.position))
    drawn = "".join([*shuffled(game.bag, rng), *shuffled(game.lid, rng)])

    def filled(tiles: str) -> Scene:
        each = [
            sorted(tiles[n * FACTORY_SIZE :][:FACTORY_SIZE], key=COLOURS.index)
            for n in range(len(game.factories))
        ]
        return factories(game._replace(factories=tuple(Factory("".join(some)) for some in each)))

    return Question(
        _(
            "The bag has {bag} tiles, and the lid {lid}. How many of the lid's tiles go on these factories?",
            bag=bag,
            lid=len(game.lid),
        ),
        factories(game),
        count - bag,
        _("Work out how many tiles the factories need. The bag's own tiles come out first."),
        (
            Step(_("First draw all {bag} tiles from the bag.", bag=bag), filled(drawn[:bag])),
            Step(
                _(
                    "The bag gave {bag}. Now you refill it from the lid, and draw the other {count}.",
                    bag=bag,
                    count=count - bag,
                ),
                filled(drawn),
            ),
        ),
    )


def read_result(position: str) -> Game:
    game = Game.parse(position)
    if not game.is_over:
        raise InvalidInput(_("This game is not over. Complete a wall row, and leave no tiles on offer."))
    return game


def winner(game: Game) -> Question:
    result, seats, totals = game.result, range(game.players), final_scores(game)
    assert result
    names, working = player_names(game.players), []
    part = AzulPart(game, (), tuple(seats))
    for seat, (board, bonus) in enumerate(zip(game.boards, result.bonuses, strict=True)):
        _spot, total = totals.labels[seat]
        ends = _("{player} ends with a score of {score}.", player=names[seat], score=total)
        marks = spots.bonus_overlays(board.wall, bonus, seat)._replace(labels=totals.labels[: seat + 1])
        caption = paragraphs(words.describe_bonus(bonus), ends)
        working.append(Step(caption, Scene(part._replace(focus=seat), marks)))
    tie_break = counted_rows(game, result.tied if len(result.tied) > 1 else ())
    decided = totals.plus(tie_break).plus(lit_scores(result.winners))
    winning = part._replace(focus=result.winners[0])
    working.append(Step(words.describe_winners(result, names), Scene(winning, decided)))
    return Question(
        _("The game is over. Add the bonuses to these scores. Who wins?"),
        Scene(part),
        keys(*result.winners),
        _("Add each player's bonuses. If the top scores are equal, count complete rows."),
        tuple(working),
        choices=tuple(Choice(str(seat), names[seat]) for seat in seats),
        many=True,
    )
