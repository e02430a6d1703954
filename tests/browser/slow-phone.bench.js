// What a student feels on an old phone and poor wifi. It is a benchmark, and no part of CI:
//   LASTCOIN=$PWD/target/release/lastcoin tests/browser/run slow-phone.bench.js
import test from "node:test";
import { Classroom, PHONE, answer, firstAsked, follow } from "./support/classroom.js";

const RUNS = 5;
const SLOW_WIFI = { offline: false, latency: 300, downloadThroughput: 400_000 / 8, uploadThroughput: 400_000 / 8 };

async function slowDown(page) {
  const session = await page.context().newCDPSession(page);
  await session.send("Emulation.setCPUThrottlingRate", { rate: 6 });
  await session.send("Network.enable");
  await session.send("Network.emulateNetworkConditions", SLOW_WIFI);
  return page;
}

async function report(t, measure, once) {
  const times = [];
  for (let run = 0; run < RUNS; run++) times.push(Math.round(await once(run)));
  times.sort((one, other) => one - other);
  t.diagnostic(`${measure}: median ${times[RUNS >> 1]} ms, slowest ${times.at(-1)} ms`);
}

// From the finger's lifting to the end of the first frame in which more elements match `result`.
async function timeTap(page, tap, result, event = "pointerup") {
  await page.evaluate(([result, event]) => {
    const count = () => document.querySelectorAll(result).length;
    const before = count();
    window.shown = new Promise((resolve) => {
      const look = (start) => (count() > before ? setTimeout(() => resolve(performance.now() - start)) : requestAnimationFrame(() => look(start)));
      addEventListener(event, ({ timeStamp }) => requestAnimationFrame(() => look(timeStamp)), { once: true, capture: true });
    });
  }, [result, event]);
  await tap();
  return page.evaluate(() => window.shown);
}

test("a first visit, until its styles and its script are at work", async (t) => {
  const room = await Classroom.open(t);
  await room.openRoom({});
  for (const [name, address] of [["joining", `/j/${room.code}`], ["a map", "/map?piles=21&take=1-3"], ["a level", "/learn/coins-9"]]) {
    await report(t, name, async () => {
      const page = await slowDown(await room.device(PHONE));
      await page.goto(address);
      const loaded = await page.evaluate(() => performance.getEntriesByType("navigation")[0].loadEventStart);
      await page.close();
      return loaded;
    });
  }
});

test("a tap, until it shows", async (t) => {
  const room = await Classroom.open(t);
  // Slowing a page keeps a processor busy, so only one is slowed at a time.
  const map = await slowDown(await room.device(PHONE));
  await map.goto("/map?piles=21&take=1-3");
  await report(t, "the map", () => timeTap(map, () => map.getByRole("button", { name: "No: gold" }).click(), "#map button.gold"));
  await map.close();

  const level = await slowDown(await room.device(PHONE));
  await report(t, "the path", async () => {
    await level.goto("/learn/coins-21");
    const first = level.locator("[name=first][value=true]");
    if (await first.isVisible()) await first.click();
    return timeTap(level, () => level.locator('[name=amount][value="1"]').click(), ".piece.lifted");
  });
  await level.close();

  await room.openRoom({ lesson: "robots" });
  const writer = await room.student("Imani");
  await room.start();
  await follow(writer, "Open my robot");
  await slowDown(writer);
  await report(t, "the steps", async () => {
    const chip = writer.locator("[name=otherwise_take_0]");
    await chip.selectOption("1");
    return timeTap(writer, () => chip.selectOption("coins"), ".chip.word", "input");
  });
  await writer.close();

  await room.openRoom({ teams: 2, pace: "instant", decide: "anyone" });
  const phones = [await room.student("Amara"), await room.student("Jonas")];
  await room.start();
  const phone = await firstAsked(phones);
  const other = phones.find((one) => one !== phone);
  await answer(phone, { first: true });
  await slowDown(phone);
  await report(t, "a game", async () => {
    await firstAsked([phone]);
    const time = await timeTap(phone, () => phone.locator('[name=amount][value="2"]').click(), ".piece.lifted");
    await answer(phone, { amount: 2 });
    await answer(await firstAsked([other]), { amount: 1 });
    return time;
  });
});
