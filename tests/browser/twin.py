"""A pupil on a site, with a twin in CPython. The twin knows the answers, and their screens must stay the same."""

import json
from contextlib import contextmanager

from playwright.sync_api import expect

from azul_aurum.app.base.abilities import is_exercise
from azul_aurum.app.base.controller import SPOT
from azul_aurum.app.base.controls import Choices, Field, Keypad, Menu
from azul_aurum.storage.in_memory import TextsInMemory
from azul_aurum.web.site_host import RunningLesson, SiteWidget
from azul_aurum.widgets.hosting import host_in_browser
from tests.notebooks.learner import Pupil

WIDGET = ".step:not([hidden]) .aa-widget"

# The first thing on a widget that is not as in a view, once it has had time to catch up.
_DIFFERENCE = """async (root, text) => {
  const { layout, scene, rows } = JSON.parse(text);
  const all = (selector, read) => [...root.querySelectorAll(selector)].map(read);
  const parsed = (html) => Object.assign(document.createElement("div"), { innerHTML: html }).innerHTML;
  const panels = scene.rows.flat(), controls = Object.values(rows).flat();
  const words = ["status", "heading", "message"];
  const labelOf = (part) =>
    part.querySelector(".widget-label") ?? (part.querySelector(".aa-link-words") ?? part.querySelector("a"))
      ?.firstChild ?? part;
  const wanted = {
    idle: ["", "false"],
    layout: `aa-widget aa-${layout}`,
    words: words.map((part) => scene[part]),
    controls: controls.map(({ name, label, enabled }) => [name, label.trim(), enabled]).sort(),
    spots: panels.flatMap((panel) => panel.spots.map(({ name, state }) => [name, state])),
    pictures: panels.map((panel) => parsed(panel.image)),
  };
  const shown = () => ({
    idle: [root.dataset.live, root.ariaBusy],
    layout: root.className,
    words: words.map((part) => root.querySelector(`.aa-${part}`).textContent),
    controls: all(".aa-control", (part) =>
      [part.dataset.control, part.querySelector("textarea")?.ariaLabel ?? labelOf(part).textContent.trim(),
       !part.matches(":disabled, :has(:disabled)")]).sort(),
    spots: all(".aa-spot", ({ dataset }) => [dataset.spot, dataset.state]),
    pictures: all(".aa-painting", (box) => box.innerHTML),
  });
  for (const due = Date.now() + 60000; ; await new Promise((resume) => setTimeout(resume, 30))) {
    const now = shown();
    const part = Object.keys(wanted).find((each) => JSON.stringify(wanted[each]) !== JSON.stringify(now[each]));
    if (!part || Date.now() > due) return part && { part, wanted: wanted[part], shown: now[part] };
  }
}"""


class Twin(Pupil):
    """Does on the page whatever it does in CPython."""

    def __init__(self, session, shown):
        super().__init__(session)
        self.shown = shown
        self.compare()

    def compare(self):
        difference = self.shown.evaluate(_DIFFERENCE, json.dumps(SiteWidget(self.session).view()))
        assert not difference, str(difference)[:3000]

    def send(self, event):
        control, name = self.screen.controls().get(event.control), json.dumps(event.control)
        part = self.shown.locator(f"[data-control={name}]").last
        if self.shown.locator("[data-showing=menu]").count():
            self.shown.page.keyboard.press("Escape")
        if isinstance(event.value, bytes):
            file = {"name": "saved.json", "mimeType": "application/json", "buffer": event.value}
            self.shown.locator("input[type=file]").set_input_files(file)
            super().send(event)
            self.compare()
            return
        if control and control.style == "reset" and not part.is_visible():
            self.shown.page.locator("#open-menu").press("Enter")
            part = self.shown.page.locator("#restart")
        elif control and not part.is_visible():
            self.shown.locator(".aa-opener").press("Enter")
        if event.control == SPOT:
            self.shown.locator(f"button[data-spot={json.dumps(event.value)}]").first.press("Enter")
        elif isinstance(control, Keypad | Field):
            field = part.locator("input")
            field.fill(event.value)
            field.press("Enter")
        elif isinstance(control, Choices):
            part.locator(f"[data-key={json.dumps(event.value)}]").press("Enter")
        elif isinstance(control, Menu):
            part.locator("select").select_option(event.value)
        else:
            # By the keyboard, since a pointer this quick would be taken for a double click.
            part.press("Enter")
        super().send(event)
        self.compare()

    def master(self):
        """An exercise is done rightly, and a drill until it asks no more."""
        self.page_through()
        if not is_exercise(self.controller) or self.only_watches:
            return
        self.attempt(rightly=True)
        while self.offers("onward"):
            self.press("onward")
            if getattr(self.controller.state, "page", "") == "mastered":
                return
            self.attempt(rightly=True)


class Course:
    """One visitor's lessons in CPython."""

    def __init__(self):
        self.storage = TextsInMemory()
        self.learner = self.storage.learner()

    def steps(self, page, name):
        """Goes through the page's lesson, such as "en/azul/06_play". Yields each widget's twin."""
        language, path = f"{name}.ipynb".split("/", 1)
        given = {"id": 1, "language": language, "path": path} | page.locator(".aa-cell").evaluate_all(_CELLS)
        lesson = RunningLesson(given, self.storage, self.learner)
        for number, step in enumerate(page.locator(".step").all()):
            page.evaluate(f"location.hash = {number + 1}")
            expect(step).to_be_visible()
            for place in step.locator(".aa-place").all():
                session = lesson.widget(*place.evaluate(_PLACE)).session
                yield Twin(session, place.locator(".aa-widget"))


_CELLS = """(all) => ({
  cells: all.map((cell) => cell.dataset.code),
  steps: all.map((cell) => cell.closest(".step").dataset.step),
})"""
_PLACE = """(place) => {
  const cell = place.closest(".aa-cell"), among = (parent, selector) => [...parent.querySelectorAll(selector)];
  return [among(document, ".aa-cell").indexOf(cell), among(cell, ".aa-place").indexOf(place)];
}"""


@contextmanager
def twin_course():
    try:
        yield Course()
    finally:
        host_in_browser(None)


def follow(page, lesson):
    """Go to a lesson by the menu, as a visitor would."""
    page.locator("#open-menu").click()
    link = page.locator(f"#menu .lessons a[href$='{lesson.rpartition('/')[2]}.html']")
    found = link.evaluate_all(
        "(all, end) => all.findIndex((each) => each.href.endsWith(end))", f"{lesson}.html"
    )
    for folder in link.nth(found).locator("xpath=parent::details/summary").all():
        folder.click()
    link.nth(found).click()
    page.wait_for_url(f"**/{lesson}.html#1")


def go_to(page, holding):
    """The first step whose code holds some text."""
    number = page.locator(".step").evaluate_all(
        "(steps, selector) => steps.findIndex((step) => step.querySelector(selector)) + 1",
        f"[data-code*={json.dumps(holding)}]",
    )
    page.evaluate(f"location.hash = {number}")
    expect(page.locator(".step").nth(number - 1)).to_be_visible()
    return page.locator(WIDGET).first
