import assert from "node:assert/strict";
import test from "node:test";
import { Classroom, PHONE, PROJECTOR, answer, asked, follow, press, pressNextKey, sees, until } from "./support/classroom.js";
import { inspect } from "./support/inspect.js";
import { secretsOn } from "./support/secrets.js";
import { SimulatedClass } from "./support/simulated.js";

// Runs in the page. It notes each moment that plays, and counts the notes that are sounded.
function listen() {
  Object.assign(window, { played: [], notes: 0 });
  document.addEventListener("moment", ({ target }) => window.played.push(target.dataset.sound));
  const { start } = OscillatorNode.prototype;
  OscillatorNode.prototype.start = function (...at) {
    window.notes++;
    start.apply(this, at);
  };
}

async function listening(page) {
  await page.addInitScript(listen);
  await page.reload();
  return page;
}

const hears = (page, sound) => page.waitForFunction((sound) => window.played.includes(sound), sound);
const notes = (page) => page.evaluate(() => window.notes);
const command = (room, fields) => room.server.form(`/teacher/rooms/${room.code}`, fields);
const allOver = (room) => async () => (await room.games()).every((game) => game.winner !== null);

test("25 students go from the lobby to the podium, which a team that went out first wins", async (t) => {
  const room = await Classroom.open(t);
  await room.openRoom({ board: { piles: [13] }, prize: "£5" });
  const board = await listening(await room.whiteboard());
  const projector = await room.projector();
  const students = new SimulatedClass(room);
  await students.join(24);
  const phone = await room.student("Amara");
  await hears(board, "arrive");
  assert.equal(await board.locator(".qr").count(), 1);

  await pressNextKey(board);
  await sees(board, "How to play");
  assert(await board.locator(".qr").isHidden());
  await board.keyboard.press("q");
  assert(await board.locator(".qr").isVisible());
  await board.keyboard.press("q");
  await pressNextKey(board);
  await hears(board, "draw");
  await pressNextKey(board);
  await hears(board, "toss");

  // Everybody takes two until a team is out. That team then finds the strategy.
  let sharpest = null;
  const choose = ({ piles: [coins] }, seat) => ({
    first: true,
    amount: seat.team === sharpest?.team ? coins % 4 || 1 : Math.min(2, coins),
  });
  const playUntil = (done) =>
    until(async () => {
      if (await done()) return true;
      const question = await asked(phone);
      if (question) await answer(phone, choose(question, { team: 4 }));
      await students.answer(choose);
    }, "the games");

  await playUntil(async () => (await room.games())[0].first !== null);
  await students.answer(choose, { plays: false });
  assert.equal(await projector.locator(".watchers").count(), 0);
  await playUntil(async () => (await room.games())[0].moves.length === 1);
  await Promise.all([projector, phone].map((page) => sees(page, "At 13, those watching said")));
  assert.deepEqual(await projector.locator(".chain li").allInnerTexts(), ["11", "13−2"]);
  await inspect(projector, "game");

  await playUntil(allOver(room));
  await board.locator("#last-coin[data-playing]").waitFor();
  assert(await board.locator("#slide").isHidden());
  await board.keyboard.press("PageDown");
  await hears(board, "rise");
  assert.equal((await room.games()).length, 1, "the key that skips a moment starts no round");
  const [first] = await room.games();
  sharpest = first.sides[1 - first.winner];
  await sees(phone, "answers sealed");
  await phone.getByText("See the draw").click();
  await sees(phone, "Semi-finals");
  await inspect(phone, "between-games");
  await inspect(board, "bracket");

  for (const [round, games] of [["Semi-finals", 3], ["Team final", 4]]) {
    await pressNextKey(board);
    await until(async () => (await room.games()).length === games, round);
    await playUntil(allOver(room));
  }
  await hears(board, "fanfare");
  await follow(board, "Show their names");
  await sees(board, /Simulated \d+, /);
  await inspect(board, "champions-named");
  await projector.goto(board.url());
  assert.doesNotMatch(await projector.content(), /Simulated \d|Amara/);

  await pressNextKey(board);
  await hears(board, "versus");
  await sees(board, "Won ");
  await inspect(board, "versus");
  await playUntil(allOver(room));
  await hears(board, "lose");
  for (const page of [board, projector, phone]) assert.deepEqual(await secretsOn(page), []);

  await command(room, { do: "reveal", activity: 1, part: 0 });
  await hears(board, "podium");
  await projector.locator(".place-1", { hasText: sharpest.name }).getByText("Knocked out, and still thinking").waitFor();
  await inspect(projector, "podium");
  await sees(phone, /You got \d+ of \d+ right/);
  await inspect(phone, "score");

  // The clicker goes back through every slide, and forward again, and none plays a second time.
  const played = await board.evaluate(() => window.played.length);
  const slides = ["keeps the prize", "are the champions!", "The tournament so far", "How to play", "Scan this"];
  for (const slide of slides) {
    await board.keyboard.press("PageUp");
    await sees(board, slide);
  }
  await sees(projector, "Sharpest thinkers");
  for (const slide of [...slides.slice(0, -1).reverse(), "Sharpest thinkers"]) {
    await pressNextKey(board);
    await sees(board, slide);
  }
  assert.equal(await board.evaluate(() => window.played.length), played);
});

