// In the pseudo-language every letter of a message is in a circle, so any ordinary word on a page
// is one that a translator could not reach. See docs/developers/text.md.

// For each page, the reply that it is showing.
const replies = new WeakMap();
// An attribute or a title has no way to mark a name, so names are remembered from wherever they were marked.
const names = new Set();

export function rememberReplies(page) {
  page.on("response", (reply) => reply.request().isNavigationRequest() && replies.set(page, reply));
}

// Runs in the browser.
async function examine({ url, options, html, knownNames }) {
  const NOT_OURS = "bdi, [translate=no], .written, textarea, script, style";
  const CANNOT_MARK_NAMES = "title, option, svg text";
  const SPOKEN = /^(title|alt|placeholder|label|aria-(label|description|roledescription|valuetext)|data-.*)$/;
  // Scripts read these and never show them. Any other data- attribute is taken to be shown.
  const FOR_SCRIPTS = /^data-(url|heartbeat|draft|challenge|map|mark|tag|key|preview|moment|sound|copies|stored-zone|zone-url)$/;

  const source = html ?? (await (await fetch(url, options)).text());
  const copy = new DOMParser().parseFromString(source, "text/html");
  const marked = Array.from(copy.querySelectorAll(NOT_OURS), (part) => part.textContent.trim());
  const typed = Array.from(copy.querySelectorAll("input:not([type]), input[type=text]"), (input) => input.value.trim());
  const found = [...marked, ...typed].filter(Boolean);
  const longestFirst = [...found, ...knownNames].sort((a, b) => b.length - a.length);
  const withoutNames = (text) => longestFirst.reduce((rest, name) => rest.replaceAll(name, " "), text);
  // A capital by itself is the letter of a pile.
  const hasWord = (text) => /[a-z]|[A-Z]{2}/.test(text);

  const faults = copy.documentElement.lang === "en-XA" ? [] : ["the page is not in the pseudo-language"];
  const check = (where, text, ours) => {
    if (/<\/?bdi|[\u2066-\u2069]/.test(text)) faults.push(`isolation shows in ${where}: ${text}`);
    else if (hasWord(ours)) faults.push(`${where} is not a message: ${text.trim().slice(0, 100)}`);
  };
  for (const element of copy.querySelectorAll("*")) {
    const isOurs = !element.closest(NOT_OURS);
    for (const { nodeType, data } of element.childNodes) {
      if (nodeType !== Node.TEXT_NODE) continue;
      const ours = element.closest(CANNOT_MARK_NAMES) ? withoutNames(data) : data;
      check(`<${element.localName}>`, data, isOurs ? ours : "");
    }
    for (const { name, value } of element.attributes) {
      const isSpoken = SPOKEN.test(name) && !FOR_SCRIPTS.test(name) && !element.closest("[translate=no]");
      check(`${name} of <${element.localName}>`, value, isSpoken ? withoutNames(value) : "");
    }
  }
  const isInMessage = (name) => Array.from(name.parentNode.childNodes).some((node) => /[ⓐ-ⓩ]/.test(node.data ?? ""));
  return {
    faults: [...new Set(faults)],
    names: found,
    namesInMessages: Array.from(copy.querySelectorAll("bdi")).filter(isInMessage).map((name) => name.textContent),
    elements: [...new Set(Array.from(copy.querySelectorAll("*"), (element) => element.localName))],
  };
}

// Fetches an address with the page's cookies, and posts `form` to it if there is one.
export async function inPseudoLanguage(page, url, form) {
  const headers = { "accept-language": "en-XA" };
  const options = form ? { method: "POST", body: form.body, headers: { ...headers, "content-type": form.type } } : { headers };
  const result = await page.evaluate(examine, { url, options, knownNames: [...names] });
  for (const name of result.names) names.add(name);
  return result;
}

// For testing the check itself.
export async function faultsInSample(page, html) {
  return (await page.evaluate(examine, { html, knownNames: [] })).faults;
}

// Asks again for the page that is showing. A form is posted again only if that changes nothing:
// if it was refused, or if `repost` says that it only previews.
export async function languageFaults(page, repost) {
  if (await page.locator("#offline").isVisible()) return [];
  const reply = replies.get(page);
  // A page that opened in a new tab had its reply before anybody was listening.
  const request = reply?.request();
  if (request?.method() === "POST" && (repost || !reply.ok())) {
    const form = { body: request.postData(), type: request.headers()["content-type"] };
    return (await inPseudoLanguage(page, request.url(), form)).faults;
  }
  return (await inPseudoLanguage(page, page.url())).faults;
}
