"use strict";

// Keys for the projector and for replays. A presenter's clicker sends Page Down, or an arrow.
(() => {
  const NEXT = "[data-key=next]";
  const BACK = "[data-key=back]";
  /** @type {Record<string, string>} */
  const CONTROLS = {
    n: NEXT,
    pagedown: NEXT,
    arrowdown: NEXT,
    arrowright: `[data-key=forward], ${NEXT}`,
    arrowleft: BACK,
    arrowup: `.screen ${BACK}`,
    pageup: BACK,
    m: "[data-key=sound]",
    f: "[data-key=full-screen]",
    q: "[data-key=invite]",
  };

  /**
   * A choice on a board keeps the focus, and must not stop the clicker. It needs only the arrows.
   * @param {KeyboardEvent} event
   */
  function isForField({ target, key }) {
    if (!(target instanceof Element)) return false;
    if (target.closest(".screen") && key.startsWith("Page")) return false;
    if (target.matches("[type=radio], [type=checkbox]")) return key.startsWith("Arrow");
    return target.matches("input, select, textarea");
  }

  document.addEventListener("keydown", (event) => {
    const key = String(event.key).toLowerCase();
    const isShortcut = event.altKey || event.ctrlKey || event.metaKey;
    if (!(key in CONTROLS) || isShortcut || isForField(event)) return;
    const inFront = document.querySelector("dialog[open]") || document;
    const [control] = Page.all(inFront, CONTROLS[key]);
    if (!control) return;
    event.preventDefault();
    // A key that is held down may race through a replay, but not through the lesson.
    if (event.repeat && control.closest(".screen")) return;
    control.click();
  });
})();
