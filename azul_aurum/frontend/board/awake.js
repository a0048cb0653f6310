// Keeps the screen on while a widget that asks for it is in sight. Browsers allow it only on HTTPS or loopback.

// Returns a function to call with each scene's wish.
export function keepAwake(stage, signal) {
  let wanted = false;
  let inSight = false;
  let lock = null;
  let queue = Promise.resolve();

  async function settle() {
    const needed = wanted && inSight && !document.hidden && !signal.aborted;
    // The browser lets go by itself whenever the page is hidden.
    const held = lock && !lock.released;
    if (needed && !held) lock = await navigator.wakeLock?.request("screen");
    else if (held && !needed) await lock.release();
  }

  function check() {
    // A phone that is saving its battery refuses, and then simply sleeps as usual.
    queue = queue.then(settle).catch(() => {});
  }

  const watcher = new IntersectionObserver((entries) => {
    inSight = entries.at(-1).isIntersecting;
    check();
  });
  watcher.observe(stage);
  document.addEventListener("visibilitychange", check, { signal });
  signal.addEventListener("abort", () => {
    watcher.disconnect();
    check();
  });
  return (wish) => {
    wanted = wish;
    check();
  };
}
