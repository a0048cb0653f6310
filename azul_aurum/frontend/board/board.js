// Draws the scenes that Python describes, and reports events. It knows no rule, and no widget by name.
import { keepAwake } from "./awake.js";
import { guardClicks, nameOf } from "./clicks.js";
import { showCountdown } from "./countdown.js";
import { copy, makeChooser } from "./files.js";
import { guardHands } from "./hands.js";
import { followKeyboard } from "./keyboard.js";
import { makeKeypad } from "./keypad.js";
import { makeMotion } from "./motion.js";
import { makeOverlay } from "./overlay.js";
import { makePicture } from "./picture.js";
import { keepHeightUnderFinger, openPagesAtTop } from "./scrolling.js";
import { makeWords } from "./words.js";

// The host gives a painter for the panels, send({control, value, context}, bytes), and onSeen(context),
// which hears of the scene on which the press of one of its own controls began.
export function makeBoard(parent, { painter, send, onSeen }) {
  const closing = new AbortController();
  let scene = null;
  let seen = null; // the context in which the press that is under way began
  let keypad = null;
  let afterDrawing = [];

  function report(control, value, bytes) {
    send({ control, value, context: seen ?? scene.context }, bytes);
    seen = null;
  }

  const closeView = () => send({ control: "close view", value: "", context: scene.context });

  parent.classList.add("aa-board");
  const picture = makePicture(parent, painter, (spot) => report("spot", spot));
  const withMotion = makeMotion(picture.stage, closing.signal);
  const words = makeWords(parent);
  const choosers = {};
  const stayAwake = keepAwake(picture.stage, closing.signal);

  function show(next) {
    scene = next;
    stayAwake(scene.awake);
    showCountdown(parent, scene);
    withMotion(scene.motion, () => {
      words.show(scene);
      picture.update(scene);
      words.fitMessage();
    });
    if (scene.keypad) keypad ??= makeKeypad(parent, scene.keypad, (text) => report(scene.keypad.name, text));
    if (keypad && keypad.hidden !== !scene.keypad) keypad.reset();
    if (keypad) keypad.hidden = !scene.keypad;
    for (const job of Object.values(scene.helped)) {
      if (job.upload)
        choosers[job.upload] ??= makeChooser(parent, job, (bytes) => report(job.upload, "", bytes));
    }
    parent.toggleAttribute("data-under-way", scene.underWay);
    for (const follow of afterDrawing) follow();
    picture.stage.dataset.version = Number(picture.stage.dataset.version ?? 0) + 1;
  }

  function onPress(control) {
    if (!control.matches(".aa-bound")) return;
    if (control.matches(".aa-control")) onSeen(scene.context);
    else seen = scene.context;
  }

  function help({ target }) {
    const button = target.closest(".aa-control");
    const job = button && scene.helped[nameOf(button)];
    if (job?.upload) choosers[job.upload].click();
    else if (job) copy(button, job);
  }

  function takeDrop(event) {
    const chooser = Object.values(choosers).find((each) => each.multiple);
    if (!chooser) return;
    event.preventDefault();
    event.stopPropagation();
    if (event.type === "drop") chooser.take([...event.dataTransfer.files]);
  }

  // The host's controls lie outside the board, so they are watched from the widget's root.
  function adopt(root) {
    const { signal } = closing;
    root.lang = scene.lang;
    guardClicks(root, () => scene.context, onPress, signal);
    guardHands(root, picture.stage, () => scene.context, signal);
    afterDrawing = [
      followKeyboard(root, picture.stage, signal),
      makeOverlay(root, () => scene, closeView, signal),
      openPagesAtTop(root, () => scene.page, signal),
    ];
    keepHeightUnderFinger(root, signal);
    root.addEventListener("click", help, { signal });
    for (const name of ["dragover", "drop"]) root.addEventListener(name, takeDrop, { signal });
  }

  function close() {
    closing.abort();
    picture.close();
  }

  return { show, adopt, close, isPlain: picture.isPlain };
}
