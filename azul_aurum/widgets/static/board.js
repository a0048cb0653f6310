// Draws the screens that Python describes, and reports events. It knows no rule, and no widget by name.
import { guardClicks } from "./clicks.js";
import { copy, makeChooser, save } from "./files.js";
import { followKeyboard } from "./keyboard.js";
import { makeKeypad } from "./keypad.js";
import { makePicture } from "./picture.js";
import { makeWords } from "./words.js";

function render({ model, el }) {
  const closing = new AbortController();
  let scene = null;
  let seen = null; // the context in which the press that is under way began
  let keypad = null;
  let chooser = null;
  let afterDrawing = () => {};

  function send(control, value, buffers) {
    model.send(
      { control, value, context: seen ?? scene.context, plain: picture.isPlain() },
      undefined,
      buffers,
    );
    seen = null;
  }

  el.classList.add("aa-board");
  const imageOf = (panel) => model.get(`jpeg${panel.slot}`);
  const picture = makePicture(el, imageOf, (spot) => send("spot", spot));
  const showWords = makeWords(el);

  function update() {
    scene = JSON.parse(model.get("scene"));
    showWords(scene);
    picture.update(scene);
    if (scene.keypad) keypad ??= makeKeypad(el, scene.keypad, (text) => send(scene.keypad.name, text));
    if (keypad && keypad.hidden !== !scene.keypad) keypad.reset();
    if (keypad) keypad.hidden = !scene.keypad;
    if (scene.upload)
      chooser ??= makeChooser(el, scene.upload.limit, (bytes) => send(scene.upload.name, "", [bytes]));
    afterDrawing();
    picture.stage.dataset.version = Number(picture.stage.dataset.version ?? 0) + 1;
  }

  function onPress(control) {
    if (!control.matches(".aa-bound")) return;
    if (control.matches(".aa-control")) model.send({ seen: scene.context, plain: picture.isPlain() });
    else seen = scene.context;
  }

  // The stock controls are views of their own, so they are watched from the widget's root, once there is one.
  function adopt(root) {
    const { signal } = closing;
    root.lang = scene.lang;
    guardClicks(root, () => scene.context, onPress, signal);
    afterDrawing = followKeyboard(root, picture.stage, signal);
    const helped = ({ target }) => {
      if (target.closest(".aa-upload")) chooser.click();
      else if (target.closest(".aa-copy")) copy(target, scene.copy);
    };
    root.addEventListener("click", helped, { signal });
    // ipywidgets leaves a slider's handle without a spoken name.
    for (const slider of root.querySelectorAll(".widget-slider")) {
      slider
        .querySelector("[role=slider]")
        ?.setAttribute("aria-label", slider.querySelector("label").textContent);
    }
  }

  const arriving = new ResizeObserver(() => {
    const root = el.closest(".aa-widget");
    if (!root) return;
    arriving.disconnect();
    adopt(root);
  });
  arriving.observe(el.querySelector(".aa-message"));

  // One message changes the scene and its pictures; draw once, when all of it has arrived.
  let due = false;
  function schedule() {
    if (due) return;
    due = true;
    queueMicrotask(() => {
      due = false;
      update();
    });
  }

  const onMessage = (message, buffers) =>
    message.download && save(message.download, message.mime, buffers[0]);
  model.on("change", schedule);
  model.on("msg:custom", onMessage);
  update();
  return () => {
    closing.abort();
    arriving.disconnect();
    picture.close();
    model.off("change", schedule);
    model.off("msg:custom", onMessage);
  };
}

export default { render };
