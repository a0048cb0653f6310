// The picture: panels in rows that wrap, with a real button over each spot that can be clicked.
import { element, isNew, reconcile } from "./elements.js";

function makeSpot(spot, onClick) {
  if (!spot.clickable) return element("span", "aa-spot");
  const button = element("button", "aa-spot aa-bound");
  button.type = "button";
  button.addEventListener("click", () => onClick(spot.name, button));
  for (const type of ["pointerenter", "pointerleave"]) {
    button.addEventListener(type, () => {
      for (const other of button.parentElement?.children ?? []) {
        other.classList.toggle("aa-hover", type === "pointerenter" && other.dataset.spot === spot.name);
      }
    });
  }
  return button;
}

function updateSpot(button, spot) {
  if (!isNew(button, spot)) return;
  const [left, top, width, height] = spot.box.map((share) => `${share}%`);
  Object.assign(button.style, { left, top, width, height });
  for (const [side, share] of spot.ring.entries()) button.style.setProperty(`--ring${side}`, `${share}%`);
  button.dataset.spot = spot.name;
  button.dataset.state = spot.state;
  if (!spot.clickable) return;
  // Tiles that are taken together are one stop for the keyboard and one name for a screen reader.
  button.tabIndex = spot.copy ? -1 : 0;
  button.title = spot.spoken;
  button.setAttribute("aria-hidden", String(spot.copy > 0));
  button.setAttribute("aria-label", spot.spoken);
  if (spot.state === "chosen") button.setAttribute("aria-pressed", "true");
  else button.removeAttribute("aria-pressed");
}

function makePanel(tag) {
  const panel = element("div", "aa-panel");
  element(tag, "aa-painting", panel).draggable = false;
  element("div", "aa-spots", panel);
  return panel;
}

// painter.paint(element, panel) puts a panel's image into an element of painter.tag.
export function makePicture(parent, painter, onClick) {
  const stage = element("div", "aa-stage", parent);
  const rows = element("div", "aa-rows", stage);
  const bubble = element("div", "aa-bubble", stage);
  bubble.setAttribute("aria-hidden", "true");
  stage.tabIndex = -1;
  let clickedAt = null;
  let tallest = { width: 0, height: 0 };

  function clicked(name, button) {
    clickedAt = button.getBoundingClientRect().top - stage.getBoundingClientRect().top;
    onClick(name);
  }

  function updatePanel(box, panel) {
    const [image, spots] = box.children;
    painter.paint(image, panel);
    if (!isNew(box, { ...panel, image: null })) return;
    box.style.setProperty("--width", panel.size[0]);
    box.style.aspectRatio = panel.size.join(" / ");
    box.classList.toggle("aa-active", panel.active);
    const key = (spot) => `${spot.name}#${spot.copy}#${spot.clickable}`;
    reconcile(spots, panel.spots, key, (spot) => makeSpot(spot, clicked), updateSpot);
  }

  // The same kind of picture never gets shorter by itself, so the buttons under it stay put.
  function holdHeight() {
    const { offsetWidth: width, offsetHeight: height } = rows;
    if (Math.abs(width - tallest.width) > 20) tallest = { width, height: 0 };
    tallest.height = Math.max(tallest.height, height);
    stage.style.minHeight = `${tallest.height}px`;
  }

  // On a phone the message may be a screen away, so a refusal is repeated beside the finger.
  function showBubble({ tone, message }) {
    const place =
      tone === "bad" && clickedAt !== null && parent.querySelector(".aa-message").getBoundingClientRect();
    bubble.hidden = !(place && (place.top < 60 || place.bottom > window.innerHeight - 20));
    bubble.textContent = bubble.hidden ? "" : message;
    if (!bubble.hidden) bubble.style.top = `${Math.max(0, clickedAt - bubble.offsetHeight - 8)}px`;
    clickedAt = null;
  }

  const resizing = new ResizeObserver(() => requestAnimationFrame(holdHeight));
  resizing.observe(rows);
  return {
    stage,
    update(scene) {
      const before = [...rows.querySelectorAll(".aa-panel")];
      const row = () => element("div", "aa-row");
      const blank = () => makePanel(painter.tag);
      const fill = (box, panels) => reconcile(box, panels, (panel) => panel.name, blank, updatePanel);
      reconcile(rows, scene.rows, (panels) => panels[0].name, row, fill);
      if (!before.some((panel) => panel.isConnected)) {
        tallest.height = 0;
        stage.style.minHeight = "";
      }
      stage.hidden = !scene.rows.length;
      showBubble(scene);
    },
    // Whether this screen shows no more than one pixel for each of a sketch's.
    isPlain: () => (devicePixelRatio * stage.getBoundingClientRect().width) / stage.offsetWidth <= 1.01,
    close: () => resizing.disconnect(),
  };
}
