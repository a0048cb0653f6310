"""A developer who adds a mistake or a kind of question is told which script to run."""

import pytest

from azul_aurum import teach
from azul_aurum.teach.exercises.making import SYLLABUSES
from azul_aurum.teach.learning import positions, traps


def test_every_topic_has_its_positions():
    assert all(traps.traps(game, topic) for game, syllabus in SYLLABUSES.items() for topic in syllabus.topics)


@pytest.mark.parametrize("missing", ["azul floor ", "azul floor flat-floor"])
def test_stale_positions_name_their_script(monkeypatch, missing):
    stale = {key: found for key, found in positions._read().items() if not key.startswith(missing)}
    monkeypatch.setattr(positions, "_read", lambda: stale)
    traps.traps.cache_clear()
    with pytest.raises(RuntimeError, match=r"python -m scripts\.drill_positions"):
        teach.Learner().next_question("azul", "floor", seed=1)
