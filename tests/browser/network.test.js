import assert from "node:assert/strict";
import test from "node:test";
import { Classroom, PHONE, answer, asked, firstAsked, playUntil, press, sees, until } from "./support/classroom.js";
import { inspect } from "./support/inspect.js";
import { startProxy } from "./support/proxy.js";

const QUICK = { teams: 2, pace: "instant", decide: "anyone" };

const setHidden = (page, hidden) =>
  page.evaluate((hidden) => {
    Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  }, hidden);

test("a phone whose connection died silently shows that it is offline, and then catches up", async (t) => {
  const room = await Classroom.open(t);
  await room.openRoom(QUICK);
  const proxy = await startProxy(t, room.server.port);
  const phones = [await room.student("Amara"), await room.student("Jonas")];
  const sleeper = await room.student("Mei", { baseURL: proxy.baseURL });
  await room.start();
  await answer(await firstAsked(phones), { first: true });
  await sees(sleeper, "21 coins left");

  proxy.dead = true;
  await answer(await firstAsked(phones), { amount: 1 });
  await answer(await firstAsked(phones), { amount: 3 });
  await setHidden(sleeper, true);
  await until(() => proxy.held === 0, "the hidden tab to let go of its connection");
  await setHidden(sleeper, false);
  await sees(sleeper, "No connection");
  await sees(sleeper, "21 coins left");
  await inspect(sleeper, "offline");

  proxy.dead = false;
  await setHidden(sleeper, false);
  await sees(sleeper, "17 coins left");
  assert(await sleeper.locator("#offline").isHidden());
});

test("a game completes through a proxy that buffers responses and refuses upgrades", async (t) => {
  const room = await Classroom.open(t);
  await room.openRoom(QUICK);
  const { baseURL } = await startProxy(t, room.server.port);
  const phones = [await room.student("Amara", { baseURL }), await room.student("Jonas", { baseURL })];
  await room.start();
  await playUntil(phones, async () => (await room.games()).length === 2);
  assert.equal((await room.games())[0].moves.length, 11);
});

test("eight tabs of one browser are eight students, and a move goes through", async (t) => {
  const room = await Classroom.open(t);
  await room.openRoom(QUICK);
  const context = (await room.device(PHONE)).context();
  const tabs = [];
  for (let tab = 1; tab <= 8; tab++) tabs.push(await room.join(await context.newPage(), `Student ${tab}`));
  // One browser's seats are all in one team.
  const everyone = [...tabs, await room.student("Rival")];
  await room.start();
  await answer(await firstAsked(everyone), { first: true });
  for (const tab of tabs) await sees(tab, /Your turn|are thinking/);
  await answer(await firstAsked(everyone), { amount: 2 });
  for (const [index, tab] of tabs.entries()) {
    await sees(tab, "19 coins left");
    await sees(tab, `Student ${index + 1}`);
  }
});

test("a phone whose clock is 14 minutes off still counts a 20 second turn", async (t) => {
  const room = await Classroom.open(t);
  await room.openRoom({ ...QUICK, clock: { seconds: 20 } });
  const phone = await room.device(PHONE);
  await phone.clock.install({ time: Date.now() + 14 * 60_000 });
  await room.join(phone, "Amara");
  await room.student("Jonas");
  await phone.clock.pauseAt(Date.now() + 15 * 60_000);
  await room.start();
  await until(async () => (await phone.clock.runFor(100), phone.getByRole("timer").isVisible()), "the countdown");
  const timer = phone.getByRole("timer");
  const left = Number(await timer.getAttribute("data-left"));
  assert(left > 12000 && left <= 20000, `${left} ms left`);
  await phone.clock.runFor(left - 11500);
  assert.equal(await timer.innerText(), "0:12");
  await phone.clock.runFor(12000);
  assert.equal(await timer.innerText(), "Time to choose!");
});

test("everyone carries on in mid-game after the server is killed and started again", async (t) => {
  const room = await Classroom.open(t);
  await room.openRoom({ ...QUICK, pace: "teacher", clock: { seconds: 600, strict: true } });
  const phones = [await room.student("Amara"), await room.student("Jonas")];
  const teacher = await room.dashboard();
  await room.start();
  await press(teacher, "Start the team final");
  await answer(await firstAsked(phones), { first: true });
  await answer(await firstAsked(phones), { amount: 2 });

  await room.server.kill();
  await sees(phones[0], "No connection");
  await room.server.start();
  await sees(teacher, "Nobody has lost any time");
  await Promise.all(phones.map((phone) => sees(phone, "Paused")));
  await press(teacher, "Carry on");
  await answer(await firstAsked(phones), { amount: 3 });
  await sees(teacher, "16 coins left");
});

test("on a slow connection and a slow phone, a tap shows before any answer and the game can be played", async (t) => {
  const room = await Classroom.open(t);
  await room.openRoom({ teams: 2, pace: "instant", board: { piles: [5] } });
  const phones = [await room.student("Amara"), await room.student("Jonas")];
  for (const phone of phones) {
    const device = await phone.context().newCDPSession(phone);
    await device.send("Emulation.setCPUThrottlingRate", { rate: 6 });
    await device.send("Network.enable");
    await device.send("Network.emulateNetworkConditions", { offline: false, latency: 600, downloadThroughput: 12500, uploadThroughput: 6250 });
  }
  await room.start();
  await answer(await firstAsked(phones), { first: true });
  const mover = await firstAsked(phones);
  // All in one task of the page, so no reply can have come in between.
  const shown = await mover.evaluate(() => {
    const form = document.querySelector("form.turn");
    form.querySelector("[name=amount][value='1']").click();
    const lifted = form.querySelectorAll(".lifted").length;
    form.querySelector(".button.main").click();
    return [lifted, form.getAttribute("aria-busy")];
  });
  assert.deepEqual(shown, [1, "true"]);
  await until(async () => !(await asked(mover)), "the move to show");
  await playUntil(phones, async () => (await room.games())[0].winner !== null);
  assert.equal(await mover.locator("#offline").isVisible(), false);
});
