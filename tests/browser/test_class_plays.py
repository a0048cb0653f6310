"""A teacher's projector and pupils' phones: a vote, seating the class, and homework."""

import pytest
from playwright.sync_api import expect

from tests.browser import harness, phone

TILES = ".aa-panel:not([data-key^=board]) .aa-spot[data-spot]:not([data-spot=M])"


@pytest.fixture(scope="module")
def audience(browser):
    with harness.presenting(browser, "--share", "--teacher-link", "--address", "127.0.0.1") as audience:
        yield audience
        audience.check()


def join(audience, name, address=None):
    page = phone.hold(audience, phone.SIZES["390x664"])
    page.goto(address or audience.server.url)
    page.get_by_label("Your nickname").fill(name)
    page.get_by_role("button", name="Join").tap()
    audience.wait(page)
    return page


def press(page, name):
    page.locator(f'[data-control="{name}"]:visible').click()


def test_the_class_is_brought_to_a_vote_and_then_seated(audience):
    pupil, teacher = join(audience, "Ann"), audience.teacher()
    teacher.goto(f"{audience.server.origin}/lessons/en/class")
    teacher.get_by_role("link", name="Play as a class").click()
    press(teacher, "class game")
    expect(pupil.locator(".aa-message")).to_contain_text("Your turn")
    assert not phone.faults(pupil)
    pupil.locator(TILES).first.tap()
    pupil.locator('.aa-spot[data-state="lit"]').first.tap()
    expect(teacher.locator(".aa-message")).to_contain_text("1 of 1 have voted")
    press(teacher, "close vote")
    expect(pupil.locator(".aa-message")).to_contain_text("A has the most votes")
    press(teacher, "more")
    press(teacher, "leave")
    teacher.get_by_role("button", name="End it").click()
    press(teacher, "seat class")
    expect(teacher.locator('[data-control="watch 1"]')).to_contain_text("Ann: 0")
    expect(pupil.locator(".aa-tutor")).to_be_visible()


def test_a_homeworks_link_opens_just_its_lessons_and_they_outlast_a_reload(audience):
    teacher = audience.teacher()
    teacher.goto(f"{audience.server.origin}/lessons/en/00_start.ipynb#homework")
    press(teacher, "set homework")
    teacher.get_by_label("Azul: tactics").check()
    press(teacher, "make link")
    link = teacher.get_by_label("Link", exact=True).input_value()
    pupil = join(audience, "Bo", link)
    pupil.goto(link)  # A newcomer is first brought to wherever the class is.
    expect(pupil.get_by_text("You have 1 lesson left to do.")).to_be_visible()
    pupil.reload()
    expect(pupil.locator(".step:not([hidden]) .aa-link:visible")).to_have_count(1)
    press(pupil, "hand in")
    expect(pupil.get_by_label("Your name")).to_have_value("Bo")
