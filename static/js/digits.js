// Shows digits from any keyboard as 0 to 9, so that the page can act on them as they are typed.
// The server reads every script's. A field of type "number" would drop them.
(() => {
  // The zeros of Arabic, Persian, Devanagari, Bengali, Thai, Myanmar, Khmer and wide digits.
  const ZEROS = [0x660, 0x6f0, 0x966, 0x9e6, 0xe50, 0x1040, 0x17e0, 0xff10];

  /** @param {string} character */
  function plain(character) {
    const values = ZEROS.map((zero) => character.charCodeAt(0) - zero);
    const digit = values.find((value) => value >= 0 && value <= 9);
    return digit === undefined ? character : String(digit);
  }

  /** @param {Event} event */
  function tidy({ target }) {
    if (!(target instanceof HTMLInputElement) || !target.matches("[inputmode=numeric]")) return;
    const digits = Array.from(target.value, plain).join("");
    if (digits !== target.value) target.value = digits;
  }

  document.addEventListener("input", tidy, true);
})();
