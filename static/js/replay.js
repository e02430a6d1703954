// Steps, scrubs and plays a replay in place. The address follows, so any move can be linked to.
(() => {
  const STEP_TIME = 1400;
  const PATIENCE = 8000;
  // The timer for the next step, or 0 while the replay is stopped.
  let stepTimer = 0;
  // Requests are numbered, so that a late answer to an earlier one is dropped.
  let latest = 0;

  const slider = () => /** @type {HTMLInputElement} */ (Page.byId("scrub"));
  const isAtEnd = () => slider().value === slider().max;
  const isPlaying = () => stepTimer !== 0;

  /** @param {string} url */
  async function show(url) {
    const number = ++latest;
    const reply = await Page.request(url, PATIENCE).answer;
    if (number !== latest) return;
    if (!reply || reply.status !== 200) return location.assign(url);
    history.replaceState(null, "", url);
    Page.replace(Page.live, reply.responseText);
    setPlaying(isPlaying());
  }

  /** @param {boolean} playing */
  function setPlaying(playing) {
    clearTimeout(stepTimer);
    const [button] = Page.all(document, "[data-play]");
    if (!button) return;
    const goesOn = playing && !isAtEnd();
    const forward = () => show(String(Page.byId("forward").getAttribute("href")));
    stepTimer = goesOn ? setTimeout(forward, STEP_TIME) : 0;
    button.textContent = String(goesOn ? button.dataset.stopLabel : button.dataset.playLabel);
  }

  /** @param {HTMLFormElement} form */
  const scrubTo = (form) => show(`${form.getAttribute("action")}?${Page.encode(form)}`);

  /** At the end, it plays again from the start. */
  function playOrStop() {
    const { form } = slider();
    if (!isPlaying() && isAtEnd() && form) {
      slider().value = "0";
      scrubTo(form);
    }
    setPlaying(!isPlaying());
  }

  document.addEventListener("click", (event) => {
    if (!(event.target instanceof Element) || event.ctrlKey || event.metaKey) return;
    const link = event.target.closest("a[data-swap]");
    if (link && Page.all(document, "[data-scrub]").length > 0) {
      event.preventDefault();
      setPlaying(false);
      show(String(link.getAttribute("href")));
    } else if (event.target.matches("[data-play]")) {
      playOrStop();
    }
  });

  document.addEventListener("input", (event) => {
    const form = event.target instanceof HTMLInputElement && event.target.form;
    if (!form || !form.hasAttribute("data-scrub")) return;
    setPlaying(false);
    scrubTo(form);
  });
})();
