"""The browser host's Python: cells, storage, work and links."""

import json
import re
import subprocess
import sys
import zlib
from base64 import urlsafe_b64encode
from dataclasses import MISSING, fields
from html import unescape

import pytest
from nbformat.v4 import new_code_cell, new_output

from azul_aurum import widgets
from azul_aurum.app.base.controls import Control, Editor, Input, Keypad
from azul_aurum.app.labs.azul.lab import BoardLab
from azul_aurum.app.play.review import LEAVE
from azul_aurum.app.session import AGAIN, CANCEL, SWAP
from azul_aurum.frontend import FRONTEND
from azul_aurum.records.files import MAX_BYTES
from azul_aurum.web import first_screens, share_links
from azul_aurum.widgets import controls, hosting
from tests.host.page import Tab
from tests.user import User

IMPORT = "from azul_aurum import widgets\n"
LAB, TABLE = IMPORT + "widgets.azul_lab('score=1')", IMPORT + "widgets.azul_table(seed=7)"
FLOOR = IMPORT + "widgets.predict('azul', 'floor', 'floor=M')"
MATCH = IMPORT + "widgets.match('azul')"


@pytest.fixture(autouse=True)
def in_jupyter_again():
    yield
    hosting.host_in_browser(None)


def descendants(kind):
    return {each for child in kind.__subclasses__() for each in (child, *descendants(child))}


@pytest.mark.parametrize("kind", sorted(descendants(Control) - {Input, Keypad}, key=str))
def test_both_hosts_draw_every_kind_of_control(kind):
    """The board draws the keypad, and only a site offers an editor."""
    script = (FRONTEND / "host" / "controls.js").read_text("utf-8")
    drawings = script.partition("const DRAWINGS = {")[2].partition("\n};")[0]
    assert kind.__name__.lower() in re.findall(r"^  (\w+)[:,]", drawings, re.MULTILINE)
    needed = {each.name: "" for each in fields(kind) if each.default is each.default_factory is MISSING}
    control = kind(**needed | ({"options": {}} if "options" in needed else {}))
    assert kind is Editor or controls._settings(control, "")


def text_of(lab):
    return lab.read_dialog("as text", "text")["value"]


def play(table):
    return table.send("spot", "5Y").send("spot", "1:line 4")


def test_cells_run_in_order_as_far_as_the_widget_and_one_that_fails_stops_no_other():
    cells = IMPORT + "n = 3", "%matplotlib inline", "display(widgets.azul_lab(f'score={n}'), 1)", "while 1: 0"
    tab = Tab(*cells)
    tab.place = [2, 0]
    assert text_of(tab.ask("show")).endswith("score=3")
    assert "No module named 'absent'" in Tab("import absent", "absent.widget()").ask("show").reply["error"]


def test_the_build_writes_the_screen_that_the_worker_first_gives_and_text_cannot_end_it():
    call = "widgets.predict('azul', 'floor', 'floor=MB score=6', question='</script><!--')"
    first_screens.install_widget_display()
    found = re.fullmatch(
        r"<div.*?><script.*?>([^<]*)</script>still</div>", first_screens.place(eval(call), "still")
    )
    first = json.loads(found[1])
    assert first.pop("words")
    assert first.pop("droppedNotice")["type"] == "remark"
    assert first.pop("call").startswith("predict ")
    assert first == Tab(IMPORT + call).ask("show").view


@pytest.mark.parametrize(
    ("data", "kept"), [({"image/png": ""}, "a = '<'"), ({"text/plain": "3"}, "a = '<'\nslow(a)")]
)
def test_a_picture_that_the_page_has_is_not_made_again(data, kept):
    cell = new_code_cell("a = '<'\nslow(a)", outputs=[new_output("execute_result", data)])
    assert unescape(re.search('data-code="(.*?)"', first_screens.cell(cell, ""), re.DOTALL)[1]) == kept


def test_work_comes_back_in_the_other_language_but_not_in_another_lesson_or_occurrence():
    stored = Tab(LAB).send("score", "9").stored
    assert text_of(Tab(LAB, stored=stored, language="ja").ask("show")).endswith("score=9")
    for other in (Tab(LAB, stored=stored, path="other.ipynb"), Tab(LAB, LAB, stored=stored)):
        assert text_of(other.ask("show")).endswith("score=1")


def test_a_tab_that_is_behind_catches_up_instead_of_overwriting():
    behind = Tab(LAB).ask("show")
    Tab(LAB, stored=behind.stored).send("score", "9")
    assert "another tab" in behind.send("score", "5").notice
    assert text_of(behind).endswith("score=9")
    assert text_of(behind.send("score", "5")).endswith("score=5")


