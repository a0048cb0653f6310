"""The score keeper's page for entering one round, a side at a time. A change to a finished round counts at once."""

import json
from dataclasses import replace
from datetime import date
from functools import partial

from azul_aurum.app.base.controls import Button
from azul_aurum.app.base.screen import Rows, Screen, Spots
from azul_aurum.app.labs.keeper.pads import PADS
from azul_aurum.app.labs.keeper.state import KeeperState, ScoredGame
from azul_aurum.app.play.scores import score_table
from azul_aurum.core.errors import InvalidInput
from azul_aurum.core.language import N_, _, sentences
from azul_aurum.core.overlays import split_seat
from azul_aurum.draw.lab_parts import TAB
from azul_aurum.draw.layout import Panel, Picture
from azul_aurum.records import ScoreSheet
from azul_aurum.teach.lab.standings import standings

_DROPPED = N_("What was entered from round {number} on no longer fits, and was removed. Undo brings it back.")
_SKIPPED = N_(
    "A colour was skipped, because round {number} has it. To use it here, correct that round first."
)


def entry_page(state: KeeperState, side: int) -> Screen:
    game = state.game
    sheet, index, pad = game.sheet_with_draft(), game.open_round, PADS[game.sheet.name]
    is_last_side = side == len(sheet.sides) - 1
    doubt = pad.doubt(sheet.entries[index]) if not game.is_at_draft or (game.draft and is_last_side) else ""
    picture = Picture([[Panel("pad", pad.draw(sheet, index, side, is_finished=not game.is_at_draft))]])
    if game.is_at_draft:
        status = _("Round {number}", number=index + 1)
        main = _finish_button(state, doubt) if is_last_side else _next_side_button(state, side + 1)
    else:
        status = _("Correcting round {number}", number=index + 1)
        main = Button("scores", _("Done"), primary=True, on_click=partial(show_scores, state))
    return Screen(
        picture,
        status=status,
        message=sentences(doubt, pad.describe(sheet, index, side)),
        sheet=score_table(standings(game.sheet)),
        spots=Spots(frozenset(picture.spots), partial(_choose_spot, state)),
        rows=Rows(actions=(main,)),
    )


def show_scores(state: KeeperState) -> KeeperState:
    return state.looking_at(state.game.at_scores())


def _open_side(state: KeeperState, side: int) -> KeeperState:
    return state.looking_at(replace(state.game, open_side=side))


def _next_side_button(state: KeeperState, side: int) -> Button:
    sheet = state.game.sheet
    label = _("Next team") if len(sheet.sides) < sheet.players else _("Next player")
    return Button("next side", label, primary=True, on_click=partial(_open_side, state, side))


def _finish_button(state: KeeperState, doubt: str) -> Button:
    game = state.game

    def finish() -> KeeperState:
        day = game.day or date.today().isoformat()
        return state.after_step(replace(game, sheet=game.sheet_with_draft(), draft="", day=day).at_scores())

    label = _("Finish it anyway") if doubt else _("Finish round")
    return Button("finish", label, bool(game.draft), primary=True, on_click=finish)


def _choose_spot(state: KeeperState, spot: str) -> KeeperState:
    """Open a side's tab, or make the first of the spot's possible changes that the whole sheet allows."""
    side, part = split_seat(spot)
    if part == TAB:
        return _open_side(state, side or 0)
    game, index = state.game, state.game.open_round
    whole = game.sheet_with_draft()
    so_far = whole.with_rounds(whole.written()[: index + 1])
    later_rounds = game.sheet.written()[index + 1 :] + ([json.loads(game.draft)] if game.draft else [])
    clash, refusal = 0, None
    for entries in PADS[whole.name].changes(so_far, index, spot):
        try:
            rounds = so_far.with_entries(entries, index).written()
        except InvalidInput as error:
            refusal = refusal or error
            continue
        if game.is_at_draft:
            return state.after_step(replace(game, draft=json.dumps(rounds[index])))
        rounds += later_rounds
        refused = _first_refused_round(whole, rounds)
        if not refused:
            notice = _SKIPPED if clash else ""
            return replace(state.after_step(_with_rounds(game, rounds)), notice=notice, notice_round=clash)
        if refused > game.latest_round + 1:
            # A round past the game's end cannot be opened and changed, so it gives way.
            shorter = _with_rounds(replace(game, draft=""), rounds[: refused - 1])
            return replace(state.after_step(shorter), notice=_DROPPED, notice_round=refused)
        clash = clash or refused
    if refusal and not clash:
        raise refusal
    raise InvalidInput(_("That does not fit with round {number}. Correct that round first.", number=clash))


def _with_rounds(game: ScoredGame, rounds: list[list[dict[str, object]]]) -> ScoredGame:
    """Return the game with its finished rounds corrected. `rounds` may end with the draft, which is left out."""
    return game.corrected(game.sheet_with_draft().with_rounds(rounds[: len(game.sheet.entries)]))


def _first_refused_round(sheet: ScoreSheet, rounds: list[list[dict[str, object]]]) -> int:
    """Return the number of the first round that the sheet would refuse, or 0 if it takes them all."""
    for count in range(1, len(rounds) + 1):
        try:
            sheet.with_rounds(rounds[:count])
        except InvalidInput:
            return count
    return 0
