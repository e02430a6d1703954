// Asks the teacher over the projector's slide. Another page would end full screen, and a clicker
// could not answer it.
(() => {
  // In milliseconds. Until then, a second press of the clicker is a slip and not an answer.
  const TIME_TO_READ = 800;

  document.addEventListener("question", (event) => {
    if (!("HTMLDialogElement" in window)) return;
    event.preventDefault();
    document.body.insertAdjacentHTML("beforeend", /** @type {CustomEvent<string>} */ (event).detail);
    const card = /** @type {HTMLDialogElement} */ (document.body.lastElementChild);
    const [no, yes] = Page.all(card, "button");
    setTimeout(() => yes.removeAttribute("disabled"), TIME_TO_READ);
    no.addEventListener("click", () => card.close());
    card.addEventListener("submit", () => card.close());
    card.addEventListener("close", () => card.remove());
    card.showModal();
  });
})();
