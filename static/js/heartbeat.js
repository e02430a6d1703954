// Keeps a student present while they work on a page that does not poll.
(() => {
  const [work] = Page.all(document, "[data-heartbeat]");
  if (!work) return;
  const url = String(work.dataset.heartbeat);

  // In milliseconds. A student counts as gone after a minute, so one lost beat does no harm.
  const INTERVAL = 20000;
  const PATIENCE = 10000;

  function beat() {
    // As with polling, a phone in a pocket does not count.
    if (!document.hidden) Page.request(url, PATIENCE);
  }

  setInterval(beat, INTERVAL);
  document.addEventListener("visibilitychange", beat);
  addEventListener("online", beat);
  addEventListener("pageshow", beat);
})();
