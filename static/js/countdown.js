// Counts down from the time left that the server sent. The phone's own time of day plays no part.
(() => {
  let receivedAt = performance.now();

  /** @param {number} seconds */
  function digits(seconds) {
    return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
  }

  function tick() {
    const elapsed = performance.now() - receivedAt;
    for (const clock of Page.all(document, ".countdown[data-running]")) {
      const seconds = Math.ceil((Number(clock.dataset.left) - elapsed) / 1000);
      const text = seconds > 0 ? digits(seconds) : String(clock.dataset.up);
      if (clock.textContent !== text) {
        clock.textContent = text;
        document.dispatchEvent(new CustomEvent("second", { detail: seconds }));
      }
      clock.classList.toggle("up", seconds <= 0);
    }
  }

  document.addEventListener("replaced", () => {
    receivedAt = performance.now();
  });
  setInterval(tick, 200);
})();
