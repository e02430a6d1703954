// Sends a visitor's moves on the path without loading the page again. The answer is the new page.

(() => {
  // In milliseconds.
  const PATIENCE = 8000;

  document.addEventListener("submit", async (event) => {
    const form = /** @type {HTMLFormElement} */ (event.target);
    if (!form.hasAttribute("data-live")) return;
    const fields = Page.encode(form);
    event.preventDefault();
    // Each answer brings the cookie that the next request needs.
    if (document.querySelector("[aria-busy]")) return;

    form.setAttribute("aria-busy", "true");
    Page.alert("");
    const action = String(form.getAttribute("action"));
    const reply = await Page.request(action, PATIENCE, String(fields)).answer;
    form.removeAttribute("aria-busy");
    if (!reply || !reply.getResponseHeader("X-Tag")) return Page.alert(Page.whyNotSent(reply));

    // A map's marks may still be in the address.
    history.replaceState(null, "", action);
    Page.replace(Page.live, reply.responseText);
    scrollTo(0, 0);
  });

  // Back may bring up a page from before the latest moves.
  addEventListener("pageshow", (event) => {
    if (event.persisted) location.reload();
  });
})();
