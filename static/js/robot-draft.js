// Keeps what has been typed or tapped since the robot was last saved, so that a reload, a dead
// connection or a step through a game loses none of it.

(() => {
  const editor = () => /** @type {HTMLFormElement} */ (Page.byId("editor"));
  const fields = () => /** @type {HTMLTextAreaElement[]} */ (Page.all(editor(), "select, textarea"));
  // It names the saved version too, so a draft is never laid over a later program.
  const key = () => String(editor().dataset.draft);

  /** @param {Storage} storage */
  function keep(storage) {
    storage.setItem(key(), JSON.stringify(fields().map((field) => field.value)));
  }

  /** @param {Storage} storage */
  function restore(storage) {
    /** @type {string[]} */
    const values = JSON.parse(storage.getItem(key()) || "[]");
    if (values.length !== fields().length) return;
    fields().forEach((field, place) => {
      if (field.value !== values[place]) field.value = values[place];
    });
    editor().dispatchEvent(new Event("input", { bubbles: true }));
  }

  document.addEventListener("input", (event) => {
    if (fields().some((field) => field === event.target)) Page.withStorage("sessionStorage", keep);
  });
  document.addEventListener("replaced", () => Page.withStorage("sessionStorage", restore));
  Page.withStorage("sessionStorage", restore);
})();
