import assert from "node:assert/strict";
import test from "node:test";
import { Classroom, PHONE, answer, asked, firstAsked, press, sees, tapPiece, until } from "./support/classroom.js";
import { inspect } from "./support/inspect.js";
import { SimulatedClass } from "./support/simulated.js";

const TOUCH = { hasTouch: true };

// The piece to tap, what the button then says, and the move that it makes.
const LOOKS = {
  coins: [{ board: { piles: [21] } }, [3], "Take 3", [3]],
  stones: [{ board: { piles: [3, 5, 7], take: "any" }, look: "stones" }, [4, 2], "Take 4 from C", [0, 0, 4]],
  sticks: [{ board: { piles: [3, 3, 3, 3, 3, 3, 3] }, look: "sticks" }, [2, 6], "Take 2 from G", [0, 0, 0, 0, 0, 0, 2]],
  counting: [{ board: { piles: [21], take: "1-2" }, look: "counting" }, [2], "Count to 2", [2]],
  cards: [{ board: { piles: [52], jokers: 2 } }, [2], "Draw 2", [2]],
  tiles: [{ board: { piles: [24], tiles: "RGBYYBRGGRYBBYGRRBGYGYRB" } }, [3], "Take 3", [3]],
  hundred: [{ board: { piles: [100], take: "1-30" } }, [23], "Take 23", [23]],
};

// Returns the phone that has the first move.
async function startGame(room, settings) {
  await room.openRoom({ ...settings, teams: 2, pace: "instant" });
  const phones = [await room.student("Amara", TOUCH), await room.student("Jonas", TOUCH)];
  await room.start();
  const mover = await firstAsked(phones);
  await answer(mover, { first: true });
  return mover;
}

const firstMove = async (room) => (await until(async () => (await room.games())[0].moves[0], "a move")).take;
const lifted = (page) => page.locator(".piece.lifted").count();

// Where the queen's board has this square, counted from the flag.
async function tapSquare(page, across, up) {
  const { x, y, width, height } = await page.locator(".board > rect").boundingBox();
  const side = width / 8;
  await page.touchscreen.tap(x + (across + 0.5) * side, y + height - (up + 0.5) * side);
}

test("one tap on a piece chooses the whole move, on each look", async (t) => {
  const room = await Classroom.open(t);
  for (const [name, [settings, piece, label, take]] of Object.entries(LOOKS)) {
    const phone = await startGame(room, settings);
    await tapPiece(phone, ...piece);
    assert.equal(await lifted(phone), piece[0], name);
    assert.deepEqual((await room.games())[0].moves, [], "nothing is played before it is confirmed");
    if (name === "counting") assert.equal(await phone.locator(".options").count(), 0, "one row of numbers");
    await press(phone, label);
    assert.deepEqual(await firstMove(room), take, name);
  }
});

test("a tap that the rules forbid says why, and chooses nothing", async (t) => {
  const room = await Classroom.open(t);
  const phone = await startGame(room, { board: { piles: [21], take: "1,3,4" } });
  await tapPiece(phone, 3);
  for (const reach of [9, 2]) {
    await tapPiece(phone, reach);
    await sees(phone, `That would be ${reach}. You can take 1, 3 or 4`);
    assert.equal(await lifted(phone), 0);
    assert(await phone.locator(".turn .main").isDisabled());
  }
  await tapPiece(phone, 4);
  assert(await phone.locator("#alert").isHidden());
  await tapPiece(phone, 4);
  assert.equal(await lifted(phone), 4, "a double tap keeps the choice");
});

test("the queen goes to the square that was tapped, even on a board that had to shrink", async (t) => {
  const room = await Classroom.open(t);
  const phone = await startGame(room, { board: { piles: [7, 5], take: "any", reach: "equal" } });
  await phone.setViewportSize({ width: 400, height: 420 });
  await until(() => phone.locator(".board").evaluate((board) => board.style.height), "the board to shrink");
  await tapSquare(phone, 0, 3);
  await sees(phone, "The queen cannot go there");
  await tapSquare(phone, 0, 5);
  await press(phone, "Move 7 left");
  assert.deepEqual(await firstMove(room), [7, 0]);
});

