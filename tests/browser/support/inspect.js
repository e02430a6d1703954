import assert from "node:assert/strict";
import { join } from "node:path";
import axe from "axe-core";
import { uncovered } from "./classroom.js";
import { languageFaults } from "./pseudo.js";

const SIZES = {
  phone: [[320, 568], [1280, 800]],
  teacher: [[1280, 800], [320, 568]],
  screen: [[1024, 768], [1920, 1080]],
};

function layoutFaults() {
  const { documentElement: root } = document;
  const jutting = () => [...document.querySelectorAll("#live *")].find((part) => part.getBoundingClientRect().right > innerWidth && !part.closest(".scrolls"));
  const faults = root.scrollWidth > innerWidth ? [`the page scrolls sideways: ${jutting()?.outerHTML.slice(0, 150)}`] : [];
  for (const part of document.querySelectorAll("bdi:dir(rtl)")) {
    if (/[a-z]/.test(part.textContent)) faults.push(`English runs right to left: ${part.textContent}`);
  }
  if (!root.classList.contains("screen")) return faults;
  for (const part of document.querySelectorAll(".stage, .foot-bar, .game, .side, .bracket, .teams, .teams li, .summary li, .finale, .versus, .podium, .step")) {
    if (part.scrollHeight > part.clientHeight + 3 || part.scrollWidth > part.clientWidth + 3) faults.push(`${part.className} overflows`);
  }
  for (const name of document.querySelectorAll("#live bdi:not(.unseen *)")) {
    const box = name.closest(".badge, .name");
    const words = document.createRange();
    words.selectNodeContents(name);
    if (/^\w{1,10}$/.test(name.textContent) && words.getClientRects().length > 1) faults.push(`a name is broken: ${name.textContent}`);
    if (box && box.scrollWidth > box.clientWidth + 1) faults.push(`a name is cut: ${name.textContent}`);
  }
  return faults;
}

async function accessibilityFaults(page) {
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(axe.source);
  const runOnly = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];
  const { violations } = await page.evaluate((runOnly) => window.axe.run({ runOnly, resultTypes: ["violations"] }), runOnly);
  return violations.map(({ id, nodes }) => `${id}: ${nodes[0].html.slice(0, 150)} ${nodes[0].any[0]?.message ?? ""}`);
}

// Checks a page at each size that it is meant for, in light and dark and in the pseudo-language, and
// takes its picture if asked to. `repost` is for a page that a form led to without changing anything.
// A `translated` page differs only in its words, so it is checked once, at its smallest size.
export async function inspect(page, name, { quick = false, repost = false, translated = false } = {}) {
  await uncovered(page);
  const own = page.viewportSize();
  const kind = await page.evaluate(() => document.documentElement.classList[0]);
  const sizes = translated ? SIZES[kind].toSorted(([one], [other]) => one - other) : SIZES[kind];
  const all = ["light", "dark"].flatMap((scheme) => sizes.map((size) => [...size, scheme]));
  // Colour and layout do not affect each other, so the last mixture is only for the pictures.
  const settings = process.env.SCREENSHOTS ? all : all.slice(0, -1);
  const faults = (translated ? [] : await languageFaults(page, repost)).map((fault) => `${name}: ${fault}`);
  for (const [width, height, colorScheme] of quick || translated ? settings.slice(0, 1) : settings) {
    await page.setViewportSize({ width, height });
    await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
    // Scripts that fit things to the screen hear of its new size with the next frame.
    await page.evaluate(() => new Promise(requestAnimationFrame));
    const found = await page.evaluate(layoutFaults);
    if (width === sizes[0][0]) found.push(...(await accessibilityFaults(page)));
    faults.push(...found.map((fault) => `${name} at ${width}, ${colorScheme}: ${fault}`));
    if (process.env.SCREENSHOTS) {
      const file = `${kind}-${name}-${width}${colorScheme === "dark" ? "-dark" : ""}.png`;
      await page.screenshot({ path: join(process.env.SCREENSHOTS, file), fullPage: kind !== "screen" });
    }
  }
  await page.setViewportSize(own);
  await page.emulateMedia({ colorScheme: "light", reducedMotion: null });
  assert.deepEqual(faults, []);
}
