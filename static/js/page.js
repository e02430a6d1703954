"use strict";

// What the other scripts share: fetching, replacing part of the page, and speaking to the user.
// They are all an extra. Every page works as plain forms without them.
// eslint-disable-next-line no-unused-vars
const Page = (() => {
  /** @param {string} id */
  const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));
  const live = byId("live");
  const alertLine = byId("alert");
  let alertTimer = 0;

  /**
   * @param {ParentNode} within
   * @param {string} selector
   */
  const all = (within, selector) =>
    /** @type {HTMLElement[]} */ (Array.from(within.querySelectorAll(selector)));

  const toAnnounce = () => all(live, "[data-announce]").map((line) => line.innerText.trim());
  let announced = toAnnounce();

  /** Has a screen reader say the marked lines that were not on the page before. */
  function announceNews() {
    const lines = toAnnounce();
    const news = lines.filter((line) => !announced.includes(line));
    announced = lines;
    if (news.length > 0 || lines.length === 0) byId("announcer").textContent = news.join(" ");
  }

  /**
   * Whatever the user is in the middle of, such as a choice or an open fold, is theirs to keep.
   * So is a moment that is playing.
   * @param {string} attribute
   * @param {Element} element
   */
  function mayUpdate(attribute, element) {
    if (attribute === "data-playing") return false;
    const isSetByServer = element.matches("button, [type=hidden], [type=range]");
    return isSetByServer || !["checked", "selected", "value", "open"].includes(attribute);
  }

  /**
   * @param {HTMLElement} region
   * @param {string} html
   */
  function replace(region, html) {
    const hadFocus = region.contains(document.activeElement);
    const callbacks = { beforeAttributeUpdated: mayUpdate };
    Idiomorph.morph(region, html, { morphStyle: "innerHTML", callbacks });
    // A student's form has gone. The next Tab should find the next one, and not what follows it.
    const [seat] = all(live, "main.seat");
    if (seat && hadFocus && document.activeElement === document.body) seat.focus({ preventScroll: true });
    announceNews();
    document.dispatchEvent(new Event("replaced"));
  }

  /**
   * Gives up by itself, since a phone's connection can die without any error.
   * @param {string} url
   * @param {number} patience in milliseconds
   * @param {string} [form] an encoded form, to post
   */
  function request(url, patience, form) {
    const xhr = new XMLHttpRequest();
    /** @type {Promise<XMLHttpRequest | null>} null if there was no answer */
    const answer = new Promise((resolve) => {
      xhr.onloadend = () => resolve(xhr.status === 0 ? null : xhr);
    });
    xhr.open(form === undefined ? "GET" : "POST", url);
    xhr.timeout = patience;
    xhr.setRequestHeader("X-Live", "1");
    if (form !== undefined) {
      xhr.setRequestHeader("Content-Type", "application/x-www-form-urlencoded");
    }
    xhr.send(form);
    return { answer, abort: () => xhr.abort() };
  }

  /** @param {HTMLFormElement} form */
  function encode(form) {
    const fields = new URLSearchParams();
    new FormData(form).forEach((value, name) => fields.append(name, String(value)));
    return fields;
  }

  /** @param {string} message an empty one clears the line */
  function alert(message) {
    clearTimeout(alertTimer);
    alertLine.classList.add("floating");
    alertLine.textContent = message;
    alertLine.hidden = message === "";
    if (message !== "") alertTimer = setTimeout(() => alert(""), 8000);
  }

  /**
   * The server's own reason if it gave one, which it does as plain text.
   * @param {XMLHttpRequest | null} reply
   */
  function whyNotSent(reply) {
    if (reply && String(reply.getResponseHeader("Content-Type")).startsWith("text/plain")) {
      return reply.responseText;
    }
    return String(alertLine.dataset.unsent);
  }

  /**
   * A browser may forbid storage, and then nothing is remembered from one page to the next.
   * @param {"localStorage" | "sessionStorage"} kind
   * @param {(storage: Storage) => void} use
   */
  function withStorage(kind, use) {
    try {
      use(window[kind]);
    } catch (refusal) {
      console.debug(refusal);
    }
  }

  /**
   * @param {string | undefined} message with gaps, such as "Take {0}"
   * @param {(string | number)[]} values one for each gap
   */
  function fill(message, ...values) {
    return String(message).replace(/\{(\d)\}/g, (_, gap) => String(values[Number(gap)]));
  }

  /**
   * @param {string[]} items at least one
   * @param {string | undefined} comma the message that joins two items
   * @param {string | undefined} last the message that joins the last one
   */
  function list(items, comma, last = comma) {
    return items.reduce((earlier, item, index) => fill(index === items.length - 1 ? last : comma, earlier, item));
  }

  return { fill, list, live, byId, all, replace, request, encode, alert, whyNotSent, withStorage };
})();
