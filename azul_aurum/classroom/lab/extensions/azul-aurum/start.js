// A JupyterLab extension that needs no build. The lessons work without it, only less smoothly.
(() => {
  const RUN_ALL = "notebook:run-all-cells";
  const START = `button[data-commandlinker-command="${RUN_ALL}"]`;
  const STYLE = `.jp-RenderedHTMLCommon ${START} {
    padding: 0.45em 1.8em; margin-right: 0.6em; border: 0; border-radius: 6px;
    background: #1b5a96; color: white; font: inherit; font-size: 1.2em; font-weight: 600; cursor: pointer;
  }`;

  // anywidget abandons a widget that takes 2 s to load, which on a busy computer it may.
  const timeout = AbortSignal.timeout.bind(AbortSignal);
  AbortSignal.timeout = (ms) => timeout(ms === 2000 ? 600000 : ms);

  function activate(app) {
    document.head.appendChild(document.createElement("style")).textContent = STYLE;

    // Running all cells moves to the last one, which would leave a beginner at the lesson's end.
    let pressed = null;
    let top = 0;
    document.addEventListener("click", ({ target }) => {
      if (!target.closest?.(START)) return;
      pressed = target;
      top = app.shell.currentWidget?.content?.outerNode?.scrollTop ?? 0;
    });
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

  const plugin = { id: "azul-aurum:start", autoStart: true, activate };
  (window._JUPYTERLAB ??= {})["azul-aurum"] = {
    init() {},
    get: async () => () => ({ __esModule: true, default: plugin }),
  };
})();
