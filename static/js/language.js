// Brings a reader back to the same place after choosing a language, with what they had typed.
(() => {
  const KEPT = "typed";
  const link = document.getElementById("language");
  if (!(link instanceof HTMLAnchorElement)) return;

  const fields = () => /** @type {HTMLInputElement[]} */ (Page.all(document, "input:not([type]), textarea"));

  link.addEventListener("click", () => {
    // A live page may have moved to another address without being loaded again.
    if (Page.live.dataset.url) link.search = `back=${encodeURIComponent(location.pathname + location.search)}`;
    const changed = fields().filter((field) => field.value !== field.defaultValue);
    const kept = { path: location.pathname, values: changed.map(({ name, value }) => [name, value]) };
    Page.withStorage("sessionStorage", (storage) => storage.setItem(KEPT, JSON.stringify(kept)));
  });

  Page.withStorage("sessionStorage", (storage) => {
    const kept = JSON.parse(storage.getItem(KEPT) || "{}");
    storage.removeItem(KEPT);
    if (kept.path !== location.pathname) return;
    for (const [name, value] of kept.values) {
      const field = fields().find((field) => field.name === name);
      if (field) field.value = value;
    }
  });
})();
