// Keeps the live region up to date by long polling, and sends its forms without leaving the page.
// Views arrive through one request at a time, so a late one can never overwrite a newer one.
(() => {
  if (Page.live.dataset.url === undefined) return;
  let url = Page.live.dataset.url;

  // Times are in milliseconds. The server answers within 20 s even when nothing has changed.
  const LONG_POLL_TIMEOUT = 25000;
  const IMMEDIATE_POLL_TIMEOUT = 5000;
  const FORM_TIMEOUT = 8000;
  const WAIT_FOR_UPDATE = 600;
  const LONGEST_BACK_OFF = 4000;

  // The status with which the server says that it wants to ask before it acts.
  const HAS_A_QUESTION = 428;

  const offline = Page.byId("offline");
  let tag = Page.live.dataset.tag || "";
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

    const request = fresh
      ? Page.request(url, IMMEDIATE_POLL_TIMEOUT + failures * 1000)
      : Page.request(`${url}${url.includes("?") ? "&" : "?"}seen=${tag}`, LONG_POLL_TIMEOUT);
    current = request;
    const reply = await request.answer;
    if (current !== request) return;
    try {
      receive(reply);
    } catch (fault) {
      // This browser cannot update a page in place, and would otherwise show the old one for ever.
      console.error(fault);
      location.reload();
    }
  }

  /** @param {XMLHttpRequest | null} reply */
  function receive(reply) {
    if (!reply) return retry();
    if ([401, 403, 404].includes(reply.status)) return location.reload();
    if (reply.status === 204) {
      // Nothing has changed. A busy server may ask for a pause.
      return pollAgainIn(Number(reply.getResponseHeader("Retry-After")) * 1000 + 50);
    }
    // Without a tag it is not our page, but perhaps a wifi sign-in page in its place.
    const newTag = reply.getResponseHeader("X-Tag");
    if (reply.status !== 200 || !newTag) return retry();
    if (reply.getResponseHeader("Content-Language") !== document.documentElement.lang) return location.reload();
    tag = newTag;
    Page.replace(Page.byId(reply.getResponseHeader("X-Part") || "live"), reply.responseText);
    pollAgainIn(0);
  }

  /** @param {number} wait after a poll that was answered */
  function pollAgainIn(wait) {
    failures = 0;
    offline.hidden = true;
    timer = setTimeout(() => poll(false), wait);
  }

  function retry() {
    offline.hidden = false;
    // Jitter keeps a whole class from coming back in the same instant.
    const wait = Math.min(LONGEST_BACK_OFF, 250 * 2 ** failures) * (0.5 + Math.random() / 2);
    failures = Math.min(failures + 1, 10);
    timer = setTimeout(() => poll(true), wait);
  }

  /**
   * Has the browser post the fields itself, and show the page that answers.
   * @param {string} action
   * @param {URLSearchParams} fields
   */
  function sendAsPage(action, fields) {
    const form = Object.assign(document.createElement("form"), { method: "post", action });
    fields.forEach((value, name) => {
      form.append(Object.assign(document.createElement("input"), { type: "hidden", name, value }));
    });
    document.body.append(form);
    document.dispatchEvent(new Event("leaving"));
    form.submit();
  }

  // Old browsers do not tell a submit event which button was pressed.
  /** @type {HTMLButtonElement | null} */
  let pressed = null;
  document.addEventListener("click", (event) => {
    pressed = event.target instanceof Element ? event.target.closest("button") : null;
  });

  document.addEventListener("submit", async (event) => {
    const form = /** @type {HTMLFormElement} */ (event.target);
    if (!form.hasAttribute("data-live")) return;
    // If this fails, the browser still sends the form by itself.
    const fields = Page.encode(form);
    event.preventDefault();
    if (form.hasAttribute("aria-busy")) return;
    // This page stays, so a second sending of the same fields may be meant.
    fields.delete("once");
    if (pressed && pressed.form === form && pressed.name) {
      fields.append(pressed.name, pressed.value);
    }

    const tagBefore = tag;
    form.setAttribute("aria-busy", "true");
    Page.alert("");
    const action = form.getAttribute("action") || url;
    const reply = await Page.request(action, FORM_TIMEOUT, String(fields)).answer;
    form.removeAttribute("aria-busy");
    if (reply && reply.status === HAS_A_QUESTION) {
      // The projector takes this event, and asks without leaving its page.
      const question = new CustomEvent("question", { detail: reply.responseText, cancelable: true });
      if (document.dispatchEvent(question)) sendAsPage(action, fields);
      return;
    }
    if (!reply || reply.status !== 204) {
      Page.alert(Page.whyNotSent(reply));
      poll(true);
      return;
    }
    // If the result does not show soon, the held poll has died without an error.
    setTimeout(() => {
      if (tag === tagBefore) poll(true);
    }, WAIT_FOR_UPDATE);
  });

  /**
   * Another view of the same page. Loading it afresh would end full screen, and silence the sound.
   * @param {string} address
   */
  function showInPlace(address) {
    url = address;
    history.replaceState(null, "", url);
    poll(true);
  }

  document.addEventListener("click", (event) => {
    const link = event.target instanceof Element && event.target.closest("a[data-in-place]");
    if (!link) return;
    event.preventDefault();
    showInPlace(String(link.getAttribute("href")));
  });

  document.addEventListener("submit", (event) => {
    const form = /** @type {HTMLFormElement} */ (event.target);
    if (!form.closest("[data-in-place]")) return;
    event.preventDefault();
    showInPlace(`${form.getAttribute("action")}?${Page.encode(form)}`);
  });

  document.addEventListener("visibilitychange", () => poll(true));
  addEventListener("online", () => poll(true));
  addEventListener("offline", () => poll(true));
  addEventListener("pageshow", (event) => poll(event.persisted));
})();
