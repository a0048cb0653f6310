// A JupyterLab extension that makes the Start button and widgets' links work smoothly. It needs no build, and the
// lessons work without it.
(() => {
  const RUN_ALL = "notebook:run-all-cells";
  const START = `button[data-commandlinker-command="${RUN_ALL}"]`;
  const STYLE = `
    .jp-RenderedHTMLCommon ${START} {
      padding: 0.45em 1.8em; margin-right: 0.6em; border: 0; border-radius: 6px;
      background: #1b5a96; color: white; font: inherit; font-size: 1.2em; font-weight: 600; cursor: pointer;
    }
    .jp-RenderedHTMLCommon ${START}:disabled { opacity: 0.5; cursor: progress; }
    .aa-elsewhere { display: none; }`;
  const pause = (ms) => new Promise((resume) => setTimeout(resume, ms));

  // anywidget abandons a widget that takes 2 s to load, which on a busy computer it may.
  const timeout = AbortSignal.timeout.bind(AbortSignal);
  AbortSignal.timeout = (ms) => timeout(ms === 2000 ? 600000 : ms);

  function isStarting({ sessionContext }) {
    const kernel = sessionContext.session?.kernel;
    if (!kernel) return !sessionContext.isReady;
    if (kernel.status === "dead") return false;
    return kernel.connectionStatus === "connecting" || /starting/.test(kernel.status);
  }

  const config = () => JSON.parse(document.getElementById("jupyter-config-data").textContent).azulAurum;

  function waitingWords({ context }) {
    const words = config()?.waiting ?? {};
    const language = context.path.split("/").find((folder) => Object.hasOwn(words, folder));
    return words[language ?? "en"] ?? "…";
  }

  // Returns whether every cell that would run is, to the letter, a cell of the installed course.
  function hasOnlyOurCode({ content }) {
    const ours = new Set(["", ...(config()?.code ?? [])]);
    return [...content.model.cells].every(
      (cell) => cell.type !== "code" || ours.has(cell.sharedModel.getSource()),
    );
  }

  // Presses Start once the kernel is up. Without a kernel, running the cells would only erase their pictures.
  async function pressWhenReady(app, panel, button) {
    const note = document.createElement("span");
    note.setAttribute("role", "status");
    button.after(note);
    note.textContent = waitingWords(panel);
    button.disabled = true;
    // The command runs whichever notebook is in front.
    while (!panel.isDisposed && (isStarting(panel) || app.shell.currentWidget !== panel)) await pause(50);
    note.remove();
    button.disabled = false;
    if (!panel.isDisposed) button.click();
  }

  function activate(app) {
    document.head.appendChild(document.createElement("style")).textContent = STYLE;

    let pressed = null;
    let top = 0;
    function onClick(event) {
      const button = event.target.closest?.(START);
      const panel = app.shell.currentWidget;
      if (!button || !panel?.content?.model?.cells || !panel.node.contains(button)) return;
      if (isStarting(panel)) {
        event.stopPropagation();
        pressWhenReady(app, panel, button);
        return;
      }
      pressed = button;
      top = panel.content.outerNode?.scrollTop ?? 0;
      if (!hasOnlyOurCode(panel)) return; // JupyterLab asks the user first.
      event.stopPropagation();
      app.commands.execute(RUN_ALL);
    }
    document.addEventListener("click", onClick, true);

    // A widget's link is relative to its notebook, and would otherwise load all of JupyterLab again.
    document.addEventListener("click", async (event) => {
      const link = event.target.closest?.(".aa-link a[href]");
      const from = app.shell.currentWidget?.context?.path;
      if (!link || !from) return;
      event.preventDefault();
      const folders = from.split("/").map(encodeURIComponent).join("/");
      const { pathname, hash } = new URL(link.getAttribute("href"), `${location.origin}/${folders}`);
      const path = decodeURIComponent(pathname.slice(1));
      // JupyterLab 4.6 scrolls to a step only in a notebook that is open already.
      const opened = await app.commands.execute("docmanager:open", { path });
      await opened?.revealed;
      app.commands.execute("rendermime:handle-local-link", { path, id: hash });
    });

    // Running all cells moves to the last one, which would leave a beginner at the lesson's end.
    app.commands.commandExecuted.connect((_, { id }) => {
      if (id !== RUN_ALL || !pressed) return;
      const notebook = app.shell.currentWidget?.content;
      const index = notebook?.widgets?.findIndex((cell) => cell.node.contains(pressed)) ?? -1;
      pressed = null;
      if (index < 0) return;
      notebook.activeCellIndex = index;
      notebook.scrollToItem(index).catch(() => {});
      notebook.outerNode.scrollTop = top;
    });
  }

  // This is what JupyterLab's builder would emit. It has no public way in for an extension that is not built.
  const plugin = { id: "azul-aurum:start", autoStart: true, activate };
  window._JUPYTERLAB ??= {};
  window._JUPYTERLAB["azul-aurum"] = {
    init() {},
    get: async () => () => ({ __esModule: true, default: plugin }),
  };
})();
