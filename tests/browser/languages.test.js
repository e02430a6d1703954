import assert from "node:assert/strict";
import test from "node:test";
import { Classroom, PHONE, answer, asked, firstAsked, follow, perfect, press, pressNextKey, sees, until } from "./support/classroom.js";
import { inspect } from "./support/inspect.js";

const LOCALES = { de: "de-DE", ar: "ar-EG", "zh-Hans": "zh-CN" };
const SCRIPTS = { de: /[a-z]{4}/, ar: /\p{Script=Arabic}/u, "zh-Hans": /\p{Script=Han}/u };

// The page's own words, without the names in them.
const words = (page) =>
  page.evaluate(() => {
    const copy = document.getElementById("live").cloneNode(true);
    for (const name of copy.querySelectorAll("[translate=no]")) name.remove();
    return copy.textContent;
  });

async function assertSpeaks(page, tag) {
  const text = await words(page);
  const scripts = Object.keys(SCRIPTS).filter((other) => SCRIPTS[other].test(text));
  assert.deepEqual([await page.locator("html").getAttribute("lang"), scripts], [tag, [tag]], text);
  assert.doesNotMatch(text, /\b(the|your|coins)\b/i);
}

test("teammates in three languages play a whole lesson, and each keeps their own", async (t) => {
  const room = await Classroom.open(t);
  await room.openRoom({ teams: 5, board: { piles: [9] } });
  const phones = new Map();
  for (const [tag, locale] of Object.entries(LOCALES)) phones.set(tag, await room.student(`Student ${tag}`, { team: 0, locale }));
  const walls = new Map();
  for (const [tag, locale] of Object.entries(LOCALES)) walls.set(tag, await room.whiteboard({ locale, reducedMotion: "reduce" }));
  const wall = walls.get("de");
  const rivals = [];
  for (const team of [1, 2, 3, 4]) rivals.push((await room.server.api(`/rooms/${room.code}/seats`, { name: `Rival ${team}`, team })).token);

  // Each kind of slide and of phone's page is inspected the first time that it shows.
  const inspected = new Set();
  async function look(pages, shape) {
    for (const [tag, page] of pages) {
      await assertSpeaks(page, tag);
      const kind = `${tag} ${await page.evaluate(shape)}`;
      if (inspected.has(kind)) continue;
      inspected.add(kind);
      await inspect(page, `${tag}-${String(inspected.size).padStart(3, "0")}`, { translated: true });
    }
  }
  const slideShape = () => Array.from(document.querySelectorAll("#slide > *, #slide > * > *"), (part) => part.classList[0] ?? part.tagName).join();
  const phoneShape = () => Array.from(document.querySelectorAll("main > *, .controls > *, .options small"), (part) => part.classList[0] ?? part.tagName).join();

  async function rivalsPlayBadly() {
    for (const token of rivals) {
      const { game } = await room.server.api(`/rooms/${room.code}/view`, undefined, token);
      if (!game?.awaiting) continue;
      const [route, body] = game.awaiting === "order" ? ["order", { first: false }] : ["moves", { take: [1] }];
      await room.server.api(`/rooms/${room.code}/games/${game.id}/${route}`, { ply: game.ply, ...body }, token);
    }
  }

  // A page can lag behind the rivals' moves, so the server says what it should be asking.
  async function currentQuestion(phone) {
    const device = (await phone.context().cookies()).find((cookie) => cookie.name === "lastcoin_device");
    const view = await room.server.api(`/rooms/${room.code}/view`, undefined, device.value);
    const game = view.game ?? view.watching;
    if (!game?.awaiting) return null;
    return until(async () => {
      const question = await asked(phone);
      const isCurrent = question?.piles[0] === game.piles[0] && question.order === (game.awaiting === "order");
      return isCurrent && question;
    }, "the phone to show its question");
  }

  const offersNextGame = async () => (await wall.locator("[name=do][value=sequel]").count()) > 0;
  for (let rounds = 0; !(await offersNextGame()); rounds++) {
    assert(rounds < 300, "the lesson did not end");
    await look(walls, slideShape);
    await look(phones, phoneShape);
    await rivalsPlayBadly();
    let hasAnswered = false;
    for (const phone of phones.values()) {
      const question = await currentQuestion(phone);
      if (question) await answer(phone, perfect(question));
      hasAnswered ||= Boolean(question);
    }
    if (hasAnswered || (await wall.locator("[data-key=next]").count()) === 0) continue;
    const before = await words(wall);
    await pressNextKey(wall);
    const hasMovedOn = async () => (await words(wall).catch(() => before)) !== before;
    const question = wall.getByRole("dialog");
    await until(async () => (await hasMovedOn()) || question.isVisible(), "the next slide, or a question");
    // The rivals have not answered the check, so the teacher is asked whether to stop it.
    if (await question.isVisible()) await question.locator(".main").click();
    await until(hasMovedOn, "the next slide");
  }
  await look(walls, slideShape);
  const last = (await room.games()).at(-1);
  assert.deepEqual([last.stage, last.sides[last.winner].team], ["final", 0]);
  assert(inspected.size >= 45, `only ${inspected.size} pages were inspected`);
});

test("a language is changed without losing the place, and the room's reaches open pages", async (t) => {
  const room = await Classroom.open(t);
  await room.openRoom({ teams: 2 });
  const tablet = await room.student("Jonas");
  const phone = await room.device(PHONE);
  await phone.goto(`/j/${room.code}`);
  await phone.getByLabel("Your name").fill("Ama");
  await follow(phone, "Language");
  await sees(phone, "no native speaker has checked it");
  await press(phone, "Deutsch");
  await phone.locator("html[lang=de] [name=name]").waitFor();
  await until(async () => (await phone.locator("[name=name]").inputValue()) === "Ama", "the name to be put back");
  await phone.locator("button.main").click();
  await phone.waitForURL(/\/r\//);

  const [teacher, projector] = [await room.dashboard(), await room.projector()];
  await teacher.getByText("The room's language").click();
  await press(teacher, "العربية");
  for (const page of [tablet, projector]) await page.locator("html[lang=ar][dir=rtl]").waitFor();
  await assertSpeaks(phone, "de");
  await sees(teacher, "Your room");
});

test("in Arabic the queen goes where the words say, and a number is typed in Arabic digits", async (t) => {
  const room = await Classroom.open(t);
  const play = async (board, look) => {
    await room.openRoom({ teams: 2, pace: "instant", decide: "anyone", board, look });
    const phones = [await room.student("Amara", { locale: "ar" }), await room.student("Jonas", { locale: "ar" })];
    await room.start();
    await answer(await firstAsked(phones), { first: true });
    return firstAsked(phones);
  };

  const queen = await play({ piles: [7, 5], take: "any", reach: "equal" }, "queen");
  const toTheLeft = queen.locator('[name=take][value="2,0"]');
  assert.match(await toTheLeft.getAttribute("aria-label"), /يسار/);
  const [square, piece] = [await toTheLeft.boundingBox(), await queen.locator('.board use[href="#queen"]').boundingBox()];
  assert(square.x + square.width < piece.x && Math.abs(square.y - piece.y) < square.height / 2);
  await inspect(queen, "ar-queen", { translated: true });

  const hundred = await play({ piles: [100], take: "1-30" });
  await hundred.locator("[name=amount]").fill("١٢");
  await hundred.locator("form.turn .button.main").click();
  await until(async () => (await room.games())[0].moves[0]?.take[0] === 12, "twelve to be taken");
  await inspect(hundred, "ar-hundred", { translated: true });
});
