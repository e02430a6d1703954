
// Shows a choice before it is confirmed: lifts the pieces, says what is left, words the button.
(() => {
  /**
   * @param {HTMLElement} form
   * @param {string} selector
   */
  const inputs = (form, selector) => /** @type {HTMLInputElement[]} */ (Page.all(form, selector));

  /** @param {HTMLElement} form */
  function show(form) {
    const button = /** @type {HTMLButtonElement | null} */ (form.querySelector("button[data-ready]"));
    if (!button) return;
    const piles = String(form.dataset.piles).split(",").map(Number);
    const picked = inputs(form, "[name=pile]:checked");
    const from = piles.length === 1 ? [0] : picked.map((input) => Number(input.value));
    const most = Math.min(...from.map((pile) => piles[pile]));

    for (const option of inputs(form, "[name=amount][type=radio]")) {
      option.disabled = Number(option.value) > most;
      if (option.disabled) option.checked = false;
    }
    const [field] = inputs(form, "[name=amount]:checked, [name=amount][type=number]");
    const amount = field && field.validity.valid && Number(field.value) <= most ? Number(field.value) : 0;
    for (const piece of Page.all(form, ".piece")) {
      const lifted = from.includes(Number(piece.dataset.pile)) && Number(piece.dataset.reach) <= amount;
      piece.classList.toggle("lifted", lifted);
    }

    const letters = picked.map((input) => input.dataset.words);
    const joined = letters.join(", ").replace(/, (?=\w$)/, ` ${button.dataset.and} `);
    const taken = piles.length === 1 ? `${amount}` : `${amount} ${button.dataset.from} ${joined}`;
    const [whole] = inputs(form, "[name=first]:checked, [name=take]:checked");
    const words = whole ? String(whole.dataset.words) : amount > 0 && from.length > 0 ? taken : "";
    const isNew = words !== "" && words !== button.dataset.current;
    button.disabled = !isNew;
    say(button, isNew ? words : "");

    const left = piles.map((pile, index) => (from.includes(index) ? pile - amount : pile));
    const changed = piles.length > 6 ? from.map((pile, index) => `${letters[index]}: ${left[pile]}`) : left;
    for (const line of Page.all(form, "output")) say(line, words && changed.join(", "));
  }

  /**
   * @param {HTMLElement} element which holds its own wording, with and without a choice
   * @param {string} words
   */
  function say(element, words) {
    const { idle, ready } = element.dataset;
    element.textContent = words ? String(ready).replace("{}", words) : String(idle);
  }

  const showAll = () => Page.all(document, "form.turn").forEach(show);

  document.addEventListener("click", (event) => {
    const button = event.target instanceof HTMLButtonElement ? event.target : null;
    if (!button || !button.form || !button.dataset.step) return;
    const [field] = inputs(button.form, "[name=amount]");
    const next = Number(field.value) + Number(button.dataset.step);
    field.value = String(Math.max(Number(field.min), Math.min(Number(field.max), next)));
    showAll();
  });
  for (const name of ["input", "change", "replaced"]) document.addEventListener(name, showAll);
  showAll();
})();
