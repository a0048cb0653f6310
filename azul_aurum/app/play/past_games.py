"""The list of finished games, with the player's record against each bot and the cause that has cost them most."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial

from azul_aurum.app.base.abilities import Outcome
from azul_aurum.app.base.actions import Open
from azul_aurum.app.base.controller import Controller
from azul_aurum.app.base.controls import Button, Row, Switch, tool
from azul_aurum.app.base.dialogs import confirm
from azul_aurum.app.base.past_games import MOST_GAMES, PastGame, PastGames
from azul_aurum.app.base.screen import Rows, Screen, Sheet
from azul_aurum.app.course import contents
from azul_aurum.app.play.names import seat_names
from azul_aurum.app.play.position_links import LAB_LINK, AnalysisLab, open_position
from azul_aurum.app.play.replay import ReplayView
from azul_aurum.app.play.review import ReviewController
from azul_aurum.app.play.setup import player_labels
from azul_aurum.core.language import _, both, labelled, listed, paragraphs, pgettext, sentences
from azul_aurum.draw.covers import cover_panel
from azul_aurum.draw.layout import Picture
from azul_aurum.records.games import AZUL, GAMES, GameKind
from azul_aurum.records.loading import as_game, from_bytes
from azul_aurum.records.record import PERSON
from azul_aurum.teach.coach.games import coach_for

_ON_A_PAGE = 3


@dataclass(frozen=True)
class PastGamesState:
    kept: PastGames
    page: int = 0
    is_deleting: bool = False
    """Whether each game has a Delete button, in place of Review."""
    last_deleted: str = ""


class PastGamesController(Controller[PastGamesState]):
    """Lists the past games of one `game`, or of both."""

    layout = "setup"
    stored = False

    def __init__(self, game: str | None, lab: Callable[[GameKind], AnalysisLab]) -> None:
        super().__init__(PastGamesState(PastGames()))
        self._game, self._lab = game, lab

    def with_past_games(self, state: PastGamesState, games: PastGames) -> PastGamesState:
        return replace(state, kept=games)

    def opened(self, state: PastGamesState, content: bytes) -> Open:
        """Open a link that came from a past game's replay or review. The game is not added to the list."""
        if not content.startswith(LAB_LINK):
            return Open(ReplayView(as_game(from_bytes(content)), self._lab))
        return open_position(self._lab, GAMES[self._game] if self._game else AZUL, content)

    def outcome(self, before: PastGamesState, state: PastGamesState) -> Outcome:
        is_new = state.last_deleted != before.last_deleted
        return Outcome(level="", deleted_game=state.last_deleted if is_new else "")

    def show(self, state: PastGamesState) -> Screen:
        games = [each for each in state.kept.games if self._game in (None, each.game)]
        if not games:
            message = _("No games yet. Each game that you finish is kept here, to replay and review.")
            cover = Picture(
                [[cover_panel(kind) for name, kind in GAMES.items() if self._game in (None, name)]]
            )
            return Screen(cover, status=_("Past games"), message=sentences(message, _room_left(state.kept)))
        page = min(state.page, (len(games) - 1) // _ON_A_PAGE)
        shown = games[page * _ON_A_PAGE :][:_ON_A_PAGE]
        paging = (
            tool("newer", _("Newer"), page > 0, on_click=lambda: replace(state, page=page - 1)),
            tool("older", _("Older"), games[-1] not in shown, on_click=lambda: replace(state, page=page + 1)),
        )
        deleting = Switch(
            "deleting",
            _("Delete games"),
            value=state.is_deleting,
            on_change=lambda is_on: replace(state, is_deleting=is_on),
        )
        advice, practise = _costliest_cause(games)
        return Screen(
            status=_("Past games"),
            message=_room_left(state.kept) or advice,
            sheet=_record_against_bots(games),
            rows=Rows(
                answers=tuple(button for each in shown for button in self._buttons(state, each)),
                tools=paging if len(games) > _ON_A_PAGE else (),
                actions=practise,
                more=(deleting,),
            ),
        )

    def _buttons(self, state: PastGamesState, game: PastGame) -> Row:
        """Return a game's line of the list: a button that replays it, and one that reviews or deletes it."""
        replay = Button(
            f"replay {game.id}",
            _describe(game),
            on_click=lambda: Open(ReplayView(game.record(), self._lab)),
            style="list-item",
        )
        if state.is_deleting:
            return replay, Button(
                f"delete {game.id}", _("Delete"), on_click=partial(_ask_to_delete, state, game)
            )
        seat = game.seats.index(PERSON) if game.seat is None else game.seat
        review = Button(
            f"review {game.id}", _("Review"), on_click=lambda: Open(ReviewController(game.record(), seat))
        )
        return replay, review


def _ask_to_delete(state: PastGamesState, game: PastGame) -> Open:
    def delete() -> PastGamesState:
        return replace(state, last_deleted=game.id)

    return confirm(_("Delete this game?"), _describe(game), _("Delete"), delete)


def _room_left(kept: PastGames) -> str:
    if not kept.is_full:
        return ""
    return _(
        "The list is full, with {most} games. Delete some, so that new ones can be kept.", most=MOST_GAMES
    )


def _describe(game: PastGame) -> str:
    """Say when a game was played, who won it, and each side's score."""
    names, sides = seat_names(game.given_names, game.seats), GAMES[game.game].sides[len(game.seats)]
    if game.seat is None:
        result = _("Won by {winners}", winners=both(names[seat] for seat in game.winners))
    else:
        result = _("You won") if game.seat in game.winners else _("You lost")
    scores = (labelled(both(names[seat] for seat in side), game.scores[side[0]]) for side in sides)
    return paragraphs(f"{result} · {_(GAMES[game.game].title)} · {game.day}", listed(scores))


def _record_against_bots(games: list[PastGame]) -> Sheet | None:
    """Return the wins and losses against each bot. A game counts once for each kind of bot among the rivals."""
    results = Counter[tuple[str, str, bool]]()
    for game in games:
        if game.seat is not None:
            own_side = next(side for side in GAMES[game.game].sides[len(game.seats)] if game.seat in side)
            rivals = {who for seat, who in enumerate(game.seats) if seat not in own_side} - {PERSON}
            results.update((game.game, bot, game.seat in game.winners) for bot in rivals)
    labels, has_both_games = player_labels(), len({each.game for each in games}) > 1
    rows = []
    for name, bot in sorted({key[:2] for key in results}):
        label = (
            labelled(_(GAMES[name].title), labels.get(bot, bot)) if has_both_games else labels.get(bot, bot)
        )
        rows.append((label, str(results[name, bot, True]), str(results[name, bot, False])))
    header = _("Against"), pgettext("games", "Won"), pgettext("games", "Lost")
    return Sheet(header, tuple(rows)) if rows else None


def _costliest_cause(games: list[PastGame]) -> tuple[str, Row]:
    """Return a sentence that names what has cost most in the reviewed games, and a link that practises it."""
    costs = Counter[tuple[str, str]]()
    for game in games:
        costs.update({(game.game, kind): points for kind, points in (game.costs or {}).items()})
    if not costs:
        return _("Choose a game to replay it. Review some, and the coach will say what costs you most."), ()
    [((name, key), points)] = costs.most_common(1)
    kind = coach_for(name).kinds[key]
    said = _("What has cost you most: {cause} (about {points} points).", cause=_(kind.title), points=points)
    return said, (
        replace(contents.link("practise", kind.lesson, kind.step, _("Practise this")), primary=True),
    )
