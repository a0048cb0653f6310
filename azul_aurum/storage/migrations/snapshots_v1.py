"""Convert version 1 snapshots, which release 2.0 wrote, into version 2.

Version 1 used the names of that release's classes and fields, so the keys read here can never change.
docs/stored-work.md describes version 2. Open hints, reviews and menus are left behind.
"""

import json
import zlib
from collections.abc import Callable
from pathlib import Path
from random import Random
from typing import Any

from azul_aurum.app.base import snapshots
from azul_aurum.app.base.snapshots import Data
from azul_aurum.core.chance import pick, seed_from
from azul_aurum.records.upgrading import upgrade_position

_BEGINNINGS = ('{"version":1,', '{"version": 1,')
_OPTIONS = {1: ("wall",), 3: ("overbid", "team_gold", "starting_gold")}
"""The options of Azul's set-up form and of Aurum's, by how many there were."""


def upgraded(text: str) -> str:
    """Return stored text in today's version. A store calls this as it reads, and leaves the old text in place.

    Text that cannot be upgraded comes back unchanged, so that its reader refuses it and has it set aside.
    """
    if not text.startswith(_BEGINNINGS):
        return text
    try:
        stored = json.loads(text)
        if "now" in stored:
            return snapshots.write(_work(stored))
        body = _body(stored)
        return snapshots.write(_learner(body["state"])) if body["kind"] == "Learner" else text
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
        return text


def _body(snapshot: Data) -> Data:
    """Return what a version 1 snapshot holds, after checking its checksum."""
    body: Data = snapshot["body"]
    if snapshot["check"] != zlib.crc32(json.dumps(body, separators=(",", ":")).encode()):
        raise ValueError("damaged")
    return body


def _learner(state: Data) -> Data:
    """Return the learner as format 1 of a learner's file has them, with their missed wins."""
    return {"format": 1, **_renamed(state, "id", "name", "answers", "weighed", "missed", steps="visits")}


def _work(stored: Data) -> Data:
    before = _widget(stored["before"]) if stored["before"] else None
    work = {
        "variant": None,
        "owner": stored.get("owner", ""),
        "now": _widget(stored["now"]),
        "before": before,
    }
    return {"work": [work]}


def _widget(text: str) -> Data:
    body = _body(json.loads(text))
    state = body["state"]
    games = [{"format": 1, **game} for game in body["games"]]
    match body["kind"]:
        case "AnalysisState":
            inner = state["coached"]["game"]
            shown = _replay(inner, games) if "stop" in inner else _table(inner, games)
            return {**shown, "analysis": state["lab"] and _position_lab(state["lab"], games)}
        case "PositionState":
            return _position_lab(state, games)
        case "KeeperState":
            return _score_keeper(state, body["sheets"])
        case kind:
            return _OTHER_KINDS[kind](state)


def _renamed(state: Data, *same: str, **old_names: str) -> Data:
    """Return some of a state's fields. Each keyword is a field's new name, and its value is the old one."""
    return {name: state[name] for name in same} | {new: state[old] for new, old in old_names.items()}


def _history(history: Data, step: Callable[[Any], object]) -> Data:
    undo, redo = ([step(each) for each in history[side]] for side in ("past", "future"))
    return {"now": step(history["now"]), "undo": undo, "redo": redo}


def _record(record: list[object]) -> Data:
    return dict(zip(("game", "length", "names", "seats"), record, strict=True))


def _table(state: Data, games: list[Data]) -> Data:
    def moment(old: Data) -> Data:
        return (
            _record(old["record"]) | _renamed(old, "pauses", ask_about_bids="asking") | {"bid_requests": []}
        )

    return {
        "kind": "table",
        "games": games,
        "history": _history(state["history"], moment),
        "form": state["form"] and _form(state["form"]),
        **_renamed(state, "next_seed", "pace", "open_hands", bot_seed="seed", bot_move="coming"),
        **_renamed(state, bots_paused="held", typed_deal="deal"),
    }


def _form(form: Data) -> Data:
    return {
        **_renamed(form, "players", "names", "seats", "manual", first_player="first"),
        "rules": dict(zip(_OPTIONS[len(form["rules"])], form["rules"], strict=True)),
        "opening": form["opening"] and _record(form["opening"]),
    }


def _replay(state: Data, games: list[Data]) -> Data:
    return {"kind": "replay", "games": games, "record": _record(state["record"]), "move": state["stop"]}


def _position_lab(state: Data, games: list[Data]) -> Data:
    return {
        "kind": "position lab",
        "history": _history(state["history"], upgrade_position),
        **_renamed(state, "view", "part", odds_question="asked", scoring_number="scoring"),
        "scoring_lab": state["lab"] and _scoring_lab(state["lab"]),
        "table": state["play"] and _table(state["play"]["game"], games),
    }


def _scoring_lab(state: Data) -> Data:
    """Convert a board, round or trick lab. Inside a position lab, only their fields tell them apart."""
    lab = {"history": _history(state["history"], str), "view": state["view"]}
    if "brush" in state:
        return {"kind": "board lab", **lab, **_renamed(state, "brush", "pinned", "rounds", "claim")}
    if "side" in state:
        return {"kind": "round lab", **lab, **_renamed(state, "side", "gold")}
    return {"kind": "trick lab", **lab}


