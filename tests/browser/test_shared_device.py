"""Two pupils at one computer, in JupyterLab, where several exercises are on one page."""

from playwright.sync_api import expect

from azul_aurum import load


def test_a_second_pupil_never_sees_or_hands_in_the_first_ones_answers(lab):
    page = lab.run(
        "from azul_aurum import widgets",
        'widgets.ask("One?", right="A", wrong=["B"])',
        'widgets.ask("Two?", right="C", wrong=["D"])',
    )
    first, second = (page.locator(".aa-widget").nth(number) for number in (0, 1))

    def press(widget, label):
        page.wait_for_timeout(550)  # A quicker click would be taken for the second half of a double one.
        widget.get_by_role("button", name=label, exact=True).click()

    def hand_in(name):
        second.get_by_role("textbox", name="Your name").fill(name)
        press(second, "Download the file")

    press(first, "A")
    expect(first).to_contain_text("Right!")
    press(second, "Hand in")
    with page.expect_download() as download:
        hand_in("Ann")
    assert load(download.value.path()).name == "Ann"
    hand_in("Bo")
    press(second, "Yes, I am someone else")
    expect(first).to_contain_text("You are Bo.")
    expect(first).not_to_contain_text("Right!")
    press(second, "Not you?")
    press(second, "Ann")
    expect(first).to_contain_text("Right!")
