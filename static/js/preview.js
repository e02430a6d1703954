
// While a form is being filled in, asks the server what it would give and shows that.
(() => {
  const TYPING_PAUSE = 250;
  let timer = 0;
  let latest = 0;

  /** @param {HTMLFormElement} form */
  async function preview(form) {
    const own = ++latest;
    const reply = await Page.request(`${form.dataset.preview}?${Page.encode(form)}`, 15000).answer;
    if (own !== latest || !reply || reply.status !== 200) return;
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
