// Keeps the laptop from sleeping while the projector or a room's page is showing. A browser allows
// it only at localhost or over https, and lets go of the lock whenever the page is hidden.
(() => {
  if (!document.querySelector("[data-stays-awake]") || !("wakeLock" in navigator)) return;

  function hold() {
    if (document.hidden) return;
    // It is refused when the battery is low, and then nothing can be done.
    // eslint-disable-next-line compat/compat
    navigator.wakeLock.request("screen").catch(console.debug);
  }

  document.addEventListener("visibilitychange", hold);
  // Safari wants a click first.
  document.addEventListener("click", hold, { once: true });
  hold();
})();
