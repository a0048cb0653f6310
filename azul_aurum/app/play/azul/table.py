"""An Azul table's screens: a turn, each round's scoring, and the end. See `parts.TableLook`."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any

from azul_aurum.app.base.controls import Button
from azul_aurum.app.base.screen import Rows, Screen, Sheet, Spots
from azul_aurum.app.play.azul import clicks
from azul_aurum.app.play.scores import floor_rows
from azul_aurum.app.play.table_state import ClickResult, TableState
from azul_aurum.azul import Game, Move, WallMove, spots, words
from azul_aurum.azul.scoring import Result, RoundResult, tile_line
from azul_aurum.azul.tiles import tiles_name
from azul_aurum.core.language import _, sentences, signed
from azul_aurum.core.overlays import Overlays, Scene, of_seat
from azul_aurum.draw.layout import Picture
from azul_aurum.draw.pictures import panel_rows, scene_picture
from azul_aurum.records import Record
from azul_aurum.teach.lab.standings import standings
from azul_aurum.teach.retelling import table_steps

DEAL_EXAMPLE = "BBYW/YYRW/BYWW/BYRW/BKKW"


def pauses(record: Record) -> int:
    before, game = record.undo().game, record.game
    return 0 if game.last_round is before.last_round else len(table_steps(before, game, record.names))


def automatic_move(state: TableState) -> None:
    return None


def position_to_choose(state: TableState) -> Game | None:
    return state.game if state.is_turn_here else None


def why_round_ended(state: TableState) -> str:
    return _("All the tiles are taken, which ends the round.")


def beats(state: TableState, move: Move | WallMove) -> tuple[float, float]:
    return (0.8, 1.0) if isinstance(move, Move) else (1.4, 0)


def move_list(state: TableState) -> list[str]:
    names = state.names
    return [words.describe_move(game, move, names[game.to_move]) for game, move, _after in state.record.turns]


def sheet(result: RoundResult, names: Sequence[str]) -> Sheet:
    boards = result.boards
    rows = (
        (_("Score before"), *(str(each.before.score) for each in boards)),
        (_("Tiles"), *(" ".join(signed(tile.points) for tile in each.tiles) or "0" for each in boards)),
        *floor_rows(result),
        (_("Total"), *map(str, result.scores)),
    )
    return Sheet(("", *names), rows, (len(rows) - 1,))


def show(state: TableState, choose: Callable[[ClickResult], Any]) -> Screen:
    game: Game = state.game
    if state.paused:
        return _scoring_step(state)
    if game.result:
        return _ending(state, game.result)
    screen, marks = _own_turn(state, choose) if state.is_turn_here else _others_turn(state)
    picture = scene_picture(Scene(game, _with_others_takes(state, marks)), state.names, _next_person(state))
    return screen._replace(picture=picture, status=_status(state, game), spots=screen.spots.drawn_in(picture))


def _others_turn(state: TableState) -> tuple[Screen, Overlays]:
    """Return the words and the marks while nobody here is to move. A click only says whose turn it is."""
    game: Game = state.game
    screen = Screen(spots=Spots(clicks.clickable(game), state.refuse_click))
    if state.bot_move:
        move = game.read_move(state.bot_move)
        message = words.describe_move(game, move, state.names[game.to_move or 0])
        return screen._replace(message=message), _marks_for_coming_move(game, move)
    news, marks = _news(state)
    return screen._replace(message=sentences(news, state.waiting_message())), marks


def _own_turn(state: TableState, choose: Callable[[ClickResult], Any]) -> tuple[Screen, Overlays]:
    """Return the prompt and the spots for the next click, and marks that show what each lit spot would do."""
    game: Game = state.game
    screen = clicks.offer(game, state.picked, state.names[game.to_move or 0]).within(choose)
    previews, spoken = _previews(game, clicks.placings(game, state.picked))
    screen = screen._replace(spots=replace(screen.spots, spoken=spoken))
    if state.picked:
        costs = _("Red numbers are points that you would lose.") if len(previews.labels) > 1 else ""
        return screen._replace(message=sentences(screen.message, costs)), previews
    news, marks = _news(state)
    return screen._replace(message=sentences(news, screen.message)), marks.plus(previews)


def _status(state: TableState, game: Game) -> str:
    """Return the top line: the round and, for someone who plays alone, their score and that of a single rival."""
    parts = [_("Round {number}", number=game.round)]
    if len(state.people_here) == 1:
        seats = range(game.players) if game.players == 2 else state.people_here
        parts += [f"{state.names[seat]} {game.scores[seat]}" for seat in seats]
    return " · ".join(parts)


def _next_person(state: TableState) -> int | None:
    """Return the seat of the next person to move. Their board stays large while the bots move."""
    game: Game = state.game
    return min(state.people_here, key=lambda seat: (seat - (game.to_move or 0)) % game.players, default=None)


def _scoring_step(state: TableState) -> Screen:
    """Return one step of the scoring of the round that has just ended."""
    steps = table_steps(state.record.undo().game, state.game, state.names)
    left = state.history.now.pauses
    at = len(steps) - left
    caption, scene = steps[at]
    focus = _next_person(state) if scene.subject.to_move is None else scene.subject.to_move
    if not at:
        last, marks = _last_move(state)
        caption, scene = sentences(last, caption), Scene(scene.subject, marks)
        # The tap that ended the round must not swap the board from under the finger.
        mover = state.record.undo().game.to_move
        focus = mover if mover in state.people_here else _next_person(state)
    actions = (
        Button("back", _("Previous"), at > 0, on_click=lambda: state.with_pauses(left + 1)),
        Button("skip", _("Skip"), on_click=lambda: state.with_pauses(0)),
        Button("next", _("Next"), primary=True, on_click=lambda: state.with_pauses(left - 1)),
    )
    return Screen(
        scene_picture(scene, state.names, focus),
        status=_status(state, scene.subject),
        message=caption,
        rows=Rows(actions=actions),
    )


def _ending(state: TableState, result: Result) -> Screen:
    """Return the final boards and scores, with who won and why."""
    focus = state.people_here[0] if len(state.people_here) == 1 else result.winners[0]
    _factories, boards = panel_rows(state.game, state.names, focus=focus)
    story = standings(state.record.with_names(state.names)).reason()
    return Screen(
        Picture([boards]),
        status=_("Game over"),
        heading=state.headline(),
        message=sentences(words.describe_ending(result), story),
        tone=state.tone_for(result.winners),
        sheet=_final_sheet(state, result),
    )


def _previews(game: Game, placings: dict[str, Move | WallMove]) -> tuple[Overlays, dict[str, str]]:
    """Return what choosing each lit spot would do, as marks on the board and as words for a screen reader."""
    marks, spoken = Overlays(), {}
    for spot, move in placings.items():
        if isinstance(move, Move):
            preview = game.preview(move)
            labels = ((spot, signed(preview.cost)),) if preview.cost else ()
            ghosts = ((spot, move.colour * preview.on_line),) if preview.on_line else ()
            marks, spoken[spot] = (
                marks.plus(Overlays(labels=labels, ghosts=ghosts)),
                words.describe_fall(preview),
            )
        else:
            step = tile_line(game.boards[game.to_move or 0], *move)
            assert step.tile
            marks = marks.plus(Overlays(ghosts=((spot, step.colour),)))
            marks = marks._replace(highlight=(spots.line(move.line, game.to_move),))
            spoken[spot] = words.describe_tile(step.tile)
    return marks, spoken


def _marks_for_coming_move(game: Game, move: Move | WallMove) -> Overlays:
    """Return marks that show which tiles a bot is about to take, and where they will go."""
    assert isinstance(move, Move)
    seat, preview = game.to_move or 0, game.preview(move)
    fallen = preview.board.floor[len(game.boards[seat].floor) :]
    ghosts = {spots.line(move.line, seat): move.colour * preview.on_line, spots.line(None, seat): fallen}
    return Overlays(highlight=clicks.path(game, move), ghosts=tuple(ghosts.items()))


def _news(state: TableState) -> tuple[str, Overlays]:
    """Return the last move in words and as marks, or say that a new round begins."""
    game = state.game
    if state.record.last_move and state.record.undo().game.round == game.round:
        return _last_move(state)
    begins = game.phase == "take" and all(game.factories) and not game.centre
    return _("Round {number} begins.", number=game.round) if begins else "", Overlays()


def _with_others_takes(state: TableState, marks: Overlays) -> Overlays:
    """Add marks for what each bot or distant player has taken this time round the table, and where it went."""
    record = state.record
    for _turn in range(min(state.game.players - 1, record.length)):
        move, record = record.last_move, record.undo()
        before: Game = record.game
        if not isinstance(move, Move) or (before.round, before.phase) != (state.game.round, state.game.phase):
            break
        if (seat := before.to_move) not in state.people_here:
            corner, tiles = of_seat(seat, spots.NAME), tiles_name(move.colour, before.preview(move).taken)
            labels = (corner, tiles), (corner, _("from {source}", source=words.source_name(move.factory)))
            marks = marks.plus(Overlays((spots.line(move.line, seat),), labels=labels))
    return marks._replace(highlight=tuple(dict.fromkeys(marks.highlight)))


def _last_move(state: TableState) -> tuple[str, Overlays]:
    """Return the last move in words, and its marks on the board."""
    before, move = state.record.undo().game, state.record.last_move
    seat = before.to_move
    if isinstance(move, Move):
        caption = words.describe_take(before, move, state.names[seat])
        return caption, Overlays(highlight=(spots.line(move.line, seat),))
    tile = tile_line(before.boards[seat], *move).tile
    assert tile
    # A person knows where they put their tile, and wants to hear what it scored.
    is_bots = seat not in state.people_here
    caption = words.describe_move(before, move, state.names[seat]) if is_bots else words.describe_tile(tile)
    return caption, spots.tile_overlays(tile, seat)


def _final_sheet(state: TableState, result: Result) -> Sheet:
    bonuses = zip(*(bonus.points for bonus in result.bonuses), strict=True)
    titles = _("Rows"), _("Columns"), _("Colours")
    rows = (
        (_("Before bonuses"), *(str(board.score) for board in state.game.boards)),
        *((title, *map(signed, points)) for title, points in zip(titles, bonuses, strict=True)),
        (_("Total"), *map(str, result.scores)),
    )
    return Sheet(("", *state.names), rows, (len(rows) - 1,))
