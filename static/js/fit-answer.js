"use strict";

// Makes a written answer on the projector as big as its paper allows. Only the browser knows how
// wide the letters are. The size is kept on the root element, which no update replaces.
(() => {
  // In rem.
  const SMALLEST = 0.2;
  const BIGGEST = 2.8;
  const PRECISION = 0.02;

  const MOST_COLUMNS = 3;
  // Another column is harder to follow, so it has to make the letters this many times bigger.
  const GAIN_WORTH_A_COLUMN = 1.2;

  /**
   * @param {number} size
   * @param {number} columns
   */
  function layOut(size, columns) {
    const { style } = document.documentElement;
    style.setProperty("--answer-size", `${size}rem`);
    style.setProperty("--answer-columns", String(columns));
  }

  /**
   * @param {HTMLElement} frame
   * @param {number} columns
   */
  function biggestSize(frame, columns) {
    let fits = SMALLEST;
    let tooBig = BIGGEST;
    while (tooBig - fits > PRECISION) {
      const size = (fits + tooBig) / 2;
      layOut(size, columns);
      const overflows = frame.scrollHeight > frame.clientHeight || frame.scrollWidth > frame.clientWidth;
      if (overflows) tooBig = size;
      else fits = size;
    }
    return fits;
  }

  function fit() {
    const [frame] = Page.all(document, ".fitted");
    if (!frame) return;
    let best = { size: biggestSize(frame, 1), columns: 1 };
    for (let columns = 2; columns <= MOST_COLUMNS; columns++) {
      const size = biggestSize(frame, columns);
      if (size > best.size * GAIN_WORTH_A_COLUMN) best = { size, columns };
    }
    layOut(best.size, best.columns);
  }

  fit();
  document.addEventListener("replaced", fit);
  addEventListener("resize", fit);
})();
