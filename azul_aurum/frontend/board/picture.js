// The picture: panels in rows that wrap, with a real button over each spot that can be clicked.
import { arrange } from "./arranging.js";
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
  const [left, top, width, height] = spot.box;
  Object.assign(button.style, { left, top, width, height });
  for (const [side, share] of spot.ring.entries()) button.style.setProperty(`--ring${side}`, share);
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

// Takes a panel out of its row and puts it at a place of its own. With no place, puts it back.
function setAside(panel, place, isFolded) {
  panel.classList.toggle("aa-aside", Boolean(place));
  panel.classList.toggle("aa-folded", Boolean(place) && isFolded);
  Object.assign(panel.style, { left: place ? `${place.x}px` : "", top: place ? `${place.y}px` : "" });
}

const gapIn = (width) => (width < 420 ? 2 : 5);

function focusOf(scene) {
  const folders = scene.rows.flat().filter(({ folding }) => folding);
  return (folders.find(({ folding }) => folding.focus) ?? folders[0])?.name;
}

// painter.paint(element, panel) puts a panel's image into an element of painter.tag.
export function makePicture(parent, painter, onClick) {
  const stage = element("div", "aa-stage", parent);
  const rows = element("div", "aa-rows", stage);
  const bubble = element("div", "aa-bubble", stage);
  bubble.setAttribute("aria-hidden", "true");
  stage.tabIndex = -1;
  let clickedAt = null;
  // The style sheet gives this the size of the space that the picture may have.
  const gauge = element("div", "", element("div", "aa-gauge", stage));
  let shown = null;
  let space = null;
  let opened = null; // the panel that the user has unfolded
  let zoom = 1;

  function clicked(name, button) {
    clickedAt = button.getBoundingClientRect().top - stage.getBoundingClientRect().top;
    opened = null;
    onClick(name);
  }

  function updatePanel(box, panel) {
    const [image, spots] = box.children;
    painter.paint(image, panel);
    if (!isNew(box, { ...panel, image: null })) return;
    box.style.setProperty("--width", panel.size[0]);
    box.style.setProperty("--height", panel.size[1]);
    if (panel.folding) showCaption(box, panel);
    box.classList.toggle("aa-active", panel.active);
    const key = (spot) => `${spot.name}#${spot.copy}#${spot.clickable}`;
    reconcile(spots, panel.spots, key, (spot) => makeSpot(spot, clicked), updateSpot);
  }

  function showCaption(box, { name, folding }) {
    let button = box.querySelector(".aa-unfold");
    if (!button) {
      button = Object.assign(element("button", "aa-unfold", box), { type: "button", ariaExpanded: "false" });
      element("span", "aa-caption", button).append(element("span"), element("b"), element("small"));
      button.addEventListener("click", () => {
        const before = rows.querySelector(".aa-panel:not(.aa-folded) > .aa-unfold");
        opened = name;
        layOut();
        before.focus({ preventScroll: true });
      });
    }
    const [title, figure, note] = button.firstChild.children;
    title.textContent = folding.title;
    figure.textContent = folding.figure;
    note.textContent = folding.note;
  }

  function layOut() {
    if (!space?.width || !shown?.rows.length) return;
    const open = opened ?? focusOf(shown);
    const sizes = shown.rows.map((row) => row.map(({ name, size }) => [name, size]));
    if (!isNew(rows, [space, open, sizes])) return;
    // Within one question the picture does not swell as its cards are used up.
    const most = isNew(gauge, [space, shown.heading]) || !shown.heading ? space.most : zoom;
    const way = arrange(shown.rows, { ...space, most }, open);
    zoom = Math.max(...way.rows.map((row) => row.zoom));
    rows.classList.toggle("aa-abreast", Boolean(way.beside));
    const { zoom: small = 1, cell = 0, top = 0, right = 0, height: column = 0, places } = way.aside ?? {};
    rows.style.cssText = `--gap: ${space.gap}px; --small: ${small}; --cell: ${cell}px;
      padding: ${top}px ${right}px 0 0; min-height: ${column}px`;
    for (const [at, row] of [...rows.children].entries()) {
      const { zoom, width, height } = way.rows[at];
      row.style.cssText = `--zoom: ${zoom}; width: ${width}px; min-height: ${height}px`;
      for (const [index, { name }] of shown.rows[at].entries())
        setAside(row.children[index], places?.get(name), cell > 0);
    }
  }

  // On a phone the message may be a screen away, so a refusal is repeated beside the finger.
  function showBubble({ tone, message }) {
    const place =
      tone === "bad" && clickedAt !== null && parent.querySelector(".aa-message").getBoundingClientRect();
    bubble.hidden = !(place && (place.top < 0 || place.bottom > window.innerHeight - 20));
    bubble.textContent = bubble.hidden ? "" : message;
    if (!bubble.hidden) bubble.style.top = `${Math.max(0, clickedAt - bubble.offsetHeight - 8)}px`;
    clickedAt = null;
  }

  // Returns whether the panels would be as large as they were drawn, in a stage of this height. page/fit.js asks.
  stage.fitsUnshrunk = (height) => {
    const width = gauge.offsetWidth;
    const room = {
      width,
      height: height - (stage.offsetWidth - width),
      gap: gapIn(width),
      least: 0.6,
      most: 1,
    };
    const zoomIn = (given) =>
      arrange(shown.rows, given, opened ?? focusOf(shown)).rows.map((row) => row.zoom);
    return Math.min(...zoomIn(room)) >= Math.min(1, ...zoomIn({ ...room, height: Infinity }));
  };

  const resizing = new ResizeObserver(([{ contentRect }]) => {
    const { width, height } = contentRect;
    const style = getComputedStyle(gauge);
    const zoomNamed = (name) => Number(style.getPropertyValue(`--aa-${name}`));
    const [least, most, lastResort] = ["least", "most", "last-resort"].map(zoomNamed);
    space = { width, height, least, most, lastResort, gap: gapIn(width) };
    layOut();
  });
  resizing.observe(gauge);
  return {
    stage,
    update(scene) {
      if (shown && focusOf(shown) !== focusOf(scene)) opened = null;
      if (!scene.rows.flat().some(({ name }) => name === opened)) opened = null;
      shown = scene;
      const row = () => element("div", "aa-row");
      const blank = () => makePanel(painter.tag);
      const fill = (box, panels) => reconcile(box, panels, (panel) => panel.name, blank, updatePanel);
      reconcile(rows, scene.rows, (panels) => panels[0].name, row, fill);
      if (!scene.rows.length) isNew(rows, null);
      layOut();
      stage.hidden = !scene.rows.length;
      showBubble(scene);
    },
    // Whether this screen shows no more than one and a half pixels for each of a sketch's.
    isPlain: () => (zoom * devicePixelRatio * stage.getBoundingClientRect().width) / stage.offsetWidth <= 1.5,
    close: () => resizing.disconnect(),
  };
}
