"""Whole games on four phones at once, with reloads, double taps and a killed server."""

import json
import sqlite3
from contextlib import closing
from itertools import count

import pytest
from playwright.sync_api import expect

from tests.browser import harness, phone

# Taps whatever the screen invites, twice over, and says whether the game has ended.
TAP = """() => {
  const first = (selector) => document.querySelector(selector);
  if (first('[data-control="rematch"]')) return true;
  if (first('.aa-widget[aria-busy="true"]')) return false;
  const buttons = ["tutor skip", "tutor go ahead", "tutor ok", "skip", "go on", "pass"];
  const lit = [...document.querySelectorAll('.aa-spot[data-state="lit"]:not([data-spot$="bid"])')];
  const isOurTurn = /Your turn|^Each line|^You can also|^The game ends/.test(first(".aa-message")?.textContent);
  const tiles = ".aa-panel:not([data-key^=board]) .aa-spot[data-spot]:not([data-spot=M])";
  const target =
    first(buttons.map((name) => `[data-control="${name}"]`).join()) ??
    // Gold goes first, since the table pauses after each trick for anyone who has some.
    lit.find((spot) => /G\\d/.test(spot.dataset.spot)) ??
    lit[0] ??
    (isOurTurn && first(tiles));
  if (target) for (const _tap of target.matches(tiles) ? [1] : [1, 2]) target.click();
  return false;
}"""


def stored_table(server):
    (file,) = server.home.glob("AZUL_AURUM_DATA/play/classes/*.sqlite3")
    with closing(sqlite3.connect(file, timeout=30)) as db:
        return json.loads(db.execute("SELECT text FROM texts WHERE key = 'table 1'").fetchone()[0])


def moves_made(server):
    return sum(len(each["moves"]) for each in stored_table(server)["game"]["record"]["rounds"])


def sit_down(audience, name):
    page = phone.hold(audience, phone.SIZES["390x664"])
    page.goto(audience.server.url)
    page.get_by_label("Your name").fill(name)
    page.get_by_role("button", name="Sit down").tap()
    expect(page.locator(".aa-heading")).to_contain_text(name)
    return page


@pytest.mark.parametrize("game", ["azul", "aurum"])
def test_four_friends_play_a_whole_game(browser, game):
    with harness.Server("play", game, "--address", "127.0.0.1") as server:
        audience = harness.Audience(browser, server)
        pages = [sit_down(audience, name) for name in ("Ann", "Bo", "Cy", "Di")]
        assert [page.get_by_role("button", name="Start the game").count() for page in pages] == [1, 0, 0, 0]
        assert not [fault for page in pages[:2] for fault in phone.faults(page)]
        pages[0].get_by_role("button", name="More options").tap()
        pages[0].get_by_label("Speed").select_option("instant")
        pages[0].get_by_role("button", name="Start the game").tap()
        expect(pages[3].locator(".aa-tutor")).to_be_visible()
        assert not phone.faults(pages[3])
        mishaps = {6: pages[1].reload, 15: server.restart, 25: pages[0].reload}
        for turn in count():
            assert turn < 20_000, [page.locator(".aa-message").inner_text() for page in pages]
            if all([page.evaluate(TAP) for page in pages]):  # noqa: C419
                break
            pages[0].wait_for_timeout(20)
            if mishaps and moves_made(server) >= min(mishaps):
                mishaps.pop(min(mishaps))()
        assert not mishaps
        headings = [page.locator(".aa-heading").inner_text() for page in pages]
        assert 1 <= sum(each.startswith("You") for each in headings) <= 4
        assert stored_table(server)["game"]["record"]["seats"] == ["person"] * 4
        for page in pages:
            page.get_by_role("button", name="Rematch").click()
        expect(pages[2].locator(".aa-status")).to_contain_text("Round 1")
        audience.close()
        assert "Traceback" not in server.output
