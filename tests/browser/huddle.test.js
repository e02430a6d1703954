import assert from "node:assert/strict";
import test from "node:test";
import { Classroom, PHONE, PROJECTOR, answer, asked, follow, playUntil, press, pressNextKey, sees, tapPiece, until } from "./support/classroom.js";
import { inspect } from "./support/inspect.js";
import { SimulatedClass } from "./support/simulated.js";

const coinsOnTable = (page, count) => page.locator(`.free-table [data-piles="${count}"]`).waitFor();
const shows = (page, text) => page.getByText(text).filter({ visible: true }).count().then(Boolean);

async function writePlan(phone, words) {
  await follow(phone, /Our plan, in one sentence/);
  await phone.getByRole("textbox").fill(words);
  await press(phone, "Save our plan");
  await sees(phone, words);
}

test("the usual lesson has huddles with a table, plans that stay in their teams, and friendlies", async (t) => {
  const room = await Classroom.open(t);
  const teacher = await room.teacher();
  await teacher.goto("/teacher/new");
  await sees(teacher, /4 games in 3 rounds.*Roughly 30 minutes/);
  await teacher.goto("/teacher");
  await teacher.getByText("Add a title or a prize").click();
  await teacher.getByLabel("Prize").fill("No homework");
  await press(teacher, "Open a room");
  await teacher.waitForURL(/rooms/);
  room.code = teacher.url().split("/").pop();
  const wall = await room.whiteboard();
  const phones = [];
  for (const name of ["Amara", "Jonas", "Imani", "Li", "Omar"]) phones.push(await room.student(name, { hasTouch: true }));
  const [amara, jonas] = phones;

  await press(teacher, "I will play the last game myself");
  await wall.locator("#slide").getByText("Beat the teacher for No homework").waitFor();
  await pressNextKey(wall);
  await sees(wall, "meets the teacher");
  await pressNextKey(wall);
  await sees(wall, "Teams ready: 0 of 5");
  await inspect(wall, "huddle");

  await coinsOnTable(amara, 21);
  await tapPiece(amara, 2);
  await coinsOnTable(amara, 19);
  await amara.getByRole("radio", { name: "3 leaves 16" }).click();
  await coinsOnTable(amara, 16);
  await follow(amara, "Undo");
  await coinsOnTable(amara, 19);
  await amara.getByText("Start from…").click();
  await amara.getByLabel("How many?").fill("nine");
  await press(amara, "Lay them out");
  await amara.locator(".free-table .problem").waitFor();
  await amara.getByLabel("How many?").fill("9");
  await press(amara, "Lay them out");
  await coinsOnTable(amara, 9);
  await tapPiece(amara, 1);
  await coinsOnTable(amara, 8);
  await amara.reload();
  await coinsOnTable(amara, 8);
  await coinsOnTable(jonas, 21);
  assert.equal(await shows(amara, /computer/i), false);

  await writePlan(amara, "Always take three");
  await writePlan(jonas, "Copy the other team");
  await tapPiece(amara, 1);
  await coinsOnTable(amara, 7);
  await inspect(amara, "huddle");
  for (const phone of phones) await press(phone, "We are ready");
  await sees(wall, "Every team is ready.");
  await coinsOnTable(amara, 7);
  for (const other of [jonas, wall, teacher]) assert.doesNotMatch(await other.content(), /Always take three/);

  await pressNextKey(wall);
  await sees(wall, "Beat the teacher");
  assert.doesNotMatch(await wall.locator("#slide").innerText(), /computer/i);
  await pressNextKey(wall);
  await sees(teacher, "Friendly");
  assert.equal(await wall.locator("#slide .game").count(), 1);
  const allOver = async () => (await room.games()).every((game) => game.winner !== null);
  await playUntil(phones, allOver);

  await sees(wall, /Time to talk/);
  await inspect(wall, "huddle-between-rounds");
  await coinsOnTable(amara, 21);
  await writePlan(amara, "Leave them 4 at the end, and maybe 8");
  await inspect(amara, "huddle-between-rounds");
  for (const step of ["Start the semi-finals", "Start the team final"]) {
    await press(teacher, step);
    await sees(teacher, /being played/);
    await playUntil(phones, allOver);
  }
  const sides = (await room.games()).flatMap((game) => game.sides.map((side) => side.team));
  for (const team of [0, 1, 2, 3, 4]) assert(sides.filter((side) => side === team).length >= 2, `team ${team} played once`);

  await press(teacher, "Bring on the teacher");
  await sees(wall, "Has done this before.");
  await room.server.form(`/teacher/rooms/${room.code}`, { do: "award", game: 7, side: 0 });
  await sees(wall, "They win No homework");
  await pressNextKey(wall);
  await sees(wall, "Which is the next gold number?");
  await follow(wall, "Show the plans");
  await sees(wall, "At first: Always take three");
  await inspect(wall, "plans");
  assert.doesNotMatch(await (await room.projector()).content(), /Always take three/);
  await pressNextKey(wall);
  await sees(wall, "Which is the next gold number?");

  await teacher.goto(`/teacher/rooms/${room.code}/review`);
  await sees(teacher, "For: Semi-finals");
  await inspect(teacher, "review-plans");
  await follow(teacher, "Show or erase plans");
  await inspect(teacher, "plans");
  await teacher.getByRole("button", { name: "Erase their plans" }).first().click();
  await sees(teacher, "Erase the plans of Owls?");
  await press(teacher, "Erase their plans");
  await follow(teacher, /answers/i);
  await sees(teacher, "Copy the other team");
  assert.doesNotMatch(await teacher.content(), /Always take three|maybe 8/);
});

