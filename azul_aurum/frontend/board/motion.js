// Plays what Python says has moved, on a layer over the new picture. The picture and its buttons never wait for it.
import { element, isNew } from "./elements.js";

const FLIGHT_MS = 480;
const LONGEST = 5; // in flights; any more are hurried
const SETTLING = 0.25;
const HURRY = 5;
const WAY = [0.3, 0.9];
const EASING = "cubic-bezier(.4, 0, .2, 1)";

const inPixels = ({ x, y, width, height }) => ({
  left: `${x}px`,
  top: `${y}px`,
  width: `${width}px`,
  height: `${height}px`,
});

// Returns each painting's box within the stage.
function paintingBoxes(stage) {
  const whole = stage.getBoundingClientRect();
  const boxes = new Map();
  for (const panel of stage.querySelectorAll(".aa-panel")) {
    const painting = panel.querySelector(".aa-painting");
    const box = painting.getBoundingClientRect();
    const [x, y, width, height] = [box.x - whole.x, box.y - whole.y, box.width, box.height];
    if (width) boxes.set(panel.dataset.key, { x, y, width, height, painting });
  }
  return boxes;
}

function boxAt(end, paintings) {
  if (!paintings.has(end?.panel)) return null;
  const { x: left, y: top, width: across, height: down } = paintings.get(end.panel);
  const [x, y, width, height] = end.box;
  return { x: left + x * across, y: top + y * down, width: width * across, height: height * down };
}

// The transform that takes an element from its own box to another, or else half way to nothing.
function towards(box, own) {
  const { x, y, width, height } = box ?? {
    x: own.x + own.width / 4,
    y: own.y + own.height / 4,
    width: own.width / 2,
    height: own.height / 2,
  };
  return `translate(${x - own.x}px, ${y - own.y}px) scale(${width / own.width}, ${height / own.height})`;
}

// A piece keeps the larger of its two sizes for most of the way, to be seen going to a thumbnail too.
function onTheWay(source, target) {
  const { width, height } = source.height > target.height ? source : target;
  return WAY.map((share) => {
    const middle = (corner, size) =>
      (1 - share) * (source[corner] + source[size] / 2) + share * (target[corner] + target[size] / 2);
    return { x: middle("x", "width") - width / 2, y: middle("y", "height") - height / 2, width, height };
  });
}

function sprite(parent, className, box, image = "") {
  const made = element("div", className, parent);
  // The Python that wrote it has escaped all its text.
  made.innerHTML = image;
  Object.assign(made.style, inPixels(box));
  return made;
}

// Fills the layer, and returns what to animate once it is on the page.
function planMotion(layer, { flights, covers, glows, pace }, before, after) {
  const ends = [...flights, ...glows].map(({ start }) => start + 1);
  const beat = FLIGHT_MS * pace * Math.min(1, LONGEST / Math.max(1, ...ends));
  const timing = (start, length, more) => ({
    delay: start * beat,
    duration: length * beat,
    ...more,
  });
  const planned = [];
  const animate = (...given) => planned.push(given);

  function fly({ image, back, from, to, start }) {
    const source = boxAt(from, from?.pile ? after : before);
    const target = boxAt(to, after);
    const own = source && !from.pile ? source : (target ?? source);
    if (!own) return;
    const piece = sprite(layer, "aa-flight", own, image + back);
    const path = source && target ? [source, ...onTheWay(source, target), target] : [source, target];
    const moving = {
      transform: path.map((box) => towards(box, own)),
      offset: path[2] ? [0, ...WAY, 1] : [0, 1],
    };
    animate(piece, moving, timing(start, 1, { easing: EASING, fill: "both" }));
    // It lies in its old place until it is due, and in the end melts into the picture's own.
    const first = source && !from.pile ? 1 : 0;
    const last = target && !to.pile ? 1 : 0;
    const landing = 1 / (1 + SETTLING);
    const fading = { opacity: [first, 1, 1, last, 0], offset: [0, 0.15, landing - 0.15, landing, 1] };
    animate(piece, fading, timing(start, 1 + SETTLING, { fill: "backwards" }));
    animate(piece, { zIndex: [1, 1] }, timing(start, 1));
    if (!back) return;
    const [face, reverse] = piece.children;
    animate(face, { scale: ["0 1", "0 1", "1 1"] }, timing(start, 1, { fill: "both" }));
    animate(reverse, { scale: ["1 1", "0 1", "0 1"] }, timing(start, 1, { fill: "both" }));
  }

  function cover(name, now) {
    const holder = element("section", "", layer);
    Object.assign(holder.style, inPixels(now));
    const own = new Map([[name, { ...now, x: 0, y: 0 }]]);
    for (const { image, at, until } of covers.filter(({ at }) => at.panel === name)) {
      animate(sprite(holder, "aa-cover", boxAt(at, own), image), { opacity: [1, 1] }, timing(0, until));
    }
    return holder;
  }

  // A panel that has a new place or size glides there with its covers. Its buttons are there at once.
  for (const [name, now] of after) {
    const parts = [now.painting, cover(name, now)];
    const then = before.get(name) ?? now;
    if (Math.hypot(then.x - now.x, then.y - now.y, then.height - now.height) < 0.5) continue;
    const transform = [towards({ ...then, width: (now.width * then.height) / now.height }, now), "none"];
    const gliding = { transform, transformOrigin: ["0 0", "0 0"], pointerEvents: ["none", "none"] };
    for (const part of parts) animate(part, gliding, timing(0, 0.7, { easing: EASING }));
  }
  for (const { at, start } of glows) {
    const box = boxAt(at, after);
    if (box) animate(sprite(layer, "aa-glow", box), { opacity: [0, 1, 1, 0] }, timing(start, 1.2));
  }
  flights.forEach(fly);
  return planned;
}

export function makeMotion(stage, signal) {
  const told = element("div", "aa-moved aa-unseen");
  told.setAttribute("aria-live", "polite");
  stage.after(told);
  const reduced = matchMedia("(prefers-reduced-motion: reduce)");
  let layer = null;
  let isFirst = true;
  let running = [];

  function stop() {
    for (const animation of running.splice(0)) animation.cancel();
    layer?.remove();
    layer = null;
  }

  function tell(text) {
    // Bots may move faster than speech, so each move is added to the last few.
    if (text) element("p", "", told, text);
    if (told.children.length > 4) told.firstChild.remove();
  }

  // Whoever reaches for the picture wants to see it as it is.
  const hurry = () => {
    for (const animation of running) animation.playbackRate = HURRY;
  };
  stage.addEventListener("pointerdown", hurry, { signal });
  addEventListener("resize", stop, { signal });

  // update() puts the new picture on the stage. Without a motion no piece has changed, and any under way goes on.
  return (motion, update) => {
    const isDue = isNew(told, motion) && motion && !isFirst;
    isFirst = false;
    if (!isDue) return update();
    stop();
    const before = motion.flights && !reduced.matches && stage.offsetWidth && paintingBoxes(stage);
    tell(motion.spoken);
    update();
    if (!before) return;
    const mine = element("div", "aa-motion");
    mine.setAttribute("aria-hidden", "true");
    const planned = planMotion(mine, motion, before, paintingBoxes(stage));
    // All at once, since each addition to the page has its style worked out again.
    stage.append(mine);
    layer = mine;
    running = planned.map(([part, ...how]) => part.animate(...how));
    Promise.allSettled(running.map(({ finished }) => finished)).then(() => layer === mine && stop());
  };
}
