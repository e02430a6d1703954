// Makes writing a robot easier: chips that are as wide as their words, a text box that grows and
// indents, and games that are stepped through without loading the page again.

(() => {
  const INDENT = "    ";
  const SPARE_LINES = 3;
  // In milliseconds.
  const PATIENCE = 8000;

  /** A sum ends at its first blank operator, and the chips after that are put away. */
  function drawChips() {
    let hasEnded = false;
    for (const chip of Page.all(document, "#editor .chip")) {
      const menu = /** @type {HTMLSelectElement} */ (chip.lastElementChild);
      const option = menu.options[menu.selectedIndex];
      if (!/_[1-9]$/.test(menu.name)) hasEnded = false;
      chip.className = `chip ${option.className}${hasEnded ? " spare" : ""}`;
      /** @type {HTMLElement} */ (chip.firstElementChild).textContent = option.text;
      hasEnded = hasEnded || menu.value === "";
    }
  }

  function numberLines() {
    for (const box of /** @type {HTMLTextAreaElement[]} */ (Page.all(document, ".code-box textarea"))) {
      const lines = /** @type {HTMLElement} */ (box.previousElementSibling);
      box.rows = box.value.split("\n").length + SPARE_LINES;
      while (lines.children.length < box.rows) lines.append(document.createElement("li"));
    }
  }

  document.addEventListener("input", (event) => {
    if (!(event.target instanceof Element) || !event.target.closest("#editor")) return;
    // The mark was for the program as it was tested.
    for (const marked of Page.all(document, "#editor .ran")) marked.classList.remove("ran");
    drawChips();
    numberLines();
  });

  // Tab is left alone, so that a keyboard can still get out of the box.
  document.addEventListener("keydown", (event) => {
    const box = event.target;
    if (!(box instanceof HTMLTextAreaElement) || event.key !== "Enter" || event.isComposing) return;
    const line = String(box.value.slice(0, box.selectionStart).split("\n").pop());
    const indent = line.replace(/\S.*/, "") + (/:\s*$/.test(line) ? INDENT : "");
    // It is the one way to type into the box that Undo can take back.
    if (document.execCommand("insertText", false, `\n${indent}`)) event.preventDefault();
  });

  // Requests are numbered, so that a late answer to an earlier one is dropped.
  let latest = 0;

  /** @param {string} url */
  async function show(url) {
    const number = ++latest;
    const reply = await Page.request(url, PATIENCE).answer;
    if (number !== latest) return;
    if (!reply) return Page.alert(String(Page.byId("alert").dataset.unsent));
    if (reply.status !== 200) return location.assign(url);
    history.replaceState(null, "", url);
    Page.replace(Page.live, reply.responseText);
  }

  document.addEventListener("click", (event) => {
    const link = event.target instanceof Element && event.target.closest("#run a");
    if (!link) return;
    event.preventDefault();
    show(String(link.getAttribute("href")));
  });

  document.addEventListener("submit", (event) => {
    const form = /** @type {HTMLFormElement} */ (event.target);
    if (!form.matches("#run .turn")) return;
    event.preventDefault();
    show(`${form.getAttribute("action")}?${Page.encode(form)}`);
  });
})();
