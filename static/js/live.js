
// Keeps the live region up to date by long polling, and sends its forms without leaving the page.
// Views arrive through one request at a time, so a late one can never overwrite a newer one.
(() => {
  const { url, tag: firstTag } = Page.live.dataset;
  if (url === undefined) return;

  // The server answers within 20 s even when nothing has changed.
  const HELD_PATIENCE = 25000;
  const FRESH_PATIENCE = 5000;
  const LONGEST_BACK_OFF = 4000;

  const offline = Page.byId("offline");
  let tag = firstTag || "";
  let failures = 0;
  let timer = 0;
  /** @type {ReturnType<typeof Page.request> | null} */
  let current = null;

  /** @param {boolean} fresh ask for the view at once, whatever was seen before */
  async function poll(fresh) {
    const earlier = current;
    current = null;
    clearTimeout(timer);
    if (earlier) earlier.abort();
    // A hidden tab must not use up one of the browser's six connections.
    if (document.hidden) return;

    const address = fresh ? String(url) : `${url}${String(url).includes("?") ? "&" : "?"}seen=${tag}`;
    const own = Page.request(address, fresh ? FRESH_PATIENCE + failures * 1000 : HELD_PATIENCE);
    current = own;
    const reply = await own.answer;
    if (current !== own) return;

    if (reply && [401, 403, 404].includes(reply.status)) return location.reload();
    // Without a tag it is not our page, but perhaps a wifi sign-in page in its place.
    const newTag = reply && reply.status === 200 && reply.getResponseHeader("X-Tag");
    if (!reply || !(newTag || reply.status === 204)) return retry();
    failures = 0;
    offline.hidden = true;
    if (newTag) {
      tag = newTag;
      Page.replace(Page.byId(reply.getResponseHeader("X-Part") || "live"), reply.responseText);
    }
    const wait = reply.status === 204 ? Number(reply.getResponseHeader("Retry-After")) * 1000 + 50 : 0;
    timer = setTimeout(() => poll(false), wait);
  }

  function retry() {
    offline.hidden = false;
    // Jitter keeps a whole class from coming back in the same instant.
    const wait = Math.min(LONGEST_BACK_OFF, 250 * 2 ** failures) * (0.5 + Math.random() / 2);
    failures = Math.min(failures + 1, 10);
    timer = setTimeout(() => poll(true), wait);
  }

  /** @type {HTMLButtonElement | null} */
  let pressed = null;
  document.addEventListener("click", (event) => {
    pressed = event.target instanceof Element ? event.target.closest("button") : null;
  });

  document.addEventListener("submit", async (event) => {
    const form = /** @type {HTMLFormElement} */ (event.target);
    if (!form.hasAttribute("data-live")) return;
    event.preventDefault();
    if (form.hasAttribute("aria-busy")) return;
    const fields = Page.encode(form);
    if (pressed && pressed.form === form && pressed.name) fields.append(pressed.name, pressed.value);

    const tagBefore = tag;
    form.setAttribute("aria-busy", "true");
    Page.alert("");
    const reply = await Page.request(form.getAttribute("action") || String(url), 8000, String(fields)).answer;
    form.removeAttribute("aria-busy");
    if (!reply || reply.status !== 204) {
      const isOurs = reply && String(reply.getResponseHeader("Content-Type")).startsWith("text/plain");
      Page.alert(reply && isOurs ? reply.responseText : String(Page.byId("alert").dataset.unsent));
      poll(true);
    } else {
      // If the result does not show soon, the held request has died without a word.
      setTimeout(() => tag === tagBefore && poll(true), 600);
    }
  });

  document.addEventListener("visibilitychange", () => poll(true));
  addEventListener("online", () => poll(true));
  addEventListener("offline", () => poll(true));
  addEventListener("pageshow", (event) => poll(event.persisted));
})();
