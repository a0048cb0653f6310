// Shows the panels that Python describes, and reports clicks. It knows no rules.

// Makes parent's children match items, reusing elements by key so that focus survives.
function reconcile(parent, items, keyOf, create, update) {
  const wanted = new Set(items.map(keyOf));
  const kept = new Map();
  for (const child of [...parent.children]) {
    if (wanted.has(child.dataset.key)) kept.set(child.dataset.key, child);
    else child.remove();
  }
  items.forEach((item, index) => {
    const key = keyOf(item, index);
    const child = kept.get(key) ?? create(item);
    child.dataset.key = key;
    if (parent.children[index] !== child) parent.insertBefore(child, parent.children[index] ?? null);
    update(child, item);
  });
}

function element(tag, className, parent) {
  const made = document.createElement(tag);
  made.className = className;
  parent?.append(made);
  return made;
}

function save(name, mime, bytes) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([bytes], { type: mime }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60000);
}

function render({ model, el }) {
  const stage = element("div", "aa-stage", el);
  const rows = element("div", "aa-rows", stage);
  const bubble = element("div", "aa-bubble", stage);
  const announcer = element("div", "aa-unseen", stage);
  announcer.setAttribute("role", "status");
  bubble.setAttribute("aria-hidden", "true");
  bubble.hidden = true;
  stage.tabIndex = -1;
  let byKeyboard = false;
  let following = false;
  let spent = null;
  let clickedAt = null;
  let refocusing = [];
  let tallest = { width: 0, height: 0 };

  const widget = () => el.closest(".aa-widget") ?? stage;
  const targets = () => [...rows.querySelectorAll("button[tabindex='0']")];

  function makeSpot(spot) {
    if (!spot.clickable) return element("span", "aa-spot");
    const button = element("button", "aa-spot");
    button.type = "button";
    button.addEventListener("click", () => {
      refocusing.forEach(clearTimeout); // Those were for the picture before this click.
      spent = button.dataset.state === "lit" ? button : null;
      clickedAt = button.getBoundingClientRect().top - stage.getBoundingClientRect().top;
      model.send({ click: spot.name });
    });
    for (const [type, on] of [["pointerenter", true], ["pointerleave", false]]) {
      button.addEventListener(type, () => {
        for (const other of button.parentElement?.children ?? []) {
          other.classList.toggle("aa-hover", on && other.dataset.spot === spot.name);
        }
      });
    }
    return button;
  }

  function updateSpot(button, spot) {
    const [left, top, width, height] = spot.box.map((share) => `${share}%`);
    Object.assign(button.style, { left, top, width, height });
    spot.ring.forEach((share, side) => button.style.setProperty(`--ring${side}`, `${share}%`));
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

  function makePanel() {
    const panel = element("div", "aa-panel");
    element("img", "", panel).draggable = false;
    element("div", "aa-spots", panel);
    return panel;
  }

  function updatePanel(box, panel) {
    const [width, height] = panel.size;
    const [image, spots] = box.children;
    box.style.setProperty("--width", width);
    box.style.aspectRatio = `${width} / ${height}`;
    box.classList.toggle("aa-active", panel.active);
    image.alt = panel.alt;
    const jpeg = model.get(`jpeg${panel.slot}`);
    if (image.jpeg !== jpeg) {
      const old = image.src;
      image.jpeg = jpeg;
      image.src = URL.createObjectURL(new Blob([jpeg], { type: "image/jpeg" }));
      if (old) setTimeout(() => URL.revokeObjectURL(old), 5000);
    }
    reconcile(spots, panel.spots, (spot) => `${spot.name}#${spot.copy}#${spot.clickable}`, makeSpot, updateSpot);
  }

  // The stage never gets shorter by itself, so the buttons under it stay put.
  function holdHeight() {
    const { offsetWidth: width, offsetHeight: height } = rows;
    if (Math.abs(width - tallest.width) > 20) tallest = { width, height: 0 };
    tallest.height = rows.children.length ? Math.max(tallest.height, height) : 0;
    stage.style.minHeight = `${tallest.height}px`;
  }

  // On a phone the message may be a screen away, so a refusal is repeated beside the finger.
  function showBubble(scene) {
    const message = widget().querySelector(".aa-message")?.getBoundingClientRect();
    const away = message && (message.top < 60 || message.bottom > window.innerHeight - 20);
    bubble.hidden = !(away && scene.tone === "bad" && clickedAt !== null);
    bubble.textContent = bubble.hidden ? "" : scene.message;
    bubble.style.top = `${Math.max(0, clickedAt - bubble.offsetHeight - 8)}px`;
    clickedAt = null;
  }

  // For the keyboard, focus follows the game: from tiles to lines, from a card to Next trick and back.
  function moveFocus() {
    if (!byKeyboard || !following) return;
    const focused = document.activeElement;
    const lit = targets().find((button) => button.dataset.state === "lit");
    const main = [...widget().querySelectorAll(".aa-actions .mod-primary:enabled")].find((button) => button.offsetParent);
    const onSpot = focused.matches(".aa-spot");
    const lost = focused === document.body || focused === stage || !focused.offsetParent || focused.disabled;
    const done = onSpot && (focused.dataset.state === "chosen" ? lit : focused === spent && focused.dataset.state !== "lit");
    if (lost || done) (lit ?? main ?? targets()[0] ?? stage).focus();
    else if (onSpot && main && !lit && widget().matches(".aa-table")) main.focus();
    spent = null;
  }

  function adoptWidget() {
    const root = widget();
    if (root.adopted?.has(stage)) return;
    (root.adopted ??= new WeakSet()).add(stage);
    // Or JupyterLab would take Enter, the arrows and letters as its own commands.
    root.setAttribute("data-lm-suppress-shortcuts", "true");
    root.addEventListener("keydown", () => { byKeyboard = true; }, true);
    root.addEventListener("pointerdown", () => { byKeyboard = false; }, true);
  }

  // ipywidgets leaves a slider's handle without a spoken name.
  function nameSliders() {
    for (const slider of widget().querySelectorAll(".widget-slider")) {
      slider.querySelector("[role=slider]")?.setAttribute("aria-label", slider.querySelector("label").textContent);
    }
  }

  function onFocus({ target }) {
    following = stage.contains(target) || (widget().contains(target) && Boolean(target.closest(".aa-actions")));
  }

  function update() {
    const scene = model.get("scene");
    const hadFocus = stage.contains(document.activeElement);
    const before = [...rows.querySelectorAll("img")];
    stage.lang = scene.lang;
    // A review's chart replaces a whole table, and need not keep its height.
    if (scene.rows?.[0]?.[0].name === "review") tallest.height = 0;
    reconcile(rows, scene.rows ?? [], (row) => row[0].name, () => element("div", "aa-row"), (box, row) =>
      reconcile(box, row, (panel) => panel.name, makePanel, updatePanel));
    for (const image of before) if (!image.isConnected) URL.revokeObjectURL(image.src);
    stage.hidden = !scene.rows?.length && !scene.message;
    stage.classList.toggle("aa-bare", !scene.rows?.length);
    if (announcer.textContent !== scene.message) announcer.textContent = scene.message;
    holdHeight();
    showBubble(scene);
    // The buttons under the picture change in messages of their own, just after this one.
    refocusing.forEach(clearTimeout);
    refocusing = [80, 400].map((delay) => setTimeout(moveFocus, delay));
    if (hadFocus && !stage.contains(document.activeElement)) stage.focus({ preventScroll: true });
    stage.dataset.version = Number(stage.dataset.version ?? 0) + 1;
  }

  // One message changes the scene and its pictures; draw once, when all of it has arrived.
  let due = false;
  function schedule() {
    if (due) return;
    due = true;
    queueMicrotask(() => { due = false; update(); });
  }

  function onMessage(message, buffers) {
    if (message.download) save(message.download, message.mime, buffers[0]);
  }

  stage.addEventListener("keydown", (event) => {
    const step = { ArrowRight: 1, ArrowDown: 1, ArrowLeft: -1, ArrowUp: -1 }[event.key];
    const all = targets();
    if (!step || !all.length) return;
    all.at((all.indexOf(document.activeElement) + step) % all.length).focus();
    event.preventDefault();
    event.stopPropagation();
  });
  const resizing = new ResizeObserver(() => requestAnimationFrame(() => { adoptWidget(); nameSliders(); holdHeight(); }));
  resizing.observe(rows);
  document.addEventListener("focusin", onFocus);
  model.on("change", schedule);
  model.on("msg:custom", onMessage);
  update();
  return () => {
    resizing.disconnect();
    document.removeEventListener("focusin", onFocus);
    model.off("change", schedule);
    model.off("msg:custom", onMessage);
    for (const image of rows.querySelectorAll("img")) URL.revokeObjectURL(image.src);
  };
}

export default { render };
