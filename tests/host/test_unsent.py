"""A site reminds a visitor of work that they have not downloaded."""

import pytest

from azul_aurum.widgets import hosting
from tests.host.page import Tab

IMPORT = "from azul_aurum import widgets\n"
FLOOR, OTHER = (
    f"{IMPORT}widgets.predict('azul', {arguments})"
    for arguments in ("'floor', 'floor=MB score=6'", "'floor', 'floor=MBB score=9'")
)


@pytest.fixture(autouse=True)
def in_jupyter_again():
    yield
    hosting.host_in_browser(None)


def answer(tab):
    return tab.send(tab.ask("show").view["scene"]["keypad"]["name"], "1")


def test_work_is_unsent_from_an_answer_until_it_is_handed_in_and_again_after_the_next():
    tab = Tab(FLOOR)
    assert not tab.ask("show").reply["unsent"]
    assert answer(tab).reply["unsent"]
    assert tab.send("hand in").send("hand in name", "Ann").reply["unsent"]
    assert not tab.send("hand in file").reply["unsent"]

    later = Tab(OTHER, stored=tab.stored)
    assert not later.ask("show").reply["unsent"]
    assert answer(later).reply["unsent"]


def test_a_table_does_not_remind_and_its_saved_game_is_not_homework():
    stored = answer(Tab(FLOOR)).stored
    table = Tab(f"{IMPORT}widgets.azul_table(seed=7)", stored=stored).send("save")
    assert table.file
    assert not table.reply["unsent"]
    assert Tab(FLOOR, stored=stored).ask("show").reply["unsent"]
