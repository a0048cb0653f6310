"""How long `azul-aurum report` takes on 300 files: `python -m benchmarks.report [FOLDER]`.

Each simulated pupil answers twelve questions of Azul's scoring drill, which adapts to them, and slips on one in ten.
Half have a mistake. A FOLDER that already has files is used as it is.
"""

import subprocess
import sys
import tempfile
import time
from pathlib import Path
from random import Random

from azul_aurum import teach


def pupil(number):
    rng, learner, mistake = Random(number), teach.Learner(f"Pupil {number}"), None
    for asked in range(12):
        question = learner.next_question("azul", "scoring", seed=number)
        wrong = {each.mistake.id: each.answer for each in question.wrong_answers}
        if asked == 0 and number % 2:
            mistake = rng.choice(sorted(wrong))
        learner = learner.answer(question, wrong.get(mistake, question.answer) + (rng.random() < 0.1))
    return learner


def main():
    with tempfile.TemporaryDirectory() as scratch:
        pile = Path(sys.argv[1] if sys.argv[1:] else f"{scratch}/pile")
        pile.mkdir(exist_ok=True)
        for number in () if any(pile.iterdir()) else range(300):
            pupil(number).save(pile / f"{number}.json")
        for _run in range(3):
            began = time.perf_counter()
            words = ["report", pile, "--force", "--csv", f"{scratch}/m.csv", "--html", f"{scratch}/r.html"]
            subprocess.run([sys.executable, "-m", "azul_aurum", *words], check=True, capture_output=True)
            print(f"{len(list(pile.iterdir()))} files: {time.perf_counter() - began:.2f} s")


if __name__ == "__main__":
    main()
