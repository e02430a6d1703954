import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";

const FOLDER = new URL("../../../locales/en/", import.meta.url);
// A comment, an id, and a value with its indented lines.
const MESSAGE = /^((?:#.*\n)*)([a-z][\w-]*) =(.*(?:\n +.*)*)/gm;
const ARGUMENT = /\{ *\$?[\w-]+ *\}/g;
const INNERMOST_SELECTOR = /\{ *\$[\w-]+ ->([^{}]*)\}/;
const GAP = "\0";

// One for each way through a value's selectors.
function wordings(value) {
  const selector = INNERMOST_SELECTOR.exec(value);
  if (!selector) return [value];
  const variants = selector[1].split(/\*?\[[\w-]+\]/).slice(1);
  return variants.flatMap((variant) => wordings(value.replace(selector[0], () => variant.trim())));
}

function pattern(wording) {
  const words = wording.replace(/<[^>]*>/g, "").replace(/\s+/g, " ").trim();
  return new RegExp(words.replace(/[.*+?^${}()|[\]\\]/g, "\\$&").replaceAll(GAP, ".{0,120}"));
}

// The messages that give a strategy away. docs/developers/text.md says how they are marked.
function readSecrets() {
  const secrets = [];
  for (const file of readdirSync(FOLDER)) {
    for (const [, comment, id, value] of readFileSync(new URL(file, FOLDER), "utf8").matchAll(MESSAGE)) {
      if (file !== "strategy.ftl" && !/^# Secret\.$/m.test(comment)) continue;
      const worded = wordings(value.replace(ARGUMENT, GAP)).filter((wording) => /[a-z]/i.test(wording));
      secrets.push({ id, patterns: worded.map(pattern) });
    }
  }
  assert(secrets.length > 0, "no secret messages were found");
  return secrets;
}

const SECRETS = readSecrets();

// The ids of the secret messages that a page has been sent, whether or not they are visible.
export async function secretsOn(page) {
  const sent = `${await page.locator("html").textContent()} ${await page.content()}`.replace(/\s+/g, " ");
  return SECRETS.filter(({ patterns }) => patterns.some((pattern) => pattern.test(sent))).map(({ id }) => id);
}
