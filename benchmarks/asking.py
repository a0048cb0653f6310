"""Measure the rule search on a set of questions: `python -m benchmarks.asking tuning|held_out|regression`.

Tune on `tuning`, whose misses are listed. Run `held_out` only for the final figure.
"""

import argparse
import json
from collections import Counter
from pathlib import Path

from azul_aurum.records.games import GAMES
from azul_aurum.teach.rules.search import search

FOLDER = Path(__file__).parents[1] / "tests" / "data" / "rule_questions"
RIGHT = "has an answer: answered rightly"
WRONG = "has an answer: answered wrongly"
OFFERED = "has an answer: not sure, but offered the right one"
MISSED = "has an answer: not sure, and did not offer it"
DECLINED = "has no answer: not sure, or base games only"
INVENTED = "has no answer: answered all the same"


def read_questions(name):
    return [json.loads(line) for line in (FOLDER / f"{name}.jsonl").read_text("utf-8").splitlines()]


def ask(entry):
    """Ask at the question's table, or about both games if it has none."""
    return search(entry["question"], [GAMES[entry["table"]]] if entry["table"] else list(GAMES.values()))


def judge(entry):
    answer, others = ask(entry)
    if not entry["rules"]:
        return DECLINED if answer is None or answer.name == "base-game" else INVENTED
    if answer:
        return RIGHT if answer.id in entry["rules"] else WRONG
    return OFFERED if any(rule.id in entry["rules"] for rule in others) else MISSED


def main():
    parser = argparse.ArgumentParser()
    parser.add_argument("set", choices=sorted(file.stem for file in FOLDER.glob("*.jsonl")))
    name = parser.parse_args().set
    entries = read_questions(name)
    counts = Counter(map(judge, entries))
    for verdict in (RIGHT, WRONG, OFFERED, MISSED, DECLINED, INVENTED):
        print(f"{counts[verdict]:4}  {verdict}")
    if name != "held_out":
        for entry in entries:
            if (verdict := judge(entry)) not in (RIGHT, DECLINED):
                answer = ask(entry).answer
                print(f"{entry['question']} -> {answer.id if answer else None} ({verdict})")


if __name__ == "__main__":
    main()
