"use strict";

// Keys for the projector and for replays. Page Down is what a presenter's clicker sends.
(() => {
  /** @type {Record<string, string>} */
  const CONTROLS = {
    n: "[data-key=next]",
    N: "[data-key=next]",
    PageDown: "[data-key=next]",
    ArrowRight: "[data-key=forward]",
    ArrowLeft: "[data-key=back]",
    PageUp: "[data-key=back]",
  };

  document.addEventListener("keydown", (event) => {
    const { target } = event;
    const isTyping = target instanceof Element && target.matches("input, select, textarea");
    const isShortcut = event.altKey || event.ctrlKey || event.metaKey;
    if (isTyping || isShortcut || !(event.key in CONTROLS)) return;
    const [control] = Page.all(document, CONTROLS[event.key]);
    if (!control) return;
    event.preventDefault();
    // A key that is held down must not race through the lesson.
    if (event.repeat && control.dataset.key === "next") return;
    control.click();
  });
})();

// The print button.
document.addEventListener("click", (event) => {
  if (event.target instanceof Element && event.target.matches("[data-print]")) print();
});