def _score_keeper(state: Data, sheets: list[str]) -> Data:
    def page(old: Data) -> Data:
        unfinished = json.loads(old["draft"]) if old["draft"] else None
        return _renamed(old, "sheet", "open_round", "day", number="game") | {"unfinished_round": unfinished}

    return {
        "kind": "score keeper",
        "sheets": [json.loads(sheet) for sheet in sheets],
        "history": _history(state["history"], page),
        "past_games": [page(each) for each in state["past"]],
        "names": state["names"],
    }


def _attempt(attempt: Data) -> Data:
    return _renamed(attempt, "picked", "given", "hints", mistake_shown="other", working_step="step")


def _asked(asked: list[str]) -> Data:
    return dict(zip(("kind", "position", "move"), asked, strict=True))


def _question(attempt: Data, others: list[list[str]]) -> Data:
    return {"kind": "question", "attempt": _attempt(attempt), "asked_instead": list(map(_asked, others))}


def _challenge(state: Data) -> Data:
    return {
        "kind": "challenge",
        "rules": {"team_gold": "bid"},  # The only partner rule that exercises allowed. Azul takes no notice.
        "history": _history(state["history"], list),
        "attempt": _attempt(state["attempt"]),
        **_renamed(state, "hints", pauses="stops", working_step="step"),
    }


def _drill(state: Data) -> Data:
    return {
        "kind": "drill",
        "question": _asked(state["asked"]),
        "attempt": _attempt(state["attempt"]),
        **_renamed(state, "seed", "number", "first_try", "streak", "answers", "page", "mistake", "ended"),
        **_renamed(state, best_streak="best", correction_step="step", mistakes_told="told"),
    }


def _ready_check(state: Data) -> Data:
    """Convert a ready check, and work out which question was on show.

    Version 1 stored only a seed, which picked the question from the lists in `ready_questions_v1.json`. It did not
    name the game, so the question is worked out for both.
    """
    progress, asked = _renamed(state, "seed", "number", "right"), {}
    for game, ideas in json.loads(Path(__file__).with_name("ready_questions_v1.json").read_bytes()).items():
        if state["number"] < len(ideas):
            idea = ideas[state["number"]]
            position, move = pick(idea["positions"], Random(seed_from(idea["topic"], state["seed"], 0)))
            asked[game] = {"kind": idea["kind"], "position": position, "move": move}
    return {"kind": "ready check", **progress, "asked": asked, "attempt": _attempt(state["attempt"])}


def _puzzles(state: Data) -> Data:
    puzzle = state["puzzle"] and {
        "position": upgrade_position(state["puzzle"]["position"]),
        "missed_move": state["puzzle"]["missed"],
        **_renamed(state["puzzle"]["findings"], "leads", "exact", "lines"),
    }
    return {
        "kind": "puzzles",
        "puzzle": puzzle,
        **_renamed(state, "level", "seed", "number", "looking", "solved", first_try="clean"),
        **_renamed(state["retry"], "tried", answer_shown="answered"),
    }


def _odds(state: Data) -> Data:
    tally = _renamed(state["tally"], "tries", "hits", "shares")
    progress = _renamed(state, "seed", "guess", "running", answer_shown="revealed")
    return {"kind": "odds", **progress, **tally, "working": False, "typed": "", "given": None}


def _result(result: Data | None) -> Data | None:
    return result and _renamed(result, "game", "names", "cancelled", games="outcomes")


def _match(state: Data) -> Data:
    settings = _renamed(state, "seed", "games", "running", bots="sides")
    return {"kind": "match", **settings, "result": _result(state["result"])}


def _editor(state: Data) -> Data:
    trial, run = state["trial"], None
    if state["running"]:
        run = {"result": None, "printed": list[str]()}
    elif trial and not trial["problem"]:
        run = {"result": _result(trial["result"]), "printed": trial["printed"]}  # type: ignore[dict-item]
    settings = _renamed(state, "game", "seed", "opponent", "games")
    return {"kind": "bot editor", **settings, "code": dict(state["written"]), "last_run": run}


def _worksheet_form(state: Data) -> Data:
    plan = _renamed(state["plan"], "game", "topics", "versions", "paper", "seed", questions="length")
    return {"kind": "worksheet form", **plan, **_renamed(state, "next_seed", untouched="example")}


_OTHER_KINDS: dict[str, Callable[[Any], Data]] = {
    "int": lambda step: {"kind": "walk", "step": step},
    "Attempt": lambda attempt: _question(attempt, []),
    "PolledState": lambda state: _question(state["attempt"], state["poll"]["others"]),
    "ChallengeState": _challenge,
    "DrillState": _drill,
    "ReadyState": _ready_check,
    "PuzzlesState": _puzzles,
    "OddsState": _odds,
    "BoardState": _scoring_lab,
    "TrickState": _scoring_lab,
    "RoundState": _scoring_lab,
    "RulesState": lambda state: {"kind": "rule search", **_renamed(state, "question", "rule")},
    "MatchState": _match,
    "EditorState": _editor,
    "WorksheetState": _worksheet_form,
}
