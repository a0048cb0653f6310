"""How often the first answer to a rule question is the right one: `python -m tests.benchmarks.asking`."""

import json
from pathlib import Path

from azul_aurum.records.games import GAMES
from azul_aurum.teach.rules.search import search

QUESTIONS = Path(__file__).parents[1] / "data" / "rule_questions.jsonl"


def asked():
    """Each question, with the rule that is now found first when both games are searched."""
    for line in QUESTIONS.read_text("utf-8").splitlines():
        entry = json.loads(line)
        found = search(entry["question"], list(GAMES.values()))
        yield {**entry, "now": found[0].id if found else None}


if __name__ == "__main__":
    entries = list(asked())
    for number in sorted({entry["set"] for entry in entries}):
        chosen = [entry for entry in entries if entry["set"] == number]
        first, now = (sum(entry[when] == entry["rule"] for entry in chosen) for when in ("unseen", "now"))
        print(f"Set {number}, of {len(chosen)}: {first} right when unseen, {now} now")
    for entry in entries:
        if entry["now"] != entry["rule"]:
            print(f"{entry['question']}: {entry['now']}, not {entry['rule']}")
