// Plays each moment of the lesson once, when it is news. A reload or a repeated update plays nothing.
//
// The page marks a moment with `data-moment`, whose value names it. While it plays, the element also
// has `data-playing`, from which the styles hang their animations.
//   data-lasts   for how many milliseconds
//   data-covers  it hides the rest of the page, whose moments wait for it
//   data-still   on an ancestor: what is inside is being looked back at, and does not play
(() => {
  const USUAL_LENGTH = 1500;

  const moments = () => Page.all(document, "[data-moment]");
  const seen = new Set(moments().map((element) => element.dataset.moment));

  const playingCover = () => Page.all(document, "[data-covers][data-playing]")[0];

  /** @param {HTMLElement} element */
  function play(element) {
    const { moment, lasts } = element.dataset;
    seen.add(moment);
    if (element.closest("[data-still]")) return;
    element.dataset.playing = moment;
    element.dispatchEvent(new Event("moment", { bubbles: true }));
    setTimeout(() => {
      if (element.dataset.playing === moment) stop(element);
    }, Number(lasts) || USUAL_LENGTH);
  }

  /** @param {HTMLElement} element */
  function stop(element) {
    delete element.dataset.playing;
    playNews();
  }

  function playNews() {
    for (const element of moments()) {
      if (seen.has(element.dataset.moment)) continue;
      const cover = playingCover();
      if (!cover || cover.contains(element)) play(element);
    }
  }

  document.addEventListener("replaced", () => {
    // An update reuses elements, so one that was playing may now stand for something else.
    for (const element of Page.all(document, "[data-playing]")) {
      if (element.dataset.playing !== element.dataset.moment) delete element.dataset.playing;
    }
    // Asking for a size makes the browser notice, so that the same animation can start again.
    document.body.getBoundingClientRect();
    playNews();
  });

  document.addEventListener("skip", () => {
    const cover = playingCover();
    if (cover) stop(cover);
  });
})();
