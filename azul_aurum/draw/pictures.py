"""One function that draws anything."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace

from azul_aurum import aurum, azul
from azul_aurum.aurum.tricks import Trick
from azul_aurum.azul import spots
from azul_aurum.azul.scoring import TileScore
from azul_aurum.bots.results import MatchResult
from azul_aurum.core.errors import InvalidInput, refusing_at
from azul_aurum.core.language import _, get_language
from azul_aurum.core.overlays import NO_OVERLAYS, Overlays, Pairs, Scene
from azul_aurum.core.text import instance_of, quoted, tidy, with_nearest
from azul_aurum.draw import parts, standings
from azul_aurum.draw.aurum import real_table as aurum_pieces
from azul_aurum.draw.aurum import table as aurum_table
from azul_aurum.draw.aurum.cards import card_sketch
from azul_aurum.draw.aurum.trick import trick_sketch
from azul_aurum.draw.azul import real_table as azul_pieces
from azul_aurum.draw.azul import table as azul_table
from azul_aurum.draw.azul.board import board_sketch, wall_sketch
from azul_aurum.draw.azul.shading import shaded
from azul_aurum.draw.layout import Panel, Picture
from azul_aurum.draw.matches import match_panel
from azul_aurum.draw.odds import odds_panel, source_rows
from azul_aurum.draw.review import review_picture
from azul_aurum.records import Record, ScoreSheet
from azul_aurum.records.games import check_names, shown_names
from azul_aurum.teach.coach.review import Review
from azul_aurum.teach.exercises.subjects import (
    AurumTable,
    AzulPart,
    BoxContents,
    CardGroups,
    Nothing,
    RealTable,
)
from azul_aurum.teach.lab.standings import standings as read_standings
from azul_aurum.teach.odds.marking import OddsSource
from azul_aurum.teach.odds.model import Odds


def picture(
    subject: object,
    *,
    highlight: str | Iterable[str] = (),
    wrong: str | Iterable[str] = (),
    runs: TileScore | Iterable[tuple[str, str]] = (),
    arrows: Iterable[tuple[str, str]] = (),
    labels: Mapping[str, object] | None = None,
    names: Sequence[str] | None = None,
    shade: Iterable[Iterable[float | None]] | None = None,
) -> Picture:
    """Draw a `subject`: a game, view, record, board, wall, factory, trick or cards.

    A match result, a score sheet, odds and a review are drawn as charts.

    Marks go on spots, such as "line 1", "wall 2,3", "3R" or "C7". A picture's own are in its `spots`.
    `highlight` and `wrong` are a spot or a list, `arrows` pairs of spots, and `labels` a text for each spot.
    `runs` is pairs of spots, or a tile from `azul.score_tile`. `names` has one for each player.
    `shade` is 5 rows of 5 numbers to colour a wall or board by, as lists or an array. None or NaN skips a square.

    >>> draw.picture(azul.Board.parse("lines=W/./././."), arrows=[("line 1", "wall 1,5")], labels={"score": "+1"})
    <Picture ...>
    """
    if isinstance(subject, Record):
        subject, names = subject.game, names or subject.names
    scene = subject if isinstance(subject, Scene) else Scene(subject)
    known = {_key(spot): spot for spot in scene_picture(scene, names).spots}

    def find(spot: object) -> str:
        if _key(spot) not in known:
            problem = _(
                "This picture has no spot {spot}. It has, for example, {examples}.",
                spot=quoted(spot),
                examples=" / ".join(sorted(known.values())[:: len(known) // 4 + 1]) or _("none"),
            )
            raise InvalidInput(with_nearest(problem, spot, known.values()))
        return known[_key(spot)]

    overlays = scene.overlays
    if isinstance(runs, TileScore):
        overlays, runs = overlays.plus(spots.tile_overlays(runs, getattr(scene.subject, "to_move", None))), ()
    if labels and not isinstance(labels, Mapping):
        raise InvalidInput(
            _("Labels pair each spot with its text, like {example}.", example='labels={"line 1": "+2"}')
        )
    asked = Overlays(
        tuple(map(find, _each(highlight))),
        tuple(map(find, _each(wrong))),
        _pairs(runs, find),
        _pairs(arrows, find),
        tuple((find(spot), str(text)) for spot, text in (labels or {}).items()),
    )
    overlays = overlays.plus(asked)
    rows = panel_rows(scene.subject, names, overlays)
    if shade is not None:
        with refusing_at("shade"):
            wall = scene.subject.wall if isinstance(scene.subject, azul.Board) else scene.subject
            instance_of(wall, azul.Wall, "azul.Wall / azul.Board")
            rows = [[panel._replace(sketch=shaded(panel.sketch, wall, shade)) for panel in rows[0]]]
    return Picture(rows, overlays)


def score_chart(game: Record | ScoreSheet) -> Picture:
    """Chart a `game`, which is a record or a score sheet: Azul's running scores, or Aurum's points by round.

    >>> [record] = bots.play_games("azul", ["greedy", "random"], games=1)
    >>> draw.score_chart(record).alt
    'Chart: Score after each round. Player 1: 0 at 0, ...'
    """
    if not isinstance(game, ScoreSheet):
        instance_of(game, Record, "Record / ScoreSheet")
    return Picture([[standings.score_chart(read_standings(game), None)]])


def _each(given: object) -> list[object]:
    """Return what was given as a list. One thing stands for a list of one, and None for an empty list."""
    if isinstance(given, Iterable) and not isinstance(given, str | aurum.Card):
        return list(given)
    return [] if given is None else [given]


def _pairs(given: object, find: Callable[[object], str]) -> Pairs:
    pairs = [_each(pair) for pair in _each(given or None)]
    if any(len(pair) != 2 for pair in pairs):
        raise InvalidInput(
            _("Runs and arrows are lists of pairs of spots: where each starts and where it ends.")
        )
    return tuple((find(start), find(end)) for start, end in pairs)


def _key(spot: object) -> str:
    return "".join(tidy(str(spot)).split()).replace("CENTER", "CENTRE")


def scene_picture(scene: Scene, names: Sequence[str] | None = None, focus: int | None = None) -> Picture:
    """Draw a scene, leaving out overlays on spots that it lacks. `focus` is the seat whose board matters most."""
    return Picture(panel_rows(scene.subject, names, scene.overlays, focus), scene.overlays)


def panel_rows(
    subject: object,
    names: Sequence[str] | None = None,
    overlays: Overlays = NO_OVERLAYS,
    focus: int | None = None,
) -> list[list[Panel]]:
    """Return the rows of panels for anything that can be drawn, and refuse anything else."""
    ghosts = overlays.ghosts
    match subject:
        case azul.Game() | azul.View():
            return azul_table.table_rows(subject, _named(names, subject.players), overlays, focus)
        case azul.Board():
            return [[Panel("board", board_sketch(subject, None, (*check_names(names, 1), "")[0], ghosts))]]
        case azul.Wall():
            return [[Panel("wall", wall_sketch(subject, ghosts))]]
        case azul.Factory():
            return [[Panel("factory", azul_table.factory_sketch(subject, 0, get_language()))]]
        case aurum.Game():
            players = _named(names, subject.players)
            view = replace(subject.view(aurum_table.bottom_seat(players, focus or 0)), bids=subject.bids)
            return aurum_table.table_rows(view, players, open_hands=subject.hands, last_trick=not view.trick)
        case aurum.View():
            return aurum_table.table_rows(
                subject, _named(names, subject.players), last_trick=not subject.trick
            )
        case AurumTable():
            return aurum_table.table_rows(
                subject.view,
                subject.names,
                open_hands=subject.open_hands,
                last_trick=subject.shows_last_trick,
                compact=True,
                show_bids=subject.shows_bids,
            )
        case Trick():
            players = _named(names, len(subject.cards))
            trick = trick_sketch(subject.cards, players, subject.leader, get_language())
            return [[Panel("trick", trick)]]
        case AzulPart():
            return parts.azul_rows(subject, _named(names, subject.game.players), overlays)
        case BoxContents(game):
            return [[Panel("box", {"azul": azul_pieces, "aurum": aurum_pieces}[game].box_sketch())]]
        case RealTable(azul.Game() as new_game):
            return [[Panel("table", azul_pieces.set_up_sketch(new_game))]]
        case RealTable(aurum.Game() as new_match):
            return [[Panel("table", aurum_pieces.set_up_sketch(new_match))]]
        case Nothing():
            return []
        case CardGroups():
            return parts.card_rows(subject)
        case MatchResult():
            return [[match_panel(subject)]]
        case ScoreSheet():
            return [score_chart(subject).panels]
        case Odds():
            return [[odds_panel(subject)]]
        case OddsSource(odds):
            return source_rows(odds, None, brief=True)
        case Review():
            return [review_picture(subject).panels]
        case aurum.Card():
            return panel_rows(aurum.Cards([subject]))
        case aurum.Cards():
            return [[Panel(f"card {n}", card_sketch(card, str(card))) for n, card in enumerate(subject)]]
    raise InvalidInput(
        _(
            "Cannot draw {value}. Give a game, board, wall, factory, trick or cards; read text with parse first.",
            value=quoted(subject),
        )
    )


def _named(names: Sequence[str] | None, players: int) -> tuple[str, ...]:
    return shown_names(check_names(names, players) or ("",) * players)
