import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { after, before } from "node:test";
import { chromium } from "playwright-core";
import { rememberReplies } from "./pseudo.js";
import { Server, TOKEN } from "./server.js";

// Localhost is a secure context and a school's network is not, so the tests use a made-up name.
const HOST = "classroom.test";
export const PHONE = { width: 320, height: 568 };
export const LAPTOP = { width: 1280, height: 800 };
export const PROJECTOR = { width: 1024, height: 768 };

function findChromium() {
  const names = ["chromium", "chromium-browser", "google-chrome", "chrome"];
  const onPath = process.env.PATH.split(delimiter).flatMap((folder) => names.map((name) => join(folder, name)));
  const found = process.env.CHROMIUM ?? onPath.find(existsSync);
  assert(found, "Chromium was not found. Put it on PATH, or name it in CHROMIUM.");
  return found;
}

let browser;
before(async () => {
  browser = await chromium.launch({
    executablePath: findChromium(),
    args: [`--host-resolver-rules=MAP ${HOST} 127.0.0.1, MAP localhost 127.0.0.1, MAP * ~NOTFOUND`, "--no-proxy-server", "--disable-quic", "--disable-gpu"],
  });
});
after(() => browser.close());

// A server and the devices around it, all cleared away when the test ends.
export class Classroom {
  contexts = [];
  errors = [];

  static async open(test, action, server = new Server()) {
    const room = new Classroom();
    room.server = await server.start(action);
    room.origin = `http://${HOST}:${room.server.port}`;
    test.after(async () => {
      await Promise.all(room.contexts.map((context) => context.close()));
      await room.server.remove();
      assert.deepEqual(room.errors, []);
    });
    return room;
  }

  async device(viewport, options = {}) {
    const context = await browser.newContext({ viewport, baseURL: this.origin, ...options });
    context.setDefaultTimeout(15000);
    context.on("weberror", (error) => this.errors.push(error.error().message));
    context.on("console", (line) => /Content Security Policy/.test(line.text()) && this.errors.push(line.text()));
    context.on("page", rememberReplies);
    this.contexts.push(context);
    return context.newPage();
  }

  async teacher(viewport = LAPTOP, options = {}) {
    const page = await this.device(viewport, options);
    await page.goto(`/teacher/sign-in?token=${TOKEN}`);
    return page;
  }

  async openRoom(settings) {
    this.code = (await this.server.api("/rooms", settings)).code;
    return this.code;
  }

  start() {
    return this.server.api(`/rooms/${this.code}/start`, {});
  }

  async projector(options) {
    const page = await this.device(PROJECTOR, options);
    await page.goto(`/screen/${this.code}`);
    return page;
  }

  // Signed in, so that it has the teacher's controls and takes moves.
  async whiteboard(options) {
    const page = await this.teacher(PROJECTOR, options);
    await page.goto(`/screen/${this.code}`);
    return page;
  }

  async dashboard(viewport) {
    const page = await this.teacher(viewport);
    await page.goto(`/teacher/rooms/${this.code}`);
    return page;
  }

  async student(name, { team, ...options } = {}) {
    return this.join(await this.device(PHONE, options), name, team);
  }

  async join(page, name, team) {
    await page.goto(`/j/${this.code}?new`);
    await page.locator("[name=name]").fill(name);
    if (team !== undefined) await page.locator(`[name=team][value="${team}"]`).check();
    await page.locator("form:has([name=name]) button.main").click();
    await page.waitForURL(/\/r\//);
    return page;
  }

  games() {
    return this.server.api(`/rooms/${this.code}/games`);
  }
}

export const press = (page, name) => page.getByRole("button", { name, exact: typeof name === "string" }).click();
// The end of a game stays on the projector for a moment, and a key would only skip it.
export const uncovered = (page) => page.locator("[data-covers][data-playing]").waitFor({ state: "detached" });
// The projector's key for the next step, once its button takes presses.
export async function pressNextKey(page) {
  await page.locator("[data-key=next]:not([aria-disabled])").waitFor();
  await uncovered(page);
  await page.keyboard.press("n");
}
export const follow = (page, name) => page.getByRole("link", { name }).first().click();
export const sees = (page, text) => page.locator("#live, #alert, #offline").getByText(text).filter({ visible: true }).first().waitFor();

const pause = () => new Promise((resolve) => setTimeout(resolve, 30));

export async function until(check, what) {
  for (let tries = 0; tries < 600; tries++) {
    const found = await check();
    if (found) return found;
    await pause();
  }
  assert.fail(`gave up waiting for ${what}`);
}

// What a phone is asking for now, if anything: "play" or "propose".
export function asked(page) {
  return page.evaluate(() => {
    const form = document.querySelector("form.turn:not(.huddle *)");
    if (!form?.querySelector(".button.main")) return null;
    const piles = form.dataset.piles.split(",").map(Number);
    return { id: form.id, does: form.elements.do?.value, order: Boolean(form.elements.first), piles };
  });
}

export const firstAsked = (pages) =>
  until(async () => {
    for (const page of pages) if ((await asked(page))?.does === "play") return page;
  }, "a phone to be asked for a move");

// Chooses, confirms, and waits until the page has moved on. With no choice, it takes the first
// offered, or the last if it is greedy.
export async function answer(page, choice = {}) {
  const before = await asked(page);
  const form = page.locator("form.turn");
  // Where one tap sends the choice, the button is pressed only for a choice that one tap cannot make.
  const isSentAtOnce = await form.evaluate((own) => own.matches("[data-at-once]") && !own.querySelector("[type=checkbox], [inputmode]"));
  if (isSentAtOnce) await form.locator("[aria-disabled]").waitFor({ state: "detached" });
  for (const name of before.order ? ["first"] : ["take", "pile", "amount"]) {
    const offered = form.locator(`[name=${name}]:enabled`);
    if ((await offered.count()) === 0) continue;
    if ((await offered.first().getAttribute("inputmode")) === "numeric") {
      await offered.fill(String(choice.amount ?? (await offered.getAttribute("max"))));
    } else {
      await (name in choice ? form.locator(`[name=${name}][value="${choice[name]}"]`) : offered.nth(choice.greedy ? -1 : 0))[isSentAtOnce ? "click" : "check"]();
    }
  }
  if (!isSentAtOnce) await form.locator(".button.main").click();
  await until(async () => JSON.stringify(await asked(page).catch(() => before)) !== JSON.stringify(before), "the answer to be taken");
}

export const perfect = ({ piles }) => ({ first: piles[0] % 4 !== 0, amount: piles[0] % 4 || 1 });

// Lets every phone answer whatever it is asked, until `done` says to stop.
export async function playUntil(phones, done, choose = perfect) {
  for (let rounds = 0; rounds < 2000; rounds++) {
    if (await done()) return;
    for (const [index, phone] of phones.entries()) {
      const question = await asked(phone);
      if (question) await answer(phone, choose(question, index));
    }
    // Without a pause, a fast machine would use up its rounds while the computer is thinking.
    await pause();
  }
  assert.fail("the games did not end");
}

// A finger on the piece that takes `reach` from a pile. The page needs `hasTouch`.
export async function tapPiece(within, reach, pile = 0) {
  const piece = within.locator(`.piece[data-pile="${pile}"][data-reach="${reach}"]`);
  const { x, y, width, height } = await piece.boundingBox();
  await piece.page().touchscreen.tap(x + width / 2, y + height / 2);
}
