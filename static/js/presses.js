// Makes a double click count as one. A button that has just taken another's place ignores presses
// for a moment, and a form that leaves the page says that it is the same one if it is sent again.
(() => {
  // In milliseconds.
  const MOMENT = 400;
  // A page that loads this soon after a form was sent may still get that form's second click.
  const QUICK_LOAD = 1500;

  const BUTTONS = "form[method=post] button:not([type=button]):not([data-marks]), a.main";

  /** @param {ParentNode} within */
  const buttonsIn = (within) => /** @type {HTMLButtonElement[]} */ (Page.all(within, BUTTONS));

  /**
   * What pressing it would ask for. The element itself says little, since updates reuse it.
   * @param {HTMLButtonElement} button
   */
  function meaningOf(button) {
    if (!button.form) return String(button.getAttribute("href"));
    // A map's forms ask for the same thing whichever position is chosen.
    if (button.form.querySelector("[data-marks]")) return `${button.name}=${button.value}`;
    const hidden = Page.all(button.form, "[type=hidden]:not([name=once])");
    const fields = /** @type {HTMLButtonElement[]} */ (hidden).concat(button);
    return `${button.form.getAttribute("action")}#${button.form.getAttribute("id")}` + fields.map(({ name, value }) => `&${name}=${value}`).join("");
  }

  /** @type {Set<string>} the meanings whose buttons ignore presses */
  const resting = new Set();

  function markResting() {
    for (const marked of Page.all(document, "[aria-disabled]")) marked.removeAttribute("aria-disabled");
    for (const button of buttonsIn(document)) {
      if (resting.has(meaningOf(button))) button.setAttribute("aria-disabled", "true");
    }
  }

  /** @param {HTMLButtonElement[]} buttons */
  function rest(buttons) {
    // One that waits for a choice cannot be pressed by accident, unless choosing presses it.
    const meanings = buttons.filter((button) => !button.disabled || button.closest("[data-at-once]")).map(meaningOf);
    for (const meaning of meanings) resting.add(meaning);
    markResting();
    if (meanings.length === 0) return;
    setTimeout(() => {
      for (const meaning of meanings) resting.delete(meaning);
      markResting();
    }, MOMENT);
  }

  // The projector's keys and the Enter key arrive as clicks too.
  document.addEventListener(
    "click",
    (event) => {
      if (!(event.target instanceof Element) || !event.target.closest("[aria-disabled]")) return;
      event.preventDefault();
      event.stopPropagation();
    },
    true,
  );

  let shown = buttonsIn(document).map(meaningOf);
  document.addEventListener("replaced", () => {
    const before = shown;
    const buttons = buttonsIn(document);
    shown = buttons.map(meaningOf);
    const hasAnyGone = before.some((meaning) => !shown.includes(meaning));
    rest(hasAnyGone ? buttons.filter((button) => !before.includes(meaningOf(button))) : []);
  });

  function noteSending() {
    Page.withStorage("sessionStorage", (storage) => storage.setItem("sent", String(Date.now())));
  }

  // Live updates blank the value that the page came with, so the script has its own.
  let once = String(Math.random());

  document.addEventListener("submit", (event) => {
    const form = /** @type {HTMLFormElement} */ (event.target);
    // The form may be answered before the update that takes it away arrives.
    if (form.hasAttribute("data-live")) return rest(buttonsIn(form));
    for (const field of Page.all(form, "[name=once]")) field.setAttribute("value", once);
    noteSending();
    // Its answer goes to another window and this page stays, so a later press is a new request.
    if (form.hasAttribute("target")) setTimeout(() => (once = String(Math.random())), QUICK_LOAD);
  });
  document.addEventListener("leaving", noteSending);

  Page.withStorage("sessionStorage", (storage) => {
    if (Date.now() - Number(storage.getItem("sent")) < QUICK_LOAD) rest(buttonsIn(document));
    storage.removeItem("sent");
  });

  // A form on a page that Back has restored is sent on purpose, as a new one.
  addEventListener("pageshow", (event) => {
    if (event.persisted) once = String(Math.random());
  });

  // A question answers a post, so Back could not show it again. It shows where saying no leads.
  const way = document.getElementById("leave-as-is");
  if (way) history.replaceState(null, "", way.getAttribute("href"));
})();
