import assert from "node:assert/strict";
import test from "node:test";
import { Classroom, PHONE, answer, asked, follow, perfect, playUntil, press, sees, tapPiece, until } from "./support/classroom.js";
import { inspect } from "./support/inspect.js";

const takesOne = () => ({ first: true, amount: 1 });
const hasWon = (page) => page.locator(".win").isVisible();
const stars = (page) => page.locator(".win .earned").count();

async function playGame(page, choose = perfect) {
  await until(() => asked(page), "a move to make");
  await playUntil([page], async () => !(await asked(page)), choose);
}

// Presses one of a level's buttons, and waits for what comes of it.
async function act(page, name) {
  const step = () => page.evaluate(() => document.querySelector("[name=step]")?.value);
  const before = await step();
  await press(page, name);
  await until(async () => (await step()) !== before, name);
}

async function markMap(page) {
  await page.locator("#map").waitFor();
  for (let size = 0; size <= 13; size++) {
    await page.locator(`[data-marks][value=${size % 4 === 0 ? "gold" : "won"}]`).press("Enter");
  }
  await press(page, "Challenge my map");
  await page.locator(".win").waitFor();
}

// From wherever the learner is, to the end of the first world.
async function passTheRest(page) {
  for (let level = 0; level < 11; level++) {
    if (await page.locator("#map").isVisible()) await markMap(page);
    else if (!(await hasWon(page))) await playGame(page);
    const next = page.getByRole("link", { name: /^Next: .*coins$/ });
    if (!(await next.isVisible())) return;
    const address = await next.getAttribute("href");
    await next.click();
    await page.waitForURL((url) => url.href.endsWith(address));
    await page.locator(".level").waitFor();
  }
}

async function assertTurnFits(page) {
  // The board is fitted with the next frame after a change of size.
  await page.evaluate(() => new Promise(requestAnimationFrame));
  const { y, height } = await page.locator(".level > .rules").boundingBox();
  assert(y + height <= PHONE.height + 1, `the turn ends at ${y + height}`);
}

test("a child goes from the front page through the first world, with losses and hints, and keeps the stars", async (t) => {
  const room = await Classroom.open(t);
  const phone = await room.device(PHONE, { hasTouch: true });
  await phone.goto("/");
  await follow(phone, "Play without a class");
  await inspect(phone, "path-trail");
  await follow(phone, "Play: 3 coins");
  await inspect(phone, "path-first");
  await tapPiece(phone, 3);
  await sees(phone, "You beat the tortoise!");
  assert.equal(await stars(phone), 2);

  await follow(phone, "Next: 5 coins");
  for (const offered of [false, true]) {
    await playGame(phone, ({ piles }) => ({ amount: piles[0] === 5 ? 2 : 1 }));
    await sees(phone, "I won this time.");
    assert.equal(await phone.locator("h1", { hasText: "Would you like a hint?" }).isVisible(), offered);
    if (!offered) await act(phone, "Try again");
  }
  await inspect(phone, "path-lost");
  await act(phone, "Where did it turn?");
  assert.deepEqual((await asked(phone)).piles, [5]);
  await playGame(phone);
  assert.equal(await stars(phone), 1);

  await phone.goto("/learn/coins-9");
  await answer(phone, { amount: 1 });
  await act(phone, "Undo");
  await playGame(phone, ({ piles }) => ({ amount: piles[0] === 9 ? 2 : 1 }));
  await act(phone, "Try again");
  for (const words of ["There is a way", "You lost when you had 4 left", "Try a smaller one first: 5 coins", "Gold is where", "in the picture"]) {
    await act(phone, "Hint");
    await sees(phone, words);
    await assertTurnFits(phone);
    await inspect(phone, `path-hint-${words.split(" ")[0]}`);
  }
  await phone.reload();
  await playGame(phone);
  await sees(phone, "You took 1. After that, you and I took 4 together, 2 times.");
  assert.deepEqual(await phone.locator(".rounds > span").evaluateAll((groups) => groups.map((own) => own.children.length)), [1, 4, 4]);
  await inspect(phone, "path-won");

  await phone.goto("/learn/coins-6");
  await passTheRest(phone);
  await act(phone, "Try for the last star");
  for (let game = 1; game <= 3; game++) {
    await sees(phone, `Star game ${game} of 3`);
    assert.equal(await phone.getByRole("button", { name: /Hint|Undo/ }).count(), 0);
    await playGame(phone);
    if (game < 3) await act(phone, "Next one");
  }
  await sees(phone, "you won them all");
  await inspect(phone, "path-star");

  await room.server.kill();
  await room.server.start();
  const later = await room.device(PHONE, { storageState: await phone.context().storageState() });
  await later.goto("/learn");
  assert.match(await later.locator("header").innerText(), /33 stars/);
  await inspect(later, "path-trail-later");
  await press(later, /🐼/);
  await sees(later, "Play: 3 coins");
  await press(later, /🐣/);
  await sees(later, "Play: 5 stones");
});

