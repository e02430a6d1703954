// Shows a choice before it is confirmed: lifts the pieces, says what is left, words the button.
// Every word comes from the form's `data-` attributes, as messages with gaps such as "Take {0}".
(() => {
  /**
   * @typedef {object} Take what has been picked so far
   * @property {number[]} piles the size of every pile
   * @property {number[]} from the piles to take from
   * @property {string[]} letters the names of those piles, on a board that has several
   * @property {number} amount how many to take from each, or 0
   */

  /**
   * @param {HTMLElement} form
   * @param {string} selector
   */
  const inputs = (form, selector) => /** @type {HTMLInputElement[]} */ (Page.all(form, selector));

  const { fill, list } = Page;

  /**
   * @param {HTMLElement} form
   * @param {number} most
   */
  function disableAmountsOver(form, most) {
    for (const option of inputs(form, "[name=amount][type=radio]")) {
      option.disabled = Number(option.value) > most;
      if (option.disabled) option.checked = false;
    }
  }

  /**
   * @param {HTMLElement} form
   * @param {number} most
   */
  function pickedAmount(form, most) {
    const [field] = inputs(form, "[name=amount]:checked, [name=amount][inputmode]");
    if (!field) return 0;
    const amount = Number(field.value);
    const isAllowed = !field.max || (amount >= Number(field.min) && amount <= Number(field.max));
    return Number.isInteger(amount) && isAllowed && amount <= most ? amount : 0;
  }

  /**
   * @param {HTMLElement} form
   * @param {Take} take
   */
  function liftPieces(form, { from, amount }) {
    for (const piece of Page.all(form, ".piece")) {
      const { pile, reach } = piece.dataset;
      piece.classList.toggle("lifted", from.includes(Number(pile)) && Number(reach) <= amount);
    }
  }

  /**
   * "2 from A and B", or nothing until the move is complete.
   * @param {Take} take
   * @param {DOMStringMap} messages
   */
  function describeTake({ piles, from, letters, amount }, messages) {
    if (amount === 0 || from.length === 0) return "";
    if (piles.length === 1) return String(amount);
    return fill(messages.from, amount, list(letters, messages.comma, messages.and));
  }

  /**
   * "3, 3, 7". A board of many piles has a message for naming only those that change: "B: 3".
   * @param {Take} take
   * @param {DOMStringMap} messages
   */
  function describeWhatIsLeft({ piles, from, letters, amount }, { comma, pileLeft }) {
    const left = piles.map((size, pile) => String(from.includes(pile) ? size - amount : size));
    if (!pileLeft) return list(left, comma);
    const changed = from.map((pile, index) => fill(pileLeft, letters[index], left[pile]));
    return list(changed, comma);
  }

  /**
   * @param {HTMLElement} element which holds its own wording, with and without a choice
   * @param {string} words the choice, if there is one
   */
  function say(element, words) {
    const { idle, ready } = element.dataset;
    element.textContent = words ? fill(ready, words) : String(idle);
  }

  /** @param {HTMLElement} form */
  function show(form) {
    const [button] = /** @type {HTMLButtonElement[]} */ (Page.all(form, "button[data-ready]"));
    if (!button) return;

    const piles = String(form.dataset.piles).split(",").map(Number);
    const picked = inputs(form, "[name=pile]:checked");
    const from = piles.length === 1 ? [0] : picked.map((input) => Number(input.value));
    const letters = picked.map((input) => String(input.dataset.letter));
    const most = Math.min(...from.map((pile) => piles[pile]));
    disableAmountsOver(form, most);
    const take = { piles, from, letters, amount: pickedAmount(form, most) };
    liftPieces(form, take);

    const output = form.querySelector("output");
    const messages = output ? output.dataset : {};
    // Who starts, a number to count to and the queen's square each bring their own words.
    const [whole] = inputs(form, "[data-whole]:checked");
    const words = whole ? String(whole.dataset.whole) : describeTake(take, messages);
    form.classList.toggle("has-choice", words !== "");
    const isNew = words !== "" && words !== button.dataset.current;
    button.disabled = !isNew;
    say(button, isNew ? words : "");
    if (output) say(output, words ? describeWhatIsLeft(take, messages) : "");
  }

  function showAll() {
    Page.all(document, "form.turn").forEach(show);
  }

  // The buttons on each side of a number field.
  document.addEventListener("click", ({ target }) => {
    if (!(target instanceof HTMLButtonElement) || !target.form || !target.dataset.step) return;
    const [field] = inputs(target.form, "[name=amount]");
    const next = (Number(field.value) || 0) + Number(target.dataset.step);
    field.value = String(Math.max(Number(field.min), Math.min(Number(field.max), next)));
    showAll();
  });
  for (const name of ["input", "change", "replaced"]) document.addEventListener(name, showAll);
  showAll();
})();
