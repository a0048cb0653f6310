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


def status(page, path, **form):
    proof = next(cookie["value"] for cookie in page.context.cookies() if cookie["name"] == "_xsrf")
    return page.request.post(path, form={"_xsrf": proof, **form}).status


@pytest.fixture
def audience(browser):
    options = ["--share", "--address", "127.0.0.1", "--seats", 1]
    with harness.presenting(browser, "azul/03", "aurum/02", "classroom", *options) as audience:
        yield audience


def test_a_lesson_from_joining_to_the_report(audience):
    origin, teacher = audience.server.origin, audience.teacher()
    assert teacher.url == f"{origin}/join"
    assert "key=" not in teacher.content()
    teacher.goto(f"{origin}/lessons/{LESSON}#5")
    pupil = audience.open(OTHER.replace("en/", "ja/"), width=390, height=664)
    expect(pupil.get_by_label("ニックネーム")).to_have_attribute("placeholder", "カワウソ1")
    pupil.get_by_role("link", name="English").click()
    expect(pupil.get_by_label("Your nickname")).to_have_attribute("placeholder", "Otter 1")
    pupil.get_by_label("Your nickname").fill("<b>Ann</b>")

    assert pupil.request.get(f"{origin}/teacher?key=guess").status == 403
    for own in (f"{origin}/lessons/en/class", f"{origin}/lessons/en/classroom/03_teachers_guide.ipynb"):
        assert (teacher.request.get(own).status, pupil.request.get(own).status) == (200, 404)
        assert status(pupil, own) == 404
    assert "03_teachers_guide" not in pupil.content()
    assert status(pupil, f"{origin}/class/bring", lesson=LESSON, step="2") == 403

    audience.wait(teacher)
    teacher.get_by_label("Hold back feedback until Reveal").locator("visible=true").check()
    button(teacher, "Bring everyone here").click()
    for _news in range(3):  # It waits for the name that is being typed.
        pupil.wait_for_event("response", lambda response: response.url.endswith("/class/news"))
    button(pupil, "Join").click()
    pupil.wait_for_url(f"**/{LESSON}#5")
    expect(pupil.locator("#joining")).to_have_count(0)
    audience.wait(pupil)
    expect(button(pupil, "Reveal")).to_have_count(0)
    expect(button(pupil, "Show the answer")).to_have_count(0)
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
    assert "<b>Ann</b>,1,0," in download.value.path().read_text(encoding="utf-8")
    teacher.get_by_label("Rename or remove").select_option(index=1)
    button(teacher, "Remove from the class").dblclick()
    expect(pupil.get_by_role("heading", name="You are not in this class")).to_be_visible()
