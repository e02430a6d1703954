"use strict";

// Keys for the projector and for replays. Page Down is what a presenter's clicker sends.
(() => {
  /** @type {Record<string, string>} */
  const ROLES = {
    n: "[data-key=next]",
    N: "[data-key=next]",
    PageDown: "[data-key=next]",
    ArrowRight: "[data-key=forward]",
    ArrowLeft: "[data-key=back]",
    PageUp: "[data-key=back]",
  };

  document.addEventListener("keydown", (event) => {
    const typing = event.target instanceof Element && event.target.matches("input, select, textarea");
    if (typing || event.altKey || event.ctrlKey || event.metaKey || !(event.key in ROLES)) return;
    const [control] = Page.all(document, ROLES[event.key]);
    if (!control) return;
    event.preventDefault();
    // A key that is held down must not race through the lesson.
    if (!(event.repeat && control.dataset.key === "next")) control.click();
  });
})();

document.addEventListener("click", (event) => {
  if (event.target instanceof Element && event.target.matches("[data-print]")) print();
});
