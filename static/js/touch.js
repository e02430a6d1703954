// Lets a player tap the pieces themselves. A tap fills in the form, as its buttons would, and
// sends it only where the form asks for that.
(() => {
  // How far from the middle of a piece a tap may land, as a share of the piece's length.
  const SLACK = 0.8;

  /**
   * @param {HTMLElement} form
   * @param {string} selector
   */
  const inputs = (form, selector) => /** @type {HTMLInputElement[]} */ (Page.all(form, selector));

  /**
   * @param {HTMLElement[]} pieces
   * @param {MouseEvent} tap
   */
  function nearestPiece(pieces, tap) {
    let nearest = null;
    let least = Infinity;
    for (const piece of pieces) {
      const { left, top, width, height } = piece.getBoundingClientRect();
      const distance = Math.hypot(left + width / 2 - tap.clientX, top + height / 2 - tap.clientY);
      if (distance < least && distance <= SLACK * Math.max(width, height)) {
        nearest = piece;
        least = distance;
      }
    }
    return nearest;
  }

  /**
   * @param {HTMLElement} form
   * @param {number} amount
   * @returns {boolean} whether the rules allow it
   */
  function chooseAmount(form, amount) {
    const [field] = inputs(form, "[name=amount][inputmode]");
    if (field) {
      const isInRange = amount >= Number(field.min) && amount <= Number(field.max);
      field.value = isInRange ? String(amount) : "";
      return isInRange;
    }
    const options = inputs(form, "[name=amount]");
    for (const option of options) option.checked = Number(option.value) === amount;
    return options.some((option) => option.checked);
  }

  /**
   * Where the same amount may come from several piles, a tap on another piece of a chosen pile
   * changes the amount, and a tap on the same piece lets the pile go.
   * @param {HTMLElement} form
   * @param {HTMLInputElement} pile which the browser has already ticked or unticked
   * @param {number} amount
   */
  function keepPilesThatHave(form, pile, amount) {
    const [chosen] = inputs(form, "[name=amount]:checked, [name=amount][inputmode]");
    if (!chosen || Number(chosen.value) !== amount) pile.checked = true;
    const sizes = String(form.dataset.piles).split(",").map(Number);
    for (const other of inputs(form, "[name=pile]:checked")) {
      if (sizes[Number(other.value)] < amount) other.checked = false;
    }
  }

  /**
   * @param {HTMLElement} piece
   * @param {string} why with a gap for the amount
   */
  function refuse(piece, why) {
    Page.alert(why.replace("{0}", String(piece.dataset.reach)));
    piece.classList.add("refused");
    piece.addEventListener("animationend", () => piece.classList.remove("refused"));
  }

  /**
   * @param {HTMLElement} felt
   * @param {HTMLElement} form
   * @param {MouseEvent} tap
   */
  function onTap(felt, form, tap) {
    const why = String(felt.dataset.whyNot);
    const target = tap.target instanceof HTMLInputElement ? tap.target : null;
    Page.alert("");
    const isChessboard = inputs(form, "[name=take]").length > 0;
    if (isChessboard && !target) Page.alert(why);

    const hasPiles = inputs(form, "[name=pile]").length > 0;
    if (hasPiles && !target) return;
    const pile = hasPiles && target ? target.value : "0";
    const piece = nearestPiece(Page.all(felt, `.piece[data-pile="${pile}"]`), tap);
    if (!piece) return;

    const amount = Number(piece.dataset.reach);
    if (target && target.type === "checkbox") keepPilesThatHave(form, target, amount);
    if (!chooseAmount(form, amount)) refuse(piece, why);
    form.dispatchEvent(new Event("change", { bubbles: true }));
  }

  /**
   * A tick box or a typed number may be only part of what is meant, so those wait for the button.
   * @param {HTMLElement} form
   */
  function sendIfComplete(form) {
    if (inputs(form, "[type=checkbox], [inputmode]:focus").length > 0) return;
    form.dispatchEvent(new Event("change", { bubbles: true }));
    for (const button of Page.all(form, "button[data-ready]:enabled")) button.click();
  }

  // The number buttons have given a way out, so the refusal is old news.
  document.addEventListener("input", ({ target }) => {
    if (target instanceof Element && target.closest(".controls")) Page.alert("");
  });

  document.addEventListener("click", (event) => {
    // A key that chooses a pile also sends a click, which has no place.
    if (event.detail === 0 || !(event.target instanceof Element)) return;
    const felt = event.target.closest("[data-why-not]");
    const form = event.target.closest("form");
    if (felt instanceof HTMLElement && form) onTap(felt, form, event);
    // A tap on a label is followed by a second click, on its input.
    const isChoice = event.target instanceof HTMLInputElement || (felt && !event.target.closest("label"));
    if (form && form.hasAttribute("data-at-once") && isChoice) sendIfComplete(form);
  });
})();
