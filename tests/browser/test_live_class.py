"""A teacher and a pupil, through `present --share`."""

import pytest
from playwright.sync_api import expect

from tests.browser import harness

LESSON, OTHER = "en/azul/03_wall_and_scoring.ipynb", "en/aurum/02_tricks.ipynb"


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def answer(page, number):
    page.locator(".aa-widget:visible").get_by_label("Your answer").fill(str(number))
    page.keyboard.press("Enter")


@pytest.fixture
def audience(browser):
    options = ["--share", "--address", "127.0.0.1", "--teacher-link"]
    with harness.presenting(browser, "azul/03", "aurum/02", *options) as audience:
        yield audience


def test_a_lesson_from_joining_to_the_report(audience):
    origin, teacher = audience.server.origin, audience.teacher()
    assert teacher.url == f"{origin}/join"
    assert "key=" not in teacher.content()
    teacher.goto(f"{origin}/lessons/{LESSON}#5")
    pupil = audience.open(OTHER.replace("en/", "ja/"), width=390, height=664)
    expect(pupil.get_by_label("ニックネーム")).to_have_attribute("placeholder", "カワウソ1")
    harness.from_menu(pupil, "English")
    expect(pupil.locator("html")).to_have_attribute("lang", "en")
    pupil.get_by_label("Your nickname").fill("<b>Ann</b>")

    audience.wait(teacher)
    teacher.get_by_label("Hold back feedback until Reveal").locator("visible=true").check()
    button(teacher, "Bring everyone here").click()
    expect(button(teacher, "They are on their way")).to_be_visible()
    pupil.wait_for_timeout(500)
    assert OTHER in pupil.url  # It waits for the name that is being typed.
    button(pupil, "Join").click()
    pupil.wait_for_url(f"**/{LESSON}#5")
    expect(pupil.locator("#joining")).to_be_hidden()
    audience.wait(pupil)
    expect(button(pupil, "Reveal")).to_have_count(0)
    expect(button(pupil, "Show me")).to_have_count(0)
    answer(pupil, 6)
    expect(pupil.locator(".aa-message:visible")).to_contain_text("Wait for your teacher")
    expect(teacher.locator(".aa-status:visible")).to_have_text("1 of 1 have answered.")
    button(teacher, "Reveal").click()
    expect(pupil.locator(".aa-bad:visible")).to_be_visible()
    expect(teacher.locator('[data-spot="6"]')).to_be_visible()
    assert "Ann" not in teacher.content()
    pupil.evaluate("location.hash = '#11'")
    button(pupil, "Hand in").click()
    expect(pupil.get_by_label("Your name")).to_be_in_viewport(ratio=1)

    for page in (pupil, teacher):
        page.goto("about:blank")
    audience.server.restart()
    teacher.goto(f"{origin}/lessons/en/class")
    pupil.goto(f"{origin}/lessons/{LESSON}")
    audience.wait(teacher)
    expect(teacher.get_by_role("row").filter(has_text="<b>Ann</b>")).to_contain_text("✗")
    with teacher.expect_download() as download:
        button(teacher, "Download for a mark book (CSV)").click()
    assert '"<b>Ann</b>",1,0,' in download.value.path().read_text(encoding="utf-8")
    button(teacher, "Rename or remove a pupil…").click()
    teacher.get_by_role("combobox", name="Pupil").select_option(index=1)
    button(teacher, "Remove from the class").dblclick()
    expect(pupil.get_by_role("heading", name="You are not in this class")).to_be_visible()
    teacher.wait_for_timeout(600)  # Any sooner, and it would be taken for part of that double click.
    button(teacher, "Let back in").click()
    audience.wait(pupil)