def test_unreadable_work_is_kept_aside_once():
    stored = Tab(LAB).send("score", "9").stored
    stored[next(key for key in stored if "azul_lab" in key)] = "{damaged"
    assert "kept aside" in Tab(LAB, stored=stored).ask("show").notice
    assert not Tab(LAB, stored=stored).ask("show").notice
    assert [key[:9] for key, text in stored.items() if text == "{damaged"] == ["set aside"]


def test_a_saved_game_goes_both_ways_between_the_hosts():
    saved = play(Tab(TABLE).ask("show")).settle().send("save").file
    hosting.host_in_browser(None)
    user = User(widgets.azul_table(seed=1))
    user.set("open", saved)
    assert user.widget.record.length == 2
    assert Tab(TABLE).send("open", user.download("save").content).send("save").file == saved


def test_a_bots_move_is_held_for_its_pace_and_dropped_by_undo():
    table = play(Tab(TABLE).ask("show"))
    assert table.ask("work").reply["wait"] > 0
    assert not table.reply["due"]
    undone = table.send("undo").view
    undone["scene"]["motion"] = None
    assert table.ask("finish").view == undone
    assert not table.reply["due"]


def test_a_click_stops_a_match_which_keeps_its_games():
    match = Tab(MATCH).send("games", "1200").send("play")
    match.interrupts = lambda: len(match.shares) > 3
    match.ask("work").send(CANCEL).ask("finish")
    assert match.message.startswith("Stopped after 3 games.")


def test_other_work_gives_way_to_a_click_and_starts_again():
    table = play(Tab(TABLE)).settle().send("review")
    table.interrupts = lambda: True
    assert table.ask("work").reply == {"due": True, "stored": {}}
    table.interrupts = lambda: False
    assert CANCEL in table.send("moves").controls
    assert LEAVE in table.settle().controls


def test_a_new_worker_does_not_take_up_the_work_that_hung_the_last():
    stored = Tab(MATCH).send("games", "120").send("play").stored
    again = Tab(MATCH, stored=stored).ask("stop")
    assert (again.reply["due"], again.controls["games"]["value"]) == (False, "120")


def test_a_link_opens_over_the_visitors_own_work_which_can_be_brought_back():
    link = Tab(LAB).send("score", "9").link()
    own = Tab(LAB).send("score", "5")
    for added in ("", ").", "%E3%80%82"):
        assert "shared link" in own.ask("open", shared=link + added).notice
        assert text_of(own).endswith("score=9")
    assert AGAIN in own.controls
    assert text_of(Tab(LAB, stored=own.stored).send(SWAP)).endswith("score=5")


@pytest.mark.parametrize("call", [TABLE, IMPORT + "widgets.play('azul')", IMPORT + "widgets.replay('azul')"])
def test_a_game_is_shared_whole(call):
    table = play(Tab(TABLE).ask("show")).settle()
    assert Tab(call).ask("open", shared=table.link()).send("save").file == table.send("save").file


GOOD = share_links.write(b"score=9", 0)
HUGE = urlsafe_b64encode(zlib.compress(b" " * 2 * MAX_BYTES)).decode()


@pytest.mark.parametrize(
    ("call", "link", "said"),
    [
        (LAB, GOOD[:-2], "damaged or cut short"),
        (LAB, GOOD[:-8] + "AAAA" + GOOD[-4:], "damaged or cut short"),
        (LAB, "open=", "damaged or cut short"),
        (LAB, f"open=1.0.{HUGE}", "damaged or cut short"),
        (LAB, GOOD.replace("=2.", "=3."), "newer version"),
        (LAB, share_links.write(b"score=print(1)", 0), "PRINT"),
        (TABLE, GOOD, "wrong kind of file"),
        (MATCH, GOOD, "this step does not have"),
    ],
    ids=range(8),
)
def test_a_bad_link_says_why_and_changes_nothing(call, link, said):
    tab = Tab(call).ask("open", shared=link)
    assert (tab.view["scene"]["tone"], tab.stored) == ("bad", {})
    assert said in tab.message


def test_a_later_step_opens_without_drawing_the_earlier_ones(monkeypatch):
    shown, show = [], BoardLab.show
    monkeypatch.setattr(BoardLab, "show", lambda lab, state: shown.append(state) or show(lab, state))
    tab = Tab(LAB, TABLE).ask("show")
    assert "hint" in tab.controls
    assert not shown
    tab.place = [0, 0]
    tab.ask("show")
    assert shown


def test_a_page_imports_only_its_own_widgets_until_asked_for_the_others():
    code = f"""
import sys
from tests.host.page import Tab

def loaded():
    print(*(f"azul_aurum.app.{{name}}" in sys.modules for name in ("exercises.question", "play.table", "labs")))

tab = Tab({FLOOR!r}).ask("show")
loaded()
tab.browser.import_other_widgets()
loaded()
"""
    printed = subprocess.check_output([sys.executable, "-c", code], text=True, cwd=FRONTEND.parents[1])
    assert printed.splitlines() == ["True False False", "True True True"]
