// Shrinks a board until the whole turn fits a phone's screen, and keeps its tap targets over it.
// Only the browser knows how many lines the words take, and how much its own bars hide.
(() => {
  // Below this a finger misses and the figures cannot be read, so it is better to scroll.
  const SMALLEST_SCALE = 0.7;
  // In pixels.
  const MARGIN = 4;

  /** @param {HTMLElement} form */
  function excessHeight(form) {
    const last = document.querySelector(".rules") || form;
    return last.getBoundingClientRect().bottom + pageYOffset + MARGIN - innerHeight;
  }

  /**
   * @param {HTMLElement} form
   * @param {SVGSVGElement} board
   */
  function shrinkToFit(form, board) {
    board.style.height = "";
    form.classList.remove("closed-up");
    if (excessHeight(form) > 0) form.classList.add("closed-up");
    const excess = excessHeight(form);
    const natural = board.getBoundingClientRect().height;
    const lowest = SMALLEST_SCALE * board.viewBox.baseVal.height;
    if (excess > 0 && natural > lowest) board.style.height = `${Math.max(lowest, natural - excess)}px`;
  }

  /**
   * A drawing keeps its shape, so it may not fill its box.
   * @param {HTMLElement} targets
   * @param {SVGSVGElement} board
   */
  function layOver(targets, board) {
    const box = board.getBoundingClientRect();
    const drawing = board.viewBox.baseVal;
    const scale = Math.min(box.width / drawing.width, box.height / drawing.height);
    const spareWidth = box.width - scale * drawing.width;
    const spareHeight = box.height - scale * drawing.height;
    targets.style.margin = `${spareHeight / 2}px ${spareWidth / 2}px`;
  }

  function fitAll() {
    for (const form of Page.all(document, "form.turn")) {
      const board = form.querySelector(".board");
      if (!(board instanceof SVGSVGElement)) continue;
      if (form.closest(".seat")) shrinkToFit(form, board);
      for (const targets of Page.all(form, ".targets")) layOver(targets, board);
    }
  }

  document.addEventListener("replaced", fitAll);
  addEventListener("resize", () => {
    // A keyboard that opens makes the screen lower for a moment.
    if (!document.querySelector("[inputmode]:focus")) fitAll();
  });
  fitAll();
})();