test("the whole room votes on one board, loses, demands a rematch and wins it", async (t) => {
  const room = await Classroom.open(t);
  const teacher = await room.teacher();
  await teacher.goto("/teacher/new");
  await teacher.getByRole("radio", { name: /The whole room together/ }).check();
  await teacher.getByLabel("Prize").fill("Cake");
  await inspect(teacher, "set-up-together");
  await press(teacher, "Open the room");
  await teacher.waitForURL(/rooms/);
  room.code = teacher.url().split("/").pop();
  const wall = await room.whiteboard();
  const phone = await room.device(PHONE);
  await phone.goto(`/j/${room.code}`);
  assert.equal(await phone.locator("[name=team]").count(), 0);
  await room.join(phone, "Amara");
  await sees(phone, "The whole class plays together.");
  const hall = new SimulatedClass(room);
  await hall.join(59);
  await sees(wall, "60 playing");
  await inspect(wall, "together-lobby");
  for (const step of ["Show the rules", "Start the huddle"]) await press(teacher, step);
  await coinsOnTable(phone, 21);
  assert.equal(await shows(phone, "Our plan"), false);
  await press(teacher, "Bring on the computer");
  await sees(wall, "Vote: first or second?");
  await inspect(wall, "together-versus");

  const turn = async (choose) => {
    const question = await until(() => asked(phone), "a vote");
    await answer(phone, choose(question, hall.seats[0]));
    await hall.answer(choose);
  };
  const isOver = () => shows(phone, "I want a rematch!");
  const play = async (choose) => {
    while (await until(async () => ((await isOver()) ? "over" : (await asked(phone)) && "asked"), "a turn") === "asked") await turn(choose);
  };
  const split = (_, seat) => ({ first: true, amount: [3, 3, 1, 2, 3][hall.seats.indexOf(seat) % 5] });
  await turn(split);
  await sees(wall, "60 votes");
  await answer(phone, { amount: 2 });
  await sees(wall, "Votes: 1 of 60");
  assert.equal(await wall.locator("#slide .watchers").getByText("−2").count(), 0, "the bars wait for the close");
  await hall.answer(split);
  await wall.locator("#slide .carried", { hasText: "−3" }).getByText("35 votes").waitFor();
  await until(() => asked(phone), "the next vote");
  const top = async (selector) => (await phone.locator(selector).boundingBox()).y;
  assert((await top(".last-votes")) > (await top(".options")), "the last vote is under the buttons");
  await inspect(wall, "together-vote");
  await inspect(phone, "together-vote");
  await inspect(teacher, "together-vote");
  assert.equal(await shows(teacher, "Simulated 59"), false);

  // The teacher need not wait for everybody, and a vote that comes too late is no error.
  const late = await phone.locator("form.turn").evaluate((form) => String(new URLSearchParams(new FormData(form))));
  await hall.answer(split);
  await sees(wall, "Votes: 59 of 60");
  await sees(teacher, "Close the vote");
  assert(await teacher.evaluate(() => document.documentElement.scrollHeight <= innerHeight), "the teacher's page is one screen");
  await pressNextKey(wall);
  await until(async () => (await room.games())[0].moves.length >= 3, "the vote to close");
  const sendLate = (fields) => fetch(location.href, { method: "POST", headers: { "X-Live": "1" }, body: new URLSearchParams(fields) }).then((reply) => reply.status);
  assert.equal(await phone.evaluate(sendLate, `${late}&amount=1`), 204);

  await play(() => ({ amount: 1 }));
  await sees(wall, "The computer keeps the prize: Cake");
  await press(phone, "I want a rematch!");
  await sees(wall, "1 student wants a rematch!");
  await inspect(wall, "together-lost");
  await inspect(phone, "together-lost");
  await press(wall, "Rematch");
  await sees(wall, "Won 0 of 1 so far.");
  await until(() => asked(phone), "the rematch");
  await play(({ piles }) => ({ first: true, amount: piles[0] % 4 }));
  await sees(wall, "The class beat the computer!");
  await sees(wall, "They win Cake");
  await pressNextKey(wall);
  await sees(phone, "Which is the next gold number?");
  await teacher.goto(`/teacher/rooms/${room.code}/review`);
  await inspect(teacher, "together-review");
});

for (const teams of [24, 40, 64]) test(`the draw of ${teams} teams fits the projector`, async (t) => {
  const room = await Classroom.open(t);
  await room.openRoom({ teams, prize: "Cake", talk_seconds: 60 });
  await room.server.form(`/teacher/rooms/${room.code}`, { do: "draw", keep_empty: "yes" });
  const wall = await room.whiteboard();
  for (const size of [{ width: 1280, height: 720 }, PROJECTOR]) {
    await wall.setViewportSize(size);
    const [title, draw, line] = await Promise.all([".stage > header", ".league-round", ".stage > .aside"].map((part) => wall.locator(part).boundingBox()));
    assert(title.y + title.height <= draw.y && draw.y + draw.height <= line.y, `the draw overlaps at ${size.width}`);
  }
  await inspect(wall, `draw-of-${teams}`);
});
