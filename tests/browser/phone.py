"""A beginner with a phone, who taps whatever stands out, and what is then wrong with the screen."""

from tests.browser.twin import WIDGET

PHONES = {"390x664": (390, 664), "360x640": (360, 640)}

# A person's taps are seconds apart. Ours would be taken for double clicks.
_UNHURRIED = """
const { get } = Object.getOwnPropertyDescriptor(Event.prototype, "timeStamp");
Object.defineProperty(Event.prototype, "timeStamp", { get() { return 1000 * get.call(this); } });
"""

_SETTLED = """async () => {
  const isBusy = () => document.querySelector(".step:not([hidden]) .aa-widget:is(:not([data-live]), [aria-busy=true])");
  while (isBusy()) await new Promise((resume) => setTimeout(resume, 20));
  for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
}"""

_FAULTS = """(tapped) => {
  const found = new Set();
  const screen = document.getElementById("screen"), view = screen.getBoundingClientRect();
  const box = (part) => part.getBoundingClientRect();
  const shown = (selector, within = document) =>
    [...within.querySelectorAll(selector)].filter((part) => box(part).width > 1 && box(part).height > 1
      && getComputedStyle(part).visibility === "visible");
  const name = (part) => (part.dataset.spot ?? (part.textContent.trim() || part.outerHTML)).slice(0, 30);
  const place = (part) => (part.closest(".aa-stage") ? ` in picture ${part.closest("[data-key]")?.dataset.key}` : "");

  for (const part of shown("body > *, pre, table, .aa-sheet, .aa-flow, .jupyter-button, .aa-stage")) {
    if (part.scrollWidth > part.clientWidth + 1 || box(part).right > innerWidth + 1)
      found.add(`sideways: ${part.id || part.className || part.tagName}`);
  }
  const targets = "button, select, input:not([type=checkbox]), .widget-checkbox, .key, .aa-link a, #menu a";
  for (const part of shown(targets)) {
    const { width, height } = box(part), least = part.closest(".aa-stage") ? 32 : 44;
    if (Math.min(width, height) < least - 0.5)
      found.add(`small target${place(part)}: ${name(part)}, ${Math.round(width)} x ${Math.round(height)}`);
  }
  for (const part of shown("#top *, #screen *, #bar *, dialog *")) {
    if (![...part.childNodes].some((node) => node.nodeType === Node.TEXT_NODE && node.data.trim())) continue;
    const { a, b } = part.getScreenCTM?.() ?? { a: 1, b: 0 };
    const size = parseFloat(getComputedStyle(part).fontSize) * Math.hypot(a, b);
    if (size && size < 11.75) found.add(`small text${place(part)}: ${name(part)}, ${size.toFixed(1)} px`);
  }

  for (const part of shown(".mod-primary:enabled")) {
    if (getComputedStyle(part).backgroundColor === "rgba(0, 0, 0, 0)") found.add(`no colour: ${name(part)}`);
  }

  const [root] = shown(".aa-widget");
  if (!root) return [...found];
  const [message] = shown(".aa-message", root);
  const firstLine = message && { top: box(message).top, bottom: box(message).top + 24 };
  const together = (what, boxes) => {
    const top = Math.min(...boxes.map((each) => each.top));
    const over = Math.max(...boxes.map((each) => each.bottom)) - top - view.height;
    if (over > 1) found.add(`too tall: ${what}, by ${Math.round(over)} px`);
  };
  if (root.matches(".aa-table") && !shown(".aa-sheet, .aa-notes", root).length)
    together("the table", shown(".aa-message, .aa-stage, .aa-actions, .aa-tools", root).map(box));
  if (root.matches(".aa-exercise") && message)
    together("the exercise", [firstLine, ...shown(".aa-stage, .aa-keypad, .aa-answers", root).map(box)]);
  const isInView = ({ top, bottom }) => top >= view.top - 1 && bottom <= view.bottom + 1;
  if (tapped && root.matches(".aa-table, .aa-exercise, .aa-replay")) {
    if (message && !isInView(firstLine)) found.add("out of view: the message");
    if (!shown(".aa-actions .mod-primary", root).map(box).every(isInView)) found.add("out of view: the main button");
  }
  return [...found];
}"""

_WHAT_STANDS_OUT = [
    "button.aa-spot[data-state=lit]",
    ".aa-actions .mod-primary:enabled",
    ".aa-keypad:has(input:not(:placeholder-shown)) .mod-primary",
    ".aa-keys button",
    ".aa-answers button:enabled",
    "button.aa-spot",
]

# The middle of the first that is on show, once it has been scrolled to.
_REACH = """(selectors) => {
  const parts = selectors.flatMap((selector) => [...document.querySelectorAll(selector)]);
  const part = parts.find((each) => each.checkVisibility({ visibilityProperty: true }));
  part?.scrollIntoView({ block: "nearest" });
  const box = part?.getBoundingClientRect();
  return box && [box.x + box.width / 2, box.y + box.height / 2];
}"""


def hold(site, size, **options):
    """A new page on a phone of that size."""
    page = site.new_page(width=size[0], height=size[1], has_touch=True, reduced_motion="reduce", **options)
    page.add_init_script(_UNHURRIED)
    return page


def faults(page, *, tapped=False):
    return page.evaluate(f"({_SETTLED})().then(() => ({_FAULTS})({str(tapped).lower()}))")


def tap(page, *selectors):
    """False if none of them is on show."""
    if point := page.evaluate(_REACH, selectors):
        page.touchscreen.tap(*point)
    return bool(point)


def try_step(page, look=lambda: None):
    """What is wrong with the step on show: at first, after each of a few taps, and with More open.

    `look` is called after the second tap.
    """
    found = set(faults(page))
    for number in range(6 if page.locator(f"{WIDGET}.aa-table").count() else 3):
        if tap(page, *_WHAT_STANDS_OUT):
            found.update(faults(page, tapped=True))
        if number == 1:
            look()
    if tap(page, ".aa-opener"):
        found.update(faults(page))
        page.keyboard.press("Escape")
    return sorted(found)
