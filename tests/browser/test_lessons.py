"""Lessons as a beginner meets them: in JupyterLab, on a projector and on a phone."""

import pytest
from playwright.sync_api import expect

from azul_aurum import widgets
from azul_aurum.app.base.controller import SPOT
from tests.notebooks.learner import Pupil, run_exercises


class Visitor(Pupil):
    """Does on the page what it does to a twin of the widget here, and expects the page to say the same."""

    def __init__(self, twin, box):
        super().__init__(twin)
        self.box = box

    def send(self, event):
        if event.control == "number":
            self.box.locator(".aa-keypad input").fill(event.value)
            self.box.page.keyboard.press("Enter")
        else:
            if event.control == SPOT:
                target = self.box.locator(f'button.aa-spot[data-spot="{event.value}"]').first
            else:
                target = self.box.get_by_role("button", name=self.control(event.control).label, exact=True)
                menu = self.box.page.locator("#open-menu")
                if event.control == "reset" and menu.count() and not target.is_visible():
                    # A lesson's page has it in the menu. In JupyterLab, it comes just after the message.
                    menu.press("Enter")
                    target = self.box.page.locator("#restart")
            # Nobody reads as fast as this, so a click with a place could be taken for half of a double one.
            target.click(trial=True)
            target.dispatch_event("click")
        super().send(event)
        expect(self.box.locator(".aa-message")).to_have_text(self.message, timeout=30_000)

    def work_through(self, *, wrongly_first=True):
        if self.only_watches:
            return self.page_through()
        if wrongly_first:
            self.attempt(rightly=False)
            expect(self.box.locator(".aa-bad")).to_be_visible()
            self.start_again()
        self.attempt(rightly=True)
        return expect(self.box.locator(".aa-good")).to_be_visible()


def test_the_first_page_has_a_first_move_and_links_that_open_a_step(lab):
    page = lab.open("en/00_start.ipynb")
    ((_cell, twin),) = run_exercises("en/00_start.ipynb")
    Visitor(twin, page.locator(".aa-exercise")).work_through()

    page.evaluate("window.unreloaded = true")
    page.locator(".aa-front").get_by_role("link", name="Score", exact=True).first.click()
    expect(page.locator(".lm-DockPanel-tabBar .jp-mod-current")).to_have_text("07_scoring_lab.ipynb")
    expect(page.get_by_role("heading", name="Keep score at a real table")).to_be_in_viewport()
    assert page.evaluate("window.unreloaded")


@pytest.mark.parametrize("game", ["azul", "aurum"])
def test_a_ten_minute_lesson_can_be_projected_and_worked_through(presented, game):
    name = f"en/{game}/00_in_ten_minutes.ipynb"
    page = presented.open(name)
    for number, (_cell, twin) in enumerate(run_exercises(name)):
        if number:  # The first is the picture on the opening page.
            page.keyboard.press("PageDown")
        while not page.locator(".step:not([hidden]) .slot").count():
            page.keyboard.press("PageDown")
        presented.wait(page)
        box = page.locator(".aa-exercise:visible")
        # The first few have every form of exercise. tests/notebooks gets all the others wrong too.
        Visitor(twin, box).work_through(wrongly_first=number < 5)
        place = box.bounding_box()
        assert place["y"] >= 0
        assert place["y"] + place["height"] <= 720


def test_a_drill_is_done_from_the_keyboard_alone_in_jupyterlab(lab):
    twin = widgets.drill("azul", "floor", seed=1)
    page = lab.run('from azul_aurum import widgets\nwidgets.drill("azul", "floor", seed=1)')
    field = page.get_by_label("Your answer")
    field.focus()
    page.keyboard.type(f"{Pupil(twin).question.answer}\n")
    expect(page.get_by_role("button", name="Next question")).to_be_focused()
    page.keyboard.press("Enter")
    expect(page.locator(".aa-status")).to_contain_text("Question 2. Right in a row: 1.")
    expect(field).to_be_focused()


def test_the_label_of_a_narrow_menu_is_not_cut_short(presented):
    page = presented.open("en/azul/07_scoring_lab.ipynb")
    page.evaluate("location.hash = 'set-up-a-whole-table'")
    label = page.locator(".widget-label:visible", has_text="Players")
    # A fraction of a pixel too little is enough for an ellipsis.
    lacking = label.evaluate("""async (label) => {
      for (let frame = 0; frame < 10; frame++) await new Promise(requestAnimationFrame);
      const text = new Range();
      text.selectNodeContents(label);
      return text.getBoundingClientRect().width - label.getBoundingClientRect().width;
    }""")
    assert lacking < 0.02
