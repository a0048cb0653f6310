// Starts Voilà's front end, and has it show a lesson's outputs. See also voila.py.
const WIDGET = "application/vnd.jupyter.widget-view+json";

async function until(look) {
  while (!look()) await new Promise((resume) => setTimeout(resume, 10));
  return look();
}

// anywidget abandons a widget that takes 2 s to load, which on a cheap phone it may. Older phones lack this function.
AbortSignal.timeout = (ms) => {
  const controller = new AbortController();
  setTimeout(() => controller.abort(), ms === 2000 ? 600000 : ms);
  return controller.signal;
};

// It loads while the lesson runs. The server lets it reach the kernel when that is done.
export function load(kernelId) {
  const holder = document.getElementById("jupyter-config-data");
  const config = JSON.parse(holder.textContent);
  holder.textContent = JSON.stringify({ ...config, kernelId });
  // Voilà starts on the page's load event. If that has passed, start it as soon as it asks.
  const listen = addEventListener.bind(window);
  window.addEventListener = (type, listener, options) =>
    type === "load" && document.readyState === "complete"
      ? setTimeout(listener)
      : listen(type, listener, options);
  document.body.appendChild(document.createElement("script")).src = `${config.fullStaticUrl}/voila.js`;
}

async function render(rendermime, output, holder) {
  if (output.fault) {
    Object.assign(holder, { className: "aa-fault", textContent: output.fault });
    return true;
  }
  const type = rendermime.preferredMimeType(output.data, "any");
  if (!type) return true;
  const renderer = rendermime.createRenderer(type);
  renderer.addClass("jp-OutputArea-output");
  renderer.constructor.attach(renderer, holder);
  await renderer.renderModel(output).catch((error) => holder.append(error.message));
  // One of ours is an empty box until its kernel hears that it is on show.
  const isDrawn = (widget) => widget.querySelector(".aa-message, .jupyter-widgets-error-widget");
  await until(() => [...holder.querySelectorAll(".aa-widget")].every(isDrawn));
  return type !== WIDGET || renderer.isHidden || renderer.widgets.length > 0;
}

// Resolves to a function that draws a step, and resolves to whether every widget is there.
// `onDrop` is called if the kernel's connection ever breaks.
export async function connect(cells, onDrop) {
  const manager = (await until(() => window.jupyterapp)).widgetManager;
  if (!manager) throw new Error("The kernel was not reached.");
  await until(() => manager.kernel.connectionStatus === "connected");
  // On leaving the page, Voilà disposes of the connection, which is no break.
  manager.kernel.connectionStatusChanged.connect((kernel) => kernel.isDisposed || onDrop());
  await until(() => manager.restoredStatus);
  const parts = cells.flatMap((outputs, number) =>
    outputs.map((output) => {
      const holder = document.getElementById(`slot-${number}`).appendChild(document.createElement("div"));
      let drawn = null;
      const draw = () => (drawn ??= render(manager.rendermime, output, holder));
      // Only widgets wait for their step. Other outputs may hold a style or a script for the whole lesson.
      if (!output.data?.[WIDGET]) draw();
      return { holder, draw };
    }),
  );
  return async (step) => {
    const drawn = parts.filter(({ holder }) => step.contains(holder)).map(({ draw }) => draw());
    return (await Promise.all(drawn)).every(Boolean) && !step.querySelector(".jupyter-widgets-error-widget");
  };
}
