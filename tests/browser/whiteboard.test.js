import assert from "node:assert/strict";
import test from "node:test";
import { Classroom, press, pressNextKey, sees, tapPiece, uncovered, until } from "./support/classroom.js";
import { inspect } from "./support/inspect.js";
import { SimulatedClass } from "./support/simulated.js";

const TOUCH = { hasTouch: true };

// Walks up to the first board that is waiting, if one is, and plays by touch.
async function walkUp(board, choose) {
  const waiting = board.locator("#slide .turn:has(.controls)").first();
  if (!(await waiting.isVisible())) return;
  const form = board.locator(`#slide #${await waiting.getAttribute("id")}`);
  if ((await form.locator("[name=first]").count()) > 0) {
    await form.getByRole("radio", { name: "First" }).tap();
  } else {
    await tapPiece(form, choose(Number(await form.getAttribute("data-piles"))));
  }
  await form.locator(".main").tap();
  await form.locator(".controls").waitFor({ state: "detached" });
}

const playOn = (board, choose) => {
  const hasNextStep = () => board.locator("#next-step").isVisible();
  return until(async () => (await hasNextStep()) || void (await walkUp(board, choose)), "the games to end");
};

const perfectly = (coins) => coins % 4 || 1;

test("a whole tournament runs on the whiteboard alone, with a clicker and no phones", async (t) => {
  const room = await Classroom.open(t);
  await room.openRoom({ board: { piles: [9] }, prize: "Five minutes more break" });
  const board = await room.whiteboard(TOUCH);
  const visits = [];
  board.on("request", (request) => request.isNavigationRequest() && visits.push(request.url()));
  await sees(board, "No phones?");
  await inspect(board, "lobby-empty");

  for (const heading of ["How to play", /^\s*The draw\s*$/, "won the toss"]) {
    await pressNextKey(board);
    await sees(board, heading);
  }
  await inspect(board, "whiteboard-order");
  await walkUp(board);
  await tapPiece(board, 5);
  await sees(board, "That would be 5");
  await tapPiece(board, 2);
  await inspect(board, "whiteboard-turn");
  const count = board.locator("#slide .score .count");
  await walkUp(board, () => 3);
  await until(async () => (await count.innerText()) === "6", "the wrong move");
  await press(board, "Undo");
  await until(async () => (await count.innerText()) === "9", "it to be taken back");
  await playOn(board, (coins) => Math.min(2, coins));

  await pressNextKey(board);
  await sees(board, "won the toss");
  await walkUp(board);
  await inspect(board, "whiteboard-two");
  await playOn(board, perfectly);
  await pressNextKey(board);
  await sees(board, "won the toss");
  await playOn(board, perfectly);
  await sees(board, "are the champions!");

  await pressNextKey(board);
  await sees(board, "Never makes a mistake");
  await inspect(board, "whiteboard-versus");
  await playOn(board, (coins) => Math.min(3, coins));
  await sees(board, "The computer keeps the prize");
  assert.equal(await board.locator(".prize").count(), 0);
  await inspect(board, "lost");

  await pressNextKey(board);
  await sees(board, "Hands up");
  await inspect(board, "show-of-hands", { quick: true });
  await sees(board, "Reveal the answer");
  while (!(await board.locator("#optional-step").count())) {
    const before = await board.locator("#slide").innerText();
    await pressNextKey(board);
    await until(async () => (await board.locator("#slide").innerText()) !== before, "the next slide");
  }

  // Five games have no other board to be played on, so four share the screen and one waits.
  await press(board, "Let every team try");
  await sees(board, "1 more game is in play");
  await walkUp(board);
  await inspect(board, "whiteboard-four");
  const teamsShown = () => board.locator("#slide .game .side h2").allInnerTexts();
  const atFirst = await teamsShown();
  await room.server.form(`/teacher/rooms/${room.code}`, { do: "award", game: 7, side: 0 });
  await until(async () => !(await board.locator("#slide").innerText()).includes("1 more game"), "the fifth game");
  const moved = (await teamsShown()).filter((name, index) => name !== atFirst[index]);
  assert.equal(moved.length, 1, "only the finished game's place has changed hands");
  assert((await board.locator("#slide .aside").innerText()).includes(atFirst[2]), "its winner is named");
  await inspect(board, "whiteboard-next-game", { quick: true });
  await until(async () => (await board.locator("#slide .challengers").count()) || void (await walkUp(board, perfectly)), "the challenge");
  await inspect(board, "challenge");

  const games = await room.games();
  assert.deepEqual(games.map((game) => game.winner !== null), Array(10).fill(true));
  assert.deepEqual(visits, [], "the projector never left its page");
});

test("a team with no phones plays those that have them, and a public projector takes no moves", async (t) => {
  const room = await Classroom.open(t);
  await room.openRoom({ teams: 3, board: { piles: [7, 5], take: "any", reach: "equal" }, format: "round_robin" });
  const students = new SimulatedClass(room);
  await students.join(2);
  const [board, projector] = [await room.whiteboard(TOUCH), await room.projector()];
  await pressNextKey(board);
  await press(board, "Draw, with the empty teams too");
  await sees(board, "Frogs");

  const step = (fields) => room.server.form(`/teacher/rooms/${room.code}`, fields);
  for (let round = 0; ; round++) {
    await step({ do: "round", round });
    if ((await room.games())[round].sides.some((side) => side.name === "Frogs")) break;
    await step({ do: "award", game: round + 1, side: 0 });
  }
  const game = (await room.games()).length;
  await step({ do: "play", game, ply: 0, first: true });
  await uncovered(board);
  await board.locator("#slide [name=take]").first().waitFor({ state: "attached" });
  assert.equal(await projector.locator("[name=take], [name=do]").count(), 0);

  // The drawing does not fill its box here, and the squares must still be where they look to be.
  const { x, y, width, height } = await board.locator("#slide .board > rect").boundingBox();
  await board.touchscreen.tap(x + (2.5 * width) / 8, y + height - (0.5 * height) / 6);
  await inspect(board, "whiteboard-queen");
  await press(board, "Move 5 diagonally");
  await sees(projector, "moved 5 diagonally");
});

test("the teacher can choose who starts for a team whose phones have gone", async (t) => {
  const room = await Classroom.open(t);
  await room.openRoom({ teams: 2, board: { piles: [3] }, pace: "instant" });
  await new SimulatedClass(room).join(2);
  await room.start();
  const board = await room.whiteboard(TOUCH);
  assert(await board.locator(".controls").isHidden());
  await press(board, "Move for them");
  await walkUp(board);
  await walkUp(board, () => 3);
  await sees(board, "you choose. First or second?");
  await walkUp(board);
  assert.equal((await room.games())[1].first, 0);
});

test("when no team beats the computer in the open challenge, that is the headline", async (t) => {
  const room = await Classroom.open(t);
  await room.openRoom({ teams: 2, board: { piles: [5] } });
  const badly = (coins) => (coins % 4 === 1 && coins > 1 ? 2 : 1);
  const step = (fields) => room.server.form(`/teacher/rooms/${room.code}`, fields);
  await step({ do: "draw", keep_empty: true });
  await step({ do: "round", round: 0 });
  await step({ do: "award", game: 1, side: 0 });
  await step({ do: "final" });
  await step({ do: "award", game: 2, side: 0 });
  await step({ do: "challenge" });
  const board = await room.whiteboard(TOUCH);
  const headline = board.locator("#slide h2.shout", { hasText: "the computer beat them all" });
  await until(async () => (await headline.count()) || void (await walkUp(board, badly)), "the headline");
  await inspect(board, "challenge-lost");
});
