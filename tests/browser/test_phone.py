"""A sample of the walk, and that it finds what it is meant to. benchmarks/phone_walk.py takes every step."""

import pytest
from playwright.sync_api import expect

from tests.browser import harness, phone
from tests.browser.test_access import violations
from tests.browser.twin import follow, go_to


@pytest.fixture(scope="module")
def lessons(browser):
    """Visitors to a `present` on which no other test has worked."""
    with harness.presenting(
        browser, "azul/00", "azul/07", "aurum/00", "aurum/04", "aurum/06", "aurum/09"
    ) as audience:
        yield audience


@pytest.fixture(scope="module")
def endings(browser, tmp_path_factory):
    with harness.presenting(
        browser, "--dir", phone.write_endings(tmp_path_factory.mktemp("endings"))
    ) as audience:
        yield audience


def finger_on(audience, lesson, size):
    finger = phone.Finger(phone.hold(audience, phone.SIZES[size]))
    finger.visit(f"{audience.server.origin}/lessons/{lesson}.ipynb?token={audience.server.token}")
    return finger


@pytest.mark.parametrize(
    ("lesson", "size", "steps"),
    [
        ("ja/azul/00_in_ten_minutes", "390x664", slice(3)),
        ("en/aurum/00_in_ten_minutes", "1280x720", slice(3)),
    ],
)
def test_a_finger_can_reach_everything_in_a_sample_of_steps(lessons, lesson, size, steps):
    finger, walk = finger_on(lessons, lesson, size), phone.Walk(taps=3)
    for step in finger.run("phone.steps()")[steps]:
        walk.step(finger, lesson, step)
    assert walk.faults == []
    assert walk.taps_made >= 6


def faults_after(finger, step, *controls):
    """Open a step and tap these controls. Return the faults of every screen on the way."""
    finger.run(f"phone.open('{step}', 0)")
    found = phone.faults(finger.page)
    for control in controls:
        finger.page.locator(f'[data-control="{control}"]:visible').tap()
        found += phone.faults(finger.page)
    return found


@pytest.mark.parametrize(
    ("lesson", "size", "step", "controls"),
    [
        ("ja/aurum/09_tactics", "360x640", "stop-while-you-are-ahead", ["pass"]),
        ("ja/aurum/09_tactics", "360x640", "spoil-their-bid", ["answer", "next", "next", "my game"]),
        ("en/aurum/04_scoring", "1280x720", "last-a-nugget-each", []),
    ],
    ids=["a long verdict", "a worked answer", "two rows of panels"],
)
def test_a_crowded_step_needs_no_scrolling(lessons, lesson, size, step, controls):
    assert faults_after(finger_on(lessons, lesson, size), step, *controls) == []


def test_the_score_keeper_shows_all_four_players_scores_on_a_desk(lessons):
    finger = finger_on(lessons, "en/azul/07_scoring_lab", "1280x720")
    step = "keep-score-at-a-real-table"
    assert faults_after(finger, step) == []
    finger.page.locator('[data-control="players"] [data-key="4"]').tap()
    assert faults_after(finger, step, "start") == []
    finger.page.locator('[data-spot="1:wall 5,1"]').tap()
    assert faults_after(finger, step, *["next side"] * 3, "finish") == []
    expect(finger.page.get_by_role("rowheader", name="Player 4")).to_be_in_viewport(ratio=1)


def test_a_tap_that_shortens_a_scrolled_lab_does_not_move_its_board(lessons):
    finger = finger_on(lessons, "en/aurum/06_scoring_lab", "390x664")
    assert faults_after(finger, "break-a-tie") == []
    for selector in '[data-control="overbid"] button:last-child', '[data-spot="1:tricks 0"]':
        finger.run("document.getElementById('screen').scrollTop = 9999")
        finger.tap(*finger.page.evaluate("phone.nextTap", selector)["point"])
        assert phone.faults(finger.page) == []


