"""What a widget holds, as its user would find out: by looking at it, and by pressing Undo and Redo.

Release 2.0 ran this code to write `tests/data/stored_1_full/expected.json`. So the facts leave out wording, and
say nothing about how work is stored.
"""

import hashlib
import json
import re
from dataclasses import asdict

from azul_aurum import ScoreSheet, aurum, azul
from azul_aurum.app.base.controller import Event
from azul_aurum.app.base.views import CLOSE_VIEW

FIELDS = (
    "pace",
    "open hands",
    "text",
    "claim",
    "rounds",
    "code",
    "opponent",
    "game",
    "games",
    "level",
    "move",
)
FIELDS += (
    "side 0",
    "side 1",
    "side 2",
    "topics",
    "length",
    "versions",
    "paper",
    "rule question",
    "deal text",
)
FIELDS += ("form players", "form first", "form name 0", "form seat 1", "form manual", "scoring")
CLOSING = ("leave review", "overview")


def press(session, name):
    """Press a button if it is on offer, and say whether it was."""
    control = session.screen().controls().get(name)
    if not (control and control.enabled):
        return False
    session.send(Event(name))
    return True


def without_partner_rule(text):
    return re.sub(r" ?team_gold=\w+", "", text).lstrip(" ") if isinstance(text, str) else text


def described(value):
    if isinstance(value, azul.Game | aurum.Game):
        return {"position": without_partner_rule(str(value)), "rules": asdict(value.rules)}
    if isinstance(value, ScoreSheet):
        return {
            "names": value.names,
            "rules": asdict(value.rules),
            "rounds": value.written(),
            "scores": value.scores,
        }
    if isinstance(value, aurum.scoring.RoundResult):
        return value.points
    return None if value is None else str(value)


def game_so_far(record):
    return {
        "first": described(record.first),
        "moves": " ".join(f"{turn.move}," for turn in record.turns),
        "scores": record.game.scores,
        "names": record.given_names,
        "seats": record.seats,
        "seed": record.game.seed,
        "tricks": len(getattr(record.game, "tricks", ())),
    }


def on_show(session):
    while press(session, "next side"):
        pass  # The score keeper offers to finish a round after its last side.
    controller, screen = session.controller, session.screen()
    controls = screen.controls()
    if press(session, "as text"):
        controls |= session.screen().controls()
        session.send(Event(CLOSE_VIEW))
    facts = {
        "value": described(session.value),
        "fields": {
            name: without_partner_rule(controls[name].value)
            for name in FIELDS
            if hasattr(controls.get(name), "value")
        },
    }
    if screen.rules:
        # Release 2.0 had an empty search box here. It is now in the menu.
        facts["fields"].setdefault("rule question", "")
    if record := getattr(session, "record", None):
        facts["record"] = game_so_far(record)
        facts["bot is due"] = bool(session.views.work())
    if result := getattr(session, "result", None):
        facts["result"] = [
            result.games,
            [[each.name, each.wins, each.mean_score] for each in result.standings],
        ]
    if hasattr(controller, "challenge"):
        facts["moves"] = controller.state.history.now
    if screen.layout == "exercise" and not hasattr(controller, "odds"):
        facts |= {"tone": screen.tone, "counts": re.findall(r"\d+", screen.status)}
    if hasattr(controller, "odds") and "exact" in controls:
        facts["figures"] = re.findall(r"\d+", screen.message)
    if screen.layout == "keeper":
        facts["can finish"] = "finish" in controls and controls["finish"].enabled
    return facts


def presses(session, name):
    """Press a button until it runs out. Return how often that was, and a digest of all that was seen."""
    seen = []
    while press(session, name):
        facts = on_show(session)
        seen.append([facts["value"], facts.get("record"), facts.get("moves"), facts.get("can finish")])
    return [len(seen), hashlib.sha256(json.dumps(seen, sort_keys=True).encode()).hexdigest()[:12]]


def set_up_fields(session):
    """Read both pages of a table's set-up, if it is open, and close it. Release 2.0 showed it under the table."""
    fields = {}
    if "form start" in session.screen().controls():
        fields |= on_show(session)["fields"]
        press(session, "form options")
        fields |= on_show(session)["fields"]
        press(session, "form cancel")
    return fields


def facts_of(session):
    """Use the widget up, and return all that it held. Hints and reviews are closed first."""
    for name in CLOSING * 2:
        press(session, name)
    set_up = set_up_fields(session)
    facts = {"now": on_show(session)}
    facts["now"]["fields"] |= set_up
    if press(session, "finish"):
        facts["round finished"] = on_show(session)
        press(session, "undo")
    if press(session, "past games"):
        past = [each for each in session.screen().controls().values() if each.name.startswith("game ")]
        facts["past games"] = [re.findall(r"\d+", each.label) for each in past]
        session.send(Event(CLOSE_VIEW))
    facts |= {"redo": presses(session, "redo"), "undo": presses(session, "undo")}
    if press(session, "back to game"):
        facts["under the lab"] = on_show(session)
    if press(session, "undo start again"):
        facts["before"] = on_show(session)
    return json.loads(json.dumps(facts))
