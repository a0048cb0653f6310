"""Simulated learners answer ten questions of a scoring drill: `python -m benchmarks.diagnosis [COUNT]`.

They read the notation and score it for themselves, with no code of the package's. The model was tuned with
`--tuning`; the default seeds, and the rules in HELD_OUT, were kept for reporting.
"""

import re
import statistics
import sys
import time
from collections import Counter
from itertools import combinations
from random import Random

from azul_aurum import teach

QUESTIONS = 10
SLIP = 0.1
GOLD_STARS = [0, 1, 1, 1, 2, 2, 2, 3, 3]
STEPS = {
    "azul": [
        "empty-direction across-gap once-in-cross only-neighbours diagonals whole-cluster leaves-itself-out "
        "longer-run-only",
        "bottom-first all-then-score",
        "unfinished-line",
        "flat-floor last-space free-marker",
        "below-zero forgets-floor floor-first",
        "forgets-score",
    ],
    "aurum": [
        "adds-bids lower-bid",
        "no-double",
        "scores-short",
        "doubles-over other-overbid exact-only",
        "gold-by-rank forgets-gold gold-needs-bid",
        "skips-exact",
        "skips-gold",
    ],
}
WITH_SECOND_FORM = (
    "empty-direction across-gap only-neighbours diagonals whole-cluster leaves-itself-out flat-floor "
    "free-marker forgets-score doubles-over gold-needs-bid skips-gold"
)
"""A learner who follows the rule "free-marker/2" should be told "free-marker"."""
TUNED_ON = {
    "azul": "multiplies-runs one-too-many two-a-floor-space "
    "one-too-few across-only point-a-tile line-length rising-floor cross-bonus",
    "aurum": "loses-over one-too-many point-a-gold "
    "one-too-few loses-short exact-plus-three best-gold-only mean-bid bid-plus-tricks",
}
HELD_OUT = {
    "azul": "shorter-run-only down-only run-plus-one floor-twice dearest-space-each",
    "aurum": "first-bid mean-bid-up bids-apart triples-exact half-short extras-only two-a-gold half-rank",
}


def fields(text):
    return {name: value.strip() for name, value in re.findall(r"(\w+)=([^=]*?)(?=\s*\w+=|$)", text)}


def reach(wall, row, column, down, right):
    count = 0
    while (row + down * (count + 1), column + right * (count + 1)) in wall:
        count += 1
    return count


def tile_points(wall, row, column, rules):
    arms = [reach(wall, row, column, *way) for way in ((0, -1), (0, 1), (-1, 0), (1, 0))]
    if "only-neighbours" in rules:
        arms = [min(arm, 1) for arm in arms]
    across, down = 1 + arms[0] + arms[1], 1 + arms[2] + arms[3]
    in_row, in_column = sum(r == row for r, _ in wall), sum(c == column for _, c in wall)
    if "across-gap" in rules:
        across, down = in_row, in_column
    if "across-gap/2" in rules:
        across, down = in_row if across > 1 else 1, in_column if down > 1 else 1
    slants = [1 + reach(wall, row, column, 1, way) + reach(wall, row, column, -1, -way) for way in (-1, 1)]
    runs = [run for run in (across, down) if run > 1]
    right, cluster = sum(runs) or 1, {(row, column)}
    for _ in wall:
        cluster |= {(r, c) for r, c in wall if any(abs(r - y) + abs(c - x) == 1 for y, x in cluster)}
    wrong = {
        "empty-direction": across + down if runs else 1,
        "empty-direction/2": across + down,
        "only-neighbours/2": 1 + sum(map(bool, arms)),
        "diagonals/2": sum(run for run in (across, down, *slants) if run > 1) or 1,
        "whole-cluster/2": len(cluster),
        "leaves-itself-out/2": across + down - 2,
        "once-in-cross": across + down - 1,
        "diagonals": right + sum(abs(r - row) == abs(c - column) == 1 for r, c in wall),
        "whole-cluster": len(cluster) if len(cluster) > across + down - 1 else right,
        "leaves-itself-out": across + down - 2 or 1,
        "longer-run-only": max(across, down),
        "multiplies-runs": across * down,
        "across-only": across,
        "point-a-tile": 1,
        "line-length": row + 1,
        "cross-bonus": right + 2 * (len(runs) == 2),
        "shorter-run-only": min(runs, default=1),
        "down-only": down,
        "run-plus-one": right + len(runs),
    }
    return next((wrong[rule] for rule in rules if rule in wrong), right)


