import subprocess

from tests.notebooks.learner import run_cell, sources


def test_the_matches_end_as_the_prose_says_and_start_no_process(monkeypatch):
    started = []
    monkeypatch.setattr(subprocess, "Popen", lambda command, **options: started.append(command))
    names = {}
    results = [run_cell(source, names) for source in sources("en/classroom/02_write_a_bot.ipynb", "code")]
    tidy, ten_games, busy, tip = (result.standings[0] for result in results if hasattr(result, "standings"))
    assert ten_games.low < 0.5 < ten_games.high
    assert min(tidy.low, busy.low, tip.low) > 0.5
    assert not [command for command in started if "workers" in str(command)]
