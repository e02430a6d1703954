// Keeps a student present while they work on a page that does not poll, and tells them
// when their team needs them.
(() => {
  const [work] = Page.all(document, "[data-heartbeat]");
  if (!work) return;
  const url = String(work.dataset.heartbeat);

  // In milliseconds. A student counts as gone after a minute, so one lost beat does no harm.
  const INTERVAL = Number(work.dataset.heartbeatEvery || 20000);
  const PATIENCE = 10000;

  async function beat() {
    // As with polling, a phone in a pocket does not count.
    if (document.hidden) return;
    const reply = await Page.request(url, PATIENCE).answer;
    // A wifi sign-in page may answer in the server's place, and that is never plain text.
    const isNews = reply && reply.status === 200 && String(reply.getResponseHeader("Content-Type")).startsWith("text/plain");
    if (isNews) Page.alert(reply.responseText);
  }

  setInterval(beat, INTERVAL);
  document.addEventListener("visibilitychange", beat);
  addEventListener("online", beat);
  addEventListener("pageshow", beat);
})();