def floor_cost(floor, rules):
    costs = [1, 1, 2, 2, 2, 3, 3][: len(floor.replace("M", "") if "free-marker" in rules else floor)]
    wrong = {
        "flat-floor": len(costs),
        "flat-floor/2": len(floor.replace("M", "")),
        "free-marker/2": sum(cost for place, cost in enumerate(costs) if floor[place] != "M"),
        "last-space": sum(costs[-1:]),
        "two-a-floor-space": 2 * len(costs),
        "rising-floor": sum(range(len(costs) + 1)),
        "floor-twice": 2 * sum(costs),
        "dearest-space-each": len(costs) * max(costs, default=0),
    }
    return next((wrong[rule] for rule in rules if rule in wrong), sum(costs))


def azul_answer(kind, position, rules):
    board = fields(position)
    rows = enumerate(board.get("wall", "").split("/"))
    wall = {(r, c) for r, row in rows for c, tile in enumerate(row) if tile != "."}
    lines = [(r, line) for r, line in enumerate(board.get("lines", ".").split("/")) if line != "."]
    squares = [
        (r, ("BYRKW".index(line[0]) + r) % 5)
        for r, line in lines
        if len(line) == r + 1 or (kind == "round" and "unfinished-line" in rules)
    ]
    cost, points = floor_cost(board.get("floor", ""), rules), 0
    if kind == "floor":
        return cost
    if kind == "tile":
        return tile_points(wall | {squares[0]}, *squares[0], rules)
    for square in reversed(squares) if "bottom-first" in rules else squares:
        wall |= set(squares) if "all-then-score" in rules else {square}
        points += tile_points(wall, *square, rules)
    forgets = "forgets-score/2" in rules or ("forgets-score" in rules and points >= cost)
    score = 0 if forgets else int(board.get("score", 0))
    if "floor-first" in rules:
        return max(0, score - cost) + points
    score += points - (0 if "forgets-floor" in rules else cost)
    return score if "below-zero" in rules else max(0, score)


