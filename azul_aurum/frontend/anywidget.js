// Shows the board in a notebook, as an anywidget. widgets/board.py joins this and frontend/board into one module.
import { makeBoard } from "./board/board.js";
import { save } from "./board/files.js";

function render({ model, el }) {
  const tell = (message, buffers) => model.send({ ...message, plain: board.isPlain() }, undefined, buffers);
  const board = makeBoard(el, {
    painter: {
      tag: "img",
      paint(image, panel) {
        const jpeg = model.get(`jpeg${panel.image}`);
        if (image.alt !== panel.alt) image.alt = panel.alt;
        if (image.jpeg === jpeg) return;
        image.jpeg = jpeg;
        // A blob's address would cost a round trip to the browser's main process for every panel.
        image.src = `data:image/jpeg;base64,${jpeg}`;
      },
    },
    send: (event, bytes) => tell(event, bytes && [bytes]),
    onSeen: (seen) => tell({ seen }),
  });
  const update = () => board.show(JSON.parse(model.get("scene")));

  // The stock controls are views of their own, and the root that holds them comes later.
  const arriving = new ResizeObserver(() => {
    const root = el.closest(".aa-widget");
    if (!root) return;
    arriving.disconnect();
    board.adopt(root);
    returning.observe(root);
    // ipywidgets leaves a slider's handle without a spoken name.
    for (const slider of root.querySelectorAll(".widget-slider")) {
      slider
        .querySelector("[role=slider]")
        ?.setAttribute("aria-label", slider.querySelector("label").textContent);
    }
  });
  arriving.observe(el.querySelector(".aa-message"));

  // While the widget was hidden, another lesson may have changed what is stored. An empty event makes it catch up.
  let isHidden = false;
  const catchUp = () => tell({ control: "", value: "", context: "" });
  // A tab of JupyterLab keeps its size behind another, so this goes by whether it can be seen.
  const returning = new IntersectionObserver((changes) => {
    const { isIntersecting } = changes.at(-1);
    if (isHidden && isIntersecting) catchUp();
    isHidden = !isIntersecting;
  });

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
    arriving.disconnect();
    returning.disconnect();
    board.close();
    model.off("change", schedule);
    model.off("msg:custom", onMessage);
  };
}

export default { render };
