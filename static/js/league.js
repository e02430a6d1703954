// Plays a heat on the projector, one frame at a time, while its table moves. It also fits the
// programs that the teacher shows to the room that they have.

(() => {
  // In milliseconds.
  const TICK = 100;
  // In rem.
  const BIGGEST_TYPE = 1.2;
  const SMALLEST_TYPE = 0.2;
  let beganAt = 0;
  let timer = 0;

  /**
   * @param {HTMLElement} table
   * @param {number} progress from 0 to 1
   */
  function drawTable(table, progress) {
    const rows = Page.all(table, "[data-wins]").map((row) => {
      const rounds = String(row.dataset.wins).split(" ").map(Number);
      return { row, wins: [0, ...rounds][Math.ceil(progress * rounds.length)] };
    });
    for (const { row, wins } of rows) {
      row.style.order = String(-wins);
      Page.all(row, "b")[0].textContent = String(wins);
      Page.all(row, "rect")[0].setAttribute("width", `${(100 * wins) / Number(table.dataset.most)}%`);
    }
  }

  function draw() {
    const [league] = Page.all(document, ".robot-league");
    if (!league || !league.dataset.playing) clearInterval(timer);
    if (!league) return;
    const elapsed = league.dataset.playing ? Date.now() - beganAt : Infinity;
    let shownFrom = 0;
    const frames = Page.all(league, ".frame");
    for (const frame of frames) {
      const shownUntil = frame === frames[frames.length - 1] ? Infinity : shownFrom + Number(frame.dataset.shownFor);
      frame.classList.toggle("showing", shownFrom <= elapsed && elapsed < shownUntil);
      shownFrom = shownUntil;
    }
    for (const table of Page.all(league, ".league-table.moves")) {
      drawTable(table, Math.min(1, elapsed / Number(league.dataset.lasts)));
    }
  }

  function fitPrograms() {
    // Two programs have one size, so that the shorter looks shorter.
    const boxes = Page.all(document, ".fitted-program");
    for (let size = BIGGEST_TYPE; size > SMALLEST_TYPE; size *= 0.93) {
      for (const box of boxes) box.style.fontSize = `${size}rem`;
      if (boxes.every((box) => box.scrollHeight <= box.clientHeight && box.scrollWidth <= box.clientWidth)) break;
    }
  }

  document.addEventListener("moment", (event) => {
    if (!(event.target instanceof HTMLElement) || !event.target.matches(".robot-league")) return;
    beganAt = Date.now();
    clearInterval(timer);
    timer = setInterval(draw, TICK);
    draw();
  });
  document.addEventListener("replaced", () => {
    draw();
    fitPrograms();
  });
  addEventListener("resize", fitPrograms);
  fitPrograms();
})();