def side_result(text, rules):
    """Its points, whether its bid was exact, and its highest gold."""
    side = fields(text)
    bids, gold = ([int(rank) for rank in re.findall(r"\d+", side.get(name, ""))] for name in ("bid", "gold"))
    wrong = {"adds-bids": sum(bids), "lower-bid": min(bids), "mean-bid": sum(bids) // len(bids)}
    wrong |= {"first-bid": bids[0], "mean-bid-up": -(-sum(bids) // len(bids))}
    wrong |= {"bids-apart": max(bids) - min(bids) or bids[0]}
    bid, won = next((wrong[rule] for rule in rules if rule in wrong), max(bids)), int(side["tricks"])
    if won == bid:
        right, wrong = 2 * won, {"no-double": won, "exact-plus-three": won + 3, "triples-exact": 3 * won}
    elif won < bid:
        right, wrong = 0, {"scores-short": won, "loses-short": won - bid, "half-short": won // 2}
    else:
        right, wrong = won, {"doubles-over": 2 * won, "other-overbid": bid, "exact-only": 0}
        wrong |= {"doubles-over/2": 2 * bid}
        wrong |= {"loses-over": bid - (won - bid), "bid-plus-tricks": bid + won, "extras-only": won - bid}
    points = next((wrong[rule] for rule in rules if rule in wrong), right)
    stars = [GOLD_STARS[rank] for rank in gold]
    wrong = {
        "gold-by-rank": sum(gold),
        "forgets-gold": 0,
        "gold-needs-bid": sum(stars) if won >= bid else 0,
        "gold-needs-bid/2": sum(stars) if won == bid else 0,
        "point-a-gold": len(gold),
        "best-gold-only": max(stars, default=0),
        "two-a-gold": 2 * len(gold),
        "half-rank": sum(rank // 2 for rank in gold),
    }
    points += next((wrong[rule] for rule in rules if rule in wrong), sum(stars))
    return points, won == bid, max(gold, default=-1)


def aurum_answer(kind, position, rules):
    points, exact, gold = zip(*(side_result(text, rules) for text in position.split("|")), strict=True)
    if kind == "points":
        return points[0]
    tied = [side for side, total in enumerate(points) if total == max(points)]
    if "skips-exact" not in rules and sum(exact[side] for side in tied) == 1:
        tied = [side for side in tied if exact[side]]
    if "skips-gold/2" in rules:
        tied = [side for side in tied if exact[side]] or tied
    elif "skips-gold" not in rules:
        tied = [side for side in tied if gold[side] == max(gold[other] for other in tied)]
    return {str(side) for side in tied}


def worked(question, rules):
    answer = {"azul": azul_answer, "aurum": aurum_answer}[question.game](
        question.kind, question.position, rules
    )
    return (
        answer + ("one-too-many" in rules) - ("one-too-few" in rules) if isinstance(answer, int) else answer
    )


def slipped(question, answer, rng):
    if isinstance(answer, int):
        return answer + rng.choice([-3, -2, -1, -1, -1, 1, 1, 1, 2, 3])
    return rng.choice([{choice.key} for choice in question.choices if {choice.key} != answer])


def diagnosed(game, rules, seed, seconds):
    learner, rng = teach.Learner(), Random(seed)
    for _ in range(QUESTIONS):
        began = time.process_time()
        question = learner.next_question(game, "scoring", seed=seed)
        seconds.append(time.process_time() - began)
        answer = worked(question, rules)
        learner = learner.answer(question, slipped(question, answer, rng) if rng.random() < SLIP else answer)
    return set(learner.mistakes)


def groups(game, tuning=False):
    """By name: the learners' rules, and whether those are listed."""
    steps = [step.split() for step in STEPS[game]]
    pairs = [(one, two) for first, second in combinations(steps, 2) for one in first for two in second]
    unlisted = TUNED_ON[game].split() + ([] if tuning else HELD_OUT[game].split())
    listed = [mistake for step in steps for mistake in step]
    return {
        "one mistake": [(mistake,) for mistake in listed],
        "a second form": [(f"{mistake}/2",) for mistake in listed if mistake in WITH_SECOND_FORM.split()],
        "two mistakes": pairs,
        "no mistake": [()],
        "an unlisted rule": [(rule,) for rule in unlisted],
    }


def failures(game, group, count, seconds, tuning=False):
    """The rules of each learner, of `count`, for whom we did not name exactly their listed mistakes."""
    everyone, listed = groups(game, tuning)[group], " ".join(STEPS[game]).split()
    Random(0).shuffle(everyone)
    for number in range(count):
        rules, seed = everyone[number % len(everyone)], number + (0 if tuning else 1_000_000)
        if diagnosed(game, rules, seed, seconds) != {rule.removesuffix("/2") for rule in rules} & set(listed):
            yield " + ".join(rules)


def main(count=400, tuning=False):
    for game in STEPS:
        seconds = []
        for group in groups(game):
            failed = Counter(failures(game, group, count, seconds, tuning))
            share = 1 - failed.total() / count
            print(f"{game}, {group}: {share:.1%} right of {count}. Most often wrong: {failed.most_common(4)}")
        first, median, most = (1000 * each for each in (seconds[0], statistics.median(seconds), max(seconds)))
        print(f"{game}, CPU time to choose: first {first:.0f} ms, median {median:.0f}, most {most:.0f}")


if __name__ == "__main__":
    main(*map(int, filter(str.isdigit, sys.argv[1:])), tuning="--tuning" in sys.argv)
