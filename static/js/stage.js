// The projector's full screen, its buttons for teams whose phones have gone, and skipping the moment
// that hides the next slide.
(() => {
  const SKIPPING_KEYS = ["n", "N", "PageDown", "ArrowDown", "ArrowRight", " ", "Escape"];

  const isCovered = () => document.querySelector("[data-covers][data-playing]") !== null;
  const skip = () => document.dispatchEvent(new Event("skip"));

  // The press goes no further, or it would also pass over the slide that it uncovers.
  addEventListener(
    "keydown",
    (event) => {
      if (!isCovered() || !SKIPPING_KEYS.includes(event.key)) return;
      event.preventDefault();
      event.stopPropagation();
      skip();
    },
    true,
  );

  document.addEventListener("click", ({ target }) => {
    if (!(target instanceof Element)) return;
    if (target.closest("[data-covers]")) skip();
    if (target.closest("[data-helps]")) document.documentElement.classList.toggle("helping");
    if (!target.closest("[data-key=full-screen]") || !document.fullscreenEnabled) return;
    if (document.fullscreenElement) document.exitFullscreen();
    else document.documentElement.requestFullscreen();
  });
})();
