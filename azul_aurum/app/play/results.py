"""Itemise the results of the public calls, to be shown at the end of a cell."""

from collections.abc import Iterable
from itertools import takewhile

from azul_aurum.app.base.screen import Screen, Sheet
from azul_aurum.app.play.aurum.sheet import round_sheet
from azul_aurum.app.play.games import parts_of
from azul_aurum.app.play.scores import floor_rows, score_table
from azul_aurum.aurum import scoring as aurum
from azul_aurum.aurum.tricks import Trick
from azul_aurum.aurum.words import describe_trick
from azul_aurum.azul import scoring as azul
from azul_aurum.azul import words
from azul_aurum.azul.game import Preview
from azul_aurum.azul.wall import square_name
from azul_aurum.core.errors import with_place
from azul_aurum.core.language import _, listed, paragraphs, player_name, player_names, signed
from azul_aurum.draw import picture
from azul_aurum.draw.pictures import scene_picture
from azul_aurum.records import ScoreSheet
from azul_aurum.records.record import Turn
from azul_aurum.teach.exercises.model import Question
from azul_aurum.teach.lab.aurum.round import RoundScenario, side_items
from azul_aurum.teach.lab.azul.board import BoardScenario, bonus_items
from azul_aurum.teach.lab.items import Item, is_blank
from azul_aurum.teach.lab.standings import standings


def itemised(result: object) -> Screen:
    """Return a screen that explains a result, with a picture, a sheet, a message or several of them."""
    match result:
        case azul.TileScore():
            return Screen(
                message=with_place(square_name(result.row, result.column), words.describe_tile(result))
            )
        case azul.RoundScore():
            columns = tuple((tile.row, tile.column) for tile in result.tiles)
            items = BoardScenario(result.before, columns).items()
            return _items(takewhile(lambda item: item.key not in azul.Bonus._fields, items))
        case azul.Bonus():
            total = Item("total", _("Total"), result.total, is_total=True)
            return _items([*bonus_items(result), total])._replace(
                message="" if result.total else words.describe_bonus(result)
            )
        case azul.RoundResult():
            return _round(result)
        case azul.Result():
            return _ending(result)
        case Preview():
            return Screen(picture(result.board), message=words.describe_fall(result))
        case aurum.SideScore() as side:
            # The total's note is about the other edition, which only a lab shows.
            *parts, total = side_items(side, _("Total"))
            return _items([*parts, total._replace(why="")])
        case aurum.RoundResult((side,)):
            return itemised(side)
        case aurum.RoundResult(sides):
            scenario = RoundScenario(sides)
            return Screen(sheet=round_sheet(result, scenario.names), message=paragraphs(*scenario.lines()))
        case Trick():
            return Screen(picture(result), message=describe_trick(result, player_names(len(result.cards))))
        case Turn(before, move, _after):
            said = parts_of(before).replay.describe(before, move, player_name(before.to_move))
            return Screen(picture(before), message=said)
        case ScoreSheet():
            scores = standings(result)
            return Screen(sheet=score_table(scores), message=paragraphs(*result.warnings, scores.verdict()))
        case Question():
            choices = listed(choice.label for choice in result.choices)
            return Screen(scene_picture(result.scene), message=paragraphs(result.text, choices))
    return Screen(picture(result))


def _items(items: Iterable[Item]) -> Screen:
    shown = [item for item in items if not is_blank(item)]
    totals = tuple(at for at, item in enumerate(shown) if item.is_total)
    return Screen(sheet=Sheet((), tuple((item.label, item.figure, item.why) for item in shown), totals))


def _round(result: azul.RoundResult) -> Screen:
    boards = result.boards
    rows = (
        (_("Score before the round"), *(str(board.before.score) for board in boards)),
        (_("Wall"), *(" ".join(signed(tile.points) for tile in board.tiles) or "0" for board in boards)),
        *floor_rows(result),
        (_("Score after the round"), *map(str, result.scores)),
    )
    header = (_("Round {number}", number=result.round), *player_names(len(boards)))
    return Screen(sheet=Sheet(header, rows, (len(rows) - 1,)))


def _ending(result: azul.Result) -> Screen:
    names, seats = player_names(len(result.scores)), zip(result.scores, result.bonuses, strict=True)
    kinds = zip(*map(bonus_items, result.bonuses), strict=True)
    rows = (
        (_("Score after the round"), *(str(score - bonus.total) for score, bonus in seats)),
        *((items[0].label, *(item.figure for item in items)) for items in kinds),
        (_("Total"), *map(str, result.scores)),
    )
    said = paragraphs(words.describe_ending(result), words.describe_winners(result, names))
    return Screen(sheet=Sheet(("", *names), rows, (len(rows) - 1,)), message=said)
