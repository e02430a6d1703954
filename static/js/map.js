// Shows each tap on a map at once, and tells the server afterwards.
// Every word comes from `data-` attributes, as messages with gaps such as "You can leave {0}".
(() => {
  // Times are in milliseconds.
  const PATIENCE = 8000;
  const BEFORE_TRYING_AGAIN = 2000;
  // A mark that was taken stays as it was tapped for this long, while the page catches up.
  const UNTIL_SHOWN = 3000;
  const DOUBLE_TAP = 250;
  const ARROWS = { ArrowLeft: [0, -1], ArrowRight: [0, 1], ArrowUp: [-1, 0], ArrowDown: [1, 0] };

  /** @type {Map<string, {mark: string, isTaken: boolean}>} by position, the marks that the server has not shown */
  const taps = new Map();
  let mapId = "";
  // The position that the student chose here. Until they do, it is the server's.
  let chosen = "";
  // They have gone back to a position, so it is asked about even if the map is full.
  let hasPicked = false;
  let isSending = false;
  let markedAt = 0;

  const controls = () => /** @type {HTMLFormElement} */ (Page.byId("map-marks"));
  const cells = () => /** @type {HTMLButtonElement[]} */ (Page.all(document, "#map button"));
  /** @param {string} name */
  const field = (name) => /** @type {HTMLInputElement} */ (controls().querySelector(`[name=${name}]`));
  /** @param {HTMLElement} cell its number in the map's order, and then those that its moves lead to */
  const numbers = (cell) => String(cell.dataset.moves).split(" ").map(Number);
  const inOrder = () => cells().sort((one, other) => numbers(one)[0] - numbers(other)[0]);

  /** @param {HTMLButtonElement} cell */
  function markOf(cell) {
    const tap = taps.get(cell.value);
    return tap ? tap.mark : String(cell.dataset.mark);
  }

  /**
   * @param {HTMLButtonElement[]} reached
   * @param {DOMStringMap} words
   */
  function hint(reached, words) {
    if (reached.length === 0) return String(words.noMove);
    const names = reached.map((cell) => String(cell.dataset.name));
    const isShort = names.length <= Number(words.mostListed);
    const moves = isShort ? Page.fill(words.moves, Page.list(names, words.comma, words.or)) : words.manyMoves;
    const gold = reached.find((cell) => markOf(cell) === "gold");
    if (gold) return `${moves} ${Page.fill(words.gold, String(gold.dataset.name))}`;
    return `${moves} ${reached.some((cell) => markOf(cell) === "clear") ? words.unmarked : words.noGold}`;
  }

  /** Draws the student's own taps over what the server sent, and gives the chosen cell. */
  function paint() {
    const all = inOrder();
    const here = all.find((cell) => cell.value === (chosen || field("at").value)) || all[0];
    const reached = numbers(here).slice(1).map((number) => all[number]);
    const labels = Page.all(document, "#map .map-cells")[0].dataset;
    for (const cell of all) {
      cell.className = markOf(cell) + (reached.includes(cell) ? " reached" : "");
      cell.setAttribute("aria-label", Page.fill(labels[markOf(cell)], cell.textContent || String(cell.dataset.name)));
      cell.setAttribute("aria-current", String(cell === here));
      // The map is one stop for the Tab key, and the arrow keys move within it.
      cell.tabIndex = cell === here ? 0 : -1;
    }
    const [prompt, words] = [Page.byId("map-prompt"), Page.byId("map-hint")];
    const isReady = !hasPicked && all.every((cell) => markOf(cell) !== "clear");
    prompt.textContent = Page.fill(isReady ? prompt.dataset.full : prompt.dataset.words, String(here.dataset.name));
    words.textContent = hint(reached, words.dataset);
    field("at").value = here.value;
    field("taps").value = Array.from(taps, ([place, tap]) => `${place}:${tap.mark}`).join(",");
    return here;
  }

  /** @param {HTMLElement} cell */
  function bringIntoSight(cell) {
    const strip = Page.byId("map");
    const [{ top, bottom, left, right }, edges] = [cell.getBoundingClientRect(), strip.getBoundingClientRect()];
    if (left < edges.left || right > edges.right) strip.scrollLeft += left - (edges.left + edges.right) / 2;
    const buttons = controls().getBoundingClientRect();
    const isBesideButtons = edges.right < buttons.left || buttons.right < edges.left;
    const lowest = isBesideButtons ? innerHeight : Math.min(innerHeight, buttons.top);
    if (top < 0 || bottom > lowest) scrollBy(0, top - innerHeight / 3);
  }

  /**
   * @param {string} place
   * @param {boolean} isPicked by the student, and not by marking the position before it
   */
  function choose(place, isPicked = true) {
    chosen = place;
    hasPicked = isPicked;
    const here = paint();
    Page.byId("announcer").textContent = `${Page.byId("map-prompt").textContent} ${Page.byId("map-hint").textContent}`;
    bringIntoSight(here);
    if (controls().method !== "post") keepInAddress();
    return here;
  }

  function keepInAddress() {
    history.replaceState(null, "", `${controls().getAttribute("action")}?${Page.encode(controls())}`);
    for (const link of /** @type {HTMLAnchorElement[]} */ (Page.all(document, "a.language"))) {
      link.search = `back=${encodeURIComponent(location.pathname + location.search)}`;
    }
  }

  const storageKey = () => `${location.pathname} ${mapId}`;

  /** Marks that a room has yet to hear of must outlast a reload. */
  function keepUnsent() {
    if (!controls() || controls().method !== "post") return;
    const unsent = Array.from(taps).filter(([, tap]) => !tap.isTaken);
    Page.withStorage("sessionStorage", (storage) => storage.setItem(storageKey(), JSON.stringify(unsent)));
  }

  /** @param {Storage} storage */
  function restoreUnsent(storage) {
    for (const [place, tap] of JSON.parse(storage.getItem(storageKey()) || "[]")) taps.set(place, tap);
  }

  /** Sends one request at a time, so that a later mark can never be overtaken by an earlier one. */
  async function send() {
    const sent = Array.from(taps).filter(([, tap]) => !tap.isTaken);
    if (isSending || sent.length === 0 || !controls() || controls().method !== "post") return;
    const fields = Page.encode(controls());
    fields.delete("once");
    fields.set("taps", sent.map(([place, tap]) => `${place}:${tap.mark}`).join(","));
    isSending = true;
    const reply = await Page.request(String(controls().getAttribute("action")), PATIENCE, String(fields)).answer;
    isSending = false;
    const isOurs = reply && (reply.status === 204 || String(reply.getResponseHeader("Content-Type")).startsWith("text/plain"));
    if (!reply || !isOurs || reply.status >= 500 || reply.status === 429) {
      Page.alert(reply && isOurs ? reply.responseText : "");
      return setTimeout(send, BEFORE_TRYING_AGAIN);
    }
    if (reply.status !== 204) Page.alert(reply.responseText);
    for (const [, tap] of sent) tap.isTaken = true;
    keepUnsent();
    setTimeout(() => forget(sent), reply.status === 204 ? UNTIL_SHOWN : 0);
    send();
  }

  /** @param {[string, {mark: string}][]} sent taps that the server has answered, and whose marks it now has the say on */
  function forget(sent) {
    for (const [place, tap] of sent) if (taps.get(place) === tap) taps.delete(place);
    if (controls()) paint();
  }

  /** @param {string} mark */
  function markChosen(mark) {
    const place = field("at").value;
    taps.set(place, { mark, isTaken: false });
    const all = inOrder();
    const number = all.findIndex((cell) => cell.value === place);
    const next = all.slice(number).concat(all).find((cell) => markOf(cell) === "clear");
    choose(next ? next.value : place, false);
    keepUnsent();
    send();
  }

  document.addEventListener("click", (event) => {
    const button = event.target instanceof Element && event.target.closest("#map button, [data-marks]");
    if (!(button instanceof HTMLButtonElement)) return;
    event.preventDefault();
    if (!button.hasAttribute("data-marks")) return choose(button.value);
    // The second tap of a double one would mark the next position, which the student has not seen.
    if (event.detail > 1 && Date.now() - markedAt < DOUBLE_TAP) return;
    markedAt = Date.now();
    markChosen(button.value);
  });

  document.addEventListener("keydown", (event) => {
    const step = ARROWS[/** @type {keyof typeof ARROWS} */ (event.key)];
    if (!step || !(event.target instanceof HTMLButtonElement) || !event.target.closest("#map")) return;
    event.preventDefault();
    const columns = Page.all(Page.all(document, "#map .map-cells > div")[0], "span").length;
    const next = cells()[cells().indexOf(event.target) + step[0] * columns + step[1]];
    if (next) choose(next.value).focus();
  });

  function follow() {
    const map = document.getElementById("map");
    if (!map) return;
    const isNew = map.dataset.map !== mapId;
    if (isNew) {
      taps.clear();
      chosen = "";
      mapId = String(map.dataset.map);
      hasPicked = Page.byId("map-prompt").textContent !== Page.byId("map-prompt").dataset.full;
      Page.withStorage("sessionStorage", restoreUnsent);
      // The server does not know how far those marks have got.
      const next = taps.size > 0 && inOrder().find((cell) => markOf(cell) === "clear");
      if (next) chosen = next.value;
    }
    // A teammate's mark must not move the student on from the position that they are thinking about.
    const here = paint();
    chosen = here.value;
    if (isNew) bringIntoSight(here);
    send();
  }

  document.addEventListener("replaced", follow);
  follow();
})();