test("taps can take the same amount from several piles, and let one go again", async (t) => {
  const room = await Classroom.open(t);
  const phone = await startGame(room, { board: { piles: [2, 5, 6], take: "any", reach: "equal" }, look: "stones" });
  const offers = (label) => phone.getByRole("button", { name: label, exact: true }).waitFor();
  await tapPiece(phone, 2, 0);
  await tapPiece(phone, 2, 1);
  await offers("Take 2 from A and B");
  await tapPiece(phone, 4, 1);
  await offers("Take 4 from B");
  await tapPiece(phone, 4, 2);
  await offers("Take 4 from B and C");
  await tapPiece(phone, 4, 1);
  await press(phone, "Take 4 from C");
  assert.deepEqual(await firstMove(room), [0, 0, 4]);
});

function isTurnInSight() {
  const parts = [".turn .felt", ".controls > .button", ".rules"].map((part) => document.querySelector(part));
  return parts.every((part) => part.getBoundingClientRect().bottom <= innerHeight);
}

test("no named board needs a scroll on the smallest phone, at the fullest moment of a turn", async (t) => {
  const room = await Classroom.open(t);
  const teacher = await room.teacher();
  await teacher.goto("/teacher/new");
  const boards = await teacher.locator("[name=board]").evaluateAll((inputs) => inputs.map((input) => input.value));
  assert(boards.includes("seven-rows") && boards.length > 15);
  const phone = await room.device(PHONE, TOUCH);

  for (const board of boards) {
    await teacher.goto("/teacher/new");
    await teacher.getByText("More games").click();
    await teacher.locator(`[name=board][value="${board}"]`).check();
    await teacher.getByLabel("Teams", { exact: true }).fill("3");
    await press(teacher, "Open the room");
    await teacher.waitForURL(/rooms/);
    room.code = teacher.url().split("/").pop();
    const others = new SimulatedClass(room);
    await others.join(3);
    await room.start();
    const step = (fields) => room.server.form(`/teacher/rooms/${room.code}`, fields);
    await step({ do: "round", round: 0 });
    await step({ do: "play", game: 1, ply: 0, first: true });

    // One move is made, and watched, so that the chain and the watchers' votes are on the page.
    const views = await Promise.all(others.seats.map((seat) => others.call("/view", undefined, seat)));
    const watcher = views.findIndex((view) => view.watching);
    const { id, piles } = views[watcher].watching;
    const take = piles.map((_, pile) => Number(pile === piles.length - 1));
    await others.call(`/games/${id}/proposals`, { ply: 0, take }, others.seats[watcher]);
    await step({ do: "play", game: 1, ply: 0, take: take.join() });
    const next = await Promise.all(others.seats.map((seat) => others.call("/view", undefined, seat)));
    await room.join(phone, "Amara", next.find((view) => view.game?.awaiting).team);

    await sees(phone, "those watching said");
    assert.equal((await asked(phone)).does, "propose");
    assert(await phone.evaluate(isTurnInSight), `${board}, before suggesting`);
    if (["seven-rows", "count-to-21", "doubling"].includes(board)) await inspect(phone, `fit-${board}`);
    await answer(phone);
    assert(await phone.evaluate(isTurnInSight), `${board}, with the team's tally`);
  }
});

test("a tablet uses its width, upright and on its side", async (t) => {
  const room = await Classroom.open(t);
  const tablet = await startGame(room, {});
  for (const [width, height] of [[768, 1024], [1024, 768]]) {
    await tablet.setViewportSize({ width, height });
    assert((await tablet.locator(".turn").boundingBox()).width > 0.9 * width);
    await until(() => tablet.evaluate(isTurnInSight), "the whole turn to be in sight");
  }
});
