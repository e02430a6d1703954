// While a form is being filled in, asks the server what it would give and shows that.
(() => {
  const TYPING_PAUSE = 250;
  const PATIENCE = 15000;
  let timer = 0;
  // Requests are numbered, so that a late answer to an earlier one is dropped.
  let latest = 0;

  /** @param {HTMLFormElement} form */
  async function preview(form) {
    const number = ++latest;
    const url = `${form.dataset.preview}?${Page.encode(form)}`;
    const reply = await Page.request(url, PATIENCE).answer;
    if (number !== latest || !reply || reply.status !== 200) return;
    const fresh = new DOMParser().parseFromString(reply.responseText, "text/html");
    for (const region of Page.all(document, "[data-previewed]")) {
      const source = fresh.getElementById(region.id);
      if (source) Page.replace(region, source.innerHTML);
    }
  }

  document.addEventListener("input", (event) => {
    const form = event.target instanceof Element && event.target.closest("form");
    if (!form || !form.dataset.preview) return;
    clearTimeout(timer);
    timer = setTimeout(() => preview(form), TYPING_PAUSE);
  });
})();