test("each world's levels fit a small phone, end with their picture, and work without script", async (t) => {
  const room = await Classroom.open(t);
  const phone = await room.device(PHONE, { hasTouch: true });
  const mirror = ({ piles: [a, b] }) => ({ first: a !== b, pile: a > b ? 0 : 1, amount: Math.abs(a - b) || 1 });
  const safe = [[0, 0], [1, 2], [2, 1]];
  const queen = ({ piles: [a, b] }) => ({
    take: safe.map(([x, y]) => [a - x, b - y]).find(([x, y]) => Math.min(x, y) >= 0 && (x === y || x * y === 0))?.join(","),
  });
  const binary = ({ piles }) => {
    const sum = piles.reduce((all, pile) => all ^ pile);
    const pile = piles.findIndex((size) => (size ^ sum) < size);
    return { first: sum !== 0, pile, amount: piles[pile] - (piles[pile] ^ sum) };
  };
  const lastLoses = ({ piles }) => ({ first: piles[0] % 4 !== 1, amount: (piles[0] + 3) % 4 });
  for (const [level, choose, words] of [
    ["last-loses-13", lastLoses, "That left the last one for me."],
    ["mirror-3-5", mirror, "rows that match"],
    ["queen-3-2", queen, "gold squares"],
    ["piles-3-5-7", binary, "all pair up"],
  ]) {
    await phone.goto(`/learn/${level}`);
    await until(async () => {
      const question = await asked(phone);
      if (!question) return hasWon(phone);
      await assertTurnFits(phone);
      const choice = choose(question);
      if (question.order || !("pile" in choice)) return answer(phone, choice);
      await phone.locator(".turn [aria-disabled]").waitFor({ state: "detached" });
      await tapPiece(phone, choice.amount, choice.pile);
      await phone.locator(`#${question.id}`).waitFor({ state: "detached" });
    }, "a win");
    await sees(phone, words);
    await inspect(phone, `path-${level}`);
  }
  for (const level of ["coins-38", "mirror-seven-rows", "queen-7-5", "piles-binary"]) {
    await phone.goto(`/learn/${level}`);
    await answer(phone, { first: true });
    await inspect(phone, `path-${level}`);
    await assertTurnFits(phone);
  }

  const plain = await room.device(PHONE, { javaScriptEnabled: false });
  await plain.goto("/learn/last-loses-puzzles");
  for (const [amount, words, next] of [[1, "Now I can win. I took 2.", "Try again"], [3, "Now I cannot win.", "Next one"]]) {
    await plain.locator(`[name=amount][value="${amount}"]`).check();
    await plain.locator(".turn .button.main").click();
    await sees(plain, words);
    await press(plain, next);
  }
  await sees(plain, "Puzzle 2 of 4");
});

test("a student goes from a failed check, through the path, to a passed one", async (t) => {
  const room = await Classroom.open(t);
  await room.openRoom({ lesson: "practice", pace: "instant", board: { piles: [21] } });
  const phones = [await room.student("Amara"), await room.student("Jonas")];
  const [amara, jonas] = phones;
  const byPhone = (question, phone) => (phone === 0 ? perfect(question) : takesOne());
  const noQuestions = async () => !(await asked(amara)) && !(await asked(jonas));
  const command = (fields) => room.server.form(`/teacher/rooms/${room.code}`, fields);
  await room.start();
  await until(async () => (await asked(amara)) && asked(jonas), "the games");
  await playUntil(phones, async () => (await room.games()).every((game) => game.winner !== null), byPhone);
  await command({ do: "end", activity: 1 });
  await room.server.api(`/rooms/${room.code}/check`, {});
  await until(async () => (await asked(amara)) && asked(jonas), "the check");
  await playUntil(phones, noQuestions, byPhone);
  await command({ do: "close_check", check: 0 });

  const teacher = await room.teacher();
  await teacher.goto(`/teacher/rooms/${room.code}/review`);
  await press(teacher, /Practice for/);
  await sees(teacher, "Starts at 3 coins");
  const projector = await room.projector();
  await sees(amara, "The coin meadow");
  for (let loss = 0; loss < 3; loss++) {
    await playGame(jonas, takesOne);
    await act(jonas, "Try again");
  }
  await sees(teacher, "Stuck on 3 coins");
  await inspect(teacher, "path-teacher");
  await inspect(amara, "path-excused");
  await inspect(jonas, "path-in-room");
  await passTheRest(jonas);
  await sees(projector, "We have 22 stars");
  await inspect(projector, "path-wall");
  await inspect(jonas, "path-before-check");

  await press(jonas, "Start the check");
  await playGame(jonas);
  await sees(jonas, "You have it now!");
  await inspect(jonas, "path-checked");
  await sees(teacher, "Passed the check");
  await press(teacher, "End the activity");
  await sees(teacher, "See who understood");
  await inspect(teacher, "path-over");
  await follow(teacher, "See who understood");
  assert.match(await teacher.locator("#got-it").innerText(), /Jonas/);
  await teacher.goto(`/teacher/rooms/${room.code}/next?lesson=path`);
  await inspect(teacher, "path-set-up");
});