test("one key mutes the projector, which is remembered, and a reload replays nothing", async (t) => {
  const room = await Classroom.open(t);
  await room.openRoom({ teams: 2, pace: "instant" });
  const students = new SimulatedClass(room);
  await students.join(1);
  const phone = await listening(await room.student("Amara"));
  const projector = await listening(await room.projector());
  await room.start();
  await command(room, { do: "play", game: 1, ply: 0, first: true });
  const move = async (ply) => {
    await projector.evaluate(() => Object.assign(window, { played: [], notes: 0 }));
    await command(room, { do: "play", game: 1, ply, amount: 1 });
    await hears(projector, "coins");
    return notes(projector);
  };

  await projector.mouse.click(500, 50);
  await projector.locator("html.audible").waitFor();
  const afterRightMove = await move(0);
  assert(afterRightMove > 0);
  await projector.locator("[data-playing]").waitFor({ state: "detached" });
  await move(1);
  await projector.locator("[data-playing]").waitFor({ state: "detached" });
  assert.equal(await move(2), afterRightMove, "a mistake sounds like a right move");

  await projector.keyboard.press("m");
  assert.equal(await move(3), 0);
  await projector.reload();
  await projector.mouse.click(500, 50);
  assert.deepEqual(await projector.evaluate(() => [window.played, document.getAnimations().length]), [[], 0]);
  assert.equal(await move(4), 0);

  await projector.keyboard.press("m");
  await projector.locator("html.audible").waitFor();
  await projector.evaluate(() => (window.played = []));
  await command(room, { do: "turn_rules", decide: "captain", clock: 5 });
  await until(() => notes(projector), "the clock's last seconds");
  assert.deepEqual(await projector.evaluate(() => window.played), []);
  assert.equal(await notes(phone), 0);

  await projector.keyboard.press("f");
  await projector.waitForFunction(() => document.fullscreenElement);
});

test("with reduced motion the toss and the last coin are stills, and a look back ends when play goes on", async (t) => {
  const room = await Classroom.open(t);
  await room.openRoom({ teams: 2, board: { piles: [3] } });
  await new SimulatedClass(room).join(2);
  const board = await room.whiteboard({ reducedMotion: "reduce" });
  await room.start();
  await sees(board, "The draw");
  await board.keyboard.press("ArrowLeft");
  await sees(board, "How to play");
  const isStill = () => board.evaluate(() => document.getAnimations().length === 0);

  await command(room, { do: "round", round: 0 });
  await board.locator(".tossed-coin").waitFor();
  assert(await isStill());
  await command(room, { do: "play", game: 1, ply: 0, first: true });
  await command(room, { do: "play", game: 1, ply: 0, amount: 3 });
  await board.locator("#last-coin .banner").waitFor();
  assert(await isStill());
  await sees(board, "are the champions!");

  await command(room, { do: "undo", game: 1, ply: 1 });
  await board.locator("#slide .piece").first().waitFor();
  assert.equal(await board.locator("#last-coin").count(), 0);
});

test("long names and a long prize fit every slide, for few teams and for many", async (t) => {
  const room = await Classroom.open(t);
  for (const [teams, format] of [[4, "round_robin"], [8, "knockout"], [16, "knockout"], [64, "knockout"]]) {
    await room.openRoom({ teams, format, board: { piles: [3] }, title: "Mathematics ".repeat(6), prize: "A very big prize ".repeat(4) });
    for (let team = 0; team < teams; team++) {
      const name = team % 2 ? `The Unstoppables ${team}` : `Wunderkinderschar${team}`;
      await room.server.form(`/teacher/rooms/${room.code}/teams/${team}`, { name });
    }
    await new SimulatedClass(room).join(teams);
    const projector = await room.projector();
    await inspect(projector, `long-lobby-${teams}`);
    await room.start();
    await sees(projector, "The draw");
    await inspect(projector, `long-draw-${teams}`);
    await command(room, { do: "round", round: 0 });
    await projector.locator("#slide .side").first().waitFor();
    await inspect(projector, `long-games-${teams}`);
    if (teams > 4) continue;

    for (let game = 1; game <= 6; game++) {
      await command(room, { do: "award", game, side: 0 });
      if (game === 2 || game === 4) await command(room, { do: "round", round: game / 2 });
    }
    await sees(projector, "are the champions!");
    await inspect(projector, "long-champions");
    await press(await room.dashboard(), "Bring on the computer");
    await sees(projector, "First or second?");
    await inspect(projector, "long-versus");
    await command(room, { do: "play", game: 7, ply: 0, first: true });
    await sees(projector, "The game so far");
    await inspect(projector, "long-game");
  }
});

// Every request of a first visit, with the bytes that crossed the network for it.
async function firstVisit(page, path) {
  const requests = [];
  page.on("request", (request) => request.headers()["x-live"] || requests.push(request));
  await page.goto(path);
  const sizes = await Promise.all(requests.map((request) => request.sizes()));
  const bytes = sizes.reduce((sum, size) => sum + size.responseBodySize + size.responseHeadersSize, 0);
  return { bytes, requests: requests.length, hosts: [...new Set(requests.map((request) => new URL(request.url()).origin))] };
}

test("a first visit is small, and fetches nothing from outside", async (t) => {
  const room = await Classroom.open(t);
  await room.openRoom({});
  const phone = await firstVisit(await room.device(PHONE), `/j/${room.code}`);
  const projector = await firstVisit(await room.device(PROJECTOR), `/screen/${room.code}`);
  t.diagnostic(JSON.stringify({ phone, projector }));
  assert(phone.bytes <= 30_000 && phone.requests <= 5, JSON.stringify(phone));
  assert(projector.bytes <= 100_000, JSON.stringify(projector));
  assert.deepEqual([phone.hosts, projector.hosts], [[room.origin], [room.origin]]);
});