def test_the_longest_menu_is_all_in_view_on_the_smallest_phone(endings):
    finger = finger_on(endings, "ja/endings", "360x640")
    assert faults_after(finger, "aurum-four", "more") == []
    assert finger.page.locator(".aa-more > *").count() > 12


def test_a_long_message_fits_after_a_screen_that_had_nothing_to_choose(browser, tmp_path):
    names = ["", *(letter * 17 for letter in "あいう")]
    harness.write_notebook(
        tmp_path / "ja" / "names.ipynb",
        harness.markdown("# Long names"),
        "from azul_aurum import set_language, widgets\nset_language('ja')",
        harness.markdown("## table", "whole-screen"),
        f"widgets.aurum_table(names={names}, seed=1, pace='instant')",
    )
    with harness.presenting(browser, "--dir", tmp_path) as audience:
        finger = finger_on(audience, "ja/names", "360x640")
        step = finger.run("phone.steps()")[-1]
        faults_after(finger, step)
        for card in "Z6", "Z3":
            finger.page.locator(f'button[data-spot="{card}"]').tap()
            phone.faults(finger.page)
        found = faults_after(finger, step, "more", "rules", "leave rules")
        assert [fault for fault in found if "aa-message" in fault] == []
        expect(finger.page.locator(".aa-message.aa-longest")).to_be_visible()


SPOILERS = {
    "covered: close, by lid": """document.body.insertAdjacentHTML("beforeend",
        "<p id=lid style='position: fixed; inset: 0; width: 50px; height: 20px; margin: 0; z-index: 9'>")""",
    "clipped: close": "document.getElementById('top').style = 'height: 20px; overflow: hidden'",
    "out of view: close": "document.getElementById('close').style.translate = '-30px'",
    "main buttons: close, open-menu": "document.querySelectorAll('#top > .key').forEach(k => k.className += ' main')",
    "sideways: screen": "document.getElementById('stage').style.width = '500px'",
    "too tall: screen": "document.getElementById('stage').style.height = '900px'",
    "small target: close": "document.getElementById('close').style.width = '30px'",
}


def test_the_walk_finds_each_kind_of_fault(endings):
    finger = finger_on(endings, "en/endings", "390x664")
    for fault, spoiler in SPOILERS.items():
        assert phone.faults(finger.page) == []
        finger.run(spoiler)
        assert [found for found in phone.faults(finger.page) if found.startswith(fault)], fault
        finger.page.reload()

    def faults_after_tapping_the_board():
        finger.tap(*finger.run("phone.nextTap('button.aa-spot[data-spot^=C]')")["point"])
        return phone.faults(finger.page)

    finger.run("phone.open('azul-two', 0)")
    phone.faults(finger.page)
    assert faults_after_tapping_the_board() == []
    finger.run(
        "addEventListener('click', ({ target }) => target.closest('.aa-rows').style.translate = '0 -3px')"
    )
    assert [fault for fault in faults_after_tapping_the_board() if fault.startswith("moved: ")]


def test_a_site_in_the_dark_is_within_reach_and_ends_a_lesson(site):
    page = phone.hold(site, phone.SIZES["390x664"], color_scheme="dark", service_workers="block")
    finger, walk = phone.Finger(page), phone.Walk(taps=1)
    finger.visit(site.url("en/azul/00_in_ten_minutes", 2))
    for lesson, step in ("00_in_ten_minutes", "score-each-tile-as-it-lands"), ("06_play", "play"):
        follow(page, f"en/azul/{lesson}")
        walk.step(finger, lesson, step)
        assert violations(page) == []
        page.keyboard.press("Escape")
    assert walk.faults == []

    follow(page, "en/azul/00_in_ten_minutes")
    go_to(page, "drill")
    page.get_by_role("button", name="Skip").tap()
    assert violations(page) == []
    page.get_by_role("link", name="Next lesson Play Azul").tap()
    expect(page).to_have_title("Play Azul")
    expect(page.locator("dialog[open]")).to_have_count(0)
