
// Steps, scrubs and plays a replay in place. The address follows, so any move can be linked to.
(() => {
  const STEP_TIME = 1400;
  let player = 0;
  let latest = 0;

  /** @param {string} url */
  async function show(url) {
    const own = ++latest;
    const reply = await Page.request(url, 8000).answer;
    if (own !== latest) return;
    if (!reply || reply.status !== 200) return location.assign(url);
    history.replaceState(null, "", url);
    Page.replace(Page.live, reply.responseText);
    setPlaying(player !== 0);
  }

  /** @param {boolean} playing */
  function setPlaying(playing) {
    clearTimeout(player);
    const [button] = Page.all(document, "[data-play]");
    if (!button) return;
    const scrub = /** @type {HTMLInputElement} */ (Page.byId("scrub"));
    const goesOn = playing && scrub.value !== scrub.max;
    const forward = () => show(String(Page.byId("forward").getAttribute("href")));
    player = goesOn ? setTimeout(forward, STEP_TIME) : 0;
    button.textContent = String(goesOn ? button.dataset.playing : button.dataset.stopped);
  }

  /** @param {HTMLFormElement} form */
  const scrubTo = (form) => show(`${form.getAttribute("action")}?${Page.encode(form)}`);

  document.addEventListener("click", (event) => {
    if (!(event.target instanceof Element) || event.ctrlKey || event.metaKey) return;
    const link = event.target.closest("a[data-swap]");
    if (link && Page.all(document, "[data-scrub]").length > 0) {
      event.preventDefault();
      setPlaying(false);
      show(String(link.getAttribute("href")));
    } else if (event.target.matches("[data-play]")) {
      const scrub = /** @type {HTMLInputElement} */ (Page.byId("scrub"));
      const starts = player === 0;
      if (starts && scrub.value === scrub.max && scrub.form) {
        scrub.value = "0";
        scrubTo(scrub.form);
      }
      setPlaying(starts);
    }
  });

  document.addEventListener("input", (event) => {
    const form = event.target instanceof HTMLInputElement && event.target.form;
    if (!form || !form.hasAttribute("data-scrub")) return;
    setPlaying(false);
    scrubTo(form);
  });
})();
